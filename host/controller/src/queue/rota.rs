//! Whose turn it is, among the objects that are due.

use std::collections::VecDeque;

use davit_kube::Key;
use foldhash::HashMap;
use tokio::time::Instant;

use super::shares::{Seat, Shares};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Lane {
    Edit,
    Retry,
    Drift,
}

impl Lane {
    pub const ALL: [Self; 3] = [Self::Edit, Self::Retry, Self::Drift];

    pub fn name(self) -> &'static str {
        match self {
            Self::Edit => "edit",
            Self::Retry => "retry",
            Self::Drift => "drift",
        }
    }
}

#[derive(Default)]
pub(crate) struct Rota {
    edits: Turns,
    /// Retries and drift checks share turns, or one namespace's failures would stop another's checks.
    others: Turns,
}

impl Rota {
    pub(super) fn push(&mut self, key: Key, lane: Lane, seat: Seat, due: Instant) {
        if lane == Lane::Edit { &mut self.edits } else { &mut self.others }.push(key, lane, seat, due);
    }

    pub(super) fn pop(&mut self, shares: &Shares) -> Option<(Key, Lane, Seat)> {
        self.edits.pop(shares).or_else(|| self.others.pop(shares))
    }
}

#[derive(Default)]
struct Turns {
    order: VecDeque<Box<str>>,
    /// By namespace.
    waiting: HashMap<Box<str>, Vec<Line>>,
    /// How many wait for each [`Seat::of_any_team`]. While those are full, no namespace need be asked.
    sought: HashMap<Seat, usize>,
}

/// Objects for which there is either room or none, each with the time since which it is due. It is never empty.
struct Line {
    lane: Lane,
    seat: Seat,
    keys: VecDeque<(Instant, Key)>,
}

impl Turns {
    fn push(&mut self, key: Key, lane: Lane, seat: Seat, due: Instant) {
        *self.sought.entry(seat.of_any_team()).or_default() += 1;
        let lines = self.waiting.entry(key.namespace().into()).or_insert_with(|| {
            self.order.push_back(key.namespace().into());
            Vec::new()
        });
        match lines.iter_mut().find(|line| (line.lane, line.seat) == (lane, seat)) {
            Some(line) => line.keys.push_back((due, key)),
            None => lines.push(Line { lane, seat, keys: [(due, key)].into() }),
        }
    }

    fn pop(&mut self, shares: &Shares) -> Option<(Key, Lane, Seat)> {
        self.sought.keys().find(|seat| shares.admit(**seat))?;
        let (turn, first) = self.order.iter().enumerate().find_map(|(turn, namespace)| {
            let lines =
                self.waiting[namespace].iter().enumerate().filter(|(_, line)| shares.admit(line.seat));
            Some((turn, lines.min_by_key(|(_, line)| (line.lane, line.keys[0].0))?.0))
        })?;
        let namespace = self.order.remove(turn)?;
        let lines = self.waiting.get_mut(&namespace)?;
        let line = &mut lines[first];
        let next = line.keys.pop_front().map(|(_, key)| (key, line.lane, line.seat));
        match self.sought.get_mut(&line.seat.of_any_team()) {
            Some(count) if *count > 1 => *count -= 1,
            _ => drop(self.sought.remove(&line.seat.of_any_team())),
        }
        if line.keys.is_empty() {
            lines.remove(first);
        }
        if lines.is_empty() {
            self.waiting.remove(&namespace);
        } else {
            self.order.push_back(namespace);
        }
        next
    }
}
