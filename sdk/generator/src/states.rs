//! Derives the checks that keep a failed or unfinished resource from being Ready.

use std::sync::LazyLock;

use davit_contract::mapping::{Check, Phase};
use davit_contract::path;
use regex_lite::Regex;
use serde_json::Value;

use crate::fields::Fields;
use crate::mistake::Mistake;
use crate::resource::Resource;
use crate::source::Source;

/// The members in which Google says why, beside the state.
const DETAILS: [&str; 18] = [
    "stateMessage",
    "statusMessage",
    "stateReason",
    "stateDetails",
    "stateDescription",
    "detailedStatus",
    "detail",
    "message",
    "error.message",
    "errorResult.message",
    "failureStatus.message",
    "provisioningError.message",
    "provisioningIssue.reason",
    "stateError.details",
    "conditions[0].message",
    "statusDetails[0].message",
    "suspensionReason[0]",
    "suspensionReasons[0]",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Class {
    Failed,
    Suspended,
    /// It ends by itself.
    Passing,
}

/// One value of a state enum, in which the resource is not usable.
pub struct State {
    pub at: String,
    pub value: &'static str,
    pub class: Class,
}

/// The unusable values of the resource's states, leaving out members that the spec sets.
pub fn unusable(resource: &Resource, spec: &Fields) -> Vec<State> {
    let names_a_state = |name: &str| ["state", "status"].iter().any(|end| name.to_lowercase().ends_with(end));
    let holds_a_state =
        |name: &&String| names_a_state(name) || name.ends_with("Condition") || name.starts_with("managed");
    let inner = resource.root.property_names().filter(holds_a_state).flat_map(|holder| {
        let members = resource.node(holder).into_iter().flat_map(|node| node.property_names());
        members.map(move |name| path::join(holder, name))
    });
    let is_set = |at: &str| spec.values().any(|field| !field.rule.skip && field.api_path == at);
    let places = resource.root.property_names().cloned().chain(inner);
    let mut found = Vec::new();
    for at in places.filter(|at| names_a_state(at) && !is_set(at)) {
        for value in resource.node(&at).into_iter().flat_map(|node| node.values()) {
            found.extend(class(&at, value).map(|class| State { at: at.clone(), value, class }));
        }
    }
    found
}

fn class(at: &str, value: &str) -> Option<Class> {
    static PATTERNS: LazyLock<[Regex; 4]> = LazyLock::new(|| {
        [
            r"FAILED|FAILURE|ERROR|^(INVALID|UNAVAILABLE|OFFLINE|DEGRADED|REJECTED|ORPHAN|NEEDS_REPAIR)$|_DENIED$|_DELETED$",
            r"SUSPENDED$",
            // Not `PENDING`, which most APIs use for what waits for the user.
            r"^(STATE_)?(CREATING|PROVISIONING|PENDING_CREATE|BOOTSTRAPPING|STAGING|RESERVING|ENABLING|DEPLOY_IN_PROGRESS|DELETING|DELETE_IN_PROGRESS|PENDING_DELETE)$",
            // A part, such as a certificate that Google manages, can wait for the user for ever.
            r"^(state|status|lifecycleState|(status|resourceState|resourceStatus)\.state)$",
        ]
        .map(|pattern| Regex::new(pattern).expect("a test uses each pattern"))
    });
    let [failed, suspended, passing, of_whole] = &*PATTERNS;
    let classes = [
        (failed.is_match(value), Class::Failed),
        (suspended.is_match(value), Class::Suspended),
        (passing.is_match(value) && of_whole.is_match(at), Class::Passing),
    ];
    classes.into_iter().find_map(|(holds, class)| holds.then_some(class))
}

impl State {
    fn expression(&self) -> String {
        format!("$live.{}", self.at)
    }

    /// Whether one of the checks names the value.
    pub fn is_checked(&self, checks: &[Check]) -> bool {
        let of_live =
            checks.iter().filter(|check| matches!(check.phase, None | Some(Phase::Manage | Phase::Settled)));
        let mut named = of_live.filter_map(|check| check.when.get(&self.expression()));
        named.any(|named| named == self.value || path::items(named, "").iter().any(|one| one == self.value))
    }

    /// Whether a key of `readyIn` covers it.
    pub fn is_named_by(&self, key: &str) -> bool {
        key == self.at || key.split_once('=') == Some((&self.at, self.value))
    }
}

/// A check for each state that the kind neither checks itself nor excuses.
pub(crate) fn checks(
    source: &Source,
    resource: &Resource,
    spec: &Fields,
    problems: &mut Vec<Mistake>,
) -> Vec<Check> {
    let mut states = unusable(resource, spec);
    for key in source.ready_in.keys().filter(|key| !states.iter().any(|state| state.is_named_by(key))) {
        problems
            .push(Mistake::under(&["readyIn", key], "no check is derived for it; give PATH or PATH=VALUE"));
    }
    states.retain(|state| {
        !state.is_checked(&source.mapping.checks) && !source.ready_in.keys().any(|key| state.is_named_by(key))
    });
    states.sort_by_key(|state| state.class as u8);
    let alike = states.chunk_by(|a, b| a.at == b.at && a.class == b.class);
    alike.map(|states| check(resource, states)).collect()
}

fn check(resource: &Resource, states: &[State]) -> Check {
    let State { at, class, .. } = &states[0];
    let values: Value = states.iter().map(|state| state.value).collect();
    let mut check = Check {
        when: [(states[0].expression(), values)].into(),
        phase: Some(Phase::Settled),
        ..Check::default()
    };
    let state = format!("Google reports {at} {{$live.{at}}} for {{name}}");
    let advice = match class {
        Class::Passing => return Check { wait: Some(format!("{state}; waiting for that to end")), ..check },
        Class::Suspended => "Remove the cause, such as closed billing or a disabled key, and have it resumed",
        Class::Failed => {
            "Remove the cause, or correct the spec. If it never worked, delete the object and apply it again"
        }
    };
    let details = DETAILS.iter().map(|detail| path::join(path::split_last(at).0, detail));
    let details = details.filter(|detail| resource.node(detail).is_some_and(|node| node.kind() == "string"));
    let endings = details.map(|detail| format!(" ({{$live.{detail}}})")).chain([String::new()]);
    let messages: Vec<_> = endings.map(|ending| format!("{state}{ending}. {advice}")).collect();
    check.fail = Some(messages.join(" | "));
    check
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_ends_by_itself_is_waited_for() {
        for (at, value, expected) in [
            ("state", "RUNNING_WITH_ERROR", Some(Class::Failed)),
            ("state", "SUSPENDED", Some(Class::Suspended)),
            ("status.state", "CREATING", Some(Class::Passing)),
            ("managed.status", "PROVISIONING", None),
            ("state", "PENDING", None),
            ("state", "FAILING_OVER", None),
        ] {
            assert_eq!(class(at, value), expected, "{at} {value}");
        }
    }
}
