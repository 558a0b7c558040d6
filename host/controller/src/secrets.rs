//! Wakes the objects that use a Secret when it changes. No Secret's content is watched or kept.

use std::collections::HashSet;
use std::pin::pin;
use std::sync::Arc;

use davit_kube::Key;
use davit_kube::tolerant::watcher;
use futures::StreamExt;
use k8s_openapi::api::core::v1::Secret;
use kube::api::{Api, PartialObjectMeta};
use kube::runtime::WatchStreamExt;
use kube::runtime::watcher::Config;
use kube::{Client, ResourceExt};
use parking_lot::Mutex;

use crate::objects::Objects;
use crate::reach::Part;

/// It starts in a part of the cluster when the first object there uses a Secret.
pub(crate) struct SecretWatch {
    client: Client,
    objects: Arc<Objects>,
    started: Mutex<HashSet<Option<String>>>,
}

impl SecretWatch {
    pub fn new(client: &Client, objects: Arc<Objects>) -> Self {
        Self { client: client.clone(), objects, started: Mutex::default() }
    }

    pub fn depend(&self, dependant: &Key, part: Part<'_>, namespace: &str, name: &str) {
        self.objects.store.depend(dependant, key(namespace, name));
        if self.started.lock().insert(part.map(str::to_owned)) {
            let api = match part {
                Some(namespace) => Api::namespaced(self.client.clone(), namespace),
                None => Api::all(self.client.clone()),
            };
            tokio::spawn(watch(api, self.objects.clone()));
        }
    }
}

fn key(namespace: &str, name: &str) -> Key {
    Key::new(&"Secret".into(), namespace, name)
}

async fn watch(api: Api<PartialObjectMeta<Secret>>, objects: Arc<Objects>) {
    let mut touched = pin!(watcher(api, Config::default()).default_backoff().touched_objects());
    while let Some(secret) = touched.next().await {
        match secret {
            Ok(secret) => {
                objects.wake_dependants(&key(&secret.namespace().unwrap_or_default(), &secret.name_any()))
            }
            Err(error) => tracing::warn!(%error, "the watch of Secrets failed, and will be tried again"),
        }
    }
}
