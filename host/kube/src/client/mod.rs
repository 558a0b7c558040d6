//! The one Kubernetes client. When a control plane machine goes, a request can get neither an answer
//! nor a reset, and kube-rs by itself would wait for ever.

mod connections;

use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use http::{Request, Response};
use kube::client::retry::RetryPolicy;
use kube::client::{Body, ConfigExt};
use kube::{Client, Config};
use tower::{BoxError, ServiceBuilder};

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
    let client =
        if config.proxy_url.is_some() { Client::try_from(config)? } else { with_keepalive(&config)? };
    let service = tower::service_fn(move |request| {
        let answer = tokio::time::timeout(deadline, send(client.clone(), request));
        async move { Ok::<_, BoxError>(answer.await.map_err(|_| Overdue(deadline))??) }
    });
    Ok(Client::new(service, namespace))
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

async fn send(client: Client, request: Request<Body>) -> kube::Result<Response<Body>> {
    let is_watch = is_watch(&request);
    let (head, body) = client.send(request).await?.into_parts();
    Ok(Response::from_parts(head, if is_watch { body } else { body.collect_bytes().await?.into() }))
}

/// The layers of kube-rs's own client, which has no setting for keepalive or HTTP/2.
fn with_keepalive(config: &Config) -> kube::Result<Client> {
    let connections = Connections::new(config)?;
    let service = ServiceBuilder::new()
        .layer(config.base_uri_layer())
        .retry(RetryPolicy::server_retry())
        .option_layer(config.auth_layer()?)
        .layer(config.extra_headers_layer()?)
        .map_err(BoxError::from)
        .service_fn(move |request| connections.send(request));
    Ok(Client::new(service, &config.default_namespace))
}
