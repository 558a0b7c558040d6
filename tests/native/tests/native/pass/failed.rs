//! A resource in a failed state is never Ready.

use std::time::Duration;

use davit_engine::annotations::MODE;
use davit_engine::{FINALIZER, Object};
use davit_simulator::{Effect, Fault};
use serde_json::{Value, json};

use super::manifests::*;
use crate::stage::{PROJECT, Stage};

const TIDE: &str = "sqladmin/projects/harbor/instances/tide";

async fn passes(stage: &mut Stage, object: &Object) {
    for _ in 0..6 {
        stage.pass(object).await;
    }
}

async fn failed_since_it_was_ready(stage: &mut Stage) -> Object {
    let tide = stage.apply("SQLInstance", "tide", server());
    stage.forget_writes().await;
    assert!(stage.simulator.amend(TIDE, json!({"state": "FAILED"})));
    tide
}

fn resized() -> Value {
    with(server(), json!({"spec": {"settings": {"tier": "db-g1-small"}}}))
}

#[tokio::test]
async fn a_failed_create_keeps_its_error_serves_no_reference_and_can_be_deleted() {
    let mut stage = Stage::new();
    let message = Some("No room in the range".into());
    let post = Some("POST".into());
    stage.simulator.inject(Fault { method: post, effect: Effect::LeaveFailed, message, ..Fault::default() });
    let tide = stage.apply("SQLInstance", "tide", server());
    let ledger = stage.apply("SQLDatabase", "ledger", in_server("tide"));
    passes(&mut stage, &tide).await;
    stage.restart();
    stage.rest().await;
    stage.expect(&tide, "UpdateFailed", &["FAILED", "No room in the range"]);
    stage.expect(&ledger, "DependencyNotReady", &[]);

    stage.delete(&[&ledger, &tide]);
    stage.rest().await;
    assert!(stage.is_gone(&tide));
    assert_eq!(stage.writes(), ["POST instances", "DELETE tide"]);
}

#[tokio::test]
async fn a_drift_check_and_a_plan_see_a_failure_and_its_end() {
    let mut stage = Stage::new();
    let tide = failed_since_it_was_ready(&mut stage).await;
    assert!(stage.world.plan(&stage.world.current(&tide).unwrap()).await.is_err());
    stage.pass(&tide).await;
    stage.expect(&tide, "UpdateFailed", &["FAILED"]);
    stage.simulator.amend(TIDE, json!({"state": "RUNNABLE"}));
    stage.pass(&tide).await;
    stage.expect(&tide, "UpToDate", &[]);
}

#[tokio::test]
async fn differences_that_are_left_unwritten_hide_no_failure() {
    let mut stage = Stage::new();
    failed_since_it_was_ready(&mut stage).await;
    let watcher = stage.apply("SQLInstance", "watcher", annotated(named(resized(), "tide"), MODE, "observe"));
    stage.pass(&watcher).await;
    stage.expect(&watcher, "UpdateFailed", &["FAILED"]);

    for manifest in [server(), resized()] {
        stage.lose_cluster();
        let left = json!({
            "metadata": {"finalizers": [FINALIZER], "hasForeignStatus": true},
            "status": {"observedGeneration": 1, "conditions": [{"type": "Ready", "status": "True"}]},
        });
        let taken = stage.apply("SQLInstance", "tide", with(manifest, left));
        passes(&mut stage, &taken).await;
        stage.expect(&taken, "UpdateFailed", &["FAILED"]);
        assert_eq!(stage.writes(), [""; 0]);
    }
    let taken = stage.world.cluster.contents().objects[0].clone();
    stage.delete(&[&taken]);
    stage.world.clock.skip(Duration::from_secs(10));
    stage.rest().await;
    assert_eq!(stage.writes(), ["DELETE tide"]);
}

#[tokio::test]
async fn what_a_failed_create_left_under_an_id_of_googles_is_not_made_again() {
    let mut stage = Stage::new();
    let post = Some("POST".into());
    stage.simulator.inject(Fault {
        method: post,
        effect: Effect::FailOperation,
        count: Some(1),
        ..Fault::default()
    });
    let spec = json!({"displayName": "Tides", "region": "us-west1", "projectRef": {"external": PROJECT}});
    let board = stage.apply("VertexAITensorboard", "tides", json!({"spec": spec}));
    for _ in 0..2 {
        stage.pass(&board).await;
    }
    stage.expect(&board, "UpdateFailed", &["Injected fault"]);
    let boards = "us-west1-aiplatform.googleapis.com/v1beta1/projects/harbor/locations/us-west1/tensorboards";
    let leftover = json!({"displayName": "Tides", "labels": {"managed-by-cnrm": "true"}});
    stage.outside("POST", boards, leftover).await.unwrap();
    stage.simulator.clear_requests();
    stage.rest().await;
    stage.expect(&board, "UpToDate", &[]);
    assert_eq!(stage.writes(), [""; 0]);
}
