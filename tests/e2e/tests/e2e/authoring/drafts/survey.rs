//! Drafts, builds and tests a random sample of Google's resources. `./dev survey` runs a larger one.

use std::collections::BTreeMap;
use std::env;
use std::path::Path;
use std::sync::Arc;

use anyhow::anyhow;
use davit_authoring::{Described, Language, Origin, Scaffold, trial};
use davit_engine::ports::{Catalog, Plugin};
use davit_generator::discovery::{Discovery, Node};
use davit_generator::draft::resources;
use davit_harness::block_on;
use davit_harness::locations::{discovery_dir, kept_dir};
use davit_rig::{Native, NativeCode};
use davit_sdk::{Declarative, Mapped};

const CLOUD_SCOPE: &str = "https://www.googleapis.com/auth/cloud-platform";

/// The newest stable version of each API that takes Google Cloud's scope.
pub fn cloud_apis() -> Vec<(String, Node)> {
    let mut newest = BTreeMap::<String, u32>::new();
    for entry in discovery_dir().read_dir().unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        let parts = name.strip_suffix(".json").and_then(|api| api.split_once(".v"));
        if let Some((service, Ok(version))) = parts.map(|(service, version)| (service, version.parse())) {
            let held = newest.entry(service.to_owned()).or_default();
            *held = (*held).max(version);
        }
    }
    let discovery = Discovery::new(discovery_dir());
    let read = |(service, version)| {
        let document = discovery.document(&format!("{service}.googleapis.com/v{version}")).unwrap();
        document.value["auth"]["oauth2"]["scopes"]
            .get(CLOUD_SCOPE)
            .map(|_| (format!("{service}.v{version}"), document))
    };
    newest.into_iter().filter_map(read).collect()
}

/// The drafted kind in the mapping engine's own code, without the sandbox, beside the built-in kinds.
struct Kinds(Arc<dyn Plugin>);

impl Catalog for Kinds {
    fn find(&self, kind: &str) -> Option<Arc<dyn Plugin>> {
        let own = self.0.manifest().answers_to(kind).then(|| self.0.clone());
        own.or_else(|| davit_native::kinds().find(kind))
    }

    fn policy_editors(&self) -> Vec<Arc<dyn Plugin>> {
        davit_native::kinds().policy_editors()
    }
}

/// What `plugin new`, `build` and `test` do.
fn draft_and_test(api: &str, resource: &str, folder: &Path) -> anyhow::Result<()> {
    let discovery = discovery_dir();
    let origin = Some(Origin { described: Described::InFolder(&discovery), api, resource });
    Scaffold { kind: "Sample", group: "example.com", language: Language::Declarative, origin }
        .create(folder)?;
    let manifest = Arc::new(davit_authoring::manifest(folder, Some(&discovery))?);
    let plugin = Native { manifest, code: NativeCode::Reconciler(|| &Mapped(Declarative)) };
    let objects = folder.join(trial::FILE);
    let setup = trial::Setup {
        sample: None,
        catalog: Arc::new(Kinds(Arc::new(plugin))),
        kind: "Sample.example.com",
        objects: Some(&objects),
        earlier: None,
        discovery: Some(&discovery),
        verbose: false,
    };
    let mut report = Vec::new();
    block_on(trial::run(setup, &mut report)).map_err(|error| {
        let report = String::from_utf8_lossy(&report);
        report.lines().find(|line| line.starts_with("FAIL")).map_or(error, |line| anyhow!("{line}"))
    })
}

/// `DAVIT_SURVEY` is `SEED COUNT`. The drafts stay under `target`, to be looked at.
fn survey(
    name: &str,
    is_in: impl Fn(&davit_generator::draft::ApiResource) -> bool,
    usual_count: usize,
) -> f64 {
    let asked = env::var("DAVIT_SURVEY").unwrap_or(format!("1 {usual_count}"));
    let (seed, count) = asked.split_once(' ').expect("DAVIT_SURVEY is SEED COUNT");
    let mut population = Vec::new();
    for (api, document) in cloud_apis() {
        population.extend(resources(document).into_iter().filter(&is_in).map(|it| (api.clone(), it.path)));
    }
    fastrand::Rng::with_seed(seed.parse().unwrap()).shuffle(&mut population);
    let sample = &population[..population.len().min(count.parse().unwrap())];
    let root = kept_dir("survey").join(name);
    drop(std::fs::remove_dir_all(&root));
    let mut passed = 0;
    for (api, resource) in sample {
        match draft_and_test(api, resource, &root.join(format!("{api}-{resource}"))) {
            Ok(()) => passed += 1,
            Err(error) => println!("{api} {resource}: {}", format!("{error:#}").replace('\n', " ")),
        }
    }
    let (tried, all, root) = (sample.len(), population.len(), root.display());
    println!("{passed} of {tried} {name} pass, drawn from {all} with seed {seed}. The drafts are in {root}");
    f64::from(passed) / tried as f64
}

#[test]
fn creatable_resources_pass_unedited() {
    assert!(survey("creatable", |resource| resource.create().is_some(), 20) >= 0.95);
}

/// Its id is Google's choice and it cannot be looked for, so only the answer shows that nothing was made.
#[test]
fn a_create_that_is_answered_with_a_failed_operation_is_tried_again() {
    let folder = tempfile::tempdir().unwrap();
    draft_and_test("cloudidentity.v1", "devices", &folder.path().join("device")).unwrap();
}

#[test]
fn singletons_pass_unedited() {
    assert!(
        survey("singletons", |resource| resource.is_singleton() && resource.updates().next().is_some(), 5)
            >= 0.8
    );
}
