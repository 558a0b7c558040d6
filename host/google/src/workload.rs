//! Workload Identity: a Kubernetes token, exchanged for a federated one, which asks for a Google account's.

use std::sync::Arc;

use async_trait::async_trait;
use secrecy::{ExposeSecret, SecretString};

use crate::exchange::{federate, impersonate};
use crate::{BrokenLink, Google, KubernetesAccount, Pool, Token, TokenError, TokenSource};

/// The cluster's TokenRequest API.
#[async_trait]
pub trait KubernetesTokens: Send + Sync {
    async fn request(&self, account: &KubernetesAccount, audience: &str) -> anyhow::Result<SecretString>;
}

pub struct Chain {
    pub google: Arc<Google>,
    pub kubernetes: Arc<dyn KubernetesTokens>,
    pub account: KubernetesAccount,
    pub email: String,
}

impl Chain {
    pub async fn walk(&self) -> Result<Token, BrokenLink> {
        let pool = self.google.pool().await?;
        let account = &self.account;
        let subject =
            self.kubernetes.request(account, &pool.token_audience()).await.map_err(|why| BrokenLink {
                link: "token-request",
                problem: format!("Kubernetes gave no token for ServiceAccount {account}: {why:#}"),
                fix: format!(
                    "let Davit create serviceaccounts and serviceaccounts/token in the namespace {}",
                    account.namespace
                ),
                may_pass: false,
            })?;
        let http = &self.google.http;
        let federated = federate(http, &pool.exchange_audience(), &subject).await;
        let federated = federated.map_err(|error| self.exchange_failed(pool, &error, &subject))?;
        let token = impersonate(http, &self.email, &federated).await;
        token.map_err(|error| self.impersonation_failed(pool, &error, &federated.value))
    }

    fn exchange_failed(&self, pool: &Pool, error: &TokenError, sent: &SecretString) -> BrokenLink {
        let fix = match pool {
            _ if !error.is_refusal() => "check that Davit can reach sts.googleapis.com".into(),
            Pool::Gke { project, location, cluster } => format!(
                "gcloud container clusters update {cluster} --project={project} --location={location} --workload-pool={}",
                pool.name()
            ),
            Pool::Federated { pool, provider } => {
                format!("give {pool}/providers/{provider} this cluster's issuer and its current keys")
            }
        };
        let why = without(error, sent);
        let problem = format!("Google did not exchange the token of ServiceAccount {}: {why}", self.account);
        BrokenLink { link: "token-exchange", problem, fix, may_pass: error.may_pass() }
    }

    fn impersonation_failed(&self, pool: &Pool, error: &TokenError, sent: &SecretString) -> BrokenLink {
        let fix = match error {
            _ if !error.is_refusal() => "check that Davit can reach iamcredentials.googleapis.com".into(),
            TokenError::Answered { api_is_disabled: true, .. } => {
                "gcloud services enable iamcredentials.googleapis.com".into()
            }
            _ => pool.binding_command(&self.account, &self.email),
        };
        let why = without(error, sent);
        let problem = format!("ServiceAccount {} cannot act as {}: {why}", self.account, self.email);
        BrokenLink { link: "impersonation", problem, fix, may_pass: error.may_pass() }
    }
}

/// A server's message may quote what it was sent.
fn without(error: &TokenError, token: &SecretString) -> String {
    error.to_string().replace(token.expose_secret(), "[token]").trim_end_matches('.').to_owned()
}

#[async_trait]
impl TokenSource for Chain {
    async fn fetch(&self) -> Result<Token, TokenError> {
        self.walk().await.map_err(TokenError::Chain)
    }

    async fn principal(&self) -> String {
        self.email.clone()
    }
}

/// A named Google account in cluster mode. The pod's own credentials serve only if they are that
/// account's: on a node without Workload Identity, the metadata server would give the node's.
pub struct ClusterAccount(pub Chain);

#[async_trait]
impl TokenSource for ClusterAccount {
    async fn fetch(&self) -> Result<Token, TokenError> {
        let own = self.0.google.own_credentials().await?;
        if own.principal().await == self.0.email { own.fetch().await } else { self.0.fetch().await }
    }

    fn forget(&self) {
        self.0.google.forget_own_token();
    }

    async fn principal(&self) -> String {
        self.0.email.clone()
    }
}
