//! The page that lists every kind.

use super::GENERATED;
use super::evidence::{GRADES, Share};
use crate::drift::DriftCheck;
use crate::known_failures::Fault;

#[derive(Default)]
pub struct Totals {
    pub grades: Vec<&'static str>,
    pub without_code: Share,
    pub mapped: Share,
    pub set: Share,
    pub changed: Share,
    pub recorded: Share,
    pub simulated: Share,
    pub drift: Vec<DriftCheck>,
    pub faults: Vec<Fault>,
}

pub fn coverage(totals: [Totals; 2], rows: &str, left_out: &str) -> String {
    let cells =
        |share: fn(&Totals) -> Share| totals.each_ref().map(|it| share(it).with_percentage()).join(" | ");
    let (recorded, simulated) = (cells(|it| it.recorded), cells(|it| it.simulated));
    let graded = |grade: &str| {
        let share =
            |it: &Totals| Share(it.grades.iter().filter(|own| **own == grade).count(), it.grades.len());
        let cells = totals.each_ref().map(|it| share(it).with_percentage()).join(" | ");
        format!("| Kinds whose best evidence is {grade} | {cells} |\n")
    };
    let grades = GRADES.map(graded).concat();
    let (mapped, without_code) = (cells(|it| it.mapped), cells(|it| it.without_code));
    let (set, changed) = (cells(|it| it.set), cells(|it| it.changed));
    let row = |fault: Fault| {
        let [core, all] = totals.each_ref().map(|it| it.faults.iter().filter(|own| **own == fault).count());
        format!("| Fixtures of built-in kinds that fail by a fault of {} | {core} | {all} |\n", fault.owner())
    };
    let faults = Fault::ALL.map(row).concat();
    let checked = |check: DriftCheck| {
        let share = |it: &Totals| Share(it.drift.iter().filter(|own| **own == check).count(), it.drift.len());
        let cells = totals.each_ref().map(|it| share(it).with_percentage()).join(" | ");
        format!("| Kinds whose drift is checked {} | {cells} |\n", check.words())
    };
    let drift = DriftCheck::ALL.map(checked).concat();
    format!(
        "{GENERATED}\n# Kinds\n\n\
         The core kinds are enabled by default. Add another, a service as in `compute.*`, or `all`, with `--extra-kinds` or the chart's `extraKinds`. Or add one with a [Plugin object](../plugin-delivery.md), which needs no restart.\n\n\
         | Measure | Core | All |\n|---|---|---|\n\
         {grades}\
         | Fixtures that pass against Config Connector's recordings | {recorded} |\n\
         | Fixtures without a recording that pass on the simulator | {simulated} |\n\
         {faults}\
         | Spec fields that are mapped | {mapped} |\n\
         | Spec fields that a passing recording sets | {set} |\n\
         | Mutable fields that a passing recording's update changes | {changed} |\n\
         | Kinds without code | {without_code} |\n\
         {drift}\n\
         The fixtures are Config Connector 1.155's, run by `./dev conformance DIR --built-in`; [conformance](../conformance.md) says what a pass means. Recordings of the kinds that are [left out](#left-out) count as failed. \
         None of this has run on Google Cloud. A recording is likely from Google if it differs from what Config Connector's mock answers; the others come from that mock, or their origin is not known. The simulator is Davit's own, so it shows only that a kind's requests fit Google's description of the API, and that they settle. A kind's simulator runs include Davit's own fixtures. A field is a scalar, a list of scalars, a map, a reference or a secret. \
         Each kind's page has its unmapped fields and failing fixtures, with whose fault each is and the evidence.\n\n\
         A [sweep](../architecture.md#drift-sweeps) checks many objects from one list, policy or parent. A kind costs one read each if it is a single setting, if its API has no list or lists only a part of each resource, or if the list mostly holds what no object manages, as those of projects and of metric descriptors do. A kind is never checked if its resource cannot be edited or cannot be read.\n\n\
         | Kind | Best evidence | Fields mapped | Set by a recording | Mutable and changed by one | Recordings passed | Simulator runs passed | Drift is checked | Core | Code | IAM target |\n|---|---|---|---|---|---|---|---|---|---|---|\n{rows}\n\
         ## Left out\n\nConfig Connector controls these kinds, and Davit does not.\n\n| Kind | Reason |\n|---|---|\n{left_out}"
    )
}
