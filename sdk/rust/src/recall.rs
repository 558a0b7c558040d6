//! The differences that only the memory shows: fields that were emptied or cannot be read.

use serde_json::Value;

use crate::draft::overlaps;
use crate::mapping::{Compare, Rule, Type};
use crate::memory::{Memory, digest};
use crate::{Difference, Draft, Kind, Request, SECRET_PREFIX, path};

/// Starts the digest of a `sensitive` field, which is that of its placeholder.
pub(crate) const HIDDEN: &str = "*";

impl Memory {
    /// Notes that the difference at an API path has been written.
    pub fn settle(&mut self, draft: &Draft, written: &str) {
        let written = path::without_indexes(written);
        for clearing in draft.clearing.iter().filter(|own| own.paths.iter().any(|at| overlaps(at, &written)))
        {
            self.dropped.entry(clearing.field.clone()).or_default().cleared = Some(clearing.held.clone());
        }
        for emptied in draft.emptying.iter().filter(|emptied| path::within(emptied, &written)) {
            self.emptied.insert(emptied.clone(), None);
        }
        for (field, rule, digest) in unreadable(draft.kind) {
            if path::within(rule.api_path(field), &written) {
                self.sent.insert(field.to_owned(), digest);
            }
        }
    }
}

impl Draft<'_> {
    /// Journals the request that ends an interruption, such as the start of a VM that is about to be
    /// stopped. The host sends it if the change cannot go on. A write of that request clears it.
    pub fn owe(&mut self, request: Option<Request>) {
        self.memory.owed = request;
    }

    pub fn owes(&self) -> bool {
        self.memory.owed.is_some()
    }

    pub(crate) fn remember_creation(&mut self) {
        let kind = self.kind;
        let sent = unreadable(kind).filter(|(_, rule, _)| !rule.after_create);
        self.memory = Memory {
            emptied: empty_objects(kind, "", &self.want).into_iter().map(|at| (at, None)).collect(),
            sent: sent.map(|(field, _, digest)| (field.to_owned(), digest)).collect(),
            setup: kind.mapping.setup.iter().map(|call| call.call.clone()).collect(),
            ..Memory::default()
        };
        self.note_set();
    }

    /// `{}` clears. Whatever Google then puts back is its default, and is not cleared again.
    /// Returns the API paths that the spec gives so.
    pub(crate) fn recall_emptied(&mut self) -> Vec<String> {
        let before = std::mem::take(&mut self.memory.emptied);
        let emptied = empty_objects(self.kind, "", &self.want);
        for at in emptied.clone() {
            path::remove(&mut self.want, &at);
            let Some(live) = path::get(&self.live, &at).filter(|live| !self.kind.is_unset(&at, live)) else {
                continue;
            };
            let held = digest(&live.to_string());
            match before.get(&at) {
                Some(Some(default)) if *default == held => {}
                Some(None) => self
                    .notices
                    .push(format!("{} is empty, and Google keeps {live} for it", self.field_name(&at))),
                _ => {
                    path::set(&mut self.want, &at, Value::Null);
                    self.emptying.push(at);
                    continue;
                }
            }
            self.memory.emptied.insert(at, Some(held));
        }
        emptied
    }

    /// The differences that comparing cannot find: those of unreadable fields.
    pub(crate) fn recall_differences(&mut self) {
        let kind = self.kind;
        for (field, rule, digest) in unreadable(kind) {
            let at = rule.api_path(field);
            // On adoption, a value that cannot be read is sent once if it can be, and else believed.
            let believed = kind.subject.state.is_null()
                && (kind.subject.desired.inherited || !self.can_update(at) || !rule.unreadable);
            // A new version of the kind can stop reading a field, or hide it. That is no edit.
            let is_reclassed = match self.memory.sent.get(field) {
                Some(sent) => digest.starts_with(HIDDEN) && !sent.starts_with(HIDDEN),
                None => Memory::of(kind).set.contains_key(field),
            };
            if believed || (is_reclassed && !self.can_update(at)) {
                self.memory.sent.insert(field.to_owned(), digest);
            } else if self.memory.sent.get(field) != Some(&digest) {
                self.differences.push(Difference {
                    path: at.to_owned(),
                    old: None,
                    new: path::get(kind.spec(), field).cloned(),
                });
            }
        }
    }
}

/// The API paths, outside lists, of empty objects whose mere presence means nothing.
fn empty_objects(kind: &Kind, at: &str, want: &Value) -> Vec<String> {
    let members = want.as_object().into_iter().flatten().filter(|(_, member)| member.is_object());
    let beneath = |(name, member): (&String, &Value)| {
        let at = path::join(at, name);
        let is_plain = |rule: &Rule| rule.kind == Type::Object && rule.compare != Some(Compare::Exact);
        match member.as_object().is_some_and(|members| members.is_empty()) {
            true => kind.rule_at(&at).is_some_and(is_plain).then_some(at).into_iter().collect(),
            false => empty_objects(kind, &at, member),
        }
    };
    members.flat_map(beneath).collect()
}

/// The unreadable fields that the spec sets, each with a digest of its value.
fn unreadable<'a>(kind: &'a Kind) -> impl Iterator<Item = (&'a str, &'a Rule, String)> {
    // An allocated range can be read, but not the name that it was asked for by.
    let is_named_range = |field: &str, rule: &Rule| {
        rule.compare == Some(Compare::Allocated)
            && path::get_str(kind.spec(), field)
                .is_some_and(|range| !range.is_empty() && !range.contains('/'))
    };
    let rules = kind.mapping.spec.iter();
    rules.filter(move |(field, rule)| rule.unreadable || is_named_range(field, rule)).filter_map(
        |(field, rule)| {
            let values: Vec<_> = path::find(kind.spec(), field).into_iter().map(Value::to_string).collect();
            let values = values.join(",");
            let mark = if rule.kind == Type::String && values.contains(SECRET_PREFIX) { HIDDEN } else { "" };
            (!values.is_empty()).then(|| (field.as_str(), &**rule, format!("{mark}{}", digest(&values))))
        },
    )
}
