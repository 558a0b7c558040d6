//! What each object's last pass has read, so that a change there brings another.

use davit_kube::Key;
use foldhash::{HashMap, HashSet};
use parking_lot::Mutex;

#[derive(Default)]
struct Edges {
    dependants: HashMap<Key, HashSet<Key>>,
    dependencies: HashMap<Key, Vec<Key>>,
}

#[derive(Default)]
pub(crate) struct Dependencies(Mutex<Edges>);

impl Dependencies {
    /// Called before the dependency is read, so that no change can slip in between.
    pub fn add(&self, dependant: &Key, dependency: Key) {
        let mut edges = self.0.lock();
        let dependants = edges.dependants.entry(dependency);
        // All of its dependants then share one copy of the key.
        let dependency = dependants.key().clone();
        if dependants.or_default().insert(dependant.clone()) {
            edges.dependencies.entry(dependant.clone()).or_default().push(dependency);
        }
    }

    pub fn forget(&self, dependant: &Key) {
        let mut edges = self.0.lock();
        for dependency in edges.dependencies.remove(dependant).unwrap_or_default() {
            let dependants = edges.dependants.entry(dependency.clone()).or_default();
            dependants.remove(dependant);
            if dependants.is_empty() {
                edges.dependants.remove(&dependency);
            }
        }
    }

    pub fn dependants_of_any(&self, is_meant: impl Fn(&Key) -> bool) -> Vec<Key> {
        let edges = self.0.lock();
        edges.dependants.iter().filter(|(key, _)| is_meant(key)).flat_map(|(_, all)| all).cloned().collect()
    }

    pub fn dependants(&self, dependency: &Key) -> Vec<Key> {
        self.0.lock().dependants.get(dependency).into_iter().flatten().cloned().collect()
    }
}
