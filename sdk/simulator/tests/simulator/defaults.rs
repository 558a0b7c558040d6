//! What a service fills in, and the shapes of its operations and errors.

use serde_json::{Value, json};

use crate::support::{Api, text};

#[tokio::test]
async fn gke_resolves_a_version_and_places_a_range() {
    let api = Api::new("container.googleapis.com/v1/projects/p/locations/us-west1-a");
    let policy = json!({"clusterIpv4CidrBlock": "/20"});
    let cluster = json!({"name": "c", "initialClusterVersion": "1.31", "ipAllocationPolicy": policy});
    api.ok("POST clusters", json!({"cluster": cluster})).await;
    let cluster = api.get("clusters/c").await;
    assert!(text(&cluster["nodePools"][0]["version"]).starts_with("1.31.5-gke."));
    assert_eq!(cluster["ipAllocationPolicy"]["clusterIpv4CidrBlock"], "10.112.0.0/20");
    assert!(text(&cluster["selfLink"]).ends_with("/zones/us-west1-a/clusters/c"));
}

#[tokio::test]
async fn only_a_network_in_auto_mode_comes_with_subnetworks() {
    let api = Api::new("compute.googleapis.com/compute/v1/projects/p");
    for (name, status) in [("auto", 200), ("custom", 404)] {
        api.ok("POST global/networks", json!({"name": name, "autoCreateSubnetworks": name == "auto"})).await;
        assert_eq!(api.send(&format!("GET regions/r/subnetworks/{name}"), Value::Null).await.status, status);
    }
}

#[tokio::test]
async fn compute_names_an_error_only_by_its_reason() {
    let api = Api::new("compute.googleapis.com/compute/v1/projects/p");
    let error = api.refused(404, "GET global/networks/n", Value::Null).await;
    assert_eq!((error.get("status"), text(&error["errors"][0]["reason"])), (None, "notFound"));
}

#[tokio::test]
async fn an_operation_has_the_metadata_that_its_api_declares() {
    let redis = Api::new("redis.googleapis.com/v1/projects/p/locations/l");
    let operation = redis.ok("POST instances?instanceId=i", json!({})).await;
    assert_eq!(operation["metadata"]["verb"], "create");
    assert_eq!(operation["metadata"]["target"], "projects/p/locations/l/instances/i");

    let key = json!({"parent": "projects/p", "shortName": "crew"});
    let operation = redis.at("cloudresourcemanager.googleapis.com/v3").ok("POST tagKeys", key).await;
    assert_eq!(operation["metadata"].get("target"), None);
}
