//! What Google refuses while a stack is taken apart.

use davit_simulator::Request;
use serde_json::{Value, json};

use crate::support::{Api, text};

const TOPICS: &str = "pubsub.googleapis.com/v1/projects/harbor";
const PROJECTS: &str = "cloudresourcemanager.googleapis.com/v1";
const SQL: &str = "sqladmin.googleapis.com/v1/projects/harbor";
const ACCOUNT: &str = "stevedore@harbor.iam.gserviceaccount.com";

#[tokio::test]
async fn a_disabled_api_refuses_calls_in_its_project_by_either_name() {
    let topics = Api::new(TOPICS);
    topics.ok("PUT topics/orders", json!({})).await;
    let number = topics.at(PROJECTS).get("projects/harbor").await["projectNumber"].clone();
    let usage = topics.at(&format!("serviceusage.googleapis.com/v1/projects/{}/services", text(&number)));
    usage.ok("POST pubsub.googleapis.com:enable", json!({})).await;
    usage.ok("POST pubsub.googleapis.com:disable", json!({})).await;

    let error = topics.refused(403, "GET topics/orders", Value::Null).await;
    assert_eq!(error["details"][0]["reason"], "SERVICE_DISABLED");
    topics.at("pubsub.googleapis.com/v1/projects/other").get("topics").await;
    usage.ok("POST pubsub.googleapis.com:enable", json!({})).await;
    topics.get("topics/orders").await;
}

#[tokio::test]
async fn a_project_that_is_shut_down_refuses_all_but_its_restore() {
    let projects = Api::new(PROJECTS);
    let buckets = projects.at("storage.googleapis.com/storage/v1");
    buckets.ok("POST b?project=harbor", json!({"name": "cargo"})).await;
    projects.ok("DELETE projects/harbor", Value::Null).await;

    let error = buckets.refused(403, "GET b/cargo", Value::Null).await;
    assert_eq!(error["details"][0]["reason"], "CONSUMER_INVALID");
    assert_eq!(projects.get("projects/harbor").await["lifecycleState"], "DELETE_REQUESTED");
    projects.ok("POST projects/harbor:undelete", json!({})).await;
    buckets.get("b/cargo").await;
}

#[tokio::test]
async fn a_deleted_account_loses_its_tokens_and_grants() {
    let accounts = Api::new("iam.googleapis.com/v1/projects/harbor");
    let (projects, simulator) = (accounts.at(PROJECTS), &accounts.simulator);
    accounts.ok("POST serviceAccounts", json!({"accountId": "stevedore"})).await;
    simulator.finish_operations();
    let member = format!("serviceAccount:{ACCOUNT}");
    let grant = json!({"policy": {"bindings": [{"role": "roles/viewer", "members": [member]}]}});
    projects.ok("POST projects/harbor:setIamPolicy", grant.clone()).await;
    let list = Request::new("GET", &format!("{TOPICS}/topics")).with_token(&simulator.token_for(ACCOUNT));
    assert_eq!(simulator.handle(list.clone()).await.status, 200);

    accounts.ok(&format!("DELETE serviceAccounts/{ACCOUNT}"), Value::Null).await;
    assert_eq!(simulator.handle(list).await.body["error"]["details"][0]["reason"], "ACCOUNT_STATE_INVALID");
    let credentials = accounts.at("iamcredentials.googleapis.com/v1/projects/-/serviceAccounts");
    credentials.refused(404, &format!("POST {ACCOUNT}:generateAccessToken"), json!({"scope": ["s"]})).await;
    let refresh = json!({"grant_type": "refresh_token", "refresh_token": ACCOUNT});
    assert_eq!(
        accounts.at("oauth2.googleapis.com").refused(400, "POST token", refresh).await,
        "invalid_grant"
    );

    let policy = projects.ok("POST projects/harbor:getIamPolicy", json!({})).await;
    assert!(text(&policy["bindings"][0]["members"][0]).starts_with(&format!("deleted:{member}?uid=")));
    projects.refused(400, "POST projects/harbor:setIamPolicy", grant).await;
}

#[tokio::test]
async fn a_private_database_comes_apart_only_in_order() {
    let compute = Api::new("compute.googleapis.com/compute/v1/projects/harbor/global");
    let sql = compute.at(SQL);
    let service = compute.at("servicenetworking.googleapis.com/v1/services/servicenetworking.googleapis.com");
    let network = "projects/harbor/global/networks/quay";
    compute.ok("POST networks", json!({"name": "quay"})).await;
    service.ok("POST connections", json!({"network": network, "reservedPeeringRanges": ["range"]})).await;
    let settings = json!({"ipConfiguration": {"privateNetwork": network}});
    sql.ok("POST instances", json!({"name": "tide", "settings": settings})).await;
    sql.ok("POST instances", json!({"name": "ebb", "masterInstanceName": "harbor:tide"})).await;

    let steps = [
        (&sql, "DELETE instances/ebb", Value::Null),
        (&sql, "DELETE instances/tide", Value::Null),
        (&service, "POST connections/servicenetworking-googleapis-com", json!({"consumerNetwork": network})),
        (&compute, "DELETE networks/quay", Value::Null),
    ];
    for (done, (api, request, body)) in steps.iter().enumerate() {
        for (api, request, body) in &steps[done + 1..] {
            api.refused(400, request, body.clone()).await;
        }
        api.ok(request, body.clone()).await;
    }
}

#[tokio::test]
async fn a_protected_resource_saves_what_holds_it() {
    let api = Api::new("bigtableadmin.googleapis.com/v2/projects/harbor");
    api.ok("POST instances", json!({"instanceId": "tide", "instance": {}, "clusters": {"a": {}}})).await;
    let table = json!({"tableId": "log", "table": {"deletionProtection": true}});
    api.ok("POST instances/tide/tables", table).await;
    for request in ["DELETE instances/tide/tables/log", "DELETE instances/tide"] {
        assert_eq!(api.refused(400, request, Value::Null).await["status"], "FAILED_PRECONDITION");
    }
}

#[tokio::test]
async fn a_lien_saves_a_project() {
    let api = Api::new(PROJECTS);
    let parent = format!("projects/{}", text(&api.get("projects/harbor").await["projectNumber"]));
    let lien = api.ok("POST liens", json!({"parent": parent})).await;
    api.refused(400, "DELETE projects/harbor", Value::Null).await;
    api.ok(&format!("DELETE {}", text(&lien["name"])), Value::Null).await;
    api.ok("DELETE projects/harbor", Value::Null).await;
}
