//! What is remembered of an object between passes, and may be lost in a restart.

pub(crate) mod attempts;

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::LazyLock;
use std::time::Duration;

use jiff::Timestamp;
use secrecy::SecretSlice;

use self::attempts::{Attempts, Edit};
use crate::annotations::JOURNAL;
use crate::clues::Clues;
use crate::{Journal, Object, Retry};

/// How long a read may lag behind a write before the write is thought not to have worked.
pub(crate) const SETTLING_SECONDS: i64 = 5;
pub(crate) const MOST_REPEATS: u8 = 3;
/// After this long, a write that was given up on gets one more try.
pub(crate) const REPEAT_PAUSE_SECONDS: i64 = 6 * 3600;
/// How long reads or polls must fail before it is more than a passing fault. Most quotas are by the minute.
const LASTING_SECONDS: i64 = 60;
pub(crate) const REMEMBERED: usize = 32;

#[derive(Clone, Debug, Default)]
pub struct Memo {
    uid: u64,
    generation: i64,
    annotations: Option<u64>,
    /// A digest of the version of the plugin that made the last pass.
    plugin: u64,
    failures: u32,
    /// These are boxed, since most objects have none.
    attempts: Option<Box<Attempts>>,
    traces: Option<Box<Traces>>,
    unsaved: Option<Box<Unsaved>>,
    /// The condition shows a failure that a retry does not disprove just by getting under way.
    pub(crate) shows_failure: bool,
    /// An event has said that the resource is dormant.
    pub(crate) is_dormant: bool,
    /// What the object wanted when it was last up to date, as `Findings::wanted` has it.
    pub(crate) applied: Option<u64>,
}

/// What passes have done or met. Times are in Unix seconds.
#[derive(Clone, Debug, Default, PartialEq)]
struct Traces {
    /// The writes that have succeeded since the object was last up to date.
    writes: Vec<Written>,
    /// Digests of what is done only once, such as giving a warning.
    done: Vec<u64>,
    /// The end of the lease that was last asked for.
    lease_expiration: Option<i64>,
    /// When a write for an earlier version of the object took effect.
    earlier_write: Option<i64>,
    /// When the latest write may have, even if its answer was lost.
    latest_write: Option<i64>,
    /// Since when every pass has ended in a failed read or poll.
    unread_since: Option<i64>,
    clues: Clues,
}

static NO_TRACES: LazyLock<Traces> = LazyLock::new(Traces::default);

/// What Google has said once, and Kubernetes has not taken yet.
#[derive(Clone, Debug, Default)]
pub(crate) struct Unsaved {
    /// The journal that the object held, and the one that should have replaced it.
    pub journal: Option<(Option<Journal>, Journal)>,
    /// By their keys in the object's Secret.
    pub secrets: Vec<(String, SecretSlice<u8>)>,
}

#[derive(Clone, Debug, PartialEq)]
struct Written {
    digest: u64,
    times: u8,
    at: i64,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Repeat {
    Allowed,
    Settling,
    Futile,
}

pub(crate) fn digest(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

fn digest_annotations(object: &Object) -> u64 {
    digest(object.metadata.annotations.iter().filter(|(key, _)| *key != JOURNAL).collect::<Vec<_>>())
}

impl Memo {
    fn traces(&self) -> &Traces {
        self.traces.as_deref().unwrap_or(&NO_TRACES)
    }

    fn trace<T>(&mut self, edit: impl FnOnce(&mut Traces) -> T) -> T {
        let mut traces = self.traces.take().map(|traces| *traces).unwrap_or_default();
        let result = edit(&mut traces);
        self.traces = (traces != *NO_TRACES).then(|| traces.into());
        result
    }

    pub(crate) fn clues(&self) -> &Clues {
        &self.traces().clues
    }

    pub(crate) fn note_clues(&mut self, clues: Clues) {
        self.trace(|traces| traces.clues = clues);
    }

    pub(crate) fn lease_expiration(&self) -> Option<i64> {
        self.traces().lease_expiration
    }

    pub(crate) fn asked_for_lease(&mut self, expiration: Option<i64>) {
        self.trace(|traces| traces.lease_expiration = expiration);
    }

    /// Starts afresh if the object was edited. Returns whether its annotations were.
    pub(crate) fn notice_edits(&mut self, object: &Object) -> bool {
        let annotated = self.annotations.is_some_and(|before| before != digest_annotations(object));
        if self.uid != digest(&object.metadata.uid) {
            *self = Self::default();
        } else if annotated || self.generation != object.metadata.generation {
            let earlier_write = self.traces().latest_write.or(self.traces().earlier_write);
            let (unsaved, applied) = (self.unsaved.take(), self.applied);
            *self = Self { unsaved, applied, ..Self::default() };
            self.trace(|traces| traces.earlier_write = earlier_write);
        }
        self.absorb(object);
        annotated
    }

    /// What one version of a plugin has tried in vain, another may do.
    pub(crate) fn notice_plugin(&mut self, plugin: &str) {
        if std::mem::replace(&mut self.plugin, digest(plugin)) != self.plugin {
            self.trace(|traces| traces.writes.iter_mut().for_each(|written| written.times = 0));
            self.attempts.iter_mut().for_each(|attempts| attempts.forgive());
        }
    }

    /// The host's own writes to the object are no edit.
    pub(crate) fn absorb(&mut self, object: &Object) {
        (self.uid, self.generation) = (digest(&object.metadata.uid), object.metadata.generation);
        self.annotations = Some(digest_annotations(object));
    }

    pub(crate) fn unsaved(&self) -> Option<&Unsaved> {
        self.unsaved.as_deref()
    }

    pub(crate) fn edit_unsaved(&mut self, edit: impl FnOnce(&mut Unsaved)) {
        let mut unsaved = self.unsaved.take().map(|unsaved| *unsaved).unwrap_or_default();
        edit(&mut unsaved);
        self.unsaved = (unsaved.journal.is_some() || !unsaved.secrets.is_empty()).then(|| unsaved.into());
    }

    pub(crate) fn may_have_written(&mut self, now: Timestamp) {
        self.trace(|traces| traces.latest_write = Some(now.as_second()));
    }

    /// An operation has ended, which may be one that an earlier version of the object began.
    pub(crate) fn operation_ended(&mut self, now: Timestamp) {
        self.may_have_written(now);
        if !self.has_written() {
            self.trace(|traces| traces.earlier_write = Some(now.as_second()));
        }
    }

    /// Whether a read could still show the resource as it was before a write for an earlier spec.
    pub(crate) fn earlier_write_may_lag(&self, now: Timestamp) -> bool {
        self.traces().earlier_write.is_some_and(|at| now.as_second() - at < SETTLING_SECONDS)
    }

    pub(crate) fn has_done(&self, digest: u64) -> bool {
        self.traces().done.contains(&digest)
    }

    pub(crate) fn note_done(&mut self, digest: u64) {
        self.trace(|Traces { done, .. }| {
            done.insert(0, digest);
            done.truncate(REMEMBERED);
        });
    }

    /// Whether the object has yet to wait the quarter of a minute that another's first pass may take.
    pub(crate) fn is_patient(&self) -> bool {
        self.failures < 4
    }

    /// Counts a failed read or poll. Returns whether they have been failing for long.
    pub(crate) fn read_failed(&mut self, now: Timestamp) -> bool {
        now.as_second() - self.trace(|traces| *traces.unread_since.get_or_insert(now.as_second()))
            >= LASTING_SECONDS
    }

    pub(crate) fn reads_work(&mut self) {
        self.trace(|traces| traces.unread_since = None);
    }

    pub(crate) fn settled(&mut self) {
        (self.failures, self.shows_failure, self.is_dormant) = (0, false, false);
        self.trace(|traces| (traces.writes, traces.latest_write) = (Vec::new(), None));
        self.attempts = None;
    }

    /// Only changes that cannot be made are left, so every other write has worked.
    pub(crate) fn blocked(&mut self, left: &BTreeSet<Edit>) {
        self.trace(|traces| traces.writes.clear());
        self.attempts.iter_mut().for_each(|attempts| attempts.rest(left));
    }

    pub(crate) fn attempts(&self) -> Option<&Attempts> {
        self.attempts.as_deref()
    }

    pub(crate) fn attempts_mut(&mut self) -> &mut Attempts {
        self.attempts.get_or_insert_default()
    }

    pub(crate) fn has_written(&self) -> bool {
        !self.traces().writes.is_empty()
    }

    pub(crate) fn wrote_within(&self, seconds: i64, now: Timestamp) -> bool {
        self.traces().writes.iter().any(|written| now.as_second() - written.at < seconds)
    }

    pub(crate) fn wrote(&mut self, digest: u64, now: Timestamp) {
        self.trace(|Traces { writes, .. }| {
            let times =
                writes.iter().find(|written| written.digest == digest).map_or(0, |written| written.times);
            writes.retain(|written| written.digest != digest);
            writes.insert(0, Written { digest, times: times.saturating_add(1), at: now.as_second() });
            writes.truncate(REMEMBERED);
        });
    }

    /// The latest write's operation has failed, so it does not count as made.
    pub(crate) fn unwrite(&mut self) {
        self.trace(|Traces { writes, .. }| match writes.first_mut() {
            Some(written) if written.times > 1 => written.times -= 1,
            Some(_) => drop(writes.remove(0)),
            None => {}
        });
    }

    /// Whether a write that has been made before may be made again.
    pub(crate) fn repeat(&self, digest: u64, now: Timestamp) -> Repeat {
        match self
            .traces()
            .writes
            .iter()
            .find(|written| written.digest == digest)
            .map(|w| (w.times, now.as_second() - w.at))
        {
            Some((_, age)) if age < SETTLING_SECONDS => Repeat::Settling,
            Some((times, age)) if times >= MOST_REPEATS && age < REPEAT_PAUSE_SECONDS => Repeat::Futile,
            _ => Repeat::Allowed,
        }
    }

    /// Counts a failure, and says how long to wait. Refused writes spend quota, so wait longest.
    pub(crate) fn back_off(&mut self, retry: Retry, sent_a_write: bool) -> Duration {
        let (first, longest) = match retry {
            Retry::Now => return Duration::from_millis(100),
            Retry::Busy => (1.0, 30.0),
            Retry::Soon => (0.25, 120.0),
            Retry::Later | Retry::WhenMended => (5.0, if sent_a_write { 3600.0 } else { 600.0 }),
            Retry::Rarely => (600.0, 600.0),
        };
        self.failures = self.failures.saturating_add(1);
        Duration::from_secs_f64(f64::min(first * 2f64.powi(self.failures.min(30) as i32 - 1), longest))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(second: i64) -> Timestamp {
        Timestamp::from_second(second).unwrap()
    }

    #[test]
    fn a_refused_write_is_tried_under_fifty_times_a_day() {
        let mut memo = Memo::default();
        let waited: Duration = (0..49).map(|_| memo.back_off(Retry::Later, true)).sum();
        assert!(waited > Duration::from_secs(86_400));
    }

    #[test]
    fn a_write_that_changes_nothing_is_given_up() {
        let mut memo = Memo::default();
        for second in [0, 10, 20] {
            assert_eq!(memo.repeat(7, at(second)), Repeat::Allowed);
            memo.wrote(7, at(second));
            assert_eq!(memo.repeat(7, at(second + 1)), Repeat::Settling);
        }
        assert_eq!(memo.repeat(7, at(30)), Repeat::Futile);
        assert_eq!(memo.repeat(8, at(30)), Repeat::Allowed);
    }
}
