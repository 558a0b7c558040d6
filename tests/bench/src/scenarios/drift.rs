//! The CPU that it takes to find no drift.

use std::thread::sleep;
use std::time::Duration;

use super::sweep::{INTERVAL, SWEEPS};
use crate::report::{Report, Target};
use crate::rig::{Rig, Spent};
use crate::{Arguments, load};

pub fn run(arguments: &Arguments, report: &Report) {
    let own = spent_on_a_check(arguments);
    let baseline = arguments.of_baseline().map(|baseline| spent_on_a_check(&baseline).cpu_ms);
    report.against_baseline("CPU for a drift check", own.cpu_ms, baseline, "ms", Target::AtMost(0.8));
    let calls = format!("{:.0} and {:.0}", own.requests * 1000.0, own.cloud_reads * 1000.0);
    report.row_without_target(
        "Kubernetes requests and cloud reads for 1,000 checks",
        calls,
        "The same checks",
    );
}

fn spent_on_a_check(arguments: &Arguments) -> Spent {
    let objects = load::in_equal_parts(&load::team(0), arguments.size(1_000));
    let objects: Vec<_> = objects.into_iter().map(|object| load::checked_every(INTERVAL, object)).collect();
    let rig = Rig::start(arguments, Duration::ZERO);
    rig.create_with_namespaces(&objects);
    rig.wait_all(&objects, "UpToDate");
    sleep(Duration::from_secs(INTERVAL));
    let before = rig.spent();
    sleep(Duration::from_secs(INTERVAL) * SWEEPS);
    rig.spent_since(&before, objects.len() * SWEEPS as usize)
}
