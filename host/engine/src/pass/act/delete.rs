//! Deletion: the cloud resource goes only when it is this object's, and nobody else wants it.

use davit_contract::message::Effect;

use super::claim::{check_access, leave_in_cloud};
use super::save::{journal_patch, with_our_finalizers};
use super::{Pass, abandon, children, converge, debt, follow_operation, gate, lease, pause};
use crate::annotations::ABANDONED_CONTENTS;
use crate::pass::bind::Bound;
use crate::pass::canonical::project_of;
use crate::pass::decide::protection;
use crate::pass::decide::removal::{gathering, removal};
use crate::pass::decide::succession::{Handover, handover, lingering_predecessor};
use crate::pass::intent::{self, Fate};
use crate::pass::progress::Progress;
use crate::pass::relations::{Neighbour, Resource};
use crate::pass::whereabouts::look_up_project;
use crate::{Cause, Failure, Reason, Retry, projects};

pub(in crate::pass) async fn delete(pass: &mut Pass<'_>) -> Result<Progress, Failure> {
    let fate;
    (fate, pass.intent) = intent::to_delete(pass.env, &pass.record).await?;
    match fate {
        Fate::Paused => Ok(pause(pass)),
        Fate::NotOwned => Ok(Progress::Gone),
        Fate::Observed | Fate::KindRemoved | Fate::Abandoned | Fate::Borrowed => leave(pass, fate).await,
        Fate::Deleted if !pass.env.manifest.children.is_empty() => children::decompose(pass).await,
        Fate::Deleted => match delete_resource(pass).await {
            Err(failure) if failure.reason == Reason::UpdateFailed && failure.retry != Retry::Now => {
                after_failure(pass, failure).await
            }
            result => result,
        },
    }
}

/// Nothing here depends on the cloud, or on a plugin that works.
async fn leave(pass: &mut Pass<'_>, fate: Fate) -> Result<Progress, Failure> {
    if let Some(progress) = debt::repay_before_leaving(pass).await? {
        return Ok(progress);
    }
    if fate != Fate::KindRemoved {
        await_predecessor(pass).await?;
    }
    let heir = if fate == Fate::Abandoned { heir_of_abandoned(pass).await? } else { None };
    // If the heir is being deleted along with this object, it must not get a resource to delete.
    if let Some(rest) = gathering(pass.env, &pass.record.object).filter(|_| heir.is_some()) {
        return Ok(Progress::Settling(rest));
    }
    if matches!(fate, Fate::Abandoned | Fate::KindRemoved) {
        abandon::list(pass).await?;
    }
    lease::release(pass).await;
    match (heir, fate) {
        (Some(handover), _) => hand_over(pass, handover).await,
        (None, Fate::Abandoned) => Ok(Progress::Gone),
        (None, _) => Ok(leave_in_cloud(pass, &fate.why_kept())),
    }
}

async fn await_predecessor(pass: &Pass<'_>) -> Result<(), Failure> {
    let Some(predecessor) = lingering_predecessor(pass.env, &pass.record.journal).await? else {
        return Ok(());
    };
    let message =
        format!("waiting for {}, which has handed the resource over, to go first", predecessor.title());
    Err(Failure::new(Reason::Deleting, Retry::Busy, message))
}

async fn heir_of_abandoned(pass: &mut Pass<'_>) -> Result<Option<Handover>, Failure> {
    if !pass.record.journal.owns() || !pass.env.manifest.children.is_empty() {
        return Ok(None);
    }
    let Ok(Some(mut bound)) = Bound::for_deletion(pass.env, &mut pass.record, &mut pass.findings).await
    else {
        return Ok(None);
    };
    Ok(handover(&mut pass.record, &mut bound, false).await?.filter(|handover| handover.journal.is_some()))
}

async fn delete_resource(pass: &mut Pass<'_>) -> Result<Progress, Failure> {
    let Some(mut bound) = Bound::for_deletion(pass.env, &mut pass.record, &mut pass.findings).await? else {
        return Ok(Progress::Gone);
    };
    look_up_project(pass.cloud, &mut pass.record, &mut bound).await?;
    let heir = handover(&mut pass.record, &mut bound, true).await;
    if !pass.record.journal.owns() && !matches!(heir, Ok(None)) {
        check_access(pass, &mut bound).await?;
    }
    if let Some(handover) = heir? {
        drop(bound);
        if handover.heir.metadata.namespace != pass.record.namespace() && handover.journal.is_some() {
            lease::release(pass).await;
        }
        return hand_over(pass, handover).await;
    }
    let is_deleting =
        pass.record.journal.operation.as_ref().is_some_and(|operation| operation.effect == Effect::Delete);
    if !is_deleting && intent::spec_abandons(&pass.record.object) {
        bound.instance.release();
        await_predecessor(pass).await?;
        abandon::list(pass).await?;
    }
    match follow_operation(pass, &mut bound).await? {
        Some(progress) => Ok(progress),
        None => converge(pass, &mut bound).await,
    }
}

/// The heir gets the finalizers and all that is known of the resource before this object lets go.
async fn hand_over(pass: &mut Pass<'_>, handover: Handover) -> Result<Progress, Failure> {
    if let Some(journal) = &handover.journal {
        let mut patch = journal_patch(pass, &handover.heir, journal);
        patch["metadata"]["finalizers"] = with_our_finalizers(&handover.heir);
        if let Some(listed) = pass.record.object.remembered(ABANDONED_CONTENTS) {
            patch["metadata"]["annotations"][ABANDONED_CONTENTS] = listed.into();
        }
        pass.writes.patch_other(&handover.heir, &patch).await?;
    }
    pass.publish(
        false,
        "HandedOver",
        &format!("The cloud resource is left alone, because {}", handover.reason()),
    );
    Ok(Progress::Gone)
}

/// A resource that cannot be read may have gone with its parent, or be about to.
async fn after_failure(pass: &mut Pass<'_>, failure: Failure) -> Result<Progress, Failure> {
    if failure.cause == Cause::Cluster {
        return Err(failure);
    }
    if project_is_deleted(pass).await {
        return Ok(leave_in_cloud(pass, "its project is being deleted, and takes it along"));
    }
    if let Some(parent) = destroyed_parent(pass) {
        pass.publish(false, "Notice", &format!("The cloud resource has gone with {}", parent.name));
        return Ok(Progress::Gone);
    }
    let was_read = pass.findings.outputs.is_some();
    if !was_read
        && pass.record.journal.owns()
        && !pass.record.journal.may_delete
        && !intent::spec_abandons(&pass.record.object)
    {
        let is_protected = protection::is_asked_for(pass.env.manifest, &pass.record.object.spec);
        let removal = removal(pass.env, &pass.record, true, is_protected).await?;
        if removal.ties.parents.iter().any(|parent| parent.is_going && parent.manifest.takes_contents) {
            gate::accept(pass, &removal).await?;
        }
    }
    Err(failure)
}

fn destroyed_parent(pass: &Pass<'_>) -> Option<Resource> {
    let engine = pass.env.engine;
    let own = Neighbour::new(pass.env, pass.env.plugin.manifest(), pass.record.clone())?;
    let remains = engine.destroyed.since(pass.record.object.deleted_at()?);
    let mut parents =
        remains.iter().filter_map(|it| Resource::of(engine.catalog.find(&it.kind)?.manifest(), &it.journal));
    parents.find(|parent| own.lives_in(parent))
}

/// Google answers 403 for everything in a deleted project. Only the project itself can say that
/// this is why; a 403 from it too may be a missing permission, and proves nothing.
async fn project_is_deleted(pass: &Pass<'_>) -> bool {
    let Some(project) = project_of(&pass.record.journal).filter(|_| pass.findings.answers.denied) else {
        return false;
    };
    projects::read(pass.cloud, project)
        .await
        .is_ok_and(|response| response.body["state"] == "DELETE_REQUESTED")
}
