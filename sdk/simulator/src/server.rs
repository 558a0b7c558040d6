//! The simulator over HTTP: `https://HOST/PATH` at `/HOST/PATH`, and the controls under `/_sim`.

use std::io;
use std::net::SocketAddr;

use anyhow::Context;
use axum::body::{Body, Bytes};
use axum::extract::{DefaultBodyLimit, State};
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response as HttpResponse};
use axum::routing::{get, post};
use axum::serve::{Listener, ListenerExt};
use axum::{Json, Router};
use futures::future::OptionFuture;
use serde::Deserialize;
use serde_json::{Map, Value};
use tokio::net::TcpListener;
use tokio::sync::oneshot;

use crate::error::{ApiError, ErrorStyle, Result};
use crate::identity::METADATA_HOST;
use crate::{Fault, Issuer, Options, Request, Response, Simulator};

const MAX_BODY_BYTES: usize = 32 << 20;
const METADATA_FLAVOR: &str = "metadata-flavor";

/// Runs `davit simulate`: prints the URL, and serves until the process is interrupted.
pub async fn serve(options: Options) -> anyhow::Result<()> {
    let simulator = Simulator::new(&options)?;
    let running = simulator.spawn().await?;
    println!("Simulating Google Cloud at {}", running.url());
    let proxy = options.proxy.zip(options.proxy_ca.as_deref());
    let proxy = OptionFuture::from(proxy.map(|(address, file)| simulator.spawn_proxy(address, file)));
    let proxy = proxy.await.transpose()?;
    if let Some(proxy) = &proxy {
        println!("HTTPS_PROXY={}", proxy.url());
    }
    if options.discovery_dir.is_none() {
        eprintln!("No --discovery-dir: requests are not checked against Google's API definitions.");
    }
    tokio::signal::ctrl_c().await.context("cannot wait for an interrupt")
}

/// A listening simulator. Dropping it closes the port and its connections.
pub struct Running {
    address: SocketAddr,
    url: String,
    _stop_on_drop: oneshot::Sender<()>,
}

impl Running {
    pub(crate) fn start(listener: impl Listener<Addr = SocketAddr>, router: Router) -> io::Result<Self> {
        let (address, (stop, stopped)) = (listener.local_addr()?, oneshot::channel());
        let router = router.layer(DefaultBodyLimit::max(MAX_BODY_BYTES));
        let server = axum::serve(listener, router).with_graceful_shutdown(async { drop(stopped.await) });
        tokio::spawn(server.into_future());
        Ok(Self { address, url: format!("http://{address}"), _stop_on_drop: stop })
    }

    /// `http://ADDRESS`, the value for `--cloud-endpoint`.
    pub fn url(&self) -> &str {
        &self.url
    }

    /// The value for `GCE_METADATA_HOST`.
    pub fn address(&self) -> SocketAddr {
        self.address
    }
}

impl Simulator {
    /// Listens on the address in the options, and serves in the background.
    pub async fn spawn(&self) -> anyhow::Result<Running> {
        let listen = self.options().listen;
        let listener =
            TcpListener::bind(listen).await.with_context(|| format!("cannot listen on {listen}"))?;
        let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        let router = Router::new()
            .route("/_sim/requests", get(list_requests).delete(clear_requests))
            .route("/_sim/faults", post(inject_fault).delete(clear_faults))
            .route("/_sim/finish-operations", post(finish_operations))
            .route("/_sim/amendments", post(amend))
            .route("/_sim/issuers", post(trust_issuer))
            .fallback(forward)
            .with_state(self.clone());
        Ok(Running::start(listener, router)?)
    }
}

async fn list_requests(State(simulator): State<Simulator>) -> HttpResponse {
    Json(simulator.requests()).into_response()
}

async fn clear_requests(State(simulator): State<Simulator>) -> StatusCode {
    simulator.clear_requests();
    StatusCode::NO_CONTENT
}

async fn inject_fault(State(simulator): State<Simulator>, body: Bytes) -> HttpResponse {
    match serde_json::from_slice::<Fault>(&body) {
        Ok(fault) if fault.status.is_none_or(|status| (400..600).contains(&status)) => {
            simulator.inject(fault);
            StatusCode::NO_CONTENT.into_response()
        }
        Ok(_) => refuse(ApiError::invalid("Invalid fault: status must be from 400 to 599.")),
        Err(error) => refuse(ApiError::invalid(format!("Invalid fault: {error}."))),
    }
}

async fn clear_faults(State(simulator): State<Simulator>) -> StatusCode {
    simulator.clear_faults();
    StatusCode::NO_CONTENT
}

async fn finish_operations(State(simulator): State<Simulator>) -> StatusCode {
    simulator.finish_operations();
    StatusCode::NO_CONTENT
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Amendment {
    resource: String,
    patch: Map<String, Value>,
    #[serde(default)]
    lasting: bool,
}

async fn amend(State(simulator): State<Simulator>, body: Bytes) -> HttpResponse {
    let Amendment { resource, patch, lasting } = match serde_json::from_slice(&body) {
        Ok(amendment) => amendment,
        Err(error) => return refuse(ApiError::invalid(format!("Invalid amendment: {error}."))),
    };
    if lasting {
        simulator.amend_reads(&resource, patch.into());
    } else if !simulator.amend(&resource, patch.into()) {
        return refuse(ApiError::not_found(&resource));
    }
    StatusCode::NO_CONTENT.into_response()
}

async fn trust_issuer(State(simulator): State<Simulator>, body: Bytes) -> HttpResponse {
    match serde_json::from_slice::<Issuer>(&body) {
        Ok(issuer) => {
            simulator.trust(issuer);
            StatusCode::NO_CONTENT.into_response()
        }
        Err(error) => refuse(ApiError::invalid(format!("Invalid issuer: {error}."))),
    }
}

pub(crate) async fn forward(
    State(simulator): State<Simulator>,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
    body: Bytes,
) -> HttpResponse {
    let target = uri.path_and_query().map_or("/", |target| target.as_str());
    // Client libraries probe the root to learn whether a metadata server is there.
    if target == "/" || target.starts_with("/computeMetadata/") {
        return metadata(&simulator, &method, target, &headers).await;
    }
    let mut request = Request::new(method.as_str(), target.trim_start_matches('/'));
    let authorization = headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok());
    request.token = authorization.and_then(|value| value.split_once(' ')).map(|(_, token)| token.to_owned());
    let quota_project = headers.get("x-goog-user-project").and_then(|value| value.to_str().ok());
    match parse_body(&request, &body) {
        Ok(body) => render(simulator.handle_billed(Request { body, ..request }, quota_project).await),
        Err(error) => refuse(error),
    }
}

async fn metadata(simulator: &Simulator, method: &Method, target: &str, headers: &HeaderMap) -> HttpResponse {
    let mut response = if target == "/" {
        "computeMetadata/\n".into_response()
    } else if headers.get(METADATA_FLAVOR).is_some_and(|flavor| flavor == "Google") {
        let request = Request::new(method.as_str(), &format!("{METADATA_HOST}{target}"));
        render(simulator.handle(request).await)
    } else {
        (StatusCode::FORBIDDEN, "Missing required header Metadata-Flavor: Google\n").into_response()
    };
    response.headers_mut().insert(METADATA_FLAVOR, HeaderValue::from_static("Google"));
    response
}

fn parse_body(request: &Request, body: &[u8]) -> Result<Option<Value>> {
    // The content of an uploaded object is not kept.
    if body.is_empty() || request.path.starts_with("/upload/") {
        return Ok(None);
    }
    match serde_json::from_slice(body) {
        Ok(json) => Ok(Some(json)),
        Err(_) if request.path.contains("/token") => {
            Ok(Some(url::form_urlencoded::parse(body).into_owned().collect()))
        }
        Err(error) => Err(ApiError::invalid(format!("Invalid JSON payload received. {error}."))),
    }
}

fn refuse(error: ApiError) -> HttpResponse {
    render(error.into_response(ErrorStyle::Status))
}

fn render(response: Response) -> HttpResponse {
    if response.dropped {
        // A body that fails at once makes the server abort the connection.
        let broken = futures::stream::iter([io::Result::<Bytes>::Err(io::ErrorKind::ConnectionReset.into())]);
        return Body::from_stream(broken).into_response();
    }
    let status = StatusCode::from_u16(response.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
    let mut rendered = match response.body {
        Value::Null => status.into_response(),
        Value::String(page) if page.starts_with('<') => (status, axum::response::Html(page)).into_response(),
        Value::String(text) => (status, text).into_response(),
        body => (status, Json(body)).into_response(),
    };
    if let Some(seconds) = response.retry_after {
        rendered.headers_mut().insert(header::RETRY_AFTER, seconds.into());
    }
    rendered
}
