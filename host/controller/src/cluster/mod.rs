//! The cluster, as one pass sees it.

mod audit;
mod reads;
mod writes;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64};

use davit_contract::compose::SERVICE_ACCOUNT;
use davit_engine::Object;
use davit_engine::ports::{Catalog, ClusterError, StateIntoSpec};
use davit_google::{Google, KubernetesAccount};
use davit_kube::api::{self, unavailable};
use davit_kube::{Apis, Key, Received};
use k8s_openapi::api::core::v1::{ConfigMap, Secret, ServiceAccount};
use kube::Client;
use kube::api::{Api, ApiResource};

use crate::brake::Brake;
use crate::events::Events;
use crate::inputs::InputWatch;
use crate::metrics::Metrics;
use crate::namespaces::Namespaces;
use crate::objects::Objects;
use crate::reach::Reach;
use crate::store;
use crate::takeover::Takeover;
use crate::tenancy::{Tenancy, Tenant};

/// What the passes of all objects share.
pub(crate) struct SharedCluster {
    pub client: Client,
    /// The installation's own namespace.
    pub home: String,
    pub catalog: Arc<dyn Catalog>,
    pub apis: Apis,
    pub objects: Arc<Objects>,
    pub namespaces: Arc<Namespaces>,
    pub reach: Arc<Reach>,
    pub secrets: InputWatch<Secret>,
    pub config_maps: InputWatch<ConfigMap>,
    pub brake: Brake,
    pub takeover: Arc<Takeover>,
    pub events: Arc<Events>,
    pub metrics: Arc<Metrics>,
    pub google: Arc<Google>,
    pub tenancy: Arc<Tenancy>,
}

impl SharedCluster {
    pub fn for_pass<'a>(
        &'a self,
        key: &'a Key,
        object: &Object,
        resource: ApiResource,
        tenant: Option<&Tenant>,
    ) -> PassCluster<'a> {
        PassCluster {
            shared: self,
            account: tenant.and_then(|tenant| tenant.account.clone()),
            state_into_spec: tenant.map(|tenant| tenant.state_into_spec).unwrap_or_default(),
            key,
            resource,
            handled: store::intent(object).into(),
            keeps_status: false.into(),
            is_new: object.ready_condition().is_none(),
            awaits_newcomer: false.into(),
        }
    }
}

pub(crate) struct PassCluster<'a> {
    shared: &'a SharedCluster,
    account: Option<KubernetesAccount>,
    state_into_spec: StateIntoSpec,
    key: &'a Key,
    pub resource: ApiResource,
    /// The object's intent as this pass has handled it: as it was read, plus the pass's own writes.
    pub handled: AtomicU64,
    /// A dead webhook has been reported by event, and must not change the status.
    keeps_status: AtomicBool,
    /// The object had no status when the pass began.
    is_new: bool,
    /// It refers to another new object, the end of whose first pass will wake it.
    awaits_newcomer: AtomicBool,
}

impl PassCluster<'_> {
    fn api(&self, resource: &ApiResource, namespace: &str) -> Api<Received> {
        Api::namespaced_with(self.shared.client.clone(), namespace, resource)
    }

    /// A child is always in its parent's namespace.
    fn child_api(&self, kind: &str) -> Result<(Api<Received>, ApiResource), ClusterError> {
        let resource = match self.shared.catalog.find(kind) {
            _ if kind == SERVICE_ACCOUNT => ApiResource::erase::<ServiceAccount>(&()),
            Some(plugin) => api::resource(plugin.manifest()),
            None => return Err(ClusterError::Unavailable(format!("there is no plugin for {kind}"))),
        };
        Ok((self.api(&resource, self.key.namespace()), resource))
    }
}

/// A 404, whether for the object or for its whole kind, is absence.
fn or_absent<T>(result: kube::Result<T>) -> Result<Option<T>, ClusterError> {
    match result {
        Err(kube::Error::Api(status)) if status.code == 404 => Ok(None),
        other => other.map(Some).map_err(unavailable),
    }
}
