//! Bigtable's admin API: instances, clusters, tables and app profiles.

use serde_json::{Value, json};

use super::{Service, keep};
use crate::error::{ApiError, Result};
use crate::json::Json;
use crate::names;
use crate::rest::Context;

pub struct Bigtable;

impl Service for Bigtable {
    fn handle(&self, cx: &mut Context) -> Result {
        let call = cx.call;
        match call.verb() {
            "modifyColumnFamilies" => cx.edit(&call.name, |table| {
                call.body
                    .items("modifications")
                    .iter()
                    .try_for_each(|change| modify_family(table.at("columnFamilies"), change))
            }),
            _ => cx.standard(),
        }
    }

    fn on_create(&self, cx: &mut Context, name: &str, resource: &mut Value) -> Result<()> {
        match names::collection(name) {
            "instances" => {
                let clusters = &cx.call.body["clusters"];
                if clusters.fields().next().is_none() {
                    return Err(ApiError::required("clusters"));
                }
                resource.fill(json!({"type": "PRODUCTION"}));
                // The clusters need their instance to exist.
                cx.put(name, resource.clone());
                for (id, cluster) in clusters.fields() {
                    cx.insert(&format!("{name}/clusters/{id}"), cluster.clone())?;
                }
            }
            "clusters" => {
                let limits = &resource["clusterConfig"]["clusterAutoscalingConfig"]["autoscalingLimits"];
                let least = limits["minServeNodes"].clone();
                resource.fill(json!({"defaultStorageType": "SSD", "serveNodes": least}));
            }
            "tables" => resource.fill(json!({"granularity": "MILLIS"})),
            _ => {}
        }
        Ok(())
    }

    fn on_update(&self, _cx: &mut Context, name: &str, old: &Value, new: &mut Value) -> Result<()> {
        if names::collection(name) == "clusters" {
            keep(old, new, &["defaultStorageType", "encryptionConfig", "location"]);
        }
        // The two ways of routing exclude each other.
        if new.has("singleClusterRouting") && new.has("multiClusterRoutingUseAny") {
            new.remove(if old.has("singleClusterRouting") {
                "singleClusterRouting"
            } else {
                "multiClusterRoutingUseAny"
            });
        }
        Ok(())
    }

    fn on_delete(&self, cx: &mut Context, name: &str, _resource: &Value) -> Result<()> {
        if names::collection(name) != "clusters" {
            return Ok(());
        }
        let id = json!(names::id(name));
        let routes_here = |profile: &&Value| {
            profile["singleClusterRouting"]["clusterId"] == id
                || profile["multiClusterRoutingUseAny"].items("clusterIds").contains(&id)
        };
        if let Some(profile) =
            cx.read_members(&format!("{}/appProfiles", names::parent(name))).iter().find(routes_here)
        {
            return Err(ApiError::precondition(format!(
                "Cannot delete cluster {id}: app profile {} routes to it.",
                profile["name"]
            )));
        }
        if cx.members(names::directory(name)).len() == 1 {
            return Err(ApiError::precondition("Cannot delete the last cluster of an instance."));
        }
        Ok(())
    }
}

fn modify_family(families: &mut Value, change: &Value) -> Result<()> {
    let id = change.text("id");
    match (change.has("create"), families.has(id)) {
        (true, true) => return Err(ApiError::already_exists(id)),
        (false, false) => return Err(ApiError::not_found(id)),
        (true, false) => *families.at(id) = change["create"].clone(),
        (false, true) if change["drop"] == true => drop(families.remove(id)),
        (false, true) => *families.at(id).at("gcRule") = change["update"]["gcRule"].clone(),
    }
    Ok(())
}
