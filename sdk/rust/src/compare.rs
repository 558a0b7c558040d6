//! Whether the live resource already says what the object asks for.
//!
//! Only a rule that the mapping declares makes two spellings equal.

use serde_json::{Map, Value};

use crate::mapping::{Compare, Rule, Type};
use crate::spelling::{self, Facts};
use crate::{Kind, is_zero, path};

/// A place in the API's document that needs a write.
#[derive(Clone, Debug)]
pub struct Difference {
    /// With indexes, where the difference lies inside an item of an ordered list.
    pub path: String,
    pub old: Option<Value>,
    pub new: Option<Value>,
}

/// Google adds keys of its own to labels and other maps. They are ignored, and kept.
pub(crate) fn is_server_key(rule: Option<&Rule>, key: &str) -> bool {
    key.starts_with("goog-")
        || rule.is_some_and(|rule| rule.server_keys.iter().any(|prefix| key.starts_with(prefix)))
}

impl Kind<'_> {
    pub(crate) fn is_map(&self, api_path: &str) -> bool {
        self.mapping.labels.as_deref() == Some(api_path)
            || self.rule_at(api_path).is_some_and(|rule| rule.kind == Type::Map)
    }

    /// Whether `live` satisfies `want`, which lies at the given API path.
    pub fn satisfies(&self, api_path: &str, want: &Value, live: Option<&Value>) -> bool {
        let mut differences = Vec::new();
        self.diff(api_path, want, live, &mut differences);
        differences.is_empty()
    }

    /// Whether two links name one resource. A project's number counts once it has been looked up.
    pub fn same_link(&self, a: &str, b: &str) -> bool {
        self.projects.same_link(a, b)
    }

    pub(crate) fn facts(&self) -> Facts<'_> {
        Facts { projects: self.projects, now: self.subject.desired.now }
    }

    /// The rules for the scalar at an API path: its field's, and the mapping's for that path.
    fn comparisons(&self, at: &str) -> Vec<Compare> {
        let general = path::without_indexes(at);
        // A map's values, and the item of `as: list`, have the rule of the whole.
        let of_whole = || self.rule_at(general.strip_suffix("[]")?);
        let rule = self.rule_at(at).or_else(|| self.rule_at(&general)).or_else(of_whole);
        let declared = [
            rule.and_then(|rule| rule.compare),
            rule.and_then(Rule::implied_compare),
            self.mapping.compare.get(&general).copied(),
        ];
        if declared.contains(&Some(Compare::Text)) {
            Vec::new()
        } else {
            declared.into_iter().flatten().collect()
        }
    }

    fn same_by_rule(&self, at: &str, want: &Value, live: &Value) -> bool {
        let synonyms = self.rule_at(&path::without_indexes(at)).map_or(&[][..], |rule| &rule.synonyms);
        [want, live].iter().all(|value| synonyms.iter().any(|synonym| *value == synonym))
            || self.comparisons(at).into_iter().any(|rule| spelling::same_by(rule, want, live, self.facts()))
    }

    /// Whether the value at an API path is the one that Google leaves out.
    pub(crate) fn is_unset(&self, at: &str, value: &Value) -> bool {
        match value {
            Value::String(text) => {
                text.is_empty()
                    || self.comparisons(at).into_iter().any(|rule| spelling::means_nothing(rule, text))
            }
            Value::Object(members) => {
                members.iter().all(|(name, member)| self.is_unset(&path::join(at, name), member))
            }
            other => is_zero(other),
        }
    }

    pub(crate) fn diff(&self, at: &str, want: &Value, live: Option<&Value>, out: &mut Vec<Difference>) {
        self.diff_within(at, false, want, live, out);
    }

    /// A member of a live object, with a missing one and the value that it stands for made alike.
    fn member<'v>(&'v self, at: &str, want: &Value, live: Option<&'v Value>) -> Option<&'v Value> {
        let Some(assumed) = self.mapping.assumed.get(&path::without_indexes(at)) else { return live };
        match want {
            // Some answers lack a number that was sent as zero.
            _ if spelling::number(want) == Some(0.0) => live,
            // No value asks for the default, where `false` is a value of its own.
            Value::Null | Value::String(_) if self.is_unset(at, want) => {
                live.filter(|live| !spelling::same_scalar(assumed, live))
            }
            _ => live.or(Some(assumed)),
        }
    }

    /// `free_form` says that the path lies in a field of type `any`.
    fn diff_within(
        &self,
        at: &str,
        free_form: bool,
        want: &Value,
        live: Option<&Value>,
        out: &mut Vec<Difference>,
    ) {
        let general = path::without_indexes(at);
        let rule = self.rule_at(at).or_else(|| self.rule_at(&general));
        let free_form = free_form || rule.is_some_and(|rule| rule.kind == Type::Any);
        let live = live.filter(|live| !live.is_null());
        let live = live.or(rule.and_then(|rule| rule.assumed.as_ref()).filter(|_| !want.is_null()));
        let is_exact = rule.is_some_and(|rule| rule.compare == Some(Compare::Exact));
        let same = match (want, live) {
            _ if rule.is_some_and(|rule| rule.unreadable) => true,
            (Value::Null, Some(Value::Number(_) | Value::Bool(_))) if is_exact => false,
            (Value::Null, live) => live.is_none_or(|live| self.is_unset(at, live) && !live.is_object()),
            (_, None) if is_exact => false,
            (Value::Object(want), _) if self.is_map(&general) => self.same_map(&general, rule, want, live),
            (Value::Object(members), _) => {
                for (name, member) in members {
                    let at = path::join(at, name);
                    let live = live.and_then(|live| self.member(&at, member, live.get(name)));
                    self.diff_within(&at, free_form, member, live, out);
                }
                // Free-form JSON has no server defaults, so a member that only the cloud has is drift.
                let mut live = live.and_then(Value::as_object).into_iter().flatten();
                !free_form
                    || live.all(|(name, value)| {
                        members.contains_key(name) || self.is_unset(&path::join(at, name), value)
                    })
            }
            (Value::Array(want), live) => {
                let live = live.and_then(Value::as_array).map_or(&[][..], Vec::as_slice);
                if rule.is_some_and(|rule| rule.set || !rule.key.is_empty() || rule.map_key.is_some()) {
                    self.same_set(&format!("{general}[]"), want, live)
                } else {
                    for (index, (want, live)) in
                        want.iter().zip(live).enumerate().filter(|_| want.len() == live.len())
                    {
                        self.diff_within(&format!("{at}[{index}]"), free_form, want, Some(live), out);
                    }
                    want.len() == live.len()
                }
            }
            // A spec has a number as text in order to tell zero from unset.
            (want, None) if want == "0" && rule.is_none_or(|rule| rule.kind == Type::String) => false,
            (want, None) => self.is_unset(at, want),
            (want, Some(live)) => {
                // In free-form JSON, `1` and `"1"` are two values.
                let is_retyped = free_form
                    && want.is_string() != live.is_string()
                    && !self.comparisons(at).contains(&Compare::Integer);
                (!is_retyped && spelling::same_scalar(want, live)) || self.same_by_rule(at, want, live)
            }
        };
        if !same {
            out.push(Difference {
                path: at.to_owned(),
                old: live.cloned(),
                new: Some(want.clone()).filter(|new| !new.is_null()),
            });
        }
    }

    fn same_map(
        &self,
        at: &str,
        rule: Option<&Rule>,
        want: &Map<String, Value>,
        live: Option<&Value>,
    ) -> bool {
        let empty = Map::new();
        let live = live.and_then(Value::as_object).unwrap_or(&empty);
        let same_value = |key: &String, want: &Value| match live.get(key) {
            Some(live) if want.is_object() || want.is_array() => {
                self.satisfies(&format!("{at}[]"), want, Some(live))
            }
            Some(live) => {
                spelling::same_scalar(want, live) || self.same_by_rule(&format!("{at}[]"), want, live)
            }
            None => false,
        };
        let is_unreadable =
            |key: &str| self.rule_at(&path::join(at, key)).is_some_and(|rule| rule.unreadable);
        want.iter().all(|(key, want)| same_value(key, want) || is_unreadable(key))
            && live.keys().all(|key| want.contains_key(key) || is_server_key(rule, key))
    }

    /// Pairs items off. One wanted item can fit several live ones, so pairs are reassigned as needed.
    fn same_set(&self, item_path: &str, want: &[Value], live: &[Value]) -> bool {
        fn assign(
            wanted: usize,
            fits: &[Vec<usize>],
            partner: &mut [Option<usize>],
            tried: &mut [bool],
        ) -> bool {
            fits[wanted].iter().any(|&candidate| {
                let free = !std::mem::replace(&mut tried[candidate], true)
                    && partner[candidate].is_none_or(|other| assign(other, fits, partner, tried));
                if free {
                    partner[candidate] = Some(wanted);
                }
                free
            })
        }
        let fit = |want, live| self.satisfies(item_path, want, Some(live));
        if want.len() == live.len() && want.iter().zip(live).all(|(want, live)| fit(want, live)) {
            return true;
        }
        if !want.iter().any(Value::is_object) {
            // Servers drop repeats from a set of scalars.
            return want.iter().all(|w| live.contains(w) || live.iter().any(|l| fit(w, l)))
                && live.iter().all(|l| want.contains(l) || want.iter().any(|w| fit(w, l)));
        }
        let fits: Vec<Vec<_>> =
            want.iter().map(|want| (0..live.len()).filter(|&at| fit(want, &live[at])).collect()).collect();
        let mut partner = vec![None; live.len()];
        want.len() == live.len()
            && (0..want.len()).all(|wanted| assign(wanted, &fits, &mut partner, &mut vec![false; live.len()]))
    }

    /// Whether two items of the list at an API path are one item: by its `key`, or else by value.
    pub(crate) fn same_item(&self, list: &str, want: &Value, live: &Value) -> bool {
        let item_path = format!("{list}[]");
        let mut key =
            self.rule_at(list).into_iter().flat_map(|rule| rule.key.iter().chain(&rule.map_key)).peekable();
        if key.peek().is_none() {
            return self.satisfies(&item_path, want, Some(live));
        }
        key.all(|field| {
            self.satisfies(
                &path::join(&item_path, field),
                path::get(want, field).unwrap_or_default(),
                path::get(live, field),
            )
        })
    }
}
