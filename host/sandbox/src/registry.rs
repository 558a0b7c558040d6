//! The plugin for each kind.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, LazyLock};

use async_trait::async_trait;
use davit_contract::compose::{Composition, Parent};
use davit_contract::manifest::{CONFIG_CONNECTOR_DOMAIN, Manifest};
use davit_engine::ports::{Catalog, Guest, GuestError, Plugin};
use parking_lot::RwLock;

use crate::{Package, Sandbox};

/// A kind that nothing uses is never unpacked.
type Entry = LazyLock<Arc<dyn Plugin>, Box<dyn FnOnce() -> Arc<dyn Plugin> + Send>>;

pub struct Registry {
    sandbox: Sandbox,
    /// By `Kind.group`.
    kinds: RwLock<BTreeMap<String, Entry>>,
    /// Those that edit IAM policies, which every pass of an IAM object asks for.
    editors: RwLock<BTreeSet<String>>,
}

impl Registry {
    pub fn new(sandbox: Sandbox) -> Self {
        Self { sandbox, kinds: RwLock::default(), editors: RwLock::default() }
    }

    /// Adds a kind, or replaces its plugin.
    pub fn insert(&self, package: Package) {
        let (kind, edits_policy) =
            (package.manifest.qualified_kind(), package.manifest.edits_policy.is_some());
        self.insert_lazily(kind, edits_policy, || package);
    }

    pub fn insert_lazily(
        &self,
        kind: String,
        edits_policy: bool,
        unpack: impl FnOnce() -> Package + Send + 'static,
    ) {
        let sandbox = self.sandbox.clone();
        let entry = Entry::new(Box::new(move || sandbox.load(unpack()) as _));
        self.put(kind, edits_policy, entry);
    }

    /// Adds or replaces a kind whose plugin is not to be had. Each use of it fails with `why`.
    pub fn insert_unavailable(&self, manifest: Arc<Manifest>, why: String) {
        let (kind, edits_policy) = (manifest.qualified_kind(), manifest.edits_policy.is_some());
        let entry = Entry::new(Box::new(|| Arc::new(Unavailable { manifest, why }) as _));
        self.put(kind, edits_policy, entry);
    }

    fn put(&self, kind: String, edits_policy: bool, entry: Entry) {
        let mut editors = self.editors.write();
        self.kinds.write().insert(kind.clone(), entry);
        let _ = if edits_policy { editors.insert(kind) } else { editors.remove(&kind) };
    }

    /// Every kind, as `Kind.group`.
    pub fn kinds(&self) -> Vec<String> {
        self.kinds.read().keys().cloned().collect()
    }
}

impl Catalog for Registry {
    fn find(&self, kind: &str) -> Option<Arc<dyn Plugin>> {
        let entries = self.kinds.read();
        let config_connectors = || {
            let prefix = format!("{kind}.");
            let mut same_name =
                entries.range(prefix.clone()..).take_while(|(qualified, _)| qualified.starts_with(&prefix));
            same_name
                .find(|(qualified, _)| qualified.ends_with(CONFIG_CONNECTOR_DOMAIN))
                .map(|(_, entry)| entry)
        };
        entries.get(kind).or_else(config_connectors).map(|entry| Arc::clone(entry))
    }

    fn policy_editors(&self) -> Vec<Arc<dyn Plugin>> {
        let (editors, kinds) = (self.editors.read(), self.kinds.read());
        editors.iter().map(|kind| Arc::clone(&kinds[kind])).collect()
    }
}

struct Unavailable {
    manifest: Arc<Manifest>,
    why: String,
}

impl Unavailable {
    fn error(&self) -> GuestError {
        GuestError::Broken(format!("cannot be loaded: {}", self.why))
    }
}

#[async_trait]
impl Plugin for Unavailable {
    fn manifest(&self) -> &Arc<Manifest> {
        &self.manifest
    }

    fn digest(&self) -> &str {
        ""
    }

    async fn instantiate(&self) -> Result<Box<dyn Guest>, GuestError> {
        Err(self.error())
    }

    async fn compose(&self, _: &Parent) -> Result<Composition, GuestError> {
        Err(self.error())
    }
}
