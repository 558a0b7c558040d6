//! Reads `test.yaml`.

use std::collections::BTreeMap;

use anyhow::{Context, ensure};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use davit_contract::manifest::Manifest;
use davit_contract::schema;
use davit_engine::Object;
use davit_engine::ports::Catalog;
use serde_json::{Value, json};

pub const NAMESPACE: &str = "default";
/// Stands for text that no other run has.
pub const UNIQUE_ID: &str = "${uniqueId}";

#[derive(Default)]
pub struct Objects {
    /// The object under test: as it is created, then after each update. Never empty.
    pub versions: Vec<Object>,
    pub dependencies: Vec<Object>,
    /// Data, by namespace and name.
    pub secrets: BTreeMap<(String, String), BTreeMap<String, Vec<u8>>>,
}

impl Objects {
    pub fn simulated(text: &str, manifest: &Manifest, catalog: &dyn Catalog) -> anyhow::Result<Self> {
        Self::read(&text.replace(UNIQUE_ID, "simulated"), manifest, catalog)
    }

    pub fn read(text: &str, manifest: &Manifest, catalog: &dyn Catalog) -> anyhow::Result<Self> {
        let documents: Vec<Value> = serde_saphyr::from_multiple(text.trim_start_matches('\u{feff}'))?;
        let (mut objects, mut all) = (Self::default(), Vec::new());
        for (index, document) in documents.iter().filter(|document| !document.is_null()).enumerate() {
            let which = || format!("object {}", index + 1);
            let mut object = parse(document).with_context(which)?;
            if object.api_version == "v1" && object.kind == "Secret" {
                let data = secret_data(document).with_context(which)?;
                objects.secrets.insert((object.metadata.namespace, object.metadata.name), data);
            } else {
                admit(&mut object, catalog).with_context(which)?;
                all.push(object);
            }
        }
        let kind = manifest.qualified_kind();
        let identity = |object: &Object| {
            (object.qualified_kind(), object.metadata.namespace.clone(), object.metadata.name.clone())
        };
        let tested = all.iter().rfind(|object| object.qualified_kind() == kind).map(identity);
        let tested = tested.with_context(|| format!("it has no {kind}; add one"))?;
        (objects.versions, objects.dependencies) =
            all.into_iter().partition(|object| identity(object) == tested);
        Ok(objects)
    }
}

fn parse(document: &Value) -> anyhow::Result<Object> {
    let mut object: Object = serde_json::from_value(document.clone())?;
    ensure!(
        ![&object.api_version, &object.kind, &object.metadata.name].iter().any(|text| text.is_empty()),
        "give it `apiVersion`, `kind` and `metadata.name`"
    );
    if object.metadata.namespace.is_empty() {
        object.metadata.namespace = NAMESPACE.into();
    }
    Ok(object)
}

fn secret_data(secret: &Value) -> anyhow::Result<BTreeMap<String, Vec<u8>>> {
    let mut data = BTreeMap::new();
    for part in ["data", "stringData"] {
        for (key, value) in secret[part].as_object().into_iter().flatten() {
            let text = value.as_str().with_context(|| format!("{part}.{key} must be text; quote it"))?;
            let bytes = if part == "data" { BASE64_STANDARD.decode(text) } else { Ok(text.into()) };
            data.insert(key.clone(), bytes.ok().with_context(|| format!("data.{key} is not base64"))?);
        }
    }
    Ok(data)
}

fn admit(object: &mut Object, catalog: &dyn Catalog) -> anyhow::Result<()> {
    let kind = object.qualified_kind();
    let plugin = catalog.find(&kind).with_context(|| {
        format!(
            "there is no kind {kind}; correct `apiVersion` and `kind`, or give its plugin with --plugin-dir"
        )
    })?;
    let manifest = plugin.manifest();
    let is_served = |version| object.api_version == format!("{}/{version}", manifest.group);
    ensure!(manifest.versions.iter().any(is_served), "its apiVersion should be {}", manifest.api_version());
    complete(object, manifest)
}

/// Defaults and checks a spec, as the API server would.
pub fn complete(object: &mut Object, manifest: &Manifest) -> anyhow::Result<()> {
    if object.spec.is_null() {
        object.spec = json!({});
    }
    schema::apply_defaults(&schema_of(manifest, "spec"), &mut object.spec);
    check(manifest, "spec", &object.spec)
}

pub fn schema_of(manifest: &Manifest, part: &str) -> Value {
    manifest.schema.parse()[part].clone()
}

/// Fails if a `spec` or a `status` does not fit the kind's schema.
pub fn check(manifest: &Manifest, part: &str, value: &Value) -> anyhow::Result<()> {
    let violations = schema::violations(&schema_of(manifest, part), value, part);
    let problems: Vec<_> = violations.iter().map(|(field, problem)| format!("{field} {problem}")).collect();
    ensure!(problems.is_empty(), problems.join("; "));
    Ok(())
}
