//! The control plane's endpoints, which the spec describes in three places and the API in two.

use davit_sdk::{Draft, Value, json, path};

use crate::nodes::fill;

const IP: &str = "controlPlaneEndpointsConfig.ipEndpointsConfig";
const PRIVATE_NODES: &str = "networkConfig.defaultEnablePrivateNodes";
/// The API's newer places, each with the older one that a long-lived cluster may still use.
const MOVED: [(&str, &str); 4] = [
    (PRIVATE_NODES, "privateClusterConfig.enablePrivateNodes"),
    (
        "controlPlaneEndpointsConfig.ipEndpointsConfig.authorizedNetworksConfig",
        "masterAuthorizedNetworksConfig",
    ),
    (
        "controlPlaneEndpointsConfig.ipEndpointsConfig.globalAccess",
        "privateClusterConfig.masterGlobalAccessConfig.enabled",
    ),
    (
        "controlPlaneEndpointsConfig.ipEndpointsConfig.privateEndpointSubnetwork",
        "privateClusterConfig.privateEndpointSubnetwork",
    ),
];

pub fn normalise(live: &mut Value) {
    if path::get(live, IP).is_none() {
        let is_public = live["privateClusterConfig"]["enablePrivateEndpoint"] != true;
        path::set(live, IP, json!({"enabled": true, "enablePublicEndpoint": is_public}));
    }
    for (newer, older) in MOVED {
        if let Some(value) = path::get(live, older).filter(|value| !davit_sdk::is_zero(value)).cloned() {
            fill(live, newer, value);
        }
    }
}

pub fn amend(live: &Value, want: &mut Value) {
    let turns_on = path::get(want, IP).is_some_and(|endpoints| endpoints["enabled"] == true);
    if is_ip_off(want) {
        path::set(want, IP, json!({"enabled": false}));
    } else if path::get(live, IP).is_none_or(|held| turns_on && held["enabled"] != true) {
        fill(want, &format!("{IP}.enabled"), true.into());
        fill(want, &format!("{IP}.enablePublicEndpoint"), true.into());
    }
    // GKE accepts a range for the control plane only beside the older flag.
    let has_range =
        path::get_str(want, "privateClusterConfig.masterIpv4CidrBlock").is_some_and(|r| !r.is_empty());
    if has_range && live["name"].is_null() && path::get(want, PRIVATE_NODES).is_some_and(|on| *on == true) {
        path::set(want, "privateClusterConfig.enablePrivateNodes", true.into());
    }
}

pub fn plan(draft: &mut Draft) {
    for write in draft.writes.iter_mut().filter(|write| write.request.method == "endpoints") {
        let sent = write.request.body.get_or_insert_default();
        let sent = path::entry(sent, "update.desiredControlPlaneEndpointsConfig");
        for (at, default) in defaults() {
            if path::get(&draft.live["controlPlaneEndpointsConfig"], at).is_some() {
                fill(sent, at, default);
            }
        }
        // Endpoints that are off can have no other settings.
        if is_ip_off(&draft.want) {
            sent["ipEndpointsConfig"] = json!({"enabled": false});
        }
    }
    if !is_ip_off(&draft.want) {
        return;
    }
    for field in [
        "masterAuthorizedNetworksConfig",
        "privateClusterConfig.enablePrivateEndpoint",
        "privateClusterConfig.masterGlobalAccessConfig",
        "privateClusterConfig.privateEndpointSubnetworkRef",
    ] {
        if path::get(draft.kind.spec(), field).is_some() {
            draft.notices.push(format!("spec.{field} has no effect while spec.{IP}.enabled is false"));
        }
    }
}

pub fn export(live: &Value, spec: &mut Value) {
    if path::get(live, &format!("{IP}.authorizedNetworksConfig.enabled")).is_some_and(|on| *on == true) {
        fill(spec, "masterAuthorizedNetworksConfig", json!({}));
    } else {
        path::remove(spec, "masterAuthorizedNetworksConfig");
    }
}

/// GKE leaves alone what an update leaves out, so a setting that was dropped is sent as this.
fn defaults() -> [(&'static str, Value); 5] {
    [
        ("dnsEndpointConfig.allowExternalTraffic", false.into()),
        ("dnsEndpointConfig.enableK8sTokensViaDns", false.into()),
        ("ipEndpointsConfig.authorizedNetworksConfig", json!({"enabled": false})),
        ("ipEndpointsConfig.enablePublicEndpoint", true.into()),
        ("ipEndpointsConfig.globalAccess", false.into()),
    ]
}

fn is_ip_off(cluster: &Value) -> bool {
    path::get(cluster, IP).is_some_and(|endpoints| endpoints["enabled"] == false)
}
