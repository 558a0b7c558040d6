//! Objects that were removed although they had the finalizer, which the API server can miss when it is
//! added during a delete (kubernetes/kubernetes#77988). They stay in the store until their deletion is over.

use davit_contract::path;
use davit_engine::ports::ClusterError;
use davit_engine::{Engine, FINALIZER, Object};
use davit_kube::Key;
use jiff::Timestamp;
use serde_json::Value;

use crate::objects::Objects;

impl Objects {
    /// Takes in the last version of an object that has left the cluster.
    pub fn removed(&self, engine: &Engine, key: &Key, mut last: Object) {
        if engine.was_snatched(&last) {
            last.metadata.deletion_timestamp = Some(Timestamp::now().to_string());
            self.store.keep_snatched(key, &last);
            return self.queue.edited(key);
        }
        if last.has_finalizer(FINALIZER) && !last.is_deleting() {
            warn_of_leak(key, &last);
        }
        self.gone(key);
    }

    /// What the API server would answer, if the object is one of these.
    pub fn patch_snatched(&self, key: &Key, patch: &Value) -> Option<Result<Object, ClusterError>> {
        let held = self.store.snatched(key)?;
        let mut document = serde_json::to_value(&held).ok()?;
        path::merge_patch(&mut document, patch);
        let patched: Object = serde_json::from_value(document).ok()?;
        if patched.metadata.resource_version != held.metadata.resource_version {
            return Some(Err(ClusterError::Stale));
        }
        self.store.keep_snatched(key, &patched);
        if !patched.has_finalizer(FINALIZER) && self.store.snatched(key).is_some() {
            self.gone(key);
        }
        Some(Ok(patched))
    }

    /// Without its namespace, nothing says how an object is to be deleted, or by whom.
    pub fn give_up_snatched(&self, namespace: &str) {
        for key in &self.store.keys_in(namespace) {
            if let Some(object) = self.store.snatched(key) {
                warn_of_leak(key, &object);
                self.gone(key);
            }
        }
    }
}

pub(crate) fn warn_of_leak(key: &Key, last: &Object) {
    if let Some(resource) = last.claim() {
        tracing::warn!(
            kind = %key.kind(),
            namespace = key.namespace(),
            name = key.name(),
            resource,
            "the object was removed in spite of its finalizer; its cloud resource is left as it is"
        );
    }
}
