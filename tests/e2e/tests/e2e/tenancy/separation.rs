//! Nothing that one team writes reaches another's token or resources.

use super::*;
use crate::{INTERVAL, PROJECT_ID};

const JOURNAL: &str = "davit.dev/journal";

fn grant_on(kind: &str, external: &str) -> Value {
    json!({
        "role": "roles/viewer",
        "member": "user:someone@example.com",
        "resourceRef": {"kind": kind, "external": external},
    })
}

#[test]
fn whatever_one_team_writes_the_others_token_and_resources_are_untouched() {
    let kinds =
        options(&["PubSubTopic", "PubSubSubscription", "IAMPolicyMember", "SecretManagerSecretVersion"]);
    let stack =
        start(&kinds, GKE_AUDIENCE, |cloud| cloud.check_roles = vec!["team-a".into(), "team-b".into()]);
    let (cloud, ledger) = (&stack.cloud, names::topic("team-b", "ledger"));
    connector(&stack, json!({"mode": "namespaced"}));
    let ((a, context), (b, _)) = (team(&stack, "team-a"), team(&stack, "team-b"));
    assert_eq!(creator_of(&stack, &a, "orders"), email("team-a"));
    // With no drift checks, B makes no further call, so any call with its token would be A's doing.
    let theirs = b.create_annotated("PubSubTopic", "ledger", json!({INTERVAL: "0"}), json!({})).wait_ready();
    assert_eq!(cloud.writes().last().unwrap().principal, email("team-b"));
    cloud.put(&names::topic("team-b", "archive"), json!({}));
    let (before, earlier) = (cloud.get(&ledger), cloud.requests().len());

    let as_itself = format!("called as {}", email("team-a"));
    for id in ["ledger", "archive"] {
        let spec = json!({"resourceID": id});
        let elsewhere = a.create_annotated("PubSubTopic", "other", json!({PROJECT_ID: "team-b"}), spec);
        elsewhere.wait_message(&as_itself);
        elsewhere.delete().wait_gone();
    }
    a.create("IAMPolicyMember", "grant", grant_on("PubSubTopic", "projects/team-b/topics/ledger"))
        .wait_message("403");

    let copied = json!({JOURNAL: theirs["metadata"]["annotations"][JOURNAL]});
    let forged = a.create_annotated("PubSubTopic", "ledger", copied, json!({}));
    forged.wait_ready();
    assert!(cloud.exists(&names::topic("team-a", "ledger")));
    forged
        .annotate(JOURNAL, theirs["metadata"]["annotations"][JOURNAL].as_str().unwrap())
        .delete()
        .wait_gone();

    let reference = json!({"topicRef": {"name": "ledger", "namespace": "team-b"}});
    let subscription = a.create("PubSubSubscription", "reader", reference);
    subscription
        .wait_message("cnrm-controller-manager-team-a is forbidden to get pubsubtopics team-b/ledger");

    stack.cluster.kubectl(&[
        "-n",
        "team-b",
        "create",
        "secret",
        "generic",
        "gate",
        "--from-literal=code=theirs",
    ]);
    let version = a.create(
        "SecretManagerSecretVersion",
        "copy",
        json!({
            "secretRef": {"external": "projects/team-a/secrets/copy"},
            "secretData": {"valueFrom": {"secretKeyRef": {"name": "gate", "key": "code"}}},
        }),
    );
    version.patch(json!({"spec": {"secretData": {"valueFrom": {"secretKeyRef": {"namespace": "team-b"}}}}}));
    version.wait_message("Secret team-a/gate was not found");

    context.patch(json!({"spec": {"googleServiceAccount": email("team-b")}}));
    wait_error(&context, "cannot act as manager@team-b");
    let elsewhere = json!({PROJECT_ID: "team-b"});
    a.create_annotated("PubSubTopic", "borrowed", elsewhere, json!({}))
        .wait_message("cannot act as manager@team-b");

    let since = cloud.requests().split_off(earlier);
    let is_b = |principal: &str| principal == email("team-b") || principal == member("team-b");
    assert!(!since.iter().any(|request| is_b(&request.principal)), "{since:#?}");
    let about_b: Vec<_> = since.iter().filter(|request| request.path.contains("team-b")).collect();
    assert!(!about_b.is_empty() && about_b.iter().all(|request| request.status == 403), "{about_b:#?}");
    assert_eq!(cloud.get(&ledger), before);
    assert_eq!(b.object("PubSubTopic", "ledger").get(), theirs);

    // The grant that Config Connector needs is the one that opens the reference.
    let in_b = |command: &str| {
        stack.cluster.kubectl(&format!("-n team-b create {command}").split(' ').collect::<Vec<_>>())
    };
    in_b("role reader --verb=get --resource=pubsubtopics.pubsub.cnrm.cloud.google.com");
    in_b("rolebinding a --role=reader --serviceaccount=cnrm-system:cnrm-controller-manager-team-a");
    context.patch(json!({"spec": {"googleServiceAccount": email("team-a")}}));
    subscription.wait_ready();
}

/// No project checks roles here, so only Davit stands between the namespace and the other project.
#[test]
fn a_confined_namespace_reaches_no_other_project_by_any_name() {
    let stack = Stack::start(&["PubSubTopic", "PubSubSubscription", "StorageBucket", "IAMPolicyMember"]);
    let (cloud, a) = (&stack.cloud, stack.cluster.namespace("team-a"));
    cloud.put(&names::topic("team-b", "ledger"), json!({}));
    cloud.post("storage.googleapis.com/storage/v1/b?project=team-b", json!({"name": "vault"}));
    account(cloud, "team-b", &[]);
    let allow = |projects: &str| {
        stack.cluster.apply(&json!({
            "apiVersion": "v1",
            "kind": "ConfigMap",
            "metadata": {"name": "davit-allowed-projects", "namespace": "cnrm-system"},
            "data": {"team-a": projects},
        }))
    };
    allow("team-a");
    a.create("StorageBucket", "own", json!({})).wait_ready();
    a.create("IAMPolicyMember", "own", grant_on("StorageBucket", "own")).wait_ready();
    let earlier = cloud.requests().len();

    let foreign_account = format!("projects/team-b/serviceAccounts/{}", email("team-b"));
    let refused = [
        a.create_annotated("PubSubTopic", "ledger", json!({PROJECT_ID: "team-b"}), json!({})),
        a.create("StorageBucket", "vault", json!({"versioning": {"enabled": true}})),
        a.create("IAMPolicyMember", "bucket", grant_on("StorageBucket", "vault")),
        a.create("IAMPolicyMember", "topic", grant_on("PubSubTopic", "projects/team-b/topics/ledger")),
        a.create("IAMPolicyMember", "account", grant_on("IAMServiceAccount", &foreign_account)),
        a.create("IAMPolicyMember", "organization", grant_on("Organization", "organizations/1")),
        a.create(
            "PubSubSubscription",
            "tap",
            json!({"topicRef": {"external": "projects/team-b/topics/ledger"}}),
        ),
    ];
    for object in &refused {
        object.wait_message("is outside the projects that this namespace may use [projects/team-a]");
    }
    refused[1].delete().wait_gone();
    for request in cloud.requests().split_off(earlier) {
        let is_ownership_lookup = request.path == names::bucket("vault");
        let is_foreign = ["team-b", "vault", "organizations"].iter().any(|name| request.path.contains(name));
        assert!(!request.is_write && (is_ownership_lookup || !is_foreign), "{request}");
    }

    allow("team-a, team-b");
    refused[0].wait_ready();
    refused[2].wait_ready();
}
