//! Whether an IAM object's identity may write the policy, without which it holds no grant against another.

use super::Pass;
use super::save::{Saving, save};
use super::send;
use crate::Failure;
use crate::object::settings::Mode;
use crate::pass::bind::Bound;
use crate::pass::policy::is_contested;
use crate::pass::relations::has_own_identity;
use crate::ports::PolicyCalls;

/// An object that finds its grants in place has nothing to write. If another team could revoke them, it
/// writes the policy back as it is, once, before it becomes Ready.
pub(super) async fn give(
    pass: &mut Pass<'_>,
    bound: &mut Bound<'_>,
    calls: &PolicyCalls,
) -> Result<(), Failure> {
    let is_due = pass.record.journal.unproven && !pass.record.object.is_ready();
    if !is_due || !is_contested(&pass.record, bound).await? {
        return Ok(());
    }
    let response =
        send::same_policy(pass, calls).await.map_err(|silence| Failure::transient(silence.message))?;
    if response.is_success() {
        pass.record.journal.unproven = false;
        return save(pass, Saving::AfterTheFact).await;
    }
    if response.may_pass() || matches!(response.status, 409 | 412) {
        return Err(response.fault().into());
    }
    let message = format!(
        "This object's identity cannot write the policy, so another team can revoke its grants: {}",
        response.fault().message
    );
    pass.say_once(true, "GrantNotHeld", &message);
    Ok(())
}

/// An identity that may no longer even read the policy has to prove itself anew.
pub(in crate::pass) async fn note_denial(pass: &mut Pass<'_>) {
    let (record, findings) = (&pass.record, &pass.findings);
    let is_denied = findings.answers.denied && findings.outputs.is_none() && !findings.sent_a_write;
    let is_held = record.journal.target.is_some() && record.is_proven() && !record.object.is_deleting();
    if is_denied
        && is_held
        && pass.intent.settings.mode == Mode::Manage
        && has_own_identity(pass.env, record.namespace()).await
    {
        pass.record.journal.unproven = true;
        if let Err(error) = save(pass, Saving::BeforeACall).await {
            tracing::info!(%error, "the loss of access is not recorded yet");
        }
    }
}
