//! Asks the plugin for the writes that it would make without some of its changes.
//!
//! The host never picks among a proposal's steps. Only the plugin knows which must come before which.

use std::collections::{BTreeMap, BTreeSet};

use davit_contract::message::{Change, Observation, Proposal, Request};
use davit_contract::path;

use crate::memo::attempts::{Attempt, Edit};
use crate::object::ignored::{Ignored, LABELS};
use crate::object::journal::OWED;
use crate::pass::bind::Bound;
use crate::pass::propose::{live_labels, propose};
use crate::{Cause, Failure, Journal, Retry};

/// As changes name them.
pub(super) type Fields<'a> = BTreeSet<&'a str>;

/// What a proposal was made with, apart from the spec.
#[derive(Clone)]
pub(super) struct Terms {
    pub ignored: Ignored,
    pub labels: BTreeMap<String, String>,
}

impl Terms {
    pub fn new(bound: &Bound<'_>, ignored: &Ignored) -> Self {
        Self { ignored: ignored.clone(), labels: bound.desired.labels.clone() }
    }
}

pub(super) struct Narrowing<'a, 'b> {
    pub bound: &'a mut Bound<'b>,
    pub journal: &'a Journal,
    pub observation: &'a Observation,
    pub terms: Terms,
    /// With every change.
    pub whole: &'a Proposal,
}

impl<'a> Narrowing<'a, '_> {
    pub fn fields(&self) -> Fields<'a> {
        self.whole.changes.iter().map(|change| change.field.as_str()).collect()
    }

    /// `None` if the plugin cannot leave those out, or would change something else instead.
    pub async fn without(&mut self, aside: &Fields<'_>) -> Result<Option<Proposal>, Failure> {
        if aside.is_empty() {
            return Ok(Some(self.whole.clone()));
        }
        let is_aside = |change: &&Change| aside.contains(change.field.as_str());
        let mut terms = self.terms.clone();
        let mut proposal = self.propose(&terms, aside).await?;
        if proposal.changes.iter().any(|change| is_aside(&change)) {
            proposal
                .changes
                .iter()
                .filter(is_aside)
                .for_each(|change| self.ignore(&mut terms, &change.field));
            proposal = self.propose(&terms, aside).await?;
        }
        let fits = |change| !is_aside(&change) && self.whole.changes.contains(change) && !change.immutable;
        Ok(proposal.changes.iter().all(fits).then_some(proposal))
    }

    /// For a plugin or a hook that takes no notice of `setAside`. To ignore a dropped field would let it go.
    fn ignore(&self, terms: &mut Terms, field: &str) {
        let whole = field.split("[]").next().and_then(|field| field.strip_prefix("spec."));
        let given = whole.filter(|field| path::get(&self.bound.desired.spec, field).is_some());
        terms.ignored.fields.extend(given.map(str::to_owned));
        if let (LABELS, Observation::Present(found)) = (field, self.observation) {
            terms.labels = live_labels(self.bound.env.manifest, &found.live);
        }
    }

    async fn propose(&mut self, terms: &Terms, aside: &Fields<'_>) -> Result<Proposal, Failure> {
        let labels = std::mem::replace(&mut self.bound.desired.labels, terms.labels.clone());
        self.bound.desired.set_aside = aside.iter().map(|field| (*field).to_owned()).collect();
        let proposal = propose(self.bound, self.journal, &terms.ignored, self.observation).await;
        (self.bound.desired.labels, self.bound.desired.set_aside) = (labels, Vec::new());
        if proposal.as_ref().is_err_and(|failure| failure.cause == Cause::Plugin) {
            self.bound.instance.release();
        }
        proposal
    }

    /// The first step of what is left without `aside`, with the changes that it carries: those without
    /// which it would be another call, or else have another body. `None` if no one change calls for it.
    pub async fn attempt(&mut self, aside: &Fields<'_>, proposal: &Proposal) -> Option<Attempt> {
        let first = &proposal.steps.first()?.request;
        let (mut by_call, mut by_body) = (Fields::new(), Fields::new());
        for field in proposal.changes.iter().map(|change| change.field.as_str()).collect::<Fields>() {
            let more = aside.iter().copied().chain([field]).collect();
            let instead = self.without(&more).await.ok().flatten();
            let is_same_call =
                |other: &&Request| (&other.method, &other.params) == (&first.method, &first.params);
            match instead.as_ref().and_then(|it| Some(&it.steps.first()?.request)).filter(is_same_call) {
                None => by_call.insert(field),
                Some(other) => other.body != first.body && by_body.insert(field),
            };
        }
        let carried = if by_call.is_empty() { by_body } else { by_call };
        let changes = proposal.changes.iter().filter(|change| carried.contains(change.field.as_str()));
        (!carried.is_empty()).then(|| Attempt::new(first, changes.map(Edit::of).collect()))
    }

    /// The mutable fields whose change interrupts the resource, or is refused by the plugin itself.
    pub async fn disruptive(&mut self) -> Fields<'a> {
        let (whole, mut found) = (self.whole, Fields::new());
        for change in &whole.changes {
            let mut others = self.fields();
            others.remove(change.field.as_str());
            let is_disruptive = !change.immutable
                && match self.without(&others).await {
                    Ok(alone) => alone.is_some_and(|alone| !alone.state[OWED].is_null()),
                    Err(failure) => failure.retry == Retry::Rarely,
                };
            if is_disruptive {
                found.insert(change.field.as_str());
            }
        }
        found
    }

    /// A plugin reports a failed state once it has nothing to write, which for changes that stay
    /// unwritten would be never.
    pub async fn check_state(&mut self) -> Result<(), Failure> {
        match self.without(&self.fields()).await {
            Err(failure) if matches!(failure.retry, Retry::Later | Retry::Busy) => Err(failure),
            _ => Ok(()),
        }
    }
}
