//! Asks the plugin what it would write, and holds its answer to the contract.

use std::collections::{BTreeMap, BTreeSet};

use davit_contract::manifest::Manifest;
use davit_contract::message::{Change, Effect, Observation, Proposal, Step};
use davit_contract::path;
use davit_contract::value::to_json;
use serde_json::Value;

use super::bind::Bound;
use super::place;
use crate::object::ignored::Ignored;
use crate::{Failure, Journal, secret_like};

/// All of an object's annotations must fit in 256 KiB.
const LARGEST_STATE: usize = 128 * 1024;

pub(super) async fn propose(
    bound: &mut Bound<'_>,
    journal: &Journal,
    ignored: &Ignored,
    observation: &Observation,
) -> Result<Proposal, Failure> {
    let (env, mut subject) = (bound.env, bound.subject(journal));
    if let Observation::Present(found) = observation {
        ignored.apply(&mut subject.desired, &live_labels(env.manifest, &found.live));
    }
    let live = if let Observation::Present(found) = observation { Some(&found.live) } else { None };
    let scrub = |message: &mut String| {
        secret_like::scrub(message, &[&subject.desired.spec, live.unwrap_or_default()])
    };
    let planned = bound.guest().await?.plan(&subject, observation).await;
    let mut proposal = planned.map_err(|error| {
        let mut failure = env.blame(error);
        scrub(&mut failure.message);
        failure
    })?;
    proposal.notices.iter_mut().for_each(scrub);
    let exists = live.is_some();
    match breach(env.manifest, &proposal, exists, subject.deleting) {
        Some(how) => Err(env.broken(how)),
        None => Ok(proposal),
    }
}

fn breach(manifest: &Manifest, proposal: &Proposal, exists: bool, deleting: bool) -> Option<&'static str> {
    let has = |effect| proposal.steps.iter().any(|step| step.effect == effect);
    let mut states = proposal.steps.iter().filter_map(|step| step.state.as_ref()).chain([&proposal.state]);
    let is_delete = |step: &Step| {
        place::method(manifest, &step.request)
            .is_ok_and(|method| method.http == "DELETE" && method.address().ends_with("{name}"))
    };
    if !deleting && (has(Effect::Delete) || proposal.steps.iter().any(is_delete)) {
        Some("planned a delete although the object is not being deleted")
    } else if has(Effect::Create) && (deleting || (exists && !is_renewal(manifest, proposal))) {
        Some("planned a create although none is needed")
    } else if !exists && !deleting && proposal.steps.is_empty() {
        Some("planned nothing although the resource does not exist")
    } else if proposal.steps.is_empty() && proposal.changes.iter().any(|change| !change.immutable) {
        Some("found changes and planned no write for them")
    } else if states.any(|state| to_json(state).len() > LARGEST_STATE) {
        Some("returned a state of over 128 KiB")
    } else {
        None
    }
}

/// For a resource that exists: whether a new one is to hold a new secret, while this one stays in the cloud.
pub(super) fn is_renewal(manifest: &Manifest, proposal: &Proposal) -> bool {
    let is_new_secret = |change: &Change| !change.immutable && manifest.secrets.spec.contains(&change.field);
    manifest.generated_id
        && matches!(&proposal.steps[..], [only] if only.effect == Effect::Create)
        && !proposal.changes.is_empty()
        && proposal.changes.iter().all(is_new_secret)
}

pub(super) fn live_labels(manifest: &Manifest, live: &Value) -> BTreeMap<String, String> {
    let labels = manifest.labels.as_ref().and_then(|at| path::get(live, at)?.as_object());
    labels
        .into_iter()
        .flatten()
        .filter_map(|(key, value)| Some((key.clone(), value.as_str()?.into())))
        .collect()
}

/// The distinct fields of a proposal's changes.
pub(super) fn fields(proposal: &Proposal) -> String {
    let fields: BTreeSet<_> = proposal.changes.iter().map(|change| change.field.as_str()).collect();
    fields.into_iter().collect::<Vec<_>>().join(", ")
}
