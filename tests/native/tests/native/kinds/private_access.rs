//! A create on a private network waits for that network's connection to Google's services.

use davit_simulator::Fault;
use serde_json::{Value, json};

use crate::stage::Stage;

fn private_server() -> Value {
    let settings = json!({"tier": "db-f1-micro", "ipConfiguration": {"privateNetworkRef": {"name": "dock"}}});
    json!({"databaseVersion": "MYSQL_8_0", "settings": settings})
}

#[tokio::test]
async fn nothing_is_created_until_the_network_is_connected() {
    let mut stage = Stage::new();
    let dock = json!({"name": "dock"});
    stage.ready("ComputeNetwork", "dock", json!({})).await;
    stage
        .ready("AlloyDBCluster", "tide", json!({"spec": {"location": "us-west1", "networkRef": dock}}))
        .await;
    stage.forget_writes().await;
    let pool = json!({"workerConfig": {"diskSizeGb": 100}, "networkConfig": {"peeredNetworkRef": dock}});
    let cache = json!({"region": "us-west1", "memorySizeGb": 1, "connectMode": "PRIVATE_SERVICE_ACCESS", "authorizedNetworkRef": dock});
    let nodes = json!({"cpuCount": 1, "memorySizeMb": 1024});
    let waiting = [
        ("SQLInstance", private_server()),
        ("AlloyDBInstance", json!({"clusterRef": {"name": "tide"}, "instanceType": "PRIMARY"})),
        ("RedisInstance", cache),
        (
            "MemcacheInstance",
            json!({"region": "us-west1", "nodeCount": 1, "nodeConfig": nodes, "networkRef": dock}),
        ),
        ("CloudIDSEndpoint", json!({"location": "us-west1-a", "severity": "LOW", "networkRef": dock})),
        ("CloudBuildWorkerPool", json!({"location": "us-west1", "privatePoolV1Config": pool})),
        ("VertexAIEndpoint", json!({"region": "us-west1", "displayName": "Tide", "networkRef": dock})),
    ]
    .map(|(kind, spec)| stage.apply(kind, "tide", json!({"spec": spec})));
    stage.rest().await;
    assert_eq!(stage.writes(), [""; 0]);
    for object in &waiting {
        stage.expect(object, "Updating", &["networks/dock", "ServiceNetworkingConnection"]);
    }

    let connection = json!({"networkRef": dock, "service": "servicenetworking.googleapis.com", "reservedPeeringRanges": [{"external": "range"}]});
    stage.apply("ServiceNetworkingConnection", "link", json!({"spec": connection}));
    stage.rest().await;
    for object in &waiting {
        stage.expect(object, "UpToDate", &[]);
    }
}

#[tokio::test]
async fn a_create_goes_ahead_if_connections_may_not_be_listed_and_its_failure_stays_in_view() {
    let mut stage = Stage::new();
    stage.ready("ComputeNetwork", "dock", json!({})).await;
    stage.forget_writes().await;
    stage.simulator.inject(Fault {
        host: Some("servicenetworking".into()),
        status: Some(403),
        ..Fault::default()
    });
    let server = stage.apply("SQLInstance", "tide", json!({"spec": private_server()}));
    stage.rest().await;
    assert_eq!(stage.writes(), ["POST instances"]);
    stage.expect(&server, "UpdateFailed", &["FAILED", "delete this object"]);
}
