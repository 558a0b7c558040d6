//! The managed instance groups that hold a pool's nodes. Only they tell its current size.

use serde_json::{Value, json};

use crate::json::Json;
use crate::rest::Context;
use crate::services::compute;
use crate::{ids, names};

const COMPUTE: &str = "https://www.googleapis.com/compute/v1";

fn key(link: &Value) -> String {
    link.as_str().unwrap_or_default().replace(COMPUTE, "compute")
}

/// Makes a group in each of the pool's zones.
pub fn create(cx: &mut Context, name: &str, pool: &mut Value) {
    let (project, region) = (names::project(name), names::region(names::part(name, "locations")));
    let base = format!("gke-{}-{}", names::part(name, "clusters"), names::id(name));
    let template = format!("{COMPUTE}/projects/{project}/regions/{region}/instanceTemplates/{base}");
    let mut links = Vec::new();
    for zone in pool.items("locations").iter().filter_map(Value::as_str) {
        let zone = format!("{COMPUTE}/projects/{project}/zones/{zone}");
        let link = json!(format!("{zone}/instanceGroupManagers/{base}-grp"));
        let mut manager = json!({
            "baseInstanceName": base,
            "creationTimestamp": ids::now(),
            "fingerprint": ids::etag(),
            "id": ids::digits(18),
            "instanceGroup": format!("{zone}/instanceGroups/{base}-grp"),
            "instanceLifecyclePolicy": {"forceUpdateOnRepair": "YES"},
            "instanceTemplate": template,
            "kind": "compute#instanceGroupManager",
            "listManagedInstancesResults": "PAGINATED",
            "name": format!("{base}-grp"),
            "selfLink": link,
            "serviceAccount": format!("service-{}@container-engine-robot.iam.gserviceaccount.com", ids::project_number(project)),
            "targetSize": pool.integer("initialNodeCount").unwrap_or_default(),
            "versions": [{"instanceTemplate": template}],
            "zone": zone,
        });
        compute::complete_group(&mut manager);
        cx.cloud.store.resources.insert(key(&link), manager);
        links.push(link);
    }
    pool["instanceGroupUrls"] = links.into();
}

pub fn resize(cx: &mut Context, pool: &str, size: &Value) {
    let links = cx.stored(pool).map(|pool| pool.items("instanceGroupUrls").to_vec());
    for link in links.unwrap_or_default() {
        if let Some(manager) = cx.cloud.store.resources.get_mut(&key(&link)) {
            manager["targetSize"] = json!(size.as_i64().unwrap_or_default());
            compute::complete_group(manager);
        }
    }
}

pub fn delete(cx: &mut Context, pool: &Value) {
    for link in pool.items("instanceGroupUrls") {
        cx.cloud.store.resources.remove(&key(link));
    }
}
