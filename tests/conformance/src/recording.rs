//! A REST log, and what it shows of the cloud at each point.

use std::fmt;

use anyhow::Context;
use davit_contract::manifest::{Access, Method};
use davit_contract::message::Response;
use davit_contract::{path, template};
use davit_engine::ports::Call;
use davit_generator::discovery::Discovery;
use percent_encoding::percent_decode_str;
use serde_json::{Value, json};

use crate::placeholders::{PROJECT, PROJECT_NUMBER};
use crate::spelling;

/// What stands between a log's exchanges.
pub(crate) const SEPARATOR: &str = "\n---\n";

/// What logs put in place of a time, even of one that a manifest gave.
pub(crate) const SCRUBBED_TIME: &str = "2024-04-01T12:34:56.123456Z";

/// A request, without what carries no meaning: the API's version, encoding and system parameters.
#[derive(Clone, Debug)]
pub struct Request {
    pub http: String,
    /// `service/resource/path`.
    pub path: String,
    pub query: Vec<(String, String)>,
    pub body: Value,
    pub is_write: bool,
}

impl Request {
    pub fn new(http: &str, url: &str, body: Value) -> Self {
        let decode = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
        let (address, query) = url.split_once('?').unwrap_or((url, ""));
        // Vertex AI's clients poll under `ui`, which stands where a version does.
        let usual = address.replacen(":443/", "/", 1).replacen(".com/ui/", ".com/v1/", 1);
        let link = format!("https://{}", usual.trim_end_matches('/'));
        let service = address
            .split('.')
            .next()
            .filter(|host| *host != "www")
            .or(address.split('/').nth(1))
            .unwrap_or_default();
        // Some clients encode a name's own `%2F` again.
        let resource = decode(template::relative_name(&link)).replace("%2F", "/");
        let path = format!("{}/{resource}", service.to_lowercase()).replace("//", "/");
        let path = path.replace(&format!("projects/{PROJECT_NUMBER}"), &format!("projects/{PROJECT}"));
        let pairs = query
            .split('&')
            .filter_map(|pair| pair.split_once('='))
            .map(|(name, value)| (decode(name), decode(&value.replace('+', " "))));
        let query = pairs
            .filter(|(name, _)| !["alt", "$alt", "prettyPrint", "requestId"].contains(&name.as_str()))
            .collect();
        let access = Method { http: http.into(), url: url.into(), ..Method::default() }.access();
        let is_wait = address.contains("/operations/") && address.ends_with("/wait");
        Self { http: http.into(), path, query, body, is_write: access != Access::Read && !is_wait }
    }

    pub fn of(call: &Call) -> Self {
        Self::new(&call.http, &format!("{}{}", call.host, call.path), call.body.clone().unwrap_or_default())
    }

    pub fn service(&self) -> &str {
        self.path.split('/').next().unwrap_or_default()
    }

    /// `-` stands for any project.
    pub fn has_path(&self, path: &str) -> bool {
        let [own, other] = [&self.path, path].map(|path| Vec::from_iter(path.split('/')));
        let is_same = |(index, (a, b)): (usize, (&&str, &&str))| {
            let is_location = own[..index].ends_with(&["locations"]);
            a == b || *a == "-" || *b == "-" || (is_location && a.eq_ignore_ascii_case(b))
        };
        own.len() == other.len() && own.iter().zip(&other).enumerate().all(is_same)
    }

    pub fn is_like(&self, other: &Self) -> bool {
        self.http == other.http && self.has_path(&other.path)
    }

    /// Whether a write can change what is read at a path.
    pub fn touches(&self, read: &str) -> bool {
        let (own, read) =
            (self.path.split(':').next().unwrap_or_default(), read.split(':').next().unwrap_or_default());
        let id = template::last_segment(read);
        let names_it = || {
            self.body.to_string().contains(id)
                || self.query.iter().any(|(_, value)| template::last_segment(value) == id)
                || id.parse::<u64>().is_ok()
        };
        // A method such as `addInstances` changes what its sibling `listInstances` returns.
        let is_sibling = id.strip_prefix("list").is_some_and(|members| {
            members.starts_with(char::is_uppercase)
                && own.ends_with(members)
                && template::ancestor(own, 1) == template::ancestor(read, 1)
        });
        own == read
            || is_sibling
            || own.starts_with(&format!("{read}/"))
            || (own == template::ancestor(read, 1) && names_it())
    }

    pub fn is_poll(&self) -> bool {
        !self.is_write && (self.path.contains("/operations/") || self.path.contains("/changes/"))
    }
}

impl fmt::Display for Request {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} {}", self.http, self.path)
    }
}

#[derive(Clone, Debug)]
pub struct Exchange {
    pub request: Request,
    pub response: Response,
}

#[derive(Clone, Debug)]
pub struct Recording(pub Vec<Exchange>);

fn absent() -> Response {
    Response { status: 404, body: json!({"error": {"message": "not in the recording"}}) }
}

impl Recording {
    pub(crate) fn parse(log: &str, discovery: &Discovery) -> anyhow::Result<Self> {
        let body = |part: &str| part.split_once("\n\n").and_then(|(_, json)| serde_json::from_str(json).ok());
        let is_status = |line: &&str| {
            line.get(..3).is_some_and(|code| code.parse::<u16>().is_ok())
                && line.as_bytes().get(3) == Some(&b' ')
        };
        let mut exchanges = Vec::new();
        for entry in log.split(SEPARATOR).map(str::trim).filter(|entry| !entry.is_empty()) {
            let first = entry.lines().next().unwrap_or_default();
            // A read that was logged without its host cannot be placed.
            if first.starts_with("GET ") && !first.contains("://") {
                continue;
            }
            let (http, url) = first
                .split_once(" https://")
                .or(first.split_once(" http://"))
                .with_context(|| format!("the log has {first:?} for a request"))?;
            let Some((status, (asked, answered))) = entry
                .lines()
                .find(is_status)
                .and_then(|line| Some((line, entry.split_once(&format!("\n{line}"))?)))
            else {
                continue;
            };
            let mut exchange = Exchange {
                request: Request::new(http, url, body(asked).unwrap_or_default()),
                response: Response {
                    status: status[..3].parse()?,
                    body: body(answered).unwrap_or(json!({})),
                },
            };
            if exchange.request.is_write || !url.contains("?alt=json") {
                spelling::spell_out(&mut exchange, url, discovery);
            }
            // A write that was refused changed nothing, and was tried again or given up.
            let found_it_gone = http == "DELETE" && exchange.response.status == 404;
            let counts = !exchange.request.is_write || exchange.response.is_success() || found_it_gone;
            if counts && !exchanges.last().is_some_and(|last| exchange.repeats(last)) {
                exchanges.push(exchange);
            }
        }
        Ok(Self(exchanges))
    }

    /// The writes from a position on, with their positions.
    pub fn writes(&self, from: usize) -> impl Iterator<Item = (usize, &Request)> {
        self.0
            .iter()
            .map(|exchange| &exchange.request)
            .enumerate()
            .skip(from)
            .filter(|(_, request)| request.is_write)
    }

    /// The position of the next write, or the end.
    pub fn next_write(&self, from: usize) -> usize {
        self.writes(from).next().map_or(self.0.len(), |(position, _)| position)
    }

    /// The last poll of the operation that the write at a position began.
    pub fn last_poll(&self, write: usize) -> Option<&Exchange> {
        self.0[write + 1..self.next_write(write + 1)].iter().rfind(|exchange| exchange.request.is_poll())
    }

    /// What a read would have given when every write before `position` had been made. Logs drop
    /// repeated reads, so this takes the nearest evidence that no write stands between.
    pub fn read(&self, position: usize, path: &str) -> Response {
        let touches =
            |(_, exchange): &(usize, &Exchange)| exchange.request.is_write && exchange.request.touches(path);
        let all = || self.0.iter().enumerate();
        let written = all().take(position).rfind(touches).map(|(at, _)| at);
        let next = all().skip(position).find(touches).map_or(self.0.len(), |(at, _)| at);
        let since = written.map_or(0, |at| at + 1);
        let last =
            |from: usize, to: usize| self.0[from..to].iter().rev().find_map(|exchange| exchange.shows(path));
        let first =
            |from: usize, to: usize| self.0[from..to].iter().find_map(|exchange| exchange.shows(path));
        let recent =
            all().take(position).rfind(|(_, exchange)| exchange.request.is_write).map_or(0, |(at, _)| at + 1);
        last(recent, position)
            .or_else(|| first(position, next).filter(|_| recent > since || written.is_some()))
            .or_else(|| last(since, position))
            .or_else(|| first(position, next))
            .or_else(|| self.returned(written?, path))
            .or_else(|| Some(self.refreshed(last(0, position).filter(Response::is_success)?, position)))
            .or_else(|| self.unlisted(position, path))
            .or_else(|| self.created(written?, path))
            .unwrap_or_else(absent)
    }

    /// An old list, with each item as a later write returned it.
    fn refreshed(&self, mut list: Response, position: usize) -> Response {
        let lists = list.body.as_object_mut().into_iter().flat_map(|members| members.values_mut());
        for item in lists.filter_map(Value::as_array_mut).flatten().filter(|item| item["name"].is_string()) {
            let mut written = self.0[..position].iter().filter(|exchange| exchange.request.is_write);
            if let Some(exchange) = written.rfind(|exchange| exchange.response.body["name"] == item["name"]) {
                *item = exchange.response.body.clone();
            }
        }
        list
    }

    /// A list that was never recorded lacks the member whose read was denied.
    fn unlisted(&self, position: usize, path: &str) -> Option<Response> {
        let is_denied = |exchange: &Exchange| {
            exchange.response.status == 403 && template::ancestor(&exchange.request.path, 1) == path
        };
        self.0.iter().take(position + 1).any(is_denied).then(|| Response { status: 200, body: json!({}) })
    }

    /// The resource at a path as its create sent it, for an API whose operations do not return it.
    fn created(&self, write: usize, path: &str) -> Option<Response> {
        let request = &self.0[write].request;
        let mut candidates = request.body.as_object()?.values().chain([&request.body]);
        let resource = candidates.find(|resource| is_named(resource, template::last_segment(path)))?;
        (request.http == "POST" && request.has_path(template::ancestor(path, 1)))
            .then(|| Response { status: 200, body: resource.clone() })
    }

    /// The resource at a path, if a write or its operation returned it.
    fn returned(&self, write: usize, path: &str) -> Option<Response> {
        let body = &self.last_poll(write).unwrap_or(&self.0[write]).response.body;
        let body = body.get("response").unwrap_or(body);
        // Some methods wrap the resource, as in `{"policy": …}`.
        let only_member =
            body.as_object().filter(|members| members.len() == 1).and_then(|members| members.values().next());
        let mut resource = only_member.filter(|member| member.is_object()).unwrap_or(body).clone();
        path::remove(&mut resource, "@type");
        let is_policy = path.ends_with("IamPolicy") && self.0[write].request.path.ends_with("IamPolicy");
        (is_policy || is_named(&resource, template::last_segment(path)))
            .then_some(Response { status: 200, body: resource })
    }
}

impl Exchange {
    /// Whether this is the same write again, with the same answer.
    fn repeats(&self, earlier: &Self) -> bool {
        let (own, other) = (&self.request, &earlier.request);
        own.is_write
            && own.is_like(other)
            && (&own.query, &own.body, &self.response.body)
                == (&other.query, &other.body, &earlier.response.body)
    }

    /// What this read says of a path: directly, or as an item of the list that it returned.
    fn shows(&self, path: &str) -> Option<Response> {
        if self.request.is_write {
            return None;
        }
        if self.request.has_path(path) {
            return Some(self.response.clone());
        }
        // A parent is no list of its collections.
        if is_named(&self.response.body, template::last_segment(&self.request.path)) {
            return None;
        }
        let mut items = self.response.body.as_object()?.values().filter_map(Value::as_array).flatten();
        let item = self
            .request
            .has_path(template::ancestor(path, 1))
            .then(|| items.find(|item| is_named(item, template::last_segment(path))))?;
        Some(item.map_or_else(absent, |item| Response { status: 200, body: item.clone() }))
    }
}

pub(crate) fn is_named(resource: &Value, id: &str) -> bool {
    let is_naming =
        |field: &str| ["name", "selfLink", "id"].contains(&field) || field.ends_with("PolicyName");
    let members = resource.as_object().into_iter().flatten().filter(|(field, _)| is_naming(field));
    members.filter_map(|(_, name)| name.as_str()).any(|name| template::last_segment(name) == id)
}
