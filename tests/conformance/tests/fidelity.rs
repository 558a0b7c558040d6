//! The simulator's answers, against recorded ones.

use std::path::PathBuf;

use davit_conformance::fidelity::{self, Report, Tally};
use davit_generator::discovery::Discovery;
use davit_simulator::{Options, Simulator};

/// The least share of members that agree, in percent. Raise one when the simulator has improved.
const FLOOR: f64 = 74.0;
const FLOORS: [(&str, f64); 3] = [("compute", 71.0), ("container", 82.0), ("storage", 96.0)];

fn discovery_dir() -> PathBuf {
    std::env::var_os("DAVIT_DISCOVERY_DIR").expect("run ./dev test").into()
}

#[tokio::test]
async fn the_simulator_agrees_with_the_shared_recordings() {
    let Some(shared) = davit_conformance::shared_dir() else {
        return eprintln!("skipped: the reference material is not beside the checkout");
    };
    let fixtures = shared.join("config-connector/fixtures");
    let report = fidelity::measure(&fixtures, fidelity::LIKELY_GOOGLE, discovery_dir()).await.unwrap();
    println!("{report}");
    assert!(report.total.percent() >= FLOOR);
    for (service, floor) in FLOORS {
        assert!(report.services[service].percent() >= floor, "{service}");
    }
}

#[tokio::test]
async fn only_what_a_server_chooses_may_differ() {
    const KEYS: &str = "https://cloudkms.googleapis.com/v1/projects/${projectId}/locations/global/keyRings";
    const GROUPS: &str = "https://monitoring.googleapis.com/v3/projects/${projectId}/groups";
    let ring = r#"{"name": "projects/${projectNumber}/locations/global/keyRings/r", "createTime": "2020-01-01T00:00:00Z", "etag": "abcdef0123A="}"#;
    let group = r#"{"name": "projects/${projectId}/groups/${groupID}"}"#;
    let log = [
        format!("POST {KEYS}?keyRingId=r\n\n{{}}\n\n200 OK\n\n{ring}"),
        format!("POST {GROUPS}\n\n{{\"displayName\": \"Tides\"}}\n\n200 OK\n\n{group}"),
        format!("DELETE {GROUPS}/${{groupID}}\n\n200 OK\n\n{{}}"),
    ];
    let simulator = Simulator::new(&Options { discovery_dir: Some(discovery_dir()), ..Options::default() });
    let (discovery, mut report) = (Discovery::new(discovery_dir()), Report::default());
    fidelity::replay(&log.join("\n\n---\n\n"), &simulator.unwrap(), &discovery, &mut report).await;
    // The status and the time agree. The name has the project's id, and there is no etag.
    assert_eq!(
        report.services["cloudkms"],
        Tally { agree: 2, differ: 1, only_recorded: 1, only_simulated: 0 }
    );
    // The delete found the group under the id that the simulator chose.
    assert_eq!(report.services["monitoring"], Tally { agree: 3, only_simulated: 1, ..Tally::default() });
}
