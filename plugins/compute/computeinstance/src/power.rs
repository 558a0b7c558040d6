//! Stopping a VM for a change, and making sure that it starts again.
//!
//! Live state cannot tell a VM that was stopped for a change from one that its owner stopped. So
//! the debt of a start is journalled before the stop is sent, and is cleared only by that start.
//! If the change cannot go on, the host sends the start.

use std::hash::{DefaultHasher, Hash, Hasher};

use davit_sdk::{Draft, Effect, Fault, Request, Result, Value, Write, json, path};

use crate::{disks, interfaces};

const DIRECTIVE: &str = "allow-stopping-for-update";
/// In the state, while a start is owed: the last method sent to the stopped VM, and how often.
const STOPPED: &str = "stopped";
/// In the state: a digest of the object whose change kept failing.
const GIVEN_UP: &str = "givenUp";
/// How often a change is tried before the VM is started without it.
const MOST_ATTEMPTS: u64 = 5;

pub fn plan(draft: &mut Draft) -> Result<()> {
    let status = draft.live["status"].as_str().unwrap_or_default().to_owned();
    let desired = draft.want["status"].as_str().filter(|desired| !desired.is_empty()).map(str::to_owned);
    let desired = desired.as_deref();
    let (is_running, is_stopped) = (status == "RUNNING", status == "TERMINATED");
    draft.writes.retain(|write| write.request.method != "start");
    let (offline, online): (Vec<_>, Vec<_>) =
        std::mem::take(&mut draft.writes).into_iter().partition(needs_stop);
    // One that runs, and was never seen stopped, may be about to stop.
    let runs_again = is_running && draft.state()[STOPPED]["method"].is_string();
    if runs_again || status == "SUSPENDED" || desired == Some("TERMINATED") || !draft.owes() {
        path::remove(draft.state(), STOPPED);
        draft.owe(None);
    }
    let owes_start = draft.owes();
    let changes_power = owes_start || !offline.is_empty() || draft.changed("status");
    if changes_power && !is_running && !is_stopped && status != "SUSPENDED" {
        return Err(Fault::waiting(format!("the instance is {status}")));
    }
    if owes_start && is_stopped {
        draft.writes = resume_change(draft, offline, online);
        return Ok(());
    }
    if desired.is_some_and(|desired| desired != "RUNNING" && desired != "TERMINATED") {
        return Err(Fault::invalid("spec.desiredStatus must be RUNNING or TERMINATED"));
    }
    if offline.is_empty() {
        path::remove(draft.state(), GIVEN_UP);
    }

    let interrupts = !offline.is_empty() && !is_stopped && desired != Some("TERMINATED");
    if interrupts && draft.immutable.is_empty() {
        permit_interruption(draft, &offline, is_running)?;
        if online.is_empty() {
            let request = start(draft).request;
            draft.owe(Some(request));
        }
    }
    let stops = interrupts || (desired == Some("TERMINATED") && !is_stopped);
    let starts = interrupts || owes_start || (desired == Some("RUNNING") && !is_running);
    let stop = stops.then(|| power(Request::new("stop")));
    let start = starts.then(|| start(draft));
    draft.writes = online.into_iter().chain(stop).chain(offline).chain(start).collect();
    Ok(())
}

fn needs_stop(write: &Write) -> bool {
    let covers = |test: fn(&str) -> bool| write.covers.iter().any(|at| test(at));
    match write.request.method.as_str() {
        "setMachineResources" | "setMachineType" | "setMinCpuPlatform" | "setServiceAccount" => true,
        "updateDisplayDevice" | "updateShieldedInstanceConfig" => true,
        "replace" => covers(|at| !["canIpForward", "description"].contains(&at)),
        "setScheduling" => {
            covers(|at| !["scheduling.automaticRestart", "scheduling.onHostMaintenance"].contains(&at))
        }
        interfaces::UPDATE => covers(|at| interfaces::PLACEMENT.contains(&path::split_last(at).1)),
        _ => false,
    }
}

fn permit_interruption(draft: &mut Draft, offline: &[Write], is_running: bool) -> Result<()> {
    let mut fields: Vec<_> =
        offline.iter().flat_map(|write| &write.covers).map(|at| draft.field_name(at)).collect();
    fields.dedup();
    let (fields, digest) = (fields.join(", "), digest(draft));
    if !draft.kind.directive(DIRECTIVE) || !is_running {
        let remedy = match is_running {
            true => format!("Set the annotation cnrm.cloud.google.com/{DIRECTIVE} to \"true\", or set"),
            false => "It is suspended, and stopping would lose its memory. Resume it, or set".into(),
        };
        return Err(Fault::invalid(format!(
            "changing [{fields}] needs the instance to be stopped. {remedy} spec.desiredStatus to TERMINATED"
        )));
    }
    if draft.state()[GIVEN_UP] == digest {
        return Err(Fault::invalid(format!(
            "changing [{fields}] failed {MOST_ATTEMPTS} times, so the instance was started again as it was; \
             the object's events say why. Edit its spec or labels to try again"
        )));
    }
    Ok(())
}

/// The VM is down on our account. Only the changes that need that, and can succeed, delay its start.
fn resume_change(draft: &mut Draft, mut offline: Vec<Write>, mut online: Vec<Write>) -> Vec<Write> {
    if !draft.immutable.is_empty() {
        // The refusal would stop the start too. It is reported once the VM runs.
        draft.immutable.clear();
        draft.differences.clear();
        offline.clear();
        online.clear();
    }
    if let Some(next) = offline.first().map(|write| write.request.method.clone()) {
        let digest = digest(draft);
        let state = draft.state();
        let is_retry = state[STOPPED]["method"] == next;
        let attempts = state[STOPPED]["attempts"].as_u64().filter(|_| is_retry).unwrap_or_default();
        if attempts < MOST_ATTEMPTS {
            state[STOPPED] = json!({"method": next, "attempts": attempts + 1});
        } else {
            state[GIVEN_UP] = digest.into();
            offline.clear();
        }
    }
    offline.into_iter().chain([start(draft)]).chain(online).collect()
}

fn start(draft: &mut Draft) -> Write {
    let disks = disks::with_keys(draft);
    let request = match (draft.live["status"] == "SUSPENDED", disks.is_empty()) {
        (true, _) => Request::new("resume"),
        (_, true) => Request::new("start"),
        _ => Request::new("startWithEncryptionKey").body(json!({"disks": disks})),
    };
    if draft.owes() {
        draft.owe(Some(request.clone()));
    }
    let mut paid: Value = draft.state().clone();
    path::remove(&mut paid, STOPPED);
    Write { state: Some(paid), ..power(request) }
}

fn power(request: Request) -> Write {
    Write { covers: vec!["status".into()], ..Write::new(Effect::Update, request) }
}

fn digest(draft: &Draft) -> String {
    let mut hasher = DefaultHasher::new();
    draft.want.to_string().hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}
