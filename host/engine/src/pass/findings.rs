//! What a pass learns on its way, and reports even if it then fails.

use std::time::Duration;

use davit_contract::manifest::Secrets;
use davit_contract::message::Response;
use serde_json::Value;

use crate::clues::Clues;
use crate::memo::attempts::Blame;
use crate::ports::{NoAnswer, Reply};
use crate::vault::Vault;
use crate::{Engine, Failure};

pub(super) struct Findings {
    pub answers: Answers,
    /// The status's output fields, once the resource has been seen.
    pub outputs: Option<Value>,
    /// Status fields that hold a secret, on opt-in.
    pub revealed: Vec<(String, String)>,
    pub sent_a_write: bool,
    /// What the failure of the latest write is put down to.
    pub blame: Option<Blame>,
    /// Whether others can refer to the object, if this pass has found out.
    pub is_usable: Option<bool>,
    /// What the object waits for, having left a reference out in order to break a cycle.
    pub deferred: Option<Failure>,
    /// A digest of the labels and the spec, with its references and secrets, that the pass set out with.
    pub wanted: Option<u64>,
}

/// What is kept of Google's answers, and from the plugin.
pub(super) struct Answers {
    pub vault: Vault,
    /// One was a denial.
    pub denied: bool,
    pub retry_after: Duration,
    pub recall: Recall,
    pub clues: Option<Clues>,
}

/// Whether an IAM policy that Google gave lately stands in for a read.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Recall {
    Forbidden,
    Allowed,
    Used,
}

impl Findings {
    pub fn new(engine: &Engine, salt: &str) -> Self {
        Self {
            answers: Answers {
                vault: Vault::new(&engine.key, salt),
                denied: false,
                retry_after: Duration::ZERO,
                recall: Recall::Forbidden,
                clues: None,
            },
            outputs: None,
            revealed: Vec::new(),
            sent_a_write: false,
            blame: None,
            is_usable: None,
            deferred: None,
            wanted: None,
        }
    }
}

impl Answers {
    /// The response as a plugin may see it.
    pub fn receive(
        &mut self,
        secrets: &Secrets,
        answer: Result<Reply, NoAnswer>,
    ) -> Result<Response, NoAnswer> {
        let Reply { mut response, retry_after } = answer?;
        // A front end that does not serve the path answers so too, with a page.
        let is_googles = |error: &Value| error["code"].is_number() && error["message"].is_string();
        if matches!(response.status, 404 | 410)
            && !response.body["error"].is_object()
            && !is_googles(&response.body)
        {
            let message = format!(
                "{}, without Google's own error, which does not show that anything is missing",
                response.status
            );
            return Err(NoAnswer { message, maybe_sent: false, may_pass: false });
        }
        self.vault.redact(secrets, &mut response.body);
        self.retry_after = self.retry_after.max(retry_after.unwrap_or_default());
        self.denied |= response.is_denial();
        Ok(response)
    }

    pub fn take(&mut self) -> Self {
        Self { vault: self.vault.take(), clues: self.clues.take(), ..*self }
    }
}
