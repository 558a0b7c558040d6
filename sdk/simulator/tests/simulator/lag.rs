//! Reads that lag behind a write.

use davit_simulator::{Options, Request};
use serde_json::{Value, json};

use crate::support::{Api, options};

const IAM: &str = "iam.googleapis.com/v1/projects/p";
const ACCOUNT: &str = "serviceAccounts/loader@p.iam.gserviceaccount.com";

async fn with_account(options: &Options) -> Api {
    let api = Api::with(options, IAM);
    api.ok("POST serviceAccounts", json!({"accountId": "loader"})).await;
    api
}

#[tokio::test]
async fn a_writer_reads_an_account_once_as_it_was() {
    let api = with_account(&options()).await;
    let by_another = Request::new("GET", &format!("{IAM}/{ACCOUNT}")).with_token("another@example.com");
    assert_eq!(api.simulator.handle(by_another).await.status, 200);
    api.refused(404, &format!("GET {ACCOUNT}"), Value::Null).await;
    api.get(ACCOUNT).await;

    api.ok(&format!("POST {ACCOUNT}:disable"), json!({})).await;
    assert_eq!(api.get(ACCOUNT).await["disabled"], Value::Null);
    assert_eq!(api.get(ACCOUNT).await["disabled"], true);
}

#[tokio::test]
async fn a_new_account_cannot_be_granted_a_role_at_once() {
    let projects = with_account(&options()).await.at("cloudresourcemanager.googleapis.com/v3/projects");
    let binding =
        json!({"role": "roles/viewer", "members": ["serviceAccount:loader@p.iam.gserviceaccount.com"]});
    let policy = json!({"policy": {"bindings": [binding]}});
    projects.refused(400, "POST p:setIamPolicy", policy.clone()).await;
    projects.ok("POST p:setIamPolicy", policy).await;
}

#[tokio::test]
async fn pubsub_repeats_a_miss() {
    let api = Api::new("pubsub.googleapis.com/v1/projects/p");
    api.refused(404, "GET topics/sought", Value::Null).await;
    for topic in ["sought", "unsought"] {
        api.ok(&format!("PUT topics/{topic}"), json!({})).await;
    }
    api.get("topics/unsought").await;
    api.refused(404, "GET topics/sought", Value::Null).await;
    api.get("topics/sought").await;
}

#[tokio::test]
async fn a_lag_can_be_ended_or_turned_off() {
    let api = with_account(&options()).await;
    api.simulator.finish_operations();
    api.get(ACCOUNT).await;
    with_account(&Options { lagging_reads: 0, ..options() }).await.get(ACCOUNT).await;
}
