//! Dropped fields that Compute and Cloud DNS clear by a call, or a hook, of their own.

use davit_contract::path;
use davit_contract::value::is_zero;
use serde_json::{Value, json};

use super::harbor::{REGION, ZONE, external, vm, with};
use super::site::Site;

const VM: &str = "ComputeInstance";
const INSTANCE: &str = "zones/europe-west1-b/instances/tide";

fn interface(patch: Value) -> Value {
    json!({"networkInterface": [with(&json!({"networkRef": external("default")}), patch)]})
}

#[tokio::test]
async fn a_vm_loses_what_is_dropped() {
    let stopped = vm(json!({"desiredStatus": "TERMINATED"}));
    for (set, at) in [
        (json!({"tags": ["web"]}), "tags.items"),
        (json!({"metadata": [{"key": "crew", "value": "day"}]}), "metadata.items"),
        (json!({"metadataStartupScript": "true"}), "metadata.items"),
        (json!({"enableDisplay": true}), "displayDevice"),
        (json!({"canIpForward": true}), "canIpForward"),
        (json!({"advancedMachineFeatures": {"threadsPerCore": 1}}), "advancedMachineFeatures"),
        (json!({"guestAccelerator": [{"type": "nvidia-l4", "count": 1}]}), "guestAccelerators"),
        (json!({"serviceAccount": {"scopes": ["cloud-platform"]}}), "serviceAccounts"),
        (json!({"scheduling": {"minNodeCpus": 2}}), "scheduling.minNodeCpus"),
        (interface(json!({"accessConfig": [{}]})), "networkInterfaces[0].accessConfigs"),
        (
            interface(json!({"aliasIpRange": [{"ipCidrRange": "10.128.1.0/24"}]})),
            "networkInterfaces[0].aliasIpRanges",
        ),
    ] {
        let site = Site::new();
        site.apply(VM, with(&stopped, set)).await;
        assert!(!path::get(&site.compute(INSTANCE).await, at).is_none_or(is_zero), "{at}");
        assert_eq!(site.apply(VM, stopped.clone()).await.len(), 1, "{at}");
        assert!(path::get(&site.compute(INSTANCE).await, at).is_none_or(is_zero), "{at}");
    }
}

#[tokio::test]
async fn a_vm_is_not_disturbed_for_what_google_chooses_or_what_protects_its_disks() {
    let attached =
        |patch| json!({"attachedDisk": [with(&json!({"sourceDiskRef": external("cargo")}), patch)]});
    for (set, left) in [
        (attached(json!({"mode": "READ_WRITE", "deviceName": "hold"})), attached(json!({}))),
        (
            interface(json!({"networkIp": "10.128.0.9", "accessConfig": [{"networkTier": "STANDARD"}]})),
            interface(json!({"accessConfig": [{}]})),
        ),
        (json!({"scheduling": {"automaticRestart": true, "onHostMaintenance": "TERMINATE"}}), json!({})),
        (json!({"shieldedInstanceConfig": {"enableVtpm": true}}), json!({})),
        (json!({"bootDisk": {"autoDelete": false}, "deletionProtection": true}), json!({})),
        (
            json!({"metadataStartupScript": "true"}),
            json!({"metadata": [{"key": "startup-script", "value": "true"}]}),
        ),
    ] {
        let site = Site::new();
        site.insert(&format!("zones/{ZONE}/disks"), json!({"name": "cargo"})).await;
        site.apply(VM, vm(set.clone())).await;
        assert_eq!(site.apply(VM, vm(left)).await, [""; 0], "{set}");
    }
}

#[tokio::test]
async fn dropping_the_metadata_keeps_a_script_that_the_spec_still_has() {
    let (site, scripted) = (Site::new(), vm(json!({"metadataStartupScript": "true"})));
    site.apply(VM, with(&scripted, json!({"metadata": [{"key": "crew", "value": "day"}]}))).await;
    site.apply(VM, scripted).await;
    assert_eq!(
        site.compute(INSTANCE).await["metadata"]["items"],
        json!([{"key": "startup-script", "value": "true"}])
    );
}

#[tokio::test]
async fn a_health_checks_own_port_goes_when_it_moves_to_the_serving_port() {
    let (site, check) = (Site::new(), |probe| json!({"location": "global", "tcpHealthCheck": probe}));
    site.apply("ComputeHealthCheck", check(json!({"port": 8080, "portName": "web"}))).await;
    let bodies =
        site.bodies("ComputeHealthCheck", check(json!({"portSpecification": "USE_SERVING_PORT"}))).await;
    assert_eq!(bodies.len(), 1);
    assert_eq!(
        bodies[0]["tcpHealthCheck"],
        json!({"portSpecification": "USE_SERVING_PORT", "proxyHeader": "NONE"})
    );
}

#[tokio::test]
async fn flow_logs_are_turned_off_in_so_many_words() {
    let (site, plain) = (
        Site::new(),
        json!({"region": REGION, "networkRef": external("default"), "ipCidrRange": "10.0.0.0/24"}),
    );
    site.apply("ComputeSubnetwork", with(&plain, json!({"logConfig": {"flowSampling": 1}}))).await;
    assert_eq!(site.bodies("ComputeSubnetwork", plain).await[0]["logConfig"]["enable"], false);
}

#[tokio::test]
async fn a_policy_whose_rules_are_dropped_keeps_only_its_default_rule() {
    let site = Site::new();
    let rule = json!({"priority": 1, "action": "deny(403)", "match": {"expr": {"expression": "true"}}});
    site.apply("ComputeSecurityPolicy", json!({"rule": [rule]})).await;
    assert_eq!(site.apply("ComputeSecurityPolicy", json!({})).await.len(), 1);
    assert_eq!(
        path::find(&site.compute("global/securityPolicies/tide").await, "rules[].priority"),
        [i32::MAX]
    );
}

#[tokio::test]
async fn a_backend_service_loses_its_policy_and_a_backends_limit() {
    let (site, group) = (
        Site::new(),
        json!({"instanceGroupRef": external("projects/harbor-dev/zones/europe-west1-b/instanceGroups/crew")}),
    );
    let plain = json!({"location": "global", "backend": [{"group": group}]});
    let set =
        json!({"securityPolicyRef": external("gate"), "backend": [{"group": group, "maxUtilization": 0.5}]});
    site.apply("ComputeBackendService", with(&plain, set)).await;
    site.apply("ComputeBackendService", plain).await;
    let live = site.compute("global/backendServices/tide").await;
    assert_eq!(live["securityPolicy"], Value::Null);
    assert_ne!(live["backends"][0]["maxUtilization"], 0.5);
}

#[tokio::test]
async fn a_forwarding_rule_loses_global_access() {
    let (site, plain) = (
        Site::new(),
        json!({"location": REGION, "loadBalancingScheme": "INTERNAL", "backendServiceRef": external("pier")}),
    );
    site.apply("ComputeForwardingRule", with(&plain, json!({"allowGlobalAccess": true}))).await;
    assert_eq!(site.apply("ComputeForwardingRule", plain).await.len(), 1);
    assert_ne!(site.compute("regions/europe-west1/forwardingRules/tide").await["allowGlobalAccess"], true);
}

#[tokio::test]
async fn a_record_set_swaps_its_routing_policy_for_plain_data() {
    let site = Site::new();
    site.apply("DNSManagedZone", json!({"dnsName": "example.com."})).await;
    let record =
        json!({"managedZoneRef": external("tide"), "name": "www.example.com.", "type": "A", "ttl": 60});
    let weighted = json!({"routingPolicy": {"wrr": [{"weight": 1, "rrdatasRefs": [external("10.0.0.1")]}]}});
    site.apply("DNSRecordSet", with(&record, weighted)).await;
    let added = &site.bodies("DNSRecordSet", with(&record, json!({"rrdatas": ["10.0.0.2"]}))).await[0]["additions"]
        [0];
    assert_eq!((&added["rrdatas"], added.get("routingPolicy")), (&json!(["10.0.0.2"]), None));
}
