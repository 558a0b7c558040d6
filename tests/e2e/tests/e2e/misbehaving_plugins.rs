//! A plugin that goes wrong fails its own object and nothing else.

use std::fs;

use davit_contract::manifest::{FORMAT, Manifest};
use davit_generator::{guests, pack};
use davit_harness::locations::{guests_dir, repository};
use davit_harness::{DavitOptions, Stack, names};
use serde_json::json;
use tempfile::TempDir;

const PACKAGE: &str = "davit-misbehaving-plugin";
const KIND: &str = "Misbehaving";

/// Each behaviour, and what its object's message must say.
const CASES: &[(&str, &str)] = &[
    ("loop", "time limit"),
    ("trap", "trapped"),
    ("eat-memory", "memory limit"),
    ("overflow-stack", "stack exhausted"),
    ("bad-json", "invalid JSON"),
    ("bad-name", "not a name"),
    ("bad-method", "undeclared"),
];

#[test]
fn fails_its_own_object_with_a_clear_message_while_others_carry_on() {
    let plugins = plugin_folder();
    let options = DavitOptions::new(&["PubSubTopic"]).flag("--plugin-dir", plugins.path());
    let mut stack = Stack::start_with(&options);
    let team = stack.cluster.namespace("team-a");
    let create = |behaviour| team.create(KIND, behaviour, json!({"behaviour": behaviour}));

    let failing: Vec<_> = CASES.iter().map(|(name, _)| create(name)).collect();
    for (object, (_, explanation)) in failing.iter().zip(CASES) {
        let message = object.wait_reason("UpdateFailed").message;
        assert!(message.contains("plugin"), "{object}: {message}");
        assert!(message.contains(explanation), "{object}: {message}");
    }
    assert_eq!(stack.cloud.writes(), []);

    // The failing objects are still being retried, in the same plugin.
    create("none").wait_ready();
    team.create("PubSubTopic", "orders", json!({})).wait_ready();
    assert!(stack.cloud.exists(&names::topic("team-a", "orders")));

    for object in &failing {
        object.patch(json!({"spec": {"behaviour": "none"}}));
        object.wait_ready();
    }
    assert!(stack.davit.process.is_running());
}

pub(crate) fn plugin_folder() -> TempDir {
    let manifest = json!({
        "format": FORMAT,
        "group": "test.example.com",
        "kind": KIND,
        "plural": "misbehavings",
        "version": "1.0.0",
        "versions": ["v1"],
        "names": ["projects/{project}/topics/{id}"],
        "containers": ["project"],
        "schema": {
            "spec": {"type": "object", "properties": {"behaviour": {"type": "string"}}},
            "status": {"type": "object", "properties": {}},
        },
        "mapping": {},
    });
    let manifest = Manifest::parse(manifest.to_string().as_bytes()).unwrap();
    let component = guests::build(repository(), PACKAGE, &guests_dir()).unwrap();
    let plugin = pack(&component, &manifest).unwrap();
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("misbehaving.wasm"), plugin).unwrap();
    folder
}
