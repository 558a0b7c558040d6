//! Gives the objects their final names, and writes them.

use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;

use anyhow::ensure;
use davit_contract::path;
use serde::{Deserialize, Serialize};

use crate::exporter::short_name;
use crate::links::{Links, Referrer};
use crate::names::{self, Key, Names};
use crate::{Exported, Exporter, Output, Resource, Spool, layout};

pub struct Collector<'a> {
    exporter: &'a Exporter,
    output: Output,
    names: Names,
    seen: HashSet<Key>,
    /// A reference can be resolved only once every resource is known.
    held: Option<(Links, Spool<Held>)>,
    /// How many objects there are of each kind.
    counts: BTreeMap<String, u64>,
}

#[derive(Serialize, Deserialize)]
struct Held {
    folder: PathBuf,
    object: Exported,
    /// With the object's `Kind.group`.
    referrer: Option<(String, Referrer)>,
}

impl<'a> Collector<'a> {
    pub fn new(exporter: &'a Exporter, output: Output, with_references: bool) -> anyhow::Result<Self> {
        let held = if with_references { Some((Links::new(&exporter.kinds), Spool::new()?)) } else { None };
        Ok(Self {
            exporter,
            output,
            names: Names::default(),
            seen: HashSet::new(),
            held,
            counts: BTreeMap::new(),
        })
    }

    /// Adds a resource and its policy's objects, unless it was added before. Returns their notes.
    pub fn add(&mut self, resource: &Resource, policies: Vec<Exported>) -> anyhow::Result<Vec<String>> {
        let (manifest, cloud_name) = (resource.kind.manifest(), &resource.identity.name);
        if !self.seen.insert(names::key(&[&manifest.qualified_kind(), cloud_name])) {
            return Ok(Vec::new());
        }
        let folder = layout::folder(&self.exporter.kinds, resource);
        let wanted = match &resource.object {
            Ok(object) => object.name().to_owned(),
            Err(_) => names::valid(&short_name(manifest, &resource.identity)),
        };
        let name = self.names.claim(&[&manifest.kind], &wanted, cloud_name);
        let mut notes = Vec::new();
        if let Ok(mut object) = resource.object.clone() {
            let is_named_by_object =
                resource.identity.vars.contains_key("id") && !resource.kind.has_field("resourceID");
            ensure!(
                name == wanted || !is_named_by_object,
                "another {} is called {wanted} too, and the kind has no resourceID; export {cloud_name} by itself",
                manifest.kind
            );
            object.rename(&name);
            if let Some(shown) = resource.shown_name.as_ref().filter(|shown| **shown != name) {
                object
                    .notes
                    .push(format!("applying it changes the resource's name from {shown:?} to its own"));
            }
            rename_secrets(&mut object, &manifest.secrets.spec);
            notes.extend(object.notes.iter().map(|note| format!("{} {name}: {note}", manifest.kind)));
            let referrer = self
                .held
                .as_mut()
                .map(|(links, _)| (manifest.qualified_kind(), links.add(resource, &object)));
            self.put(Held { folder: folder.clone(), object, referrer })?;
        }
        for mut object in policies {
            // Its file lies among those of its target's kind.
            let wanted = names::valid(&format!("{name}-{}", object.name()));
            let owner = object.document.to_string();
            object.rename(&self.names.claim(&[object.kind(), &manifest.kind], &wanted, &owner));
            let editor = self.exporter.catalog.find(object.kind()).filter(|_| self.held.is_some());
            if let Some(field) = editor.as_ref().and_then(|editor| editor.manifest().edits_policy.as_ref())
                && resource.object.is_ok()
            {
                path::remove(&mut object.document, &format!("{field}.external"));
                path::set(&mut object.document, &format!("{field}.name"), name.as_str().into());
            }
            self.put(Held { folder: folder.clone(), object, referrer: None })?;
        }
        Ok(notes)
    }

    fn put(&mut self, held: Held) -> anyhow::Result<()> {
        *self.counts.entry(held.object.kind().to_owned()).or_default() += 1;
        match &mut self.held {
            Some((_, spool)) => spool.push(&held),
            None => self.output.write(&held.folder, &held.object),
        }
    }

    /// Returns how many objects were written of each kind.
    pub async fn finish(mut self) -> anyhow::Result<BTreeMap<String, u64>> {
        if let Some((mut links, spool)) = self.held {
            links.projects = self.exporter.projects.known().await;
            let kinds: BTreeMap<_, _> =
                self.exporter.kinds.all().map(|kind| (kind.manifest().qualified_kind(), kind)).collect();
            for held in spool.into_items()? {
                let Held { folder, mut object, referrer } = held?;
                if let Some((kind, referrer)) = referrer {
                    links.resolve(kinds[&kind], &referrer, &mut object);
                }
                self.output.write(&folder, &object)?;
            }
        }
        self.output.finish(self.counts.is_empty())?;
        Ok(self.counts)
    }
}

/// Each object has a Secret of its own name, or two could be given one password.
fn rename_secrets(object: &mut Exported, fields: &[String]) {
    let name = object.name().to_owned();
    let places = |field| [format!("{field}.valueFrom.secretKeyRef.name"), format!("{field}.name")];
    for at in fields.iter().flat_map(places) {
        path::visit_mut(&mut object.document, &at, &mut |_, secret| *secret = name.as_str().into());
    }
}
