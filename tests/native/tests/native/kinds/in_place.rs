//! Fields that Config Connector's CRDs call immutable, and that the API changes in place.

use davit_contract::path;
use serde_json::{Value, json};

use super::harbor::{CLUSTERS, REGION, ZONE, external, vm, with};
use super::site::Site;

#[tokio::test]
async fn compute_holds_the_new_value() {
    let schedule = |schedule| json!({"snapshotSchedulePolicy": {"schedule": schedule}});
    let daily = with(
        &json!({"region": REGION}),
        schedule(json!({"dailySchedule": {"daysInCycle": 1, "startTime": "04:00"}})),
    );
    let hourly = json!({"hoursInCycle": 6, "startTime": "02:00"});
    let proxy = json!({"location": "global", "urlMapRef": external("routes")});
    let stopped = vm(json!({"desiredStatus": "TERMINATED"}));
    let instance = "zones/europe-west1-b/instances/tide";
    let ports = json!([{"name": "http", "port": 80}]);
    for (kind, spec, edit, name, at, value) in [
        (
            "ComputeNetwork",
            json!({"mtu": 1460}),
            json!({"mtu": 1500}),
            "global/networks/tide",
            "mtu",
            json!(1500),
        ),
        (
            "ComputeImage",
            json!({"family": "a"}),
            json!({"family": "b"}),
            "global/images/tide",
            "family",
            json!("b"),
        ),
        (
            "ComputeResourcePolicy",
            daily,
            schedule(json!({"dailySchedule": null, "hourlySchedule": hourly})),
            "regions/europe-west1/resourcePolicies/tide",
            "snapshotSchedulePolicy.schedule",
            json!({"hourlySchedule": hourly}),
        ),
        (
            "ComputeTargetHTTPProxy",
            proxy.clone(),
            json!({"httpKeepAliveTimeoutSec": 9}),
            "global/targetHttpProxies/tide",
            "httpKeepAliveTimeoutSec",
            json!(9),
        ),
        (
            "ComputeTargetHTTPSProxy",
            proxy,
            json!({"httpKeepAliveTimeoutSec": 9}),
            "global/targetHttpsProxies/tide",
            "httpKeepAliveTimeoutSec",
            json!(9),
        ),
        (
            "ComputeInstanceGroupManager",
            json!({"location": ZONE, "targetSize": 1}),
            json!({"namedPorts": ports}),
            "zones/europe-west1-b/instanceGroups/tide",
            "namedPorts",
            ports.clone(),
        ),
        (
            "ComputeInstance",
            vm(json!({})),
            json!({"description": "winch"}),
            instance,
            "description",
            json!("winch"),
        ),
        (
            "ComputeInstance",
            vm(json!({})),
            json!({"bootDisk": {"autoDelete": false}}),
            instance,
            "disks[0].autoDelete",
            json!(false),
        ),
        (
            "ComputeInstance",
            vm(json!({"metadataStartupScript": "true"})),
            json!({"metadataStartupScript": "date"}),
            instance,
            "metadata.items",
            json!([{"key": "startup-script", "value": "date"}]),
        ),
        (
            "ComputeInstance",
            stopped.clone(),
            json!({"scheduling": {"provisioningModel": "SPOT"}}),
            instance,
            "scheduling.provisioningModel",
            json!("SPOT"),
        ),
        (
            "ComputeInstance",
            stopped,
            json!({"guestAccelerator": [{"type": "nvidia-l4", "count": 2}]}),
            instance,
            "guestAccelerators[0].acceleratorCount",
            json!(2),
        ),
    ] {
        let site = Site::new();
        site.apply(kind, spec.clone()).await;
        assert_eq!(site.apply(kind, with(&spec, edit)).await.len(), 1, "{kind} {at}");
        assert_eq!(path::get(&site.compute(name).await, at), Some(&value), "{kind}");
    }
}

#[tokio::test]
async fn a_cluster_holds_the_new_value() {
    let (site, mut cluster) = (Site::new(), json!({"location": ZONE, "ipAllocationPolicy": {}}));
    site.apply("ContainerCluster", cluster.clone()).await;
    for (edit, at, value) in [
        (
            json!({"dnsConfig": {"clusterDns": "CLOUD_DNS"}}),
            "networkConfig.dnsConfig.clusterDns",
            "CLOUD_DNS",
        ),
        (
            json!({"ipAllocationPolicy": {"stackType": "IPV4_IPV6"}}),
            "ipAllocationPolicy.stackType",
            "IPV4_IPV6",
        ),
        (json!({"nodeConfig": {"labels": {"crew": "day"}}}), "nodePools[0].config.labels.crew", "day"),
    ] {
        cluster = with(&cluster, edit);
        assert_eq!(site.apply("ContainerCluster", cluster.clone()).await.len(), 1);
        let live = site.call("GET", &format!("{CLUSTERS}/tide"), Value::Null).await;
        assert_eq!(path::get_str(&live, at), Some(value));
    }
}
