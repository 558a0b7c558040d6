//! A whole pass that finds no drift, in the sandbox and natively. The cloud answers from memory.

use std::sync::{Arc, OnceLock};
use std::time::Instant;

use async_trait::async_trait;
use davit_contract::manifest::Manifest;
use davit_contract::message::{Desired, Found, Observation, Subject};
use davit_engine::ports::{Call, NoAnswer, Reply, Transport};
use davit_engine::{Context, Memo, Next};
use davit_generator::guests::BUNDLE_CRATE;
use davit_harness::{block_on, locations, read_manifests};
use davit_rig::InProcess;
use davit_rig::Library;
use davit_rig::World;
use davit_simulator::{Options, Simulator};
use serde_json::Value;
use serde_json::value::RawValue;

use crate::report::{Report, Target, quantile};
use crate::{Arguments, load};

const PASSES: usize = 2_000;

/// Such a pass makes one read, whose first answer is repeated.
struct Canned {
    source: Arc<InProcess>,
    answer: OnceLock<Result<Reply, NoAnswer>>,
}

#[async_trait]
impl Transport for Canned {
    async fn send(&self, call: &Call) -> Result<Reply, NoAnswer> {
        if let Some(answer) = self.answer.get() {
            return answer.clone();
        }
        let answer = self.source.send(call).await;
        self.answer.get_or_init(|| answer).clone()
    }

    async fn principal(&self) -> String {
        self.source.principal().await
    }
}

pub fn run(arguments: &Arguments, report: &Report) {
    let library = Arc::new(davit_conformance::sandboxed_kinds().expect("read the kinds"));
    let cluster = read_manifests(&locations::repository().join("tests/bench")).remove(0);
    for (what, object) in [("a topic", load::topic(&load::team(0), 0)), ("a large cluster", cluster)] {
        let [sandboxed, native, empty] = block_on(medians(&library, object, arguments.size(PASSES)));
        let measure = format!("A no-change pass over {what}, against native");
        report.row(
            measure,
            sandboxed / native,
            Target::AtMost(1.5),
            format!("{sandboxed:.0} and {native:.0} µs; a fresh instance that does no work takes {empty:.0}"),
        );
    }
}

async fn medians(library: &Arc<Library>, object: Value, passes: usize) -> [f64; 3] {
    let options = Options { discovery_dir: Some(locations::discovery_dir()), ..Options::default() };
    let source = Arc::new(InProcess {
        simulator: Simulator::new(&options).expect("create the simulator"),
        verbose: false,
    });
    let world = World::new(library, source.clone(), &load::team(0), &load::team(0));
    let object = world.cluster.apply(serde_json::from_value(object).expect("a valid object"));
    world.settle(&object).await.expect("create the resource");
    let object = world.current(&object).expect("the object is there");

    let sandboxed = library.plugin(&object.kind).expect("build the plugin");
    let native = davit_native::kinds().plugin(&object.kind).expect("the kind is built in");
    let canned = Arc::new(Canned { source, answer: OnceLock::new() });
    let cloud = davit_google::cloud(canned.clone());
    let mut samples = [Vec::new(), Vec::new()];
    for _ in 0..passes {
        for (plugin, samples) in [&*sandboxed, &*native].into_iter().zip(&mut samples) {
            let (context, object) =
                (Context { plugin, cluster: &world.cluster, cloud: &cloud }, object.clone());
            let began = Instant::now();
            let next = world.engine.reconcile(context, &world.cluster, object, &mut Memo::default()).await;
            samples.push(began.elapsed().as_secs_f64() * 1e6);
            assert!(matches!(next, Next::Settled(_)), "{next:?}");
        }
    }
    let live = canned.answer.get().cloned().and_then(Result::ok).expect("the pass has read").response.body;
    let empty = without_work(sandboxed.manifest(), object.spec, live, passes).await;
    let [sandboxed, native] = samples;
    [sandboxed, native, empty].map(|mut samples| quantile(&mut samples, 0.5))
}

/// What no tuning of a plugin can save: a fresh instance that gets the documents of two of the pass's three
/// calls. It has no mapping, so it refuses them at once.
async fn without_work(manifest: &Manifest, spec: Value, live: Value, passes: usize) -> Vec<f64> {
    let load = davit_conformance::sandbox_loader().expect("make a sandbox");
    let unmapped = Manifest { mapping: RawValue::NULL.to_owned(), ..manifest.clone() };
    let plugin = load(unmapped.into(), BUNDLE_CRATE).expect("build the plugin");
    let subject = Subject { desired: Desired { spec, ..Desired::default() }, ..Subject::default() };
    let observation = Observation::Present(Found { live, status: Value::Null, name: None });
    let mut samples = Vec::new();
    for _ in 0..passes {
        let began = Instant::now();
        let mut guest = plugin.instantiate().await.expect("start the plugin");
        assert!(guest.identify(&subject).await.is_err() && guest.plan(&subject, &observation).await.is_err());
        drop(guest);
        samples.push(began.elapsed().as_secs_f64() * 1e6);
    }
    samples
}
