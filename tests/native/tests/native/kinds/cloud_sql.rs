//! Cloud SQL instances that have failed, are stopped or are older than a field.

use serde_json::{Value, json};

use super::site::{Site, assert_writes};
use crate::stage::Stage;

const STORED: &str = "sqladmin/projects/harbor-dev/instances/tide";

fn postgres(mut settings: Value) -> Value {
    davit_contract::path::entry(&mut settings, "tier").clone_from(&"db-custom-2-7680".into());
    json!({"databaseVersion": "POSTGRES_14", "region": "europe-west1", "settings": settings})
}

#[tokio::test]
async fn a_failed_or_suspended_instance_is_never_ready_and_can_be_deleted() {
    for (state, advice) in [("FAILED", "delete this object"), ("SUSPENDED", "billing")] {
        let site = Site::new();
        site.apply("SQLInstance", postgres(json!({}))).await;
        site.simulator.amend(STORED, json!({"state": state}));
        let failure = site.refusal("SQLInstance", postgres(json!({"diskSize": 20}))).await;
        assert!(failure.contains(state) && failure.contains(advice), "{failure}");
        assert_writes(site.delete("SQLInstance").await, &[&["DELETE"]]);
    }
}

#[tokio::test]
async fn an_instance_that_is_older_than_a_setting_has_its_default() {
    let site = Site::new();
    let spec = |edition| {
        let network = json!({"sslMode": "ALLOW_UNENCRYPTED_AND_ENCRYPTED"});
        postgres(
            json!({"edition": edition, "connectorEnforcement": "NOT_REQUIRED", "ipConfiguration": network}),
        )
    };
    site.apply("SQLInstance", spec("ENTERPRISE")).await;
    site.forget("SQLInstance");
    let old = json!({"edition": null, "connectorEnforcement": null, "ipConfiguration": {"sslMode": null}});
    site.simulator.amend(STORED, json!({"settings": old}));
    assert_writes(site.apply("SQLInstance", spec("ENTERPRISE")).await, &[]);
    assert_writes(site.apply("SQLInstance", spec("ENTERPRISE_PLUS")).await, &[&["PATCH", "ENTERPRISE_PLUS"]]);
}

#[tokio::test]
async fn a_clone_is_made_in_the_zones_that_it_asks_for() {
    let site = Site::new();
    site.apply("SQLInstance", postgres(json!({}))).await;
    site.forget("SQLInstance");
    let mut clone = postgres(
        json!({"locationPreference": {"zone": "europe-west1-c", "secondaryZone": "europe-west1-d"}}),
    );
    (clone["resourceID"], clone["cloneSource"]) =
        (json!("copy"), json!({"sqlInstanceRef": {"external": "tide"}}));
    let zones = [r#""preferredZone":"europe-west1-c""#, r#""preferredSecondaryZone":"europe-west1-d""#];
    assert_writes(site.apply("SQLInstance", clone).await, &[&zones]);
}

#[tokio::test]
async fn other_edits_come_before_a_stop_and_after_a_start() {
    let site = Site::new();
    let spec = |policy, size| postgres(json!({"activationPolicy": policy, "diskSize": size}));
    site.apply("SQLInstance", spec("ALWAYS", 10)).await;
    assert_writes(site.apply("SQLInstance", spec("NEVER", 20)).await, &[&["ALWAYS", r#""20""#], &["NEVER"]]);
    assert_writes(site.apply("SQLInstance", spec("ALWAYS", 30)).await, &[&["PATCH", "ALWAYS"], &[r#""30""#]]);
}

#[tokio::test]
async fn what_is_in_a_stopped_instance_keeps_its_status_and_its_edits_wait() {
    let mut stage = Stage::new();
    let server = |policy| json!({"spec": postgres(json!({"activationPolicy": policy}))});
    let inside = |field: &str, value| json!({"spec": {"instanceRef": {"external": "tide"}, field: value}});
    stage.ready("SQLInstance", "tide", server("ALWAYS")).await;
    let database = stage.ready("SQLDatabase", "ledger", inside("charset", json!("UTF8"))).await;
    let user = stage.ready("SQLUser", "clerk", inside("password", json!({"value": "first"}))).await;
    stage.ready("SQLInstance", "tide", server("NEVER")).await;
    stage.forget_writes().await;
    for unchanged in [&database, &user] {
        stage.expect(unchanged, "UpToDate", &[]);
    }

    stage.apply("SQLUser", "clerk", inside("password", json!({"value": "second"})));
    stage.delete(&[&database]);
    stage.rest().await;
    stage.expect(&user, "Updating", &["stopped", "activationPolicy"]);
    stage.expect(&database, "Deleting", &["stopped"]);

    stage.apply("SQLInstance", "tide", server("ALWAYS"));
    stage.rest().await;
    stage.expect(&user, "UpToDate", &[]);
    assert!(stage.is_gone(&database));
}
