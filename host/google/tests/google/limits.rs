//! Rate limits, refused grants and reads that are repeated.

use std::sync::Arc;

use async_trait::async_trait;
use davit_contract::manifest::Access;
use davit_contract::message::Response;
use davit_contract::policy::{Condition, Edit, Grant};
use davit_engine::ports::{Call, NoAnswer, Policies, PolicyCalls, Reply, Transport};
use davit_google::{PolicyWriter, Reader};
use parking_lot::Mutex;
use serde_json::{Value, json};
use tokio::task::JoinSet;

use crate::answers::{call, policy};

type Answer = Result<Reply, NoAnswer>;

/// Answers by a rule, and keeps the bodies of all calls.
struct Stub<F> {
    rule: F,
    bodies: Mutex<Vec<Value>>,
}

/// The rule gets the call and the number of those before it.
fn stub<F: Fn(&Call, usize) -> Answer>(rule: F) -> Arc<Stub<F>> {
    Arc::new(Stub { rule, bodies: Mutex::default() })
}

#[async_trait]
impl<F: Fn(&Call, usize) -> Answer + Send + Sync> Transport for Stub<F> {
    async fn send(&self, call: &Call) -> Answer {
        let mut bodies = self.bodies.lock();
        bodies.push(call.body.clone().unwrap_or_default());
        (self.rule)(call, bodies.len() - 1)
    }

    async fn principal(&self) -> String {
        String::new()
    }
}

fn reply(status: u16, body: Value) -> Answer {
    Ok(Reply { response: Response { status, body }, retry_after: None })
}

fn refusal(reason: &str) -> Answer {
    reply(403, json!({"error": {"message": "No.", "errors": [{"reason": reason}]}}))
}

fn grant(role: &str) -> Grant {
    Grant { role: role.into(), condition: None, member: "user:bob@example.com".into() }
}

/// Sends forty grants as one batch, of which the eighth is of `roles/owner`. Returns those that failed.
async fn failures_of_batch(writer: &PolicyWriter) -> Vec<usize> {
    let mut edits = JoinSet::new();
    for n in 0..40 {
        let role = if n == 7 { "roles/owner".into() } else { format!("roles/r{n}") };
        let (writer, edit) = (writer.clone(), Edit { add: vec![grant(&role)], ..Edit::default() });
        edits.spawn(async move { (n, writer.edit(&policy(), edit).await.unwrap().response.is_success()) });
    }
    edits.join_all().await.into_iter().filter(|(_, is_granted)| !is_granted).map(|(n, _)| n).collect()
}

#[test]
fn a_rate_limit_is_known_by_its_reason_whatever_its_status() {
    for (status, error, is_rate_limit) in [
        (429, json!({}), true),
        (403, json!({"errors": [{"reason": "rateLimitExceeded"}]}), true),
        (403, json!({"errors": [{"reason": "userRateLimitExceeded"}]}), true),
        (403, json!({"details": [{}, {"reason": "RATE_LIMIT_EXCEEDED"}]}), true),
        (400, json!({"details": [{"reason": "CONCURRENT_OPERATIONS_QUOTA_EXCEEDED"}]}), true),
        (403, json!({"errors": [{"reason": "quotaExceeded"}]}), false),
        (403, json!({"message": "rateLimitExceeded"}), false),
    ] {
        let response = Response { status, body: json!({"error": error}) };
        let verdicts = (response.is_rate_limit(), response.may_pass(), !response.is_denial());
        assert_eq!(verdicts, (is_rate_limit, is_rate_limit, is_rate_limit), "{error}");
    }
}

#[tokio::test]
async fn a_forbidden_grant_fails_alone_and_is_then_sent_alone() {
    let google = stub(|call, _| match &call.body {
        Some(body) if body.to_string().contains("roles/owner") => refusal("forbidden"),
        _ => reply(200, json!({"etag": "e"})),
    });
    let writer = PolicyWriter::new(google.clone());
    assert_eq!(failures_of_batch(&writer).await, [7]);
    google.bodies.lock().clear();
    assert_eq!(failures_of_batch(&writer).await, [7]);
    assert_eq!(google.bodies.lock().iter().filter(|body| !body.is_null()).count(), 3);
}

#[tokio::test]
async fn a_batch_is_not_split_for_a_rate_limit_or_a_refused_read() {
    for (reason, good_calls) in [("rateLimitExceeded", 1), ("forbidden", 0)] {
        let google =
            stub(move |_, n| if n < good_calls { reply(200, json!({"etag": "e"})) } else { refusal(reason) });
        assert_eq!(failures_of_batch(&PolicyWriter::new(google.clone())).await.len(), 40);
        assert_eq!(google.bodies.lock().len(), good_calls + 1);
    }
}

#[tokio::test]
async fn a_policy_is_version_3_only_if_it_has_or_had_a_condition() {
    let condition = Condition { title: "t".into(), expression: "true".into(), ..Condition::default() };
    let (plain, timed) =
        (grant("roles/viewer"), Grant { condition: Some(condition), ..grant("roles/viewer") });
    for (held, wanted, version) in
        [(vec![], &plain, 1), (vec![], &timed, 3), (vec![timed.clone()], &plain, 3)]
    {
        let held = json!({"etag": "e", "bindings": davit_contract::policy::bindings(&held)});
        let google = stub(move |_, _| reply(200, held.clone()));
        let edit = Edit { add: vec![wanted.clone()], exclusive: true, ..Edit::default() };
        PolicyWriter::new(google.clone()).edit(&PolicyCalls { bare: true, ..policy() }, edit).await.unwrap();
        assert_eq!(google.bodies.lock()[1]["version"], version);
    }
}

#[tokio::test]
async fn a_command_repeats_only_a_read_whose_failure_may_pass() {
    for (first, calls) in [
        (reply(503, json!({})), 2),
        (refusal("rateLimitExceeded"), 2),
        (Err(NoAnswer::lost("the connection broke")), 2),
        (refusal("forbidden"), 1),
        (Err(NoAnswer::withheld("there is no token")), 1),
    ] {
        let google = stub(move |_, n| if n == 0 { first.clone() } else { reply(200, json!({})) });
        let answer = Reader(google.clone()).send(&call("GET", Access::Read, None)).await;
        let is_read = answer.is_ok_and(|reply| reply.response.is_success());
        assert_eq!((is_read, google.bodies.lock().len()), (calls == 2, calls));
    }
}
