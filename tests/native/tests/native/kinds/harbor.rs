//! What the tests of networks, VMs and GKE do on a [`Site`].

use davit_contract::path;
use serde_json::{Value, json};

use super::site::Site;

pub const REGION: &str = "europe-west1";
pub const ZONE: &str = "europe-west1-b";
pub const CLUSTERS: &str =
    "container.googleapis.com/v1beta1/projects/harbor-dev/locations/europe-west1-b/clusters";

pub fn external(name: &str) -> Value {
    json!({"external": name})
}

/// A spec with a merge patch applied.
pub fn with(spec: &Value, patch: Value) -> Value {
    let mut spec = spec.clone();
    path::merge_patch(&mut spec, &patch);
    spec
}

pub fn vm(patch: Value) -> Value {
    let vm = json!({
        "zone": ZONE,
        "machineType": "e2-small",
        "bootDisk": {"initializeParams": {"sourceImageRef": external("debian-cloud/debian-12")}},
        "networkInterface": [{"networkRef": external("default")}],
    });
    with(&vm, patch)
}

fn compute_url(name: &str) -> String {
    format!("compute.googleapis.com/compute/beta/projects/harbor-dev/{name}")
}

impl Site {
    /// Makes a Compute resource as another tool would.
    pub async fn insert(&self, collection: &str, resource: Value) {
        self.call("POST", &compute_url(collection), resource).await;
    }

    pub async fn compute(&self, name: &str) -> Value {
        self.call("GET", &compute_url(name), Value::Null).await
    }

    /// The body of each write that it takes to settle a spec.
    pub async fn bodies(&self, kind: &str, spec: Value) -> Vec<Value> {
        self.apply(kind, spec).await;
        let writes = self.simulator.requests().into_iter().filter(|request| request.write);
        writes.map(|write| write.body).collect()
    }
}
