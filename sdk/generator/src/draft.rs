//! Drafts a kind from a Discovery document.

use std::fmt::Write;

use anyhow::{Context, ensure};
use davit_contract::suggest::did_you_mean;
use davit_contract::{path, template};
use serde_json::{Value, json};

use crate::discovery::{Discovery, Node};
use crate::schema::{MAP_VALUES, Schema};
use crate::source::Entries;

/// Members that the name, the labels or the engine take care of.
const NOT_IN_SPEC: [&str; 9] =
    ["name", "labels", "etag", "fingerprint", "labelFingerprint", "kind", "id", "region", "zone"];

const SECRET_ENDINGS: [&str; 13] = [
    "password",
    "passphrase",
    "rawkey",
    "rsaencryptedkey",
    "privatekey",
    "clientkey",
    "servicekey",
    "secretaccesskey",
    "clientsecret",
    "sharedsecret",
    "authtoken",
    "accesstoken",
    "sastoken",
];

pub struct Request<'a> {
    /// `SERVICE.VERSION`, such as `pubsub.v1`.
    pub api: &'a str,
    /// The resource's path in the document, such as `projects.topics`.
    pub resource: &'a str,
    pub kind: &'a str,
    pub group: &'a str,
}

/// The text of `kind.yaml`, and the fields that a new kind would have.
pub fn draft(request: &Request, discovery: &Discovery) -> anyhow::Result<(String, Schema)> {
    let (service, version) =
        request.api.split_once('.').context("give the API as SERVICE.VERSION, such as pubsub.v1")?;
    let document = discovery.document(&format!("{service}.googleapis.com/{version}"))?;
    let methods = methods_of(document, request.resource)?;
    let get = methods.follow("get").with_context(|| format!("{} has no get method", request.resource))?;
    let resource = get.follow("response").context("its get method returns nothing")?;
    let full_path =
        format!("{}{}", document.value["servicePath"].as_str().unwrap_or_default(), flat_path(get));
    let (prefix, name) = full_path.split_once(&format!("{version}/")).context("its path has no version")?;
    let drafter = Drafter { document, methods, resource, name: name_form(name) };

    let mut text = format!("kind: {}\ngroup: {}\n", request.kind, request.group);
    writeln!(text, "api: {service}.googleapis.com/{prefix}{version}\nname: {}", drafter.name)?;
    let labels = ["labels", "userLabels"].into_iter().find(|field| resource.at(field).is_some());
    for line in [labels.map(|field| format!("labels: {field}")), drafter.iam()].into_iter().flatten() {
        writeln!(text, "{line}")?;
    }
    text.push_str("\nget: GET {name}\n");
    for line in
        [drafter.create(), drafter.update(), drafter.delete(), drafter.operation()].into_iter().flatten()
    {
        writeln!(text, "{line}")?;
    }
    Ok((text, drafter.schema(labels)))
}

fn methods_of(document: Node, resource: &str) -> anyhow::Result<Node> {
    let step = |node: Node, word: &str| {
        let known = node.value["resources"].as_object().into_iter().flat_map(|members| members.keys());
        let child = node.follow("resources").and_then(|children| children.follow(word));
        child.with_context(|| {
            format!("the API has no resource {word:?} there{}", did_you_mean(word, known.map(String::as_str)))
        })
    };
    let node = resource.split('.').try_fold(document, step)?;
    ensure!(node.value["methods"].is_object(), "{resource} has no methods");
    node.follow("methods").context("it has no methods")
}

fn flat_path(method: Node) -> &'static str {
    method.value["flatPath"].as_str().or(method.value["path"].as_str()).unwrap_or_default()
}

/// `projects/{projectsId}/topics/{topicsId}` as `projects/{project}/topics/{id}`.
fn name_form(path: &str) -> String {
    let mut segments: Vec<_> = path.split('/').map(str::to_owned).collect();
    let last = segments.len() - 1;
    for index in
        (1..=last).filter(|index| path.split('/').nth(*index).is_some_and(|word| word.starts_with('{')))
    {
        let collection = &segments[index - 1];
        let singular = collection
            .strip_suffix("ies")
            .map_or_else(|| collection.trim_end_matches('s').to_owned(), |stem| format!("{stem}y"));
        segments[index] = if index == last { "{id}".into() } else { format!("{{{singular}}}") };
    }
    segments.join("/")
}

struct Drafter {
    document: Node,
    methods: Node,
    resource: Node,
    name: String,
}

impl Drafter {
    fn method(&self, names: &[&str]) -> Option<Node> {
        names.iter().find_map(|name| self.methods.follow(name))
    }

    /// The member of a method's request that holds the resource, unless the request is the resource.
    fn wrapper(&self, method: Node) -> Option<&'static String> {
        let request =
            method.follow("request").filter(|request| request.value["id"] != self.resource.value["id"])?;
        request
            .property_names()
            .find(|name| request.value["properties"][name]["$ref"] == self.resource.value["id"])
    }

    fn create(&self) -> Option<String> {
        let method = self.method(&["create", "insert"])?;
        let is_id = |name: &&String| name.ends_with("Id") && *name != "requestId";
        let parameters = method.value["parameters"]
            .as_object()?
            .iter()
            .filter(|(_, parameter)| parameter["location"] == "query");
        let in_query = parameters.map(|(name, _)| name).find(is_id);
        let wrap = self.wrapper(method);
        let in_body = method
            .follow("request")
            .filter(|_| wrap.is_some())
            .and_then(|request| request.property_names().find(is_id));
        let http = method.value["httpMethod"].as_str()?;
        let (target, naming) = match (in_query, in_body) {
            _ if flat_path(method).ends_with('}') => ("{name}".into(), None),
            (Some(parameter), _) => (format!("{{collection}}?{parameter}={{id}}"), None),
            (None, Some(member)) => ("{collection}".into(), Some(format!(r#"body: {{{member}: "{{id}}"}}"#))),
            _ if self.is_named_by_server() => ("{collection}".into(), None),
            _ if self.resource.at("selfLink").is_some() => {
                ("{collection}".into(), Some(r#"with: {name: "{id}"}"#.into()))
            }
            _ => ("{collection}".into(), Some(r#"with: {name: "{name}"}"#.into())),
        };
        let generated = if target == "{collection}" && naming.is_none() { "\ngeneratedId: name" } else { "" };
        Some(
            call("create", &format!("{http} {target}"), [wrap.map(|wrap| format!("wrap: {wrap}")), naming])
                + generated,
        )
    }

    fn is_named_by_server(&self) -> bool {
        self.resource.annotation("name").is_some_and(is_output)
    }

    fn update(&self) -> Option<String> {
        let method = self.method(&["patch", "update"])?;
        let http = method.value["httpMethod"].as_str()?;
        let in_body = method
            .follow("request")
            .and_then(|request| request.at("updateMask"))
            .map(|_| "mask: body.updateMask");
        let mask = method.value["parameters"].get("updateMask").map(|_| "mask: query.updateMask").or(in_body);
        let style = (http == "PUT" && mask.is_none()).then_some("style: replace");
        let keep = self.resource.at("fingerprint").map(|_| "keep: [fingerprint]".to_owned());
        let wrap = self.wrapper(method).map(|wrap| format!("wrap: {wrap}"));
        Some(call("update", &format!("{http} {{name}}"), [wrap, mask.or(style).map(str::to_owned), keep]))
    }

    fn delete(&self) -> Option<String> {
        self.method(&["delete"]).map(|_| "delete: DELETE {name}".into())
    }

    fn operation(&self) -> Option<String> {
        let mut writes = ["create", "insert", "patch", "update", "delete"]
            .into_iter()
            .filter_map(|name| self.methods.follow(name)?.follow("response"));
        let operation = writes
            .find(|response| response.value["id"].as_str().is_some_and(|id| id.ends_with("Operation")))?;
        let is_local =
            self.document.all_methods().into_iter().any(|method| flat_path(method).contains("/operations/"));
        let target = if operation.at("done").is_none() && is_local {
            "{parent}/operations/{operation}"
        } else {
            "{+operation}"
        };
        Some(format!("operation: GET {target}"))
    }

    fn iam(&self) -> Option<String> {
        let get = self.method(&["getIamPolicy"])?;
        let style = match (get.value["httpMethod"].as_str()?, get.follow("request")) {
            _ if flat_path(get).ends_with("/getIamPolicy") => "compute",
            _ if flat_path(get).ends_with("/iam") => "storage",
            ("GET", _) => "get",
            (_, Some(_)) => "post",
            (_, None) => "postQuery",
        };
        Some(format!("iam: {{style: {style}, conditions: true}}"))
    }

    fn schema(&self, labels: Option<&str>) -> Schema {
        let mut schema = Schema { versions: vec!["v1alpha1".into()], ..Schema::default() };
        let mut members = Members { entries: &mut schema.spec, open: Vec::new(), outputs: false };
        let own = self
            .resource
            .property_names()
            .filter(|name| !NOT_IN_SPEC.contains(&name.as_str()) && Some(name.as_str()) != labels);
        let (outputs, inputs): (Vec<_>, Vec<_>) =
            own.partition(|name| self.resource.annotation(name).is_some_and(is_output));
        inputs.iter().for_each(|name| members.member("", self.resource, name));
        for variable in template::variables(&self.name) {
            let (field, line) = match variable {
                "id" => ("resourceID".to_owned(), json!({"type": "string"})),
                "project" => ("projectRef".to_owned(), json!({"type": "reference", "ref": "Project {id}"})),
                "folder" => ("folderRef".to_owned(), json!({"type": "reference", "ref": "Folder {id}"})),
                "location" | "region" | "zone" => {
                    (variable.to_owned(), json!({"type": "string", "required": true}))
                }
                parent => {
                    (format!("{parent}Ref"), json!({"type": "reference", "ref": "none", "required": true}))
                }
            };
            members.put(&field, line);
        }
        let mut members = Members { entries: &mut schema.status, open: Vec::new(), outputs: true };
        members.put("externalRef", json!({"type": "string"}));
        members.put("observedState", json!({"type": "object"}));
        outputs.iter().for_each(|name| members.member("observedState", self.resource, name));
        schema
    }
}

fn call<const N: usize>(role: &str, target: &str, keys: [Option<String>; N]) -> String {
    let keys: Vec<_> = keys.into_iter().flatten().collect();
    if keys.is_empty() {
        format!("{role}: {target}")
    } else {
        format!("{role}: {{call: \"{target}\", {}}}", keys.join(", "))
    }
}

fn is_output(annotation: &Value) -> bool {
    let said = annotation["description"].as_str().unwrap_or_default().to_lowercase();
    annotation["readOnly"] == true || said.trim_start_matches('[').starts_with("output only")
}

/// Whether a path ends in a name that APIs give to secrets.
pub fn names_a_secret(at: &str) -> bool {
    let name = path::split_last(at).1.replace('_', "").to_lowercase();
    SECRET_ENDINGS.iter().any(|ending| name.ends_with(ending)) && !name.contains("secretmanager")
}

struct Members<'a> {
    entries: &'a mut Entries,
    /// The named types being walked. One that contains itself becomes free-form there.
    open: Vec<&'static Value>,
    outputs: bool,
}

impl Members<'_> {
    fn put(&mut self, field: &str, line: Value) {
        self.entries.insert(field.to_owned(), line.as_object().cloned().unwrap_or_default());
    }

    fn member(&mut self, parent: &str, holder: Node, name: &str) {
        if let Some(node) =
            holder.at(name).filter(|_| self.outputs || !holder.annotation(name).is_some_and(is_output))
        {
            self.field(&path::join(parent, name), node);
        }
    }

    fn field(&mut self, field: &str, node: Node) {
        let values = node.follow("additionalProperties");
        let line = match node.kind() {
            "any" => json!({"type": "any", "untyped": true}),
            "object"
                if values.is_some_and(|values| values.kind() == "any")
                    || self.open.contains(&&node.value["id"]) =>
            {
                json!({"type": "any"})
            }
            "object" if values.is_some() => {
                values.into_iter().for_each(|values| self.field(&format!("{field}{MAP_VALUES}"), values));
                json!({"type": "map"})
            }
            "object" => {
                let depth = self.open.len();
                self.open.extend(node.value.get("id"));
                node.property_names().for_each(|name| self.member(field, node, name));
                self.open.truncate(depth);
                json!({"type": "object"})
            }
            "array" => {
                node.follow("items").into_iter().for_each(|items| self.field(&format!("{field}[]"), items));
                json!({"type": "list"})
            }
            "string" if node.format() == "int64" => json!({"type": "integer", "schemaFormat": "int64"}),
            "string" if !self.outputs && names_a_secret(field) => {
                json!({"type": "string", "sensitive": true})
            }
            scalar => json!({"type": scalar}),
        };
        self.put(field, line);
    }
}
