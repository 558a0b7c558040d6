//! Two values for a field, from what Discovery says of it, and specs that have or lack them.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use davit_contract::mapping::{Compare, Convert};
use davit_contract::{path, template};
use davit_generator::discovery::Node;
use serde_json::{Value, json};

use crate::field::Field;

/// Which of the two values: the one to create with, or the one to change to.
#[derive(Clone, Copy, PartialEq)]
pub enum Turn {
    First,
    Second,
}

impl Turn {
    fn pick<T>(self, first: T, second: T) -> T {
        if self == Self::First { first } else { second }
    }

    fn word(self) -> &'static str {
        self.pick("sample-21", "sample-42")
    }
}

pub struct Sampler<'a> {
    pub project: &'a str,
}

impl Sampler<'_> {
    /// `base` with the field set, with what its blocks require, and without what excludes it.
    pub fn spec_with(&self, base: &Value, field: &Field, value: Value) -> Value {
        let mut spec = base.clone();
        for rival in rivals(field) {
            remove(&mut spec, &rival.place());
        }
        for outer in [Field::new(field.kind, "")].into_iter().chain(field.lineage()) {
            if let Some(patch) = outer.hint().with {
                path::merge_patch(&mut spec, &self.fill(patch));
            }
        }
        for outer in field.lineage().iter().filter(|outer| outer.path != field.path) {
            for member in outer.required().iter().map(|name| outer.member(name)) {
                if path::get(&spec, &member.place()).is_none() && !path::within(&field.path, &member.path) {
                    path::set(&mut spec, &member.place(), self.value(&member, Turn::First));
                }
            }
        }
        match value {
            Value::Null => remove(&mut spec, &field.place()),
            value => path::set(&mut spec, &field.place(), value),
        }
        spec
    }

    fn fill(&self, value: Value) -> Value {
        serde_json::from_str(&value.to_string().replace("{project}", self.project)).unwrap()
    }

    /// A null is no value.
    pub fn value(&self, field: &Field, turn: Turn) -> Value {
        if let Some([first, second]) = field.hint().values {
            return self.fill(turn.pick(first, second));
        }
        let schema = field.schema();
        let inner =
            |suffix: &str| self.value(&Field::new(field.kind, &format!("{}{suffix}", field.path)), turn);
        match schema["type"].as_str() {
            _ if field.is_secret() && schema["properties"].get("value").is_some() => {
                json!({"value": turn.word()})
            }
            _ if field.is_secret() && schema["properties"].is_object() => json!({"name": turn.word()}),
            _ if schema["properties"].get("external").is_some() => {
                json!({"external": self.reference(field, turn)})
            }
            Some("array") => json!([inner("[]")]),
            Some("object") if schema["additionalProperties"].is_object() => json!({"sample": inner("{}")}),
            Some("object") if schema["properties"].is_object() => {
                let members = schema["properties"].as_object().into_iter().flat_map(|members| members.keys());
                let is_supported = |name: &&String| {
                    !field.kind.manifest.unmapped.contains_key(&format!("spec.{}", field.member(name).path))
                };
                let mut names = field.required();
                names.extend(members.filter(is_supported).take(usize::from(names.is_empty())).cloned());
                names.iter().map(|name| (name, self.value(&field.member(name), turn))).collect()
            }
            Some("object") | None if schema["x-kubernetes-preserve-unknown-fields"] == true => {
                free_form(field.kind.node(&field.mapped_path()), turn)
            }
            Some("object") => turn.pick(Value::Null, json!({})),
            Some("boolean") => (is_on_by_default(field) == (turn == Turn::First)).into(),
            Some(kind) => scalar(field, kind, turn),
            None => turn.word().into(),
        }
    }

    fn reference(&self, field: &Field, turn: Turn) -> String {
        let references = &field.kind.manifest.references;
        let target = references.iter().find(|own| own.path == format!("spec.{}", field.path));
        let Some(target) = target.and_then(|own| own.targets.first()) else { return turn.word().into() };
        let value = |variable: &str| match variable {
            "id" => turn.word(),
            "project" | "status.number" if target.kind == "Project" => turn.word(),
            "project" => self.project,
            "region" | "location" => "us-central1",
            "zone" => "us-central1-a",
            "organization" | "folder" => "123",
            _ => "sample",
        };
        let plugin = davit_native::kinds().plugin(&target.kind).ok();
        let form = plugin.and_then(|plugin| plugin.manifest().names.first().cloned());
        let name =
            form.and_then(|form| template::render(&form, |variable| Some(value(variable).into())).ok());
        let name = name
            .unwrap_or_else(|| format!("projects/{}/locations/global/samples/{}", self.project, turn.word()));
        let whole = |variable: &str| {
            Some(match variable.rsplit('.').next()? {
                "name" | "selfLink" | "externalRef" => name.clone(),
                "email" => format!("{}@{}.iam.gserviceaccount.com", turn.word(), self.project),
                "address" | "ipAddress" | "networkIP" => turn.pick("10.0.0.21", "10.0.0.42").into(),
                _ if variable.contains('.') => turn.word().into(),
                _ => value(variable).into(),
            })
        };
        template::render(target.value.split(" | ").next().unwrap_or_default(), whole).unwrap()
    }
}

/// The other fields that fill its place, override it, or are alternatives to it.
fn rivals<'a>(field: &Field<'a>) -> Vec<Field<'a>> {
    let (mapping, at) = (&field.kind.mapping, field.mapped_path());
    let groups = mapping.one_of.iter().filter(|group| group.iter().any(|member| path::within(&at, member)));
    let others: Vec<_> = groups.flatten().filter(|member| !path::within(&at, member)).collect();
    let mut overriding = Vec::new();
    for outer in field.lineage() {
        let siblings = outer.rule().into_iter().flat_map(|rule| &rule.yields_to);
        overriding.extend(siblings.map(|sibling| path::join(path::split_last(&outer.path).0, sibling)));
    }
    let is_rival = |other: &Field| {
        let (theirs, is_related) = (
            other.mapped_path(),
            path::within(&field.path, &other.path) || path::within(&other.path, &field.path),
        );
        !is_related
            && (theirs == at
                || others.iter().any(|member| path::within(&theirs, member))
                || overriding.contains(&other.path))
    };
    mapping.spec.keys().map(|other| Field::new(field.kind, other)).filter(is_rival).collect()
}

/// Removes a field, and each block that this empties, because an empty one would clear.
pub fn remove(spec: &mut Value, place: &str) {
    let place = place.strip_suffix("[0]").unwrap_or(place);
    let was_there = path::get(spec, place).is_some();
    path::remove(spec, place);
    let parent = path::split_last(place).0;
    if was_there && !parent.is_empty() && path::get(spec, parent) == Some(&json!({})) {
        remove(spec, parent);
    }
}

fn defaults<'a>(field: &Field<'a>) -> impl Iterator<Item = &'a Value> + use<'a> {
    let stated =
        field.rule().into_iter().flat_map(|rule| [&rule.default, &rule.legacy_default, &rule.assumed]);
    stated
        .flatten()
        .chain(field.kind.mapping.assumed.get(&field.mapped_path()))
        .chain(field.schema().get("default"))
}

fn is_on_by_default(field: &Field) -> bool {
    defaults(field)
        .next()
        .map_or(field.rule().is_some_and(|rule| rule.convert == Some(Convert::Not)), |on| *on == true)
}

fn choices(node: Node) -> Vec<String> {
    let is_real = |(index, name): &(usize, String)| {
        !["UNSPECIFIED", "UNKNOWN", "INVALID", "UNDEFINED"]
            .iter()
            .any(|word| name.to_uppercase().contains(word))
            && node.value["enumDeprecated"][index] != true
    };
    let names = path::items(node.value, "enum").iter().filter_map(path::scalar_text).enumerate();
    names.filter(is_real).map(|(_, name)| name).collect()
}

fn scalar(field: &Field, kind: &str, turn: Turn) -> Value {
    let at = field.mapped_path();
    // What is said of a list of scalars applies to its items.
    let rule = field
        .rule()
        .or_else(|| field.kind.mapping.spec.get(field.path.strip_suffix("{}")?).map(AsRef::as_ref));
    let node = field.kind.node(&at.replace("{}", "[]")).map(|node| node.follow("items").unwrap_or(node));
    let listed =
        rule.into_iter().flat_map(|rule| &rule.values).filter(|(_, api)| !api.is_null() && **api != "");
    let mut names: Vec<_> = listed.map(|(name, _)| name.clone()).filter(|name| !name.is_empty()).collect();
    if names.len() < 2 {
        names.extend(node.into_iter().flat_map(choices));
    }
    if kind == "string" && !names.is_empty() {
        // Google leaves the first value out, and a default cannot be told from a dropped field.
        let second = names.iter().rev().find(|name| defaults(field).all(|default| default != *name));
        let first = names.iter().find(|name| Some(*name) != second);
        return turn.pick(first, second).cloned().into();
    }
    let (number, convert) = (turn.pick(21, 42), rule.and_then(|rule| rule.convert));
    let compare = rule.and_then(|rule| rule.compare).or(field.kind.mapping.compare.get(&at).copied());
    let (api_kind, format) = node.map_or(("", ""), |node| (node.kind(), node.format()));
    let name = path::split_last(&field.path).1.to_lowercase();
    let text = match (compare, convert) {
        _ if kind == "number" && ["", "number"].contains(&api_kind) => return turn.pick(0.25, 0.75).into(),
        _ if kind != "string" => return number.into(),
        (_, Some(Convert::Base64)) => turn.word().into(),
        (_, Some(Convert::Json)) | (Some(Compare::Json), _) => free_form(node, turn).to_string(),
        (Some(Compare::Duration), _) | (_, Some(Convert::Duration)) => format!("{number}s"),
        (Some(Compare::Time | Compare::Schedule), _) => {
            format!("20{number}-01-01T00:00:00Z").replace("2021", "2031")
        }
        (Some(Compare::AddressRange), _) if name.contains("range") || name.contains("cidr") => {
            format!("10.{number}.0.0/16")
        }
        (Some(Compare::AddressRange), _) => format!("10.0.0.{number}"),
        _ if ["integer", "number"].contains(&api_kind) => number.to_string(),
        _ => by_format(format, turn),
    };
    text.into()
}

fn by_format(format: &str, turn: Turn) -> String {
    match format {
        "google-duration" => turn.pick("21s", "42s").into(),
        "google-datetime" | "date-time" => turn.pick("2031-01-01T00:00:00Z", "2042-01-01T00:00:00Z").into(),
        "int64" | "uint64" => turn.pick("21", "42").into(),
        "byte" => BASE64_STANDARD.encode(turn.word()),
        _ => turn.word().into(),
    }
}

/// JSON that the API takes there.
fn free_form(node: Option<Node>, turn: Turn) -> Value {
    let Some(node) = node else { return json!({"sample": turn.word()}) };
    if let Some(item) = node.follow("items") {
        return json!([free_form(Some(item), turn)]);
    }
    // A message with no members says something only by being there.
    if node.value["properties"].as_object().is_some_and(|members| members.is_empty()) {
        return turn.pick(Value::Null, json!({}));
    }
    let is_text = |name: &&String| {
        node.at(name).is_some_and(|member| {
            member.kind() == "string"
                && member.format().is_empty()
                && member.value["enum"].is_null()
                && member.value["readOnly"] != true
        })
    };
    json!({node.property_names().find(is_text).map_or("sample", String::as_str): turn.word()})
}
