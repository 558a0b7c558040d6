//! When two values, or two requests, say the same.

use davit_contract::message::SECRET_PREFIX;
use davit_contract::{path, policy, template};
use serde_json::Value;

use crate::forms::{self, Choice};
use crate::placeholders::{PROJECT, PROJECT_NUMBER};
use crate::recording::{Request, SCRUBBED_TIME};

/// A zero of any type that an API has, as a recording cannot say which type a text is of.
pub(crate) fn says_nothing(value: &Value) -> bool {
    match value {
        Value::String(text) if ["0", "0s"].contains(&text.as_str()) || text.ends_with("_UNSPECIFIED") => true,
        Value::Array(items) => items.iter().all(says_nothing),
        Value::Object(members) => {
            members.iter().all(|(name, member)| says_nothing(member) || is_bookkeeping(name))
        }
        scalar => davit_contract::value::is_zero(scalar),
    }
}

/// Members that guard or describe a request, and are no part of what it asks for.
pub(crate) fn is_bookkeeping(name: &str) -> bool {
    ["etag", "kind", "settingsVersion", "updateMask", "fieldMask", "@type", "operationId"].contains(&name)
        || name.to_lowercase().ends_with("fingerprint")
}

/// Whether two scalars say the same, with a name in any of its forms.
pub(crate) fn same_scalar(a: &Value, b: &Value) -> bool {
    same_but_for(a, b, |_| true)
}

fn same_but_for(a: &Value, b: &Value, is_free: impl Fn(Choice) -> bool) -> bool {
    let (Some(a), Some(b)) = (path::scalar_text(a), path::scalar_text(b)) else {
        return false;
    };
    let number = |text: &str| {
        text.trim_end_matches('s').parse::<f64>().ok().map(|number| (number, text.ends_with('s')))
    };
    let document = |text: &str| {
        serde_json::from_str::<Value>(text).ok().filter(|value| value.is_object() || value.is_array())
    };
    a == b
        || forms::between(&a, &b).is_some_and(|choices| choices.into_iter().all(is_free))
        // A plan shows a secret as a placeholder.
        || a.starts_with(SECRET_PREFIX)
        || b.starts_with(SECRET_PREFIX)
        || number(&a).is_some_and(|a| Some(a) == number(&b))
        || document(&a).is_some_and(|a| Some(a) == document(&b))
}

/// Whether any object in a document has a member with this name and value.
pub(crate) fn has_member(document: &Value, name: &str, value: &Value) -> bool {
    match document {
        Value::Object(members) => {
            members.get(name).is_some_and(|member| Comparison::default().same(value, member))
                || members.values().any(|member| has_member(member, name, value))
        }
        Value::Array(items) => items.iter().any(|item| has_member(item, name, value)),
        _ => false,
    }
}

/// Says whether a member that only one side has, given by path and value, means nothing.
pub(crate) type Excuse<'a> = &'a dyn Fn(&str, &Value) -> bool;

#[derive(Clone, Copy, Default)]
pub(crate) struct Comparison<'a> {
    pub only_ours: Option<Excuse<'a>>,
    pub only_recorded: Option<Excuse<'a>>,
    /// Set where both sides are bodies of this request, in which the form of a name counts. Google's
    /// answers may have any form.
    pub forms_of: Option<&'a Request>,
}

impl Comparison<'_> {
    pub fn same(self, ours: &Value, recorded: &Value) -> bool {
        self.differences("", ours, recorded).is_empty()
    }

    pub fn differences(self, at: &str, ours: &Value, recorded: &Value) -> Vec<String> {
        let excused = |excuse: Option<Excuse>, value| excuse.is_some_and(|excuse| excuse(at, value));
        let is_free = |choice: Choice| self.forms_of.is_none_or(|request| choice.is_free(request, at));
        match (ours, recorded) {
            _ if says_nothing(ours) && says_nothing(recorded) => return Vec::new(),
            (_, Value::Null) if excused(self.only_ours, ours) => return Vec::new(),
            (Value::Null, _) if excused(self.only_recorded, recorded) => return Vec::new(),
            (Value::Object(_) | Value::Null, Value::Object(_) | Value::Null) => {
                let names = [ours, recorded]
                    .into_iter()
                    .filter_map(Value::as_object)
                    .flat_map(|members| members.keys());
                let names: std::collections::BTreeSet<_> =
                    names.filter(|name| !is_bookkeeping(name)).collect();
                return names
                    .into_iter()
                    .flat_map(|name| self.differences(&path::join(at, name), &ours[name], &recorded[name]))
                    .collect();
            }
            (Value::Array(ours), Value::Array(recorded)) => {
                // Config Connector sends many lists in the order of their items' hashes.
                let item = format!("{at}[]");
                let mut unpaired: Vec<_> = recorded.iter().filter(|item| !item.is_null()).collect();
                let pair_off = |ours: &&Value| {
                    let partner = unpaired
                        .iter()
                        .position(|recorded| self.differences(&item, ours, recorded).is_empty());
                    partner.map(|partner| unpaired.remove(partner)).is_none()
                };
                let left: Vec<_> = ours.iter().filter(pair_off).collect();
                if left.len() == unpaired.len() {
                    return left
                        .iter()
                        .zip(unpaired)
                        .flat_map(|(ours, recorded)| self.differences(&item, ours, recorded))
                        .collect();
                }
            }
            _ if same_but_for(ours, recorded, is_free) => return Vec::new(),
            // A member that holds a time worked out from the clock.
            (Value::String(time), _)
                if !at.is_empty() && recorded == SCRUBBED_TIME && time.parse::<jiff::Timestamp>().is_ok() =>
            {
                return Vec::new();
            }
            _ => {}
        }
        vec![format!("{at}: we have {ours}, the recording {recorded}")]
    }
}

/// A policy's bindings in one order and grouping. Davit always writes version 3.
pub(crate) fn with_normal_policy(body: &Value) -> Value {
    let mut body = body.clone();
    let is_policy = |value: &Value| {
        value.get("bindings").is_some() || (value.get("etag").is_some() && value["version"].is_number())
    };
    let at = if is_policy(&body) { "" } else { "policy" };
    path::visit_mut(&mut body, at, &mut |_, document| {
        if is_policy(document) {
            let bindings = policy::bindings(&policy::grants(path::items(document, "bindings")));
            path::set(document, "bindings", bindings.into());
            ["version", "resourceId"].iter().for_each(|member| path::remove(document, member));
        }
    });
    body
}

/// Whether a member only repeats a part of the request's own URL.
pub(crate) fn repeats_url(request: &Request, at: &str, value: &Value) -> bool {
    const NAMING: [&str; 14] = [
        "name",
        "parent",
        "project",
        "projectId",
        "region",
        "zone",
        "location",
        "instance",
        "bucket",
        "resource",
        "selfLink",
        "id",
        "clusterId",
        "nodePoolId",
    ];
    let path = request.path.split(':').next().unwrap_or_default();
    let in_url = |text: &str| {
        let last = Some(template::last_segment(text)).filter(|id| *id != PROJECT_NUMBER).unwrap_or(PROJECT);
        path.split('/').any(|segment| segment == last) || request.query.iter().any(|(_, value)| value == last)
    };
    NAMING.contains(&path::split_last(at).1) && !at.contains("[]") && value.as_str().is_some_and(in_url)
}

/// How our request differs from the recorded one. `result` is the resource as it then was.
pub(crate) fn request_differences(
    ours: &Request,
    recorded: &Request,
    result: &Value,
    forms_of: Option<&Request>,
) -> Vec<String> {
    let only_ours = |at: &str, value: &Value| {
        repeats_url(ours, at, value) || has_member(result, path::split_last(at).1, value)
    };
    let mask = recorded.query.iter().find(|(name, _)| name == "updateMask").map(|(_, mask)| mask);
    let is_masked_out = |at: &str| {
        let names = |field: &str| path::within(at, field) || path::within(field, at);
        let is_plain = |mask: &&String| !mask.is_empty() && !mask.contains(['*', '_']);
        let mut fields = mask.filter(is_plain).into_iter().flat_map(|mask| mask.split(','));
        // A mask that names no member of the body is relative to something inside it.
        fields.clone().any(|field| path::get(&recorded.body, field).is_some()) && !fields.any(names)
    };
    let only_recorded = |at: &str, value: &Value| repeats_url(recorded, at, value) || is_masked_out(at);
    let comparison =
        Comparison { only_ours: Some(&only_ours), only_recorded: Some(&only_recorded), forms_of };
    let mut differences =
        comparison.differences("", &with_normal_policy(&ours.body), &with_normal_policy(&recorded.body));
    differences.extend(query_differences(ours, recorded));
    differences
}

pub(crate) fn query_differences(ours: &Request, recorded: &Request) -> Vec<String> {
    let value_of = |request: &Request, name: &str| {
        let found = request
            .query
            .iter()
            .find(|(own, _)| own.replace('_', "").eq_ignore_ascii_case(&name.replace('_', "")));
        found
            .filter(|(_, value)| value != "false" && !value.is_empty())
            .map(|(_, value)| Value::from(value.as_str()))
    };
    let names =
        ours.query.iter().chain(&recorded.query).map(|(name, _)| name).filter(|name| !is_bookkeeping(name));
    let differs = |name: &String| match (value_of(ours, name), value_of(recorded, name)) {
        (None, None) => None,
        (Some(a), Some(b)) if same_scalar(&a, &b) => None,
        (a, b) => Some(format!(
            "the parameter {name}: we have {}, the recording {}",
            a.unwrap_or_default(),
            b.unwrap_or_default()
        )),
    };
    names.collect::<std::collections::BTreeSet<_>>().into_iter().filter_map(differs).collect()
}
