//! Ignored fields inside list items. A list is written whole, so leaving one out would clear it.

use serde_json::Value;

use crate::mapping::Type;
use crate::{Draft, Kind, path};

impl Kind<'_> {
    /// Whether `ignore-fields` names the spec field, or one that it lies in.
    pub fn ignores(&self, field: &str) -> bool {
        self.subject.desired.ignored.iter().any(|ignored| path::within(field, ignored))
    }
}

impl Draft<'_> {
    /// Gives each ignored field the value of the live item. A new item keeps the manifest's.
    pub(crate) fn carry_ignored(&mut self) {
        let kind = self.kind;
        if kind.subject.desired.with_ignored.is_none() {
            return;
        }
        let mut places: Vec<&str> = Vec::new();
        for (field, rule) in kind.mapping.spec.iter().filter(|(field, _)| kind.ignores(field)) {
            let at = rule.api_path(field);
            let is_flattened =
                rule.kind == Type::Object && kind.field_at(at).is_none_or(|(own, _)| own != field);
            let has_place = (!rule.skip || rule.to.is_some()) && !is_flattened && !at.ends_with("[]");
            if field.contains("[]")
                && has_place
                && !rule.unreadable
                && !places.iter().any(|outer| path::within(at, outer))
            {
                places.push(at);
            }
        }
        let mut carried: Vec<(String, &str, Option<Value>)> = Vec::new();
        for at in places {
            // A keyed item is merged over its live one, which carries the value already.
            let is_merged = at
                .match_indices("[]")
                .all(|(end, _)| kind.rule_at(&at[..end]).is_some_and(|list| !list.key.is_empty()));
            for site in kind.sites(at, &self.want, &self.live) {
                if !site.relative(at).contains("[]") {
                    let held = site.held(at).filter(|_| !is_merged).cloned();
                    carried.push((site.pointer.clone(), site.relative(at), held));
                }
            }
        }
        for (pointer, at, held) in carried {
            match (self.want.pointer_mut(&pointer), held) {
                (Some(item), Some(held)) => path::set(item, at, held),
                (Some(item), None) => remove_with_empty_parents(item, at),
                (None, _) => {}
            }
        }
    }
}

fn remove_with_empty_parents(item: &mut Value, at: &str) {
    let was_there = path::get(item, at).is_some();
    path::remove(item, at);
    let parent = path::split_last(at).0;
    let is_empty =
        path::get(item, parent).and_then(Value::as_object).is_some_and(|members| members.is_empty());
    if was_there && is_empty && !parent.is_empty() {
        remove_with_empty_parents(item, parent);
    }
}
