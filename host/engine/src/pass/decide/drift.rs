//! What an object that only observes has to say.

use davit_contract::message::{Observation, Origin, Proposal};
use davit_contract::path;

use super::narrowing::{Narrowing, Terms};
use crate::annotations::MODE;
use crate::object::ignored::Ignored;
use crate::pass::bind::Bound;
use crate::pass::propose::{live_labels, propose};
use crate::{Failure, Journal, Reason, Retry};

/// How the resource differs from the spec, leaving out what only an owner would set. It has no steps.
pub(in crate::pass) async fn drift(
    bound: &mut Bound<'_>,
    journal: &Journal,
    ignored: &Ignored,
    observation: &Observation,
) -> Result<Proposal, Failure> {
    let manifest = bound.env.manifest;
    let Observation::Present(found) = observation else {
        let message = format!(
            "{} does not exist, and is not created while the annotation {MODE} is \"observe\"",
            journal.name
        );
        return Err(Failure::new(Reason::UpdateFailed, Retry::Later, message));
    };
    let is_hosts = |key: &String| key.contains("cnrm");
    let marks = live_labels(manifest, &found.live).into_iter().filter(|(key, _)| is_hosts(key));
    bound.desired.labels.retain(|key, _| !is_hosts(key));
    bound.desired.labels.extend(marks);
    let (whole, terms) = (propose(bound, journal, ignored, observation).await?, Terms::new(bound, ignored));
    Narrowing { bound, journal, observation, terms, whole: &whole }.check_state().await?;
    let mut changes = whole.changes;
    if journal.origin == Origin::None {
        changes.retain(|change| !manifest.unreadable.iter().any(|field| path::within(&change.field, field)));
    }
    Ok(Proposal { changes, ..Proposal::default() })
}
