//! Translates between the API server's objects and errors, and the engine's.

use davit_contract::manifest::Manifest;
use davit_contract::path;
use davit_engine::Object;
pub use davit_engine::ownership::{FIELD_MANAGER, STATUS_MANAGER};
use davit_engine::ports::ClusterError;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::OwnerReference;
use kube::api::{ApiResource, DynamicObject, GroupVersionKind, PatchParams, ValidationDirective};
use kube::core::Status;
use kube::core::response::StatusCause;

use crate::Received;
use crate::words::in_words;

pub fn resource(manifest: &Manifest) -> ApiResource {
    let version = manifest.versions.first().map_or("", String::as_str);
    ApiResource::from_gvk_with_plural(
        &GroupVersionKind::gvk(&manifest.group, version, &manifest.kind),
        &manifest.plural,
    )
}

/// Nobody would read a warning of unknown fields, so the API server is spared the search for them.
pub fn patching_as(manager: &str) -> PatchParams {
    PatchParams {
        field_manager: Some(manager.into()),
        field_validation: Some(ValidationDirective::Ignore),
        ..PatchParams::default()
    }
}

/// For a reader that needs more of the object than [`Received`] keeps.
pub fn object_from(resource: &ApiResource, object: &DynamicObject) -> Object {
    let received = serde_json::to_string(object).and_then(|json| serde_json::from_str::<Received>(&json));
    received.expect("it has been read as JSON before").into_object(resource)
}

pub fn owner_reference(owner: &Object) -> OwnerReference {
    OwnerReference {
        api_version: owner.api_version.clone(),
        kind: owner.kind.clone(),
        name: owner.metadata.name.clone(),
        uid: owner.metadata.uid.clone(),
        controller: Some(true),
        block_owner_deletion: None,
    }
}

/// The stored version of the CRD with this name.
pub fn stored_resource(name: &str, crd: &serde_json::Value) -> Option<ApiResource> {
    let stored = path::items(crd, "spec.versions").iter().find(|version| version["storage"] == true)?;
    let (plural, group) = name.split_once('.')?;
    let kind = GroupVersionKind::gvk(group, stored["name"].as_str()?, path::get_str(crd, "spec.names.kind")?);
    Some(ApiResource::from_gvk_with_plural(&kind, plural))
}

/// An error of just the API server's own words, if it answered.
pub fn plain_error(error: kube::Error) -> anyhow::Error {
    anyhow::Error::msg(in_words(&error))
}

/// For a read, where no error says anything about the object of the pass.
pub fn unavailable(error: kube::Error) -> ClusterError {
    ClusterError::Unavailable(in_words(&error))
}

pub fn write_error(error: kube::Error) -> ClusterError {
    match error {
        kube::Error::Api(status) if matches!(status.code, 404 | 409) || is_of_another_uid(&status) => {
            ClusterError::Stale
        }
        kube::Error::Api(status) if matches!(status.code, 400 | 413 | 422) || is_policy_denial(&status) => {
            ClusterError::Invalid(status.message)
        }
        other => unavailable(other),
    }
}

fn causes(status: &Status) -> impl Iterator<Item = &StatusCause> {
    status.details.iter().flat_map(|details| &details.causes)
}

fn is_of_another_uid(status: &Status) -> bool {
    causes(status).any(|cause| cause.field == "metadata.uid")
}

/// RBAC's 403 has no cause, and that of a namespace that is being deleted has one with a reason.
fn is_policy_denial(status: &Status) -> bool {
    status.code == 403 && causes(status).any(|cause| cause.reason.is_empty())
}

/// Whether text can be an object's name, and so go in a URL as it is.
pub fn is_name(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_alphanumeric())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '-' || c == '.')
}
