//! What a call would touch, read from the call itself and not from the object that led to it.

use std::collections::BTreeSet;

use davit_contract::manifest::Access;
use davit_engine::ports::Call;
use percent_encoding::percent_decode_str;
use serde_json::Value;

use crate::{account_project, is_account_email};

const CONTAINERS: [&str; 4] = ["projects", "folders", "organizations", "billingAccounts"];
const SHORTEST_PROJECT_NUMBER: usize = 9;
const METRICS_SCOPES: &str = "locations/global/metricsScopes/";
/// The endings of keys whose values can be `PROJECT.DATASET.TABLE` or `PROJECT:REGION:INSTANCE`, and
/// how many parts a value has once it shows its project.
const DOTTED: [(&str, usize); 9] = [
    ("table", 3),
    ("tableid", 3),
    ("tablename", 3),
    ("tablespec", 3),
    ("dataset", 2),
    ("datasetid", 2),
    ("instanceid", 3),
    ("instances", 3),
    ("masterinstancename", 2),
];

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Reach {
    /// Such as `projects/p` and `folders/1`.
    pub roots: BTreeSet<String>,
    /// As the URL has it. Only Google knows which project a bucket is in.
    pub bucket: Option<String>,
}

impl Reach {
    /// `None` for a call that does not show where it acts.
    pub fn of(call: &Call) -> Option<Self> {
        let (path, query) = call.path.split_once('?').unwrap_or((&call.path, ""));
        // A colon inside an id is encoded, so a bare one begins the verb.
        let segments: Vec<_> = path.split(':').next()?.split('/').skip(1).collect();
        let name = &segments[segments.iter().take(3).position(|segment| is_version(segment))? + 1..];
        let mut reach = Self::default();
        for (key, value) in url::form_urlencoded::parse(query.as_bytes()) {
            reach.note_text(&key, &value);
        }
        call.body.iter().for_each(|body| reach.note_value("", body));
        let is_read = call.access == Access::Read;
        match *name {
            ["b", bucket, ..] if call.host == "storage.googleapis.com" => reach.bucket = Some(bucket.into()),
            ["projects", project, "serviceAccounts", account, ..] if call.host.starts_with("iam.") => {
                let account = decode(account);
                let owner = account_project(&account);
                // A unique id finds its account whatever project the URL gives.
                reach.add("projects", owner?);
                if project != "-" {
                    reach.add("projects", &decode(project));
                }
            }
            ["projects", project, ..] if is_read && publishes_images(project) => {}
            ["locations", "global", "metricsScopes", _, ..] => reach.note_text("", &decode(&name.join("/"))),
            ["operations", _, ..] if is_read => {}
            [_] | ["services", ..] if reach.roots.is_empty() => return None,
            [_] | ["services", ..] => {}
            [collection, id, ..] => reach.add(collection, &decode(id)),
            [] => return None,
        }
        Some(reach)
    }

    fn add(&mut self, collection: &str, id: &str) {
        self.roots.insert(format!("{collection}/{id}"));
    }

    fn note_value(&mut self, key: &str, value: &Value) {
        match value {
            Value::String(text) => self.note_text(key, text),
            Value::Array(items) => items.iter().for_each(|item| self.note_value(key, item)),
            // Resource Manager's first version spells a parent this way.
            Value::Object(_) if key == "parent" && value["type"].is_string() => {
                let text = |field: &str| value[field].as_str().unwrap_or_default();
                self.add(&format!("{}s", text("type")), text("id"));
            }
            Value::Object(_) if key.to_ascii_lowercase().ends_with("labels") => {}
            Value::Object(members) => {
                for (own, member) in members {
                    // As in a VM's `serviceAccounts[].email`.
                    self.note_value(if own == "email" { key } else { own }, member);
                }
            }
            _ => {}
        }
    }

    /// Counts text that is a project's id, or is as a whole a resource's name, link or address.
    fn note_text(&mut self, key: &str, text: &str) {
        if text.is_empty() || text.contains(char::is_whitespace) {
            return;
        }
        let (name, prefix) = match text.split_once(".googleapis.com/") {
            Some((_, path)) => (path, 3),
            None => (text.trim_start_matches('/'), 1),
        };
        let segments: Vec<_> = name.split('/').collect();
        match segments.windows(2).take(prefix).find(|pair| CONTAINERS.contains(&pair[0])) {
            Some(["projects", id]) if ["-", "_"].contains(id) || publishes_images(id) => {}
            Some(pair) => self.add(pair[0], pair[1]),
            None if ["project", "projectId"].contains(&key) => self.add("projects", text),
            None => {}
        }
        let plain_key = key.to_ascii_lowercase().replace(['_', '-'], "");
        match segments[..] {
            [.., "projects", _, "serviceAccounts", account] => self.note_account(account),
            [account] if plain_key.contains("serviceaccount") => self.note_account(account),
            ["tagKeys", id] if key == "parent" => self.add("tagKeys", id),
            _ => {}
        }
        // A metrics scope is named for its project, and is followed by one that it monitors.
        let scoped =
            name.strip_prefix(METRICS_SCOPES).into_iter().flat_map(|rest| rest.split('/').step_by(2));
        for project in scoped.chain(dotted_project(&plain_key, text)) {
            self.add("projects", project);
        }
    }

    /// An account that something is to run as.
    fn note_account(&mut self, account: &str) {
        match account.split_once('@') {
            // A unique id does not show its project.
            None if is_number(account) => self.add("serviceAccounts", account),
            Some((id, domain)) if is_account_email(account) && !is_service_agent(id, domain) => {
                let project = account_project(account).or(is_number(id).then_some(id));
                project.into_iter().for_each(|project| self.add("projects", project));
            }
            _ => {}
        }
    }
}

/// Google's own accounts, which it shows in resources that an update then sends back whole.
fn is_service_agent(id: &str, domain: &str) -> bool {
    let is_numbered =
        |prefix| id.strip_prefix(prefix).and_then(|rest| rest.split('-').next()).is_some_and(is_number);
    let is_long = id.bytes().filter(u8::is_ascii_digit).count() >= SHORTEST_PROJECT_NUMBER;
    domain.starts_with("gcp-sa-") || (is_long && (is_numbered("service-") || is_numbered("p")))
}

/// The project in BigQuery's and Cloud SQL's short names. Its id can be `DOMAIN:NAME`.
fn dotted_project<'a>(key: &str, text: &'a str) -> Option<&'a str> {
    let (text, parts) = match text.strip_prefix("bq://") {
        Some(rest) => (rest, 1),
        None => (text, DOTTED.iter().find(|(ending, _)| key.ends_with(ending))?.1),
    };
    let domain = text.split_once(':').filter(|(domain, _)| domain.contains('.'));
    let rest = domain.map_or(text, |(_, rest)| rest);
    let id = rest.split(['.', ':']).next()?;
    let is_id = !id.is_empty() && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
    (is_id && !text.contains('/') && rest.split(['.', ':']).count() >= parts)
        .then(|| &text[..text.len() - rest.len() + id.len()])
}

/// Anyone may read and refer to Google's projects of public images.
fn publishes_images(project: &str) -> bool {
    let lines = include_str!("../../../plugins/compute/image-publishers.txt").lines();
    lines.filter(|line| !line.starts_with('#')).any(|line| line.split(' ').next() == Some(project))
}

fn is_version(segment: &str) -> bool {
    let numbered =
        segment.strip_prefix('v').is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
    numbered || segment == "alpha" || segment == "beta"
}

pub(crate) fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn decode(segment: &str) -> String {
    percent_decode_str(segment).decode_utf8_lossy().into_owned()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn reach(http: &str, url: &str, body: Value) -> Option<String> {
        let (service, path) = url.split_once('/').unwrap();
        let reach = Reach::of(&Call {
            http: http.into(),
            host: format!("{service}.googleapis.com"),
            path: format!("/{path}"),
            body: Some(body),
            access: if http == "GET" { Access::Read } else { Access::Write },
            project: None,
        })?;
        Some(reach.roots.into_iter().chain(reach.bucket).collect::<Vec<_>>().join(" "))
    }

    #[test]
    fn the_url_shows_where_a_call_acts() {
        for (http, url, expected) in [
            ("GET", "pubsub/v1/projects/a/topics/projects", Some("projects/a")),
            ("POST", "cloudresourcemanager/v3/folders/1:setIamPolicy", Some("folders/1")),
            ("GET", "compute/compute/v1/projects/x.com%3Aa/global/networks/n", Some("projects/x.com:a")),
            ("POST", "storage/storage/v1/b?project=a", Some("projects/a")),
            ("PUT", "storage/storage/v1/b/projects/iam", Some("projects")),
            (
                "GET",
                "iam/v1/projects/a/serviceAccounts/s@b.iam.gserviceaccount.com",
                Some("projects/a projects/b"),
            ),
            ("GET", "iam/v1/projects/-/serviceAccounts/s@b.iam.gserviceaccount.com", Some("projects/b")),
            ("GET", "iam/v1/projects/a/serviceAccounts/1234", None),
            ("GET", "compute/compute/v1/projects/debian-cloud/global/images/i", Some("")),
            ("POST", "compute/compute/v1/projects/debian-cloud/global/images", Some("projects/debian-cloud")),
            ("GET", "serviceusage/v1/operations/1", Some("")),
            ("DELETE", "cloudresourcemanager/v3/tagKeys/1", Some("tagKeys/1")),
            ("GET", "cloudresourcemanager/v1/projects", None),
            ("GET", "other/unversioned/projects/a", None),
        ] {
            assert_eq!(reach(http, url, json!({})).as_deref(), expected, "{url}");
        }
    }

    #[test]
    fn names_in_a_body_count_and_prose_does_not() {
        let body = json!({
            "topic": "projects/b/topics/t",
            "nics": [{"network": "https://www.googleapis.com/compute/v1/projects/c/global/networks/n"}],
            "dataset": {"projectId": "d"},
            "description": "projects/e is next",
            "labels": {"project": "f"},
        });
        let found = reach("PUT", "pubsub/v1/projects/a/subscriptions/s", body);
        assert_eq!(found.unwrap(), "projects/a projects/b projects/c projects/d");
        let project = json!({"projectId": "a", "parent": {"type": "folder", "id": "1"}});
        assert_eq!(
            reach("POST", "cloudresourcemanager/v1/projects", project).unwrap(),
            "folders/1 projects/a"
        );
    }
}
