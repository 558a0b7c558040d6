//! The operations that are running or remembered.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use serde_json::Value;
use tokio::time::Instant;

use crate::json::Json;
use crate::store::Store;

const REMEMBERED_OPERATIONS: usize = 20_000;

#[derive(Clone)]
pub struct Unfinished {
    pub key: String,
    pub ends: Instant,
    pub ending: Value,
    /// The key of the resource that it works on.
    pub target: String,
    pub change: Change,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Change {
    Create,
    Delete,
    Other,
}

#[derive(Clone)]
pub struct Operations {
    pub duration: Duration,
    pub by_key: BTreeMap<String, Value>,
    /// All take equally long, so the front one ends first.
    pub unfinished: VecDeque<Unfinished>,
    finished: VecDeque<String>,
}

impl Operations {
    pub fn new(duration: Duration) -> Self {
        Self { duration, by_key: BTreeMap::new(), unfinished: VecDeque::new(), finished: VecDeque::new() }
    }

    /// Makes every unfinished operation due now.
    pub fn hurry(&mut self) {
        let now = Instant::now();
        self.unfinished.iter_mut().for_each(|operation| operation.ends = now);
    }

    /// Ends the operations whose time is up.
    pub fn settle(&mut self, store: &mut Store) {
        let now = Instant::now();
        while let Some(operation) = self.unfinished.pop_front_if(|operation| operation.ends <= now) {
            if operation.change == Change::Delete {
                store.remove_tree(&operation.target);
            }
            if let Some(body) = self.by_key.get_mut(&operation.key) {
                body.assign(operation.ending);
            }
            self.finished.push_back(operation.key);
        }
        let excess = self.finished.len().saturating_sub(REMEMBERED_OPERATIONS);
        for key in self.finished.drain(..excess) {
            self.by_key.remove(&key);
        }
    }
}
