//! The simulator, behind a connection that fails and replicas that lag.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard};

use async_trait::async_trait;
use davit_contract::manifest::Access;
use davit_contract::message::Response;
use davit_engine::ports::{Call, NoAnswer, Reply, Transport};
use davit_rig::{reply_to, request_for};
use davit_simulator::{Effect, Fault, Request, Simulator};
use serde_json::json;

use crate::chaos::{Chaos, Mishap, Step};

/// Who calls, unless a namespace has an account of its own. It needs no role.
pub const ADMIN: &str = "admin@example.com";
/// Where every database server is.
const REGION: &str = "us-west1";
/// Both are within what the engine allows for: 5 s after an update, and 60 s after a create.
const LONGEST_LAG: i64 = 4;
const LONGEST_INVISIBILITY: i64 = 40;
const LONGEST_OPERATION: i64 = 4;

pub struct FaultyCloud {
    simulator: Simulator,
    chaos: Arc<Chaos>,
    state: Mutex<State>,
}

#[derive(Default)]
pub struct State {
    /// The writes that took effect.
    pub made: Vec<Call>,
    /// The name of the object whose pass it is.
    pub caller: String,
    /// Its namespace's own Google account.
    pub account: Option<String>,
    views: HashMap<String, View>,
    operations_end: i64,
    is_region_down: bool,
}

/// What one object's reads see. It never goes back in time.
#[derive(Default)]
struct View {
    /// The last answer to each read.
    answers: HashMap<String, Response>,
    stale_until: i64,
    stale_reads: usize,
    /// The API that a create went to, where even what was never read is not found.
    hidden_in: Option<String>,
}

fn error(status: u16) -> Reply {
    let body = json!({"error": {"code": status, "message": "injected"}});
    Reply { response: Response { status, body }, retry_after: None }
}

impl FaultyCloud {
    pub fn new(simulator: &Simulator, chaos: &Arc<Chaos>) -> Arc<Self> {
        Arc::new(Self { simulator: simulator.clone(), chaos: chaos.clone(), state: Mutex::default() })
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    fn view<T>(&self, act: impl FnOnce(&mut View) -> T) -> T {
        let mut state = self.state();
        let caller = state.caller.clone();
        act(state.views.entry(caller).or_default())
    }

    /// Sends the call, with one of the simulator's own faults or none.
    async fn forward(&self, call: &Call, effect: Option<Effect>) -> Result<Reply, NoAnswer> {
        if let Some(effect) = effect {
            self.simulator.inject(Fault {
                effect,
                region: Some(REGION.into()),
                count: Some(1),
                ..Fault::default()
            });
        }
        let request = Request { token: Some(self.principal().await), ..request_for(call) };
        reply_to(self.simulator.handle(request).await)
    }

    /// What was read just before was not there, or was the collection that is written to.
    fn is_create(&self, call: &Call) -> bool {
        let collection = call.path.split('?').next().unwrap_or_default();
        call.access != Access::WritePolicy
            && self.view(|view| {
                view.answers.iter().all(|(path, old)| {
                    !old.is_success()
                        || path.contains("/operations")
                        || (path == collection && call.http == "POST")
                })
            })
    }

    async fn read(&self, call: &Call) -> Result<Reply, NoAnswer> {
        // A server out of reach is refused just as a deleted one is, and the list that follows lacks it.
        if std::mem::take(&mut self.state().is_region_down) && call.path.ends_with("/instances") {
            return self.forward(call, Some(Effect::UnreachableRegion)).await;
        }
        let is_server =
            call.host.starts_with("sqladmin") && call.path.rsplit('/').nth(1) == Some("instances");
        if is_server && self.chaos.roll(Step::ClusterWrite, &[Mishap::RegionUnreachable]).is_some() {
            self.state().is_region_down = true;
            return Ok(error(403));
        }
        let now = self.chaos.state().now;
        let stale = self.view(|view| {
            let is_stale =
                now < view.stale_until && view.stale_reads > 0 && !call.path.contains("/operations");
            view.stale_reads -= usize::from(is_stale);
            let hidden = (view.hidden_in.as_ref() == Some(&call.host)).then(|| error(404).response);
            view.answers.get(&call.path).cloned().or(hidden).filter(|_| is_stale)
        });
        if let Some(response) = stale {
            self.chaos.note("    the read is stale");
            return Ok(Reply { response, retry_after: None });
        }
        let reply = self.forward(call, None).await?;
        self.view(|view| view.answers.insert(call.path.clone(), reply.response.clone()));
        Ok(reply)
    }

    async fn write(&self, call: &Call, fails: bool) -> Result<Reply, NoAnswer> {
        let reply = self.forward(call, fails.then_some(Effect::FailOperation)).await?;
        let now = self.chaos.state().now;
        self.state().operations_end = now + self.chaos.state().dice.i64(0..=LONGEST_OPERATION);
        if fails || !reply.response.is_success() {
            return Ok(reply);
        }
        self.state().made.push(call.clone());
        let is_create = self.is_create(call);
        // Each stale read of a policy costs the writer a real pause, so they are few.
        let (lag, longest, reads) = match is_create {
            true => (Mishap::InvisibleCreate, LONGEST_INVISIBILITY, usize::MAX),
            false => (Mishap::StaleRead, LONGEST_LAG, 1),
        };
        let lag =
            self.chaos.roll(Step::CloudWrite, &[lag]).map_or(0, |_| self.chaos.state().dice.i64(1..=longest));
        let hidden_in = is_create.then(|| call.host.clone());
        self.view(|view| {
            (view.stale_until, view.stale_reads, view.hidden_in) = (now + lag, reads, hidden_in)
        });
        Ok(reply)
    }

    async fn answer(&self, call: &Call) -> Result<Reply, NoAnswer> {
        use Mishap::*;
        let silence = |maybe_sent| Err(NoAnswer { message: "injected".into(), maybe_sent, may_pass: true });
        let is_write = call.access != Access::Read;
        let mut possible = vec![Crash, NotSent, Status429, Status5xx, HtmlNotFound];
        if is_write {
            possible.extend([Crash, AnswerLost, ErrorAfterEffect, Status409, OperationFails]);
        }
        possible.extend(match &*call.http {
            "DELETE" => Some(DeleteIgnored),
            _ => (is_write && self.is_create(call)).then_some(RefusalAfterEffect),
        });
        let mishap = self.chaos.roll(if is_write { Step::CloudWrite } else { Step::Read }, &possible);
        let reply = match mishap {
            Some(NotSent) => return silence(false),
            Some(Status409) => return Ok(error(409)),
            Some(Status429) => return Ok(error(429)),
            Some(Status5xx) => return Ok(error(503)),
            Some(HtmlNotFound) => self.forward(call, Some(Effect::HtmlPage)).await,
            Some(DeleteIgnored) => self.forward(call, Some(Effect::Ignore)).await,
            _ if is_write => self.write(call, mishap == Some(OperationFails)).await,
            _ => self.read(call).await,
        };
        match mishap {
            Some(Crash | AnswerLost) => silence(true),
            Some(ErrorAfterEffect) => Ok(error(500)),
            Some(RefusalAfterEffect) => Ok(error([400, 408, 499][self.chaos.state().dice.usize(..3)])),
            _ => reply,
        }
    }
}

#[async_trait]
impl Transport for FaultyCloud {
    async fn send(&self, call: &Call) -> Result<Reply, NoAnswer> {
        if self.chaos.state().is_dead {
            return Err(NoAnswer::withheld("crashed"));
        }
        if self.chaos.state().now >= self.state().operations_end {
            self.simulator.finish_operations();
        }
        let answer = self.answer(call).await;
        let status = answer.as_ref().ok().map(|reply| reply.response.status);
        self.chaos.note(format!(
            "  {} {} {status:?} {:.200}",
            call.http,
            call.path,
            json!(call.body).to_string()
        ));
        answer
    }

    async fn principal(&self) -> String {
        self.state().account.clone().unwrap_or_else(|| ADMIN.into())
    }
}
