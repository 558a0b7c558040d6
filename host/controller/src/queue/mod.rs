//! The one queue: edits first, namespaces in turn, and a namespace's retries before its drift checks.

mod liveness;
mod rota;
mod shares;

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use davit_engine::Memo;
use davit_kube::Key;
use foldhash::HashMap;
use parking_lot::Mutex;
use tokio::sync::{Notify, oneshot};
use tokio::time::Instant;

use self::liveness::Activity;
pub(crate) use self::rota::Lane;
use self::rota::Rota;
pub(crate) use self::shares::Destination;
use self::shares::{Group, Seat, Shares, Urgency};

/// Each costs about 0.5 MiB once it has been busy, for its sandbox instance and its connections.
pub(crate) const WORKERS: usize = 40;
/// Each holds a pass in memory. Further ones keep their workers.
const MOST_PARKED: usize = 256;

/// A pass to make.
pub(crate) struct Work {
    pub key: Key,
    pub memo: Memo,
    pub lane: Lane,
    /// A drift check of an object that has had no pass since the start.
    pub is_first_check: bool,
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
    destination: Destination,
    has_had_a_pass: bool,
}

impl Task {
    fn seat(&self, key: &Key, lane: Lane) -> Seat {
        let urgency = match lane {
            Lane::Edit => Urgency::Edit,
            Lane::Drift if !self.has_had_a_pass => Urgency::FirstCheck,
            Lane::Retry | Lane::Drift => Urgency::Routine,
        };
        Seat { group: Group::of(key, self.destination), urgency }
    }
}

#[derive(Default)]
struct State {
    tasks: HashMap<Key, Box<Task>>,
    timers: BTreeSet<(Instant, Key)>,
    /// A key that has since moved to a better lane stays here, and is passed over.
    rota: Rota,
    shares: Shares,
    /// The passes in progress that have given up their seats.
    parked: HashMap<Key, Seat>,
    /// Those of them that wait to have them back. Dropping the sender lets the pass go on.
    resuming: VecDeque<(Key, oneshot::Sender<()>)>,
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
            Stage::Ready(lane) => {
                self.rota.push(key.clone(), lane, task.seat(key, lane), task.due.unwrap_or(now))
            }
            Stage::Idle | Stage::Running(_) => {}
        }
    }

    fn stage(&self, key: &Key) -> Stage {
        self.tasks.get(key).map_or(Stage::Idle, |task| task.stage)
    }

    /// Passes that have begun go before any other.
    fn seat_resuming(&mut self) {
        while !self.resuming.is_empty() {
            let has_room = |key| self.parked.get(key).is_none_or(|seat| self.shares.admit(*seat));
            let next = self.resuming.iter().position(|(key, _)| has_room(key));
            let Some((key, _go_on)) = next.and_then(|next| self.resuming.remove(next)) else { return };
            self.parked.remove(&key).into_iter().for_each(|seat| self.shares.sit(&key, seat));
        }
    }

    fn take(&mut self) -> Option<Work> {
        let now = Instant::now();
        self.is_served = true;
        while let Some((_, key)) = self.timers.first().filter(|(due, _)| *due <= now).cloned() {
            let lane = if let Stage::Timed(_, lane) = self.stage(&key) { lane } else { Lane::Retry };
            self.set_stage(&key, Stage::Ready(lane));
        }
        self.seat_resuming();
        loop {
            let (key, lane, seat) = self.rota.pop(&self.shares)?;
            let is_current =
                |task: &&mut Box<Task>| task.stage == Stage::Ready(lane) && task.seat(&key, lane) == seat;
            if let Some(task) = self.tasks.get_mut(&key).filter(is_current) {
                task.stage = Stage::Running(None);
                self.shares.sit(&key, seat);
                self.activities.insert(key.clone(), Activity::Working(now));
                let waited = task.due.map_or(Duration::ZERO, |due| due.elapsed());
                let is_first_check = seat.urgency == Urgency::FirstCheck;
                return Some(Work {
                    key,
                    memo: std::mem::take(&mut task.memo),
                    lane,
                    is_first_check,
                    waited,
                });
            }
        }
    }
}

pub(crate) struct Queue {
    state: Mutex<State>,
    changed: Notify,
}

impl Queue {
    pub fn new(workers: usize) -> Self {
        Self {
            state: State { shares: Shares::of(workers), ..State::default() }.into(),
            changed: Notify::new(),
        }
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
                if let Some(work) = state.take() {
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

    /// Says where the calls of a pass that is about to begin will go. If too many go there already, the
    /// pass is over: its object waits for room, and its memo is taken.
    pub fn admit(&self, key: &Key, lane: Lane, destination: Destination, memo: &mut Memo) -> bool {
        let state = &mut *self.state.lock();
        let Some(task) = state.tasks.get_mut(key).filter(|task| task.destination != destination) else {
            return true;
        };
        task.destination = destination;
        state.shares.leave(key);
        if state.shares.admit(task.seat(key, lane)) {
            state.shares.sit(key, task.seat(key, lane));
            return true;
        }
        let lane = if let Stage::Running(Some(again)) = task.stage { again.min(lane) } else { lane };
        (task.stage, task.memo) = (Stage::Ready(lane), std::mem::take(memo));
        state.rota.push(key.clone(), lane, task.seat(key, lane), task.due.unwrap_or_else(Instant::now));
        state.activities.remove(key);
        self.changed.notify_one();
        false
    }

    /// Frees the worker of a pass that now only waits.
    pub fn park(&self, key: &Key) {
        let mut state = self.state.lock();
        if state.parked.len() < MOST_PARKED
            && let Some(seat) = state.shares.leave(key)
        {
            state.parked.insert(key.clone(), seat);
            self.changed.notify_one();
        }
    }

    /// Waits for a worker again. Each pass that goes on needs a plugin instance, and they are no more than the workers.
    pub async fn resume(&self, key: &Key) {
        let (seated, is_seated) = oneshot::channel();
        {
            let mut state = self.state.lock();
            if state.closed || !state.parked.contains_key(key) {
                return;
            }
            state.resuming.push_back((key.clone(), seated));
        }
        self.changed.notify_one();
        let _ = is_seated.await;
    }

    /// Ends a pass. Without a memo, the object is gone.
    pub fn finish(&self, key: &Key, memo: Option<Memo>, next: Option<(Lane, Duration)>) {
        let mut state = self.state.lock();
        state.shares.leave(key);
        state.parked.remove(key);
        state.activities.remove(key);
        state.tasks.get_mut(key).into_iter().for_each(|task| task.has_had_a_pass = true);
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

    pub fn objects(&self) -> usize {
        self.state.lock().tasks.len()
    }

    pub fn load(&self) -> Load {
        let mut load = Load { waiting: Lane::ALL.map(|lane| (lane, 0)).into(), running: HashMap::default() };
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
        let mut state = self.state.lock();
        state.closed = true;
        state.resuming.clear();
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
            assert_eq!(drain(&queue).len(), [48, 24, 12][flooded as usize]);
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
    async fn a_parked_pass_goes_on_only_with_a_worker_and_before_any_new_pass() {
        let (queue, parked) = (Queue::new(1), key("a", "parked"));
        ["parked", "next", "last"].iter().for_each(|name| queue.edited(&key("a", name)));
        drain(&queue);
        queue.park(&parked);
        assert_eq!(drain(&queue), ["next"]);
        let mut resumed = std::pin::pin!(queue.resume(&parked));
        assert!(resumed.as_mut().now_or_never().is_none() && drain(&queue).is_empty());
        assert!(resumed.as_mut().now_or_never().is_none());
        queue.finish(&key("a", "next"), None, None);
        assert!(drain(&queue).is_empty() && resumed.now_or_never().is_some());
    }

    /// Its name says where its calls go.
    fn bound_for([namespace, kind, service, project]: [usize; 4], index: usize) -> Key {
        Key::new(&kind.to_string().into(), &namespace.to_string(), &format!("{service} {project} {index}"))
    }

    /// Starts every pass that there is room for, as the workers do. None of them ends.
    fn start_all(queue: &Queue) -> Vec<Key> {
        let is_admitted = |work: &Work| {
            let words = Vec::from_iter(work.key.name().split(' '));
            queue.admit(&work.key, work.lane, Destination::new(words[0], words[1]), &mut Memo::default())
        };
        let taken = std::iter::from_fn(|| queue.state.lock().take());
        taken.filter(is_admitted).map(|work| work.key).collect()
    }

    #[test]
    fn a_namespace_kind_service_or_project_that_hangs_leaves_workers_for_every_other() {
        for (slow, lane) in (0..4).flat_map(|slow| Lane::ALL.map(|lane| (slow, lane))) {
            // The passes that hang are alike in all else too, or in nothing else.
            for variety in [1, 2, 7] {
                let (queue, mut random) = (Queue::new(WORKERS), fastrand::Rng::with_seed(1));
                for index in 0..300 {
                    let traits =
                        std::array::from_fn(|at| if at == slow { 0 } else { random.usize(..variety) });
                    queue.push(&bound_for(traits, index), lane);
                }
                assert!(start_all(&queue).len() >= (WORKERS / 2) >> lane as usize);
                let neighbour = bound_for(std::array::from_fn(|at| usize::from(at == slow)), 0);
                queue.push(&neighbour, lane);
                assert_eq!(start_all(&queue), [neighbour], "trait {slow}, {lane:?}, variety {variety}");
            }
        }
    }

    #[test]
    fn objects_that_were_turned_away_keep_their_order_and_each_get_a_pass() {
        let (queue, keys) = (Queue::new(64), Vec::from_iter((0..100).map(|index| bound_for([0; 4], index))));
        keys.iter().for_each(|key| queue.edited(key));
        let mut passed = Vec::new();
        for _ in 0..4 {
            let started = start_all(&queue);
            started.iter().for_each(|key| queue.finish(key, None, None));
            passed.extend(started);
        }
        assert_eq!(passed, keys);
    }

    #[tokio::test]
    async fn only_an_objects_first_check_since_the_start_is_marked() {
        let (queue, object) = (Queue::new(64), key("a", "one"));
        queue.push_after(&object, Lane::Drift, Duration::ZERO);
        for is_first in [true, false] {
            assert_eq!(queue.take().await.unwrap().is_first_check, is_first);
            queue.finish(&object, Some(Memo::default()), Some((Lane::Drift, Duration::ZERO)));
        }
    }

    #[tokio::test]
    async fn retries_leave_workers_free_for_edits() {
        let queue = Queue::new(4);
        ["d1", "d2", "d3"].iter().for_each(|name| queue.push(&key("a", name), Lane::Retry));
        assert_eq!(drain(&queue), ["d1", "d2"]);
        queue.edited(&key("a", "edit"));
        assert_eq!(drain(&queue), ["edit"]);
    }
}
