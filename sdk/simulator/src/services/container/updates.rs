//! GKE's updates, whose fields are not named as the cluster's and the pool's are.

use serde_json::{Value, json};

use crate::error::{ApiError, Result};
use crate::json::Json;
use crate::names;
use crate::rest::Context;

/// Where `desiredX` lands, when that is neither `x` nor `networkConfig.x`.
const CLUSTER_FIELDS: [(&str, &str); 16] = [
    ("autopilotWorkloadPolicyConfig", "autopilot.workloadPolicyConfig"),
    ("clusterAutoscaling", "autoscaling"),
    ("containerdConfig", "nodePoolDefaults.nodeConfigDefaults.containerdConfig"),
    ("enablePrivateEndpoint", "privateClusterConfig.enablePrivateEndpoint"),
    ("gcfsConfig", "nodePoolDefaults.nodeConfigDefaults.gcfsConfig"),
    ("k8sBetaApis", "enableK8sBetaApis"),
    ("masterVersion", "currentMasterVersion"),
    ("nodeKubeletConfig", "nodePoolDefaults.nodeConfigDefaults.nodeKubeletConfig"),
    ("nodePoolAutoConfigKubeletConfig", "nodePoolAutoConfig.nodeKubeletConfig"),
    ("nodePoolAutoConfigLinuxNodeConfig", "nodePoolAutoConfig.linuxNodeConfig"),
    ("nodePoolAutoConfigNetworkTags", "nodePoolAutoConfig.networkTags"),
    ("nodePoolAutoConfigResourceManagerTags", "nodePoolAutoConfig.resourceManagerTags"),
    ("nodePoolLoggingConfig", "nodePoolDefaults.nodeConfigDefaults.loggingConfig"),
    ("stackType", "ipAllocationPolicy.stackType"),
    ("autoIpamConfig", "ipAllocationPolicy.autoIpamConfig"),
    ("networkTierConfig", "ipAllocationPolicy.networkTierConfig"),
];
const NETWORK_FIELDS: [&str; 13] = [
    "datapathProvider",
    "defaultEnablePrivateNodes",
    "defaultSnatStatus",
    "disableL4LbFirewallReconciliation",
    "dnsConfig",
    "enableCiliumClusterwideNetworkPolicy",
    "enableFqdnNetworkPolicy",
    "enableMultiNetworking",
    "gatewayApiConfig",
    "inTransitEncryptionConfig",
    "networkPerformanceConfig",
    "privateIpv6GoogleAccess",
    "serviceExternalIpsConfig",
];
/// Each part of these that an update leaves out stays as it was.
const PARTIAL_FIELDS: [&str; 4] =
    ["addonsConfig", "controlPlaneEndpointsConfig", "monitoringConfig", "privateClusterConfig"];
/// GKE takes one change at a time, except for these, which may accompany another.
const COMPANIONS: [&str; 6] = [
    "etag",
    "desiredNodePoolId",
    "desiredMonitoringService",
    "desiredImage",
    "desiredImageProject",
    "removedAdditionalPodRangesConfig",
];

pub fn update_cluster(cx: &mut Context) -> Result {
    let call = cx.call;
    let (name, update) = (&call.name, &call.body["update"]);
    let sent = || update.fields().filter(|(_, value)| !value.is_null());
    if sent().next().is_none() || sent().filter(|(key, _)| !COMPANIONS.contains(&key.as_str())).count() > 1 {
        return Err(ApiError::invalid("A cluster update must change exactly one field."));
    }
    let mut cluster = cx.require(name)?;
    let mut pool_change = json!({});
    for (key, value) in sent() {
        match &*names::after_word(key, "desired").unwrap_or_else(|| key.clone()) {
            "etag" | "nodePoolId" | "image" | "imageProject" => {}
            "nodePoolAutoscaling" => pool_change["autoscaling"] = value.clone(),
            field @ ("nodeVersion" | "imageType") => pool_change[field] = value.clone(),
            "intraNodeVisibilityConfig" => {
                *cluster.at("networkConfig").at("enableIntraNodeVisibility") = value["enabled"].clone()
            }
            "l4ilbSubsettingConfig" => {
                *cluster.at("networkConfig").at("enableL4ilbSubsetting") = value["enabled"].clone()
            }
            "additionalIpRangesConfig" => {
                *cluster.at("ipAllocationPolicy").at("additionalIpRangesConfigs") =
                    value["additionalIpRangesConfigs"].clone()
            }
            field @ ("additionalPodRangesConfig" | "removedAdditionalPodRangesConfig") => {
                let ranges = cluster
                    .at("ipAllocationPolicy")
                    .at("additionalPodRangesConfig")
                    .items_mut("podRangeNames");
                ranges.retain(|range| !value.items("podRangeNames").contains(range));
                if field == "additionalPodRangesConfig" {
                    ranges.extend_from_slice(value.items("podRangeNames"));
                }
            }
            "locations" if replaces_zones(&cluster["locations"], value) => {
                return Err(ApiError::invalid("Zones cannot be added and removed in the same request."));
            }
            field if NETWORK_FIELDS.contains(&field) => {
                *cluster.at("networkConfig").at(field) = value.clone()
            }
            field if PARTIAL_FIELDS.contains(&field) => cluster.at(field).assign(value.clone()),
            field => {
                let path =
                    CLUSTER_FIELDS.iter().find(|(known, _)| *known == field).map_or(field, |(_, path)| path);
                *path.split('.').fold(&mut cluster, Json::at) = value.clone();
            }
        }
    }
    if pool_change.fields().next().is_some() {
        let pool_name =
            format!("{name}/nodePools/{}", update["desiredNodePoolId"].as_str().unwrap_or("default-pool"));
        let mut pool = cx.require(&pool_name)?;
        update_pool(&pool_change, &mut pool);
        cx.save(&pool_name, pool)?;
    }
    cx.save(name, cluster)?;
    cx.reply(name)
}

fn replaces_zones(old: &Value, new: &Value) -> bool {
    let (Some(old), Some(new)) = (old.as_array(), new.as_array()) else { return false };
    old.iter().any(|zone| !new.contains(zone)) && new.iter().any(|zone| !old.contains(zone))
}

pub fn update_pool(request: &Value, pool: &mut Value) {
    for (key, value) in request.fields().filter(|(_, value)| !value.is_null() && *value != "") {
        match key.as_str() {
            "name" | "projectId" | "zone" | "clusterId" | "nodePoolId" | "etag" => {}
            "nodeVersion" if value == "-" => {}
            "nodeVersion" => pool["version"] = value.clone(),
            "nodeNetworkConfig" => pool.at("networkConfig").assign(value.clone()),
            "autoscaling" | "locations" | "maintenancePolicy" | "nodeDrainConfig" | "queuedProvisioning"
            | "upgradeSettings" => pool[key] = value.clone(),
            // These arrive wrapped, so that an empty list can be told from no change.
            "labels" | "resourceLabels" => *pool.at("config").at(key) = value["labels"].clone(),
            "tags" | "taints" => *pool.at("config").at(key) = value[key].clone(),
            "diskSizeGb" => *pool.at("config").at(key) = json!(request.integer(key)),
            _ => *pool.at("config").at(key) = value.clone(),
        }
    }
}
