//! A connection costs about 45 KiB, and there is a watch for each kind. So lists and watches share
//! connections, by HTTP/2. Any other request has one to itself, so that no dead one takes them all along.

use std::sync::Arc;
use std::time::Duration;

use http::Request;
use hyper_rustls::{FixedServerNameResolver, HttpsConnector, HttpsConnectorBuilder};
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::client::legacy::{Builder, Client, ResponseFuture};
use hyper_util::rt::{TokioExecutor, TokioTimer};
use kube::Config;
use kube::client::{Body, ConfigExt};
use parking_lot::Mutex;

/// A connection is probed after this much silence, and ends after three probes that are as far apart.
const KEEPALIVE: Duration = Duration::from_secs(15);
/// A connection keeps its buffer, which one large answer would else grow to 400 KiB.
const LONGEST_BUFFER: usize = 32 * 1024;
/// hyper opens no second connection when the first is full, and the API server allows 100 streams.
const MOST_STREAMS: u32 = 32;
/// The connection has room for each stream's, so one that is not read holds up no other.
const STREAM_WINDOW: u32 = 256 * 1024;

type Connector = HttpsConnector<HttpConnector>;
type Pool = Client<Connector, Body>;

#[derive(Clone)]
pub(super) struct Connections(Arc<Pools>);

struct Pools {
    unshared: Pool,
    sharing: Connector,
    /// With how many requests it has been given. A full one's connection ends with its last stream.
    shared: Mutex<(Pool, u32)>,
}

fn pool(connector: Connector) -> Pool {
    Builder::new(TokioExecutor::new())
        .timer(TokioTimer::new())
        .pool_timer(TokioTimer::new())
        .http1_max_buf_size(LONGEST_BUFFER)
        .http2_initial_stream_window_size(STREAM_WINDOW)
        .http2_initial_connection_window_size(STREAM_WINDOW * MOST_STREAMS)
        // TCP sends no probe while any data waits for its acknowledgement.
        .http2_keep_alive_interval(KEEPALIVE)
        .http2_keep_alive_timeout(3 * KEEPALIVE)
        .http2_keep_alive_while_idle(true)
        .build(connector)
}

impl Connections {
    pub fn new(config: &Config) -> kube::Result<Self> {
        let mut tcp = HttpConnector::new();
        tcp.enforce_http(false);
        tcp.set_connect_timeout(config.connect_timeout);
        tcp.set_nodelay(true);
        tcp.set_keepalive(Some(KEEPALIVE));
        tcp.set_keepalive_interval(Some(KEEPALIVE));
        tcp.set_keepalive_retries(Some(3));
        let tls = config.rustls_client_config()?;
        let name = config.tls_server_name.clone().map(TryInto::try_into).transpose();
        let name = name.map_err(|invalid| kube::Error::Service(Box::new(invalid)))?;
        let connector = || {
            let builder = HttpsConnectorBuilder::new().with_tls_config(tls.clone()).https_or_http();
            match name.clone() {
                Some(name) => builder.with_server_name_resolver(FixedServerNameResolver::new(name)),
                None => builder,
            }
        };
        let sharing = connector().enable_all_versions().wrap_connector(tcp.clone());
        let unshared = pool(connector().enable_http1().wrap_connector(tcp));
        Ok(Self(Arc::new(Pools { unshared, shared: Mutex::new((pool(sharing.clone()), 0)), sharing })))
    }

    pub fn send(&self, request: Request<Body>) -> ResponseFuture {
        if !super::is_watch(&request) && !super::parameters(&request).any(|pair| pair.starts_with("limit=")) {
            return self.0.unshared.request(request);
        }
        let (shared, given) = &mut *self.0.shared.lock();
        if *given == MOST_STREAMS {
            (*shared, *given) = (pool(self.0.sharing.clone()), 0);
        }
        *given += 1;
        shared.request(request)
    }
}
