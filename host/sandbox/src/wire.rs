//! Converts between the contract's WIT records and the engine's. What a guest returns is not trusted.

use davit_contract::message::{
    Change, Effect, Fault, FaultClass, Found, Observation, Origin, Outcome, Proposal, Request, Response,
    Step, Subject,
};
use davit_contract::value::to_json;
use serde_json::Value;

pub(crate) use self::davit::plugin::{host, types};

wasmtime::component::bindgen!({
    path: "../../wit",
    world: "plugin",
    imports: { default: async | trappable },
    exports: { default: async },
});

const LARGEST_DOCUMENT: usize = 16 * 1024 * 1024;

/// What is wrong with a guest's JSON, as a predicate.
#[derive(Debug, thiserror::Error)]
pub(crate) enum BadDocument {
    #[error("returned a document of over {} MiB", LARGEST_DOCUMENT >> 20)]
    TooLarge,
    #[error("returned invalid JSON ({0})")]
    NotJson(serde_json::Error),
    #[error("returned unfit children ({0})")]
    UnfitChildren(serde_json::Error),
}

type Read<T> = Result<T, BadDocument>;

pub(crate) fn json_from(text: String) -> Read<Value> {
    if text.len() > LARGEST_DOCUMENT {
        return Err(BadDocument::TooLarge);
    }
    serde_json::from_str(&text).map_err(BadDocument::NotJson)
}

fn optional(text: Option<String>) -> Read<Option<Value>> {
    text.map(json_from).transpose()
}

pub(crate) fn subject_to(subject: &Subject, mapping: &str) -> types::Subject {
    types::Subject {
        mapping: mapping.to_owned(),
        desired: serde_json::to_string(&subject.desired).unwrap_or_default(),
        name: subject.name.clone(),
        origin: match subject.origin {
            Origin::None => types::Origin::None,
            Origin::Created => types::Origin::Created,
            Origin::Adopted => types::Origin::Adopted,
        },
        state: to_json(&subject.state),
        deleting: subject.deleting,
    }
}

pub(crate) fn request_to(request: &Request) -> types::Request {
    types::Request {
        method: request.method.clone(),
        params: request.params.clone(),
        body: request.body.as_ref().map(to_json),
    }
}

pub(crate) fn request_from(request: types::Request) -> Read<Request> {
    Ok(Request { method: request.method, params: request.params, body: optional(request.body)? })
}

pub(crate) fn response_to(response: &Response) -> types::Response {
    types::Response { status: response.status, body: to_json(&response.body) }
}

pub(crate) fn fault_to(fault: &Fault) -> types::Fault {
    let class = match fault.class {
        FaultClass::Invalid => types::FaultClass::Invalid,
        FaultClass::Blocked => types::FaultClass::Blocked,
        FaultClass::Transient => types::FaultClass::Transient,
        FaultClass::Waiting => types::FaultClass::Waiting,
    };
    types::Fault { class, message: fault.message.clone() }
}

impl From<types::Fault> for Fault {
    fn from(fault: types::Fault) -> Self {
        match fault.class {
            types::FaultClass::Invalid => Self::invalid(fault.message),
            types::FaultClass::Blocked => Self::blocked(fault.message),
            types::FaultClass::Transient => Self::transient(fault.message),
            types::FaultClass::Waiting => Self::waiting(fault.message),
        }
    }
}

pub(crate) fn observation_to(observation: &Observation) -> types::Observation {
    match observation {
        Observation::Absent(context) => types::Observation::Absent(context.as_ref().map(to_json)),
        Observation::Unknown => types::Observation::Unknown,
        Observation::Present(Found { live, status, name }) => types::Observation::Present(types::Found {
            live: to_json(live),
            status: to_json(status),
            name: name.clone(),
        }),
    }
}

pub(crate) fn observation_from(observation: types::Observation) -> Read<Observation> {
    Ok(match observation {
        types::Observation::Absent(context) => Observation::Absent(optional(context)?),
        types::Observation::Unknown => Observation::Unknown,
        types::Observation::Present(found) => Observation::Present(Found {
            live: json_from(found.live)?,
            status: json_from(found.status)?,
            name: found.name,
        }),
    })
}

pub(crate) fn proposal_from(proposal: types::Proposal) -> Read<Proposal> {
    let change = |change: types::Change| {
        Ok(Change {
            field: change.field,
            old: optional(change.old)?,
            new: optional(change.new)?,
            immutable: change.immutable,
        })
    };
    let step = |step: types::Step| {
        let effect = match step.effect {
            types::Effect::Create => Effect::Create,
            types::Effect::Update => Effect::Update,
            types::Effect::Delete => Effect::Delete,
        };
        Ok(Step {
            request: request_from(step.request)?,
            effect,
            state: optional(step.state)?,
            independent: step.independent,
        })
    };
    Ok(Proposal {
        changes: proposal.changes.into_iter().map(change).collect::<Read<_>>()?,
        steps: proposal.steps.into_iter().map(step).collect::<Read<_>>()?,
        state: json_from(proposal.state)?,
        notices: proposal.notices,
    })
}

pub(crate) fn outcome_from(outcome: types::Outcome) -> Read<Outcome> {
    Ok(Outcome {
        poll: outcome.poll.map(request_from).transpose()?,
        name: outcome.name,
        status: optional(outcome.status)?,
    })
}
