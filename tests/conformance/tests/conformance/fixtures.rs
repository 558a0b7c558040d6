use std::fs;
use std::path::Path;

use davit_conformance::{Runner, fixture, known_failures};
use tempfile::TempDir;

use crate::{assert_none, runner, shared};

/// Two tests share the fixtures, so that both cores are used.
async fn assert_only_known_failures(half: usize) {
    let Some(root) = shared("config-connector/fixtures") else { return };
    let (runner, known) = (runner(), known_failures::load().unwrap());
    let is_built_in = |folder: &Path| runner.library.manages(&fixture::kind_of(folder).unwrap_or_default());
    let folders: Vec<_> =
        fixture::folders(&root).unwrap().into_iter().filter(|folder| is_built_in(folder)).collect();
    let stray = known.keys().filter(|name| !folders.contains(&root.join(name)));
    let mut problems: Vec<_> =
        stray.map(|name| format!("{name} is listed, and is no fixture of a built-in kind")).collect();
    let unexported = known_failures::of_export().unwrap();
    assert!(folders.len() > 1 && unexported.keys().all(|name| folders.contains(&root.join(name))));
    for folder in folders.iter().skip(half).step_by(2) {
        let name = folder.strip_prefix(&root).unwrap().to_str().unwrap();
        let verdict = runner.run(folder).await;
        let is_core = runner
            .library
            .plugin(&fixture::kind_of(folder).unwrap())
            .is_ok_and(|plugin| plugin.manifest().core);
        match (verdict.export.problems.first().filter(|_| is_core), unexported.contains_key(name)) {
            (Some(problem), false) => problems.push(format!("the export of {name} fails: {problem:.300}")),
            (None, true) => problems.push(format!("the export of {name} passes, and is listed as failing")),
            _ => {}
        }
        match (verdict.problems.first(), known.get(name)) {
            (Some(problem), None) => {
                problems.push(format!("{name} fails, and is not listed: {problem:.300}"))
            }
            (None, Some(_)) => problems.push(format!("{name} passes, and is listed as failing")),
            (Some(_), Some(failure)) if !failure.explains(&verdict) => problems.push(format!(
                "{name} fails in other phases than are listed: {:.600}",
                verdict.problems.join("; ")
            )),
            _ => {}
        }
    }
    assert_none(&problems);
}

#[tokio::test]
async fn shared_fixtures_fail_only_as_listed_even() {
    assert_only_known_failures(0).await;
}

#[tokio::test]
async fn shared_fixtures_fail_only_as_listed_odd() {
    assert_only_known_failures(1).await;
}

#[tokio::test]
async fn our_own_fixtures_pass() {
    let (runner, folders) = (runner(), fixture::folders(&fixture::own()).unwrap());
    assert!(!folders.is_empty());
    for folder in folders {
        let verdict = runner.run(&folder).await;
        assert_none(&verdict.problems);
        if runner.library.plugin(&fixture::kind_of(&folder).unwrap()).unwrap().manifest().core {
            assert_none(&verdict.export.problems);
        }
    }
}

#[tokio::test]
async fn a_broken_mapping_fails_its_shared_fixture() {
    let Some(root) = shared("config-connector/fixtures") else { return };
    let fixture = root.join("basic/pubsub/v1beta1/pubsubsubscription/basicpubsubsubscription");
    for (sound, broken, expected) in [
        ("", "", None),
        ("{default: 604800s}", "{skip: true}", Some("create: PUT")),
        (
            "fields:\n",
            "fields:\n  enableExactlyOnceDelivery: {skip: true}\n",
            Some("we do not set enableExactlyOnceDelivery"),
        ),
        ("fields:\n", "fields:\n  enableExactlyOnceDelivery: retainAckedMessages\n", Some("update")),
        (
            "fields:\n",
            "fields:\n  enableExactlyOnceDelivery: {mask: retryPolicy}\n",
            Some("we do not set enableExactlyOnceDelivery"),
        ),
        ("fields:\n", "fields:\n  retainAckedMessages: {compare: exact}\n", Some("PATCH")),
        ("delete: DELETE {name}", "", Some("delete: we do not make the recorded DELETE")),
    ] {
        let (mut library, copy) = (davit_conformance::sandboxed_kinds().unwrap(), TempDir::new().unwrap());
        let original =
            library.folders().find(|folder| folder.ends_with("pubsubsubscription")).unwrap().to_owned();
        let folder = copy.path().join("pubsubsubscription");
        fs::create_dir(&folder).unwrap();
        for file in ["../service.yaml", "schema.yaml"] {
            fs::copy(original.join(file), folder.join(file)).unwrap();
        }
        let source = fs::read_to_string(original.join("kind.yaml")).unwrap();
        assert!(source.contains(sound));
        fs::write(folder.join("kind.yaml"), source.replacen(sound, broken, 1)).unwrap();
        library.add(folder).unwrap();

        let problems = Runner::new(library).unwrap().run(&fixture).await.problems;
        match expected {
            None => assert_none(&problems),
            Some(expected) => assert!(problems.join("\n").contains(expected), "{broken}: {problems:#?}"),
        }
    }
}
