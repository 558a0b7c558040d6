//! Storage and Pub/Sub.

use davit_harness::{Stack, names};
use serde_json::json;

use super::{PROJECT, create_watched, harbor, retry};

#[test]
fn lifecycle_rules_are_cleared_by_an_empty_list_and_when_dropped() {
    let stack = Stack::start(&["StorageBucket"]);
    let (cloud, harbor) = (&stack.cloud, harbor(&stack));
    let rules = json!([{"action": {"type": "Delete"}, "condition": {"age": 45}}]);
    let apply = |name, spec| create_watched(&harbor, "StorageBucket", name, spec).wait_ready();
    let rules_of = |path| cloud.get(path)["lifecycle"]["rule"].as_array().cloned().unwrap_or_default();
    let [cleared, dropped, empty] = ["harbor-scans", "harbor-dropped", "harbor-empty"].map(names::bucket);

    apply("harbor-scans", json!({"location": "EU", "lifecycleRule": rules}));
    assert_eq!(json!(rules_of(&cleared)), rules);
    apply("harbor-scans", json!({"location": "EU", "lifecycleRule": []}));
    apply("harbor-dropped", json!({"location": "EU", "lifecycleRule": rules}));
    apply("harbor-dropped", json!({"location": "EU"}));
    apply("harbor-empty", json!({"location": "EU", "lifecycleRule": []}));

    cloud.wait_reads(2, &[&cleared, &dropped, &empty]);
    assert!(rules_of(&cleared).is_empty() && rules_of(&empty).is_empty());
    assert!(rules_of(&dropped).is_empty());
    assert_eq!(cloud.methods_written_to(&cleared), ["PATCH"]);
    assert_eq!(cloud.writes().len(), 5, "three creates and two updates");
}

#[test]
fn an_empty_dead_letter_policy_turns_dead_lettering_off() {
    let stack = Stack::start(&["PubSubTopic", "PubSubSubscription"]);
    let (cloud, harbor) = (&stack.cloud, harbor(&stack));
    for topic in ["berths", "berths-failed"] {
        harbor.create("PubSubTopic", topic, json!({"resourceID": topic}));
    }
    let policy = json!({"deadLetterTopicRef": {"name": "berths-failed"}, "maxDeliveryAttempts": 8});
    let spec = json!({"topicRef": {"name": "berths"}, "deadLetterPolicy": policy});
    let subscription = create_watched(&harbor, "PubSubSubscription", "berths-worker", spec);
    subscription.wait_ready();
    let path = names::subscription(PROJECT, "berths-worker");
    assert_eq!(cloud.get(&path)["deadLetterPolicy"]["maxDeliveryAttempts"], 8);

    // What `kubectl apply` sends for `{}`. Server-side apply makes a null of it, which Kubernetes refuses.
    let emptied = json!({"deadLetterTopicRef": null, "maxDeliveryAttempts": null});
    let stored = subscription.patch(json!({"spec": {"deadLetterPolicy": emptied}})).wait_ready();
    assert_eq!(stored["spec"]["deadLetterPolicy"], json!({}));
    cloud.wait_reads(2, &[&path]);
    assert_eq!(cloud.get(&path).get("deadLetterPolicy"), None);
    assert_eq!(cloud.methods_written_to(&path), ["PUT", "PATCH"]);
    let sent = cloud.writes().pop().unwrap().body;
    assert_eq!(sent["updateMask"], "deadLetterPolicy");
    assert!(sent["subscription"]["deadLetterPolicy"].is_null(), "{sent}");
}

#[test]
fn a_subscription_of_a_deleted_topic_says_so_and_waits_to_be_recreated() {
    let stack = Stack::start(&["PubSubTopic", "PubSubSubscription"]);
    let (cloud, harbor) = (&stack.cloud, harbor(&stack));
    let (topic, path) = (names::topic(PROJECT, "cranes"), names::subscription(PROJECT, "cranes-audit"));
    create_watched(&harbor, "PubSubTopic", "cranes", json!({"resourceID": "cranes"}));
    let spec = json!({"topicRef": {"name": "cranes"}});
    let subscription = create_watched(&harbor, "PubSubSubscription", "cranes-audit", spec);
    subscription.wait_ready();

    cloud.delete(&topic);
    cloud.wait_value(&topic, "/name", "projects/harbor-dev/topics/cranes");
    let stranded = subscription.wait_message("belongs to a deleted topic and must be recreated");
    assert_eq!(stranded.status, "False");
    assert!(
        stranded.message.contains("delete projects/harbor-dev/subscriptions/cranes-audit"),
        "{stranded:?}"
    );
    (0..3).for_each(|_| retry(&stack, &subscription, &path));
    assert_eq!(cloud.methods_written_to(&path), ["PUT"]);

    // Doing as the message says is the opt-in.
    cloud.delete(&path);
    retry(&stack, &subscription, &path);
    subscription.wait_ready();
    assert_eq!(cloud.get(&path)["topic"], "projects/harbor-dev/topics/cranes");
}
