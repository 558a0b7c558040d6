//! Runs plugins as Wasmtime components: one fresh, capped instance for each pass over an object.

mod cache;
mod composite;
mod folder;
mod instance;
mod memory;
mod package;
mod registry;
mod runtime;
mod wire;

pub use folder::read_folder;
pub use memory::limit_arenas;
pub use package::{Code, Package};
pub use registry::Registry;
pub use runtime::{LoadError, Sandbox, WasmPlugin};
