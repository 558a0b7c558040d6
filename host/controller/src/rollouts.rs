//! The controller, as plugin delivery sees it.

use std::sync::Arc;

use davit_contract::manifest::Manifest;
use davit_delivery::{ObjectPorts, Runtime, Swap, Urgency};
use davit_engine::ports::Event;
use davit_engine::{Engine, Object};
use davit_kube::{Key, api};
use futures::future::BoxFuture;

use crate::cluster::SharedCluster;
use crate::queue::Lane;
use crate::store::Store;
use crate::tenancy::Tenancy;
use crate::watch::Watches;

pub(crate) struct Rollouts {
    pub engine: Arc<Engine>,
    pub cluster: Arc<SharedCluster>,
    pub tenancy: Arc<Tenancy>,
    pub watches: Arc<Watches>,
}

impl Rollouts {
    fn store(&self) -> &Store {
        &self.cluster.objects.store
    }
}

impl Runtime for Rollouts {
    fn engine(&self) -> &Engine {
        &self.engine
    }

    fn watch(&self, manifest: &Manifest) -> BoxFuture<'static, ()> {
        Box::pin(self.watches.clone().watch(manifest))
    }

    fn relist(&self, kind: &str) -> BoxFuture<'static, ()> {
        Box::pin(self.watches.relist(kind))
    }

    fn is_listed(&self, kind: &str) -> bool {
        self.store().synced_kind(kind).is_some()
    }

    fn keys_of(&self, kind: &str) -> Vec<Key> {
        self.store().keys_of(kind)
    }

    fn count(&self, kind: &str) -> usize {
        self.store().count(kind)
    }

    fn object(&self, key: &Key) -> Option<Object> {
        self.store().get(key)
    }

    fn mentions(&self, kind: &str, text: &str) -> bool {
        self.store().mentioning(kind, &[text], None).next().is_some()
    }

    fn has_namespace(&self, namespace: &str) -> bool {
        self.cluster.takeover.scope.has(namespace)
    }

    fn has_passes(&self, key: &Key) -> bool {
        self.object(key).is_some_and(|object| {
            self.cluster.takeover.serves(key, &object) && self.tenancy.admit(&object).tenant().is_some()
        })
    }

    fn ports<'a>(&'a self, key: &'a Key, object: &Object, manifest: &Manifest) -> Option<ObjectPorts<'a>> {
        let admission = self.tenancy.admit(object);
        let tenant = admission.tenant()?;
        let cluster = self.cluster.for_pass(key, object, api::resource(manifest), Some(tenant));
        Some(ObjectPorts { cluster: Box::new(cluster), cloud: tenant.cloud.clone() })
    }

    fn wake(&self, key: &Key, urgency: Urgency) {
        let lane = match urgency {
            Urgency::AsAnEdit => Lane::Edit,
            Urgency::AsARetry => Lane::Retry,
        };
        self.cluster.objects.queue.push(key, lane);
    }

    fn publish(&self, object: &Object, event: Event) {
        self.cluster.events.publish(object, event);
    }

    fn count_swap(&self, kind: &str, swap: Swap) {
        let result = match swap {
            Swap::Promoted => "promoted",
            Swap::RolledBack => "rolled_back",
        };
        self.cluster.metrics.count_swap(kind, result);
    }
}
