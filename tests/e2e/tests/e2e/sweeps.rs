//! Drift checks that one list serves.

use davit_harness::{Cloud, CloudRequest, Stack, names, wait_until};
use davit_simulator::Fault;
use serde_json::json;

use crate::INTERVAL;

const TOPICS: usize = 20;
const LIST: &str = "pubsub.googleapis.com/v1/projects/team-a/topics";
const RETENTION: &str = "messageRetentionDuration";

fn path(index: usize) -> String {
    names::topic("team-a", &format!("topic-{index:02}"))
}

/// Returns once a whole sweep has needed no direct read.
fn swept_topics() -> Stack {
    let stack = Stack::start(&["PubSubTopic"]);
    let team = stack.cluster.namespace("team-a");
    let create = |index| {
        let (annotations, spec) = (json!({INTERVAL: "3"}), json!({RETENTION: "900s"}));
        team.create_annotated("PubSubTopic", &format!("topic-{index:02}"), annotations, spec)
    };
    for topic in Vec::from_iter((0..TOPICS).map(create)) {
        topic.wait_ready();
    }
    wait_until(
        "two lists with nothing between",
        || matches!(&stack.cloud.requests()[..], [.., one, two] if one.path == LIST && two.path == LIST),
    );
    stack
}

fn calls_to(cloud: &Cloud, path: &str) -> Vec<CloudRequest> {
    cloud.requests().into_iter().filter(|request| request.path == path).collect()
}

#[test]
fn a_list_serves_every_topic_and_only_a_direct_read_leads_to_a_write() {
    let stack = swept_topics();
    let cloud = &stack.cloud;
    cloud.simulator.clear_requests();
    cloud.patch(&path(0), json!({"topic": {RETENTION: "7200s"}, "updateMask": RETENTION}));
    cloud.delete(&path(1));
    for (index, status, write) in [(0, 200, "PATCH"), (1, 404, "PUT")] {
        cloud.wait_value(&path(index), &format!("/{RETENTION}"), "900s");
        let calls = calls_to(cloud, &path(index));
        let written = calls.iter().position(|call| call.is_write).unwrap();
        assert_eq!(calls[written].method, write);
        assert_eq!(calls[..written].last().map(|read| read.status), Some(status), "{calls:#?}");
    }
    assert_eq!(cloud.writes().len(), 2);
}

#[test]
fn topics_are_read_one_by_one_once_the_list_is_forbidden() {
    let stack = swept_topics();
    let cloud = &stack.cloud;
    cloud.simulator.clear_requests();
    // The next request is the list, and a fault matches every path below it too.
    cloud.simulator.inject(Fault { count: Some(1), ..Cloud::fault("GET", LIST, 403) });
    let paths = Vec::from_iter((0..TOPICS).map(path));
    cloud.wait_reads(2, &Vec::from_iter(paths.iter().map(String::as_str)));
    assert_eq!(Vec::from_iter(cloud.reads_of(LIST).iter().map(|list| list.status)).last(), Some(&403));
    assert_eq!(cloud.writes(), []);
    stack.cluster.object("PubSubTopic", Some("team-a"), "topic-00").wait_ready();
}

#[test]
fn a_list_that_needs_the_parent_takes_it_from_the_resource_and_shows_drift() {
    const KEYS: &str = "cloudresourcemanager.googleapis.com/v3/tagKeys";
    let stack = Stack::start(&["TagsTagKey"]);
    let (cloud, team) = (&stack.cloud, stack.cluster.namespace("team-a"));
    let create = |index| {
        let name = format!("key-{index:02}");
        let spec = json!({"parent": format!("organizations/{}", index % 2 + 1), "shortName": name, "description": "ours"});
        team.create_annotated("TagsTagKey", &name, json!({INTERVAL: "3"}), spec)
    };
    let keys = Vec::from_iter((0..20).map(create));
    let ready = Vec::from_iter(keys.iter().map(|key| key.wait_ready()));
    cloud.simulator.clear_requests();
    wait_until("two lists for each parent with nothing between", || {
        cloud.requests().last_chunk::<4>().is_some_and(|last| last.iter().all(|request| request.path == KEYS))
    });
    let name = ready[0]["status"]["name"].as_str().unwrap();
    let path = format!("{KEYS}/{}", name.trim_start_matches("tagKeys/"));
    cloud.patch(&path, json!({"description": "theirs"}));
    cloud.wait_value(&path, "/description", "ours");
}
