//! A fixture's folder.

use std::fs::read_to_string;
use std::path::{Path, PathBuf};

use anyhow::Context;
use davit_contract::{path, schema};
use davit_engine::Object;
use davit_generator::discovery::Discovery;
use serde_json::{Value, json};

use crate::placeholders::Placeholders;
use crate::recording::Recording;
use crate::{amendments, grpc};
use davit_rig::Library;

const CREATE: &str = "create.yaml";
/// What `davit plugin test --project` has recorded.
const OWN_LOG: &str = "_http_davit.log";

pub struct Fixture {
    pub namespace: String,
    pub project: String,
    /// Whole documents, since some are Secrets.
    pub dependencies: Vec<Value>,
    /// The documents of `create` and `update`.
    pub manifests: Vec<Value>,
    pub create: Object,
    pub update: Option<Object>,
    pub golden: Option<Object>,
    pub recording: Option<Recording>,
    /// Davit made the recording, so the manifests are what was applied, and a dropped field was cleared.
    pub is_davits: bool,
}

/// The fixtures at or beneath a folder, sorted.
pub fn folders(root: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let mut found: Vec<_> = root.join(CREATE).is_file().then(|| root.to_owned()).into_iter().collect();
    for entry in root.read_dir().with_context(|| format!("cannot list {}", root.display()))? {
        let path = entry?.path();
        if path.is_dir() {
            found.extend(folders(&path)?);
        }
    }
    found.sort();
    Ok(found)
}

/// The folder of Davit's fixtures, for the cases of which Config Connector has none.
pub fn own() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures")
}

pub fn kind_of(folder: &Path) -> Option<String> {
    let text = read_to_string(folder.join(CREATE)).ok()?;
    text.lines().find_map(|line| Some(line.strip_prefix("kind:")?.trim().trim_matches('"').to_owned()))
}

/// Davit's log, or that of Config Connector's default controller with gRPC calls as their REST twins. `None` if
/// there is no log, or a call has no twin.
pub fn rest_log(folder: &Path, discovery: &Discovery) -> Option<String> {
    let log = read_to_string(folder.join(OWN_LOG))
        .or_else(|_| read_to_string(folder.join("_http_old_controller.log")))
        .or_else(|_| read_to_string(folder.join("_http.log")))
        .ok()?;
    grpc::as_rest(&log, discovery).filter(|log| !log.trim().is_empty())
}

fn golden(folder: &Path) -> Option<String> {
    let is_generated = |file: &PathBuf| {
        file.file_name().is_some_and(|name| name.to_string_lossy().starts_with("_generated_object"))
    };
    let generated = || {
        read_to_string(folder.read_dir().ok()?.flatten().map(|entry| entry.path()).find(is_generated)?).ok()
    };
    read_to_string(folder.join("_final_object_old_controller.golden.yaml")).ok().or_else(generated)
}

/// Golden objects were scrubbed apart from logs, and hide two things that a log shows.
fn spelled_as_in(log: &str, mut golden: String) -> String {
    let (hidden, shown) = ("organizations/${organizationID}", "organizations/${projectId}");
    // An Apigee organization is named after its project.
    if log.contains(shown) && !log.contains(hidden) {
        golden = golden.replace(hidden, shown);
    }
    // An output that became the run's id in operations, and not in the reads that followed.
    let restored = |line: &str| {
        let key = line.strip_suffix(": ${uniqueId}")?.trim_start_matches([' ', '-']);
        let read = log.split("\n---\n").filter(|entry| entry.trim_start().starts_with("GET "));
        let read = read.filter(|entry| !entry.contains("/operations/"));
        let value = read.filter_map(|entry| entry.split_once(&format!("\"{key}\": \""))).last()?.1;
        Some(line.replace("${uniqueId}", value.split('"').next()?))
    };
    let Some((object, status)) = golden.split_once("\nstatus:\n") else { return golden };
    let lines = status.lines().map(|line| restored(line).unwrap_or_else(|| line.to_owned()));
    format!("{object}\nstatus:\n{}\n", lines.collect::<Vec<_>>().join("\n"))
}

impl Fixture {
    pub(crate) fn load(
        folder: &Path,
        log: Option<String>,
        library: &Library,
        discovery: &Discovery,
    ) -> anyhow::Result<Self> {
        let mut placeholders = Placeholders::new(log.is_some());
        let documents = |name: &str| match read_to_string(folder.join(name)) {
            Ok(text) => parse(&placeholders.fill_yaml(&text)).context(name.to_owned()),
            Err(_) => Ok(Vec::new()),
        };
        let [mut dependencies, mut create, mut update] =
            [documents("dependencies.yaml")?, documents(CREATE)?, documents("update.yaml")?];
        if let Some(log) = &log {
            placeholders.bind_names(
                log,
                create.iter_mut().chain(&mut update).chain(&mut dependencies).collect(),
                library,
            );
        }
        dependencies
            .iter_mut()
            .chain(&mut create)
            .chain(&mut update)
            .for_each(|document| prune(document, library));
        let golden = golden(folder).map(|text| spelled_as_in(log.as_deref().unwrap_or_default(), text));
        let golden = golden.and_then(|text| parse(&placeholders.fill_recorded(&text)).ok()?.pop());
        let create = create.pop().context("create.yaml holds no object")?;
        let is_davits = folder.join(OWN_LOG).is_file();
        let update = update
            .pop()
            .map(|update| if is_davits { update } else { applied_over(&create, update, golden.as_ref()) });
        let namespace = placeholders.value("uniqueId").to_owned();
        let object = |document: &Value| object(document, &namespace, library, is_davits);
        let mut fixture = Self {
            project: placeholders.value("projectId").to_owned(),
            create: object(&create)?,
            update: update.as_ref().map(object).transpose()?,
            golden: golden.and_then(|golden| serde_json::from_value(golden).ok()),
            recording: log
                .map(|log| Recording::parse(&placeholders.fill_recorded(&log), discovery))
                .transpose()?,
            manifests: [create].into_iter().chain(update).collect(),
            dependencies,
            namespace,
            is_davits,
        };
        if let (Some(recording), Ok(plugin)) = (&mut fixture.recording, library.plugin(&fixture.create.kind))
        {
            let mapping = serde_json::from_str(plugin.manifest().mapping.get()).unwrap_or_default();
            let mut objects: Vec<_> = [&mut fixture.create].into_iter().chain(&mut fixture.update).collect();
            amendments::amend(recording, &mut objects, &mapping);
        }
        Ok(fixture)
    }
}

/// A dependency of a kind outside the core is seeded, as on a default install, if its CRD refuses it.
pub(crate) fn can_be_created(library: &Library, kind: &str, spec: &Value) -> bool {
    let is_core = library.plugin(kind).is_ok_and(|plugin| plugin.manifest().core);
    let fits = |own: Value| schema::violations(&own, spec, "spec").is_empty();
    library.manages(kind) && (is_core || schema_of(library, kind, "spec").is_ok_and(fits))
}

pub(crate) fn schema_of(library: &Library, kind: &str, part: &str) -> anyhow::Result<Value> {
    Ok(library.plugin(kind)?.manifest().schema.parse()[part].take())
}

/// Drops the spec fields that a kind's CRD lacks, as the API server does.
fn prune(document: &mut Value, library: &Library) {
    let kind = document["kind"].as_str().unwrap_or_default();
    let Some(schema) = schema_of(library, kind, "spec").ok().filter(|_| library.manages(kind)) else {
        return;
    };
    for (field, problem) in schema::violations(&schema, &document["spec"], "spec") {
        if matches!(problem, schema::Problem::Unknown(_)) {
            path::remove(document, &field);
        }
    }
}

fn parse(text: &str) -> anyhow::Result<Vec<Value>> {
    Ok(serde_saphyr::from_multiple::<Value>(text)?.into_iter().filter(Value::is_object).collect())
}

/// A manifest as the test that was recorded, and then the API server, would have completed it.
pub(crate) fn object(
    document: &Value,
    namespace: &str,
    library: &Library,
    is_davits: bool,
) -> anyhow::Result<Object> {
    let mut document = document.clone();
    if !is_davits {
        path::set(&mut document, "metadata.labels.cnrm-test", "true".into());
    }
    if document["metadata"]["annotations"].is_null() {
        path::remove(&mut document, "metadata.annotations");
    }
    let mut object: Object = serde_json::from_value(document)?;
    if object.metadata.namespace.is_empty() {
        object.metadata.namespace = namespace.to_owned();
    }
    if let Ok(spec) = schema_of(library, &object.kind, "spec") {
        schema::apply_defaults(&spec, &mut object.spec);
    }
    Ok(object)
}

/// The update was applied by another field manager, so fields that it leaves out may stay. The
/// golden object shows which did; without one, all do.
fn applied_over(create: &Value, mut update: Value, golden: Option<&Value>) -> Value {
    fn keep(before: &Value, after: &mut Value, golden: Option<&Value>) {
        for (name, old) in before.as_object().into_iter().flatten() {
            let kept = golden.map(|golden| &golden[name]);
            let is_reference =
                after.get("external").is_some() || (after.get("name").is_some() && name == "external");
            match after.get_mut(name) {
                Some(new) if new.is_object() => keep(old, new, kept),
                None if kept.is_none_or(|kept| !kept.is_null()) && !is_reference => {
                    after[name] = if old.is_object() { json!({}) } else { old.clone() };
                    keep(old, &mut after[name], kept);
                }
                _ => {}
            }
        }
    }
    keep(create, &mut update, golden);
    update
}
