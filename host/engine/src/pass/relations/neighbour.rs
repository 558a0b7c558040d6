//! Another object, with the resource that it names.

use std::sync::Arc;

use davit_contract::manifest::Manifest;
use davit_contract::template;

use super::resource::Resource;
use crate::annotations::COMPOSED_BY;
use crate::engine::Env;
use crate::pass::bind::Unbound;
use crate::pass::findings::Findings;
use crate::pass::intent;
use crate::pass::record::Record;
use crate::ports::Plugin;
use crate::{Cause, FINALIZER, Failure, Object};

#[derive(Clone)]
pub(in crate::pass) struct Neighbour {
    pub record: Record,
    /// Of its own kind.
    pub manifest: Arc<Manifest>,
    /// For an IAM object, the one whose policy it edits.
    pub resource: Resource,
    /// It is being deleted, or its namespace is.
    pub is_going: bool,
    /// It is going only in that its composite is, which will delete it after the children of later stages.
    pub awaits_its_turn: bool,
}

/// Whether two namespaces reach Google as one principal, so that either could do what the other does.
pub(in crate::pass) async fn same_identity(env: Env<'_>, one: &str, other: &str) -> bool {
    if one == other {
        return true;
    }
    let identity = env.cluster.identity_of(one).await;
    identity.is_some() && identity == env.cluster.identity_of(other).await
}

/// Whether other namespaces can act as other principals. If not, there is nothing to prove to them.
pub(in crate::pass) async fn has_own_identity(env: Env<'_>, namespace: &str) -> bool {
    const NO_NAMESPACE: &str = "";
    !same_identity(env, namespace, NO_NAMESPACE).await
}

impl Neighbour {
    /// `record` has its name pinned.
    pub fn new(env: Env<'_>, manifest: &Arc<Manifest>, record: Record) -> Option<Self> {
        let holder = match &record.journal.target {
            Some(kind) => env.engine.catalog.find(kind)?.manifest().clone(),
            None => manifest.clone(),
        };
        let resource = Resource::of(&holder, &record.journal)?;
        Some(Self {
            is_going: record.object.is_deleting(),
            awaits_its_turn: false,
            record,
            manifest: manifest.clone(),
            resource,
        })
    }

    /// An object of another identity has a say only once its signed journal shows that it has written to
    /// the resource. The inner error says why one that has a say cannot be named.
    pub async fn with_a_say(
        env: Env<'_>,
        plugin: &Arc<dyn Plugin>,
        object: Object,
        asking_namespace: &str,
    ) -> Result<Option<Result<Self, Failure>>, Failure> {
        let mut record = Record::open(env.engine, object);
        if !record.is_proven() && !same_identity(env, record.namespace(), asking_namespace).await {
            return Ok(None);
        }
        if !record.journal.owns() {
            let env = Env { only_names: true, ..Env::new(env.engine, plugin.as_ref(), env.cluster) };
            let (unbound, resolved) =
                Unbound::resolve(env, &record, &mut Findings::new(env.engine, "")).await;
            if let Err(unnamed) = Box::pin(unbound.bind_by_spec(&mut record)).await {
                let problem = resolved.err().unwrap_or(unnamed);
                return if problem.cause == Cause::Cluster { Err(problem) } else { Ok(Some(Err(problem))) };
            }
        }
        Ok(Self::new(env, plugin.manifest(), record).map(Ok))
    }

    /// With [`Self::is_going`] settled. `None` for one that is going with no finalizer to hold it.
    pub async fn placed(mut self, env: Env<'_>) -> Result<Option<Self>, Failure> {
        self.is_going = self.is_going || env.cluster.is_terminating(self.namespace()).await?;
        Ok(Some(self).filter(|this| !this.is_going || this.object().has_finalizer(FINALIZER)))
    }

    /// Counts it as going if a composite other than `asker`'s is about to delete it.
    pub(super) async fn follow_composite(&mut self, env: Env<'_>, asker: &Self) -> Result<(), Failure> {
        let (object, namespace) = (self.object(), self.namespace());
        let mark = object.annotation(COMPOSED_BY);
        let is_sibling = mark == asker.object().annotation(COMPOSED_BY) && namespace == asker.namespace();
        let Some((kind, name)) =
            mark.and_then(|mark| mark.split_once('/')).filter(|_| !self.is_going && !is_sibling)
        else {
            return Ok(());
        };
        if env.cluster.object(kind, namespace, name).await?.is_some_and(|parent| parent.is_deleting()) {
            let defaults = env.cluster.namespace_annotations(namespace).await?;
            let goes = match intent::abandons(env, object, &defaults).await {
                Err(failure) if failure.cause == Cause::Cluster => return Err(failure),
                abandons => abandons == Ok(false),
            };
            (self.is_going, self.awaits_its_turn) = (goes, goes);
        }
        Ok(())
    }

    pub fn object(&self) -> &Object {
        &self.record.object
    }

    pub fn uid(&self) -> &str {
        self.record.uid()
    }

    pub fn namespace(&self) -> &str {
        self.record.namespace()
    }

    /// The object's namespace and name.
    pub fn address(&self) -> (&str, &str) {
        (self.namespace(), &self.object().metadata.name)
    }

    pub fn edits_policy(&self) -> bool {
        self.manifest.edits_policy.is_some()
    }

    /// Grants live in the resource whose policy holds them.
    pub fn lives_in(&self, parent: &Resource) -> bool {
        parent.holds(&self.resource) || (self.edits_policy() && parent.is(&self.resource))
    }

    /// The resources of a kind that this one lives in, whether or not any object names them.
    pub(super) fn ancestors_of_kind<'a>(
        &'a self,
        kind: &'a Arc<Manifest>,
    ) -> impl Iterator<Item = Resource> + 'a {
        let name = &self.resource.name;
        let names = (0..name.split('/').count()).map(|count| template::ancestor(name, count));
        let names = names.chain(self.resource.container.as_deref());
        names.filter_map(|name| Resource::named(kind, name)).filter(|parent| self.lives_in(parent))
    }
}
