//! Publishes Kubernetes events without holding up a pass.

use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Duration;

use davit_engine::Object;
use davit_engine::ports::Event;
use davit_kube::in_words;
use jiff::Timestamp;
use k8s_openapi::api::core::v1 as core;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::Time;
use kube::api::{ObjectMeta, PostParams};
use kube::core::Request;
use kube::{Client, Resource};
use tokio::sync::mpsc;

/// A new object has nearly as many events as writes, so fewer would fall behind the workers.
const SENDERS: usize = crate::queue::WORKERS * 3 / 4;
/// Past this many for one sender, events are dropped.
const BACKLOG: usize = 256;

struct Pending {
    about: core::ObjectReference,
    event: Event,
    at: Timestamp,
}

/// One object's events go through one sender, and so stay in order.
pub(crate) struct Events(Vec<mpsc::Sender<Box<Pending>>>);

impl Events {
    pub fn start(client: &Client) -> Self {
        let start = |_| {
            let (sender, receiver) = mpsc::channel(BACKLOG);
            tokio::spawn(send_all(client.clone(), receiver));
            sender
        };
        Self((0..SENDERS).map(start).collect())
    }

    pub fn publish(&self, object: &Object, event: Event) {
        let meta = &object.metadata;
        let about = core::ObjectReference {
            api_version: Some(object.api_version.clone()),
            kind: Some(object.kind.clone()),
            namespace: Some(meta.namespace.clone()).filter(|namespace| !namespace.is_empty()),
            name: Some(meta.name.clone()),
            uid: Some(meta.uid.clone()),
            ..core::ObjectReference::default()
        };
        let sender = &self.0[meta.uid.bytes().map(usize::from).sum::<usize>() % SENDERS];
        if sender.try_send(Box::new(Pending { about, event, at: Timestamp::now() })).is_err() {
            tracing::warn!("an event was dropped, because too many are waiting");
        }
    }

    pub async fn flush(&self) {
        while self.0.iter().any(|sender| sender.capacity() < BACKLOG) {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    }
}

async fn send_all(client: Client, mut receiver: mpsc::Receiver<Box<Pending>>) {
    /// Keeps names distinct, and in order, when the clock gives two events one time.
    static SEQUENCE: AtomicI64 = AtomicI64::new(0);
    while let Some(pending) = receiver.recv().await {
        let Pending { about, event, at } = *pending;
        let serial = at.as_nanosecond() + i128::from(SEQUENCE.fetch_add(1, Ordering::Relaxed));
        let name: String = about.name.iter().flat_map(|name| name.chars()).take(200).collect();
        let component = about.kind.as_ref().map(|kind| format!("{}-controller", kind.to_lowercase()));
        let url = core::Event::url_path(&(), about.namespace.as_deref().or(Some("default")));
        let event = core::Event {
            metadata: ObjectMeta {
                name: Some(format!("{}.{serial:x}", name.trim_end_matches(['.', '-']))),
                ..ObjectMeta::default()
            },
            involved_object: about,
            reason: Some(event.reason),
            message: Some(event.message),
            type_: Some(if event.warning { "Warning" } else { "Normal" }.into()),
            source: Some(core::EventSource { component, host: None }),
            first_timestamp: Some(Time(at)),
            last_timestamp: Some(Time(at)),
            count: Some(1),
            ..core::Event::default()
        };
        // A namespace that is being deleted refuses events, which is no fault.
        if let Err(error) = create(&client, url, &event).await {
            tracing::debug!(error = in_words(&error), "an event was not published");
        }
    }
}

/// Unlike `Api::create`, it does not parse the answer.
async fn create(client: &Client, url: String, event: &core::Event) -> kube::Result<String> {
    let body = serde_json::to_vec(event).map_err(kube::Error::SerdeError)?;
    let request = Request::new(url).create(&PostParams::default(), body);
    client.request_text(request.map_err(kube::Error::BuildRequest)?).await
}
