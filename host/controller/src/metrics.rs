//! The metrics that are counted as things happen.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use davit_engine::{Next, Reason};
use davit_kube::Key;
use jiff::Timestamp;
use parking_lot::Mutex;
use prometheus_client::encoding::{EncodeLabelSet, LabelSetEncoder};
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::{ConstGauge, Gauge};
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::{Metric, Registry};

use crate::census::Census;
use crate::queue::Lane;

/// Config Connector's buckets, in seconds.
const DURATION_BUCKETS: [f64; 10] = [5.0, 10.0, 25.0, 60.0, 300.0, 600.0, 900.0, 1800.0, 2700.0, 3600.0];
const DELAY_BUCKETS: [f64; 9] = [0.01, 0.1, 0.5, 1.0, 5.0, 15.0, 60.0, 300.0, 900.0];
/// How long a namespace's series of a kind outlive its last object.
pub(crate) const AFTERLIFE: Duration = Duration::from_secs(900);
const PASS_STATUSES: [&str; 2] = ["OK", "ERROR"];

/// Config Connector's name for `Kind.group`.
pub(crate) const KIND: &str = "group_version_kind";

/// No value is text that a user chose, except a namespace's name.
pub(crate) type Labels = Vec<(&'static str, String)>;
type Counters = Family<Labels, Counter>;

pub(crate) fn family<M: Metric + Default + Clone>(registry: &mut Registry, name: &str, help: &str) -> M {
    let family = M::default();
    registry.register(name, help, family.clone());
    family
}

pub(crate) struct Metrics {
    pub registry: Registry,
    passes: Family<Place, Counter>,
    durations: Family<Place, Histogram>,
    panics: Family<Place, Counter>,
    delays: Family<Labels, Histogram>,
    drift_corrections: Counters,
    traps: Counters,
    swaps: Counters,
    /// By kind and namespace.
    last_passes: Mutex<HashMap<(Arc<str>, String), Instant>>,
}

/// A kind, a namespace and perhaps a status. There are thousands, so they are kept smaller than [`Labels`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Place(Key);

fn place(kind: &Arc<str>, namespace: &str, status: Option<&str>) -> Place {
    Place(Key::new(kind, namespace, status.unwrap_or_default()))
}

impl EncodeLabelSet for Place {
    fn encode(&self, encoder: &mut LabelSetEncoder) -> std::fmt::Result {
        let labels = [(KIND, &**self.0.kind()), ("namespace", self.0.namespace()), ("status", self.0.name())];
        EncodeLabelSet::encode(&&labels[..if self.0.name().is_empty() { 2 } else { 3 }], encoder)
    }
}

impl Metrics {
    pub fn new() -> Self {
        let mut registry = Registry::default();
        let durations: Family<_, _> = Family::new_with_constructor(|| Histogram::new(DURATION_BUCKETS));
        registry.register(
            "configconnector_reconcile_request_duration_seconds",
            "How long passes take",
            durations.clone(),
        );
        let delays: Family<_, _> = Family::new_with_constructor(|| Histogram::new(DELAY_BUCKETS));
        registry.register(
            "davit_queue_delay_seconds",
            "How long a due object waits for a worker",
            delays.clone(),
        );
        let started = ConstGauge::new(Timestamp::now().as_second());
        registry.register("configconnector_process_start_time_seconds", "When the process started", started);
        registry.register("davit_leader", "1 in the replica that makes the passes", ConstGauge::new(1_i64));
        let build: Family<Labels, Gauge> =
            family(&mut registry, "configconnector_build_info", "Davit's version");
        build.get_or_create(&vec![("version", env!("CARGO_PKG_VERSION").into())]).set(1);
        Self {
            passes: family(&mut registry, "configconnector_reconcile_requests", "Passes over objects"),
            panics: family(&mut registry, "configconnector_internal_errors", "Passes that panicked"),
            drift_corrections: family(&mut registry, "davit_drift_corrections", "Writes that reverted drift"),
            traps: family(
                &mut registry,
                "davit_plugin_traps",
                "Plugin calls that trapped, passed a limit or broke the contract",
            ),
            swaps: family(
                &mut registry,
                "davit_plugin_swaps",
                "Plugin versions that were promoted or rolled back",
            ),
            registry,
            durations,
            delays,
            last_passes: Mutex::default(),
        }
    }

    /// `next` is `None` for a pass that panicked.
    pub fn count_pass(&self, key: &Key, next: Option<&Next>, duration: Duration) {
        let is_ok = next.is_some_and(|next| match next {
            Next::Failed { failure, .. } => {
                matches!(failure.reason, Reason::DependencyNotFound | Reason::DependencyNotReady)
            }
            _ => true,
        });
        let mut last_passes = self.last_passes.lock();
        last_passes.insert((key.kind().clone(), key.namespace().into()), Instant::now());
        let labels = place(key.kind(), key.namespace(), Some(PASS_STATUSES[usize::from(!is_ok)]));
        self.passes.get_or_create(&labels).inc();
        self.durations.get_or_create(&labels).observe(duration.as_secs_f64());
        // Series that start at zero let a rate see their first step.
        self.panics.get_or_create(&place(key.kind(), key.namespace(), None)).inc_by(next.is_none().into());
        for counters in [&self.drift_corrections, &self.traps] {
            counters.get_or_create(&vec![(KIND, key.kind().to_string())]).inc_by(0);
        }
    }

    pub fn count_delay(&self, lane: Lane, delay: Duration) {
        self.delays.get_or_create(&vec![("lane", lane.name().into())]).observe(delay.as_secs_f64());
    }

    pub fn count_drift_correction(&self, kind: &str) {
        self.drift_corrections.get_or_create(&vec![(KIND, kind.into())]).inc();
    }

    pub fn count_trap(&self, kind: &str) {
        self.traps.get_or_create(&vec![(KIND, kind.into())]).inc();
    }

    pub fn count_swap(&self, kind: &str, result: &'static str) {
        self.swaps.get_or_create(&vec![(KIND, kind.into()), ("result", result.into())]).inc();
    }

    pub fn forget_absent(&self, census: &Census, afterlife: Duration) {
        let mut last_passes = self.last_passes.lock();
        for ((kind, namespace), _) in
            last_passes.extract_if(|place, at| at.elapsed() >= afterlife && !census.0.contains_key(place))
        {
            self.panics.remove(&place(&kind, &namespace, None));
            for labels in PASS_STATUSES.map(|status| place(&kind, &namespace, Some(status))) {
                self.passes.remove(&labels);
                self.durations.remove(&labels);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use prometheus_client::encoding::text::encode_registry;

    use super::*;
    use crate::census::Standing;

    #[test]
    fn the_series_of_a_namespace_go_after_its_objects() {
        let (metrics, mut census, kind) = (Metrics::new(), Census::default(), "Kind".into());
        for namespace in ["stays", "goes"] {
            metrics.count_pass(&Key::new(&kind, namespace, "one"), None, Duration::ZERO);
        }
        census.add(&kind, "stays", Standing::of(&davit_engine::Object::default()));
        metrics.forget_absent(&census, Duration::ZERO);
        let mut text = String::new();
        encode_registry(&mut text, &metrics.registry).unwrap();
        assert!(text.contains("namespace=\"stays\"") && !text.contains("namespace=\"goes\""), "{text}");
    }
}
