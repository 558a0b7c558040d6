//! A mapping, applied to one object.

use std::cell::OnceCell;
use std::collections::BTreeMap;

use serde_json::Value;

use crate::link::Projects;
use crate::mapping::{Convert, Mapping, Rule, Rules, Type};
use crate::{Identity, Result, Subject, path};

/// Where the live document keeps the whole response, when the resource is only a part of it.
pub(crate) const PARENT: &str = "_parent";

/// The hooks that are called from within the mapping's own work.
pub(crate) trait Amendments {
    fn normalise(&self, kind: &Kind, live: &mut Value);
    fn desired(&self, kind: &Kind, live: &Value, want: &mut Value) -> Result<()>;
    fn status(&self, kind: &Kind, live: &Value, status: &mut Value);
    fn export(&self, kind: &Kind, live: &Value, spec: &mut Value);
}

pub struct Kind<'a> {
    pub subject: &'a Subject,
    /// Empty during `identify`.
    pub identity: Identity,
    pub(crate) mapping: &'a Mapping,
    pub(crate) hooks: &'a dyn Amendments,
    pub(crate) projects: &'a Projects,
    /// By API path, the fields that go there and have another path themselves.
    moved: OnceCell<BTreeMap<String, Vec<String>>>,
}

impl<'a> Kind<'a> {
    pub(crate) fn new(
        subject: &'a Subject,
        identity: Identity,
        mapping: &'a Mapping,
        hooks: &'a dyn Amendments,
        projects: &'a Projects,
    ) -> Self {
        Self { subject, identity, mapping, hooks, projects, moved: OnceCell::new() }
    }

    pub fn spec(&self) -> &'a Value {
        &self.subject.desired.spec
    }

    /// The value of a reference in the spec.
    pub fn reference(&self, field: &str) -> Option<&'a str> {
        path::get(self.spec(), field)?["external"].as_str()
    }

    pub fn directive(&self, name: &str) -> bool {
        self.subject.desired.directives.get(name).copied().unwrap_or_default()
    }

    pub(crate) fn renamed(&self, identity: Identity) -> Self {
        Self { identity, moved: OnceCell::new(), ..*self }
    }

    /// The spec field that maps to an API path without indexes, and its rule.
    pub(crate) fn field_at(&self, api_path: &str) -> Option<(&'a str, &'a Rule)> {
        let moved = self.moved.get_or_init(|| self.index()).get(api_path).map_or(&[][..], Vec::as_slice);
        let (before, after) = moved.split_at(moved.partition_point(|field| field.as_str() < api_path));
        let fields =
            before.iter().map(String::as_str).chain([api_path]).chain(after.iter().map(String::as_str));
        let rules = fields.filter_map(|field| self.mapping.spec.get_key_value(field));
        let rules = rules.map(|(field, rule)| (field.as_str(), &**rule)).filter(|(field, rule)| {
            let is_left_out = (rule.skip && rule.to.is_none()) || rule.convert == Some(Convert::Single);
            !is_left_out && rule.api_path(field) == api_path
        });
        // Where fields share a place, the one that this object sets speaks for it. Of an object
        // and a field that is flattened into its place, the field does.
        rules.reduce(|held, (field, rule)| {
            let takes_over = (rule.kind != Type::Object || held.1.kind != Type::Object)
                && !path::find(self.spec(), field).is_empty();
            if takes_over { (field, rule) } else { held }
        })
    }

    pub(crate) fn rule_at(&self, api_path: &str) -> Option<&'a Rule> {
        self.field_at(api_path).map(|(_, rule)| rule)
    }

    fn index(&self) -> BTreeMap<String, Vec<String>> {
        let mut moved = BTreeMap::<_, Vec<_>>::new();
        for (field, rule) in &self.mapping.spec {
            if let Some(to) = rule.to.as_ref().filter(|to| *to != field) {
                moved.entry(to.clone()).or_default().push(field.clone());
            }
        }
        moved
    }
}

/// The rules one level beneath an object, each with its field's name and path.
pub(crate) fn children<'a>(
    rules: &'a Rules,
    parent: &str,
) -> impl Iterator<Item = (&'a str, &'a str, &'a Rule)> + use<'a> {
    let prefix = if parent.is_empty() { String::new() } else { format!("{parent}.") };
    let length = prefix.len();
    let beneath = rules.range(prefix.clone()..).take_while(move |(field, _)| field.starts_with(&prefix));
    beneath
        .map(move |(field, rule)| (&field[length..], field.as_str(), &**rule))
        .filter(|(name, ..)| !name.contains(['.', '[', '{']))
}
