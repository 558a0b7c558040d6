//! The parts of the chart that are off by default.

use davit_harness::{Cluster, MANAGER_NAMESPACE, locations};
use serde_json::{Value, json};

#[test]
fn each_is_installed_and_fits_the_pods() {
    let cluster = Cluster::start();
    // Stand-ins for the Prometheus Operator's, which check nothing.
    for kind in ["PodMonitor", "PrometheusRule"] {
        let plural = format!("{}s", kind.to_lowercase());
        let schema =
            json!({"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": true}});
        cluster.apply(&json!({
            "apiVersion": "apiextensions.k8s.io/v1",
            "kind": "CustomResourceDefinition",
            "metadata": {"name": format!("{plural}.monitoring.coreos.com")},
            "spec": {
                "group": "monitoring.coreos.com",
                "scope": "Namespaced",
                "names": {"kind": kind, "plural": plural},
                "versions": [{"name": "v1", "served": true, "storage": true, "schema": schema}],
            },
        }));
    }
    let held = |kind| cluster.object(kind, Some(MANAGER_NAMESPACE), "davit");
    let optional = ["PodMonitor", "PrometheusRule", "NetworkPolicy", "PersistentVolumeClaim"].map(held);
    cluster.helm_release(MANAGER_NAMESPACE, json!({}));
    assert!(optional.iter().all(|object| !object.exists()));

    let (on, labelled) =
        (json!({"enabled": true}), json!({"enabled": true, "labels": {"release": "metrics"}}));
    let values = json!({"podMonitor": labelled, "prometheusRule": labelled, "networkPolicy": on, "persistentCache": on});
    cluster.helm_release(MANAGER_NAMESPACE, values);
    let [monitor, rule, network, claim] = optional.map(|object| object.get());
    let deployment = held("Deployment").get()["spec"].take();
    let pod = &deployment["template"]["spec"];
    let (port, endpoint) =
        (&pod["containers"][0]["ports"][0]["name"], &monitor["spec"]["podMetricsEndpoints"][0]);
    assert_eq!([&monitor["spec"]["selector"], &network["spec"]["podSelector"]], [&deployment["selector"]; 2]);
    assert_eq!([&endpoint["port"], &network["spec"]["ingress"][0]["ports"][0]["port"]], [port; 2]);
    assert_eq!(endpoint["honorLabels"], true);
    assert_eq!([&monitor, &rule].map(|it| &it["metadata"]["labels"]["release"]), ["metrics"; 2]);
    let alerts =
        std::fs::read_to_string(locations::repository().join("deploy/monitoring/alerts.yaml")).unwrap();
    assert_eq!(rule["spec"], serde_saphyr::from_str::<Value>(&alerts).unwrap());
    assert_eq!(pod["volumes"][0]["persistentVolumeClaim"]["claimName"], claim["metadata"]["name"]);
}
