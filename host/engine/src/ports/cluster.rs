//! Kubernetes. No method has a default, so that an adapter cannot permit something by leaving it out.

use std::collections::BTreeMap;

use async_trait::async_trait;
use davit_contract::compose::Child;
use secrecy::SecretSlice;
use serde_json::Value;

use crate::object::settings::StateIntoSpec;
use crate::object::status_copy::CopyKind;
use crate::{Cause, Failure, Object, Reason, Retry, WriteRecord};

#[derive(Debug, thiserror::Error)]
pub enum ClusterError {
    /// The object has changed or gone since it was read.
    #[error("the object changed during the pass")]
    Stale,
    #[error("Kubernetes refused the write: {0}")]
    Invalid(String),
    #[error("Kubernetes: {0}")]
    Unavailable(String),
    #[error("Kubernetes: it belongs to something else")]
    NotOwned,
}

impl From<ClusterError> for Failure {
    fn from(error: ClusterError) -> Self {
        let retry = if matches!(error, ClusterError::Stale) { Retry::Now } else { Retry::Soon };
        Self::new(Reason::UpdateFailed, retry, error.to_string()).because(Cause::Cluster)
    }
}

#[derive(Debug, Default)]
pub struct Secret {
    pub data: BTreeMap<String, SecretSlice<u8>>,
    pub resource_version: String,
    pub owner_uids: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    pub warning: bool,
    pub reason: String,
    pub message: String,
}

/// Whether a resource that holds data may be deleted.
#[derive(Clone, Debug, PartialEq)]
pub enum Permit {
    Given,
    /// Says why, and how to go on.
    Held(String),
}

/// What the installation logs or counts.
#[derive(Clone, Debug)]
pub enum Incident {
    Wrote(WriteRecord),
    PluginBroke,
}

/// The objects that are in the namespace, or whose [`Object::claim`] is one of these.
#[derive(Clone, Copy)]
pub struct Near<'a> {
    pub namespace: &'a str,
    pub claims: &'a [String],
}

/// One at a time, since a name that every team uses is in thousands of objects.
pub type Matches = Box<dyn Iterator<Item = Object> + Send>;

/// A `kind` is `Kind` or `Kind.group`; for a child, `Kind.group` or `ServiceAccount`.
#[async_trait]
pub trait ClusterReads: Send + Sync {
    /// The object of this pass now depends on the answer.
    async fn object(&self, kind: &str, namespace: &str, name: &str) -> Result<Option<Object>, ClusterError>;
    /// The objects of a kind with a value that contains any of the texts.
    async fn objects_mentioning(&self, kind: &str, texts: &[&str]) -> Result<Matches, ClusterError>;
    /// The same, but it may leave out those that are not near.
    async fn objects_near(&self, kind: &str, texts: &[&str], _: Near<'_>) -> Result<Matches, ClusterError> {
        self.objects_mentioning(kind, texts).await
    }
    /// The objects of a kind whose [`Object::claim`] is this. The object of this pass now depends on them.
    async fn claimants(&self, kind: &str, claim: &str) -> Result<Vec<Object>, ClusterError>;
    /// In the parent's namespace, and never from a cache. The parent now depends on the answer.
    async fn child(&self, parent: &Object, kind: &str, name: &str) -> Result<Option<Object>, ClusterError>;
    /// Every served kind that may have objects, as `Kind.group`. It waits until all of them are listed.
    async fn kinds_in_use(&self) -> Result<Vec<String>, ClusterError>;
    /// Asks for another pass once this object, whose deletion has begun, changes or goes.
    fn depend_on(&self, object: &Object);
    async fn is_terminating(&self, namespace: &str) -> Result<bool, ClusterError>;
    /// Equal for namespaces that reach Google as the same principal: its address, where that is known.
    async fn identity_of(&self, namespace: &str) -> Option<String>;
    /// Whether any namespace reaches Google as this account.
    async fn is_identity(&self, account: &str) -> bool;
    async fn namespace_annotations(&self, namespace: &str) -> Result<BTreeMap<String, String>, ClusterError>;
    async fn secret(&self, namespace: &str, name: &str) -> Result<Option<Secret>, ClusterError>;
    /// Its `data`. The object of this pass now depends on the answer.
    async fn config_map(
        &self,
        namespace: &str,
        name: &str,
    ) -> Result<Option<BTreeMap<String, String>>, ClusterError>;
    /// Whether the object's CRD is being deleted. Never answered from a cache.
    async fn kind_is_being_removed(&self, object: &Object) -> Result<bool, ClusterError>;
    /// For an object that does not say: its ConfigConnectorContext's choice, then ConfigConnector's.
    async fn default_state_into_spec(&self, namespace: &str) -> Result<StateIntoSpec, ClusterError>;
    /// The id under which a namespace holds leases, if it has one yet.
    async fn lease_holder(&self, namespace: &str) -> Result<Option<String>, ClusterError>;
    /// See [`davit_contract::compose::Parent::workload_member`].
    async fn workload_member(&self, namespace: &str) -> Option<String>;
}

/// Children are written in their parent's namespace, and in no other.
#[async_trait]
pub trait ClusterWrites: Send + Sync {
    /// Applies a JSON merge patch, in which `metadata.uid` and `resourceVersion` are preconditions.
    async fn patch(&self, object: &Object, patch: &Value) -> Result<Object, ClusterError>;
    /// The same, for the status.
    async fn patch_status(&self, object: &Object, patch: &Value) -> Result<Object, ClusterError>;
    /// The same as [`Self::patch`], for an object that is not the one of this pass.
    async fn patch_other(&self, other: &Object, patch: &Value) -> Result<(), ClusterError>;
    /// Writes one key of the Secret that is named after `owner` and owned by it.
    async fn store_secret(&self, owner: &Object, key: &str, value: &[u8]) -> Result<(), ClusterError>;
    /// Makes `data` the content of a ConfigMap or Secret that `owner` owns, or that does not exist yet.
    async fn keep_status_copy(
        &self,
        owner: &Object,
        kind: CopyKind,
        name: &str,
        data: &BTreeMap<String, String>,
    ) -> Result<(), ClusterError>;
    /// Asked before the first write that deletes what the brake counts. Asking again for one object counts it once.
    async fn permit_delete(&self, object: &Object) -> Result<Permit, ClusterError>;
    /// Gives a namespace an id under which to hold leases, unless it has one.
    async fn make_lease_holder(&self, namespace: &str) -> Result<String, ClusterError>;
    /// Creates or updates it, and drops the fields that an earlier call set and this one does not.
    async fn apply_child(&self, parent: &Object, child: &Child) -> Result<Object, ClusterError>;
    /// Applies a JSON merge patch to its annotations, unless it has changed since it was read.
    async fn annotate_child(&self, kind: &str, child: &Object, patch: Value) -> Result<(), ClusterError>;
    async fn delete_child(&self, kind: &str, child: &Object) -> Result<(), ClusterError>;
    fn publish(&self, object: &Object, event: Event);
    fn witness(&self, object: &Object, incident: Incident);
}
