//! What a pass writes.

use std::collections::BTreeMap;
use std::sync::atomic::Ordering;

use async_trait::async_trait;
use davit_contract::compose::Child;
use davit_contract::path;
use davit_engine::ports::{ClusterError, ClusterWrites, CopyKind, Event, Incident, Permit};
use davit_engine::{Object, Reason};
use davit_kube::api::{self, FIELD_MANAGER, STATUS_MANAGER, owner_reference, unavailable, write_error};
use davit_kube::config_connector::webhooks;
use davit_kube::{Key, Received, lease_holder, status_copy};
use k8s_openapi::ByteString;
use k8s_openapi::api::core::v1 as core;
use kube::api::{Api, DeleteParams, ObjectMeta, Patch, PatchParams, PostParams, Preconditions};
use serde_json::{Value, json};

use super::{PassCluster, audit, or_absent};
use crate::store;

/// Not the controller's own field manager, whose values in a spec are not enforced.
const COMPOSER: &str = "davit-composer";

impl PassCluster<'_> {
    fn keep(&self, written: kube::Result<Received>) -> Result<Object, ClusterError> {
        let object = written.map_err(write_error)?.into_object(&self.resource);
        if self.shared.objects.store.written(self.key, &object).matters_to_dependants {
            self.shared.objects.wake_dependants(self.key);
        }
        Ok(object)
    }

    /// Objects that are applied together would each spend a write and a warning on a wait of a moment.
    fn is_premature(&self, patch: &Value) -> bool {
        self.is_new
            && self.awaits_newcomer.load(Ordering::Relaxed)
            && patch["status"]["conditions"][0]["reason"] == Reason::DependencyNotReady.to_string()
    }

    async fn patch_status_at(&self, object: &Object, patch: &Value) -> Result<Object, ClusterError> {
        let mut versioned = json!({"metadata": {"resourceVersion": object.metadata.resource_version}});
        versioned["status"] = patch["status"].clone();
        let api = self.api(&self.resource, self.key.namespace());
        let params = api::patching_as(STATUS_MANAGER);
        self.keep(api.patch_status(self.key.name(), &params, &Patch::Merge(versioned)).await)
    }
}

/// The intent that an object has once a patch, and nothing else, has changed it.
fn intent_after(object: &Object, patch: &Value) -> Option<u64> {
    let mut document = serde_json::to_value(object).ok()?;
    path::merge_patch(&mut document, patch);
    let mut patched: Object = serde_json::from_value(document).ok()?;
    patched.metadata.generation += i64::from(patched.spec != object.spec);
    Some(store::intent(&patched))
}

#[async_trait]
impl ClusterWrites for PassCluster<'_> {
    async fn patch(&self, object: &Object, patch: &Value) -> Result<Object, ClusterError> {
        if let Some(answer) = self.shared.objects.patch_snatched(self.key, patch) {
            return answer;
        }
        let api = self.api(&self.resource, self.key.namespace());
        let edited = self.shared.objects.store.edited(self.key);
        let mut written =
            api.patch(self.key.name(), &api::patching_as(FIELD_MANAGER), &Patch::Merge(patch)).await;
        if written.as_ref().is_err_and(webhooks::is_their_refusal) {
            let (shared, name) = (self.shared, (self.key.namespace(), self.key.name()));
            let again =
                webhooks::patch_as_manager(&shared.client, &shared.home, &self.resource, name, patch).await;
            written = again.map_err(|error| ClusterError::Unavailable(error.to_string()))?;
        }
        if let Err(error) = &written
            && let Some(obstacle) = self.shared.takeover.explain_dead_webhook(error).await
        {
            let is_told = self.shared.takeover.tell_inherited(self.key, object, &obstacle);
            self.keeps_status.store(is_told, Ordering::Relaxed);
            return Err(ClusterError::Unavailable(obstacle));
        }
        let written = self.keep(written)?;
        // Someone else's CRD may have pruned the whole patch, and that must not look like an edit.
        let took_effect = written.metadata.resource_version != object.metadata.resource_version;
        if let Some(after) = intent_after(object, patch).filter(|_| took_effect) {
            let _ = self.handled.compare_exchange(
                store::intent(object),
                after,
                Ordering::Relaxed,
                Ordering::Relaxed,
            );
            edited.inspect(|edited| self.shared.objects.store.backdate(self.key, after, *edited));
        }
        Ok(written)
    }

    async fn patch_status(&self, object: &Object, patch: &Value) -> Result<Object, ClusterError> {
        if self.keeps_status.load(Ordering::Relaxed) || self.is_premature(patch) {
            return Err(ClusterError::Stale);
        }
        if let Some(answer) = self.shared.objects.patch_snatched(self.key, patch) {
            return answer;
        }
        // The status subresource ignores a UID, so only a version keeps this off a new object of the same name.
        match self.patch_status_at(object, patch).await {
            Err(ClusterError::Stale) => {
                let api = self.api(&self.resource, self.key.namespace());
                let now =
                    or_absent(api.get(self.key.name()).await)?.map(|now| now.into_object(&self.resource));
                let same = now.filter(|now| now.metadata.uid == object.metadata.uid);
                self.patch_status_at(&same.ok_or(ClusterError::Stale)?, patch).await
            }
            written => written,
        }
    }

    async fn patch_other(&self, other: &Object, patch: &Value) -> Result<(), ClusterError> {
        let (kind, meta) = (other.qualified_kind(), &other.metadata);
        let plugin = self.shared.catalog.find(&kind).ok_or(ClusterError::Stale)?;
        let (resource, key) =
            (api::resource(plugin.manifest()), Key::new(&kind.into(), &meta.namespace, &meta.name));
        let written = self
            .api(&resource, &meta.namespace)
            .patch(&meta.name, &api::patching_as(FIELD_MANAGER), &Patch::Merge(patch))
            .await;
        self.shared.objects.store.written(&key, &written.map_err(write_error)?.into_object(&resource));
        // The watch will bring nothing that the store lacks.
        self.shared.objects.queue.edited(&key);
        Ok(())
    }

    async fn store_secret(&self, owner: &Object, key: &str, value: &[u8]) -> Result<(), ClusterError> {
        let meta = &owner.metadata;
        let api = Api::<core::Secret>::namespaced(self.shared.client.clone(), &meta.namespace);
        let existing = or_absent(api.get(&meta.name).await)?;
        let metadata = ObjectMeta {
            name: Some(meta.name.clone()),
            owner_references: Some(vec![owner_reference(owner)]),
            ..ObjectMeta::default()
        };
        let mut secret = existing.clone().unwrap_or(core::Secret { metadata, ..core::Secret::default() });
        if !secret.metadata.owner_references.iter().flatten().any(|other| other.uid == meta.uid) {
            return Err(ClusterError::Invalid(format!(
                "Secret {}/{} is not this object's",
                meta.namespace, meta.name
            )));
        }
        secret.data.get_or_insert_default().insert(key.to_owned(), ByteString(value.to_vec()));
        let params = PostParams { field_manager: Some(FIELD_MANAGER.into()), ..PostParams::default() };
        let written = if existing.is_some() {
            api.replace(&meta.name, &params, &secret).await
        } else {
            api.create(&params, &secret).await
        };
        written.map(drop).map_err(unavailable)
    }

    async fn keep_status_copy(
        &self,
        owner: &Object,
        kind: CopyKind,
        name: &str,
        data: &BTreeMap<String, String>,
    ) -> Result<(), ClusterError> {
        status_copy::keep(&self.shared.client, owner, kind, name, data).await
    }

    async fn permit_delete(&self, object: &Object) -> Result<Permit, ClusterError> {
        self.shared.brake.permit(self.key, object).await
    }

    async fn make_lease_holder(&self, namespace: &str) -> Result<String, ClusterError> {
        lease_holder::find_or_make(&self.shared.client, &self.shared.home, namespace).await
    }

    async fn apply_child(&self, _: &Object, child: &Child) -> Result<Object, ClusterError> {
        let (api, resource) = self.child_api(&child.kind)?;
        let mut manifest = json!({
            "apiVersion": resource.api_version,
            "kind": resource.kind,
            "metadata": {"name": child.name, "annotations": child.annotations},
        });
        if !child.spec.is_null() {
            manifest["spec"] = child.spec.clone();
        }
        let params = PatchParams::apply(COMPOSER).force().validation_strict();
        match api.patch(&child.name, &params, &Patch::Apply(manifest)).await {
            Err(kube::Error::Api(status)) if status.code == 404 => Err(ClusterError::Unavailable(format!(
                "{} is not served; add it to --extra-kinds",
                resource.kind
            ))),
            written => Ok(written.map_err(write_error)?.into_object(&resource)),
        }
    }

    async fn annotate_child(&self, kind: &str, child: &Object, patch: Value) -> Result<(), ClusterError> {
        let (meta, (api, _)) = (&child.metadata, self.child_api(kind)?);
        let patch = json!({"metadata": {"resourceVersion": meta.resource_version, "annotations": patch}});
        let params = api::patching_as(COMPOSER);
        api.patch(&meta.name, &params, &Patch::Merge(patch)).await.map(drop).map_err(write_error)
    }

    async fn delete_child(&self, kind: &str, child: &Object) -> Result<(), ClusterError> {
        let (meta, (api, _)) = (&child.metadata, self.child_api(kind)?);
        let same_object = Preconditions { uid: Some(meta.uid.clone()), resource_version: None };
        let deleted = api.delete(&meta.name, &DeleteParams::default().preconditions(same_object)).await;
        deleted.map(drop).map_err(write_error)
    }

    fn publish(&self, object: &Object, event: Event) {
        self.shared.events.publish(object, event);
    }

    fn witness(&self, object: &Object, incident: Incident) {
        let metrics = &self.shared.metrics;
        match incident {
            Incident::PluginBroke => metrics.count_trap(&object.qualified_kind()),
            Incident::Wrote(write) => {
                audit::log(object, &write);
                if write.corrected_drift() {
                    metrics.count_drift_correction(self.key.kind());
                }
            }
        }
    }
}
