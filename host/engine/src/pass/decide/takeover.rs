//! Changing controllers changes nothing in the cloud. What differs although the last controller left the
//! object up to date is reported, and stays until either side of the difference changes or someone approves.

use std::collections::BTreeSet;

use davit_contract::message::{Change, MANAGED_LABEL, Observation, Proposal};
use davit_contract::path;
use serde_json::{Value, json};

use super::lease::is_lease_label;
use super::narrowing::{Narrowing, Terms};
use crate::annotations::APPROVE_DIFFERENCES;
use crate::object::ignored::{Ignored, LABELS};
use crate::object::journal::short_digest;
use crate::pass::bind::Bound;
use crate::pass::intent::Intent;
use crate::pass::propose::{fields, propose};
use crate::pass::record::Record;
use crate::{Failure, Reason, Retry};

/// A change, or one label of it.
struct Difference<'a> {
    change: &'a Change,
    label: Option<&'a str>,
    digest: String,
}

fn differences(proposal: &Proposal) -> Vec<Difference<'_>> {
    let mut found = Vec::new();
    for change in &proposal.changes {
        let [old, new] = [&change.old, &change.new].map(|side| side.as_ref().unwrap_or(&Value::Null));
        let mut add = |label, old: &Value, new: &Value| {
            let digest = short_digest(&json!([change.field, label, old, new]).to_string());
            found.push(Difference { change, label, digest });
        };
        if new.get(MANAGED_LABEL).is_none() {
            add(None, old, new);
            continue;
        }
        let keys = [old, new].into_iter().filter_map(Value::as_object).flat_map(|labels| labels.keys());
        let differs = |key: &&String| old[key.as_str()] != new[key.as_str()] && !key.starts_with("goog-");
        for key in keys.filter(differs).collect::<BTreeSet<_>>() {
            add(Some(key.as_str()), &old[key], &new[key]);
        }
    }
    found
}

fn is_first_pass(record: &Record, bound: &Bound<'_>) -> bool {
    bound.desired.inherited && record.object.metadata.has_foreign_status && !bound.deleting
}

/// Records the differences in the journal, if this pass takes the object over.
pub(in crate::pass) fn note(record: &mut Record, bound: &Bound<'_>, proposal: &Proposal) {
    if is_first_pass(record, bound) {
        // An edit of a label does not raise the generation. Where the mark is missing, none was ever sent.
        let is_unmarked = differences(proposal).iter().any(|it| it.label == Some(MANAGED_LABEL));
        let is_edited = record.object.metadata.is_edited_since && !is_unmarked;
        let is_meant = |key: &str| is_lease_label(key) || is_edited;
        let found = differences(proposal).into_iter().filter(|it| !it.label.is_some_and(is_meant));
        record.journal.differences = found.map(|it| it.digest).collect();
    } else if let Some(hint) = record.hint.as_ref().filter(|_| record.stored.is_none()) {
        record.journal.differences.clone_from(&hint.differences);
    }
}

/// The proposal without its writes for those differences. If they are all that differs, it has no
/// steps, and its changes are the ones to report. It comes with the terms that it was made with.
pub(super) async fn spare(
    intent: &Intent,
    record: &mut Record,
    bound: &mut Bound<'_>,
    observation: &Observation,
    proposal: Proposal,
) -> Result<(Proposal, Terms), Failure> {
    let terms = Terms::new(bound, &intent.ignored);
    if intent.settings.approves_differences || bound.deleting {
        record.journal.differences.clear();
        return Ok((proposal, terms));
    }
    if !matches!(observation, Observation::Present(_)) {
        let name = &record.journal.name;
        let message = format!(
            "{name} does not exist, although the object was up to date when Davit took it over. {}",
            remedy()
        );
        record.journal.differences.clear();
        return match is_first_pass(record, bound) {
            true => Err(Failure::new(Reason::UpdateFailed, Retry::Later, message)),
            false => Ok((proposal, terms)),
        };
    }
    note(record, bound, &proposal);
    let known = std::mem::take(&mut record.journal.differences);
    if known.is_empty() {
        return Ok((proposal, terms));
    }
    let (left, fresh): (Vec<_>, Vec<_>) =
        differences(&proposal).into_iter().partition(|it| known.contains(&it.digest));
    record.journal.differences = left.iter().map(|it| it.digest.clone()).collect();
    if left.is_empty() {
        return Ok((proposal, terms));
    }
    if !fresh.is_empty() {
        let ignored = leave_out(bound, intent.ignored.clone(), &left, &fresh);
        let narrower = propose(bound, &record.journal, &ignored, observation).await?;
        // The next round must see the differences again, or it would forget them.
        let labels = std::mem::replace(&mut bound.desired.labels, terms.labels.clone());
        // An edit must not be dropped along with what it shares a field with.
        return Ok(if narrower.changes.is_empty() {
            (proposal, terms)
        } else {
            (narrower, Terms { ignored, labels })
        });
    }
    let (journal, whole) = (&record.journal, &proposal);
    Narrowing { bound, journal, observation, terms: terms.clone(), whole }.check_state().await?;
    let shown = left.iter().filter(|it| it.label != Some(MANAGED_LABEL));
    let mut changes: Vec<_> = shown.map(|it| Change { immutable: false, ..it.change.clone() }).collect();
    changes.dedup();
    let mut report = Proposal { changes, state: proposal.state, ..Proposal::default() };
    report.notices.extend(finding(&report));
    Ok((report, terms))
}

/// A list is one value, and so is an IAM policy: an edit of any part of it writes the whole.
fn leave_out(
    bound: &mut Bound<'_>,
    mut ignored: Ignored,
    left: &[Difference],
    fresh: &[Difference],
) -> Ignored {
    for Difference { change, label, .. } in left {
        let whole = change.field.split("[]").next().unwrap_or_default();
        let overlaps = |it: &Difference| {
            let other = it.change.field.split("[]").next().unwrap_or_default();
            path::within(other, whole) || path::within(whole, other)
        };
        match label {
            Some(key) if change.field == LABELS || *key == MANAGED_LABEL => {
                match change.old.as_ref().and_then(|live| live[*key].as_str()) {
                    Some(live) => bound.desired.labels.insert((*key).into(), live.into()),
                    None => bound.desired.labels.remove(*key),
                };
            }
            None if bound.env.manifest.edits_policy.is_none() && !fresh.iter().any(overlaps) => {
                ignored.fields.extend(whole.strip_prefix("spec.").map(str::to_owned));
            }
            _ => {}
        }
    }
    ignored
}

/// What there is to say of a proposal that has no steps.
pub(in crate::pass) fn finding(steady: &Proposal) -> Option<String> {
    (!steady.changes.is_empty()).then(|| {
        format!(
            "The resource differed in [{}] when Davit took the object over, and is left as it is. Make the object agree with it, or edit those fields. {}",
            fields(steady),
            remedy()
        )
    })
}

fn remedy() -> String {
    format!(
        "To have the object's values written, set the annotation {APPROVE_DIFFERENCES} to \"true\" on it or on its namespace"
    )
}
