//! How objects bear on one another's deletion. A resource *lives in* its parent, and dies with it.
//! It *uses* what it refers to, the API that serves it, and the account and grants that it is managed with.

mod neighbour;
mod resource;
mod uses;

use std::collections::BTreeSet;
use std::sync::Arc;

use davit_contract::manifest::Manifest;
use davit_contract::template;

pub(super) use self::neighbour::{Neighbour, has_own_identity, same_identity};
pub(super) use self::resource::Resource;
use crate::Failure;
use crate::engine::Env;
use crate::ports::Plugin;

/// The objects around one whose deletion has begun.
#[derive(Default)]
pub(super) struct Ties {
    pub parents: Vec<Neighbour>,
    /// IAM objects on the resource count among them.
    pub contents: Vec<Neighbour>,
    pub users: Vec<Neighbour>,
    /// The UIDs of the users that cannot even read their own resources without this one.
    pub clients: BTreeSet<String>,
}

/// Searches the cluster on behalf of one object.
pub(super) struct Search<'a> {
    env: Env<'a>,
    kinds: Vec<Arc<dyn Plugin>>,
}

impl<'a> Search<'a> {
    pub async fn new(env: Env<'a>) -> Result<Self, Failure> {
        let kinds =
            env.cluster.kinds_in_use().await?.into_iter().filter_map(|kind| env.engine.catalog.find(&kind));
        // A composite has no resource. Its children speak for it.
        Ok(Self { env, kinds: kinds.filter(|plugin| plugin.manifest().children.is_empty()).collect() })
    }

    pub async fn ties(&self, of: &Neighbour) -> Result<Ties, Failure> {
        let (parents, mut contents) = (self.parents(of).await?, self.contents(of).await?);
        let mut users = uses::clients(self, of).await?;
        let clients = users.iter().map(|client| client.uid().to_owned()).collect();
        users.extend(uses::referrers(self, of, &parents).await?);
        users.sort_by(|one, other| one.uid().cmp(other.uid()));
        users.dedup_by(|one, other| one.uid() == other.uid());
        users.retain(|user| !parents.iter().chain(&contents).any(|other| other.uid() == user.uid()));
        for other in contents.iter_mut().chain(&mut users) {
            other.follow_composite(self.env, of).await?;
        }
        Ok(Ties { parents, contents, users, clients })
    }

    pub async fn parents(&self, of: &Neighbour) -> Result<Vec<Neighbour>, Failure> {
        let mut parents = Vec::new();
        for plugin in &self.kinds {
            let ids: Vec<_> =
                of.ancestors_of_kind(plugin.manifest()).filter_map(|parent| parent.id).collect();
            let ids: Vec<_> = ids.iter().map(String::as_str).collect();
            parents.extend(self.among(plugin, &ids, of, |parent| of.lives_in(&parent.resource)).await?);
        }
        Ok(parents)
    }

    async fn contents(&self, of: &Neighbour) -> Result<Vec<Neighbour>, Failure> {
        let (mut contents, resource) = (Vec::new(), &of.resource);
        if of.edits_policy() || resource.id.is_none() {
            return Ok(contents);
        }
        let could_live_there = |own: &Manifest| own.edits_policy.is_some() || resource.could_hold(own);
        for plugin in self.kinds.iter().filter(|plugin| could_live_there(plugin.manifest())) {
            contents.extend(self.among(plugin, &of.mentions(), of, |inner| inner.lives_in(resource)).await?);
        }
        Ok(contents)
    }

    /// The objects of a kind whose namespaces act as the account.
    async fn acting_as(
        &self,
        plugin: &Arc<dyn Plugin>,
        account: &str,
        asker: &Neighbour,
    ) -> Result<Vec<Neighbour>, Failure> {
        let (env, mut found) = (self.env, Vec::new());
        for object in env.cluster.objects_mentioning(&plugin.manifest().qualified_kind(), &[""]).await? {
            let namespace = object.metadata.namespace.clone();
            if object.metadata.uid == asker.uid()
                || env.cluster.identity_of(&namespace).await.as_deref() != Some(account)
            {
                continue;
            }
            // To need the account, it is enough that Google has answered it as that account.
            let has_acted = env.engine.journal(&object).is_some_and(|journal| journal.owns());
            let asking = if has_acted { namespace.as_str() } else { asker.namespace() };
            if let Some(Ok(other)) = Neighbour::with_a_say(env, plugin, object, asking).await? {
                found.extend(other.placed(env).await?);
            }
        }
        Ok(found)
    }

    /// The objects of a kind that mention any of the texts, pass the test, and have a say about `asker`.
    async fn among(
        &self,
        plugin: &Arc<dyn Plugin>,
        texts: &[&str],
        asker: &Neighbour,
        is_related: impl Fn(&Neighbour) -> bool,
    ) -> Result<Vec<Neighbour>, Failure> {
        let (env, mut found) = (self.env, Vec::new());
        if texts.is_empty() {
            return Ok(found);
        }
        for object in env.cluster.objects_mentioning(&plugin.manifest().qualified_kind(), texts).await? {
            if object.metadata.uid == asker.uid() {
                continue;
            }
            let Some(other) = Neighbour::with_a_say(env, plugin, object, asker.namespace()).await? else {
                continue;
            };
            // One that cannot be named has no resource that is known to be at stake.
            if let Some(other) = other.ok().filter(&is_related) {
                found.extend(other.placed(env).await?);
            }
        }
        Ok(found)
    }
}

impl Neighbour {
    /// What an object has in it if it names or refers to this one's resource.
    fn mentions(&self) -> Vec<&str> {
        let own = self.resource.id.as_deref().unwrap_or(template::last_segment(&self.resource.name));
        vec![own, &self.object().metadata.name]
    }
}
