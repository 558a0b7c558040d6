//! `davit migrate`, there and back and there again, killed after every action.

use davit_harness::config_connector::{leave_behind, mark_ready, wait_taken_over};
use davit_harness::{names, wait_until};
use serde_json::{Value, json};

use super::installation::{LACKING_CRD, OPERATOR_NAMESPACE};
use super::site::{Kill, Site};
use crate::DELETION_POLICY;

const VIEWER: &str = "roles/pubsub.viewer";

fn members(names: &[&str]) -> Vec<String> {
    names.iter().map(|name| format!("user:{name}@example.com")).collect()
}

fn bindings(names: &[&str]) -> Value {
    let members: Vec<_> = members(names).iter().map(|member| json!({"member": member})).collect();
    json!({"spec": {"bindings": [{"role": VIEWER, "members": members}]}})
}

fn round_trip(teams: &[&str]) {
    let mut site = Site::start_serving(&["PubSubTopic", "IAMPartialPolicy", "IAMPolicyMember"], teams, teams);
    let [orders, doomed] = ["orders", "doomed"].map(|name| site.their_topic("team-a", name));
    let (team, path) = (site.cluster.namespace("team-a"), names::topic("team-a", "orders"));
    let widget = team.create("Widget", "left-alone", json!({}));
    let target = json!({"kind": "PubSubTopic", "name": "orders", "apiVersion": "pubsub.cnrm.cloud.google.com/v1beta1"});
    let mut manifest = bindings(&["ada", "bob"]);
    manifest["spec"]["resourceRef"] = target;
    davit_contract::path::merge_patch(
        &mut manifest,
        &json!({"apiVersion": "iam.cnrm.cloud.google.com/v1beta1", "kind": "IAMPartialPolicy", "metadata": {"name": "viewers", "namespace": "team-a"}}),
    );
    let viewers = leave_behind(&site.cluster, &manifest);
    let their_pass = |site: &Site, names: &[&str]| {
        let granted = json!([{"role": VIEWER, "members": members(names)}]);
        let mut policy = site.cloud.get(&format!("{path}:getIamPolicy"));
        let others =
            policy["bindings"].as_array().into_iter().flatten().filter(|binding| binding["role"] != VIEWER);
        policy["bindings"] = others.chain(granted.as_array().unwrap()).cloned().collect();
        site.cloud.post(&format!("{path}:setIamPolicy"), json!({"policy": policy}));
        mark_ready(&viewers, json!({"lastAppliedBindings": granted}));
    };
    let viewing = |site: &Site| site.cloud.members(&format!("{path}:getIamPolicy"), VIEWER);
    their_pass(&site, &["ada", "bob"]);

    let (_, standing) = site.ask(&["migrate"]);
    assert!(standing.contains("Next: davit migrate take-over"), "{standing}");
    let (is_done, refusal) = site.ask(&["migrate", "take-over", "--yes"]);
    assert!(!is_done && refusal.contains("no controller. Widget team-a/left-alone"), "{refusal}");
    let (is_done, refusal) = site.ask(&["migrate", "take-over", "--accept-risks"]);
    assert!(!is_done && refusal.contains("Stop StatefulSet") && refusal.contains("give --yes"), "{refusal}");
    assert_eq!(site.replicas("StatefulSet", OPERATOR_NAMESPACE, "configconnector-operator"), 1);

    // Config Connector's last pass is over.
    viewers.patch(bindings(&["ada"]));
    doomed.delete();
    site.migrate(&["take-over", "--accept-risks"], Kill::AfterEachAction);
    wait_taken_over(&orders);
    viewers.wait_ready();
    doomed.wait_gone();
    assert_eq!(viewing(&site), members(&["ada"]));
    let mut writes = site.davits_writes();
    writes.sort();
    assert_eq!(writes, ["DELETE doomed", "POST orders:setIamPolicy"]);

    let grant = json!({"member": "user:eve@example.com", "role": "roles/pubsub.editor", "resourceRef": {"kind": "PubSubTopic", "name": "orders"}});
    let grant = team.create("IAMPolicyMember", "editor", grant);
    grant.wait_ready();
    team.annotate(DELETION_POLICY, "abandon");
    orders.annotate("davit.dev/mode", "paused");
    let (is_done, refusal) = site.ask(&["migrate", "go-back", "--yes"]);
    assert!(!is_done && refusal.contains("risk: PubSubTopic team-a/orders"), "{refusal}");
    orders.annotate("davit.dev/mode", "manage");
    site.migrate(&["go-back"], Kill::AfterEachAction);
    assert!(site.davit.is_none());
    assert_eq!(site.replicas("Deployment", "cnrm-system", "cnrm-webhook-manager"), 2);
    assert_eq!(site.replicas("StatefulSet", OPERATOR_NAMESPACE, "configconnector-operator"), 1);
    assert_eq!(
        site.cluster.kubectl(&[
            "get",
            "validatingadmissionpolicies",
            "-l",
            "davit.dev/installation",
            "-o",
            "name"
        ]),
        ""
    );
    // By this, Config Connector revokes what is dropped before its first pass.
    assert_eq!(viewers.get()["status"]["lastAppliedBindings"][0]["members"], json!(members(&["ada"])));
    let returned = grant.get();
    assert_eq!(returned["spec"]["resourceRef"]["apiVersion"], "pubsub.cnrm.cloud.google.com/v1beta1");
    assert_eq!(returned["metadata"]["annotations"][DELETION_POLICY], "abandon");
    let crd =
        site.cluster.object("CustomResourceDefinition", None, "iampolicymembers.iam.cnrm.cloud.google.com");
    assert!(crd.get()["spec"].to_string().contains("resourceRef is immutable"));

    // Config Connector grants what Davit's journal knows nothing of, and the next gap drops it.
    viewers.patch(bindings(&["ada", "cyd"]));
    their_pass(&site, &["ada", "cyd"]);
    mark_ready(&grant, json!({}));
    viewers.patch(bindings(&["ada"]));
    orders.patch(json!({"spec": {"messageRetentionDuration": "900s"}}));
    let before = site.davits_writes().len();
    site.migrate(&["take-over", "--accept-risks"], Kill::AfterEachAction);
    [&orders, &viewers, &grant].iter().for_each(|object| drop(object.wait_ready()));
    assert_eq!(viewing(&site), members(&["ada"]));

    let objects = || {
        [&orders, &viewers, &grant, &widget].map(|object| {
            let mut held = object.get();
            (held["metadata"]["uid"].take(), held["metadata"]["generation"].take(), held["spec"].take())
        })
    };
    let held = objects();
    let printed = site.migrate(&["finish"], Kill::AfterEachAction);
    assert!(printed.contains("no controller. Widget team-a/left-alone"), "{printed}");
    assert_eq!(objects(), held);
    let mut writes = site.davits_writes().split_off(before);
    writes.sort();
    assert_eq!(writes, ["PATCH orders", "POST orders:setIamPolicy"]);

    let is_davits = |name| {
        site.cluster.object("CustomResourceDefinition", None, name).get()["metadata"]["annotations"]
            .get("davit.dev/crd-digest")
            .is_some()
    };
    assert!(is_davits("pubsubtopics.pubsub.cnrm.cloud.google.com") && !is_davits(LACKING_CRD));
    assert!(!crd.get()["spec"].to_string().contains("resourceRef is immutable"));
    let kinds =
        "statefulsets,deployments,rolebindings,clusterroles,serviceaccounts,validatingwebhookconfigurations";
    let left = site.cluster.kubectl(&["get", kinds, "-A", "-o", "name"]);
    let is_kept = |name: &&str| {
        name.ends_with("/cnrm-admin") || name.starts_with("serviceaccount/cnrm-controller-manager")
    };
    assert_eq!(
        Vec::from_iter(
            left.lines().filter(|name| name.contains("cnrm") && !name.contains("davit") && !is_kept(name))
        ),
        [""; 0]
    );
    wait_until("the operator's namespace to go", || {
        !site.cluster.object("Namespace", None, OPERATOR_NAMESPACE).exists()
    });
    assert!(site.ask(&["migrate"]).1.contains("the move is finished"));
    orders.patch(json!({"spec": {"messageRetentionDuration": "1200s"}})).wait_ready();
}

#[test]
fn in_cluster_mode_only_the_edits_reach_the_cloud() {
    round_trip(&[]);
}

#[test]
fn in_namespaced_mode_only_the_edits_reach_the_cloud() {
    round_trip(&["team-a"]);
}
