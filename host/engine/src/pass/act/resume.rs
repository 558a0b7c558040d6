//! Puts back what the object has lost, and finishes what an earlier pass began.

use davit_contract::message::Effect;

use super::converge::go_past;
use super::save::{Saving, save};
use super::{Pass, capture, follow_operation};
use crate::annotations::{ABANDONED_CONTENTS, JOURNAL};
use crate::object::journal::Seal;
use crate::object::settings::Mode;
use crate::pass::bind::Bound;
use crate::pass::progress::Progress;
use crate::{FINALIZER, Failure};

/// It comes first, so that neither a failure nor an interval of zero leaves an owner without its journal
/// or its finalizers.
pub(in crate::pass) async fn mend(pass: &mut Pass<'_>) -> Result<(), Failure> {
    let record = &mut pass.record;
    if !record.journal.owns() || pass.intent.settings.mode != Mode::Manage {
        return Ok(());
    }
    record.journal.existed |=
        pass.env.manifest.keeps_data() && record.was_applied() && record.seal == Seal::Dated;
    if record.seal == Seal::Restored && !pass.env.manifest.children.is_empty() {
        record.journal.restored_at = Some(pass.env.now().as_second());
    }
    let object = &record.object;
    let is_stripped = |key| object.annotation(key).is_none() && object.remembered(key).is_some();
    let is_whole = record.seal == Seal::Whole
        && record.stored.as_ref() == Some(&record.journal)
        && object.has_finalizer(FINALIZER)
        && ![JOURNAL, ABANDONED_CONTENTS].into_iter().any(is_stripped);
    if is_whole { Ok(()) } else { save(pass, Saving::BeforeACall).await }
}

pub(in crate::pass) fn has_unfinished_work(pass: &Pass<'_>) -> bool {
    pass.record.journal.operation.is_some() || pass.record.journal.unstored
}

/// `None` means that nothing is left of it.
pub(in crate::pass) async fn finish_work(
    pass: &mut Pass<'_>,
    bound: &mut Bound<'_>,
) -> Result<Option<Progress>, Failure> {
    let is_discarding =
        pass.record.journal.operation.as_ref().is_some_and(|operation| operation.effect == Effect::Delete);
    let progress = match follow_operation(pass, bound).await {
        Ok(progress) => progress,
        Err(failure) => go_past(pass, failure).map(|()| None)?,
    };
    if progress.is_none() {
        pass.memo.attempts_mut().accept(pass.env.now());
    }
    match progress {
        Some(Progress::Gone) if is_discarding => capture::start_over(pass).await.map(Some),
        None if pass.record.journal.unstored => capture::store_at_last(pass, bound).await,
        progress => Ok(progress),
    }
}
