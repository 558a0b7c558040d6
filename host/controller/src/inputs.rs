//! Wakes the objects that use a Secret or a ConfigMap when it changes. They are neither listed nor kept,
//! since most are not Davit's business, and even their metadata can repeat their content.

use std::collections::HashSet;
use std::fmt::Debug;
use std::marker::PhantomData;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use davit_kube::tolerant::{self, Tolerant};
use davit_kube::{Key, in_words};
use futures::StreamExt;
use k8s_openapi::NamespaceResourceScope;
use kube::api::{Api, ListParams, PartialObjectMeta, WatchEvent, WatchParams};
use kube::{Client, Resource, ResourceExt};
use parking_lot::Mutex;

use crate::objects::Objects;
use crate::reach::Part;

/// The API server ends a watch after 290 seconds.
const LONGEST_SILENCE: Duration = Duration::from_secs(300);
const BACK_OFF: ExponentialBuilder =
    ExponentialBuilder::new().with_max_delay(Duration::from_secs(30)).with_jitter().without_max_times();

/// It starts in a part of the cluster when the first object there uses a `K`.
pub(crate) struct InputWatch<K> {
    client: Client,
    objects: Arc<Objects>,
    started: Mutex<HashSet<Option<String>>>,
    kind: PhantomData<K>,
}

impl<K> InputWatch<K>
where
    K: Resource<DynamicType = (), Scope = NamespaceResourceScope> + Clone + Debug + Send + Sync + 'static,
{
    pub fn new(client: &Client, objects: Arc<Objects>) -> Self {
        Self { client: client.clone(), objects, started: Mutex::default(), kind: PhantomData }
    }

    pub fn depend(&self, dependant: &Key, part: Part<'_>, namespace: &str, name: &str) {
        let kind: Arc<str> = K::kind(&()).into();
        self.objects.dependencies.add(dependant, Key::new(&kind, namespace, name));
        if self.started.lock().insert(part.map(str::to_owned)) {
            let api: Api<PartialObjectMeta<K>> = match part {
                Some(namespace) => Api::namespaced(self.client.clone(), namespace),
                None => Api::all(self.client.clone()),
            };
            let (api, objects, part) = (tolerant::api(api), self.objects.clone(), part.map(str::to_owned));
            tokio::spawn(Follower { api, objects, kind, part, version: Mutex::default() }.run());
        }
    }
}

struct Follower<K> {
    api: Api<Tolerant<PartialObjectMeta<K>>>,
    objects: Arc<Objects>,
    kind: Arc<str>,
    part: Option<String>,
    /// Every change up to it has woken its dependants.
    version: Mutex<Option<String>>,
}

impl<K> Follower<K>
where
    K: Resource + Clone + Debug + Send + Sync + 'static,
{
    async fn run(self) {
        let warn = |error: &kube::Error, _| {
            tracing::warn!(kind = %self.kind, error = in_words(error), "the watch failed, and will be tried again");
        };
        while (|| self.watch_once()).retry(BACK_OFF).notify(warn).await.is_ok() {}
    }

    /// The collection's version, as of which each dependant reads its input again.
    async fn start_afresh(&self) -> kube::Result<String> {
        let version = self.api.list(&ListParams::default().limit(1)).await?.metadata.resource_version;
        self.version.lock().clone_from(&version);
        self.objects.wake_dependants_of_all(&self.kind, self.part.as_deref());
        Ok(version.unwrap_or_default())
    }

    async fn watch_once(&self) -> kube::Result<()> {
        let known = self.version.lock().clone();
        let version = if let Some(known) = known { known } else { self.start_afresh().await? };
        match self.follow_from(&version).await {
            // Kubernetes keeps only recent versions, and those of a restored cluster can go backwards.
            Err(kube::Error::Api(status)) if matches!(status.code, 410 | 504) => {
                self.version.lock().take();
                tokio::time::sleep(Duration::from_secs(1)).await;
                Ok(())
            }
            ended => ended,
        }
    }

    async fn follow_from(&self, version: &str) -> kube::Result<()> {
        let params = WatchParams::default();
        let mut events = pin!(self.api.watch(&params, version).await?);
        while let Ok(Some(event)) = tokio::time::timeout(LONGEST_SILENCE, events.next()).await {
            let version = match event? {
                WatchEvent::Added(input) | WatchEvent::Modified(input) | WatchEvent::Deleted(input) => {
                    let namespace = input.namespace().unwrap_or_default();
                    self.objects.wake_dependants(&Key::new(&self.kind, &namespace, &input.name_any()));
                    input.resource_version()
                }
                WatchEvent::Bookmark(mark) => Some(mark.metadata.resource_version),
                WatchEvent::Error(status) => return Err(kube::Error::Api(status)),
            };
            *self.version.lock() = version;
        }
        Ok(())
    }
}
