//! What a new pod and a CI job pay, since they have no cache.

use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

use davit_harness::{Cloud, locations};

use crate::report::{Report, Target};
use crate::rig::{PROBE_TEAM, Rig, Spent};
use crate::subject::cpu_seconds_of_children;
use crate::{Arguments, load};

/// Time to start and to watch every kind, which is not what is measured.
const STARTING: Duration = Duration::from_secs(10);

pub fn run(arguments: &Arguments, report: &Report) {
    let baseline = arguments.of_baseline();
    let slower = baseline.as_ref().map(|baseline| first_topic(baseline).1);
    let (rig, own) = first_topic(arguments);
    report.against_baseline("First topic after a start", own, slower, "s", Target::AtMost(0.1));

    let objects = load::in_equal_parts(&load::team(0), arguments.size(1_000));
    let before = rig.spent();
    rig.create_with_namespaces(&objects);
    let seconds = rig.wait_ready(&objects);
    let Spent { cpu_ms, requests, cloud_reads } = rig.spent_since(&before, objects.len());
    let from = format!(
        "{:.0} MiB afterwards, {:.0} private; {seconds} s; for each, {cpu_ms:.1} ms of CPU, {requests:.2} \
         Kubernetes requests and {cloud_reads:.2} cloud reads",
        rig.subject.resident_mib(),
        rig.subject.private_mib()
    );
    let measure = format!("Peak resident MiB for {} new objects, with no cache", objects.len());
    report.row(measure, rig.subject.peak_mib(), Target::AtMost(64.0), from);
    drop(rig);

    let (own, slower) = (plan(arguments), baseline.as_ref().map(plan));
    report.against_baseline("CPU for a plan with no cache", own, slower, "s", Target::AtMost(0.1));
}

fn first_topic(arguments: &Arguments) -> (Rig, f64) {
    let mut rig = Rig::start(arguments, Duration::ZERO);
    rig.cluster.object("PubSubTopic", Some(PROBE_TEAM), "probe").delete().wait_gone();
    rig.subject.forgo_cache();
    rig.subject.start();
    sleep(STARTING);
    let (topic, began) = (load::topic(PROBE_TEAM, 0), Instant::now());
    let topic = rig.cluster.apply(&topic);
    while topic.condition().is_none_or(|ready| ready.reason != "UpToDate") {
        assert!(began.elapsed() < STARTING * 6, "the topic is never Ready");
        sleep(Duration::from_millis(5));
    }
    let seconds = began.elapsed().as_secs_f64();
    (rig, seconds)
}

/// Of both examples.
fn plan(arguments: &Arguments) -> f64 {
    let (cloud, mut command) = (Cloud::start(), Command::new(arguments.binary()));
    command
        .env_clear()
        .env("GOOGLE_OAUTH_ACCESS_TOKEN", "planner")
        .env("GCE_METADATA_HOST", cloud.address().to_string());
    command.args(["plan", "--cloud-endpoint", cloud.url(), "-f", "payments", "-f", "storefront"]);
    let before = cpu_seconds_of_children();
    let output =
        command.current_dir(locations::repository().join("examples")).output().expect("run the plan");
    assert!(output.status.code().is_some_and(|code| code != 1), "{output:?}");
    cpu_seconds_of_children() - before
}
