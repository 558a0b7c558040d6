//! The kinds in `plugins/`, with their code linked natively.

use std::path::Path;
use std::sync::{Arc, LazyLock};

use davit_bundle::Bundle;
use davit_generator::guests::BUNDLE_CRATE;
use davit_plugin_workloadidentity::WorkloadIdentity;
use davit_rig::{Library, Native, NativeCode};
use davit_sdk::composite::Composite;

fn code_of(package: &str) -> anyhow::Result<NativeCode> {
    Ok(match package {
        BUNDLE_CRATE => NativeCode::Reconciler(|| &Bundle),
        "davit-plugin-workloadidentity" => NativeCode::Composite(WorkloadIdentity::compose),
        _ => anyhow::bail!("add {package} to tests/native"),
    })
}

pub fn kinds() -> &'static Arc<Library> {
    static KINDS: LazyLock<Arc<Library>> = LazyLock::new(|| {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../plugins");
        let library = Library::new(&root, |manifest, package| {
            Ok(Arc::new(Native { manifest, code: code_of(package)? }))
        });
        Arc::new(library.expect("read the kinds"))
    });
    &KINDS
}
