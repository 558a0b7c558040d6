//! Memorystore for Redis.

use serde_json::{Value, json};

use super::Service;
use crate::error::Result;
use crate::json::Json;
use crate::rest::Context;
use crate::{ids, names};

pub struct Redis;

impl Service for Redis {
    fn handle(&self, cx: &mut Context) -> Result {
        let call = cx.call;
        match (call.verb(), names::id(&call.name)) {
            ("upgrade", _) => cx.change(json!({"redisVersion": call.body["redisVersion"]})),
            ("", "authString") => {
                let instance = cx.require(names::directory(&call.name))?;
                let secret = format!("simulated-{:016x}", ids::hash(&call.name));
                Ok(json!({"authString": (instance["authEnabled"] == true).then_some(secret)}))
            }
            _ => cx.standard(),
        }
    }

    fn keeps_zero(&self, field: &str) -> bool {
        matches!(field, "Cluster.replicaCount" | "Cluster.deletionProtectionEnabled")
    }

    fn on_create(&self, _cx: &mut Context, name: &str, instance: &mut Value) -> Result<()> {
        let ["projects", project, "locations", region, "instances", _] = names::segments(name)[..] else {
            return Ok(());
        };
        instance.fill(json!({"locationId": format!("{region}-a")}));
        instance.fill(json!({
            "authorizedNetwork": format!("projects/{project}/global/networks/default"),
            "connectMode": "DIRECT_PEERING",
            "currentLocationId": instance["locationId"],
            "host": ids::private_ip(name),
            "nodes": [{"id": "node-0", "zone": instance["locationId"]}],
            "persistenceConfig": {"persistenceMode": "DISABLED"},
            "persistenceIamIdentity": format!("serviceAccount:service-{}@cloud-redis.iam.gserviceaccount.com", ids::project_number(project)),
            "port": 6379,
            "readReplicasMode": "READ_REPLICAS_DISABLED",
            "redisVersion": "REDIS_7_0",
            "reservedIpRange": "10.1.2.0/29",
            "tier": "BASIC",
            "transitEncryptionMode": "DISABLED",
        }));
        Ok(())
    }
}
