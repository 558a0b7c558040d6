//! Objects that several tests need.

use davit_contract::path;
use davit_engine::annotations::DELETION_POLICY;
use serde_json::{Value, json};

pub const PROJECT_URL: &str = "cloudresourcemanager.googleapis.com/v3/projects/harbor";
pub const BUCKET_URL: &str = "storage.googleapis.com/storage/v1/b/hold";

pub fn with(mut manifest: Value, patch: Value) -> Value {
    path::merge_patch(&mut manifest, &patch);
    manifest
}

pub fn annotated(manifest: Value, key: &str, value: &str) -> Value {
    with(manifest, json!({"metadata": {"annotations": {key: value}}}))
}

pub fn abandoned(manifest: Value) -> Value {
    annotated(manifest, DELETION_POLICY, "abandon")
}

pub fn named(manifest: Value, id: &str) -> Value {
    with(manifest, json!({"spec": {"resourceID": id}}))
}

pub fn harbor() -> Value {
    json!({"spec": {"name": "Harbor", "organizationRef": {"external": "123"}}})
}

pub fn server() -> Value {
    json!({"spec": {"databaseVersion": "POSTGRES_15", "region": "us-west1", "settings": {"tier": "db-f1-micro"}}})
}

pub fn protected_server(is_on: bool) -> Value {
    with(server(), json!({"spec": {"settings": {"deletionProtectionEnabled": is_on}}}))
}

pub fn in_server(name: &str) -> Value {
    json!({"spec": {"instanceRef": {"name": name}}})
}

pub fn user(server: &str, password: &str) -> Value {
    with(in_server(server), json!({"spec": {"password": {"value": password}}}))
}

pub fn project_grant(project: &str, role: &str, member: &str) -> Value {
    json!({"spec": {"resourceRef": {"kind": "Project", "external": project}, "role": role, "member": member}})
}

pub fn workload(roles: &[&str]) -> Value {
    json!({"spec": {"googleServiceAccount": {"name": "stevedore"}, "roles": roles}})
}

pub const STEVEDORE: &str = "stevedore@harbor.iam.gserviceaccount.com";
