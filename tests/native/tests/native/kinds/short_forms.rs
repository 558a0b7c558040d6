//! Short names that Config Connector writes out.

use davit_contract::path;
use davit_simulator::Fault;
use serde_json::{Value, json};

use super::harbor::{REGION, ZONE, external, vm};
use super::site::Site;

async fn with_images() -> Site {
    let site = Site::new();
    for (name, family) in [("golden-1", "golden"), ("both-1", "both"), ("both", "other")] {
        site.insert("global/images", json!({"name": name, "family": family})).await;
    }
    site
}

#[tokio::test]
async fn a_teams_own_name_is_an_image_if_there_is_one_and_else_a_family() {
    for (short, link) in [
        ("golden", "global/images/family/golden"),
        ("harbor-dev/golden", "projects/harbor-dev/global/images/family/golden"),
        ("both", "global/images/both"),
    ] {
        let image = external(short);
        for (kind, spec, at) in [
            ("ComputeDisk", json!({"location": ZONE, "imageRef": image}), "sourceImage"),
            (
                "ComputeInstance",
                vm(json!({"bootDisk": {"initializeParams": {"sourceImageRef": image}}})),
                "disks[0].initializeParams.sourceImage",
            ),
            (
                "ComputeInstanceTemplate",
                json!({"machineType": "e2-small", "disk": [{"sourceImageRef": image}]}),
                "properties.disks[0].initializeParams.sourceImage",
            ),
        ] {
            let bodies = with_images().await.bodies(kind, spec).await;
            assert_eq!(path::get_str(&bodies[0], at), Some(link), "{kind}");
        }
    }
}

#[tokio::test]
async fn an_image_that_may_be_used_but_not_read_is_no_obstacle() {
    let site = with_images().await;
    site.simulator.inject(Fault { path: Some("/images/".into()), status: Some(403), ..Fault::default() });
    let bodies = site.bodies("ComputeDisk", json!({"location": ZONE, "imageRef": external("both")})).await;
    assert_eq!(bodies[0]["sourceImage"], "global/images/both");
}

#[tokio::test]
async fn a_short_name_is_written_out_in_the_resources_own_project_and_region() {
    let disk = json!({"location": ZONE, "licenses": ["own"], "resourcePolicies": [external("nightly")]});
    let pool = json!({"region": REGION, "instances": [external("europe-west1-b/winch")]});
    let policy = "regions/europe-west1/resourcePolicies/nightly";
    for (kind, spec, at, link) in [
        ("ComputeDisk", disk.clone(), "resourcePolicies[0]", policy),
        ("ComputeDisk", disk, "licenses[0]", "global/licenses/own"),
        ("ComputeImage", json!({"licenses": ["own"]}), "licenses[0]", "global/licenses/own"),
        (
            "ComputeInstance",
            vm(json!({"resourcePolicies": [external("nightly")]})),
            "resourcePolicies[0]",
            policy,
        ),
        ("ComputeTargetPool", pool, "instances[0]", "zones/europe-west1-b/instances/winch"),
    ] {
        let bodies = Site::new().bodies(kind, spec).await;
        let sent = path::get(&bodies[0], at).and_then(Value::as_str).unwrap();
        assert!(sent.ends_with(&format!("projects/harbor-dev/{link}")), "{kind}: {sent}");
    }
}
