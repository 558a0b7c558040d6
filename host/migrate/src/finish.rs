//! Removes what is left of Config Connector, and makes its CRDs Davit's.

use davit_engine::ports::Catalog;
use davit_kube::config_connector::owned::{is_owned, without_finalizer};
use davit_kube::config_connector::{NAMESPACE, OPERATOR_FINALIZER, USER_ROLES};
use davit_kube::crd;
use davit_kube::settings::definitions;
use kube::ResourceExt;

use crate::action::{Action, Step};
use crate::crds;
use crate::standing::unserved;
use crate::survey::Survey;
use crate::thing::Thing;
use crate::workload::OPERATOR_NAMESPACE;

const RBAC: &str = "rbac.authorization.k8s.io/v1";
const SUPPORTING_KINDS: [(&str, &str); 7] = [
    ("autoscaling/v2", "HorizontalPodAutoscaler"),
    ("v1", "Service"),
    ("v1", "ServiceAccount"),
    (RBAC, "RoleBinding"),
    (RBAC, "Role"),
    (RBAC, "ClusterRoleBinding"),
    (RBAC, "ClusterRole"),
];
const THEIR_LABELS: [&str; 2] = ["cnrm.cloud.google.com/system", "cnrm.cloud.google.com/operator-system"];

pub async fn step(survey: &Survey, catalog: &dyn Catalog) -> anyhow::Result<Step> {
    let running = survey.config_connectors_workloads().find(|workload| workload.may_be_running());
    if let Some(name) =
        running.map(|it| it.thing.to_string()).or(survey.managers.first().map(|it| it.workload.clone()))
    {
        return Ok(Step::refused(format!("{name} still runs. First run davit migrate take-over")));
    }
    if !survey.is_led {
        return Ok(Step::refused("Davit is not running. First run davit migrate take-over"));
    }
    let mut step = Step::default();
    step.notes.extend(
        unserved(survey.gaps()).into_iter().map(|line| format!("These stay, with no controller. {line}")),
    );
    step.actions.extend(survey.disown());
    hand_over_crds(survey, catalog, &mut step).await?;

    let mut leftovers = survey.webhooks.clone();
    for (version, kind) in SUPPORTING_KINDS {
        leftovers.extend(Thing::all(&survey.client, version, kind).await?.into_iter().filter(is_leftover));
    }
    leftovers.extend(survey.config_connectors_workloads().map(|workload| workload.thing.clone()));
    leftovers.extend(survey.namespaces.get(OPERATOR_NAMESPACE).cloned());
    // Deleted first, because nothing else shows that one without its finalizer is the operator's.
    let releases: Vec<_> = leftovers.iter().filter(|thing| has_finalizer(thing)).map(release).collect();
    leftovers.retain(|thing| thing.object.metadata.deletion_timestamp.is_none());
    step.actions.extend((!leftovers.is_empty()).then_some(Action::Delete(leftovers)));
    step.actions.extend(releases);
    Ok(step)
}

fn has_finalizer(thing: &Thing) -> bool {
    thing.object.finalizers().iter().any(|finalizer| finalizer == OPERATOR_FINALIZER)
}

fn release(thing: &Thing) -> Action {
    let mut patch = without_finalizer(&thing.object.metadata);
    davit_contract::path::remove(&mut patch, "metadata.resourceVersion");
    Action::Patch { thing: thing.clone(), patch, what: "remove the operator's finalizer".into() }
}

/// The managers' accounts are Davit's identities, and people's access rests on the two user roles.
fn is_leftover(thing: &Thing) -> bool {
    let name = thing.name();
    let is_needed = match thing.kind() {
        "ServiceAccount" => name.starts_with("cnrm-controller-manager"),
        "ClusterRole" => USER_ROLES.contains(&name),
        _ => false,
    };
    let is_theirs = THEIR_LABELS.iter().any(|label| thing.label(label) == Some("true"))
        || is_owned(&thing.object.metadata)
        || has_finalizer(thing)
        || thing.namespace() == NAMESPACE;
    is_theirs && !is_needed && (name.starts_with("cnrm-") || name.starts_with("configconnector-"))
}

async fn hand_over_crds(survey: &Survey, catalog: &dyn Catalog, step: &mut Step) -> anyhow::Result<()> {
    let plugins = survey.coverage.served_kinds().into_iter().filter_map(|kind| catalog.find(kind));
    let of_kinds: Vec<_> =
        plugins.filter(|it| !it.manifest().reference_only).map(|it| crd::definition(it.manifest())).collect();
    let settings: Vec<_> = survey
        .settings_objects
        .iter()
        .map(|it| davit_kube::api::object_from(&definitions::resource(it.kind()), &it.object))
        .collect();
    for wanted in of_kinds.into_iter().chain(definitions::all()) {
        let held = crds::get(&survey.client, wanted["metadata"]["name"].as_str().unwrap_or_default()).await?;
        let Some(held) = held.filter(|held| crd::own_digest(&held.object.metadata).is_none()) else {
            continue;
        };
        let kind = format!(
            "{}.{}",
            held.spec()["names"]["kind"].as_str().unwrap_or_default(),
            held.spec()["group"].as_str().unwrap_or_default()
        );
        let objects: Vec<_> =
            survey.objects.iter().chain(&settings).filter(|object| object.qualified_kind() == kind).collect();
        match crds::why_kept(&held, &wanted, &objects) {
            Some(why) => step.notes.push(format!("{held} stays as it is, because {why}")),
            None => step.actions.push(Action::HandOver(held, wanted)),
        }
    }
    Ok(())
}
