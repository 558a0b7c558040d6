//! Where the objects stand, for the metrics.

use std::collections::BTreeMap;
use std::sync::Arc;

use davit_engine::Object;
use jiff::Timestamp;

const NO_CONDITION: &str = "NoCondition";
/// Anything can write a status, so a reason that is not here counts as this.
const OTHER: &str = "Other";

/// Every value that a `reason` label can have, with [`OTHER`] last. `docs/runbook.md` has an entry for each.
fn reasons() -> impl Iterator<Item = &'static str> {
    davit_engine::Reason::NAMES.iter().copied().chain([crate::unmanaged::REASON, NO_CONDITION, OTHER])
}

#[derive(Clone, Copy)]
pub(crate) struct Standing {
    /// Its place among [`reasons`], since every object keeps this.
    reason: u8,
    /// Unix seconds.
    not_ready_since: Option<u32>,
}

impl Standing {
    pub fn of(object: &Object) -> Self {
        let ready = object.ready_condition();
        let given = ready.map_or(NO_CONDITION, |ready| ready["reason"].as_str().unwrap_or(OTHER));
        let reason = reasons().position(|known| known == given || known == OTHER).unwrap_or_default() as u8;
        let since = || {
            let changed = ready.and_then(|ready| ready["lastTransitionTime"].as_str()?.parse().ok());
            changed.unwrap_or_else(Timestamp::now).as_second().clamp(0, u32::MAX.into()) as u32
        };
        Self { reason, not_ready_since: (!object.is_ready()).then(since) }
    }

    fn reason(self) -> &'static str {
        reasons().nth(self.reason.into()).unwrap_or(OTHER)
    }

    /// Without a condition, the time runs from when the object was first seen.
    pub fn after(self, earlier: Self) -> Self {
        if self.reason() == NO_CONDITION && earlier.reason() == NO_CONDITION { earlier } else { self }
    }
}

#[derive(Default)]
pub(crate) struct Group {
    pub objects: i64,
    pub not_ready: i64,
    /// Of the one that has been so for longest.
    pub not_ready_since: Option<i64>,
}

/// By kind, then namespace, then reason.
#[derive(Default)]
pub(crate) struct Census(pub BTreeMap<(Arc<str>, String), BTreeMap<&'static str, Group>>);

impl Census {
    pub fn add(&mut self, kind: &Arc<str>, namespace: &str, standing: Standing) {
        let group =
            self.0.entry((kind.clone(), namespace.into())).or_default().entry(standing.reason()).or_default();
        group.objects += 1;
        group.not_ready += i64::from(standing.not_ready_since.is_some());
        group.not_ready_since =
            group.not_ready_since.into_iter().chain(standing.not_ready_since.map(i64::from)).min();
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_runbook_has_an_entry_for_each_reason_and_each_alert_and_no_other() {
        let rules = include_str!("../../../deploy/monitoring/alerts.yaml").lines();
        let alerts = rules.filter_map(|line| line.trim().strip_prefix("- alert: "));
        let runbook = include_str!("../../../docs/runbook.md").lines();
        let entries: std::collections::BTreeSet<_> =
            runbook.filter_map(|line| line.strip_prefix("### ")).collect();
        assert_eq!(entries, super::reasons().chain(alerts).collect());
    }
}
