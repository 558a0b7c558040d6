//! `/metrics`, `/healthz` and `/readyz`.

mod gauges;

use std::net::SocketAddr;
use std::sync::Arc;

use anyhow::Context;
use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::routing::get;
use davit_delivery::Routes;
use davit_google::Google;
use prometheus_client::encoding::text::{encode_eof, encode_registry};
use prometheus_client::registry::Registry;
use tokio::time::Instant;

use crate::metrics::{AFTERLIFE, Metrics};
use crate::objects::Objects;
use crate::scope::Scope;

pub(crate) struct Endpoint {
    pub metrics: Arc<Metrics>,
    pub objects: Arc<Objects>,
    pub scope: Arc<Scope>,
    pub routes: Arc<Routes>,
    pub google: Arc<Google>,
}

impl Endpoint {
    /// In the OpenMetrics text format.
    fn render(&self) -> String {
        let (metrics, mut now) = (&self.metrics, Registry::default());
        let mut census = self.objects.store.census();
        census.0.retain(|(_, namespace), _| self.scope.has(namespace));
        metrics.forget_absent(&census, AFTERLIFE);
        gauges::of_objects(&mut now, &census);
        gauges::of_work(&mut now, &self.objects.queue, &self.routes);
        gauges::of_cloud(&mut now, &self.google);
        let mut text = String::new();
        // Writing to a string cannot fail.
        let _ = [&metrics.registry, &now]
            .into_iter()
            .try_for_each(|registry| encode_registry(&mut text, registry));
        let _ = encode_eof(&mut text);
        text
    }

    /// Binds the address, and returns the server.
    pub async fn serve(self, address: SocketAddr) -> anyhow::Result<impl Future<Output = ()>> {
        let listener = tokio::net::TcpListener::bind(address)
            .await
            .with_context(|| format!("cannot listen on --metrics-addr {address}"))?;
        let metrics = async |State(this): State<Arc<Self>>| {
            let text = this.render();
            ([(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], text)
        };
        let readiness = async |State(this): State<Arc<Self>>| match this.objects.store.is_synced() {
            true => (StatusCode::OK, "ok"),
            false => (StatusCode::SERVICE_UNAVAILABLE, "not every kind has been listed yet"),
        };
        let liveness = async |State(this): State<Arc<Self>>| match this.objects.queue.stall(Instant::now()) {
            None => (StatusCode::OK, "ok".to_owned()),
            Some(stall) => {
                tracing::error!("not live: {stall}");
                (StatusCode::SERVICE_UNAVAILABLE, stall.to_string())
            }
        };
        let routes = Router::new()
            .route("/metrics", get(metrics))
            .route("/healthz", get(liveness))
            .route("/readyz", get(readiness));
        Ok(async move {
            if let Err(error) = axum::serve(listener, routes.with_state(Arc::new(self))).await {
                tracing::error!(%error, "the metrics server stopped");
            }
        })
    }
}
