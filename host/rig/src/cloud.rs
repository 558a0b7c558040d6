//! The simulator as a transport, with no socket between them.

use async_trait::async_trait;
use davit_contract::message::Response;
use davit_engine::ports::{Call, NoAnswer, Reply, Transport};
use davit_simulator::{Request, Simulator};
use serde_json::json;

pub struct InProcess {
    pub simulator: Simulator,
    /// Prints each call.
    pub verbose: bool,
}

pub fn request_for(call: &Call) -> Request {
    Request {
        method: call.http.clone(),
        host: call.host.clone(),
        path: call.path.clone(),
        token: Some("token".into()),
        body: call.body.clone(),
    }
}

pub fn reply_to(answer: davit_simulator::Response) -> Result<Reply, NoAnswer> {
    if answer.dropped {
        return Err(NoAnswer::lost("the connection broke"));
    }
    // As over HTTP, where only a 200 with no body has none.
    let body = if answer.body.is_null() && answer.status != 200 { json!({}) } else { answer.body };
    Ok(Reply { response: Response { status: answer.status, body }, retry_after: None })
}

#[async_trait]
impl Transport for InProcess {
    async fn send(&self, call: &Call) -> Result<Reply, NoAnswer> {
        let answer = self.simulator.handle(request_for(call)).await;
        if self.verbose {
            let body = call.body.as_ref().unwrap_or_default();
            println!("     > {} {}{} {body} => {}", call.http, call.host, call.path, answer.status);
        }
        reply_to(answer)
    }

    async fn principal(&self) -> String {
        "the simulator's user".into()
    }
}
