//! Which part of the resource goes with a dropped field, and what takes its place.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::class::Class;
use crate::items::{Site, ancestry};
use crate::mapping::{Compare, Rule, Type};
use crate::memory::Dropped;
use crate::{Draft, path};

pub(super) struct Resetter<'r, 'a> {
    pub draft: &'r Draft<'a>,
    pub dropped: &'r BTreeMap<String, Dropped>,
    /// What a create would send.
    pub fresh: &'r Value,
}

pub(super) struct Verdict<'a> {
    /// The field, or its list if that has gone too.
    pub subject: &'a str,
    pub class: Class,
    /// Values to ask for, by API path.
    pub resets: Vec<(String, Value)>,
    /// The cloud has another value than a create would give.
    pub lingers: bool,
    /// It is cleared even where Config Connector's rule is followed.
    pub is_declared: bool,
}

impl<'a> Resetter<'_, 'a> {
    /// `None` if nothing is to be done or said.
    pub fn judge(&self, field: &str, site: &Site) -> Option<Verdict<'a>> {
        let (draft, kind) = (self.draft, self.draft.kind);
        let own = kind.place_of(field)?;
        let at = path::join(&site.root, site.relative(own).split("[]").next()?);
        let (subject, rule) = match at == own {
            true => kind.mapping.spec.get_key_value(field).map(|(field, rule)| (field.as_str(), &**rule))?,
            false => kind.field_at(&at)?,
        };
        if site.is_spoken_for(&at) || kind.ignores(subject) {
            return None;
        }
        let class = draft.class_of(subject);
        let lingers = rule.unreadable || !kind.satisfies(&at, &self.reset_at(site, &at), site.held(&at));
        let verdict = |class, resets| {
            Some(Verdict { subject, class, resets, lingers, is_declared: draft.is_declared_cleared(subject) })
        };
        if class == Class::Keep {
            // An item is written whole, so it has to repeat what it keeps.
            let held = site.held(&at).filter(|_| !site.root.is_empty());
            let repeated = held.map(|held| (at.clone(), held.clone()));
            return verdict(class, repeated.into_iter().collect()).filter(|_| lingers);
        }
        let is_gone = |block: &&str| {
            block.len() > site.root.len() && !site.is_spoken_for(block) && site.held(block).is_some()
        };
        let blocks: Vec<_> = ancestry(&at).filter(|block| *block != at).filter(is_gone).collect();
        let is_bound = blocks.iter().any(|block| self.goes_whole(site, block));
        if !(is_bound || (class == Class::Clear && lingers)) {
            return None;
        }
        let unit =
            blocks.into_iter().find(|block| self.goes_whole(site, block) || self.is_spent(site, block));
        let unit = unit.unwrap_or(&at);
        let implied = ancestry(subject).filter_map(|outer| kind.mapping.spec.get(outer));
        let implied = implied.flat_map(|rule| rule.implies.keys()).map(String::as_str).filter(|other| {
            path::within(other, &site.root)
                && !site.relative(other).contains("[]")
                && !path::within(other, unit)
                && !site.is_spoken_for(other)
                && draft.can_update(other)
                && kind.field_at(other).is_none_or(|(field, _)| draft.class_of(field) != Class::Keep)
        });
        let resets = [unit].into_iter().chain(implied).map(|at| (at.to_owned(), self.reset_at(site, at)));
        verdict(Class::Clear, resets.collect())
    }

    /// What a create without the field gives. A null leaves that to Google.
    fn reset_at(&self, site: &Site, at: &str) -> Value {
        let kind = self.draft.kind;
        let rule = kind.rule_at(at);
        let derived = kind.mapping.assumed.get(at).filter(|_| site.held(at).is_some());
        let default = path::get(self.fresh, at).or(rule.and_then(|rule| rule.assumed.as_ref())).or(derived);
        match (default, site.held(at)) {
            (Some(default), _) => default.clone(),
            (None, Some(Value::Array(_))) if rule.is_none_or(|rule| rule.map_key.is_none()) => json!([]),
            // Google's own keys stay in a map.
            (None, Some(Value::Object(_))) if kind.is_map(at) => json!({}),
            (None, _) => Value::Null,
        }
    }

    /// Whether a dropped block cannot stay in part, and holds nothing that must.
    fn goes_whole(&self, site: &Site, block: &str) -> bool {
        let (draft, kind) = (self.draft, self.draft.kind);
        let is_indivisible = |(field, rule): (&str, &Rule)| {
            let stands_for_something = rule.compare == Some(Compare::Exact) || !rule.implies.is_empty();
            rule.kind == Type::Object
                && (rule.has_required || rule.whole || rule.clear_on_drop || stands_for_something)
                && (rule.compare == Some(Compare::Exact)
                    || site.held(block).is_some_and(|held| !kind.is_unset(block, held)))
                && draft.class_of(field) == Class::Clear
        };
        let must_stay = |at: &str, _: &Value| {
            kind.field_at(at).is_some_and(|(field, rule)| {
                let is_guarded = draft.class_of(field) == Class::Keep && !draft.is_secret(field, rule);
                kind.ignores(field)
                    || (is_guarded && (draft.can_update(at) || self.dropped.contains_key(field)))
            })
        };
        // The spec has a list's only item as a block.
        let only_item =
            kind.field_at(&format!("{block}[0]")).filter(|(field, _)| draft.class_of(field) == Class::Clear);
        (only_item.is_some() || (!block.ends_with(']') && kind.field_at(block).is_some_and(is_indivisible)))
            && !self.holds(block, site.held(block), &must_stay)
    }

    /// Whether a dropped block would hold only defaults once its dropped fields are cleared.
    fn is_spent(&self, site: &Site, block: &str) -> bool {
        let (draft, kind) = (self.draft, self.draft.kind);
        let is_beneath = |at: &str| at != block && path::within(at, block);
        let is_written_in_parts =
            kind.mapping.update.iter().flat_map(|call| &call.fields).any(|at| is_beneath(at))
                || kind
                    .mapping
                    .spec
                    .iter()
                    .any(|(field, rule)| rule.mask.is_some() && is_beneath(rule.api_path(field)));
        let stays = |at: &str, value: &Value| {
            kind.field_at(at).is_none_or(|(field, rule)| {
                let is_default = rule
                    .default
                    .iter()
                    .chain(&rule.assumed)
                    .chain(kind.mapping.assumed.get(at))
                    .any(|default| kind.satisfies(at, default, Some(value)));
                let is_cleared = draft.class_of(field) == Class::Clear
                    && self.dropped.keys().any(|dropped| path::within(dropped, field));
                kind.ignores(field) || !(is_default || is_cleared || rule.inert.is_some())
            })
        };
        let is_block =
            |(field, rule): (&str, &Rule)| rule.kind == Type::Object && draft.class_of(field) == Class::Clear;
        !block.ends_with(']')
            && kind.field_at(block).is_some_and(is_block)
            && !is_written_in_parts
            && !self.holds(block, site.held(block), &stays)
    }

    /// Whether a value that is set, at or beneath an API path, passes a test.
    fn holds(&self, at: &str, live: Option<&Value>, test: &dyn Fn(&str, &Value) -> bool) -> bool {
        let kind = self.draft.kind;
        let is_block =
            kind.rule_at(at).is_none_or(|rule| rule.kind == Type::Object && rule.convert.is_none());
        match live {
            Some(Value::Object(members)) if is_block && !members.is_empty() => {
                members.iter().any(|(name, member)| self.holds(&path::join(at, name), Some(member), test))
            }
            Some(Value::Array(items)) if kind.rule_at(&format!("{at}[0]")).is_some() => {
                self.holds(&format!("{at}[0]"), items.first(), test)
            }
            Some(value) => !kind.is_unset(at, value) && test(at, value),
            None => false,
        }
    }
}
