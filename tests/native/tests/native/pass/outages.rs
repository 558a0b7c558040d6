//! Reads and polls that fail, and what is said of Google's errors.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use async_trait::async_trait;
use davit_contract::message::Response;
use davit_engine::ports::{Call, NoAnswer, Reply, Transport};
use davit_engine::{Next, Object};
use davit_simulator::{Effect, Fault};
use serde_json::{Value, json};

use super::manifests::*;
use crate::stage::{PROJECT, Stage};

type Answer = Result<Reply, NoAnswer>;

/// Gives its own answer to the calls whose method and path hold all of some words.
struct Script {
    inner: Arc<dyn Transport>,
    rule: Mutex<Option<(&'static [&'static str], Answer)>>,
}

impl Script {
    fn of(stage: &mut Stage) -> Arc<Self> {
        let script = Arc::new(Self { inner: stage.world.cloud.transport.clone(), rule: Mutex::default() });
        stage.world.cloud = davit_google::cloud(script.clone());
        script
    }

    fn answer(&self, words: &'static [&'static str], answer: Answer) {
        *self.rule.lock().unwrap() = Some((words, answer));
    }

    fn stop(&self) {
        *self.rule.lock().unwrap() = None;
    }
}

#[async_trait]
impl Transport for Script {
    async fn send(&self, call: &Call) -> Answer {
        let (rule, line) = (self.rule.lock().unwrap().clone(), format!("{} {}", call.http, call.path));
        match rule {
            Some((words, answer)) if words.iter().all(|word| line.contains(word)) => answer,
            _ => self.inner.send(call).await,
        }
    }

    async fn principal(&self) -> String {
        self.inner.principal().await
    }
}

fn reply(status: u16, body: Value) -> Answer {
    Ok(Reply { response: Response { status, body }, retry_after: None })
}

fn error(status: u16) -> Answer {
    reply(status, json!({"error": {"code": status, "message": "No."}}))
}

fn rate_limit() -> Answer {
    reply(403, json!({"error": {"message": "Slow down.", "errors": [{"reason": "rateLimitExceeded"}]}}))
}

fn passing_failures() -> [Answer; 5] {
    [error(429), error(500), error(503), rate_limit(), Err(NoAnswer::lost("the connection broke"))]
}

fn retention(duration: &str) -> Value {
    json!({"spec": {"messageRetentionDuration": duration}})
}

fn status(stage: &Stage, object: &Object) -> Value {
    stage.world.current(object).unwrap().status
}

fn events(stage: &Stage, reason: &str) -> usize {
    stage.world.cluster.contents().events.iter().filter(|(_, event)| event.reason == reason).count()
}

fn a_minute_passes(stage: &Stage) {
    stage.world.clock.skip(Duration::from_secs(60));
}

#[tokio::test]
async fn a_failed_read_changes_no_condition_until_it_has_lasted_a_minute() {
    let mut stage = Stage::new();
    let script = Script::of(&mut stage);
    let topic = stage.ready("PubSubTopic", "orders", json!({})).await;
    for failure in passing_failures() {
        script.answer(&["GET"], failure);
        for _ in 0..5 {
            assert!(matches!(stage.pass(&topic).await, Next::Failed { .. }));
        }
        assert_eq!((status(&stage, &topic), stage.warnings()), (topic.status.clone(), vec![]));
        // A good read starts the minute again.
        script.stop();
        stage.pass(&topic).await;
        a_minute_passes(&stage);
    }
    script.answer(&["GET"], rate_limit());
    stage.pass(&topic).await;
    a_minute_passes(&stage);
    stage.pass(&topic).await;
    assert!(!stage.expect(&topic, "UpdateFailed", &["Slow down."]).contains("called as"));
    assert_eq!(stage.warnings(), ["UpdateFailed"]);
}

#[tokio::test]
async fn a_denied_or_withheld_read_is_reported_at_once() {
    for failure in [error(403), Err(NoAnswer::withheld("outside the projects"))] {
        let mut stage = Stage::new();
        let topic = stage.ready("PubSubTopic", "orders", json!({})).await;
        Script::of(&mut stage).answer(&["GET"], failure);
        stage.pass(&topic).await;
        stage.expect(&topic, "UpdateFailed", &[]);
    }
}

#[tokio::test]
async fn a_failed_read_makes_no_new_or_edited_object_ready() {
    let mut stage = Stage::new();
    let old = stage.ready("PubSubTopic", "orders", retention("900s")).await;
    let script = Script::of(&mut stage);
    script.answer(&["GET"], error(503));
    let (edited, new) = (
        stage.apply("PubSubTopic", "orders", retention("700s")),
        stage.apply("PubSubTopic", "new", json!({})),
    );
    stage.pass(&edited).await;
    stage.pass(&new).await;
    assert_eq!(status(&stage, &edited), old.status);
    assert!(!stage.world.current(&edited).unwrap().is_up_to_date());
    stage.expect(&new, "Updating", &["503"]);
    script.stop();
    stage.rest().await;
    assert!(stage.world.current(&edited).unwrap().is_up_to_date() && stage.warnings().is_empty());
}

#[tokio::test]
async fn a_rate_limit_is_not_a_403_that_a_list_could_explain() {
    let mut stage = Stage::new();
    Script::of(&mut stage).answer(&["GET", "/instances/tide"], rate_limit());
    let server = stage.apply("SQLInstance", "tide", server());
    assert_eq!(stage.calls_of_pass(&server).await.matches("instances").count(), 0);
    assert!(stage.writes().is_empty());
}

/// A network whose create has been sent, and whose polls get this answer.
async fn polled_with(answer: Answer) -> (Stage, Arc<Script>, Object) {
    let mut stage = Stage::new();
    let script = Script::of(&mut stage);
    let network = stage.apply("ComputeNetwork", "quay", json!({}));
    stage.pass(&network).await;
    script.answer(&["/operations/"], answer);
    (stage, script, network)
}

#[tokio::test]
async fn a_failed_poll_shows_only_once_it_has_lasted_and_a_good_one_clears_it() {
    for failure in passing_failures() {
        let (mut stage, script, network) = polled_with(failure).await;
        let before = status(&stage, &network);
        stage.pass(&network).await;
        assert_eq!((status(&stage, &network), stage.warnings()), (before.clone(), vec![]));
        a_minute_passes(&stage);
        stage.pass(&network).await;
        stage.expect(&network, "UpdateFailed", &["polling"]);
        let running = json!({"kind": "compute#operation", "name": "operation-1", "status": "RUNNING"});
        script.answer(&["/operations/"], reply(200, running));
        stage.pass(&network).await;
        assert_eq!(status(&stage, &network), before);
    }
}

#[tokio::test]
async fn operations_that_may_not_be_polled_are_judged_by_the_resource() {
    let (mut stage, _script, network) = polled_with(error(403)).await;
    stage.pass(&network).await;
    stage.expect(&network, "Updating", &["403", "called as"]);
    a_minute_passes(&stage);
    stage.rest().await;
    stage.expect(&network, "UpToDate", &[]);
    assert_eq!(stage.warnings(), ["OperationNotPolled"]);
    stage.delete(&[&network]);
    for _ in 0..12 {
        stage.pass(&network).await;
    }
    assert!(stage.is_gone(&network));
    assert_eq!(stage.writes(), ["POST networks", "DELETE quay"]);
}

#[tokio::test]
async fn an_identity_that_can_read_nothing_keeps_its_operation() {
    let (mut stage, script, network) = polled_with(error(403)).await;
    script.answer(&["GET"], error(403));
    for _ in 0..3 {
        stage.pass(&network).await;
        a_minute_passes(&stage);
    }
    script.stop();
    assert!(stage.calls_of_pass(&network).await.starts_with("GET operation"));
}

#[tokio::test]
async fn an_operation_that_is_slow_to_show_keeps_its_error_and_a_forgotten_one_is_dropped() {
    let mut stage = Stage::new();
    let message = Some("The range is taken.".into());
    let fault =
        Fault { method: Some("POST".into()), effect: Effect::FailOperation, message, ..Fault::default() };
    stage.simulator.inject(fault);
    let script = Script::of(&mut stage);
    script.answer(&["/operations/"], error(404));
    let network = stage.apply("ComputeNetwork", "quay", json!({}));
    stage.pass(&network).await;
    stage.pass(&network).await;
    script.stop();
    stage.pass(&network).await;
    stage.expect(&network, "UpdateFailed", &["The range is taken."]);

    let (mut stage, _script, network) = polled_with(error(404)).await;
    a_minute_passes(&stage);
    stage.pass(&network).await;
    stage.expect(&network, "UpToDate", &[]);
}

#[tokio::test]
async fn an_errors_details_reach_the_message_bounded_and_without_secrets() {
    let mut stage = Stage::new();
    stage.ready("SQLInstance", "tide", server()).await;
    let many: Vec<_> = (0..50).map(|n| json!({"description": format!("{n}{}", "x".repeat(900))})).collect();
    let details = json!([
        {"fieldViolations": [{"field": "password", "description": "hunter22 is too weak"}]},
        {"violations": [{"subject": "billingAccounts/1", "description": "Too many projects"}]},
        {"reason": "WEAK_PASSWORD", "metadata": {"request": "private"}},
    ]);
    let (script, clerk) = (Script::of(&mut stage), stage.apply("SQLUser", "clerk", user("tide", "hunter22")));
    script.answer(&["POST"], reply(400, json!({"error": {"message": "Precondition.", "details": details}})));
    stage.pass(&clerk).await;
    let expected =
        "Precondition. (password: [secret] is too weak; billingAccounts/1: Too many projects; WEAK_PASSWORD)";
    stage.expect(&clerk, "UpdateFailed", &[expected]);
    script.answer(
        &["POST"],
        reply(400, json!({"error": {"message": "No.", "details": [{"violations": many}]}})),
    );
    stage.pass(&clerk).await;
    assert!(stage.expect(&clerk, "UpdateFailed", &["and more)"]).len() < 1500);
}

#[tokio::test]
async fn an_operations_codes_and_details_reach_the_message() {
    let detail = json!([{"localizedMessage": {"message": "Try another zone."}}, {"errorInfo": {"reason": "stockout"}}]);
    let violation = json!([{"violations": [{"description": "Peering is missing"}]}]);
    for (error, expected) in [
        (
            json!({"errors": [{"code": "POOL_EXHAUSTED", "message": "No room.", "errorDetails": detail}]}),
            "failed: No room. (POOL_EXHAUSTED; Try another zone.; stockout)",
        ),
        (
            json!({"errors": [{"kind": "sql#operationError", "code": "INTERNAL_ERROR"}]}),
            "failed (INTERNAL_ERROR)",
        ),
        (
            json!({"code": 9, "message": "Precondition.", "details": violation}),
            "Precondition. (Peering is missing)",
        ),
    ] {
        let done = json!({"kind": "compute#operation", "status": "DONE", "error": error});
        let (mut stage, _script, network) = polled_with(reply(200, done)).await;
        stage.pass(&network).await;
        stage.expect(&network, "UpdateFailed", &[expected]);
    }
}

#[tokio::test]
async fn a_missing_list_does_not_end_a_set_up() {
    let mut stage = Stage::new();
    let script = Script::of(&mut stage);
    script.answer(&["GET", "/users"], error(404));
    let mysql = with(server(), json!({"spec": {"databaseVersion": "MYSQL_8_0"}}));
    let server = stage.apply("SQLInstance", "tide", mysql);
    stage.rest().await;
    assert!(!stage.world.current(&server).unwrap().is_ready());
    script.stop();
    stage.rest().await;
    stage.expect(&server, "UpToDate", &[]);
    assert!(stage.writes().contains(&"DELETE users".to_owned()), "{:?}", stage.writes());
}

#[tokio::test]
async fn under_a_stopped_parent_an_unchanged_object_stays_ready_and_an_edit_or_delete_waits() {
    let mut stage = Stage::new();
    stage.ready("SQLInstance", "tide", server()).await;
    let clerk = stage.ready("SQLUser", "clerk", user("tide", "first")).await;
    let script = Script::of(&mut stage);
    let text = "Invalid request: Invalid request since instance is not running.";
    let stopped = || reply(400, json!({"error": {"message": text, "errors": [{"reason": "invalid"}]}}));
    for night in 1..=2 {
        script.answer(&["/users"], stopped());
        for _ in 0..8 {
            stage.pass(&clerk).await;
        }
        assert_eq!((status(&stage, &clerk), events(&stage, "NotChecked")), (clerk.status.clone(), night));
        script.stop();
        stage.pass(&clerk).await;
    }
    script.answer(&["/users"], stopped());
    stage.apply("SQLUser", "clerk", user("tide", "second"));
    stage.pass(&clerk).await;
    stage.expect(&clerk, "Updating", &["stopped"]);
    stage.delete(&[&clerk]);
    stage.pass(&clerk).await;
    stage.expect(&clerk, "Deleting", &["stopped"]);
    script.stop();
    stage.rest().await;
    assert!(stage.is_gone(&clerk) && stage.warnings().is_empty());
}

const ACCOUNT_URL: &str =
    "iam.googleapis.com/v1/projects/harbor/serviceAccounts/stevedore@harbor.iam.gserviceaccount.com";

/// A grant to an account that someone has since deleted.
async fn orphaned_grant() -> (Stage, Object) {
    let mut stage = Stage::new();
    let accounts = "iam.googleapis.com/v1/projects/harbor/serviceAccounts";
    stage.outside("POST", accounts, json!({"accountId": "stevedore"})).await.unwrap();
    let grant = project_grant(PROJECT, "roles/viewer", &format!("serviceAccount:{STEVEDORE}"));
    let grant = stage.ready("IAMPolicyMember", "viewer", grant).await;
    stage.outside("DELETE", ACCOUNT_URL, Value::Null).await.unwrap();
    stage.world.clock.skip(Duration::from_secs(100));
    assert!(stage.members(PROJECT_URL, "roles/viewer").await[0].starts_with("deleted:"));
    (stage, grant)
}

#[tokio::test]
async fn deleting_a_grant_removes_what_is_left_of_its_deleted_account() {
    let (mut stage, grant) = orphaned_grant().await;
    stage.delete(&[&grant]);
    stage.rest().await;
    assert!(stage.is_gone(&grant) && stage.members(PROJECT_URL, "roles/viewer").await.is_empty());
}

#[tokio::test]
async fn a_grant_to_a_deleted_account_says_so_and_is_tried_rarely() {
    let (mut stage, grant) = orphaned_grant().await;
    for _ in 0..12 {
        stage.pass(&grant).await;
    }
    assert!(matches!(stage.pass(&grant).await, Next::Failed { retry_in, .. } if retry_in.as_secs() == 3600));
    stage.expect(&grant, "UpdateFailed", &[STEVEDORE, "was deleted"]);
}

#[tokio::test]
async fn a_deleted_member_that_google_has_purged_is_not_written_back() {
    let mut stage = Stage::new();
    let grant = project_grant(PROJECT, "roles/viewer", "deleted:user:gone@example.com?uid=1");
    stage.ready("IAMPolicyMember", "gone", grant).await;
    assert!(stage.writes().is_empty());
}
