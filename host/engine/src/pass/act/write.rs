//! Journals a proposal's writes, sends them, and journals what came of them.

use davit_contract::message::{Effect, Origin, Proposal, Step};

use serde_json::json;

use super::operation::advance;
use super::save::{Saving, save, take_ownership};
use super::send::{self, Answer, Purpose};
use super::{Pass, capture, grants};
use crate::memo::attempts::Blame;
use crate::object::journal::Creation;
use crate::object::settings::Adoption;
use crate::pass::bind::Bound;
use crate::pass::decide::describe;
use crate::pass::decide::lease::changes_only_lease;
use crate::pass::observe::{find_twin, spec_digest};
use crate::pass::place::{self, Place};
use crate::pass::policy::Spared;
use crate::pass::progress::Progress;
use crate::pass::propose::fields;
use crate::pass::record::VISIBILITY_SECONDS;
use crate::ports::{GuestError, NoAnswer, UNCHANGED};
use crate::{Failure, Journal, Reason};

/// Independent steps beyond this wait for the next proposal.
const MOST_STEPS_PER_PROPOSAL: usize = 100;
/// In bytes. An object's annotations have 256 KiB between them.
const LONGEST_KEPT_SPEC: usize = 16 * 1024;
const LONGEST_KEPT_ERROR: usize = 1000;

/// What the steps of one proposal have in common.
pub(super) struct Batch {
    pub purpose: Purpose,
    /// The journal to go back to if a create is refused.
    pub before: Journal,
    /// What a policy edit leaves to other objects.
    pub spared: Spared,
}

/// Sends a proposal's first step, and the independent ones after it. `None` means: observe again.
pub(super) async fn carry_out(
    pass: &mut Pass<'_>,
    bound: &mut Bound<'_>,
    proposal: Proposal,
    spared: Spared,
    renews: bool,
) -> Result<Option<Progress>, Failure> {
    describe(&pass.record.object, bound, &pass.findings.answers.vault, &proposal.steps[0])?;
    // A pass spends most of its time on these writes, and memory follows the instances that live at once.
    bound.instance.release();
    let purpose = Purpose::of(&pass.record, bound, &proposal);
    let batch = Batch { purpose, before: pass.record.journal.clone(), spared };
    let had_one = pass.record.had_its_resource() && !renews;
    if renews {
        bound.give_up_id(&mut pass.record.journal)?;
    }
    pass.record.journal.state = proposal.state.clone();
    match bound.deleting {
        true => journal_deletion(pass, bound).await?,
        false => journal_change(pass, bound, &proposal.steps[0]).await?,
    }
    if proposal.steps[0].effect == Effect::Create && had_one {
        let message = format!("{} had vanished, and is created again", pass.record.journal.name);
        pass.say_once(true, "Recreated", &message);
    }
    announce(pass, bound, &proposal);
    for step in proposal.steps.iter().take(MOST_STEPS_PER_PROPOSAL) {
        let progress = take_step(pass, bound, step, &batch).await?;
        if progress.is_some() || !step.independent {
            return Ok(progress);
        }
    }
    Ok(None)
}

async fn journal_change(pass: &mut Pass<'_>, bound: &mut Bound<'_>, first: &Step) -> Result<(), Failure> {
    if first.effect == Effect::Create {
        intend_creation(pass, bound, first).await?;
    }
    // A policy always exists, so for an IAM object it is the grant that is new.
    let is_new = first.effect == Effect::Create || matches!(bound.place, Place::Policy(_));
    if is_new {
        pass.record.journal.sent_at = Some(pass.env.now().as_second());
    }
    take_ownership(pass, if is_new { Origin::Created } else { Origin::Adopted }).await
}

async fn journal_deletion(pass: &mut Pass<'_>, bound: &Bound<'_>) -> Result<(), Failure> {
    let (record, is_resource) = (&mut pass.record, matches!(bound.place, Place::Resource(_)));
    let is_unsaved = record.stored.as_ref().is_none_or(|stored| stored.state != record.journal.state);
    if !(is_unsaved || (is_resource && record.sent_within(VISIBILITY_SECONDS, pass.env.now()))) {
        return Ok(());
    }
    // The resource has been seen, so from now on its absence means that it is gone.
    record.journal.sent_at.take_if(|_| is_resource);
    record.journal.origin = record.origin_once_owned();
    save(pass, Saving::BeforeACall).await
}

async fn intend_creation(pass: &mut Pass<'_>, bound: &mut Bound<'_>, step: &Step) -> Result<(), Failure> {
    let env = pass.env;
    let can_replay =
        place::method(env.manifest, &step.request).is_ok_and(|method| method.request_id.is_some());
    let twin = match env.manifest.generated_id && !can_replay {
        true => find_twin(pass.cloud, &pass.record.journal, bound, &mut pass.findings).await,
        false => None,
    };
    capture::check_secret_is_free(pass, bound).await?;
    let (record, now) = (&mut pass.record, env.now());
    let journal = &mut record.journal;
    (journal.origin, journal.existed, journal.lost_at, journal.refused) =
        (Origin::Created, false, None, false);
    if env.manifest.generated_id {
        let earlier = record.journal.creating.take().and_then(|creation| creation.request_id);
        let fresh = || {
            uuid(env.engine.key.tag("request", record.salt(), &now.as_nanosecond().to_be_bytes()).as_ref())
        };
        let request_id = earlier.or_else(|| can_replay.then(fresh));
        let spec = (!can_replay).then(|| spec_digest(record, bound));
        record.journal.creating =
            Some(Creation { request_id, since: now.as_second(), spec, refused_spec: None, twin });
    }
    Ok(())
}

fn announce(pass: &mut Pass<'_>, bound: &Bound<'_>, proposal: &Proposal) {
    if std::mem::replace(&mut pass.findings.sent_a_write, true) || changes_only_lease(proposal) {
        return;
    }
    pass.publish_notices(proposal);
    if bound.deleting {
        return pass.publish(false, Reason::Deleting, "Deletion in progress");
    }
    let object = &pass.record.object;
    // New IAM objects come in crowds, and each one's outcome follows within seconds.
    if matches!(bound.place, Place::Policy(_)) && object.ready_condition().is_none() {
        return;
    }
    pass.publish(false, Reason::Updating, "Update in progress");
    if proposal.steps[0].effect == Effect::Update && !proposal.changes.is_empty() {
        let reason = if send::is_drift(object, proposal) { "CorrectingDrift" } else { "ChangingFields" };
        pass.publish(false, reason, &format!("Writing {}", fields(proposal)));
    }
}

pub(super) async fn take_step(
    pass: &mut Pass<'_>,
    bound: &mut Bound<'_>,
    step: &Step,
    batch: &Batch,
) -> Result<Option<Progress>, Failure> {
    let answer = match bound.place.clone() {
        Place::Resource(_) => send::request(pass, bound, &step.request, &batch.purpose).await?,
        Place::Policy(policy) => {
            grants::edit(pass, bound, &policy, step, &batch.purpose, &batch.spared).await?
        }
    };
    if step.effect == Effect::Create {
        note_refusal(pass, bound, &answer, &batch.before).await?;
    }
    let mut response = answer.map_err(|NoAnswer { message, .. }| Failure::transient(message))?;
    pass.findings.blame = Blame::of(&response);
    if response.status == UNCHANGED && matches!(bound.place, Place::Policy(_)) {
        response.status = 200;
    } else {
        pass.record.journal.unproven &= !response.is_success();
    }
    // Google spells nothing as `{}` or a 204. Whatever stands between can answer with no body at all.
    let is_blank = response.status == 200 && response.body.is_null();
    if is_blank {
        response.body = json!({});
    }
    capture::keep(pass, bound, &response).await;
    let (env, subject) = (pass.env, bound.subject(&pass.record.journal));
    let outcome = bound.guest().await?.interpret(&subject, &step.request, &response).await;
    // An operation can be over, and have failed, by the time that its create is answered.
    let has_failed =
        step.effect == Effect::Create && response.is_success() && response.body["error"].is_object();
    if let (Err(GuestError::Fault(fault)), true) = (&outcome, has_failed) {
        note_failed_operation(pass, bound, &fault.message);
        save(pass, Saving::AfterTheFact).await?;
    }
    let outcome = outcome.map_err(|error| env.blame(error))?;
    if !response.is_success() && !matches!(response.status, 404 | 410) && step.effect == Effect::Delete {
        // Whatever the plugin made of it, a delete that failed does not release the object.
        return Err(response.fault().into());
    }
    // Then only a read shows that the resource is gone.
    let removes_a_part =
        place::method(env.manifest, &step.request).is_ok_and(|method| method.http == "DELETE");
    let removes = step.effect == Effect::Delete || removes_a_part;
    if removes && is_blank && outcome.poll.is_none() && env.manifest.methods.contains_key("get") {
        return Ok(None);
    }
    advance(pass, bound, outcome, step.effect, step.state.clone(), env.now().as_second()).await
}

/// A timeout or a server's error says nothing of the outcome, so the journal stays as it is for those.
async fn note_refusal(
    pass: &mut Pass<'_>,
    bound: &Bound<'_>,
    answer: &Answer,
    before: &Journal,
) -> Result<(), Failure> {
    let may_have_landed = match answer {
        Err(silence) if !silence.maybe_sent => false,
        Ok(response) if response.is_denial() || response.is_rate_limit() => false,
        Ok(response) if (400..500).contains(&response.status) && !matches!(response.status, 408 | 499) => {
            // Under a name of our choosing, what is found afterwards could be another's.
            bound.place.awaits_id()
                || (response.status == 400 && pass.intent.settings.adoption != Adoption::Never)
        }
        _ => return Ok(()),
    };
    match may_have_landed {
        true => {
            // The refusal says nothing of an earlier create whose answer was lost.
            let is_recent = |sent| pass.env.now().as_second() - sent < VISIBILITY_SECONDS;
            pass.record.journal.refused = before.refused || !before.sent_at.is_some_and(is_recent);
            keep_refused_spec(&mut pass.record.journal, bound);
        }
        // Whatever has this name is not ours to set up or delete.
        false => {
            pass.record.journal = before.clone();
            // If it may not create, what appears later did not come of an earlier try either.
            let is_denied = answer.as_ref().is_ok_and(|response| response.is_denial());
            pass.record.journal.refused |=
                is_denied && before.rests_on_lost_create() && before.creating.is_none();
        }
    }
    save(pass, Saving::AfterTheFact).await
}

fn keep_refused_spec(journal: &mut Journal, bound: &Bound<'_>) {
    if let Some(creation) = journal.creating.as_mut().filter(|it| it.spec.is_some()) {
        let spec = &bound.desired.spec;
        creation.refused_spec = (spec.to_string().len() <= LONGEST_KEPT_SPEC).then(|| spec.clone());
    }
}

/// A failed operation can leave its resource behind, in a failed state.
pub(super) fn note_failed_operation(pass: &mut Pass<'_>, bound: &Bound<'_>, error: &str) {
    let digest = spec_digest(&pass.record, bound);
    let journal = &mut pass.record.journal;
    (journal.operation, journal.sent_at) = (None, None);
    journal.operation_error = Some(error.chars().take(LONGEST_KEPT_ERROR).collect());
    match journal.creating.as_mut() {
        Some(creation) if creation.spec.as_ref() == Some(&digest) => {
            // The operation is over, so one look will do.
            (creation.since, journal.refused) = (creation.since - VISIBILITY_SECONDS, true);
            keep_refused_spec(journal, bound);
        }
        Some(_) => (journal.creating, journal.origin) = (None, Origin::None),
        None => {}
    }
    pass.memo.unwrite();
    (pass.findings.sent_a_write, pass.findings.blame) = (true, Some(Blame::Value));
}

/// Bytes as a version 4 UUID, the form that Google wants of a request id.
fn uuid(bytes: &[u8]) -> String {
    let hex = hex::encode(bytes);
    format!("{}-{}-4{}-8{}-{}", &hex[..8], &hex[8..12], &hex[12..15], &hex[15..18], &hex[18..30])
}
