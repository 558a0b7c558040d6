//! A call that a plugin may ask for, and what the host makes of it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::export::ChildList;
use crate::{is_default, template};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, default)]
pub struct Method {
    /// GET, POST, PUT, PATCH or DELETE.
    pub http: String,
    /// `host/path?query`, with variables of the pinned identity and of `params`.
    pub url: String,
    /// What the plugin may supply: one path segment where the URL has the hole, else a query value.
    #[serde(skip_serializing_if = "is_default")]
    pub params: Vec<String>,
    /// Body paths that carry the resource's name. The host writes them.
    #[serde(skip_serializing_if = "is_default")]
    pub bind: BTreeMap<String, String>,
    /// The query parameter that makes a repeated request harmless. The host fills it.
    #[serde(rename = "requestId", skip_serializing_if = "is_default")]
    pub request_id: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Access {
    Read,
    Write,
    WritePolicy,
    CreateKey,
    /// Minting tokens and signing as an account.
    Never,
}

impl ChildList {
    pub fn method(&self) -> Option<Method> {
        let (http, url) = self.call.as_deref().map(|call| call.split_once(' ').unwrap_or((call, "")))?;
        Some(Method {
            http: http.into(),
            url: url.into(),
            params: vec!["pageToken".into()],
            ..Method::default()
        })
    }
}

impl Method {
    pub fn host(&self) -> &str {
        self.url.split('/').next().unwrap_or_default()
    }

    /// The URL without its query.
    pub fn address(&self) -> &str {
        self.url.split('?').next().unwrap_or_default()
    }

    /// Worked out from the URL, so that a manifest cannot pass a write off as a read.
    pub fn access(&self) -> Access {
        const TOKEN_HOSTS: [&str; 3] = ["iamcredentials.", "sts.", "oauth2."];
        const TOKEN_VERBS: [&str; 4] = ["generateAccessToken", "generateIdToken", "signBlob", "signJwt"];
        let verb = self.address().rsplit(['/', ':']).next().unwrap_or_default();
        let starts =
            |word: &str| verb.strip_prefix(word).is_some_and(|rest| rest.starts_with(char::is_uppercase));
        if TOKEN_HOSTS.iter().any(|host| self.url.starts_with(host)) || TOKEN_VERBS.contains(&verb) {
            Access::Never
        } else if self.http == "GET"
            || (self.http == "POST" && (starts("get") || starts("list") || verb == "search"))
        {
            Access::Read
        } else if verb == "setIamPolicy" || verb == "iam" {
            Access::WritePolicy
        } else if self.http == "POST" && ["keys", "upload", "hmacKeys", "sslCerts"].contains(&verb) {
            Access::CreateKey
        } else {
            Access::Write
        }
    }

    pub(crate) fn is_at_google(&self) -> bool {
        let plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "-.{}".contains(c);
        let service = self.host().rsplit('}').next().unwrap_or_default();
        service.strip_suffix(".googleapis.com").is_some_and(|name| name.len() > 1)
            && self.host().chars().all(plain)
    }

    pub(crate) fn check(&self) -> Result<(), String> {
        if !["GET", "POST", "PUT", "PATCH", "DELETE"].contains(&self.http.as_str()) {
            return Err(format!("{:?} is not GET, POST, PUT, PATCH or DELETE", self.http));
        }
        if !self.is_at_google() {
            return Err(format!("its host {:?} is not a service under googleapis.com", self.host()));
        }
        if self.url.contains(['#', '\\', '%', ' '])
            || self.address().split('/').any(|s| s == ".." || s == ".")
        {
            return Err("its URL may not contain `#`, `\\`, `%`, a space or a dot segment".into());
        }
        if self.access() == Access::Never {
            return Err("it mints tokens or signs as an account, which is never granted".into());
        }
        let verb_is_open = self.address().rsplit_once(':').is_some_and(|(_, verb)| verb.contains('{'));
        let multi_segment = template::variables(&self.url).any(|v| v.starts_with('+'));
        if verb_is_open
            || (multi_segment && (self.http != "GET" || !self.address().ends_with("{+operation}")))
        {
            return Err("only a GET may end in `{+operation}`, and a verb cannot be a variable".into());
        }
        let fixed = self.url.split(['?', '&']).skip(1).filter_map(|pair| pair.split('=').next());
        let mut names = self.params.iter().chain(&self.request_id).map(String::as_str).chain(fixed);
        match names.find(|name| is_system_parameter(name)) {
            Some(name) => Err(format!("the parameter {name:?} is reserved")),
            None => Ok(()),
        }
    }
}

/// Google's system parameters can override the method, the credential or the response's shape.
fn is_system_parameter(name: &str) -> bool {
    const RESERVED: [&str; 11] = [
        "access_token",
        "alt",
        "bearer_token",
        "callback",
        "fields",
        "key",
        "oauth_token",
        "uploadtype",
        "upload_protocol",
        "userproject",
        "_method",
    ];
    let plain = name.chars().all(|c| c.is_ascii_alphanumeric() || c == '.' || c == '_');
    !plain || RESERVED.contains(&name.to_ascii_lowercase().as_str())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn method(http: &str, url: &str) -> Method {
        Method { http: http.into(), url: url.into(), ..Method::default() }
    }

    #[test]
    fn access_follows_the_url() {
        for (http, path, access) in [
            ("POST", "{name}:getIamPolicy", Access::Read),
            ("POST", "{name}/listInstances", Access::Read),
            ("POST", "{name}/listings", Access::Write),
            ("DELETE", "{name}", Access::Write),
            ("PUT", "{name}/iam", Access::WritePolicy),
            ("POST", "{name}/keys", Access::CreateKey),
            ("POST", "{name}:signJwt", Access::Never),
        ] {
            assert_eq!(method(http, &format!("iam.googleapis.com/v1/{path}")).access(), access, "{path}");
        }
    }

    #[test]
    fn methods_that_could_leave_their_resource_are_refused() {
        assert_eq!(method("GET", "{location}-run.googleapis.com/v1/{name}").check(), Ok(()));
        for (http, url) in [
            ("GET", "example.com/v1/{name}"),
            ("GET", "example.com#.googleapis.com/v1"),
            ("GET", "{id}.googleapis.com/v1"),
            ("GET", "iam.googleapis.com/v1/{name}/../x"),
            ("GET", "iam.googleapis.com/v1/{name}?$httpMethod=DELETE"),
            ("POST", "iam.googleapis.com/v1/{name}:{verb}"),
            ("DELETE", "iam.googleapis.com/v1/{+operation}"),
            ("POST", "sts.googleapis.com/v1/token"),
        ] {
            assert!(method(http, url).check().is_err(), "{http} {url}");
        }
    }
}
