//! The plugins that serve in a cluster, for the commands that work beside it.

use std::collections::BTreeMap;
use std::sync::Arc;

use davit_contract::manifest::Manifest;
use davit_delivery::installed::{self, Installed};
use davit_engine::ports::Catalog;
use davit_kube::inventory::Inventory;
use davit_manifests::findings::{Findings, Severity};
use davit_manifests::validate::Input;
use kube::Client;
use serde_json::json;

use super::{PluginFlags, Plugins};
use crate::cluster::{ClusterFlags, namespace_name};
use crate::terminal::one_line;

// For a command that needs no cluster.
#[derive(clap::Args)]
pub struct InstalledFlags {
    /// Use the plugins that serve in kubectl's cluster
    #[arg(long)]
    cluster: bool,
    #[command(flatten)]
    connection: ClusterFlags,
    /// With several installations in the cluster, the namespace of the one whose plugins to use
    #[arg(long, value_name = "NAME", value_parser = namespace_name)]
    manager_namespace: Option<String>,
    #[command(flatten)]
    local: PluginFlags,
}

impl InstalledFlags {
    pub async fn load(&self) -> anyhow::Result<Plugins> {
        self.load_from(self.client().await?.as_ref()).await
    }

    /// Reads no kubeconfig unless a flag asks for a cluster.
    pub async fn client(&self) -> anyhow::Result<Option<Client>> {
        match self.cluster || self.connection.names_one() {
            true => Ok(Some(self.connection.connect().await?.0)),
            false => Ok(None),
        }
    }

    pub async fn load_from(&self, cluster: Option<&Client>) -> anyhow::Result<Plugins> {
        let mut plugins = self.local.load()?;
        if let Some(client) = cluster {
            let installed = installed::list(client).await?;
            plugins.install(client, &installed, self.manager_namespace.as_deref()).await?;
        }
        Ok(plugins)
    }
}

impl PluginFlags {
    /// For a command that reads the cluster anyway, and is of use to a caller who may not list Plugins.
    pub async fn load_installed(&self, client: &Client, home: Option<&str>) -> anyhow::Result<Plugins> {
        let mut plugins = self.load()?;
        match installed::list(client).await {
            Ok(installed) => plugins.install(client, &installed, home).await?,
            Err(why) => plugins.warnings.push(format!("the cluster's plugins are not used: {why:#}")),
        }
        Ok(plugins)
    }
}

impl Plugins {
    /// The folder's plugins stay, so that one can be tried before it is installed. Without any Plugin
    /// of the installation in `home`, those of all installations count.
    async fn install(
        &mut self,
        client: &Client,
        all: &[Installed],
        home: Option<&str>,
    ) -> anyhow::Result<()> {
        let home = home.filter(|home| all.iter().any(|it| it.home == *home));
        let mut by_kind = BTreeMap::<_, Vec<_>>::new();
        for plugin in
            all.iter().filter(|it| it.serving_digest().is_some() && home.is_none_or(|own| own == it.home))
        {
            by_kind.entry(plugin.kind()).or_default().push(plugin);
        }
        by_kind.retain(|kind, serving| {
            !self.placed.contains_key(*kind) && serving.iter().any(|it| it.is_delivered())
        });
        let (agreed, disputed): (Vec<_>, Vec<_>) = by_kind
            .into_values()
            .partition(|serving| serving.iter().all(|it| it.serving_digest() == serving[0].serving_digest()));
        for serving in disputed {
            let homes: Vec<_> = serving.iter().map(|it| it.home.as_str()).collect();
            let why = format!("the installations in {} serve different versions", homes.join(" and "));
            self.unavailable.insert(serving[0].kind().into(), why);
        }
        let wanted: Vec<_> = agreed.iter().map(|serving| serving[0]).collect();
        for (plugin, fetched) in wanted.iter().zip(installed::fetch(client, &wanted).await) {
            match fetched {
                Ok(package) => self.registry.insert(package),
                Err(why) => drop(self.unavailable.insert(plugin.kind().into(), format!("{why:#}"))),
            }
        }
        self.withhold_unavailable(client).await
    }

    /// Their objects must fail, and neither be passed over nor fall to a built-in plugin that does not serve.
    async fn withhold_unavailable(&mut self, client: &Client) -> anyhow::Result<()> {
        if self.unavailable.is_empty() {
            return Ok(());
        }
        let kinds: Vec<_> = self.unavailable.keys().cloned().collect();
        let served = Inventory::new(client.clone(), "").served(&kinds).await?;
        let anything = json!({"type": "object", "x-kubernetes-preserve-unknown-fields": true});
        let schema = json!({"spec": anything, "status": anything});
        for (kind, why) in &mut self.unavailable {
            why.push_str(". Give its file with --plugin-dir");
            self.warnings.push(format!("the cluster's plugin for {kind} cannot be loaded: {why}"));
            let from_api = || {
                let api =
                    served.iter().find(|it| kind.split_once('.') == Some((&it.kind, &it.group)))?.clone();
                let (group, kind, plural, versions) = (api.group, api.kind, api.plural, vec![api.version]);
                Some(Manifest { group, kind, plural, versions, ..Manifest::default() })
            };
            let built_in = self.registry.find(kind).map(|plugin| Manifest::clone(plugin.manifest()));
            if let Some(manifest) = built_in.or_else(from_api) {
                let manifest = Manifest { schema: schema.clone().into(), ..manifest };
                self.registry.insert_unavailable(Arc::new(manifest), why.clone());
            }
        }
        Ok(())
    }

    pub fn warn(&self) {
        self.warnings.iter().for_each(|warning| eprintln!("warning: {}", one_line(warning)));
    }

    /// An object that its kind's plugin has not seen is not known to be valid.
    pub fn refuse_unchecked(&self, input: &Input, findings: &mut Findings) {
        for given in input.objects.values() {
            if let Some(why) = self.unavailable.get(&given.object.qualified_kind()) {
                let message = format!("the cluster's plugin for this kind cannot be loaded: {why}");
                findings.add(given.document.finding(Severity::Error, "kind", message));
            }
        }
    }
}
