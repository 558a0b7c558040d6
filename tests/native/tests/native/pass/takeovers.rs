//! Changing controllers changes nothing in the cloud, and loses no edit.

use davit_engine::annotations::{APPROVE_DIFFERENCES, JOURNAL};
use davit_engine::{FINALIZER, JournalKey, Object};
use serde_json::{Value, json};

use super::manifests::*;
use crate::stage::Stage;

const NO_WRITES: [&str; 0] = [];
const BUCKETS: &str = "storage.googleapis.com/storage/v1/b?project=harbor";

/// Another controller has reported the object, as it now stands, up to date.
fn their_pass(stage: &Stage, object: &Object) {
    let mut contents = stage.world.cluster.contents();
    let held = contents.objects.iter_mut().find(|held| held.metadata.uid == object.metadata.uid).unwrap();
    held.metadata.finalizers = vec![FINALIZER.into()];
    held.metadata.has_foreign_status = true;
    held.status["observedGeneration"] = held.metadata.generation.into();
    held.status["conditions"] =
        json!([{"type": "Ready", "status": "True", "reason": "UpToDate", "message": ""}]);
}

fn bucket(class: &str) -> Value {
    json!({"spec": {"lifecycleRule": [], "storageClass": class}})
}

/// Its lifecycle rule is one that the manifest would clear.
async fn left_behind(stage: &mut Stage) -> Object {
    let rules = json!({"rule": [{"action": {"type": "Delete"}, "condition": {"age": 30}}]});
    stage
        .outside("POST", BUCKETS, json!({"name": "hold", "lifecycle": rules, "storageClass": "STANDARD"}))
        .await
        .unwrap();
    let object = stage.apply("StorageBucket", "hold", bucket("STANDARD"));
    their_pass(stage, &object);
    stage.simulator.clear_requests();
    stage.world.clock.skip(std::time::Duration::from_secs(100));
    stage.rest().await;
    object
}

async fn live(stage: &Stage) -> Value {
    stage.outside("GET", BUCKET_URL, Value::Null).await.unwrap()
}

#[tokio::test]
async fn a_difference_outlasts_other_edits_and_drift_until_it_is_approved() {
    let mut stage = Stage::new();
    let object = left_behind(&mut stage).await;
    let message = stage.expect(&object, "Drifted", &["[spec.lifecycleRule]", APPROVE_DIFFERENCES]);
    assert_eq!(stage.writes(), NO_WRITES, "{message}");

    stage.restart();
    stage.apply("StorageBucket", "hold", bucket("COLDLINE"));
    stage.forget_writes().await;
    stage.outside("PATCH", BUCKET_URL, json!({"storageClass": "NEARLINE"})).await.unwrap();
    stage.rest().await;
    let held = live(&stage).await;
    assert!(
        held["storageClass"] == "COLDLINE"
            && held["lifecycle"]["rule"][0].is_object()
            && held["labels"].is_null(),
        "{held}"
    );
    stage.expect(&object, "Drifted", &["[spec.lifecycleRule]"]);

    stage.annotate(&object, APPROVE_DIFFERENCES, "true");
    stage.rest().await;
    stage.expect(&object, "UpToDate", &[]);
    assert!(live(&stage).await["lifecycle"]["rule"][0].is_null());
}

#[tokio::test]
async fn a_difference_is_written_once_either_side_of_it_changes() {
    let rule = |age| json!([{"action": {"type": "Delete"}, "condition": {"age": age}}]);
    for is_edit in [true, false] {
        let mut stage = Stage::new();
        let object = left_behind(&mut stage).await;
        match is_edit {
            true => drop(stage.apply(
                "StorageBucket",
                "hold",
                with(bucket("STANDARD"), json!({"spec": {"lifecycleRule": rule(7)}})),
            )),
            false => drop(stage.outside("PATCH", BUCKET_URL, json!({"lifecycle": {"rule": rule(60)}})).await),
        }
        stage.rest().await;
        stage.expect(&object, "UpToDate", &[]);
        assert_eq!(
            live(&stage).await["lifecycle"]["rule"][0]["condition"]["age"],
            json!(is_edit.then_some(7))
        );
    }
}

#[tokio::test]
async fn a_missing_mark_is_no_difference_and_a_missing_resource_is_not_made() {
    let mut stage = Stage::new();
    stage
        .outside("PUT", "pubsub.googleapis.com/v1/projects/harbor/topics/unmarked", json!({}))
        .await
        .unwrap();
    let [unmarked, missing] = ["unmarked", "missing"].map(|name| stage.apply("PubSubTopic", name, json!({})));
    [&unmarked, &missing].into_iter().for_each(|object| their_pass(&stage, object));
    stage.simulator.clear_requests();
    stage.rest().await;
    stage.expect(&unmarked, "UpToDate", &[]);
    stage.expect(&missing, "UpdateFailed", &["does not exist", APPROVE_DIFFERENCES]);
    assert_eq!(stage.writes(), NO_WRITES);

    stage.apply("PubSubTopic", "unmarked", json!({"metadata": {"labels": {"team": "docks"}}}));
    stage.annotate(&missing, APPROVE_DIFFERENCES, "true");
    stage.rest().await;
    let mut writes = stage.writes();
    writes.sort();
    assert_eq!(writes, ["PATCH unmarked", "PUT missing"]);
}

#[tokio::test]
async fn a_journal_is_not_believed_once_another_controller_has_had_the_object() {
    let mut stage = Stage::new();
    stage.apply("SQLInstance", "tide", server());
    let clerk = stage.apply("SQLUser", "clerk", user("tide", "first-invented"));
    stage.forget_writes().await;
    stage.apply("SQLUser", "clerk", user("tide", "second-invented"));
    their_pass(&stage, &clerk);
    // Back to what the journal has as sent.
    let clerk = stage.apply("SQLUser", "clerk", user("tide", "first-invented"));
    assert!(clerk.annotation(JOURNAL).is_some());
    stage.restart();
    stage.rest().await;
    assert_eq!(stage.writes(), ["PUT users"]);
    stage.expect(&clerk, "UpToDate", &[]);
}

#[tokio::test]
async fn a_label_that_was_edited_after_their_last_pass_is_written() {
    for is_edited_since in [true, false] {
        let mut stage = Stage::new();
        let live = json!({"labels": {"managed-by-cnrm": "true", "team": "docks"}});
        stage.outside("PUT", "pubsub.googleapis.com/v1/projects/harbor/topics/orders", live).await.unwrap();
        let metadata = json!({"labels": {"team": "cranes"}, "isEditedSince": is_edited_since});
        let topic = stage.apply("PubSubTopic", "orders", json!({"metadata": metadata}));
        their_pass(&stage, &topic);
        stage.simulator.clear_requests();
        stage.rest().await;
        stage.expect(&topic, if is_edited_since { "UpToDate" } else { "Drifted" }, &[]);
        assert_eq!(stage.writes().len(), usize::from(is_edited_since));
    }
}

#[tokio::test]
async fn a_dropped_member_is_revoked_although_their_last_pass_failed() {
    let mut stage = Stage::new();
    let [kept, dropped] = ["group:a@example.com", "group:b@example.com"];
    let granted = json!([{"role": "roles/viewer", "members": [kept, dropped]}]);
    stage
        .outside("POST", &format!("{PROJECT_URL}:setIamPolicy"), json!({"policy": {"bindings": granted}}))
        .await
        .unwrap();
    let failed = json!([{"type": "Ready", "status": "False", "reason": "UpdateFailed", "message": ""}]);
    let manifest = json!({
        "metadata": {"finalizers": [FINALIZER], "hasForeignStatus": true},
        "spec": {
            "resourceRef": {"kind": "Project", "external": "projects/harbor"},
            "bindings": [{"role": "roles/viewer", "members": [{"member": kept}]}],
        },
        "status": {"observedGeneration": 1, "conditions": failed, "lastAppliedBindings": granted},
    });
    stage.apply("IAMPartialPolicy", "viewers", manifest);
    stage.rest().await;
    assert_eq!(stage.members(PROJECT_URL, "roles/viewer").await, [kept]);
}

#[tokio::test]
async fn another_controllers_object_keeps_a_resource_without_being_written_to() {
    let mut stage = Stage::new();
    let ours = stage.ready("StorageBucket", "hold", json!({})).await;
    let status = json!({"observedGeneration": 1, "conditions": [{"type": "Ready", "status": "True"}]});
    let manifest = json!({"metadata": {"hasForeignStatus": true}, "status": status});
    let theirs = stage.apply("StorageBucket", "theirs", named(manifest, "hold"));
    stage.simulator.clear_requests();
    stage.delete(&[&ours]);
    stage.pass(&ours).await;
    assert!(stage.is_gone(&ours) && stage.writes().is_empty());
    assert_eq!(stage.world.current(&theirs).unwrap(), theirs);
}

#[tokio::test]
async fn a_resource_that_cannot_be_read_is_not_made_again_by_a_later_pass() {
    let key = "projects/harbor/locations/us/keyRings/ring/cryptoKeys/key";
    let identity = json!({"projectRef": {"external": "harbor"}, "resourceID": "pubsub.googleapis.com"});
    let cases = [
        ("ServiceIdentity", identity, "email"),
        ("KMSSecretCiphertext", json!({"cryptoKey": key, "plaintext": {"value": "invented"}}), "ciphertext"),
    ];
    for (kind, spec, output) in cases {
        let mut stage = Stage::new();
        let object = stage.apply(kind, "theirs", json!({"spec": spec, "status": {output: "as it was"}}));
        their_pass(&stage, &object);
        stage.rest().await;
        stage.annotate(&object, "example.com/note", "edited");
        stage.rest().await;
        assert_eq!(stage.writes(), NO_WRITES, "{kind}");

        // 0.1.0 did not note in the state that a resource which it took over had been made.
        let taken = stage.world.current(&object).unwrap();
        let mut journal = stage.world.engine.journal(&taken).unwrap();
        journal.state.as_object_mut().unwrap().remove("made").unwrap();
        stage.annotate(&object, JOURNAL, &JournalKey::new(b"rig").seal(&taken, &journal));
        stage.restart();
        stage.rest().await;
        assert_eq!(stage.writes(), NO_WRITES, "{kind}, as 0.1.0 left it");
        stage.expect(&object, "UpToDate", &[]);
        assert_eq!(stage.world.current(&object).unwrap().status[output], "as it was");
    }
}
