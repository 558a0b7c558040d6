//! New objects to Ready, against a client that makes only the unavoidable writes.

use std::time::Duration;

use crate::report::{Report, Target};
use crate::rig::Rig;
use crate::subject::own_cpu_seconds;
use crate::{Arguments, bare_client, load};

pub fn run(arguments: &Arguments, report: &Report) {
    let objects = load::objects(load::IMMEDIATE, arguments.size(5_000));
    let count = objects.len() as f64;
    // Each side gets its own cluster, with the same CRDs and admission policies.
    let prepared = |arguments| {
        let mut rig = Rig::start(arguments, Duration::ZERO);
        rig.warm_up();
        rig.subject.stop();
        rig.create_with_namespaces(&objects);
        rig
    };
    let rate_and_cpu = |rig: &mut Rig| {
        rig.subject.start();
        (count / rig.wait_ready(&objects), rig.subject.cpu_seconds() * 1000.0 / count)
    };
    let baseline = arguments.of_baseline();
    let baseline_cpu = baseline.as_ref().map(|baseline| rate_and_cpu(&mut prepared(baseline)).1);

    let rig = prepared(arguments);
    let before = own_cpu_seconds();
    bare_client::make_ready(&rig, &objects);
    let bare_cpu = (own_cpu_seconds() - before) * 1000.0 / count;
    let bare = count / rig.wait_ready(&objects);
    drop(rig);

    let mut rig = prepared(arguments);
    let before = rig.cluster.davit_requests();
    let (own, cpu) = rate_and_cpu(&mut rig);
    report.against_baseline("CPU for a new object", cpu, baseline_cpu, "ms", Target::AtMost(0.6));
    report.row_without_target("The bare client's", format!("{bare_cpu:.2} ms"), "Its four requests alone");
    let requests = rig.cluster.davit_requests() - before;
    let measure = "Kubernetes requests for a new object, events included";
    report.row(
        measure,
        requests as f64 / count,
        Target::AtMost(4.0),
        format!("{requests} in all, the start included"),
    );
    let measure = format!("{count} new objects to Ready, against a bare client");
    report.row(measure, own / bare, Target::AtLeast(0.66), format!("{own:.0} and {bare:.0} a second"));
}
