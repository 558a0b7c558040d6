//! The watched objects, and which objects depend on which.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::num::NonZeroU64;
use std::sync::Arc;
use std::time::Instant;

use davit_engine::annotations::JOURNAL;
use davit_engine::ports::{Matches, Near};
use davit_engine::{FINALIZER, Object};
use davit_kube::Key;
use parking_lot::Mutex;

use crate::census::{Census, Standing};
use crate::packed::Packed;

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

struct Cached {
    object: Packed,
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
    /// It came without a status, and its first pass is not over.
    is_newcomer: bool,
}

#[derive(Default)]
struct Kind {
    /// Boxed, since a table is up to half empty, and is there twice while it grows.
    objects: HashMap<Key, Box<Cached>>,
    claimants: BTreeSet<(u64, Key)>,
    /// How many objects each namespace has, for those that have any.
    namespaces: HashMap<Box<str>, usize>,
    synced: bool,
}

impl Kind {
    fn insert(&mut self, key: Key, cached: Cached) {
        self.claimants.extend(cached.claim.map(|claim| (claim, key.clone())));
        *self.namespaces.entry(key.namespace().into()).or_default() += 1;
        self.objects.insert(key, Box::new(cached));
    }

    fn remove(&mut self, key: &Key) -> Option<Box<Cached>> {
        let old = self.objects.remove(key)?;
        old.claim.map(|claim| self.claimants.remove(&(claim, key.clone())));
        match self.namespaces.get_mut(key.namespace()) {
            Some(count) if *count > 1 => *count -= 1,
            _ => drop(self.namespaces.remove(key.namespace())),
        }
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
        self.read(key, |held| held.is_snatched.then(|| held.object.clone()))??.unpack()
    }

    /// Whether another's write, such as the last of a former leader, has taken the object out of Ready.
    pub fn take_lapse(&self, key: &Key) -> bool {
        self.take_lapse_if(key, |_| true)
    }

    fn take_lapse_if(&self, key: &Key, is_it: impl FnOnce(NonZeroU64) -> bool) -> bool {
        self.edit(key, |held| held.lapse.take_if(|lapse| is_it(*lapse))).flatten().is_some()
    }

    /// An intent that a pass's own write has made is as old as the one before it.
    pub fn backdate(&self, key: &Key, intent: u64, edited: Instant) {
        self.edit(key, |held| {
            if held.intent == intent {
                held.edited = edited;
            }
        });
    }

    pub fn is_newcomer(&self, key: &Key) -> bool {
        self.read(key, |held| held.is_newcomer).unwrap_or_default()
    }

    /// Returns whether it was a newcomer, and has nothing to offer yet.
    pub fn end_first_pass(&self, key: &Key) -> bool {
        self.edit(key, |held| std::mem::take(&mut held.is_newcomer) && held.offer.is_none())
            .unwrap_or_default()
    }

    fn put(
        &self,
        key: &Key,
        object: &Object,
        is_snatched: bool,
        accept: impl Fn(Option<&Cached>, u64) -> bool,
    ) -> News {
        let version = object.metadata.resource_version.parse().unwrap_or(u64::MAX);
        // Each write comes back twice, as its response and from the watch.
        if self.read(key, |held| accept(Some(held), version)) == Some(false) {
            return News::default();
        }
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
        let packed = Packed::new(object);
        let (intent, offer, claim) = (intent(object), offer(object), object.claim().map(hash));
        let (standing, is_up_to_date) = (Standing::of(object), object.is_up_to_date());
        let mut contents = self.0.lock();
        let Some(kind) = contents
            .kinds
            .get_mut(key.kind())
            .filter(|kind| accept(kind.objects.get(key).map(Box::as_ref), version))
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
        let is_newcomer = old.as_ref().map_or(object.ready_condition().is_none(), |old| old.is_newcomer);
        kind.insert(
            key,
            Cached {
                object: packed,
                version,
                intent,
                edited,
                offer,
                is_up_to_date,
                lapse,
                claim,
                standing,
                is_snatched,
                is_newcomer,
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
        self.0.lock().kinds.get(key.kind())?.objects.get(key).map(Box::as_ref).map(read)
    }

    fn edit<T>(&self, key: &Key, edit: impl FnOnce(&mut Cached) -> T) -> Option<T> {
        self.0.lock().kinds.get_mut(key.kind())?.objects.get_mut(key).map(Box::as_mut).map(edit)
    }

    /// The copy of the key that is kept anyway, if there is one.
    pub fn shared_key(&self, key: Key) -> Key {
        let contents = self.0.lock();
        let held = contents.kinds.get(key.kind()).and_then(|kind| kind.objects.get_key_value(&key));
        held.map_or(key, |(held, _)| held.clone())
    }

    pub fn get(&self, key: &Key) -> Option<Object> {
        self.read(key, |cached| cached.object.clone())?.unpack()
    }

    pub fn intent(&self, key: &Key) -> Option<u64> {
        self.read(key, |cached| cached.intent)
    }

    pub fn edited(&self, key: &Key) -> Option<Instant> {
        self.read(key, |cached| cached.edited)
    }

    /// Those that have objects.
    pub fn namespaces(&self) -> HashSet<Box<str>> {
        self.0.lock().kinds.values().flat_map(|kind| kind.namespaces.keys()).cloned().collect()
    }

    pub fn keys_in(&self, namespaces: &HashSet<Box<str>>) -> Vec<Key> {
        let contents = self.0.lock();
        let has_any =
            |kind: &&Kind| namespaces.iter().any(|namespace| kind.namespaces.contains_key(namespace));
        let keys = contents.kinds.values().filter(has_any).flat_map(|kind| kind.objects.keys());
        keys.filter(|key| namespaces.contains(key.namespace())).cloned().collect()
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

    pub fn mentioning(&self, kind: &str, texts: &[&str], near: Option<Near<'_>>) -> Matches {
        let claims: Vec<_> = near.iter().flat_map(|near| near.claims).map(hash).collect();
        let is_near = |key: &Key, cached: &Cached| {
            near.is_none_or(|near| {
                cached.claim.is_some_and(|own| claims.contains(&own)) || key.namespace() == near.namespace
            })
        };
        let contents = self.0.lock();
        let objects = contents.kinds.get(kind).into_iter().flat_map(|kind| &kind.objects);
        let found: Vec<_> = objects
            .filter(|(key, cached)| is_near(key, cached))
            .map(|(_, cached)| cached)
            .filter(|cached| texts.iter().any(|text| cached.object.mentions(text)))
            .map(|cached| cached.object.clone())
            .collect();
        Box::new(found.into_iter().filter_map(|packed| packed.unpack()))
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
        let found: Vec<_> = keys.filter_map(|(_, key)| Some(kind.objects.get(key)?.object.clone())).collect();
        drop(contents);
        let objects = found.iter().filter_map(Packed::unpack);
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

    pub fn dependants_of_any(&self, is_meant: impl Fn(&Key) -> bool) -> Vec<Key> {
        let contents = self.0.lock();
        contents
            .dependants
            .iter()
            .filter(|(key, _)| is_meant(key))
            .flat_map(|(_, all)| all)
            .cloned()
            .collect()
    }

    pub fn dependants(&self, dependency: &Key) -> Vec<Key> {
        self.0.lock().dependants.get(dependency).into_iter().flatten().cloned().collect()
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn add(store: &Store, namespace: &str, name: &str, policy: &str, role: &str) -> Key {
        let journal = format!(r#"v1::{{"name":"{policy}"}}"#);
        let metadata = json!({"namespace": namespace, "name": name, "annotations": {JOURNAL: journal}});
        let object = serde_json::from_value(json!({"metadata": metadata, "spec": {"role": role}})).unwrap();
        let key = Key::new(&"Member".into(), namespace, name);
        store.add_kind(key.kind());
        store.observe(&key, &object, true);
        key
    }

    #[test]
    fn a_search_near_a_policy_leaves_out_other_teams_grants_of_the_same_role() {
        let store = Store::default();
        add(&store, "dock", "same-namespace", "projects/other", "viewer");
        add(&store, "dock", "other-role", "projects/dock", "editor");
        add(&store, "yard", "same-policy", "projects/dock", "viewer");
        add(&store, "yard", "far", "projects/yard", "viewer");
        let near = Near { namespace: "dock", claims: &["projects/dock".into()] };
        let found = store.mentioning("Member", &["viewer"], Some(near));
        let names: BTreeSet<_> = found.map(|object| object.metadata.name).collect();
        assert_eq!(Vec::from_iter(names), ["same-namespace", "same-policy"]);
    }

    #[test]
    fn a_namespace_is_occupied_until_its_last_object_has_gone() {
        let store = Store::default();
        let keys = ["one", "two", "two"].map(|name| add(&store, "dock", name, "", ""));
        store.remove(&keys[0]);
        assert_eq!(store.keys_in(&store.namespaces()), keys[1..2]);
        store.remove(&keys[1]);
        assert!(store.namespaces().is_empty());
    }
}
