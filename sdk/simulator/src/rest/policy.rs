//! IAM policies. They are stored and checked for form here, and enforced in `roles`.

use serde_json::{Value, json};

use super::{Context, Dialect};
use crate::cloud::Cloud;
use crate::error::{ApiError, Result};
use crate::json::Json;
use crate::{ids, names};

const CONDITIONAL_VERSION: i64 = 3;
const EMPTY_POLICY_ETAG: &str = "ACAB";

impl Context<'_> {
    pub(super) fn get_policy(&self) -> Result {
        let call = self.call;
        let mut policy = self.current_policy()?;
        let in_query = call
            .parameter("options.requestedPolicyVersion")
            .or(call.parameter("optionsRequestedPolicyVersion"));
        let in_body = call.body["options"].integer("requestedPolicyVersion");
        let version = in_query.and_then(|version| version.parse().ok()).or(in_body);
        if version != Some(CONDITIONAL_VERSION) && has_conditions(&policy) {
            hide_conditions(&mut policy);
        }
        Ok(policy)
    }

    pub(super) fn set_policy(&mut self) -> Result {
        let call = self.call;
        let current = self.current_policy()?;
        let is_bare = call.service == "storage";
        let mut sent = if is_bare { call.body.clone() } else { call.body["policy"].clone() };
        if !sent.is_object() {
            return Err(ApiError::required("policy"));
        }
        sent.drop_nulls();
        let has_etag = !sent.text("etag").is_empty();
        if has_etag && sent["etag"] != current["etag"] {
            let status = if self.service.dialect() == Dialect::Classic { 412 } else { 409 };
            return Err(ApiError::new(
                status,
                "There were concurrent policy changes. Read the policy and try again.",
            ));
        }
        let needs_conditions = has_conditions(&sent) || (has_etag && has_conditions(&current));
        if needs_conditions && sent.integer("version") != Some(CONDITIONAL_VERSION) {
            return Err(ApiError::invalid("A policy with conditions must be written as version 3."));
        }

        let members = sent.items("bindings").iter().flat_map(|binding| binding.items("members"));
        let mut accounts = members.filter_map(|member| member.as_str()?.strip_prefix("serviceAccount:"));
        let Cloud { store, replicas, .. } = &mut *self.cloud;
        let mut is_too_new =
            |email: &str| names::account_key(email).is_some_and(|key| replicas.hides(&call.principal, &key));
        if let Some(email) = accounts.find(|email| store.lost_account(email) || is_too_new(email)) {
            return Err(ApiError::invalid(format!("Service account {email} does not exist.")));
        }

        // Where the request has a mask, audit configuration changes only if the mask names it.
        let is_maskable = call.request_schema().is_none_or(|schema| schema.field("updateMask").is_some());
        let mask = self.mask().unwrap_or(if is_maskable { "bindings" } else { "bindings,auditConfigs" });
        let source = |field| {
            if mask.split(',').any(|path| names::camel_case(path.trim()) == field) { &sent } else { &current }
        };
        let mut policy = current.clone();
        policy.assign(json!({
            "bindings": merge_bindings(source("bindings").items("bindings"))?,
            "auditConfigs": source("auditConfigs")["auditConfigs"],
            "etag": ids::etag(),
        }));
        policy["version"] = json!(if has_conditions(&policy) { CONDITIONAL_VERSION } else { 1 });
        self.cloud.store.policies.insert(self.key(&call.name), policy.clone());
        Ok(policy)
    }

    pub(super) fn test_permissions(&self) -> Result {
        let in_query = self.call.query.iter().filter(|(key, _)| key == "permissions");
        let mut permissions: Vec<_> = in_query.map(|(_, permission)| json!(permission)).collect();
        permissions.extend_from_slice(self.call.body.items("permissions"));
        Ok(json!({"permissions": permissions}))
    }

    fn current_policy(&self) -> Result {
        let call = self.call;
        // Some services hold policies for resources that they cannot read.
        let is_readable = call.document.is_none() || call.route_to("GET", &call.name).is_some();
        if is_readable {
            self.require(&call.name)?;
        }
        let stored = self.cloud.store.policies.get(&self.key(&call.name));
        Ok(stored.cloned().unwrap_or_else(|| json!({"etag": EMPTY_POLICY_ETAG})))
    }
}

fn has_conditions(policy: &Value) -> bool {
    policy.items("bindings").iter().any(|binding| binding.has("condition"))
}

/// A client that asks for version 1 sees each conditional binding under a mangled role.
fn hide_conditions(policy: &mut Value) {
    policy["version"] = json!(1);
    for binding in policy.items_mut("bindings") {
        if let Some(condition) = binding.remove("condition") {
            let hash = ids::hash(&condition.to_string());
            binding["role"] = json!(format!("{}_withcond_{hash:020x}", binding.text("role")));
        }
    }
}

/// Checks every binding, joins those with the same role and condition, and drops empty ones.
fn merge_bindings(bindings: &[Value]) -> Result<Vec<Value>> {
    let mut merged = std::collections::BTreeMap::new();
    for binding in bindings {
        let (role, condition) = (binding.text("role"), &binding["condition"]);
        if !is_role(role) {
            return Err(ApiError::invalid(format!("Role ({role}) is not a valid role name.")));
        }
        if !condition.is_null() && condition.text("expression").is_empty() {
            return Err(ApiError::required("condition.expression"));
        }
        for member in binding.items("members") {
            if !member.as_str().is_some_and(is_member) {
                return Err(ApiError::invalid(format!("Invalid member {member} in the binding for {role}.")));
            }
            let empty = || json!({"role": role, "condition": condition});
            let members =
                merged.entry((role, condition.to_string())).or_insert_with(empty).items_mut("members");
            if let Err(place) = members.binary_search_by_key(&member.as_str(), Value::as_str) {
                members.insert(place, member.clone());
            }
        }
    }
    Ok(merged.into_values().collect())
}

fn is_role(role: &str) -> bool {
    let (["roles", id] | ["projects" | "organizations", _, "roles", id]) = names::segments(role)[..] else {
        return false;
    };
    !id.is_empty() && !id.contains(char::is_whitespace) && !id.contains("_withcond_")
}

fn is_member(member: &str) -> bool {
    let is_email = |text: &str| {
        text.split_once('@').is_some_and(|(user, domain)| !user.is_empty() && domain.contains('.'))
    };
    match member.split_once(':') {
        _ if member.contains(char::is_whitespace) => false,
        None => matches!(member, "allUsers" | "allAuthenticatedUsers"),
        Some(("user" | "group", email)) => is_email(email),
        Some(("serviceAccount", account)) => {
            is_email(account) || (account.contains(".id.goog[") && account.ends_with(']'))
        }
        Some(("domain", domain)) => domain.contains('.'),
        Some(("principal" | "principalSet" | "principalHierarchy", path)) => path.starts_with("//"),
        Some(("projectOwner" | "projectEditor" | "projectViewer", project)) => !project.is_empty(),
        Some(("deleted", member)) => is_member(member),
        Some(_) => false,
    }
}
