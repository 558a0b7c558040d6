//! The cluster's webhook configurations, and a way past Config Connector's.

use davit_contract::manifest::CONFIG_CONNECTOR_DOMAIN;
use davit_contract::path;
use kube::api::{Api, ApiResource, DynamicObject, GroupVersionKind, Patch, PatchParams};
use kube::{Client, Resource, ResourceExt};
use serde_json::Value;

use crate::Received;
use crate::api::FIELD_MANAGER;
use crate::words::in_words;

pub const KINDS: [&str; 2] = ["MutatingWebhookConfiguration", "ValidatingWebhookConfiguration"];

pub struct Configuration {
    /// As kubectl takes it: `validatingwebhookconfiguration/NAME`.
    pub name: String,
    pub webhooks: Vec<String>,
}

impl Configuration {
    pub fn is_config_connectors(&self) -> bool {
        self.webhooks.iter().any(|webhook| webhook.ends_with(CONFIG_CONNECTOR_DOMAIN))
    }
}

/// Without permission to list them there are none, and a message names only the webhook.
pub async fn configurations(client: &Client) -> Vec<Configuration> {
    let mut found = Vec::new();
    for kind in KINDS {
        let resource =
            ApiResource::from_gvk(&GroupVersionKind::gvk("admissionregistration.k8s.io", "v1", kind));
        let listed =
            Api::<DynamicObject>::all_with(client.clone(), &resource).list(&Default::default()).await;
        for object in listed
            .inspect_err(|error| tracing::debug!(error = in_words(error), "cannot list {kind}s"))
            .into_iter()
            .flatten()
        {
            let webhooks = path::items(&object.data, "webhooks").iter().filter_map(|it| it["name"].as_str());
            found.push(Configuration {
                name: format!("{}/{}", kind.to_lowercase(), object.name_any()),
                webhooks: webhooks.map(str::to_owned).collect(),
            });
        }
    }
    found
}

/// The API server names the webhook nowhere but in its message.
pub fn is_their_refusal(error: &kube::Error) -> bool {
    let refusal = format!("{CONFIG_CONNECTOR_DOMAIN}\" denied the request");
    matches!(error, kube::Error::Api(status) if status.message.contains(&refusal))
}

/// Their webhook lets only an account whose name starts like a manager's pin a project or record an id.
/// The chart lets Davit act as one. The dot keeps it from being any namespace's manager.
pub async fn patch_as_manager(
    client: &Client,
    home: &str,
    resource: &ApiResource,
    (namespace, name): (&str, &str),
    patch: &Value,
) -> anyhow::Result<Result<Received, kube::Error>> {
    let params = PatchParams { field_manager: Some(FIELD_MANAGER.into()), ..PatchParams::default() };
    let url = DynamicObject::url_path(resource, Some(namespace));
    let mut request = kube::core::Request::new(url).patch(name, &params, &Patch::Merge(patch))?;
    let user = format!("system:serviceaccount:{home}:{FIELD_MANAGER}.davit");
    request.headers_mut().insert("impersonate-user", user.parse()?);
    Ok(client.request(request).await)
}
