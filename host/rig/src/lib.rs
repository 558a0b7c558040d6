//! The engine in memory, for `davit plugin test`, the conformance runner and the native tests.

mod clock;
mod cloud;
mod cluster;
mod library;
mod native;
mod world;

pub use clock::SkippingClock;
pub use cloud::{InProcess, reply_to, request_for};
pub use cluster::{Contents, MemoryCluster};
pub use library::{Library, Loaded};
pub use native::{Native, NativeCode};
pub use world::{World, describe};
