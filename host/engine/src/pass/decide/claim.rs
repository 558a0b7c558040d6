//! Whether this object may have the resource: one owner each, and adoption only where it is allowed.

use davit_contract::message::Origin;
use davit_contract::template::UNASSIGNED;

use crate::annotations::{ADOPTION, COMPOSED_BY, JOURNAL, MODE};
use crate::engine::Env;
use crate::object::journal::Seal;
use crate::object::settings::Adoption;
use crate::pass::bind::{Bound, Claim};
use crate::pass::intent::Intent;
use crate::pass::place::Place;
use crate::pass::policy;
use crate::pass::record::Record;
use crate::pass::relations::same_identity;
use crate::{FINALIZER, Failure, Journal, Object, Reason, Retry};

/// Whether the object is about to take a place that only one can have, and has yet to look for its owner.
pub(in crate::pass) async fn is_due(record: &mut Record, bound: &mut Bound<'_>) -> Result<bool, Failure> {
    if record.journal.origin != Origin::None || bound.claim != Claim::Unchecked {
        return Ok(false);
    }
    match &bound.place {
        // A name without its id is nobody's yet.
        Place::Resource(identity) => Ok(identity.is_assigned()),
        Place::Policy(_) => {
            record.journal.exclusive = policy::wants_all_of_it(bound, &record.journal).await?;
            if !record.journal.exclusive {
                bound.claim = Claim::Shared;
            }
            Ok(record.journal.exclusive)
        }
    }
}

/// Fails while a shared resource may be about to go with the last object that wanted it.
pub(in crate::pass) async fn conflict(
    record: &mut Record,
    bound: &mut Bound<'_>,
) -> Result<Option<Failure>, Failure> {
    let env = bound.env;
    let owner = owner(env, record).await?;
    let name = &record.journal.name;
    // After a restore, the owner may simply not be back yet.
    let noted = record.hint.as_ref().or(record.stored.as_ref().filter(|_| record.seal == Seal::Restored));
    let awaited = noted.filter(|note| note.name == *name).and_then(|note| note.yields_to.clone());
    let what = match bound.place {
        Place::Resource(_) => name.clone(),
        Place::Policy(_) => format!("the IAM policy of {name}"),
    };
    let message = match (owner, awaited) {
        (Some(owner), _) if env.manifest.shared => {
            return Err(Failure::new(
                Reason::Updating,
                Retry::Busy,
                format!("waiting for {} to go", owner.title()),
            ));
        }
        (Some(owner), _) => {
            record.journal.yields_to = Some(owner.title());
            format!(
                "{what} is already managed by {}. Delete this object, which deletes nothing, or set its annotation {MODE} to \"observe\"",
                owner.title()
            )
        }
        (None, Some(owner)) => format!(
            "{what} was managed by {owner} when this object was backed up. Restore that object too, or remove this one's annotation {JOURNAL} to adopt the resource"
        ),
        (None, None) => {
            bound.claim = if env.manifest.shared { Claim::Shared } else { Claim::Uncontested };
            return Ok(None);
        }
    };
    Ok(Some(Failure::new(Reason::ManagementConflict, Retry::Later, message)))
}

async fn claimants(env: Env<'_>, journal: &Journal) -> Result<Vec<Object>, Failure> {
    let mut found = Vec::new();
    for kind in env.manifest.rivals() {
        found.extend(env.cluster.claimants(&kind, &journal.claim()).await?);
    }
    Ok(found)
}

async fn owner(env: Env<'_>, record: &Record) -> Result<Option<Object>, Failure> {
    for other in claimants(env, &record.journal).await? {
        let other = Record::open(env.engine, other);
        if other.uid() != record.uid() && yields_to(env, record, &other).await {
            return Ok(Some(other.object));
        }
    }
    Ok(None)
}

async fn yields_to(env: Env<'_>, record: &Record, other: &Record) -> bool {
    let (own, theirs) = (&record.object, &other.object);
    if theirs.is_deleting() && !theirs.has_finalizer(FINALIZER) {
        return false;
    }
    let is_near = async || same_identity(env, record.namespace(), other.namespace()).await;
    // Composites that ask for the very same thing share it.
    let is_twin = [own, theirs].iter().all(|object| object.annotation(COMPOSED_BY).is_some())
        && (&own.spec, &own.metadata.labels) == (&theirs.spec, &theirs.metadata.labels);
    if (env.manifest.shared || (is_twin && is_near().await)) && (!theirs.is_deleting() || own.is_deleting()) {
        return false;
    }
    match &other.stored {
        Some(journal) => {
            journal.owns()
                && journal.target == record.journal.target
                && (other.is_proven() || is_near().await)
        }
        // After the key was lost, the owner has yet to seal its journal again.
        None => !record.is_taken_over() && other.is_taken_over() && is_near().await,
    }
}

/// A restored journal is as old as its backup, and an unproven one keeps no other identity away. If
/// another object has taken the resource since, it yields.
pub(in crate::pass) async fn confirm(env: Env<'_>, record: &mut Record) -> Result<(), Failure> {
    let journal = &record.journal;
    let is_sole = !env.manifest.shared
        && env.manifest.children.is_empty()
        && (journal.target.is_none() || journal.exclusive);
    let is_restored = record.seal == Seal::Restored;
    if !(is_restored || journal.unproven) || !journal.owns() || !is_sole || journal.name.contains(UNASSIGNED)
    {
        return Ok(());
    }
    for other in claimants(env, journal).await? {
        let other = Record::open(env.engine, other);
        let is_confirmed =
            other.stored.is_some() && other.seal != Seal::Restored && other.uid() != record.uid();
        let goes_first = is_restored
            || (other.is_proven() && !same_identity(env, record.namespace(), other.namespace()).await);
        if is_confirmed && goes_first && yields_to(env, record, &other).await {
            record.journal = Journal::default();
            record.stored = Some(Journal::default());
            break;
        }
    }
    Ok(())
}

/// For an IAM object, `exists` means that the policy already holds all that it asks for.
pub(super) fn refuse_adoption(
    intent: &Intent,
    record: &Record,
    bound: &Bound<'_>,
    exists: bool,
) -> Option<Failure> {
    let has_lost_its_journal = record.stored.is_none() && record.was_applied();
    let (name, is_new) = (&record.journal.name, !record.is_owner() && !has_lost_its_journal);
    let (what, would_create_again) = match bound.place {
        Place::Resource(_) => (name.clone(), !bound.deleting),
        Place::Policy(_) => (format!("this access to {name}"), false),
    };
    let message = match intent.settings.adoption {
        Adoption::Never if exists && is_new => format!(
            "{what} already exists, and the annotation {ADOPTION} is \"never\". Remove the annotation to adopt it"
        ),
        Adoption::Only if !exists && (is_new || would_create_again) => format!(
            "{what} does not exist, and the annotation {ADOPTION} is \"only\". Remove the annotation to create it"
        ),
        _ => return None,
    };
    Some(Failure::new(Reason::UpdateFailed, Retry::Later, message))
}
