//! Compares what our updates change with what the recorded ones changed.

use davit_contract::path;
use serde_json::Value;

use crate::equivalence::{
    Comparison, has_member, is_bookkeeping, query_differences, repeats_url, says_nothing, with_normal_policy,
};
use crate::recording::{Recording, Request};
use crate::spelling::camel_case;

/// One value that a write sets, or with a null, clears. Lists are one value.
struct Setting<'a> {
    write: &'a Request,
    path: String,
    value: Value,
    before: Option<Value>,
    after: Option<Value>,
}

/// A stretch of a recording, with the object's resource at either end.
pub(crate) struct Stretch<'a> {
    pub recording: &'a Recording,
    /// The positions of the writes that create the dependencies.
    pub of_dependencies: &'a [usize],
    pub from: usize,
    pub to: usize,
    pub before: &'a Value,
    pub after: &'a Value,
    /// Whether the API path is that of a spec field which the object has never set.
    pub never_set: &'a dyn Fn(&str) -> bool,
    /// Whether any spec field maps to the API path.
    pub is_in_spec: &'a dyn Fn(&str) -> bool,
}

impl Stretch<'_> {
    pub fn differences(&self, ours: &[Request]) -> Vec<String> {
        let recorded: Vec<_> = self
            .recording
            .writes(self.from)
            .take_while(|(at, _)| *at < self.to)
            .filter(|(_, write)| !self.sets_up_a_dependency(write))
            .map(|(_, write)| write)
            .collect();
        let our_settings: Vec<_> = ours.iter().flat_map(|write| self.settings(write)).collect();
        let their_settings: Vec<_> = recorded.iter().flat_map(|write| self.settings(write)).collect();
        let mut problems = Vec::new();
        // A PUT's value that a later PUT replaces is no part of the outcome.
        let is_replaced = |index: usize, setting: &Setting| {
            let replaces =
                |later: &Setting| later.path == setting.path && same_method(later.write, setting.write);
            setting.write.http == "PUT" && their_settings[index + 1..].iter().any(replaces)
        };
        let lasting =
            their_settings.iter().enumerate().filter(|(index, setting)| !is_replaced(*index, setting));
        for (_, theirs) in lasting.filter(|(_, setting)| self.took_effect(setting)) {
            match our_settings
                .iter()
                .filter(|ours| same_place(ours, theirs))
                .map(|ours| self.compare(ours, theirs))
                .min_by_key(Vec::len)
            {
                Some(differences) => {
                    problems.extend(differences.iter().map(|it| format!("{}: {it}", theirs.write)))
                }
                None => problems
                    .push(format!("we do not set {} to {} by {}", theirs.path, theirs.value, theirs.write)),
            }
        }
        for ours in our_settings.iter().filter(|setting| setting.is_change()) {
            let is_recorded = their_settings.iter().any(|theirs| {
                same_place(ours, theirs)
                    && (self.took_effect(theirs) || self.compare(ours, theirs).is_empty())
            });
            let came_about = recorded.iter().any(|theirs| same_method(ours.write, theirs))
                && holds(&ours.value, ours.after.as_ref());
            if !is_recorded && !came_about {
                problems.push(format!(
                    "we set {} to {} by {}, and the recording does not",
                    ours.path, ours.value, ours.write
                ));
            }
        }
        // A write without values, such as a stop or a child's delete, is all in its URL.
        let is_bare = |write: &Request| {
            !["PATCH", "PUT"].contains(&write.http.as_str()) && self.settings(write).is_empty()
        };
        let is_same = |a: &Request, b: &Request| a.is_like(b) && query_differences(a, b).is_empty();
        let missing = recorded
            .iter()
            .filter(|theirs| is_bare(theirs) && !ours.iter().any(|ours| is_same(ours, theirs)));
        problems
            .extend(missing.map(|theirs| format!("we do not make the recorded {theirs} {:?}", theirs.query)));
        let extra =
            ours.iter().filter(|ours| is_bare(ours) && !recorded.iter().any(|theirs| is_same(ours, theirs)));
        problems
            .extend(extra.map(|ours| format!("we make {ours} {:?}, and the recording does not", ours.query)));
        problems.dedup();
        problems
    }

    /// Some recordings create a dependency after the object itself.
    fn sets_up_a_dependency(&self, write: &Request) -> bool {
        let mut late = self.of_dependencies.iter().filter(|at| (self.from..self.to).contains(at));
        late.any(|at| write.path.starts_with(&self.recording.0[*at].request.path))
    }

    /// Whether a write changes nothing that the object could have asked for.
    pub fn is_idle(&self, write: &Request) -> bool {
        let settings = self.settings(write);
        !settings.is_empty() && !settings.iter().any(|setting| self.took_effect(setting))
    }

    /// Davit leaves alone a field that the object never set, where Config Connector may reset it.
    fn took_effect(&self, setting: &Setting) -> bool {
        let is_unreadable = setting.before.is_none() && setting.after.is_none();
        let moved = !holds(setting.before.as_ref().unwrap_or_default(), setting.after.as_ref())
            || !holds(setting.after.as_ref().unwrap_or_default(), setting.before.as_ref());
        // A value that cannot be read, and that was sent before, is only repeated.
        let mut earlier = self.recording.writes(0).take_while(|(at, _)| *at < self.from);
        let is_repeat = is_unreadable
            && earlier
                .any(|(_, write)| has_member(&write.body, path::split_last(&setting.path).1, &setting.value));
        // A PUT leaves outputs out, and the server then fills them in anew.
        let is_output = setting.value.is_null()
            && setting.after.as_ref().is_some_and(|after| !says_nothing(after))
            && !(self.is_in_spec)(&setting.path);
        setting.is_change()
            && (moved || is_unreadable)
            && !is_repeat
            && !is_output
            && !(self.never_set)(&setting.path)
    }

    /// Inside a list, either side may send back what the server had filled in.
    fn compare(&self, ours: &Setting, theirs: &Setting) -> Vec<String> {
        let known = |document: &Option<Value>, at: &str, value: &Value| {
            at.contains("[]")
                && document.iter().any(|document| has_member(document, path::split_last(at).1, value))
        };
        let only_ours = |at: &str, value: &Value| known(&theirs.after, at, value);
        let only_recorded = |at: &str, value: &Value| {
            known(&theirs.before, at, value)
                && !says_nothing(value)
                && known(&theirs.after, at, value)
                && (self.never_set)(at)
        };
        Comparison {
            only_ours: Some(&only_ours),
            only_recorded: Some(&only_recorded),
            forms_of: Some(ours.write),
        }
        .differences(&theirs.path, &ours.value, &theirs.value)
    }

    fn settings<'a>(&self, write: &'a Request) -> Vec<Setting<'a>> {
        // A write to a parent or a child is held against that resource, if the recording shows it.
        let state = |position, own: &Value| {
            let read = self.recording.read(position, &write.path);
            with_normal_policy(if read.is_success() && write.http != "POST" { &read.body } else { own })
        };
        let (before, after) = (state(self.from, self.before), state(self.to, self.after));
        let body = with_normal_policy(&write.body);
        let resource = unwrapped(&body, &before);
        let mut values = Vec::new();
        leaves("", resource, &mut values);
        if let Some(replaced) = replaced_paths(write, resource, &before) {
            values.retain(|(at, _)| {
                replaced.iter().any(|outer| path::within(at, outer) || path::within(outer, at))
            });
            let mut held = Vec::new();
            replaced
                .iter()
                .filter_map(|at| Some((at, path::get(&before, at)?)))
                .for_each(|(at, value)| leaves(at, value, &mut held));
            let cleared: Vec<_> = held
                .into_iter()
                .filter(|(at, _)| {
                    !values
                        .iter()
                        .any(|(sent, value)| sent == at || (path::within(at, sent) && value.is_null()))
                })
                .collect();
            values.extend(cleared.into_iter().map(|(at, _)| (at, Value::Null)));
        }
        values.retain(|(at, value)| !repeats_url(write, at, value) && !is_bookkeeping(at));
        let setting = |(path, value): (String, Value)| Setting {
            write,
            before: locate(&before, &path).cloned(),
            after: locate(&after, &path).cloned(),
            path,
            value,
        };
        values.into_iter().map(setting).collect()
    }
}

impl Setting<'_> {
    fn is_change(&self) -> bool {
        !holds(&self.value, self.before.as_ref())
    }
}

/// Whether a live value says all that a sent one does; the server may have added to its items.
fn holds(sent: &Value, live: Option<&Value>) -> bool {
    let in_an_item = |at: &str, _: &Value| at.contains("[]");
    Comparison { only_recorded: Some(&in_an_item), ..Comparison::default() }
        .same(sent, live.unwrap_or_default())
}

fn same_method(a: &Request, b: &Request) -> bool {
    let is_update = |request: &Request| request.http == "PATCH" || request.http == "PUT";
    a.has_path(&b.path) && (a.http == b.http || (is_update(a) && is_update(b)))
}

/// Whether our write is the resource's own setter for a value that the recording patched.
fn is_setter(ours: &Setting, theirs: &Request) -> bool {
    let (resource, verb) = ours.write.path.rsplit_once('/').unwrap_or_default();
    // A few of Compute's setters leave `global` out of their paths.
    let scopeless = |path: &str| path.replace("/global/", "/");
    theirs.http == "PATCH"
        && scopeless(resource) == scopeless(&theirs.path)
        && verb.strip_prefix("set").is_some_and(|field| field.eq_ignore_ascii_case(&ours.path))
}

/// Clearing an object is in the same place as clearing each of its fields.
fn same_place(a: &Setting, b: &Setting) -> bool {
    let both_clear = says_nothing(&a.value)
        && says_nothing(&b.value)
        && (path::within(&a.path, &b.path) || path::within(&b.path, &a.path));
    (same_method(a.write, b.write) || is_setter(a, b.write)) && (a.path == b.path || both_clear)
}

/// The resource in a body such as `{"topic": …, "updateMask": …}`.
fn unwrapped<'a>(body: &'a Value, live: &Value) -> &'a Value {
    let members =
        body.as_object().into_iter().flatten().filter(|(name, _)| !is_bookkeeping(name) && *name != "name");
    match members.collect::<Vec<_>>()[..] {
        [(name, inner)]
            if inner.is_object()
                && locate(live, name).is_none()
                && !mask_of_body(body).is_some_and(|mask| mask.split(',').any(|at| at == name))
                && is_wrapper(name, inner, live) =>
        {
            inner
        }
        _ => body,
    }
}

fn is_wrapper(name: &str, inner: &Value, live: &Value) -> bool {
    let mut members = inner.as_object().into_iter().flat_map(|members| members.keys());
    name == "update" || name == "policy" || members.any(|member| live.get(member).is_some())
}

fn mask_of_body(body: &Value) -> Option<&str> {
    body["updateMask"].as_str().or(body["fieldMask"].as_str())
}

/// The paths whose whole value a write replaces: its mask, or for a PUT of the resource, all.
fn replaced_paths(write: &Request, resource: &Value, live: &Value) -> Option<Vec<String>> {
    let in_query = write
        .query
        .iter()
        .filter(|(name, _)| name == "updateMask" || name == "update_mask")
        .map(|(_, mask)| mask.as_str());
    let mask: Vec<_> = in_query
        .chain(mask_of_body(&write.body))
        .flat_map(|mask| mask.split(','))
        .filter(|at| !at.is_empty())
        .map(camel_case)
        .collect();
    let members = |value: &Value| {
        value.as_object().into_iter().flat_map(|members| members.keys().cloned()).collect::<Vec<_>>()
    };
    let shared = members(resource).iter().filter(|name| live.get(name).is_some()).count();
    let is_whole = write.path.ends_with("setIamPolicy") || (write.http == "PUT" && shared >= 4);
    if !mask.is_empty() && mask != ["*"] {
        Some(mask)
    } else {
        is_whole.then(|| [members(resource), members(live)].concat())
    }
}

fn leaves(at: &str, value: &Value, found: &mut Vec<(String, Value)>) {
    match value {
        // Keys with dots cannot be told apart in a path, so such a map is one value.
        Value::Object(members)
            if !members.is_empty() && !members.keys().any(|name| name.contains(['.', '['])) =>
        {
            members
                .iter()
                .filter(|(name, _)| !is_bookkeeping(name))
                .for_each(|(name, member)| leaves(&path::join(at, name), member, found));
        }
        _ if at.is_empty() => {}
        _ => found.push((at.to_owned(), value.clone())),
    }
}

/// Where the resource has a value that a request names in its own way: `desiredLocations` for
/// `locations`, or `machineType` for `config.machineType`.
fn locate<'a>(live: &'a Value, at: &str) -> Option<&'a Value> {
    let plain = at
        .strip_prefix("desired")
        .map(|rest| rest[..rest.len().min(1)].to_lowercase() + &rest[rest.len().min(1)..]);
    let at = plain.as_deref().unwrap_or(at);
    let first = at.split('.').next()?;
    let mut level = vec![live];
    while !level.is_empty() {
        if let Some(holder) = level.iter().find(|holder| holder.get(first).is_some()) {
            // `{"taints": {"taints": […]}}` wraps a list.
            return path::get(holder, at)
                .or_else(|| holder.get(first).filter(|list| list.is_array() && at.split('.').count() == 2));
        }
        level = level
            .iter()
            .filter_map(|holder| holder.as_object())
            .flat_map(|members| members.values())
            .filter(|member| member.is_object())
            .collect();
    }
    // The request may also name the part differently: `desiredClusterAutoscaling` for `autoscaling`.
    let word = first.find(char::is_uppercase).filter(|_| plain.is_some())?;
    locate(live, &format!("desired{}", &at[word..]))
}
