//! Cloud Build triggers, which answer to their name and to a generated id.

use serde_json::{Value, json};

use super::{Service, keep};
use crate::cloud::Cloud;
use crate::error::Result;
use crate::json::Json;
use crate::rest::Context;
use crate::{ids, names};

pub struct CloudBuild;

impl Service for CloudBuild {
    fn canonical_name(&self, cloud: &Cloud, name: String) -> String {
        let name = match names::segments(&name)[..] {
            ["projects", project, "triggers", ref rest @ ..] => {
                [&["projects", project, "locations/global/triggers"], rest].concat().join("/")
            }
            _ => name,
        };
        if names::collection(&name) != "triggers" {
            return name;
        }
        let triggers = names::directory(&name);
        let mut stored = cloud.store.starting_with(format!("cloudbuild/{triggers}/"));
        let by_id = stored.find(|(_, trigger)| trigger["id"] == names::id(&name));
        by_id.map_or(name.clone(), |(key, _)| format!("{triggers}/{}", names::id(key)))
    }

    fn on_create(&self, _cx: &mut Context, name: &str, trigger: &mut Value) -> Result<()> {
        if names::collection(name) == "triggers" {
            let id = ids::uuid();
            trigger.assign(json!({
                "name": names::id(name),
                "resourceName": format!("{}/{id}", names::directory(name)),
                "id": id,
            }));
        }
        Ok(())
    }

    fn on_update(&self, _cx: &mut Context, _name: &str, old: &Value, new: &mut Value) -> Result<()> {
        keep(old, new, &["id", "resourceName"]);
        Ok(())
    }

    fn numbers_project(&self, collection: &str) -> bool {
        collection == "workerPools"
    }

    fn patch_replaces(&self) -> bool {
        true
    }
}
