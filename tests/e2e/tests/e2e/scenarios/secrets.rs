//! Kinds that carry a secret.

use std::fs;

use davit_generator::schema::Schema;
use davit_generator::source::Source;
use davit_generator::{compile, guests, pack};
use davit_harness::config_connector::{leave_behind, mark_ready, wait_taken_over};
use davit_harness::locations::{guests_dir, repository};
use davit_harness::{DavitOptions, Object, Stack};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::databases::{SQL_INSTANCES, instance_spec};
use super::{create_watched, harbor, retry};
use crate::admission::assert_immutable;
use crate::delivery::{plugin, wait_serving};
use crate::{INTERVAL, PROJECT_ID};

fn secret(stack: &Stack, name: &str, data: Value) -> Object {
    let metadata = json!({"name": name, "namespace": "harbor"});
    stack
        .cluster
        .apply(&json!({"apiVersion": "v1", "kind": "Secret", "metadata": metadata, "stringData": data}))
}

/// The built-in kind as another version, with another digest.
fn next_version(kind_folder: &str) -> Vec<u8> {
    let folder = repository().join("plugins").join(kind_folder);
    let source = Source::load(&folder).unwrap();
    let mut manifest = compile(&source, &Schema::load(&folder).unwrap()).unwrap();
    manifest.version = "99.0.0".into();
    let code = guests::component_of(&source);
    pack(&guests::build(repository(), code, &guests_dir()).unwrap(), &manifest).unwrap()
}

#[test]
fn a_secret_version_that_cannot_be_read_back_is_added_once_even_across_a_plugin_swap() {
    const VERSIONS: &str = "secretmanager.googleapis.com/v1/projects/harbor-dev/secrets/gate-code/versions";
    let (plugins, upgrade) =
        (TempDir::new().unwrap(), next_version("secretmanager/secretmanagersecretversion"));
    let options = DavitOptions::new(&["SecretManagerSecret", "SecretManagerSecretVersion"]);
    let mut stack = Stack::start_with(&options.flag("--plugin-dir", plugins.path()));
    let (harbor, access) = (harbor(&stack), format!("{VERSIONS}/1:access"));
    stack.cloud.fail("GET", "secretmanager.googleapis.com/:access", 403);
    secret(&stack, "gate-code", json!({"code": "invented-value"}));
    harbor.create("SecretManagerSecret", "gate-code", json!({"replication": {"automatic": true}}));
    let data = json!({"valueFrom": {"secretKeyRef": {"name": "gate-code", "key": "code"}}});
    let spec = json!({"enabled": true, "secretRef": {"name": "gate-code"}, "secretData": data});
    let version = harbor.create("SecretManagerSecretVersion", "gate-code-first", spec.clone());

    version.wait_message("403");
    assert_eq!(version.get()["spec"]["resourceID"], "1");
    // With no record of a good version, none would serve while the new one is compared.
    let listed = plugin(&stack, "secretmanagersecretversion.secretmanager.cnrm.cloud.google.com");
    wait_serving(&listed, env!("CARGO_PKG_VERSION"));
    fs::write(plugins.path().join("version.wasm"), upgrade).unwrap();
    stack.davit.restart();
    (0..10).for_each(|_| retry(&stack, &version, &access));
    version.wait_message("403");

    stack.cloud.clear_faults();
    retry(&stack, &version, &access);
    version.wait_ready();
    assert_eq!(stack.cloud.get(VERSIONS)["versions"].as_array().unwrap().len(), 1);

    // The id that was written back is guarded, but a manifest need not repeat it.
    assert_immutable(&version, json!({"spec": {"resourceID": "2"}}), "spec.resourceID");
    let restored = version.patch(json!({"spec": {"resourceID": null}})).wait_ready();
    assert_eq!(restored["spec"]["resourceID"], "1");

    // Nor is one added for an inherited object whose status has outputs but no id.
    stack.davit.stop();
    let metadata = json!({"name": "inherited", "namespace": "harbor"});
    let manifest = json!({"apiVersion": restored["apiVersion"], "kind": restored["kind"], "metadata": metadata, "spec": spec});
    let inherited = leave_behind(&stack.cluster, &manifest);
    mark_ready(&inherited, json!({"createTime": "2024-01-01T00:00:00Z"}));
    stack.davit.restart();
    inherited.wait_message("Set spec.resourceID");
    assert_eq!(stack.cloud.writes().iter().filter(|write| write.path.ends_with(":addVersion")).count(), 1);
}

#[test]
fn a_password_is_set_on_adoption_and_on_change_but_not_on_takeover() {
    let mut stack = Stack::start(&["SQLInstance", "SQLUser"]);
    let (harbor, users) = (harbor(&stack), format!("{SQL_INSTANCES}/tide-db/users"));
    let mut instance = instance_spec();
    instance["name"] = "tide-db".into();
    stack.cloud.post(SQL_INSTANCES, instance);
    for name in ["clerk", "inherited", "outdated"] {
        stack.cloud.post(&users, json!({"name": name, "password": "first-invented"}));
    }
    harbor.create("SQLInstance", "tide-db", instance_spec());
    let login = secret(&stack, "tide-login", json!({"pw": "second-invented"}));
    let password = json!({"valueFrom": {"secretKeyRef": {"name": "tide-login", "key": "pw"}}});
    let spec = json!({"instanceRef": {"name": "tide-db"}, "password": password});
    let sent_for = |stack: &Stack, user: &str| -> Vec<Value> {
        let writes = stack.cloud.writes().into_iter();
        let own = writes.filter(|write| write.path == users && write.query.contains(&format!("name={user}")));
        own.map(|write| write.body["password"].clone()).collect()
    };

    let clerk = create_watched(&harbor, "SQLUser", "clerk", spec.clone());
    clerk.wait_ready();
    stack.cloud.wait_reads(3, &[&users]);
    assert_eq!(sent_for(&stack, "clerk"), ["second-invented"]);

    stack.davit.stop();
    let left_by_config_connector = |name: &str, seen: &Value| {
        let annotations = json!({
            PROJECT_ID: "harbor-dev",
            INTERVAL: "1",
            "cnrm.cloud.google.com/observed-secret-versions": json!({"tide-login": seen}).to_string(),
        });
        let metadata = json!({"name": name, "namespace": "harbor", "annotations": annotations});
        let manifest = json!({"apiVersion": "sql.cnrm.cloud.google.com/v1beta1", "kind": "SQLUser", "metadata": metadata, "spec": spec});
        leave_behind(&stack.cluster, &manifest)
    };
    let inherited = left_by_config_connector("inherited", &login.get()["metadata"]["resourceVersion"]);
    left_by_config_connector("outdated", &json!("1"));
    stack.davit.restart();
    wait_taken_over(&inherited);
    davit_harness::wait_until("the outdated password", || {
        sent_for(&stack, "outdated") == ["second-invented"]
    });
    assert!(sent_for(&stack, "inherited").is_empty());

    secret(&stack, "tide-login", json!({"pw": "third-invented"}));
    for user in ["clerk", "inherited", "outdated"] {
        davit_harness::wait_until("the new password", || {
            sent_for(&stack, user).contains(&json!("third-invented"))
        });
    }
    stack.cloud.wait_reads(9, &[&users]);
    assert_eq!(sent_for(&stack, "clerk"), ["second-invented", "third-invented"]);
    assert_eq!(sent_for(&stack, "inherited"), ["third-invented"]);
    let shown = format!("{} {:?} {}", clerk.wait_ready(), clerk.events(), stack.davit.process.log());
    assert!(!shown.contains("-invented"), "{shown}");
}
