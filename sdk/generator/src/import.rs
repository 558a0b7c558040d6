//! Takes the names and types of a kind's fields from a reference CRD.

use std::path::Path;
use std::sync::LazyLock;

use anyhow::Context;
use davit_contract::manifest::CONFIG_CONNECTOR_DOMAIN;
use davit_contract::path;
use regex_lite::Regex;
use serde_json::{Value, json};

use crate::compile::short_names;
use crate::fields::name_fields;
use crate::schema::{MAP_VALUES, Schema};
use crate::source::{Entries, Source, read_yaml};

/// A kind's fields, if a folder of CRDs named `KIND.yaml` has it.
pub fn from_folder(crds: &Path, source: &Source) -> anyhow::Result<Option<Schema>> {
    let file = crds.join(&source.kind).with_extension("yaml");
    if !file.is_file() || !source.group.ends_with(CONFIG_CONNECTOR_DOMAIN) {
        return Ok(None);
    }
    let stem = |entry: std::fs::DirEntry| Some(entry.path().file_stem()?.to_str()?.to_owned());
    let mut kinds: Vec<_> = crds.read_dir()?.flatten().filter_map(stem).collect();
    kinds.sort();
    let mut schema = schema(&read_yaml(&file)?, &kinds)?;
    if source.reference_only {
        let in_name = name_fields(source);
        schema.spec.retain(|field, _| in_name.iter().any(|own| path::within(own, field)));
        schema.status.clear();
    }
    Ok(Some(schema))
}

/// `kinds` are those that a reference can name.
fn schema(crd: &Value, kinds: &[String]) -> anyhow::Result<Schema> {
    let mut versions: Vec<_> =
        path::items(crd, "spec.versions").iter().filter(|version| version["served"] == true).collect();
    versions.sort_by_key(|version| version["storage"] != true);
    let text = |at| path::get_str(crd, at).with_context(|| format!("the CRD has no {at}"));
    let (singular, plural) = (text("spec.names.kind")?.to_lowercase(), text("spec.names.plural")?);
    let texts = |values: Vec<&Value>| values.into_iter().filter_map(path::scalar_text).collect::<Vec<_>>();
    let mut schema = Schema {
        plural: Some(plural.to_owned()),
        versions: texts(versions.iter().map(|version| &version["name"]).collect()),
        short_names: Some(texts(path::find(crd, "spec.names.shortNames[]")))
            .filter(|names| *names != short_names(&singular, plural)),
        ..Schema::default()
    };
    // The stored version goes last, so that it wins where versions differ.
    for version in versions.iter().rev() {
        let parts = &version["schema"]["openAPIV3Schema"]["properties"];
        Importer { kinds: Some(kinds), entries: &mut schema.spec }.members("", &parts["spec"]);
        Importer { kinds: None, entries: &mut schema.status }.members("", &parts["status"]);
    }
    schema.status.retain(|field, _| !path::within(field, "conditions") && field != "observedGeneration");
    Ok(schema)
}

struct Importer<'a> {
    /// `None` in a status, which has neither references nor secrets.
    kinds: Option<&'a [String]>,
    entries: &'a mut Entries,
}

impl Importer<'_> {
    fn members(&mut self, parent: &str, node: &Value) {
        for (name, member) in node["properties"].as_object().into_iter().flatten() {
            let required = path::items(node, "required").iter().any(|required| required == name);
            self.field(&path::join(parent, name), member, required && self.kinds.is_some());
        }
    }

    fn field(&mut self, field: &str, node: &Value, required: bool) {
        let keys: Vec<_> = node["properties"]
            .as_object()
            .into_iter()
            .flat_map(|members| members.keys())
            .map(String::as_str)
            .collect();
        let all_text = keys.iter().all(|key| node["properties"][key]["type"] == "string");
        let by_name_only = field.ends_with("Ref") && keys.contains(&"name") && keys.contains(&"namespace");
        let is_login =
            node["description"].as_str().is_some_and(|said| said.contains("kubernetes.io/basic-auth"));
        let mut entry = match (node["type"].as_str(), self.kinds) {
            (Some("object"), Some(_)) if by_name_only && is_login => json!({"type": "secret", "keys": keys}),
            (Some("object"), Some(kinds)) if all_text && (keys.contains(&"external") || by_name_only) => {
                let mut entry = json!({"type": "reference", "ref": target(field, node, kinds)});
                entry["keys"] =
                    if keys == ["external", "name", "namespace"] { Value::Null } else { keys.into() };
                entry
            }
            (Some("object"), Some(_))
                if keys == ["value", "valueFrom"]
                    && path::get(node, "properties.valueFrom.properties.secretKeyRef").is_some() =>
            {
                json!({"type": "secret"})
            }
            (None, _) => json!({"type": "any", "untyped": true}),
            (Some("object"), _)
                if keys.is_empty()
                    && (node["x-kubernetes-preserve-unknown-fields"] == true
                        || node["additionalProperties"] == true) =>
            {
                json!({"type": "any"})
            }
            (Some("object"), _) if node["additionalProperties"].is_object() => {
                self.inner(&format!("{field}{MAP_VALUES}"), &node["additionalProperties"]);
                json!({"type": "map"})
            }
            (Some("array"), _) => {
                self.inner(&format!("{field}[]"), &node["items"]);
                json!({"type": "list"})
            }
            (Some(kind), _) => {
                self.members(field, node);
                json!({"type": kind, "schemaFormat": node["format"]})
            }
        };
        let frozen = path::find(node, "x-kubernetes-validations[].rule").contains(&&json!("self == oldSelf"));
        let immutable =
            frozen || node["description"].as_str().is_some_and(|text| text.starts_with("Immutable."));
        entry["immutable"] = (immutable && self.kinds.is_some()).into();
        entry["required"] = required.into();
        entry["schemaDefault"] = node["default"].clone();
        let members = entry.as_object().into_iter().flatten();
        let stated =
            members.filter(|(key, value)| !value.is_null() && (**value != false || *key == "schemaDefault"));
        self.entries
            .insert(field.to_owned(), stated.map(|(key, value)| (key.clone(), value.clone())).collect());
    }

    /// Items and map values are text unless a line says otherwise.
    fn inner(&mut self, field: &str, node: &Value) {
        if node["type"] != "string" {
            self.field(field, node, false);
        }
    }
}

/// The kind that a reference names, and which of that object's values it takes.
fn target(field: &str, node: &Value, kinds: &[String]) -> Option<String> {
    static FIELD: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"`(\w+)` field of an? `").expect("the pattern is valid"));
    let own_name = path::split_last(field)
        .1
        .trim_end_matches("[]")
        .trim_end_matches('s')
        .trim_end_matches("Ref")
        .to_lowercase();
    let container = [
        ("project", "Project {id}"),
        ("folder", "Folder {id}"),
        ("organization", "none"),
        ("billingaccount", "none"),
    ];
    if let Some((_, target)) = container.iter().find(|(name, _)| *name == own_name && !field.contains('.')) {
        return Some((*target).to_owned());
    }
    let said = |at| path::get_str(node, at).unwrap_or_default().replace('\n', " ");
    let description =
        [said("properties.external.description"), said("properties.name.description")].join(" ");
    let mut words = description
        .split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|word| kinds.iter().any(|kind| kind == word));
    let mut alike = kinds.iter().filter(|kind| kind.to_lowercase().ends_with(&own_name)).map(String::as_str);
    let kind = words.next_back().or_else(|| alike.next().filter(|_| alike.next().is_none()))?;
    let taken = FIELD.captures(&description).map(|found| found[1].to_owned());
    Some(match taken.as_deref() {
        _ if description.contains("string of the format `projects/") => kind.to_owned(),
        Some("name") => format!("{kind} {{id}}"),
        Some("selfLink") => format!("{kind} {{status.selfLink}} | {{name}}"),
        Some(output) => format!("{kind} {{status.{output}}}"),
        None if kind == "IAMServiceAccount" => format!("{kind} {{status.email}}"),
        None => kind.to_owned(),
    })
}
