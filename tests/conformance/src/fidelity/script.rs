//! A log as requests to send. Unlike a `Recording`, it keeps whole URLs, repeats and refused writes.

use std::sync::LazyLock;

use davit_contract::message::Response;
use davit_generator::discovery::Discovery;
use regex_lite::{Captures, Regex};
use serde_json::Value;

use crate::placeholders::PROJECT;
use crate::recording::{Exchange, Request, SEPARATOR};
use crate::spelling;

/// Any other placeholder becomes this and its own name, which is a valid id in every API.
pub(super) const HIDDEN: &str = "scrubbed0";

pub(super) struct Step {
    pub http: String,
    /// Without its scheme.
    pub url: String,
    pub body: Value,
    pub status: u16,
    pub answer: Value,
}

impl Step {
    pub fn service(&self) -> &str {
        let host = self.url.split('.').next().unwrap_or_default();
        host.rsplit('-').next().unwrap_or_default()
    }
}

pub(super) fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("a valid pattern")
}

pub(super) fn parse(log: &str, project_number: &str, discovery: &Discovery) -> Vec<Step> {
    let log = fill(log, project_number);
    log.split(SEPARATOR).filter_map(|entry| step(entry.trim(), discovery)).collect()
}

fn fill(log: &str, project_number: &str) -> String {
    static PLACEHOLDER: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(?:\{|%7B)(\w+)(?:\}|%7D)"));
    static OPERATION: LazyLock<Regex> = LazyLock::new(|| pattern(r"^[\w-]+"));
    // A network that the log never makes is the default one, and such a subnetwork comes with its network.
    let made = |collection: &str, id: &str| {
        log.contains(&format!("/{collection}?")).then(|| format!("{HIDDEN}{id}"))
    };
    let network = made("networks", "networkid").unwrap_or_else(|| "default".to_owned());
    let subnetwork = made("subnetworks", "subnetworkid").unwrap_or_else(|| network.clone());
    let value = |found: &Captures| match &found[1] {
        "projectId" => PROJECT.to_owned(),
        "projectNumber" => project_number.to_owned(),
        "networkID" => network.clone(),
        "subnetworkID" => subnetwork.clone(),
        "uniqueId" => "uq0000".to_owned(),
        "organizationID" | "folderID" => "123450001".to_owned(),
        other => format!("{HIDDEN}{}", other.to_lowercase()),
    };
    let log = after_each("$", log, |rest| match PLACEHOLDER.is_match(rest) {
        true => PLACEHOLDER.replace(rest, value).into_owned(),
        false => format!("${rest}"),
    });
    // Some logs hide an operation's id in its polls, and not in the answer that named it.
    let operation = format!("{HIDDEN}operationid");
    after_each("/operations/", &log, |rest| format!("/operations/{}", OPERATION.replace(rest, &operation)))
}

/// Rewrites each `mark` together with the text up to the next.
fn after_each(mark: &str, text: &str, rewrite: impl Fn(&str) -> String) -> String {
    let mut parts = text.split(mark);
    parts.next().map(str::to_owned).into_iter().chain(parts.map(rewrite)).collect()
}

/// `None` for an entry that was logged without its host or its answer.
fn step(entry: &str, discovery: &Discovery) -> Option<Step> {
    let (http, link) = entry.lines().next()?.split_once(' ')?;
    let url = link.split_once("://")?.1.replacen(":443/", "/", 1).replacen(".com/ui/", ".com/v1beta1/", 1);
    let (status, line) =
        entry.lines().find_map(|line| Some((line.split_once(' ')?.0.parse().ok()?, line)))?;
    let (asked, answered) = entry.split_once(&format!("\n{line}"))?;
    let body = |part: &str| {
        part.split_once("\n\n").and_then(|(_, json)| serde_json::from_str(json).ok()).unwrap_or_default()
    };
    let mut exchange = Exchange {
        request: Request::new(http, &url, body(asked)),
        response: Response { status, body: body(answered) },
    };
    if exchange.request.is_write || !url.contains("?alt=json") {
        spelling::spell_out(&mut exchange, &url, discovery);
    }
    Some(Step { http: http.into(), url, body: exchange.request.body, status, answer: exchange.response.body })
}

pub(super) fn drop_etags(value: &mut Value) {
    if let Value::Object(members) = value {
        members.remove("etag");
        members.values_mut().for_each(drop_etags);
    }
}
