//! A resource that two kinds can manage still has one owner.

use std::collections::BTreeMap;

use davit_contract::template;
use serde_json::{Value, json};

use crate::stage::Stage;

const NO_WRITES: [&str; 0] = [];

fn note(description: &str) -> Value {
    let attestation = json!({"hint": {"humanReadableName": "Release"}});
    json!({"spec": {"shortDescription": description, "attestation": attestation}})
}

#[tokio::test]
async fn an_object_of_the_other_kind_conflicts_and_deletes_nothing() {
    let mut stage = Stage::new();
    stage.apply("ContainerAnalysisNote", "release", note("ours"));
    stage.forget_writes().await;
    let second = stage.apply("GrafeasNote", "release", note("theirs"));
    stage.rest().await;
    stage.expect(&second, "ManagementConflict", &["ContainerAnalysisNote team/release"]);
    stage.delete(&[&second]);
    stage.rest().await;
    assert!(stage.is_gone(&second));
    assert_eq!(stage.writes(), NO_WRITES);
}

#[tokio::test]
async fn a_resource_stays_when_its_object_changes_kind() {
    for heir_has_a_pass_first in [true, false] {
        let mut stage = Stage::new();
        let old = stage.apply("GrafeasNote", "release", note("ours"));
        stage.forget_writes().await;
        let new = stage.apply("ContainerAnalysisNote", "release", note("ours"));
        if heir_has_a_pass_first {
            stage.rest().await;
        }
        stage.delete(&[&old]);
        stage.rest().await;
        assert!(stage.is_gone(&old));
        stage.expect(&new, "UpToDate", &[]);
        assert_eq!(stage.writes(), NO_WRITES);

        stage.delete(&[&new]);
        stage.rest().await;
        assert_eq!(stage.writes(), ["DELETE release"]);
    }
}

#[test]
fn the_kinds_that_share_a_form_of_name_are_known_as_rivals() {
    /// Each has a part of its own of what the name stands for.
    const PARTS: [&str; 3] = ["ComputeProjectMetadata", "ComputeSharedVPCHostProject", "ServiceIdentity"];
    let library = davit_native::kinds();
    let mut by_form = BTreeMap::<_, BTreeMap<_, _>>::new();
    for folder in library.folders() {
        let plugin = library.plugin(folder.file_name().unwrap().to_str().unwrap()).unwrap();
        let manifest = plugin.manifest();
        let call = manifest.methods.get("get").or(manifest.methods.get("create"));
        let Some(call) = call.filter(|_| !PARTS.contains(&manifest.kind.as_str())) else { continue };
        for name in &manifest.names {
            let form = [call.host(), name].map(|it| template::render(it, |_| Some("*".into())).unwrap());
            by_form.entry(form).or_default().insert(manifest.qualified_kind(), manifest.rivals());
        }
    }
    assert!(by_form.values().any(|kinds| kinds.len() > 1));
    for kinds in by_form.values() {
        let known = kinds.values().next().unwrap();
        assert!(kinds.iter().all(|(kind, rivals)| known.contains(kind) && rivals == known), "{kinds:?}");
    }
}
