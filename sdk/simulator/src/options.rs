use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;

const DEFAULT_LISTEN: SocketAddr = SocketAddr::new(std::net::IpAddr::V4(Ipv4Addr::LOCALHOST), 8085);
const DEFAULT_SERVICE_ACCOUNT: &str = "davit@davit-simulator.iam.gserviceaccount.com";
const DEFAULT_LAGGING_READS: u32 = 1;
const DEFAULT_TOKEN_SECONDS: u32 = 3600;

/// How the simulator behaves; also the flags of `davit simulate`.
#[derive(Clone, Debug, clap::Args)]
#[group(id = "simulator")]
pub struct Options {
    /// Address to listen on; port 0 picks a free one
    #[arg(long, value_name = "ADDR", default_value_t = DEFAULT_LISTEN)]
    pub listen: SocketAddr,

    /// Also serve as an HTTPS proxy here, for a client that has no endpoint setting
    #[arg(long, value_name = "ADDR", requires = "proxy_ca")]
    pub proxy: Option<SocketAddr>,

    /// Where to write the certificate that the proxy's clients must trust
    #[arg(long, value_name = "FILE", requires = "proxy")]
    pub proxy_ca: Option<PathBuf>,

    /// Folder of Discovery documents; requests that they do not allow are refused
    #[arg(long, value_name = "DIR", env = "DAVIT_DISCOVERY_DIR")]
    pub discovery_dir: Option<PathBuf>,

    /// Milliseconds to wait before answering each API request
    #[arg(long, value_name = "MS", default_value_t = 0)]
    pub latency_ms: u64,

    /// Milliseconds that a long-running operation takes
    #[arg(long, value_name = "MS", default_value_t = 0)]
    pub operation_ms: u64,

    /// How many of a writer's reads miss its write, in the APIs that lag
    #[arg(long, value_name = "COUNT", default_value_t = DEFAULT_LAGGING_READS)]
    pub lagging_reads: u32,

    /// A project that exists from the start; repeatable [default: every project exists]
    #[arg(long = "project", value_name = "ID")]
    pub projects: Vec<String>,

    /// The account whose tokens the metadata server hands out
    #[arg(long, value_name = "EMAIL", default_value = DEFAULT_SERVICE_ACCOUNT)]
    pub service_account: String,

    /// Seconds that an access token lasts
    #[arg(long, value_name = "SECONDS", default_value_t = DEFAULT_TOKEN_SECONDS)]
    pub token_seconds: u32,

    /// A project in which a caller needs a role; repeatable
    #[arg(long, value_name = "ID")]
    pub check_roles: Vec<String>,

    /// A principal that needs no role, and so can grant the first ones; repeatable
    #[arg(long = "superuser", value_name = "EMAIL")]
    pub superusers: Vec<String>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            listen: DEFAULT_LISTEN,
            proxy: None,
            proxy_ca: None,
            discovery_dir: None,
            latency_ms: 0,
            operation_ms: 0,
            lagging_reads: DEFAULT_LAGGING_READS,
            projects: Vec::new(),
            service_account: DEFAULT_SERVICE_ACCOUNT.to_owned(),
            token_seconds: DEFAULT_TOKEN_SECONDS,
            check_roles: Vec::new(),
            superusers: Vec::new(),
        }
    }
}
