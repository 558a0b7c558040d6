//! Which live list item a wanted one stands for.

use std::cmp::Reverse;

use serde_json::Value;

use crate::mapping::Rule;
use crate::memory::hash;
use crate::{Kind, path};

/// The innermost list item, or else the resource, on the way to an API path.
pub(crate) struct Site<'v> {
    /// Its JSON pointer in the wanted document.
    pub pointer: String,
    /// Its API path, without indexes.
    pub root: String,
    pub want: &'v Value,
    pub live: &'v Value,
    /// See [`Kind::mark_of`].
    pub mark: u64,
}

impl Site<'_> {
    /// An API path as it is seen from here.
    pub fn relative<'p>(&self, at: &'p str) -> &'p str {
        at[self.root.len()..].trim_start_matches('.')
    }

    pub fn held(&self, at: &str) -> Option<&Value> {
        path::get(self.live, self.relative(at))
    }

    /// Whether the object asks for a value there, or for its absence.
    pub fn is_spoken_for(&self, at: &str) -> bool {
        let at = self.relative(at);
        let is_null = |at: &str| self.want.pointer(&pointer_to(at)).is_some_and(Value::is_null);
        path::get(self.want, at).is_some() || ancestry(at).any(is_null)
    }
}

/// A path's ancestors, outermost first, and then the path.
pub(crate) fn ancestry(at: &str) -> impl DoubleEndedIterator<Item = &str> {
    let ends = at.match_indices(['.', '[', '{']).map(|(end, _)| end).chain([at.len()]);
    ends.map(|end| &at[..end])
}

fn pointer_to(at: &str) -> String {
    at.split(['.', '[', ']']).filter(|part| !part.is_empty()).flat_map(|part| ["/", part]).collect()
}

fn key_of(list: &Rule) -> impl Iterator<Item = &String> {
    list.key.iter().chain(&list.map_key)
}

impl Kind<'_> {
    /// The sites of an API path in `want`, leaving out the items that the cloud lacks.
    pub(crate) fn sites<'v>(&self, at: &str, want: &'v Value, live: &'v Value) -> Vec<Site<'v>> {
        let mut found = Vec::new();
        let resource = Site { pointer: String::new(), root: String::new(), want, live, mark: u64::MAX };
        self.descend(at, resource, &mut found);
        found
    }

    fn descend<'v>(&self, at: &str, site: Site<'v>, found: &mut Vec<Site<'v>>) {
        let Some((inner, _)) = site.relative(at).split_once("[]") else {
            return found.push(site);
        };
        let list = path::join(&site.root, inner);
        let mut enter = |step: String, want, live| {
            let pointer = format!("{}{}/{step}", site.pointer, pointer_to(inner));
            let item =
                Site { pointer, root: format!("{list}[]"), want, live, mark: self.mark_of(&list, want) };
            self.descend(at, item, found);
        };
        match path::get(site.want, inner) {
            Some(Value::Array(want)) => {
                let live = path::items(site.live, inner);
                for (index, partner) in self.partners(&list, want, live).into_iter().enumerate() {
                    partner
                        .into_iter()
                        .for_each(|other| enter(index.to_string(), &want[index], &live[other]));
                }
            }
            Some(Value::Object(members)) => {
                for (key, want) in members {
                    if let Some(live) = path::get(site.live, inner).and_then(|live| live.get(key)) {
                        enter(key.replace('~', "~0").replace('/', "~1"), want, live);
                    }
                }
            }
            _ => found.push(site),
        }
    }

    pub(crate) fn is_keyed(&self, list: &str) -> bool {
        self.rule_at(list).is_some_and(|rule| key_of(rule).next().is_some())
    }

    /// One bit that stands for an item's key, so that a set of items fits in a number. Every bit if
    /// the list has no key.
    pub(crate) fn mark_of(&self, list: &str, item: &Value) -> u64 {
        let key = self.rule_at(list).into_iter().flat_map(key_of);
        let key: Vec<_> = key.map(|part| path::get(item, part).unwrap_or_default().to_string()).collect();
        if key.is_empty() { u64::MAX } else { 1 << (hash(&key.concat()) % 64) }
    }

    /// For each wanted item, the index of its live one.
    fn partners(&self, list: &str, want: &[Value], live: &[Value]) -> Vec<Option<usize>> {
        let mut is_taken = vec![false; live.len()];
        let same = |(index, want): (usize, &Value)| {
            let mut candidates = [index].into_iter().chain(0..live.len()).filter(|other| *other < live.len());
            let found =
                candidates.find(|&other| !is_taken[other] && self.same_item(list, want, &live[other]))?;
            is_taken[found] = true;
            Some(found)
        };
        let mut partners: Vec<_> = want.iter().enumerate().map(same).collect();
        if self.is_keyed(list) {
            return partners;
        }
        // What is left was edited, added or removed. The likest go together.
        let mut pairs = Vec::new();
        for index in (0..want.len()).filter(|&index| partners[index].is_none()) {
            for other in (0..live.len()).filter(|&other| !is_taken[other]) {
                let is_in_place = index == other && want.len() == live.len();
                let likeness = self.likeness(list, &want[index], &live[other]);
                let likeness = likeness.filter(|likeness| *likeness > 0 || is_in_place || want.len() == 1);
                pairs.extend(
                    likeness.map(|likeness| (Reverse(likeness), index.abs_diff(other), index, other)),
                );
            }
        }
        pairs.sort_unstable();
        for (.., index, other) in pairs {
            if partners[index].is_none() && !std::mem::replace(&mut is_taken[other], true) {
                partners[index] = Some(other);
            }
        }
        partners
    }

    /// How many members two items share; `None` if they have different names.
    fn likeness(&self, list: &str, want: &Value, live: &Value) -> Option<usize> {
        let agrees = |name: &str| self.satisfies(&format!("{list}[].{name}"), &want[name], live.get(name));
        if want["name"].is_string() && live["name"].is_string() {
            return agrees("name").then_some(usize::MAX);
        }
        Some(want.as_object()?.keys().filter(|name| agrees(name)).count())
    }
}
