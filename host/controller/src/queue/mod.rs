//! The one queue: edits first, namespaces in turn, and a namespace's retries before its drift checks.

mod liveness;
mod rota;

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use davit_engine::Memo;
use davit_kube::Key;
use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio::time::Instant;

use self::liveness::Activity;
pub(crate) use self::rota::Lane;
use self::rota::Rota;

pub(crate) const WORKERS: usize = 64;
/// Each holds a pass in memory. Further ones keep their workers.
const MOST_PARKED: usize = 256;

/// A pass to make.
pub(crate) struct Work {
    pub key: Key,
    pub memo: Memo,
    pub lane: Lane,
    /// Since it was due.
    pub waited: Duration,
}

pub(crate) struct Load {
    pub waiting: BTreeMap<Lane, i64>,
    /// By kind.
    pub running: HashMap<Arc<str>, i64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Stage {
    #[default]
    Idle,
    Timed(Instant, Lane),
    Ready(Lane),
    /// With the lane of a pass that was asked for meanwhile.
    Running(Option<Lane>),
}

#[derive(Default)]
struct Task {
    stage: Stage,
    memo: Memo,
    due: Option<Instant>,
}

#[derive(Default)]
struct State {
    tasks: HashMap<Key, Task>,
    timers: BTreeSet<(Instant, Key)>,
    /// A key that has since moved to a better lane stays here, and is passed over.
    rota: Rota,
    /// The passes in progress that count as a worker.
    running: HashMap<Key, Lane>,
    parked: HashSet<Key>,
    /// Of every pass in progress.
    activities: HashMap<Key, Activity>,
    /// The workers have begun to take work.
    is_served: bool,
    closed: bool,
}

impl State {
    fn set_stage(&mut self, key: &Key, stage: Stage) {
        let task = self.tasks.entry(key.clone()).or_default();
        let now = Instant::now();
        match std::mem::replace(&mut task.stage, stage) {
            Stage::Timed(due, _) => {
                self.timers.remove(&(due, key.clone()));
                task.due = Some(due.min(now));
            }
            _ => task.due = Some(now),
        }
        match stage {
            Stage::Timed(due, _) => drop(self.timers.insert((due, key.clone()))),
            Stage::Ready(lane) => self.rota.push(key.clone(), lane),
            Stage::Idle | Stage::Running(_) => {}
        }
    }

    fn stage(&self, key: &Key) -> Stage {
        self.tasks.get(key).map_or(Stage::Idle, |task| task.stage)
    }

    /// Half of the workers are kept for edits. Of either number, an eighth is kept from any one namespace.
    fn has_room(
        running: &HashMap<Key, Lane>,
        workers: usize,
        namespace: Option<&str>,
        is_edit: bool,
    ) -> bool {
        let is_within = |limit: usize, counts_edits: bool| {
            let passes = running.iter().filter(|(key, lane)| {
                (counts_edits || **lane != Lane::Edit) && namespace.is_none_or(|own| key.namespace() == own)
            });
            passes.count() < limit - namespace.map_or(0, |_| limit / 8)
        };
        is_within(workers, true) && (is_edit || is_within(workers.div_ceil(2), false))
    }

    fn take(&mut self, workers: usize) -> Option<Work> {
        let now = Instant::now();
        self.is_served = true;
        while let Some((_, key)) = self.timers.first().filter(|(due, _)| *due <= now).cloned() {
            let lane = if let Stage::Timed(_, lane) = self.stage(&key) { lane } else { Lane::Retry };
            self.set_stage(&key, Stage::Ready(lane));
        }
        loop {
            let (key, lane) = self
                .rota
                .pop(|namespace, is_edit| Self::has_room(&self.running, workers, namespace, is_edit))?;
            if let Some(task) = self.tasks.get_mut(&key).filter(|task| task.stage == Stage::Ready(lane)) {
                task.stage = Stage::Running(None);
                self.running.insert(key.clone(), lane);
                self.activities.insert(key.clone(), Activity::Working(now));
                let waited = task.due.map_or(Duration::ZERO, |due| due.elapsed());
                return Some(Work { key, memo: std::mem::take(&mut task.memo), lane, waited });
            }
        }
    }
}

pub(crate) struct Queue {
    state: Mutex<State>,
    changed: Notify,
    workers: usize,
}

impl Queue {
    pub fn new(workers: usize) -> Self {
        Self { state: Mutex::default(), changed: Notify::new(), workers }
    }

    fn update(&self, key: &Key, next: impl FnOnce(Stage) -> Option<Stage>) {
        let mut state = self.state.lock();
        if let Some(stage) = next(state.stage(key)) {
            state.set_stage(key, stage);
            self.changed.notify_one();
        }
    }

    /// Asks for a pass, after the one that is running if there is one.
    pub fn push(&self, key: &Key, lane: Lane) {
        self.update(key, |stage| match stage {
            Stage::Running(again) => Some(Stage::Running(Some(again.map_or(lane, |again| again.min(lane))))),
            Stage::Ready(held) if held <= lane => None,
            _ => Some(Stage::Ready(lane)),
        });
    }

    /// Reports an edit. A running pass may have made it, so its worker checks when it ends.
    pub fn edited(&self, key: &Key) {
        self.update(key, |stage| {
            (!matches!(stage, Stage::Running(_) | Stage::Ready(Lane::Edit)))
                .then_some(Stage::Ready(Lane::Edit))
        });
    }

    pub fn push_after(&self, key: &Key, lane: Lane, delay: Duration) {
        self.update(key, |stage| (stage == Stage::Idle).then(|| Stage::Timed(Instant::now() + delay, lane)));
    }

    /// Waits for an object that needs a pass. `None` once the queue is closed. For one caller at a time.
    pub async fn take(&self) -> Option<Work> {
        loop {
            let next_timer = {
                let mut state = self.state.lock();
                if state.closed {
                    return None;
                }
                if let Some(work) = state.take(self.workers) {
                    return Some(work);
                }
                state.timers.first().map(|(due, _)| *due)
            };
            match next_timer {
                Some(due) => drop(tokio::time::timeout_at(due, self.changed.notified()).await),
                None => self.changed.notified().await,
            }
        }
    }

    /// Frees the worker of a pass that now only waits, for the rest of that pass.
    pub fn park(&self, key: &Key) {
        let mut state = self.state.lock();
        if state.parked.len() < MOST_PARKED && state.running.remove(key).is_some() {
            state.parked.insert(key.clone());
            self.changed.notify_one();
        }
    }

    /// Ends a pass. Without a memo, the object is gone.
    pub fn finish(&self, key: &Key, memo: Option<Memo>, next: Option<(Lane, Duration)>) {
        let mut state = self.state.lock();
        state.running.remove(key);
        state.parked.remove(key);
        state.activities.remove(key);
        let stage = match (state.stage(key), next) {
            (Stage::Running(Some(lane)), _) => Stage::Ready(lane),
            (_, Some((lane, delay))) => Stage::Timed(Instant::now() + delay, lane),
            _ => Stage::Idle,
        };
        state.set_stage(key, stage);
        match memo {
            Some(memo) => state.tasks.entry(key.clone()).or_default().memo = memo,
            None if stage == Stage::Idle => drop(state.tasks.remove(key)),
            None => {}
        }
        self.changed.notify_one();
    }

    pub fn load(&self) -> Load {
        let mut load = Load { waiting: Lane::ALL.map(|lane| (lane, 0)).into(), running: HashMap::new() };
        for (key, task) in &self.state.lock().tasks {
            match task.stage {
                Stage::Ready(lane) => *load.waiting.entry(lane).or_default() += 1,
                Stage::Running(_) => *load.running.entry(key.kind().clone()).or_default() += 1,
                Stage::Idle | Stage::Timed(..) => {}
            }
        }
        load
    }

    pub fn close(&self) {
        self.state.lock().closed = true;
        self.changed.notify_one();
    }
}

#[cfg(test)]
mod tests {
    use futures::FutureExt;

    use super::*;

    fn key(namespace: &str, name: &str) -> Key {
        Key::new(&"Kind".into(), namespace, name)
    }

    fn drain(queue: &Queue) -> Vec<String> {
        std::iter::from_fn(|| queue.take().now_or_never().flatten())
            .map(|work| work.key.name().to_owned())
            .collect()
    }

    #[tokio::test]
    async fn edits_go_first_and_namespaces_take_turns() {
        let queue = Queue::new(64);
        queue.push(&key("a", "drift"), Lane::Drift);
        for (namespace, name) in [("a", "a1"), ("a", "a2"), ("a", "a3"), ("b", "b1")] {
            queue.edited(&key(namespace, name));
        }
        assert_eq!(drain(&queue), ["a1", "b1", "a2", "a3", "drift"]);
    }

    #[tokio::test]
    async fn an_object_is_never_in_two_passes_and_a_wake_during_one_is_kept() {
        let (queue, object) = (Queue::new(64), key("a", "one"));
        queue.push(&object, Lane::Edit);
        assert_eq!(drain(&queue), ["one"]);
        queue.push(&object, Lane::Edit);
        assert!(drain(&queue).is_empty());
        queue.finish(&object, Some(Memo::default()), Some((Lane::Drift, Duration::from_secs(600))));
        assert_eq!(drain(&queue), ["one"]);
    }

    #[tokio::test]
    async fn thousands_of_retries_or_edits_that_hang_leave_workers_for_every_lane_of_another_namespace() {
        for flooded in Lane::ALL {
            let queue = Queue::new(64);
            (0..5000).for_each(|index| queue.push(&key("noisy", &index.to_string()), flooded));
            assert_eq!(drain(&queue).len(), if flooded == Lane::Edit { 56 } else { 28 });
            Lane::ALL.iter().for_each(|lane| queue.push(&key("quiet", lane.name()), *lane));
            assert_eq!(drain(&queue), ["edit", "retry", "drift"]);
        }
    }

    #[tokio::test]
    async fn a_drift_check_waits_one_turn_for_the_retries_of_each_other_namespace() {
        let queue = Queue::new(64);
        for index in 0..1000 {
            ["a", "b"]
                .iter()
                .for_each(|noisy| queue.push(&key(noisy, &format!("{noisy}{index}")), Lane::Retry));
        }
        queue.push(&key("quiet", "drift"), Lane::Drift);
        assert_eq!(drain(&queue)[..4], ["a0", "b0", "drift", "a1"]);
    }

    #[tokio::test]
    async fn a_parked_pass_frees_its_worker_and_is_still_the_only_one_of_its_object() {
        let queue = Queue::new(1);
        ["parked", "next"].iter().for_each(|name| queue.edited(&key("a", name)));
        assert_eq!(drain(&queue), ["parked"]);
        queue.park(&key("a", "parked"));
        queue.push(&key("a", "parked"), Lane::Edit);
        assert_eq!(drain(&queue), ["next"]);
        queue.finish(&key("a", "next"), None, None);
        assert!(drain(&queue).is_empty());
    }

    #[tokio::test]
    async fn drift_checks_leave_workers_free_for_edits() {
        let queue = Queue::new(4);
        ["d1", "d2", "d3"].iter().for_each(|name| queue.push(&key("a", name), Lane::Drift));
        assert_eq!(drain(&queue), ["d1", "d2"]);
        queue.edited(&key("a", "edit"));
        assert_eq!(drain(&queue), ["edit"]);
    }
}
