//! AlloyDB, whose clusters are primary or secondary by the method that made or promoted them.

use serde_json::{Value, json};

use super::Service;
use crate::error::{ApiError, Result};
use crate::json::Json;
use crate::names;
use crate::rest::Context;

pub struct AlloyDb;

impl Service for AlloyDb {
    fn handle(&self, cx: &mut Context) -> Result {
        let call = cx.call;
        if call.verb() != "promote" {
            return cx.standard();
        }
        if cx.require(&call.name)?["clusterType"] != "SECONDARY" {
            return Err(ApiError::precondition("Only a secondary cluster can be promoted."));
        }
        for name in cx.members(&format!("{}/instances", call.name)) {
            if let Some(instance) = cx.stored_mut(&name).filter(|it| it["instanceType"] == "SECONDARY") {
                instance["instanceType"] = json!("PRIMARY");
            }
        }
        cx.change(json!({"clusterType": "PRIMARY", "secondaryConfig": null}))
    }

    fn on_create(&self, cx: &mut Context, name: &str, resource: &mut Value) -> Result<()> {
        if names::collection(name) == "clusters" {
            let role = if cx.call.verb() == "createsecondary" { "SECONDARY" } else { "PRIMARY" };
            resource.assign(json!({"clusterType": role}));
        }
        Ok(())
    }
}
