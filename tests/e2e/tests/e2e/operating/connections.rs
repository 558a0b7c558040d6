//! Davit's Kubernetes client, on the real API server.

use davit_harness::{Cluster, block_on};
use davit_kube::client;
use futures::{StreamExt, TryStreamExt};
use kube::api::{Api, ApiResource, DynamicObject, GroupVersionKind, WatchEvent, WatchParams};
use kube::config::{Config, Kubeconfig};
use serde_json::json;

const WATCHES: usize = 150;

fn connections_to(cluster: &Cluster) -> usize {
    const ESTABLISHED: &str = "01";
    let port = format!(":{:04X}", cluster.endpoint().0.port());
    let sockets = std::fs::read_to_string("/proc/net/tcp").unwrap();
    let rows = sockets.lines().map(|line| line.split_whitespace().collect::<Vec<_>>());
    rows.filter(|row| row[2].ends_with(&port) && row[3] == ESTABLISHED).count()
}

#[test]
fn more_watches_than_one_connection_may_carry_share_a_few_and_each_gets_its_events() {
    let cluster = Cluster::start();
    cluster.namespace("team-a");
    let before = connections_to(&cluster);
    let watches = block_on(async {
        let kubeconfig = Kubeconfig::read_from(cluster.kubeconfig()).unwrap();
        let config = Config::from_custom_kubeconfig(kubeconfig, &Default::default()).await.unwrap();
        let maps = ApiResource::from_gvk(&GroupVersionKind::gvk("", "v1", "ConfigMap"));
        let api = Api::<DynamicObject>::namespaced_with(
            client::new(config, client::DEADLINE).unwrap(),
            "team-a",
            &maps,
        );
        let (params, mut watches) = (WatchParams::default().fields("metadata.name=awaited"), Vec::new());
        for _ in 0..WATCHES {
            watches.push(api.watch(&params, "0").await.unwrap().boxed());
        }
        watches
    });
    let connections = connections_to(&cluster).saturating_sub(before);
    assert!((2..WATCHES / 10).contains(&connections), "{connections}");

    cluster.apply(&json!({"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "awaited", "namespace": "team-a"}}));
    for mut watch in watches {
        assert!(matches!(block_on(watch.try_next()), Ok(Some(WatchEvent::Added(_)))));
    }
}
