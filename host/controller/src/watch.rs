//! One watch for each kind, in each part of the cluster that Davit reaches.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, AtomicUsize, Ordering};
use std::time::Duration;

use davit_contract::manifest::Manifest;
use davit_engine::ports::Catalog;
use davit_engine::{Engine, Memo, Object, annotations};
use davit_kube::in_words;
use davit_kube::{Key, Received, api, listing};
use futures::StreamExt;
use futures::future::join_all;
use kube::Client;
use kube::api::ApiResource;
use kube::runtime::WatchStreamExt;
use kube::runtime::watcher::{Error, Event, watcher};
use parking_lot::Mutex;
use tokio::sync::watch::Sender;

use crate::objects::Objects;
use crate::queue::Lane;
use crate::reach::{self, Part, Reach};
use crate::snatched;
use crate::sweep::{Member, Sweeps};
use crate::tenancy::Tenancy;

/// After a start, objects that are up to date are checked this far apart, to spare the cloud's quota.
const RESTART_SPACING: Duration = Duration::from_millis(20);
/// At that spacing, this many fill the usual interval; further ones start over from its beginning.
const RESTART_SLOTS: u32 = 30_000;
/// The time that a sweep leaves for the rest of its members to be listed.
const GATHERING: Duration = Duration::from_secs(1);
/// These take several seconds, so neither a new RoleBinding nor a starting API server causes as many.
const LASTING_REFUSALS: u32 = 8;
const WHILE_CLOSED: Duration = Duration::from_secs(15);
/// The time for every API server to take up a changed CRD.
const CRD_SPREAD: Duration = Duration::from_secs(5);

pub(crate) struct Watches {
    pub client: Client,
    pub catalog: Arc<dyn Catalog>,
    pub engine: Arc<Engine>,
    pub objects: Arc<Objects>,
    pub tenancy: Arc<Tenancy>,
    pub sweeps: Arc<Sweeps>,
    pub reach: Arc<Reach>,
    /// By kind, the signal for its watches to start again.
    pub relists: Mutex<HashMap<String, Sender<()>>>,
}

impl Watches {
    pub fn watch(self: Arc<Self>, manifest: &Manifest) -> impl Future<Output = ()> + use<> {
        let (kind, resource): (Arc<str>, _) = (manifest.qualified_kind().into(), api::resource(manifest));
        self.objects.store.add_kind(&kind);
        async move {
            let parts = self.reach.parts();
            let awaited = AtomicUsize::new(parts.len());
            join_all(parts.into_iter().map(|part| self.watch_part(&kind, &resource, part, &awaited))).await;
        }
    }

    /// At once, and again for an API server that was behind.
    pub fn relist(&self, kind: &str) -> impl Future<Output = ()> + use<> {
        let signal = self.relist_signal(kind);
        signal.send_replace(());
        async move {
            tokio::time::sleep(CRD_SPREAD).await;
            signal.send_replace(());
        }
    }

    fn relist_signal(&self, kind: &str) -> Sender<()> {
        self.relists.lock().entry(kind.to_owned()).or_default().clone()
    }

    /// `awaited` counts the parts that have yet to be listed.
    async fn watch_part(
        &self,
        kind: &Arc<str>,
        resource: &ApiResource,
        part: Part<'_>,
        awaited: &AtomicUsize,
    ) {
        let api = reach::api(&self.client, resource, part);
        let start = || watcher(api.clone(), listing::in_pages()).default_backoff().boxed();
        let (mut events, mut relists) = (start(), self.relist_signal(kind).subscribe());
        let open = |received: Received| {
            let object = received.into_object(resource);
            (
                self.objects.store.shared_key(Key::new(
                    kind,
                    &object.metadata.namespace,
                    &object.metadata.name,
                )),
                object,
            )
        };
        let (mut listed, mut refusals, mut is_awaited) = (HashSet::new(), 0, true);
        let mut settle = || {
            if std::mem::take(&mut is_awaited) && awaited.fetch_sub(1, Ordering::Relaxed) == 1 {
                self.objects.store.mark_synced(kind);
            }
        };
        loop {
            let event = tokio::select! {
                biased;
                Ok(()) = relists.changed() => {
                    events = start();
                    continue;
                }
                event = events.next() => event,
            };
            let Some(event) = event else { return };
            match event {
                Ok(Event::Init) => listed.clear(),
                Ok(Event::InitApply(object)) => {
                    let (key, object) = open(object);
                    self.seen(&key, &object, true);
                    listed.insert(key);
                }
                Ok(Event::InitDone) => {
                    let listed = std::mem::take(&mut listed);
                    let is_unlisted =
                        |key: &Key| part.is_none_or(|name| name == key.namespace()) && !listed.contains(key);
                    let gone = self.objects.store.drop_unlisted(kind, is_unlisted);
                    settle();
                    gone.iter().for_each(|key| self.objects.gone(key));
                    refusals = 0;
                    part.inspect(|name| self.reach.reopen(name));
                }
                Ok(Event::Apply(object)) => {
                    let (key, object) = open(object);
                    self.seen(&key, &object, false);
                }
                Ok(Event::Delete(object)) => {
                    let (key, object) = open(object);
                    self.objects.removed(&self.engine, &key, object);
                }
                // Kubernetes keeps only recent versions, and the watcher lists again by itself.
                Err(Error::WatchError(status)) if status.code == 410 => {
                    tracing::debug!(%kind, namespace = part, "the watch has expired");
                }
                Err(error) => {
                    tracing::warn!(%kind, namespace = part, error = in_words(&error), "the watch failed, and will be tried again");
                    refusals = if is_refusal(&error) { refusals + 1 } else { 0 };
                    if let Some(name) = part.filter(|_| refusals >= LASTING_REFUSALS) {
                        self.reach.close(name);
                        settle();
                        tokio::time::sleep(WHILE_CLOSED).await;
                    }
                }
            }
        }
    }

    fn seen(&self, key: &Key, object: &Object, listed: bool) {
        static RESTARTED: AtomicU32 = AtomicU32::new(0);
        self.objects.store.snatched(key).inspect(|former| snatched::warn_of_leak(key, former));
        // The same generation has another spec if it was first read through an older schema.
        let was_incomplete =
            listed && self.objects.store.get(key).is_some_and(|held| held.spec != object.spec);
        let news = self.objects.store.observe(key, object, listed);
        if news.is_new && listed && object.is_up_to_date() && !object.is_deleting() {
            let slot = RESTARTED.fetch_add(1, Ordering::Relaxed) % RESTART_SLOTS;
            self.objects.queue.push_after(
                key,
                Lane::Drift,
                self.first_check(key, object, RESTART_SPACING * slot),
            );
        } else if news.is_edited || news.has_lapsed || was_incomplete {
            self.objects.queue.edited(key);
        }
        if news.matters_to_dependants {
            self.objects.wake_dependants(key);
        }
    }

    /// The wait for the first drift check after a start: within the object's interval, and with its siblings.
    fn first_check(&self, key: &Key, object: &Object, slot: Duration) -> Duration {
        let Some(plugin) = self.catalog.find(key.kind()) else { return slot };
        let Ok(Some(interval)) = annotations::interval(object, plugin.manifest()) else { return slot };
        let delay = Duration::from_secs_f64(slot.as_secs_f64() % interval.as_secs_f64());
        let member =
            |tenant| Member::of(&self.engine, plugin.manifest(), tenant, object, &Memo::default(), interval);
        let admission = self.tenancy.admit(object);
        let member = admission.tenant().and_then(member);
        member.and_then(|member| self.sweeps.enrol(key, &member, delay + GATHERING)).unwrap_or(delay)
    }
}

fn is_refusal(error: &Error) -> bool {
    matches!(error, Error::InitialListFailed(cause) | Error::WatchStartFailed(cause) if reach::is_refusal(cause))
}
