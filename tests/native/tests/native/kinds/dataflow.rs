//! A Dataflow job gets a new id with each update, and is never run twice.

use std::sync::Arc;

use davit_engine::Object;
use davit_rig::InProcess;
use davit_rig::World;
use davit_simulator::{Effect, Fault, Options, Request, Simulator};
use serde_json::{Value, json};

const JOBS: &str = "dataflow.googleapis.com/v1b3/projects/harbor/locations/europe-west1/jobs";

struct Scene {
    world: World,
    cloud: Simulator,
}

impl Scene {
    fn new() -> Self {
        let discovery_dir = std::env::var_os("DAVIT_DISCOVERY_DIR").map(Into::into);
        let cloud = Simulator::new(&Options { discovery_dir, ..Options::default() }).unwrap();
        let transport = Arc::new(InProcess { simulator: cloud.clone(), verbose: false });
        let world = World::new(davit_native::kinds(), transport, "team", "harbor");
        Self { world, cloud }
    }

    fn apply(&self, template: &str, parameters: Value) -> Object {
        let object = json!({
            "apiVersion": "dataflow.cnrm.cloud.google.com/v1beta1",
            "kind": "DataflowJob",
            "metadata": {"name": "loader", "namespace": "team"},
            "spec": {"zone": "europe-west1-b", "tempGcsLocation": "gs://b/tmp", "templateGcsPath": template, "parameters": parameters},
        });
        self.world.cluster.apply(serde_json::from_value(object).unwrap())
    }

    async fn delete(&self, object: &Object) {
        self.world.cluster.delete(object);
        self.world.settle(object).await.unwrap();
    }

    async fn jobs(&self) -> Vec<Value> {
        let listed = self.cloud.handle(Request::new("GET", JOBS)).await.body;
        listed["jobs"].as_array().cloned().unwrap_or_default()
    }

    async fn states(&self) -> Vec<String> {
        let state = |job: &Value| job["currentState"].as_str().unwrap().replace("JOB_STATE_", "");
        let mut states: Vec<_> = self.jobs().await.iter().map(state).collect();
        states.sort();
        states
    }
}

#[tokio::test]
async fn a_change_replaces_a_streaming_job_and_a_delete_drains_the_replacement() {
    let scene = Scene::new();
    scene.world.settle(&scene.apply("gs://t/PubSub", json!({"window": 5}))).await.unwrap();
    let job = scene.apply("gs://t/PubSub", Value::Null);
    scene.world.settle(&job).await.unwrap();
    scene.world.expect_steady(&job).await.unwrap();
    assert_eq!(scene.states().await, ["RUNNING", "UPDATED"]);
    scene.delete(&job).await;
    assert_eq!(scene.states().await, ["DRAINED", "UPDATED"]);
}

#[tokio::test]
async fn a_failed_update_is_reported_and_its_predecessor_still_stops_with_the_object() {
    let scene = Scene::new();
    scene.world.settle(&scene.apply("gs://t/PubSub", Value::Null)).await.unwrap();
    let job = scene.apply("gs://t/WordCount", Value::Null);
    for _ in 0..2 {
        assert!(scene.world.settle(&job).await.unwrap_err().to_string().contains("runs on"));
    }
    scene.delete(&job).await;
    assert_eq!(scene.states().await, ["DRAINED", "FAILED"]);
}

#[tokio::test]
async fn a_batch_job_refuses_a_change_and_a_new_object_runs_it_again() {
    let scene = Scene::new();
    scene.world.settle(&scene.apply("gs://t/WordCount", json!({"input": "a"}))).await.unwrap();
    let job = scene.apply("gs://t/WordCount", json!({"input": "b"}));
    assert!(scene.world.settle(&job).await.unwrap_err().to_string().contains("[spec.parameters]"));
    scene.delete(&job).await;
    scene.world.settle(&scene.apply("gs://t/WordCount", json!({"input": "b"}))).await.unwrap();
    assert_eq!(scene.states().await, ["CANCELLED", "RUNNING"]);
}

#[tokio::test]
async fn a_launch_whose_answer_was_lost_is_not_repeated_after_the_job_ends() {
    let scene = Scene::new();
    let lost = Fault { method: Some("POST".into()), effect: Effect::DropResponse, ..Fault::default() };
    scene.cloud.inject(lost);
    let job = scene.apply("gs://t/WordCount", Value::Null);
    scene.world.settle(&job).await.unwrap_err();
    let id = scene.jobs().await[0]["id"].clone();
    let stop = Request::new("PUT", &format!("{JOBS}/{}", id.as_str().unwrap()));
    scene.cloud.handle(Request { body: Some(json!({"requestedState": "JOB_STATE_DONE"})), ..stop }).await;
    scene.world.settle(&job).await.unwrap();
    assert_eq!(scene.states().await, ["DONE"]);
    assert_eq!(scene.world.current(&job).unwrap().status["jobId"], id);
}

#[tokio::test]
async fn a_dropped_key_launches_no_job_without_it() {
    let scene = Scene::new();
    let mut job = scene.apply("gs://t/PubSub", Value::Null);
    job.spec["kmsKeyRef"] =
        json!({"external": "projects/harbor/locations/europe-west1/keyRings/r/cryptoKeys/k"});
    scene.world.settle(&scene.world.cluster.apply(job)).await.unwrap();
    let refusal = scene.world.settle(&scene.apply("gs://t/PubSub", Value::Null)).await.unwrap_err();
    assert!(refusal.to_string().contains("spec.kmsKeyRef has left the object"), "{refusal}");
    assert_eq!(scene.states().await, ["RUNNING"]);
}
