//! The parts of keeping a lease that write: making a holder's id, and giving the lease back.

use davit_contract::message::{Effect, Observation};
use serde_json::{Value, json};

use super::Pass;
use super::send::{self, Purpose};
use crate::pass::bind::Bound;
use crate::pass::decide::lease::{self, Lease, Leasing, changes_only_lease};
use crate::pass::propose::{live_labels, propose};
use crate::ports::NoAnswer;
use crate::{Failure, Journal};

pub(super) async fn prepare(pass: &Pass<'_>) -> Result<Leasing, Failure> {
    let holder = match pass.intent.settings.leases {
        true => Some(pass.writes.make_lease_holder(pass.record.namespace()).await?),
        false => None,
    };
    Ok(Leasing { holder, expiration: pass.memo.lease_expiration(), is_impossible: false })
}

pub(super) fn remember(pass: &mut Pass<'_>, leasing: &Leasing) {
    pass.memo.asked_for_lease(leasing.expiration);
    if leasing.is_impossible {
        let message =
            format!("No lease is kept, because the labels of a {} cannot change", pass.env.manifest.kind);
        pass.say_once(true, "NotHonoured", &message);
    }
}

/// One try, since abandoning may depend on neither the cloud nor the plugin.
pub(super) async fn release(pass: &mut Pass<'_>) {
    if pass.intent.settings.leases
        && let Err(problem) = remove_labels(pass).await
    {
        pass.publish(
            true,
            "LeaseNotReleased",
            &format!("The lease will run out within 40 minutes: {problem}"),
        );
    }
}

async fn remove_labels(pass: &mut Pass<'_>) -> Result<(), Failure> {
    let env = pass.env;
    let Some(mut bound) = Bound::for_deletion(env, &mut pass.record, &mut pass.findings).await? else {
        return Ok(());
    };
    bound.deleting = false;
    let observation = pass.observe(&mut bound).await?;
    let holder = env.cluster.lease_holder(pass.record.namespace()).await?;
    let is_ours = Lease::running(env, &observation).is_some_and(|lease| Some(lease.holder) == holder);
    let (true, Observation::Present(found)) = (is_ours, &observation) else {
        return Ok(());
    };
    bound.desired.labels = live_labels(env.manifest, &found.live);
    lease::label(&mut bound, None);
    // An empty spec leaves drift alone. A plugin that cannot plan from one gets the whole.
    let (journal, ignored) = (&pass.record.journal, &pass.intent.ignored);
    let spec = std::mem::replace(&mut bound.desired.spec, json!({}));
    let stateless = Journal { state: Value::Null, ..journal.clone() };
    let narrow = propose(&mut bound, &stateless, ignored, &observation).await;
    bound.desired.spec = spec;
    let proposal = match narrow.ok().filter(changes_only_lease) {
        Some(proposal) => proposal,
        None => propose(&mut bound, journal, ignored, &observation).await?,
    };
    let step = match proposal.steps.as_slice() {
        [step] if step.effect == Effect::Update && changes_only_lease(&proposal) => step,
        _ => return Err(Failure::transient("removing it would change other fields too")),
    };
    let purpose = Purpose::of(&pass.record, &bound, &proposal);
    let answer = send::request(pass, &bound, &step.request, &purpose).await?;
    let response = answer.map_err(|NoAnswer { message, .. }| Failure::transient(message))?;
    if response.is_success() { Ok(()) } else { Err(response.fault().into()) }
}
