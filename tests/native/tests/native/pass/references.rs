//! A reference needs its target's name and outputs, and not its present health.

use davit_engine::Object;
use davit_simulator::Fault;
use serde_json::{Value, json};

use super::manifests::*;
use crate::stage::Stage;

const INSTANCES: &str = "sqladmin.googleapis.com/v1/projects/harbor/instances";

fn pair(stage: &Stage, tier: &str) -> [Object; 2] {
    let sized = |spec| with(server(), json!({"spec": with(json!({"settings": {"tier": tier}}), spec)}));
    let standby = json!({"replicationCluster": {"failoverDrReplicaRef": {"name": "ebb"}}});
    let follower = json!({"region": "us-east1", "masterInstanceRef": {"name": "tide"}});
    [stage.apply("SQLInstance", "tide", sized(standby)), stage.apply("SQLInstance", "ebb", sized(follower))]
}

async fn standing_pair(stage: &mut Stage) -> [Object; 2] {
    stage.ready("SQLInstance", "tide", server()).await;
    let both = pair(stage, "db-f1-micro");
    stage.ready("SQLInstance", "ebb", json!({"spec": both[1].spec})).await;
    stage.forget_writes().await;
    both
}

async fn instance(stage: &Stage, name: &str) -> Value {
    stage.outside("GET", &format!("{INSTANCES}/{name}"), Value::Null).await.unwrap()
}

fn refusing(method: &str, status: u16) -> Fault {
    Fault { method: Some(method.into()), status: Some(status), ..Fault::default() }
}

#[tokio::test]
async fn a_primary_and_its_replica_recover_from_an_outage() {
    let mut stage = Stage::new();
    let both = standing_pair(&mut stage).await;
    stage.simulator.inject(refusing("GET", 503));
    for object in both.iter().cycle().take(40) {
        stage.pass(object).await;
    }
    stage.expect(&both[0], "UpdateFailed", &["503"]);
    stage.simulator.clear_faults();
    stage.restart();
    stage.rest().await;
    both.iter().for_each(|object| drop(stage.expect(object, "UpToDate", &[])));
    assert_eq!(stage.writes(), [""; 0]);
}

#[tokio::test]
async fn a_primary_and_its_replica_are_resized_together() {
    let mut stage = Stage::new();
    standing_pair(&mut stage).await;
    let both = pair(&stage, "db-g1-small");
    stage.rest().await;
    for object in &both {
        stage.expect(object, "UpToDate", &[]);
        assert_eq!(instance(&stage, &object.metadata.name).await["settings"]["tier"], "db-g1-small");
    }
}

#[tokio::test]
async fn a_cycle_is_created_without_its_optional_reference_which_is_set_afterwards() {
    let mut stage = Stage::new();
    let [primary, replica] = pair(&stage, "db-f1-micro");
    assert!(stage.world.plan(&primary).await.unwrap().notices.join("").contains("failoverDrReplicaRef"));
    stage.pass(&replica).await;
    stage.expect(&replica, "DependencyNotReady", &["team/tide"]);
    for _ in 0..4 {
        stage.pass(&primary).await;
    }
    assert_eq!(stage.writes(), ["POST instances"]);
    stage.expect(&primary, "DependencyNotReady", &["team/ebb"]);
    stage.rest().await;
    stage.expect(&primary, "UpToDate", &[]);
    let named = instance(&stage, "tide").await["replicationCluster"]["failoverDrReplicaName"].to_string();
    assert!(named.contains("ebb") && instance(&stage, "ebb").await["masterInstanceName"].is_string());
}

#[tokio::test]
async fn a_pair_that_comes_back_without_its_status_is_ready_with_no_write() {
    let mut stage = Stage::new();
    let both = standing_pair(&mut stage).await;
    for object in stage.lose_cluster() {
        stage.world.cluster.apply(object);
    }
    stage.rest().await;
    both.iter().for_each(|object| drop(stage.expect(object, "UpToDate", &[])));
    assert_eq!(stage.writes(), [""; 0]);
}

#[tokio::test]
async fn a_cycle_that_cannot_be_broken_is_named() {
    let mut stage = Stage::new();
    let following = |name| with(server(), json!({"spec": {"masterInstanceRef": {"name": name}}}));
    let tide = stage.apply("SQLInstance", "tide", following("ebb"));
    stage.apply("SQLInstance", "ebb", following("tide"));
    stage.rest().await;
    stage.expect(&tide, "DependencyInvalid", &["spec.masterInstanceRef", "SQLInstance team/ebb", "external"]);
    assert_eq!(stage.writes(), [""; 0]);
}

#[tokio::test]
async fn a_target_is_of_use_only_while_it_has_its_resource() {
    let mut stage = Stage::new();
    stage.simulator.inject(refusing("POST", 503));
    let tide = stage.apply("SQLInstance", "tide", server());
    let ledger = stage.apply("SQLDatabase", "ledger", in_server("tide"));
    for object in [&tide, &ledger] {
        stage.pass(object).await;
    }
    stage.expect(&ledger, "DependencyNotReady", &["not ready"]);
    stage.simulator.clear_faults();
    stage.forget_writes().await;

    stage.simulator.inject(refusing("PUT", 400));
    stage.apply("SQLInstance", "tide", protected_server(true));
    stage.pass(&tide).await;
    stage.expect(&tide, "UpdateFailed", &[]);
    let log = stage.ready("SQLDatabase", "log", in_server("tide")).await;

    stage.outside("DELETE", &format!("{INSTANCES}/tide"), Value::Null).await.unwrap();
    stage.rest().await;
    stage.expect(&tide, "ResourceLost", &[]);
    stage.expect(&log, "DependencyNotReady", &["not ready"]);
}

#[tokio::test]
async fn a_target_that_is_being_deleted_is_of_no_use() {
    let mut stage = Stage::new();
    let topic = stage.ready("PubSubTopic", "orders", json!({})).await;
    stage.delete(&[&topic]);
    let audit = stage.apply("PubSubSubscription", "audit", json!({"spec": {"topicRef": {"name": "orders"}}}));
    stage.pass(&audit).await;
    stage.expect(&audit, "DependencyNotReady", &["being deleted"]);
}
