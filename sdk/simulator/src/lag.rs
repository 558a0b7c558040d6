//! Reads that lag behind a write. They are counted, not timed, so a run is the same on any clock.

use std::collections::{HashMap, HashSet};

use serde_json::Value;

const REMEMBERED_MISSES: usize = 10_000;

/// How the reads of a collection lag.
#[derive(Clone, Copy, PartialEq)]
pub enum Lag {
    None,
    /// A new resource is not found, if its writer looked for it before. Google caches the miss.
    AfterMiss,
    /// A new resource is not found.
    AfterCreate,
    /// A new resource is not found, and a changed one is shown as it was.
    AfterWrite,
}

#[derive(Clone)]
struct Stale {
    writer: String,
    reads_left: u32,
    before: Option<Value>,
}

/// Only a writer's own reads lag, so that another caller cannot use them up.
#[derive(Clone, Default)]
pub struct Replicas {
    reads: u32,
    stale: HashMap<String, Stale>,
    /// Who found nothing at which key.
    misses: HashSet<(String, String)>,
}

impl Replicas {
    pub fn new(reads: u32) -> Self {
        Self { reads, ..Self::default() }
    }

    pub fn note_miss(&mut self, reader: &str, key: &str) {
        if self.misses.len() == REMEMBERED_MISSES {
            self.misses.clear();
        }
        self.misses.insert((reader.to_owned(), key.to_owned()));
    }

    pub fn note_write(&mut self, lag: Lag, writer: &str, key: &str, before: Option<Value>) {
        let lags = match lag {
            Lag::None => false,
            Lag::AfterMiss => self.misses.remove(&(writer.to_owned(), key.to_owned())) && before.is_none(),
            Lag::AfterCreate => before.is_none(),
            Lag::AfterWrite => true,
        };
        self.forget(key);
        if lags && self.reads > 0 {
            let stale = Stale { writer: writer.to_owned(), reads_left: self.reads, before };
            self.stale.insert(key.to_owned(), stale);
        }
    }

    /// Spends a lagging read, and gives what was there before the write.
    pub fn read(&mut self, reader: &str, key: &str) -> Option<Option<Value>> {
        let stale = self.stale.get_mut(key).filter(|stale| stale.writer == reader && stale.reads_left > 0)?;
        stale.reads_left -= 1;
        Some(stale.before.clone())
    }

    /// Whether a new resource is not seen yet. If so, that spends a lagging read.
    pub fn hides(&mut self, reader: &str, key: &str) -> bool {
        self.stale.get(key).is_some_and(|stale| stale.before.is_none()) && self.read(reader, key).is_some()
    }

    pub fn forget(&mut self, key: &str) {
        self.stale.remove(key);
    }

    pub fn catch_up(&mut self) {
        self.stale.clear();
    }
}
