//! The controller that is measured, and what the kernel says of it.

use std::fs;
use std::path::Path;
use std::process::Command;

use davit_harness::locations::compile_cache;
use davit_harness::{Cloud, Cluster, MANAGER_NAMESPACE, Process, block_on};
use davit_simulator::Running;
use tempfile::TempDir;

use crate::Arguments;

/// `USER_HZ`, which Linux fixes for `/proc`.
const TICKS_PER_SECOND: f64 = 100.0;

pub struct Subject {
    process: Option<Process>,
    command: Command,
    _proxy: Running,
    folder: TempDir,
}

impl Subject {
    /// Nothing is inherited but `PATH`, so every way to Google ends at the simulator.
    pub fn new(arguments: &Arguments, cluster: &Cluster, cloud: &Cloud) -> Self {
        let folder = TempDir::with_prefix("davit-bench-").expect("create a temporary folder");
        let (authority, anywhere) = (folder.path().join("ca.pem"), ([127, 0, 0, 1], 0).into());
        let proxy = block_on(cloud.simulator.spawn_proxy(anywhere, &authority)).expect("start the proxy");
        let mut command =
            Command::new(if arguments.command.is_some() { "sh".into() } else { arguments.binary() });
        command.env_clear().envs(std::env::var_os("PATH").map(|path| ("PATH", path)));
        // Today's chart does not grant all that an earlier release asks for.
        let kubeconfig =
            if arguments.measures_baseline() { cluster.kubeconfig() } else { cluster.davit_kubeconfig() };
        cluster.namespace(MANAGER_NAMESPACE);
        command.env("HOME", folder.path()).env("KUBECONFIG", kubeconfig);
        command.env("GCE_METADATA_HOST", cloud.address().to_string());
        match &arguments.command {
            Some(text) => {
                command.args(["-c", text]).env("SSL_CERT_FILE", authority);
                command.env("HTTPS_PROXY", proxy.url()).env("NO_PROXY", "127.0.0.1,localhost");
            }
            None => {
                command
                    .args(["run", "--cloud-endpoint", cloud.url()])
                    .env("DAVIT_CACHE_DIR", compile_cache());
                // `scale` deletes more topics than the brake lets through.
                command.args(["--delete-limit", "1000"]);
            }
        }
        Self { process: None, command, _proxy: proxy, folder }
    }

    /// From the next start on.
    pub fn forgo_cache(&mut self) {
        self.command.env_remove("DAVIT_CACHE_DIR");
    }

    pub fn start(&mut self) {
        self.stop();
        let process = Process::spawn("controller", &mut self.command, self.folder.path());
        self.process = Some(process.showing_on_failure(40));
    }

    pub fn stop(&mut self) {
        self.process.take().as_mut().map(Process::terminate);
    }

    pub fn resident_mib(&self) -> f64 {
        self.sum(|process| kib(process, "VmRSS:")) / 1024.0
    }

    /// What no other process could share.
    pub fn private_mib(&self) -> f64 {
        self.sum(|process| kib(process, "RssAnon:")) / 1024.0
    }

    pub fn peak_mib(&self) -> f64 {
        self.sum(|process| kib(process, "VmHWM:")) / 1024.0
    }

    pub fn cpu_seconds(&self) -> f64 {
        self.sum(|process| Some(stat(process, 14)? + stat(process, 15)?)) / TICKS_PER_SECOND
    }

    /// Over its process group, since a command may be several processes.
    fn sum(&self, read: impl Fn(&Path) -> Option<f64>) -> f64 {
        let group = f64::from(self.process.as_ref().expect("the controller runs").id());
        let processes = fs::read_dir("/proc").expect("read /proc").flatten().map(|entry| entry.path());
        processes.filter(|process| stat(process, 5) == Some(group)).filter_map(|process| read(&process)).sum()
    }
}

/// A binary that counts for `scripts/guided-build.sh` writes its counts as it exits.
impl Drop for Subject {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.stop();
        }
    }
}

/// Of the processes that this one has started and waited for.
pub fn cpu_seconds_of_children() -> f64 {
    own_seconds([16, 17])
}

pub fn own_cpu_seconds() -> f64 {
    own_seconds([14, 15])
}

fn own_seconds(fields: [usize; 2]) -> f64 {
    let ticks = fields.map(|field| stat(Path::new("/proc/self"), field).expect("read /proc/self/stat"));
    (ticks[0] + ticks[1]) / TICKS_PER_SECOND
}

/// A field of `stat`, numbered as in proc(5).
fn stat(process: &Path, field: usize) -> Option<f64> {
    let text = fs::read_to_string(process.join("stat")).ok()?;
    text.rsplit_once(')')?.1.split_whitespace().nth(field - 3)?.parse().ok()
}

fn kib(process: &Path, key: &str) -> Option<f64> {
    let status = fs::read_to_string(process.join("status")).ok()?;
    status.lines().find_map(|line| line.strip_prefix(key))?.split_whitespace().next()?.parse().ok()
}
