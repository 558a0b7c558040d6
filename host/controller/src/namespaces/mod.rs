//! What a namespace says that steers its objects, which are woken when it changes.

mod renewal;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use davit_engine::annotations::{CNRM_PREFIX, DAVIT_PREFIX};
use davit_kube::Key;
use davit_kube::tolerant::watcher;
use davit_kube::{in_words, listing};
use futures::StreamExt;
use k8s_openapi::api::core::v1::Namespace;
use kube::api::{Api, PartialObjectMeta};
use kube::runtime::WatchStreamExt;
use kube::runtime::watcher::Event;
use kube::{Client, ResourceExt};
use parking_lot::Mutex;

use crate::objects::Objects;

/// Bounds how long a watch that has stalled can hide a change.
const LONGEST_KEPT: Duration = Duration::from_secs(30);
/// A new object's read comes at least this long after the last, so that objects which are applied together share it.
const GATHERING: Duration = Duration::from_millis(250);

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Steering {
    pub annotations: BTreeMap<String, String>,
    pub is_terminating: bool,
}

/// With the time at which its read began.
type Latest = tokio::sync::Mutex<Option<(Instant, Steering)>>;

#[derive(Default)]
pub(crate) struct Namespaces {
    reads: Mutex<HashMap<String, Arc<Latest>>>,
    /// Those that a pass has asked for since the last renewal was due.
    in_use: Mutex<HashSet<String>>,
    in_cluster: AtomicUsize,
}

impl Namespaces {
    fn latest(&self, name: &str) -> Arc<Latest> {
        self.reads.lock().entry(name.to_owned()).or_default().clone()
    }

    /// Waits, if a read that begins after `since` would follow too closely on the last.
    pub async fn gather(&self, name: &str, since: Instant) {
        let last = self.latest(name).lock().await.as_ref().map(|(began, _)| *began);
        if let Some(began) = last.filter(|began| *began <= since) {
            tokio::time::sleep_until((began + GATHERING).into()).await;
        }
    }

    /// From a read that began after `since`.
    pub async fn read(&self, client: &Client, name: &str, since: Instant) -> kube::Result<Steering> {
        self.in_use.lock().insert(name.to_owned());
        let mut latest = self.latest(name).lock_owned().await;
        match &*latest {
            Some((began, known)) if *began > since && began.elapsed() < LONGEST_KEPT => Ok(known.clone()),
            _ => {
                let began = Instant::now();
                let namespace = Api::<Namespace>::all(client.clone()).get_metadata(name).await?;
                Ok(latest.insert((began, steering(&namespace))).1.clone())
            }
        }
    }

    pub async fn watch(self: Arc<Self>, client: Client, objects: Arc<Objects>) {
        let api = Api::<PartialObjectMeta<Namespace>>::all(client);
        let mut events = pin!(watcher(api, listing::in_small_pages()).default_backoff());
        let mut known = HashMap::new();
        while let Some(event) = events.next().await {
            match event {
                Ok(Event::Apply(namespace) | Event::InitApply(namespace)) => {
                    let (name, now) = (namespace.name_any(), steering(&namespace));
                    if known.insert(name.clone(), now.clone()).unwrap_or_default() != now {
                        self.reads.lock().remove(&name);
                        objects.wake_steered(&name);
                        objects.wake_dependants(&key(&name));
                    }
                }
                Ok(Event::Delete(namespace)) => {
                    known.remove(&namespace.name_any());
                    self.reads.lock().remove(&namespace.name_any());
                    objects.give_up_snatched(&namespace.name_any());
                }
                Ok(Event::Init | Event::InitDone) => {}
                Err(error) => {
                    tracing::warn!(
                        error = in_words(&error),
                        "the watch of namespaces failed, and will be tried again"
                    )
                }
            }
            self.in_cluster.store(known.len(), Ordering::Relaxed);
        }
    }
}

pub(crate) fn key(namespace: &str) -> Key {
    Key::new(&"Namespace".into(), "", namespace)
}

fn steering(namespace: &PartialObjectMeta<Namespace>) -> Steering {
    let steers =
        |(key, _): &(&String, &String)| key.starts_with(DAVIT_PREFIX) || key.starts_with(CNRM_PREFIX);
    let annotations = namespace.annotations().iter().filter(steers);
    let annotations = annotations.map(|(key, value)| (key.clone(), value.clone())).collect();
    Steering { annotations, is_terminating: namespace.metadata.deletion_timestamp.is_some() }
}
