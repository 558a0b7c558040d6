//! Reads `kind.yaml`.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, bail};
use davit_contract::export::ExportRules;
use davit_contract::manifest::{IamFormat, IdRule, Secrets};
use davit_contract::mapping::{Call, Mapping};
use davit_contract::message::ContainerKind;
use davit_contract::never_empty::NeverEmpty;
use davit_contract::path;
use schemars::JsonSchema;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use crate::mistake::{Locate, Mistake};

pub const FILE: &str = "kind.yaml";
/// Beside the kinds' folders, with the keys that they all start from.
pub const SERVICE_FILE: &str = "service.yaml";

/// One line of `fields`, `status` or `schema.yaml`.
pub type Entry = Map<String, Value>;
pub type Entries = BTreeMap<String, Entry>;

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct Source {
    /// The Kubernetes kind, such as TaskQueue.
    pub kind: String,
    /// The API group, under a domain of your own.
    pub group: String,
    /// The plugin's own version.
    pub version: Option<String>,
    /// A built-in kind that is enabled by default.
    pub core: bool,
    /// References and IAM objects can name the kind, but it has no CRD and is not managed.
    pub reference_only: bool,
    /// The Cargo package with the kind's code.
    #[serde(rename = "crate")]
    pub code: Option<String>,
    /// `host/prefix`, to which the calls' paths are relative.
    pub api: String,
    /// The resource's schema in Discovery, where `get` does not show it.
    pub resource: Option<String>,
    /// What can hold the resource. By default, the containers in `name`.
    pub containers: Option<Vec<ContainerKind>>,
    /// Only annotations give the container, because `spec.projectRef` means another project.
    pub annotated_container: bool,
    /// Deleting the resource loses data.
    pub holds_data: bool,
    /// The brake on mass deletion counts it, although it holds no data.
    pub braked: bool,
    /// Google removes it by design, so one that has vanished is made again although it held data.
    pub expires: bool,
    /// Any number of objects can name the resource, and it goes with the last.
    pub shared: bool,
    /// Deleting the resource deletes what lives in it. Without this, it is emptied first.
    pub takes_contents: bool,
    /// Google refuses to delete its parent while it exists, even one that takes its other contents along.
    pub blocks_parent: bool,
    /// Other kinds, as `Kind.group`, that can manage the very same resource.
    pub twins: Vec<String>,
    /// Other kinds, as `Kind.group`, that make something else under the same names.
    pub variants: Vec<String>,
    /// Groups of fields. While one of a group is refused or immutable, none of them is changed.
    pub together: Vec<Vec<String>>,
    /// The values that a shorter form of `name` implies for the variables that it lacks.
    pub implied: BTreeMap<String, String>,
    /// The plugin may ask Resource Manager for a project's number, to compare links.
    pub project_lookup: Option<bool>,
    /// Boolean annotations, without `cnrm.cloud.google.com/`, and their defaults.
    pub directives: BTreeMap<String, bool>,
    /// Mean seconds between drift checks, if not 600. `0` is never.
    pub interval: Option<u32>,
    /// A template. Objects for which it renders alike write one at a time.
    pub serial: Option<String>,
    /// Lists the resource and its siblings, so that one call serves all their drift checks.
    pub list: Option<List>,
    /// Where the resource's IAM policy is, and what it can hold.
    pub iam: Option<Iam>,
    /// For a plugin that edits IAM policies, the field that names the target.
    pub edits_policy: Option<String>,
    /// The formats in which an export states a policy with this kind.
    pub iam_formats: Vec<IamFormat>,
    /// What an export skips and leaves out, and how it lists the kind beneath its parents.
    pub export: ExportRules,
    /// Other forms of the name, or of its start, that an export accepts.
    pub name_aliases: Vec<String>,
    /// How an exported reference names the resource.
    pub external_name: Option<String>,
    /// Other names of the service in full resource names.
    pub service_aliases: Vec<String>,
    /// The kinds of object that a composite kind is made of.
    pub children: Vec<String>,
    /// Lists that Google reads as "all" when they are empty. Such a spec is refused.
    pub never_empty: Vec<NeverEmpty>,
    /// What a new resource's id must be. It is checked by `davit validate`, and before a create.
    pub id_rule: Option<IdRule>,
    /// Further places that carry secrets.
    pub secrets: Secrets,
    /// States that get no derived check, as `PATH` or `PATH=VALUE`, each with the reason.
    pub ready_in: BTreeMap<String, String>,
    /// Methods that only hooks call.
    pub methods: BTreeMap<String, Call>,
    /// Members that hooks add to the live document, each with the API path that it is a part of.
    pub views: BTreeMap<String, String>,
    /// Spec fields by path, with `[]` for the items of a list.
    pub fields: Entries,
    /// Status fields by path.
    pub status: Entries,
    /// Replaces the mapping document, for a plugin that does not use the mapping engine.
    pub config: Option<Value>,
    /// The keys that pass through to the mapping document.
    #[serde(skip)]
    pub mapping: Mapping,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct List {
    pub call: String,
    pub select: String,
    /// Where an item has its whole id, if that is not the last segment of its `name`.
    pub id: Option<String>,
    /// Query parameters, each with the path at which the resource has its value.
    #[serde(default)]
    pub from_resource: BTreeMap<String, String>,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct Iam {
    pub style: IamStyle,
    pub get: Option<String>,
    pub set: Option<String>,
    pub conditions: bool,
    pub audit_configs: bool,
    pub guarded: bool,
    /// Further forms of a target's name, for resources that no object of the kind can manage.
    pub names: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum IamStyle {
    #[default]
    Get,
    Post,
    PostQuery,
    Compute,
    Storage,
}

pub(crate) const MAPPING_KEYS: [&str; 12] = [
    "assumed",
    "compare",
    "vars",
    "nameDefaults",
    "generatedId",
    "labels",
    "desired",
    "oneOf",
    "gone",
    "checks",
    "sparesLabels",
    "privateConnection",
];
pub(crate) const SINGLE_CALLS: [&str; 6] = ["get", "find", "confirm", "restore", "relocate", "operation"];
pub(crate) const CALL_LISTS: [&str; 6] = ["reads", "create", "setup", "update", "teardown", "delete"];
/// Lists of fields that stand for a flag on each.
pub(crate) const FLAG_LISTS: [(&str, &str, bool); 9] = [
    ("immutable", "immutable", true),
    ("mutable", "immutable", false),
    ("unreadable", "unreadable", true),
    ("sensitive", "sensitive", true),
    ("sets", "set", true),
    ("clearOnDrop", "clearOnDrop", true),
    ("letGo", "letGo", true),
    ("keptOnDrop", "keptOnDrop", true),
    ("afterCreate", "afterCreate", true),
];

impl Source {
    /// False for a kind that is only named, and for one that only makes other objects.
    pub fn manages_a_resource(&self) -> bool {
        !self.reference_only && self.children.is_empty()
    }

    pub fn load(folder: &Path) -> anyhow::Result<Self> {
        let service = folder.join("..").join(SERVICE_FILE);
        let mut keys: Entry = if service.is_file() { read_yaml(&service)? } else { Entry::new() };
        let mut own: Entry = read_yaml(&folder.join(FILE))?;
        add_export_rules(&keys, &mut own);
        keys.extend(own);
        keys.retain(|_, value| !value.is_null());
        Self::parse(keys, folder).with_context(|| folder.join(FILE).display().to_string())
    }

    fn parse(mut keys: Entry, folder: &Path) -> anyhow::Result<Self> {
        let mut mapping = Entry::new();
        mapping.extend(MAPPING_KEYS.iter().filter_map(|key| keys.remove_entry(*key)));
        mapping.extend(keys.remove("name").map(|name| ("names".into(), as_list(name).into())));
        for (key, call) in SINGLE_CALLS.iter().filter_map(|key| keys.remove_entry(*key)) {
            mapping.insert(key, expand(call, "call"));
        }
        for (key, calls) in CALL_LISTS.iter().filter_map(|key| keys.remove_entry(*key)) {
            mapping.insert(key, as_list(calls).into_iter().map(|call| expand(call, "call")).collect());
        }
        let mut fields = Entry::new();
        for (prefix, file) in
            parse::<BTreeMap<String, String>>(keys.remove("include").unwrap_or(json!({})), "include")?
        {
            let included = read_yaml::<Entry>(&folder.join(file))?;
            fields.extend(included.into_iter().map(|(field, entry)| (path::join(&prefix, &field), entry)));
        }
        fields.extend(parse::<Entry>(keys.remove("fields").unwrap_or(json!({})), "fields")?);
        keys.insert("fields".into(), fields.into());
        for (key, short) in [("fields", "to"), ("status", "to"), ("methods", "call")] {
            let members = keys.get_mut(key).and_then(Value::as_object_mut).into_iter().flatten();
            members.for_each(|(_, entry)| *entry = expand(entry.take(), short));
        }
        let flagged =
            FLAG_LISTS.map(|(key, flag, value)| (keys.remove(key).unwrap_or(json!([])), key, flag, value));
        let unplaced = |error: serde_json::Error| Mistake::at(&[], error.to_string());
        let mut source: Self = serde_json::from_value(keys.into()).map_err(unplaced)?;
        source.mapping = serde_json::from_value(mapping.into()).map_err(unplaced)?;
        for (list, key, flag, value) in flagged {
            for field in parse::<Vec<String>>(list, key)? {
                source.fields.entry(field).or_default().insert(flag.into(), value.into());
            }
        }
        if source.kind.is_empty() || source.group.is_empty() {
            bail!(Mistake::at(&["kind"], "give both `kind` and `group`"));
        }
        Ok(source)
    }
}

/// A kind's own export rules add to its service's, where any other key takes the service's place.
pub fn add_export_rules(service: &Entry, own: &mut Entry) {
    let (Some(Value::Object(shared)), Some(Value::Object(own))) =
        (service.get("export"), own.get_mut("export"))
    else {
        return;
    };
    for (key, rules) in shared {
        let all = own.remove(key).into_iter().chain([rules.clone()]).flat_map(as_list).collect();
        own.insert(key.clone(), all);
    }
}

fn as_list(value: Value) -> Vec<Value> {
    match value {
        Value::Array(items) => items,
        one => vec![one],
    }
}

/// Bare text stands for an object with only its main key.
fn expand(value: Value, main_key: &str) -> Value {
    if value.is_string() { json!({main_key: value}) } else { value }
}

pub(crate) fn parse<T: DeserializeOwned>(value: Value, key: &str) -> anyhow::Result<T> {
    serde_json::from_value(value).under(key)
}

pub fn read_yaml<T: DeserializeOwned>(file: &Path) -> anyhow::Result<T> {
    let text = std::fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))?;
    serde_saphyr::from_str(text.trim_start_matches('\u{feff}')).with_context(|| file.display().to_string())
}
