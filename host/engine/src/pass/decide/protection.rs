//! Google's own protection against deletion, which every API puts in a field of much the same name.

use davit_contract::manifest::Manifest;
use davit_contract::message::{Observation, Proposal};
use davit_contract::path;
use serde_json::Value;

use crate::object::ignored::Ignored;
use crate::pass::bind::Bound;
use crate::pass::propose::propose;
use crate::{Failure, Journal};

pub(super) enum Protection {
    Off,
    On,
    /// It is on, and the spec turns it off with these writes.
    Lifted(Proposal),
}

pub(super) async fn of(
    bound: &mut Bound<'_>,
    journal: &Journal,
    observation: &Observation,
) -> Result<Protection, Failure> {
    let (env, fields) = (bound.env, fields(bound.env.manifest));
    let (Observation::Present(found), false) = (observation, fields.is_empty()) else {
        return Ok(Protection::Off);
    };
    let subject = bound.subject(journal);
    let exported =
        bound.guest().await?.export(&subject, &found.live).await.map_err(|error| env.blame(error))?;
    let Some(field) = fields.iter().find(|field| path::get(&exported["spec"], field).is_some_and(is_on))
    else {
        return Ok(Protection::Off);
    };
    if path::get(&bound.desired.spec, field).is_none_or(is_on) {
        return Ok(Protection::On);
    }
    // Other edits are left out, unless the plugin cannot plan without the whole spec.
    let lifts = |proposal: &Proposal| {
        proposal.changes.iter().all(|change| !change.immutable)
            && proposal.changes.iter().any(|change| path::within(&format!("spec.{field}"), &change.field))
    };
    for ignored in [Ignored::all_but(&bound.desired.spec, field), Ignored::only_dropped()] {
        bound.deleting = false;
        let proposal = propose(bound, journal, &ignored, observation).await;
        bound.deleting = true;
        if let Some(proposal) = proposal.ok().filter(lifts) {
            return Ok(Protection::Lifted(proposal));
        }
    }
    Ok(Protection::On)
}

/// All that is known of a resource that cannot be read.
pub(in crate::pass) fn is_asked_for(manifest: &Manifest, spec: &Value) -> bool {
    fields(manifest).iter().any(|field| path::get(spec, field).is_some_and(is_on))
}

/// Without `spec.`.
fn fields(manifest: &Manifest) -> Vec<String> {
    fn collect(schema: &Value, at: &str, found: &mut Vec<String>) {
        for (name, member) in schema["properties"].as_object().into_iter().flatten() {
            let lower = name.to_ascii_lowercase();
            if ["deletionprotect", "deleteprotect", "dropprotect"].iter().any(|word| lower.contains(word)) {
                found.push(path::join(at, name));
            } else {
                collect(member, &path::join(at, name), found);
            }
        }
    }
    let mut found = Vec::new();
    let schemas = manifest.schema.text();
    // Most kinds are spared the parsing.
    if schemas.contains("Protect") {
        collect(&serde_json::from_str::<Value>(&schemas).unwrap_or_default()["spec"], "", &mut found);
    }
    found
}

fn is_on(value: &Value) -> bool {
    *value == true
        || value
            .as_str()
            .is_some_and(|text| text.ends_with("ENABLED") || ["PROTECTED", "true"].contains(&text))
}
