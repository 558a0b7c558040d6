//! A mapping, applied to one object.

use std::cell::OnceCell;
use std::collections::BTreeMap;

use serde_json::Value;

use crate::link::Projects;
use crate::mapping::{Convert, Mapping, Rule, Type};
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
    by_api_path: OnceCell<BTreeMap<String, String>>,
}

impl<'a> Kind<'a> {
    pub(crate) fn new(
        subject: &'a Subject,
        identity: Identity,
        mapping: &'a Mapping,
        hooks: &'a dyn Amendments,
        projects: &'a Projects,
    ) -> Self {
        Self { subject, identity, mapping, hooks, projects, by_api_path: OnceCell::new() }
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
        Self { identity, by_api_path: OnceCell::new(), ..*self }
    }

    /// The spec field that maps to an API path without indexes, and its rule.
    pub(crate) fn field_at(&self, api_path: &str) -> Option<(&'a str, &'a Rule)> {
        let field = self.by_api_path.get_or_init(|| self.index()).get(api_path)?;
        self.mapping.spec.get_key_value(field).map(|(field, rule)| (field.as_str(), rule))
    }

    pub(crate) fn rule_at(&self, api_path: &str) -> Option<&'a Rule> {
        self.field_at(api_path).map(|(_, rule)| rule)
    }

    fn index(&self) -> BTreeMap<String, String> {
        let mut index = BTreeMap::<&str, (&str, &Rule)>::new();
        for (field, rule) in &self.mapping.spec {
            if (rule.skip && rule.to.is_none()) || rule.convert == Some(Convert::Single) {
                continue;
            }
            // Where fields share a place, the one that this object sets speaks for it. Of an object
            // and a field that is flattened into its place, the field does.
            let takes_over = |(_, held): &(&str, &Rule)| {
                (rule.kind != Type::Object || held.kind != Type::Object)
                    && !path::find(self.spec(), field).is_empty()
            };
            let api_path = rule.api_path(field);
            if index.get(api_path).is_none_or(takes_over) {
                index.insert(api_path, (field, rule));
            }
        }
        index.into_iter().map(|(api_path, (field, _))| (api_path.to_owned(), field.to_owned())).collect()
    }
}

/// The rules one level beneath an object, each with its field's name and path.
pub(crate) fn children<'a>(
    rules: &'a BTreeMap<String, Rule>,
    parent: &str,
) -> impl Iterator<Item = (&'a str, &'a str, &'a Rule)> + use<'a> {
    let prefix = if parent.is_empty() { String::new() } else { format!("{parent}.") };
    let length = prefix.len();
    let beneath = rules.range(prefix.clone()..).take_while(move |(field, _)| field.starts_with(&prefix));
    beneath
        .map(move |(field, rule)| (&field[length..], field.as_str(), rule))
        .filter(|(name, ..)| !name.contains(['.', '[', '{']))
}
