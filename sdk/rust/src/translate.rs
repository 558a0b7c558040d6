//! From the spec to the API's document.

use davit_contract::message::MANAGED_LABEL;
use serde_json::{Map, Value, json};

use crate::expr::Scope;
use crate::field::to_api;
use crate::kind::children;
use crate::mapping::{Compare, Convert, Rule, Type};
use crate::{Fault, Kind, Result, path};

impl Kind<'_> {
    /// What the object asks for, in the API's terms. A null asks for a value's absence.
    pub(crate) fn translate(&self, live: &Value, creating: bool) -> Result<Value> {
        let translator = Translator { scope: Scope::of(self).with_live(live), creating };
        let mut want = json!({});
        let spec = self.subject.desired.with_ignored.as_ref().unwrap_or(self.spec());
        translator.members("", spec, "", &mut want)?;
        if let Some(labels) = &self.mapping.labels {
            // Labels in the spec supersede the object's own, but not those that the host adds.
            let own = path::entry(&mut want, labels);
            let in_spec = own.is_object();
            for (key, value) in &self.subject.desired.labels {
                if !in_spec || is_host_label(key) {
                    own[key] = value.as_str().into();
                }
            }
        }
        for (api_path, expression) in &self.mapping.desired {
            let (parent, name) = path::split_last(api_path);
            let is_ruled_out = path::get(&want, parent).and_then(|it| it.get(name)) == Some(&Value::Null);
            if let Some(value) = translator.scope.fill(expression).filter(|_| !is_ruled_out) {
                path::set(&mut want, api_path, value);
            }
        }
        self.hooks.desired(self, live, &mut want)?;
        Ok(want)
    }

    /// A notice for each field that the spec sets in vain.
    pub(crate) fn without_effect(&self) -> impl Iterator<Item = String> {
        let rules = self.mapping.spec.iter();
        rules.filter(|(_, rule)| rule.inert.is_some() || !rule.yields_to.is_empty()).filter_map(
            |(field, rule)| {
                let (parent, name) = path::split_last(field);
                let mut setters =
                    path::find(self.spec(), parent).into_iter().filter(|object| !object[name].is_null());
                let reason = setters.find_map(|object| {
                    rule.inert.clone().or_else(|| Some(format!("{} is set", overriding(rule, object)?)))
                })?;
                Some(format!("spec.{field} has no effect: {reason}"))
            },
        )
    }

    /// Turns the API's maps that the spec writes as lists into lists, which the engine works on.
    pub(crate) fn maps_to_lists(&self, live: &mut Value) {
        for (api_path, key, text_field) in self.keyed_maps() {
            path::visit_mut(live, api_path, &mut |_, value| {
                if let Value::Object(members) = value.take() {
                    let item = |(name, mut item): (String, Value)| {
                        if let Some(field) = text_field {
                            item = json!({field: item});
                        }
                        path::set(&mut item, key, name.into());
                        item
                    };
                    *value = members.into_iter().map(item).collect();
                }
            });
        }
    }

    pub(crate) fn lists_to_maps(&self, body: &mut Value) {
        for (api_path, key, text_field) in self.keyed_maps().rev() {
            path::visit_mut(body, api_path, &mut |_, value| {
                if let Value::Array(items) = value.take() {
                    let member = |mut item: Value| {
                        let name = path::scalar_text(&item.as_object_mut()?.remove(key)?)?;
                        let text = text_field.map(|field| item.get(field).cloned().unwrap_or("".into()));
                        Some((name, text.unwrap_or(item)))
                    };
                    *value = items.into_iter().filter_map(member).collect::<Map<_, _>>().into();
                }
            });
        }
    }

    fn keyed_maps(&self) -> impl DoubleEndedIterator<Item = (&str, &str, Option<&str>)> {
        self.mapping.spec.iter().filter_map(|(field, rule)| {
            Some((rule.api_path(field), rule.map_key.as_deref()?, rule.map_value.as_deref()))
        })
    }
}

/// The sibling, if `object` sets one, that takes a field's place.
pub(crate) fn overriding<'a>(rule: &'a Rule, object: &Value) -> Option<&'a String> {
    rule.yields_to.iter().find(|sibling| !crate::is_zero(&object[sibling.as_str()]))
}

/// An API path, relative to the list item that it lies in.
pub(crate) fn relative<'a>(field: &'a str, rule: &'a Rule, item_root: &str) -> &'a str {
    let api_path = rule.api_path(field);
    api_path.strip_prefix(item_root).unwrap_or(api_path).trim_start_matches('.')
}

pub(crate) fn is_host_label(key: &str) -> bool {
    key == MANAGED_LABEL || key.starts_with("cnrm-lease-")
}

struct Translator<'a> {
    scope: Scope<'a>,
    creating: bool,
}

impl Translator<'_> {
    fn members(&self, parent: &str, object: &Value, item_root: &str, out: &mut Value) -> Result<()> {
        let rules = &self.scope.kind.mapping.spec;
        for (name, value) in object.as_object().into_iter().flatten().filter(|(_, value)| !value.is_null()) {
            let field = path::join(parent, name);
            let rule = rules.get(&field);
            let rule = rule.ok_or_else(|| {
                Fault::invalid(format!("spec.{field} is not a field that this plugin knows; remove it"))
            })?;
            let is_void = rule.zero_is_unset && crate::is_zero(value);
            if overriding(rule, object).is_none() && !is_void && self.scope.holds(&rule.only_when) {
                self.field(&field, rule, value, item_root, out)?;
            }
        }
        // A list is replaced whole, so its items need their defaults on every write.
        if self.creating || !item_root.is_empty() {
            for (name, field, rule) in children(rules, parent) {
                let vacant =
                    object[name].is_null() && path::get(out, relative(field, rule, item_root)).is_none();
                let legacy = rule.legacy_default.as_ref().filter(|_| !self.scope.kind.subject.desired.direct);
                if let Some(default) = rule.default.as_ref().or(legacy).filter(|_| vacant) {
                    self.field(field, rule, default, item_root, out)?;
                }
            }
        }
        Ok(())
    }

    fn field(&self, field: &str, rule: &Rule, value: &Value, item_root: &str, out: &mut Value) -> Result<()> {
        let goes_unsaid = rule.default.is_none() && rule.assumed.as_ref() == Some(value);
        if rule.skip || (self.creating && (rule.after_create || goes_unsaid)) {
            return Ok(());
        }
        let place = relative(field, rule, item_root);
        match (rule.kind, value) {
            (Type::List, Value::Array(items)) => {
                let mut translated = self.items(field, "[]", items)?;
                if let Some(key) =
                    rule.map_key.as_ref().filter(|key| translated.iter().any(|item| item[*key].is_null()))
                {
                    return Err(Fault::invalid(format!(
                        "every item of spec.{field} needs its {key}; add it"
                    )));
                }
                if rule.set {
                    let mut seen = std::collections::BTreeSet::new();
                    translated.retain(|item| path::scalar_text(item).is_none_or(|text| seen.insert(text)));
                }
                match rule.convert {
                    Some(Convert::Single) if translated.len() > 1 => {
                        return Err(Fault::invalid(format!(
                            "spec.{field} takes one item; remove the others"
                        )));
                    }
                    Some(Convert::Single) => {
                        path::set(out, place, translated.into_iter().next().unwrap_or_else(|| json!({})))
                    }
                    // Several lists of the spec may feed one of the API.
                    _ => match path::entry(out, place) {
                        Value::Array(earlier) => earlier.extend(translated),
                        vacant => *vacant = translated.into(),
                    },
                }
            }
            (Type::Map, Value::Object(members))
                if self.scope.kind.mapping.spec.contains_key(&format!("{field}{{}}")) =>
            {
                let values = self.items(field, "{}", &members.values().cloned().collect::<Vec<_>>())?;
                path::set(out, place, members.keys().cloned().zip(values).collect());
            }
            (Type::Object, Value::Object(members)) if rule.convert.is_none() => {
                if members.is_empty() && path::get(out, place).is_none() {
                    path::set(out, place, json!({}));
                }
                self.members(field, value, item_root, out)?;
            }
            _ => {
                let converted = to_api(&self.scope, rule, value)
                    .map_err(|problem| Fault::invalid(format!("spec.{field}: {problem}")))?;
                match path::entry(out, place) {
                    held if held.is_null() => *held = converted,
                    held if *held == converted || converted.is_null() => {}
                    held if held.is_object() && converted.is_object() => path::merge_patch(held, &converted),
                    _ => {
                        let problem = format!(
                            "spec.{field} contradicts another field that sets the API's {place}; keep one"
                        );
                        return Err(Fault::invalid(problem));
                    }
                }
            }
        }
        let says_something = !matches!(value, Value::Bool(false))
            && (value.as_object().is_none_or(|o| !o.is_empty()) || rule.compare == Some(Compare::Exact));
        for (api_path, expression) in rule.implies.iter().filter(|_| says_something) {
            let place = api_path.strip_prefix(item_root).unwrap_or(api_path);
            if let Some(implied) =
                self.scope.with_item(value).fill(expression).filter(|_| path::get(out, place).is_none())
            {
                path::set(out, place, implied);
            }
        }
        Ok(())
    }

    /// A list's items, or a map's values.
    fn items(&self, list: &str, suffix: &str, items: &[Value]) -> Result<Vec<Value>> {
        let field = format!("{list}{suffix}");
        let Some(rule) = self.scope.kind.mapping.spec.get(&field) else {
            return Ok(items.to_vec());
        };
        let api_path = rule.api_path(&field);
        let item_root = api_path.rfind("[]").map_or(api_path, |at| &api_path[..at + 2]);
        let is_single =
            self.scope.kind.mapping.spec.get(list).is_some_and(|list| list.convert == Some(Convert::Single));
        let translate = |item| {
            let mut out = Value::Null;
            self.field(&field, rule, item, if is_single { api_path } else { item_root }, &mut out)?;
            Ok(if out.is_null() && rule.kind == Type::Object { json!({}) } else { out })
        };
        items.iter().map(translate).collect()
    }
}
