//! Puts a fixture in the cluster as Config Connector leaves it.

use std::collections::BTreeMap;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use davit_conformance::Runner;
use davit_conformance::recording::Recording;
use davit_contract::{path, schema};
use davit_engine::annotations::{DELETION_POLICY, INTERVAL, JOURNAL, OBSERVED_SECRET_VERSIONS};
use davit_harness::config_connector::{self, FIELD_MANAGER};
use davit_harness::{Cluster, Object};
use davit_rig::Contents;
use serde_json::{Value, json};

pub struct Case {
    pub name: String,
    pub golden: davit_engine::Object,
    pub recording: Recording,
    /// Where in the recording the deletion begins.
    pub position: usize,
    /// What the user last applied.
    manifest: davit_engine::Object,
    /// The dependencies, Ready and with their outputs.
    others: Contents,
    project: String,
}

pub struct Staged {
    pub object: Object,
    pub manager: Object,
}

/// By kind.
type Crds = BTreeMap<String, Value>;

pub fn install_crds(cluster: &Cluster, folder: &Path, cases: &[Case]) -> Crds {
    let mut crds = Crds::new();
    for object in cases.iter().flat_map(|case| case.others.objects.iter().chain([&case.golden])) {
        crds.entry(object.kind.clone()).or_insert_with(|| config_connector::crd(folder, &object.kind));
    }
    crds.values().for_each(|crd| drop(cluster.apply(crd)));
    cluster.namespace("cnrm-system");
    crds
}

/// Makes a spec or status fit its CRD. Golden files leave ids unquoted, and scrub times into text.
fn storable(crds: &Crds, object: &davit_engine::Object, part: &str, value: &Value) -> Value {
    let versions = path::items(&crds[&object.kind], "spec.versions");
    let own = versions.iter().find(|it| it["name"].as_str() == object.api_version.split('/').nth(1));
    let fields = &own.unwrap_or(&versions[0])["schema"]["openAPIV3Schema"]["properties"];
    let mut fitted = if value.is_null() { json!({}) } else { value.clone() };
    for (field, problem) in schema::violations(&fields[part], value, "") {
        let wants_text = matches!(&problem, schema::Problem::WrongType(types) if types == &["string"]);
        match path::get(value, &field) {
            Some(Value::Number(id)) if wants_text => {
                path::set(&mut fitted, &field, id.to_string().into());
            }
            _ if part == "status" => path::remove(&mut fitted, &field),
            _ => {}
        }
    }
    fitted
}

/// Config Connector's webhook would have filled it in.
fn requires_project(crds: &Crds, object: &davit_engine::Object) -> bool {
    let required = "spec.versions[0].schema.openAPIV3Schema.properties.spec.required";
    path::items(&crds[&object.kind], required).contains(&json!("projectRef"))
}

fn mark_ready(crds: &Crds, stored: &Object, object: &davit_engine::Object) {
    config_connector::mark_ready(stored, storable(crds, object, "status", &object.status));
}

impl Case {
    /// `None` for a fixture without a recording or a golden object that is Ready.
    pub async fn load(runner: &Runner, folder: &Path, name: &str) -> anyhow::Result<Option<Self>> {
        let fixture = runner.load(folder)?;
        let golden = fixture.golden.clone().filter(|golden| golden.is_ready());
        let Some((golden, recording)) = golden.zip(fixture.recording.clone()) else {
            return Ok(None);
        };
        let (world, position) = davit_conformance::before_deletion(runner, &fixture, &recording).await?;
        let mut others = std::mem::take(&mut *world.cluster.contents());
        let can_be_referred_to = |other: &davit_engine::Object| {
            let edits_policy =
                runner.library.plugin(&other.kind).is_ok_and(|it| it.manifest().edits_policy.is_some());
            other.api_version.contains("cnrm.cloud.google.com")
                && !other.api_version.starts_with("core.")
                && !edits_policy
        };
        let manifest = fixture.update.unwrap_or(fixture.create);
        others.objects.retain(|other| {
            (&other.kind, &other.metadata.name) != (&manifest.kind, &manifest.metadata.name)
                && can_be_referred_to(other)
        });
        Ok(Some(Self {
            name: name.into(),
            golden,
            recording,
            position,
            manifest,
            others,
            project: fixture.project,
        }))
    }

    pub fn stage(&self, cluster: &Cluster, crds: &Crds, index: usize) -> Staged {
        let namespace = format!("fixture-{index}");
        cluster.namespace(&namespace).annotate("cnrm.cloud.google.com/project-id", &self.project);
        let manager = config_connector::manager(cluster, &format!("manager-{index}"), Some(&namespace));
        let versions = self.stage_secrets(cluster, &namespace);
        for other in &self.others.objects {
            // Dependencies have fixtures of their own, so here they are never checked.
            let mut manifest = moved(crds, other, &namespace);
            manifest["metadata"]["annotations"][INTERVAL] = "0".into();
            if requires_project(crds, other) && other.spec["projectRef"].is_null() {
                manifest["spec"]["projectRef"] = json!({"external": self.project});
            }
            mark_ready(crds, &cluster.apply(&manifest), other);
        }

        let [mut applied, mut golden] = [&self.manifest, &self.golden].map(|it| moved(crds, it, &namespace));
        // Config Connector's webhook completes an IAM target before its CRD makes it immutable.
        if let Some(target) = golden["spec"].get("resourceRef") {
            applied["spec"]["resourceRef"] = target.clone();
        }
        // Golden files have this value scrubbed.
        if let Some(observed) = golden["metadata"]["annotations"].get_mut(OBSERVED_SECRET_VERSIONS) {
            *observed = json!(versions).to_string().into();
        }
        golden["metadata"]["name"] = applied["metadata"]["name"].clone();
        golden["metadata"]["finalizers"] = json!(self.golden.metadata.finalizers);
        let object = cluster.apply(&applied);
        object.patch_as(FIELD_MANAGER, None, path::replacing_patch(&applied, &golden));
        mark_ready(crds, &object, &self.golden);
        Staged { object, manager }
    }

    /// Returns each Secret's resource version.
    fn stage_secrets(&self, cluster: &Cluster, namespace: &str) -> BTreeMap<String, Value> {
        let mut versions = BTreeMap::new();
        for ((_, name), data) in &self.others.secrets {
            let data: Value = data.iter().map(|(key, value)| (key, BASE64_STANDARD.encode(value))).collect();
            let metadata = json!({"name": name, "namespace": namespace});
            let secret = cluster
                .apply(&json!({"apiVersion": "v1", "kind": "Secret", "metadata": metadata, "data": data}));
            versions.insert(name.clone(), secret.get()["metadata"]["resourceVersion"].take());
        }
        versions
    }
}

impl Staged {
    /// Fixtures share cloud names, so each must let go before the next.
    pub fn abandon(&self) {
        self.object.annotate(DELETION_POLICY, "abandon").delete().wait_gone();
    }
}

/// An object's manifest, in another namespace and without any trace of Davit.
fn moved(crds: &Crds, object: &davit_engine::Object, namespace: &str) -> Value {
    let meta = &object.metadata;
    let mut annotations = meta.annotations.clone();
    annotations.remove(JOURNAL);
    // At 0, there would be no pass to judge.
    annotations.remove(INTERVAL);
    let mut spec = storable(crds, object, "spec", &object.spec);
    localise(&mut spec, false);
    json!({
        "apiVersion": object.api_version,
        "kind": object.kind,
        "metadata": {"name": meta.name, "namespace": namespace, "labels": meta.labels, "annotations": annotations},
        "spec": spec,
    })
}

/// Every object of a fixture is now in one namespace, so references name none.
fn localise(value: &mut Value, is_reference: bool) {
    match value {
        Value::Object(members) => {
            members.retain(|key, _| !(is_reference && key == "namespace"));
            members
                .iter_mut()
                .for_each(|(key, member)| localise(member, key.ends_with("Ref") || key.ends_with("Refs")));
        }
        Value::Array(items) => items.iter_mut().for_each(|item| localise(item, is_reference)),
        _ => {}
    }
}
