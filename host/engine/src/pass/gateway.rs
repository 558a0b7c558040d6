//! The only way from a plugin's reads to the cloud. One is opened for each observation or poll.

use std::sync::Arc;

use async_trait::async_trait;
use davit_contract::manifest::{Access, Manifest};
use davit_contract::message::{Fault, Request, Response};
use davit_contract::path;
use davit_contract::policy::{self, MEMBER_PARAMETER, READ_METHOD};
use parking_lot::Mutex;
use serde_json::Value;

use super::bind::Bound;
use super::findings::{Answers, Recall};
use super::place::{self, Place};
use crate::clues::Clues;
use crate::ports::{Call, Cloud, NoAnswer, PolicyCalls, RECALLED, Reader, Reply};

/// A service perimeter needs one for each project that it names by id. At 100 ms each, more would not fit
/// in an observation's time.
const MOST_READS_PER_OBSERVATION: u32 = 1800;

pub(super) struct Gateway {
    manifest: Arc<Manifest>,
    cloud: Cloud,
    place: Place,
    /// A guest reads through a shared handle, one call at a time.
    log: Mutex<Log>,
}

struct Log {
    answers: Answers,
    reads: u32,
    mishaps: Mishaps,
}

/// What went wrong with the reads, whatever the plugin made of it.
#[derive(Default)]
pub(super) struct Mishaps {
    /// The first request that was refused.
    pub refusal: Option<String>,
    /// The latest call's failure, unless it was one that can mean absence.
    pub trouble: Option<Fault>,
    /// That failure may pass by itself.
    pub may_pass: bool,
    /// A list lacked the places that Google could not reach.
    pub is_partial: bool,
}

impl Gateway {
    /// Holds `answers` until it is closed.
    pub fn open(bound: &Bound<'_>, cloud: &Cloud, answers: &mut Answers) -> Arc<Self> {
        Arc::new(Self {
            manifest: bound.env.plugin.manifest().clone(),
            cloud: cloud.clone(),
            place: bound.place.clone(),
            log: Mutex::new(Log { answers: answers.take(), reads: 0, mishaps: Mishaps::default() }),
        })
    }

    pub fn close(&self, answers: &mut Answers) -> Mishaps {
        let mut log = self.log.lock();
        *answers = log.answers.take();
        std::mem::take(&mut log.mishaps)
    }

    async fn read_policy(&self, calls: &PolicyCalls, request: &Request) -> Result<Reply, NoAnswer> {
        let may_recall = self.log.lock().answers.recall != Recall::Forbidden;
        let mut reply = self.cloud.policies.read(&PolicyCalls { may_recall, ..calls.clone() }).await?;
        if may_recall && reply.response.status == RECALLED {
            (self.log.lock().answers.recall, reply.response.status) = (Recall::Used, 200);
        }
        let members = request.params.iter().filter(|(name, _)| name == MEMBER_PARAMETER);
        let members = Vec::from_iter(members.map(|(_, member)| member.as_str()));
        if !members.is_empty() {
            policy::narrow(&mut reply.response.body, members);
        }
        Ok(reply)
    }

    /// `None` stands for the read of the place's policy.
    fn admit(&self, request: &Request) -> Result<Option<Call>, Fault> {
        let mut log = self.log.lock();
        log.reads += 1;
        let call = match &self.place {
            _ if log.reads > MOST_READS_PER_OBSERVATION => {
                Err(format!("an observation may make {MOST_READS_PER_OBSERVATION} reads"))
            }
            Place::Policy(_) if request.method == READ_METHOD => return Ok(None),
            place => place.call(&self.manifest, &log.answers.vault, request, None),
        };
        let why = match call {
            Ok(call) if call.access == Access::Read => return Ok(Some(call)),
            Ok(_) => "it is a write, and only reads can be made here".to_owned(),
            Err(why) => why,
        };
        Err(Fault::invalid(log.mishaps.refusal.get_or_insert(place::refusal(request, &why)).clone()))
    }
}

#[async_trait]
impl Reader for Gateway {
    async fn read(&self, request: &Request) -> Result<Response, Fault> {
        let answer = match (self.admit(request)?, &self.place) {
            (Some(call), _) => self.cloud.transport.send(&call).await,
            (None, Place::Policy(policy)) => self.read_policy(&policy.calls, request).await,
            (None, Place::Resource(_)) => return Err(Fault::invalid("a resource has no policy to read")),
        };
        let mut log = self.log.lock();
        let read = log.answers.receive(&self.manifest.secrets, answer);
        log.mishaps.may_pass = read.as_ref().map_or_else(|silence| silence.may_pass, Response::may_pass);
        let read = read.map_err(|silence| Fault::transient(silence.message));
        log.mishaps.trouble = match &read {
            Ok(response) if response.is_rate_limit() => Some(response.fault()),
            Ok(response) if response.is_success() || matches!(response.status, 400 | 404 | 410) => None,
            Ok(response) => Some(response.fault()),
            Err(fault) => Some(fault.clone()),
        };
        log.mishaps.is_partial |= read.as_ref().is_ok_and(|response| is_partial(&response.body));
        let found = read.as_ref().ok().filter(|response| response.is_success());
        if let Some(clues) = found.and_then(|found| Clues::in_read(&self.manifest, request, &found.body)) {
            log.answers.clues = Some(clues);
        }
        read
    }
}

fn is_partial(list: &Value) -> bool {
    let lacking = ["unreachable", "unreachables", "unreachableLocations", "failedLocations", "missingZones"];
    let mut codes = ["warnings[].code", "warning.code"].into_iter().flat_map(|at| path::find(list, at));
    lacking.iter().any(|member| !path::items(list, member).is_empty())
        || codes.any(|code| {
            ["REGION_UNREACHABLE", "UNREACHABLE", "PARTIAL_SUCCESS"].iter().any(|known| code == known)
        })
}
