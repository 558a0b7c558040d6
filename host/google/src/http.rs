//! The one HTTP client, with the limits that every call shares.

use std::sync::Arc;
use std::time::Duration;

use davit_contract::message::Response;
use davit_engine::ports::{NoAnswer, Reply};
use jiff::Timestamp;
use jiff::fmt::rfc2822::DateTimeParser;
use reqwest::header::RETRY_AFTER;
use reqwest::redirect::Policy;
use reqwest::{Client, RequestBuilder};
use serde_json::{Value, json};

use crate::{Endpoints, Fence};

const LARGEST_RESPONSE: usize = 16 * 1024 * 1024;
const LONGEST_RETRY_AFTER: Duration = Duration::from_secs(3600);

#[derive(Clone)]
pub struct Http {
    pub client: Client,
    /// For the metadata server, which no proxy can reach.
    pub direct: Client,
    pub endpoints: Arc<Endpoints>,
    pub fence: Fence,
}

impl Http {
    pub fn new(endpoints: Endpoints) -> anyhow::Result<Self> {
        // A redirect would take the token somewhere that was never authorised.
        let builder = || {
            Client::builder()
                .user_agent(concat!("davit/", env!("CARGO_PKG_VERSION")))
                .redirect(Policy::none())
                .connect_timeout(Duration::from_secs(10))
                .timeout(Duration::from_secs(60))
        };
        let direct = builder().no_proxy().tls_certs_only([]).build()?;
        Ok(Self {
            client: builder().build()?,
            direct,
            endpoints: Arc::new(endpoints),
            fence: Fence::default(),
        })
    }
}

/// What a success must carry.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Expected {
    /// A JSON object. Google spells even an empty list or message `{}`.
    Document,
    /// JSON, or a 204 that says that there is none.
    DocumentOrNoContent,
    DocumentOrNothing,
}

/// Sends a request. A failure whose body is not JSON comes back as text.
pub(crate) async fn exchange(request: RequestBuilder, expected: Expected) -> Result<Reply, NoAnswer> {
    let (status, retry_after, bytes) = fetch(request).await?;
    let body = match status {
        200..300 => document(status, &bytes, expected)?,
        _ if bytes.trim_ascii().is_empty() => json!({}),
        _ => serde_json::from_slice(&bytes)
            .unwrap_or_else(|_| String::from_utf8_lossy(&bytes).chars().take(300).collect::<String>().into()),
    };
    Ok(Reply { response: Response { status, body }, retry_after })
}

fn document(status: u16, bytes: &[u8], expected: Expected) -> Result<Value, NoAnswer> {
    let refuse = |why: &str| Err(NoAnswer::lost(format!("the response {why}")));
    if bytes.trim_ascii().is_empty() {
        return match (expected, status) {
            (Expected::DocumentOrNothing | Expected::DocumentOrNoContent, 204) => Ok(json!({})),
            (Expected::DocumentOrNothing, _) => Ok(Value::Null),
            _ => refuse(&format!("is a {status} with an empty body, where Google sends a document")),
        };
    }
    match serde_json::from_slice(bytes) {
        Ok(object @ Value::Object(_)) => Ok(object),
        // A method that streams gives a list of its messages.
        Ok(messages @ Value::Array(_)) if expected != Expected::Document => Ok(messages),
        Ok(_) => refuse("is not a JSON object"),
        Err(error) => refuse(&format!("is not JSON: {error}")),
    }
}

pub(crate) async fn fetch(request: RequestBuilder) -> Result<(u16, Option<Duration>, Vec<u8>), NoAnswer> {
    let mut response = request.send().await.map_err(no_answer)?;
    let retry_after = response.headers().get(RETRY_AFTER).and_then(|value| retry_after(value.to_str().ok()?));
    let mut bytes = Vec::new();
    while let Some(chunk) = response.chunk().await.map_err(no_answer)? {
        bytes.extend_from_slice(&chunk);
        if bytes.len() > LARGEST_RESPONSE {
            return Err(NoAnswer::lost(format!(
                "the response is over the limit of {} MiB",
                LARGEST_RESPONSE >> 20
            )));
        }
    }
    Ok((response.status().as_u16(), retry_after, bytes))
}

fn no_answer(error: reqwest::Error) -> NoAnswer {
    let host = error.url().and_then(|url| url.host_str()).unwrap_or("the server").to_owned();
    let may_pass = !error.is_builder();
    let maybe_sent = may_pass && !error.is_connect();
    NoAnswer {
        message: format!("no answer from {host}: {}", anyhow::Error::from(error.without_url()).root_cause()),
        maybe_sent,
        may_pass,
    }
}

/// The header is a number of seconds or a date.
fn retry_after(value: &str) -> Option<Duration> {
    let until = || {
        let date = DateTimeParser::new().parse_timestamp(value).ok()?;
        date.duration_since(Timestamp::now()).try_into().ok()
    };
    Some(value.trim().parse().ok().map(Duration::from_secs).or_else(until)?.min(LONGEST_RETRY_AFTER))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn retry_after_is_seconds_or_a_date_and_is_capped() {
        assert_eq!(retry_after("7"), Some(Duration::from_secs(7)));
        assert_eq!(retry_after("Fri, 31 Dec 2100 23:59:59 GMT"), Some(LONGEST_RETRY_AFTER));
        assert_eq!(retry_after("soon"), None);
    }
}
