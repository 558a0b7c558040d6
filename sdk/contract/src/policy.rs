//! Edits to an IAM policy. An IAM kind describes one; the host applies it.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{is_default, path};

/// The methods that a kind with `editsPolicy` has, in place of declared ones.
pub const READ_METHOD: &str = "policy.read";
pub const EDIT_METHOD: &str = "policy.edit";

const DELETED: &str = "deleted:";

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default)]
pub struct Condition {
    pub title: String,
    pub expression: String,
    #[serde(skip_serializing_if = "is_default")]
    pub description: String,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Grant {
    pub role: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub condition: Option<Condition>,
    pub member: String,
}

impl Grant {
    /// Google lowers the case of e-mail addresses and domains, but not of federated principals.
    pub fn same_as(&self, other: &Self) -> bool {
        let federated = self.member.starts_with("principal");
        self.role == other.role
            && self.condition == other.condition
            && (self.member == other.member
                || (!federated && self.member.eq_ignore_ascii_case(&other.member)))
    }

    /// Whether its member is what Google leaves of a deleted account: `deleted:MEMBER?uid=NUMBER`.
    pub fn is_deleted(&self) -> bool {
        self.member.starts_with(DELETED)
    }

    /// The grant as it was before its account was deleted.
    pub fn before_deletion(&self) -> Option<Self> {
        let member = self.member.strip_prefix(DELETED)?;
        let member = member.rsplit_once("?uid=").map_or(member, |(member, _)| member);
        Some(Self { member: member.into(), ..self.clone() })
    }

    pub fn is_among(&self, grants: &[Self]) -> bool {
        grants.iter().any(|other| self.same_as(other))
    }
}

/// The grants in a list of `{role, members, condition}`.
pub fn grants(bindings: &[Value]) -> Vec<Grant> {
    let of_binding = |binding: &Value| {
        let role = binding["role"].as_str().unwrap_or_default();
        let condition = Condition::deserialize(&binding["condition"]).ok().filter(|c| !is_default(c));
        let members = path::items(binding, "members").iter().filter_map(Value::as_str);
        let grant =
            |member: &str| Grant { role: role.into(), condition: condition.clone(), member: member.into() };
        members.map(grant).collect::<Vec<_>>()
    };
    bindings.iter().flat_map(of_binding).collect()
}

/// The reverse of [`grants`], sorted and without repeats.
pub fn bindings(grants: &[Grant]) -> Vec<Value> {
    let mut grouped = BTreeMap::<_, BTreeSet<_>>::new();
    for grant in grants {
        grouped.entry((&grant.role, &grant.condition)).or_default().insert(&grant.member);
    }
    let binding = |((role, condition), members): ((&String, &Option<Condition>), _)| match condition {
        Some(condition) => json!({"role": role, "members": members, "condition": condition}),
        None => json!({"role": role, "members": members}),
    };
    grouped.into_iter().map(binding).collect()
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct Edit {
    /// Every grant that is not in `add` goes.
    #[serde(skip_serializing_if = "is_default")]
    pub exclusive: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub add: Vec<Grant>,
    #[serde(skip_serializing_if = "is_default")]
    pub remove: Vec<Grant>,
    /// Each service's `auditLogConfigs`; an empty list removes the service.
    #[serde(skip_serializing_if = "is_default")]
    pub audit: BTreeMap<String, Vec<Value>>,
}

impl Edit {
    /// Applies the edit, leaving the rest of the policy as it is. Returns whether anything changed.
    pub fn apply(&self, policy: &mut Value) -> bool {
        let mut held = grants(path::items(policy, "bindings"));
        let before = held.len();
        held.retain(|grant| grant.is_among(&self.add) || !(self.exclusive || grant.is_among(&self.remove)));
        let mut changed = held.len() != before;
        // A deleted account's grant is kept where it is wanted, but nothing can be granted to one.
        for grant in self.add.iter().filter(|grant| !grant.is_deleted()) {
            if !grant.is_among(&held) {
                held.push(grant.clone());
                changed = true;
            }
        }
        if changed {
            path::set(policy, "bindings", bindings(&held).into());
        }
        for (service, logs) in &self.audit {
            let mut configs = path::items(policy, "auditConfigs").to_vec();
            if audit_logs(&configs, service) != normal_logs(logs) {
                configs.retain(|config| config["service"] != *service);
                if !logs.is_empty() {
                    configs.push(json!({"service": service, "auditLogConfigs": logs}));
                }
                path::set(policy, "auditConfigs", configs.into());
                changed = true;
            }
        }
        changed
    }
}

/// Each audited log type of a service, with its exempted members.
pub fn audit_logs<'a>(configs: &'a [Value], service: &str) -> BTreeMap<&'a str, BTreeSet<&'a str>> {
    let config = configs.iter().find(|config| config["service"] == service);
    normal_logs(config.map_or(&[], |config| path::items(config, "auditLogConfigs")))
}

fn normal_logs<'a>(logs: &'a [Value]) -> BTreeMap<&'a str, BTreeSet<&'a str>> {
    let exempted =
        |log: &'a Value| path::items(log, "exemptedMembers").iter().filter_map(Value::as_str).collect();
    logs.iter().map(|log| (log["logType"].as_str().unwrap_or_default(), exempted(log))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn viewer(member: &str) -> Grant {
        Grant { role: "roles/viewer".into(), condition: None, member: member.into() }
    }

    #[test]
    fn an_edit_keeps_foreign_and_conditional_grants() {
        let timed = json!({"role": "roles/viewer", "members": ["user:a@x.test"], "condition": {"title": "t", "expression": "true"}});
        let mut policy = json!({"etag": "e", "bindings": [{"role": "roles/viewer", "members": ["user:a@x.test", "user:b@x.test"]}, timed]});
        assert!(Edit { remove: vec![viewer("user:a@x.test")], ..Edit::default() }.apply(&mut policy));
        assert_eq!(
            policy,
            json!({"etag": "e", "bindings": [{"role": "roles/viewer", "members": ["user:b@x.test"]}, timed]})
        );
    }

    #[test]
    fn an_address_in_other_letter_case_is_no_change() {
        let mut policy = json!({"bindings": [{"role": "roles/viewer", "members": ["user:a@x.test"]}]});
        assert!(!Edit { add: vec![viewer("user:A@X.test")], ..Edit::default() }.apply(&mut policy));
    }
}
