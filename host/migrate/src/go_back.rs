//! Gives every object back to Config Connector.

use davit_contract::path;
use davit_engine::annotations::{IGNORE_FIELDS, MODE};
use davit_engine::ports::Catalog;
use davit_engine::{Object, Reason};
use davit_kube::admission::INSTALLATION_LABEL;
use davit_kube::inventory::is_resource_group;
use davit_kube::settings::TAKEN_KINDS;
use davit_kube::settings::sources::without_taken_kinds;
use kube::api::ListParams;
use serde_json::json;

use crate::action::{Action, Step};
use crate::defaults;
use crate::standing::{is_in_flight, named};
use crate::survey::Survey;
use crate::thing::{Thing, resource};
use crate::workload::Part;

pub async fn step(survey: &Survey, catalog: &dyn Catalog) -> anyhow::Result<Step> {
    if survey.parts(Part::Operator).next().is_none() {
        return Ok(Step::refused(
            "Config Connector's operator is not installed. Stop Davit, install the operator, and run this again",
        ));
    }
    if survey.is_led && survey.parts(Part::Davit).next().is_none() {
        return Ok(Step::refused(
            "Davit runs, and not as the chart's Deployment. Stop it, and run this again",
        ));
    }
    let mut step = Step { risks: risks(survey), ..Step::default() };
    let is_foreign = |it: &&Object| !is_resource_group(it.api_version.split('/').next().unwrap_or_default());
    step.notes.extend(
        named(survey.objects.iter().filter(is_foreign))
            .map(|names| format!("Config Connector lacks the kind of {names}, so nothing will serve them")),
    );

    step.actions.extend(survey.running(Part::Davit).cloned().map(Action::Stop));
    step.actions.extend(survey.is_led.then(|| survey.await_davit(false)));
    let (mut policies, own) =
        (Vec::new(), ListParams::default().labels(&format!("{INSTALLATION_LABEL}={}", survey.home)));
    for kind in ["ValidatingAdmissionPolicyBinding", "ValidatingAdmissionPolicy"] {
        policies.extend(
            Thing::list(&survey.client, &resource("admissionregistration.k8s.io/v1", kind), None, &own)
                .await?,
        );
    }
    step.actions.extend((!policies.is_empty()).then_some(Action::Delete(policies)));

    let fills = defaults::fill_in(survey, catalog).await?;
    if !fills.is_empty() {
        // After a partial takeover they still run, and would refuse what is filled in.
        step.actions.extend(survey.running(Part::Webhook).cloned().map(Action::Stop));
        step.actions.extend((!survey.webhooks.is_empty()).then(|| Action::Delete(survey.webhooks.clone())));
    }
    let restarts_webhooks = !fills.is_empty();
    step.actions.extend(fills);

    let edits: Vec<_> = survey.settings_objects.iter().filter_map(inclusion).collect();
    let restarts_managers = !edits.is_empty();
    step.actions.extend(
        survey.running(Part::Manager).filter(|_| restarts_managers).cloned().map(Action::StopToRestart),
    );
    step.actions.extend(edits);
    // The operator scales up nothing that someone else has stopped.
    let starting = survey.config_connectors_workloads().filter(|it| match it.part {
        Part::Webhook if restarts_webhooks => true,
        Part::Manager if restarts_managers => true,
        _ => !it.is_up(),
    });
    step.actions.extend(starting.cloned().map(Action::Start));
    Ok(step)
}

fn inclusion(settings: &Thing) -> Option<Action> {
    let what = format!("give {} back to Config Connector", settings.annotation(TAKEN_KINDS)?);
    let listed =
        path::items(&without_taken_kinds(&settings.object), "experiments.resourceSettings.resources")
            .to_vec();
    let rest = (!listed.is_empty()).then(|| json!({"resources": listed}));
    let patch = json!({"metadata": {"annotations": {TAKEN_KINDS: null}}, "spec": {"experiments": {"resourceSettings": rest}}});
    Some(Action::Patch { thing: settings.clone(), patch, what })
}

/// Which objects, and what is at risk.
type Check<'a> = (&'a dyn Fn(&Object) -> bool, &'a str);

/// What Davit holds back, and Config Connector would not.
fn risks(survey: &Survey) -> Vec<String> {
    let is_held_back = |object: &Object| {
        let of_namespace =
            survey.namespaces.get(&object.metadata.namespace).and_then(|it| it.annotation(MODE));
        object.annotation(MODE).into_iter().chain(of_namespace).any(|mode| mode != "manage")
    };
    let is_unapplied = |it: &Object| survey.is_led && it.is_ready() && !it.is_up_to_date();
    let checks: [Check; 7] = [
        (&is_in_flight, "an operation is running, which Config Connector cannot follow. Wait for it"),
        (&is_unapplied, "an edit has yet to be applied. Wait for it"),
        (
            &is_held_back,
            "Davit only observes or has paused, and Config Connector would manage and delete. Abandon and delete the object, or remove davit.dev/mode",
        ),
        (
            &|it| it.annotation(IGNORE_FIELDS).is_some(),
            "Config Connector would enforce what davit.dev/ignore-fields lists. Take those fields out of the spec, and remove the annotation",
        ),
        (
            &|it| it.has_reason(Reason::ManagementConflict),
            "Config Connector would write to a resource that is another's. Delete the object",
        ),
        (
            &|it| it.has_reason(Reason::DeleteHeld),
            "Config Connector would carry out a delete that Davit holds. Approve it, or abandon the object",
        ),
        (
            &|it| it.has_reason(Reason::ResourceLost) || it.has_reason(Reason::CreateOutcomeUnknown),
            "Config Connector would make a new resource. Follow the object's message",
        ),
    ];
    let returning = || survey.objects.iter().filter(|object| !survey.is_config_connectors(object));
    let risk =
        |(applies, why): Check| Some(format!("{}: {why}", named(returning().filter(|it| applies(it)))?));
    checks.into_iter().filter_map(risk).collect()
}
