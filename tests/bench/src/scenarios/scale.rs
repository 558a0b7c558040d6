//! The whole mix in namespaced mode: made Ready, and then relisted and swept after a restart.

use std::time::Duration;

use serde_json::Value;

use super::waiting::EDITS;
use crate::plot::{self, Point};
use crate::report::{Report, Target};
use crate::rig::Rig;
use crate::{Arguments, load};

const SIZES: [usize; 3] = [3_000, 10_000, 30_000];
const HUGE: usize = 100_000;
/// In seconds. At the usual interval, the largest size alone would have drift checks while it is still created.
const INTERVAL: u64 = 3600;

pub fn run(arguments: &Arguments, report: &Report) {
    let measured = SIZES.map(|size| measure(arguments, arguments.size(size)));
    let [(small, _), _, (large, latency)] = &measured;
    let (objects, teams) = (large.objects, large.objects.div_ceil(load::TEAM_SIZE));
    let peaks = measured.iter().map(|(point, _)| format!("{:.0} at {}", point.peak_mib, point.objects));
    let measure = format!("Peak resident MiB at {objects} objects in {teams} namespaces");
    report.row(measure, large.peak_mib, Target::AtMost(128.0), peaks.collect::<Vec<_>>().join(", "));

    report_cpu(report, small, large);

    let measure = format!("p99 of an edit during a sweep of {objects}, against idle");
    let from = format!("{:.0} and {:.0} ms", latency.in_sweep, latency.idle);
    report.row(measure, latency.in_sweep / latency.idle, Target::AtMost(3.0), from);
    if let Some(file) = &arguments.plot {
        std::fs::write(file, plot::svg(&measured.map(|(point, _)| point))).expect("write the plot");
    }
}

pub fn run_huge(arguments: &Arguments, report: &Report) {
    let [(small, _), (huge, _)] = [SIZES[0], HUGE].map(|size| measure(arguments, arguments.size(size)));
    let from = format!("{} namespaces", huge.objects.div_ceil(load::TEAM_SIZE));
    report.row(
        format!("Peak resident MiB at {} objects", huge.objects),
        huge.peak_mib,
        Target::AtMost(350.0),
        from,
    );
    report_cpu(report, &small, &huge);
}

fn report_cpu(report: &Report, small: &Point, large: &Point) {
    let [few, many] = [small, large].map(|point| point.cpu_seconds * 1000.0 / point.objects as f64);
    let measure = format!("CPU per object at {}, against {}", large.objects, small.objects);
    report.row(measure, many / few, Target::AtMost(1.0), format!("{many:.2} and {few:.2} ms"));
}

struct Latency {
    idle: f64,
    in_sweep: f64,
}

fn measure(arguments: &Arguments, count: usize) -> (Point, Latency) {
    let objects = load::objects(load::MIX, count).into_iter();
    let objects = Vec::from_iter(objects.map(|object| load::checked_every(INTERVAL, object)));
    let mut rig = Rig::start(arguments, Duration::ZERO);
    let edits = if count == arguments.size(SIZES[2]) { arguments.size(EDITS) } else { 10 };
    let idle = rig.edit_latency(edits);
    rig.restart_with_teams(&objects);
    let before = rig.cluster.davit_requests();
    let seconds = rig.wait_all(&objects, "UpToDate");
    let (first_peak, cpu_seconds) = (rig.subject.peak_mib(), rig.subject.cpu_seconds());
    let requests = (rig.cluster.davit_requests() - before) as f64 / count as f64;
    rig.subject.start();
    let in_sweep = rig.edit_latency(edits);
    let delete_ms = cpu_for_a_delete(&rig, &objects);
    let second_peak = rig.subject.peak_mib();
    eprintln!(
        "{count} objects: Ready in {seconds} s, {cpu_seconds} s of CPU, {requests:.2} Kubernetes requests each, \
         peaks of {first_peak:.0} and {second_peak:.0} MiB, {delete_ms:.0} ms of CPU for a delete"
    );
    (Point { objects: count, peak_mib: first_peak.max(second_peak), cpu_seconds }, Latency { idle, in_sweep })
}

/// Of a few teams' topics and grants, all at once. Every other team has objects of the same names.
fn cpu_for_a_delete(rig: &Rig, objects: &[Value]) -> f64 {
    let is_doomed = |object: &&Value| object["kind"] == "PubSubTopic" || object["kind"] == "IAMPolicyMember";
    let doomed = Vec::from_iter(objects.iter().take(3 * load::TEAM_SIZE).filter(is_doomed).cloned());
    let before = rig.subject.cpu_seconds();
    rig.delete(&doomed);
    (rig.subject.cpu_seconds() - before) * 1000.0 / doomed.len() as f64
}
