//! Counts the calls of every identity.

use std::collections::BTreeMap;
use std::sync::Arc;

use async_trait::async_trait;
use davit_contract::manifest::Access;
use davit_contract::message::Response;
use davit_engine::ports::{Call, NoAnswer, Reply, Transport};
use parking_lot::Mutex;

/// A plugin can build its host from a spec, so the names need a bound. Further ones are `other`.
const MOST_SERIES: usize = 2000;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct CallClass {
    pub service: String,
    pub is_write: bool,
    /// `2xx`, `404`, `409`, `429`, `4xx`, `5xx`, `denied` or `none`. Any rate limit counts as `429`.
    pub outcome: &'static str,
}

#[derive(Default)]
pub struct Meter(Mutex<BTreeMap<CallClass, u64>>);

impl Meter {
    pub fn counts(&self) -> BTreeMap<CallClass, u64> {
        self.0.lock().clone()
    }

    fn count(&self, call: &Call, response: Option<&Response>) {
        let outcome = match response.map(|response| response.status) {
            None => "none",
            _ if response.is_some_and(Response::is_rate_limit) => "429",
            Some(200..300) => "2xx",
            Some(401 | 403) => "denied",
            Some(404) => "404",
            Some(409) => "409",
            Some(500..) => "5xx",
            Some(_) => "4xx",
        };
        let mut class =
            CallClass { service: service(&call.host).into(), is_write: call.access != Access::Read, outcome };
        let mut counts = self.0.lock();
        if counts.len() >= MOST_SERIES && !counts.contains_key(&class) {
            class.service = "other".into();
        }
        *counts.entry(class).or_default() += 1;
    }
}

/// The service of a host, without the region that some hosts have.
fn service(host: &str) -> &str {
    let name = host.trim_end_matches(".googleapis.com").split('.').next().unwrap_or_default();
    name.rsplit('-').next().unwrap_or_default()
}

pub(crate) struct Metered<T> {
    pub inner: T,
    pub meter: Arc<Meter>,
}

#[async_trait]
impl<T: Transport> Transport for Metered<T> {
    async fn send(&self, call: &Call) -> Result<Reply, NoAnswer> {
        let reply = self.inner.send(call).await;
        self.meter.count(call, reply.as_ref().ok().map(|reply| &reply.response));
        reply
    }

    async fn principal(&self) -> String {
        self.inner.principal().await
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_regional_host_counts_for_its_service() {
        for host in
            ["run.googleapis.com", "us-central1-run.googleapis.com", "run.us-east1.rep.googleapis.com"]
        {
            assert_eq!(super::service(host), "run");
        }
    }
}
