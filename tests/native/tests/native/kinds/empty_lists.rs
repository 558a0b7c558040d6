//! An empty list that Google would read as "all" is refused before any write.

use serde_json::json;

use super::site::Site;

#[tokio::test]
async fn an_empty_list_neither_deletes_nor_admits_everything() {
    let level = |condition| json!({"accessPolicyRef": {"external": "1"}, "title": "Tide", "basic": {"conditions": [condition]}});
    let rule =
        |action, condition| json!({"lifecycleRule": [{"action": {"type": action}, "condition": condition}]});
    let cleanup = json!([{"id": "old", "action": "DELETE", "condition": {"olderThan": "60s", "packageNamePrefixes": []}}]);
    for (kind, spec, field) in [
        ("AccessContextManagerAccessLevel", level(json!({"ipSubnetworks": []})), "ipSubnetworks is empty"),
        ("StorageBucket", rule("Delete", json!({"age": 7, "matchesPrefix": []})), "matchesPrefix is empty"),
        ("StorageBucket", rule("SetStorageClass", json!({"matchesSuffix": []})), "condition is empty"),
        (
            "ArtifactRegistryRepository",
            json!({"location": "us", "format": "DOCKER", "cleanupPolicies": cleanup}),
            "packageNamePrefixes is empty",
        ),
        (
            "APIKeysKey",
            json!({"restrictions": {"serverKeyRestrictions": {"allowedIps": []}}}),
            "allowedIps is empty",
        ),
    ] {
        let refusal = Site::new().refusal(kind, spec).await;
        assert!(refusal.contains(field), "{refusal}");
    }
    let by_device = level(json!({"ipSubnetworks": [], "devicePolicy": {"requireCorpOwned": true}}));
    let outcome = Site::new().try_apply("AccessContextManagerAccessLevel", by_device).await;
    assert!(!outcome.is_err_and(|failure| failure.contains("is empty")));
}
