//! What a failed answer means, and its words for people.

use serde_json::Value;

use crate::message::{Fault, FaultClass, Response};
use crate::path;

const RATE_LIMIT_REASONS: [&str; 4] = [
    "rateLimitExceeded",
    "userRateLimitExceeded",
    "RATE_LIMIT_EXCEEDED",
    "CONCURRENT_OPERATIONS_QUOTA_EXCEEDED",
];
/// With these, the details fit in a condition's message.
const MOST_DETAILS: usize = 5;
const LONGEST_DETAIL: usize = 250;

impl Response {
    /// A limit that ends by itself. Compute Engine and BigQuery give theirs as a 403.
    pub fn is_rate_limit(&self) -> bool {
        let reasons = ["error.errors[].reason", "error.details[].reason"];
        let mut reasons = reasons.into_iter().flat_map(|at| texts(&self.body, at));
        self.status == 429 || (!self.is_success() && reasons.any(|it| RATE_LIMIT_REASONS.contains(&it)))
    }

    /// The caller is unknown, or may not do this.
    pub fn is_denial(&self) -> bool {
        matches!(self.status, 401 | 403) && !self.is_rate_limit()
    }

    /// A failure that says nothing of the request, which may well succeed if it is repeated.
    pub fn may_pass(&self) -> bool {
        matches!(self.status, 408 | 499 | 500 | 502..=504) || self.is_rate_limit()
    }

    /// Google's code for the error, and its explanation.
    fn error(&self) -> (&str, &str) {
        let error = &self.body["error"];
        let code = error["status"].as_str().or(error["errors"][0]["reason"].as_str());
        let text = error["message"].as_str().or(self.body.as_str());
        (code.unwrap_or_default(), text.unwrap_or("no explanation"))
    }

    /// Whether Google's answer has these words. Some cases have no code of their own.
    pub fn mentions(&self, words: &str) -> bool {
        let (code, text) = self.error();
        code.contains(words) || text.contains(words)
    }

    /// A refusal that ends by itself: at a rate limit, while another operation runs, or while a new
    /// resource spreads.
    pub fn is_busy(&self) -> bool {
        self.is_rate_limit()
            || ["resourceNotReady", "operationInProgress"].contains(&self.error().0)
            || ["incompatible operation", "is not ready", "try again"]
                .iter()
                .any(|words| self.mentions(words))
    }

    /// A failed response as a fault that carries Google's own text.
    pub fn fault(&self) -> Fault {
        let (code, text) = self.error();
        let class = match self.status {
            400 if code == "FAILED_PRECONDITION" && !self.is_busy() => FaultClass::Blocked,
            _ => FaultClass::Transient,
        };
        let heading = format!("{} {code}", self.status);
        Fault { class, message: with_details(format!("{}: {text}", heading.trim_end()), &self.body["error"]) }
    }
}

/// A message, followed by whatever else a Google error says of its cause.
///
/// Only prose and codes are taken. Metadata and debug details can repeat any part of a request.
pub fn with_details(message: String, error: &Value) -> String {
    let labelled = |at, label: &'static str, text: &'static str| {
        let message = &message;
        path::find(error, at).into_iter().map(move |item| {
            let is_news = |part: &&str| !message.contains(part);
            let parts = [label, text].map(|member| item[member].as_str().filter(is_news));
            parts.into_iter().flatten().collect::<Vec<_>>().join(": ")
        })
    };
    let plain = [
        "details[].message",
        "details[].reason",
        "errors[].errorDetails[].localizedMessage.message",
        "errors[].errorDetails[].errorInfo.reason",
    ];
    let details = labelled("details[].fieldViolations[]", "field", "description")
        .chain(labelled("details[].violations[]", "subject", "description"))
        .chain(labelled("errors[]", "code", "message"))
        .chain(plain.into_iter().flat_map(|at| texts(error, at)).map(str::to_owned));
    let mut shown: Vec<String> = Vec::new();
    for detail in details.filter(|detail| !message.contains(detail.as_str())) {
        let detail: String = detail.chars().take(LONGEST_DETAIL).collect();
        if shown.len() == MOST_DETAILS {
            shown.push("and more".into());
            break;
        }
        if !shown.iter().any(|earlier| earlier.contains(&detail)) {
            shown.push(detail);
        }
    }
    if shown.is_empty() { message } else { format!("{message} ({})", shown.join("; ")) }
}

fn texts<'a>(document: &'a Value, at: &str) -> impl Iterator<Item = &'a str> + use<'a> {
    path::find(document, at).into_iter().filter_map(Value::as_str)
}
