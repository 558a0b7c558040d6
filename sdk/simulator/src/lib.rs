//! A stateful stand-in for Google Cloud, for tests, demos and plugin authors.
//!
//! A request passes through these layers:
//!
//! ```text
//! server -> simulator (faults, log) -> call (routing, checks) -> services -> rest -> cloud
//! ```
//!
//! `rest` implements Google's API conventions once, led by Discovery documents. A module under
//! `services` holds only what one service does differently.

mod availability;
mod call;
mod cloud;
mod discovery;
mod error;
mod faults;
mod identity;
mod ids;
mod issuers;
mod json;
mod lag;
mod message;
mod names;
mod operations;
mod options;
mod proxy;
mod rest;
mod roles;
mod server;
mod services;
mod simulator;
mod store;

pub use faults::{Effect, Fault};
pub use issuers::Issuer;
pub use message::{LoggedRequest, Request, Response};
pub use options::Options;
pub use server::{Running, serve};
pub use simulator::Simulator;
pub use store::Store;
