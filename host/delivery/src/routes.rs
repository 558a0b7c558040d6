//! Which version of a plugin takes each pass.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use davit_contract::manifest::Manifest;
use davit_engine::ports::{Catalog, Plugin};
use davit_engine::{Engine, Next, Object, Reason, Retry};
use davit_kube::Key;
use parking_lot::Mutex;
use tokio::sync::Notify;

use crate::evidence::{Evidence, Subject};
use crate::judgement::{Judgement, is_broken};
use crate::version::Version;

pub enum Route {
    To(Version),
    /// No plugin serves the kind. Says what its objects wait for.
    Waiting {
        why: String,
        plural: String,
    },
    /// A first version is on its way, and will wake the objects.
    Undecided,
}

#[derive(Default)]
pub(crate) struct Slot {
    pub serving: Option<Version>,
    /// That of the serving version.
    pub probation: Option<Judgement>,
    pub canary: Option<Canary>,
    /// Tells the roll-out that a judgement calls for action.
    pub alarm: Arc<Notify>,
    /// Versions that may still have passes or operations in flight.
    pub retired: Vec<Version>,
    pub waiting: Option<String>,
    pub plural: String,
}

impl Slot {
    pub fn retire(&mut self, version: Version) {
        self.retired.retain(|other| !Arc::ptr_eq(other, &version));
        self.retired.push(version);
    }

    fn is_swapping(&self) -> bool {
        self.canary.is_some() || self.probation.is_some() || !self.retired.is_empty()
    }

    fn passed(&mut self, key: &Key, digest: &str, evidence: Option<&Evidence>, next: &Next) -> bool {
        // A pass that began before the swap was made by the old version, which is not on trial.
        let (subject, calls) = evidence.map(|it| (it.subject, it.calls())).unwrap_or_default();
        let is_it = |other: &Version| other.digest() == digest;
        let mut judgements = self.canary.iter_mut().map(|it| &mut it.judgement).chain(&mut self.probation);
        if let Some(judgement) = judgements.find(|it| it.stand_in(key, || subject).is_some_and(is_it)) {
            return judgement.note_retry(key, subject, calls, next);
        }
        if let Some(canary) = self.canary.as_mut().filter(|canary| is_it(&canary.version)) {
            if is_conclusive(next) {
                canary.unproven.remove(key);
            }
            return canary.judgement.note(key, subject, calls, next);
        }
        let is_serving = self.serving.as_ref().is_some_and(is_it);
        let probation = self.probation.as_mut().filter(|_| is_serving);
        let is_repeated = probation.is_some_and(|it| it.note(key, subject, calls, next));
        let is_retired = self.retired.iter().any(is_it) && !is_serving;
        if is_retired && matches!(next, Next::Failed { failure, .. } if is_broken(failure)) {
            // It cannot finish its operations, so the serving version takes them over.
            self.retired.retain(|other| !is_it(other));
            return true;
        }
        let is_unproven = self.canary.as_ref().is_some_and(|canary| canary.unproven.contains(key));
        is_repeated || ((is_retired || is_unproven) && matches!(next, Next::Settled(_)))
    }
}

/// Whether waiting for further passes would show nothing more, as it would after an outage.
fn is_conclusive(next: &Next) -> bool {
    match next {
        Next::Wait(_) => false,
        Next::Settled(_) | Next::Released => true,
        Next::Failed { failure, .. } => {
            !is_broken(failure) && (failure.retry == Retry::Rarely || failure.reason != Reason::UpdateFailed)
        }
    }
}

pub(crate) struct Canary {
    pub version: Version,
    pub objects: HashSet<Key>,
    /// Those that have yet to converge under the version.
    pub unproven: HashSet<Key>,
    pub judgement: Judgement,
}

pub struct Routes {
    builtins: Arc<dyn Catalog>,
    slots: Mutex<HashMap<String, Slot>>,
}

impl Routes {
    pub(crate) fn new(builtins: Arc<dyn Catalog>) -> Self {
        Self { builtins, slots: Mutex::default() }
    }

    pub(crate) fn with<T>(&self, kind: &str, act: impl FnOnce(&mut Slot) -> T) -> T {
        act(self.slots.lock().entry(kind.to_owned()).or_default())
    }

    pub(crate) fn builtin(&self, kind: &str) -> Option<Version> {
        self.builtins.find(kind)
    }

    /// Those of the kinds that have objects.
    pub fn served_manifests(&self) -> Vec<Arc<Manifest>> {
        self.serving_manifests().into_iter().filter(|manifest| !manifest.reference_only).collect()
    }

    pub(crate) fn serving_manifests(&self) -> Vec<Arc<Manifest>> {
        self.slots
            .lock()
            .values()
            .filter_map(|slot| Some(slot.serving.as_ref()?.manifest().clone()))
            .collect()
    }

    /// Whether the object's kind has more than one version in play, so that its passes need [`Evidence`].
    pub fn is_swapping(&self, key: &Key) -> bool {
        self.slots.lock().get(&**key.kind()).is_some_and(Slot::is_swapping)
    }

    /// Whether only the built-in plugin can take the object's passes.
    pub fn is_built_in(&self, key: &Key) -> bool {
        let slots = self.slots.lock();
        let serving = slots
            .get(&**key.kind())
            .filter(|slot| !slot.is_swapping())
            .and_then(|slot| slot.serving.as_ref());
        serving
            .zip(self.builtin(key.kind()))
            .is_some_and(|(serving, builtin)| serving.digest() == builtin.digest())
    }

    pub fn route(&self, engine: &Engine, key: &Key, object: &Object) -> Route {
        let slots = self.slots.lock();
        let Some(slot) = slots.get(&**key.kind()) else { return Route::Undecided };
        let Some(serving) = &slot.serving else {
            return slot
                .waiting
                .clone()
                .map_or(Route::Undecided, |why| Route::Waiting { why, plural: slot.plural.clone() });
        };
        let canary = slot.canary.as_ref();
        let mut known = slot.retired.iter().chain(canary.map(|it| &it.version)).chain([serving]);
        let begun = slot.is_swapping().then(|| engine.journal(object)?.operation).flatten();
        let in_flight = begun.and_then(|begun| known.find(|version| version.digest() == begun.plugin));
        let as_canary = canary.filter(|it| it.objects.contains(key)).map(|it| &it.version);
        let mut judgements = canary.map(|it| &it.judgement).into_iter().chain(&slot.probation);
        let stand_in = judgements.find_map(|it| it.stand_in(key, || Subject::of(object)));
        Route::To(stand_in.or(in_flight).or(as_canary).unwrap_or(serving).clone())
    }

    /// Takes note of how a pass ended. Returns whether the object needs another at once.
    pub fn passed(&self, key: &Key, version: &dyn Plugin, evidence: Option<&Evidence>, next: &Next) -> bool {
        let mut slots = self.slots.lock();
        let Some(slot) = slots.get_mut(&**key.kind()) else { return false };
        let needs_another = slot.passed(key, version.digest(), evidence, next);
        let mut judgements = slot.canary.iter().map(|it| &it.judgement).chain(&slot.probation);
        if judgements.any(|it| it.calls_for_action(key)) {
            slot.alarm.notify_one();
        }
        needs_another
    }
}

impl Catalog for Routes {
    fn find(&self, kind: &str) -> Option<Version> {
        let slots = self.slots.lock();
        let found = match slots.get(kind) {
            Some(slot) => slot.serving.as_ref(),
            None => slots
                .values()
                .filter_map(|slot| slot.serving.as_ref())
                .find(|it| it.manifest().answers_to(kind)),
        };
        let found = found.cloned();
        drop(slots);
        found.or_else(|| self.builtins.find(kind))
    }

    fn policy_editors(&self) -> Vec<Version> {
        let (mut editors, slots) = (self.builtins.policy_editors(), self.slots.lock());
        editors.retain(|it| {
            slots.get(&it.manifest().qualified_kind()).is_none_or(|slot| slot.serving.is_none())
        });
        let serving = slots.values().filter_map(|slot| slot.serving.as_ref());
        editors.extend(serving.filter(|it| it.manifest().edits_policy.is_some()).cloned());
        editors
    }
}
