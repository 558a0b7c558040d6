//! The kinds in `plugins/`, built from source and run in the sandbox.

use std::collections::BTreeMap;
use std::path::Path;

use davit_generator::guests;
use davit_rig::Library;
use davit_sandbox::{Code, NO_CODE, Package, Sandbox};
use parking_lot::Mutex;

pub fn sandboxed_kinds() -> anyhow::Result<Library> {
    let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let target = workspace.join(std::env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()));
    let (plugins, cache) = (workspace.join("plugins"), target.join("compiled-plugins"));
    let built = Mutex::new(BTreeMap::<String, Code>::new());
    let code_of = move |name: &str| -> anyhow::Result<Code> {
        let mut built = built.lock();
        if !built.contains_key(name) {
            built.insert(name.into(), Code::new(guests::build(&workspace, name, &target.join("guests"))?));
        }
        Ok(built[name].clone())
    };
    // No built-in kind names the host's component.
    let sandbox = Sandbox::new(Some(&cache), Code::new(NO_CODE.into()))?;
    Library::new(&plugins, move |manifest, name| {
        let code = code_of(name)?;
        Ok(sandbox.load(Package { manifest, digest: code.digest.clone(), code }))
    })
}
