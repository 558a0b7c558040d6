//! One API version: its methods as routes, and its messages.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;
use std::sync::Arc;

use serde::Deserialize;

use super::Schema;

pub struct Document {
    /// The service, such as `compute`.
    pub(super) name: String,
    /// Keyed by HTTP method.
    routes: HashMap<String, Vec<Arc<Route>>>,
    schemas: HashMap<Box<str>, Schema>,
    /// Those that every method accepts.
    pub(super) parameters: BTreeMap<String, Schema>,
}

pub struct Route {
    /// The method's own name, such as `insert` or `setLabels`.
    pub action: String,
    pub parameters: BTreeMap<String, Schema>,
    pub request: Option<Schema>,
    pub response: Option<Schema>,
    /// `None` stands for a variable.
    segments: Vec<Option<Box<str>>>,
    verb: Option<String>,
    /// The last variable may span several segments.
    open_ended: bool,
    /// The variable before it is a `**`, which may be no segment at all.
    open_parent: bool,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Source {
    name: String,
    service_path: String,
    parameters: BTreeMap<String, Schema>,
    schemas: HashMap<Box<str>, Schema>,
    methods: BTreeMap<String, Method>,
    resources: BTreeMap<String, Source>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Method {
    http_method: String,
    path: String,
    flat_path: Option<String>,
    #[serde(default)]
    parameters: BTreeMap<String, Schema>,
    request: Option<Schema>,
    response: Option<Schema>,
}

impl Document {
    pub(super) fn read(path: &Path) -> anyhow::Result<Self> {
        let mut source: Source = serde_json::from_str(&std::fs::read_to_string(path)?)?;
        let base = std::mem::take(&mut source.service_path);
        let mut document = Self {
            name: std::mem::take(&mut source.name),
            routes: HashMap::new(),
            schemas: std::mem::take(&mut source.schemas),
            parameters: std::mem::take(&mut source.parameters),
        };
        let mut pending = vec![source];
        while let Some(resource) = pending.pop() {
            for (action, method) in resource.methods {
                let routes = document.routes.entry(method.http_method.clone()).or_default();
                routes.push(Arc::new(Route::new(&base, action, method)));
            }
            pending.extend(resource.resources.into_values());
        }
        Ok(document)
    }

    /// The most specific method at `path`, which has no leading slash and no `:verb`.
    pub fn route(&self, method: &str, path: &str, verb: Option<&str>) -> Option<&Arc<Route>> {
        let segments = crate::names::segments(path);
        let routes = self.routes.get(method)?.iter();
        routes
            .filter(|route| route.verb.as_deref() == verb && route.matches(&segments))
            .max_by_key(|route| (route.segments.iter().flatten().count(), route.segments.len()))
    }

    /// What the API says about each of its operations, if it has one message for them all.
    pub fn operation_metadata(&self) -> Option<&Schema> {
        let is_common =
            |schema: &&Schema| schema.id.ends_with("OperationMetadata") && schema.field("verb").is_some();
        let common = || self.schemas.values().filter(is_common).min_by_key(|schema| &schema.id);
        self.schemas.get("OperationMetadata").or_else(common)
    }

    /// A document made from protocol buffers has only the messages that its methods name.
    pub fn lacks_metadata(&self) -> bool {
        !self.schemas.keys().any(|id| id.ends_with("Metadata"))
    }

    /// Follows a `$ref`, if the schema is one.
    pub fn resolve<'a>(&'a self, schema: &'a Schema) -> &'a Schema {
        schema.reference.as_ref().and_then(|name| self.schemas.get(name)).unwrap_or(schema)
    }
}

impl Route {
    fn new(base: &str, action: String, method: Method) -> Self {
        let template = format!("{base}{}", method.flat_path.as_ref().unwrap_or(&method.path));
        let (path, verb) = match template.rsplit_once(':') {
            Some((path, verb)) => (path, Some(verb.to_owned())),
            None => (template.as_str(), None),
        };
        let literal = |segment: &str| (!segment.contains('{')).then(|| segment.into());
        let open_ended = path.ends_with('}')
            && method.path.contains("{+")
            && method.parameters.values().any(|parameter| parameter.pattern.ends_with(".*$"));
        let open_parent = method.path.contains("{+parent}/{")
            && method.parameters.get("parent").is_some_and(|parent| parent.pattern.ends_with("/.*$"));
        Self {
            action,
            segments: path.split('/').map(literal).collect(),
            verb,
            open_ended,
            open_parent,
            parameters: method.parameters,
            request: method.request,
            response: method.response,
        }
    }

    fn matches(&self, path: &[&str]) -> bool {
        let fits = path.len() == self.segments.len()
            || (self.open_ended && path.len() > self.segments.len())
            || (self.open_parent && path.len() + 1 == self.segments.len());
        fits && self.segments.iter().zip(path).all(|(expected, actual)| match expected {
            Some(literal) => **literal == **actual,
            None => !actual.is_empty(),
        })
    }

    /// True for a collection or a singleton, false for a resource with an id.
    pub fn ends_in_literal(&self) -> bool {
        self.segments.last().is_some_and(Option::is_some)
    }
}
