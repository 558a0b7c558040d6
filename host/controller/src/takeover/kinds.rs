//! Enables the built-in kinds that have objects under Config Connector's CRDs, so that none is left behind.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use davit_delivery::installed;
use davit_kube::api::plain_error;
use davit_kube::inventory::Inventory;
use davit_kube::{crd, listing};
use kube::ResourceExt;
use kube::api::{ApiResource, DynamicObject, ListParams, PartialObjectMeta};

use super::Takeover;
use crate::reach::{self, Reach};

/// Each look costs a list for every such kind that has no objects.
const INTERVAL: Duration = Duration::from_secs(300);
const AFTER_A_FAILURE: Duration = Duration::from_secs(30);
const PAGE: u32 = 100;

impl Takeover {
    pub async fn inherit_kinds(self: Arc<Self>, kinds: Vec<String>, reach: Arc<Reach>) {
        if kinds.is_empty() {
            return;
        }
        loop {
            let looked = self.enable_those_in_use(&kinds, &reach).await;
            if let Err(error) = &looked {
                tracing::warn!(
                    error = davit_kube::in_words(&**error),
                    "cannot tell which of Config Connector's kinds have objects"
                );
            }
            tokio::time::sleep(if looked.is_ok() { INTERVAL } else { AFTER_A_FAILURE }).await;
        }
    }

    async fn enable_those_in_use(&self, kinds: &[String], reach: &Reach) -> anyhow::Result<()> {
        let crds = listing::metadata(&crd::api(&self.client)).await.map_err(plain_error)?;
        let is_theirs = |crd: &&PartialObjectMeta<DynamicObject>| crd::own_digest(&crd.metadata).is_none();
        let theirs: HashSet<_> = crds.iter().filter(is_theirs).map(ResourceExt::name_any).collect();
        let groups: HashSet<_> = theirs.iter().filter_map(|name| Some(name.split_once('.')?.1)).collect();
        if !kinds.iter().any(|kind| kind.split_once('.').is_some_and(|(_, group)| groups.contains(group))) {
            return Ok(());
        }
        let (plugins, home) = (installed::list(&self.client).await?, &self.scope.home);
        let mut result = Ok(());
        for resource in Inventory::new(self.client.clone(), home).served(&[]).await? {
            let kind = format!("{}.{}", resource.kind, resource.group);
            if kinds.contains(&kind)
                && theirs.contains(&format!("{}.{}", resource.plural, resource.group))
                && !installed::is_asked_for(&plugins, home, &kind)
            {
                result = result.and(self.enable_if_in_use(&resource, &kind, reach).await);
            }
        }
        result
    }

    async fn enable_if_in_use(
        &self,
        resource: &ApiResource,
        kind: &str,
        reach: &Reach,
    ) -> anyhow::Result<()> {
        let mut parts = reach.parts();
        parts.retain(|part| part.is_none_or(|name| self.scope.has(name)));
        for part in parts {
            let mut page = Some(ListParams::default().limit(PAGE));
            while let Some(params) = page {
                let api = reach::api::<DynamicObject>(&self.client, resource, part);
                let listed = match api.list_metadata(&params).await {
                    // The watches report a namespace in which Davit has lost its role.
                    Err(error) if part.is_some() && reach::is_refusal(&error) => break,
                    listed => listed.map_err(plain_error)?,
                };
                if listed.iter().filter_map(ResourceExt::namespace).any(|name| self.scope.has(&name)) {
                    tracing::info!(kind, "the kind has objects from Config Connector, so Davit enables it");
                    return installed::enable(&self.client, &self.scope.home, kind).await;
                }
                page = listing::next_page(params, listed.metadata.continue_);
            }
        }
        Ok(())
    }
}
