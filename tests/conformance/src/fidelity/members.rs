//! Whether two answers agree, member by member.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use regex_lite::Regex;
use serde_json::Value;

use super::script::{HIDDEN, Step, pattern};
use crate::recording::SCRUBBED_TIME;

/// What logs put in place of a whole value that the server chose.
const SCRUBBED: [&str; 9] = [
    "000000000000000000000",
    "111111111111111111111",
    "888888888888888888888",
    "12345678901234",
    "1234567890abcdefghijklmn",
    "8.8.8.8",
    "abcd1234",
    "abcdef0123A=",
    "user@example.com",
];
/// Where an answer names what was made.
const NEW_NAMES: [&str; 4] = [".body.name", ".body.response.name", ".body.id", ".body.job.id"];
const SHORTEST_ID: usize = 16;

/// A value that holds no other, on either side or both.
pub(super) struct Member {
    pub path: String,
    pub recorded: Option<Value>,
    pub simulated: Option<Value>,
    pub agrees: bool,
}

/// Tells what the server chose from what the client did.
pub(super) struct Chosen {
    /// The simulator's id for each that Google made up.
    ids: BTreeMap<String, String>,
    /// The segments of every URL in the log.
    requested: BTreeSet<String>,
    /// The requests so far.
    sent: String,
}

impl Chosen {
    pub fn new(steps: &[Step]) -> Self {
        let requested = steps.iter().flat_map(|step| step.url.split(['/', '?', ':'])).map(str::to_owned);
        Self { ids: BTreeMap::new(), requested: requested.collect(), sent: String::new() }
    }

    pub fn note_request(&mut self, step: &Step) {
        self.sent += &format!("{} {} ", step.url, step.body);
    }

    /// The server chose a hidden part of a new name, and any id that is answered before it is asked for.
    fn learn(&mut self, path: &str, recorded: &str, simulated: &str) {
        if recorded.matches('/').count() != simulated.matches('/').count() {
            return;
        }
        for (old, new) in recorded.split('/').zip(simulated.split('/')).filter(|(old, new)| old != new) {
            let is_chosen = match old.starts_with(HIDDEN) {
                true => NEW_NAMES.contains(&path),
                false => old.len() >= SHORTEST_ID && self.requested.contains(old) && !self.sent.contains(old),
            };
            if is_chosen {
                self.ids.insert(old.to_owned(), new.to_owned());
            }
        }
    }

    pub fn translate(&self, text: &str) -> String {
        self.ids.iter().fold(text.to_owned(), |text, (recorded, simulated)| text.replace(recorded, simulated))
    }

    fn agree(&self, path: &str, recorded: &Value, simulated: &Value) -> bool {
        static UUID: LazyLock<Regex> =
            LazyLock::new(|| pattern("^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$"));
        let (Some(recorded), Some(simulated)) = (recorded.as_str(), simulated.as_str()) else {
            return recorded == simulated
                || (recorded.is_number() && recorded.as_f64() == simulated.as_f64());
        };
        let both = |is: fn(&str) -> bool| is(recorded) && is(simulated);
        let is_servers = || recorded == SCRUBBED_TIME || !self.sent.contains(recorded);
        recorded == simulated
            || self.translate(recorded) == simulated
            || fits(recorded, simulated)
            || SCRUBBED.contains(&recorded)
            || ["etag", "fingerprint", "Fingerprint"].iter().any(|name| path.ends_with(name))
            || ((both(|text| text.parse::<jiff::Timestamp>().is_ok()) || both(|text| UUID.is_match(text)))
                && is_servers())
    }
}

/// Whether `simulated` is `recorded` with any text, short of a slash, for each placeholder.
fn fits(recorded: &str, simulated: &str) -> bool {
    let Some((before, rest)) = recorded.split_once(HIDDEN) else { return recorded == simulated };
    let after = rest.trim_start_matches(|c: char| c.is_ascii_alphanumeric());
    let Some(tail) = simulated.strip_prefix(before) else { return false };
    let longest = tail.find('/').unwrap_or(tail.len());
    (1..=longest).any(|length| tail.get(length..).is_some_and(|tail| fits(after, tail)))
}

/// Every member that either side has. A list's items are paired by position.
pub(super) fn compare(recorded: &Value, simulated: &Value, chosen: &mut Chosen) -> Vec<Member> {
    let mut sides = BTreeMap::<String, [Option<&Value>; 2]>::new();
    for (side, answer) in [recorded, simulated].into_iter().enumerate() {
        each_member(String::new(), answer, &mut |path, value| {
            sides.entry(path).or_default()[side] = Some(value)
        });
    }
    for (path, sides) in &sides {
        if let [Some(Value::String(recorded)), Some(Value::String(simulated))] = sides {
            chosen.learn(path, recorded, simulated);
        }
    }
    let member = |(path, [recorded, simulated]): (String, [Option<&Value>; 2])| Member {
        agrees: recorded.zip(simulated).is_some_and(|(old, new)| chosen.agree(&path, old, new)),
        recorded: recorded.cloned(),
        simulated: simulated.cloned(),
        path,
    };
    sides.into_iter().map(member).collect()
}

fn each_member<'a>(path: String, value: &'a Value, visit: &mut impl FnMut(String, &'a Value)) {
    match value {
        Value::Object(members) if !members.is_empty() => {
            members.iter().for_each(|(key, member)| each_member(format!("{path}.{key}"), member, visit));
        }
        Value::Array(items) if !items.is_empty() => {
            items.iter().enumerate().for_each(|(at, item)| each_member(format!("{path}[{at}]"), item, visit));
        }
        _ => visit(path, value),
    }
}
