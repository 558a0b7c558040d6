//! The later steps of `davit plugin test` pass a sound plugin, and fail one that is broken in their way.

use davit_harness::locations::discovery_dir;

use super::{Desk, assert_says, fails, succeeds};

/// Its writes are operations.
const PROBE: &str = r#"
kind: Probe
group: example.com
api: compute.googleapis.com/compute/v1
name: projects/{project}/global/httpHealthChecks/{id}
get: GET {name}
create: {call: "POST {collection}", with: {name: "{id}"}}
update: PATCH {name}
delete: DELETE {name}
operation: GET {parent}/operations/{operation}
fields:
  description: {type: string}
"#;

/// Google chooses its id.
pub(super) const CHANNEL: &str = r#"
kind: Channel
group: example.com
api: monitoring.googleapis.com/v3
name: projects/{project}/notificationChannels/{id}
generatedId: name
get: GET {name}
find: {call: "GET {collection}", select: notificationChannels, match: {$item.displayName: $objectName}}
create: POST {collection}
update: {call: "PATCH {name}", mask: query.updateMask}
delete: DELETE {name}
desired: {displayName: $objectName, type: email}
fields:
  resourceID: {type: string}
  description: {type: string}
"#;

pub(super) fn desk_with(kind: &str, source: &str) -> Desk {
    let desk = Desk::new();
    let version = |text| {
        format!(
            "{{apiVersion: example.com/v1beta1, kind: {kind}, metadata: {{name: one}}, spec: {{description: {text}}}}}\n"
        )
    };
    desk.write("kind.yaml", source);
    desk.write("test.yaml", &["first", "second"].map(version).join("---\n"));
    desk
}

#[test]
fn a_policy_at_the_wrong_place_fails_iam() {
    let desk = Desk::with_example();
    assert_says(
        &succeeds(&mut desk.plugin("test")),
        &["ok    IAM", "skip  failed operation: no write started"],
    );
    let projects = r#"{style: post, get: "POST cloudresourcemanager.googleapis.com/v1/projects/{project}:getIamPolicy", set: "POST cloudresourcemanager.googleapis.com/v1/projects/{project}:setIamPolicy"}"#;
    desk.edit("kind.yaml", "{style: post}", projects);
    assert_says(&fails(&mut desk.plugin("test")), &["FAIL  IAM", "is not the policy of"]);
    desk.edit("kind.yaml", projects, "{style: get}");
    succeeds(&mut desk.plugin("build"));
    let said = fails(desk.plugin("test taskqueue.wasm").env("DAVIT_DISCOVERY_DIR", discovery_dir()));
    assert_says(&said, &["FAIL  IAM: granting a role"]);
}

#[test]
fn a_search_that_misses_fails_the_lost_answer() {
    let desk = desk_with("Channel", CHANNEL);
    assert_says(
        &succeeds(&mut desk.plugin("test")),
        &["ok    lost answer", "skip  IAM: the kind declares no `iam`"],
    );
    desk.edit("kind.yaml", "$item.displayName", "$item.name");
    assert_says(&fails(&mut desk.plugin("test")), &["FAIL  lost answer", "a second resource was made"]);
    desk.edit("kind.yaml", "find:", "# find:");
    assert_says(&succeeds(&mut desk.plugin("test")), &["skip  lost answer: Google chooses the id"]);
}

#[test]
fn an_operation_that_is_not_followed_fails_and_so_does_a_field_that_is_not_cleared() {
    assert_says(
        &succeeds(&mut desk_with("Probe", PROBE).plugin("test")),
        &["ok    dropped field", "ok    failed operation"],
    );
    let poll = "GET {parent}/operations/{operation}";
    let unless = |text| format!(r#"{{call: "{poll}", when: {{$spec.description: {{not: {text}}}}}}}"#);
    for (old, new, expected) in [
        (poll, unless("first"), "FAIL  failed operation: the operation of the create failed"),
        (poll, unless("second"), "the operation of the delete failed, and the object took it for done"),
        (
            "PATCH {name}",
            r#"{call: "PATCH {name}", body: {description: $spec.description}}"#.into(),
            "FAIL  dropped field: without spec.description",
        ),
    ] {
        let desk = desk_with("Probe", &PROBE.replace(old, &new));
        assert_says(&fails(&mut desk.plugin("test")), &[expected]);
    }
}

#[test]
fn a_build_that_would_change_what_an_earlier_one_made_fails_the_upgrade() {
    let desk = desk_with("Probe", PROBE);
    assert_says(&succeeds(&mut desk.plugin("test")), &["skip  upgrade: there is no earlier build"]);
    succeeds(&mut desk.plugin("build -o earlier.wasm"));
    desk.write("kind.yaml", &format!("{PROBE}  host: {{type: string}}\n"));
    desk.edit("test.yaml", "spec: {", "spec: {host: example.com, ");
    assert_says(&succeeds(&mut desk.plugin("test --upgrade-from earlier.wasm")), &["ok    upgrade"]);
    desk.edit("kind.yaml", "fields:", "desired: {requestPath: /ready}\nfields:");
    assert_says(&fails(&mut desk.plugin("test --upgrade-from earlier.wasm")), &["FAIL  upgrade", "/ready"]);
    let other = fails(&mut desk.plugin("test PubSubTopic --upgrade-from earlier.wasm"));
    assert_says(&other, &["the earlier build is of Probe.example.com"]);
}

#[test]
fn built_in_kinds_are_tested_by_name_and_composites_with_their_children() {
    let desk = Desk::new();
    let said = succeeds(&mut desk.plugin("test workloadidentity --verbose"));
    assert_says(
        &said,
        &["roles/pubsub.publisher", "ok    update", "skip  drift: a composite", "ok    delete"],
    );
    assert_says(
        &fails(&mut desk.plugin("test PubSubTopc")),
        &["PubSubTopc is no folder or file: there is no kind"],
    );
}

#[test]
fn every_cheap_kind_passes_with_its_sample() {
    let said = succeeds(Desk::new().plugin("test --cheap-kinds").env("DAVIT_DISCOVERY_DIR", discovery_dir()));
    println!("{said}");
    let listed =
        include_str!("../../../../../plugins/cheap-kinds.txt").lines().filter(|line| !line.starts_with('#'));
    assert_eq!(said.matches("ok    delete").count(), listed.count(), "{said}");
}
