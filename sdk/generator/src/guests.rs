//! Compiles plugin crates to components.

use std::env;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, ensure};

use crate::source::Source;

/// The crate of the component that runs declarative plugin files.
pub const MAPPING_CRATE: &str = "davit-mapping";
/// The crate of the component that the built-in kinds share.
pub const BUNDLE_CRATE: &str = "davit-bundle";
const TARGET: &str = "wasm32-unknown-unknown";

/// The crate of the component that runs a built-in kind.
pub fn component_of(source: &Source) -> &str {
    source.code.as_deref().filter(|_| !source.children.is_empty()).unwrap_or(BUNDLE_CRATE)
}

/// Builds a package of a workspace in its `guest` profile, and returns its component.
///
/// `DAVIT_GUEST_TOOLCHAIN` may name a prefix whose `bin/` holds another `cargo` and `rustc`.
pub fn build(workspace: &Path, package: &str, target_dir: &Path) -> anyhow::Result<Vec<u8>> {
    let toolchain =
        env::var_os("DAVIT_GUEST_TOOLCHAIN").filter(|prefix| !prefix.is_empty()).map(PathBuf::from);
    let own_cargo = || env::var_os("CARGO").unwrap_or("cargo".into()).into();
    let mut cargo =
        Command::new(toolchain.as_ref().map_or_else(own_cargo, |prefix| prefix.join("bin/cargo")));
    // Cargo skips link-time optimisation for a crate that it also builds as a Rust library.
    cargo.current_dir(workspace).args([
        "rustc",
        "--quiet",
        "--lib",
        "--crate-type",
        "cdylib",
        "--package",
        package,
    ]);
    cargo.args(["--profile", "guest", "--target", TARGET, "--target-dir"]).arg(target_dir);
    // Flags and wrappers that an outer cargo has set are meant for the host's target.
    for inherited in ["RUSTFLAGS", "RUSTC_WORKSPACE_WRAPPER", "CLIPPY_ARGS", "CARGO_BUILD_TARGET"] {
        cargo.env_remove(inherited);
    }
    cargo.env("CARGO_ENCODED_RUSTFLAGS", path_remappings().join("\x1f"));
    if let Some(prefix) = &toolchain {
        cargo.env("RUSTC", prefix.join("bin/rustc"));
    }
    let output = cargo.output().context("cannot run cargo")?;
    let report = String::from_utf8_lossy(&output.stderr);
    ensure!(
        output.status.success(),
        "the plugins did not build. If the target is missing, run `rustup target add {TARGET}`.\n{report}"
    );
    let module = target_dir.join(TARGET).join("guest").join(package.replace('-', "_")).with_extension("wasm");
    componentise(&module).with_context(|| module.display().to_string())
}

/// Panic messages name source files. These flags keep the builder's own folders out of a plugin.
fn path_remappings() -> Vec<String> {
    let home = env::home_dir().unwrap_or_default();
    let cargo_home = env::var_os("CARGO_HOME").map_or_else(|| home.join(".cargo"), PathBuf::from);
    let registries = cargo_home.join("registry/src").read_dir().into_iter().flatten().flatten();
    let mut folders: Vec<_> = registries.map(|registry| registry.path()).chain([home]).collect();
    // The last that fits is used, and the longer of two nested paths sorts later.
    folders.sort();
    folders.retain(|folder| folder.parent().is_some());
    folders.iter().map(|folder| format!("--remap-path-prefix={}=", folder.display())).collect()
}

fn componentise(file: &Path) -> anyhow::Result<Vec<u8>> {
    let module = std::fs::read(file)?;
    let wrap = || wit_component::ComponentEncoder::default().module(&module)?.encode();
    made_once(&file.with_extension("component"), &module, wrap)
}

/// The last result stays in `kept`, after a hash of its input, since several checkouts may share the folder.
pub fn made_once(
    kept: &Path,
    input: impl Hash,
    make: impl FnOnce() -> anyhow::Result<Vec<u8>>,
) -> anyhow::Result<Vec<u8>> {
    let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(input).to_le_bytes();
    if let Some(made) = std::fs::read(kept).unwrap_or_default().strip_prefix(&hash) {
        return Ok(made.to_vec());
    }
    let (made, partial) = (make()?, kept.with_extension(std::process::id().to_string()));
    std::fs::write(&partial, [&hash[..], &made].concat())?;
    std::fs::rename(partial, kept)?;
    Ok(made)
}
