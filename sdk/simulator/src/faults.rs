//! Injected failures and delays.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::call::Call;
use crate::error::ApiError;
use crate::json::Json;
use crate::message::{Request, Response};
use crate::names;

const DEFAULT_REGION: &str = "us-central1";

/// Which requests to disturb, and how. An unset matcher matches everything.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Fault {
    pub method: Option<String>,
    /// A substring of the host.
    pub host: Option<String>,
    /// A substring of the path and query.
    pub path: Option<String>,
    /// A substring of the body, as compact JSON.
    pub body: Option<String>,
    /// A substring of the caller's principal.
    pub principal: Option<String>,
    /// How many matching requests to let through first.
    pub skip: u32,
    /// How many requests to disturb; unset means until cleared.
    pub count: Option<u32>,
    /// The HTTP status of the error. Without one, `Effect::Refuse` only delays.
    pub status: Option<u16>,
    /// The RPC code's name, where the status is ambiguous: `FAILED_PRECONDITION` for a 400.
    pub code: Option<String>,
    pub message: Option<String>,
    /// Seconds, for the `Retry-After` header.
    pub retry_after: Option<u64>,
    /// For `Effect::DropResponse` the delay follows the write; otherwise it comes first.
    pub delay_ms: u64,
    pub effect: Effect,
    /// For `Effect::UnreachableRegion`.
    pub region: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Effect {
    /// Answer with the error, and change nothing.
    #[default]
    Refuse,
    /// Apply the request, then break the connection, or answer with `status` if that is set.
    DropResponse,
    /// Start an operation that ends with the error and changes nothing.
    FailOperation,
    /// The same, but the resource stays in its failed state, if its API has one. A create leaves it so.
    LeaveFailed,
    /// Refuse as the API does when a rate limit is reached.
    RateLimit,
    /// Answer with a web page, as a proxy or a front end does. The status is 404 unless one is set.
    HtmlPage,
    /// Answer 200 with no body, and change nothing.
    Ignore,
    /// Answer an update as usual, with an operation where one is due, and change nothing.
    Accept,
    /// Leave a region's resources out of a list, which says so in its API's way.
    UnreachableRegion,
}

impl Fault {
    pub(crate) fn error(&self) -> ApiError {
        let message = self.message.as_deref().unwrap_or("Injected fault.");
        ApiError::new(self.status.unwrap_or(500), message)
            .with_status(self.code.as_deref().unwrap_or_default())
    }

    /// An answer that does not come from the API.
    pub(crate) fn stray_response(&self) -> Option<Response> {
        let (status, body) = match self.effect {
            Effect::HtmlPage => {
                let status = self.status.unwrap_or(404);
                (status, format!("<!DOCTYPE html><html><title>Error {status}</title></html>").into())
            }
            Effect::Ignore => (200, Value::Null),
            _ => return None,
        };
        Some(Response { status, body, ..Response::default() })
    }

    pub(crate) fn without_region(&self, call: &Call, mut list: Value) -> Value {
        if call.is_write() || !call.is_collection() {
            return list;
        }
        let region = self.region.as_deref().unwrap_or(DEFAULT_REGION);
        let is_there = |place: &str| place.split('/').any(|segment| names::region(segment) == region);
        for members in list.as_object_mut().into_iter().flat_map(|fields| fields.values_mut()) {
            match members {
                Value::Array(items) => items.retain(|item| {
                    !["name", "region", "location", "zone"].iter().any(|key| is_there(item.text(key)))
                }),
                // Compute's aggregated lists are keyed by region and zone.
                Value::Object(scopes) => scopes.retain(|scope, _| !is_there(scope)),
                _ => {}
            }
        }
        list.assign(match &*call.service {
            "sqladmin" => json!({"warnings": [
                {"code": "REGION_UNREACHABLE", "region": region, "message": "The region could not be reached."},
            ]}),
            "compute" => json!({"unreachables": [format!("regions/{region}")]}),
            "container" => json!({"missingZones": [region]}),
            _ => json!({"unreachable": [region]}),
        });
        list
    }

    fn matches(&self, request: &Request, principal: &str) -> bool {
        let within =
            |part: &Option<String>, whole: &str| part.as_deref().is_none_or(|part| whole.contains(part));
        let method = self.method.as_deref();
        method.is_none_or(|method| method.eq_ignore_ascii_case(&request.method))
            && within(&self.host, &request.host)
            && within(&self.path, &request.path)
            && within(&self.principal, principal)
            && (self.body.is_none() || within(&self.body, &json!(request.body).to_string()))
    }
}

/// The armed faults, oldest first.
#[derive(Default)]
pub(crate) struct Faults(pub Vec<Fault>);

impl Faults {
    /// Spends one use of the oldest fault that applies.
    pub fn trigger(&mut self, request: &Request, principal: &str) -> Option<Fault> {
        self.0.retain(|fault| fault.count != Some(0));
        for fault in self.0.iter_mut().filter(|fault| fault.matches(request, principal)) {
            if fault.skip > 0 {
                fault.skip -= 1;
                continue;
            }
            fault.count = fault.count.map(|count| count - 1);
            return Some(fault.clone());
        }
        None
    }
}
