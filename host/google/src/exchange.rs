//! The two calls to Google in a Workload Identity chain.
//!
//! `google-cloud-auth` can make them too, but tells neither which one failed nor when the token
//! ends, and keeps a task for each identity. The fix that a user is shown depends on the step.

use std::time::Duration;

use davit_contract::path;
use jiff::Timestamp;
use reqwest::RequestBuilder;
use secrecy::{ExposeSecret, SecretString};
use serde_json::{Value, json};

use crate::credentials::{CLOUD_SCOPE, SCOPES};
use crate::http::{Expected, exchange};
use crate::{Http, Token, TokenError};

const HOUR: Duration = Duration::from_secs(3600);

/// Trades a Kubernetes token for a federated access token.
pub(crate) async fn federate(http: &Http, audience: &str, jwt: &SecretString) -> Result<Token, TokenError> {
    let form = [
        ("grant_type", "urn:ietf:params:oauth:grant-type:token-exchange"),
        ("requested_token_type", "urn:ietf:params:oauth:token-type:access_token"),
        ("scope", CLOUD_SCOPE),
        ("audience", audience),
        ("subject_token_type", "urn:ietf:params:oauth:token-type:jwt"),
        ("subject_token", jwt.expose_secret()),
    ];
    token(http.client.post(http.endpoints.url("sts.googleapis.com", "/v1/token")).form(&form)).await
}

pub(crate) async fn impersonate(http: &Http, email: &str, caller: &Token) -> Result<Token, TokenError> {
    let path = format!("/v1/projects/-/serviceAccounts/{email}:generateAccessToken");
    let request = http.client.post(http.endpoints.url("iamcredentials.googleapis.com", &path));
    let request = request.bearer_auth(caller.value.expose_secret());
    token(request.json(&json!({"scope": SCOPES, "lifetime": "3600s"}))).await
}

async fn token(request: RequestBuilder) -> Result<Token, TokenError> {
    let response = exchange(request, Expected::Document).await?.response;
    let (status, body) = (response.status, &response.body);
    if let Some(value) = body["access_token"].as_str().or(body["accessToken"].as_str())
        && response.is_success()
    {
        return Ok(Token { value: value.into(), lifetime: lifetime(body).unwrap_or(HOUR).min(12 * HOUR) });
    }
    // OAuth endpoints have an error format of their own.
    let message = match body["error_description"].as_str().or(body["error"].as_str()) {
        Some(text) => format!("{status}: {text}"),
        None => response.fault().message,
    };
    let details = path::items(&body["error"], "details");
    let api_is_disabled = details.iter().any(|detail| detail["reason"] == "SERVICE_DISABLED");
    Err(TokenError::Answered { status, api_is_disabled, message })
}

/// OAuth gives a token's seconds, and impersonation the time at which it ends.
fn lifetime(body: &Value) -> Option<Duration> {
    let until_expiry = || {
        let expiry: Timestamp = body["expireTime"].as_str()?.parse().ok()?;
        expiry.duration_since(Timestamp::now()).try_into().ok()
    };
    body["expires_in"].as_u64().map(Duration::from_secs).or_else(until_expiry)
}
