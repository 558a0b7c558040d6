//! From differences to the update calls that remove them.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::draft::overlaps;
use crate::kind::PARENT;
use crate::mapping::{Call, Style, Type};
use crate::project_numbers::NUMBERS;
use crate::{Draft, Effect, Result, Write, path};

impl<'a> Draft<'a> {
    pub(crate) fn update(&mut self) -> Result<()> {
        let paths: Vec<_> = self.differences.iter().map(|difference| difference.path.clone()).collect();
        let mutable = paths.iter().filter(|at| !self.is_immutable(at));
        let carriers: Vec<_> =
            mutable.flat_map(|at| self.calls_for(at).map(move |call| (call, at))).collect();
        for call in &self.kind.mapping.update {
            // Each unit is a part of the resource that is sent whole, with the differences inside it.
            let mut units = BTreeMap::<_, Vec<String>>::new();
            for &(_, at) in carriers.iter().filter(|(carrier, _)| std::ptr::eq(*carrier, call)) {
                units.entry(self.unit_of(call, at)).or_default().push(at.clone());
            }
            let units: Vec<_> = units.into_iter().collect();
            for batch in units.chunks(if call.separately { 1 } else { units.len().max(1) }) {
                let writes = self.update_writes(call, batch)?;
                self.writes.extend(writes);
            }
        }
        self.immutable = paths
            .into_iter()
            .filter(|at| !self.writes.iter().any(|write| write.covers.contains(at)))
            .collect();
        Ok(())
    }

    pub(crate) fn can_update(&self, api_path: &str) -> bool {
        !self.is_immutable(api_path) && self.calls_for(api_path).next().is_some()
    }

    fn is_immutable(&self, api_path: &str) -> bool {
        let general = path::without_indexes(api_path);
        let ends = general.match_indices(['.', '[']).map(|(at, _)| at).chain([general.len()]);
        let mut rules =
            ends.filter_map(|end| self.kind.rule_at(&general[..end])).chain(self.kind.rule_at(api_path));
        rules.any(|rule| rule.immutable)
    }

    /// The calls that name the path most closely; failing those, the ones that name no fields.
    fn calls_for(&self, api_path: &str) -> impl Iterator<Item = &'a Call> + use<'a> {
        let general = path::without_indexes(api_path);
        let closeness = move |call: &Call| {
            let named = call.fields.iter().filter(|field| overlaps(field, &general));
            named.map(|field| field.len().min(general.len())).max().or(call.fields.is_empty().then_some(0))
        };
        let calls = &self.kind.mapping.update;
        let closest = calls.iter().filter_map(&closeness).max();
        calls.iter().filter(move |call| closest.is_some() && closeness(call) == closest)
    }

    /// The part of the resource that carries a difference, and that part's name in a mask.
    fn unit_of(&self, call: &Call, api_path: &str) -> (String, String) {
        let outside_lists = api_path.split('[').next().unwrap_or(api_path);
        let ends: Vec<_> =
            outside_lists.match_indices('.').map(|(at, _)| at).chain([outside_lists.len()]).collect();
        let declared = ends
            .iter()
            .rev()
            .find_map(|&end| Some((end, self.kind.rule_at(&api_path[..end])?.mask.clone()?)));
        if let Some((end, mask)) = declared {
            return (api_path[..end].to_owned(), mask);
        }
        let unit = &api_path[..ends[call.mask_depth.unwrap_or(1).clamp(1, ends.len()) - 1]];
        let mask = if call.snake_case { snake_case(unit) } else { unit.to_owned() };
        (unit.to_owned(), path::join(call.mask_prefix.as_deref().unwrap_or_default(), &mask))
    }

    fn update_writes(&self, call: &Call, units: &[((String, String), Vec<String>)]) -> Result<Vec<Write>> {
        let merge_patch = call.mask.is_none() && call.style != Style::Replace;
        let mut resource = json!({});
        if call.style == Style::Replace {
            resource = self.merged().clone();
            let read_apart = self.kind.mapping.reads.iter().filter_map(|read| read.into.as_deref());
            read_apart.chain([NUMBERS, PARENT]).for_each(|at| path::remove(&mut resource, at));
        } else {
            let wanted = self.want.as_object().into_iter().flat_map(|members| members.keys());
            let is_own = |at: &&String| {
                call.style == Style::Desired && self.calls_for(at).any(|other| std::ptr::eq(other, call))
            };
            for unit in wanted.filter(is_own).chain(units.iter().map(|((unit, _), _)| unit)) {
                let value = match merge_patch {
                    true => Some(self.patch_for(unit, path::get(&self.want, unit).unwrap_or_default())),
                    false => path::get(self.merged(), unit).cloned(),
                };
                value.into_iter().for_each(|value| path::set(&mut resource, unit, value));
            }
        }
        let resource = self.resource_body(call, resource, merge_patch);
        let mut mask: Vec<_> = units.iter().map(|((_, mask), _)| mask.as_str()).collect();
        mask.dedup();
        let mut writes = Vec::new();
        for resource in self.first_step(&resource, units).iter().chain([&resource]) {
            writes.extend(self.writes_of(call, Effect::Update, Some(resource))?);
        }
        for write in &mut writes {
            write.covers = units.iter().flat_map(|(_, paths)| paths.clone()).collect();
            match call.mask.as_ref().and_then(|place| place.split_once('.')) {
                Some(("body", at)) => {
                    path::set(write.request.body.get_or_insert_default(), at, mask.join(",").into())
                }
                Some((_, name)) => write.request.params.push((name.to_owned(), mask.join(","))),
                None => {}
            }
        }
        Ok(writes)
    }

    /// The resource to send first, if a list that goes `inSteps` both gains and loses items.
    fn first_step(&self, resource: &Value, units: &[((String, String), Vec<String>)]) -> Option<Value> {
        let changed = units.iter().flat_map(|(_, paths)| paths);
        let mut step = None;
        for list in changed.filter(|at| self.kind.rule_at(at).is_some_and(|rule| rule.in_steps)) {
            let (want, live) = (path::items(&self.want, list), path::items(&self.live, list));
            if let Some(items) = self.kind.halfway(list, want, live) {
                path::set(step.get_or_insert_with(|| resource.clone()), list, items.into());
            }
        }
        step
    }

    /// A wanted value as a merge patch: keys that must go are nulls, and lists go whole.
    fn patch_for(&self, at: &str, want: &Value) -> Value {
        let merged = path::get(self.merged(), at).unwrap_or_default();
        let replaced = self.kind.is_map(at)
            || self.kind.rule_at(at).is_some_and(|rule| rule.whole || rule.kind == Type::Any);
        match want {
            Value::Object(_) if replaced => {
                path::replacing_patch(path::get(&self.live, at).unwrap_or_default(), merged)
            }
            Value::Object(members) => members
                .iter()
                .map(|(name, member)| (name.clone(), self.patch_for(&path::join(at, name), member)))
                .collect(),
            Value::Array(_) => merged.clone(),
            _ => want.clone(),
        }
    }
}

fn snake_case(path: &str) -> String {
    let letter = |c: char| c.is_ascii_uppercase().then_some('_').into_iter().chain([c.to_ascii_lowercase()]);
    path.chars().flat_map(letter).collect()
}
