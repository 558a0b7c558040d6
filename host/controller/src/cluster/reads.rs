//! What a pass reads: from the watches where there is one, else from the API server.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use async_trait::async_trait;
use backon::{ConstantBuilder, Retryable};
use davit_contract::compose::ACCOUNT_NAME;
use davit_engine::Object;
use davit_engine::ports::{ClusterError, ClusterReads, Matches, Near, Secret, StateIntoSpec};
use davit_google::KubernetesAccount;
use davit_kube::accounts::{Foreign, require_grant};
use davit_kube::api::{is_name, unavailable};
use davit_kube::{Key, crd, lease_holder};
use k8s_openapi::api::core::v1 as core;
use kube::api::{Api, ApiResource};

use super::{PassCluster, or_absent};
use crate::namespaces::{self, Steering};
use crate::queue::Lane;
use crate::reach;

const UNTIL_LISTED: ConstantBuilder =
    ConstantBuilder::new().with_delay(Duration::from_millis(100)).with_max_times(300);

impl PassCluster<'_> {
    /// Read since the object's last edit: an older copy could pin it to the wrong project, or miss a pause.
    async fn namespace(&self, name: &str) -> Result<Steering, ClusterError> {
        let store = &self.shared.objects.store;
        match name == self.key.namespace() {
            true => store.note_steered(self.key),
            false => self.depend(namespaces::key(name)),
        }
        let edited = store.edited(self.key).unwrap_or_else(Instant::now);
        if self.is_new {
            self.shared.namespaces.gather(name, edited).await;
        }
        self.shared.namespaces.read(&self.shared.client, name, edited).await.map_err(unavailable)
    }

    fn depend(&self, dependency: Key) {
        self.shared.objects.dependencies.add(self.key, dependency);
    }

    fn watched(&self, kind: &str) -> Option<Arc<str>> {
        self.shared.objects.store.synced_kind(&self.shared.catalog.find(kind)?.manifest().qualified_kind())
    }

    /// In namespaced mode, a read in another namespace needs a grant to this namespace's account.
    async fn may_read(
        &self,
        resource: &ApiResource,
        namespace: &str,
        name: &str,
    ) -> Result<(), ClusterError> {
        match &self.account {
            Some(account) if namespace != self.key.namespace() => {
                let foreign = Foreign { group: &resource.group, plural: &resource.plural, namespace, name };
                require_grant(&self.shared.client, account, foreign).await
            }
            _ => Ok(()),
        }
    }
}

#[async_trait]
impl ClusterReads for PassCluster<'_> {
    async fn object(&self, kind: &str, namespace: &str, name: &str) -> Result<Option<Object>, ClusterError> {
        let (store, apis) = (&self.shared.objects.store, &self.shared.apis);
        let Some(resource) = apis.find(kind).await?.filter(|_| is_name(namespace) && is_name(name)) else {
            return Ok(None);
        };
        self.may_read(&resource, namespace, name).await?;
        let is_in_reach = self.shared.reach.has(namespace);
        if let Some(kind) = self.watched(kind).filter(|_| is_in_reach) {
            let key = Key::new(&kind, namespace, name);
            self.depend(key.clone());
            let object = store.get(&key);
            if key != *self.key
                && object.as_ref().is_some_and(|it| !it.is_usable())
                && store.is_newcomer(&key)
            {
                self.awaits_newcomer.store(true, Ordering::Relaxed);
            }
            return Ok(object);
        }
        self.depend(Key::new(&format!("{}.{}", resource.kind, resource.group).into(), namespace, name));
        match self.api(&resource, namespace).get(name).await {
            Err(error) if !is_in_reach && reach::is_refusal(&error) => Err(ClusterError::Unavailable(
                format!("Davit may not read namespace {namespace}; add it to the chart's readNamespaces"),
            )),
            read => Ok(or_absent(read)?.map(|object| object.into_object(&resource))),
        }
    }

    async fn objects_mentioning(&self, kind: &str, texts: &[&str]) -> Result<Matches, ClusterError> {
        if let Some(kind) = self.watched(kind) {
            return Ok(self.shared.objects.store.mentioning(&kind, texts, None));
        }
        let Some(resource) = self.shared.apis.find(kind).await? else {
            return Ok(Box::new(std::iter::empty()));
        };
        let mentions = |object: &Object| texts.iter().any(|text| object.spec.to_string().contains(text));
        let listed = or_absent(self.shared.reach.list(&self.shared.client, &resource, mentions).await)?;
        Ok(Box::new(listed.into_iter().flatten()))
    }

    async fn objects_near(
        &self,
        kind: &str,
        texts: &[&str],
        near: Near<'_>,
    ) -> Result<Matches, ClusterError> {
        match self.watched(kind) {
            Some(kind) => Ok(self.shared.objects.store.mentioning(&kind, texts, Some(near))),
            None => self.objects_mentioning(kind, texts).await,
        }
    }

    async fn claimants(&self, kind: &str, claim: &str) -> Result<Vec<Object>, ClusterError> {
        // Just after a start, the owner may not have been listed yet.
        let store = &self.shared.objects.store;
        let look = || std::future::ready(store.claimants(kind, claim).ok_or(()));
        let Ok(claimants) = look.retry(UNTIL_LISTED).await else {
            return Err(ClusterError::Unavailable(format!("the objects of {kind} have not been listed yet")));
        };
        for Object { metadata, .. } in &claimants {
            self.depend(Key::new(&kind.into(), &metadata.namespace, &metadata.name));
        }
        Ok(claimants)
    }

    async fn child(&self, _: &Object, kind: &str, name: &str) -> Result<Option<Object>, ClusterError> {
        let (api, resource) = self.child_api(kind)?;
        self.depend(Key::new(&kind.into(), self.key.namespace(), name));
        match api.get(name).await {
            Err(kube::Error::Api(status)) if status.code == 404 => Ok(None),
            read => Ok(Some(read.map_err(unavailable)?.into_object(&resource))),
        }
    }

    async fn kinds_in_use(&self) -> Result<Vec<String>, ClusterError> {
        let look = || std::future::ready(self.shared.objects.store.kinds_in_use());
        let unlisted =
            |kind| ClusterError::Unavailable(format!("the objects of {kind} have not been listed yet"));
        look.retry(UNTIL_LISTED).await.map_err(unlisted)
    }

    fn depend_on(&self, object: &Object) {
        let (store, meta) = (&self.shared.objects.store, &object.metadata);
        let key = Key::new(&object.qualified_kind().into(), &meta.namespace, &meta.name);
        self.depend(key.clone());
        // It was read before, and may have changed in between.
        if store.get(&key).is_none_or(|now| now.metadata.resource_version != meta.resource_version) {
            self.shared.objects.queue.push(self.key, Lane::Retry);
        }
    }

    async fn is_terminating(&self, namespace: &str) -> Result<bool, ClusterError> {
        Ok(self.namespace(namespace).await?.is_terminating)
    }

    async fn identity_of(&self, namespace: &str) -> Option<String> {
        self.shared.tenancy.settings.load().identity_of(namespace)
    }

    async fn is_identity(&self, account: &str) -> bool {
        self.shared.tenancy.settings.load().is_identity(account)
    }

    async fn namespace_annotations(&self, namespace: &str) -> Result<BTreeMap<String, String>, ClusterError> {
        Ok(self.namespace(namespace).await?.annotations)
    }

    async fn secret(&self, namespace: &str, name: &str) -> Result<Option<Secret>, ClusterError> {
        if !is_name(name) {
            return Ok(None);
        }
        self.may_read(&ApiResource::erase::<core::Secret>(&()), namespace, name).await?;
        self.shared.secrets.depend(self.key, self.shared.reach.part_with(namespace), namespace, name);
        let secret = or_absent(
            Api::<core::Secret>::namespaced(self.shared.client.clone(), namespace).get(name).await,
        )?;
        Ok(secret.map(|secret| Secret {
            data: secret.data.into_iter().flatten().map(|(key, value)| (key, value.0.into())).collect(),
            resource_version: secret.metadata.resource_version.unwrap_or_default(),
            owner_uids: secret
                .metadata
                .owner_references
                .into_iter()
                .flatten()
                .map(|owner| owner.uid)
                .collect(),
        }))
    }

    async fn config_map(
        &self,
        namespace: &str,
        name: &str,
    ) -> Result<Option<BTreeMap<String, String>>, ClusterError> {
        if !is_name(name) {
            return Ok(None);
        }
        self.may_read(&ApiResource::erase::<core::ConfigMap>(&()), namespace, name).await?;
        self.shared.config_maps.depend(self.key, self.shared.reach.part_with(namespace), namespace, name);
        let api = Api::<core::ConfigMap>::namespaced(self.shared.client.clone(), namespace);
        Ok(or_absent(api.get(name).await)?.map(|found| found.data.unwrap_or_default()))
    }

    async fn kind_is_being_removed(&self, _: &Object) -> Result<bool, ClusterError> {
        crd::is_being_removed(&self.shared.client, &self.resource).await
    }

    async fn default_state_into_spec(&self, _: &str) -> Result<StateIntoSpec, ClusterError> {
        Ok(self.state_into_spec)
    }

    async fn lease_holder(&self, namespace: &str) -> Result<Option<String>, ClusterError> {
        lease_holder::find(&self.shared.client, &self.shared.home, namespace).await
    }

    async fn workload_member(&self, namespace: &str) -> Option<String> {
        let any = KubernetesAccount { namespace: namespace.into(), name: ACCOUNT_NAME.into() };
        Some(self.shared.google.pool().await.ok()?.member(&any))
    }
}
