//! One object's lifecycle. The engine knows no Kubernetes client, Wasmtime or socket: it reaches
//! them through [`ports`], so the controller, plans and the conformance suite all run this code.

mod audit;
mod authorise;
mod clues;
mod destroyed;
mod engine;
mod failure;
mod memo;
mod object;
mod pass;
pub mod ports;
mod projects;
mod resolve;
pub mod secret_like;
mod shared_read;
mod turns;
mod vault;

pub use audit::{Motive, WriteRecord};
pub use authorise::authorise;
pub use engine::{Context, Engine};
pub use failure::{Cause, Failure, Reason, Retry};
pub use memo::Memo;
pub use object::journal::{Journal, JournalKey};
pub use object::{
    DEEPEST_SPEC, DEFENDER_FINALIZER, FINALIZER, Metadata, Object, USABLE, annotations, check, ownership,
    titles, value_checks, values_from,
};
pub use pass::{Assumptions, Handover, Next, Plan, ReadBack};
pub use shared_read::{Listed, SharedRead};
