//! Reads a cluster once, for the commands that only look. Nothing here writes.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Context;
use davit_contract::manifest::CONFIG_CONNECTOR_DOMAIN;
use davit_engine::Object;
use davit_engine::ports::{ClusterError, Secret};
use futures::{StreamExt, TryStreamExt, stream};
use k8s_openapi::api::core::v1 as core;
use kube::api::{Api, ApiResource, DynamicObject, GroupVersionKind, ListParams};
use kube::{Client, ResourceExt};
use serde_json::Value;

use crate::api::{is_name, object_from, unavailable};
pub use crate::received::LAST_APPLIED;
use crate::{journal_key, lease_holder};

const LISTS_AT_ONCE: usize = 8;
const PAGE: u32 = 500;

pub struct Stored {
    pub object: Object,
    pub history: History,
}

/// What the API server remembers of who wrote an object's fields.
#[derive(Default)]
pub struct History {
    /// The manifest that `kubectl apply` last sent, if it was applied that way.
    pub last_applied: Option<Value>,
    pub managers: Vec<FieldManager>,
}

pub struct FieldManager {
    pub name: String,
    /// It wrote by server-side apply.
    pub applies: bool,
    /// As `fieldsV1`.
    pub fields: Value,
}

pub struct Inventory {
    client: Client,
    /// The installation's own namespace.
    home: String,
}

/// Whether an API group holds Config Connector's cloud resources, and not its settings.
pub fn is_resource_group(group: &str) -> bool {
    let service = group.strip_suffix(CONFIG_CONNECTOR_DOMAIN).and_then(|rest| rest.strip_suffix('.'));
    service.is_some_and(|service| service != "core" && !service.ends_with(".core"))
}

impl Inventory {
    pub fn new(client: Client, home: &str) -> Self {
        Self { client, home: home.into() }
    }

    /// The served kinds that are among `kinds`, each `Kind.group`, or are Config Connector's.
    pub async fn served(&self, kinds: &[String]) -> anyhow::Result<Vec<ApiResource>> {
        let mut groups = self.client.list_api_groups().await.context("cannot reach the cluster")?.groups;
        let is_in = |kind: &String, group: &str| kind.split_once('.').is_some_and(|(_, own)| own == group);
        groups
            .retain(|group| is_resource_group(&group.name) || kinds.iter().any(|it| is_in(it, &group.name)));
        let versions = groups.iter().flat_map(|group| &group.versions);
        let lists: Vec<_> =
            versions.map(|it| self.client.list_api_group_resources(&it.group_version)).collect();
        let lists: Vec<_> = stream::iter(lists).buffered(LISTS_AT_ONCE).try_collect().await?;
        let (mut seen, mut served) = (BTreeSet::new(), Vec::new());
        for list in &lists {
            let (group, version) = list.group_version.split_once('/').unwrap_or_default();
            for resource in list.resources.iter().filter(|it| it.namespaced && !it.name.contains('/')) {
                let kind = format!("{}.{group}", resource.kind);
                if (is_resource_group(group) || kinds.contains(&kind)) && seen.insert(kind) {
                    let kind = GroupVersionKind::gvk(group, version, &resource.kind);
                    served.push(ApiResource::from_gvk_with_plural(&kind, &resource.name));
                }
            }
        }
        Ok(served)
    }

    /// Every namespace's objects. For a caller who may not list them all, those of `namespaces`.
    pub async fn objects(
        &self,
        resources: &[ApiResource],
        namespaces: &BTreeSet<String>,
        selector: Option<&str>,
    ) -> anyhow::Result<Vec<Stored>> {
        let of_kind = async |resource: &ApiResource| {
            let mut listed = self.list(resource, None, selector).await;
            if matches!(&listed, Err(kube::Error::Api(status)) if status.code == 403)
                && !namespaces.is_empty()
            {
                let each = stream::iter(namespaces).then(|own| self.list(resource, Some(own), selector));
                listed = each.try_concat().await;
            }
            listed.map_err(unavailable).with_context(|| format!("cannot list {}", resource.plural))
        };
        stream::iter(resources).map(of_kind).buffered(LISTS_AT_ONCE).try_concat().await
    }

    async fn list(
        &self,
        resource: &ApiResource,
        namespace: Option<&String>,
        selector: Option<&str>,
    ) -> kube::Result<Vec<Stored>> {
        let api: Api<DynamicObject> = match namespace {
            Some(namespace) => Api::namespaced_with(self.client.clone(), namespace, resource),
            None => Api::all_with(self.client.clone(), resource),
        };
        let mut params = ListParams { label_selector: selector.map(Into::into), ..ListParams::default() };
        let mut objects = Vec::new();
        loop {
            let page = api.list(&params.clone().limit(PAGE)).await?;
            objects.extend(page.items.into_iter().map(|object| stored(resource, object)));
            match page.metadata.continue_.filter(|token| !token.is_empty()) {
                Some(token) => params = params.continue_token(&token),
                None => return Ok(objects),
            }
        }
    }

    pub async fn namespace(&self, name: &str) -> Result<Option<Stored>, ClusterError> {
        self.one(&ApiResource::erase::<core::Namespace>(&()), "", name).await
    }

    /// `namespace` is empty for a kind that has none.
    pub async fn one(
        &self,
        resource: &ApiResource,
        namespace: &str,
        name: &str,
    ) -> Result<Option<Stored>, ClusterError> {
        let api: Api<DynamicObject> = match namespace {
            "" => Api::all_with(self.client.clone(), resource),
            _ => Api::namespaced_with(self.client.clone(), namespace, resource),
        };
        match api.get(name).await {
            // Also the answer for a kind that is not served.
            Err(kube::Error::Api(status)) if status.code == 404 => Ok(None),
            found => Ok(Some(stored(resource, found.map_err(unavailable)?))),
        }
    }

    pub async fn secret(&self, namespace: &str, name: &str) -> Result<Option<Secret>, ClusterError> {
        Ok(self.raw_secret(namespace, name).await?.map(|secret| Secret {
            owner_uids: secret.owner_references().iter().map(|owner| owner.uid.clone()).collect(),
            data: secret.data.into_iter().flatten().map(|(key, value)| (key, value.0.into())).collect(),
            resource_version: secret.metadata.resource_version.unwrap_or_default(),
        }))
    }

    pub async fn config_map(
        &self,
        namespace: &str,
        name: &str,
    ) -> Result<Option<BTreeMap<String, String>>, ClusterError> {
        if !is_name(namespace) || !is_name(name) {
            return Ok(None);
        }
        let api = Api::<core::ConfigMap>::namespaced(self.client.clone(), namespace);
        Ok(api.get_opt(name).await.map_err(unavailable)?.map(|found| found.data.unwrap_or_default()))
    }

    async fn raw_secret(&self, namespace: &str, name: &str) -> Result<Option<core::Secret>, ClusterError> {
        if !is_name(namespace) || !is_name(name) {
            return Ok(None);
        }
        Api::namespaced(self.client.clone(), namespace).get_opt(name).await.map_err(unavailable)
    }

    /// The bytes of the key that seals journals, if Davit has ever run here.
    pub async fn journal_key(&self) -> Result<Option<Vec<u8>>, ClusterError> {
        let secret = self.raw_secret(&self.home, journal_key::SECRET).await?;
        Ok(secret.and_then(|secret| Some(secret.data?.remove(journal_key::ENTRY)?.0)))
    }

    /// By namespace.
    pub async fn lease_holders(&self) -> Result<BTreeMap<String, String>, ClusterError> {
        let api = Api::<core::ConfigMap>::namespaced(self.client.clone(), &self.home);
        let ids = api.get_opt(lease_holder::CONFIG_MAP).await.map_err(unavailable)?;
        Ok(ids.and_then(|ids| ids.data).unwrap_or_default())
    }
}

fn stored(resource: &ApiResource, object: DynamicObject) -> Stored {
    let last_applied =
        object.annotations().get(LAST_APPLIED).and_then(|json| serde_json::from_str(json).ok());
    let entries = object.managed_fields().iter().filter(|entry| entry.subresource.is_none());
    let managers = entries.filter_map(|entry| {
        let (name, fields) = (entry.manager.clone()?, entry.fields_v1.clone()?.0);
        Some(FieldManager { name, applies: entry.operation.as_deref() == Some("Apply"), fields })
    });
    let history = History { last_applied, managers: managers.collect() };
    Stored { object: object_from(resource, &object), history }
}
