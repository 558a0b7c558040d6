//! The object and its journal, as they stand during a pass.

use davit_contract::message::Origin;
use jiff::Timestamp;

use crate::object::journal::Seal;
use crate::{DEFENDER_FINALIZER, Engine, FINALIZER, Journal, Object};

/// How long a new resource may stay invisible to reads.
pub(super) const VISIBILITY_SECONDS: i64 = 60;

#[derive(Clone)]
pub(super) struct Record {
    /// As Kubernetes last returned it.
    pub object: Object,
    /// The generation that this pass works on, which a later edit does not change.
    pub generation: i64,
    /// With what this pass has learnt and may not have saved yet.
    pub journal: Journal,
    /// The journal as the object holds it; `None` if it has no valid one.
    pub stored: Option<Journal>,
    pub seal: Seal,
    /// A journal that cannot be checked, as after a restore without the key. It is believed only where
    /// that gives the object nothing that its author could not have asked for in the spec.
    pub hint: Option<Journal>,
    /// Another controller left it Ready, although a failure has since replaced that status.
    was_inherited: bool,
}

impl Record {
    pub fn open(engine: &Engine, object: Object) -> Self {
        let (journal, seal) = engine.key.open(&object).unzip();
        let seal = seal.unwrap_or(Seal::Whole);
        let was_inherited = journal.as_ref().is_some_and(|journal| journal.inherited.is_some());
        let mut journal = journal.filter(|_| !was_inherited);
        if let Some(dated) = journal.as_mut().filter(|_| seal == Seal::Dated) {
            // A grant that was found in place has only been read.
            dated.unproven = dated.target.is_some() && dated.origin == Origin::Adopted;
        }
        let (stored, hint) = if seal == Seal::Broken { (None, journal) } else { (journal, None) };
        Self {
            generation: object.metadata.generation,
            journal: stored.clone().unwrap_or_default(),
            hint: hint.filter(|hint| !hint.owns() || object.has_finalizer(FINALIZER)),
            stored,
            seal,
            was_inherited,
            object,
        }
    }

    pub fn uid(&self) -> &str {
        &self.object.metadata.uid
    }

    pub fn namespace(&self) -> &str {
        &self.object.metadata.namespace
    }

    /// What the digests of the object's secrets are keyed with.
    pub fn salt(&self) -> &str {
        self.journal.salt.as_deref().unwrap_or(self.uid())
    }

    pub fn has_our_finalizers(&self) -> bool {
        self.object.has_finalizer(FINALIZER) || self.object.has_finalizer(DEFENDER_FINALIZER)
    }

    /// Whether another controller, or an installation with another key, had the resource in hand.
    pub fn is_taken_over(&self) -> bool {
        self.stored.is_none()
            && self.object.has_finalizer(FINALIZER)
            && (self.object.is_ready() || self.was_inherited || self.hint.as_ref().is_some_and(Journal::owns))
    }

    /// The resource is the object's already, by its journal or from another controller.
    pub fn is_owner(&self) -> bool {
        self.journal.owns() || self.is_taken_over()
    }

    /// Its signed journal has the resource, and its identity has written there.
    pub fn is_proven(&self) -> bool {
        self.journal.owns() && !self.journal.unproven
    }

    /// For an object that has, or is about to have, a resource that it did not create in this pass.
    pub fn origin_once_owned(&self) -> Origin {
        let hinted = self.hint.as_ref().filter(|hint| hint.name == self.journal.name).map(|hint| hint.origin);
        [Some(self.journal.origin), hinted]
            .into_iter()
            .flatten()
            .find(|origin| *origin != Origin::None)
            .unwrap_or(Origin::Adopted)
    }

    /// Whether its status shows that some version of its spec has been applied.
    pub fn was_applied(&self) -> bool {
        self.was_inherited || (self.object.is_ready() && !self.object.is_observed())
    }

    /// Whether its resource has existed, as far as anything shows.
    pub fn had_its_resource(&self) -> bool {
        self.was_applied() || self.journal.existed || self.hint.as_ref().is_some_and(|hint| hint.existed)
    }

    /// Its journal, checked or not, says that the resource is another object's, or nobody's.
    pub fn disowns(&self) -> bool {
        self.stored.as_ref().or(self.hint.as_ref()).is_some_and(|journal| !journal.owns())
    }

    /// Whether a create or a policy edit was sent so lately that reads may not show it.
    pub fn sent_within(&self, seconds: i64, now: Timestamp) -> bool {
        self.journal.sent_at.is_some_and(|sent| now.as_second() - sent < seconds)
    }
}
