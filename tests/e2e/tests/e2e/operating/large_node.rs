use davit_harness::{Cloud, Cluster, Davit, DavitOptions};
use serde_json::json;

/// The variables give Tokio and Rayon the sizes that they choose on 64 cores.
#[test]
fn threads_do_not_follow_the_nodes_cores() {
    let (cluster, cloud, empty) = (Cluster::start(), Cloud::start(), tempfile::tempdir().unwrap());
    let mut options = DavitOptions::new(&["PubSubTopic"]);
    let sizes = [("TOKIO_WORKER_THREADS", "64"), ("RAYON_NUM_THREADS", "64")];
    options.extra_environment.extend(sizes.map(|(name, size)| (name, size.into())));
    options.cache_dir = empty.path().join("cache");
    let davit = Davit::start(&cluster, &cloud, &options);
    cluster.namespace("team-a").create("PubSubTopic", "orders", json!({})).wait_ready();
    let process = format!("/proc/{}", davit.process.id());
    let threads = std::fs::read_dir(format!("{process}/task")).unwrap().count();
    assert!(threads < 20, "{threads} threads");
    assert!(davit.is_live());
}
