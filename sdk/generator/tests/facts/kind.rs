//! A kind, as the checks see it.

use std::path::Path;

use davit_contract::manifest::Manifest;
use davit_contract::mapping::{Call, Mapping, Type};
use davit_contract::path;
use davit_generator::discovery::Discovery;
use davit_generator::fields::{Field, Fields, ancestry};
use davit_generator::resource::Resource;
use davit_generator::schema::Schema;
use davit_generator::source::Source;
use davit_generator::{compile, spec};
use serde_json::Value;

pub struct Kind {
    pub source: Source,
    pub schema: Schema,
    pub manifest: Manifest,
    pub mapping: Mapping,
    pub spec: Fields,
    pub resource: Resource,
}

pub struct Disagreement {
    pub check: &'static str,
    pub field: String,
    pub problem: String,
}

impl Disagreement {
    pub fn new(check: &'static str, field: &str, problem: impl Into<String>) -> Self {
        Self { check, field: field.to_owned(), problem: problem.into() }
    }

    /// Its key in the list.
    pub fn row(&self) -> String {
        format!("{} {}", self.check, self.field)
    }
}

/// Leaves out what the same check says of a field further out.
pub fn outermost(found: Vec<Disagreement>) -> Vec<Disagreement> {
    let mut kept: Vec<Disagreement> = Vec::new();
    for one in found {
        if !kept.iter().any(|outer| outer.check == one.check && path::within(&one.field, &outer.field)) {
            kept.push(one);
        }
    }
    kept
}

impl Kind {
    /// `None` for a kind that maps no resource.
    pub fn load(folder: &Path, discovery: &Discovery) -> Option<Self> {
        let (source, schema) = (Source::load(folder).unwrap(), Schema::load(folder).unwrap());
        let resource = Resource::of(&source, discovery).unwrap()?;
        let manifest = compile(&source, &schema).unwrap();
        let mapping = serde_json::from_str(manifest.mapping.get()).unwrap();
        Some(Self { spec: spec(&source, &schema).unwrap(), source, schema, manifest, mapping, resource })
    }

    /// The fields that are sent, outside the name, each with its API path.
    pub fn sent(&self) -> impl Iterator<Item = (&str, &Field, String)> {
        let is_sent = |(_, field): &(&String, &Field)| {
            field.is_placed()
                && !field.shape.in_name
                && field.rule.inert.is_none()
                && !field.api_path.is_empty()
        };
        let with_path = |(name, field): (_, _)| (String::as_str(name), field, Self::place(field));
        self.spec.iter().filter(is_sent).map(with_path)
    }

    fn place(field: &Field) -> String {
        path::without_indexes(&field.api_path)
    }

    /// The field and what lies in it.
    pub fn beneath<'a>(&'a self, name: &'a str) -> impl Iterator<Item = (&'a str, &'a Field, String)> {
        self.sent().filter(move |(other, ..)| path::within(other, name))
    }

    /// Whether every edit of the field is refused.
    pub fn is_immutable(&self, name: &str) -> bool {
        let is_listed = |name: &str| {
            self.manifest.immutable.iter().any(|outer| path::within(name, &outer["spec.".len()..]))
        };
        let mut leaves =
            self.beneath(name).filter(|(_, field, _)| field.rule.kind != Type::Object).peekable();
        is_listed(name) || (leaves.peek().is_some() && leaves.all(|(name, ..)| is_listed(name)))
    }

    pub fn is_unreadable(&self, name: &str) -> bool {
        ancestry(&self.spec, name).any(|field| field.rule.unreadable)
    }

    pub fn is_secret(&self, name: &str) -> bool {
        self.manifest.secrets.spec.contains(&format!("spec.{name}"))
    }

    pub fn assumed<'a>(&'a self, field: &'a Field) -> Option<&'a Value> {
        field.rule.assumed.as_ref().or(self.mapping.assumed.get(&Self::place(field)))
    }

    /// The update calls that name an API path, or else those that take all the rest.
    pub fn updates_of(&self, at: &str) -> Vec<&Call> {
        let names_it =
            |call: &&Call| call.fields.iter().any(|own| path::within(at, own) || path::within(own, at));
        let named: Vec<_> = self.mapping.update.iter().filter(names_it).collect();
        let rest = self.mapping.update.iter().filter(|call| call.fields.is_empty());
        if named.is_empty() { rest.collect() } else { named }
    }
}

pub fn is_zero(value: &Value) -> bool {
    let is_nothing =
        |text: String| ["", "0", "0.0", "false"].contains(&text.as_str()) || text.ends_with("_UNSPECIFIED");
    path::scalar_text(value).is_none_or(is_nothing)
}
