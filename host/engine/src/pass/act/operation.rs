//! Follows a write that Google carries out in its own time.

use std::time::Duration;

use davit_contract::message::{Effect, Observation, Outcome};
use davit_contract::path;
use serde_json::Value;

use super::save::{Saving, save};
use super::write::note_failed_operation;
use super::{Pass, capture};
use crate::object::journal::Operation;
use crate::pass::bind::Bound;
use crate::pass::gateway::Gateway;
use crate::pass::progress::Progress;
use crate::pass::record::VISIBILITY_SECONDS;
use crate::ports::{GuestError, Reader};
use crate::{Cause, Failure, Retry};

pub(super) const APPLYING: &str = "error applying desired state";
const POLLING: &str = "error polling the operation";
/// A create or a delete that may not be polled, and has not shown by then, is taken to have failed.
const LONGEST_UNPOLLED_SECONDS: i64 = 600;

/// Polls the journal's operation. `None` means that it is over, and the pass goes on.
pub(super) async fn follow_operation(
    pass: &mut Pass<'_>,
    bound: &mut Bound<'_>,
) -> Result<Option<Progress>, Failure> {
    let Some(operation) = pass.record.journal.operation.clone() else {
        return Ok(None);
    };
    pass.take_parents_turn(bound);
    let gateway = Gateway::open(bound, pass.cloud, &mut pass.findings.answers);
    let polled = gateway.read(&operation.poll).await;
    let may_pass = gateway.close(&mut pass.findings.answers).may_pass;
    let failed = |fault| {
        let cause = if may_pass { Cause::Outage } else { Cause::Poll };
        Failure::from(fault).because(cause).during(POLLING)
    };
    let response = polled.map_err(failed)?;
    let age = pass.env.now().as_second() - operation.since;
    match response.status {
        200..300 => {}
        // A new operation can be as slow to show as a new resource.
        404 if age < VISIBILITY_SECONDS => return Ok(Some(Progress::Busy(until_next_poll(age)))),
        // Google has forgotten the operation. The resource itself will show how it ended.
        404 => return forget(pass).await,
        400 | 403 if !may_pass => {
            return go_by_resource(pass, bound, operation, failed(response.fault())).await;
        }
        _ => return Err(failed(response.fault())),
    }
    capture::keep(pass, bound, &response).await;
    let subject = bound.subject(&pass.record.journal);
    match bound.guest().await?.interpret(&subject, &operation.poll, &response).await {
        Ok(outcome) => {
            advance(pass, bound, outcome, operation.effect, operation.state, operation.since).await
        }
        Err(GuestError::Fault(fault)) => {
            note_failed_operation(pass, bound, &fault.message);
            save(pass, Saving::AfterTheFact).await?;
            Err(Failure::from(fault).during(APPLYING))
        }
        Err(broken) => Err(pass.env.blame(broken)),
    }
}

/// Polling takes a permission of its own. Once it has been refused for long, the resource has to tell.
async fn go_by_resource(
    pass: &mut Pass<'_>,
    bound: &mut Bound<'_>,
    operation: Operation,
    refusal: Failure,
) -> Result<Option<Progress>, Failure> {
    let (now, waiting) = (pass.env.now(), Failure { retry: Retry::Busy, ..refusal });
    if !pass.memo.read_failed(now) {
        return Err(waiting);
    }
    // An identity that cannot read the resource either keeps the operation for when it can.
    let observation = pass.observe(bound).await?;
    let has_succeeded = matches!(
        (operation.effect, observation),
        (Effect::Create, Observation::Present(_)) | (Effect::Delete, Observation::Absent(_))
    );
    let may_still_run = now.as_second() - operation.since < LONGEST_UNPOLLED_SECONDS;
    if !has_succeeded && operation.effect != Effect::Update && may_still_run {
        return Err(waiting);
    }
    pass.memo.reads_work();
    let advice = "Davit goes by the resource, and cannot show the operation's errors. Let it read operations";
    pass.say_once(true, "OperationNotPolled", &format!("{advice}: {}", waiting.message));
    match has_succeeded {
        true => {
            advance(pass, bound, Outcome::default(), operation.effect, operation.state, operation.since).await
        }
        // Nothing shows that an update's unreadable fields were applied, so they count as unsent.
        false => forget(pass).await,
    }
}

async fn forget(pass: &mut Pass<'_>) -> Result<Option<Progress>, Failure> {
    pass.record.journal.operation = None;
    save(pass, Saving::AfterTheFact).await.map(|()| None)
}

/// A tenth of its age: quick operations end promptly, and slow ones cost few polls.
fn until_next_poll(age: i64) -> Duration {
    Duration::from_millis(age.clamp(5, 300).unsigned_abs() * 100)
}

/// Journals what a write or a poll has shown, before any other call is made.
pub(super) async fn advance(
    pass: &mut Pass<'_>,
    bound: &mut Bound<'_>,
    outcome: Outcome,
    effect: Effect,
    state: Option<Value>,
    since: i64,
) -> Result<Option<Progress>, Failure> {
    let (journal, now) = (&mut pass.record.journal, pass.env.now().as_second());
    if let Some(name) = &outcome.name {
        bound.assign_name(journal, name)?;
    }
    if let Some(status) = outcome.status.filter(Value::is_object) {
        path::merge_patch(&mut bound.desired.status, &status);
        pass.findings.outputs = Some(bound.desired.status.clone());
    }
    let begun = journal.operation.take();
    let progress = match outcome.poll {
        Some(poll) => {
            let plugin = begun.map_or_else(|| pass.env.plugin.digest().to_owned(), |begun| begun.plugin);
            journal.operation = Some(Operation { poll, effect, state, since, plugin });
            Some(Progress::Busy(until_next_poll(now - since)))
        }
        None if effect == Effect::Delete => return Ok(Some(pass.destroyed())),
        None => {
            if begun.is_some() && effect == Effect::Create {
                journal.sent_at = Some(now);
            }
            if begun.is_some() {
                pass.memo.operation_ended(pass.env.now());
            }
            journal.existed |= effect == Effect::Create && pass.env.manifest.keeps_data();
            journal.state = state.unwrap_or_else(|| journal.state.take());
            None
        }
    };
    save(pass, Saving::AfterTheFact).await?;
    Ok(progress)
}
