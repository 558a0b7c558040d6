//! How many workers the passes that are alike may have, so that whatever makes them slow leaves
//! workers for every other pass.
//!
//! Passes can have a namespace, a kind, a service and a project in common. Each that a group has in
//! common takes an eighth off its share. So the passes of a slow service, say, cannot fill any group
//! that another service's pass is in: within that group, they have one thing more in common.

use davit_kube::Key;
use foldhash::HashMap;

use crate::store::hash;

/// Never zero.
fn mark(text: &str) -> u32 {
    hash(text) as u32 | 1
}

/// The service and the project that an object's calls go to. The default is that they are not known yet.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Destination([u32; 2]);

impl Destination {
    pub fn new(service: &str, project: &str) -> Self {
        Self([service, project].map(mark))
    }
}

/// A namespace, a kind, a service and a project. Zero stands for any.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Group([u32; 4]);

impl Group {
    pub fn of(key: &Key, Destination([service, project]): Destination) -> Self {
        Self([mark(key.namespace()), mark(key.kind()), service, project])
    }

    fn holds(self, other: Self) -> bool {
        self.0.into_iter().zip(other.0).all(|(own, other)| own == 0 || own == other)
    }

    /// Every group that holds this one, itself included.
    fn wider(self) -> impl Iterator<Item = Self> {
        let is_chosen = |choice: u8, at: usize| choice & (1 << at) != 0;
        let choices =
            (0..16).filter(move |choice| (0..4).all(|at| self.0[at] != 0 || !is_chosen(*choice, at)));
        choices.map(move |choice| {
            Self(std::array::from_fn(|at| if is_chosen(choice, at) { self.0[at] } else { 0 }))
        })
    }

    fn share_of(self, workers: usize) -> usize {
        workers - workers / 8 * self.0.iter().filter(|mark| **mark != 0).count()
    }
}

/// Each, with those after it, has half the workers of the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) enum Urgency {
    Edit,
    Routine,
    /// An object's first check since the start, whose reads wait their turn.
    FirstCheck,
}

impl Urgency {
    const ALL: [Self; 3] = [Self::Edit, Self::Routine, Self::FirstCheck];
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Seat {
    pub group: Group,
    pub urgency: Urgency,
}

impl Seat {
    /// In any namespace and project. If there is no room for that, there is none for this.
    pub fn of_any_team(self) -> Self {
        let Group([_, kind, service, _]) = self.group;
        Self { group: Group([0, kind, service, 0]), ..self }
    }
}

/// The passes that count as a worker.
#[derive(Default)]
pub(super) struct Shares {
    workers: usize,
    seats: HashMap<Key, Seat>,
    /// How many are no more urgent than each urgency.
    taken: HashMap<Group, [usize; 3]>,
    /// The groups that have no room, each from an urgency on.
    full: Vec<Seat>,
}

impl Shares {
    pub fn of(workers: usize) -> Self {
        Self { workers, ..Self::default() }
    }

    pub fn admit(&self, seat: Seat) -> bool {
        !self.full.iter().any(|full| full.urgency <= seat.urgency && full.group.holds(seat.group))
    }

    pub fn sit(&mut self, key: &Key, seat: Seat) {
        self.seats.insert(key.clone(), seat);
        self.count(seat, |taken| *taken += 1);
    }

    pub fn leave(&mut self, key: &Key) -> Option<Seat> {
        self.seats.remove(key).inspect(|seat| self.count(*seat, |taken| *taken -= 1))
    }

    fn count(&mut self, seat: Seat, change: impl Fn(&mut usize)) {
        self.full.retain(|full| !full.group.holds(seat.group));
        for group in seat.group.wider() {
            let taken = self.taken.entry(group).or_default();
            taken[..=seat.urgency as usize].iter_mut().for_each(&change);
            if taken[0] == 0 {
                self.taken.remove(&group);
                continue;
            }
            let is_full = |urgency: &Urgency| {
                taken[*urgency as usize] >= group.share_of(self.workers.div_ceil(1 << *urgency as usize))
            };
            self.full.extend(Urgency::ALL.into_iter().find(is_full).map(|urgency| Seat { group, urgency }));
        }
    }
}
