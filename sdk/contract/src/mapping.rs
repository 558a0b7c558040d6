//! The mapping document: `kind.yaml` with every path made absolute. The generator writes it and the
//! SDK's engine runs it. `docs/kind-yaml.md` explains each key.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::is_default;
use crate::template::Vars;

/// Expressions and the values that they must all have. `{"not": …}` negates, a list offers
/// alternatives, and a missing value equals `null`, `false`, `0` and `""`.
pub type When = BTreeMap<String, Value>;

/// By path.
pub type Rules = BTreeMap<String, Arc<Rule>>;

/// The method that reads a project, for its number.
pub const PROJECT_LOOKUP: &str = "projectNumber";
/// The methods that read an image, and the newest image of a family.
pub const IMAGE_LOOKUPS: [&str; 2] = ["image", "imageFamily"];
/// The method that lists a network's private connections.
pub const CONNECTION_LIST: &str = "privateConnections";

/// Serialises without its defaults, since every pass parses the mapping again.
macro_rules! sparse {
    ($(#[$doc:meta])* pub struct $name:ident { $($(#[$meta:meta])* pub $field:ident: $type:ty,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
        #[serde(rename_all = "camelCase", deny_unknown_fields, default)]
        pub struct $name {
            $($(#[$meta])* #[serde(skip_serializing_if = "is_default")] pub $field: $type,)*
        }
    };
}

sparse! {
    pub struct Mapping {
        /// The cloud name: a template, or a list of which the first that the object can fill is used.
        pub names: Vec<String>,
        /// Name variables that are not the spec field of the same name, as expressions.
        pub vars: Vars,
        /// Values for variables of the name that the object does not give.
        pub name_defaults: Vars,
        /// Where a response holds the id that the server chose.
        pub generated_id: Option<String>,
        /// The API path that gets the object's labels.
        pub labels: Option<String>,
        /// Only the labels that the object once had are removed.
        pub spares_labels: bool,
        /// Rules by spec path.
        #[serde(deserialize_with = "crate::shared_values::deserialize")]
        pub spec: Rules,
        #[serde(deserialize_with = "crate::shared_values::deserialize")]
        pub status: Rules,
        /// Values that no spec field gives, by API path, as expressions.
        pub desired: BTreeMap<String, Value>,
        /// Groups of API paths of which the resource may have only one.
        pub one_of: Vec<Vec<String>>,
        /// How values are compared, by API path. A field's own `compare` applies as well.
        pub compare: BTreeMap<String, Compare>,
        /// By API path, what an answer means by leaving a member out of an object that it has.
        pub assumed: BTreeMap<String, Value>,
        /// The plugin may ask Resource Manager for a project's number.
        pub project_lookup: bool,
        /// For `as: image`: patterns of names, each with the project that publishes such images.
        pub publishers: Vec<(String, String)>,
        /// The plugin may ask Compute whether a short name is an image's or a family's.
        pub image_lookup: bool,
        /// Reads the resource. Without it, the resource is created once and never read.
        pub get: Option<Call>,
        /// Lists candidates when the server chooses the id and a create's answer was lost.
        pub find: Option<Call>,
        /// Lists the resource when `get` answers 403. If it is not listed, it is absent.
        pub confirm: Option<Call>,
        /// Further reads, each put `into` a path of the live document.
        pub reads: Vec<Call>,
        /// Conditions under which a resource that can still be read counts as deleted.
        pub gone: Vec<When>,
        /// Conditions under which the object fails or waits.
        pub checks: Vec<Check>,
        /// The network whose private services access a create waits for.
        pub private_connection: Option<PrivateConnection>,
        /// The first call whose `when` holds is used.
        pub create: Vec<Call>,
        /// Undeletes a resource that is `gone`.
        pub restore: Option<Call>,
        /// Moves the resource to the parent that the spec now gives, whose name is `$item`.
        pub relocate: Option<Call>,
        /// Calls made once after a create, and never after an adoption.
        pub setup: Vec<Call>,
        /// Calls made in order, with a new read after each.
        pub update: Vec<Call>,
        /// Calls made before the delete. Each needs a `when` or `forEach` that ends it.
        pub teardown: Vec<Call>,
        /// The first call whose `when` holds is used. Without one, the resource stays.
        pub delete: Vec<Call>,
        /// Polls an operation. If its `when` fails, the operation is not waited for.
        pub operation: Option<Call>,
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum Type {
    #[default]
    String,
    Integer,
    Number,
    Boolean,
    Object,
    List,
    Map,
    Any,
    Reference,
    Secret,
}

sparse! {
    /// How one field maps to the API.
    pub struct Rule {
        #[serde(rename = "type")]
        pub kind: Type,
        /// The API path, where it is not the field's own.
        pub to: Option<String>,
        /// How the spec's value is converted to the API's.
        #[serde(rename = "as")]
        pub convert: Option<Convert>,
        /// A table from the spec's values to the API's. `null` asks for no value.
        pub values: BTreeMap<String, Value>,
        /// Writes a short value out in full: `projects/{project}/topics/{value}`.
        pub format: Option<String>,
        /// Sent on create, and in list items, when the field is unset and its parent is set.
        pub default: Option<Value>,
        /// A default that an object with the `reconciler: direct` annotation does not get.
        pub legacy_default: Option<Value>,
        /// The value that the API means by leaving the field out.
        pub assumed: Option<Value>,
        /// Zero says the same as leaving the field out.
        pub zero_is_unset: bool,
        /// Further API values that setting the field brings.
        pub implies: BTreeMap<String, Value>,
        /// A list in the spec that is a map in the API, keyed by this field of its items.
        pub map_key: Option<String>,
        /// The field of those items that is the whole value, where the API's map holds text.
        pub map_value: Option<String>,
        /// An expression that gives a status field its value.
        pub value: Option<Value>,
        /// Which other spellings of the value are equal to it.
        pub compare: Option<Compare>,
        /// Names that the API has for one value.
        pub synonyms: Vec<String>,
        /// A list whose order means nothing.
        pub set: bool,
        /// The fields that identify an item of a list.
        pub key: Vec<String>,
        /// Prefixes of map keys that Google adds, besides `goog-`. They are ignored and kept.
        pub server_keys: Vec<String>,
        /// An object that is replaced, not merged.
        pub whole: bool,
        /// The field's own path in an update mask.
        pub mask: Option<String>,
        /// A difference is refused.
        pub immutable: bool,
        /// The API never returns it. It is sent when it changes, and once on adoption.
        pub unreadable: bool,
        /// Left out of the create, and set by an update.
        pub after_create: bool,
        /// Cleared when the object drops it, even if the object asks to keep dropped fields.
        pub clear_on_drop: bool,
        /// Left as it is when the object drops it, because Google chooses or moves the value.
        pub let_go: bool,
        /// Kept and reported when the object drops it, because it protects data or cannot be undone.
        pub kept_on_drop: bool,
        /// Set by the generator: an object with a required field, which cannot stay without it.
        pub has_required: bool,
        /// A list whose additions and removals go in separate writes.
        pub in_steps: bool,
        /// The engine does not translate the field: it is part of the name, read by an expression
        /// or a hook, or an output.
        pub skip: bool,
        /// Why setting the field has no effect.
        pub inert: Option<String>,
        /// The condition without which the field is neither sent nor compared.
        pub only_when: When,
        /// Sibling fields that take this one's place when they are set.
        pub yields_to: Vec<String>,
        /// Only the items that the object once listed are removed from a keyed list.
        pub spares_others: bool,
    }
}

impl Rule {
    /// Where the field that has this rule lies in the API.
    pub fn api_path<'a>(&'a self, field: &'a str) -> &'a str {
        self.to.as_deref().unwrap_or(field)
    }

    /// The comparison that the field's conversion declares.
    pub fn implied_compare(&self) -> Option<Compare> {
        match (self.convert?, self.kind) {
            (Convert::Duration, _) => Some(Compare::Duration),
            (Convert::SelfLink | Convert::RelativeName | Convert::NumberedName | Convert::Image, _) => {
                Some(Compare::Link)
            }
            (Convert::String, Type::Integer | Type::Number) => Some(Compare::Integer),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum Convert {
    String,
    Number,
    /// Whole seconds, or `{seconds, nanos}`, as `"10s"`.
    Duration,
    /// JSON text as the value that it spells.
    Json,
    Base64,
    /// `true` as `{}`, and `false` as no value.
    Presence,
    Not,
    /// One value as a list of one.
    List,
    /// A list of one as its item.
    Single,
    LastSegment,
    RelativeName,
    SelfLink,
    /// A Compute image's short name as a link.
    Image,
    /// A map as a list of `{key, value}`.
    Entries,
    /// A map as a list of `{name, value}`.
    NamedEntries,
    /// A map of `{values: […]}`, as protobuf has lists of values, as a map of those lists.
    ListValues,
    /// A project's id as its number, which is looked up.
    ProjectNumber,
    /// A link as a relative name with its project's number, which is looked up.
    NumberedName,
    /// A URL's path with its leading slash.
    Rooted,
    /// A zone as its region.
    Region,
    Upper,
    Lower,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum Compare {
    /// Letter for letter, whatever the generator has derived.
    Text,
    /// `10s` equals `10.000s`, and `0s` a missing value.
    Duration,
    /// RFC 3339 times are equal if they are the same instant.
    Time,
    /// `4:00` equals `04:00`.
    TimeOfDay,
    /// A whole number that the API has as text.
    Integer,
    /// A number that the API rounds to single precision.
    Float,
    /// Base64 in either alphabet, with or without padding.
    Bytes,
    /// A value that ends in `_UNSPECIFIED` equals an empty or missing one.
    Enum,
    /// Spellings of one IP address or CIDR range. An address equals the range of it alone.
    AddressRange,
    Caseless,
    /// A launch stage, which is answered with the most mature one that the features in use allow.
    Stage,
    /// Short names, relative names and self links of one resource are equal.
    Link,
    /// A link, which the API may answer with that of one of the resource's versions.
    Versioned,
    Json,
    /// A version that the live one extends, as `1.30.2-gke.1` extends `1.30`.
    Prefix,
    /// Each part between hyphens is such a version, or `latest`: `composer-2-airflow-latest`.
    Alias,
    /// Letter case and a final dot are ignored.
    Domain,
    /// Space at either end is ignored.
    Trimmed,
    /// A CIDR range satisfies `auto`, or the name of the range that it was taken from.
    Allocated,
    /// A time that Google moves on once it has passed.
    Schedule,
    /// The usual way, for an alternative whose mere presence says nothing.
    Plain,
    /// A missing value differs from `0`, `false` and `""`.
    Exact,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum Style {
    /// The changed fields; with a mask, merged over their live values.
    #[default]
    Changed,
    /// Every desired field.
    Desired,
    /// The whole live resource, with the desired fields merged over it.
    Replace,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum Phase {
    Create,
    /// Only while steps of `setup` are left.
    Setup,
    Manage,
    /// Only for a check: once nothing is left to write, so that an edit can mend a failed resource.
    Settled,
    Delete,
}

sparse! {
    /// One use of an API method.
    pub struct Call {
        /// `VERB path` in `kind.yaml`; the method's name in a mapping.
        pub call: String,
        /// The method's name, for hooks. By default the role, then `update2` and so on.
        pub name: Option<String>,
        /// The condition under which the call is made.
        pub when: When,
        /// Path and query parameters, as expressions.
        pub params: BTreeMap<String, Value>,
        /// A template for the body, in which `$body` is the resource.
        pub body: Option<Value>,
        /// The path in the body at which the resource goes.
        pub wrap: Option<String>,
        /// Further members of the resource in the body, by path.
        pub with: BTreeMap<String, Value>,
        /// Members to leave out of the resource.
        pub omit: Vec<String>,
        /// The parameter that makes a create safe to repeat.
        pub request_id: Option<String>,
        /// The API paths that an update can change; with none, all that no other update names.
        pub fields: Vec<String>,
        /// How much of the resource an update sends.
        pub style: Style,
        /// `query.NAME` or `body.NAME`.
        pub mask: Option<String>,
        /// How many segments a path in the mask has; by default 1.
        pub mask_depth: Option<usize>,
        /// What precedes each path in the mask.
        pub mask_prefix: Option<String>,
        /// The mask is spelled in snake case.
        pub snake_case: bool,
        /// Live values that go back with the update, such as a fingerprint.
        pub keep: Vec<String>,
        /// One call for each changed field.
        pub separately: bool,
        /// One call for each item of the list that this expression gives.
        pub for_each: Option<String>,
        /// Where a read's result goes in the live document.
        pub into: Option<String>,
        /// The part of a read's response that is wanted. A list is followed through its pages.
        pub select: Option<String>,
        /// The items of a list that count.
        #[serde(rename = "match")]
        pub matching: When,
        /// The only phase in which a read is made.
        pub phase: Option<Phase>,
        /// For an `operation` of a style of its own: every write returns one, which has ended when
        /// this holds of it, as `$item`.
        pub done: When,
        /// A `find` also takes a resource that this object did not create.
        pub adopt: bool,
        /// Statuses besides 404 with which a read says "none", as `{"400": "text in the message"}`.
        pub absent_on: BTreeMap<String, String>,
        /// Answers with which a read says that the resource's parent is switched off.
        pub wait_on: Vec<Dormancy>,
    }
}

sparse! {
    pub struct Dormancy {
        pub status: u16,
        /// Text in Google's message.
        pub mentions: String,
        /// What to tell the user.
        pub wait: String,
    }
}

sparse! {
    pub struct PrivateConnection {
        /// An expression for the network's name or link. Without a value, nothing is waited for.
        pub network: String,
        pub when: When,
    }
}

sparse! {
    pub struct Check {
        pub when: When,
        pub phase: Option<Phase>,
        pub wait: Option<String>,
        pub fail: Option<String>,
    }
}

impl Mapping {
    pub fn calls_mut(&mut self) -> impl Iterator<Item = (&'static str, &mut Call)> {
        let roles: [(&'static str, &mut [Call]); 12] = [
            ("get", self.get.as_mut_slice()),
            ("find", self.find.as_mut_slice()),
            ("confirm", self.confirm.as_mut_slice()),
            ("read", &mut self.reads),
            ("create", &mut self.create),
            ("restore", self.restore.as_mut_slice()),
            ("relocate", self.relocate.as_mut_slice()),
            ("setup", &mut self.setup),
            ("update", &mut self.update),
            ("teardown", &mut self.teardown),
            ("delete", &mut self.delete),
            ("operation", self.operation.as_mut_slice()),
        ];
        roles.into_iter().flat_map(|(role, calls)| calls.iter_mut().map(move |call| (role, call)))
    }
}
