//! What a fixture's run found.

use std::collections::BTreeSet;
use std::fmt::{self, Display};

use serde::Deserialize;

use crate::round_trip::RoundTrip;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Manifests,
    Create,
    Update,
    Status,
    Delete,
}

impl Display for Phase {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&format!("{self:?}").to_lowercase())
    }
}

#[derive(Default)]
pub struct Verdict {
    /// Whether a log was the judge, and not the simulator.
    pub recorded: bool,
    /// Empty for a pass.
    pub problems: Vec<String>,
    /// The phases that have problems.
    pub phases: BTreeSet<Phase>,
    /// Judged apart, so that it does not decide whether the fixture passes.
    pub export: RoundTrip,
}

impl Verdict {
    pub(crate) fn note(&mut self, phase: Phase, problems: impl IntoIterator<Item = impl Display>) {
        for problem in problems {
            self.phases.insert(phase);
            self.problems.push(format!("{phase}: {problem:#}"));
        }
    }

    /// Notes an error, after which the run cannot go on.
    pub(crate) fn require<T>(&mut self, phase: Phase, outcome: anyhow::Result<T>) -> Option<T> {
        outcome.map_err(|error| self.note(phase, [error])).ok()
    }
}
