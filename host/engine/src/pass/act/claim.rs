//! Keeps other objects off a resource that this one is about to take.

use std::time::Duration;

use davit_contract::message::Origin;

use super::Pass;
use super::save::journal_patch;
use crate::object::journal::Seal;
use crate::pass::bind::Bound;
use crate::pass::decide::claim;
use crate::pass::progress::Progress;
use crate::pass::relations::has_own_identity;
use crate::{FINALIZER, Failure, Journal};

const WHILE_ANOTHER_DECIDES: Duration = Duration::from_millis(200);

/// `None` means: go on.
pub(super) async fn stake(pass: &mut Pass<'_>, bound: &mut Bound<'_>) -> Result<Option<Progress>, Failure> {
    if !claim::is_due(&mut pass.record, bound).await? {
        return Ok(None);
    }
    if !pass.take_turn_to_claim() {
        return Ok(Some(Progress::Settling(WHILE_ANOTHER_DECIDES)));
    }
    let conflict = claim::conflict(&mut pass.record, bound).await;
    if conflict != Ok(None) {
        check_access(pass, bound).await?;
    }
    match conflict? {
        Some(conflict) => turn_away(pass, conflict).await.map(Some),
        None => Ok(None),
    }
}

/// Comes before any word of another owner: a team that cannot read a resource learns nothing of it.
pub(super) async fn check_access(pass: &mut Pass<'_>, bound: &mut Bound<'_>) -> Result<(), Failure> {
    if pass.findings.outputs.is_none() && has_own_identity(pass.env, pass.record.namespace()).await {
        pass.observe(bound).await?;
        pass.findings.outputs = None;
    }
    Ok(())
}

/// Ends the pass of an object that may not have the resource, so that its deletion deletes nothing.
pub(super) async fn turn_away(pass: &mut Pass<'_>, refusal: Failure) -> Result<Progress, Failure> {
    if pass.record.journal.origin != Origin::None {
        return Err(refusal);
    }
    pass.findings.outputs = None;
    if pass.record.object.is_deleting() {
        return Ok(leave_in_cloud(pass, "it is not this object's"));
    }
    // With a finalizer and no journal, the object would later pass for the owner. And without a note of
    // the conflict, it could take the resource after a restore.
    let record = &pass.record;
    let note = Journal { container: None, existed: false, ..record.journal.clone() };
    let is_awaiting = note.yields_to.is_none()
        && record.stored.as_ref().or(record.hint.as_ref()).is_some_and(|old| old.yields_to.is_some())
        && record.seal != Seal::Whole;
    let is_needed = note.yields_to.is_some() || record.object.has_finalizer(FINALIZER);
    if is_needed && !is_awaiting && (record.stored.as_ref() != Some(&note) || record.seal != Seal::Whole) {
        let written = pass.writes.patch(&record.object, &journal_patch(pass, &record.object, &note)).await?;
        (pass.record.object, pass.record.stored) = (written, Some(note));
    }
    Err(refusal)
}

pub(super) fn leave_in_cloud(pass: &Pass<'_>, why: &str) -> Progress {
    pass.publish(false, "Notice", &format!("The cloud resource is left alone, because {why}"));
    Progress::Gone
}
