//! A kind, with what Discovery says of its resource.

use std::collections::BTreeMap;
use std::sync::Arc;

use davit_conformance::{Runner, leaves};
use davit_contract::manifest::Manifest;
use davit_contract::mapping::Mapping;
use davit_contract::path;
use davit_generator::discovery::Node;
use davit_generator::resource::Resource;
use davit_generator::source::{Source, read_yaml};
use serde::Deserialize;
use serde_json::Value;

use crate::field::Field;

/// What a field needs where the generated values will not do. One file for each service, in `samples/`.
#[derive(Clone, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Hint {
    /// The first value and the second. A null first value leaves the field out.
    pub values: Option<[Value; 2]>,
    /// A merge patch for the spec, such as the settings that this field depends on.
    pub with: Option<Value>,
    /// The API path, for a field that a hook places. Under `""`, where the resource lies in an answer.
    pub at: Option<String>,
    /// What the API holds for the second value, where that is spelled quite otherwise.
    pub holds: Option<Value>,
}

pub struct Kind {
    pub manifest: Arc<Manifest>,
    pub mapping: Mapping,
    pub schema: Value,
    pub resource: Option<Resource>,
    /// By spec path. A hint's `with` also covers the fields beneath it.
    pub hints: BTreeMap<String, Hint>,
    pub views: BTreeMap<String, String>,
}

impl Kind {
    /// `is_chosen` is given each kind's place in order, and its name in lower case.
    pub fn all(runner: &Runner, is_chosen: impl Fn(usize, &str) -> bool) -> Vec<Self> {
        let mut hints = BTreeMap::<String, BTreeMap<String, Hint>>::new();
        for file in crate::own("tests/fields/samples").read_dir().unwrap() {
            hints.extend(read_yaml::<BTreeMap<_, _>>(&file.unwrap().path()).unwrap());
        }
        let folders = runner.library.folders().enumerate();
        let chosen = folders
            .filter(|(index, folder)| is_chosen(*index, &folder.file_name().unwrap().to_string_lossy()));
        let sources = chosen.map(|(_, folder)| Source::load(folder).unwrap());
        let load = |source: Source| {
            let manifest = runner.library.plugin(&source.kind).unwrap().manifest().clone();
            let mapping: Mapping = serde_json::from_str(manifest.mapping.get()).unwrap_or_default();
            Self {
                resource: Resource::of(&source, &runner.discovery).unwrap(),
                schema: manifest.schema.parse()["spec"].take(),
                hints: hints.remove(&source.kind).unwrap_or_default(),
                views: source.views,
                manifest,
                mapping,
            }
        };
        sources.filter(Source::manages_a_resource).map(load).collect()
    }

    /// Those that admission lets change, but for the ones declared to have no effect.
    pub fn mutable_fields(&self) -> impl Iterator<Item = Field<'_>> {
        let is_mutable = |leaf: &leaves::Leaf| {
            let mut inert = self.mapping.spec.iter().filter(|(_, rule)| rule.inert.is_some());
            leaf.unmapped(&self.manifest).is_none()
                && !leaf.is_immutable(&self.manifest)
                && !inert.any(|(outer, _)| path::within(&leaf.path["spec.".len()..], outer))
        };
        let leaves = leaves::of(&self.manifest, "spec").into_iter().filter(is_mutable);
        leaves.map(|leaf| Field::new(self, &leaf.path["spec.".len()..]))
    }

    /// An API path with a view replaced by what it is a part of.
    pub fn unviewed(&self, at: &str) -> String {
        let view = self.views.iter().find(|(view, _)| path::within(at, view));
        view.map_or(at.to_owned(), |(view, whole)| format!("{whole}{}", &at[view.len()..]))
    }

    pub fn node(&self, at: &str) -> Option<Node> {
        self.resource.as_ref()?.node(&self.unviewed(at))
    }
}
