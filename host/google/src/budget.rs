//! Once Google says that a quota is spent, one identity's further calls on it wait.

use std::collections::HashMap;
use std::time::Duration;

use davit_contract::message::Response;
use davit_engine::ports::Reply;
use parking_lot::Mutex;
use serde_json::json;
use tokio::time::Instant;

const USUAL_PAUSE: Duration = Duration::from_secs(1);
/// Some limits are one resource's, and must not stop the others for long.
const LONGEST_PAUSE: Duration = Duration::from_secs(10);

/// When each spent quota, by project and service, may be used again.
#[derive(Default)]
pub(crate) struct Budget(Mutex<HashMap<String, Instant>>);

impl Budget {
    /// The answer that a call would get now, if its quota is spent. Giving it holds no worker.
    pub fn refusal(&self, quota: &str) -> Option<Reply> {
        let until = *self.0.lock().get(quota)?;
        let left = until.checked_duration_since(Instant::now())?;
        let message = format!("not sent, because Google has just refused a call on the quota of {quota}");
        let body = json!({"error": {"status": "RESOURCE_EXHAUSTED", "message": message}});
        Some(Reply { response: Response { status: 429, body }, retry_after: Some(left) })
    }

    pub fn note(&self, quota: String, reply: &Reply) {
        if reply.response.is_rate_limit() {
            let (mut spent, now) = (self.0.lock(), Instant::now());
            spent.retain(|_, until| *until > now);
            spent.insert(quota, now + reply.retry_after.unwrap_or(USUAL_PAUSE).min(LONGEST_PAUSE));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_spent_quota_of_the_one_identity_waits() {
        let (own, other) = (Budget::default(), Budget::default());
        let reply = |status| Reply {
            response: Response { status, body: json!({}) },
            retry_after: Some(Duration::from_secs(3600)),
        };
        own.note("pubsub".into(), &reply(429));
        own.note("storage".into(), &reply(503));
        assert!(own.refusal("pubsub").unwrap().retry_after.unwrap() <= LONGEST_PAUSE);
        assert!(own.refusal("storage").is_none() && other.refusal("pubsub").is_none());
    }
}
