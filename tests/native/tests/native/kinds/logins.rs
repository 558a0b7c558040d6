//! Fields that name a Kubernetes Secret with a username and a password.

use davit_manifests::findings::Findings;
use davit_manifests::{documents, validate};
use serde_json::{Value, json};

use super::site::{NAMESPACE, Site, assert_writes};

const PROFILE: &str = "DatastreamConnectionProfile";

fn store_login(site: &Site, password: &str) {
    let login = [("username", "clerk"), ("password", password)].map(|(key, text)| (key.into(), text.into()));
    site.world.cluster.contents().secrets.insert((NAMESPACE.into(), "login".into()), login.into());
}

fn profile(member: &str, mut settings: Value) -> Value {
    settings["secretRef"] = json!({"name": "login"});
    json!({"location": "us-west1", "displayName": "Tide", member: settings})
}

#[tokio::test]
async fn a_database_profile_sends_its_login_and_follows_every_edit() {
    let site = Site::new();
    let mysql = |host| profile("mySQLProfile", json!({"hostname": host}));
    store_login(&site, "first");
    let created = site.apply(PROFILE, mysql("old")).await;
    assert_writes(created, &[&["POST", r#""username":"clerk""#, r#""password":"first""#]]);
    assert_writes(site.apply(PROFILE, mysql("new")).await, &[&["PATCH", r#""hostname":"new""#, "first"]]);
    store_login(&site, "second");
    assert_writes(site.apply(PROFILE, mysql("new")).await, &[&["PATCH", "clerk", r#""password":"second""#]]);
}

#[tokio::test]
async fn a_private_key_takes_the_passwords_place() {
    let site = Site::new();
    store_login(&site, "unused");
    let tunnel = profile("forwardSSHConnectivity", json!({"hostname": "gate", "privateKey": "key"}));
    let created = site.apply(PROFILE, tunnel).await;
    assert!(created[0].contains("clerk") && !created[0].contains("password"), "{created:?}");
}

#[test]
fn validate_takes_a_login_of_the_objects_own_namespace() {
    let errors_of = |login: Value| {
        let database = json!({"hostname": "db", "secretRef": login});
        let profile = json!({
            "apiVersion": "datastream.cnrm.cloud.google.com/v1alpha1", "kind": PROFILE, "metadata": {"name": "tide"},
            "spec": {"location": "us-west1", "displayName": "Tide", "mySQLProfile": database},
        });
        let names = json!({"external": "tide"});
        let database = json!({"type": "MYSQL", "instanceRef": names, "databaseRef": names, "credential": {"secretRef": login}});
        let connection = json!({
            "apiVersion": "bigqueryconnection.cnrm.cloud.google.com/v1beta1", "kind": "BigQueryConnectionConnection",
            "metadata": {"name": "tide"}, "spec": {"location": "us", "cloudSQL": database},
        });
        let file = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("logins.yaml");
        std::fs::write(&file, format!("{profile}\n---\n{connection}\n")).unwrap();
        let mut findings = Findings::default();
        let documents = documents::read(&[file], &mut findings);
        assert_eq!(
            validate::check(documents, davit_native::kinds(), &[], NAMESPACE, &mut findings).checked,
            2
        );
        findings
            .iter()
            .map(|finding| finding.text())
            .filter(|text| text.contains("secretRef"))
            .collect::<Vec<_>>()
    };
    assert_eq!(errors_of(json!({"name": "login"})), [""; 0]);
    let foreign = errors_of(json!({"name": "login", "namespace": "other"}));
    assert!(foreign.len() == 2 && foreign.iter().all(|text| text.contains("own namespace")), "{foreign:?}");
}
