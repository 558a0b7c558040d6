//! What GKE fills in.

use serde_json::{Value, json};

use crate::json::Json;
use crate::{ids, names};

const DEFAULT_VERSION: &str = "1.33.5-gke.1000000";
const PROVISIONING_LABEL: &str = "goog-gke-node-pool-provisioning-model";
const POD_RANGE: &str = "10.112.0.0/14";
const SERVICE_RANGE: &str = "34.118.224.0/20";
const SCOPES: [&str; 6] = [
    "devstorage.read_only",
    "logging.write",
    "monitoring",
    "service.management.readonly",
    "servicecontrol",
    "trace.append",
];
const MONITORED: [&str; 11] = [
    "SYSTEM_COMPONENTS",
    "STORAGE",
    "HPA",
    "POD",
    "DAEMONSET",
    "DEPLOYMENT",
    "STATEFULSET",
    "CADVISOR",
    "KUBELET",
    "DCGM",
    "JOBSET",
];

/// The release that an alias such as `1.31` or `latest` stands for.
pub fn whole_version(alias: &str) -> String {
    match alias.matches('.').count() {
        0 => DEFAULT_VERSION.to_owned(),
        1 => format!("{alias}.5-gke.1000000"),
        2 => format!("{alias}-gke.1000000"),
        _ => alias.to_owned(),
    }
}

fn scopes() -> Value {
    json!(SCOPES.map(|scope| format!("https://www.googleapis.com/auth/{scope}")))
}

/// A range that is given only by its size, as `/20`, gets a place.
fn place_range(given: &str, usual: &str) -> String {
    match given {
        "" => usual.to_owned(),
        size if size.starts_with('/') => format!("{}{size}", names::directory(usual)),
        range => range.to_owned(),
    }
}

pub fn complete_cluster(name: &str, cluster: &mut Value) {
    let (private, public) = (ids::private_ip(name), ids::public_ip(name));
    let number = ids::project_number(names::project(name));
    let host = format!("gke-{}-{number}.{}.gke.goog", ids::hex(36), names::part(name, "locations"));
    let kubelet = json!({"insecureKubeletReadonlyPortEnabled": false});
    let is_logged = cluster["loggingService"] != "none";
    let is_monitored = cluster["monitoringService"] != "none";
    cluster.fill(json!({
        "databaseEncryption": {"state": "DECRYPTED", "currentState": "CURRENT_STATE_DECRYPTED"},
        "loggingConfig": is_logged.then(|| json!({"componentConfig": {"enableComponents": ["SYSTEM_COMPONENTS", "WORKLOADS"]}})),
        "monitoringConfig": is_monitored.then(|| json!({
            "advancedDatapathObservabilityConfig": {},
            "componentConfig": {"enableComponents": MONITORED},
            "managedPrometheusConfig": {"enabled": true},
        })),
        "rbacBindingConfig": {
            "enableInsecureBindingSystemAuthenticated": true,
            "enableInsecureBindingSystemUnauthenticated": true,
        },
        "releaseChannel": {"channel": "REGULAR"},
        "shieldedNodes": {"enabled": true},
    }));
    cluster.at("addonsConfig").fill(json!({
        "gcePersistentDiskCsiDriverConfig": {"enabled": true},
        "kubernetesDashboard": {"disabled": true},
        "networkPolicyConfig": {"disabled": true},
    }));
    cluster.fill_deeply(json!({
        "anonymousAuthenticationConfig": {"mode": "ENABLED"},
        "autoscaling": {
            "autoprovisioningNodePoolDefaults": {
                "imageType": "COS_CONTAINERD",
                "management": {"autoRepair": true, "autoUpgrade": true},
                "oauthScopes": scopes(),
                "serviceAccount": "default",
            },
            "autoscalingProfile": "BALANCED",
        },
        "clusterTelemetry": {"type": "ENABLED"},
        "controlPlaneEndpointsConfig": {
            "dnsEndpointConfig": {"allowExternalTraffic": false, "enableK8sTokensViaDns": false, "endpoint": host},
            "ipEndpointsConfig": {"enabled": true, "privateEndpoint": private, "publicEndpoint": public},
        },
        "defaultMaxPodsConstraint": {"maxPodsPerNode": "110"},
        "endpoint": public,
        "enterpriseConfig": {"clusterTier": "STANDARD"},
        "loggingService": "logging.googleapis.com/kubernetes",
        "masterAuth": {"clientCertificateConfig": {}, "clusterCaCertificate": ids::base64(ids::pem("CERTIFICATE"))},
        "monitoringService": "monitoring.googleapis.com/kubernetes",
        "networkConfig": {"serviceExternalIpsConfig": {}},
        "nodePoolAutoConfig": {"nodeKubeletConfig": kubelet},
        "nodePoolDefaults": {
            "nodeConfigDefaults": {"loggingConfig": {"variantConfig": {"variant": "DEFAULT"}}, "nodeKubeletConfig": kubelet},
        },
        "podAutoscaling": {"hpaProfile": "PERFORMANCE"},
        "privateClusterConfig": {"privateEndpoint": private, "publicEndpoint": public},
        "protectConfig": {
            "workloadConfig": {"auditMode": "BASIC"},
            "workloadVulnerabilityMode": "WORKLOAD_VULNERABILITY_MODE_UNSPECIFIED",
        },
        "securityPostureConfig": {"mode": "BASIC", "vulnerabilityMode": "VULNERABILITY_MODE_UNSPECIFIED"},
        "userManagedKeysConfig": {},
    }));
    // The networks that may reach the control plane are shown under their old name and their new one.
    let is_open = cluster["masterAuthorizedNetworksConfig"]["enabled"] != true
        && cluster["controlPlaneEndpointsConfig"]["ipEndpointsConfig"]["authorizedNetworksConfig"]["enabled"]
            != true;
    if is_open {
        let open = json!({"gcpPublicCidrsAccessEnabled": true});
        cluster.fill_deeply(json!({
            "controlPlaneEndpointsConfig": {"ipEndpointsConfig": {"authorizedNetworksConfig": open}},
            "masterAuthorizedNetworksConfig": open,
        }));
    }
    allocate_ranges(name, cluster);
}

/// A cluster is VPC-native unless it asks for routes.
fn allocate_ranges(name: &str, cluster: &mut Value) {
    let older = cluster.text("clusterIpv4Cidr").to_owned();
    let policy = cluster.at("ipAllocationPolicy");
    let pods = place_range(policy["clusterIpv4CidrBlock"].as_str().unwrap_or(&older), POD_RANGE);
    let services = place_range(policy.text("servicesIpv4CidrBlock"), SERVICE_RANGE);
    if policy["useRoutes"] != true {
        let range = format!("gke-{}-pods-{}", names::id(name), ids::hex(8));
        policy.fill(json!({"clusterSecondaryRangeName": range, "podCidrOverprovisionConfig": {}, "stackType": "IPV4"}));
        policy.assign(json!({
            "clusterIpv4Cidr": pods,
            "clusterIpv4CidrBlock": pods,
            "servicesIpv4Cidr": services,
            "servicesIpv4CidrBlock": services,
            "useIpAliases": true,
        }));
    }
    cluster.assign(json!({"clusterIpv4Cidr": pods, "servicesIpv4Cidr": services}));
}

/// What a new pool takes from its cluster.
pub fn inherit(cluster: &Value, pool: &mut Value) {
    pool.fill_deeply(json!({
        "config": {
            "diskSizeGb": pool["config"]["bootDisk"].integer("sizeGb"),
            "diskType": pool["config"]["bootDisk"]["diskType"],
            "oauthScopes": scopes(),
        },
        "locations": cluster["locations"],
        "networkConfig": {
            "podIpv4CidrBlock": cluster["clusterIpv4Cidr"],
            "podRange": cluster["ipAllocationPolicy"]["clusterSecondaryRangeName"],
            "subnetwork": cluster["networkConfig"]["subnetwork"],
        },
        "version": cluster["currentMasterVersion"],
    }));
}

pub fn complete_pool(pool: &mut Value) {
    pool["version"] = json!(whole_version(pool.text("version")));
    pool.fill(json!({
        "management": {"autoRepair": true, "autoUpgrade": true},
        "maxPodsConstraint": {"maxPodsPerNode": "110"},
        "podIpv4CidrSize": 24,
        "upgradeSettings": {"maxSurge": 1, "strategy": "SURGE"},
    }));
    let config = pool.at("config");
    config.fill(json!({
        "diskSizeGb": 100,
        "diskType": "pd-balanced",
        "imageType": "COS_CONTAINERD",
        "machineType": "e2-medium",
        "serviceAccount": "default",
        "shieldedInstanceConfig": {"enableIntegrityMonitoring": true},
    }));
    config.fill_deeply(json!({
        "kubeletConfig": {"insecureKubeletReadonlyPortEnabled": false, "maxParallelImagePulls": 2},
        "metadata": {"disable-legacy-endpoints": "true"},
        "windowsNodeConfig": {},
    }));
    let is_old = config["linuxNodeConfig"]["cgroupMode"] == "CGROUP_MODE_V1";
    config.merge(&json!({
        "bootDisk": {"diskType": config["diskType"], "sizeGb": config["diskSizeGb"].to_string()},
        "effectiveCgroupMode": if is_old { "EFFECTIVE_CGROUP_MODE_V1" } else { "EFFECTIVE_CGROUP_MODE_V2" },
        "imageType": config.text("imageType").to_uppercase(),
        "resourceLabels": {PROVISIONING_LABEL: if config["spot"] == true { "spot" } else { "on-demand" }},
    }));
}
