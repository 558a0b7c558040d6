//! No secret reaches a plan, an event, a condition or a message of `davit validate`.

use davit_engine::secret_like;
use davit_simulator::Fault;
use serde_json::{Value, json};

use super::{assert_one, manifests, object, server, validate_one};
use crate::stage::Stage;

const SECRET: &str = "c3dvcmRmaXNo";

/// Each has the secret in every place that is named.
fn specs(secret: &str) -> Vec<(&'static str, Value)> {
    let project = json!({"external": "harbor"});
    let mut replica = server("MYSQL_8_0", json!({}));
    replica["replicaConfiguration"] = json!({"clientKey": secret});
    let params = json!({
        "secret_access_key": secret,
        "connector.authentication.password": secret,
        "connector.authentication.oauth.clientSecret": secret,
        "url": format!("jdbc:postgresql://db/ships?user=pilot&password={secret}"),
    });
    let env = json!([{"name": "DB_PASSWORD", "value": secret}, {"name": "DB", "value": format!("postgres://pilot:{secret}@db/ships")}]);
    let key = json!({"rawKey": secret});
    vec![
        (
            "ComputeDisk",
            json!({"location": "us-west1-a", "sourceImageEncryptionKey": key, "sourceSnapshotEncryptionKey": key}),
        ),
        ("SQLInstance", replica),
        (
            "ContainerCluster",
            json!({"location": "us-west1", "initialNodeCount": 1, "masterAuth": {"clientKey": secret}}),
        ),
        (
            "MonitoringNotificationChannel",
            json!({"type": "slack", "labels": {"auth_token": secret, "password": secret, "service_key": secret}}),
        ),
        (
            "BigQueryDataTransferConfig",
            json!({"projectRef": project, "location": "us", "displayName": "Ships", "dataSourceID": "postgresql", "params": params}),
        ),
        (
            "DatastreamConnectionProfile",
            json!({
                "projectRef": project, "location": "us-west1", "displayName": "Ships", "gcsProfile": {"bucket": "hold"},
                "forwardSSHConnectivity": {"hostname": "gate", "privateKey": secret},
                "mySQLProfile": {"hostname": "db", "sslConfig": {"clientKey": secret}},
            }),
        ),
        (
            "RunService",
            json!({"projectRef": project, "location": "us-west1", "template": {"containers": [{"image": "app", "env": env}]}}),
        ),
        (
            "ComputeInstanceTemplate",
            json!({"machineType": "e2-small", "disk": [{"boot": true}], "metadata": [{"key": "api-token", "value": secret}]}),
        ),
    ]
}

/// Every object's plan, status and events.
async fn shown(stage: &Stage) -> String {
    let (objects, events) = {
        let contents = stage.world.cluster.contents();
        (contents.objects.clone(), contents.events.clone())
    };
    let mut text: Vec<_> = events.into_iter().map(|(_, event)| event.message).collect();
    for object in objects {
        let plan = stage.world.plan(&object).await.unwrap();
        let bodies: Vec<_> = plan.calls.iter().map(|(_, call)| (&call.path, &call.body)).collect();
        text.push(
            json!([plan.changes, plan.asked, plan.notices, bodies, object.status["conditions"]]).to_string(),
        );
    }
    text.join("\n")
}

#[tokio::test]
async fn a_secret_is_sent_and_not_shown_in_a_create_a_refusal_or_a_change() {
    const NEXT: &str = "aHVudGVyMjI=";
    for ((kind, first), (_, second)) in specs(SECRET).into_iter().zip(specs(NEXT)) {
        let mut stage = Stage::new();
        let check = async |stage: &Stage| {
            let text = shown(stage).await;
            assert!(!text.contains(SECRET) && !text.contains(NEXT), "{kind}: {text}");
            text
        };
        let object = stage.apply(kind, "ships", json!({"spec": first}));
        assert!(check(&stage).await.contains("davit-secret:"), "{kind}");

        let message = Some(format!("{SECRET} is too short"));
        stage.simulator.inject(Fault {
            body: Some(SECRET.into()),
            status: Some(403),
            message,
            count: Some(1),
            ..Fault::default()
        });
        stage.pass(&object).await;
        // GKE only gives this key out.
        if kind != "ContainerCluster" {
            stage.expect(&object, "UpdateFailed", &["[secret] is too short"]);
        }
        stage.forget_writes().await;
        check(&stage).await;

        stage.apply(kind, "ships", json!({"spec": second}));
        check(&stage).await;
        stage.rest().await;
        check(&stage).await;
    }
}

#[test]
fn validate_repeats_no_secret_of_the_wrong_type() {
    let numbered =
        |spec: Value| serde_json::from_str(&spec.to_string().replace("\"73915582\"", "73915582")).unwrap();
    for (kind, spec) in specs("73915582") {
        let found = validate_one(&object(kind, "ships", numbered(spec))).join("\n");
        assert!(found.contains("put it in quotes") && !found.contains("73915582"), "{found}");
    }
    assert_one(
        &validate_one(&object("PubSubTopic", "ships", json!({"messageRetentionDuration": 600}))),
        &["number 600"],
    );
}

#[test]
fn only_the_secret_is_masked() {
    let mut value = json!({
        "hive:javax.jdo.option.ConnectionPassword": "a", "PGPASSWORD": "a", "Authorization": "Bearer a",
        "args": ["--api-key=a", "--mode=fast"], "hook": "https://example.com/push?token=a&v=1",
        "pem": "-----BEGIN RSA PRIVATE KEY-----\na",
        "secret": "db-login", "password_length": "12", "DB_PASSWORD": "projects/p/secrets/s", "bypass": "a",
        "member": "user:pilot@example.com", "image": "https://example.com:443/app@sha256:1",
    });
    let mut expected = value.clone();
    for key in ["hive:javax.jdo.option.ConnectionPassword", "PGPASSWORD", "Authorization", "pem"] {
        expected[key] = "(secret)".into();
    }
    expected["args"][0] = "--api-key=(secret)".into();
    expected["hook"] = "https://example.com/push?token=(secret)&v=1".into();
    secret_like::mask("spec.properties", &mut value);
    assert_eq!(value, expected);
}

/// Else a plan would hide it and an export leave it out, for no reason or behind the kind's back.
#[test]
fn a_field_that_is_named_like_a_secret_is_declared_one() {
    fn texts(schema: &Value, at: &str, found: &mut Vec<String>) {
        found.extend((schema["type"] == "string").then(|| at.to_owned()));
        schema.get("items").into_iter().for_each(|items| texts(items, &format!("{at}[]"), found));
        for (name, member) in schema["properties"].as_object().into_iter().flatten() {
            texts(member, &format!("{at}.{name}"), found);
        }
    }
    let mut undeclared = Vec::new();
    for manifest in manifests() {
        let mut fields = Vec::new();
        texts(&manifest.schema.parse()["spec"], "spec", &mut fields);
        // Dataproc's are the addresses of encrypted files.
        fields.retain(|field| !field.contains("kerberosConfig") && !manifest.secrets.spec.contains(field));
        let named = fields.into_iter().filter(|field| secret_like::is_in(field, &"text".into()));
        undeclared.extend(named.map(|field| format!("{} {field}", manifest.kind)));
    }
    assert_eq!(undeclared, [""; 0]);
}
