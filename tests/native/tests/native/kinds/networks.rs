//! Networks and load balancers: changes that take several steps, and answers that differ from what was sent.

use davit_contract::path;
use serde_json::{Value, json};

use super::harbor::{REGION, ZONE, external, vm, with};
use super::site::{Site, assert_writes, object};

const SUBNETWORK: &str = "ComputeSubnetwork";

fn subnetwork(patch: Value) -> Value {
    with(&json!({"region": REGION, "networkRef": external("default"), "ipCidrRange": "10.0.0.0/24"}), patch)
}

fn texts(bodies: &[Value], at: &str) -> Vec<String> {
    let of_body =
        |body| path::find(body, at).into_iter().filter_map(Value::as_str).collect::<Vec<_>>().join(" ");
    bodies.iter().map(of_body).collect()
}

#[tokio::test]
async fn a_secondary_range_is_added_before_the_old_one_goes_unless_that_is_in_its_way() {
    let ranges = |name, range| {
        let services = json!({"rangeName": "services", "ipCidrRange": "10.40.0.0/20"});
        subnetwork(json!({"secondaryIpRange": [services, {"rangeName": name, "ipCidrRange": range}]}))
    };
    for (name, range, steps) in [
        ("pods-new", "10.60.0.0/20", ["services pods-old pods-new", "services pods-new"]),
        ("pods-new", "10.50.16.0/20", ["services pods-old pods-new", "services pods-new"]),
        ("pods-new", "10.50.8.0/21", ["services", "services pods-new"]),
        ("pods-old", "10.60.0.0/20", ["services", "services pods-old"]),
    ] {
        let site = Site::new();
        site.apply(SUBNETWORK, ranges("pods-old", "10.50.0.0/20")).await;
        let bodies = site.bodies(SUBNETWORK, ranges(name, range)).await;
        assert_eq!(texts(&bodies, "secondaryIpRanges[].rangeName"), steps, "{name} {range}");
    }
}

#[tokio::test]
async fn a_vms_alias_range_is_replaced_in_two_steps() {
    let aliased = |range| {
        vm(
            json!({"networkInterface": [{"networkRef": external("default"), "aliasIpRange": [{"ipCidrRange": range}]}]}),
        )
    };
    let site = Site::new();
    site.apply("ComputeInstance", aliased("10.128.1.0/24")).await;
    for (range, first) in [("10.128.2.0/24", "10.128.1.0/24 10.128.2.0/24"), ("10.128.2.0/25", "")] {
        let bodies = site.bodies("ComputeInstance", aliased(range)).await;
        assert_eq!(texts(&bodies, "aliasIpRanges[].ipCidrRange"), [first, range]);
    }
}

#[tokio::test]
async fn a_health_check_that_moves_to_the_serving_port_loses_the_port_that_google_gave_it() {
    let (site, check) = (Site::new(), |probe| json!({"location": "global", "httpHealthCheck": probe}));
    site.apply("ComputeHealthCheck", check(json!({"requestPath": "/up"}))).await;
    assert_eq!(site.compute("global/healthChecks/tide").await["httpHealthCheck"]["port"], 80);
    site.apply(
        "ComputeHealthCheck",
        check(json!({"requestPath": "/up", "portSpecification": "USE_SERVING_PORT"})),
    )
    .await;
    assert_eq!(site.compute("global/healthChecks/tide").await["httpHealthCheck"]["port"], Value::Null);
}

#[tokio::test]
async fn a_nat_that_moves_to_automatic_addresses_gives_up_its_own() {
    let site = Site::new();
    site.insert(
        "regions/europe-west1/routers",
        json!({"name": "gate", "network": "global/networks/default"}),
    )
    .await;
    site.insert("regions/europe-west1/addresses", json!({"name": "exit"})).await;
    let nat = json!({
        "region": REGION, "routerRef": external("gate"), "sourceSubnetworkIpRangesToNat": "ALL_SUBNETWORKS_ALL_IP_RANGES",
        "natIpAllocateOption": "MANUAL_ONLY", "natIps": [external("exit")],
    });
    site.apply("ComputeRouterNAT", nat.clone()).await;
    let automatic = with(&nat, json!({"natIpAllocateOption": "AUTO_ONLY", "natIps": null}));
    assert_eq!(site.apply("ComputeRouterNAT", automatic).await.len(), 1);
    assert_eq!(
        path::items(&site.compute("regions/europe-west1/routers/gate").await, "nats[0].natIps").len(),
        0
    );
}

#[tokio::test]
async fn what_google_respells_is_no_change() {
    let daily = |time| json!({"region": REGION, "snapshotSchedulePolicy": {"schedule": {"dailySchedule": {"daysInCycle": 1, "startTime": time}}}});
    let logging = |config| json!({"location": "global", "logConfig": config});
    for (kind, held, given) in [
        (
            SUBNETWORK,
            subnetwork(json!({"purpose": "PRIVATE"})),
            subnetwork(json!({"purpose": "PRIVATE_RFC_1918"})),
        ),
        ("ComputeResourcePolicy", daily("04:00"), daily("4:00")),
        (
            "ComputeBackendService",
            logging(json!({"enable": false})),
            logging(json!({"enable": false, "sampleRate": 0.5})),
        ),
    ] {
        let site = Site::new();
        site.apply(kind, held).await;
        assert_eq!(site.apply(kind, given).await, [""; 0], "{kind}");
    }
}

#[tokio::test]
async fn a_block_that_is_set_gets_config_connectors_defaults() {
    let service = json!({"location": "global", "logConfig": {"enable": true}, "circuitBreakers": {"maxRequests": 9}, "consistentHash": {"httpHeaderName": "crew"}});
    let sent = &Site::new().bodies("ComputeBackendService", service).await[0];
    assert_eq!(sent["logConfig"]["sampleRate"], 1);
    assert_eq!(sent["consistentHash"]["minimumRingSize"], "1024");
    assert_eq!(
        sent["circuitBreakers"],
        json!({"maxConnections": 1024, "maxPendingRequests": 1024, "maxRequests": 9, "maxRetries": 3})
    );

    let limit = json!({"conformAction": "allow", "exceedAction": "deny(429)", "rateLimitThreshold": {"count": 9, "intervalSec": 60}});
    let keyed = with(&limit, json!({"enforceOnKeyConfigs": [{"enforceOnKeyType": "IP"}]}));
    let rule = |priority, limit| json!({"priority": priority, "action": "throttle", "match": {"expr": {"expression": "true"}}, "rateLimitOptions": limit});
    let sent =
        Site::new().bodies("ComputeSecurityPolicy", json!({"rule": [rule(1, limit), rule(2, keyed)]})).await;
    assert_eq!(texts(&sent, "rules[].rateLimitOptions.enforceOnKey"), ["ALL"]);
}

#[tokio::test]
async fn a_forwarding_rule_finds_a_memorystore_instances_attachment() {
    let (site, instances) = (Site::new(), "projects/harbor-dev/locations/europe-west1/instances");
    let attachment = |name, kind| json!({"serviceAttachment": format!("projects/tenant/regions/{REGION}/serviceAttachments/{name}"), "connectionType": kind});
    site.call("POST", &format!("memorystore.googleapis.com/v1/{instances}?instanceId=cache"), json!({}))
        .await;
    let details =
        [attachment("find", "CONNECTION_TYPE_DISCOVERY"), attachment("read", "CONNECTION_TYPE_READER")];
    site.simulator.amend(&format!("memorystore/{instances}/cache"), json!({"pscAttachmentDetails": details}));
    let target = json!({"memorystoreInstanceRef": external(&format!("{instances}/cache")), "connectionType": "CONNECTION_TYPE_READER"});
    let rule = json!({"location": REGION, "target": {"memorystoreInstanceServiceAttachment": target}});
    assert_writes(
        site.apply("ComputeForwardingRule", rule).await[..1].to_vec(),
        &[&["serviceAttachments/read"]],
    );
}

#[tokio::test]
async fn an_attached_disk_is_neither_detached_nor_deleted() {
    let site = Site::new();
    site.apply("ComputeDisk", json!({"location": ZONE})).await;
    let disks = json!([{"source": "zones/europe-west1-b/disks/tide"}]);
    site.insert("zones/europe-west1-b/instances", json!({"name": "winch", "disks": disks})).await;
    let disk = object("ComputeDisk", json!({}));
    site.world.cluster.delete(&disk);
    let failure = site.world.settle(&disk).await.unwrap_err().to_string();
    assert!(failure.contains("instances/winch"), "{failure}");
    assert_eq!(path::items(&site.compute("zones/europe-west1-b/disks/tide").await, "users").len(), 1);
}

#[tokio::test]
async fn a_membership_uses_the_current_api_and_sends_no_output() {
    let spec = json!({"location": "global", "description": "first", "infrastructureType": "ON_PREM"});
    let site = Site::new();
    let writes = site.apply("GKEHubMembership", spec.clone()).await;
    assert!(
        writes[0].contains("/v1/") && !writes[0].contains("first") && !writes[0].contains("ON_PREM"),
        "{writes:?}"
    );
    assert_eq!(site.apply("GKEHubMembership", with(&spec, json!({"description": "second"}))).await, [""; 0]);
}

#[tokio::test]
async fn adopting_a_resource_that_is_older_than_a_defaulted_field_does_not_write_that_field() {
    let in_region = |collection| format!("compute/projects/harbor-dev/regions/{REGION}/{collection}");
    let router = json!({"name": "gate", "network": "global/networks/default"});
    let peer = json!({"region": REGION, "routerRef": external("gate"), "routerInterfaceRef": external("pier"), "peerAsn": 65001});
    let bare_peer = json!({"name": "tide", "interfaceName": "pier", "peerAsn": 65001});
    let scaling = json!({"minReplicas": 1, "maxReplicas": 2, "cpuUtilization": {"target": 0.5, "predictiveMethod": "NONE"}});
    for (kind, spec, key, older) in [
        (
            "ComputeAddress",
            json!({"location": REGION, "addressType": "EXTERNAL"}),
            in_region("addresses/tide"),
            json!({"addressType": null}),
        ),
        (
            "ComputeVPNGateway",
            json!({"region": REGION, "networkRef": external("default"), "stackType": "IPV4_ONLY"}),
            in_region("vpnGateways/tide"),
            json!({"stackType": null}),
        ),
        (
            "ComputeTargetHTTPSProxy",
            json!({"location": "global", "urlMapRef": external("routes"), "quicOverride": "NONE"}),
            "compute/projects/harbor-dev/global/targetHttpsProxies/tide".into(),
            json!({"quicOverride": null}),
        ),
        (
            "DNSManagedZone",
            json!({"dnsName": "example.com.", "visibility": "public"}),
            "dns/projects/harbor-dev/managedZones/tide".into(),
            json!({"visibility": null}),
        ),
        (
            "ComputeRouterPeer",
            with(&peer, json!({"advertiseMode": "DEFAULT", "enable": true})),
            in_region("routers/gate"),
            json!({"bgpPeers": [bare_peer]}),
        ),
        (
            "ComputeAutoscaler",
            json!({"zone": "europe-west1-b", "targetRef": external("crew"), "autoscalingPolicy": scaling}),
            "compute/projects/harbor-dev/zones/europe-west1-b/autoscalers/tide".into(),
            json!({"autoscalingPolicy": {"cpuUtilization": {"predictiveMethod": null}}}),
        ),
    ] {
        let site = Site::new();
        site.insert("regions/europe-west1/routers", router.clone()).await;
        site.apply(kind, spec.clone()).await;
        site.forget(kind);
        site.simulator.amend_reads(&key, older);
        assert_eq!(site.apply(kind, spec).await, [""; 0], "{kind}");
    }
}
