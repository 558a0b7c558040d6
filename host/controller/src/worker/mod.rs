//! Takes objects from the queue, and makes their passes.

mod aside;
mod destination;
mod parking;
mod waiting;

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::{Duration, Instant};

use davit_delivery::{Evidence, Route, Routes};
use davit_engine::{Context, Engine, Next};
use davit_kube::api;
use futures::FutureExt;
use futures::future::OptionFuture;
use tokio::task::JoinSet;
use tracing::Instrument;

use crate::cluster::SharedCluster;
use crate::metrics::Metrics;
use crate::objects::Objects;
use crate::queue::{Lane, Work};
use crate::sweep::{Checker, Finding, Member, Sweeps};
use crate::takeover::Takeover;
use crate::tenancy::{Admission, Tenancy};
use crate::{store, unmanaged};

const AFTER_A_PANIC: Duration = Duration::from_secs(120);
const AFTER_A_LOST_REPORT: Duration = Duration::from_secs(10);

/// Each with the intent that the object had, as far as the pass has seen.
enum Ending {
    Passed(Option<u64>),
    /// There was no room for it, and it is back in the queue.
    TurnedAway(Option<u64>),
}

pub(crate) struct Workers {
    pub engine: Arc<Engine>,
    pub routes: Arc<Routes>,
    pub objects: Arc<Objects>,
    pub takeover: Arc<Takeover>,
    pub tenancy: Arc<Tenancy>,
    pub sweeps: Arc<Sweeps>,
    pub metrics: Arc<Metrics>,
    pub cluster: Arc<SharedCluster>,
}

impl Workers {
    /// Ends once the queue is closed and the passes in progress are over. The queue bounds their number.
    pub async fn run(self) {
        let (this, mut passes) = (Arc::new(self), JoinSet::new());
        let began = Instant::now();
        while let Some(work) = this.objects.queue.take().await {
            // A deletion searches the other objects.
            let may_take_long =
                this.objects.store.is_deleting(&work.key) || !this.routes.is_built_in(&work.key);
            let pass = this.clone().work_on(work, began);
            match may_take_long {
                true => aside::spawn(&mut passes, pass),
                false => drop(passes.spawn(pass)),
            }
            while passes.try_join_next().is_some() {}
        }
        while passes.join_next().await.is_some() {}
    }

    async fn work_on(self: Arc<Self>, work: Work, began: Instant) {
        let key = work.key.clone();
        // At this level it is on under any filter, so that a warning or an audit line names its object.
        let span = tracing::error_span!(
            "pass",
            kind = %key.kind(),
            namespace = key.namespace(),
            name = key.name(),
            pass = %format_args!("{:016x}", fastrand::u64(..)),
            plugin = tracing::field::Empty,
        );
        self.objects.store.take_lapse(&key);
        // Boxed, because an ended task keeps its memory until it is joined.
        let ending = Box::pin(self.pass(work, began).instrument(span)).await;
        let (Ending::Passed(handled) | Ending::TurnedAway(handled)) = ending;
        let is_edited = self.objects.store.intent(&key).is_some_and(|intent| Some(intent) != handled);
        if self.objects.store.take_lapse(&key) || is_edited {
            self.objects.queue.edited(&key);
        }
        if let Ending::Passed(_) = ending {
            self.objects.passed(&key);
        }
    }

    async fn pass(&self, work: Work, began: Instant) -> Ending {
        let Work { ref key, mut memo, lane, is_first_check, waited } = work;
        let ticket = self.sweeps.take_ticket(key).filter(|_| lane == Lane::Drift);
        self.objects.dependencies.forget(key);
        let Some(object) = self.objects.store.get(key) else {
            self.takeover.forget(key);
            self.objects.queue.finish(key, None, None);
            return Ending::Passed(
                self.objects.store.intent(key).filter(|_| self.objects.store.get(key).is_none()),
            );
        };
        if !self.takeover.serves(key, &object) {
            self.objects.queue.finish(key, None, None);
            return Ending::Passed(Some(store::intent(&object)));
        }
        let plugin = match self.routes.route(&self.engine, key, &object) {
            Route::To(plugin) => plugin,
            unserved => {
                let is_unreported =
                    waiting::report(&self.cluster, &self.tenancy, key, &object, unserved).await.is_err();
                self.objects.queue.finish(
                    key,
                    None,
                    is_unreported.then_some((Lane::Retry, AFTER_A_LOST_REPORT)),
                );
                return Ending::Passed(Some(store::intent(&object)));
            }
        };
        tracing::Span::current().record("plugin", plugin.digest());
        let admission = self.tenancy.admit(&object);
        let cluster =
            self.cluster.for_pass(key, &object, api::resource(plugin.manifest()), admission.tenant());
        let Some(tenant) = admission.tenant() else {
            let is_unreported = match &admission {
                Admission::Unmanaged(why) => unmanaged::report(&cluster, &object, why).await.is_err(),
                _ => false,
            };
            self.objects.queue.finish(
                key,
                Some(memo),
                is_unreported.then_some((Lane::Retry, AFTER_A_LOST_REPORT)),
            );
            return Ending::Passed(Some(store::intent(&object)));
        };
        let destination = destination::of(&object, plugin.manifest(), &self.cluster, began).await;
        // A pass that is turned away leaves its ticket to the next.
        ticket.into_iter().for_each(|ticket| self.sweeps.put_back(key, ticket));
        if !self.objects.queue.admit(key, lane, destination, &mut memo) {
            return Ending::TurnedAway(Some(store::intent(&object)));
        }
        let ticket = self.sweeps.take_ticket(key);
        self.metrics.count_delay(lane, waited);
        let own = match tenant.pace.as_ref().filter(|_| is_first_check) {
            Some(pace) => pace.slow(&tenant.cloud, self.objects.queue.objects()),
            None => tenant.cloud.clone(),
        };
        let (mut evidence, mut cloud) = (None, parking::cloud(&own, &self.objects, key));
        if self.routes.is_swapping(key) {
            let (gathered, tapped) = Evidence::gather(&object, cloud);
            (evidence, cloud) = (Some(gathered), tapped);
        }
        let context = Context { plugin: plugin.as_ref(), cluster: &cluster, cloud: &cloud };
        let started = Instant::now();
        let checker =
            Checker { engine: &self.engine, plugin: plugin.as_ref(), cluster: &cluster, tenant, cloud: own };
        let swept =
            OptionFuture::from(ticket.map(|ticket| self.sweeps.check(ticket, checker, &object, &mut memo)));
        // A check only reads, and may wait for a list that another pass is fetching.
        let swept = self.objects.queue.awaiting_cloud(key, swept);
        let mut checked_as = None;
        let next = match AssertUnwindSafe(swept).catch_unwind().await {
            Ok(Some(Finding::Unchanged(next, member))) => {
                checked_as = Some(member);
                Ok(next)
            }
            Ok(Some(Finding::ReadDirectlyIn(delay))) => {
                self.objects.queue.finish(key, Some(memo), Some((Lane::Drift, delay)));
                return Ending::Passed(Some(store::intent(&object)));
            }
            _ => {
                AssertUnwindSafe(self.engine.reconcile(context, &cluster, object, &mut memo))
                    .catch_unwind()
                    .await
            }
        };
        self.metrics.count_pass(key, next.as_ref().ok(), started.elapsed());
        if next.as_ref().is_ok_and(|next| self.routes.passed(key, plugin.as_ref(), evidence.as_ref(), next)) {
            self.objects.queue.push(key, Lane::Retry);
        }
        let again = match next {
            Ok(Next::Settled(interval)) => interval.map(|interval| {
                let member =
                    checked_as.filter(|member| member.interval == interval).map(|it| *it).or_else(|| {
                        Member::of(
                            &self.engine,
                            plugin.manifest(),
                            tenant,
                            &self.objects.store.get(key)?,
                            &memo,
                            interval,
                        )
                    });
                (Lane::Drift, self.sweeps.next_check(key, member, interval))
            }),
            Ok(Next::Wait(delay)) => Some((Lane::Retry, delay)),
            Ok(Next::Failed { failure, retry_in }) => {
                tracing::info!(reason = %failure.reason, cause = failure.message, ?retry_in, "not ready");
                // Only ever longer, so that Retry-After holds.
                Some((Lane::Retry, retry_in.mul_f64(1.0 + fastrand::f64() / 10.0)))
            }
            Ok(Next::Released) => None,
            Err(_) => Some((Lane::Retry, AFTER_A_PANIC)),
        };
        self.objects.queue.finish(key, Some(memo), again);
        Ending::Passed(Some(cluster.handled.into_inner()))
    }
}
