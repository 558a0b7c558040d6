//! What the stages that write have in hand.

use davit_contract::message::{Observation, Proposal};

use crate::engine::Env;
use crate::pass::bind::Bound;
use crate::pass::findings::{Findings, Recall};
use crate::pass::intent::Intent;
use crate::pass::observe::observe;
use crate::pass::progress::Progress;
use crate::pass::record::Record;
use crate::ports::{Cloud, ClusterWrites, Event};
use crate::{Context, Engine, Failure, Memo, Object, memo};

const LONGEST_MESSAGE: usize = 2000;
const MOST_NOTICES: usize = 5;

pub(in crate::pass) struct Pass<'a> {
    pub env: Env<'a>,
    pub cloud: &'a Cloud,
    pub writes: &'a dyn ClusterWrites,
    pub memo: &'a mut Memo,
    pub record: Record,
    pub intent: Intent,
    pub findings: Findings,
    turns: Turns,
}

/// The turns that this pass has taken.
#[derive(Default)]
struct Turns {
    /// At a parent that takes one write at a time.
    parent: Option<String>,
    /// At deciding who owns a resource.
    claim: Option<String>,
}

pub(super) enum Turn {
    Held,
    Taken,
    Refused,
}

impl<'a> Pass<'a> {
    pub fn new(
        engine: &'a Engine,
        context: Context<'a>,
        writes: &'a dyn ClusterWrites,
        object: Object,
        memo: &'a mut Memo,
    ) -> Self {
        let mut record = Record::open(engine, object);
        let unsaved = memo.unsaved().and_then(|unsaved| unsaved.journal.as_ref());
        if let Some((_, journal)) = unsaved.filter(|(before, _)| *before == record.stored) {
            record.journal = journal.clone();
        }
        Self {
            env: Env::new(engine, context.plugin, context.cluster),
            cloud: context.cloud,
            writes,
            memo,
            findings: Findings::new(engine, record.salt()),
            record,
            intent: Intent::default(),
            turns: Turns::default(),
        }
    }

    pub async fn observe(&mut self, bound: &mut Bound<'_>) -> Result<Observation, Failure> {
        let observation = observe(self.cloud, &mut self.record, bound, &mut self.findings).await?;
        if let Some(clues) = self.findings.answers.clues.take() {
            self.memo.note_clues(clues);
        }
        if !matches!(observation, Observation::Present(_)) {
            self.findings.is_usable = Some(false);
        }
        Ok(observation)
    }

    /// The same, but if that is allowed, a policy may be one that Google gave lately. Says whether it is.
    pub(super) async fn recall(
        &mut self,
        bound: &mut Bound<'_>,
        is_allowed: bool,
    ) -> Result<(Observation, bool), Failure> {
        self.findings.answers.recall = if is_allowed { Recall::Allowed } else { Recall::Forbidden };
        let observation = self.observe(bound).await;
        let recall = std::mem::replace(&mut self.findings.answers.recall, Recall::Forbidden);
        Ok((observation?, recall == Recall::Used))
    }

    pub fn publish(&self, warning: bool, reason: impl ToString, message: &str) {
        let event = Event { warning, reason: reason.to_string(), message: one_line(message) };
        self.writes.publish(&self.record.object, event);
    }

    /// Publishes an event unless it was published since the last edit. Returns whether it is new.
    pub fn say_once(&mut self, warning: bool, reason: &str, message: &str) -> bool {
        let digest = memo::digest((reason, message));
        let is_new = !self.memo.has_done(digest);
        if is_new {
            self.memo.note_done(digest);
            self.publish(warning, reason, message);
        }
        is_new
    }

    pub fn publish_notices(&self, proposal: &Proposal) {
        for notice in proposal.notices.iter().take(MOST_NOTICES) {
            self.publish(false, "Notice", notice);
        }
    }

    /// The end of a pass that has deleted the resource, or found it gone.
    pub(super) fn destroyed(&self) -> Progress {
        let Env { engine, manifest, .. } = self.env;
        if manifest.takes_contents {
            engine.destroyed.add(manifest.qualified_kind(), &self.record.journal, self.env.now());
        }
        Progress::Gone
    }

    pub(super) fn take_parents_turn(&mut self, bound: &Bound<'_>) -> Turn {
        let Some(parent) = bound.place.serial_parent(self.env.manifest) else {
            return Turn::Held;
        };
        let has_turn = self.env.engine.turns.take(&parent, self.record.uid(), self.env.now());
        match (std::mem::replace(&mut self.turns.parent, has_turn.then_some(parent)), has_turn) {
            (_, false) => Turn::Refused,
            (None, true) => Turn::Taken,
            (Some(_), true) => Turn::Held,
        }
    }

    /// It is held until the pass ends, by when the journal shows who won.
    pub(super) fn take_turn_to_claim(&mut self) -> bool {
        let kinds = Vec::from_iter(self.env.manifest.rivals());
        let claim = format!("{} {}", kinds.join(" "), self.record.journal.claim());
        let has_turn = self.env.engine.turns.take(&claim, self.record.uid(), self.env.now());
        self.turns.claim = has_turn.then_some(claim);
        has_turn
    }

    /// The parent's turn is kept for as long as an operation runs.
    pub fn give_up_turns(&mut self) {
        let parent = self.turns.parent.take().filter(|_| self.record.journal.operation.is_none());
        for turn in parent.iter().chain(&self.turns.claim) {
            self.env.engine.turns.give_up(turn, self.record.uid());
        }
    }
}

/// Text from a plugin or from Google, made safe to show.
pub(in crate::pass) fn one_line(text: &str) -> String {
    text.chars().take(LONGEST_MESSAGE).map(|c| if c.is_control() { ' ' } else { c }).collect()
}
