//! The last stage: turns a pass's result into the Ready condition, an event, and the time of the next pass.

use davit_contract::message::SECRET_PREFIX;
use davit_contract::path;
use serde_json::{Value, json};

use super::act::{Pass, note_takeover, one_line};
use super::decide::lease;
use super::progress::{Next, Progress};
use crate::object::settings::Mode;
use crate::object::{OBSERVING, USABLE};
use crate::ports::{ClusterError, Incident};
use crate::{Cause, Failure, Object, Reason, Retry, annotations};

/// The Ready condition, without its time.
struct Ready<'a> {
    reason: Reason,
    message: &'a str,
    is_observing: bool,
}

impl<'a> Ready<'a> {
    fn new(reason: Reason, message: &'a str) -> Self {
        Self { reason, message, is_observing: false }
    }
}

pub(super) async fn report(pass: &mut Pass<'_>, result: Result<Progress, Failure>) -> Next {
    let is_unread = |failure: &Failure| {
        matches!(failure.cause, Cause::Outage | Cause::Poll | Cause::Cluster) || failure.retry == Retry::Now
    };
    if !result.as_ref().is_err_and(is_unread) {
        pass.memo.reads_work();
    }
    let failure = match result {
        Ok(progress) => match report_progress(pass, progress).await {
            Ok(next) => return next,
            Err(ClusterError::Invalid(why)) if pass.findings.outputs.take().is_some() => {
                Failure::invalid(format!("the plugin's status does not fit the CRD: {why}"))
            }
            Err(error) => error.into(),
        },
        Err(failure) if failure.cause == Cause::Dormant && is_unchanged(pass) => {
            return report_dormancy(pass, &failure);
        }
        Err(failure) => failure,
    };
    report_failure(pass, failure).await
}

async fn report_progress(pass: &mut Pass<'_>, progress: Progress) -> Result<Next, ClusterError> {
    let next = match progress {
        Progress::Settling(wait) => Next::Wait(wait),
        Progress::Busy(wait) => {
            // A retry keeps showing the failure before it, so that the cause stays in sight.
            let object = &pass.record.object;
            let is_retry = pass.memo.shows_failure && object.has_reason(failed_reason(object));
            let has_lost_its_use = object.is_usable() && pass.findings.is_usable == Some(false);
            if !is_retry || has_lost_its_use || object.status["observedGeneration"] != pass.record.generation
            {
                set_busy(pass, "").await?;
            }
            Next::Wait(wait)
        }
        Progress::UpToDate => {
            let message = up_to_date(&pass.record.journal.state);
            if set_ready(pass, Ready::new(Reason::UpToDate, &message)).await? || pass.memo.has_written() {
                pass.publish(false, Reason::UpToDate, &message);
            }
            settled(pass)
        }
        Progress::Differs(message) => {
            if set_ready(pass, Ready::new(Reason::Drifted, &message)).await? {
                pass.publish(true, Reason::Drifted, &message);
            }
            settled(pass)
        }
        Progress::Observed(drift) => {
            let (reason, finding) = match &drift {
                Some(fields) => (Reason::Drifted, format!("differs in [{fields}], and is not written")),
                None => (Reason::UpToDate, "is up to date".into()),
            };
            let message = format!("Observing: the resource {finding}");
            if set_ready(pass, Ready { reason, message: &message, is_observing: true }).await? {
                pass.publish(drift.is_some(), reason, &message);
            }
            settled(pass)
        }
        Progress::Idle => Next::Settled(None),
        Progress::Gone => {
            const MESSAGE: &str = "Successfully deleted";
            if set_ready(pass, Ready::new(Reason::Deleted, MESSAGE)).await? {
                pass.publish(false, Reason::Deleted, MESSAGE);
            }
            pass.writes.patch(&pass.record.object, &pass.record.object.releasing_patch()).await?;
            Next::Released
        }
    };
    pass.memo.absorb(&pass.record.object);
    Ok(next)
}

/// With the dropped fields that the plugin's state lists as `kept`.
fn up_to_date(state: &Value) -> String {
    let kept: Vec<_> = path::items(state, "kept").iter().filter_map(Value::as_str).collect();
    match kept.is_empty() {
        true => "The resource is up to date".into(),
        false => format!(
            "The resource is up to date, but still has [{}], which the object no longer sets. To change a field, or to confirm its value, set it",
            kept.join(", ")
        ),
    }
}

fn settled(pass: &mut Pass<'_>) -> Next {
    pass.memo.settled();
    pass.memo.applied = pass.findings.wanted;
    let interval = annotations::interval(&pass.record.object, pass.env.manifest).unwrap_or_default();
    let settings = &pass.intent.settings;
    let for_lease = (settings.leases && settings.mode == Mode::Manage).then_some(lease::LONGEST_INTERVAL);
    Next::Settled(interval.into_iter().chain(for_lease).min())
}

/// Whether the object is Ready for all that it now asks. A label or a Secret changes no generation.
fn is_unchanged(pass: &Pass<'_>) -> bool {
    let object = &pass.record.object;
    let wants_the_same = pass.memo.applied.is_none_or(|applied| Some(applied) == pass.findings.wanted);
    object.is_up_to_date() && !object.is_deleting() && wants_the_same && !pass.findings.sent_a_write
}

fn report_dormancy(pass: &mut Pass<'_>, failure: &Failure) -> Next {
    if !std::mem::replace(&mut pass.memo.is_dormant, true) {
        pass.publish(false, "NotChecked", &format!("Drift is not checked for now: {}", failure.message));
    }
    pass.memo.absorb(&pass.record.object);
    Next::Wait(pass.memo.back_off(Retry::Later, false))
}

async fn report_failure(pass: &mut Pass<'_>, mut failure: Failure) -> Next {
    let (findings, object) = (&pass.findings, &pass.record.object);
    if failure.cause == Cause::Plugin {
        pass.writes.witness(object, Incident::PluginBroke);
    }
    let retry_in = pass.memo.back_off(failure.retry, findings.sent_a_write).max(findings.answers.retry_after);
    if findings.answers.denied {
        failure.message =
            format!("{} (called as {})", failure.message, pass.cloud.transport.principal().await);
    }
    let heading = match failure.reason {
        Reason::UpdateFailed if object.is_deleting() => "Delete call failed: ",
        Reason::UpdateFailed => "Update call failed: ",
        _ => "",
    };
    if failure.reason == Reason::UpdateFailed {
        failure.reason = failed_reason(object);
    }
    let message = format!("{heading}{}", failure.message);
    let is_brief = failure.cause == Cause::Outage && !pass.memo.read_failed(pass.env.now());
    let written = match failure.retry {
        Retry::Now => return Next::Wait(retry_in),
        Retry::Busy => set_busy(pass, &failure.message).await.map(|()| false),
        _ if is_brief => keep_condition(pass, &failure.message).await.map(|()| false),
        _ => {
            pass.memo.shows_failure = !matches!(failure.cause, Cause::Outage | Cause::Poll);
            set_ready(pass, Ready::new(failure.reason, &message)).await
        }
    };
    match written {
        Ok(true) => pass.publish(true, failure.reason, &message),
        Ok(false) | Err(ClusterError::Stale) => {}
        Err(error) => tracing::warn!(%error, "cannot write the status"),
    }
    pass.memo.absorb(&pass.record.object);
    if failure.retry == Retry::Busy { Next::Wait(retry_in) } else { Next::Failed { failure, retry_in } }
}

fn failed_reason(object: &Object) -> Reason {
    if object.is_deleting() { Reason::DeleteFailed } else { Reason::UpdateFailed }
}

async fn set_busy(pass: &mut Pass<'_>, detail: &str) -> Result<(), ClusterError> {
    let (reason, message) = match pass.record.object.is_deleting() {
        true => (Reason::Deleting, "Deletion in progress"),
        false => (Reason::Updating, "Update in progress"),
    };
    let message = if detail.is_empty() { message.to_owned() } else { format!("{message}: {detail}") };
    set_ready(pass, Ready::new(reason, &message)).await.map(drop)
}

/// Leaves the condition and its generation as they are. An object that has none yet says what it waits for.
async fn keep_condition(pass: &mut Pass<'_>, detail: &str) -> Result<(), ClusterError> {
    if pass.record.object.ready_condition().is_none() {
        return set_busy(pass, detail).await;
    }
    if pass.findings.outputs.is_none() && pass.findings.revealed.is_empty() {
        return Ok(());
    }
    // Google returns some outputs only once.
    let mut status = outputs(pass);
    for kept in ["conditions", "observedGeneration"] {
        if let Some(old) = path::get(&pass.record.object.status, kept) {
            path::set(&mut status, kept, old.clone());
        }
    }
    write_status(pass, &status).await
}

/// Writes the status if it differs. Returns whether the condition or its generation did.
async fn set_ready(
    pass: &mut Pass<'_>,
    Ready { reason, message, is_observing }: Ready<'_>,
) -> Result<bool, ClusterError> {
    let truth = if matches!(reason, Reason::UpToDate | Reason::Drifted) { "True" } else { "False" };
    if truth == "False" {
        note_takeover(pass).await?;
    }
    let (object, generation) = (&pass.record.object, pass.record.generation);
    let (old, before) = (&object.status, object.ready_condition());
    let since =
        before.filter(|ready| ready["status"] == truth).map(|ready| ready["lastTransitionTime"].clone());
    let since = since.unwrap_or_else(|| pass.env.now().strftime("%Y-%m-%dT%H:%M:%SZ").to_string().into());
    let ready = json!({"type": "Ready", "status": truth, "reason": reason.to_string(), "message": one_line(message), "lastTransitionTime": since});
    let is_news = before != Some(&ready) || old["observedGeneration"] != generation;
    let others = [(OBSERVING, is_observing), (USABLE, truth == "False" && is_usable(pass, reason))];
    let others = others
        .into_iter()
        .filter(|(_, holds)| *holds)
        .map(|(name, _)| json!({"type": name, "status": "True"}));

    let mut status = outputs(pass);
    path::set(&mut status, "conditions", [ready].into_iter().chain(others).collect());
    path::set(&mut status, "observedGeneration", generation.into());
    write_status(pass, &status).await.map(|()| is_news)
}

/// Whether the name and the outputs of an object that is not Ready are those of a resource that has been.
fn is_usable(pass: &Pass<'_>, reason: Reason) -> bool {
    let (record, object) = (&pass.record, &pass.record.object);
    // Only a journal keeps an edit from naming another resource.
    let is_unedited = object.status["observedGeneration"] == record.generation;
    let is_the_same = record.journal.owns() || (is_unedited && reason != Reason::ManagementConflict);
    pass.findings.is_usable.unwrap_or(object.is_usable() && is_the_same)
}

async fn write_status(pass: &mut Pass<'_>, status: &Value) -> Result<(), ClusterError> {
    let object = &pass.record.object;
    if *status != object.status {
        let changes = path::replacing_patch(&object.status, status);
        let patch = json!({"metadata": {"uid": object.metadata.uid}, "status": changes});
        pass.record.object = pass.writes.patch_status(object, &patch).await?;
    }
    Ok(())
}

/// The status's output fields: those that this pass has seen, or else the old ones.
fn outputs(pass: &Pass<'_>) -> Value {
    let old = &pass.record.object.status;
    // A resource whose secret is not stored may yet be replaced, and its id must not outlive it.
    let seen = pass.findings.outputs.clone().filter(|_| !pass.record.journal.unstored);
    let mut status = seen.unwrap_or_else(|| old.clone());
    drop_unfit(&mut status);
    for field in pass.env.manifest.secrets.status_fields() {
        if let Some(value) =
            secret_for_status(pass, field).map(Value::from).or_else(|| path::get(old, field).cloned())
        {
            path::set(&mut status, field, value);
        }
    }
    status
}

/// The value for a status field that holds a secret, if the object has asked to see it.
fn secret_for_status(pass: &Pass<'_>, field: &str) -> Option<String> {
    let findings = &pass.findings;
    let captured = findings.revealed.iter().find(|(own, _)| own == field).map(|(_, value)| value.clone());
    let read = || {
        let placeholder = path::get(findings.outputs.as_ref()?, field)?;
        String::from_utf8(findings.answers.vault.reveal(placeholder)?.to_vec()).ok()
    };
    let is_asked_for =
        annotations::flag(&pass.record.object, annotations::SECRETS_IN_STATUS) == Ok(Some(true));
    captured.or_else(read).filter(|_| is_asked_for)
}

/// Kubernetes stores no nulls, and a placeholder would only mislead.
fn drop_unfit(value: &mut Value) {
    match value {
        Value::Object(members) => members.retain(|_, member| {
            drop_unfit(member);
            !member.is_null() && !member.as_str().is_some_and(|text| text.starts_with(SECRET_PREFIX))
        }),
        Value::Array(items) => items.iter_mut().for_each(drop_unfit),
        _ => {}
    }
}
