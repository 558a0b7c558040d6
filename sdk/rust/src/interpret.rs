//! What the response to a write, or to the poll of an operation, means.

use davit_contract::refusal::with_details;
use serde_json::{Value, json};

use crate::expr::Scope;
use crate::template::{self, UNASSIGNED};
use crate::{Fault, Kind, Outcome, Request, Response, Result, path};

impl Kind<'_> {
    pub fn interpret(&self, request: &Request, response: &Response) -> Result<Outcome> {
        let mapping = self.mapping;
        if !response.is_success() {
            let removes =
                mapping.delete.iter().chain(&mapping.teardown).any(|call| call.call == request.method);
            return if removes && response.status == 404 {
                Ok(Outcome::default())
            } else {
                Err(response.fault())
            };
        }
        let body = &response.body;
        let own_style = mapping.operation.as_ref().filter(|operation| !operation.done.is_empty());
        let declared = own_style.map(|operation| Scope::of(self).with_item(body).holds(&operation.done));
        let Some(done) = declared.or_else(|| progress(body)) else {
            // A response can carry both the result and the operation that is still making it.
            let carried = Response { status: response.status, body: body["operation"].clone() };
            let poll = if progress(&carried.body).is_some() {
                self.interpret(request, &carried)?.poll
            } else {
                None
            };
            return Ok(Outcome { poll, ..self.finished(body, None) });
        };
        if let Some(fault) = failure(body).filter(|_| done) {
            return Err(fault);
        }
        match &mapping.operation {
            Some(operation) if !done && !Scope::of(self).holds(&operation.when) => Ok(Outcome::default()),
            Some(operation) if !done => Ok(Outcome {
                poll: Some(Scope::of(self).with_item(body).request(operation)?),
                ..Outcome::default()
            }),
            None if !done => Err(Fault::invalid(format!(
                "{} started an operation, and the plugin declares no `operation` to follow it",
                request.method
            ))),
            _ => Ok(self.finished(&body["response"], Some(body))),
        }
    }

    fn finished(&self, resource: &Value, operation: Option<&Value>) -> Outcome {
        // An operation's own `name` is never the resource's.
        let operation = operation.filter(|_| self.mapping.generated_id.as_deref() != Some("name"));
        let name = self.assigned_name(resource).or_else(|| self.assigned_name(operation?));
        let reads_response = |expression: &Value| expression.to_string().contains("$response");
        let returned_once =
            self.mapping.status.values().filter_map(|rule| rule.value.as_ref()).any(reads_response);
        let scope = Scope { response: Some(resource), ..Scope::of(self) };
        Outcome { poll: None, name, status: returned_once.then(|| self.outputs(scope, &json!({}))) }
    }

    /// This object's name, completed with the id that the server chose.
    pub(crate) fn assigned_name(&self, document: &Value) -> Option<String> {
        let mut places =
            self.mapping.generated_id.as_ref().filter(|_| !self.identity.is_assigned())?.split(" | ");
        let id = places.find_map(|place| path::scalar_text(path::get(document, place)?))?;
        Some(self.identity.name.replace(UNASSIGNED, template::last_segment(&id)))
    }
}

/// Whether an operation is done; `None` if the document is not an operation.
fn progress(body: &Value) -> Option<bool> {
    let is_named_so = |name: &str| name.starts_with("operations/") || name.contains("/operations/");
    if body["operationType"].is_string()
        || body["kind"].as_str().is_some_and(|kind| kind.ends_with("#operation"))
    {
        Some(body["status"].as_str().is_some_and(|status| status.eq_ignore_ascii_case("done")))
    } else if body["done"].is_boolean() || body["name"].as_str().is_some_and(is_named_so) {
        Some(body["done"] == true)
    } else {
        None
    }
}

fn failure(operation: &Value) -> Option<Fault> {
    const FAILED_PRECONDITION: i64 = 9;
    let error = path::get(operation, "error").filter(|error| !crate::is_zero(error))?;
    let heading = match error["message"].as_str().or(error["errors"][0]["message"].as_str()) {
        Some(text) => format!("the operation failed: {text}"),
        None if error["errors"].is_array() || error["details"].is_array() => "the operation failed".into(),
        None => format!("the operation failed: {error}"),
    };
    let message = with_details(heading, error);
    Some(if error["code"] == FAILED_PRECONDITION {
        Fault::blocked(message)
    } else {
        Fault::transient(message)
    })
}
