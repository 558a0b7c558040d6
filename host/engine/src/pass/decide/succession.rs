//! Whether another object names the resource of one that is deleted, as after a rename.

use std::collections::HashSet;

use davit_contract::message::{Effect, Origin};
use davit_contract::{path, template};

use super::removal::{held, is_approved, ways_out};
use crate::annotations::COMPOSED_BY;
use crate::engine::Env;
use crate::object::settings::Mode;
use crate::pass::bind::Bound;
use crate::pass::canonical::{project_in, unknown_number};
use crate::pass::place::Place;
use crate::pass::record::Record;
use crate::pass::relations::Neighbour;
use crate::pass::{intent, policy};
use crate::{FINALIZER, Failure, Journal, Object};

/// The resource stays, for another object.
#[derive(Clone, Debug)]
pub struct Handover {
    pub heir: Object,
    /// What the heir is to know. `None` if it has the resource already, or may not take it.
    pub journal: Option<Journal>,
}

impl Handover {
    pub(in crate::pass) fn reason(&self) -> String {
        match self.journal {
            Some(_) => format!("it is handed over to {}", self.heir.title()),
            None => format!("{} names it too", self.heir.title()),
        }
    }
}

/// `would_delete` is false for an object that would leave the resource anyway.
pub(in crate::pass) async fn handover(
    record: &mut Record,
    bound: &mut Bound<'_>,
    would_delete: bool,
) -> Result<Option<Handover>, Failure> {
    let env = bound.env;
    let is_too_late =
        record.journal.operation.as_ref().is_some_and(|operation| operation.effect == Effect::Delete);
    if let (Place::Policy(_), false) = (&bound.place, record.journal.owns()) {
        record.journal.exclusive = policy::wants_all_of_it(bound, &record.journal).await.unwrap_or_default();
    }
    // Single grants are spared one by one.
    let shares_policy = matches!(bound.place, Place::Policy(_)) && !record.journal.exclusive;
    let own = Neighbour::new(env, env.plugin.manifest(), record.clone());
    let Some(own) = own.filter(|_| !is_too_late && !shares_policy && !bound.place.awaits_id()) else {
        return Ok(None);
    };
    bound.instance.release();
    let (mut best, mut unsure) = (None::<(u8, Handover)>, None);
    for found in namesakes(env, &own).await? {
        match found {
            Ok(other) => {
                let Some((rank, handover)) = consider(env, &own, other, would_delete).await? else {
                    continue;
                };
                best = best.filter(|(held, _)| *held <= rank).or(Some((rank, handover)));
            }
            Err(why) => unsure = Some(why),
        }
    }
    match unsure.filter(|_| best.is_none() && would_delete) {
        Some(why) if !is_approved(&record.object)? => {
            Err(held(format!("{why}. Put that object right, or {}", ways_out())))
        }
        _ => Ok(best.map(|(_, handover)| handover)),
    }
}

/// The other objects that name the resource. An error says of one that it may.
async fn namesakes(env: Env<'_>, own: &Neighbour) -> Result<Vec<Result<Neighbour, String>>, Failure> {
    let mut found = Vec::new();
    for kind in [&env.manifest.qualified_kind()].into_iter().chain(&env.manifest.twins) {
        found.extend(namesakes_of_kind(env, own, kind).await?);
    }
    // Among equals, every pass must choose the same heir.
    found.sort_by_cached_key(|found| {
        found.as_ref().map(|other| other.uid().to_owned()).map_err(String::clone)
    });
    Ok(found)
}

async fn namesakes_of_kind(
    env: Env<'_>,
    own: &Neighbour,
    kind: &str,
) -> Result<Vec<Result<Neighbour, String>>, Failure> {
    let (name, is_twin) = (&own.resource.name, kind != env.manifest.qualified_kind());
    let Some(plugin) = env.engine.catalog.find(kind) else { return Ok(Vec::new()) };
    let id = own.resource.id.as_deref().filter(|_| !own.edits_policy());
    let claimants = env.cluster.claimants(kind, &own.record.journal.claim()).await?;
    // Without an id, nothing short of its name tells what an object means.
    let mentioning = env.cluster.objects_mentioning(kind, &[id.unwrap_or_default()]).await?;
    let (mut found, mut seen) = (Vec::new(), HashSet::from([own.uid().to_owned()]));
    for object in claimants.into_iter().chain(mentioning) {
        if !seen.insert(object.metadata.uid.clone()) {
            continue;
        }
        let given = path::get_str(&object.spec, "resourceID").unwrap_or(&object.metadata.name);
        let is_alike = id == Some(template::last_segment(given)) && !object.is_deleting();
        let (title, is_near) = (object.title(), is_alike && object.metadata.namespace == own.namespace());
        let unsure =
            |why: String| Err(format!("{title} may name {name} too, and cannot be named yet: {why}"));
        // Neither has shown more than the other, as after a takeover, and data is at stake.
        let is_level = own.manifest.holds_data
            && own.record.journal.unproven
            && own.record.journal.origin == Origin::Adopted
            && !object.is_deleting()
            && env.engine.journal(&object).is_some_and(|theirs| theirs.owns() && theirs.resource() == name);
        match Neighbour::with_a_say(env, &plugin, object, own.namespace()).await? {
            None if is_level => found.push(Err(format!("{title} has adopted {name} too"))),
            Some(Ok(other))
                if other.resource.is(&own.resource) || (is_twin && other.resource.name == *name) =>
            {
                found.push(Ok(other))
            }
            // Its first pass looks the number up.
            Some(Ok(other))
                if is_alike && other.object().status.is_null() && differs_by_number(own, &other) =>
            {
                found.push(unsure("it gives its project by number".into()));
            }
            Some(Err(problem)) if is_near => found.push(unsure(problem.message)),
            _ => {}
        }
    }
    Ok(found)
}

fn differs_by_number(own: &Neighbour, other: &Neighbour) -> bool {
    let number = unknown_number(&other.record.journal).zip(project_in(&own.resource.name));
    number.is_some_and(|(number, id)| other.resource.name.replacen(number, id, 1) == own.resource.name)
}

/// With its rank: the lowest has the best claim.
async fn consider(
    env: Env<'_>,
    own: &Neighbour,
    other: Neighbour,
    would_delete: bool,
) -> Result<Option<(u8, Handover)>, Failure> {
    let keeps =
        |rank, other: &Neighbour| Ok(Some((rank, Handover { heir: other.object().clone(), journal: None })));
    if other.record.journal.predecessor.as_deref() == Some(own.uid()) {
        return keeps(0, &other);
    }
    let Some(other) = other.placed(env).await? else { return Ok(None) };
    let namespace = env.cluster.namespace_annotations(other.namespace()).await?;
    if other.is_going {
        let abandons = intent::abandons(env, other.object(), &namespace).await != Ok(false);
        return if abandons && other.record.is_owner() { keeps(1, &other) } else { Ok(None) };
    }
    let (theirs, ours) = (&other.record.journal, &own.record.journal);
    // A composite's child deletes only what it has made, so the last one must count as the maker.
    let is_child = other.object().annotation(COMPOSED_BY).is_some();
    let origin = match ours.origin {
        _ if is_child => {
            if would_delete {
                Origin::Created
            } else {
                Origin::Adopted
            }
        }
        Origin::None => Origin::Adopted,
        origin => origin,
    };
    let observes = matches!(intent::mode(env, other.object()).await, Ok((Mode::Observe, _)));
    // Another controller may still serve it, and its own first pass takes it over.
    let is_anothers = other.object().metadata.has_foreign_status && other.object().is_ready();
    let journal = if theirs.owns() && is_child && would_delete && theirs.origin != origin {
        Journal { origin, ..theirs.clone() }
    } else if other.record.is_owner() {
        return keeps(1, &other);
    } else if observes
        || is_anothers
        // A journal holds what only its own kind's plugin can read.
        || other.manifest.kind != own.manifest.kind
        || !own.record.is_owner()
        || other.resource.project != own.resource.project
    {
        return keeps(3, &other);
    } else {
        Journal {
            name: theirs.name.clone(),
            canonical: theirs.canonical.clone(),
            project_id: theirs.project_id.clone(),
            container: theirs.container.clone(),
            origin,
            salt: Some(own.record.salt().to_owned()),
            existed: own.manifest.keeps_data() && own.record.had_its_resource(),
            requested: None,
            may_delete: false,
            may_empty: false,
            ..ours.clone()
        }
    };
    let rank = if theirs.owns() { 1 } else { 2 };
    let journal = Journal { predecessor: Some(own.uid().to_owned()), ..journal };
    Ok(Some((rank, Handover { heir: other.object().clone(), journal: Some(journal) })))
}

/// The object that handed the resource over, if it has yet to go. Were its heir to leave first, it
/// would find nobody who wants the resource, and delete it.
pub(in crate::pass) async fn lingering_predecessor(
    env: Env<'_>,
    journal: &Journal,
) -> Result<Option<Object>, Failure> {
    let Some(uid) = &journal.predecessor else { return Ok(None) };
    let claimants = env.cluster.claimants(&env.manifest.qualified_kind(), &journal.claim()).await?;
    Ok(claimants.into_iter().find(|other| other.metadata.uid == *uid && other.has_finalizer(FINALIZER)))
}
