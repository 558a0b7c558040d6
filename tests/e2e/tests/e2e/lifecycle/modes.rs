//! Observing, pausing, adoption, and annotations that are not understood.

use davit_harness::{Stack, names};
use serde_json::json;

use super::*;
use crate::{DELETION_POLICY, INTERVAL};

#[test]
fn an_observer_reports_and_satisfies_references_but_never_writes_or_deletes() {
    let stack = Stack::start(&[TOPIC, "PubSubSubscription", "StorageBucket"]);
    let (cloud, team) = (&stack.cloud, stack.cluster.namespace("team-a"));
    let path = names::topic("team-a", "shared");
    let observe = json!({MODE: "observe", INTERVAL: "1"});
    let topic = team.create_annotated(TOPIC, "shared", observe.clone(), json!({RETENTION: "900s"}));
    topic.wait_message("does not exist");
    cloud.put(&path, json!({RETENTION: "900s"}));
    topic.wait_reason("UpToDate");

    edit_topic(cloud, &path, RETENTION, json!("7200s"));
    let drifted = topic.wait_reason("Drifted");
    assert_eq!(drifted.status, "True");
    assert!(drifted.message.contains("[spec.messageRetentionDuration]"), "{drifted:?}");
    assert_eq!(topic.wait_event("Drifted").severity, "Warning");
    team.create("PubSubSubscription", "reader", json!({"topicRef": {"name": "shared"}})).wait_ready();
    topic.delete().wait_gone();
    assert!(cloud.exists(&path) && cloud.methods_written_to(&path).is_empty());

    cloud.post("storage.googleapis.com/storage/v1/b?project=team-a", json!({"name": "seen"}));
    let bucket = team.create_annotated("StorageBucket", "seen", observe, json!({}));
    assert_eq!(bucket.wait_ready()["status"]["url"], "gs://seen");

    // A namespace's mode reaches objects that already own their resources, whatever their own says.
    let owner = team.create(TOPIC, "owned", json!({}));
    owner.annotate(MODE, "manage").wait_ready();
    team.annotate(MODE, "observe");
    owner.wait_message("Observing");
    owner.delete().wait_gone();
    assert_eq!(cloud.methods_written_to(&names::topic("team-a", "owned")), ["PUT"]);

    team.annotate(MODE, "manage");
    bucket.annotate(MODE, "manage").wait_event("Adopted");
    cloud.wait_value(&names::bucket("seen"), "/labels/managed-by-cnrm", "true");
}

#[test]
fn a_pause_holds_edits_and_deletions_until_it_is_lifted() {
    let stack = Stack::start(&[TOPIC]);
    let (cloud, team) = (&stack.cloud, stack.cluster.namespace("team-a"));
    let [edited, deleted] = ["edited", "deleted"].map(|name| team.create(TOPIC, name, json!({})));
    let status = edited.wait_ready()["status"].clone();
    deleted.wait_ready();
    team.annotate(MODE, "paused");
    edited.wait_event("Paused");
    deleted.wait_event("Paused");

    let before = cloud.requests();
    edited.patch(json!({"spec": {RETENTION: "900s"}}));
    wait_event_saying(deleted.delete(), "Paused", "The deletion waits");
    davit_harness::wait_until("the edit's pass", || {
        edited.events().iter().filter(|event| event.reason == "Paused").count() == 2
    });
    assert_eq!((cloud.requests(), &edited.get()["status"]), (before, &status));

    remove_annotation(&stack.cluster.object("Namespace", None, "team-a"), MODE);
    cloud.wait_value(&names::topic("team-a", "edited"), "/messageRetentionDuration", "900s");
    deleted.wait_gone();
    assert!(!cloud.exists(&names::topic("team-a", "deleted")));
}

#[test]
fn adoption_can_be_refused_or_required() {
    let stack = Stack::start(&[TOPIC, "IAMPolicyMember"]);
    let (cloud, team) = (&stack.cloud, stack.cluster.namespace("team-a"));
    let path = |name| names::topic("team-a", name);
    let create = |name, adoption| team.create_annotated(TOPIC, name, json!({ADOPTION: adoption}), json!({}));
    cloud.put(&path("theirs"), json!({}));
    let refused = create("theirs", "never");
    refused.wait_message("already exists");
    refused.delete().wait_gone();
    assert!(cloud.exists(&path("theirs")) && cloud.writes().is_empty());

    let waiting = create("awaited", "only");
    waiting.wait_message("does not exist");
    assert_eq!(cloud.writes(), []);
    cloud.put(&path("awaited"), json!({}));
    waiting.annotate(RECONCILE_NOW, "1").wait_ready();
    wait_event_saying(&waiting, "Adopted", "projects/team-a/topics/awaited");

    let own = create("own", "never");
    own.wait_ready();
    own.patch(json!({"spec": {RETENTION: "900s"}})).wait_ready();
    own.delete().wait_gone();
    assert!(!cloud.exists(&path("own")));

    let (member, role) = ("user:ada@example.com", "roles/pubsub.viewer");
    let policy = json!({"policy": {"bindings": [{"role": role, "members": [member]}]}});
    cloud.post(&format!("{}:setIamPolicy", path("awaited")), policy);
    let spec = json!({"member": member, "role": role, "resourceRef": {"kind": TOPIC, "name": "awaited"}});
    let grant = team.create_annotated("IAMPolicyMember", "ada", json!({ADOPTION: "never"}), spec.clone());
    grant.wait_message("already exists");
    grant.delete().wait_gone();
    assert_eq!(cloud.members(&format!("{}:getIamPolicy", path("awaited")), role), [member]);
    team.create("IAMPolicyMember", "ada", spec).wait_event("Adopted");
}

#[test]
fn an_annotation_that_is_not_understood_is_reported_and_holds_a_delete() {
    let stack = Stack::start(&[TOPIC]);
    let (cloud, team) = (&stack.cloud, stack.cluster.namespace("team-a"));
    let create = |name, annotations| team.create_annotated(TOPIC, name, annotations, json!({}));
    create("key", json!({"davit.dev/mod": "observe"})).wait_message("did you mean davit.dev/mode?");
    create("value", json!({MODE: "Observe"})).wait_message("is \"Observe\"");
    assert_eq!(cloud.writes(), []);

    let directive = create("directive", json!({"cnrm.cloud.google.com/force-destroy": "true"}));
    directive.wait_ready();
    wait_event_saying(&directive, "NotHonoured", "force-destroy has no effect on a PubSubTopic");

    for (name, key, value) in [
        ("policy", DELETION_POLICY, "Abandon"),
        ("policy-key", "cnrm.cloud.google.com/deletion-polcy", "abandon"),
        ("mode", MODE, "observ"),
        ("mode-key", "davit.dev/mod", "observe"),
    ] {
        let topic = create(name, json!({}));
        topic.wait_ready();
        let held = topic.annotate(key, value).delete().wait_reason("DeleteFailed");
        assert!(held.message.contains(key), "{held:?}");
        topic.annotate(DELETION_POLICY, "abandon").wait_gone();
        assert_eq!(cloud.methods_written_to(&names::topic("team-a", name)), ["PUT"]);
    }
}
