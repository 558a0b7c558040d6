//! A rule never applies to more than its manifest says.

use davit_manifests::findings::Findings;
use davit_manifests::{documents, validate};
use serde_json::{Value, json};

use super::harbor::{REGION, external, with};
use super::site::Site;

const FIREWALL: &str = "ComputeFirewall";

fn ssh(patch: Value) -> Value {
    with(&json!({"networkRef": external("default"), "allow": [{"protocol": "tcp", "ports": ["22"]}]}), patch)
}

fn errors_of_validate(kind: &str, spec: &Value) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    let object = json!({"apiVersion": "compute.cnrm.cloud.google.com/v1beta1", "kind": kind, "metadata": {"name": "tide"}, "spec": spec});
    std::fs::write(folder.path().join("object.yaml"), object.to_string()).unwrap();
    let mut findings = Findings::default();
    let documents = documents::read(&[folder.path().into()], &mut findings);
    validate::check(documents, &**davit_native::kinds(), &[], "harbor", &mut findings);
    findings.iter().map(|finding| finding.message.clone()).collect()
}

#[tokio::test]
async fn an_empty_list_that_means_all_is_refused_before_any_write_and_by_validate() {
    let route = json!({"networkRef": external("default"), "destRange": "0.0.0.0/0", "nextHopIp": "10.0.0.2", "tags": []});
    let policy_rule = json!({
        "firewallPolicyRef": external("123"), "priority": 9, "action": "allow", "direction": "INGRESS",
        "match": {"srcIPRanges": [], "layer4Configs": [{"ipProtocol": "tcp"}]},
    });
    let forwarding = json!({"location": REGION, "sourceIpRanges": []});
    for (kind, spec, field, outcome) in [
        (FIREWALL, ssh(json!({"sourceRanges": []})), "sourceRanges", "everyone"),
        (
            FIREWALL,
            ssh(json!({"direction": "INGRESS", "sourceTags": [], "sourceServiceAccounts": []})),
            "sourceTags",
            "everyone",
        ),
        (
            FIREWALL,
            ssh(json!({"direction": "EGRESS", "destinationRanges": []})),
            "destinationRanges",
            "every destination",
        ),
        (FIREWALL, ssh(json!({"targetTags": []})), "targetTags", "every instance"),
        (
            FIREWALL,
            ssh(json!({"allow": [{"protocol": "icmp"}, {"protocol": "UDP", "ports": []}]})),
            "allow[1].ports",
            "every port",
        ),
        ("ComputeRoute", route, "tags", "every instance"),
        ("ComputeFirewallPolicyRule", policy_rule, "match.srcIPRanges", "sources"),
        ("ComputeForwardingRule", forwarding, "sourceIpRanges", "everyone"),
    ] {
        let says_so = |message: &String| {
            message.contains(&format!("spec.{field} is empty")) && message.contains(outcome)
        };
        let errors = errors_of_validate(kind, &spec);
        assert!(errors.iter().any(says_so), "{spec}: {errors:?}");
        let refusal = Site::new().refusal(kind, spec).await;
        assert!(says_so(&refusal), "{refusal}");
    }
}

#[tokio::test]
async fn an_empty_list_that_widens_nothing_is_accepted() {
    for spec in [
        ssh(json!({})),
        ssh(json!({"sourceRanges": [], "sourceTags": ["bastion"]})),
        ssh(json!({"direction": "EGRESS", "destinationRanges": ["10.0.0.0/8"], "sourceRanges": []})),
        ssh(json!({"allow": [{"protocol": "icmp", "ports": []}]})),
    ] {
        assert_eq!(errors_of_validate(FIREWALL, &spec), [""; 0]);
        assert_eq!(Site::new().apply(FIREWALL, spec).await.len(), 1);
    }
}

#[tokio::test]
async fn a_source_that_is_replaced_goes_in_the_same_write() {
    let site = Site::new();
    site.apply(FIREWALL, ssh(json!({"sourceRanges": ["0.0.0.0/0"]}))).await;
    let bodies = site.bodies(FIREWALL, ssh(json!({"sourceTags": ["bastion"]}))).await;
    assert_eq!(bodies, [json!({"sourceRanges": [], "sourceTags": ["bastion"]})]);
}

#[tokio::test]
async fn a_rule_that_loses_its_last_source_or_destination_does_not_fall_open() {
    for (direction, list, held) in [
        ("INGRESS", "sourceRanges", "10.0.0.0/8"),
        ("INGRESS", "sourceRanges", "0.0.0.0/0"),
        ("INGRESS", "sourceTags", "bastion"),
        ("EGRESS", "destinationRanges", "10.0.0.0/8"),
    ] {
        let site = Site::new();
        site.apply(FIREWALL, ssh(json!({"direction": direction, list: [held]}))).await;
        for _ in 0..2 {
            let refusal = site.refusal(FIREWALL, ssh(json!({"direction": direction}))).await;
            assert!(refusal.contains("would be left with no"), "{refusal}");
        }
        assert_eq!(site.compute("global/firewalls/tide").await[list], json!([held]));
    }
}

#[tokio::test]
async fn a_rule_that_is_refused_can_still_be_deleted() {
    let site = Site::new();
    site.apply(FIREWALL, ssh(json!({"sourceRanges": ["10.0.0.0/8"]}))).await;
    site.refusal(FIREWALL, ssh(json!({"sourceRanges": []}))).await;
    assert_eq!(site.delete(FIREWALL).await.len(), 1);
}

#[tokio::test]
async fn another_spelling_of_a_range_is_no_change_and_another_range_is() {
    let site = Site::new();
    site.apply(FIREWALL, ssh(json!({"sourceRanges": ["2001:db8:0:1::/64"]}))).await;
    assert_eq!(
        site.apply(FIREWALL, ssh(json!({"sourceRanges": ["2001:0DB8:0000:0001:0:0:0:0/64"]}))).await,
        [""; 0]
    );
    assert_eq!(
        site.apply(FIREWALL, ssh(json!({"sourceRanges": ["2001:0DB8:0000:0002:0:0:0:0/64"]}))).await.len(),
        1
    );

    let route = |range| json!({"networkRef": external("default"), "destRange": range, "nextHopGateway": "default-internet-gateway"});
    site.apply("ComputeRoute", route("2001:db8::/32")).await;
    assert_eq!(site.apply("ComputeRoute", route("2001:0DB8:0:0:0:0:0:0/32")).await, [""; 0]);
}

#[tokio::test]
async fn a_log_config_turns_logging_on_whatever_the_older_flag_says() {
    let spec = ssh(json!({"enableLogging": false, "logConfig": {"metadata": "INCLUDE_ALL_METADATA"}}));
    assert_eq!(Site::new().bodies(FIREWALL, spec).await[0]["logConfig"]["enable"], true);
}
