//! What an operator relies on: metrics, logs, alerts, the brake on deletion, and isolation from bad objects.

mod alerts;
mod brake;
mod connections;
mod cost;
mod isolation;
mod large_node;
mod signals;

use davit_harness::{Stack, wait_for};

/// The sum of a metric's series whose labels include all of these, such as `reason="UpdateFailed"`.
fn sample(stack: &Stack, name: &str, labels: &[&str]) -> Option<f64> {
    let text = stack.davit.metrics();
    let is_wanted = |line: &&str| {
        line.split(['{', ' ']).next() == Some(name) && labels.iter().all(|label| line.contains(label))
    };
    let values = text.lines().filter(is_wanted).map(|line| line.rsplit(' ').next().unwrap().parse().unwrap());
    values.reduce(|sum: f64, value| sum + value)
}

#[track_caller]
pub fn wait_at_least(stack: &Stack, name: &str, labels: &[&str], least: f64) {
    wait_for(&format!("{name}{labels:?} to reach {least}"), || match sample(stack, name, labels) {
        Some(value) if value >= least => Ok(()),
        seen => Err(format!("{seen:?}")),
    });
}
