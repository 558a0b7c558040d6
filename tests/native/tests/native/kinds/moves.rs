//! Edits that Google makes by a method of their own.

use serde_json::json;

use super::site::{Site, assert_writes};
use crate::stage::Stage;

#[tokio::test]
async fn a_secondary_alloydb_cluster_is_promoted_and_never_demoted() {
    let site = Site::new();
    let primary = json!({"primaryClusterNameRef": {"external": "projects/harbor-dev/locations/us-east1/clusters/main"}});
    let cluster = |role| json!({"location": "us-west1", "clusterType": role, "secondaryConfig": primary});
    let instance = json!({"clusterRef": {"name": "tide"}, "instanceType": "SECONDARY"});
    assert_writes(site.apply("AlloyDBCluster", cluster("SECONDARY")).await, &[&[":createsecondary"]]);
    site.apply("AlloyDBInstance", instance.clone()).await;
    assert_writes(site.apply("AlloyDBCluster", cluster("PRIMARY")).await, &[&["POST", "tide:promote"]]);
    assert_writes(site.apply("AlloyDBInstance", instance).await, &[]);
    assert!(site.refusal("AlloyDBCluster", cluster("SECONDARY")).await.contains("spec.clusterType"));
}

#[tokio::test]
async fn an_assignment_moves_to_another_reservation_and_is_deleted_there() {
    const KIND: &str = "BigQueryReservationAssignment";
    let mut stage = Stage::new();
    for name in ["day", "night"] {
        let reservation = json!({"spec": {"location": "us-west1", "slotCapacity": 100}});
        stage.ready("BigQueryReservationReservation", name, reservation).await;
    }
    let assigned = |to| {
        let assignee = json!({"projectRef": {"external": "harbor"}});
        json!({"spec": {"assignee": assignee, "jobType": "QUERY", "reservationRef": {"name": to}}})
    };
    stage.ready(KIND, "crew", assigned("day")).await;
    stage.forget_writes().await;
    let moved = stage.ready(KIND, "crew", assigned("night")).await;
    assert_eq!(
        moved.status["externalRef"],
        "projects/harbor/locations/us-west1/reservations/night/assignments/crew"
    );
    stage.delete(&[&moved]);
    stage.rest().await;
    assert_eq!(stage.writes(), ["POST crew:move", "DELETE crew"]);
    let manifest = stage.world.library.plugin(KIND).unwrap().manifest().clone();
    assert!(!manifest.immutable.contains(&"spec.reservationRef".into()));
}

#[tokio::test]
async fn log_analytics_is_turned_on_in_an_operation() {
    let bucket = |is_on| json!({"location": "global", "enableAnalytics": is_on});
    let site = Site::new();
    assert_writes(site.apply("LoggingLogBucket", bucket(true)).await, &[&["buckets:createAsync"]]);
    let site = Site::new();
    assert_writes(site.apply("LoggingLogBucket", bucket(false)).await, &[&["buckets?"]]);
    let turned_on = site.apply("LoggingLogBucket", bucket(true)).await;
    assert_writes(turned_on, &[&["tide:updateAsync", "updateMask=analyticsEnabled"]]);
}

#[tokio::test]
async fn fields_that_config_connector_calls_immutable_are_updated_in_place() {
    let site = Site::new();
    let sink = |is_on| {
        let destination = json!({"storageBucketRef": {"external": "logs"}});
        json!({"folderRef": {"external": "1"}, "destination": destination, "includeChildren": is_on})
    };
    site.apply("LoggingLogSink", sink(false)).await;
    assert_writes(
        site.apply("LoggingLogSink", sink(true)).await,
        &[&["PATCH", "updateMask=includeChildren"]],
    );

    let metric = |unit| json!({"type": "custom.googleapis.com/late", "metricKind": "GAUGE", "valueType": "INT64", "unit": unit});
    site.apply("MonitoringMetricDescriptor", metric("s")).await;
    assert_writes(
        site.apply("MonitoringMetricDescriptor", metric("min")).await,
        &[&["POST", r#""unit":"min""#]],
    );

    let cluster = json!({"clusterId": "tide-west", "zone": "us-west1-a", "numNodes": 1});
    site.apply("BigtableInstance", json!({"cluster": [cluster]})).await;
    let own = json!({"name": "tide"});
    site.apply("BigtableTable", json!({"instanceRef": own, "columnFamily": [{"family": "cells"}]})).await;
    let policy = |count| json!({"instanceRef": own, "tableRef": own, "columnFamily": "cells", "maxVersion": [{"number": count}]});
    site.apply("BigtableGCPolicy", policy(2)).await;
    assert_writes(site.apply("BigtableGCPolicy", policy(5)).await, &[&[r#""maxNumVersions":5"#]]);
}
