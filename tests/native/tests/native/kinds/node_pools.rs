//! GKE's node pools: their size, the edits that GKE makes in place, and pools that have failed.

use serde_json::{Value, json};

use super::harbor::{CLUSTERS, ZONE, external, with};
use super::site::{Site, assert_writes, object};

const POOL: &str = "ContainerNodePool";
const STORED: &str = "container/projects/harbor-dev/locations/europe-west1-b/clusters/quay/nodePools/tide";

fn pool(patch: Value) -> Value {
    with(&json!({"location": ZONE, "clusterRef": external("quay")}), patch)
}

async fn with_cluster() -> Site {
    let site = Site::new();
    site.call("POST", CLUSTERS, json!({"cluster": {"name": "quay", "initialNodeCount": 1}})).await;
    site
}

#[tokio::test]
async fn limits_of_zero_turn_the_autoscaler_off() {
    let zeros = pool(json!({"autoscaling": {"minNodeCount": 0, "maxNodeCount": 0}}));
    let off =
        json!({"update": {"desiredNodePoolId": "tide", "desiredNodePoolAutoscaling": {"enabled": false}}});
    for (held, writes) in
        [(Value::Null, vec![]), (json!({"enabled": true, "minNodeCount": 1, "maxNodeCount": 3}), vec![off])]
    {
        let site = with_cluster().await;
        let made = json!({"nodePool": {"name": "tide", "initialNodeCount": 1, "autoscaling": held}});
        site.call("POST", &format!("{CLUSTERS}/quay/nodePools"), made).await;
        assert_eq!(site.bodies(POOL, zeros.clone()).await, writes);
    }
    assert_ne!(with_cluster().await.bodies(POOL, zeros).await[0]["nodePool"]["autoscaling"]["enabled"], true);
}

#[tokio::test]
async fn an_ignored_limit_is_not_taken_for_zero() {
    let site = with_cluster().await;
    let mut scaling = object(POOL, pool(json!({"autoscaling": {"minNodeCount": 0, "maxNodeCount": 3}})));
    scaling
        .metadata
        .annotations
        .insert("davit.dev/ignore-fields".into(), "spec.autoscaling.maxNodeCount".into());
    site.world.settle(&site.world.cluster.apply(scaling)).await.unwrap();
    assert_writes(site.writes()[1..].to_vec(), &[&[r#""enabled":true"#]]);
}

#[tokio::test]
async fn gke_changes_a_pools_nodes_in_place() {
    let (site, mut config) = (with_cluster().await, json!({"labels": {"crew": "day"}}));
    site.apply(POOL, pool(json!({"nodeConfig": config}))).await;
    let machine = json!({"machineType": "n2-standard-4", "diskType": "pd-ssd", "diskSizeGb": 50});
    let machine_sent = with(&machine, json!({"diskSizeGb": "50"}));
    let gpus = json!({"accelerators": [{"acceleratorType": "nvidia-l4", "acceleratorCount": "1"}]});
    let on = |field: &str| json!({field: {"enabled": true}});
    for (change, sent) in [
        (json!({"labels": {"crew": "night"}}), json!({"labels": {"labels": {"crew": "night"}}})),
        (machine, machine_sent.clone()),
        (json!({"guestAccelerator": [{"type": "nvidia-l4", "count": 1}]}), with(&machine_sent, gpus)),
        (on("gvnic"), on("gvnic")),
        (on("gcfsConfig"), on("gcfsConfig")),
        (on("confidentialNodes"), on("confidentialNodes")),
    ] {
        config = with(&config, change);
        assert_eq!(site.bodies(POOL, pool(json!({"nodeConfig": config}))).await, [sent]);
    }
}

#[test]
fn admission_lets_those_edits_through() {
    for kind in [POOL, "ContainerCluster"] {
        let plugin = davit_native::kinds().plugin(kind).unwrap();
        let is_refused = |field| {
            plugin.manifest().immutable.iter().any(|at| at.starts_with(&format!("spec.nodeConfig.{field}")))
        };
        for field in ["labels", "machineType", "diskSizeGb", "diskType", "guestAccelerator"] {
            assert!(!is_refused(field), "{kind} {field}");
        }
        assert!(is_refused("oauthScopes"));
    }
}

#[tokio::test]
async fn a_failed_pool_is_not_ready_and_takes_the_edit_that_may_mend_it() {
    for state in ["ERROR", "RUNNING_WITH_ERROR"] {
        let site = with_cluster().await;
        site.apply(POOL, pool(json!({"nodeCount": 9}))).await;
        site.simulator
            .amend(STORED, json!({"status": state, "conditions": [{"message": "out of machines"}]}));
        let failure = site.refusal(POOL, pool(json!({"nodeCount": 9}))).await;
        assert!(failure.contains(&format!("{state}: out of machines")), "{failure}");
        site.try_apply(POOL, pool(json!({"nodeCount": 2}))).await.unwrap_err();
        assert_writes(site.writes(), &[&["tide:setSize", r#""nodeCount":2"#]]);
    }
}

#[tokio::test]
async fn a_clusters_new_zone_is_added_before_the_old_one_goes() {
    let (site, cluster) = (Site::new(), |zone| json!({"location": "europe-west1", "nodeLocations": [zone]}));
    site.apply("ContainerCluster", cluster("europe-west1-b")).await;
    let zones = |zones| json!({"update": {"desiredLocations": zones}});
    assert_eq!(
        site.bodies("ContainerCluster", cluster("europe-west1-c")).await,
        [zones(json!(["europe-west1-b", "europe-west1-c"])), zones(json!(["europe-west1-c"]))]
    );
}

#[tokio::test]
async fn the_settings_of_a_feature_that_is_off_are_no_difference() {
    let (site, cluster) = (Site::new(), json!({"location": ZONE}));
    site.apply("ContainerCluster", cluster.clone()).await;
    let off = json!({
        "networkPolicy": {"enabled": false, "provider": "CALICO"},
        "notificationConfig": {"pubsub": {"enabled": false, "topicRef": external("upgrades")}},
    });
    assert_eq!(site.apply("ContainerCluster", with(&cluster, off)).await, [""; 0]);
}
