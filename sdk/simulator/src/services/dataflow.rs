//! Dataflow jobs, as templates launch them. No pipeline runs.

use serde_json::{Value, json};

use super::Service;
use crate::error::{ApiError, Result};
use crate::json::Json;
use crate::rest::Context;
use crate::{ids, names};

const RUNNING: &str = "JOB_STATE_RUNNING";

pub struct Dataflow;

impl Service for Dataflow {
    fn handle(&self, cx: &mut Context) -> Result {
        let call = cx.call;
        match (&*call.method, names::id(&call.name), call.verb()) {
            ("POST", "templates", "") => launch(cx, &call.body, call.body.text("gcsPath")),
            ("POST", "templates", "launch") => {
                Ok(json!({"job": launch(cx, &call.body, call.parameter("gcsPath").unwrap_or_default())?}))
            }
            ("POST", "flexTemplates", "launch") => {
                let request = &call.body["launchParameter"];
                Ok(json!({"job": launch(cx, request, request.text("containerSpecGcsPath"))?}))
            }
            ("PUT", _, "") => stop(cx),
            _ => cx.standard(),
        }
    }
}

fn launch(cx: &mut Context, request: &Value, template: &str) -> Result {
    let jobs = format!("{}/jobs", names::directory(&cx.call.name));
    let (name, id) = (request.text("jobName"), ids::digits(19));
    let active =
        cx.read_members(&jobs).into_iter().find(|job| job["name"] == name && job["currentState"] == RUNNING);
    // Only the template's name can tell what it holds.
    let streams = template.contains("PubSub");
    let kind = if streams { "JOB_TYPE_STREAMING" } else { "JOB_TYPE_BATCH" };
    let mut job =
        json!({"id": id, "name": name, "type": kind, "currentState": RUNNING, "createTime": ids::now()});
    job.assign(json!({
        "currentStateTime": ids::now(),
        "location": names::part(&jobs, "locations"),
        "projectId": names::project(&jobs),
        "startTime": ids::now(),
    }));
    match (active, request["update"] == true) {
        (None, false) => {}
        (Some(_), false) => return Err(ApiError::already_exists(name)),
        (None, true) => return Err(ApiError::invalid(format!("No active job is named {name}."))),
        (Some(old), true) if !streams => {
            job.assign(json!({"replaceJobId": old["id"], "currentState": "JOB_STATE_FAILED"}));
        }
        (Some(mut old), true) => {
            job["replaceJobId"] = old["id"].clone();
            old.assign(json!({"replacedByJobId": id, "currentState": "JOB_STATE_UPDATED"}));
            cx.put(&format!("{jobs}/{}", old.text("id")), old.clone());
        }
    }
    cx.put(&format!("{jobs}/{id}"), job.clone());
    Ok(job)
}

fn stop(cx: &mut Context) -> Result {
    let call = cx.call;
    let (mut job, state) = (cx.require(&call.name)?, call.body.text("requestedState"));
    if job["currentState"] != RUNNING || (state == "JOB_STATE_DRAINED" && job["type"] != "JOB_TYPE_STREAMING")
    {
        return Err(ApiError::precondition(format!("The job cannot move to {state}.")));
    }
    job["currentState"] = state.into();
    cx.put(&call.name, job.clone());
    Ok(job)
}
