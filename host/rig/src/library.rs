//! The kinds in a folder, each compiled from its `kind.yaml` when it is first needed.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use anyhow::{Context, anyhow};
use davit_contract::manifest::Manifest;
use davit_engine::ports::{Catalog, Plugin};
use davit_generator::guests::component_of;
use davit_generator::schema::Schema;
use davit_generator::source::{self, Source};
use davit_generator::{compile, kind_folders};

pub type Loaded = anyhow::Result<Arc<dyn Plugin>>;
type Loader = Box<dyn Fn(Arc<Manifest>, &str) -> Loaded + Send + Sync>;

pub struct Library {
    load: Loader,
    /// By the folder's name, which is the kind's in lower case.
    kinds: BTreeMap<String, (PathBuf, OnceLock<Loaded>)>,
    policy_editors: Vec<String>,
}

impl Library {
    /// `load` joins a manifest to the code of the crate that has its component.
    pub fn new(
        root: &Path,
        load: impl Fn(Arc<Manifest>, &str) -> Loaded + Send + Sync + 'static,
    ) -> anyhow::Result<Self> {
        let mut library = Self { load: Box::new(load), kinds: BTreeMap::new(), policy_editors: Vec::new() };
        for folder in kind_folders(root)? {
            library.add(folder)?;
        }
        Ok(library)
    }

    /// Adds a kind's folder, in place of any other with its name.
    pub fn add(&mut self, folder: PathBuf) -> anyhow::Result<()> {
        let name = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
        if std::fs::read_to_string(folder.join(source::FILE))?.contains("editsPolicy") {
            self.policy_editors.push(name.clone());
        }
        self.kinds.insert(name, (folder, OnceLock::new()));
        Ok(())
    }

    pub fn folders(&self) -> impl Iterator<Item = &Path> {
        self.kinds.values().map(|(folder, _)| folder.as_path())
    }

    fn entry(&self, kind: &str) -> Option<&(PathBuf, OnceLock<Loaded>)> {
        self.kinds.get(&kind.split('.').next()?.to_lowercase())
    }

    /// Whether the kind has a plugin that does more than name it.
    pub fn manages(&self, kind: &str) -> bool {
        self.entry(kind).is_some() && !self.find(kind).is_some_and(|plugin| plugin.manifest().reference_only)
    }

    pub fn plugin(&self, kind: &str) -> Loaded {
        let (folder, loaded) = self.entry(kind).with_context(|| format!("Davit has no kind {kind}"))?;
        let loaded = loaded.get_or_init(|| self.build(folder));
        loaded.as_ref().map(Arc::clone).map_err(|error| anyhow!("{kind}: {error:#}"))
    }

    fn build(&self, folder: &Path) -> Loaded {
        let source = Source::load(folder)?;
        let manifest = Arc::new(compile(&source, &Schema::load(folder)?)?);
        (self.load)(manifest, component_of(&source))
    }
}

impl Catalog for Library {
    fn find(&self, kind: &str) -> Option<Arc<dyn Plugin>> {
        self.plugin(kind).ok()
    }

    fn policy_editors(&self) -> Vec<Arc<dyn Plugin>> {
        self.policy_editors.iter().filter_map(|kind| self.find(kind)).collect()
    }
}
