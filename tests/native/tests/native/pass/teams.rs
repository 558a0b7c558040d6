//! A claim binds another identity only if it is signed, and its own has shown that it may write there.

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use davit_contract::manifest::Access;
use davit_contract::message::Response;
use davit_engine::annotations::{JOURNAL, MODE};
use davit_engine::ports::{Call, NoAnswer, Reply, Transport};
use davit_engine::{FINALIZER, Object};
use davit_simulator::{Effect, Fault};
use serde_json::{Value, json};

use super::manifests::*;
use crate::stage::{NAMESPACE, PROJECT, Stage};

const OTHER: &str = "other";
const ROLE: &str = "roles/logging.viewer";
const ORDERS: &str = "pubsub.googleapis.com/v1/projects/harbor/topics/orders";

#[derive(Clone, Copy, PartialEq)]
enum Rights {
    Nothing,
    Reading,
    Writing,
}

struct Limited(Arc<dyn Transport>, Rights);

#[async_trait]
impl Transport for Limited {
    async fn send(&self, call: &Call) -> Result<Reply, NoAnswer> {
        if self.1 == Rights::Writing || (self.1 == Rights::Reading && call.access == Access::Read) {
            return self.0.send(call).await;
        }
        let body = json!({"error": {"code": 403, "status": "PERMISSION_DENIED", "message": "Denied"}});
        Ok(Reply { response: Response { status: 403, body }, retry_after: None })
    }

    async fn principal(&self) -> String {
        OTHER.into()
    }
}

fn two_teams() -> Stage {
    let stage = Stage::new();
    stage.world.add_namespace(OTHER, PROJECT);
    stage.world.cluster.contents().identities.extend([NAMESPACE, OTHER].map(|it| (it.into(), it.into())));
    stage
}

fn theirs(manifest: Value) -> Value {
    with(manifest, json!({"metadata": {"namespace": OTHER}}))
}

async fn passes(stage: &mut Stage, object: &Object, rights: Rights) {
    let limited = davit_google::cloud(Arc::new(Limited(stage.world.cloud.transport.clone(), rights)));
    let whole = std::mem::replace(&mut stage.world.cloud, limited);
    for _ in 0..4 {
        stage.pass(object).await;
        stage.world.clock.skip(Duration::from_secs(30));
    }
    stage.world.cloud = whole;
}

fn first_answer_to(method: &str, effect: Effect, status: u16) -> Fault {
    Fault { method: Some(method.into()), effect, status: Some(status), count: Some(1), ..Fault::default() }
}

async fn delete(stage: &mut Stage, object: &Object) {
    stage.delete(&[object]);
    passes(stage, object, Rights::Writing).await;
    assert!(stage.is_gone(object));
}

async fn copied_grant(stage: &mut Stage, rights: Rights) -> (Object, Object) {
    let grant = project_grant(PROJECT, ROLE, "user:ada@example.com");
    let own = stage.ready("IAMPolicyMember", "ada", grant.clone()).await;
    let copy = stage.apply("IAMPolicyMember", "copy", theirs(grant));
    passes(stage, &copy, rights).await;
    stage.expect(&copy, "UpToDate", &[]);
    (own, copy)
}

#[tokio::test]
async fn a_readers_copy_keeps_no_grant() {
    let mut stage = two_teams();
    let (own, _) = copied_grant(&mut stage, Rights::Reading).await;
    assert_eq!(stage.warnings(), ["GrantNotHeld"]);
    delete(&mut stage, &own).await;
    assert_eq!(stage.members(PROJECT_URL, ROLE).await, [""; 0]);
}

#[tokio::test]
async fn a_writers_copy_keeps_the_grant_which_is_reported_until_it_loses_its_roles() {
    let mut stage = two_teams();
    let (own, copy) = copied_grant(&mut stage, Rights::Writing).await;
    delete(&mut stage, &own).await;
    assert_eq!(stage.members(PROJECT_URL, ROLE).await, ["user:ada@example.com"]);
    let events = stage.world.cluster.contents().events.clone();
    let (_, kept) = events.iter().find(|(name, event)| name == "ada" && event.reason == "GrantKept").unwrap();
    assert!(kept.warning && kept.message.contains("other/copy") && kept.message.contains(ROLE), "{kept:?}");

    passes(&mut stage, &copy, Rights::Nothing).await;
    let bindings = json!([{"role": "roles/owner", "members": ["user:bo@example.com"]}]);
    let whole =
        json!({"spec": {"resourceRef": {"kind": "Project", "external": PROJECT}, "bindings": bindings}});
    stage.ready("IAMPolicy", "whole", whole).await;
    assert_eq!(stage.members(PROJECT_URL, ROLE).await, [""; 0]);
}

#[tokio::test]
async fn an_unsigned_journal_and_a_written_status_block_nobody() {
    let mut stage = two_teams();
    let journal = format!("v1:x:{}", json!({"name": "projects/harbor/topics/orders", "origin": "created"}));
    let forged = json!({
        "metadata": {"finalizers": [FINALIZER], "annotations": {JOURNAL: journal}},
        "status": {"observedGeneration": 1, "conditions": [{"type": "Ready", "status": "True"}]},
    });
    stage.apply("PubSubTopic", "orders", theirs(forged));
    let own = stage.ready("PubSubTopic", "orders", json!({})).await;
    delete(&mut stage, &own).await;
    assert_eq!(stage.writes(), ["PUT orders", "DELETE orders"]);
}

#[tokio::test]
async fn no_reference_grants_public_access() {
    let mut stage = two_teams();
    let status = json!({"writerIdentity": "allUsers", "conditions": [{"type": "Ready", "status": "True"}]});
    stage.apply("LoggingLogSink", "sink", json!({"status": status}));
    for sink in [json!({"name": "sink"}), json!({"external": "allAuthenticatedUsers"})] {
        let member = json!({"spec": {"member": null, "memberFrom": {"logSinkRef": sink}}});
        let grant = stage.apply("IAMPolicyMember", "open", with(project_grant(PROJECT, ROLE, ""), member));
        stage.pass(&grant).await;
        stage.expect(&grant, "DependencyInvalid", &["logSinkRef", "public"]);
    }
    assert_eq!(stage.writes(), [""; 0]);
}

#[tokio::test]
async fn neither_a_refused_write_nor_a_read_makes_an_owner() {
    for labels in [json!({}), json!({"managed-by-cnrm": "true"})] {
        let mut stage = two_teams();
        stage.outside("PUT", ORDERS, json!({"labels": labels})).await.unwrap();
        let first = stage.apply("PubSubTopic", "orders", theirs(json!({})));
        passes(&mut stage, &first, Rights::Reading).await;
        stage.ready("PubSubTopic", "orders", json!({"spec": {"messageRetentionDuration": "900s"}})).await;
        passes(&mut stage, &first, Rights::Reading).await;
        stage.expect(&first, "ManagementConflict", &["team/orders"]);
        delete(&mut stage, &first).await;
        assert!(stage.outside("GET", ORDERS, Value::Null).await.is_some());
    }
}

#[tokio::test]
async fn a_create_whose_answer_was_lost_holds_its_resource_against_another_team() {
    for status in [500, 504, 408] {
        let mut stage = two_teams();
        let project = stage.ready("Project", PROJECT, theirs(harbor())).await;
        stage.simulator.inject(first_answer_to("POST", Effect::DropResponse, status));
        let server = stage.apply("SQLInstance", "tide", protected_server(true));
        stage.forget_writes().await;
        stage.expect(&server, "UpToDate", &[]);

        let rival = stage.apply("SQLInstance", "tide", theirs(protected_server(true)));
        stage.rest().await;
        stage.expect(&rival, "ManagementConflict", &["team/tide"]);
        delete(&mut stage, &rival).await;

        stage.delete(&[&project]);
        stage.rest().await;
        stage.expect(&project, "DeleteHeld", &["team/tide"]);
        assert_eq!(stage.writes(), [""; 0], "{status}");
    }
}

#[tokio::test]
async fn a_refused_create_shows_nothing_when_the_resource_appears_later() {
    for statuses in [&[400][..], &[403], &[409], &[503, 403]] {
        let mut stage = two_teams();
        let first = stage.apply("PubSubTopic", "orders", theirs(json!({})));
        for status in statuses {
            stage.simulator.inject(first_answer_to("PUT", Effect::Refuse, *status));
            stage.pass(&first).await;
            stage.world.clock.skip(Duration::from_secs(120));
        }
        stage.outside("PUT", ORDERS, json!({"labels": {"managed-by-cnrm": "true"}})).await.unwrap();
        for _ in 0..2 {
            stage.restart();
            passes(&mut stage, &first, Rights::Reading).await;
        }
        stage.expect(&first, "UpToDate", &[]);
        stage.ready("PubSubTopic", "orders", json!({"spec": {"messageRetentionDuration": "900s"}})).await;
    }
}

#[tokio::test]
async fn a_team_with_no_access_learns_nothing_of_an_owner() {
    let mut stage = two_teams();
    stage.ready("PubSubTopic", "orders", json!({})).await;
    stage.world.cluster.contents().events.clear();
    let probe =
        stage.apply("PubSubTopic", "orders", theirs(json!({"metadata": {"finalizers": [FINALIZER]}})));
    passes(&mut stage, &probe, Rights::Nothing).await;
    stage.expect(&probe, "UpdateFailed", &["403"]);
    stage.delete(&[&probe]);
    passes(&mut stage, &probe, Rights::Nothing).await;
    let told =
        format!("{:?} {:?}", stage.world.cluster.get(&probe), stage.world.cluster.contents().events.clone());
    assert!(!told.contains("team/orders"), "{told}");
}

#[tokio::test]
async fn data_that_two_teams_have_only_adopted_is_not_deleted_unasked() {
    let mut stage = two_teams();
    let bucket = json!({"name": "hold", "labels": {"managed-by-cnrm": "true"}});
    stage.outside("POST", "storage.googleapis.com/storage/v1/b?project=harbor", bucket).await.unwrap();
    stage.ready("StorageBucket", "hold", theirs(json!({}))).await;
    let own = stage.ready("StorageBucket", "hold", json!({})).await;
    stage.delete(&[&own]);
    passes(&mut stage, &own, Rights::Writing).await;
    stage.expect(&own, "DeleteHeld", &["other/hold"]);
}

#[tokio::test]
async fn the_stricter_mode_wins() {
    let mut stage = two_teams();
    stage.annotate_namespace(MODE, "observe");
    let topic = stage.apply("PubSubTopic", "orders", annotated(json!({}), MODE, "manage"));
    stage.pass(&topic).await;
    stage.expect(&topic, "UpdateFailed", &["observe"]);
    stage.annotate(&topic, MODE, "paused");
    assert_eq!(stage.calls_of_pass(&topic).await, "event Paused");
    assert_eq!(stage.writes(), [""; 0]);
}
