//! Plugins that arrive, change and go while Davit runs.

mod artifacts;
mod folder;
mod going_back;
mod installed;
mod probation;
mod rights;
mod sandbox;
mod start;
mod swaps;
mod unloading;

use std::fs;
use std::sync::LazyLock;

use davit_contract::path;
use davit_generator::guests::{self, MAPPING_CRATE};
use davit_generator::schema::Schema;
use davit_generator::source::Source;
use davit_generator::{compile, pack};
use davit_harness::locations::{compile_cache, guests_dir, repository};
use davit_harness::{DavitOptions, Object, Stack, wait_for};
use davit_sandbox::NO_CODE;
use serde_json::{Value, json};
use tempfile::TempDir;

const TOPIC: &str = "PubSubTopic";
const TOPIC_PLUGIN: &str = "pubsubtopic.pubsub.cnrm.cloud.google.com";
pub(crate) const FOREIGN_CRD: &str = "apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.other.test}
spec:
  group: other.test
  scope: Namespaced
  names: {kind: Widget, plural: widgets}
  versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]";

static CODE: LazyLock<Vec<u8>> =
    LazyLock::new(|| guests::build(repository(), MAPPING_CRATE, &guests_dir()).unwrap());

fn manifest_of(folder: &str) -> Value {
    let folder = repository().join("plugins").join(folder);
    json!(compile(&Source::load(&folder).unwrap(), &Schema::load(&folder).unwrap()).unwrap())
}

/// A built-in declarative kind's plugin, with a merge patch applied to its manifest.
fn variant(folder: &str, version: &str, patch: Value) -> Vec<u8> {
    packed(manifest_of(folder), version, patch)
}

fn packed(mut manifest: Value, version: &str, patch: Value) -> Vec<u8> {
    path::merge_patch(&mut manifest, &patch);
    manifest["version"] = version.into();
    let code = if manifest["component"].is_null() { CODE.as_slice() } else { NO_CODE };
    pack(code, &serde_json::from_str(&manifest.to_string()).unwrap()).unwrap()
}

fn topic(version: &str, patch: Value) -> Vec<u8> {
    variant("pubsub/pubsubtopic", version, patch)
}

/// The same, as a third party's kind.
pub(crate) fn channel(version: &str, mut patch: Value) -> Vec<u8> {
    let names = json!({"group": "example.com", "kind": "Channel", "plural": "channels", "shortNames": []});
    path::merge_patch(&mut patch, &names);
    let folder = repository().join("plugins/pubsub/pubsubtopic");
    let source = Source { group: "example.com".into(), ..Source::load(&folder).unwrap() };
    packed(json!(compile(&source, &Schema::load(&folder).unwrap()).unwrap()), version, patch)
}

fn start_with_folder(kinds: &[&str]) -> (Stack, TempDir) {
    let folder = TempDir::new().unwrap();
    (Stack::start_with(&DavitOptions::new(kinds).flag("--plugin-dir", folder.path())), folder)
}

fn place(folder: &TempDir, name: &str, file: &[u8]) {
    fs::write(folder.path().join(name), file).unwrap();
}

/// As a new pod has. A whole new cache would cost a compilation.
fn lose_cached_file(release: &Value) {
    let file = format!("{}.wasm", release["digest"].as_str().unwrap().replace(':', "-"));
    fs::remove_file(compile_cache().join("plugins/cnrm-system").join(file)).unwrap();
}

pub(crate) fn plugin(stack: &Stack, name: &str) -> Object {
    let plugin = stack.cluster.object("Plugin", None, name);
    davit_harness::wait_until(&format!("{plugin} to exist"), || plugin.exists());
    plugin
}

pub(crate) fn request(stack: &Stack, name: &str, spec: Value) -> Object {
    let manifest = json!({"apiVersion": "davit.dev/v1alpha1", "kind": "Plugin", "metadata": {"name": name}, "spec": spec});
    stack.cluster.apply(&manifest)
}

#[track_caller]
fn wait_status(plugin: &Object, what: &str, holds: impl Fn(&Value) -> bool) -> Value {
    wait_for(&format!("{plugin} to show {what}"), || {
        let object = plugin.get();
        let status = object["status"].clone();
        let is_current = status["observedGeneration"] == object["metadata"]["generation"];
        if is_current && holds(&status) { Ok(status) } else { Err(status.to_string()) }
    })
}

#[track_caller]
pub(crate) fn wait_state(plugin: &Object, state: &str, saying: &str) -> Value {
    wait_status(plugin, &format!("{state}: {saying}"), |status| {
        status["state"] == state && status["message"].as_str().is_some_and(|text| text.contains(saying))
    })
}

#[track_caller]
pub(crate) fn wait_serving(plugin: &Object, version: &str) -> Value {
    wait_status(plugin, version, |status| status["state"] == "Serving" && status["version"] == version)
}

/// Waits until the Plugin's events have these reasons in this order, among others.
#[track_caller]
fn wait_steps(plugin: &Object, steps: &[&str]) {
    wait_for(&format!("the events {steps:?}"), || {
        let events = plugin.events();
        let mut reasons = events.iter().map(|event| &event.reason);
        let has_all = steps.iter().all(|step| reasons.any(|reason| reason == step));
        has_all.then_some(()).ok_or_else(|| format!("{events:?}"))
    });
}

pub(crate) fn canary_seconds(plugin: &Object, seconds: u32) {
    plugin.patch(json!({"spec": {"canarySeconds": seconds}}));
}

fn retention(seconds: usize) -> Value {
    json!({"spec": {"messageRetentionDuration": format!("{seconds}s")}})
}
