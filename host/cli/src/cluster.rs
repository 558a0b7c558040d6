//! The flags of the commands that read a cluster.

use std::path::{Path, PathBuf};

use anyhow::Context;
use davit_kube::client;
use kube::config::{KubeConfigOptions, Kubeconfig};
use kube::{Client, Config};

#[derive(clap::Args)]
pub struct ClusterFlags {
    /// Read the cluster of this kubeconfig
    #[arg(long, global = true, value_name = "FILE")]
    kubeconfig: Option<PathBuf>,
    /// Read the cluster of this context
    #[arg(long, global = true, value_name = "NAME")]
    context: Option<String>,
}

impl ClusterFlags {
    pub fn names_one(&self) -> bool {
        self.kubeconfig.is_some() || self.context.is_some()
    }

    pub async fn connect(&self) -> anyhow::Result<(Client, String)> {
        connect(self.kubeconfig.as_deref(), self.context.as_deref()).await
    }
}

/// The client, and the server's address. With no flag, the cluster is the one that kubectl would use.
pub async fn connect(kubeconfig: Option<&Path>, context: Option<&str>) -> anyhow::Result<(Client, String)> {
    let options = KubeConfigOptions { context: context.map(Into::into), ..KubeConfigOptions::default() };
    let config = match (kubeconfig, context) {
        (Some(file), _) => {
            async { Config::from_custom_kubeconfig(Kubeconfig::read_from(file)?, &options).await }
                .await
                .with_context(|| format!("cannot use the kubeconfig {}", file.display()))?
        }
        (None, Some(name)) => Config::from_kubeconfig(&options)
            .await
            .with_context(|| format!("cannot use the context {name}"))?,
        (None, None) => Config::infer().await.context("found no cluster; give --kubeconfig")?,
    };
    let url = &config.cluster_url;
    // Without any user and password that the URL holds.
    let server =
        url.authority().and_then(|own| own.as_str().rsplit('@').next()).unwrap_or_default().to_owned();
    Ok((client::new(config, client::DEADLINE)?, server))
}

pub fn namespace_name(text: &str) -> Result<String, &'static str> {
    let is_valid = davit_manifests::validate::is_dns_label(text);
    is_valid
        .then(|| text.to_owned())
        .ok_or("a namespace's name has only lower-case letters, digits and dashes")
}
