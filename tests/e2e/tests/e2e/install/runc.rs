//! A pod's one container under runc, with all that its spec says. It shares the test's loopback network.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use super::printed;

pub struct Container {
    /// Holds the image's files in `root`, and each volume in a folder of its name.
    bundle: PathBuf,
    id: String,
}

impl Container {
    /// Where the machine cannot make such a container, says that the caller skips.
    pub fn prepare(bundle: &Path, pod: &Value, image: &Value) -> Option<Self> {
        let profile = std::env::var_os("DAVIT_SECCOMP_PROFILE");
        let Some(profile) = profile.filter(|_| bundle.metadata().unwrap().uid() == 0) else {
            eprintln!("skipped in part: running the image needs root, runc and DAVIT_SECCOMP_PROFILE");
            return None;
        };
        let this = Self { bundle: bundle.into(), id: format!("davit-test-{:x}", fastrand::u64(..)) };
        let profile = serde_json::from_slice(&fs::read(profile).unwrap()).unwrap();
        fs::write(bundle.join("config.json"), this.config(pod, image, profile).to_string()).unwrap();

        // This sets up everything and starts nothing, so a broken image is not taken for a refusal.
        let log = bundle.join("create.log");
        let mut create = this.runc(&["create"]);
        let created = create.stdout(Stdio::null()).stderr(fs::File::create(&log).unwrap()).status().unwrap();
        this.remove();
        if !created.success() {
            eprintln!(
                "skipped in part: runc cannot make a container here: {}",
                fs::read_to_string(log).unwrap()
            );
        }
        created.success().then_some(this)
    }

    pub fn runc(&self, arguments: &[&str]) -> Command {
        let mut runc = Command::new("runc");
        runc.env_clear().env("PATH", std::env::var_os("PATH").unwrap()).current_dir(&self.bundle);
        runc.arg("--root").arg(self.bundle.join("state")).args(arguments).arg(&self.id).stdin(Stdio::null());
        runc
    }

    /// What runc prints as JSON.
    pub fn ask(&self, arguments: &[&str]) -> Value {
        serde_json::from_str(&printed(&mut self.runc(arguments))).unwrap()
    }

    fn remove(&self) {
        drop(self.runc(&["delete", "--force"]).output());
    }

    fn config(&self, pod: &Value, image: &Value, profile: Value) -> Value {
        let container = &pod["containers"][0];
        let (shared, own) = (&pod["securityContext"], &container["securityContext"]);
        assert_eq!(own["capabilities"], json!({"drop": ["ALL"]}));
        assert_eq!(shared["seccompProfile"]["type"], "RuntimeDefault");
        let variable = |it: &Value| format!("{}={}", text(&it["name"]), text(&it["value"])).into();
        let env: Value =
            items(&image["Env"]).cloned().chain(items(&container["env"]).map(variable)).collect();
        let args: Value = items(&image["Entrypoint"]).chain(items(&container["args"])).cloned().collect();

        let mut mounts = vec![
            json!({"destination": "/proc", "type": "proc", "source": "proc"}),
            json!({"destination": "/dev", "type": "tmpfs", "source": "tmpfs", "options": ["mode=755"]}),
            json!({"destination": "/sys/fs/cgroup", "type": "cgroup", "source": "cgroup", "options": ["ro"]}),
        ];
        for mount in items(&container["volumeMounts"]) {
            let folder = self.bundle.join(text(&mount["name"]));
            fs::create_dir_all(&folder).unwrap();
            fs::set_permissions(&folder, Permissions::from_mode(0o777)).unwrap();
            let options = ["rbind", if mount["readOnly"] == true { "ro" } else { "rw" }];
            mounts.push(json!({"destination": mount["mountPath"], "type": "bind", "source": folder, "options": options}));
        }
        let amount = |value: &Value, unit| text(value).strip_suffix(unit).unwrap().parse::<u64>().unwrap();
        let resources = &container["resources"];
        assert!(resources["limits"]["cpu"].is_null());
        let namespaces = ["pid", "ipc", "uts", "mount"].map(|name| json!({"type": name}));
        json!({
            "ociVersion": "1.0.2",
            "root": {"path": "root", "readonly": own["readOnlyRootFilesystem"]},
            "mounts": mounts,
            "process": {
                "args": args,
                "env": env,
                "cwd": "/",
                "user": {"uid": shared["runAsUser"], "gid": shared["runAsGroup"]},
                "noNewPrivileges": own["allowPrivilegeEscalation"] == false,
                "capabilities": {},
            },
            "linux": {
                "namespaces": namespaces,
                "seccomp": without_capabilities(profile),
                "resources": {
                    "memory": {"limit": amount(&resources["limits"]["memory"], "Gi") << 30},
                    "cpu": {"shares": amount(&resources["requests"]["cpu"], "m") * 1024 / 1000},
                },
            },
        })
    }
}

impl Drop for Container {
    fn drop(&mut self) {
        self.remove();
    }
}

/// CRI-O's default profile, as it applies to a container that has no capability.
fn without_capabilities(mut profile: Value) -> Value {
    profile["syscalls"].as_array_mut().unwrap().retain(|rule| rule["includes"]["caps"].is_null());
    profile
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().unwrap().iter()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}
