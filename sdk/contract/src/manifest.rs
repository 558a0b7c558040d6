//! What a plugin declares about itself. It travels as JSON in a custom section of the component.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

use crate::export::{ChildList, ExportRules};
use crate::is_default;
use crate::message::{ContainerKind, Identity};
pub use crate::method::{Access, Method};
use crate::never_empty::NeverEmpty;
use crate::schemas::Schemas;
use crate::template::Vars;

pub const SECTION: &str = "davit:manifest";
pub const FORMAT: u32 = 1;
/// What `component` calls the mapping engine. The number rises when a mapping that was built
/// earlier would come to mean something else.
pub const MAPPING_COMPONENT: &str = "mapping/v1";

/// The suffix of Config Connector's API groups. A reference without a group means one of these.
pub const CONFIG_CONNECTOR_DOMAIN: &str = "cnrm.cloud.google.com";

/// Unknown keys are refused, since each is a rule that this host would not enforce.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct Manifest {
    /// The version of this format.
    pub format: u32,
    /// The host's component that runs the plugin, in place of code in the plugin's file.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub component: Option<String>,
    /// The API group, such as tasks.example.com.
    pub group: String,
    /// The Kubernetes kind, such as TaskQueue.
    pub kind: String,
    /// The kind's plural, in lower case.
    pub plural: String,
    /// The plugin's own version.
    pub version: String,
    /// The served API versions, which share one schema. The first is stored.
    pub versions: Vec<String>,
    /// Other names of the kind, for kubectl.
    pub short_names: Vec<String>,
    /// A built-in kind that is enabled by default.
    pub core: bool,
    /// The kind can be named by references and IAM objects, but is not managed and has no CRD.
    pub reference_only: bool,
    /// OpenAPI schemas, as `{"spec": …, "status": …}`.
    #[cfg_attr(feature = "json-schema", schemars(with = "BTreeMap<String, Value>"))]
    pub schema: Schemas,
    /// The forms of the cloud name.
    pub names: Vec<String>,
    /// Other forms of the name, or of its start, that an export takes for the first in `names`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub name_aliases: Vec<String>,
    /// How an exported reference names the resource, where that is not by its whole name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub external_name: Option<String>,
    /// What stands before `.googleapis.com` in full resource names, where the API's host differs.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub service_aliases: Vec<String>,
    /// Values that a name may use although the object does not give them.
    pub name_defaults: Vars,
    /// The server chooses the last part of the name.
    pub generated_id: bool,
    /// What can hold the resource.
    pub containers: Vec<ContainerKind>,
    /// Only annotations give the container: a `projectRef` in the spec means another project.
    pub annotated_container: bool,
    /// The fields that name other objects. The host resolves them.
    pub references: Vec<Reference>,
    /// The paths that cannot change, such as `spec.location`.
    pub immutable: Vec<String>,
    /// The paths whose values the API never returns.
    pub unreadable: Vec<String>,
    /// Fields that are in the schema but not carried out, each with the reason.
    pub unmapped: BTreeMap<String, String>,
    /// Lists that Google reads as "all" when they are empty.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub never_empty: Vec<NeverEmpty>,
    /// The values that Google is known to take, by spec path. It may have gained others since.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub allowed: BTreeMap<String, Allowed>,
    /// Spec paths that hold a member of an IAM policy.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub iam_members: Vec<String>,
    /// What `spec.resourceID`, or else the object's name, must be for a create to succeed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id_rule: Option<IdRule>,
    /// The address of Google's reference for the resource.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub documentation: Option<String>,
    /// Groups of spec paths. While one of a group cannot be changed, none is.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub together: Vec<Vec<String>>,
    /// Where secrets lie. The plugin sees only placeholders there.
    pub secrets: Secrets,
    /// Deleting the resource loses data.
    pub holds_data: bool,
    /// The brake on mass deletion counts it, although it holds no data.
    #[serde(skip_serializing_if = "is_default")]
    pub braked: bool,
    /// Google removes it by design, so one that has vanished is made again although it held data.
    #[serde(skip_serializing_if = "is_default")]
    pub expires: bool,
    /// It is wanted rather than owned: any number of objects can name it, and it goes with the last.
    #[serde(skip_serializing_if = "is_default")]
    pub shared: bool,
    /// Deleting it deletes what lives in it. Any other kind is emptied first.
    #[serde(skip_serializing_if = "is_default")]
    pub takes_contents: bool,
    /// Google refuses to delete its parent while it exists, even one that takes its other contents along.
    #[serde(skip_serializing_if = "is_default")]
    pub blocks_parent: bool,
    /// Other kinds, as `Kind.group`, that can manage the very same resource.
    #[serde(skip_serializing_if = "is_default")]
    pub twins: Vec<String>,
    /// Other kinds, as `Kind.group`, that make something else under the same names.
    #[serde(skip_serializing_if = "is_default")]
    pub variants: Vec<String>,
    /// The plugin can move the resource to another parent, and the object then follows its new name.
    #[serde(skip_serializing_if = "is_default")]
    pub relocates: bool,
    /// The values that a shorter form of the name implies for the variables that it lacks.
    #[serde(skip_serializing_if = "is_default")]
    pub implied: Vars,
    /// Where the live resource keeps its labels.
    pub labels: Option<String>,
    /// Boolean annotations, without their prefix, and their defaults.
    pub directives: BTreeMap<String, bool>,
    /// The mean seconds between drift checks, where it is not the usual. Zero is never.
    pub interval: Option<u32>,
    /// The calls that the plugin may ask for, by the names that its requests give.
    pub methods: BTreeMap<String, Method>,
    /// The list from which the host may answer a drift check's read.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub listing: Option<Listing>,
    /// Objects for which this renders alike take turns to write.
    pub serial: Option<String>,
    /// Where this kind's own IAM policy lives.
    pub policy: Option<PolicyLocation>,
    /// The kind edits the IAM policy of the resource that this spec path names.
    pub edits_policy: Option<String>,
    /// The formats in which an export states a policy with this kind.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub iam_formats: Vec<IamFormat>,
    /// What an export skips and leaves out, and how it lists the kind beneath its parents.
    #[serde(skip_serializing_if = "is_default")]
    pub export: ExportRules,
    /// The kinds of object that it is made of. With any, the plugin is of the world `composite`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub children: Vec<String>,
    /// Opaque to the host, which hands it to the plugin.
    #[cfg_attr(feature = "json-schema", schemars(with = "Value"))]
    pub mapping: Box<RawValue>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Allowed {
    pub values: Vec<String>,
    /// Letter case makes no difference.
    #[serde(default, skip_serializing_if = "is_default")]
    pub any_case: bool,
}

impl Allowed {
    /// Without those that only say that there is no value.
    pub fn offered(&self) -> impl Iterator<Item = &str> {
        let says_nothing =
            |value: &str| value.is_empty() || value.to_ascii_uppercase().contains("UNSPECIFIED");
        self.values.iter().map(String::as_str).filter(move |value| !says_nothing(value))
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct IdRule {
    /// A regular expression that the whole id matches.
    pub pattern: String,
    /// The same in words, to follow "it must be".
    pub rule: String,
}

/// The ways in which an export can state an IAM policy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum IamFormat {
    Policy,
    #[default]
    PartialPolicy,
    PolicyMember,
    None,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Reference {
    /// The field, such as `spec.networkRef`.
    pub path: String,
    /// With several, the reference's `kind` chooses; the first is the default.
    pub targets: Vec<ReferenceTarget>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct ReferenceTarget {
    /// `Kind` or `Kind.group`.
    pub kind: String,
    /// A template over the target's cloud name, `spec.…` and `status.…`; `|` separates fallbacks.
    pub value: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Listing {
    /// Takes `pageToken`, and returns `nextPageToken`.
    pub call: Method,
    /// Where a page has its items.
    pub items: String,
    /// Where an item has its whole id, or `a/b` for one of several segments. Without this, its `name` ends in its id.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// The method whose response is the same as an item.
    pub stands_for: String,
    /// That response is itself a page, of the one item.
    #[serde(default, skip_serializing_if = "is_default")]
    pub as_page: bool,
    /// Parameters that the name does not give, each with the place of its value in that response.
    #[serde(default, skip_serializing_if = "is_default")]
    pub from_resource: BTreeMap<String, String>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, default)]
pub struct Secrets {
    /// Spec paths that hold a secret, or say where one is.
    pub spec: Vec<String>,
    /// The paths in a request body where the host fills placeholders in.
    pub request: BTreeMap<String, Encoding>,
    /// The paths in a response that the host replaces with placeholders.
    pub response: BTreeMap<String, Encoding>,
    pub capture: Vec<Capture>,
    /// Status fields that a read fills with a placeholder. The host reveals it on opt-in.
    pub status: Vec<String>,
}

impl Secrets {
    /// Every status field that may hold a secret.
    pub fn status_fields(&self) -> impl Iterator<Item = &str> {
        self.capture
            .iter()
            .filter_map(|capture| capture.status.as_ref())
            .chain(&self.status)
            .map(String::as_str)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum Encoding {
    #[default]
    Text,
    Base64,
}

/// A value that Google returns once. The host keeps it in a Secret named after the object.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Capture {
    pub path: String,
    pub key: String,
    #[serde(default)]
    pub encoding: Encoding,
    /// The status field that holds the value too, on opt-in.
    pub status: Option<String>,
    /// A directive that turns the Secret off when false.
    pub directive: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct PolicyLocation {
    pub get: Method,
    pub get_body: Option<Value>,
    pub set: Method,
    /// The body of `set` is the policy itself, not `{"policy": …}`.
    pub bare: bool,
    /// A binding can have a condition.
    pub conditions: bool,
    /// The policy can have audit configurations.
    pub audit_configs: bool,
    /// Emptying this policy can lock everyone out, so it waits for approval.
    pub guarded: bool,
    /// Further forms of a target's name, for resources that no object of the kind can manage.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub names: Vec<String>,
}

/// Why a manifest is refused.
#[derive(Debug)]
pub struct Flaw {
    pub part: Part,
    pub message: String,
}

#[derive(Debug)]
pub enum Part {
    /// A top-level key, as `kind.yaml` has it.
    Key(&'static str),
    Method(String),
    /// The host of the method with this name.
    Host(String),
}

impl Manifest {
    /// The kinds that compete for its names, itself included. Of their objects with one name, one is the owner.
    pub fn rivals(&self) -> BTreeSet<String> {
        self.twins.iter().chain(&self.variants).cloned().chain([self.qualified_kind()]).collect()
    }

    /// The reference by which a spec names its container; null if it has none.
    pub fn container_reference<'a>(&self, spec: &'a Value, kind: ContainerKind) -> &'a Value {
        if self.annotated_container { &Value::Null } else { &spec[format!("{}Ref", kind.variable())] }
    }

    /// The `external` of a reference to the resource.
    pub fn external(&self, identity: &Identity) -> String {
        let short = self.external_name.as_ref().and_then(|form| identity.render(form));
        short.unwrap_or_else(|| identity.name.clone())
    }

    pub fn is_braked(&self) -> bool {
        self.holds_data || self.braked
    }

    /// Whether its disappearance is a loss that someone must hear of.
    pub fn keeps_data(&self) -> bool {
        self.holds_data && !self.expires
    }

    /// `Kind.group`, which names the kind everywhere.
    pub fn qualified_kind(&self) -> String {
        format!("{}.{}", self.kind, self.group)
    }

    pub fn api_version(&self) -> String {
        format!("{}/{}", self.group, self.versions.first().map_or("", String::as_str))
    }

    /// Whether `Kind` or `Kind.group` means this kind.
    pub fn answers_to(&self, kind: &str) -> bool {
        match kind.split_once('.') {
            Some((kind, group)) => kind == self.kind && group == self.group,
            None => kind == self.kind && self.group.ends_with(CONFIG_CONNECTOR_DOMAIN),
        }
    }

    pub fn parse(json: &[u8]) -> Result<Self, String> {
        #[derive(Deserialize)]
        struct Versioned {
            format: u32,
        }
        let unreadable = |error| format!("the manifest cannot be read: {error}");
        let Versioned { format } = serde_json::from_slice(json).map_err(unreadable)?;
        if format != FORMAT {
            return Err(format!(
                "the manifest has format {format} and this Davit reads format {FORMAT}; upgrade Davit"
            ));
        }
        let manifest: Self = serde_json::from_slice(json)
            .map_err(|error| format!("{}. If a newer Davit built it, upgrade Davit", unreadable(error)))?;
        manifest.check().map_err(|flaw| flaw.message)?;
        Ok(manifest)
    }

    pub fn check(&self) -> Result<(), Flaw> {
        let flaw = |key, message: String| Err(Flaw { part: Part::Key(key), message });
        let is_dns = |text: &str| {
            !text.is_empty()
                && text.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '.' || c == '-')
        };
        if !self.kind.starts_with(|c: char| c.is_ascii_uppercase())
            || !self.kind.chars().all(|c| c.is_ascii_alphanumeric())
        {
            return flaw(
                "kind",
                format!("kind: {:?} must be letters and digits, starting with a capital", self.kind),
            );
        }
        if !is_dns(&self.group) || !self.group.contains('.') {
            return flaw(
                "group",
                format!("group: {:?} must be a domain name, such as example.com", self.group),
            );
        }
        if self.versions.is_empty() || !self.versions.iter().chain([&self.plural]).all(|text| is_dns(text)) {
            return flaw(
                "versions",
                "versions, plural: give at least one version, and write both in lower case".into(),
            );
        }
        if self.names.is_empty() && self.edits_policy.is_none() && self.children.is_empty() {
            return flaw("name", "name: give the form of the resource's cloud name".into());
        }
        for (name, method) in self.every_method() {
            let part = if method.is_at_google() { Part::Method } else { Part::Host };
            let flaw = |why| Flaw { part: part(name.to_owned()), message: format!("method {name}: {why}") };
            method.check().map_err(flaw)?;
        }
        let is_read = |method: &Method| method.access() == Access::Read;
        let is_sound =
            |list: &Listing| is_read(&list.call) && self.methods.get(&list.stands_for).is_some_and(is_read);
        if !self.listing.as_ref().is_none_or(is_sound) {
            return flaw("list", "list: it must be a read, and the kind must have a `get`".into());
        }
        for method in self.export.list.iter().filter_map(ChildList::method) {
            let not_a_read = (!is_read(&method)).then(|| "it must be a read".to_owned());
            if let Some(why) = method.check().err().or(not_a_read) {
                return flaw("export", format!("export: the call of a list: {why}"));
            }
        }
        Ok(())
    }

    /// By name, with those that only the host calls.
    pub fn every_method(&self) -> impl Iterator<Item = (&str, &Method)> {
        let of_policy =
            self.policy.iter().flat_map(|policy| [("iam.get", &policy.get), ("iam.set", &policy.set)]);
        let of_listing = self.listing.iter().map(|listing| ("list", &listing.call));
        self.methods.iter().map(|(name, method)| (name.as_str(), method)).chain(of_policy).chain(of_listing)
    }
}
