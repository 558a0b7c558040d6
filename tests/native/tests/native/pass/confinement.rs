//! A namespace that is confined to some projects. No project checks roles here, so only Davit refuses.

use std::sync::Arc;

use davit_contract::manifest::Access;
use davit_engine::ports::Call;
use davit_google::AllowedProjects;
use serde_json::{Value, json};

use super::manifests::*;
use crate::stage::Stage;

const OUTSIDE: &str = "is outside the projects that this namespace may use";
const FOLDERS_URL: &str = "cloudresourcemanager.googleapis.com/v3/folders";

fn confine(stage: &mut Stage, list: &str) {
    let allowed = AllowedProjects::parse(list, "the list".into());
    stage.world.cloud = allowed.confine(stage.world.cloud.clone(), Arc::default());
}

#[tokio::test]
async fn an_account_or_a_table_counts_for_its_project_however_it_is_spelled() {
    let mut stage = Stage::new();
    confine(&mut stage, "harbor");
    let foreign = "robot@rival.iam.gserviceaccount.com";
    for (body, refused) in [
        (json!({"oidcToken": {"serviceAccountEmail": foreign}}), Some("projects/rival")),
        (json!({"serviceAccounts": [{"email": foreign}]}), Some("projects/rival")),
        (json!({"runAs": format!("projects/-/serviceAccounts/{foreign}")}), Some("projects/rival")),
        (json!({"runAs": format!("projects/harbor/serviceAccounts/{foreign}")}), Some("projects/rival")),
        (json!({"serviceAccount": "rival@appspot.gserviceaccount.com"}), Some("projects/rival")),
        (json!({"serviceAccount": "7-compute@developer.gserviceaccount.com"}), Some("projects/7")),
        (json!({"serviceAccount": "1029384756"}), Some("serviceAccounts/1029384756")),
        (json!({"table": "rival.books.ledger"}), Some("projects/rival")),
        (json!({"outputTableSpec": "rival:books.ledger"}), Some("projects/rival")),
        (json!({"table": "x.com:rival.books.ledger"}), Some("projects/x.com:rival")),
        (json!({"datasetId": "rival:books"}), Some("projects/rival")),
        (json!({"outputUri": "bq://rival.books"}), Some("projects/rival")),
        (json!({"instances": ["rival:us-west1:tide"]}), Some("projects/rival")),
        (json!({"serviceAccount": STEVEDORE, "table": "harbor.books.ledger"}), None),
        (json!({"serviceAccount": "default", "table": "books.ledger", "datasetId": "books"}), None),
        (
            json!({"serviceAccountEmailAddress": "p123456789012-ab@gcp-sa-cloud-sql.iam.gserviceaccount.com"}),
            None,
        ),
        (
            json!({"kmsKeyServiceAccount": "service-123456789012@compute-system.iam.gserviceaccount.com"}),
            None,
        ),
        (
            json!({"access": [{"userByEmail": foreign}], "members": [format!("serviceAccount:{foreign}")]}),
            None,
        ),
    ] {
        let (host, path) = ("pubsub.googleapis.com".into(), "/v1/projects/harbor/topics/t".into());
        let call = Call {
            http: "PUT".into(),
            host,
            path,
            body: Some(body.clone()),
            access: Access::Write,
            project: None,
        };
        let refusal = stage.world.cloud.transport.send(&call).await.err().map(|refusal| refusal.message);
        let named = refusal.as_deref().and_then(|message| message.split(' ').next());
        assert_eq!(named, refused, "{body}");
    }
}

#[tokio::test]
async fn a_subscription_cannot_push_as_or_write_to_another_project() {
    let mut stage = Stage::new();
    confine(&mut stage, "harbor");
    stage.ready("PubSubTopic", "orders", json!({})).await;
    stage.forget_writes().await;
    let token = json!({"serviceAccountEmail": "robot@rival.iam.gserviceaccount.com"});
    for (name, spec) in [
        ("push", json!({"pushConfig": {"pushEndpoint": "https://example.com", "oidcToken": token}})),
        ("table", json!({"bigqueryConfig": {"tableRef": {"external": "rival.books.ledger"}}})),
    ] {
        let manifest = with(json!({"spec": {"topicRef": {"name": "orders"}}}), json!({"spec": spec}));
        let subscription = stage.apply("PubSubSubscription", name, manifest);
        stage.pass(&subscription).await;
        stage.expect(&subscription, "UpdateFailed", &["projects/rival", OUTSIDE]);
    }
    assert!(stage.writes().is_empty());
}

async fn folder_in(stage: &Stage, parent: &str, title: &str) -> String {
    stage.outside("POST", FOLDERS_URL, json!({"parent": parent, "displayName": title})).await.unwrap();
    let listed = stage.outside("GET", &format!("{FOLDERS_URL}?parent={parent}"), Value::Null).await.unwrap();
    let mut folders = listed["folders"].as_array().unwrap().iter();
    folders.find(|folder| folder["displayName"] == title).unwrap()["name"].as_str().unwrap().into()
}

#[tokio::test]
async fn folders_beneath_a_listed_folder_are_managed_and_no_others() {
    let mut stage = Stage::new();
    let own = folder_in(&stage, "organizations/1", "own").await;
    let other = folder_in(&stage, "organizations/1", "other").await;
    confine(&mut stage, &format!("harbor, {own}"));
    let folder = |title: &str, parent: Value| json!({"spec": {"displayName": title, "folderRef": parent}});
    stage.ready("Folder", "docks", folder("Docks", json!({"external": own}))).await;
    let inner = stage.ready("Folder", "quay", folder("Quay", json!({"name": "docks"}))).await;
    stage.ready("Folder", "quay", folder("Wharf", json!({"name": "docks"}))).await;
    stage.delete(&[&inner]);
    stage.forget_writes().await;
    assert!(stage.is_gone(&inner));

    let taken = named(folder("Mine", json!({"external": own})), other.trim_start_matches("folders/"));
    for (name, manifest) in [("taken", taken), ("beside", folder("Beside", json!({"external": other})))] {
        let object = stage.apply("Folder", name, manifest);
        stage.pass(&object).await;
        stage.expect(&object, "UpdateFailed", &[&other, OUTSIDE]);
    }
    assert!(stage.writes().is_empty());
}

#[tokio::test]
async fn a_tag_in_a_listed_project_is_managed() {
    let mut stage = Stage::new();
    confine(&mut stage, "harbor");
    stage
        .ready("TagsTagKey", "crew", json!({"spec": {"parent": "projects/harbor", "shortName": "crew"}}))
        .await;
    let value = json!({"spec": {"parentRef": {"name": "crew"}, "shortName": "day"}});
    let value = stage.ready("TagsTagValue", "day", value).await;
    stage.forget_writes().await;
    stage.delete(&[&value]);
    stage.rest().await;
    assert!(stage.is_gone(&value));
}

#[tokio::test]
async fn a_metrics_scope_and_the_project_that_it_monitors_must_both_be_listed() {
    let mut stage = Stage::new();
    confine(&mut stage, "harbor, harbor-dev");
    let in_scope =
        |scope: &str| json!({"spec": {"metricsScope": format!("locations/global/metricsScopes/{scope}")}});
    stage.ready("MonitoringMonitoredProject", "harbor-dev", in_scope("harbor")).await;
    stage.forget_writes().await;
    for (project, scope) in [("rival", "harbor"), ("harbor", "rival")] {
        let object = stage.apply("MonitoringMonitoredProject", project, in_scope(scope));
        stage.pass(&object).await;
        stage.expect(&object, "UpdateFailed", &["projects/rival", OUTSIDE]);
    }
    assert!(stage.writes().is_empty());
}
