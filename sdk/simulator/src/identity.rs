//! Tokens and who they stand for: the metadata server, OAuth and token exchange.
//!
//! The exchange verifies tokens once it has been given an issuer to trust.

use std::collections::HashMap;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde_json::{Value, json};

use crate::call::Call;
use crate::error::{ApiError, Result};
use crate::issuers::Issuer;
use crate::json::Json;
use crate::options::Options;
use crate::{ids, names};

pub const METADATA_HOST: &str = "metadata.google.internal";
const SCOPE: &str = "https://www.googleapis.com/auth/cloud-platform";

#[derive(Clone)]
pub struct Tokens {
    default_account: String,
    principals: HashMap<String, String>,
    pub seconds: i64,
    pub issuers: Vec<Issuer>,
}

impl Tokens {
    pub fn new(options: &Options) -> Self {
        Self {
            default_account: options.service_account.clone(),
            principals: HashMap::new(),
            seconds: options.token_seconds.into(),
            issuers: Vec::new(),
        }
    }

    /// The principal's token, followed by the millisecond at which it ends.
    pub fn issue_expiring(&mut self, principal: &str) -> String {
        format!("{}.{}", self.issue(principal), jiff::Timestamp::now().as_millisecond() + 1000 * self.seconds)
    }

    pub fn check_expiry(&self, token: Option<&str>) -> Result<()> {
        let own =
            token.and_then(|token| token.split_once('.')).filter(|(id, _)| self.principals.contains_key(*id));
        match own.and_then(|(_, expiry)| expiry.parse::<i64>().ok()) {
            Some(expiry) if expiry <= jiff::Timestamp::now().as_millisecond() => Err(ApiError::new(
                401,
                "Request had invalid authentication credentials: the token has expired.",
            )),
            _ => Ok(()),
        }
    }

    /// A principal always gets the same token, which keeps the table small.
    pub fn issue(&mut self, principal: &str) -> String {
        let token = format!("simulated-{:016x}", ids::hash(principal));
        self.principals.insert(token.clone(), principal.to_owned());
        token
    }

    /// A foreign token might be a real one, so only a digest of it is ever shown.
    pub fn principal(&self, token: Option<&str>) -> String {
        match token {
            None => "anonymous".to_owned(),
            Some(email) if email.contains('@') => email.to_owned(),
            Some(token) => match self.principals.get(token.split('.').next().unwrap_or(token)) {
                Some(principal) => principal.clone(),
                None => self_signer(token).unwrap_or_else(|| format!("token-{:08x}", ids::hash(token) >> 32)),
            },
        }
    }

    pub fn serves(call: &Call) -> bool {
        matches!(&*call.service, "metadata" | "oauth2" | "sts")
    }

    pub fn answer(&mut self, call: &Call) -> Result {
        match (&*call.service, &*call.method, &*call.name) {
            ("metadata", "GET", path) => self.metadata(path),
            ("oauth2", "POST", "token") => Ok(self.bearer(&self.grantee(&call.body)?)),
            ("oauth2", _, "tokeninfo") => {
                let token = call.parameter("access_token").or(call.body["access_token"].as_str());
                let email = token.map_or(call.principal.clone(), |token| self.principal(Some(token)));
                Ok(json!({"email": email, "scope": SCOPE, "expires_in": self.seconds.to_string()}))
            }
            ("sts", "POST", "token") => self.exchange(&call.body),
            _ => Err(ApiError::not_found(&call.name)),
        }
    }

    fn metadata(&mut self, path: &str) -> Result {
        let account = self.default_account.clone();
        let project = account.split(['@', '.']).rev().nth(3).unwrap_or_default();
        Ok(match names::segments(path)[..] {
            [""] => json!("instance/\nproject/\n"),
            ["project", "project-id"] => json!(project),
            ["project", "numeric-project-id"] => json!(ids::project_number(project)),
            ["universe", "universe-domain" | "universe_domain"] => json!("googleapis.com"),
            ["instance", "attributes", "cluster-name"] => json!("simulated"),
            ["instance", "attributes", "cluster-location"] => json!("us-central1"),
            ["instance", "service-accounts", alias, ref rest @ ..]
                if alias == "default" || alias == account =>
            {
                match rest {
                    [] => json!({"aliases": ["default"], "email": account, "scopes": [SCOPE]}),
                    ["email"] => json!(account),
                    ["token"] => self.bearer(&account),
                    _ => return Err(ApiError::not_found(path)),
                }
            }
            _ => return Err(ApiError::not_found(path)),
        })
    }

    /// Whom an OAuth request asks a token for.
    pub fn grantee(&self, form: &Value) -> Result<String> {
        match form.text("grant_type") {
            "refresh_token" => Ok(self.principal(form["refresh_token"].as_str())),
            "urn:ietf:params:oauth:grant-type:jwt-bearer" => claim(form.text("assertion"), "iss"),
            other => Err(ApiError::invalid(format!("Unsupported grant type '{other}'."))),
        }
    }

    fn exchange(&mut self, form: &Value) -> Result {
        let token = form["subject_token"].as_str().unwrap_or(form.text("subjectToken"));
        let principal = match self.issuers.iter().rfind(|issuer| issuer.audience == form.text("audience")) {
            Some(issuer) => issuer.verify(token)?,
            None if self.issuers.is_empty() => claim(token, "sub")?,
            None => return Err(ApiError::invalid("The audience names no identity pool that exists.")),
        };
        let mut answer = self.bearer(&principal);
        answer["issued_token_type"] = json!("urn:ietf:params:oauth:token-type:access_token");
        Ok(answer)
    }

    fn bearer(&mut self, principal: &str) -> Value {
        let token = self.issue_expiring(principal);
        json!({"access_token": token, "expires_in": self.seconds, "token_type": "Bearer"})
    }
}

/// The account that signed a JWT about itself with its key. Google takes one as an access token.
fn self_signer(token: &str) -> Option<String> {
    claim(token, "iss").ok().filter(|issuer| claim(token, "sub").is_ok_and(|subject| subject == *issuer))
}

fn claim(jwt: &str, name: &str) -> Result<String> {
    let payload = jwt.split('.').nth(1).unwrap_or_default().trim_end_matches('=');
    let claims = URL_SAFE_NO_PAD.decode(payload).ok();
    let claims = claims.and_then(|claims| serde_json::from_slice::<Value>(&claims).ok());
    claims
        .and_then(|claims| claims[name].as_str().map(str::to_owned))
        .ok_or_else(|| ApiError::invalid(format!("Expected a JWT with the claim '{name}'.")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_token_is_refused_once_it_has_expired() {
        for (token_seconds, status) in [(3600, None), (0, Some(401))] {
            let mut tokens = Tokens::new(&Options { token_seconds, ..Options::default() });
            let token = tokens.issue_expiring("a@example.com");
            assert_eq!(tokens.principal(Some(&token)), "a@example.com");
            assert_eq!(tokens.check_expiry(Some(&token)).err().map(|error| error.http), status);
        }
    }
}
