//! The example converges, and then stays quiet.

use std::fs;

use davit_harness::payments::{self, BUCKET, KINDS, NAMESPACE, PROJECT};
use davit_harness::{Cloud, Cluster, DavitOptions, Object, Stack, locations, names, wait_until};
use serde_json::Value;

use crate::INTERVAL;

#[test]
fn converges_in_any_order() {
    let stack = Stack::start(KINDS);
    for round in 0..6 {
        let (project, namespace) = (format!("payments-{round}"), format!("team-{round}"));
        let text = Value::from(payments::manifests()).to_string();
        let text = text.replace(PROJECT, &project);
        let text = text.replace(NAMESPACE, &namespace);
        let mut manifests: Vec<Value> = serde_json::from_str(&text).unwrap();
        stack.cluster.apply(&manifests.remove(0));
        // The first two rounds have every pair of objects both ways round.
        match round {
            0 => {}
            1 => manifests.reverse(),
            seed => fastrand::Rng::with_seed(seed).shuffle(&mut manifests),
        }

        let mut objects = Vec::new();
        for manifest in &manifests {
            let object = stack.cluster.apply(manifest);
            // Otherwise Davit could see them all at once, and the order would mean nothing.
            wait_until(&format!("a pass over {object}"), || object.condition().is_some());
            objects.push(object);
        }
        for object in &objects {
            object.wait_ready();
        }
        payments::assert_provisioned(&stack.cloud, &project);
    }
    let mut refused = stack.cloud.writes();
    refused.retain(|write| write.status >= 400);
    assert!(refused.is_empty(), "sent too early: {refused:#?}");
}

#[test]
fn later_passes_write_nothing_even_after_a_restart() {
    let mut stack = Stack::start_between(Cluster::start(), Cloud::start_lagging(), &DavitOptions::new(KINDS));
    let mut manifests = payments::manifests();
    stack.cluster.apply(&manifests.remove(0));
    let apply = |manifest: &mut Value| {
        manifest["metadata"]["annotations"][INTERVAL] = "1".into();
        stack.cluster.apply(manifest)
    };
    let objects: Vec<Object> = manifests.iter_mut().map(apply).collect();
    for object in &objects {
        object.wait_ready();
        object.wait_event("UpToDate");
    }
    let cloud_writes = stack.cloud.writes();
    let kubernetes_writes = writes_to_objects(&stack);

    wait_for_more_passes(&stack);
    assert_eq!(stack.cloud.writes(), cloud_writes);
    assert_eq!(writes_to_objects(&stack), kubernetes_writes);

    assert!(stack.davit.stop().success());
    stack.davit.restart();
    wait_for_more_passes(&stack);
    assert_eq!(stack.cloud.writes(), cloud_writes);
    let set_up = ["customresourcedefinitions", "namespaces", "secrets"];
    let mut since = writes_to_objects(&stack).split_off(kubernetes_writes.len());
    since.retain(|write| !set_up.contains(&write.resource.as_str()));
    assert_eq!(since, []);
}

fn wait_for_more_passes(stack: &Stack) {
    stack.cloud.wait_reads(
        2,
        &[
            &names::bucket(BUCKET),
            &format!("{}/iam", names::bucket(BUCKET)),
            &names::topic(PROJECT, "orders"),
            &format!("{}:getIamPolicy", names::topic(PROJECT, "orders")),
            &names::topic(PROJECT, "orders-dlq"),
            &names::subscription(PROJECT, "orders-push"),
            &names::service_account(PROJECT, "orders-publisher"),
        ],
    );
}

#[test]
fn is_valid_under_the_reference_crds() {
    let Some(shared) = locations::shared_dir() else {
        return;
    };
    let cluster = Cluster::start();
    for entry in fs::read_dir(shared.join("config-connector/crds")).unwrap() {
        let path = entry.unwrap().path();
        let text = fs::read_to_string(&path).unwrap();
        let defines = |kind| text.contains(&format!("\n    kind: {kind}\n"));
        if KINDS.iter().any(defines) {
            cluster.kubectl(&["create", "-f", path.to_str().unwrap()]);
        }
    }
    for manifest in payments::manifests() {
        let stored = cluster.apply(&manifest).get();
        for (field, value) in manifest["spec"].as_object().into_iter().flatten() {
            assert_eq!(&stored["spec"][field], value);
        }
    }
}

/// A Plugin's count of objects follows a few seconds behind.
fn writes_to_objects(stack: &Stack) -> Vec<davit_harness::KubernetesWrite> {
    let mut writes = stack.cluster.davit_writes();
    writes.retain(|write| write.resource != "plugins");
    writes
}
