//! Pub/Sub.

use serde_json::{Value, json};

use super::{Service, require_unchanged};
use crate::error::{ApiError, Result};
use crate::json::Json;
use crate::lag::Lag;
use crate::rest::Context;
use crate::{ids, names};

const DELETED_TOPIC: &str = "_deleted-topic_";

pub struct PubSub;

impl Service for PubSub {
    fn handle(&self, cx: &mut Context) -> Result {
        let call = cx.call;
        match (&*call.method, call.verb(), &names::segments(&call.name)[..]) {
            ("PUT", "", _) => cx.create_named(&call.name),
            ("PATCH", "", _) if cx.mask().is_none() => Err(ApiError::required("update_mask")),
            ("GET", "", [_, _, "topics", _, "subscriptions"]) => {
                let topic = names::directory(&call.name);
                cx.require(topic)?;
                cx.page(subscriptions_of(cx, topic).into_iter().map(Value::from).collect())
            }
            (_, "publish", _) => {
                cx.require(&call.name)?;
                let ids: Vec<_> = call.body.items("messages").iter().map(|_| ids::digits(16)).collect();
                Ok(json!({"messageIds": ids}))
            }
            (_, "modifyPushConfig", _) => cx.edit(&call.name, |subscription| {
                subscription["pushConfig"] = call.body["pushConfig"].clone();
                Ok(())
            }),
            (_, "commit", _) => cx.edit(&call.name, |schema| {
                super::keep(&call.body["schema"], schema, &["definition", "type"]);
                Ok(())
            }),
            _ => cx.standard(),
        }
    }

    fn missing(&self, _cx: &Context, name: &str) -> ApiError {
        ApiError::new(404, format!("Resource not found (resource={}).", names::id(name)))
    }

    fn lag(&self, collection: &str) -> Lag {
        if matches!(collection, "topics" | "subscriptions") { Lag::AfterMiss } else { Lag::None }
    }

    fn on_create(&self, cx: &mut Context, name: &str, resource: &mut Value) -> Result<()> {
        let id = names::id(name);
        if id.len() < 3
            || id.starts_with("goog")
            || !id.starts_with(|first: char| first.is_ascii_alphabetic())
        {
            return Err(ApiError::invalid(format!("Invalid resource name given (name={name}).")));
        }
        match names::collection(name) {
            "subscriptions" if !resource.has("topic") => return Err(ApiError::required("topic")),
            "subscriptions" => {
                let topic = cx.cloud.projects.canonical_name(resource.text("topic"));
                cx.require(&topic)?;
                resource["topic"] = json!(topic);
            }
            "snapshots" => resource["topic"] = cx.require(cx.call.body.text("subscription"))?["topic"].take(),
            // Only topics that ingest from elsewhere report a state.
            "topics" if !resource.has("ingestionDataSourceSettings") => drop(resource.remove("state")),
            _ => {}
        }
        Ok(())
    }

    fn on_update(&self, _cx: &mut Context, _name: &str, old: &Value, new: &mut Value) -> Result<()> {
        require_unchanged(old, new, &["topic", "filter", "enableMessageOrdering"])
    }

    fn on_write(&self, cx: &mut Context, name: &str, resource: &mut Value) -> Result<()> {
        match names::collection(name) {
            "subscriptions" => return complete_subscription(resource),
            "schemas" => resource.assign(json!({
                "revisionId": ids::hex(8),
                "revisionCreateTime": ids::now(),
            })),
            "topics" if resource.has("schemaSettings") && cx.stored(name).is_none() => {
                cx.require(resource["schemaSettings"].text("schema"))?;
            }
            _ => {}
        }
        Ok(())
    }

    fn on_delete(&self, cx: &mut Context, name: &str, _resource: &Value) -> Result<()> {
        if names::collection(name) == "topics" {
            for subscription in subscriptions_of(cx, name) {
                if let Some(subscription) = cx.stored_mut(&subscription) {
                    subscription["topic"] = json!(DELETED_TOPIC);
                }
            }
        }
        Ok(())
    }
}

fn subscriptions_of(cx: &Context, topic: &str) -> Vec<String> {
    let attached = cx.starting_with("").filter(|(_, resource)| resource["topic"] == topic);
    attached.map(|(name, _)| name.to_owned()).collect()
}

fn complete_subscription(subscription: &mut Value) -> Result<()> {
    match subscription.integer("ackDeadlineSeconds").unwrap_or_default() {
        0 => subscription["ackDeadlineSeconds"] = json!(10),
        10..=600 => {}
        other => {
            return Err(ApiError::invalid(format!(
                "ack_deadline_seconds must be from 10 to 600, not {other}."
            )));
        }
    }
    subscription.fill(json!({
        "expirationPolicy": {"ttl": "2678400s"},
        "messageRetentionDuration": "604800s",
        "pushConfig": {},
        "state": "ACTIVE",
    }));
    if let Some(retry) = subscription.get_mut("retryPolicy") {
        retry.fill(json!({"minimumBackoff": "10s", "maximumBackoff": "600s"}));
    }
    if let Some(mut policy) = subscription.remove("deadLetterPolicy")
        && !policy.text("deadLetterTopic").is_empty()
    {
        match policy.integer("maxDeliveryAttempts").unwrap_or_default() {
            0 => policy["maxDeliveryAttempts"] = json!(5),
            5..=100 => {}
            other => {
                return Err(ApiError::invalid(format!(
                    "max_delivery_attempts must be from 5 to 100, not {other}."
                )));
            }
        }
        subscription["deadLetterPolicy"] = policy;
    }
    Ok(())
}
