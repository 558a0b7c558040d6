//! Which of a policy's grants other objects want.

use std::collections::BTreeSet;

use davit_contract::policy::{Edit, Grant, GrantSet};
use davit_contract::value::texts;

use super::{edits_of, opposite_objects};
use crate::engine::Env;
use crate::object::titles;
use crate::pass::bind::{Bound, Unbound};
use crate::pass::findings::Findings;
use crate::pass::record::Record;
use crate::pass::relations::same_identity;
use crate::ports::{Matches, Near};
use crate::{FINALIZER, Failure, Journal, Object, Retry};

/// Contested grants that other objects want, and those objects.
#[derive(Default)]
pub(in crate::pass) struct Wanted {
    pub grants: Vec<Grant>,
    pub by: Vec<Object>,
    /// Other identities' objects that want one too, but have not shown that they could grant it.
    pub unproven: Vec<Object>,
}

impl Wanted {
    pub fn keep_from(&self, edit: &mut Edit) {
        let wanted = GrantSet::of(&self.grants);
        edit.remove.retain(|grant| !wanted.has(grant));
    }

    pub fn notice(&self) -> String {
        let grants: BTreeSet<_> =
            self.grants.iter().map(|it| format!("{} for {}", it.role, it.member)).collect();
        let grants = grants.into_iter().collect::<Vec<_>>().join(", ");
        format!("Grants stay that other objects want: {} ({grants})", titles(&self.by))
    }
}

/// Whether another identity's object could revoke a grant that this one wants.
pub(in crate::pass) async fn is_contested(record: &Record, bound: &mut Bound<'_>) -> Result<bool, Failure> {
    let own: Vec<_> =
        edits_of(bound, &record.journal, &[]).await?.into_iter().flat_map(|edit| edit.add).collect();
    let Wanted { by, unproven, .. } = wanted_by_others(record, bound, &own).await?;
    for other in [by, unproven, opposite_objects(bound.env, &record.journal).await?].concat() {
        if !same_identity(bound.env, record.namespace(), &other.metadata.namespace).await {
            return Ok(true);
        }
    }
    Ok(false)
}

pub(in crate::pass) async fn wanted_by_others(
    asker: &Record,
    bound: &mut Bound<'_>,
    contested: &[Grant],
) -> Result<Wanted, Failure> {
    let (env, mut wanted) = (bound.env, Wanted::default());
    if contested.is_empty() {
        return Ok(wanted);
    }
    bound.instance.release();
    let roles = Vec::from_iter(BTreeSet::from_iter(contested.iter().map(|grant| grant.role.as_str())));
    let members = BTreeSet::from_iter(contested.iter().map(|grant| grant.member.to_ascii_lowercase()));
    for plugin in env.engine.catalog.policy_editors() {
        let env = Env::new(env.engine, plugin.as_ref(), env.cluster);
        for other in near(env, asker, &roles).await? {
            if other.is_deleting() || other.metadata.uid == asker.uid() {
                continue;
            }
            let mut other = Record::open(env.engine, other);
            if !could_have_a_say(&other, asker) {
                continue;
            }
            let own = Box::pin(grants_of(env, &mut other, &asker.journal, contested, &members)).await?;
            if own.is_empty() {
                continue;
            }
            let own = GrantSet::of(&own);
            let shared: Vec<_> = contested.iter().filter(|grant| own.has(grant)).cloned().collect();
            if shared.is_empty() {
                continue;
            }
            if other.is_proven() || same_identity(env, other.namespace(), asker.namespace()).await {
                wanted.grants.extend(shared);
                wanted.by.push(other.object);
            } else {
                wanted.unproven.push(other.object);
            }
        }
    }
    Ok(wanted)
}

/// All that could have a say, among those that mention a role. A large cluster has thousands of others.
async fn near(env: Env<'_>, asker: &Record, roles: &[&str]) -> Result<Matches, Failure> {
    let name = asker.journal.resource();
    let claims =
        [false, true].map(|exclusive| Journal { name: name.into(), exclusive, ..Journal::default() }.claim());
    let near = Near { namespace: asker.namespace(), claims: &claims };
    Ok(env.cluster.objects_near(&env.manifest.qualified_kind(), roles, near).await?)
}

fn is_same_policy(one: &Journal, other: &Journal) -> bool {
    (&one.target, one.resource()) == (&other.target, other.resource())
}

/// In another namespace, that takes a signed journal.
fn could_have_a_say(other: &Record, asker: &Record) -> bool {
    match &other.stored {
        Some(journal) => is_same_policy(journal, &asker.journal),
        None => {
            other.namespace() == asker.namespace()
                && (other.object.has_finalizer(FINALIZER) || !other.object.is_observed())
        }
    }
}

/// The grants that an object wants in the asker's policy, unless it names none of the contested members.
async fn grants_of(
    env: Env<'_>,
    record: &mut Record,
    asker: &Journal,
    contested: &[Grant],
    members: &BTreeSet<String>,
) -> Result<Vec<Grant>, Failure> {
    let (unbound, resolved) =
        Unbound::resolve(env, record, &mut Findings::new(env.engine, record.salt())).await;
    // This spares a plugin's run for each of the policy's other members.
    let spells_members_out = resolved.is_ok() && !env.manifest.iam_members.is_empty();
    let is_contested = |text: &str| members.contains(&text.to_ascii_lowercase());
    if spells_members_out && !texts(&unbound.desired.spec).any(is_contested) {
        return Ok(Vec::new());
    }
    let bound = if record.journal.owns() {
        unbound.bind(&record.journal)
    } else {
        unbound.bind_by_spec(record).await
    };
    let Some(mut bound) = bound.ok().filter(|_| is_same_policy(&record.journal, asker)) else {
        return Ok(Vec::new());
    };
    // What it would add to an empty policy; or, while it cannot say, what it would take back.
    bound.deleting = resolved.is_err();
    let held = if bound.deleting { contested } else { &[] };
    let edits = match edits_of(&mut bound, &record.journal, held).await {
        Err(failure) if failure.retry == Retry::Rarely => return Ok(Vec::new()),
        edits => edits?,
    };
    // One that was refused the whole policy has no say in its parts.
    let edits = edits.into_iter().filter(|edit| record.is_owner() || !edit.exclusive);
    Ok(edits.flat_map(|edit| if bound.deleting { edit.remove } else { edit.add }).collect())
}
