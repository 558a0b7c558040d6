//! Kinds whose resources come back from Google other than they were sent.

use serde_json::{Value, json};

use super::site::{Site, object};

#[tokio::test]
async fn a_value_that_comes_back_respelt_is_written_once() {
    let project = json!({"external": "harbor-dev"});
    let cases = [
        (
            "SecretManagerSecret",
            json!({"replication": {"automatic": true}, "expireTime": "2035-01-01T12:00:00.5+02:00"}),
        ),
        (
            "ApigeeOrganization",
            json!({"projectRef": project, "analyticsRegion": "us-west1", "runtimeType": "CLOUD"}),
        ),
        (
            "IAPSettings",
            json!({"projectRef": project, "accessSettings": {"corsSettings": {"allowHTTPOptions": true}}}),
        ),
        (
            "ContainerCluster",
            json!({
                "location": "us-west1-a", "initialNodeCount": 1, "minMasterVersion": "1.31", "nodeVersion": "1.31",
                "ipAllocationPolicy": {"clusterIpv4CidrBlock": "/20", "servicesIpv4CidrBlock": "/22"},
            }),
        ),
        (
            "DataprocCluster",
            json!({"location": "us-west1", "config": {
                "gceClusterConfig": {"zone": "us-west1-b", "subnetworkRef": {"external": "east"}},
                "masterConfig": {"machineType": "n2-standard-2"},
                "softwareConfig": {"imageVersion": "2.2-debian12"},
            }}),
        ),
    ];
    for (kind, spec) in cases {
        let writes = Site::new().try_apply(kind, spec).await;
        assert!(writes.as_ref().is_ok_and(|writes| writes.len() == 1), "{kind}: {writes:?}");
    }
}

#[tokio::test]
async fn a_tag_key_that_is_gone_does_not_hold_its_object() {
    let site = Site::new();
    site.apply("TagsTagKey", json!({"parent": "projects/harbor-dev", "shortName": "crew"})).await;
    let key = site.world.current(&object("TagsTagKey", Value::Null)).unwrap();
    let url =
        format!("cloudresourcemanager.googleapis.com/v3/tagKeys/{}", key.status["name"].as_str().unwrap());
    site.call("DELETE", &url, Value::Null).await;
    assert_eq!(site.delete("TagsTagKey").await, [""; 0]);
}
