//! The core kinds, with nothing to do.

use std::thread::sleep;
use std::time::Duration;

use crate::Arguments;
use crate::report::{Report, Target};
use crate::rig::Rig;

const SETTLING: Duration = Duration::from_secs(20);

pub fn run(arguments: &Arguments, report: &Report) {
    let mut rig = Rig::start(arguments, Duration::ZERO);
    sleep(SETTLING);
    let first = rig.subject.resident_mib();
    rig.cluster.object("PubSubTopic", Some("probe"), "probe").delete().wait_gone();
    rig.subject.start();
    sleep(SETTLING);
    let private = rig.subject.private_mib();
    let from = format!("{private:.0} private; {first:.0} MiB after installing the CRDs and making one topic");
    report.row(
        "Resident MiB, core kinds, no objects",
        rig.subject.resident_mib(),
        Target::AtMost(35.0),
        from,
    );
}
