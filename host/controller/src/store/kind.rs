//! The objects of one kind, by namespace and by what they lay claim to.

use std::collections::BTreeSet;
use std::num::NonZeroU64;

use davit_kube::Key;
use foldhash::HashMap;

use super::Cached;

#[derive(Default)]
pub(super) struct Kind {
    /// No namespace is empty. The objects are boxed, since a table is up to half empty.
    namespaces: HashMap<Box<str>, HashMap<Key, Box<Cached>>>,
    claimants: BTreeSet<(NonZeroU64, Key)>,
    pub synced: bool,
}

impl Kind {
    /// With the copy of the key that every index shares.
    pub fn get(&self, key: &Key) -> Option<(&Key, &Cached)> {
        self.namespaces.get(key.namespace())?.get_key_value(key).map(|(key, cached)| (key, &**cached))
    }

    /// Its claim must stay as it is.
    pub fn get_mut(&mut self, key: &Key) -> Option<&mut Cached> {
        self.namespaces.get_mut(key.namespace())?.get_mut(key).map(Box::as_mut)
    }

    pub fn insert(&mut self, key: Key, cached: Cached) {
        let (old, new) = (self.get(&key).and_then(|(_, old)| old.claim), cached.claim);
        if old != new {
            old.map(|claim| self.claimants.remove(&(claim, key.clone())));
            self.claimants.extend(new.map(|claim| (claim, key.clone())));
        }
        match self.get_mut(&key) {
            Some(old) => *old = cached,
            None => {
                drop(self.namespaces.entry(key.namespace().into()).or_default().insert(key, cached.into()))
            }
        }
    }

    pub fn remove(&mut self, key: &Key) {
        let Some(objects) = self.namespaces.get_mut(key.namespace()) else { return };
        objects
            .remove(key)
            .and_then(|old| old.claim)
            .map(|claim| self.claimants.remove(&(claim, key.clone())));
        if objects.is_empty() {
            self.namespaces.remove(key.namespace());
        }
    }

    pub fn len(&self) -> usize {
        self.namespaces.values().map(HashMap::len).sum()
    }

    pub fn namespaces(&self) -> impl Iterator<Item = &str> {
        self.namespaces.keys().map(|name| &**name)
    }

    pub fn all(&self) -> impl Iterator<Item = (&Key, &Cached)> {
        self.namespaces.values().flatten().map(|(key, cached)| (key, &**cached))
    }

    pub fn within(&self, namespace: &str) -> impl Iterator<Item = (&Key, &Cached)> {
        self.namespaces.get(namespace).into_iter().flatten().map(|(key, cached)| (key, &**cached))
    }

    pub fn claiming(&self, wanted: NonZeroU64) -> impl Iterator<Item = (&Key, &Cached)> {
        let from_wanted = self.claimants.range((wanted, Key::new(&"".into(), "", ""))..);
        from_wanted.take_while(move |(claim, _)| *claim == wanted).filter_map(|(_, key)| self.get(key))
    }
}
