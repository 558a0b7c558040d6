//! IAM: service accounts and their keys, custom roles, identity pools, and minted tokens.

use serde_json::{Value, json};

use super::{Service, keep};
use crate::cloud::Cloud;
use crate::error::{ApiError, ErrorStyle, Result};
use crate::json::Json;
use crate::lag::Lag;
use crate::rest::Context;
use crate::{ids, names};

const ACCOUNT_DOMAIN: &str = ".iam.gserviceaccount.com";
const POOL_RETENTION_SECONDS: i64 = 30 * 24 * 3600;

pub struct Iam;

impl Service for Iam {
    fn error_style(&self) -> ErrorStyle {
        ErrorStyle::Both
    }

    /// An account answers to its email or its unique id, under its project or under `-`.
    fn canonical_name(&self, cloud: &Cloud, name: String) -> String {
        let ["projects", project, "serviceAccounts", account, ref rest @ ..] = names::segments(&name)[..]
        else {
            return name;
        };
        let by_id = || {
            cloud
                .store
                .starting_with("iam/projects/".to_owned())
                .find(|(_, found)| found["uniqueId"] == account)
        };
        let email =
            ids::is_number(account).then(by_id).flatten().map_or(account, |(_, found)| found.text("email"));
        let project = names::account_project(email).filter(|_| project == "-").unwrap_or(project);
        [&["projects", project, "serviceAccounts", email], rest].concat().join("/")
    }

    fn handle(&self, cx: &mut Context) -> Result {
        let call = cx.call;
        let name = &call.name;
        let collection = if call.is_collection() { names::id(name) } else { names::collection(name) };
        let is_pool = matches!(collection, "workloadIdentityPools" | "workforcePools" | "providers");
        match (&*call.method, call.verb(), collection) {
            ("PATCH", "", "serviceAccounts") if cx.mask().is_none() => Err(ApiError::required("update_mask")),
            ("POST", "", "keys") if name.contains("/serviceAccounts/") => create_key(cx),
            // Roles and pools linger after deletion, and keep their ids taken.
            ("DELETE", "", "roles") => mark(cx, json!({"deleted": true})),
            (_, "undelete", "roles") => mark(cx, json!({"deleted": null})),
            ("DELETE", "", _) if is_pool => mark(
                cx,
                json!({
                    "state": "DELETED",
                    "expireTime": ids::from_now(POOL_RETENTION_SECONDS),
                }),
            ),
            (_, "undelete", _) if is_pool => mark(
                cx,
                json!({
                    "state": "ACTIVE",
                    "expireTime": null,
                }),
            ),
            ("GET", "", _) if call.is_collection() && (is_pool || collection == "roles") => {
                let mut members = cx.read_members(name);
                members.retain(|member| call.flag("showDeleted") || !is_deleted(member));
                cx.page(members)
            }
            _ => cx.standard(),
        }
    }

    /// Google makes the default accounts of Compute Engine and App Engine.
    fn implicit(&self, _cx: &Context, name: &str) -> Option<Value> {
        let domains = ["-compute@developer.gserviceaccount.com", "@appspot.gserviceaccount.com"];
        let is_default = domains.iter().any(|domain| name.ends_with(domain));
        is_default.then(|| json!({"name": name, "email": names::id(name)}))
    }

    fn missing(&self, _cx: &Context, name: &str) -> ApiError {
        match names::collection(name) {
            "serviceAccounts" => ApiError::new(404, "Unknown service account"),
            _ => ApiError::not_found(name),
        }
    }

    fn choose_id(&self, cx: &Context, _resource: &Value) -> Result<Option<String>> {
        if names::id(&cx.call.name) != "serviceAccounts" {
            return Ok(None);
        }
        let id = cx.call.body.text("accountId");
        let is_valid = (6..=30).contains(&id.len())
            && id.starts_with(|first: char| first.is_ascii_lowercase())
            && !id.ends_with('-')
            && id.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'-');
        if !is_valid {
            return Err(ApiError::invalid(format!(
                "The account ID \"{id}\" must be 6 to 30 lower-case letters, digits or hyphens."
            )));
        }
        Ok(Some(format!("{id}@{}{ACCOUNT_DOMAIN}", names::project(&cx.call.name))))
    }

    fn on_create(&self, _cx: &mut Context, name: &str, resource: &mut Value) -> Result<()> {
        if names::collection(name) == "serviceAccounts" {
            let unique_id = ids::digits(21);
            resource.assign(json!({
                "email": names::id(name),
                "projectId": names::project(name),
                "uniqueId": unique_id,
                "oauth2ClientId": unique_id,
            }));
        }
        Ok(())
    }

    fn on_update(&self, _cx: &mut Context, name: &str, old: &Value, new: &mut Value) -> Result<()> {
        if is_deleted(old) {
            return Err(ApiError::precondition(format!("'{name}' is deleted; undelete it first.")));
        }
        keep(old, new, &["email", "projectId", "uniqueId", "oauth2ClientId"]);
        Ok(())
    }

    /// A deleted account's grants stay under another name, so a new one with its email does not get them.
    fn on_delete(&self, cx: &mut Context, name: &str, account: &Value) -> Result<()> {
        if names::collection(name) != "serviceAccounts" {
            return Ok(());
        }
        let live = format!("serviceAccount:{}", names::id(name));
        for policy in cx.cloud.store.policies.values_mut() {
            let mut is_changed = false;
            let members = policy.items_mut("bindings").iter_mut().flat_map(|it| it.items_mut("members"));
            for member in members.filter(|member| **member == live) {
                *member = json!(format!("deleted:{live}?uid={}", account.text("uniqueId")));
                is_changed = true;
            }
            if is_changed {
                policy["etag"] = json!(ids::etag());
            }
        }
        Ok(())
    }

    fn numbers_project(&self, collection: &str) -> bool {
        matches!(collection, "workloadIdentityPools" | "providers" | "namespaces" | "managedIdentities")
    }

    fn lag(&self, collection: &str) -> Lag {
        match collection {
            "serviceAccounts" => Lag::AfterWrite,
            "keys" => Lag::AfterCreate,
            _ => Lag::None,
        }
    }
}

fn is_deleted(resource: &Value) -> bool {
    resource["deleted"] == true || resource["state"] == "DELETED"
}

fn mark(cx: &mut Context, fields: Value) -> Result {
    let call = cx.call;
    cx.edit(&call.name, |resource| {
        if call.method == "DELETE" && is_deleted(resource) {
            return Err(ApiError::precondition(format!("'{}' is already deleted.", call.name)));
        }
        resource.assign(fields);
        Ok(())
    })
}

/// The private half is in this answer only, and is never stored.
fn create_key(cx: &mut Context) -> Result {
    let call = cx.call;
    let account = cx.require(names::directory(&call.name))?;
    let id = ids::hex(40);
    let name = format!("{}/{id}", call.name);
    let mut key = json!({
        "name": name,
        "keyAlgorithm": call.body["keyAlgorithm"].as_str().unwrap_or("KEY_ALG_RSA_2048"),
        "keyOrigin": "GOOGLE_PROVIDED",
        "keyType": "USER_MANAGED",
        "publicKeyData": ids::base64(ids::pem("CERTIFICATE")),
        "validAfterTime": ids::now(),
        "validBeforeTime": "9999-12-31T23:59:59Z",
    });
    cx.put(&name, key.clone());
    let credentials = json!({
        "type": "service_account",
        "project_id": account["projectId"],
        "private_key_id": id,
        "private_key": ids::pem("PRIVATE KEY"),
        "client_email": account["email"],
        "client_id": account["uniqueId"],
    });
    key.assign(json!({
        "privateKeyData": ids::base64(credentials.to_string()),
        "privateKeyType": call.body["privateKeyType"].as_str().unwrap_or("TYPE_GOOGLE_CREDENTIALS_FILE"),
        "publicKeyData": null,
    }));
    Ok(key)
}

pub struct Credentials;

impl Service for Credentials {
    fn handle(&self, cx: &mut Context) -> Result {
        if cx.call.verb() != "generateAccessToken" {
            return Err(cx.unsupported());
        }
        let token = cx.cloud.tokens.issue_expiring(names::id(&cx.call.name));
        Ok(json!({"accessToken": token, "expireTime": ids::from_now(cx.cloud.tokens.seconds)}))
    }
}
