//! Long-running operations.
//!
//! A create or update takes effect at once and a delete when its operation ends. The first answer
//! is unfinished even if operations take no time, so that clients always have to poll.

use serde_json::{Value, json};
use tokio::time::Instant;

use super::Context;
use crate::error::{ApiError, Result};
use crate::json::Json;
use crate::operations::{Change, Unfinished};
use crate::{ids, names};

/// What a service needs to know to describe an operation.
pub struct Started<'a> {
    pub target: &'a str,
    pub result: &'a Value,
    pub failure: Option<&'a ApiError>,
}

/// An operation as a service describes it.
pub struct Progress {
    /// Where it is polled.
    pub name: String,
    pub running: Value,
    /// The fields that change when it ends.
    pub ending: Value,
}

impl Context<'_> {
    pub(super) fn returns_operation(&self) -> bool {
        match &self.call.route {
            Some(_) => self.call.response_schema().is_some_and(|schema| schema.id.ends_with("Operation")),
            None => self.service.always_returns_operations(),
        }
    }

    pub fn has_operation(&self, name: &str) -> bool {
        self.cloud.operations.by_key.contains_key(&self.key(name))
    }

    pub fn start_operation(&mut self, target: &str, result: Value) -> Value {
        let is_create = self.call.method == "POST" && self.call.verb.is_none();
        self.start(target, result, if is_create { Change::Create } else { Change::Other })
    }

    pub(super) fn start_deletion(&mut self, target: &str, resource: Value) -> Value {
        self.start(target, resource, Change::Delete)
    }

    fn start(&mut self, target: &str, mut result: Value, change: Change) -> Value {
        let failure = self.operation_failure.take();
        self.operation_target = Some(target.to_owned());
        let is_undone = failure.is_some() || self.call.flag("validateOnly");
        // A result that states its own type is not the target resource.
        if !result.has("@type") {
            self.present(self.call.schema_of(target), &mut result);
        }
        let started = Started { target, result: &result, failure: failure.as_ref() };
        let Progress { name, mut running, ending } = self.service.operation(self, &started);
        let unfinished = Unfinished {
            key: self.key(&name),
            ends: Instant::now() + self.cloud.operations.duration,
            ending: ending.clone(),
            target: self.key(target),
            change: if is_undone { Change::Other } else { change },
        };
        let operations = &mut self.cloud.operations;
        operations.by_key.insert(unfinished.key.clone(), running.clone());
        operations.unfinished.push_back(unfinished);
        if self.call.document.is_some() && self.call.route_to("GET", &name).is_none() {
            // This API has no method to poll with.
            running.assign(ending);
        }
        running
    }

    /// Describes a `google.longrunning.Operation`.
    pub fn long_running(&self, started: &Started) -> Progress {
        let call = self.call;
        let id = format!("operations/operation-{}", ids::uuid());
        // Each API hangs its operations under one of the resource's ancestors, or at its root.
        let depth = names::segments(started.target).len();
        let mut homes =
            (1..=depth).rev().map(|count| format!("{}/{id}", names::prefix(started.target, count)));
        let is_pollable = |name: &String| {
            call.route_to("GET", name).is_some()
                && call.schema_of(name).is_some_and(|schema| schema.field("done").is_some())
        };
        let name = homes.find(is_pollable).unwrap_or_else(|| id.clone());

        let type_url = |message: &str| {
            format!("type.googleapis.com/google.cloud.{}.{}.{message}", call.service, call.version())
        };
        let mut response = json!({"@type": "type.googleapis.com/google.protobuf.Empty"});
        if call.method != "DELETE" {
            response = started.result.clone();
            response.fill(json!({
                "@type": type_url(call.schema_of(started.target).map_or("Resource", |schema| &schema.id)),
            }));
        }
        let mut metadata = self.operation_metadata(started.target);
        metadata["@type"] = json!(type_url("OperationMetadata"));
        // The APIs that share the common metadata also spell out that they are not done.
        let done = metadata.has("verb").then_some(false);
        let running = json!({"name": self.shown_name(&name), "metadata": metadata, "done": done});
        if metadata.has("createTime") {
            metadata["endTime"] = json!(ids::now());
        }
        let mut ending = json!({"done": true, "metadata": metadata});
        match started.failure {
            Some(failure) => ending["error"] = failure.rpc_status(),
            None => ending["response"] = response,
        }
        Progress { name, running, ending }
    }

    /// Those of the usual fields that the API's document has.
    fn operation_metadata(&self, target: &str) -> Value {
        let call = self.call;
        let verb = match (&*call.method, call.verb()) {
            ("POST", "") => "create",
            ("DELETE", "") => "delete",
            (_, "") => "update",
            (_, verb) => verb,
        };
        let mut usual = json!({
            "apiVersion": call.version(),
            "createTime": ids::now(),
            "target": target,
            "verb": verb,
        });
        let Some(document) = call.document.as_ref().filter(|document| !document.lacks_metadata()) else {
            return usual;
        };
        usual.assign(
            json!({"operationType": verb.to_uppercase(), "requestedCancellation": false, "resource": target}),
        );
        let schema = document.operation_metadata();
        let is_known = |key: &str| schema.is_some_and(|schema| schema.field(key).is_some());
        usual
            .fields()
            .filter(|(key, _)| is_known(key))
            .map(|(key, value)| (key.clone(), value.clone()))
            .collect()
    }

    pub(super) fn answer_about_operations(&self) -> Option<Result> {
        let call = self.call;
        let operations = &self.cloud.operations.by_key;
        let key = self.key(&call.name);
        if call.is_write() {
            return None;
        }
        if names::id(&call.name) == "operations" {
            let prefix = format!("{key}/");
            let members = operations.range(prefix.clone()..).take_while(|(key, _)| key.starts_with(&prefix));
            return Some(self.page(members.map(|(_, operation)| operation.clone()).collect()));
        }
        operations.get(&key).cloned().map(Ok)
    }

    /// Refuses a write while the service is busy with another on the same parent.
    pub(super) fn require_idle(&self) -> Result<()> {
        let Some((parent, refusal)) = self.service.exclusive_parent(&self.call.name) else { return Ok(()) };
        let parent = self.key(parent);
        let is_within = |operation: &Unfinished| {
            operation
                .target
                .strip_prefix(&parent)
                .is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
        };
        let is_busy = self.call.is_write() && self.cloud.operations.unfinished.iter().any(is_within);
        if is_busy { Err(refusal) } else { Ok(()) }
    }
}
