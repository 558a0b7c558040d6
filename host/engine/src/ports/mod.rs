//! What the engine needs from the world.

mod cloud;
mod cluster;
mod plugin;

use jiff::Timestamp;

pub use self::cloud::{Call, Cloud, NoAnswer, Policies, PolicyCalls, RECALLED, Reply, Transport, UNCHANGED};
pub use self::cluster::{
    ClusterError, ClusterReads, ClusterWrites, Event, Incident, Matches, Near, Permit, Secret,
};
pub use self::plugin::{Catalog, Guest, GuestError, Plugin, Reader};
pub use crate::object::settings::StateIntoSpec;
pub use crate::object::status_copy::CopyKind;

pub trait Clock: Send + Sync {
    fn now(&self) -> Timestamp;
}

pub struct SystemClock;

impl Clock for SystemClock {
    fn now(&self) -> Timestamp {
        Timestamp::now()
    }
}
