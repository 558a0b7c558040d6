//! A `davit run` child process, with the chart's account and the chart's arguments.

use std::ffi::OsString;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};

use serde_json::json;
use tempfile::TempDir;

use crate::config_connector::{CONNECTOR, connector};
use crate::runtime::http_client;
use crate::{Cloud, Cluster, Process, Release, block_on, free_address, locations};

/// Where Davit gets its tokens. Both sources end at the simulator.
#[derive(Clone, Debug)]
pub enum Credentials {
    /// `GOOGLE_OAUTH_ACCESS_TOKEN`.
    Token(String),
    /// Application Default Credentials, which find only the simulator's metadata server.
    MetadataServer,
}

#[derive(Clone, Debug)]
pub struct DavitOptions {
    pub binary: PathBuf,
    /// Name only what the test needs: each kind costs a CRD and a watch. None means the core kinds.
    pub kinds: Vec<String>,
    pub credentials: Credentials,
    /// Compiled plugins. Tests share one folder, so that each plugin is compiled once.
    pub cache_dir: PathBuf,
    pub extra_arguments: Vec<OsString>,
    /// A `RUST_LOG` here takes the place of the test's own.
    pub extra_environment: Vec<(&'static str, String)>,
    /// By default, that of `deploy/davit.yaml`, with its logs as text.
    pub release: Option<Release>,
    /// Replicas that run at the same time need different ones.
    pub pod_name: String,
    /// Requires a ConfigConnector, as the chart does, and makes one in cluster mode if there is none.
    pub with_connector: bool,
}

impl DavitOptions {
    pub fn new(kinds: &[&str]) -> Self {
        Self {
            binary: locations::built_binary("davit"),
            kinds: kinds.iter().map(|&kind| kind.into()).collect(),
            credentials: Credentials::Token("test-token".into()),
            cache_dir: locations::compile_cache(),
            extra_arguments: Vec::new(),
            extra_environment: Vec::new(),
            release: None,
            pod_name: "davit-0".into(),
            with_connector: true,
        }
    }

    /// Adds a flag such as `--plugin-dir`, in place of the chart's if it has one.
    pub fn flag(mut self, name: &str, value: impl Into<OsString>) -> Self {
        self.extra_arguments.extend([name.into(), value.into()]);
        self
    }

    /// The chart's arguments, less those that the test or the harness gives.
    fn chart_arguments(&self, release: &Release) -> Vec<String> {
        let is_kept = |argument: &&String| match argument.split('=').next().unwrap_or_default() {
            "--metrics-addr" | "--cache-dir" => false,
            "--log-format" | "--delete-limit" | "--delete-window" if self.release.is_none() => false,
            "--require-config-connector" => self.with_connector,
            flag => {
                !self.extra_arguments.iter().any(|own| own.to_string_lossy().split('=').next() == Some(flag))
            }
        };
        let kept = release.arguments.iter().filter(is_kept);
        kept.map(|argument| argument.replace("$(POD_NAME)", &self.pod_name)).collect()
    }
}

pub struct Davit {
    pub process: Process,
    command: Command,
    metrics: SocketAddr,
    /// Its home and working folder, outside the checkout.
    folder: TempDir,
}

impl Davit {
    /// Starts Davit, and waits until it is ready and the cluster serves its kinds.
    #[track_caller]
    pub fn start(cluster: &Cluster, cloud: &Cloud, options: &DavitOptions) -> Self {
        let mut davit = Self::spawn(cluster, cloud, options);
        davit.wait_ready();
        for kind in &options.kinds {
            cluster.kubernetes.resource(kind);
        }
        if options.with_connector && !cluster.object("ConfigConnector", None, CONNECTOR).exists() {
            connector(cluster, json!({"mode": "cluster"}));
        }
        davit
    }

    /// Starts Davit, and waits for nothing.
    #[track_caller]
    pub fn spawn(cluster: &Cluster, cloud: &Cloud, options: &DavitOptions) -> Self {
        let folder = TempDir::with_prefix("davit-run-").expect("create a temporary folder");
        let metrics = free_address();
        let mut command = isolated_command(options, cloud, folder.path());
        let release = options.release.as_ref().unwrap_or_else(|| cluster.plain_release());
        command
            .args(options.chart_arguments(release))
            .args(options.kinds.iter().flat_map(|kind| ["--kinds", kind]))
            .args(["--cloud-endpoint", cloud.url()])
            .args(["--metrics-addr", &metrics.to_string()])
            .arg("--kubeconfig")
            .arg(&release.kubeconfig)
            .arg("--cache-dir")
            .arg(&options.cache_dir)
            .args(&options.extra_arguments);
        Self { process: launch(&mut command, folder.path()), command, metrics, folder }
    }

    /// A leader is ready once it has listed every kind, and a standby once it has seen the leader.
    #[track_caller]
    pub fn wait_ready(&mut self) {
        let address = self.metrics;
        self.process
            .wait_until_serving(|| fetch(address, "readyz").map(drop).map_err(|error| error.to_string()));
    }

    /// Sends SIGTERM and waits for the exit.
    #[track_caller]
    pub fn stop(&mut self) -> ExitStatus {
        self.process.terminate()
    }

    /// Starts Davit again with the same arguments, stopping it first if it is running.
    #[track_caller]
    pub fn restart(&mut self) {
        self.stop();
        self.process = launch(&mut self.command, self.folder.path());
        self.wait_ready();
    }

    /// Whether `/healthz` answers 200.
    pub fn is_live(&self) -> bool {
        fetch(self.metrics, "healthz").is_ok()
    }

    /// The Prometheus text at `/metrics`.
    #[track_caller]
    pub fn metrics(&self) -> String {
        fetch(self.metrics, "metrics").expect("read Davit's metrics")
    }
}

/// Nothing is inherited, so no credential or proxy of the developer's can be found.
fn isolated_command(options: &DavitOptions, cloud: &Cloud, home: &Path) -> Command {
    let mut command = Command::new(&options.binary);
    command.env_clear().env("HOME", home).env("NO_COLOR", "1");
    command.env("CLOUDSDK_CONFIG", home.join("gcloud"));
    command.env("GCE_METADATA_HOST", cloud.address().to_string());
    if let Credentials::Token(token) = &options.credentials {
        command.env("GOOGLE_OAUTH_ACCESS_TOKEN", token);
    }
    for passed_on in ["RUST_LOG", "RUST_BACKTRACE"] {
        command.envs(std::env::var_os(passed_on).map(|value| (passed_on, value)));
    }
    command.envs(options.extra_environment.iter().cloned());
    command
}

fn launch(command: &mut Command, folder: &Path) -> Process {
    Process::spawn("davit", command, folder).showing_on_failure(80)
}

/// A page that Davit serves at its metrics address.
pub fn fetch(address: SocketAddr, path: &str) -> reqwest::Result<String> {
    block_on(async {
        let response = http_client().get(format!("http://{address}/{path}"));
        response.send().await?.error_for_status()?.text().await
    })
}
