use std::collections::BTreeSet;

use davit_harness::locations::repository;
use davit_harness::{Credentials, DavitOptions, METADATA_ACCOUNT, Stack, names, wait_until};
use serde_json::{Value, json};

use super::{sample, wait_at_least};
use crate::INTERVAL;

const TOPIC: &str = r#"group_version_kind="PubSubTopic.pubsub.cnrm.cloud.google.com""#;

#[test]
fn each_write_leaves_one_audit_line_and_the_metrics_follow_the_objects() {
    let mut options = DavitOptions::new(&["PubSubTopic", "IAMPolicyMember"]).flag("--log-format", "json");
    options.credentials = Credentials::MetadataServer;
    options.extra_environment.push(("RUST_LOG", "warn".into()));
    let stack = Stack::start_with(&options);
    let (team, path) = (stack.cluster.namespace("team-a"), names::topic("team-a", "orders"));
    let orders = team.create_annotated("PubSubTopic", "orders", json!({INTERVAL: "1"}), json!({}));
    orders.wait_ready();
    stack.cloud.delete(&path);
    wait_at_least(&stack, "davit_drift_corrections_total", &[TOPIC], 1.0);
    orders.patch(json!({"spec": {"messageRetentionDuration": "900s"}})).wait_ready();
    let target = json!({"kind": "PubSubTopic", "name": "orders"});
    let grant =
        json!({"resourceRef": target, "role": "roles/pubsub.viewer", "member": "group:ops@example.com"});
    let grant = team.create("IAMPolicyMember", "ops", grant);
    grant.wait_ready();
    grant.delete().wait_gone();

    stack.cloud.fail("GET", &names::topic("team-a", "throttled"), 429);
    let throttled = team.create("PubSubTopic", "throttled", json!({}));
    let stuck = [TOPIC, r#"namespace="team-a""#, r#"reason="Updating""#];
    wait_at_least(&stack, "davit_not_ready_seconds", &stuck, 1.0);
    assert_eq!(sample(&stack, "davit_objects_not_ready", &stuck), Some(1.0));
    wait_at_least(&stack, "configconnector_applied_resources_total", &[TOPIC, r#"status="UpToDate""#], 1.0);
    wait_at_least(&stack, "davit_cloud_calls_total", &[r#"service="pubsub""#, r#"outcome="429""#], 1.0);
    wait_at_least(&stack, "davit_queue_delay_seconds_count", &[r#"lane="drift""#], 1.0);
    expect_every_documented_metric(&stack.davit.metrics());
    throttled.delete().wait_gone();
    orders.delete().wait_gone();
    wait_until("the series to go", || sample(&stack, "davit_objects_not_ready", &[]).is_none());

    let log = stack.davit.process.log();
    let lines = log.lines().map(|line| serde_json::from_str::<Value>(line).expect(line));
    let audit: Vec<_> = lines.filter(|line| line["target"] == "audit").collect();
    let writes = stack.cloud.writes();
    assert_eq!(audit.len(), writes.len(), "{log}");
    assert_eq!(sample(&stack, "davit_cloud_calls_total", &[r#"access="write""#]), Some(writes.len() as f64));
    for (line, write) in audit.iter().zip(&writes) {
        assert_eq!((&line["method"], &line["status"]), (&json!(write.method), &json!(write.status)));
        assert!(line["url"].as_str().unwrap().starts_with(&write.path), "{line}");
        assert_eq!((&line["principal"], &line["namespace"]), (&json!(METADATA_ACCOUNT), &json!("team-a")));
        assert!(line["plugin"].as_str().unwrap().starts_with("sha256:"), "{line}");
    }
    let all =
        |field: &str| audit.iter().map(|line| line[field].as_str().unwrap_or_default()).collect::<Vec<_>>();
    assert_eq!(all("why"), ["create", "drift", "update", "create", "delete", "delete"]);
    assert_eq!(all("name"), ["orders", "orders", "orders", "ops", "ops", "orders"]);
    assert_eq!(all("changes")[2], "spec.messageRetentionDuration");
    assert_eq!([all("added")[3], all("removed")[4]], ["roles/pubsub.viewer group:ops@example.com"; 2]);
    assert_eq!(all("pass").into_iter().collect::<BTreeSet<_>>().len(), audit.len());
}

/// A swap has no series until one happens, and `delivery::swaps` looks at it.
fn expect_every_documented_metric(served: &str) {
    let names = |file: &str| {
        let text = std::fs::read_to_string(repository().join(file)).unwrap();
        let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
        let is_metric = |word: &&str| word.starts_with("davit_") || word.starts_with("configconnector_");
        words.filter(is_metric).map(str::to_owned).collect::<BTreeSet<_>>()
    };
    let documented = names("docs/monitoring.md");
    let used = [names("deploy/monitoring/alerts.yaml"), names("deploy/monitoring/dashboard.json")];
    for name in used.iter().chain([&documented]).flatten().filter(|name| *name != "davit_plugin_swaps_total")
    {
        assert!(served.lines().any(|line| line.starts_with(name)), "{name} is not served");
    }
    for family in served.lines().filter_map(|line| line.strip_prefix("# TYPE ")?.split(' ').next()) {
        assert!(documented.iter().any(|name| name.starts_with(family)), "{family} is not documented");
    }
}
