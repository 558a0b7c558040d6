//! The chart, the plain manifest and the image. Every other test also runs under the chart's roles.

mod chart;
mod image;
mod optional;
mod own_rights;
mod policies;
mod runc;
mod values;

use std::process::Command;

/// Runs a program that must succeed, and returns what it printed.
#[track_caller]
fn printed(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).into_owned()
}
