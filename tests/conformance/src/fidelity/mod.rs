//! Judges the simulator from outside: replays recorded requests into it, and compares its answers
//! with the recorded ones. `docs/simulator.md` gives the method.

mod members;
mod report;
mod script;

use std::fs::read_to_string;
use std::path::{Path, PathBuf};

use anyhow::Context;
use davit_generator::discovery::Discovery;
use davit_simulator::{Options, Request, Simulator};
use serde_json::{Value, json};

use self::members::Chosen;
pub use self::report::{Report, Tally};
use crate::placeholders::PROJECT;

/// The recordings that differ from Config Connector's own mock.
pub const LIKELY_GOOGLE: &str = "likely-google";

/// Replays each REST log of one origin in the fixtures' `index.tsv` into an empty cloud.
pub async fn measure(fixtures: &Path, origin: &str, discovery_dir: PathBuf) -> anyhow::Result<Report> {
    let read =
        |file: PathBuf| read_to_string(&file).with_context(|| format!("cannot read {}", file.display()));
    let discovery = Discovery::new(discovery_dir.clone());
    let empty = Simulator::new(&Options { discovery_dir: Some(discovery_dir), ..Options::default() })?;
    let mut report = Report::default();
    for line in read(fixtures.join("index.tsv"))?.lines() {
        if let [_, folder, log, "rest", its_origin] = line.split('\t').collect::<Vec<_>>()[..]
            && its_origin == origin
        {
            replay(&read(fixtures.join(folder).join(log))?, &empty.fresh(), &discovery, &mut report).await;
        }
    }
    Ok(report)
}

pub async fn replay(log: &str, simulator: &Simulator, discovery: &Discovery, report: &mut Report) {
    let project = get(simulator, &format!("cloudresourcemanager.googleapis.com/v1/projects/{PROJECT}")).await;
    let steps = script::parse(log, project["projectNumber"].as_str().unwrap_or_default(), discovery);
    let mut chosen = Chosen::new(&steps);
    report.recordings += 1;
    for step in &steps {
        let mut request =
            Request::new(&step.http, &chosen.translate(&step.url)).with_token("replay@example.com");
        let mut body = serde_json::from_str(&chosen.translate(&step.body.to_string())).unwrap_or_default();
        renew_preconditions(simulator, &request, &mut body).await;
        request.body = Some(body);
        chosen.note_request(step);

        let answer = simulator.handle(request).await;
        // Logs drop repeated reads and unfinished polls, so whatever is under way has ended.
        simulator.finish_operations();
        let whole = |status: u16, body: &Value| match body {
            Value::Object(members) if !members.is_empty() => json!({"status": status, "body": body}),
            _ => json!({"status": status}),
        };
        let (recorded, simulated) = (whole(step.status, &step.answer), whole(answer.status, &answer.body));
        report.add(step, members::compare(&recorded, &simulated, &mut chosen));
    }
}

async fn get(simulator: &Simulator, url: &str) -> Value {
    simulator.handle(Request::new("GET", url)).await.body
}

/// A recorded precondition cannot hold here. Fingerprints, which some methods demand, are read afresh.
async fn renew_preconditions(simulator: &Simulator, request: &Request, body: &mut Value) {
    script::drop_etags(body);
    for key in ["fingerprint", "labelFingerprint"] {
        if let Some(sent) = body.get_mut(key) {
            let path = request.path.split(['?', ':']).next().unwrap_or_default();
            let resource = path.rsplit_once("/set").map_or(path, |(resource, _)| resource);
            *sent = get(simulator, &format!("{}{resource}", request.host)).await[key].clone();
        }
    }
}
