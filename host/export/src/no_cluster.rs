//! An export has no cluster, so its objects refer to nothing by name.

use std::collections::BTreeMap;

use async_trait::async_trait;
use davit_engine::Object;
use davit_engine::ports::{ClusterError, ClusterReads, Matches, Secret, StateIntoSpec};

pub(crate) struct NoCluster;

#[async_trait]
impl ClusterReads for NoCluster {
    async fn object(&self, _: &str, _: &str, _: &str) -> Result<Option<Object>, ClusterError> {
        Ok(None)
    }

    async fn objects_mentioning(&self, _: &str, _: &[&str]) -> Result<Matches, ClusterError> {
        Ok(Box::new(std::iter::empty()))
    }

    async fn claimants(&self, _: &str, _: &str) -> Result<Vec<Object>, ClusterError> {
        Ok(Vec::new())
    }

    async fn child(&self, _: &Object, _: &str, _: &str) -> Result<Option<Object>, ClusterError> {
        Ok(None)
    }

    async fn kinds_in_use(&self) -> Result<Vec<String>, ClusterError> {
        Ok(Vec::new())
    }

    fn depend_on(&self, _: &Object) {}

    async fn is_terminating(&self, _: &str) -> Result<bool, ClusterError> {
        Ok(false)
    }

    async fn identity_of(&self, _: &str) -> Option<String> {
        None
    }

    async fn is_identity(&self, _: &str) -> bool {
        false
    }

    async fn namespace_annotations(&self, _: &str) -> Result<BTreeMap<String, String>, ClusterError> {
        Ok(BTreeMap::new())
    }

    async fn secret(&self, _: &str, _: &str) -> Result<Option<Secret>, ClusterError> {
        Ok(None)
    }

    async fn config_map(&self, _: &str, _: &str) -> Result<Option<BTreeMap<String, String>>, ClusterError> {
        Ok(None)
    }

    async fn kind_is_being_removed(&self, _: &Object) -> Result<bool, ClusterError> {
        Ok(false)
    }

    async fn default_state_into_spec(&self, _: &str) -> Result<StateIntoSpec, ClusterError> {
        Ok(StateIntoSpec::Absent)
    }

    async fn lease_holder(&self, _: &str) -> Result<Option<String>, ClusterError> {
        Ok(None)
    }

    async fn workload_member(&self, _: &str) -> Option<String> {
        None
    }
}
