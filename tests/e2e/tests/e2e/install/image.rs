//! What a release publishes, fetched from a real registry, and its image run as the chart's pod.

use std::fs;
use std::net::SocketAddr;
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::process::Command;

use davit_harness::config_connector::connector;
use davit_harness::{Cloud, Cluster, MANAGER_NAMESPACE, Process, free_address, locations, payments};
use serde_json::{Value, json};

use super::printed;
use super::runc::Container;
use crate::registry::Registry;

const VERSION: &str = env!("CARGO_PKG_VERSION");

#[test]
fn a_real_registry_serves_a_release_whose_image_runs_as_the_pod() {
    let Some(registry) = Registry::start() else { return };
    let (folder, host) = (registry.folder.path(), &registry.host);
    let run = |line: &str| {
        let mut shell = Command::new("sh");
        shell.args(["-ec", line]).current_dir(folder).env("CARGO_NET_OFFLINE", "true");
        for home in ["DOCKER_CONFIG", "HELM_CONFIG_HOME", "HELM_CACHE_HOME"] {
            shell.env(home, folder);
        }
        printed(shell.env("DAVIT", locations::built_binary("davit")).env("SOURCE", locations::repository()))
    };
    // A debug binary is mostly symbols, which take long to compress.
    run(&format!(r#"strip -o davit "$DAVIT"; "$SOURCE/scripts/release.sh" ./davit {host}/acme out"#));
    let checked = run("cd out; sha256sum --check SHA256SUMS");
    assert_eq!(checked.lines().count() + 1, fs::read_dir(folder.join("out")).unwrap().count(), "{checked}");
    let unpacked =
        run("mkdir unpacked; tar -xzf out/davit-*-linux-*.tar.gz -C unpacked; unpacked/davit --version");
    assert!(unpacked.starts_with(&format!("davit {VERSION}")));
    let dependencies = run("cat out/dependencies.tsv");
    let has = |name: &str| dependencies.contains(&format!("\n{name}\t"));
    assert!(has("wasmtime") && has("wit-bindgen") && !has("davit-harness"), "{dependencies}");
    assert!(!dependencies.contains(locations::repository().to_str().unwrap()));

    let cluster = Cluster::start();
    let mut helm = cluster.helm_command();
    helm.env("DOCKER_CONFIG", folder).args(["install", "davit", &format!("oci://{host}/acme/charts/davit")]);
    helm.args(["--plain-http", "--version", VERSION, "--create-namespace", "-n", MANAGER_NAMESPACE, "--set"]);
    printed(helm.arg(format!("kinds={{{}}}", payments::KINDS.join(","))));
    cluster.release(MANAGER_NAMESPACE);
    let mut pod =
        cluster.object("Deployment", Some(MANAGER_NAMESPACE), "davit").get()["spec"]["template"].take();
    let image = pod["spec"]["containers"][0]["image"].as_str().unwrap().to_owned();
    assert!(run("cat out/davit.yaml").contains(&image));
    assert!(run("cat out/digests.txt").contains(run(&format!("crane digest {image}")).trim()));
    let config =
        serde_json::from_str::<Value>(&run(&format!("crane config {image}"))).unwrap()["config"].take();
    assert_eq!(config["User"], "65532:65532");
    run(&format!("mkdir root; crane export {image} - | tar -xC root; root/usr/bin/davit --version"));

    (pod["apiVersion"], pod["kind"]) = ("v1".into(), "Pod".into());
    (pod["metadata"]["name"], pod["metadata"]["namespace"]) = ("davit".into(), MANAGER_NAMESPACE.into());
    run_as_pod(&cluster, cluster.apply(&pod).get()["spec"].take(), &config, folder);
}

fn run_as_pod(cluster: &Cluster, mut pod: Value, image: &Value, bundle: &Path) {
    let (cloud, metrics) = (Cloud::start(), free_address());
    play_kubelet(cluster, &cloud, &mut pod, bundle, metrics);
    let Some(container) = Container::prepare(bundle, &pod, image) else { return };
    let mut process = Process::spawn("davit", &mut container.runc(&["run"]), bundle).showing_on_failure(40);
    for probe in ["startupProbe", "readinessProbe", "livenessProbe"] {
        let path = pod["containers"][0][probe]["httpGet"]["path"].as_str().unwrap();
        process.wait_until_serving(|| {
            davit_harness::fetch(metrics, &path[1..]).map(drop).map_err(|it| it.to_string())
        });
    }
    connector(cluster, json!({"mode": "cluster"}));
    let objects: Vec<_> = payments::manifests().iter().map(|manifest| cluster.apply(manifest)).collect();
    objects[1..].iter().for_each(|object| drop(object.wait_ready()));
    payments::assert_provisioned(&cloud, payments::PROJECT);

    let id = container.ask(&["state"])["pid"].take();
    let of_process = |name: &str| fs::read_to_string(format!("/proc/{id}/{name}")).unwrap();
    let status = of_process("status");
    for line in ["Uid:\t65532\t", "CapBnd:\t0000000000000000", "NoNewPrivs:\t1", "Seccomp:\t2"] {
        assert!(status.contains(line), "{line}: {status}");
    }
    assert!(of_process("mountinfo").contains(" / ro,"));
    assert_eq!(container.ask(&["events", "--stats"])["data"]["memory"]["usage"]["limit"], 1 << 30);
    assert_eq!(bundle.join("cache/davit").metadata().unwrap().uid(), 65532);
    assert!(process.terminate().success());
}

/// Fills the projected volume and the environment, and points the container at the test's servers.
fn play_kubelet(cluster: &Cluster, cloud: &Cloud, pod: &mut Value, bundle: &Path, metrics: SocketAddr) {
    let projected = pod["volumes"].as_array().unwrap().iter().find(|it| it["projected"].is_object()).unwrap();
    let ((server, authority), account) =
        (cluster.endpoint(), bundle.join(projected["name"].as_str().unwrap()));
    let request = "-n cnrm-system create token davit --bound-object-kind=Pod --bound-object-name=davit";
    fs::create_dir(&account).unwrap();
    fs::write(account.join("token"), cluster.kubectl(&Vec::from_iter(request.split(' '))).trim()).unwrap();
    fs::write(account.join("namespace"), MANAGER_NAMESPACE).unwrap();
    fs::copy(authority, account.join("ca.crt")).unwrap();
    fs::write(bundle.join("root/etc/hosts"), "127.0.0.1 localhost\n").unwrap();

    let container = &mut pod["containers"][0];
    let expand = |it: &Value| {
        it.as_str().unwrap().replace("$(POD_NAME)", "davit").replace("=:8888", &format!("={metrics}"))
    };
    // By name, so that the image has to resolve one.
    let endpoint = format!("--cloud-endpoint=http://localhost:{}", cloud.address().port());
    container["args"] = container["args"].as_array().unwrap().iter().map(expand).chain([endpoint]).collect();
    let env = container["env"].as_array_mut().unwrap();
    env.retain(|variable| variable["value"].is_string());
    env.extend([
        json!({"name": "GCE_METADATA_HOST", "value": cloud.address().to_string()}),
        json!({"name": "KUBERNETES_SERVICE_HOST", "value": server.ip().to_string()}),
        json!({"name": "KUBERNETES_SERVICE_PORT", "value": server.port().to_string()}),
    ]);
}
