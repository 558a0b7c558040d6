//! The processes of a cluster, and the files that configure them.

use std::fs;
use std::net::{SocketAddr, TcpStream};
use std::path::{Path, PathBuf};
use std::process::Command;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;

use super::{audit, pki::Pki};
use crate::free_address;
use crate::locations::cluster_binary;

const ADMIN_USER: &str = "admin";
const KUBECONFIG: &str = "admin.kubeconfig";

/// Where an etcd and its API server listen, and keep their files.
pub struct ControlPlane {
    pub folder: PathBuf,
    pub server: SocketAddr,
    pub etcd: SocketAddr,
}

impl ControlPlane {
    pub fn configure(folder: PathBuf, server: SocketAddr, etcd: SocketAddr) -> Self {
        write_files(&folder, server);
        Self { folder, server, etcd }
    }

    pub fn kubeconfig(&self) -> PathBuf {
        self.folder.join(KUBECONFIG)
    }
}

/// Writes the keys, the tokens, the audit policy and the administrator's kubeconfig.
fn write_files(folder: &Path, server: SocketAddr) {
    let write = |name: &Path, text: &str| {
        fs::write(folder.join(name), text).expect("write a cluster's configuration");
    };
    let pki = Pki::generate().expect("generate a cluster's keys");
    write("server.crt".as_ref(), &pki.server_certificate);
    write("server.key".as_ref(), &pki.server_key);
    write("accounts.key".as_ref(), &pki.account_signing_key);
    write("accounts.pub".as_ref(), &pki.account_public_key);
    write("audit-policy.json".as_ref(), &audit::policy().to_string());

    let token = format!("{:032x}", fastrand::u128(..));
    let config = json!({
        "apiVersion": "v1",
        "kind": "Config",
        "current-context": "local",
        "contexts": [{"name": "local", "context": {"cluster": "local", "user": ADMIN_USER}}],
        "users": [{"name": ADMIN_USER, "user": {"token": token}}],
        "clusters": [{"name": "local", "cluster": {
            "server": format!("https://{server}"),
            "certificate-authority-data": BASE64_STANDARD.encode(&pki.authority),
        }}],
    });
    write(KUBECONFIG.as_ref(), &config.to_string());
    write("ca.crt".as_ref(), &pki.authority);
    write("tokens.csv".as_ref(), &format!("{token},{ADMIN_USER},{ADMIN_USER},system:masters\n"));
}

pub fn etcd(clients: SocketAddr) -> Command {
    let peers = free_address();
    let mut command = command("etcd");
    command.args([
        "--data-dir=etcd",
        "--experimental-watch-progress-notify-interval=5s",
        "--unsafe-no-fsync",
        "--quota-backend-bytes=8000000000",
        // A lone member need not wait long to elect itself.
        "--heartbeat-interval=10",
        "--election-timeout=100",
        &format!("--listen-client-urls=http://{clients}"),
        &format!("--advertise-client-urls=http://{clients}"),
        &format!("--listen-peer-urls=http://{peers}"),
        &format!("--initial-advertise-peer-urls=http://{peers}"),
        &format!("--initial-cluster=default=http://{peers}"),
    ]);
    command
}

pub fn probe_etcd(clients: SocketAddr) -> Result<(), String> {
    TcpStream::connect(clients).map(drop).map_err(|error| error.to_string())
}

pub fn api_server(address: SocketAddr, etcd: SocketAddr) -> Command {
    let mut command = command("kube-apiserver");
    command.args([
        &format!("--etcd-servers=http://{etcd}"),
        &format!("--secure-port={}", address.port()),
        "--bind-address=127.0.0.1",
        "--advertise-address=127.0.0.1",
        "--endpoint-reconciler-type=none",
        // This etcd cannot serve streaming lists.
        "--feature-gates=WatchList=false",
        "--tls-cert-file=server.crt",
        "--tls-private-key-file=server.key",
        "--token-auth-file=tokens.csv",
        "--authorization-mode=RBAC",
        "--service-account-issuer=https://kubernetes.default.svc",
        "--service-account-signing-key-file=accounts.key",
        "--service-account-key-file=accounts.pub",
        "--service-cluster-ip-range=10.96.0.0/24",
        "--audit-policy-file=audit-policy.json",
        // So large that it is never rotated.
        "--audit-log-maxsize=100000",
        &format!("--audit-log-path={}", audit::LOG_FILE),
    ]);
    command
}

pub fn controller_manager(kubeconfig: &Path) -> Command {
    let mut command = command("kube-controller-manager");
    command.arg("--kubeconfig");
    command.arg(kubeconfig).args([
        "--controllers=namespace,garbagecollector,serviceaccount,clusterrole-aggregation",
        "--leader-elect=false",
        "--secure-port=0",
    ]);
    command
}

fn command(program: &str) -> Command {
    let mut command = Command::new(cluster_binary(program));
    // Trades memory for start-up time, up to what the largest benchmark can spare.
    command.env_clear().env("GOGC", "400").env("GOMEMLIMIT", "13GiB");
    command
}
