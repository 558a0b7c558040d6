//! Carries a [`Plugin`] across the component boundary.

use std::cell::Cell;
use std::thread::LocalKey;

use davit_contract::value::to_json;
use serde::de::DeserializeOwned;
use serde_json::Value;

use self::bindings::davit::plugin::{host, types as wit};
use crate::{
    Cloud, Desired, Effect, Fault, FaultClass, Found, Observation, Origin, Plugin, Request, Response, Step,
    Subject,
};

pub mod bindings {
    wit_bindgen::generate!({
        path: "../../wit",
        world: "plugin",
        pub_export_macro: true,
        export_macro_name: "export_component",
    });
}

pub trait Serves {
    const PLUGIN: &'static dyn Plugin;
}

type Answer<T> = Result<T, wit::Fault>;

/// A document, with its text.
type Kept<T> = Cell<Option<(String, T)>>;

thread_local! {
    /// The calls of a pass mostly bring the same object.
    static DESIRED: Kept<Desired> = const { Cell::new(None) };
    /// `plan` is mostly given what `observe` has returned.
    static LIVE: Kept<Value> = const { Cell::new(None) };
}

impl<T: Serves> bindings::exports::davit::plugin::reconcile::Guest for T {
    fn identify(subject: wit::Subject) -> Answer<String> {
        with_subject(subject, |mapping, subject| T::PLUGIN.identify(mapping, subject))
    }

    fn observe(subject: wit::Subject) -> Answer<wit::Observation> {
        Ok(match with_subject(subject, |mapping, subject| T::PLUGIN.observe(mapping, subject, &mut Host))? {
            Observation::Absent(context) => wit::Observation::Absent(text(context)),
            Observation::Unknown => wit::Observation::Unknown,
            Observation::Present(Found { live, status, name }) => {
                let found = wit::Found { live: to_json(&live), status: to_json(&status), name };
                LIVE.set(Some((found.live.clone(), live)));
                wit::Observation::Present(found)
            }
        })
    }

    fn plan(subject: wit::Subject, observation: wit::Observation) -> Answer<wit::Proposal> {
        let observation = match observation {
            wit::Observation::Absent(context) => {
                Observation::Absent(context.as_deref().map(parse).transpose()?)
            }
            wit::Observation::Unknown => Observation::Unknown,
            wit::Observation::Present(found) => Observation::Present(Found {
                live: recall(&LIVE, &found.live)?,
                status: parse(&found.status)?,
                name: found.name,
            }),
        };
        let proposal =
            with_subject(subject, |mapping, subject| T::PLUGIN.plan(mapping, subject, observation))?;
        let changes = proposal.changes.into_iter().map(|change| wit::Change {
            field: change.field,
            old: text(change.old),
            new: text(change.new),
            immutable: change.immutable,
        });
        Ok(wit::Proposal {
            changes: changes.collect(),
            steps: proposal.steps.into_iter().map(step_to).collect(),
            state: to_json(&proposal.state),
            notices: proposal.notices,
        })
    }

    fn interpret(
        subject: wit::Subject,
        request: wit::Request,
        response: wit::Response,
    ) -> Answer<wit::Outcome> {
        let body = request.body.as_deref().map(parse).transpose()?;
        let request = Request { method: request.method, params: request.params, body };
        let response = Response { status: response.status, body: parse(&response.body)? };
        let outcome = with_subject(subject, |mapping, subject| {
            T::PLUGIN.interpret(mapping, subject, &request, &response)
        })?;
        Ok(wit::Outcome {
            poll: outcome.poll.as_ref().map(request_to),
            name: outcome.name,
            status: text(outcome.status),
        })
    }

    fn export(subject: wit::Subject, live: String) -> Answer<String> {
        with_subject(subject, |mapping, subject| {
            Ok(to_json(&T::PLUGIN.export(mapping, subject, &parse(&live)?)?))
        })
    }
}

struct Host;

impl Cloud for Host {
    fn read(&mut self, request: &Request) -> crate::Result<Response> {
        let response = host::read(&request_to(request)).map_err(|fault| Fault {
            class: match fault.class {
                wit::FaultClass::Invalid => FaultClass::Invalid,
                wit::FaultClass::Blocked => FaultClass::Blocked,
                wit::FaultClass::Transient => FaultClass::Transient,
                wit::FaultClass::Waiting => FaultClass::Waiting,
            },
            message: fault.message,
        })?;
        Ok(Response { status: response.status, body: parse(&response.body)? })
    }
}

impl From<Fault> for wit::Fault {
    fn from(fault: Fault) -> Self {
        let class = match fault.class {
            FaultClass::Invalid => wit::FaultClass::Invalid,
            FaultClass::Blocked => wit::FaultClass::Blocked,
            FaultClass::Transient => wit::FaultClass::Transient,
            FaultClass::Waiting => wit::FaultClass::Waiting,
        };
        Self { class, message: fault.message }
    }
}

fn parse<T: DeserializeOwned>(json: &str) -> crate::Result<T> {
    serde_json::from_str(json)
        .map_err(|error| Fault::invalid(format!("the host's JSON cannot be read: {error}")))
}

fn text(value: Option<Value>) -> Option<String> {
    value.as_ref().map(to_json)
}

fn recall<T: DeserializeOwned>(kept: &'static LocalKey<Kept<T>>, json: &str) -> crate::Result<T> {
    kept.take().filter(|(text, _)| text == json).map_or_else(|| parse(json), |(_, document)| Ok(document))
}

fn with_subject<T>(given: wit::Subject, call: impl FnOnce(&str, &Subject) -> crate::Result<T>) -> Answer<T> {
    let subject = Subject {
        desired: recall(&DESIRED, &given.desired)?,
        name: given.name,
        origin: match given.origin {
            wit::Origin::None => Origin::None,
            wit::Origin::Created => Origin::Created,
            wit::Origin::Adopted => Origin::Adopted,
        },
        state: parse(&given.state)?,
        deleting: given.deleting,
    };
    let answer = call(&given.mapping, &subject);
    DESIRED.set(Some((given.desired, subject.desired)));
    Ok(answer?)
}

fn request_to(request: &Request) -> wit::Request {
    let body = request.body.as_ref().map(to_json);
    wit::Request { method: request.method.clone(), params: request.params.clone(), body }
}

fn step_to(step: Step) -> wit::Step {
    let effect = match step.effect {
        Effect::Create => wit::Effect::Create,
        Effect::Update => wit::Effect::Update,
        Effect::Delete => wit::Effect::Delete,
    };
    wit::Step {
        request: request_to(&step.request),
        effect,
        state: text(step.state),
        independent: step.independent,
    }
}
