//! Our status, held against its schema and the golden object.

use anyhow::bail;
use davit_contract::{path, schema, template};
use davit_engine::Object;
use serde_json::{Value, json};

use super::Run;
use crate::equivalence::{Comparison, same_scalar, says_nothing};
use crate::{Phase, fixture};
use davit_rig::World;

impl Run<'_> {
    pub(super) fn status(&mut self, live: &Value) -> anyhow::Result<()> {
        check_status_schema(&self.world, &self.fixture.create)?;
        let Some(golden) = &self.fixture.golden else {
            return Ok(());
        };
        let (mut expected, ours) = (golden.status.clone(), self.world.current(&self.fixture.create)?.status);
        // Davit keeps a private key in a Secret.
        let manifest = self.world.library.plugin(&golden.kind)?.manifest().clone();
        let captured = manifest.secrets.status_fields();
        captured
            .chain(["conditions", "observedGeneration"])
            .for_each(|field| path::remove(&mut expected, field));
        let log =
            self.recording.0.iter().map(|exchange| exchange.response.body.to_string()).collect::<String>();
        self.refresh(&mut expected, live);
        let own_schema = fixture::schema_of(&self.world.library, &golden.kind, "status")?;
        for (field, problem) in schema::violations(&own_schema, &expected, "") {
            if matches!(problem, schema::Problem::Unknown(_)) {
                path::remove(&mut expected, &field);
            }
        }
        unscrub(&mut expected, &ours, &log);
        // Reads were scrubbed of these, where operations and golden objects were not.
        for field in ["creator", "uid", "uniqueId"] {
            let mut reads = self.recording.0.iter().filter(|exchange| !exchange.request.is_write);
            if expected[field].is_string()
                && reads.any(|read| ours[field].is_string() && read.response.body[field] == ours[field])
            {
                expected[field] = ours[field].clone();
            }
        }
        let extra = |_: &str, _: &Value| true;
        let differences =
            Comparison { only_ours: Some(&extra), ..Comparison::default() }.differences("", &ours, &expected);
        self.verdict.note(Phase::Status, differences);
        Ok(())
    }

    /// Config Connector may keep the outputs that a write returned, where Davit has those of a later read.
    fn refresh(&self, golden: &mut Value, live: &Value) {
        let answers = self.recording.0.iter().filter(|made| made.request.is_write || made.request.is_poll());
        let bodies = answers.map(|answer| &answer.response.body);
        let results: Vec<_> = bodies
            .map(|body| body.get("response").unwrap_or(body))
            .filter(|result| result["name"] == live["name"])
            .collect();
        let outputs = golden.get_mut("observedState").and_then(Value::as_object_mut);
        for (name, output) in outputs.into_iter().flatten().filter(|(name, _)| !live[*name].is_null()) {
            let same = |other: &Value| Comparison::default().same(other, output);
            if !same(&live[name])
                && results.iter().any(|result| !result[name].is_null() && same(&result[name]))
            {
                *output = live[name].clone();
            }
        }
    }
}

pub(crate) fn check_status_schema(world: &World, object: &Object) -> anyhow::Result<()> {
    let mut status = world.current(object)?.status;
    ["conditions", "observedGeneration"].iter().for_each(|field| path::remove(&mut status, field));
    match schema::violations(&fixture::schema_of(&world.library, &object.kind, "status")?, &status, "status")
        .pop()
    {
        Some((field, problem)) => bail!("{field} {problem}"),
        None => Ok(()),
    }
}

/// Golden objects and logs were scrubbed of times, ids and etags separately. Where the golden value
/// is in no response but ours is, ours stands.
fn unscrub(golden: &mut Value, ours: &Value, log: &str) {
    let in_log = |value: &Value| {
        let Some(text) = path::scalar_text(value).map(|text| json!(text).to_string()) else { return false };
        let is_digit = |c: char| c.is_ascii_digit();
        // A number does not count as a part of a longer one.
        log.match_indices(text.trim_matches('"')).any(|(at, found)| {
            !log[..at].ends_with(is_digit) && !log[at + found.len()..].starts_with(is_digit)
        })
    };
    match golden {
        Value::Object(members) => {
            members.iter_mut().for_each(|(name, member)| unscrub(member, &ours[name], log))
        }
        Value::Array(items) => {
            items.iter_mut().enumerate().for_each(|(index, item)| unscrub(item, &ours[index], log))
        }
        _ if says_nothing(ours) || same_scalar(golden, ours) => {}
        // Scrubbing goes by a field's name, and can leave text where the schema has a list.
        Value::String(_) if ours.is_array() => *golden = ours.clone(),
        _ => {
            let is_scrubbed = path::scalar_text(golden)
                .is_some_and(|text| !text.contains('/') || text.contains("1234abcd"));
            let is_epoch = golden.as_str().is_some_and(|text| text.starts_with("1970-01-01"));
            let collection = |link: &Value| {
                link.as_str().map(|link| template::ancestor(template::relative_name(link), 1).to_owned())
            };
            // A link that Google made up, such as that of a node pool's instance group.
            let is_renamed =
                golden.as_str().is_some_and(|link| link.starts_with("https://") && link.contains("abcdef"))
                    && collection(golden) == collection(ours);
            if (is_scrubbed || is_renamed) && (is_epoch || !in_log(golden)) && in_log(ours) {
                *golden = ours.clone();
            }
        }
    }
}
