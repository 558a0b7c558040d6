//! The objects that use a resource.

use davit_contract::manifest::{Manifest, Method};
use davit_contract::value::texts;
use davit_contract::{path, template};
use serde_json::Value;

use super::Search;
use super::neighbour::Neighbour;
use super::resource::{Resource, refers_to};
use crate::Failure;
use crate::object::values_from::{self, Source};
use crate::projects::is_number;
use crate::resolve::mentions;

const MEMBER_PREFIX: &str = "serviceAccount:";

pub(super) async fn referrers(
    search: &Search<'_>,
    of: &Neighbour,
    parents: &[Neighbour],
) -> Result<Vec<Neighbour>, Failure> {
    let mut users = by_reference(search, of).await?;
    users.extend(by_name(search, of).await?);
    users.extend(through_a_parent(search, of, parents).await?);
    users.extend(as_member(search, of).await?);
    users.extend(by_value(search, of).await?);
    Ok(users)
}

pub(super) async fn clients(search: &Search<'_>, of: &Neighbour) -> Result<Vec<Neighbour>, Failure> {
    Ok([of_api(search, of).await?, of_identity(search, of).await?].concat())
}

/// Once an account has gone, Google keeps its grants under another name, which no object would revoke.
async fn as_member(search: &Search<'_>, of: &Neighbour) -> Result<Vec<Neighbour>, Failure> {
    let (account, mut users) = (template::last_segment(&of.resource.name), Vec::new());
    if account.ends_with(".gserviceaccount.com") && !of.edits_policy() {
        for plugin in search.kinds.iter().filter(|plugin| plugin.manifest().edits_policy.is_some()) {
            users.extend(
                search.among(plugin, &[account], of, |user| accounts_behind(user).contains(&account)).await?,
            );
        }
    }
    Ok(users)
}

/// The objects that take a value from its status.
async fn by_value(search: &Search<'_>, of: &Neighbour) -> Result<Vec<Neighbour>, Failure> {
    let is_source = |source: &Source| {
        of.manifest.answers_to(&source.kind) && of.address() == (&*source.namespace, &*source.name)
    };
    let is_user = |user: &Neighbour| {
        values_from::of(user.object(), &user.manifest).iter().any(|taken| taken.sources().any(is_source))
    };
    let (mention, mut users) = (format!("/{}:status.", of.object().metadata.name), Vec::new());
    for plugin in &search.kinds {
        users.extend(search.among(plugin, &[&mention], of, is_user).await?);
    }
    Ok(users)
}

async fn by_reference(search: &Search<'_>, of: &Neighbour) -> Result<Vec<Neighbour>, Failure> {
    let mut users = Vec::new();
    for plugin in
        search.kinds.iter().filter(|plugin| refers_to(plugin.manifest(), &of.manifest) && !of.edits_policy())
    {
        users.extend(
            search
                .among(plugin, &of.mentions(), of, |user| refers(user, &of.resource, &[of.address()]))
                .await?,
        );
    }
    Ok(users)
}

/// Some kinds name another resource of their service in plain text, and not by a reference.
async fn by_name(search: &Search<'_>, of: &Neighbour) -> Result<Vec<Neighbour>, Failure> {
    let is_peer = |kind: &Manifest| {
        kind.group == of.manifest.group && kind.edits_policy.is_none() && !of.edits_policy()
    };
    // Text is weaker than a reference, so it never makes two objects wait for each other.
    let is_user = |user: &Neighbour| {
        has_name(&user.object().spec, &of.resource.name)
            && user.resource.name != of.resource.name
            && !has_name(&of.object().spec, &user.resource.name)
            && !refers(of, &user.resource, &[user.address()])
    };
    let mut users = Vec::new();
    for plugin in search.kinds.iter().filter(|plugin| is_peer(plugin.manifest())) {
        users.extend(search.among(plugin, &[&of.resource.name], of, is_user).await?);
    }
    Ok(users)
}

/// Whether some text in a spec is the name, or a link that ends in it.
fn has_name(spec: &Value, name: &str) -> bool {
    name.contains('/') && texts(spec).any(|text| template::relative_name(text) == name)
}

/// Stored data that uses a resource depends on its parts too: on a network's peering, or on a key's grants.
async fn through_a_parent(
    search: &Search<'_>,
    of: &Neighbour,
    parents: &[Neighbour],
) -> Result<Vec<Neighbour>, Failure> {
    let catalog = &search.env.engine.catalog;
    let referred =
        of.manifest.references.iter().flat_map(|rule| &rule.targets).filter_map(|it| catalog.find(&it.kind));
    let kinds = referred.map(|plugin| plugin.manifest().clone()).chain([of.resource.manifest.clone()]);
    let mut ancestors: Vec<_> =
        kinds.flat_map(|kind| of.ancestors_of_kind(&kind).collect::<Vec<_>>()).collect();
    ancestors.retain(|ancestor| ancestor.name.split('/').count() > 2 || ancestor.project.is_none());
    let mut users = Vec::new();
    for ancestor in &ancestors {
        // The parent's object may have gone already, leaving only its name in references.
        let referred = references(of, ancestor).filter_map(|reference| address_in(reference, of));
        let present = parents.iter().filter(|it| it.resource.is(ancestor)).map(Neighbour::address);
        let objects: Vec<_> = present.chain(referred).collect();
        let names = objects.iter().map(|(_, name)| *name);
        let texts: Vec<_> = names.chain(ancestor.id.as_deref()).collect();
        let is_user = |user: &Neighbour| {
            refers(user, ancestor, &objects)
                && !user.lives_in(ancestor)
                && !refers(of, &user.resource, &[user.address()])
        };
        let could_be = |own: &Manifest| own.holds_data && refers_to(own, &ancestor.manifest);
        for plugin in search.kinds.iter().filter(|plugin| could_be(plugin.manifest())) {
            users.extend(search.among(plugin, &texts, of, is_user).await?);
        }
    }
    Ok(users)
}

/// A shared resource that is named after an API stands for that API in its project.
async fn of_api(search: &Search<'_>, of: &Neighbour) -> Result<Vec<Neighbour>, Failure> {
    let api = of
        .resource
        .id
        .as_deref()
        .and_then(|id| id.strip_suffix(".googleapis.com"))
        .filter(|_| of.manifest.shared);
    let (Some(api), Some(project)) = (api, of.resource.project.as_deref()) else {
        return Ok(Vec::new());
    };
    let is_host = |method: &Method| method.host().split(['.', '-']).any(|label| label == api);
    let is_served = |kind: &Manifest| {
        kind.methods
            .iter()
            .any(|(name, method)| (name == "get" || name.starts_with("delete")) && is_host(method))
    };
    let is_user = |user: &Neighbour| {
        let is_here =
            user.resource.project.as_deref().map_or(user.namespace() == of.namespace(), |own| own == project);
        let kind = &user.resource.manifest;
        let calls_it = match user.edits_policy() {
            true => kind.policy.as_ref().is_some_and(|policy| is_host(&policy.set)),
            false => is_served(kind),
        };
        is_here && calls_it && !user.resource.is(&of.resource)
    };
    let mut users = Vec::new();
    for plugin in &search.kinds {
        if plugin.manifest().edits_policy.is_some() || is_served(plugin.manifest()) {
            users.extend(search.among(plugin, &[project, of.namespace()], of, is_user).await?);
        }
    }
    Ok(users)
}

/// An account, its keys and its grants are used by every object of a namespace that acts as it.
async fn of_identity(search: &Search<'_>, of: &Neighbour) -> Result<Vec<Neighbour>, Failure> {
    let (cluster, mut users) = (search.env.cluster, Vec::new());
    for account in accounts_behind(of) {
        if !cluster.is_identity(account).await {
            continue;
        }
        // Of the account's own parts, each needs the others, and the account goes last.
        let is_the_account = !of.edits_policy() && template::last_segment(&of.resource.name) == account;
        let is_apart = |user: &Neighbour| is_the_account || !accounts_behind(user).contains(&account);
        for plugin in &search.kinds {
            users.extend(search.acting_as(plugin, account, of).await?.into_iter().filter(is_apart));
        }
    }
    Ok(users)
}

/// The accounts that the object is, is a part of, or grants a role to.
fn accounts_behind(neighbour: &Neighbour) -> Vec<&str> {
    let mut found: Vec<_> =
        neighbour.resource.name.split('/').filter(|segment| segment.contains('@')).collect();
    if neighbour.edits_policy() {
        let given = [&neighbour.record.journal.state, &neighbour.object().spec].into_iter().flat_map(texts);
        found.extend(given.filter_map(|text| text.strip_prefix(MEMBER_PREFIX)));
    }
    found.sort_unstable();
    found.dedup();
    found
}

/// Whether a reference of the user's means the resource, which the objects at these addresses name.
fn refers(user: &Neighbour, resource: &Resource, objects: &[(&str, &str)]) -> bool {
    references(user, resource).any(|reference| {
        address_in(reference, user).is_some_and(|address| objects.contains(&address))
            || text(reference, "external").is_some_and(|external| spells(external, user, resource))
    })
}

/// The user's references to any resource of this one's kind.
fn references<'a>(user: &'a Neighbour, resource: &'a Resource) -> impl Iterator<Item = &'a Value> {
    let rules = user.manifest.references.iter();
    rules
        .filter(|rule| rule.targets.iter().any(|target| resource.manifest.answers_to(&target.kind)))
        .flat_map(|rule| path::find(&user.object().spec, rule.path.trim_start_matches("spec.")))
        .filter(|reference| text(reference, "kind").is_none_or(|kind| kind == resource.manifest.kind))
}

fn address_in<'a>(reference: &'a Value, user: &'a Neighbour) -> Option<(&'a str, &'a str)> {
    Some((text(reference, "namespace").unwrap_or(user.namespace()), text(reference, "name")?))
}

fn text<'a>(reference: &'a Value, key: &str) -> Option<&'a str> {
    reference[key].as_str().filter(|text| !text.is_empty())
}

/// References are spelled in many ways. Taking one too many for a use only changes the order.
fn spells(external: &str, user: &Neighbour, resource: &Resource) -> bool {
    let given = external.split_once("projects/").and_then(|(_, rest)| rest.split('/').next());
    let is_short = !external.contains(['/', '@', '.']);
    let project = given.or(user
        .resource
        .project
        .as_deref()
        .filter(|_| is_short && resource.name.starts_with("projects/")));
    let is_elsewhere = project
        .zip(resource.project.as_deref())
        .is_some_and(|(its, own)| its != own && its != "-" && !is_number(its));
    !is_elsewhere && mentions(&external.into(), template::last_segment(&resource.name), "-_")
}
