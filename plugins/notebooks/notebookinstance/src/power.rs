//! Stopping an instance for a change, and making sure that it starts again.
//!
//! An idle instance stops by itself, and must stay so. A start is therefore sent only if it was
//! journalled as owed before the stop. If the change cannot go on, the host sends it.

use davit_sdk::{Draft, Effect, Fault, Request, Result, Write, json, path};

const DIRECTIVE: &str = "allow-stopping-for-update";
/// Begins the name of each update that needs a stopped instance.
const OFFLINE: &str = "offline";
/// In the state, while a start is owed: how many plans have found the instance stopped.
const ATTEMPTS: &str = "attempts";
/// In the state: a digest of the spec whose change kept failing.
const GIVEN_UP: &str = "givenUp";
/// Enough for each of the offline updates, and for a few failures.
const MOST_ATTEMPTS: u64 = 8;

pub fn plan(draft: &mut Draft) -> Result<()> {
    let state = draft.live["state"].as_str().unwrap_or_default().to_owned();
    let (is_running, is_stopped) = (state == "ACTIVE", state == "STOPPED");
    // One that runs, and was never seen stopped, may be about to stop.
    if !draft.owes() || (is_running && draft.state()[ATTEMPTS].is_u64()) {
        path::remove(draft.state(), ATTEMPTS);
        draft.owe(None);
    }
    let writes = std::mem::take(&mut draft.writes).into_iter();
    let (offline, online): (Vec<_>, Vec<_>) =
        writes.partition(|write| write.request.method.starts_with(OFFLINE));
    if offline.is_empty() {
        path::remove(draft.state(), GIVEN_UP);
    }
    if (draft.owes() || !offline.is_empty()) && !is_running && !is_stopped {
        return Err(Fault::waiting(format!("the instance is {state}")));
    }
    draft.writes = if draft.owes() && is_stopped {
        resume_change(draft, offline, online)
    } else if offline.is_empty() || is_stopped || !draft.immutable.is_empty() {
        let owed = draft.owes().then(|| start(draft));
        online.into_iter().chain(offline).chain(owed).collect()
    } else {
        permit_interruption(draft, &offline)?;
        if online.is_empty() {
            draft.owe(Some(request("start")));
        }
        let stop = Write::new(Effect::Update, request("stop"));
        online.into_iter().chain([stop]).chain(offline).chain([start(draft)]).collect()
    };
    Ok(())
}

fn permit_interruption(draft: &mut Draft, offline: &[Write]) -> Result<()> {
    let fields: Vec<_> =
        offline.iter().flat_map(|write| &write.covers).map(|at| draft.field_name(at)).collect();
    let (fields, digest) = (fields.join(", "), digest(draft));
    if !draft.kind.directive(DIRECTIVE) {
        return Err(Fault::invalid(format!(
            "changing [{fields}] needs the instance to be stopped. Stop it, or set the annotation \
             cnrm.cloud.google.com/{DIRECTIVE} to \"true\""
        )));
    }
    if draft.state()[GIVEN_UP] == digest {
        return Err(Fault::invalid(format!(
            "changing [{fields}] kept failing, so the instance was started again as it was; \
             the object's events say why. Edit its spec to try again"
        )));
    }
    Ok(())
}

/// The instance is down on our account. Only the changes that need that, and can succeed, delay its start.
fn resume_change(draft: &mut Draft, mut offline: Vec<Write>, mut online: Vec<Write>) -> Vec<Write> {
    if !draft.immutable.is_empty() {
        // The refusal would stop the start too. It is reported once the instance runs.
        draft.immutable.clear();
        draft.differences.clear();
        offline.clear();
        online.clear();
    }
    let attempts = draft.state()[ATTEMPTS].as_u64().unwrap_or_default();
    if attempts < MOST_ATTEMPTS {
        draft.state()[ATTEMPTS] = (attempts + 1).into();
    } else if !offline.is_empty() {
        draft.state()[GIVEN_UP] = digest(draft).into();
        offline.clear();
    }
    offline.into_iter().chain([start(draft)]).chain(online).collect()
}

fn start(draft: &mut Draft) -> Write {
    let mut paid = draft.state().clone();
    path::remove(&mut paid, ATTEMPTS);
    Write { state: Some(paid), ..Write::new(Effect::Update, request("start")) }
}

fn request(method: &str) -> Request {
    Request::new(method).body(json!({}))
}

fn digest(draft: &Draft) -> String {
    davit_sdk::digest(&draft.kind.spec().to_string())
}
