//! The cluster in memory, behind a connection that fails and a cache that lags.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex};

use async_trait::async_trait;
use davit_contract::compose::Child;
use davit_engine::Object;
use davit_engine::annotations::JOURNAL;
use davit_engine::ports::{
    ClusterError, ClusterReads, ClusterWrites, CopyKind, Event, Incident, Matches, Permit, Secret,
    StateIntoSpec,
};
use davit_rig::MemoryCluster;
use serde_json::{Value, json};

use crate::chaos::{Chaos, Mishap, Step};

pub struct FaultyCluster {
    pub inner: MemoryCluster,
    /// By name: the latest version that this process has read or been answered with.
    pub cache: Mutex<HashMap<String, Object>>,
    pub chaos: Arc<Chaos>,
}

fn down<T>() -> Result<T, ClusterError> {
    Err(ClusterError::Unavailable("injected".into()))
}

impl FaultyCluster {
    fn reach(&self) -> Result<(), ClusterError> {
        let is_dead = self.chaos.state().is_dead;
        if is_dead || self.chaos.roll(Step::Read, &[Mishap::ClusterDown]).is_some() { down() } else { Ok(()) }
    }
}

#[async_trait]
impl ClusterReads for FaultyCluster {
    async fn object(&self, kind: &str, namespace: &str, name: &str) -> Result<Option<Object>, ClusterError> {
        self.inner.object(kind, namespace, name).await
    }

    async fn objects_mentioning(&self, kind: &str, texts: &[&str]) -> Result<Matches, ClusterError> {
        self.inner.objects_mentioning(kind, texts).await
    }

    async fn kinds_in_use(&self) -> Result<Vec<String>, ClusterError> {
        self.inner.kinds_in_use().await
    }

    fn depend_on(&self, _: &Object) {}

    async fn is_terminating(&self, namespace: &str) -> Result<bool, ClusterError> {
        self.inner.is_terminating(namespace).await
    }

    async fn identity_of(&self, namespace: &str) -> Option<String> {
        self.inner.identity_of(namespace).await
    }

    async fn is_identity(&self, account: &str) -> bool {
        self.inner.is_identity(account).await
    }

    async fn namespace_annotations(&self, namespace: &str) -> Result<BTreeMap<String, String>, ClusterError> {
        self.reach()?;
        self.inner.namespace_annotations(namespace).await
    }

    async fn secret(&self, namespace: &str, name: &str) -> Result<Option<Secret>, ClusterError> {
        self.reach()?;
        self.inner.secret(namespace, name).await
    }

    async fn claimants(&self, kind: &str, claim: &str) -> Result<Vec<Object>, ClusterError> {
        self.inner.claimants(kind, claim).await
    }

    async fn child(&self, parent: &Object, kind: &str, name: &str) -> Result<Option<Object>, ClusterError> {
        self.reach()?;
        self.inner.child(parent, kind, name).await
    }

    async fn config_map(
        &self,
        namespace: &str,
        name: &str,
    ) -> Result<Option<BTreeMap<String, String>>, ClusterError> {
        self.reach()?;
        self.inner.config_map(namespace, name).await
    }

    async fn kind_is_being_removed(&self, _: &Object) -> Result<bool, ClusterError> {
        self.reach().map(|()| false)
    }

    async fn default_state_into_spec(&self, namespace: &str) -> Result<StateIntoSpec, ClusterError> {
        self.inner.default_state_into_spec(namespace).await
    }

    async fn lease_holder(&self, namespace: &str) -> Result<Option<String>, ClusterError> {
        self.inner.lease_holder(namespace).await
    }

    async fn workload_member(&self, namespace: &str) -> Option<String> {
        self.inner.workload_member(namespace).await
    }
}

#[async_trait]
impl ClusterWrites for FaultyCluster {
    async fn store_secret(&self, owner: &Object, key: &str, value: &[u8]) -> Result<(), ClusterError> {
        self.reach()?;
        self.inner.store_secret(owner, key, value).await
    }

    async fn patch(&self, object: &Object, patch: &Value) -> Result<Object, ClusterError> {
        use Mishap::*;
        if self.chaos.state().is_dead {
            return down();
        }
        let mishap =
            self.chaos.roll(Step::ClusterWrite, &[Crash, ClusterDown, ClusterAnswerLost, ClusterConflict]);
        match mishap {
            Some(ClusterDown) => return down(),
            Some(ClusterConflict) => drop(self.inner.patch(object, &json!({})).await),
            _ => {}
        }
        let written = self.inner.patch(object, patch).await?;
        let journal =
            patch["metadata"]["annotations"][JOURNAL].as_str().and_then(|text| text.split_once('{'));
        let shown =
            journal.map_or_else(|| patch["status"]["conditions"][0]["reason"].to_string(), |it| it.1.into());
        self.chaos.note(format!("  patch {shown}"));
        if matches!(mishap, Some(Crash | ClusterAnswerLost)) {
            return down();
        }
        self.cache.lock().unwrap().insert(written.metadata.name.clone(), written.clone());
        Ok(written)
    }

    async fn patch_other(&self, other: &Object, patch: &Value) -> Result<(), ClusterError> {
        self.patch(other, patch).await.map(drop)
    }

    async fn patch_status(&self, object: &Object, patch: &Value) -> Result<Object, ClusterError> {
        self.patch(object, patch).await
    }

    async fn keep_status_copy(
        &self,
        owner: &Object,
        kind: CopyKind,
        name: &str,
        data: &BTreeMap<String, String>,
    ) -> Result<(), ClusterError> {
        self.reach()?;
        self.inner.keep_status_copy(owner, kind, name, data).await
    }

    async fn permit_delete(&self, object: &Object) -> Result<Permit, ClusterError> {
        self.inner.permit_delete(object).await
    }

    async fn make_lease_holder(&self, namespace: &str) -> Result<String, ClusterError> {
        self.reach()?;
        self.inner.make_lease_holder(namespace).await
    }

    async fn apply_child(&self, parent: &Object, child: &Child) -> Result<Object, ClusterError> {
        self.reach()?;
        self.inner.apply_child(parent, child).await
    }

    async fn annotate_child(&self, kind: &str, child: &Object, patch: Value) -> Result<(), ClusterError> {
        self.reach()?;
        self.inner.annotate_child(kind, child, patch).await
    }

    async fn delete_child(&self, kind: &str, child: &Object) -> Result<(), ClusterError> {
        self.reach()?;
        self.inner.delete_child(kind, child).await
    }

    fn witness(&self, _: &Object, _: Incident) {}

    fn publish(&self, object: &Object, event: Event) {
        if !self.chaos.state().is_dead {
            self.inner.publish(object, event);
        }
    }
}
