//! A first `test.yaml`: an object with every required field, and then with one field edited.

use davit_contract::manifest::Manifest;
use davit_contract::mapping::Mapping;
use davit_contract::{path, template};
use davit_generator::draft::Examples;
use davit_generator::schema::MAP_VALUES;
use serde_json::{Value, json};

/// The project of objects that name none.
pub(crate) const PROJECT: &str = "test-project";

const HEADER: &str =
    "# `davit plugin test` creates the first object, then updates it to each that follows.\n";
const PROSE: [&str; 2] = ["description", "displayName"];
const TEXTS: [&str; 2] = ["first", "second"];

pub fn objects(manifest: &Manifest, examples: &Examples) -> anyhow::Result<String> {
    let schema = manifest.schema.parse();
    let naming = naming_fields(manifest, &schema["spec"]["properties"]);
    let sample = Sample { manifest, examples };
    let mut fields = sample.leaves(&schema["spec"], "");
    fields.retain(|(field, schema)| sample.is_editable(field, schema));
    let edited = fields
        .iter()
        .min_by_key(|(field, schema)| sample.rank(field, schema))
        .map(|(field, _)| field.as_str());
    let edits_label = can_update_labels(manifest) && !edited.is_some_and(|field| PROSE.contains(&field));
    let edited = edited.filter(|_| !edits_label);

    let mut documents = Vec::new();
    for (version, text) in TEXTS.iter().enumerate().take(if edits_label || edited.is_some() { 2 } else { 1 })
    {
        let mut spec = sample.value(&schema["spec"], "", edited.map(|field| (field, version)));
        path::merge_patch(&mut spec, &naming);
        let mut object = json!({
            "apiVersion": manifest.api_version(),
            "kind": manifest.kind,
            "metadata": {"name": "sample"},
            "spec": spec,
        });
        if edits_label {
            object["metadata"]["labels"] = json!({"stage": text});
        }
        documents.push(serde_saphyr::to_string(&object)?);
    }
    Ok(format!("{HEADER}{}", documents.join("---\n")))
}

fn naming_fields(manifest: &Manifest, fields: &Value) -> Value {
    let (mut spec, mut name) = (json!({}), Vec::new());
    for segment in manifest.names.iter().take(1).flat_map(|form| form.split('/')) {
        let variable = template::variables(segment).next().unwrap_or_default();
        let value = match variable {
            "" => segment,
            "project" => PROJECT,
            "location" | "region" => "us-central1",
            "zone" => "us-central1-a",
            "folder" | "organization" => "123456789",
            "billingAccount" => "012345-6789AB-CDEF01",
            _ => "sample",
        };
        name.push(value);
        let reference = format!("{variable}Ref");
        if variable != "project" && fields.get(&reference).is_some() {
            spec[reference] = json!({"external": name.join("/")});
        } else if variable != "id" && fields.get(variable).is_some() {
            spec[variable] = value.into();
        }
    }
    spec
}

fn can_update_labels(manifest: &Manifest) -> bool {
    let mapping = serde_json::from_str::<Mapping>(manifest.mapping.get()).ok();
    mapping.zip(manifest.labels.as_ref()).is_some_and(|(mapping, labels)| {
        mapping.update.iter().any(|call| call.fields.is_empty() || call.fields.contains(labels))
    })
}

fn lies_in(field: &str, outer: &str) -> bool {
    path::within(field, outer) || field.strip_prefix(outer).is_some_and(|rest| rest.starts_with(MAP_VALUES))
}

fn is_listed<'a>(field: &str, list: impl IntoIterator<Item = &'a String>) -> bool {
    list.into_iter().filter_map(|listed| listed.strip_prefix("spec.")).any(|outer| lies_in(field, outer))
}

struct Sample<'a> {
    manifest: &'a Manifest,
    examples: &'a Examples,
}

impl Sample<'_> {
    /// The value of a field that is an object in the CRD, and one value to Davit.
    fn indirect(&self, field: &str, schema: &Value) -> Option<Value> {
        let is_reference =
            self.manifest.references.iter().any(|it| it.path.strip_prefix("spec.") == Some(field));
        let is_secret =
            schema["properties"]["valueFrom"].is_object() && is_listed(field, &self.manifest.secrets.spec);
        is_reference.then(|| json!({"external": "sample"})).or(is_secret.then(|| json!({"value": "sample"})))
    }

    /// The fields at or beneath one that have none of their own, each with its schema.
    fn leaves<'a>(&self, schema: &'a Value, field: &str) -> Vec<(String, &'a Value)> {
        let inner = [("items", "[]"), ("additionalProperties", MAP_VALUES)];
        let inner = inner
            .into_iter()
            .filter_map(|(key, suffix)| Some((format!("{field}{suffix}"), schema.get(key)?)));
        let members = schema["properties"].as_object().into_iter().flatten();
        let parts: Vec<_> =
            members.map(|(name, member)| (path::join(field, name), member)).chain(inner).collect();
        match parts.is_empty() || self.indirect(field, schema).is_some() {
            true => vec![(field.to_owned(), schema)],
            false => parts.iter().flat_map(|(field, schema)| self.leaves(schema, field)).collect(),
        }
    }

    fn is_readable(&self, field: &str) -> bool {
        !is_listed(field, self.manifest.unreadable.iter().chain(self.manifest.unmapped.keys()))
    }

    fn is_editable(&self, field: &str, schema: &Value) -> bool {
        // A protected resource could not be deleted.
        let protects = ["protect", "lock"].iter().any(|word| field.to_lowercase().contains(word));
        let [first, second] = self.values(field, schema);
        first != second && !protects && self.is_readable(field) && !is_listed(field, &self.manifest.immutable)
    }

    /// The lowest is the safest to set: prose takes any text, while other text may have to name something.
    fn rank(&self, field: &str, schema: &Value) -> (bool, usize, bool) {
        let is_any_text = schema["type"] == "string" && !self.examples.contains_key(field);
        (!PROSE.contains(&field), field.matches(['.', '[', '{']).count(), is_any_text)
    }

    fn values(&self, field: &str, schema: &Value) -> [Value; 2] {
        self.examples.get(field).cloned().unwrap_or_else(|| match schema["type"].as_str() {
            Some("string") => TEXTS.map(Value::from),
            Some("integer" | "number") => [1, 2].map(Value::from),
            Some("boolean") => [true, false].map(Value::from),
            Some("object") if schema.get("x-kubernetes-preserve-unknown-fields").is_none() => {
                [json!({}), json!({})]
            }
            _ => [json!({"key": "value"}), json!({"key": "value"})],
        })
    }

    /// A value with what is required, and with one version of the `edited` field if that lies in it.
    fn value(&self, schema: &Value, field: &str, edited: Option<(&str, usize)>) -> Value {
        let edited = edited.filter(|(edited, _)| lies_in(edited, field));
        if let Some(value) = self.indirect(field, schema) {
            return value;
        }
        if let Some(item) = schema.get("items") {
            return json!([self.value(item, &format!("{field}[]"), edited)]);
        }
        if let Some(values) = schema.get("additionalProperties") {
            return json!({"key": self.value(values, &format!("{field}{MAP_VALUES}"), edited)});
        }
        let Some(members) = schema["properties"].as_object() else {
            return self.values(field, schema)[edited.map_or(0, |(_, version)| version)].clone();
        };
        let required = [path::items(schema, "required"), path::items(schema, "anyOf[0].required")].concat();
        // An empty object would clear the field, so one with nothing required gets its plainest field.
        let needs_one = required.is_empty() && edited.is_none() && !field.is_empty();
        let leaves = if needs_one { self.leaves(schema, field) } else { Vec::new() };
        let plainest = leaves.iter().min_by_key(|(leaf, schema)| {
            (
                !self.is_readable(leaf),
                schema["type"].as_str().is_none_or(|it| it == "object"),
                self.rank(leaf, schema),
            )
        });
        let wanted = edited.or(plainest.map(|(leaf, _)| (leaf.as_str(), 0)));
        let member = |(name, schema): (&String, &Value)| {
            let at = path::join(field, name);
            let is_set =
                required.iter().any(|it| it == name) || wanted.is_some_and(|(leaf, _)| lies_in(leaf, &at));
            is_set.then(|| (name.clone(), self.value(schema, &at, wanted)))
        };
        members.iter().filter_map(member).collect()
    }
}
