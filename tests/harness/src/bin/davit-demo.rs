//! `./dev demo`: the payments example on a local cluster and the simulator.

use std::io::IsTerminal;

use clap::Parser;
use davit_harness::payments::{self, BUCKET, NAMESPACE, PROJECT};
use davit_harness::{Cloud, Cluster, DavitOptions, Stack, block_on, locations, names};
use serde_json::json;
use tokio::signal::unix::{SignalKind, signal};

const INTERVAL: &str = "cnrm.cloud.google.com/reconcile-interval-in-seconds";

/// Runs examples/payments on loopback. Nothing reaches Google.
#[derive(Parser)]
#[command(name = "./dev demo")]
struct Arguments {
    /// Keep everything running until Ctrl-C, and print how to point kubectl at it
    #[arg(long)]
    keep: bool,
}

fn main() {
    let arguments = Arguments::parse();
    heading("Starting etcd, kube-apiserver, the Google Cloud simulator and Davit on loopback");
    let stack = Stack::start_between(
        Cluster::start_own(),
        Cloud::start_lagging(),
        &DavitOptions::new(payments::KINDS),
    );
    create(&stack);
    restore_drift(&stack);
    if arguments.keep {
        keep_running(&stack);
    } else {
        delete(&stack);
    }
    drop(stack);
    heading("Stopped everything");
}

fn create(stack: &Stack) {
    heading("Applying the example");
    kubectl(stack, "apply -f examples/payments");
    let wait = "wait gcp --all --for=condition=Ready --timeout=90s";
    kubectl(stack, &format!("-n {NAMESPACE} {wait}"));
    kubectl(stack, &format!("-n {NAMESPACE} get gcp"));
    payments::assert_provisioned(&stack.cloud, PROJECT);

    heading("What Davit wrote to the simulator");
    print_cloud_writes(stack, 0);
}

fn restore_drift(stack: &Stack) {
    heading("Checking the subscription for drift every 2 s, not every 10 minutes");
    let annotate = "annotate pubsubsubscription orders-push";
    kubectl(stack, &format!("-n {NAMESPACE} {annotate} {INTERVAL}=2"));

    heading("Changing its ack deadline behind Davit's back");
    let (cloud, path) = (&stack.cloud, names::subscription(PROJECT, "orders-push"));
    let earlier_writes = cloud.writes().len();
    let declared = cloud.get(&path)["ackDeadlineSeconds"].take();
    println!("ackDeadlineSeconds is {declared}");
    let change = json!({
        "subscription": {"ackDeadlineSeconds": 600},
        "updateMask": "ackDeadlineSeconds",
    });
    let changed = cloud.patch(&path, change)["ackDeadlineSeconds"].take();
    println!("ackDeadlineSeconds changed to {changed}");
    cloud.wait_value(&path, "/ackDeadlineSeconds", declared.clone());
    print_cloud_writes(stack, earlier_writes);
    println!("ackDeadlineSeconds restored to {declared}");
}

fn delete(stack: &Stack) {
    heading("Deleting the objects");
    let earlier_writes = stack.cloud.writes().len();
    let delete = "delete gcp --all --timeout=90s";
    kubectl(stack, &format!("-n {NAMESPACE} {delete}"));
    print_cloud_writes(stack, earlier_writes);
    assert!(!stack.cloud.exists(&names::topic(PROJECT, "orders")));
    assert!(stack.cloud.exists(&names::bucket(BUCKET)));
    println!("The bucket {BUCKET} is still there: its deletion policy is abandon.");
}

fn keep_running(stack: &Stack) {
    let listen = |kind| block_on(async { signal(kind) }).expect("listen for a signal");
    let mut interrupt = listen(SignalKind::interrupt());
    let mut terminate = listen(SignalKind::terminate());

    heading("Still running. In another terminal:");
    let kubectl = locations::cluster_binary("kubectl");
    println!("export KUBECONFIG={}", stack.cluster.kubeconfig().display());
    println!("{} -n {NAMESPACE} get gcp", kubectl.display());
    println!("curl {}/_sim/requests", stack.cloud.url());
    println!("tail -f {}", stack.davit.process.log_file().display());
    println!("\nPress Ctrl-C to stop and clean up.");
    block_on(async {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    });
}

fn kubectl(stack: &Stack, arguments: &str) {
    println!("$ kubectl {arguments}");
    let mut command = stack.cluster.kubectl_command();
    command.current_dir(locations::repository());
    let status = command.args(arguments.split(' ')).status();
    assert!(status.expect("run kubectl").success(), "kubectl failed");
}

fn print_cloud_writes(stack: &Stack, from: usize) {
    for write in &stack.cloud.writes()[from..] {
        println!("{write}");
    }
}

fn heading(text: &str) {
    if std::io::stdout().is_terminal() && std::env::var_os("NO_COLOR").is_none() {
        println!("\n\x1b[1m{text}\x1b[0m");
    } else {
        println!("\n== {text}");
    }
}
