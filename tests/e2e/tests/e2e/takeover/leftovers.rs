//! What the operator has left behind, with Kubernetes' garbage collector and namespace controller at work.

use davit_harness::config_connector::{CONNECTOR, wait_taken_over};
use davit_harness::{Object, names, wait_until};
use serde_json::json;

use super::installation::OPERATOR_NAMESPACE;
use super::site::{Kill, Site};

const CONTEXT: &str = "configconnectorcontext.core.cnrm.cloud.google.com";

/// With kubectl alone, so that only the controller can have guarded anything.
fn take_over_by_hand(site: &mut Site) {
    for namespace in [OPERATOR_NAMESPACE, "cnrm-system"] {
        site.cluster.kubectl(&["-n", namespace, "scale", "statefulset", "--all", "--replicas=0"]);
    }
    site.play_kubelet();
}

#[track_caller]
fn assert_all_is_there(site: &Site, topic: &Object) {
    // The collector has been at work once this has gone.
    site.cluster.object("ClusterRole", None, "cnrm-manager-cluster-role").wait_gone();
    for (kind, namespace, name) in [
        ("Namespace", None, "cnrm-system"),
        ("Secret", Some("cnrm-system"), "davit-journal-key"),
        ("ServiceAccount", Some("cnrm-system"), "cnrm-controller-manager"),
        ("ClusterRole", None, "cnrm-admin"),
        ("CustomResourceDefinition", None, "pubsubtopics.pubsub.cnrm.cloud.google.com"),
        ("CustomResourceDefinition", None, super::installation::LACKING_CRD),
    ] {
        let metadata = site.cluster.object(kind, namespace, name).get()["metadata"].take();
        assert!(
            metadata["deletionTimestamp"].is_null() && metadata["ownerReferences"].is_null(),
            "{metadata}"
        );
    }
    assert!(topic.get()["metadata"]["deletionTimestamp"].is_null());
}

#[test]
fn deleting_the_config_connector_only_pauses() {
    let mut site = Site::start(&["PubSubTopic"], &[]);
    let topic = site.their_topic("team-a", "orders");
    take_over_by_hand(&mut site);
    wait_taken_over(&topic);
    site.cluster.object("ConfigConnector", None, CONNECTOR).delete().wait_gone();
    assert_all_is_there(&site, &topic);
    assert!(site.davit.as_ref().unwrap().process.log().contains("everything is paused"));
}

#[test]
fn uninstalling_the_operator_loses_nothing_and_a_teams_namespace_can_be_deleted() {
    let teams = ["team-a", "team-b"];
    let mut site = Site::start_serving(&["PubSubTopic"], &teams, &teams);
    let [topic, other] = teams.map(|team| site.their_topic(team, "orders"));
    take_over_by_hand(&mut site);
    [&topic, &other].into_iter().for_each(wait_taken_over);

    site.cluster.kubectl(&["delete", "namespace", "team-b", "--timeout=90s"]);
    assert!(!site.cloud.exists(&names::topic("team-b", "orders")));

    let context = site.cluster.object("ConfigConnectorContext", Some("team-a"), CONTEXT);
    let before = context.get();
    let crds = ["configconnectors", "configconnectorcontexts"]
        .map(|plural| format!("crd/{plural}.core.cnrm.cloud.google.com"));
    site.cluster.kubectl(&["delete", "--wait=false", &crds[0], &crds[1]]);
    wait_until("the context to be back", || {
        let mut get = site.cluster.kubectl_command();
        let uid = get
            .args([
                "-n",
                "team-a",
                "get",
                "configconnectorcontexts",
                "-o",
                "jsonpath={.items[*].metadata.uid}",
            ])
            .output()
            .unwrap()
            .stdout;
        !uid.is_empty() && before["metadata"]["uid"] != *String::from_utf8_lossy(&uid)
    });
    assert_eq!(context.get()["spec"], before["spec"]);
    assert_all_is_there(&site, &topic);
    topic.patch(json!({"spec": {"messageRetentionDuration": "900s"}})).wait_ready();
}

#[test]
fn the_chart_leaves_their_role_alone_and_the_dangers_are_named() {
    let mut site = Site::start(&["PubSubTopic"], &["team-a"]);
    let role = |name| site.cluster.object("ClusterRole", None, name).get()["rules"].to_string();
    assert!(role("cnrm-admin").contains("lacking") && role("davit-admin").contains("workloadidentities"));
    let plain =
        std::fs::read_to_string(davit_harness::locations::repository().join("deploy/davit.yaml")).unwrap();
    assert!(!plain.contains("  name: cnrm-admin\n"));

    let topic = site.their_topic("team-a", "orders");
    site.cloud.patch(
        &names::topic("team-a", "orders"),
        json!({"topic": {"messageRetentionDuration": "700s"}, "updateMask": "messageRetentionDuration"}),
    );
    let (_, standing) = site.ask(&["migrate"]);
    assert!(
        standing.contains("Would differ: PubSubTopic team-a/orders: spec.messageRetentionDuration"),
        "{standing}"
    );

    let operator = site.cluster.object("StatefulSet", Some(OPERATOR_NAMESPACE), "configconnector-operator");
    let label =
        |mode| _ = operator.patch(json!({"metadata": {"labels": {"addonmanager.kubernetes.io/mode": mode}}}));
    label(json!("Reconcile"));
    let (is_done, refusal) = site.ask(&["migrate", "take-over", "--yes"]);
    assert!(!is_done && refusal.contains("ConfigConnector=DISABLED"), "{refusal}");
    label(json!(null));

    site.cluster.kubectl(&[
        "label",
        "namespace",
        "cnrm-system",
        "pod-security.kubernetes.io/enforce=restricted",
    ]);
    site.cluster.kubectl(&[
        "-n",
        "cnrm-system",
        "scale",
        "deployment",
        "cnrm-webhook-manager",
        "--replicas=0",
    ]);
    let (_, report) = site.ask(&["doctor"]);
    for check in ["[leftover-operator]", "[leftover-webhook]", "[leftover-pod-security]"] {
        assert!(report.contains(check), "no {check} in {report}");
    }

    site.migrate(&["take-over"], Kill::Never);
    assert!(topic.wait_reason("Drifted").message.contains("spec.messageRetentionDuration"));
    assert!(site.ask(&["migrate"]).1.contains("waits for approval: PubSubTopic team-a/orders"));
    assert_eq!(site.davits_writes(), [""; 0]);
    site.cluster.namespace("team-a").annotate("davit.dev/approve-differences", "true");
    topic.wait_reason("UpToDate");
    assert_eq!(site.davits_writes(), ["PATCH orders"]);
}
