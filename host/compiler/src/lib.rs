//! How plugins are compiled. Davit's build compiles the built-in ones, so this has none of Wasmtime's runtime.

use wasmtime::{Config, Engine};

/// Even this component's code records the compiler's version and settings.
pub const EMPTY: &[u8] = b"\0asm\x0d\0\x01\0";

/// The settings that compiled code depends on.
pub fn config() -> Config {
    let mut config = Config::new();
    // The other two serve backtraces, which Davit never shows.
    config.epoch_interruption(true).generate_address_map(false).native_unwind_info(false);
    config
}

/// Machine code for every CPU of the target triple.
pub fn precompile(component: &[u8], target: &str) -> anyhow::Result<Vec<u8>> {
    Ok(Engine::new(config().target(target)?)?.precompile_component(component)?)
}
