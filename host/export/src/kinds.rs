//! Which kind a resource is of, going by each manifest's API host and name forms.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use davit_contract::manifest::{Access, Manifest, Method};
use davit_contract::template;
use davit_engine::ports::Plugin;
use serde_json::Value;

use crate::full_name::{FullName, service_of};

pub struct Kind {
    pub plugin: Arc<dyn Plugin>,
    schema: OnceLock<Value>,
}

impl Kind {
    pub fn new(plugin: Arc<dyn Plugin>) -> Self {
        Self { plugin, schema: OnceLock::new() }
    }

    pub fn manifest(&self) -> &Manifest {
        self.plugin.manifest()
    }

    pub(crate) fn spec_schema(&self) -> &Value {
        &self.schema.get_or_init(|| self.manifest().schema.parse())["spec"]
    }

    pub(crate) fn has_field(&self, name: &str) -> bool {
        self.spec_schema()["properties"].get(name).is_some()
    }

    /// The host of the API that the resource belongs to.
    pub fn host(&self) -> Option<&str> {
        let methods = &self.manifest().methods;
        let any = || self.manifest().every_method().next().map(|(_, method)| method);
        methods.get("get").or(methods.get("create")).or_else(any).map(Method::host)
    }

    pub(crate) fn service(&self) -> &str {
        service_of(self.host().unwrap_or_default())
    }

    /// No object stands for an organization, but its policy and what lives in it are exported.
    pub(crate) fn is_root(&self) -> bool {
        self.manifest().reference_only && self.manifest().names == ["organizations/{id}"]
    }

    /// The method that reads the resource at a URL of its own, and not as a part of another.
    pub fn own_read(&self) -> Option<&Method> {
        let is_own = |get: &&Method| get.http == "GET" && get.address().ends_with("/{name}");
        self.manifest().methods.get("get").filter(is_own)
    }

    /// Why no resource of this kind can be exported.
    pub fn obstacle(&self) -> Option<&'static str> {
        let manifest = self.manifest();
        let reads = |method: &Method| method.access() == Access::Read && !method.url.contains("operation}");
        if manifest.reference_only || manifest.names.is_empty() {
            Some("Davit does not manage this type")
        } else if !manifest.methods.values().any(reads) {
            Some("its API cannot read it back")
        } else if manifest.generated_id && !self.has_field("resourceID") {
            Some("its kind has no field with which to adopt it")
        } else {
            None
        }
    }

    /// The name in the first of this kind's forms that it has.
    pub(crate) fn own_name(&self, name: &str) -> Option<String> {
        // An API's older names have `zones` where its newer have `locations`.
        let spellings = [name.to_owned(), name.replacen("/zones/", "/locations/", 1)];
        let in_form = |form: &String, name: &String| {
            let name = match (form.starts_with("projects/-/"), name.strip_prefix("projects/")) {
                (true, Some(rest)) => format!("projects/-/{}", rest.split_once('/')?.1),
                _ => name.clone(),
            };
            template::parse_name(form, &name).map(|_| name)
        };
        spellings.iter().find_map(|name| self.manifest().names.iter().find_map(|form| in_form(form, name)))
    }

    /// The names that the text stands for, if it starts with one of this kind's aliases.
    fn unaliased(&self, text: &str) -> impl Iterator<Item = String> {
        let manifest = self.manifest();
        manifest.name_aliases.iter().filter_map(move |alias| {
            let beyond = text.split('/').count().checked_sub(alias.split('/').count())?;
            let start = template::ancestor(text, beyond);
            let name = template::render_name(manifest.names.first()?, &template::parse_name(alias, start)?);
            Some(name.ok()? + &text[start.len()..])
        })
    }

    /// Whether the name is in one of this kind's collections, whatever its last segment.
    pub(crate) fn has_collection_of(&self, name: &str) -> bool {
        let holds = |form: &String| {
            template::last_segment(form).contains("{id}")
                && template::parse_name(template::ancestor(form, 1), template::ancestor(name, 1)).is_some()
        };
        self.manifest().names.iter().any(holds)
    }
}

pub struct Kinds(BTreeMap<String, Vec<Arc<Kind>>>);

impl Kinds {
    pub fn new(plugins: impl IntoIterator<Item = Arc<dyn Plugin>>) -> Self {
        let mut by_service = BTreeMap::<_, Vec<_>>::new();
        for kind in plugins.into_iter().map(Kind::new) {
            by_service.entry(kind.service().to_owned()).or_default().push(Arc::new(kind));
        }
        Self(by_service)
    }

    pub fn all(&self) -> impl Iterator<Item = &Arc<Kind>> {
        self.0.values().flatten()
    }

    /// A full resource name, a URL, or an alias such as `gs://x`, as a service and one of its names.
    pub(crate) fn parse(&self, text: &str) -> Option<FullName> {
        let text = text.trim().trim_end_matches('/');
        let Some(mut full) = FullName::parse(text) else {
            return self.0.iter().find_map(|(service, kinds)| {
                let has_scheme = |kind: &&Arc<Kind>| {
                    let scheme = |text: &str| text.split_once("://").map(|(scheme, _)| scheme.to_owned());
                    let mut aliases = kind.manifest().name_aliases.iter().filter_map(|alias| scheme(alias));
                    aliases.any(|own| Some(own) == scheme(text))
                };
                let name = kinds.iter().find(has_scheme)?.unaliased(text).next()?;
                Some(FullName { service: service.clone(), name })
            });
        };
        let goes_by = |kind: &Arc<Kind>| kind.manifest().service_aliases.contains(&full.service);
        if let Some((service, _)) = self.0.iter().find(|(_, kinds)| kinds.iter().any(goes_by)) {
            full.service = service.clone();
        }
        let aliased = self.of_service(&full.service).iter().flat_map(|kind| kind.unaliased(&full.name));
        let spellings = aliased.map(|name| FullName { service: full.service.clone(), name });
        let known = [full.clone()].into_iter().chain(spellings).find(|full| !self.matching(full).is_empty());
        known.or(Some(full))
    }

    pub(crate) fn of_service(&self, service: &str) -> &[Arc<Kind>] {
        self.0.get(service).map_or(&[], Vec::as_slice)
    }

    /// Each kind that has such names, with the name as that kind spells it.
    pub(crate) fn matching(&self, full: &FullName) -> Vec<(Arc<Kind>, String)> {
        let named = |kind: &Arc<Kind>| Some((kind.clone(), kind.own_name(&full.name)?));
        self.of_service(&full.service).iter().filter_map(named).collect()
    }
}
