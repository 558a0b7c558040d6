//! Compute's workloads, on the simulator. Each pass has a new memo, as after a restart.

use std::sync::Arc;

use davit_contract::path;
use davit_engine::{Memo, Next, Object};
use davit_rig::InProcess;
use davit_rig::World;
use davit_simulator::{Effect, Fault, Options, Request, Simulator};
use serde_json::{Value, json};

const VM: &str = "zones/europe-west1-b/instances/winch";
const ALLOW_STOPPING: &str = "cnrm.cloud.google.com/allow-stopping-for-update";

struct Project {
    world: World,
    cloud: Simulator,
}

impl Project {
    /// Operations run until the test finishes them, so a pass makes one write.
    fn new() -> Self {
        let discovery_dir = std::env::var_os("DAVIT_DISCOVERY_DIR").map(Into::into);
        let cloud = Simulator::new(&Options { discovery_dir, operation_ms: 3_600_000, ..Options::default() })
            .unwrap();
        let transport = Arc::new(InProcess { simulator: cloud.clone(), verbose: false });
        Self { world: World::new(davit_native::kinds(), transport, "team", "harbor"), cloud }
    }

    async fn with_vm(spec: Value) -> (Self, Value) {
        let mut vm = object(
            "ComputeInstance",
            "winch",
            json!({
                "zone": "europe-west1-b",
                "machineType": "e2-small",
                "bootDisk": {"initializeParams": {"sourceImageRef": {"external": "debian-cloud/debian-12"}}},
                "networkInterface": [{"networkRef": {"external": "default"}}],
            }),
        );
        vm["metadata"]["annotations"][ALLOW_STOPPING] = "true".into();
        path::merge_patch(&mut vm["spec"], &spec);
        let project = Self::new();
        project.edit(&mut vm, json!({})).await;
        (project, vm)
    }

    fn apply(&self, object: &mut Value, spec: Value) -> Object {
        path::merge_patch(&mut object["spec"], &spec);
        self.cloud.clear_requests();
        self.world.cluster.apply(serde_json::from_value(object.clone()).unwrap())
    }

    async fn pass(&self, object: &Object) -> Next {
        let next = self.world.pass(object, &mut Memo::default()).await.unwrap();
        self.cloud.finish_operations();
        next
    }

    /// The last segment of each write that it takes to settle a changed spec, or the lasting failure.
    async fn try_edit(&self, object: &mut Value, spec: Value) -> Result<Vec<String>, String> {
        let object = self.apply(object, spec);
        let mut failure = "it never settles".to_owned();
        for _ in 0..24 {
            match self.pass(&object).await {
                Next::Settled(_) => return Ok(self.writes()),
                Next::Failed { failure: last, .. } => failure = last.to_string(),
                _ => {}
            }
        }
        Err(format!("{failure}, after {:?}", self.writes()))
    }

    async fn edit(&self, object: &mut Value, spec: Value) -> Vec<String> {
        self.try_edit(object, spec).await.unwrap()
    }

    fn writes(&self) -> Vec<String> {
        let writes = self.cloud.requests().into_iter().filter(|request| request.write);
        writes.map(|write| write.path.split('?').next().unwrap().rsplit('/').next().unwrap().into()).collect()
    }

    async fn call(&self, method: &str, name: &str) -> Value {
        let url = format!("compute.googleapis.com/compute/beta/projects/harbor/{name}");
        let response =
            self.cloud.handle(Request::new(method, url.trim_end_matches('/')).with_token("token")).await;
        assert_eq!(response.status, 200, "{}", response.body);
        self.cloud.finish_operations();
        response.body
    }

    async fn vm_status(&self) -> Value {
        self.call("GET", VM).await["status"].take()
    }
}

fn object(kind: &str, name: &str, spec: Value) -> Value {
    json!({"kind": kind, "metadata": {"name": name, "namespace": "team"}, "spec": spec})
}

fn larger() -> Value {
    json!({"machineType": "e2-medium"})
}

#[tokio::test]
async fn a_vm_is_stopped_once_for_all_its_changes_and_only_with_permission() {
    let (project, mut vm) = Project::with_vm(json!({})).await;
    vm["metadata"]["annotations"][ALLOW_STOPPING] = "false".into();
    let refusal = project.try_edit(&mut vm, larger()).await.unwrap_err();
    assert!(refusal.contains("spec.machineType") && refusal.ends_with("[]"), "{refusal}");

    vm["metadata"]["annotations"][ALLOW_STOPPING] = "true".into();
    let more = json!({"tags": ["web"], "serviceAccount": {"scopes": ["storage-ro"]}});
    let writes = project.edit(&mut vm, more).await;
    assert_eq!(writes, ["setTags", "stop", "setMachineType", "setServiceAccount", "start"]);
}

#[tokio::test]
async fn a_vm_starts_again_whichever_answer_is_lost() {
    for method in ["/stop", "/setMachineType", "/start"] {
        let (project, mut vm) = Project::with_vm(json!({})).await;
        let (path, effect) = (Some(method.into()), Effect::DropResponse);
        project.cloud.inject(Fault { path, effect, count: Some(1), ..Fault::default() });
        assert_eq!(project.edit(&mut vm, larger()).await, ["stop", "setMachineType", "start"]);
        assert_eq!(project.vm_status().await, "RUNNING");
    }
}

#[tokio::test]
async fn a_vm_starts_again_if_its_change_is_undone_or_refused_meanwhile() {
    for second in [json!({"machineType": "e2-small"}), json!({"hostname": "winch.harbor.example"})] {
        let (project, mut vm) = Project::with_vm(json!({})).await;
        project.pass(&project.apply(&mut vm, larger())).await;
        assert_eq!(project.vm_status().await, "TERMINATED");
        let _ = project.try_edit(&mut vm, second).await;
        assert_eq!(project.writes(), ["start"]);
    }
}

#[tokio::test]
async fn a_change_that_keeps_failing_does_not_keep_the_vm_down() {
    let (project, mut vm) = Project::with_vm(json!({})).await;
    project.cloud.inject(Fault {
        path: Some("/setMachineType".into()),
        status: Some(400),
        ..Fault::default()
    });
    let failure = project.try_edit(&mut vm, larger()).await.unwrap_err();
    assert!(failure.contains("started again"), "{failure}");
    assert_eq!(project.writes().iter().filter(|write| *write == "stop").count(), 1);
    assert_eq!(project.vm_status().await, "RUNNING");

    project.cloud.clear_faults();
    let writes = project.edit(&mut vm, json!({"machineType": "e2-micro"})).await;
    assert_eq!(writes, ["stop", "setMachineType", "start"]);
}

#[tokio::test]
async fn a_vm_that_its_owner_stopped_stays_stopped() {
    let (project, mut vm) = Project::with_vm(json!({})).await;
    project.edit(&mut vm, larger()).await;
    project.call("POST", &format!("{VM}/stop")).await;
    assert_eq!(project.edit(&mut vm, json!({"machineType": "e2-micro"})).await, ["setMachineType"]);
    assert_eq!(project.edit(&mut vm, json!({"desiredStatus": "RUNNING"})).await, ["start"]);
    let off = json!({"desiredStatus": "TERMINATED", "machineType": "e2-small"});
    assert_eq!(project.edit(&mut vm, off).await, ["stop", "setMachineType"]);
}

#[tokio::test]
async fn each_part_of_a_vm_changes_by_its_own_method() {
    let (project, mut vm) = Project::with_vm(json!({
        "metadataStartupScript": "true",
        "scratchDisk": [{"interface": "NVME"}],
        "guestAccelerator": [{"type": "nvidia-l4", "count": 1}],
    }))
    .await;
    let mut disk = object("ComputeDisk", "cargo", json!({"location": "europe-west1-b", "size": 20}));
    project.edit(&mut disk, json!({})).await;
    let attached = |mode| json!({"attachedDisk": [{"sourceDiskRef": {"name": "cargo"}, "mode": mode}]});
    let interface = |mut more: Value| {
        more["networkRef"]["external"] = "default".into();
        json!({"networkInterface": [more]})
    };
    for (change, expected) in [
        (json!({"metadata": [{"key": "crew", "value": "night"}]}), &["setMetadata"][..]),
        (json!({"deletionProtection": true}), &["setDeletionProtection"]),
        (json!({"canIpForward": true}), &["winch"]),
        (json!({"scheduling": {"automaticRestart": false}}), &["setScheduling"]),
        (json!({"advancedMachineFeatures": {"threadsPerCore": 1}}), &["stop", "winch", "start"]),
        (json!({"enableDisplay": true}), &["stop", "updateDisplayDevice", "start"]),
        (json!({"minCpuPlatform": "AMD Milan"}), &["stop", "setMinCpuPlatform", "start"]),
        (json!({"minCpuPlatform": "Automatic"}), &["stop", "setMinCpuPlatform", "start"]),
        (
            json!({"shieldedInstanceConfig": {"enableVtpm": true}}),
            &["stop", "updateShieldedInstanceConfig", "start"],
        ),
        (json!({"serviceAccount": {"scopes": ["cloud-platform"]}}), &["stop", "setServiceAccount", "start"]),
        (json!({"serviceAccount": {"scopes": null}}), &["stop", "setServiceAccount", "start"]),
        (attached("READ_WRITE"), &["attachDisk"]),
        (attached("READ_ONLY"), &["detachDisk", "attachDisk"]),
        (json!({"attachedDisk": []}), &["detachDisk"]),
        (interface(json!({"accessConfig": [{}]})), &["addAccessConfig"]),
        (
            interface(json!({"accessConfig": [{"networkTier": "STANDARD"}]})),
            &["deleteAccessConfig", "addAccessConfig"],
        ),
        (interface(json!({"accessConfig": []})), &["deleteAccessConfig"]),
        (interface(json!({"aliasIpRange": [{"ipCidrRange": "10.9.0.0/24"}]})), &["updateNetworkInterface"]),
        (interface(json!({"aliasIpRange": [{"ipCidrRange": "/24"}]})), &[]),
        (interface(json!({})), &["updateNetworkInterface"]),
        (interface(json!({"networkIp": "10.128.0.7"})), &["stop", "updateNetworkInterface", "start"]),
        (interface(json!({})), &[]),
    ] {
        assert_eq!(project.edit(&mut vm, change.clone()).await, expected, "{change}");
    }
    assert_eq!(project.call("GET", VM).await["metadata"]["items"][1]["key"], "startup-script");
}

#[tokio::test]
async fn a_policys_default_rule_needs_no_mention() {
    let project = Project::new();
    let rule = |matcher| json!({"rule": [{"priority": 1, "action": "deny(403)", "match": matcher}]});
    let by_address = rule(json!({"versionedExpr": "SRC_IPS_V1", "config": {"srcIpRanges": ["10.0.0.0/8"]}}));
    let mut policy = object("ComputeSecurityPolicy", "gate", by_address);
    assert_eq!(project.edit(&mut policy, json!({})).await, ["securityPolicies"]);
    assert_eq!(project.edit(&mut policy, rule(json!({"expr": {"expression": "true"}}))).await, ["gate"]);
    let rules = project.call("GET", "global/securityPolicies/gate").await["rules"].take();
    assert_eq!(rules[0]["match"], json!({"expr": {"expression": "true"}}));
    assert_eq!(rules[1]["priority"], i32::MAX);
}

#[tokio::test]
async fn a_health_check_changes_its_protocol() {
    let project = Project::new();
    let mut check =
        object("ComputeHealthCheck", "pulse", json!({"location": "global", "tcpHealthCheck": {}}));
    project.edit(&mut check, json!({})).await;
    project.edit(&mut check, json!({"tcpHealthCheck": null, "httpHealthCheck": {"port": 8080}})).await;
    let live = project.call("GET", "global/healthChecks/pulse").await;
    assert!(live["type"] == "HTTP" && live["tcpHealthCheck"].is_null(), "{live}");
}

#[tokio::test]
async fn a_backend_service_gains_and_loses_its_protection() {
    let project = Project::new();
    project.edit(&mut object("ComputeSecurityPolicy", "gate", json!({})), json!({})).await;
    let mut service = object(
        "ComputeBackendService",
        "berth",
        json!({
            "location": "global",
            "securityPolicyRef": {"name": "gate"},
            "iap": {"oauth2ClientId": "client", "oauth2ClientSecret": {"value": "invented"}},
        }),
    );
    assert_eq!(project.edit(&mut service, json!({})).await, ["backendServices", "setSecurityPolicy"]);
    assert_eq!(project.call("GET", "global/backendServices/berth").await["iap"]["enabled"], true);
    let bare = json!({"securityPolicyRef": {"name": null}, "iap": {"oauth2ClientId": null, "oauth2ClientSecret": null}});
    assert_eq!(project.edit(&mut service, bare).await, ["berth", "setSecurityPolicy"]);
    let live = project.call("GET", "global/backendServices/berth").await;
    assert!(live["iap"]["enabled"] != true && live["securityPolicy"].is_null(), "{live}");
}
