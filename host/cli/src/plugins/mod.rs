//! Which plugins a command has: the built-in ones, those in a folder, and a cluster's.

mod installed;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, ensure};
use davit_builtins::Builtin;
use davit_contract::manifest::Manifest;
use davit_contract::schemas::Schemas;
use davit_contract::suggest::did_you_mean;
use davit_delivery::PluginSources;
use davit_engine::ports::Catalog;
use davit_oci::Keys;
use davit_sandbox::{Package, Registry, Sandbox};

pub use self::installed::InstalledFlags;

#[derive(clap::Args)]
pub struct PluginFlags {
    /// Load every *.wasm plugin in DIR. One for a built-in kind takes its place
    #[arg(long, value_name = "DIR")]
    plugin_dir: Option<PathBuf>,
    /// Keep compiled plugins in DIR, which only its owner may be able to write to
    #[arg(long, value_name = "DIR", env = "DAVIT_CACHE_DIR")]
    cache_dir: Option<PathBuf>,
}

pub struct Plugins {
    pub registry: Arc<Registry>,
    /// The kinds that came from the folder, as `Kind.group`, each with its file.
    placed: BTreeMap<String, String>,
    /// The kinds whose plugin in the cluster cannot be loaded, each with the reason.
    unavailable: BTreeMap<String, String>,
    /// How these differ from the cluster's plugins.
    pub warnings: Vec<String>,
}

/// Those that can be managed, as `Kind.group`.
pub fn built_in_kinds() -> Vec<String> {
    davit_builtins::KINDS.iter().filter(|it| !it.reference_only).map(|it| it.kind.to_owned()).collect()
}

fn kinds_of_service(service: &str) -> anyhow::Result<Vec<String>> {
    let all = built_in_kinds();
    let services = || all.iter().filter_map(|kind| kind.split('.').nth(1));
    let kinds = all.iter().zip(services()).filter(|(_, own)| own.eq_ignore_ascii_case(service));
    let kinds: Vec<_> = kinds.map(|(kind, _)| kind.clone()).collect();
    ensure!(
        !kinds.is_empty(),
        "a service is the first part of an API group, and no built-in kind is in {service:?}{}",
        did_you_mean(service, services())
    );
    Ok(kinds)
}

impl PluginFlags {
    /// A file that is no plugin is reported and passed over, so that the other kinds still work.
    pub fn load(&self) -> anyhow::Result<Plugins> {
        self.load_into(crate::builtins::sandbox(self.cache_dir.as_deref())?)
    }

    /// For the controller, which follows the folder itself: the built-in kinds to enable, and the sources.
    pub fn sources(&self, names: &[String], keys: Keys) -> anyhow::Result<(Vec<String>, PluginSources)> {
        let sandbox = crate::builtins::sandbox(self.cache_dir.as_deref())?;
        let builtins = Plugins::new(builtins(sandbox.clone()), BTreeMap::new());
        let enabled = builtins
            .enabled(names)
            .or_else(|_| self.load_into(sandbox.clone())?.enabled(names))
            .context("--kinds")?;
        let (folder, cache) = (self.plugin_dir.clone(), self.cache_dir.clone());
        Ok((enabled, PluginSources { builtins: builtins.registry, sandbox, folder, cache, keys }))
    }

    fn load_into(&self, sandbox: Sandbox) -> anyhow::Result<Plugins> {
        let registry = builtins(sandbox);
        let mut placed = BTreeMap::new();
        for (file, package) in
            self.plugin_dir.as_deref().map(davit_sandbox::read_folder).transpose()?.unwrap_or_default()
        {
            match package.map(|package| (package.manifest.qualified_kind(), package)) {
                Err(error) => tracing::error!(file, "this plugin is not loaded: {error:#}"),
                Ok((kind, _)) if placed.contains_key(&kind) => {
                    tracing::error!(
                        file,
                        "this plugin is not loaded: {} is for {kind} too; remove one",
                        placed[&kind]
                    );
                }
                Ok((kind, package)) => {
                    registry.insert(package);
                    placed.insert(kind, file);
                }
            }
        }
        Ok(Plugins::new(registry, placed))
    }
}

fn builtins(sandbox: Sandbox) -> Registry {
    let registry = Registry::new(sandbox);
    for builtin in davit_builtins::KINDS {
        registry.insert_lazily(builtin.kind.to_owned(), builtin.edits_policy, || unpack(builtin));
    }
    registry
}

fn unpack(builtin: &'static Builtin) -> Package {
    let mut manifest = Manifest::parse(&builtin.manifest_json()).expect("the build checked it");
    manifest.schema = Schemas::Fetched(Arc::new(|| builtin.schemas_json()));
    let code = crate::builtins::code(builtin.code);
    Package { manifest: Arc::new(manifest), digest: builtin.digest.to_owned(), code }
}

impl Plugins {
    fn new(registry: Registry, placed: BTreeMap<String, String>) -> Self {
        Self { registry: Arc::new(registry), placed, unavailable: BTreeMap::new(), warnings: Vec::new() }
    }

    /// The manifest of a kind that can be managed, named as `Kind` or `Kind.group` in any letter case.
    pub fn manifest(&self, name: &str) -> anyhow::Result<Arc<Manifest>> {
        let kinds = self.registry.kinds();
        let is_named = |kind: &&String| {
            kind.eq_ignore_ascii_case(name)
                || kind.split('.').next().is_some_and(|kind| kind.eq_ignore_ascii_case(name))
        };
        let plugin = self.registry.find(name).or_else(|| self.registry.find(kinds.iter().find(is_named)?));
        let manifest = plugin
            .with_context(|| {
                let hint = did_you_mean(name, kinds.iter().filter_map(|kind| kind.split('.').next()));
                format!("there is no kind {name:?} among those that `davit print-resources` lists{hint}")
            })?
            .manifest()
            .clone();
        ensure!(!manifest.reference_only, "{} can be referred to, but not managed", manifest.kind);
        Ok(manifest)
    }

    /// As `Kind.group`. Each name is a kind's, or stands for built-in kinds: `all`, or a service's as in `compute.*`.
    pub fn named(&self, names: &[String]) -> anyhow::Result<Vec<String>> {
        let mut kinds = Vec::new();
        for name in names.iter().map(|name| name.trim()) {
            match name.strip_suffix(".*") {
                Some(service) => kinds.extend(kinds_of_service(service)?),
                None if name.eq_ignore_ascii_case("all") => kinds.extend(built_in_kinds()),
                None => kinds.push(self.manifest(name)?.qualified_kind()),
            }
        }
        let mut seen = BTreeSet::new();
        kinds.retain(|kind| seen.insert(kind.clone()));
        Ok(kinds)
    }

    /// The named kinds, or else the core ones; and always those from the folder.
    pub fn enabled(&self, names: &[String]) -> anyhow::Result<Vec<String>> {
        let core = davit_builtins::KINDS
            .iter()
            .filter(|builtin| builtin.core && names.is_empty())
            .map(|builtin| builtin.kind.to_owned());
        let is_managed = |kind: &&String| self.manifest(kind).is_ok();
        let mut kinds: Vec<_> = core.chain(self.placed.keys().filter(is_managed).cloned()).collect();
        kinds.extend(self.named(names)?);
        kinds.sort();
        kinds.dedup();
        Ok(kinds)
    }
}
