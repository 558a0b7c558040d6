//! A cluster in memory, for running the engine without Kubernetes.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use async_trait::async_trait;
use davit_contract::compose::{ACCOUNT_NAME, Child};
use davit_contract::path;
use davit_engine::annotations::JOURNAL;
use davit_engine::ports::{
    Clock, ClusterError, ClusterReads, ClusterWrites, CopyKind, Event, Incident, Matches, Permit, Secret,
    StateIntoSpec,
};
use davit_engine::{Metadata, Object};
use parking_lot::{Mutex, MutexGuard};
use serde_json::{Value, json};

/// Clones share it.
#[derive(Clone, Default)]
pub struct MemoryCluster(Arc<Mutex<Contents>>);

#[derive(Default)]
pub struct Contents {
    pub objects: Vec<Object>,
    /// Annotations, by namespace.
    pub namespaces: BTreeMap<String, BTreeMap<String, String>>,
    pub terminating: BTreeSet<String>,
    /// The Google account of each namespace that has its own. All others share one.
    pub identities: BTreeMap<String, String>,
    /// Dates deletions. Without one, each was asked for long ago.
    pub clock: Option<Arc<dyn Clock>>,
    /// While this is set, no Secret can be written.
    pub refuses_secrets: bool,
    /// Data, by namespace and name.
    pub secrets: BTreeMap<(String, String), BTreeMap<String, Vec<u8>>>,
    pub config_maps: BTreeMap<(String, String), BTreeMap<String, String>>,
    /// Each with its object's name.
    pub events: Vec<(String, Event)>,
    /// A line for each write and event, in order.
    pub history: Vec<String>,
    /// What the brake on mass deletion says while it is on.
    pub brake: Option<String>,
    secret_owners: BTreeMap<(String, String), String>,
    revision: u64,
}

fn is_of_kind(object: &Object, kind: &str) -> bool {
    object.kind == kind || object.qualified_kind() == kind
}

fn summary(patch: &Value) -> String {
    if let Some(reason) = path::get_str(patch, "status.conditions[0].reason") {
        return format!("status {reason}");
    }
    let parts = [
        ("finalizers", &patch["metadata"]["finalizers"]),
        ("journal", &patch["metadata"]["annotations"][JOURNAL]),
        ("spec", &patch["spec"]),
        ("status", &patch["status"]),
    ];
    let written = parts.into_iter().filter(|(_, value)| !value.is_null()).map(|(name, _)| name);
    format!("patch {}", written.collect::<Vec<_>>().join(" "))
}

impl Contents {
    fn of_kind(&self, kind: &str) -> impl Iterator<Item = &Object> {
        self.objects.iter().filter(move |object| is_of_kind(object, kind))
    }

    fn position(&self, kind: &str, namespace: &str, name: &str) -> Option<usize> {
        self.objects
            .iter()
            .position(|o| o.metadata.name == name && o.metadata.namespace == namespace && is_of_kind(o, kind))
    }

    /// Stores a new version of an object, as the API server would.
    fn store(&mut self, mut object: Object) -> Object {
        self.revision += 1;
        let position =
            self.position(&object.qualified_kind(), &object.metadata.namespace, &object.metadata.name);
        let old = position.map(|position| self.objects.remove(position));
        (object.metadata.former_annotations, object.metadata.orphans) = Default::default();
        old.iter().for_each(|old| object.remember(old));
        let meta = &mut object.metadata;
        meta.resource_version = self.revision.to_string();
        meta.generation = old.map_or(meta.generation.max(1), |old| {
            old.metadata.generation + i64::from(old.spec != object.spec)
        });
        if meta.uid.is_empty() {
            meta.uid = format!("uid-{}", self.revision);
        }
        if !(object.is_deleting() && object.metadata.finalizers.is_empty()) {
            self.objects.insert(position.unwrap_or(self.objects.len()), object.clone());
        }
        object
    }
}

impl MemoryCluster {
    pub fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock()
    }

    /// Whether the two are clones of one cluster.
    pub fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    /// The current version of an object.
    pub fn get(&self, like: &Object) -> Option<Object> {
        let contents = self.contents();
        let position =
            contents.position(&like.qualified_kind(), &like.metadata.namespace, &like.metadata.name)?;
        Some(contents.objects[position].clone())
    }

    /// Creates an object, or replaces its spec and labels and adds to its annotations.
    pub fn apply(&self, object: Object) -> Object {
        let Some(mut stored) = self.get(&object) else {
            return self.contents().store(object);
        };
        (stored.spec, stored.metadata.gives_id) = (object.spec, object.metadata.gives_id);
        stored.metadata.labels = object.metadata.labels;
        stored.metadata.annotations.extend(object.metadata.annotations);
        self.contents().store(stored)
    }

    /// As `kubectl replace` does: of the old object, only the UID and the status stay.
    pub fn replace(&self, mut object: Object) -> Object {
        if let Some(stored) = self.get(&object) {
            (object.metadata.uid, object.status) = (stored.metadata.uid, stored.status);
            object.metadata.deletion_timestamp = stored.metadata.deletion_timestamp;
        }
        self.contents().store(object)
    }

    /// Forgets what only a running controller knows of the objects' earlier versions.
    pub fn restart(&self) {
        for object in &mut self.contents().objects {
            (object.metadata.former_annotations, object.metadata.orphans) = Default::default();
        }
    }

    /// Marks an object as being deleted. One without finalizers goes at once.
    pub fn delete(&self, like: &Object) {
        if let Some(mut object) = self.get(like) {
            let now = self.contents().clock.as_ref().map_or(jiff::Timestamp::UNIX_EPOCH, |clock| clock.now());
            object.metadata.deletion_timestamp.get_or_insert(now.to_string());
            self.contents().store(object);
        }
    }
}

#[async_trait]
impl ClusterReads for MemoryCluster {
    async fn object(&self, kind: &str, namespace: &str, name: &str) -> Result<Option<Object>, ClusterError> {
        let contents = self.contents();
        Ok(contents.position(kind, namespace, name).map(|position| contents.objects[position].clone()))
    }

    async fn objects_mentioning(&self, kind: &str, texts: &[&str]) -> Result<Matches, ClusterError> {
        let mentions = |object: &Object| {
            let json = serde_json::to_string(object).unwrap_or_default();
            texts.iter().any(|text| json.contains(text))
        };
        let found = Vec::from_iter(self.contents().of_kind(kind).filter(|object| mentions(object)).cloned());
        Ok(Box::new(found.into_iter()))
    }

    async fn claimants(&self, kind: &str, claim: &str) -> Result<Vec<Object>, ClusterError> {
        Ok(self.contents().of_kind(kind).filter(|it| it.claim().as_deref() == Some(claim)).cloned().collect())
    }

    async fn child(&self, parent: &Object, kind: &str, name: &str) -> Result<Option<Object>, ClusterError> {
        self.object(kind, &parent.metadata.namespace, name).await
    }

    async fn kinds_in_use(&self) -> Result<Vec<String>, ClusterError> {
        let qualified = |object: &Object| object.qualified_kind().trim_end_matches('.').to_owned();
        Ok(self.contents().objects.iter().map(qualified).collect::<BTreeSet<_>>().into_iter().collect())
    }

    fn depend_on(&self, _: &Object) {}

    async fn is_terminating(&self, namespace: &str) -> Result<bool, ClusterError> {
        Ok(self.contents().terminating.contains(namespace))
    }

    async fn identity_of(&self, namespace: &str) -> Option<String> {
        Some(self.contents().identities.get(namespace).cloned().unwrap_or_default())
    }

    async fn is_identity(&self, account: &str) -> bool {
        self.contents().identities.values().any(|own| own == account)
    }

    async fn namespace_annotations(&self, namespace: &str) -> Result<BTreeMap<String, String>, ClusterError> {
        Ok(self.contents().namespaces.get(namespace).cloned().unwrap_or_default())
    }

    async fn secret(&self, namespace: &str, name: &str) -> Result<Option<Secret>, ClusterError> {
        let (contents, key) = (self.contents(), (namespace.to_owned(), name.to_owned()));
        Ok(contents.secrets.get(&key).map(|data| Secret {
            data: data.iter().map(|(key, value)| (key.clone(), value.clone().into())).collect(),
            resource_version: String::new(),
            owner_uids: contents.secret_owners.get(&key).cloned().into_iter().collect(),
        }))
    }

    async fn config_map(
        &self,
        namespace: &str,
        name: &str,
    ) -> Result<Option<BTreeMap<String, String>>, ClusterError> {
        Ok(self.contents().config_maps.get(&(namespace.into(), name.into())).cloned())
    }

    async fn kind_is_being_removed(&self, _: &Object) -> Result<bool, ClusterError> {
        Ok(false)
    }

    async fn default_state_into_spec(&self, _: &str) -> Result<StateIntoSpec, ClusterError> {
        Ok(StateIntoSpec::Absent)
    }

    async fn lease_holder(&self, namespace: &str) -> Result<Option<String>, ClusterError> {
        self.make_lease_holder(namespace).await.map(Some)
    }

    async fn workload_member(&self, namespace: &str) -> Option<String> {
        Some(format!("serviceAccount:rig.svc.id.goog[{namespace}/{ACCOUNT_NAME}]"))
    }
}

#[async_trait]
impl ClusterWrites for MemoryCluster {
    async fn patch_other(&self, other: &Object, patch: &Value) -> Result<(), ClusterError> {
        self.patch(other, patch).await.map(drop)
    }

    async fn store_secret(&self, owner: &Object, key: &str, value: &[u8]) -> Result<(), ClusterError> {
        if self.contents().refuses_secrets {
            return Err(ClusterError::Unavailable("no Secret can be written".into()));
        }
        let (mut contents, meta) = (self.contents(), &owner.metadata);
        let secret = (meta.namespace.clone(), meta.name.clone());
        contents.secret_owners.insert(secret.clone(), meta.uid.clone());
        contents.secrets.entry(secret).or_default().insert(key.to_owned(), value.to_vec());
        Ok(())
    }

    async fn patch(&self, object: &Object, patch: &Value) -> Result<Object, ClusterError> {
        let invalid = |error: serde_json::Error| ClusterError::Invalid(error.to_string());
        let mut document =
            serde_json::to_value(self.get(object).ok_or(ClusterError::Stale)?).map_err(invalid)?;
        let differs = |at: &&str| {
            path::get(patch, at).is_some_and(|expected| Some(expected) != path::get(&document, at))
        };
        if ["metadata.uid", "metadata.resourceVersion"].iter().any(differs) {
            return Err(ClusterError::Stale);
        }
        path::merge_patch(&mut document, patch);
        self.contents().history.push(summary(patch));
        Ok(self.contents().store(serde_json::from_value(document).map_err(invalid)?))
    }

    async fn patch_status(&self, object: &Object, patch: &Value) -> Result<Object, ClusterError> {
        let mut patch = patch.clone();
        if patch["status"]
            .get("observedGeneration")
            .is_some_and(|new| *new != object.status["observedGeneration"])
            && object.metadata.has_foreign_status
        {
            patch["metadata"]["hasForeignStatus"] = Value::Null;
        }
        self.patch(object, &patch).await
    }

    async fn keep_status_copy(
        &self,
        _: &Object,
        _: CopyKind,
        _: &str,
        _: &BTreeMap<String, String>,
    ) -> Result<(), ClusterError> {
        Err(ClusterError::Unavailable("copies of the status need a cluster".into()))
    }

    async fn make_lease_holder(&self, namespace: &str) -> Result<String, ClusterError> {
        Ok(format!("holder-{namespace}"))
    }

    async fn apply_child(&self, parent: &Object, child: &Child) -> Result<Object, ClusterError> {
        let (kind, api_version) = match child.kind.split_once('.') {
            Some((kind, group)) => (kind, format!("{group}/v1beta1")),
            None => (child.kind.as_str(), "v1".to_owned()),
        };
        let metadata = Metadata {
            name: child.name.clone(),
            namespace: parent.metadata.namespace.clone(),
            annotations: child.annotations.clone(),
            ..Metadata::default()
        };
        Ok(self.apply(Object {
            api_version,
            kind: kind.into(),
            metadata,
            spec: child.spec.clone(),
            status: Value::Null,
        }))
    }

    async fn annotate_child(&self, _: &str, child: &Object, patch: Value) -> Result<(), ClusterError> {
        let metadata = json!({"resourceVersion": child.metadata.resource_version, "annotations": patch});
        self.patch(child, &json!({"metadata": metadata})).await.map(drop)
    }

    async fn delete_child(&self, _: &str, child: &Object) -> Result<(), ClusterError> {
        self.delete(child);
        Ok(())
    }

    fn witness(&self, _: &Object, _: Incident) {}

    fn publish(&self, object: &Object, event: Event) {
        let mut contents = self.contents();
        contents.history.push(format!("event {}", event.reason));
        contents.events.push((object.metadata.name.clone(), event));
    }

    async fn permit_delete(&self, _: &Object) -> Result<Permit, ClusterError> {
        Ok(self.contents().brake.clone().map_or(Permit::Given, Permit::Held))
    }
}
