//! Cloud Monitoring: alert policies, channels, uptime checks and metrics scopes.

use serde_json::{Value, json};

use super::{Service, keep};
use crate::cloud::Cloud;
use crate::error::Result;
use crate::json::Json;
use crate::lag::Lag;
use crate::rest::Context;
use crate::{ids, names};

const HIDDEN: &str = "******";

pub struct Monitoring;

impl Service for Monitoring {
    fn canonical_name(&self, cloud: &Cloud, name: String) -> String {
        match names::segments(&name)[..] {
            ["locations", "global", "metricsScopes", scope, ref rest @ ..] => {
                [&["locations/global/metricsScopes", cloud.projects.id(scope)], rest].concat().join("/")
            }
            _ => names::escape_id(name, "metricDescriptors"),
        }
    }

    /// Creating a metric descriptor that exists updates it.
    fn handle(&self, cx: &mut Context) -> Result {
        let call = cx.call;
        let name = format!("{}/{}", call.name, call.body.text("type").replace('/', "%2F"));
        if call.method != "POST" || names::id(&call.name) != "metricDescriptors" || cx.stored(&name).is_none()
        {
            return cx.standard();
        }
        cx.edit(&name, |descriptor| {
            keep(&call.body, descriptor, &["description", "displayName", "unit"]);
            Ok(())
        })
    }

    fn implicit(&self, _cx: &Context, name: &str) -> Option<Value> {
        (names::collection(name) == "metricsScopes").then(|| json!({"name": numbered_scope(name)}))
    }

    fn choose_id(&self, cx: &Context, resource: &Value) -> Result<Option<String>> {
        Ok(match names::id(&cx.call.name) {
            "alertPolicies" | "groups" | "notificationChannels" | "uptimeCheckConfigs" => {
                Some(ids::digits(19))
            }
            "metricDescriptors" => Some(resource.text("type").to_owned()),
            "projects" => Some(cx.cloud.projects.id(names::id(resource.text("name"))).to_owned()),
            _ => None,
        })
    }

    fn on_create(&self, cx: &mut Context, name: &str, resource: &mut Value) -> Result<()> {
        resource["name"] = json!(names::unescape(&cx.shown_name(name)));
        resource["creationRecord"] = json!({
            "mutateTime": ids::now(),
            "mutatedBy": cx.call.principal,
        });
        if names::collection(name) == "projects" {
            cx.cloud.projects.add(names::id(name));
            resource["name"] = json!(format!(
                "{}/projects/{}",
                numbered_scope(names::parent(name)),
                ids::project_number(names::id(name))
            ));
        }
        Ok(())
    }

    fn on_update(&self, _cx: &mut Context, _name: &str, old: &Value, new: &mut Value) -> Result<()> {
        keep(old, new, &["creationRecord"]);
        Ok(())
    }

    fn on_write(&self, cx: &mut Context, name: &str, resource: &mut Value) -> Result<()> {
        match names::collection(name) {
            "alertPolicies" => {
                resource.fill(json!({"enabled": true}));
                resource["mutationRecord"] =
                    json!({"mutateTime": ids::now(), "mutatedBy": cx.call.principal});
                for condition in resource.items_mut("conditions") {
                    condition.fill(json!({
                        "name": format!("{name}/conditions/{}", ids::digits(19)),
                    }));
                }
            }
            "notificationChannels" => resource.fill(json!({"enabled": true})),
            "uptimeCheckConfigs" => {
                resource.fill(json!({"checkerType": "STATIC_IP_CHECKERS", "period": "60s"}));
                if let Some(check) = resource.get_mut("httpCheck") {
                    let path = check.text("path");
                    *check.at("path") = json!(format!("/{}", path.strip_prefix('/').unwrap_or(path)));
                    check.fill(json!({
                        "port": if check["useSsl"] == true { 443 } else { 80 },
                        "requestMethod": "GET",
                    }));
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn on_read(&self, cx: &Context, name: &str, resource: &mut Value) {
        if names::collection(name) == "metricsScopes" {
            resource["monitoredProjects"] = json!(cx.read_members(&format!("{name}/projects")));
        }
        for secret in
            ["/httpCheck/authInfo/password", "/labels/auth_token", "/labels/password", "/labels/service_key"]
        {
            if let Some(secret) = resource.pointer_mut(secret) {
                *secret = json!(HIDDEN);
            }
        }
        if resource["httpCheck"]["maskHeaders"] == true
            && let Some(Value::Object(headers)) = resource.pointer_mut("/httpCheck/headers")
        {
            headers.values_mut().for_each(|value| *value = json!(HIDDEN));
        }
    }

    fn numbers_project(&self, collection: &str) -> bool {
        matches!(collection, "dashboards" | "services" | "serviceLevelObjectives")
    }

    fn lag(&self, collection: &str) -> Lag {
        if collection == "metricDescriptors" { Lag::AfterWrite } else { Lag::None }
    }

    fn keeps_zero(&self, field: &str) -> bool {
        field == "enabled"
    }

    fn patch_replaces(&self) -> bool {
        true
    }
}

fn numbered_scope(name: &str) -> String {
    format!("{}/{}", names::directory(name), ids::project_number(names::id(name)))
}
