//! Values that Google wants, or answers with, in another form than a manifest has them.

use serde_json::{Value, json};

use super::site::{Site, assert_writes, object};
use crate::stage::Stage;

const PROJECT: &str = "https://cloudresourcemanager.googleapis.com/v1/projects/harbor-dev";

/// The one write of a create, after which the object is steady.
async fn created(kind: &str, spec: Value) -> String {
    let writes = Site::new().apply(kind, spec).await;
    assert_eq!(writes.len(), 1, "{writes:#?}");
    writes.concat()
}

#[track_caller]
fn assert_has(write: &str, parts: &[&str]) {
    assert!(parts.iter().all(|part| write.contains(part)), "{parts:?} in {write}");
}

#[tokio::test]
async fn a_project_is_given_by_number_where_google_demands_it() {
    let project = Site::new().call("GET", PROJECT, Value::Null).await;
    let network = json!({"external": "projects/harbor-dev/global/networks/dock"});
    let pool = json!({"workerConfig": {"diskSizeGb": 100}, "networkConfig": {"peeredNetworkRef": network}});
    let instance = json!({"external": "projects/harbor-dev/locations/us-west1/instances/code"});
    for (kind, spec, rest) in [
        (
            "CloudBuildWorkerPool",
            json!({"location": "us-west1", "privatePoolV1Config": pool}),
            "global/networks/dock",
        ),
        (
            "VertexAIEndpoint",
            json!({"region": "us-west1", "displayName": "Tide", "networkRef": network}),
            "global/networks/dock",
        ),
        (
            "SecureSourceManagerRepository",
            json!({"location": "us-west1", "instanceRef": instance}),
            "locations/us-west1/instances/code",
        ),
        ("ContentWarehouseSynonymSet", json!({"location": "us"}), "locations/us/synonymSets/tide"),
    ] {
        let name = format!("\"projects/{}/{rest}\"", project["projectNumber"].as_str().unwrap());
        assert_has(&created(kind, spec).await, &[&name]);
    }
}

#[tokio::test]
async fn a_zero_asks_for_googles_default() {
    let site = Site::new();
    site.apply("PubSubTopic", json!({})).await;
    let subscription = |seconds, attempts| {
        let policy = json!({"deadLetterTopicRef": {"name": "tide"}, "maxDeliveryAttempts": attempts});
        json!({"topicRef": {"name": "tide"}, "ackDeadlineSeconds": seconds, "deadLetterPolicy": policy})
    };
    site.apply("PubSubSubscription", subscription(60, 9)).await;
    let reset = site.apply("PubSubSubscription", subscription(0, 0)).await;
    assert_writes(reset, &[&[r#""ackDeadlineSeconds":10"#, r#""maxDeliveryAttempts":5"#]]);

    let size =
        json!({"config": "regional-us-west1", "displayName": "Tide", "numNodes": 2, "processingUnits": 0});
    assert!(!created("SpannerInstance", size).await.contains("processingUnits"));
    created("LoggingLogBucket", json!({"location": "global", "retentionDays": 0})).await;
}

#[tokio::test]
async fn short_forms_are_written_out() {
    let host = json!({"type": "uptime_url", "filterLabels": {"host": "example.com"}});
    let check = json!({"displayName": "Tide", "timeout": "10s", "monitoredResource": host, "httpCheck": {"path": "healthz"}});
    assert_has(&created("MonitoringUptimeCheckConfig", check).await, &[r#""path":"/healthz""#]);

    let widgets = json!([
        {"alertChart": {"alertPolicyRef": {"external": "alertPolicies/1"}}},
        {"incidentList": {"policyRefs": [{"external": "projects/harbor-dev/alertPolicies/2"}]}},
    ]);
    let dashboard = json!({"displayName": "Tide", "gridLayout": {"widgets": widgets}});
    let names = [r#""projects/harbor-dev/alertPolicies/1""#, r#"["alertPolicies/2"]"#];
    assert_has(&created("MonitoringDashboard", dashboard).await, &names);
}

#[tokio::test]
async fn config_connectors_defaults_are_sent() {
    for (format, block, upstream) in [
        ("DOCKER", "dockerRepository", "DOCKER_HUB"),
        ("MAVEN", "mavenRepository", "MAVEN_CENTRAL"),
        ("NPM", "npmRepository", "NPMJS"),
        ("PYTHON", "pythonRepository", "PYPI"),
    ] {
        let remote = json!({"location": "us", "format": format, "mode": "REMOTE_REPOSITORY", "remoteRepositoryConfig": {block: {}}});
        assert_has(&created("ArtifactRegistryRepository", remote).await, &[upstream]);
    }
    let container = json!({"image": "tide", "startupProbe": {"tcpSocket": {"port": 80}}});
    let job = json!({"location": "us-west1", "template": {"template": {"containers": [container]}}});
    let defaults =
        [r#""failureThreshold":3"#, r#""periodSeconds":10"#, r#""timeoutSeconds":1"#, r#""maxRetries":3"#];
    assert_has(&created("RunJob", job).await, &defaults);
}

#[tokio::test]
async fn a_job_loses_only_the_labels_that_its_object_had() {
    let mut stage = Stage::new();
    let job = |labels| {
        let template = json!({"template": {"containers": [{"image": "tide"}]}});
        json!({"metadata": {"labels": labels}, "spec": {"location": "us-west1", "template": template}})
    };
    stage.ready("RunJob", "tide", job(json!({"crew": "day"}))).await;
    stage
        .simulator
        .amend("run/projects/harbor/locations/us-west1/jobs/tide", json!({"labels": {"cost": "docks"}}));
    stage.ready("RunJob", "tide", job(json!({}))).await;
    let url = "https://run.googleapis.com/v2/projects/harbor/locations/us-west1/jobs/tide";
    let live = stage.outside("GET", url, Value::Null).await.unwrap();
    assert_eq!(live["labels"], json!({"cost": "docks", "managed-by-cnrm": "true"}));
}

#[tokio::test]
async fn a_tag_keys_network_is_not_compared_with_googles_link() {
    let site = Site::new();
    let key = json!({"parent": "organizations/1", "shortName": "tide", "purpose": "GCE_FIREWALL", "purposeData": {"network": "harbor-dev/dock"}});
    site.apply("TagsTagKey", key).await;
    let stored = site.world.current(&object("TagsTagKey", json!({}))).unwrap();
    let link = "https://www.googleapis.com/compute/v1/projects/harbor-dev/global/networks/42";
    let name = format!("cloudresourcemanager/tagKeys/{}", stored.status["name"].as_str().unwrap());
    site.simulator.amend(&name, json!({"purposeData": {"network": link}}));
    site.world.expect_steady(&stored).await.unwrap();
}

#[tokio::test]
async fn googles_default_accounts_take_grants() {
    const ROLE: &str = "roles/iam.serviceAccountUser";
    let mut stage = Stage::new();
    let own = stage.ready("IAMServiceAccount", "deployer", json!({})).await;
    for (index, account) in [
        "123-compute@developer.gserviceaccount.com",
        "projects/harbor/serviceAccounts/harbor@appspot.gserviceaccount.com",
        own.status["uniqueId"].as_str().unwrap(),
    ]
    .into_iter()
    .enumerate()
    {
        let target = json!({"kind": "IAMServiceAccount", "external": account});
        let grant =
            json!({"spec": {"resourceRef": target, "role": ROLE, "member": "user:clerk@example.com"}});
        stage.ready("IAMPolicyMember", &format!("grant-{index}"), grant).await;
        let name = if account.contains('/') {
            account.into()
        } else {
            format!("projects/-/serviceAccounts/{account}")
        };
        assert_eq!(
            stage.members(&format!("iam.googleapis.com/v1/{name}"), ROLE).await,
            ["user:clerk@example.com"]
        );
    }
}

#[tokio::test]
async fn a_perimeter_may_name_hundreds_of_projects_by_id() {
    let project = |index| json!({"projectRef": {"external": format!("projects/harbor-{index:03}")}});
    let status = json!({"resources": Value::from_iter((0..300).map(project))});
    let spec = json!({"accessPolicyRef": {"external": "accessPolicies/7"}, "title": "all", "status": status});
    let written = created("AccessContextManagerServicePerimeter", spec).await;
    assert!(written.matches("\"projects/").count() == 300 && !written.contains("harbor-"), "{written}");
}
