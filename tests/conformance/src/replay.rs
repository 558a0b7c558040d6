//! A transport that answers from a recording.

use std::sync::{Mutex, MutexGuard, PoisonError};

use async_trait::async_trait;
use davit_contract::message::Response;
use davit_engine::ports::{Call, NoAnswer, Reply, Transport};
use serde_json::{Value, json};

use crate::equivalence::request_differences;
use crate::recording::{Recording, Request};

pub struct Replay {
    pub recording: Recording,
    verbose: bool,
    state: Mutex<State>,
}

#[derive(Default)]
pub struct State {
    /// Every write before this position counts as made.
    pub position: usize,
    pub mode: Mode,
    /// Our writes, each with the position of the recorded one that it stands for.
    pub writes: Vec<(Call, Option<usize>)>,
    pub problems: Vec<String>,
    /// Our reads other than polls, each as its path and its answer.
    pub reads: Vec<(String, Response)>,
    /// What a poll gets: the finished operation, and the recorded poll if there is one.
    operation: Option<(Response, Option<Request>)>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Mode {
    /// Each write must be a recorded one that is still to come, and moves the position past it.
    #[default]
    Follow,
    /// The first write moves the position here. The writes are judged elsewhere.
    JumpTo(usize),
}

impl Replay {
    pub fn new(recording: Recording, verbose: bool) -> Self {
        Self { recording, verbose, state: Mutex::default() }
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn rewind(&self, position: usize, mode: Mode) {
        *self.state() = State { position, mode, ..State::default() };
    }

    /// How our write differs from the recorded one at a position, apart from the forms of names.
    pub fn differences(&self, ours: &Request, position: usize) -> Vec<String> {
        self.compare(ours, position, None)
    }

    fn compare(&self, ours: &Request, position: usize, forms_of: Option<&Request>) -> Vec<String> {
        let until = self.recording.next_write(position + 1);
        let results: Value =
            self.recording.0[position..until].iter().map(|exchange| exchange.response.body.clone()).collect();
        request_differences(ours, &self.recording.0[position].request, &results, forms_of)
    }

    fn write(&self, state: &mut State, call: &Call, ours: &Request) -> Response {
        let from = if state.mode == Mode::Follow { state.position } else { 0 };
        let alike = self.recording.writes(from).filter(|(_, recorded)| recorded.is_like(ours));
        let position =
            alike.map(|(position, _)| position).min_by_key(|at| !self.differences(ours, *at).is_empty());
        match (state.mode, position) {
            (Mode::JumpTo(end), _) => state.position = end,
            (Mode::Follow, Some(position)) => {
                let differences = self.compare(ours, position, Some(ours));
                state
                    .problems
                    .extend(differences.into_iter().map(|difference| format!("{ours}: {difference}")));
                state.position = self.recording.next_write(position + 1);
            }
            (Mode::Follow, None) => {
                state.problems.push(format!("we make {ours}, and the recording does not: {}", ours.body))
            }
        }
        state.writes.push((call.clone(), position));
        let Some(position) = position else {
            return Response { status: 200, body: json!({}) };
        };
        let (response, poll) = (&self.recording.0[position].response, self.recording.last_poll(position));
        // Logs drop polls, and may keep one that is unfinished.
        let mut finished = poll.map_or(response, |poll| &poll.response).clone();
        match finished.body["status"].as_str() {
            Some("pending" | "done") => finished.body["status"] = "done".into(),
            Some(_) => finished.body["status"] = "DONE".into(),
            None => davit_contract::path::set(&mut finished.body, "done", true.into()),
        }
        state.operation = Some((finished, poll.map(|poll| poll.request.clone())));
        response.clone()
    }
}

#[async_trait]
impl Transport for Replay {
    async fn send(&self, call: &Call) -> Result<Reply, NoAnswer> {
        let (ours, mut state) = (Request::of(call), self.state());
        let response = match state.operation.clone().filter(|_| ours.is_poll()) {
            Some((finished, recorded)) => {
                let elsewhere = recorded.filter(|it| !ours.has_path(it.path.trim_end_matches("/wait")));
                state
                    .problems
                    .extend(elsewhere.map(|recorded| format!("we poll {ours}, the recording {recorded}")));
                finished
            }
            None if ours.is_write => self.write(&mut state, call, &ours),
            None => {
                let response = self.recording.read(state.position, &ours.path);
                state.reads.push((ours.path.clone(), response.clone()));
                response
            }
        };
        if self.verbose && ours.is_write {
            println!("     > {ours} {:?} {}", ours.query, ours.body);
        }
        Ok(Reply { response, retry_after: None })
    }

    async fn principal(&self) -> String {
        "the recording".into()
    }
}
