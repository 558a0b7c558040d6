//! How many members agree, by service, and where the rest are.

use std::collections::BTreeMap;
use std::fmt;

use serde_json::Value;

use super::members::Member;
use super::script::Step;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub agree: usize,
    pub differ: usize,
    pub only_recorded: usize,
    pub only_simulated: usize,
}

impl Tally {
    fn members(self) -> usize {
        self.agree + self.differ + self.only_recorded + self.only_simulated
    }

    pub fn percent(self) -> f64 {
        100.0 * self.agree as f64 / self.members().max(1) as f64
    }

    fn add(&mut self, member: &Member) {
        *match (&member.recorded, &member.simulated) {
            _ if member.agrees => &mut self.agree,
            (Some(_), Some(_)) => &mut self.differ,
            (Some(_), None) => &mut self.only_recorded,
            (None, _) => &mut self.only_simulated,
        } += 1;
    }
}

#[derive(Default)]
pub struct Report {
    pub recordings: usize,
    pub total: Tally,
    /// The HTTP statuses alone, which the other tallies hold too.
    pub statuses: Tally,
    pub services: BTreeMap<String, Tally>,
    /// By service and member: how often it disagrees, and the first time that it did.
    gaps: BTreeMap<(String, String), (usize, String)>,
}

impl Report {
    pub(super) fn add(&mut self, step: &Step, members: Vec<Member>) {
        let service = self.services.entry(step.service().to_owned()).or_default();
        for member in members {
            service.add(&member);
            self.total.add(&member);
            if member.path == ".status" {
                self.statuses.add(&member);
            }
            if member.agrees {
                continue;
            }
            let example = || {
                let shown = |side: &Option<Value>| side.as_ref().map_or("nothing".into(), Value::to_string);
                let (recorded, simulated) = (shown(&member.recorded), shown(&member.simulated));
                format!("{recorded:.160} here {simulated:.160}\t{} {}", step.http, step.url)
            };
            let mut place = member.path.split(['[', ']']).step_by(2).collect::<Vec<_>>().join("[]");
            if place == ".status" {
                place += &format!(" of {} {}", step.http, example().split('\t').next().unwrap_or_default());
            }
            self.gaps.entry((step.service().to_owned(), place)).or_insert_with(|| (0, example())).0 += 1;
        }
    }

    /// A line for each member that ever disagrees, with an example.
    pub fn gaps(&self) -> impl Iterator<Item = String> {
        let gaps = self.gaps.iter();
        gaps.map(|((service, member), (count, example))| format!("{service}\t{count}\t{member}\t{example}"))
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "| Service | Members | Agree | Differ | Only recorded | Only simulated |")?;
        writeln!(f, "|---|--:|--:|--:|--:|--:|")?;
        let mut rows: Vec<_> = self.services.iter().map(|(name, tally)| (name.as_str(), *tally)).collect();
        rows.sort_by_key(|(_, tally)| std::cmp::Reverse(tally.members()));
        for (name, tally) in rows.into_iter().chain([("All", self.total)]) {
            let Tally { differ, only_recorded, only_simulated, .. } = tally;
            let (members, percent) = (tally.members(), tally.percent());
            writeln!(
                f,
                "| {name} | {members} | {percent:.1}% | {differ} | {only_recorded} | {only_simulated} |"
            )?;
        }
        let (answers, same) = (self.statuses.members(), self.statuses.agree);
        writeln!(f, "\n{} recordings; {same} of {answers} answers have the recorded status", self.recordings)
    }
}
