//! The first stage: what the annotations of an object and its namespace ask for.

use davit_contract::message::Origin;
use davit_contract::path;

use super::record::Record;
use crate::annotations::{self, COMPOSED_BY, DELETION_POLICY, INTERVAL, RECONCILE_NOW, RECREATE};
use crate::engine::Env;
use crate::object::ignored::Ignored;
use crate::object::settings::{self, Annotations, Mode, Settings, StateIntoSpec};
use crate::object::status_copy::StatusCopy;
use crate::{FINALIZER, Failure, Object};

#[derive(Default)]
pub(super) struct Intent {
    pub settings: Settings,
    pub ignored: Ignored,
    pub status_copy: StatusCopy,
    /// With an interval of zero, an object that is up to date is left alone until it asks for a pass.
    pub is_frozen: bool,
}

/// What deleting the object means for its resource.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fate {
    Paused,
    NotOwned,
    Observed,
    /// Deleting a CRD deletes its objects, which nobody means as deleting their resources.
    KindRemoved,
    Abandoned,
    /// A composite's child, which found its resource in place.
    Borrowed,
    Deleted,
}

impl Fate {
    pub fn why_kept(self) -> String {
        match self {
            Self::Observed => "the object only observes it".into(),
            Self::KindRemoved => "its CRD is being deleted".into(),
            Self::Abandoned => format!("{DELETION_POLICY} is \"abandon\""),
            Self::Borrowed => "this object has no record of creating it".into(),
            Self::Paused | Self::NotOwned | Self::Deleted => "the object has never had it".into(),
        }
    }
}

/// With the namespace's annotations.
pub(super) async fn mode(env: Env<'_>, object: &Object) -> Result<(Mode, Annotations), Failure> {
    let namespace = env.cluster.namespace_annotations(&object.metadata.namespace).await?;
    Ok((settings::mode(object, &namespace)?, namespace))
}

pub(super) async fn to_keep(
    env: Env<'_>,
    record: &Record,
    mode: Mode,
    namespace: &Annotations,
) -> Result<Intent, Failure> {
    let (object, manifest) = (&record.object, env.manifest);
    let mut settings = Settings { mode, ..safeguards(env, record, namespace)? };
    settings.state_into_spec = match settings::state_into_spec(object)? {
        Some(own) => own,
        None if record.is_taken_over() || manifest.edits_policy.is_some() => StateIntoSpec::Absent,
        None => env.cluster.default_state_into_spec(record.namespace()).await?,
    };
    settings.recreate =
        object.annotation(RECREATE).or(namespace.get(RECREATE).map(String::as_str)).map(str::to_owned);
    settings.approves_differences = settings::approves_differences(object, namespace)?;
    let (mut ignored, status_copy) = (Ignored::of(object, manifest)?, StatusCopy::of(object, manifest)?);
    ignored.dropped = settings::keeps_dropped(object, namespace)?;
    annotations::interval(object, manifest)?;
    let is_asking = object.annotation(RECONCILE_NOW) != record.journal.requested.as_deref();
    let is_frozen = object.annotation(INTERVAL) == Some("0")
        && manifest.edits_policy.is_none()
        && mode == Mode::Manage
        && object.is_up_to_date()
        && !(is_asking || settings.leases || object.is_observed());
    Ok(Intent { settings, ignored, status_copy, is_frozen })
}

pub(super) async fn to_delete(env: Env<'_>, record: &Record) -> Result<(Fate, Intent), Failure> {
    let object = &record.object;
    let with = |fate, settings| Ok((fate, Intent { settings, ..Intent::default() }));
    if !object.has_finalizer(FINALIZER) || record.disowns() {
        return with(Fate::NotOwned, Settings::default());
    }
    if env.cluster.kind_is_being_removed(object).await? {
        return with(Fate::KindRemoved, Settings::default());
    }
    // No mistake in another annotation holds up an object whose resource stays.
    let read = mode(env, object).await;
    let (mode, namespace) = read.clone().unwrap_or_default();
    let leaving =
        || Settings { leases: leases(env, record, &namespace).unwrap_or_default(), ..Settings::default() };
    if mode == Mode::Paused {
        return with(Fate::Paused, Settings { mode, ..Settings::default() });
    }
    if mode == Mode::Observe || object.is_observed() {
        return with(Fate::Observed, Settings { mode, ..Settings::default() });
    }
    if abandons(env, object, &namespace).await?
        || (!env.manifest.children.is_empty() && object.orphans_its_children())
    {
        return with(Fate::Abandoned, leaving());
    }
    let origin = record.stored.as_ref().or(record.hint.as_ref()).map(|journal| journal.origin);
    if object.annotation(COMPOSED_BY).is_some() && origin != Some(Origin::Created) {
        return with(Fate::Borrowed, leaving());
    }
    read?;
    let settings = safeguards(env, record, &namespace)?;
    settings::refuse_misplaced_abandon(object)?;
    annotations::directives(object, env.manifest)?;
    with(Fate::Deleted, settings)
}

/// A composite's child follows its parent when both go. One that its parent withdraws is deleted.
pub(super) async fn abandons(
    env: Env<'_>,
    object: &Object,
    namespace: &Annotations,
) -> Result<bool, Failure> {
    let mark = object.annotation(COMPOSED_BY).filter(|_| object.annotation(DELETION_POLICY).is_none());
    let Some((kind, name)) = mark.and_then(|mark| mark.split_once('/')) else {
        return annotations::abandons_in(object, namespace);
    };
    let is_terminating = env.cluster.is_terminating(&object.metadata.namespace).await?;
    match env.cluster.object(kind, &object.metadata.namespace, name).await? {
        Some(parent) if parent.is_deleting() || is_terminating => {
            Ok(parent.orphans_its_children() || annotations::abandons_in(&parent, namespace)?)
        }
        Some(_) => Ok(false),
        // Only a parent that keeps its children goes before them.
        None => Ok(is_terminating || annotations::abandons_in(object, namespace)?),
    }
}

/// Several of Config Connector's kinds have this field beside the annotation. Their plugins carry it out.
pub(super) fn spec_abandons(object: &Object) -> bool {
    matches!(path::get_str(&object.spec, "deletionPolicy"), Some("ABANDON" | "DISABLE"))
}

/// The settings that bear on a deletion too.
fn safeguards(env: Env<'_>, record: &Record, namespace: &Annotations) -> Result<Settings, Failure> {
    settings::refuse_unknown(&record.object)?;
    let adoption = settings::adoption(&record.object)?;
    Ok(Settings { adoption, leases: leases(env, record, namespace)?, ..Settings::default() })
}

fn leases(env: Env<'_>, record: &Record, namespace: &Annotations) -> Result<bool, Failure> {
    // What another controller did not stamp on an object, it did not apply to it.
    let defaults = if record.is_taken_over() { &Annotations::new() } else { namespace };
    settings::leases(&record.object, defaults, env.manifest)
}
