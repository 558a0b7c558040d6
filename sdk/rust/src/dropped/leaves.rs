//! Which fields the object sets, and which of them it has stopped setting.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::mapping::{Compare, Type};
use crate::memory::Dropped;
use crate::{Draft, Kind, path};

impl<'a> Kind<'a> {
    /// The API path of a field that holds a value of its own.
    pub(super) fn place_of(&self, field: &str) -> Option<&'a str> {
        let (field, rule) = self.mapping.spec.get_key_value(field)?;
        let is_only_a_block =
            rule.kind == Type::Object && rule.convert.is_none() && rule.compare != Some(Compare::Exact);
        let has_place = (!rule.skip || rule.to.is_some()) && rule.inert.is_none() && !is_only_a_block;
        has_place.then(|| rule.api_path(field))
    }

    fn count_leaves(&self, field: &str, value: &Value, found: &mut BTreeMap<String, usize>) {
        let rule = self.mapping.spec.get(field);
        let is_block = rule.is_some_and(|rule| rule.kind == Type::Object && rule.convert.is_none());
        let of_values = format!("{field}{{}}");
        match value {
            _ if rule.is_some_and(|rule| rule.skip && rule.to.is_none()) => {}
            Value::Object(members) if field.is_empty() || (is_block && !members.is_empty()) => {
                members
                    .iter()
                    .for_each(|(name, member)| self.count_leaves(&path::join(field, name), member, found));
            }
            Value::Array(items) if items.iter().any(Value::is_object) => {
                *found.entry(field.to_owned()).or_default() += 1;
                items.iter().for_each(|item| self.count_leaves(&format!("{field}[]"), item, found));
            }
            Value::Object(members) if self.mapping.spec.contains_key(&of_values) => {
                *found.entry(field.to_owned()).or_default() += 1;
                members.values().for_each(|member| self.count_leaves(&of_values, member, found));
            }
            Value::Null => {}
            _ => *found.entry(field.to_owned()).or_default() += 1,
        }
    }
}

impl Draft<'_> {
    /// Notes what the object sets now.
    pub(crate) fn note_set(&mut self) {
        let kind = self.kind;
        self.memory.set.clear();
        kind.count_leaves("", kind.spec(), &mut self.memory.set);
        let setters = |field: &String| {
            let (list, inner) =
                kind.place_of(field)?.rsplit_once("[]").filter(|(list, _)| kind.is_keyed(list))?;
            let items = path::find(&self.want, &format!("{list}[]")).into_iter();
            let setting = items.filter(|item| path::get(item, inner).is_some());
            Some((field.clone(), setting.fold(0, |marks, item| marks | kind.mark_of(list, item))))
        };
        self.memory.setters = self.memory.set.keys().filter_map(setters).collect();
        self.memory.resets = true;
    }

    /// The fields that were dropped since the last plan, with those that are still open.
    pub(super) fn note_drops(&mut self) -> BTreeMap<String, Dropped> {
        let (set, setters) = (std::mem::take(&mut self.memory.set), std::mem::take(&mut self.memory.setters));
        let mut dropped = std::mem::take(&mut self.memory.dropped);
        for at in std::mem::take(&mut self.memory.clearing) {
            dropped.extend(self.kind.field_at(&at).map(|(field, _)| (field.to_owned(), Dropped::default())));
        }
        self.note_set();
        let memory = &self.memory;
        for (field, count) in set {
            let items = setters.get(&field).copied();
            let has_moved = items.zip(memory.setters.get(&field)).is_some_and(|(old, new)| old & !new != 0);
            if has_moved || memory.set.get(&field).is_none_or(|now| *now < count) {
                let earlier = dropped.get(&field).and_then(|earlier| earlier.items).unwrap_or_default();
                dropped.insert(field, Dropped { items: items.map(|items| items | earlier), cleared: None });
            }
        }
        dropped.retain(|field, _| field.contains(['[', '{']) || !memory.set.contains_key(field));
        dropped
    }
}
