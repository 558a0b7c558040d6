//! What each release built and stored still works. `docs/development.md` says how to record one.

use std::fs;
use std::path::{Path, PathBuf};

use aws_lc_rs::hmac;
use base64::Engine;
use base64::prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD};
use davit_harness::locations::repository;
use davit_harness::{DavitOptions, Object, Stack, names, payments, read_manifests, wait_until};
use serde_json::{Value, json};

use crate::authoring::{Desk, assert_says, succeeds};
use crate::delivery::{plugin, wait_serving, wait_state};

const JOURNAL: &str = "davit.dev/journal";
const RECONCILE_NOW: &str = "davit.dev/reconcile-now";
const KEY: &[u8] = b"not a secret: it seals only the recorded journals";
const BINARIES: [&str; 2] = ["declarative", "rust"];
const PLUGINS: [&str; 2] = ["taskqueue.tasks.example.com", "schedulerjob.scheduler.example.com"];
const ALL_PASS: &[&str] = &["ok    drift", "ok    export", "ok    delete", "ok    lost answer"];

fn releases() -> Vec<PathBuf> {
    let folder = repository().join("tests/releases");
    let found = Vec::from_iter(fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()));
    assert!(!found.is_empty());
    found
}

/// With the release's plugins and the known key, and Davit stopped.
fn stopped_stack(release: &Path) -> Stack {
    let options = DavitOptions::new(payments::KINDS).flag("--plugin-dir", release.join("plugins"));
    let mut stack = Stack::start_with(&options);
    for name in PLUGINS {
        wait_serving(&plugin(&stack, name), "0.1.0");
    }
    stack.davit.stop();
    stack.cluster.object("Secret", Some("cnrm-system"), "davit-journal-key").delete().wait_gone();
    stack.cluster.apply(&json!({
        "apiVersion": "v1", "kind": "Secret",
        "metadata": {"name": "davit-journal-key", "namespace": "cnrm-system"},
        "data": {"key": BASE64_STANDARD.encode(KEY)},
    }));
    stack.cluster.apply(&payments::manifests()[0]);
    stack
}

/// The documented format, written apart from Davit's code.
fn seal(uid: &Value, journal: &str) -> String {
    let message = format!("v1\0{}\0{journal}", uid.as_str().unwrap());
    let mac = hmac::sign(&hmac::Key::new(hmac::HMAC_SHA256, KEY), message.as_bytes());
    format!("v1:{}:{journal}", BASE64_URL_SAFE_NO_PAD.encode(mac))
}

fn journal(object: &Value) -> &str {
    object["metadata"]["annotations"][JOURNAL].as_str().unwrap().splitn(3, ':').last().unwrap()
}

fn stored_by(release: &Path) -> Value {
    serde_json::from_slice(&fs::read(release.join("stored.json")).unwrap()).unwrap()
}

fn restore(stack: &Stack, stored: &Value) -> Object {
    let mut manifest = stored.clone();
    manifest["metadata"].as_object_mut().unwrap().remove("uid");
    let status = manifest.as_object_mut().unwrap().remove("status");
    let object = stack.cluster.apply(&manifest);
    object.patch_as("davit", Some("status"), json!({"status": status}));
    let restored = object.get();
    assert_eq!((&restored["spec"], &restored["status"]), (&stored["spec"], &stored["status"]));
    object
}

/// The API server chooses a new UID, so the journal is sealed again.
fn restore_with_journal(stack: &Stack, stored: &Value) -> Object {
    let metadata = &stored["metadata"];
    assert_eq!(seal(&metadata["uid"], journal(stored)), metadata["annotations"][JOURNAL]);
    let object = restore(stack, stored);
    let uid = object.get()["metadata"]["uid"].take();
    let journal = journal(stored).replace(metadata["uid"].as_str().unwrap(), uid.as_str().unwrap());
    object.annotate(JOURNAL, &seal(&uid, &journal));
    object
}

#[test]
fn stored_objects_open_whole_and_cause_no_write() {
    for release in releases() {
        let stored = stored_by(&release);
        let mut stack = stopped_stack(&release);
        for write in stored["cloudWrites"].as_array().unwrap() {
            let (url, body) = (write["url"].as_str().unwrap(), write["body"].clone());
            match write["method"].as_str() {
                Some("PUT") => stack.cloud.put(url, body),
                _ => stack.cloud.post(url, body),
            };
        }
        let stored = stored["objects"].as_array().unwrap();
        let objects = Vec::from_iter(stored.iter().map(|stored| restore_with_journal(&stack, stored)));
        stack.davit.restart();

        for (object, stored) in objects.iter().zip(stored) {
            object.annotate(RECONCILE_NOW, "upgraded");
            wait_until(&format!("a pass over {object}"), || journal(&object.get()).contains("upgraded"));
            let [old, new] =
                [stored, &object.wait_ready()].map(|it| serde_json::from_str::<Value>(journal(it)).unwrap());
            // A journal that did not open would now say `adopted`.
            for key in ["name", "container", "target", "origin"] {
                assert_eq!(new[key], old[key], "{key} of {object}");
            }
            // A plugin may add to its state, and must lose nothing of it.
            let mut with_the_old = new["state"].clone();
            davit_contract::path::merge_patch(&mut with_the_old, &old["state"]);
            assert_eq!(with_the_old, new["state"], "the state of {object}");
        }
        assert_eq!(stack.cloud.writes(), []);
        for object in objects.iter().rev() {
            object.delete();
        }
        objects.iter().for_each(Object::wait_gone);
        assert!(!stack.cloud.exists(&names::topic(payments::PROJECT, "orders")));
    }
}

/// Without the plugins' files, only the stored status can say what last served.
#[test]
fn stored_plugin_objects_keep_their_last_good_version() {
    for release in releases() {
        let mut stack = Stack::start(&["PubSubTopic"]);
        stack.davit.stop();
        let stored = stored_by(&release);
        let stored = stored["plugins"].as_array().unwrap();
        let plugins = Vec::from_iter(stored.iter().map(|stored| restore(&stack, stored)));
        assert_eq!(plugins.len(), PLUGINS.len());
        stack.davit.restart();

        for (plugin, stored) in plugins.iter().zip(stored) {
            let status = wait_state(plugin, "Removed", "");
            for key in ["version", "digest", "source", "permissions"] {
                assert!(!status[key].is_null(), "{plugin} lost {key}");
                assert_eq!(status[key], stored["status"][key], "{key} of {plugin}");
            }
        }
    }
}

#[test]
fn built_plugins_pass_their_tests() {
    for release in releases() {
        for sort in BINARIES {
            let (plugins, test) = (release.join("plugins"), Desk::new());
            let mut command = test.plugin("test");
            command.arg(plugins.join(sort).with_extension("wasm"));
            command.arg("--objects").arg(release.join(sort).with_extension("yaml"));
            assert_says(&succeeds(&mut command), ALL_PASS);
        }
    }
}

/// The tutorial's test builds today's example, which takes minutes, so an equal source is not built again.
#[test]
fn a_pinned_python_source_builds_on_the_sdk() {
    let example = repository().join("examples/plugins/python");
    for release in releases() {
        let desk = Desk::new();
        let differing = ["kind.yaml", "plugin.py", "test.yaml"].into_iter().filter(|file| {
            let pinned = fs::read_to_string(release.join("python").join(file)).unwrap();
            desk.write(file, &pinned);
            pinned != fs::read_to_string(example.join(file)).unwrap()
        });
        if differing.count() > 0 {
            let tools = std::env::var("DAVIT_COMPONENTIZE_DIR").unwrap();
            let path = format!("{tools}/bin:{}", std::env::var("PATH").unwrap());
            let mut test = desk.plugin("test --cache-dir cache");
            assert_says(&succeeds(test.env("PATH", path).env("PYTHONPATH", tools)), ALL_PASS);
        }
    }
}

#[test]
#[ignore = "writes tests/releases/VERSION; run it when releasing"]
fn record_this_release() {
    let release = repository().join("tests/releases").join(env!("CARGO_PKG_VERSION"));
    assert!(!release.exists(), "{} is released, and must not change", release.display());
    fs::create_dir_all(release.join("python")).unwrap();
    let examples = repository().join("examples/plugins");
    for file in ["python/kind.yaml", "python/plugin.py", "python/test.yaml"] {
        fs::copy(examples.join(file), release.join(file)).unwrap();
    }
    for sort in BINARIES {
        let desk = Desk::new();
        let kind = if sort == "rust" { "SchedulerJob.scheduler" } else { "TaskQueue.tasks" };
        succeeds(&mut desk.plugin(&format!("new {kind}.example.com plugin --language {sort}")));
        let mut build = desk.plugin("build plugin --output");
        build.arg(release.join("plugins").join(sort).with_extension("wasm")).envs(std::env::vars());
        succeeds(&mut build);
        fs::copy(desk.path("plugin/test.yaml"), release.join(sort).with_extension("yaml")).unwrap();
    }

    let mut stack = stopped_stack(&release);
    stack.davit.restart();
    let mut manifests = payments::manifests().split_off(1);
    // Each plugin's first object.
    for mut manifest in read_manifests(&release).into_iter().step_by(2) {
        manifest["metadata"]["namespace"] = payments::NAMESPACE.into();
        manifests.push(manifest);
    }
    let applied = Vec::from_iter(manifests.iter().map(|manifest| stack.cluster.apply(manifest)));
    let trimmed = |mut object: Value| {
        let kept = ["name", "namespace", "uid", "labels", "annotations", "finalizers"];
        object["metadata"].as_object_mut().unwrap().retain(|key, _| kept.contains(&key.as_str()));
        object
    };
    let objects = Vec::from_iter(applied.iter().map(Object::wait_ready).map(trimmed));
    let plugins = PLUGINS.map(|name| trimmed(plugin(&stack, name).get()));
    let writes = stack.cloud.writes().into_iter().filter(|write| write.status == 200).map(|mut write| {
        for etag in ["", "/policy"] {
            write.body.pointer_mut(etag).and_then(Value::as_object_mut).map(|body| body.remove("etag"));
        }
        json!({"method": write.method, "url": format!("{}?{}", write.path, write.query), "body": write.body})
    });
    let stored = json!({"objects": objects, "plugins": plugins, "cloudWrites": Vec::from_iter(writes)});
    fs::write(release.join("stored.json"), format!("{stored:#}\n")).unwrap();
}
