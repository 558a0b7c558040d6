//! Creates a resource with one value of a field, changes it to another, and drops the field.

use anyhow::{Context, anyhow, bail, ensure};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use davit_conformance::Runner;
use davit_contract::mapping::Convert;
use davit_contract::value::is_zero;
use davit_contract::{path, template};
use serde_json::Value;

use crate::base::{Base, Bases};
use crate::field::{Class, Field};
use crate::samples::{Sampler, Turn, remove};
use crate::scene::{Scene, Settled};
use crate::text;

/// A fixture can set something that excludes the field, so a refusal moves on to the next.
const MOST_BASES: usize = 3;

enum Setback {
    /// Davit or the simulator said no, which is no pass.
    Refused(anyhow::Error),
    /// The object said Ready, and the cloud is not as it should be.
    Wrong(anyhow::Error),
}

pub async fn run(runner: &Runner, field: &Field<'_>, bases: &mut Bases) -> anyhow::Result<()> {
    let mut refusal = None;
    for base in bases.for_field(runner, field).await?.into_iter().take(MOST_BASES) {
        match run_on(base, field).await {
            Ok(()) => return Ok(()),
            Err(Setback::Wrong(problem)) => return Err(problem.context("WRONG")),
            Err(Setback::Refused(problem)) => refusal = refusal.or(Some(problem)),
        }
    }
    Err(refusal.context("no fixture")?)
}

async fn run_on(base: &Base, field: &Field<'_>) -> Result<(), Setback> {
    let (sampler, scene) = (Sampler { project: &base.project }, Scene::of(base));
    let [first, second] = [Turn::First, Turn::Second].map(|turn| sampler.value(field, turn));
    let spec = |value: &Value| sampler.spec_with(&base.object.spec, field, value.clone());
    let settle = async |scene: &Scene, step: &'static str, spec: &Value| {
        scene.settle(spec).await.context(step).map_err(Setback::Refused)
    };
    let sought = Sought::new(field, &second);
    let created = settle(&scene, "create", &spec(&first)).await?;
    let changed = settle(&scene, "change", &spec(&second)).await?;
    if field.is_unreadable() {
        if !changed.writes.iter().any(|body| sought.is_sent(body)) {
            return Err(Setback::Wrong(anyhow!("no write carries {second}")));
        }
    } else if sought.count(&changed) <= sought.count(&created) {
        let held = sought.held(&changed.answers);
        return Err(Setback::Wrong(anyhow!("{} holds {} for {second}", sought.at, Value::from_iter(held))));
    }
    let plain = second.as_str().filter(|_| text::is_plain(field));
    for other in plain.into_iter().flat_map(|plain| text::lookalikes(field, plain)) {
        if scene.plan(&spec(&other.as_str().into())).await.is_ok_and(|plan| plan.calls.is_empty()) {
            return Err(Setback::Wrong(anyhow!("{other:?} is taken for {second}")));
        }
    }
    let Some((gone, without)) = without(field, spec(&second)) else { return Ok(()) };
    let dropped = settle(&scene, "drop", &without).await?;
    let is_held = match field.is_unreadable() {
        true => dropped.writes.is_empty(),
        false => sought.count(&dropped) >= sought.count(&changed),
    };
    // The second value may be just what a create without the field gives.
    let is_default = is_held
        && !field.is_unreadable()
        && Scene::of(base)
            .settle(&without)
            .await
            .is_ok_and(|fresh| sought.count(&fresh) >= sought.count(&dropped));
    judge_drop(field, &gone, &dropped, is_held && !is_default, is_default).map_err(Setback::Wrong)
}

/// The spec without the field, and the outermost part that goes with it. `None` if it is required.
fn without<'a>(field: &Field<'a>, mut spec: Value) -> Option<(Field<'a>, Value)> {
    let is_optional = |own: &Field| {
        let (parent, name) = path::split_last(&own.path);
        !own.path.ends_with("[]")
            && !Field::new(own.kind, parent).required().iter().any(|required| required == name)
    };
    remove(&mut spec, &field.lineage().into_iter().rev().find(is_optional)?.place());
    let gone = field.lineage().into_iter().find(|outer| path::get(&spec, &outer.place()).is_none())?;
    Some((gone, spec))
}

fn judge_drop(
    field: &Field,
    gone: &Field,
    dropped: &Settled,
    stays: bool,
    is_default: bool,
) -> anyhow::Result<()> {
    // A list that goes takes its items along.
    let in_list = field.path[gone.path.len()..].find("[]").map(|end| &field.path[..gone.path.len() + end]);
    let subject = in_list.map_or(field.converted_as(), |list| Field::new(field.kind, list));
    let is_named = dropped.message.split(['[', ' ']).any(|word| {
        word.starts_with(&format!("spec.{}", subject.path.split('[').next().unwrap_or_default()))
    });
    let goes_with_its_block = gone.path != subject.path && gone.class(gone) == Class::Cleared;
    match subject.class(gone) {
        _ if is_default => {}
        Class::Cleared if stays => bail!("it stays after it is dropped: {}", dropped.message),
        Class::Cleared => {}
        Class::LetGo | Class::Kept if !stays && goes_with_its_block && field.is_unreadable() => {}
        Class::LetGo => ensure!(stays || goes_with_its_block, "it is to be let go, and was cleared"),
        Class::Kept => {
            ensure!(stays, "it is to be kept, and was cleared");
            ensure!(is_named, "it is kept, and the message is: {}", dropped.message);
        }
    }
    Ok(())
}

/// How to know the second value in Google's answers.
struct Sought<'a> {
    field: &'a Field<'a>,
    at: String,
    /// The last scalar in it, as the API would have it.
    mark: Value,
}

fn scalars(value: &Value) -> Vec<Value> {
    match value {
        Value::Object(members) => members
            .iter()
            .flat_map(|(key, member)| [vec![key.as_str().into()], scalars(member)].concat())
            .collect(),
        Value::Array(items) => items.iter().flat_map(scalars).collect(),
        scalar => vec![scalar.clone()],
    }
}

fn containers(value: &Value) -> Vec<&Value> {
    let inner: Vec<_> = match value {
        Value::Object(members) => members.values().collect(),
        Value::Array(items) => items.iter().collect(),
        _ => return Vec::new(),
    };
    [value].into_iter().chain(inner.into_iter().flat_map(containers)).collect()
}

/// The value at a path in each item on the way, null where it is missing. `[]` also enters a map.
fn each<'v>(value: &'v Value, at: &str) -> Vec<&'v Value> {
    let Some((list, rest)) = at.split_once("[]") else {
        return vec![path::get(value, at).unwrap_or_default()];
    };
    match path::get(value, list) {
        Some(Value::Array(items)) => items.iter().flat_map(|item| each(item, rest)).collect(),
        Some(Value::Object(members)) => members.values().flat_map(|item| each(item, rest)).collect(),
        _ => Vec::new(),
    }
}

impl<'a> Sought<'a> {
    fn new(field: &'a Field<'a>, second: &Value) -> Self {
        let rule = field.rule().cloned().unwrap_or_default();
        let parsed = second.as_str().and_then(|text| serde_json::from_str::<Value>(text).ok());
        let given = parsed.as_ref().filter(|json| json.is_object() || json.is_array()).unwrap_or(second);
        let mark = scalars(given).pop().unwrap_or(second.clone());
        let of_items = field.member("[]").rule().map(|rule| &rule.values);
        let listed =
            path::scalar_text(&mark).and_then(|text| rule.values.get(&text).or_else(|| of_items?.get(&text)));
        let mark = match (listed, rule.convert) {
            (Some(listed), _) => scalars(listed).pop().unwrap_or(listed.clone()),
            (None, Some(Convert::Not)) => (mark != true).into(),
            (None, _) => mark,
        };
        let root = Field::new(field.kind, "").hint().at.unwrap_or_default();
        Self { field, at: path::join(&root, &field.api_path()), mark: field.hint().holds.unwrap_or(mark) }
    }

    fn held(&self, answers: &[Value]) -> Vec<Value> {
        let (mapping, at) = (&self.field.kind.mapping, self.field.kind.unviewed(&self.at));
        let mut reads = mapping.reads.iter().filter_map(|read| Some((read, read.into.as_deref()?)));
        let (call, at) = match reads.find(|(_, into)| !into.is_empty() && path::within(&at, into)) {
            Some((read, into)) => (Some(read), &at[into.len()..]),
            None => (mapping.get.as_ref(), at.as_str()),
        };
        let is_a_part = call.is_some_and(|call| call.select.is_some());
        let roots =
            answers.iter().flat_map(|answer| if is_a_part { containers(answer) } else { vec![answer] });
        roots.flat_map(|root| each(root, at)).cloned().collect()
    }

    fn count(&self, settled: &Settled) -> usize {
        self.held(&settled.answers).iter().filter(|held| self.is_in(held)).count()
    }

    fn is_sent(&self, body: &Value) -> bool {
        let name = path::split_last(&self.at).1;
        match self.mark.is_string() || self.mark.is_number() {
            true => self.is_in(body),
            false => {
                containers(body).iter().any(|holder| holder.get(name).is_some_and(|sent| self.is_in(sent)))
            }
        }
    }

    fn is_in(&self, held: &Value) -> bool {
        let texts = || scalars(held).iter().filter_map(path::scalar_text).collect::<Vec<_>>();
        let digits = |text: &str| {
            let runs = text.split(|letter: char| !letter.is_ascii_digit());
            runs.map(|run| run.trim_start_matches('0').to_owned())
                .filter(|run| !run.is_empty())
                .collect::<Vec<_>>()
        };
        match &self.mark {
            Value::Bool(on) => {
                *on == (held.is_object() || !is_zero(held) && *held != "false" && *held != "FALSE")
            }
            Value::Number(number) => texts().iter().any(|text| digits(text) == digits(&number.to_string())),
            Value::String(mark) => {
                let word = template::last_segment(mark).to_lowercase();
                let is_enum = mark
                    .chars()
                    .all(|letter| letter.is_ascii_uppercase() || letter.is_ascii_digit() || letter == '_');
                let decoded = |text: &String| String::from_utf8(BASE64_STANDARD.decode(text).ok()?).ok();
                texts().iter().flat_map(|text| [Some(text.clone()), decoded(text)]).flatten().any(|text| {
                    match is_enum {
                        true => text.eq_ignore_ascii_case(mark) || text.strip_suffix('s') == Some(mark),
                        false if mark.contains("sample-42") => text.to_lowercase().contains("sample-42"),
                        false => {
                            text.eq_ignore_ascii_case(mark)
                                || (word.len() > 2 && text.to_lowercase().contains(&word))
                        }
                    }
                })
            }
            _ => !held.is_null(),
        }
    }
}
