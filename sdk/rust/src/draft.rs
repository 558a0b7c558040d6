//! A plan in the making.

use std::cell::OnceCell;

use serde_json::Value;

use crate::compare::is_server_key;
use crate::mapping::Type;
use crate::memory::Memory;
use crate::{Difference, Effect, Kind, Request, path};

pub struct Draft<'a> {
    pub kind: &'a Kind<'a>,
    /// Whether the resource exists. If not, `live` holds only what the mapping's reads found.
    pub exists: bool,
    pub live: Value,
    /// What the object asks for, in the API's terms. A null asks for a value's absence.
    pub want: Value,
    pub differences: Vec<Difference>,
    /// The API paths of the differences that no write can remove.
    pub immutable: Vec<String>,
    pub writes: Vec<Write>,
    pub notices: Vec<String>,
    pub(crate) memory: Memory,
    pub(crate) emptying: Vec<String>,
    pub(crate) clearing: Vec<Clearing>,
    merged: OnceCell<Value>,
}

/// A dropped field that this plan puts back.
pub(crate) struct Clearing {
    pub field: String,
    /// The API paths that change for it.
    pub paths: Vec<String>,
    /// A digest of its live value.
    pub held: String,
}

#[derive(Clone, Debug)]
pub struct Write {
    pub request: Request,
    pub effect: Effect,
    /// The API paths of the differences that this write removes.
    pub covers: Vec<String>,
    /// The next write can follow without a new plan.
    pub independent: bool,
    /// Replaces the hooks' state once this write has succeeded.
    pub state: Option<Value>,
}

impl Write {
    pub fn new(effect: Effect, request: Request) -> Self {
        Self { request, effect, covers: Vec::new(), independent: false, state: None }
    }
}

impl<'a> Draft<'a> {
    pub(crate) fn new(kind: &'a Kind<'a>, live: Value, exists: bool) -> Self {
        Self {
            kind,
            exists,
            live,
            want: Value::Null,
            differences: Vec::new(),
            immutable: Vec::new(),
            writes: Vec::new(),
            notices: Vec::new(),
            memory: Memory::of(kind),
            emptying: Vec::new(),
            clearing: Vec::new(),
            merged: OnceCell::new(),
        }
    }

    /// The hooks' own state. A change to it is journalled before any write is sent.
    pub fn state(&mut self) -> &mut Value {
        &mut self.memory.custom
    }

    /// The fields that the object has dropped and that must stay, as the user names them.
    pub fn kept(&self) -> impl Iterator<Item = &str> {
        self.memory.kept.iter().map(String::as_str)
    }

    /// Whether anything at, above or beneath an API path differs.
    pub fn changed(&self, api_path: &str) -> bool {
        self.differences.iter().any(|difference| overlaps(&difference.path, api_path))
    }

    /// The live resource with the wanted values laid over it.
    pub fn merged(&self) -> &Value {
        self.merged.get_or_init(|| self.merge("", &self.want, Some(&self.live)))
    }

    fn merge(&self, at: &str, want: &Value, live: Option<&Value>) -> Value {
        let rule = self.kind.rule_at(at);
        match (want, live) {
            (Value::Object(want), live) => {
                let mut merged = live.and_then(Value::as_object).cloned().unwrap_or_default();
                if self.kind.is_map(at) {
                    merged.retain(|key, _| is_server_key(rule, key));
                } else if rule.is_some_and(|rule| rule.whole || rule.kind == Type::Any) {
                    merged.clear();
                }
                // An alternative displaces the others, also those in list items and the empty ones.
                for group in &self.kind.mapping.one_of {
                    let is_member = |name: &String| group.contains(&path::join(at, name));
                    let is_chosen = |value: &Value| !value.is_null() && *value != false && *value != "";
                    if want.iter().any(|(name, value)| is_member(name) && is_chosen(value)) {
                        merged.retain(|name, _| want.contains_key(name) || !is_member(name));
                    }
                }
                for (name, member) in want {
                    match member {
                        Value::Null => merged.remove(name),
                        _ => merged.insert(
                            name.clone(),
                            self.merge(&path::join(at, name), member, merged.get(name)),
                        ),
                    };
                }
                merged.into()
            }
            // A list that needs no change goes back as it came, with all that the server filled in.
            (Value::Array(_), Some(live))
                if !at.contains("[]") && !self.changed(at) && !self.holds_unreadable(at) =>
            {
                live.clone()
            }
            (Value::Array(want), live) => {
                let live =
                    live.and_then(Value::as_array).filter(|_| rule.is_some_and(|rule| !rule.key.is_empty()));
                let item = |want| {
                    let same = live.into_iter().flatten().find(|live| self.kind.same_item(at, want, live));
                    self.merge(&format!("{at}[]"), want, same)
                };
                want.iter().map(item).collect()
            }
            _ => want.clone(),
        }
    }

    fn holds_unreadable(&self, list: &str) -> bool {
        let mut rules = self.kind.mapping.spec.iter();
        rules.any(|(field, rule)| rule.unreadable && path::within(rule.api_path(field), list))
    }

    /// The wanted items of a list that the live one lacks.
    pub fn added(&self, list: &str) -> Vec<Value> {
        let live = path::items(&self.live, list);
        let is_new = |want: &&Value| !live.iter().any(|live| self.kind.same_item(list, want, live));
        path::items(&self.want, list).iter().filter(is_new).cloned().collect()
    }

    /// The live items of a list that the spec gives without them.
    pub fn removed(&self, list: &str) -> Vec<Value> {
        // A wanted item keeps one live item, so a repeat goes too.
        let mut unpaired: Vec<_> = path::items(&self.want, list).iter().collect();
        let is_gone = |live: &&Value| {
            let partner = unpaired.iter().position(|want| self.kind.same_item(list, want, live));
            self.changed(list) && partner.map(|partner| unpaired.remove(partner)).is_none()
        };
        path::items(&self.live, list).iter().filter(is_gone).cloned().collect()
    }

    /// The items of a keyed list that exist and differ, merged over their live values.
    pub fn modified(&self, list: &str) -> Vec<Value> {
        let item_path = format!("{list}[]");
        let differs = |(want, _): &(&Value, &Value)| {
            let live =
                path::items(&self.live, list).iter().find(|live| self.kind.same_item(list, want, live));
            live.is_some_and(|live| !self.kind.satisfies(&item_path, want, Some(live)))
        };
        let pairs = path::items(&self.want, list).iter().zip(path::items(self.merged(), list));
        pairs.filter(differs).map(|(_, merged)| merged.clone()).collect()
    }
}

/// Whether one API path lies at, above or beneath the other.
pub(crate) fn overlaps(a: &str, b: &str) -> bool {
    let (a, b) = (path::without_indexes(a), path::without_indexes(b));
    path::within(&a, &b) || path::within(&b, &a)
}
