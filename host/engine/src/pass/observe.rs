//! The third stage: reads the live resource. It also finds what a create made when its answer was
//! lost, without taking a look-alike for it.

use davit_contract::message::{Fault, Observation, Origin};
use davit_contract::path;

use super::bind::{Bound, Unbound};
use super::findings::Findings;
use super::gateway::{Gateway, Mishaps};
use super::record::{Record, VISIBILITY_SECONDS};
use super::whereabouts::look_up_project;
use crate::object::journal::{Creation, Twin};
use crate::ports::{Cloud, GuestError};
use crate::{Cause, FINALIZER, Failure, Journal, Reason, Retry, memo};

const FETCHING: &str = "error fetching live state";

pub(super) async fn observe(
    cloud: &Cloud,
    record: &mut Record,
    bound: &mut Bound<'_>,
    findings: &mut Findings,
) -> Result<Observation, Failure> {
    let wanted = || memo::digest((&bound.desired.labels, &bound.desired.spec));
    findings.wanted.get_or_insert_with(wanted);
    let refused = record.journal.creating.as_ref().and_then(|creation| creation.refused_spec.clone());
    let current = refused
        .filter(|_| bound.place.awaits_id())
        .map(|sent| std::mem::replace(&mut bound.desired.spec, sent));
    let observed = read_own(cloud, record, bound, findings).await;
    if let Some(current) = current {
        bound.desired.spec = current;
    }
    let mut observation = observed?;
    // What cannot be looked for is taken at Google's word. What a look-alike hides is not.
    let has_twin = record.journal.creating.as_ref().is_some_and(|creation| creation.twin.is_some());
    if observation == Observation::Unknown && record.journal.refused && !has_twin {
        observation = read(cloud, &record.journal, bound, findings, false).await?;
    }
    if let Observation::Absent(_) = observation {
        refuse_unrecorded_create(cloud, record, bound, findings).await?;
    }
    if let Observation::Present(found) = &observation {
        record.journal.note_found();
        record.journal.existed |= bound.env.manifest.keeps_data() && !bound.deleting;
        if let Some(name) = &found.name {
            bound.assign_name(&mut record.journal, name)?;
        }
        bound.desired.status = found.status.clone();
        findings.outputs = Some(found.status.clone());
    }
    Ok(observation)
}

/// Binds an object that stays. It may take another name once its creates are known to have made nothing,
/// or once its plugin has moved the resource there.
pub(super) async fn bind_to_keep<'a>(
    cloud: &Cloud,
    record: &mut Record,
    mut unbound: Unbound<'a>,
    findings: &mut Findings,
) -> Result<Bound<'a>, Failure> {
    let may_have_nothing = record.journal.origin == Origin::Created && !record.had_its_resource();
    let relocates = unbound.env.manifest.relocates;
    match unbound.pin_name(record).await {
        Err(renamed) if renamed.cause == Cause::ImmutableField && (may_have_nothing || relocates) => {
            let (container, mut old) = (unbound.desired.container.clone(), unbound.bind(&record.journal)?);
            match observe(cloud, record, &mut old, findings).await {
                Ok(Observation::Absent(_)) => {}
                observed if relocates => return observed.map(|_| old),
                _ => return Err(renamed),
            }
            if record.sent_within(VISIBILITY_SECONDS, old.env.now()) {
                let message =
                    format!("making sure that the last create did not make {}", record.journal.name);
                return Err(Failure::new(Reason::Updating, Retry::Busy, message));
            }
            unbound = old.unbind();
            (unbound.desired.container, record.journal.origin) = (container, Origin::None);
            unbound.pin_name(record).await?;
        }
        pinned => pinned?,
    }
    let mut bound = unbound.bind(&record.journal)?;
    look_up_project(cloud, record, &mut bound).await?;
    Ok(bound)
}

/// What the search for a lost create finds although the create has not been sent.
pub(super) async fn find_twin(
    cloud: &Cloud,
    journal: &Journal,
    bound: &mut Bound<'_>,
    findings: &mut Findings,
) -> Option<Twin> {
    if !bound.place.awaits_id() {
        return None;
    }
    match read(cloud, journal, bound, findings, true).await {
        Ok(Observation::Present(found)) => Some(found.name.map_or(Twin::Unknown, Twin::Named)),
        Ok(Observation::Absent(_) | Observation::Unknown) => None,
        Err(_) => Some(Twin::Unknown),
    }
}

/// Another controller's finalizer says that it may have sent a create, and lost the id. Nothing says
/// whether a look-alike came of that, so it is neither taken nor made a second time.
async fn refuse_unrecorded_create(
    cloud: &Cloud,
    record: &Record,
    bound: &mut Bound<'_>,
    findings: &mut Findings,
) -> Result<(), Failure> {
    let is_unrecorded = record.stored.is_none() && record.object.has_finalizer(FINALIZER);
    if !is_unrecorded || bound.deleting || !bound.place.awaits_id() {
        return Ok(());
    }
    let Observation::Present(found) = read(cloud, &record.journal, bound, findings, true).await? else {
        return Ok(());
    };
    let name = found.name.as_ref().unwrap_or(&record.journal.name);
    let message = format!(
        "{name} may have been created for this object before, with no record of its id. \
         To manage it, set spec.resourceID to that id; for another one, make a new object"
    );
    Err(Failure::new(Reason::CreateOutcomeUnknown, Retry::Rarely, message))
}

/// Keyed, because a spec can hold a password, and the journal is there for all to read.
pub(super) fn spec_digest(record: &Record, bound: &Bound<'_>) -> String {
    let mut spec = bound.desired.spec.clone();
    path::remove(&mut spec, "resourceID");
    let tag = bound.env.engine.key.tag("spec", record.salt(), spec.to_string().as_bytes());
    hex::encode(&tag.as_ref()[..8])
}

/// After a lost create, only a resource that is sure to be this object's counts.
async fn read_own(
    cloud: &Cloud,
    record: &Record,
    bound: &mut Bound<'_>,
    findings: &mut Findings,
) -> Result<Observation, Failure> {
    let journal = &record.journal;
    let (sent, twin) = match &journal.creating {
        Some(Creation { spec: Some(sent), twin, .. }) if bound.place.awaits_id() => (sent, twin),
        creating => return read(cloud, journal, bound, findings, creating.is_some()).await,
    };
    if *sent != spec_digest(record, bound) {
        return Ok(Observation::Unknown);
    }
    match (read(cloud, journal, bound, findings, true).await, twin) {
        (Ok(Observation::Present(found)), Some(Twin::Named(twin))) if found.name.as_ref() == Some(twin) => {
            read(cloud, journal, bound, findings, false).await
        }
        (Ok(Observation::Present(_)), Some(Twin::Unknown)) => Ok(Observation::Unknown),
        // Several match.
        (Err(failure), Some(_)) if failure.retry == Retry::Rarely => Ok(Observation::Unknown),
        (observed, _) => observed,
    }
}

async fn read(
    cloud: &Cloud,
    journal: &Journal,
    bound: &mut Bound<'_>,
    findings: &mut Findings,
    recovering: bool,
) -> Result<Observation, Failure> {
    let mut subject = bound.subject(journal);
    subject.desired.recovering = recovering;
    let gateway = Gateway::open(bound, cloud, &mut findings.answers);
    let observed =
        async { Ok::<_, Failure>(bound.guest().await?.observe(&subject, gateway.clone()).await) }.await;
    let Mishaps { refusal, trouble, may_pass, is_partial } = gateway.close(&mut findings.answers);
    let partial = || {
        Fault::transient(
            "Google could not reach every region, so its list does not show that the resource is gone",
        )
    };
    let trouble = trouble.or_else(|| is_partial.then(partial));
    let observed = match (observed?, refusal, trouble) {
        (_, Some(refusal), _) => Err(GuestError::Broken(refusal)),
        // Whatever the plugin made of it, a read that failed does not show absence.
        (Ok(Observation::Absent(_)), _, Some(fault)) => Err(GuestError::Fault(fault)),
        (Ok(Observation::Present(found)), ..) if !found.status.is_object() => {
            Err(GuestError::Broken("returned a status that is not a JSON object".into()))
        }
        (observed, ..) => observed,
    };
    observed.map_err(|error| match error {
        GuestError::Fault(fault) => Failure::of_read(fault, may_pass).during(FETCHING),
        broken => bound.env.blame(broken).during(FETCHING),
    })
}
