//! Renews the reads of many busy namespaces with one list, before each would lapse and be made again.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use davit_kube::{in_words, listing};
use k8s_openapi::api::core::v1::Namespace;
use kube::api::{Api, PartialObjectMeta};
use kube::{Client, ResourceExt};

use super::{LONGEST_KEPT, Namespaces, steering};

/// Leaves a list time to end.
const INTERVAL: Duration = LONGEST_KEPT.saturating_sub(Duration::from_secs(5));
const FEWEST_IN_USE: usize = 50;
/// A list also brings the namespaces that Davit has no use for.
const MOST_LISTED_FOR_EACH_IN_USE: usize = 4;

impl Namespaces {
    pub async fn keep_renewing(self: Arc<Self>, client: Client) {
        loop {
            tokio::time::sleep(INTERVAL).await;
            if let Err(error) = self.renew(&client).await {
                tracing::warn!(error = in_words(&error), "cannot list namespaces, so each is read by itself");
            }
        }
    }

    async fn renew(&self, client: &Client) -> kube::Result<()> {
        let in_use = std::mem::take(&mut *self.in_use.lock()).len();
        if in_use < FEWEST_IN_USE
            || self.in_cluster.load(Ordering::Relaxed) > in_use * MOST_LISTED_FOR_EACH_IN_USE
        {
            return Ok(());
        }
        // Taken first, so that the list cannot bring back a read that the watch drops meanwhile.
        let (reads, began) = (self.reads.lock().clone(), Instant::now());
        let listed =
            listing::filter_map(Api::all(client.clone()), |namespace: PartialObjectMeta<Namespace>| {
                Some((reads.get(&namespace.name_any())?, steering(&namespace)))
            });
        for (latest, steering) in listed.await? {
            if let Ok(mut latest) = latest.try_lock()
                && latest.as_ref().is_none_or(|(last, _)| *last < began)
            {
                *latest = Some((began, steering));
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::convert::Infallible;

    use kube::client::Body;
    use parking_lot::Mutex;
    use serde_json::{Value, json};

    use super::*;

    const MARK: &str = "davit.dev/mark";

    /// Marks each namespace with the kind of request that returned it.
    struct Stage {
        namespaces: Arc<Namespaces>,
        client: Client,
        requests: Arc<Mutex<Vec<&'static str>>>,
        start: Instant,
    }

    impl Stage {
        async fn new(in_use: usize, in_cluster: usize, during_list: fn(&Namespaces)) -> Self {
            let (namespaces, requests) = (Arc::new(Namespaces::default()), Arc::new(Mutex::new(Vec::new())));
            namespaces.in_cluster.store(in_cluster, Ordering::Relaxed);
            let (shared, log) = (namespaces.clone(), requests.clone());
            let serve = move |request: http::Request<Body>| {
                let item =
                    |name: &str, mark| json!({"metadata": {"name": name, "annotations": {MARK: mark}}});
                let (verb, answer) = match request.uri().path().strip_prefix("/api/v1/namespaces/") {
                    Some(name) => ("get", item(name, "get")),
                    None => {
                        during_list(&shared);
                        let items: Value = (0..in_cluster).map(|n| item(&n.to_string(), "list")).collect();
                        ("list", json!({"metadata": {}, "items": items}))
                    }
                };
                log.lock().push(verb);
                async move {
                    Ok::<_, Infallible>(http::Response::new(Body::from(answer.to_string().into_bytes())))
                }
            };
            let client = Client::new(tower::service_fn(serve), "default");
            let stage = Self { namespaces, client, requests, start: Instant::now() };
            for name in 0..in_use {
                assert_eq!(stage.mark(name, stage.start).await, "get");
            }
            stage.requests.lock().clear();
            stage
        }

        async fn mark(&self, name: usize, since: Instant) -> String {
            let steering = self.namespaces.read(&self.client, &name.to_string(), since).await;
            steering.unwrap().annotations[MARK].clone()
        }

        async fn renew(&self) {
            self.namespaces.renew(&self.client).await.unwrap();
        }
    }

    #[tokio::test]
    async fn one_list_stands_for_the_reads_of_many_busy_namespaces() {
        let stage = Stage::new(60, 200, |_| ()).await;
        let edited = Instant::now();
        stage.renew().await;
        for name in 0..60 {
            assert_eq!(stage.mark(name, edited).await, "list");
        }
        assert_eq!(*stage.requests.lock(), ["list"]);
        assert_eq!(stage.namespaces.reads.lock().len(), 60, "the others are not kept");
        assert_eq!(stage.mark(0, Instant::now()).await, "get", "a later edit needs a later read");
    }

    #[tokio::test]
    async fn nothing_is_listed_for_a_few_namespaces_or_a_small_share_or_idle_ones() {
        for (in_use, in_cluster) in [(10, 10), (60, 1000)] {
            let stage = Stage::new(in_use, in_cluster, |_| ()).await;
            stage.renew().await;
            assert!(stage.requests.lock().is_empty(), "{in_use} of {in_cluster}");
        }
        let stage = Stage::new(60, 60, |_| ()).await;
        stage.renew().await;
        stage.renew().await;
        assert_eq!(*stage.requests.lock(), ["list"]);
    }

    #[tokio::test]
    async fn a_list_does_not_hide_a_change_that_the_watch_saw_meanwhile() {
        let stage = Stage::new(60, 60, |namespaces| drop(namespaces.reads.lock().remove("7"))).await;
        stage.renew().await;
        assert_eq!(stage.mark(7, stage.start).await, "get");
        assert_eq!(stage.mark(8, stage.start).await, "list");
    }
}
