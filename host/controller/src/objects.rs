//! The watched objects, and the queue of their passes.

use davit_kube::Key;

use crate::dependencies::Dependencies;
use crate::queue::{Lane, Queue, WORKERS};
use crate::store::Store;

pub(crate) struct Objects {
    pub store: Store,
    pub dependencies: Dependencies,
    pub queue: Queue,
}

impl Objects {
    pub fn new() -> Self {
        Self { store: Store::default(), dependencies: Dependencies::default(), queue: Queue::new(WORKERS) }
    }

    /// The pass that follows finds no object, and frees what was kept for it.
    pub fn gone(&self, key: &Key) {
        self.store.remove(key);
        self.queue.push(key, Lane::Edit);
        self.wake_dependants(key);
    }

    pub fn wake_dependants(&self, key: &Key) {
        self.dependencies.dependants(key).iter().for_each(|dependant| self.queue.push(dependant, Lane::Edit));
    }

    /// Those whose passes have read what their namespace says.
    pub fn wake_steered(&self, namespace: &str) {
        self.store.steered_in(namespace).iter().for_each(|key| self.queue.push(key, Lane::Edit));
    }

    /// Those of every object of a kind, in a namespace or in all.
    pub fn wake_dependants_of_all(&self, kind: &str, namespace: Option<&str>) {
        let is_meant =
            |key: &Key| **key.kind() == *kind && namespace.is_none_or(|own| own == key.namespace());
        self.dependencies
            .dependants_of_any(is_meant)
            .iter()
            .for_each(|dependant| self.queue.push(dependant, Lane::Edit));
    }

    /// A pass is over. If it was a new object's first, those that wait for it no longer do so in silence.
    pub fn passed(&self, key: &Key) {
        if self.store.end_first_pass(key) {
            self.wake_dependants(key);
        }
    }

    pub fn wake_namespaces(&self, is_affected: impl Fn(&str) -> bool) {
        let affected = self.store.namespaces().into_iter().filter(|namespace| is_affected(namespace));
        let keys = affected.flat_map(|namespace| self.store.keys_in(&namespace));
        keys.for_each(|key| self.queue.push(&key, Lane::Retry));
    }
}
