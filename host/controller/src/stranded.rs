//! Objects whose CRD Davit installed, and whose plugin is gone. Those that need no cloud call are let go.

use std::pin::pin;
use std::sync::Arc;

use backon::{FibonacciBuilder, Retryable};
use davit_engine::annotations::{self, DELETION_POLICY};
use davit_engine::ports::{Catalog, ClusterError, Event};
use davit_engine::{FINALIZER, Object};
use davit_kube::Received;
use davit_kube::api::{self, write_error};
use davit_kube::crd;
use davit_kube::settings::definitions;
use davit_kube::{in_words, listing};
use futures::StreamExt;
use k8s_openapi::api::core::v1::Namespace;
use kube::api::{Api, ApiResource, Patch, PatchParams};
use kube::runtime::WatchStreamExt;
use kube::runtime::watcher;
use kube::{Client, ResourceExt};

use crate::events::Events;
use crate::objects::Objects;
use crate::reach::{self, Part, Reach};
use crate::scope::Scope;
use crate::tenancy::Tenancy;

const RETRIES: FibonacciBuilder = FibonacciBuilder::new().with_max_times(5);

pub(crate) struct Stranded {
    pub client: Client,
    pub catalog: Arc<dyn Catalog>,
    pub objects: Arc<Objects>,
    pub scope: Arc<Scope>,
    pub reach: Arc<Reach>,
    pub tenancy: Arc<Tenancy>,
    pub events: Arc<Events>,
}

impl Stranded {
    /// `served` names the CRDs that are known to have a plugin.
    pub async fn watch_all(self, mut served: Vec<String>) {
        let settings = definitions::all();
        served.extend(settings.iter().filter_map(|crd| crd["metadata"]["name"].as_str().map(str::to_owned)));
        match self.without_plugin(&served).await {
            Ok(kinds) => drop(futures::future::join_all(kinds.iter().map(|kind| self.watch(kind))).await),
            Err(error) => {
                tracing::warn!(error = in_words(&error), "cannot look for kinds whose plugin is gone")
            }
        }
    }

    async fn without_plugin(&self, served: &[String]) -> kube::Result<Vec<ApiResource>> {
        let (crds, mut found) = (crd::api(&self.client), Vec::new());
        for listed in listing::metadata(&crds).await? {
            let name = listed.name_any();
            if served.contains(&name) || !listed.annotations().contains_key(crd::DIGEST_ANNOTATION) {
                continue;
            }
            let resource = crds.get_opt(&name).await?.and_then(|crd| api::stored_resource(&name, &crd.data));
            found.extend(
                resource.filter(|own| self.catalog.find(&format!("{}.{}", own.kind, own.group)).is_none()),
            );
        }
        Ok(found)
    }

    async fn watch(&self, resource: &ApiResource) {
        tracing::warn!(kind = resource.kind, "the kind has no plugin; its objects can only be abandoned");
        futures::future::join_all(self.reach.parts().into_iter().map(|part| self.watch_part(resource, part)))
            .await;
    }

    async fn watch_part(&self, resource: &ApiResource, part: Part<'_>) {
        let api = reach::api::<Received>(&self.client, resource, part);
        let mut objects = pin!(watcher(api, listing::in_pages()).default_backoff().applied_objects());
        while let Some(object) = objects.next().await {
            let Ok(object) = object.map(|object| object.into_object(resource)) else { continue };
            if self.objects.store.synced_kind(&object.qualified_kind()).is_some() {
                // A plugin has come since, and its passes answer for the objects.
                return;
            }
            if !object.is_deleting() || !object.has_finalizer(FINALIZER) || !self.is_ours(&object) {
                continue;
            }
            let attempt = || release(&self.client, &self.events, resource, &object);
            let warn = |error: &ClusterError, _| {
                tracing::warn!(name = object.metadata.name, %error, "cannot release the object");
            };
            // After a stale write, the watch brings the newer version.
            drop(
                attempt.retry(RETRIES).when(|error| !matches!(error, ClusterError::Stale)).notify(warn).await,
            );
        }
    }

    /// A paused installation, or one that does not serve the namespace, touches nothing.
    fn is_ours(&self, object: &Object) -> bool {
        self.scope.has(&object.metadata.namespace) && self.tenancy.admit(object).tenant().is_some()
    }
}

pub(crate) async fn release(
    client: &Client,
    events: &Events,
    resource: &ApiResource,
    object: &Object,
) -> Result<(), ClusterError> {
    let namespace = Api::<Namespace>::all(client.clone()).get_metadata(&object.metadata.namespace).await;
    let abandons = annotations::abandons_in(object, namespace.map_err(api::unavailable)?.annotations());
    if abandons != Ok(true) && !crd::is_being_removed(client, resource).await? {
        let message = format!(
            "Delete call failed: there is no plugin for {}. Put it back, or set the annotation {DELETION_POLICY} to \"abandon\"",
            resource.kind
        );
        events.publish(object, Event { warning: true, reason: "DeleteFailed".into(), message });
        return Ok(());
    }
    let api = Api::<Received>::namespaced_with(client.clone(), &object.metadata.namespace, resource);
    let patch = Patch::Merge(object.releasing_patch());
    api.patch(&object.metadata.name, &PatchParams::default(), &patch).await.map(drop).map_err(write_error)
}
