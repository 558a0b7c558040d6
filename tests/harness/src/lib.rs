//! A real cluster, the simulator and Davit on loopback, for tests and the demo.
//!
//! Every call blocks and panics with an explanation, so a test reads as a list of steps:
//!
//! ```no_run
//! let stack = davit_harness::Stack::start(&["PubSubTopic"]);
//! let team = stack.cluster.namespace("team");
//! team.create("PubSubTopic", "orders", serde_json::json!({})).wait_ready();
//! assert!(stack.cloud.exists("pubsub.googleapis.com/v1/projects/team/topics/orders"));
//! ```
//!
//! Dropping a value stops its processes, and a failing test prints their logs.

mod address;
mod cloud;
mod cluster;
pub mod config_connector;
mod davit;
mod emulator;
pub mod locations;
pub mod names;
pub mod payments;
mod process;
mod rest;
mod runtime;
mod stack;
mod wait;
pub mod webhook;

pub use address::free_address;
pub use cloud::{Cloud, CloudRequest, METADATA_ACCOUNT};
pub use cluster::{
    Cluster, Condition, Event, KubernetesWrite, MANAGER_NAMESPACE, Namespace, Object, Release, read_manifests,
};
pub use davit::{Credentials, Davit, DavitOptions, fetch};
pub use emulator::PubSubEmulator;
pub use process::Process;
pub use rest::Rest;
pub use runtime::block_on;
pub use stack::Stack;
pub use wait::{wait_for, wait_until};
