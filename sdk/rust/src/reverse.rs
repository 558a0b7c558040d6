//! From the API's document to a status, or to an exported spec.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Map, Value, json};

use crate::compare::is_server_key;
use crate::expr::Scope;
use crate::field::from_api;
use crate::kind::children;
use crate::mapping::{Compare, Convert, Rule, Rules, Type};
use crate::translate::{is_host_label, overriding, relative};
use crate::{Kind, convert, path, template};

const CONTAINERS: [&str; 4] = ["project", "folder", "organization", "billingAccount"];

impl Kind<'_> {
    pub fn status(&self, live: &Value) -> Value {
        let mut status = self.outputs(Scope::of(self).with_live(live), live);
        self.hooks.status(self, live, &mut status);
        status
    }

    pub(crate) fn outputs(&self, scope: Scope, document: &Value) -> Value {
        let reader = Reader { scope, rules: &self.mapping.status, exporting: false };
        reader.members("", document, "", &mut BTreeSet::new()).into()
    }

    pub(crate) fn export(&self, live: &Value) -> Value {
        let reader =
            Reader { scope: Scope::of(self).with_live(live), rules: &self.mapping.spec, exporting: true };
        let mut spec = Value::from(reader.members("", live, "", &mut BTreeSet::new()));
        self.export_name(&mut spec);
        self.hooks.export(self, live, &mut spec);
        let at = self.mapping.labels.as_deref();
        let rule = at.and_then(|at| self.rule_at(at));
        let labels = at.and_then(|at| path::get(live, at)?.as_object());
        let own = |(key, _): &(&String, _)| !is_server_key(rule, key) && !is_host_label(key);
        let labels: BTreeMap<_, _> = labels.into_iter().flatten().filter(own).collect();
        let mut from_object = self.mapping.desired.iter().filter(|(_, source)| *source == "$objectName");
        let name = from_object.find_map(|(at, _)| path::get(live, at));
        json!({"spec": spec, "labels": labels, "name": name})
    }

    /// The spec fields that `identify` reads.
    fn export_name(&self, spec: &mut Value) {
        let name = &self.identity.name;
        let form = self.mapping.names.iter().find(|form| template::parse_name(form, name).is_some());
        let depth = |variable: &str| {
            let mut segments = form?.split('/');
            segments.find(|segment| segment.contains(&format!("{{{variable}}}")))?;
            Some(segments.count())
        };
        let is_reference =
            |variable: &str| self.name_field(variable).is_some_and(|(_, rule)| rule.kind == Type::Reference);
        let own: Vec<_> = form
            .into_iter()
            .flat_map(|form| template::variables(form))
            .filter(|variable| !CONTAINERS.contains(variable))
            .collect();
        // Where no reference gives a part that has no field, the text that names the parent must.
        let unsaid = own.iter().find(|variable| {
            self.name_field(variable).is_none() && !self.mapping.name_defaults.contains_key(**variable)
        });
        let unsaid = unsaid
            .filter(|_| !own.iter().any(|variable| is_reference(variable)))
            .and_then(|variable| depth(variable));
        for (variable, value) in &self.identity.vars {
            let Some((field, rule)) = self.name_field(variable) else {
                continue;
            };
            let is_cut =
                self.mapping.vars.get(variable).is_some_and(|expression| expression.contains(":lastSegment"));
            let is_text =
                variable != "id" && rule.kind == Type::String && rule.compare != Some(Compare::Exact);
            let is_whole = |depth| {
                rule.kind == Type::Reference || (is_text && unsaid.is_some_and(|unsaid| unsaid > depth))
            };
            let text = match depth(variable) {
                Some(depth) if is_whole(depth) && !is_cut => template::ancestor(name, depth),
                _ => value,
            };
            if let Some(value) = convert::coerce(rule.kind, text.into()) {
                path::set(spec, field, value);
            }
        }
        if self.mapping.spec.contains_key("location")
            && spec["location"].is_null()
            && name.contains("/global/")
        {
            spec["location"] = "global".into();
        }
    }

    /// The spec field that gives a variable of the name.
    fn name_field(&self, variable: &str) -> Option<(&String, &Rule)> {
        let expression = self.mapping.vars.get(variable).map_or("", String::as_str);
        let declared = expression.split(" | ").filter_map(|source| source.strip_prefix("$spec."));
        let usual = match variable {
            "id" => vec!["resourceID".to_owned()],
            "region" | "zone" => vec![variable.to_owned(), "location".to_owned()],
            _ => vec![format!("{variable}Ref"), variable.to_owned()],
        };
        let mut fields =
            declared.map(|source| source.split(':').next().unwrap_or(source).to_owned()).chain(usual);
        fields.find_map(|field| self.mapping.spec.get_key_value(&field)).map(|(field, rule)| (field, &**rule))
    }
}

struct Reader<'a> {
    scope: Scope<'a>,
    rules: &'a Rules,
    exporting: bool,
}

impl<'a> Reader<'a> {
    /// `taken` holds the places in `source` that an earlier field has exported.
    fn members(
        &self,
        parent: &str,
        source: &Value,
        item_root: &str,
        taken: &mut BTreeSet<&'a str>,
    ) -> Map<String, Value> {
        let member = |(name, field, rule): (&str, _, _)| {
            Some((name.to_owned(), self.field(field, rule, source, item_root, taken)?))
        };
        let mut members: Map<_, _> = children(self.rules, parent).filter_map(member).collect();
        for (name, _, rule) in children(self.rules, parent).filter(|(.., rule)| !rule.yields_to.is_empty()) {
            if overriding(rule, &members.clone().into()).is_some() {
                members.remove(name);
            }
        }
        members
    }

    fn field(
        &self,
        field: &'a str,
        rule: &'a Rule,
        source: &Value,
        item_root: &str,
        taken: &mut BTreeSet<&'a str>,
    ) -> Option<Value> {
        if let Some(expression) = &rule.value {
            return convert::coerce(rule.kind, self.scope.with_item(source).fill(expression)?);
        }
        if rule.skip || rule.unreadable || (self.exporting && rule.inert.is_some()) {
            return None;
        }
        // Exported, the settings of a feature that is off would turn it on.
        let is_off = |(at, implied): (&String, &Value)| {
            *implied == true && path::get(source, at.strip_prefix(item_root).unwrap_or(at)) != Some(implied)
        };
        if self.exporting && rule.implies.iter().any(is_off) {
            return None;
        }
        let place = relative(field, rule, item_root);
        let found = path::get(source, place);
        if rule.kind == Type::Object && rule.convert.is_none() {
            let members = self.members(field, source, item_root, taken);
            let is_marker =
                found.is_some() && (rule.compare == Some(Compare::Exact) || field.ends_with("[]"));
            return (is_marker || !members.is_empty()).then(|| members.into());
        }
        if self.exporting && taken.contains(place) {
            return None;
        }
        let mut value = match rule.kind {
            Type::List => self.items(field, rule, found?)?,
            Type::Map if self.rules.contains_key(&format!("{field}{{}}")) => self.values(field, found?)?,
            _ => from_api(&self.scope, rule, found?).or_else(|| self.unformatted(field, rule, found?))?,
        };
        if let (true, Type::Map, Some(members)) = (self.exporting, rule.kind, value.as_object_mut()) {
            let are_labels = self.scope.kind.mapping.labels.as_deref() == Some(place) && item_root.is_empty();
            // Keys that Google only fills in are settings too, and a list's items are written whole.
            let owner = Some(rule).filter(|_| item_root.is_empty() && rule.server_keys != [""]);
            members.retain(|key, _| !(is_server_key(owner, key) || (are_labels && is_host_label(key))));
            if members.is_empty() {
                return None;
            }
        }
        // A whole name means the same wherever the object is put, and can be told from its namesakes.
        let is_name = matches!(rule.convert, None | Some(Convert::SelfLink | Convert::RelativeName))
            && rule.format.as_ref().is_some_and(|format| {
                ["projects/", "{parent}/", "{collection}/"].iter().any(|start| format.starts_with(start))
            });
        if let Some(whole) = found.and_then(Value::as_str).map(template::relative_name)
            && (self.exporting && rule.kind == Type::Reference && is_name && whole.starts_with("projects/"))
        {
            value["external"] = whole.into();
        }
        taken.insert(place);
        Some(value)
    }

    /// A value that is not in the field's format stays as it is, unless it can be another field's.
    fn unformatted(&self, field: &str, rule: &Rule, found: &Value) -> Option<Value> {
        rule.format.as_ref().filter(|_| self.exporting && rule.convert.is_none())?;
        let place = rule.api_path(field);
        let mut sharing = self.rules.iter().filter(|(other, rule)| rule.api_path(other) == place);
        sharing.nth(1).is_none().then(|| convert::coerce(rule.kind, found.clone()))?
    }

    fn values(&self, map: &str, found: &Value) -> Option<Value> {
        let (field, rule) = self.rules.get_key_value(&format!("{map}{{}}"))?;
        let root = rule.to.as_deref()?;
        let read = |(key, value): (&String, _)| {
            (key.clone(), self.field(field, rule, value, root, &mut BTreeSet::new()).unwrap_or(json!({})))
        };
        Some(found.as_object()?.iter().map(read).collect())
    }

    fn items(&self, list: &str, list_rule: &Rule, found: &Value) -> Option<Value> {
        let (field, rule) = self.rules.get_key_value(&format!("{list}[]"))?;
        let api_path = rule.api_path(field);
        let (items, item_root) = match list_rule.convert {
            Some(Convert::Single) => (std::slice::from_ref(found), api_path),
            _ => (
                found.as_array()?.as_slice(),
                api_path.rfind("[]").map_or(api_path, |at| &api_path[..at + 2]),
            ),
        };
        let read = |item| self.field(field, rule, item, item_root, &mut BTreeSet::new());
        let values: Vec<_> = items.iter().filter_map(read).collect();
        (!values.is_empty()).then(|| values.into())
    }
}
