use davit_harness::{Cloud, Stack, names};
use davit_simulator::Fault;
use serde_json::{Value, json};

use super::{sample, wait_at_least};
use crate::INTERVAL;

/// Too deep or too odd for the harness's own parser, so it goes through kubectl.
fn create(stack: &Stack, manifest: &str) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, manifest).unwrap();
    stack.cluster.kubectl(&["create", "--validate=false", "-f", file.path().to_str().unwrap()]);
}

fn template(value: Value) -> Value {
    json!({
        "machineType": "e2-small",
        "disk": [{"sourceImageRef": {"external": "debian-cloud/debian-12"}}],
        "networkInterface": [{"networkRef": {"external": "default"}}],
        "scheduling": {"nodeAffinities": [{"value": value}]},
    })
}

#[test]
fn objects_that_are_huge_or_defeat_the_parser_hold_up_no_other() {
    const KIND: &str = "ComputeInstanceTemplate";
    let mut stack = Stack::start(&[KIND]);
    let team = stack.cluster.namespace("team-a");
    let manifest = |name: &str, value: &str| {
        let metadata = json!({"name": name, "namespace": "team-a"});
        let (version, spec) = ("compute.cnrm.cloud.google.com/v1beta1", template("VALUE".into()));
        let manifest = json!({"apiVersion": version, "kind": KIND, "metadata": metadata, "spec": spec});
        manifest.to_string().replace("\"VALUE\"", value)
    };
    let usual = json!({"key": "rack", "operator": "IN", "values": ["a"]});
    create(&stack, &manifest("deep", &format!("{}1{}", "{\"a\":".repeat(300), "}".repeat(300))));
    create(&stack, &manifest("huge", &json!({"key": "x".repeat(1_200_000)}).to_string()));
    create(&stack, &manifest("late", &usual.to_string()));
    let kubectl = |stack: &Stack, verb: &str, name: &str, rest: &[&str]| {
        stack.cluster.kubectl(&[&[verb, "-n", "team-a", KIND, name], rest].concat())
    };
    kubectl(&stack, "wait", "late", &["--for=condition=Ready", "--timeout=90s"]);
    let dated =
        json!([{"op": "replace", "path": "/metadata/managedFields/0/time", "value": "9999-12-31T23:59:59Z"}]);
    let patch = ["--type=json", "-p", &dated.to_string(), "-o=json", "--show-managed-fields"];
    assert!(kubectl(&stack, "patch", "late", &patch).contains("9999-12-31"));

    team.create(KIND, "after-events", template(usual.clone())).wait_ready();
    stack.davit.restart();
    team.create(KIND, "after-a-list", template(usual)).wait_ready();

    kubectl(&stack, "wait", "deep", &["--for=condition=Ready=False", "--timeout=90s"]);
    let message = kubectl(&stack, "get", "deep", &["-o=jsonpath={.status.conditions[0].message}"]);
    assert!(message.contains("spec.scheduling nests more than 64 levels"), "{message}");
    assert!(stack.cloud.writes().iter().all(|write| write.body["name"] != "deep"));
    for name in ["deep", "late"] {
        kubectl(&stack, "delete", name, &["--timeout=90s"]);
    }
    // The API server may end a watch at any time.
    let log = stack.davit.process.log();
    let failure =
        log.lines().find(|line| line.contains("the watch failed") && !line.contains("connection closed"));
    assert_eq!(failure, None);
}

/// `DAVIT_FAILING_OBJECTS` sets their number.
#[test]
fn a_namespace_whose_calls_all_hang_starves_no_other() {
    let count: usize = std::env::var("DAVIT_FAILING_OBJECTS").map_or(150, |count| count.parse().unwrap());
    let stack = Stack::start(&["PubSubTopic"]);
    let (noisy, quiet) = (stack.cluster.namespace("noisy"), stack.cluster.namespace("quiet"));
    let slow = Fault { delay_ms: 20_000, ..Cloud::fault("GET", &names::topic("noisy", ""), 503) };
    stack.cloud.simulator.inject(slow);
    (0..count).for_each(|index| drop(noisy.create("PubSubTopic", &format!("topic-{index}"), json!({}))));
    wait_at_least(&stack, "configconnector_applied_resources_total", &["noisy"], count as f64);

    let path = names::topic("quiet", "orders");
    quiet.create_annotated("PubSubTopic", "orders", json!({INTERVAL: "1"}), json!({})).wait_ready();
    stack.cloud.delete(&path);
    stack.cloud.wait_value(&path, "/name", "projects/quiet/topics/orders");
    let waiting = sample(&stack, "davit_queue_depth", &[]).unwrap();
    assert!(waiting > 0.0, "the drift was corrected only once the other namespace's queue had emptied");
}

#[test]
fn a_service_that_hangs_holds_up_no_other_in_its_namespace() {
    const OCCUPIED: &str = "configconnector_reconcile_occupied_workers_total";
    let stack = Stack::start(&["SQLInstance", "PubSubTopic"]);
    let team = stack.cluster.namespace("team-a");
    let hang = Fault { delay_ms: 600_000, ..Cloud::fault("GET", "sqladmin.googleapis.com/", 503) };
    stack.cloud.simulator.inject(hang);
    let spec =
        json!({"databaseVersion": "POSTGRES_15", "region": "us-west1", "settings": {"tier": "db-f1-micro"}});
    (0..120).for_each(|index| drop(team.create("SQLInstance", &format!("server-{index}"), spec.clone())));
    wait_at_least(&stack, "davit_queue_depth", &[r#"lane="edit""#], 1.0);
    wait_at_least(&stack, OCCUPIED, &["SQLInstance"], 20.0);

    team.create("PubSubTopic", "orders", json!({})).wait_ready();
    let waiting = sample(&stack, "davit_queue_depth", &[r#"lane="edit""#]).unwrap();
    assert!(waiting > 0.0, "the topic was made only once every instance had had its turn");
}
