//! Google refusing or failing.

use std::time::Duration;

use davit_harness::{CloudRequest, Stack, names, wait_until};
use serde_json::json;

#[test]
fn a_failed_read_is_never_taken_for_absence() {
    let stack = Stack::start(&["PubSubTopic"]);
    let (cloud, team) = (&stack.cloud, stack.cluster.namespace("team-a"));
    // A server's error is no failure until it has lasted.
    for (status, reason) in [(403, "UpdateFailed"), (500, "Updating")] {
        let name = format!("read-{status}");
        let path = names::topic("team-a", &name);

        // Taking it for absence would create the topic...
        cloud.fail("GET", &path, status);
        let topic = team.create("PubSubTopic", &name, json!({}));
        let failure = topic.wait_reason(reason);
        assert_eq!(failure.status, "False");
        assert!(failure.message.contains(&status.to_string()), "{failure:?}");
        cloud.wait_reads(2, &[&path]);
        assert!(cloud.methods_written_to(&path).is_empty());
        cloud.clear_faults();
        topic.wait_ready();

        // ...or release the object and leak the topic.
        cloud.fail("GET", &path, status);
        cloud.fail("DELETE", &path, status);
        let reads = cloud.reads_of(&path).len();
        topic.delete();
        wait_until("more reads", || cloud.reads_of(&path).len() >= reads + 3);
        assert!(topic.get()["metadata"]["finalizers"].is_array());
        cloud.clear_faults();
        topic.wait_gone();
        assert!(!cloud.exists(&path));
    }
}

#[test]
fn quota_and_server_errors_back_off_and_honour_retry_after() {
    let stack = Stack::start(&["PubSubTopic"]);
    let (cloud, team) = (&stack.cloud, stack.cluster.namespace("team-a"));
    let retry_after = Duration::from_secs(3);
    // A project each, so that one case's pause cannot stand in for another's.
    let cases = [(429, true), (503, true), (429, false), (500, false)];
    let topics = cases.map(|(status, with_header)| {
        let project = format!("project-{status}-{with_header}");
        let path = names::topic(&project, "orders");
        match with_header {
            true => cloud.throttle("GET", &path, status, retry_after),
            false => cloud.fail("GET", &path, status),
        }
        let annotations = json!({crate::PROJECT_ID: project});
        let spec = json!({"resourceID": "orders"});
        let topic = team.create_annotated("PubSubTopic", &project, annotations, spec);
        (topic, path, with_header)
    });

    // Only lower bounds: a slow machine makes pauses longer, never shorter.
    for (_, path, with_header) in &topics {
        let attempts = if *with_header { 2 } else { 5 };
        wait_until("more attempts", || cloud.reads_of(path).len() >= attempts);
        let pauses = pauses_between(&cloud.reads_of(path)[..attempts]);
        if *with_header {
            assert!(pauses[0] >= retry_after, "{path}: {pauses:?}");
        } else {
            // 250 ms, doubled three times, less at most half for jitter.
            assert!(pauses[3] >= Duration::from_secs(1), "{path}: {pauses:?}");
        }
    }

    cloud.clear_faults();
    for (topic, path, _) in &topics {
        topic.wait_ready();
        assert_eq!(cloud.methods_written_to(path), ["PUT"]);
    }
}

fn pauses_between(requests: &[CloudRequest]) -> Vec<Duration> {
    let pause = |pair: &[CloudRequest]| pair[1].at.duration_since(pair[0].at).unwrap();
    requests.windows(2).map(pause).collect()
}
