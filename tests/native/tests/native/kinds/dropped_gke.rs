//! GKE takes a missing value for no change, so each dropped field needs its own way of saying "off".

use davit_contract::path;
use davit_contract::value::is_zero;
use serde_json::{Value, json};

use super::harbor::{CLUSTERS, ZONE, external, with};
use super::site::{Site, assert_writes};

const CLUSTER: &str = "ContainerCluster";
const POOL: &str = "ContainerNodePool";

async fn with_cluster() -> (Site, Value) {
    let site = Site::new();
    site.call("POST", CLUSTERS, json!({"cluster": {"name": "quay", "initialNodeCount": 1}})).await;
    (site, json!({"location": ZONE, "clusterRef": external("quay")}))
}

/// Sets everything at once, then drops it all.
async fn assert_cleared(site: &Site, kind: &str, plain: Value, name: &str, cases: &[(Value, &str)]) {
    site.apply(kind, cases.iter().fold(plain.clone(), |spec, (set, _)| with(&spec, set.clone()))).await;
    let read = async || site.call("GET", &format!("{CLUSTERS}/{name}"), Value::Null).await;
    let before = read().await;
    site.apply(kind, plain).await;
    let after = read().await;
    for (_, at) in cases {
        assert!(!path::get(&before, at).is_none_or(is_zero), "{at} was never set");
        assert!(path::get(&after, at).is_none_or(is_zero), "{at} is still set");
    }
}

#[tokio::test]
async fn a_cluster_loses_its_dropped_features() {
    let on = |field: &str| json!({field: {"enabled": true}});
    let cases = [
        (on("verticalPodAutoscaling"), "verticalPodAutoscaling"),
        (on("costManagementConfig"), "costManagementConfig"),
        (on("networkPolicy"), "networkPolicy"),
        (on("clusterAutoscaling"), "autoscaling.enableNodeAutoprovisioning"),
        (json!({"enableLegacyAbac": true}), "legacyAbac"),
        (json!({"enableIntranodeVisibility": true}), "networkConfig.enableIntraNodeVisibility"),
        (json!({"meshCertificates": {"enableCertificates": true}}), "meshCertificates"),
        (
            json!({"authenticatorGroupsConfig": {"securityGroup": "gke-security-groups@example.com"}}),
            "authenticatorGroupsConfig",
        ),
    ];
    assert_cleared(&Site::new(), CLUSTER, json!({"location": ZONE}), "tide", &cases).await;
}

#[tokio::test]
async fn a_cluster_loses_its_dropped_addons_and_endpoint_settings() {
    let networks = json!({"cidrBlocks": [{"cidrBlock": "10.0.0.0/8"}]});
    let cases = [
        (
            json!({"addonsConfig": {"httpLoadBalancing": {"disabled": true}}}),
            "addonsConfig.httpLoadBalancing",
        ),
        (
            json!({"addonsConfig": {"configConnectorConfig": {"enabled": true}}}),
            "addonsConfig.configConnectorConfig",
        ),
        (
            json!({"masterAuthorizedNetworksConfig": networks}),
            "controlPlaneEndpointsConfig.ipEndpointsConfig.authorizedNetworksConfig",
        ),
        (
            json!({"controlPlaneEndpointsConfig": {"dnsEndpointConfig": {"allowExternalTraffic": true}}}),
            "controlPlaneEndpointsConfig.dnsEndpointConfig.allowExternalTraffic",
        ),
        (
            json!({"notificationConfig": {"pubsub": {"enabled": true, "topicRef": external("upgrades")}}}),
            "notificationConfig",
        ),
        (
            json!({"maintenancePolicy": {"dailyMaintenanceWindow": {"startTime": "03:00"}}}),
            "maintenancePolicy.window",
        ),
    ];
    assert_cleared(&Site::new(), CLUSTER, json!({"location": ZONE}), "tide", &cases).await;
}

#[tokio::test]
async fn a_pool_loses_its_dropped_node_settings() {
    let (site, plain) = with_cluster().await;
    let config = |config| json!({"nodeConfig": config});
    let cases = [
        (config(json!({"labels": {"crew": "day"}})), "config.labels"),
        (config(json!({"tags": ["web"]})), "config.tags"),
        (
            config(json!({"taint": [{"key": "crew", "value": "day", "effect": "NO_SCHEDULE"}]})),
            "config.taints",
        ),
        (
            config(json!({"kubeletConfig": {"cpuManagerPolicy": "static"}})),
            "config.kubeletConfig.cpuManagerPolicy",
        ),
        (config(json!({"gvnic": {"enabled": true}})), "config.gvnic"),
        (config(json!({"resourceLabels": {"crew": "day"}})), "config.resourceLabels.crew"),
    ];
    assert_cleared(&site, POOL, plain, "quay/nodePools/tide", &cases).await;
}

#[tokio::test]
async fn a_pool_that_swaps_autoscaling_for_a_count_stops_scaling() {
    let (site, plain) = with_cluster().await;
    site.apply(POOL, with(&plain, json!({"autoscaling": {"minNodeCount": 1, "maxNodeCount": 3}}))).await;
    assert_writes(
        site.apply(POOL, with(&plain, json!({"nodeCount": 2}))).await,
        &[&[r#""desiredNodePoolAutoscaling":{"enabled":false}"#], &["setSize", r#""nodeCount":2"#]],
    );
}

#[tokio::test]
async fn no_node_is_replaced_for_a_value_that_gke_chooses() {
    let (site, plain) = with_cluster().await;
    let chosen = json!({
        "nodeCount": 2,
        "version": "1.33",
        "management": {"autoRepair": true, "autoUpgrade": true},
        "upgradeSettings": {"maxSurge": 2, "maxUnavailable": 1},
        "nodeConfig": {"machineType": "n2-standard-4", "diskSizeGb": 50, "imageType": "UBUNTU_CONTAINERD", "workloadMetadataConfig": {"mode": "GKE_METADATA"}},
    });
    site.apply(POOL, with(&plain, chosen)).await;
    assert_eq!(site.apply(POOL, with(&plain, json!({"management": {"autoRepair": true}}))).await, [""; 0]);
}
