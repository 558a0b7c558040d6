//! The watched objects.

mod kind;
mod packed;

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::num::NonZeroU64;
use std::sync::Arc;
use std::time::Instant;

use davit_engine::annotations::JOURNAL;
use davit_engine::ports::{Matches, Near};
use davit_engine::{FINALIZER, Object};
use davit_kube::Key;
use foldhash::HashMap;
use parking_lot::Mutex;

use self::kind::Kind;
use self::packed::Packed;
use crate::census::{Census, Standing};

pub(crate) fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// Unlike a `u64`, it takes no more room in an `Option`.
fn digest(value: impl Hash) -> NonZeroU64 {
    NonZeroU64::MIN | hash(value)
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
fn offer(object: &Object) -> Option<NonZeroU64> {
    let outputs = object.status.as_object().into_iter().flatten().filter(|(field, _)| *field != "conditions");
    object.is_usable().then(|| digest((&object.metadata.uid, outputs.collect::<Vec<_>>())))
}

struct Cached {
    object: Packed,
    version: u64,
    intent: u64,
    /// When that intent was first seen.
    edited: Instant,
    offer: Option<NonZeroU64>,
    is_up_to_date: bool,
    is_deleting: bool,
    /// The version whose status ended that, until a pass has seen it or turns out to have written it.
    lapse: Option<NonZeroU64>,
    /// The hash of what its journal lays claim to.
    claim: Option<NonZeroU64>,
    standing: Standing,
    /// It has left the cluster, and is kept here until its deletion is carried out.
    is_snatched: bool,
    /// It came without a status, and its first pass is not over.
    is_newcomer: bool,
    /// A pass has read what its namespace says. Nearly all do, which as a dependency would cost 100 bytes each.
    is_steered: bool,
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
pub(crate) struct Store(Mutex<HashMap<Arc<str>, Kind>>);

impl Store {
    pub fn add_kind(&self, kind: &Arc<str>) {
        self.0.lock().entry(kind.clone()).or_default();
    }

    /// The shared spelling of a kind whose objects are all here.
    pub fn synced_kind(&self, kind: &str) -> Option<Arc<str>> {
        self.0.lock().get_key_value(kind).filter(|(_, kind)| kind.synced).map(|(name, _)| name.clone())
    }

    /// The kinds that have objects, or else one that is still being listed.
    pub fn kinds_in_use(&self) -> Result<Vec<String>, Arc<str>> {
        let kinds = self.0.lock();
        let in_use = kinds.iter().filter(|(_, kind)| !kind.synced || kind.namespaces().next().is_some());
        in_use
            .map(|(name, kind)| if kind.synced { Ok(name.to_string()) } else { Err(name.clone()) })
            .collect()
    }

    pub fn is_synced(&self) -> bool {
        let kinds = self.0.lock();
        !kinds.is_empty() && kinds.values().all(|kind| kind.synced)
    }

    pub fn mark_synced(&self, kind: &Arc<str>) {
        self.0.lock().entry(kind.clone()).or_default().synced = true;
    }

    /// Drops the objects that a listing lacked, and returns them.
    pub fn drop_unlisted(&self, kind: &str, is_unlisted: impl Fn(&Key) -> bool) -> Vec<Key> {
        let mut kinds = self.0.lock();
        let Some(kind) = kinds.get_mut(kind) else {
            return Vec::new();
        };
        let gone = kind.all().filter(|(key, held)| is_unlisted(key) && !held.is_snatched);
        let gone: Vec<_> = gone.map(|(key, _)| key.clone()).collect();
        gone.iter().for_each(|key| kind.remove(key));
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

    pub fn is_deleting(&self, key: &Key) -> bool {
        self.read(key, |held| held.is_deleting).unwrap_or_default()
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
        let (intent, offer, claim) = (intent(object), offer(object), object.claim().map(digest));
        let (standing, is_up_to_date) = (Standing::of(object), object.is_up_to_date());
        let mut kinds = self.0.lock();
        let Some(kind) = kinds.get_mut(key.kind()) else { return News::default() };
        let (shared_key, old) = kind.get(key).unzip();
        if !accept(old, version) {
            return News::default();
        }
        let standing = old.map_or(standing, |old| standing.after(old.standing));
        let edited = old.filter(|old| old.intent == intent).map_or_else(Instant::now, |old| old.edited);
        let has_lapsed = !is_up_to_date && old.is_some_and(|old| old.is_up_to_date && old.intent == intent);
        let lapse = if has_lapsed { NonZeroU64::new(version) } else { old.and_then(|old| old.lapse) };
        let is_newcomer = old.map_or(object.ready_condition().is_none(), |old| old.is_newcomer);
        let is_steered = old.is_some_and(|old| old.is_steered);
        let news = News {
            is_new: old.is_none(),
            is_edited: old.is_none_or(|old| old.intent != intent),
            has_lapsed,
            // Objects that are deleted together wait for one another's marks.
            matters_to_dependants: object.is_deleting()
                || old.is_none_or(|old| offer.is_some() && old.offer != offer),
        };
        kind.insert(
            shared_key.unwrap_or(key).clone(),
            Cached {
                object: packed,
                version,
                intent,
                edited,
                offer,
                is_up_to_date,
                is_deleting: object.is_deleting(),
                lapse,
                claim,
                standing,
                is_snatched,
                is_newcomer,
                is_steered,
            },
        );
        news
    }

    pub fn remove(&self, key: &Key) {
        self.0.lock().get_mut(key.kind()).into_iter().for_each(|kind| kind.remove(key));
    }

    fn read<T>(&self, key: &Key, read: impl FnOnce(&Cached) -> T) -> Option<T> {
        self.0.lock().get(key.kind())?.get(key).map(|(_, cached)| read(cached))
    }

    fn edit<T>(&self, key: &Key, edit: impl FnOnce(&mut Cached) -> T) -> Option<T> {
        self.0.lock().get_mut(key.kind())?.get_mut(key).map(edit)
    }

    /// The copy of the key that is kept anyway, if there is one.
    pub fn shared_key(&self, key: Key) -> Key {
        let kinds = self.0.lock();
        let held = kinds.get(key.kind()).and_then(|kind| kind.get(&key));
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
        self.0.lock().values().flat_map(|kind| kind.namespaces()).map(Into::into).collect()
    }

    pub fn keys_in(&self, namespace: &str) -> Vec<Key> {
        self.0.lock().values().flat_map(|kind| kind.within(namespace)).map(|(key, _)| key.clone()).collect()
    }

    /// Called before the namespace is read, so that no change can slip in between.
    pub fn note_steered(&self, key: &Key) {
        self.edit(key, |held| held.is_steered = true);
    }

    pub fn steered_in(&self, namespace: &str) -> Vec<Key> {
        let kinds = self.0.lock();
        let steered =
            kinds.values().flat_map(|kind| kind.within(namespace)).filter(|(_, held)| held.is_steered);
        steered.map(|(key, _)| key.clone()).collect()
    }

    /// Sorted.
    pub fn keys_of(&self, kind: &str) -> Vec<Key> {
        let mut keys: Vec<_> =
            self.0.lock().get(kind).into_iter().flat_map(Kind::all).map(|(key, _)| key.clone()).collect();
        keys.sort();
        keys
    }

    pub fn count(&self, kind: &str) -> usize {
        self.0.lock().get(kind).map_or(0, Kind::len)
    }

    pub fn census(&self) -> Census {
        let mut census = Census::default();
        for (key, cached) in self.0.lock().values().flat_map(Kind::all) {
            census.add(key.kind(), key.namespace(), cached.standing);
        }
        census
    }

    pub fn mentioning(&self, kind: &str, texts: &[&str], near: Option<Near<'_>>) -> Matches {
        let kinds = self.0.lock();
        let Some(kind) = kinds.get(kind) else { return Box::new(std::iter::empty()) };
        let mentioning = |(_, cached): (&Key, &Cached)| {
            texts.iter().any(|text| cached.object.mentions(text)).then(|| cached.object.clone())
        };
        let found: Vec<_> = match near {
            None => kind.all().filter_map(mentioning).collect(),
            Some(Near { namespace, claims }) => {
                let claiming = claims.iter().flat_map(|claim| kind.claiming(digest(claim)));
                let elsewhere = claiming.filter(|(key, _)| key.namespace() != namespace);
                kind.within(namespace).chain(elsewhere).filter_map(mentioning).collect()
            }
        };
        Box::new(found.into_iter().filter_map(|packed| packed.unpack()))
    }

    /// `None` while the kind is being listed. A kind that is not watched has none.
    pub fn claimants(&self, kind: &str, claim: &str) -> Option<Vec<Object>> {
        let kinds = self.0.lock();
        let Some(kind) = kinds.get(kind) else {
            return Some(Vec::new());
        };
        let claiming = kind.synced.then(|| kind.claiming(digest(claim)))?;
        let found: Vec<_> = claiming.map(|(_, cached)| cached.object.clone()).collect();
        drop(kinds);
        let objects = found.iter().filter_map(Packed::unpack);
        Some(objects.filter(|object| object.claim().as_deref() == Some(claim)).collect())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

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
    fn an_object_is_found_by_its_latest_claim_and_stays_steered_through_an_edit() {
        let store = Store::default();
        let key = add(&store, "dock", "one", "old", "");
        add(&store, "dock", "not-passed-yet", "other", "");
        store.mark_synced(key.kind());
        store.note_steered(&key);
        add(&store, "dock", "one", "new", "");
        let claiming = |claim| store.claimants("Member", claim).unwrap().len();
        assert_eq!((claiming("old"), claiming("new"), store.steered_in("dock")), (0, 1, vec![key]));
    }

    #[test]
    fn a_namespace_is_occupied_until_its_last_object_has_gone() {
        let store = Store::default();
        let keys = ["one", "two", "two"].map(|name| add(&store, "dock", name, "", ""));
        store.remove(&keys[0]);
        assert_eq!((store.namespaces().len(), &store.keys_in("dock")[..]), (1, &keys[1..2]));
        store.remove(&keys[1]);
        assert!(store.namespaces().is_empty());
    }
}
