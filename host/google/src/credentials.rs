//! Application Default Credentials. `google-cloud-auth` gets and renews their tokens.
//!
//! We find the file ourselves: the library's own search cannot be pointed at `--cloud-endpoint`,
//! ignores `CLOUDSDK_CONFIG`, and does not say whose credentials it found.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, anyhow, ensure};
use async_trait::async_trait;
use google_cloud_auth::credentials::service_account::AccessSpecifier;
use google_cloud_auth::credentials::{
    AccessTokenCredentials, external_account, external_account_authorized_user, impersonated, mds,
    service_account, user_account,
};
use google_cloud_auth::errors::CredentialsError;
use parking_lot::Mutex;
use rustls_pki_types::PrivatePkcs8KeyDer;
use rustls_pki_types::pem::PemObject;
use secrecy::SecretString;
use serde_json::Value;
use tokio::sync::OnceCell;

use crate::metadata::{self, METADATA_HOST};
use crate::{Endpoints, Http, Token, TokenError, TokenSource};

const TOKEN_URL: &str = "https://oauth2.googleapis.com/token";
const WORKFORCE_TOKEN_URL: &str = "https://sts.googleapis.com/v1/oauthtoken";
const UNIVERSE: &str = "googleapis.com";
pub(crate) const CLOUD_SCOPE: &str = "https://www.googleapis.com/auth/cloud-platform";
/// BigQuery opens a table over Sheets or Drive with the caller's token. A user's scopes are fixed at login.
pub(crate) const SCOPES: [&str; 2] = [CLOUD_SCOPE, "https://www.googleapis.com/auth/drive.readonly"];
/// The library's requests have no limit of their own.
const LONGEST_WAIT: Duration = Duration::from_secs(60);
const INCOMPLETE: &str = "it is not a complete service_account, authorized_user, external_account, external_account_authorized_user or impersonated_service_account file";

pub struct Credentials {
    source: Source,
    quota_project: Option<String>,
    /// Made anew after a failure, since the library never asks again once it has been refused.
    provider: Mutex<Option<AccessTokenCredentials>>,
}

enum Source {
    Fixed(SecretString),
    Metadata { http: Http, host: String, email: OnceCell<String> },
    File(Value),
}

impl Credentials {
    /// A token in the environment, a named file, gcloud's file, then the metadata server.
    pub fn discover(http: Http, variable: impl Fn(&str) -> Option<String>) -> anyhow::Result<Self> {
        let variable = |name| variable(name).filter(|value| !value.trim().is_empty());
        let gcloud = variable("CLOUDSDK_CONFIG")
            .map(PathBuf::from)
            .or_else(|| Some(Path::new(&variable("HOME")?).join(".config/gcloud")));
        let well_known = || {
            gcloud
                .map(|folder| folder.join("application_default_credentials.json"))
                .filter(|file| file.is_file())
        };
        let mut credentials = if let Some(token) = variable("GOOGLE_OAUTH_ACCESS_TOKEN") {
            Self::new(Source::Fixed(token.trim().into()), None)
        } else if let Some(file) =
            variable("GOOGLE_APPLICATION_CREDENTIALS").map(PathBuf::from).or_else(well_known)
        {
            let read = || Self::from_json(http, &std::fs::read(&file)?);
            read().with_context(|| format!("cannot use the credentials in {}", file.display()))?
        } else {
            let host = variable("GCE_METADATA_HOST").unwrap_or_else(|| METADATA_HOST.into());
            Self::new(Source::Metadata { http, host, email: OnceCell::new() }, None)
        };
        credentials.quota_project = variable("GOOGLE_CLOUD_QUOTA_PROJECT").or(credentials.quota_project);
        Ok(credentials)
    }

    pub fn from_json(http: Http, json: &[u8]) -> anyhow::Result<Self> {
        let mut file: Value = serde_json::from_slice(json.strip_prefix(b"\xef\xbb\xbf").unwrap_or(json))
            .context("it is not JSON")?;
        prepare(&mut file, &http.endpoints)?;
        file_provider(&file).context(INCOMPLETE)?;
        let quota_project = file["quota_project_id"].as_str().map(str::to_owned);
        Ok(Self::new(Source::File(file), quota_project))
    }

    fn new(source: Source, quota_project: Option<String>) -> Self {
        Self { source, quota_project, provider: Mutex::default() }
    }

    pub fn quota_project(&self) -> Option<String> {
        self.quota_project.clone()
    }

    async fn ask(
        &self,
        make: impl FnOnce() -> Option<AccessTokenCredentials>,
    ) -> Result<SecretString, TokenError> {
        let kept = self.provider.lock().clone();
        let provider = kept.or_else(make).ok_or_else(|| TokenError::Credentials(INCOMPLETE.into()))?;
        let token = match tokio::time::timeout(LONGEST_WAIT, provider.access_token()).await {
            Ok(token) => token.map_err(|error| explain(&error)),
            Err(_) => Err(TokenError::Interrupted(format!("no token came within {LONGEST_WAIT:?}"))),
        };
        *self.provider.lock() = token.is_ok().then_some(provider);
        Ok(token?.token.into())
    }
}

#[async_trait]
impl TokenSource for Credentials {
    async fn fetch(&self) -> Result<Token, TokenError> {
        let value = match &self.source {
            Source::Fixed(token) => token.clone(),
            Source::File(file) => self.ask(|| file_provider(file)).await?,
            Source::Metadata { host, .. } => {
                let server =
                    || mds::Builder::default().with_endpoint(format!("http://{host}")).with_scopes(SCOPES);
                let token = self.ask(|| server().build_access_token_credentials().ok()).await;
                token.map_err(|why| TokenError::Metadata(why.into()))?
            }
        };
        // Only the library knows when the token ends, so it is asked for every call.
        Ok(Token { value, lifetime: Duration::ZERO })
    }

    fn forget(&self) {
        self.provider.lock().take();
    }

    async fn principal(&self) -> String {
        match &self.source {
            Source::Fixed(_) => "the token in GOOGLE_OAUTH_ACCESS_TOKEN".into(),
            Source::File(file) => file_principal(file),
            Source::Metadata { http, host, email } => {
                let ask = || metadata::entry(http, host, "instance/service-accounts/default/email");
                let known = email.get_or_try_init(ask).await;
                known.cloned().unwrap_or_else(|_| "the metadata server's default account".into())
            }
        }
    }
}

/// Points a file's URLs at the endpoints, and checks what the library would quote in an error.
fn prepare(file: &mut Value, endpoints: &Endpoints) -> anyhow::Result<()> {
    let fields = file.as_object_mut().ok_or_else(|| anyhow!(INCOMPLETE))?;
    if let Some(Value::String(universe)) = fields.get("universe_domain") {
        ensure!(
            universe.is_empty() || universe == UNIVERSE,
            "its universe_domain is {universe:?}, and Davit works only with {UNIVERSE}"
        );
    }
    if fields.get("type").is_some_and(|kind| kind == "external_account_authorized_user") {
        fields.entry("token_url").or_insert(WORKFORCE_TOKEN_URL.into());
    }
    if let Some(Value::String(pem)) = fields.get("private_key") {
        ensure!(
            PrivatePkcs8KeyDer::from_pem_slice(pem.as_bytes()).is_ok(),
            "its private_key is not a PKCS #8 RSA key"
        );
        // The library insists on these, and can sign without them.
        for optional in ["private_key_id", "project_id"] {
            fields.entry(optional).or_insert("".into());
        }
    }
    fields.entry("token_uri").or_insert(TOKEN_URL.into());
    for name in ["token_uri", "token_url", "service_account_impersonation_url"] {
        if let Some(Value::String(url)) = fields.get_mut(name) {
            *url = endpoints.redirect(url);
        }
    }
    fields.get_mut("source_credentials").map_or(Ok(()), |source| prepare(source, endpoints))
}

/// The library's reason for refusing a file is dropped, because it could quote a secret.
fn file_provider(file: &Value) -> Option<AccessTokenCredentials> {
    let copy = file.clone();
    let provider = match file["type"].as_str()? {
        "service_account" => service_account::Builder::new(copy)
            .with_access_specifier(AccessSpecifier::from_scopes(SCOPES))
            .build_access_token_credentials(),
        "authorized_user" => user_account::Builder::new(copy).build_access_token_credentials(),
        "external_account" => {
            external_account::Builder::new(copy).with_scopes(SCOPES).build_access_token_credentials()
        }
        "external_account_authorized_user" => {
            external_account_authorized_user::Builder::new(copy).build_access_token_credentials()
        }
        "impersonated_service_account" => {
            impersonated::Builder::new(copy).with_scopes(SCOPES).build_access_token_credentials()
        }
        _ => return None,
    };
    provider.ok()
}

fn file_principal(file: &Value) -> String {
    let text = |field: &str| file[field].as_str();
    match (text("service_account_impersonation_url"), text("client_email"), text("audience")) {
        (Some(url), ..) => {
            url.rsplit('/').next().unwrap_or(url).trim_end_matches(":generateAccessToken").into()
        }
        (_, Some(email), _) => email.into(),
        (.., Some(audience)) => format!("the federated identity of {audience}"),
        _ => "the user of gcloud's application default credentials".into(),
    }
}

/// The library's innermost message, which holds the server's answer, and its cause, on one line.
fn explain(error: &CredentialsError) -> TokenError {
    let chain = std::iter::successors(Some::<&(dyn Error + 'static)>(error), |&error| error.source());
    let chain: Vec<_> = chain.collect();
    let innermost = chain.iter().rposition(|error| error.is::<CredentialsError>()).unwrap_or_default();
    let messages: Vec<_> = chain[innermost..].iter().map(ToString::to_string).collect();
    let line = messages.join(": ").split_whitespace().collect::<Vec<_>>().join(" ");
    let variant = if error.is_transient() { TokenError::Interrupted } else { TokenError::Credentials };
    variant(format!("{line:.800}"))
}
