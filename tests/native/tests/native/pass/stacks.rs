//! What the simulation of random stacks has found, each at its smallest.

use davit_engine::Object;
use davit_engine::annotations::APPROVE_DELETE;
use davit_simulator::Fault;
use serde_json::{Value, json};

use super::manifests::*;
use crate::stage::{PROJECT, Stage};

const NO_WRITES: [&str; 0] = [];
const ACCOUNT_URL: &str =
    "iam.googleapis.com/v1/projects/harbor/serviceAccounts/stevedore@harbor.iam.gserviceaccount.com";

async fn with_project() -> (Stage, Object) {
    let mut stage = Stage::new();
    let project = stage.ready("Project", PROJECT, harbor()).await;
    (stage, project)
}

fn grant_on(kind: &str, name: &str) -> Value {
    json!({"spec": {"resourceRef": {"kind": kind, "name": name}, "role": "roles/viewer", "member": "group:crew@example.com"}})
}

/// The namespace acts as `STEVEDORE`, which a grant in another namespace gives its role.
fn identity_grant(stage: &Stage) -> Object {
    stage.world.add_namespace("platform", PROJECT);
    stage.world.cluster.contents().identities.insert("team".into(), STEVEDORE.into());
    let grant = project_grant(PROJECT, "roles/owner", &format!("serviceAccount:{STEVEDORE}"));
    stage.apply("IAMPolicyMember", "owner", with(grant, json!({"metadata": {"namespace": "platform"}})))
}

#[track_caller]
fn expect_all_gone(stage: &Stage) {
    let left = stage.world.cluster.contents().objects.clone();
    assert!(left.is_empty(), "{:#?}", left.iter().map(|it| (it.title(), &it.status)).collect::<Vec<_>>());
}

#[tokio::test]
async fn a_project_is_not_held_by_the_children_of_a_composite_that_goes_with_it() {
    let (mut stage, project) = with_project().await;
    let workload = stage.apply("WorkloadIdentity", "crane", workload(&["roles/viewer"]));
    stage.forget_writes().await;
    stage.delete(&[&project, &workload]);
    stage.rest().await;
    expect_all_gone(&stage);
}

#[tokio::test]
async fn a_key_and_a_buckets_grant_go_with_their_project_after_a_restart() {
    let (mut stage, project) = with_project().await;
    stage.apply("StorageBucket", "hold", json!({}));
    stage.apply("IAMServiceAccount", "stevedore", json!({}));
    let grant = stage.apply("IAMPolicyMember", "crew", grant_on("StorageBucket", "hold"));
    let key = stage.apply(
        "IAMServiceAccountKey",
        "key",
        json!({"spec": {"serviceAccountRef": {"name": "stevedore"}}}),
    );
    stage.forget_writes().await;
    stage.annotate(&project, APPROVE_DELETE, "true");
    stage.delete(&[&project]);
    stage.rest().await;
    stage.restart();
    stage.delete(&[&grant, &key]);
    stage.rest().await;
    assert!(stage.is_gone(&grant) && stage.is_gone(&key));
}

#[tokio::test]
async fn a_project_does_not_take_a_protected_server_along() {
    for (is_deleted_first, is_readable) in [(false, true), (true, true), (false, false)] {
        let (mut stage, project) = with_project().await;
        let server = stage.apply("SQLInstance", "tide", protected_server(true));
        stage.forget_writes().await;
        stage.delete(&[&server]);
        if is_deleted_first {
            stage.rest().await;
        }
        if !is_readable {
            stage.simulator.inject(Fault {
                host: Some("sqladmin".into()),
                status: Some(503),
                ..Fault::default()
            });
        }
        stage.delete(&[&project]);
        stage.rest().await;
        stage.expect(&server, "DeleteHeld", &["deletion protection", "Project team/harbor"]);
        assert_eq!(stage.writes(), NO_WRITES);
        stage.simulator.clear_faults();
        stage.apply("SQLInstance", "tide", protected_server(false));
        stage.rest().await;
        expect_all_gone(&stage);
    }
}

#[tokio::test]
async fn a_peering_outlasts_its_server_even_if_the_networks_object_has_gone() {
    let mut stage = Stage::new();
    let network = stage.apply("ComputeNetwork", "quay", abandoned(json!({})));
    let connection = json!({"spec": {
        "networkRef": {"name": "quay"},
        "service": "servicenetworking.googleapis.com",
        "reservedPeeringRanges": [{"external": "range"}],
    }});
    let connection = stage.apply("ServiceNetworkingConnection", "link", connection);
    let private = json!({"spec": {"settings": {"ipConfiguration": {"privateNetworkRef": {"name": "quay"}}}}});
    let server = stage.apply("SQLInstance", "tide", with(server(), private));
    stage.forget_writes().await;
    stage.delete(&[&network]);
    stage.rest().await;
    stage.delete(&[&connection, &server]);
    stage.rest().await;
    assert_eq!(stage.writes(), ["DELETE tide", "POST removePeering"]);
}

#[tokio::test]
async fn an_account_outlasts_a_grant_that_spells_out_its_address() {
    let mut stage = Stage::new();
    stage.apply("IAMServiceAccount", "stevedore", json!({}));
    stage.apply(
        "IAMPolicyMember",
        "role",
        project_grant(PROJECT, "roles/viewer", &format!("serviceAccount:{STEVEDORE}")),
    );
    stage.forget_writes().await;
    stage.delete_namespace();
    stage.rest().await;
    assert_eq!(stage.members(PROJECT_URL, "roles/viewer").await, NO_WRITES);
}

#[tokio::test]
async fn a_namespace_keeps_its_role_until_its_last_grant_has_seen_its_bucket_go() {
    let mut stage = Stage::new();
    let role = identity_grant(&stage);
    let bucket = stage.apply("StorageBucket", "hold", json!({}));
    let grant = stage.apply("IAMPolicyMember", "crew", grant_on("StorageBucket", "hold"));
    stage.forget_writes().await;
    stage.delete(&[&role, &bucket, &grant]);
    for object in [&grant, &bucket, &role] {
        stage.pass(object).await;
    }
    assert!(stage.is_gone(&bucket));
    stage.expect(&role, "Deleting", &["IAMPolicyMember team/crew"]);
}

#[tokio::test]
async fn a_grant_on_a_project_does_not_use_the_apis_in_it() {
    let mut stage = Stage::new();
    let role = identity_grant(&stage);
    let api = stage.apply("Service", "compute", named(json!({}), "compute.googleapis.com"));
    stage.forget_writes().await;
    stage.delete(&[&role, &api]);
    stage.rest().await;
    expect_all_gone(&stage);
}

#[tokio::test]
async fn a_composite_that_is_restored_first_waits_for_its_children() {
    let mut stage = Stage::new();
    let workload = stage.apply("WorkloadIdentity", "crane", workload(&[]));
    stage.forget_writes().await;
    for object in stage.lose_cluster() {
        if stage.world.cluster.get(&object).is_none() {
            stage.world.cluster.apply(object);
        }
        stage.pass(&workload).await;
    }
    stage.rest().await;
    stage.delete(&[&workload]);
    stage.rest().await;
    assert_eq!(stage.outside("GET", ACCOUNT_URL, Value::Null).await, None);
}

#[tokio::test]
async fn a_renamed_composite_revokes_nothing() {
    let mut stage = Stage::new();
    let manifest =
        with(workload(&["roles/viewer"]), json!({"spec": {"kubernetesServiceAccount": {"name": "app"}}}));
    let old = stage.apply("WorkloadIdentity", "crane", manifest.clone());
    stage.forget_writes().await;
    let new = stage.apply("WorkloadIdentity", "derrick", manifest);
    stage.delete(&[&old]);
    stage.rest().await;
    stage.expect(&new, "UpToDate", &[]);
    assert!(stage.is_gone(&old));
    assert_eq!(stage.writes(), NO_WRITES);
}

#[tokio::test]
async fn a_grant_follows_its_target_to_an_object_that_gives_the_project_by_number() {
    let mut stage = Stage::new();
    let old = stage.apply("PubSubTopic", "orders", json!({}));
    let grant = stage.apply("IAMPolicyMember", "crew", grant_on("PubSubTopic", "orders"));
    stage.forget_writes().await;
    let project = stage.outside("GET", PROJECT_URL, Value::Null).await.unwrap();
    let number = project["name"].as_str().unwrap().trim_start_matches("projects/");
    let renamed = annotated(named(json!({}), "orders"), "cnrm.cloud.google.com/project-id", number);
    stage.apply("PubSubTopic", "renamed", renamed);
    stage.apply("IAMPolicyMember", "crew", grant_on("PubSubTopic", "renamed"));
    stage.delete(&[&old]);
    stage.rest().await;
    stage.expect(&grant, "UpToDate", &[]);
}
