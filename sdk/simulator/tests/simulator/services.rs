//! The quirks of the smaller services.

use serde_json::{Value, json};

use crate::support::{Api, text};

#[tokio::test]
async fn a_subscription_loses_a_masked_policy_and_outlives_its_topic() {
    let api = Api::new("pubsub.googleapis.com/v1/projects/p");
    let topic = "projects/p/topics/berths";
    let sent = json!({"topic": topic, "deadLetterPolicy": {"deadLetterTopic": topic}});
    api.refused(404, "PUT subscriptions/worker", sent.clone()).await;
    api.ok("PUT topics/berths", json!({})).await;
    assert_eq!(api.ok("PUT subscriptions/worker", sent).await["deadLetterPolicy"]["maxDeliveryAttempts"], 5);

    let clear = json!({"subscription": {}, "updateMask": "dead_letter_policy"});
    assert_eq!(api.ok("PATCH subscriptions/worker", clear).await.get("deadLetterPolicy"), None);
    api.ok("DELETE topics/berths", Value::Null).await;
    assert_eq!(api.get("subscriptions/worker").await["topic"], "_deleted-topic_");
}

#[tokio::test]
async fn a_bucket_is_merge_patched_and_deleted_only_when_empty() {
    let api = Api::new("storage.googleapis.com/storage/v1");
    let lifecycle = json!({"rule": [{"action": {"type": "Delete"}, "condition": {"age": 45}}]});
    api.ok(
        "POST b?project=p",
        json!({"name": "scans", "labels": {"a": "1", "b": "2"}, "lifecycle": lifecycle}),
    )
    .await;
    let bucket = api
        .ok(
            "PATCH b/scans",
            json!({
                "labels": {"a": null},
                "lifecycle": {"rule": []},
            }),
        )
        .await;
    assert_eq!(bucket["labels"], json!({"b": "2"}));
    assert_eq!(bucket.get("lifecycle"), None);

    api.at("storage.googleapis.com/upload/storage/v1")
        .ok("POST b/scans/o?uploadType=media&name=a/b", Value::Null)
        .await;
    api.refused(409, "DELETE b/scans", Value::Null).await;
    api.ok("DELETE b/scans/o/a%2Fb", Value::Null).await;
    assert_eq!(api.send("DELETE b/scans", Value::Null).await.status, 204);
}

#[tokio::test]
async fn an_account_has_aliases_and_its_key_is_returned_once() {
    let api = Api::new("iam.googleapis.com/v1");
    let account = api.ok("POST projects/p/serviceAccounts", json!({"accountId": "loader"})).await;
    assert_eq!(account["email"], "loader@p.iam.gserviceaccount.com");
    let key = api
        .ok(&format!("POST projects/-/serviceAccounts/{}/keys", text(&account["uniqueId"])), json!({}))
        .await;
    assert!(key["privateKeyData"].is_string());
    api.refused(404, &format!("GET {}", text(&key["name"])), Value::Null).await;
    assert_eq!(api.get(text(&key["name"])).await.get("privateKeyData"), None);
}

#[tokio::test]
async fn a_deleted_role_keeps_its_id_until_undeleted() {
    let api = Api::new("iam.googleapis.com/v1/projects/p");
    let role = json!({"roleId": "auditor", "role": {"title": "Auditor"}});
    api.ok("POST roles", role.clone()).await;
    assert_eq!(api.ok("DELETE roles/auditor", Value::Null).await["deleted"], true);
    api.refused(409, "POST roles", role).await;
    assert_eq!(api.ok("POST roles/auditor:undelete", json!({})).await.get("deleted"), None);
}

#[tokio::test]
async fn secret_versions_are_numbered_and_readable_only_while_enabled() {
    let api = Api::new("secretmanager.googleapis.com/v1/projects/p");
    api.ok("POST secrets?secretId=code", json!({"replication": {"automatic": {}}})).await;
    for data in ["YQ==", "Yg=="] {
        api.ok("POST secrets/code:addVersion", json!({"payload": {"data": data}})).await;
    }
    assert_eq!(api.get("secrets/code/versions/latest:access").await["payload"]["data"], "Yg==");
    api.ok("POST secrets/code/versions/1:disable", json!({})).await;
    api.refused(400, "GET secrets/code/versions/1:access", Value::Null).await;
}

#[tokio::test]
async fn a_bigtable_cluster_stays_while_a_profile_routes_to_it() {
    let api = Api::new("bigtableadmin.googleapis.com/v2/projects/p");
    let clusters = json!({"west": {"serveNodes": 1}, "north": {"serveNodes": 1}});
    let operation = api
        .ok(
            "POST instances",
            json!({
                "instanceId": "buoys",
                "instance": {},
                "clusters": clusters,
            }),
        )
        .await;
    assert_eq!(api.at("bigtableadmin.googleapis.com/v2").get(text(&operation["name"])).await["done"], true);
    api.ok(
        "POST instances/buoys/appProfiles?appProfileId=only",
        json!({"singleClusterRouting": {"clusterId": "north"}}),
    )
    .await;
    let delete = "DELETE instances/buoys/clusters/north";
    assert_eq!(api.refused(400, delete, Value::Null).await["status"], "FAILED_PRECONDITION");
    api.ok("DELETE instances/buoys/appProfiles/only?ignoreWarnings=true", Value::Null).await;
    api.ok(delete, Value::Null).await;
}

#[tokio::test]
async fn a_dns_change_is_all_or_nothing() {
    let api = Api::new("dns.googleapis.com/dns/v1/projects/p");
    let record = |address| {
        json!({
            "name": "www.example.com.",
            "type": "A",
            "ttl": 60,
            "rrdatas": [address],
        })
    };
    api.ok("POST managedZones", json!({"name": "z", "dnsName": "example.com."})).await;
    api.ok("POST managedZones/z/changes", json!({"additions": [record("192.0.2.1")]})).await;
    api.refused(
        412,
        "POST managedZones/z/changes",
        json!({"deletions": [record("192.0.2.9")], "additions": [record("192.0.2.2")]}),
    )
    .await;
    assert_eq!(api.get("managedZones/z/rrsets?type=A").await["rrsets"][0]["rrdatas"][0], "192.0.2.1");
    api.refused(400, "DELETE managedZones/z", Value::Null).await;
}

#[tokio::test]
async fn spanner_keeps_nodes_and_units_in_step() {
    let api = Api::new("spanner.googleapis.com/v1/projects/p");
    api.ok("POST instances", json!({"instanceId": "main", "instance": {"nodeCount": 1}})).await;
    api.ok(
        "PATCH instances/main",
        json!({"fieldMask": "processingUnits", "instance": {"processingUnits": 3000}}),
    )
    .await;
    assert_eq!(api.get("instances/main").await["nodeCount"], 3);
    api.ok(
        "POST instances/main/databases",
        json!({"createStatement": "CREATE DATABASE `app`", "extraStatements": ["A"]}),
    )
    .await;
    api.ok("PATCH instances/main/databases/app/ddl", json!({"statements": ["B"]})).await;
    assert_eq!(api.get("instances/main/databases/app/ddl").await["statements"], json!(["A", "B"]));
}

#[tokio::test]
async fn a_service_connection_is_a_peering() {
    let api = Api::new("servicenetworking.googleapis.com/v1/services/servicenetworking.googleapis.com");
    let network = "projects/p/global/networks/default";
    api.ok(
        "POST connections",
        json!({
            "network": network,
            "reservedPeeringRanges": ["range"],
        }),
    )
    .await;
    let list = format!("connections?network={network}");
    let peering = api.get(&list).await["connections"][0]["peering"].take();
    api.at("compute.googleapis.com/compute/v1")
        .ok(&format!("POST {network}/removePeering"), json!({"name": peering}))
        .await;
    assert_eq!(api.get(&list).await, json!({}));
}

#[tokio::test]
async fn enabled_services_are_listed() {
    let api = Api::new("serviceusage.googleapis.com/v1/projects/p");
    api.ok(
        "POST services:batchEnable",
        json!({
            "serviceIds": ["a.googleapis.com", "b.googleapis.com"],
        }),
    )
    .await;
    api.ok("POST services/a.googleapis.com:disable", json!({})).await;
    assert_eq!(
        api.get("services?filter=state:ENABLED").await["services"][0]["config"]["name"],
        "b.googleapis.com"
    );
}

#[tokio::test]
async fn a_build_trigger_answers_to_its_generated_id() {
    let api = Api::new("cloudbuild.googleapis.com/v1/projects/p");
    let trigger = api.ok("POST triggers", json!({"name": "deploy"})).await;
    assert_eq!(api.get(&format!("locations/global/triggers/{}", text(&trigger["id"]))).await, trigger);
}

#[tokio::test]
async fn the_create_of_an_access_policy_is_finished_in_its_first_answer() {
    let api = Api::new("accesscontextmanager.googleapis.com/v1");
    let policy = json!({"parent": "organizations/7", "title": "Harbor"});
    let operation = api.ok("POST accessPolicies", policy.clone()).await;
    let response = &operation["response"];
    assert_eq!(operation["done"], true);
    assert_eq!(response["@type"], "type.googleapis.com/google.identity.accesscontextmanager.v1.AccessPolicy");
    assert_eq!(api.get(text(&response["name"])).await["title"], "Harbor");
    assert_eq!(api.get(text(&operation["name"])).await, operation);
    api.refused(409, "POST accessPolicies", policy).await;
}
