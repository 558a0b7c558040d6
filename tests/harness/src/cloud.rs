//! The simulator, in this process, with Discovery checks on.

use std::fmt;
use std::net::{Ipv4Addr, SocketAddr};
use std::ops::Deref;
use std::time::{Duration, SystemTime};

use davit_simulator::{Fault, LoggedRequest, Options, Running, Simulator};
use serde_json::Value;

use crate::rest::OUTSIDER;
use crate::{Rest, block_on, locations, wait_until};

/// The account whose tokens the simulator's metadata server hands out.
pub const METADATA_ACCOUNT: &str = "controller@platform.iam.gserviceaccount.com";

/// Paths are `HOST/PATH`, as in [`crate::names`]. The methods of [`Rest`] act as an
/// outsider, whom the request lists here leave out.
pub struct Cloud {
    pub simulator: Simulator,
    running: Running,
    outsider: Rest,
}

/// A request that Davit made.
#[derive(Clone, Debug, PartialEq)]
pub struct CloudRequest {
    pub method: String,
    /// `HOST/PATH`, with `@` unescaped and without the query.
    pub path: String,
    pub query: String,
    pub body: Value,
    pub status: u16,
    pub principal: String,
    pub is_write: bool,
    pub at: SystemTime,
}

impl Cloud {
    pub fn start() -> Self {
        Self::start_with(|_| {})
    }

    /// With reads that lag, as `davit simulate` has them.
    pub fn start_lagging() -> Self {
        Self::start_with(|options| options.lagging_reads = Options::default().lagging_reads)
    }

    /// Lets a test set the latency, the length of operations and the like.
    pub fn start_with(adjust: impl FnOnce(&mut Options)) -> Self {
        let mut options = Options {
            listen: (Ipv4Addr::LOCALHOST, 0).into(),
            discovery_dir: Some(locations::discovery_dir()),
            service_account: METADATA_ACCOUNT.into(),
            // Each would cost a real second.
            lagging_reads: 0,
            ..Options::default()
        };
        adjust(&mut options);
        let simulator = Simulator::new(&options).expect("create the simulator");
        let running = block_on(simulator.spawn()).expect("start the simulator");
        Self { simulator, outsider: Rest::new(running.address()), running }
    }

    pub fn url(&self) -> &str {
        self.running.url()
    }

    pub fn address(&self) -> SocketAddr {
        self.running.address()
    }

    /// Davit's requests, oldest first.
    pub fn requests(&self) -> Vec<CloudRequest> {
        let log = self.simulator.requests().into_iter();
        let of_davit = log.filter(|request| request.principal != OUTSIDER);
        of_davit.map(CloudRequest::from).collect()
    }

    /// Davit's writes, refused ones included.
    pub fn writes(&self) -> Vec<CloudRequest> {
        let mut requests = self.requests();
        requests.retain(|request| request.is_write);
        requests
    }

    pub fn reads_of(&self, path: &str) -> Vec<CloudRequest> {
        let mut requests = self.requests();
        requests.retain(|request| !request.is_write && request.path == path);
        requests
    }

    /// Such as `["PUT", "PATCH"]`.
    pub fn methods_written_to(&self, path: &str) -> Vec<String> {
        let writes = self.writes().into_iter().filter(|write| write.path == path);
        writes.map(|write| write.method).collect()
    }

    /// Waits until Davit has read each path `count` more times. After two more reads, a
    /// whole pass has begun and ended.
    #[track_caller]
    pub fn wait_reads(&self, count: usize, paths: &[&str]) {
        let reads = |path: &&str| self.reads_of(path).len();
        let earlier: Vec<_> = paths.iter().map(reads).collect();
        for (path, earlier) in paths.iter().zip(earlier) {
            let what = format!("{count} more reads of {path}");
            wait_until(&what, || reads(path) >= earlier + count);
        }
    }

    /// Answers `status` to matching requests until [`Self::clear_faults`].
    pub fn fail(&self, method: &str, path: &str, status: u16) {
        self.simulator.inject(Self::fault(method, path, status));
    }

    /// Like [`Self::fail`], with a `Retry-After` header.
    pub fn throttle(&self, method: &str, path: &str, status: u16, retry_after: Duration) {
        self.simulator
            .inject(Fault { retry_after: Some(retry_after.as_secs()), ..Self::fault(method, path, status) });
    }

    /// A fault to adjust and give to the simulator. It matches every path that contains `path`.
    pub fn fault(method: &str, path: &str, status: u16) -> Fault {
        let (host, path) = path.split_once('/').expect("a path is HOST/PATH");
        Fault {
            method: Some(method.into()),
            host: Some(host.into()),
            path: Some(path.into()),
            status: Some(status),
            ..Fault::default()
        }
    }

    pub fn clear_faults(&self) {
        self.simulator.clear_faults();
    }
}

impl Deref for Cloud {
    type Target = Rest;

    fn deref(&self) -> &Rest {
        &self.outsider
    }
}

impl From<LoggedRequest> for CloudRequest {
    fn from(logged: LoggedRequest) -> Self {
        let time: jiff::Timestamp = logged.time.parse().expect("the log's times are RFC 3339");
        Self {
            method: logged.method,
            path: logged.host + &logged.path.replace("%40", "@"),
            query: logged.query,
            body: logged.body,
            status: logged.status,
            principal: logged.principal,
            is_write: logged.write,
            at: time.into(),
        }
    }
}

impl fmt::Display for CloudRequest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {:6} {}", self.status, self.method, self.path)
    }
}
