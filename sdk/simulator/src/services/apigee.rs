//! Apigee, where an organization is named after its project.

use serde_json::{Value, json};

use super::{Service, keep};
use crate::error::{ApiError, Result};
use crate::json::Json;
use crate::names;
use crate::rest::Context;

pub struct Apigee;

impl Service for Apigee {
    fn handle(&self, cx: &mut Context) -> Result {
        let call = cx.call;
        if (&*call.method, &*call.name) != ("GET", "organizations") {
            return cx.standard();
        }
        let entry = |name: &String| {
            let id = names::id(name);
            json!({"organization": id, "projectId": id, "projectIds": [id]})
        };
        Ok(json!({"organizations": cx.members(&call.name).iter().map(entry).collect::<Vec<_>>()}))
    }

    /// Nobody holds a role in an organization that does not exist.
    fn missing(&self, _cx: &Context, name: &str) -> ApiError {
        match names::collection(name) {
            "organizations" => {
                ApiError::new(403, format!("Permission denied on resource \"{name}\" (or it may not exist)"))
            }
            _ => ApiError::not_found(name),
        }
    }

    fn choose_id(&self, cx: &Context, _resource: &Value) -> Result<Option<String>> {
        if cx.call.name != "organizations" {
            return Ok(None);
        }
        let parent = cx.call.parameter("parent").ok_or_else(|| ApiError::required("parent"))?;
        Ok(Some(cx.cloud.projects.id(names::id(parent)).to_owned()))
    }

    fn on_create(&self, _cx: &mut Context, name: &str, resource: &mut Value) -> Result<()> {
        let id = names::id(name);
        resource["name"] = json!(id);
        if names::collection(name) == "organizations" {
            resource.fill(json!({"projectId": id, "billingType": "EVALUATION", "subscriptionType": "TRIAL"}));
        }
        Ok(())
    }

    fn on_update(&self, _cx: &mut Context, _name: &str, old: &Value, new: &mut Value) -> Result<()> {
        if !new.has("billingType") {
            keep(old, new, &["billingType"]);
        }
        Ok(())
    }
}
