//! Ends an interruption, such as a VM's stop, when the change that began it cannot go on.

use davit_contract::message::{Effect, Request, Step};
use davit_contract::path;
use serde::Deserialize;

use super::send::Purpose;
use super::write::{Batch, take_step};
use super::{Pass, follow_operation};
use crate::object::journal::OWED;
use crate::object::settings::Mode;
use crate::pass::bind::Unbound;
use crate::pass::place;
use crate::pass::policy::Spared;
use crate::pass::progress::Progress;
use crate::pass::record::Record;
use crate::{Failure, Motive, Reason, Retry};

/// How long an abandoned object stays for its debt.
const LONGEST_WAIT_SECONDS: i64 = 600;

fn owed(record: &Record) -> Option<Request> {
    Request::deserialize(&record.stored.as_ref()?.state[OWED]).ok()
}

pub(super) fn warn(pass: &mut Pass<'_>) {
    if let Some(Request { method, .. }) = owed(&pass.record) {
        let name = &pass.record.journal.name;
        let message = format!("A change has interrupted {name}, and {method:.64?} has not been called");
        pass.say_once(true, "LeftInterrupted", &message);
    }
}

/// A refused write is left to the plugin, which would otherwise interrupt again for each retry.
pub(in crate::pass) async fn repay_after(pass: &mut Pass<'_>, failure: Failure) -> Result<Progress, Failure> {
    let waits_for_a_person = match failure.reason {
        Reason::DependencyNotFound | Reason::DependencyNotReady | Reason::DependencyInvalid => true,
        Reason::UpdateFailed => failure.retry == Retry::Rarely && !pass.findings.sent_a_write,
        _ => false,
    };
    if !waits_for_a_person || pass.intent.settings.mode != Mode::Manage || owed(&pass.record).is_none() {
        return Err(failure);
    }
    repay(pass).await?.ok_or(failure)
}

/// `None` means that the object can go.
pub(super) async fn repay_before_leaving(pass: &mut Pass<'_>) -> Result<Option<Progress>, Failure> {
    let now = pass.env.now().as_second();
    let is_in_time = pass.record.object.deleted_at().is_some_and(|at| now - at < LONGEST_WAIT_SECONDS);
    if owed(&pass.record).is_some() && is_in_time && pass.intent.settings.mode == Mode::Manage {
        return repay(pass).await;
    }
    warn(pass);
    Ok(None)
}

/// `None` means that nothing is owed any more.
async fn repay(pass: &mut Pass<'_>) -> Result<Option<Progress>, Failure> {
    send_owed(pass).await.map_err(|failure| match failure.retry {
        Retry::Now | Retry::Busy => failure,
        _ => Failure { reason: Reason::UpdateFailed, retry: Retry::Soon, ..failure }
            .during("error ending the interruption of a change"),
    })
}

async fn send_owed(pass: &mut Pass<'_>) -> Result<Option<Progress>, Failure> {
    let env = pass.env;
    // The request may hold secrets. Whatever else is wrong with the object does not bear on it.
    let (unbound, _) = Unbound::resolve(env, &pass.record, &mut pass.findings).await;
    pass.record.journal = pass.record.stored.clone().unwrap_or_default();
    let mut bound = Unbound { deleting: false, ..unbound }.bind(&pass.record.journal)?;
    if let Some(progress) = follow_operation(pass, &mut bound).await? {
        return Ok(Some(progress));
    }
    let Some(request) = owed(&pass.record) else {
        return Ok(None);
    };
    if place::method(env.manifest, &request).is_ok_and(|method| method.http == "DELETE") {
        return Err(env.broken(place::refusal(&request, "what is owed cannot be a delete")));
    }
    let before = pass.record.journal.clone();
    let mut paid = before.state.clone();
    path::remove(&mut paid, OWED);
    let purpose = Purpose { motive: Motive::Restore, fields: String::new() };
    let step = Step { state: Some(paid), ..Step::new(Effect::Update, request) };
    take_step(pass, &mut bound, &step, &Batch { purpose, before, spared: Spared::default() }).await
}
