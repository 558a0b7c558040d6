//! A plugin that breaks a rule of the sandbox is stopped before anything reaches the cloud.

use davit_harness::locations::guests_dir;
use davit_harness::{Cloud, Cluster, Davit};

use super::*;
use crate::mock_server;

const PACKAGE: &str = "davit-misbehaving-plugin";
const OWN: &str = "pubsub.googleapis.com/v1/{name}";

fn manifest() -> Value {
    let text = json!({"type": "string"});
    let secret = json!({"type": "object", "properties": {"value": text}});
    json!({
        "format": 1, "group": "test.example.com", "kind": "Rogue", "plural": "rogues", "version": "1.0.0", "versions": ["v1"],
        "names": ["projects/{project}/topics/{id}"],
        "containers": ["project"],
        "schema": {"spec": {"properties": {"behaviour": text, "request": text, "password": secret}}, "status": {"properties": {}}},
        "secrets": {"spec": ["spec.password"], "request": {"password": "text"}},
        "methods": {
            "get": {"http": "GET", "url": OWN},
            "child": {"http": "GET", "url": format!("{OWN}/{{child}}"), "params": ["child"]},
            "operation": {"http": "GET", "url": "pubsub.googleapis.com/v1/{+operation}", "params": ["operation"]},
            "patch": {"http": "PATCH", "url": OWN, "bind": {"topic.name": "{name}"}},
            "delete": {"http": "DELETE", "url": OWN},
        },
        "mapping": {},
    })
}

#[test]
fn nothing_gets_out() {
    let code = guests::build(repository(), PACKAGE, &guests_dir()).unwrap();
    let (stack, folder) = start_with_folder(&[TOPIC]);
    place(
        &folder,
        "rogue.wasm",
        &pack(&code, &serde_json::from_str(&manifest().to_string()).unwrap()).unwrap(),
    );
    wait_serving(&plugin(&stack, "rogue.test.example.com"), "1.0.0");
    let team = stack.cluster.namespace("team-a");
    let create = |name: &str, behaviour: &str, request: Value| {
        let spec =
            json!({"behaviour": behaviour, "request": request.to_string(), "password": {"value": "hunter2"}});
        team.create("Rogue", name, spec)
    };
    let with = |method, name, value| json!({"method": method, "params": [[name, value]]});
    let patch = |body| json!({"method": "patch", "body": body});
    for (name, behaviour, request, why) in [
        ("ungranted", "read", json!({"method": "list"}), "no such method"),
        ("write-in-observe", "read", json!({"method": "delete"}), "it is a write"),
        ("other-in-path", "read", with("get", "name", "projects/team-b/topics/t"), "no parameter"),
        ("traversal", "read", with("child", "child", ".."), "not allowed there"),
        ("override", "read", with("get", "$httpMethod", "DELETE"), "no parameter"),
        (
            "foreign",
            "read",
            with("operation", "operation", "projects/team-b/operations/1"),
            "not allowed there",
        ),
        (
            "other-in-body",
            "write",
            patch(json!({"topic": {"name": "projects/team-b/topics/t"}})),
            "in its body must be",
        ),
        ("leak", "write", patch(json!({"description": "PASSWORD"})), "secret"),
        ("unasked-delete", "write", json!({"method": "delete"}), "not being deleted"),
        ("logs", "flood-logs", json!({}), "log lines"),
    ] {
        let message = create(name, behaviour, request).wait_message(why).message;
        assert!(message.contains("the Rogue plugin") && !message.contains("hunter2"), "{name}: {message}");
    }
    create("machine", "machine", json!({}))
        .wait_message("0 folders, 0 variables, TCP refused, UDP refused, DNS refused");
    assert_eq!(stack.cloud.requests(), []);

    create("calls", "flood-reads", json!({"method": "get"})).wait_message("may make 1800 reads");
    let requests = stack.cloud.requests();
    assert!(requests.iter().all(|it| it.method == "GET" && it.path.ends_with("/team-a/topics/calls")));
}

#[test]
fn a_redirect_is_not_followed() {
    let (cluster, cloud) = (Cluster::start(), Cloud::start());
    let elsewhere = format!("{}/pubsub.googleapis.com/v1/projects/team-b/topics/other", cloud.url());
    let (host, calls) = mock_server::start(move |_, _| format!("307 Moved\r\nlocation: {elsewhere}"));
    let endpoint = format!("pubsub.googleapis.com=http://{host}");
    let _davit =
        Davit::start(&cluster, &cloud, &DavitOptions::new(&[TOPIC]).flag("--cloud-endpoint", endpoint));

    cluster.namespace("team-a").create(TOPIC, "orders", json!({})).wait_message("307");
    assert!(calls.try_iter().all(|call| call.starts_with("GET ")));
    assert_eq!(cloud.requests(), []);
}
