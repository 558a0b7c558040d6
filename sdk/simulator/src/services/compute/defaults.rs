//! What Compute fills in, and the resources that every project starts with.

use serde_json::{Value, json};

use super::links;
use crate::json::Json;
use crate::{ids, names};

/// The default network, places, machine types and public images.
pub fn built_in(name: &str) -> Option<Value> {
    let mut resource = match names::segments(name)[..] {
        ["projects", project] => json!({
            "commonInstanceMetadata": {
                "kind": "compute#metadata",
                "fingerprint": ids::fingerprint(&Value::Null),
            },
            "defaultNetworkTier": "PREMIUM",
            "defaultServiceAccount": ids::default_compute_account(project),
            "xpnProjectStatus": "UNSPECIFIED_XPN_PROJECT_STATUS",
        }),
        [_, _, "global", "networks", "default"] => {
            json!({"autoCreateSubnetworks": true, "description": "Default network for the project"})
        }
        [_, _, "regions", _, "subnetworks", "default"] => return Some(automatic_subnetwork(name)),
        [_, _, "regions", _] => {
            let zone = |letter| links::to(&format!("{}-{letter}", name.replace("/regions/", "/zones/")));
            json!({"status": "UP", "zones": (["a", "b", "c"].map(zone))})
        }
        [_, project, "zones", zone] => {
            json!({
                "status": "UP",
                "region": links::to(&format!("projects/{project}/regions/{}", names::region(zone))),
            })
        }
        [_, _, "zones", _, "machineTypes" | "diskTypes", _] => json!({}),
        [_, project, "global", "images", "family", family] if project.ends_with("-cloud") => {
            let mut image = built_in(&format!("projects/{project}/global/images/{family}-v20250101"))?;
            image["family"] = json!(family);
            return Some(image);
        }
        [_, project, "global", "images", image] if project.ends_with("-cloud") && image.contains("-v20") => {
            json!({"status": "READY", "diskSizeGb": "10"})
        }
        _ => return None,
    };
    identify(name, &mut resource);
    Some(resource)
}

/// What a network in auto mode has in each region, under its own name.
pub fn automatic_subnetwork(name: &str) -> Value {
    let mut subnetwork = json!({
        "fingerprint": ids::fingerprint(&json!(name)),
        "ipCidrRange": "10.128.0.0/20",
        "network": links::to(&format!("{}/global/networks/{}", names::prefix(name, 2), names::id(name))),
        "region": links::to(names::parent(name)),
    });
    identify(name, &mut subnetwork);
    subnetwork
}

fn identify(name: &str, resource: &mut Value) {
    resource.fill(json!({
        "creationTimestamp": "2020-01-01T00:00:00.000-08:00",
        "id": (ids::hash(name) >> 4).to_string(),
        "kind": format!("compute#{}", names::singular(names::collection(name))),
        "name": names::id(name),
        "selfLink": links::to(name),
    }));
    complete(name, resource);
}

pub fn complete(name: &str, resource: &mut Value) {
    let project = names::prefix(name, 2);
    let default_network = links::to(&format!("{project}/global/networks/default"));
    let defaults = match names::collection(name) {
        "addresses" => {
            json!({
                "address": address(name, resource.text("addressType")),
                "addressType": "EXTERNAL",
                "networkTier": "PREMIUM",
                "status": "RESERVED",
            })
        }
        "backendServices" => backend_service(resource),
        "disks" => json!({
            "physicalBlockSizeBytes": "4096", "sizeGb": "10", "status": "READY",
            "type": links::to(&format!("{}/diskTypes/pd-standard", names::parent(name))),
        }),
        "firewalls" => {
            open_if_unlimited(resource);
            json!({
                "direction": "INGRESS",
                "disabled": false,
                "logConfig": {"enable": false},
                "network": default_network,
                "priority": 1000,
            })
        }
        "forwardingRules" => forwarding_rule(name, resource),
        "healthChecks" => health_check(resource),
        "httpHealthChecks" | "httpsHealthChecks" => {
            resource.fill(json!({
                "port": if name.contains("/httpsHealthChecks/") { 443 } else { 80 },
                "requestPath": "/",
            }));
            health_check(resource)
        }
        "images" => json!({"sourceType": "RAW"}),
        "instanceGroupManagers" => return super::groups::complete(resource),
        "instanceTemplates" => return super::instances::complete_properties(resource.at("properties")),
        "instances" => return super::instances::complete(name, resource),
        "networks" => {
            resource
                .at("routingConfig")
                .fill(json!({"routingMode": "REGIONAL", "bgpBestPathSelectionMode": "LEGACY"}));
            json!({"networkFirewallPolicyEnforcementOrder": "AFTER_CLASSIC_FIREWALL"})
        }
        "packetMirrorings" => json!({"enable": "TRUE", "priority": 1000}),
        "routers" => {
            let nats = resource.get_mut("nats").and_then(Value::as_array_mut).into_iter().flatten();
            nats.for_each(|nat| nat.fill(json!({"endpointTypes": ["ENDPOINT_TYPE_VM"], "type": "PUBLIC"})));
            json!({"encryptedInterconnectRouter": false})
        }
        "routes" => json!({"priority": 1000}),
        "securityPolicies" => json!({"type": "CLOUD_ARMOR"}),
        "sslCertificates" => certificate(resource),
        "sslPolicies" => json!({"minTlsVersion": "TLS_1_0", "profile": "COMPATIBLE"}),
        "subnetworks" => json!({
            "gatewayAddress": gateway(resource.text("ipCidrRange")), "privateIpGoogleAccess": false,
            "privateIpv6GoogleAccess": "DISABLE_GOOGLE_ACCESS",
            "purpose": "PRIVATE",
            "allowSubnetCidrRoutesOverlap": false,
            "stackType": "IPV4_ONLY",
        }),
        "targetHttpsProxies" => json!({"quicOverride": "NONE", "tlsEarlyData": "DISABLED"}),
        "targetPools" => json!({"sessionAffinity": "NONE"}),
        "vpnGateways" => {
            let interface = |id| {
                json!({
                    "id": id,
                    "ipAddress": ids::public_ip(&format!("{name}{id}")),
                })
            };
            json!({"stackType": "IPV4_ONLY", "vpnInterfaces": ([0, 1].map(interface))})
        }
        "vpnTunnels" => vpn_tunnel(resource),
        _ => return,
    };
    resource.fill(defaults);
}

/// A rule that names no one applies to everyone.
fn open_if_unlimited(firewall: &mut Value) {
    let limits: &[_] = match firewall.text("direction") {
        "EGRESS" => &["destinationRanges"],
        _ => &["sourceRanges", "sourceTags", "sourceServiceAccounts"],
    };
    if limits.iter().all(|list| firewall.items(list).is_empty()) {
        firewall[limits[0]] = json!(["0.0.0.0/0"]);
    }
}

fn address(name: &str, scheme: &str) -> String {
    if scheme.starts_with("INTERNAL") { ids::private_ip(name) } else { ids::public_ip(name) }
}

fn gateway(range: &str) -> Option<String> {
    let first: std::net::Ipv4Addr = names::directory(range).parse().ok()?;
    Some(std::net::Ipv4Addr::from_bits(first.to_bits().checked_add(1)?).to_string())
}

fn backend_service(service: &mut Value) -> Value {
    if let Some(iap) = service.get_mut("iap")
        && let Some(secret) = iap.remove("oauth2ClientSecret")
    {
        let digest = aws_lc_rs::digest::digest(
            &aws_lc_rs::digest::SHA256,
            secret.as_str().unwrap_or_default().as_bytes(),
        );
        let hex: String = digest.as_ref().iter().map(|byte| format!("{byte:02x}")).collect();
        iap["oauth2ClientSecretSha256"] = json!(hex);
    }
    let is_proxied = !matches!(service.text("protocol"), "TCP" | "UDP" | "UNSPECIFIED");
    json!({
        "affinityCookieTtlSec": 0,
        "connectionDraining": {"drainingTimeoutSec": 0},
        "description": "",
        "loadBalancingScheme": "EXTERNAL",
        "port": is_proxied.then_some(80),
        "portName": is_proxied.then_some("http"),
        "protocol": "HTTP",
        "sessionAffinity": "NONE",
        "timeoutSec": 30,
    })
}

fn forwarding_rule(name: &str, rule: &mut Value) -> Value {
    let ports = rule.text("portRange");
    if ids::is_number(ports) {
        rule["portRange"] = json!(format!("{ports}-{ports}"));
    }
    // Private Service Connect, to a bundle of Google's APIs or to an attachment, has no scheme.
    let target = rule["target"].as_str();
    let is_endpoint =
        target.is_some_and(|target| !target.contains('/') || target.contains("/serviceAttachments/"));
    json!({
        "IPAddress": address(name, rule.text("loadBalancingScheme")),
        "IPProtocol": "TCP",
        "loadBalancingScheme": (!is_endpoint).then_some("EXTERNAL"),
        "networkTier": "PREMIUM",
    })
}

fn health_check(check: &mut Value) -> Value {
    for key in ["httpHealthCheck", "httpsHealthCheck", "http2HealthCheck", "sslHealthCheck", "tcpHealthCheck"]
    {
        if let Some(probe) = check.get_mut(key) {
            let is_fixed = matches!(probe.text("portSpecification"), "" | "USE_FIXED_PORT");
            let port = if matches!(key, "httpHealthCheck" | "tcpHealthCheck") { 80 } else { 443 };
            probe.fill(json!({
                "port": (is_fixed && !probe.has("portName")).then_some(port),
                "proxyHeader": "NONE",
                "requestPath": key.starts_with("http").then_some("/"),
            }));
        }
    }
    json!({"checkIntervalSec": 5, "healthyThreshold": 2, "timeoutSec": 5, "unhealthyThreshold": 2})
}

fn certificate(certificate: &mut Value) -> Value {
    certificate.remove("privateKey");
    if let Some(managed) = certificate.get_mut("managed") {
        managed.fill(json!({"status": "PROVISIONING"}));
        return json!({"type": "MANAGED"});
    }
    let public = certificate.get("certificate").unwrap_or(&certificate["selfManaged"]["certificate"]).clone();
    certificate["selfManaged"] = json!({"certificate": public});
    json!({
        "certificate": public,
        "expireTime": ids::from_now(365 * 24 * 3600),
        "type": "SELF_MANAGED",
    })
}

fn vpn_tunnel(tunnel: &mut Value) -> Value {
    let hash = ids::fingerprint(&tunnel["sharedSecret"]);
    tunnel["sharedSecret"] = json!("*************");
    json!({
        "detailedStatus": "Tunnel is up and running.",
        "ikeVersion": 2,
        "sharedSecretHash": hash,
        "status": "ESTABLISHED",
        "localTrafficSelector": ["0.0.0.0/0"], "remoteTrafficSelector": ["0.0.0.0/0"],
    })
}
