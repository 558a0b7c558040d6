//! The one Kubernetes client. When a control plane machine goes, a request can get neither an answer
//! nor a reset, and kube-rs by itself would wait for ever.

mod connections;

use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use bytes::Bytes;
use futures::FutureExt;
use http::{Request, Response};
use http_body_util::{BodyExt, Either};
use kube::client::retry::RetryPolicy;
use kube::client::{Body, ConfigExt};
use kube::{Client, Config};
use tower::{BoxError, Service, ServiceBuilder, ServiceExt};

use self::connections::Connections;
use crate::words::in_words;

/// The API server's own limit for a request.
pub const DEADLINE: Duration = Duration::from_secs(60);
/// Half a minute of pauses in all.
const AT_START: ExponentialBuilder = ExponentialBuilder::new().with_max_times(5);

#[derive(Debug, thiserror::Error)]
#[error("the Kubernetes API server gave no answer within {0:?}")]
pub struct Overdue(Duration);

/// Each request must be over by the deadline, its retries included. A watch must only have begun.
pub fn new(config: Config, deadline: Duration) -> kube::Result<Client> {
    let namespace = config.default_namespace.clone();
    // Probes would reach only the proxy.
    if config.proxy_url.is_some() {
        let client = Client::try_from(config)?;
        let send = move |request| {
            let client = client.clone();
            async move { client.send(request).await }
        };
        return Ok(with_deadline(tower::service_fn(send), deadline, namespace));
    }
    let connections = Connections::new(&config)?;
    // The layers of kube-rs's own client, which has no setting for keepalive or HTTP/2.
    let service = ServiceBuilder::new()
        .layer(config.base_uri_layer())
        .retry(RetryPolicy::server_retry())
        .option_layer(config.auth_layer()?)
        .layer(config.extra_headers_layer()?)
        .map_err(BoxError::from)
        .service_fn(move |request| connections.send(request));
    Ok(with_deadline(service, deadline, namespace))
}

/// For a step of the start, which would otherwise end the process over one lost answer.
pub async fn patiently<T, F>(step: impl FnMut() -> F) -> anyhow::Result<T>
where
    F: Future<Output = anyhow::Result<T>>,
{
    let may_pass = |error: &kube::Error| match error {
        // Another API server may not serve a new CRD yet.
        kube::Error::Api(status) => matches!(status.code, 404 | 408 | 429 | 500..),
        other => matches!(other, kube::Error::Service(_) | kube::Error::HyperError(_)),
    };
    step.retry(AT_START)
        .when(|error| error.chain().filter_map(|cause| cause.downcast_ref()).any(may_pass))
        .notify(|error, _| tracing::warn!("this will be tried again: {}", in_words(&**error)))
        .await
}

fn parameters(request: &Request<Body>) -> impl Iterator<Item = &str> {
    request.uri().query().unwrap_or_default().split('&')
}

fn is_watch(request: &Request<Body>) -> bool {
    parameters(request).any(|pair| pair == "watch=true")
}

fn with_deadline<S, B>(service: S, deadline: Duration, namespace: String) -> Client
where
    S: Service<Request<Body>, Response = Response<B>, Error: Into<BoxError>, Future: Send>
        + Clone
        + Send
        + 'static,
    B: http_body::Body<Data = Bytes, Error: Into<BoxError>> + Send + 'static,
{
    let send = move |request| {
        let (is_watch, sent) = (is_watch(&request), service.clone().oneshot(request));
        let answer = async move {
            let (head, body) = sent.await.map_err(Into::into)?.into_parts();
            let body = match is_watch {
                true => Either::Left(body),
                false => Either::Right(body.collect().await.map_err(Into::into)?),
            };
            Ok::<_, BoxError>(Response::from_parts(head, body))
        };
        tokio::time::timeout(deadline, answer).map(move |answer| answer.map_err(|_| Overdue(deadline))?)
    };
    Client::new(tower::service_fn(send), namespace)
}
