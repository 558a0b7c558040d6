//! Google's own client on the simulator: it edits what Davit made, Davit repairs that, and it reads the result.

use std::sync::Arc;

use davit_engine::Object;
use davit_rig::{InProcess, World};
use davit_simulator::{Options, Running, Simulator};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::process::Command;

const NAMESPACE: &str = "team";
const PROJECT: &str = "harbor-dev";

struct Case {
    kind: &'static str,
    name: &'static str,
    spec: Value,
    edit: &'static str,
    /// What Davit's plan must name after the edit.
    drift: &'static str,
    read: &'static str,
    /// Where gcloud shows the declared value.
    shown: (&'static str, Value),
}

fn cases() -> [Case; 10] {
    let network = json!({"name": "dock"});
    [
        Case {
            kind: "IAMServiceAccount",
            name: "stevedore",
            spec: json!({"displayName": "Stevedore"}),
            edit: "iam service-accounts update stevedore@harbor-dev.iam.gserviceaccount.com --display-name=Other",
            drift: "spec.displayName",
            read: "iam service-accounts describe stevedore@harbor-dev.iam.gserviceaccount.com",
            shown: ("/displayName", json!("Stevedore")),
        },
        Case {
            kind: "StorageBucket",
            name: "harbor-scans",
            spec: json!({"location": "EU", "versioning": {"enabled": true}}),
            edit: "storage buckets update gs://harbor-scans --no-versioning",
            drift: "spec.versioning",
            read: "storage buckets describe gs://harbor-scans",
            shown: ("/versioning_enabled", json!(true)),
        },
        Case {
            kind: "PubSubTopic",
            name: "berths",
            spec: json!({"messageRetentionDuration": "86400s"}),
            edit: "pubsub topics update berths --message-retention-duration=2d",
            drift: "spec.messageRetentionDuration",
            read: "pubsub topics describe berths",
            shown: ("/messageRetentionDuration", json!("86400s")),
        },
        Case {
            kind: "SecretManagerSecret",
            name: "gate-code",
            spec: json!({"replication": {"automatic": true}, "annotations": {"crew": "day"}}),
            edit: "secrets update gate-code --update-annotations=crew=night",
            drift: "spec.annotations",
            read: "secrets describe gate-code",
            shown: ("/annotations/crew", json!("day")),
        },
        Case {
            kind: "DNSManagedZone",
            name: "port",
            spec: json!({"dnsName": "port.example.com.", "description": "The port"}),
            edit: "dns managed-zones update port --description=Other",
            drift: "spec.description",
            read: "dns managed-zones describe port",
            shown: ("/description", json!("The port")),
        },
        Case {
            kind: "ComputeNetwork",
            name: "dock",
            spec: json!({"autoCreateSubnetworks": false, "routingMode": "GLOBAL"}),
            edit: "compute networks update dock --bgp-routing-mode=regional",
            drift: "spec.routingMode",
            read: "compute networks describe dock",
            shown: ("/routingConfig/routingMode", json!("GLOBAL")),
        },
        Case {
            kind: "ComputeSubnetwork",
            name: "east",
            spec: json!({
                "region": "europe-west1", "networkRef": network, "ipCidrRange": "10.0.0.0/24",
                "privateIpGoogleAccess": true,
            }),
            edit: "compute networks subnets update east --region=europe-west1 --no-enable-private-ip-google-access",
            drift: "spec.privateIpGoogleAccess",
            read: "compute networks subnets describe east --region=europe-west1",
            shown: ("/privateIpGoogleAccess", json!(true)),
        },
        Case {
            kind: "ComputeFirewall",
            name: "ssh",
            spec: json!({
                "networkRef": network, "allow": [{"protocol": "tcp", "ports": ["22"]}],
                "sourceRanges": ["10.0.0.0/8"],
            }),
            edit: "compute firewall-rules update ssh --source-ranges=0.0.0.0/0",
            drift: "spec.sourceRanges",
            read: "compute firewall-rules describe ssh",
            shown: ("/sourceRanges", json!(["10.0.0.0/8"])),
        },
        Case {
            kind: "SQLInstance",
            name: "tide-db",
            spec: json!({
                "databaseVersion": "POSTGRES_15", "region": "europe-west1", "settings": {"tier": "db-custom-2-7680"},
            }),
            edit: "sql instances patch tide-db --tier=db-custom-1-3840",
            drift: "spec.settings.tier",
            read: "sql instances describe tide-db",
            shown: ("/settings/tier", json!("db-custom-2-7680")),
        },
        Case {
            kind: "ContainerCluster",
            name: "quay",
            spec: json!({"location": "europe-west1-b", "initialNodeCount": 1, "releaseChannel": {"channel": "STABLE"}}),
            edit: "container clusters update quay --location=europe-west1-b --release-channel=rapid",
            drift: "spec.releaseChannel",
            read: "container clusters describe quay --location=europe-west1-b",
            shown: ("/releaseChannel/channel", json!("STABLE")),
        },
    ]
}

/// A gcloud with no account and no settings. All its traffic goes to the proxy, which passes nothing on.
struct Gcloud {
    home: TempDir,
    proxy: Running,
}

impl Gcloud {
    const AUTHORITY: &str = "authority.pem";

    async fn on(simulator: &Simulator) -> Self {
        let home = TempDir::new().unwrap();
        let authority = home.path().join(Self::AUTHORITY);
        Self { proxy: simulator.spawn_proxy(([127, 0, 0, 1], 0).into(), &authority).await.unwrap(), home }
    }

    async fn run(&self, arguments: &str) -> Value {
        let (home, proxy) = (self.home.path(), self.proxy.address().to_string());
        let mut command = Command::new("gcloud");
        command.env_clear().envs(std::env::var_os("PATH").map(|path| ("PATH", path)));
        command.envs([("HOME", home), ("CLOUDSDK_CONFIG", home)]);
        command.env("CLOUDSDK_CORE_CUSTOM_CA_CERTS_FILE", home.join(Self::AUTHORITY)).envs([
            ("HTTP_PROXY", self.proxy.url()),
            ("HTTPS_PROXY", self.proxy.url()),
            ("GCE_METADATA_HOST", &proxy),
            ("GCE_METADATA_IP", &proxy),
            ("GCE_METADATA_ROOT", &proxy),
            ("CLOUDSDK_AUTH_ACCESS_TOKEN", "operator@example.com"),
            ("CLOUDSDK_COMPONENT_MANAGER_DISABLE_UPDATE_CHECK", "true"),
            ("CLOUDSDK_CORE_CHECK_GCE_METADATA", "false"),
            ("CLOUDSDK_CORE_DISABLE_USAGE_REPORTING", "true"),
            ("CLOUDSDK_CORE_PROJECT", PROJECT),
            ("CLOUDSDK_PROXY_ADDRESS", "127.0.0.1"),
            ("CLOUDSDK_PROXY_PORT", &self.proxy.address().port().to_string()),
            ("CLOUDSDK_PROXY_TYPE", "http"),
            ("CLOUDSDK_SURVEY_DISABLE_PROMPTS", "true"),
        ]);
        let output =
            command.args(arguments.split(' ')).args(["--quiet", "--format=json"]).output().await.unwrap();
        assert!(output.status.success(), "gcloud {arguments}: {}", String::from_utf8_lossy(&output.stderr));
        serde_json::from_slice(&output.stdout).unwrap_or_default()
    }
}

#[tokio::test]
async fn what_gcloud_edits_is_repaired() {
    let path = std::env::var_os("PATH").unwrap_or_default();
    if !std::env::split_paths(&path).any(|folder| folder.join("gcloud").is_file()) {
        return eprintln!("skipped: gcloud is not installed");
    }
    let discovery_dir = std::env::var_os("DAVIT_DISCOVERY_DIR").map(Into::into);
    let simulator = Simulator::new(&Options { discovery_dir, ..Options::default() }).unwrap();
    let transport = Arc::new(InProcess { simulator: simulator.clone(), verbose: false });
    let world = World::new(davit_native::kinds(), transport, NAMESPACE, PROJECT);
    let gcloud = Gcloud::on(&simulator).await;

    for Case { kind, name, spec, edit, drift, read, shown: (pointer, declared) } in cases() {
        let manifest =
            json!({"kind": kind, "metadata": {"name": name, "namespace": NAMESPACE}, "spec": spec});
        let object: Object = world.cluster.apply(serde_json::from_value(manifest).unwrap());
        world.settle(&object).await.unwrap();

        gcloud.run(edit).await;
        let plan = world.plan(&world.current(&object).unwrap()).await.unwrap();
        let fields: Vec<_> = plan.changes.iter().map(|change| &change.field).collect();
        assert!(matches!(fields[..], [field] if field.starts_with(drift)), "{kind}: {fields:?}");

        world.settle(&object).await.unwrap();
        world.expect_steady(&object).await.unwrap();
        assert_eq!(gcloud.run(read).await.pointer(pointer), Some(&declared), "{kind}");
    }
}
