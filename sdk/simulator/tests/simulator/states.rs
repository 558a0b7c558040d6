//! Failed states, and resources that a test has amended.

use davit_simulator::{Effect, Fault, Options};
use serde_json::{Value, json};

use crate::support::{Api, options};

const COMPUTE: &str = "compute.googleapis.com/compute/v1/projects/p";

fn fail_once(api: &Api) {
    api.simulator.inject(Fault { effect: Effect::LeaveFailed, count: Some(1), ..Fault::default() });
}

#[tokio::test]
async fn a_failed_create_leaves_the_resource_in_its_apis_failed_state() {
    let at = |service: &str| format!("{service}.googleapis.com/v1/projects/p");
    let named = json!({"name": "n"});
    let cases = [
        (COMPUTE.into(), "zones/z/disks", "", named.clone(), "/status", "FAILED"),
        (at("sqladmin"), "instances", "", named.clone(), "/state", "FAILED"),
        (at("container"), "locations/l/clusters", "", json!({"cluster": named}), "/status", "ERROR"),
        (at("vpcaccess"), "locations/l/connectors", "?connectorId=n", json!({}), "/state", "ERROR"),
        (at("dataproc"), "regions/r/clusters", "", json!({"clusterName": "n"}), "/status/state", "ERROR"),
    ];
    for (base, collection, query, body, pointer, failed) in cases {
        let api = Api::with(&Options { operation_ms: 3_600_000, ..options() }, &base);
        fail_once(&api);
        api.ok(&format!("POST {collection}{query}"), body).await;
        let state = async || api.get(&format!("{collection}/n")).await.pointer(pointer).cloned().unwrap();
        assert_ne!(state().await, failed, "{base}");
        api.simulator.finish_operations();
        assert_eq!(state().await, failed, "{base}");
    }
}

#[tokio::test]
async fn a_failed_create_leaves_nothing_where_there_is_no_such_state() {
    let api = Api::new(COMPUTE);
    fail_once(&api);
    api.ok("POST global/networks", json!({"name": "n"})).await;
    api.refused(404, "GET global/networks/n", Value::Null).await;
}

#[tokio::test]
async fn a_failed_change_changes_only_the_state() {
    let api = Api::new(COMPUTE);
    api.ok("POST zones/z/disks", json!({"name": "n"})).await;
    fail_once(&api);
    api.ok("POST zones/z/disks/n/resize", json!({"sizeGb": "900"})).await;
    let disk = api.get("zones/z/disks/n").await;
    assert!(disk["status"] == "FAILED" && disk["sizeGb"] != "900", "{disk}");
}

#[tokio::test]
async fn an_amendment_lasts_until_a_write_or_for_good() {
    let (api, key) = (Api::new(COMPUTE), "compute/projects/p/global/routes/n");
    let priority = async || api.get("global/routes/n").await["priority"].take();
    assert!(!api.simulator.amend(key, json!({})));
    api.ok("POST global/routes", json!({"name": "n"})).await;
    assert!(api.simulator.amend(key, json!({"priority": null})));
    assert_eq!(priority().await, Value::Null);

    api.simulator.amend_reads(key, json!({"priority": 7}));
    api.ok("DELETE global/routes/n", Value::Null).await;
    api.ok("POST global/routes", json!({"name": "n", "priority": 1})).await;
    assert_eq!(priority().await, 7);
}
