//! The API server can miss a finalizer that is added during a delete (kubernetes/kubernetes#77988).

use std::time::Duration;

use davit_harness::{DavitOptions, Stack, names, wait_for, wait_until};
use serde_json::json;

#[test]
fn a_new_object_that_vanishes_with_its_finalizer_takes_its_resource_along() {
    let stack = Stack::start(&["PubSubTopic"]);
    let (cloud, team) = (&stack.cloud, stack.cluster.namespace("team-a"));
    cloud.put(&names::topic("team-a", "adopted"), json!({}));
    let [released, ..] = ["released", "adopted", "created"].map(|name| {
        let topic = team.create("PubSubTopic", name, json!({}));
        topic.wait_ready();
        topic
    });
    cloud.fail("DELETE", &names::topic("team-a", "released"), 403);
    released.delete().wait_reason("DeleteFailed");
    released.patch(json!({"metadata": {"finalizers": null}})).wait_gone();
    // A retry that began before the finalizer went may still be under way.
    team.create("PubSubTopic", "later", json!({})).wait_ready();
    cloud.clear_faults();

    for name in ["adopted", "created"] {
        stack.cluster.erase(&format!("pubsub.cnrm.cloud.google.com/pubsubtopics/team-a/{name}"));
    }
    wait_until("the topic to be deleted", || !cloud.exists(&names::topic("team-a", "created")));
    let log = stack.davit.process.log();
    let warning = log.lines().find(|line| line.contains("in spite of its finalizer")).unwrap();
    assert!(warning.contains("projects/team-a/topics/adopted"), "{warning}");
    assert!(["adopted", "released"].iter().all(|name| cloud.exists(&names::topic("team-a", name))));
    team.create("PubSubTopic", "created", json!({})).wait_ready();
}

#[test]
fn objects_that_are_deleted_as_soon_as_they_are_created_leak_nothing() {
    let stack = Stack::start_with(&DavitOptions::new(&["PubSubTopic"]).flag("--delete-limit", "off"));
    let team = stack.cluster.namespace("team-a");
    // Until its plugin is compiled, Davit would lose every race.
    let first = team.create("PubSubTopic", "first", json!({}));
    first.wait_ready();
    first.delete();
    std::thread::scope(|scope| {
        for thread in 0..4 {
            let team = &team;
            scope.spawn(move || {
                for index in 0..50 {
                    let topic = team.create("PubSubTopic", &format!("topic-{thread}-{index}"), json!({}));
                    // Sweeps the delete across the moment at which the finalizer is added.
                    std::thread::sleep(Duration::from_millis(2 * index));
                    topic.delete_as_kubectl_does();
                }
            });
        }
    });
    wait_for("nothing to be left", || {
        let objects = stack.cluster.kubectl(&["-n", "team-a", "get", "pubsubtopics", "-o", "name"]);
        let topics = stack.cloud.get("pubsub.googleapis.com/v1/projects/team-a/topics")["topics"].take();
        let is_clean = objects.is_empty() && topics.as_array().is_none_or(Vec::is_empty);
        is_clean.then_some(()).ok_or(format!("{objects}{topics}"))
    });
}
