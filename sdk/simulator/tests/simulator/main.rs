//! The simulator, driven as a client would drive Google Cloud.

mod answers;
mod checks;
mod compute;
mod container;
mod conventions;
mod defaults;
mod faults;
mod http;
mod lag;
mod policies;
mod proxy;
mod services;
mod sql;
mod states;
mod support;
mod teardown;
