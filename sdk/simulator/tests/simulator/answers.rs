//! What comes back is not what was sent.

use davit_simulator::{Effect, Fault};
use serde_json::{Value, json};

use crate::support::{Api, text};

const COMPUTE: &str = "compute.googleapis.com/compute/v1/projects/p";

#[tokio::test]
async fn an_enums_first_value_is_left_out_whatever_its_name() {
    let api = Api::new("accesscontextmanager.googleapis.com/v1/accessPolicies/1");
    for (id, function, shown) in [("all", "AND", Value::Null), ("any", "OR", json!("OR"))] {
        let level = json!({"name": format!("accessPolicies/1/accessLevels/{id}"), "basic": {"combiningFunction": function}});
        api.ok("POST accessLevels", level).await;
        assert_eq!(api.get(&format!("accessLevels/{id}")).await["basic"]["combiningFunction"], shown);
    }
}

#[tokio::test]
async fn a_zero_stays_in_the_older_apis_and_in_a_field_that_tracks_presence() {
    let compute = Api::new(COMPUTE);
    compute.ok("POST global/networks", json!({"name": "n", "autoCreateSubnetworks": false})).await;
    assert_eq!(compute.get("global/networks/n").await["autoCreateSubnetworks"], false);

    let spec = json!({"rules": [{"enforce": false}], "reset": false});
    let policy = json!({"name": "projects/p/policies/c", "spec": spec});
    let policy = compute.at("orgpolicy.googleapis.com/v2/projects/p").ok("POST policies", policy).await;
    assert_eq!(policy["spec"], json!({"rules": [{"enforce": false}]}));
}

#[tokio::test]
async fn a_name_has_the_project_number_where_google_gives_it() {
    let api = Api::new("monitoring.googleapis.com/v1");
    let project = api.at("cloudresourcemanager.googleapis.com/v3").get("projects/p").await;
    let dashboard = api.ok("POST projects/p/dashboards", json!({"displayName": "Tides"})).await;
    let name = text(&dashboard["name"]);
    assert!(name.starts_with(&format!("{}/dashboards/", text(&project["name"]))), "{name}");
    assert_eq!(api.get(name).await, dashboard);
    let group = api.at("monitoring.googleapis.com/v3").ok("POST projects/p/groups", json!({})).await;
    assert!(text(&group["name"]).starts_with("projects/p/"));
}

#[tokio::test]
async fn a_time_comes_back_in_utc() {
    let api = Api::new("secretmanager.googleapis.com/v1/projects/p");
    let times = [
        ("2035-01-01T12:00:00.5+02:00", "2035-01-01T10:00:00.500Z"),
        ("2035-01-01T10:00:00.000Z", "2035-01-01T10:00:00Z"),
    ];
    for (index, (sent, shown)) in times.into_iter().enumerate() {
        let secret = json!({"replication": {"automatic": {}}, "expireTime": sent});
        assert_eq!(api.ok(&format!("POST secrets?secretId=s{index}"), secret).await["expireTime"], shown);
    }
}

#[tokio::test]
async fn compute_respells_what_it_is_sent() {
    let daily = json!({"schedule": {"dailySchedule": {"startTime": "4:00"}}});
    let cases = [
        (
            "global/routes",
            json!({"destRange": "2001:0DB8:0:1:0:0:0:0/64"}),
            "/destRange",
            json!("2001:db8:0:1::/64"),
        ),
        ("global/routes", json!({"description": "2001:0DB8::"}), "/description", json!("2001:0DB8::")),
        ("regions/r/subnetworks", json!({"purpose": "PRIVATE_RFC_1918"}), "/purpose", json!("PRIVATE")),
        (
            "regions/r/resourcePolicies",
            json!({"snapshotSchedulePolicy": daily}),
            "/snapshotSchedulePolicy/schedule/dailySchedule/startTime",
            json!("04:00"),
        ),
        (
            "global/backendServices",
            json!({"logConfig": {"enable": false, "sampleRate": 0.5}}),
            "/logConfig",
            json!({"enable": false}),
        ),
    ];
    for (collection, mut sent, pointer, shown) in cases {
        let api = Api::new(COMPUTE);
        sent["name"] = json!("n");
        api.ok(&format!("POST {collection}"), sent).await;
        assert_eq!(api.get(&format!("{collection}/n")).await.pointer(pointer), Some(&shown));
    }
}

#[tokio::test]
async fn a_forwarding_rule_shows_the_ip_of_an_address_that_must_exist() {
    let api = Api::new(&format!("{COMPUTE}/global"));
    let rule = json!({"name": "web", "IPAddress": "projects/p/global/addresses/front"});
    api.refused(404, "POST forwardingRules", rule.clone()).await;
    api.ok("POST addresses", json!({"name": "front", "address": "203.0.113.7"})).await;
    api.ok("POST forwardingRules", rule).await;
    assert_eq!(api.get("forwardingRules/web").await["IPAddress"], "203.0.113.7");
}

#[tokio::test]
async fn an_uptime_checks_path_gets_its_slash() {
    let api = Api::new("monitoring.googleapis.com/v3/projects/p");
    let check = api.ok("POST uptimeCheckConfigs", json!({"httpCheck": {"path": "healthz"}})).await;
    assert_eq!(check["httpCheck"]["path"], "/healthz");
}

#[tokio::test]
async fn iap_settings_always_exist() {
    let api = Api::new("iap.googleapis.com/v1");
    assert_eq!(api.get("folders/1:iapSettings").await, json!({"name": "folders/1"}));
    let settings = json!({"accessSettings": {"corsSettings": {"allowHttpOptions": false}}});
    api.ok("PATCH folders/1:iapSettings?updateMask=iapSettings.accessSettings", settings.clone()).await;
    assert_eq!(api.get("folders/1:iapSettings").await["accessSettings"], settings["accessSettings"]);
}

#[tokio::test]
async fn an_apigee_organization_is_named_after_its_project() {
    let api = Api::new("apigee.googleapis.com/v1");
    api.refused(403, "GET organizations/harbor", Value::Null).await;
    api.ok("POST organizations?parent=projects/harbor", json!({"runtimeType": "CLOUD"})).await;
    assert_eq!(api.get("organizations/harbor").await["name"], "harbor");
    assert_eq!(api.get("organizations").await["organizations"][0]["organization"], "harbor");
}

#[tokio::test]
async fn a_rate_limit_has_each_apis_own_shape() {
    let (reason, info) = (json!("rateLimitExceeded"), json!("RATE_LIMIT_EXCEEDED"));
    for (base, list, status, reason, info) in [
        (COMPUTE, "global/networks", 403, &reason, &info),
        ("bigquery.googleapis.com/bigquery/v2/projects/p", "datasets", 403, &reason, &Value::Null),
        ("storage.googleapis.com/storage/v1", "b?project=p", 429, &reason, &Value::Null),
        ("pubsub.googleapis.com/v1/projects/p", "topics", 429, &Value::Null, &info),
    ] {
        let api = Api::new(base);
        api.simulator.inject(Fault { effect: Effect::RateLimit, ..Fault::default() });
        let error = api.refused(status, &format!("GET {list}"), Value::Null).await;
        assert_eq!((&error["errors"][0]["reason"], &error["details"][0]["reason"]), (reason, info), "{base}");
    }
}
