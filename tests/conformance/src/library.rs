//! The kinds in `plugins/`, built from source and run in the sandbox.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use davit_contract::manifest::Manifest;
use davit_generator::guests;
use davit_rig::{Library, Loaded};
use davit_sandbox::{Code, NO_CODE, Package, Sandbox};
use parking_lot::Mutex;

const WORKSPACE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

pub fn sandboxed_kinds() -> anyhow::Result<Library> {
    Library::new(&Path::new(WORKSPACE).join("plugins"), sandbox_loader()?)
}

/// Joins a manifest to the component of the named crate.
pub fn sandbox_loader() -> anyhow::Result<impl Fn(Arc<Manifest>, &str) -> Loaded> {
    let workspace = Path::new(WORKSPACE);
    let target = workspace.join(std::env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()));
    let cache = target.join("compiled-plugins");
    let built = Mutex::new(BTreeMap::<String, Code>::new());
    let code_of = move |name: &str| -> anyhow::Result<Code> {
        let mut built = built.lock();
        if !built.contains_key(name) {
            built.insert(name.into(), Code::new(guests::build(workspace, name, &target.join("guests"))?));
        }
        Ok(built[name].clone())
    };
    // No built-in kind names the host's component.
    let sandbox = Sandbox::new(Some(&cache), Code::new(NO_CODE.into()))?;
    Ok(move |manifest, name: &str| {
        let code = code_of(name)?;
        Ok(sandbox.load(Package { manifest, digest: code.digest.clone(), code }) as _)
    })
}
