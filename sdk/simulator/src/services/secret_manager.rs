//! Secret Manager: secrets and their numbered versions.

use serde_json::{Value, json};

use super::Service;
use crate::cloud::Cloud;
use crate::error::{ApiError, Result};
use crate::json::Json;
use crate::rest::Context;
use crate::{ids, names};

pub struct SecretManager;

impl Service for SecretManager {
    fn canonical_name(&self, cloud: &Cloud, name: String) -> String {
        let Some(versions) = name.strip_suffix("/latest").filter(|versions| versions.ends_with("/versions"))
        else {
            return name;
        };
        format!("{versions}/{}", cloud.store.starting_with(format!("secretmanager/{versions}/")).count())
    }

    fn handle(&self, cx: &mut Context) -> Result {
        let call = cx.call;
        let name = &call.name;
        // Discovery calls replication immutable, but the keys in it can change.
        if cx.mask().is_some_and(|mask| mask.split(',').any(|path| path == "replication"))
            && let Some(secret) = cx.stored_mut(name)
            && places(&secret["replication"]) == places(&call.body["replication"])
        {
            secret["replication"] = call.body["replication"].clone();
        }
        match call.verb() {
            "addVersion" => {
                cx.require(name)?;
                if call.body["payload"].text("data").is_empty() {
                    return Err(ApiError::required("payload.data"));
                }
                let version =
                    format!("{name}/versions/{}", cx.members(&format!("{name}/versions")).len() + 1);
                cx.insert(&version, json!({"payload": call.body["payload"], "state": "ENABLED"}))?;
                cx.read(&version)
            }
            "access" => match cx.require(name)? {
                version if version["state"] == "ENABLED" => {
                    Ok(json!({"name": version["name"], "payload": version["payload"]}))
                }
                version => {
                    Err(ApiError::precondition(format!("'{name}' is in {} state.", version.text("state"))))
                }
            },
            "enable" | "disable" | "destroy" if cx.require(name)?["state"] == "DESTROYED" => {
                Err(ApiError::precondition(format!("'{name}' is in DESTROYED state.")))
            }
            "destroy" => cx.change(json!({
                "state": "DESTROYED",
                "destroyTime": ids::now(),
                "payload": null,
            })),
            _ => cx.standard(),
        }
    }

    fn on_create(&self, cx: &mut Context, name: &str, resource: &mut Value) -> Result<()> {
        if names::collection(name) == "versions" {
            resource["state"] = json!("ENABLED");
            let is_automatic = cx.require(names::parent(name))?["replication"].has("automatic");
            resource["replicationStatus"] = json!(is_automatic.then(|| json!({"automatic": {}})));
        } else if !name.contains("/locations/") && !resource.has("replication") {
            return Err(ApiError::required("replication"));
        }
        resource["name"] = json!(names::with_project_number(name));
        Ok(())
    }

    fn on_write(&self, _cx: &mut Context, _name: &str, secret: &mut Value) -> Result<()> {
        let ttl = secret.remove("ttl");
        if let Some(seconds) = ttl.and_then(|ttl| ttl.as_str()?.strip_suffix('s')?.parse::<f64>().ok()) {
            secret["expireTime"] = json!(ids::from_now(seconds as i64));
        }
        Ok(())
    }

    fn on_read(&self, _cx: &Context, _name: &str, resource: &mut Value) {
        resource.remove("payload");
    }
}

/// None for automatic replication.
fn places(replication: &Value) -> Vec<&str> {
    replication["userManaged"].items("replicas").iter().map(|replica| replica.text("location")).collect()
}
