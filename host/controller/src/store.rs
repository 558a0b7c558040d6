//! The watched objects, and which objects depend on which.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::num::NonZeroU64;
use std::sync::Arc;
use std::time::Instant;

use davit_engine::annotations::JOURNAL;
use davit_engine::{FINALIZER, Object};
use davit_kube::Key;
use parking_lot::Mutex;

use crate::census::{Census, Standing};

pub(crate) fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// Changes with whatever calls for a new pass.
pub(crate) fn intent(object: &Object) -> u64 {
    let meta = &object.metadata;
    let annotations: Vec<_> = meta.annotations.iter().filter(|(key, _)| *key != JOURNAL).collect();
    let has_journal = meta.annotations.contains_key(JOURNAL);
    hash((
        &meta.uid,
        meta.generation,
        &meta.labels,
        annotations,
        has_journal,
        object.is_deleting(),
        object.has_finalizer(FINALIZER),
    ))
}

/// Changes with whatever a dependant could use; `None` while there is nothing to use.
fn offer(object: &Object) -> Option<u64> {
    let outputs = object.status.as_object().into_iter().flatten().filter(|(field, _)| *field != "conditions");
    object.is_usable().then(|| hash((&object.metadata.uid, outputs.collect::<Vec<_>>())))
}

/// Kept as JSON text, which is a fraction of the size of the parsed tree.
struct Cached {
    json: Box<str>,
    version: u64,
    intent: u64,
    /// When that intent was first seen.
    edited: Instant,
    offer: Option<u64>,
    is_up_to_date: bool,
    /// The version whose status ended that, until a pass has seen it or turns out to have written it.
    lapse: Option<NonZeroU64>,
    /// The hash of what its journal lays claim to.
    claim: Option<u64>,
    standing: Standing,
    /// It has left the cluster, and is kept here until its deletion is carried out.
    is_snatched: bool,
}

#[derive(Default)]
struct Kind {
    objects: HashMap<Key, Cached>,
    claimants: BTreeSet<(u64, Key)>,
    synced: bool,
}

impl Kind {
    fn remove(&mut self, key: &Key) -> Option<Cached> {
        let old = self.objects.remove(key)?;
        old.claim.map(|claim| self.claimants.remove(&(claim, key.clone())));
        Some(old)
    }
}

#[derive(Default)]
struct Contents {
    kinds: HashMap<Arc<str>, Kind>,
    dependants: HashMap<Key, HashSet<Key>>,
    dependencies: HashMap<Key, Vec<Key>>,
}

/// What storing a version of an object has shown.
#[derive(Default)]
pub(crate) struct News {
    pub is_new: bool,
    pub is_edited: bool,
    pub has_lapsed: bool,
    pub matters_to_dependants: bool,
}

#[derive(Default)]
pub(crate) struct Store(Mutex<Contents>);

impl Store {
    pub fn add_kind(&self, kind: &Arc<str>) {
        self.0.lock().kinds.entry(kind.clone()).or_default();
    }

    /// The shared spelling of a kind whose objects are all here.
    pub fn synced_kind(&self, kind: &str) -> Option<Arc<str>> {
        self.0.lock().kinds.get_key_value(kind).filter(|(_, kind)| kind.synced).map(|(name, _)| name.clone())
    }

    /// The kinds that have objects, or else one that is still being listed.
    pub fn kinds_in_use(&self) -> Result<Vec<String>, Arc<str>> {
        let contents = self.0.lock();
        let in_use = contents.kinds.iter().filter(|(_, kind)| !kind.synced || !kind.objects.is_empty());
        in_use
            .map(|(name, kind)| if kind.synced { Ok(name.to_string()) } else { Err(name.clone()) })
            .collect()
    }

    pub fn is_synced(&self) -> bool {
        let contents = self.0.lock();
        !contents.kinds.is_empty() && contents.kinds.values().all(|kind| kind.synced)
    }

    pub fn mark_synced(&self, kind: &Arc<str>) {
        self.0.lock().kinds.entry(kind.clone()).or_default().synced = true;
    }

    /// Drops the objects that a listing lacked, and returns them.
    pub fn drop_unlisted(&self, kind: &str, is_unlisted: impl Fn(&Key) -> bool) -> Vec<Key> {
        let mut contents = self.0.lock();
        let Some(kind) = contents.kinds.get_mut(kind) else {
            return Vec::new();
        };
        let gone = kind.objects.iter().filter(|(key, held)| is_unlisted(key) && !held.is_snatched);
        let gone: Vec<_> = gone.map(|(key, _)| key.clone()).collect();
        gone.iter().for_each(|key| drop(kind.remove(key)));
        gone
    }

    /// Stores what a watch or a listing gave, unless a write has already brought something newer.
    /// A listing is believed regardless, because a restored cluster's versions can go backwards.
    pub fn observe(&self, key: &Key, object: &Object, listed: bool) -> News {
        self.put(key, object, false, |held, version| listed || held.is_none_or(|held| held.version < version))
    }

    /// Stores a write's response, so that the next pass does not start from before the write.
    pub fn written(&self, key: &Key, object: &Object) -> News {
        let news =
            self.put(key, object, false, |held, version| held.is_some_and(|held| held.version < version));
        let own = object.metadata.resource_version.parse().ok();
        self.take_lapse_if(key, |lapse| Some(lapse) == own);
        news
    }

    /// Stores an object that has left the cluster, unless another has taken its name since.
    pub fn keep_snatched(&self, key: &Key, object: &Object) {
        self.put(key, object, true, |held, version| held.is_none_or(|held| held.version <= version));
    }

    pub fn snatched(&self, key: &Key) -> Option<Object> {
        serde_json::from_str(&self.read(key, |held| held.is_snatched.then(|| held.json.clone()))??).ok()
    }

    /// Whether another's write, such as the last of a former leader, has taken the object out of Ready.
    pub fn take_lapse(&self, key: &Key) -> bool {
        self.take_lapse_if(key, |_| true)
    }

    fn take_lapse_if(&self, key: &Key, is_it: impl FnOnce(NonZeroU64) -> bool) -> bool {
        let mut contents = self.0.lock();
        let held = contents.kinds.get_mut(key.kind()).and_then(|kind| kind.objects.get_mut(key));
        held.and_then(|held| held.lapse.take_if(|lapse| is_it(*lapse))).is_some()
    }

    fn put(
        &self,
        key: &Key,
        object: &Object,
        is_snatched: bool,
        accept: impl Fn(Option<&Cached>, u64) -> bool,
    ) -> News {
        // Only such an object can have something to remember, so the others are spared the parsing.
        let is_in_doubt = object.is_deleting()
            || !object.metadata.annotations.contains_key(JOURNAL)
            || !object.has_finalizer(FINALIZER);
        let remembering = is_in_doubt.then(|| self.get(key)).flatten().map(|former| {
            let mut object = object.clone();
            object.remember(&former);
            object
        });
        let object = remembering.as_ref().unwrap_or(object);
        // Copied, since shrinking in place leaves a gap after each object.
        let json = serde_json::to_string(object).unwrap_or_default().as_str().into();
        let version = object.metadata.resource_version.parse().unwrap_or(u64::MAX);
        let (intent, offer, claim) = (intent(object), offer(object), object.claim().map(hash));
        let (standing, is_up_to_date) = (Standing::of(object), object.is_up_to_date());
        let mut contents = self.0.lock();
        let Some(kind) =
            contents.kinds.get_mut(key.kind()).filter(|kind| accept(kind.objects.get(key), version))
        else {
            return News::default();
        };
        // Every index then shares one copy of the key.
        let key = kind.objects.get_key_value(key).map_or(key, |(held, _)| held).clone();
        let old = kind.remove(&key);
        let standing = old.as_ref().map_or(standing, |old| standing.after(old.standing));
        let edited =
            old.as_ref().filter(|old| old.intent == intent).map_or_else(Instant::now, |old| old.edited);
        let has_lapsed =
            !is_up_to_date && old.as_ref().is_some_and(|old| old.is_up_to_date && old.intent == intent);
        let lapse =
            if has_lapsed { NonZeroU64::new(version) } else { old.as_ref().and_then(|old| old.lapse) };
        kind.claimants.extend(claim.map(|claim| (claim, key.clone())));
        kind.objects.insert(
            key,
            Cached {
                json,
                version,
                intent,
                edited,
                offer,
                is_up_to_date,
                lapse,
                claim,
                standing,
                is_snatched,
            },
        );
        News {
            is_new: old.is_none(),
            is_edited: old.as_ref().is_none_or(|old| old.intent != intent),
            has_lapsed,
            // Objects that are deleted together wait for one another's marks.
            matters_to_dependants: object.is_deleting()
                || old.is_none_or(|old| offer.is_some() && old.offer != offer),
        }
    }

    pub fn remove(&self, key: &Key) {
        self.0.lock().kinds.get_mut(key.kind()).and_then(|kind| kind.remove(key));
    }

    fn read<T>(&self, key: &Key, read: impl FnOnce(&Cached) -> T) -> Option<T> {
        self.0.lock().kinds.get(key.kind())?.objects.get(key).map(read)
    }

    pub fn get(&self, key: &Key) -> Option<Object> {
        serde_json::from_str(&self.read(key, |cached| cached.json.clone())?).ok()
    }

    pub fn intent(&self, key: &Key) -> Option<u64> {
        self.read(key, |cached| cached.intent)
    }

    pub fn edited(&self, key: &Key) -> Option<Instant> {
        self.read(key, |cached| cached.edited)
    }

    pub fn keys(&self) -> Vec<Key> {
        self.0.lock().kinds.values().flat_map(|kind| kind.objects.keys()).cloned().collect()
    }

    /// Sorted.
    pub fn keys_of(&self, kind: &str) -> Vec<Key> {
        let mut keys: Vec<_> =
            self.0.lock().kinds.get(kind).into_iter().flat_map(|kind| kind.objects.keys()).cloned().collect();
        keys.sort();
        keys
    }

    pub fn count(&self, kind: &str) -> usize {
        self.0.lock().kinds.get(kind).map_or(0, |kind| kind.objects.len())
    }

    pub fn census(&self) -> Census {
        let mut census = Census::default();
        for (key, cached) in self.0.lock().kinds.values().flat_map(|kind| &kind.objects) {
            census.add(key.kind(), key.namespace(), cached.standing);
        }
        census
    }

    pub fn mentioning(&self, kind: &str, texts: &[&str]) -> Vec<Object> {
        let contents = self.0.lock();
        let objects = contents.kinds.get(kind).into_iter().flat_map(|kind| kind.objects.values());
        let found: Vec<_> = objects
            .filter(|cached| texts.iter().any(|text| cached.json.contains(text)))
            .map(|cached| cached.json.clone())
            .collect();
        drop(contents);
        found.iter().filter_map(|json| serde_json::from_str(json).ok()).collect()
    }

    /// `None` while the kind is being listed. A kind that is not watched has none.
    pub fn claimants(&self, kind: &str, claim: &str) -> Option<Vec<Object>> {
        let (contents, wanted) = (self.0.lock(), hash(claim));
        let Some(kind) = contents.kinds.get(kind) else {
            return Some(Vec::new());
        };
        let from_wanted =
            kind.synced.then_some(&kind.claimants)?.range((wanted, Key::new(&"".into(), "", ""))..);
        let keys = from_wanted.take_while(|(claim, _)| *claim == wanted);
        let found: Vec<_> = keys.filter_map(|(_, key)| Some(kind.objects.get(key)?.json.clone())).collect();
        drop(contents);
        let objects = found.iter().filter_map(|json| serde_json::from_str::<Object>(json).ok());
        Some(objects.filter(|object| object.claim().as_deref() == Some(claim)).collect())
    }

    /// Called before the dependency is read, so that no change can slip in between.
    pub fn depend(&self, dependant: &Key, dependency: Key) {
        let mut contents = self.0.lock();
        let dependants = contents.dependants.entry(dependency);
        // All of its dependants then share one copy of the key.
        let dependency = dependants.key().clone();
        if dependants.or_default().insert(dependant.clone()) {
            contents.dependencies.entry(dependant.clone()).or_default().push(dependency);
        }
    }

    pub fn forget_dependencies(&self, dependant: &Key) {
        let mut contents = self.0.lock();
        for dependency in contents.dependencies.remove(dependant).unwrap_or_default() {
            let dependants = contents.dependants.entry(dependency.clone()).or_default();
            dependants.remove(dependant);
            if dependants.is_empty() {
                contents.dependants.remove(&dependency);
            }
        }
    }

    pub fn dependants(&self, dependency: &Key) -> Vec<Key> {
        self.0.lock().dependants.get(dependency).into_iter().flatten().cloned().collect()
    }
}
