//! An installation of the chart. This cluster has no node, so the harness plays the kubelet's part.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use k8s_openapi::api::authorization::v1::SubjectAccessReview;
use k8s_openapi::api::core::v1::ServiceAccount;
use kube::Api;
use serde_json::{Value, from_value, json};

use super::{Cluster, manifests};
use crate::{block_on, locations, wait_until};

/// The namespace of the plain manifest.
pub const MANAGER_NAMESPACE: &str = "cnrm-system";
/// The groups of the tests' own plugins, as the chart's `pluginGroups` would add them.
const PLUGIN_GROUPS: [&str; 5] = [
    "example.com",
    "test.example.com",
    "tasks.example.com",
    "scheduler.example.com",
    "workflows.example.com",
];

/// What the kubelet would give Davit's container.
#[derive(Clone, Debug)]
pub struct Release {
    pub arguments: Vec<String>,
    /// With a token of the pod's account.
    pub kubeconfig: PathBuf,
}

fn plain_manifest() -> Vec<Value> {
    let text = fs::read_to_string(locations::repository().join("deploy/davit.yaml"));
    manifests::parse(&text.expect("read the plain manifest")).into_iter().filter(Value::is_object).collect()
}

impl Cluster {
    /// Applies `deploy/davit.yaml`, the first time that it is called.
    #[track_caller]
    pub fn plain_release(&self) -> &Release {
        self.plain_release.get_or_init(|| {
            self.namespace(MANAGER_NAMESPACE);
            for mut manifest in plain_manifest() {
                if manifest["kind"] == "ClusterRole" && manifest["rules"][0]["resources"][0] == "*" {
                    let groups = manifest["rules"][0]["apiGroups"].as_array_mut();
                    groups.expect("the first rule is for the kinds").extend(PLUGIN_GROUPS.map(Value::from));
                }
                self.apply(&manifest);
            }
            self.release(MANAGER_NAMESPACE)
        })
    }

    /// Creates a namespace with the rights that the chart's `managerNamespaces` would put there.
    #[track_caller]
    pub fn add_manager_namespace(&self, name: &str) {
        self.namespace(name);
        for mut manifest in plain_manifest() {
            if manifest["metadata"]["name"] == format!("davit-tokens-{MANAGER_NAMESPACE}") {
                manifest["metadata"]["namespace"] = name.into();
                self.apply(&manifest);
            }
            let listed = format!(r#"request.namespace in [\"{MANAGER_NAMESPACE}\""#);
            if manifest.to_string().contains(&listed) {
                let widened = manifest.to_string().replace(&listed, &format!(r#"{listed},\"{name}\""#));
                self.apply(&serde_json::from_str::<Value>(&widened).expect("it is still JSON"));
            }
        }
        let user = account_user(MANAGER_NAMESPACE, "davit");
        self.wait_for_token_role(&user, name);
        wait_until("the wider policy to come into force", || {
            let mut create = self.kubectl_command();
            create.args(["create", "serviceaccount", "cnrm-controller-manager-probe", "--dry-run=server"]);
            create.args(["--namespace", name, "--as", user.as_str()]);
            create.output().is_ok_and(|output| output.status.success())
        });
    }

    /// Reads the Deployment that is installed in a namespace, and waits until its roles are in force.
    #[track_caller]
    pub fn release(&self, namespace: &str) -> Release {
        let pod =
            self.object("Deployment", Some(namespace), "davit").get()["spec"]["template"]["spec"].take();
        let account = pod["serviceAccountName"].as_str().expect("the pod has an account");
        let user = account_user(namespace, account);
        self.wait_for_token_role(&user, namespace);
        wait_until("the chart's roles to come into force", || {
            let lease = json!({"verb": "create", "group": "coordination.k8s.io", "resource": "leases", "namespace": namespace});
            self.allows(&user, lease) && self.allows(&user, json!({"verb": "list", "resource": "namespaces"}))
        });

        let request = from_value(json!({"spec": {"audiences": [], "expirationSeconds": 86_400}}));
        let accounts = Api::<ServiceAccount>::namespaced(self.client(), namespace);
        let (params, request) = (Default::default(), request.expect("a TokenRequest"));
        let answer = block_on(accounts.create_token_request(account, &params, &request));
        let text = fs::read_to_string(self.kubeconfig()).expect("read a kubeconfig");
        let mut config: Value = serde_json::from_str(&text).expect("the kubeconfig is JSON");
        config["users"][0]["user"]["token"] =
            json!(answer.expect("get the pod's token").status)["token"].take();
        let kubeconfig = self.folder.path().join(format!("{namespace}.{:x}.kubeconfig", fastrand::u32(..)));
        fs::write(&kubeconfig, config.to_string()).expect("write a kubeconfig");
        let arguments =
            from_value(pod["containers"][0]["args"].clone()).expect("the container has arguments");
        Release { arguments, kubeconfig }
    }

    #[track_caller]
    fn wait_for_token_role(&self, user: &str, namespace: &str) {
        let token = json!({"verb": "create", "resource": "serviceaccounts", "subresource": "token", "name": "cnrm-controller-manager", "namespace": namespace});
        wait_until("the role for tokens to come into force", || self.allows(user, token.clone()));
    }

    /// `attributes` are a SubjectAccessReview's `resourceAttributes`.
    #[track_caller]
    pub fn allows(&self, user: &str, attributes: Value) -> bool {
        let review = from_value(json!({"spec": {"user": user, "resourceAttributes": attributes}}));
        let review: SubjectAccessReview = review.expect("a SubjectAccessReview");
        let answer = block_on(Api::all(self.client()).create(&Default::default(), &review));
        answer.expect("review an access").status.is_some_and(|status| status.allowed)
    }

    /// The real Helm from `PATH`, as the administrator, in the root of the checkout.
    pub fn helm_command(&self) -> Command {
        let mut command = Command::new("helm");
        command.env_clear().envs(std::env::var_os("PATH").map(|path| ("PATH", path)));
        command.env("HOME", self.folder.path()).env("KUBECONFIG", self.kubeconfig());
        command.current_dir(locations::repository());
        command
    }

    /// Installs or upgrades the chart with Helm.
    #[track_caller]
    pub fn helm_release(&self, namespace: &str, values: Value) -> Release {
        let file = self.folder.path().join("values.json");
        fs::write(&file, values.to_string()).expect("write the chart's values");
        let mut helm = self.helm_command();
        helm.args(["upgrade", "--install", "davit", "deploy/chart", "--create-namespace", "-n", namespace]);
        let output = helm.arg("--values").arg(file).output().expect("run helm, which `./dev` installs");
        assert!(output.status.success(), "helm failed: {}", String::from_utf8_lossy(&output.stderr));
        self.release(namespace)
    }
}

fn account_user(namespace: &str, name: &str) -> String {
    format!("system:serviceaccount:{namespace}:{name}")
}
