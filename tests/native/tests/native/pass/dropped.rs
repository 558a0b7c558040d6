//! Fields that leave a manifest, and fields that something else manages.

use davit_engine::Object;
use davit_engine::annotations::{DROPPED_FIELDS, IGNORE_FIELDS};
use serde_json::{Value, json};

use super::manifests::*;
use crate::stage::Stage;

const SUBSCRIPTION: &str = "pubsub.googleapis.com/v1/projects/harbor/subscriptions/audit";
const SERVICE: &str = "run.googleapis.com/v2/projects/harbor/locations/us-east1/services/web";

async fn expiring_bucket(stage: &mut Stage) -> Object {
    let rule = json!({"action": {"type": "Delete"}, "condition": {"age": 7}});
    let bucket = stage.ready("StorageBucket", "hold", json!({"spec": {"lifecycleRule": [rule]}})).await;
    stage.forget_writes().await;
    bucket
}

async fn live(stage: &Stage, url: &str) -> Value {
    stage.outside("GET", url, Value::Null).await.unwrap()
}

async fn still_expires(stage: &Stage) -> bool {
    live(stage, BUCKET_URL).await["lifecycle"]["rule"][0].is_object()
}

#[tokio::test]
async fn a_dropped_lifecycle_rule_is_planned_and_cleared() {
    let mut stage = Stage::new();
    expiring_bucket(&mut stage).await;
    let bucket = stage.apply("StorageBucket", "hold", json!({"spec": {}}));
    let plan = stage.world.plan(&bucket).await.unwrap();
    assert_eq!(plan.changes.iter().map(|change| &change.field).collect::<Vec<_>>(), ["spec.lifecycleRule"]);
    stage.restart();
    stage.rest().await;
    assert!(!still_expires(&stage).await);
    assert_eq!(stage.writes(), ["PATCH hold"]);
    assert_eq!(stage.expect(&bucket, "UpToDate", &[]), "The resource is up to date");
}

#[tokio::test]
async fn a_dropped_push_endpoint_gets_no_more_messages() {
    let mut stage = Stage::new();
    stage.ready("PubSubTopic", "berths", json!({"spec": {}})).await;
    let mut spec =
        json!({"topicRef": {"name": "berths"}, "pushConfig": {"pushEndpoint": "https://example.com/in"}});
    stage.ready("PubSubSubscription", "audit", json!({"spec": spec})).await;
    spec.as_object_mut().unwrap().remove("pushConfig");
    stage.ready("PubSubSubscription", "audit", json!({"spec": spec})).await;
    assert_eq!(live(&stage, SUBSCRIPTION).await["pushConfig"]["pushEndpoint"], Value::Null);
}

#[tokio::test]
async fn an_annotation_keeps_a_dropped_field_for_good() {
    for (key, value) in [(DROPPED_FIELDS, "keep"), (IGNORE_FIELDS, "spec.lifecycleRule")] {
        let mut stage = Stage::new();
        let bucket = expiring_bucket(&mut stage).await;
        stage.apply("StorageBucket", "hold", json!({"metadata": {"annotations": {key: value}}, "spec": {}}));
        stage.rest().await;
        stage.world.cluster.contents().objects[0].metadata.annotations.remove(key).unwrap();
        stage.rest().await;
        assert!(stage.writes().is_empty() && still_expires(&stage).await, "{key}");
        stage.expect(&bucket, "UpToDate", &[]);
    }
}

#[tokio::test]
async fn a_namespace_keeps_dropped_fields_unless_the_object_says_otherwise() {
    for (own, stays) in [(json!({}), true), (json!({DROPPED_FIELDS: "clear"}), false)] {
        let mut stage = Stage::new();
        stage.annotate_namespace(DROPPED_FIELDS, "keep");
        expiring_bucket(&mut stage).await;
        stage.ready("StorageBucket", "hold", json!({"metadata": {"annotations": own}, "spec": {}})).await;
        assert_eq!(still_expires(&stage).await, stays);
    }
}

#[tokio::test]
async fn what_protects_data_is_kept_and_named_until_the_manifest_sets_it() {
    let mut stage = Stage::new();
    let versioned = |enabled| json!({"spec": {"versioning": {"enabled": enabled}}});
    stage.ready("StorageBucket", "hold", versioned(true)).await;
    stage.forget_writes().await;
    let bucket = stage.ready("StorageBucket", "hold", json!({"spec": {}})).await;
    stage.restart();
    stage.rest().await;
    stage.expect(&bucket, "UpToDate", &["still has [spec.versioning.enabled]"]);
    assert!(stage.writes().is_empty());

    stage.ready("StorageBucket", "hold", versioned(false)).await;
    assert_eq!(stage.expect(&bucket, "UpToDate", &[]), "The resource is up to date");
    assert_ne!(live(&stage, BUCKET_URL).await["versioning"]["enabled"], true);
}

#[tokio::test]
async fn an_ignored_image_is_carried_over_from_the_live_container() {
    let mut stage = Stage::new();
    let service = |containers: Value| {
        json!({
            "metadata": {"annotations": {IGNORE_FIELDS: "spec.template.containers.image"}},
            "spec": {"location": "us-east1", "template": {"containers": containers}},
        })
    };
    let app =
        |level| json!({"image": "app:1", "env": [{"name": "LEVEL", "value": level}], "args": ["serve"]});
    stage.ready("RunService", "web", service(json!([app("info")]))).await;
    let mut deployed = live(&stage, SERVICE).await;
    deployed["template"]["containers"][0]["image"] = "app:2".into();
    stage.outside("PATCH", SERVICE, deployed).await.unwrap();
    stage.forget_writes().await;
    stage.rest().await;
    assert!(stage.writes().is_empty());

    stage.ready("RunService", "web", service(json!([app("debug")]))).await;
    let container = &live(&stage, SERVICE).await["template"]["containers"][0];
    assert_eq!((&container["image"], &container["env"][0]["value"]), (&json!("app:2"), &json!("debug")));

    stage.ready("RunService", "web", service(json!([{"image": "proxy:1"}, app("warn")]))).await;
    let containers = &live(&stage, SERVICE).await["template"]["containers"];
    assert_eq!((&containers[0]["image"], &containers[1]["image"]), (&json!("proxy:1"), &json!("app:2")));
}

#[tokio::test]
async fn dropped_audit_settings_and_passwords_are_kept_and_named() {
    let policy = json!({
        "resourceRef": {"kind": "Project", "external": "projects/harbor"},
        "bindings": [{"role": "roles/viewer", "members": ["user:ada@example.com"]}],
        "auditConfigs": [{"service": "allServices", "auditLogConfigs": [{"logType": "DATA_READ"}]}],
    });
    let instance = json!({
        "databaseVersion": "POSTGRES_16",
        "region": "us-east1",
        "settings": {"tier": "db-f1-micro"},
        "rootPassword": {"value": "invented"},
    });
    for (kind, mut spec, field) in
        [("IAMPolicy", policy, "auditConfigs"), ("SQLInstance", instance, "rootPassword")]
    {
        let mut stage = Stage::new();
        stage.ready(kind, "one", json!({"spec": spec})).await;
        stage.forget_writes().await;
        spec.as_object_mut().unwrap().remove(field);
        let object = stage.ready(kind, "one", json!({"spec": spec})).await;
        stage.expect(&object, "UpToDate", &[&format!("still has [spec.{field}]")]);
        assert!(stage.writes().is_empty(), "{kind}");
    }
}
