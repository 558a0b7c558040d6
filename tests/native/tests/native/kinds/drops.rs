//! What dropping a field does to the kinds that hold data, or that have code of their own.

use serde_json::{Value, json};

use super::site::{Site, assert_writes, object};

fn server(network: Value) -> Value {
    json!({"databaseVersion": "POSTGRES_15", "settings": {"tier": "db-f1-micro", "ipConfiguration": network}})
}

fn message(site: &Site, kind: &str) -> String {
    site.world.current(&object(kind, json!({}))).unwrap().ready_condition().unwrap()["message"].to_string()
}

#[tokio::test]
async fn an_authorised_network_and_the_demand_for_certificates_go() {
    let site = Site::new();
    let open =
        json!({"ipv4Enabled": true, "requireSsl": true, "authorizedNetworks": [{"value": "0.0.0.0/0"}]});
    site.apply("SQLInstance", server(open)).await;
    let dropped = site.apply("SQLInstance", server(json!({"ipv4Enabled": true}))).await;
    assert!(!dropped.concat().contains("0.0.0.0/0"), "{dropped:?}");
    assert_writes(dropped, &[&["PUT", "ALLOW_UNENCRYPTED_AND_ENCRYPTED"]]);
}

#[tokio::test]
async fn require_ssl_stays_beside_a_mode_that_needs_it() {
    let site = Site::new();
    let mode = "TRUSTED_CLIENT_CERTIFICATE_REQUIRED";
    site.apply("SQLInstance", server(json!({"requireSsl": true, "sslMode": mode}))).await;
    assert_writes(site.apply("SQLInstance", server(json!({"sslMode": mode}))).await, &[]);
}

#[tokio::test]
async fn passwords_backups_and_protection_stay() {
    let site = Site::new();
    let bare = json!({"databaseVersion": "POSTGRES_15", "settings": {"tier": "db-f1-micro"}});
    let mut guarded = bare.clone();
    let backups = json!({"enabled": true, "pointInTimeRecoveryEnabled": true});
    let settings = json!({"backupConfiguration": backups, "deletionProtectionEnabled": true, "diskSize": 50});
    davit_contract::path::merge_patch(
        &mut guarded,
        &json!({"rootPassword": {"value": "first"}, "settings": settings}),
    );
    site.apply("SQLInstance", guarded).await;
    assert_writes(site.apply("SQLInstance", bare).await, &[]);
    assert!(message(&site, "SQLInstance").contains("deletionProtectionEnabled"));

    site.apply("SQLUser", json!({"instanceRef": {"name": "tide"}, "password": {"value": "first"}})).await;
    assert_writes(site.apply("SQLUser", json!({"instanceRef": {"name": "tide"}})).await, &[]);
}

#[tokio::test]
async fn a_table_keeps_its_columns_and_loses_its_clustering_and_filter() {
    let site = Site::new();
    site.apply("BigQueryDataset", json!({})).await;
    let bare = json!({"datasetRef": {"name": "tide"}, "timePartitioning": {"type": "DAY"}});
    let mut full = bare.clone();
    let more = json!({"schema": r#"[{"name": "ship", "type": "STRING"}]"#, "clustering": ["ship"], "requirePartitionFilter": true});
    davit_contract::path::merge_patch(&mut full, &more);
    site.apply("BigQueryTable", full).await;
    let mirrored = json!({"timePartitioning": {"requirePartitionFilter": true}});
    assert!(site.simulator.amend("bigquery/projects/harbor-dev/datasets/tide/tables/tide", mirrored));
    let dropped = site.apply("BigQueryTable", bare).await.concat();
    assert!(dropped.contains(r#""name":"ship""#), "{dropped}");
    assert!(!dropped.contains("clustering") && !dropped.contains("requirePartitionFilter"), "{dropped}");
    assert!(message(&site, "BigQueryTable").contains("spec.schema"));
}

#[tokio::test]
async fn a_cluster_whose_autoscaling_is_dropped_stays_at_its_size() {
    let site = Site::new();
    let mut cluster = json!({"clusterId": "tide-west", "zone": "us-west1-a"});
    let fixed = json!({"cluster": [cluster]});
    cluster["autoscalingConfig"] = json!({"minNodes": 2, "maxNodes": 4, "cpuTarget": 50});
    site.apply("BigtableInstance", json!({"cluster": [cluster]})).await;
    assert_writes(
        site.apply("BigtableInstance", fixed).await,
        &[&["PATCH", "autoscaling", r#""serveNodes":2"#]],
    );
}

#[tokio::test]
async fn a_job_keeps_its_encryption_key() {
    let site = Site::new();
    let mut task = json!({"containers": [{"image": "tide"}]});
    let plain = json!({"location": "us-west1", "template": {"template": task}});
    task["encryptionKeyRef"] =
        json!({"external": "projects/harbor-dev/locations/us-west1/keyRings/a/cryptoKeys/b"});
    site.apply("RunJob", json!({"location": "us-west1", "template": {"template": task}})).await;
    assert_writes(site.apply("RunJob", plain).await, &[]);
    assert!(message(&site, "RunJob").contains("encryptionKeyRef"));
}
