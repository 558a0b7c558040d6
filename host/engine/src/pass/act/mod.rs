//! The fifth stage: carries a decision out. Nothing else writes to the cloud.

mod abandon;
mod capture;
mod children;
mod claim;
mod converge;
mod debt;
mod delete;
mod gate;
mod grants;
mod idle;
mod lease;
mod merge;
mod operation;
mod pass;
mod proof;
mod resume;
mod save;
mod send;
mod status_copy;
mod successor;
mod write;

pub(super) use self::children::compose;
pub(super) use self::converge::converge;
pub(super) use self::debt::repay_after;
pub(super) use self::delete::delete;
pub(super) use self::idle::{pause, stay_frozen, warn_of_annotations, watch};
use self::operation::follow_operation;
pub(super) use self::pass::{Pass, one_line};
pub(super) use self::proof::note_denial;
pub(super) use self::resume::{finish_work, has_unfinished_work, mend};
pub(super) use self::save::note_takeover;
