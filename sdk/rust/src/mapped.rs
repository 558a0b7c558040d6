//! The plugin that runs a mapping.

use std::cell::RefCell;
use std::rc::Rc;

use serde_json::Value;

use crate::kind::Amendments;
use crate::mapping::Mapping;
use crate::{
    Cloud, Fault, Hooks, Identity, Kind, Observation, Outcome, Plugin, Proposal, Request, Response, Result,
    Subject, linked_projects, plan,
};

/// The plugin that runs a `kind.yaml`, with the given hooks.
pub struct Mapped<H>(pub H);

thread_local! {
    /// A pass makes several calls with one mapping, which is parsed once.
    static PARSED: RefCell<Option<(String, Rc<Mapping>)>> = const { RefCell::new(None) };
}

fn parsed(text: &str) -> Result<Rc<Mapping>> {
    PARSED.with_borrow_mut(|cached| match cached {
        Some((source, mapping)) if source == text => Ok(mapping.clone()),
        _ => {
            let mapping = serde_json::from_str(text)
                .map_err(|error| Fault::invalid(format!("the plugin's mapping cannot be read: {error}")))?;
            Ok(cached.insert((text.to_owned(), Rc::new(mapping))).1.clone())
        }
    })
}

type Run<'a, T> = Box<dyn FnOnce(&Kind) -> Result<T> + 'a>;

fn with_kind<T>(hooks: &dyn Amendments, mapping: &str, subject: &Subject, run: Run<T>) -> Result<T> {
    let mapping = parsed(mapping)?;
    let identity = match &subject.name {
        None => Identity::default(),
        Some(name) => {
            Identity::parse(&mapping.names, name, subject.desired.container.as_ref()).ok_or_else(|| {
                Fault::invalid(format!("{name:?} is not of the form {}", mapping.names.join(" or ")))
            })?
        }
    };
    let projects = &linked_projects::remembered(subject);
    run(&Kind::new(subject, identity, &mapping, hooks, projects))
}

/// Neither this nor [`with_kind`] depends on the hooks' type, so the kinds of a bundle share their code.
fn observe(kind: &Kind, hooks: &dyn Hooks, cloud: &mut dyn Cloud) -> Result<Observation> {
    if kind.has_moved() {
        return Ok(Observation::Absent(None));
    }
    kind.look_up_own_project(cloud)?;
    let mut observation = hooks.observe(kind, cloud)?;
    if let Observation::Absent(Some(context)) = &mut observation {
        let has_numbers = kind.read_numbers_of_names(context, cloud)?;
        // The host believes no absence whose last read was refused, so it is read again.
        if !(kind.look_for_private_connection(context, cloud)? && has_numbers)
            && let found @ Observation::Present(_) = hooks.observe(kind, cloud)?
        {
            observation = found;
        }
    }
    if let Observation::Present(found) = &mut observation {
        kind.read_numbers_of_names(&mut found.live, cloud)?;
        kind.settle_linked_projects(&mut found.live, cloud)?;
    }
    Ok(observation)
}

impl<H: Hooks> Plugin for Mapped<H> {
    fn identify(&self, mapping: &str, subject: &Subject) -> Result<String> {
        with_kind(&self.0, mapping, subject, Box::new(|kind| self.0.identify(kind)))
    }

    fn observe(&self, mapping: &str, subject: &Subject, cloud: &mut dyn Cloud) -> Result<Observation> {
        with_kind(&self.0, mapping, subject, Box::new(|kind| observe(kind, &self.0, cloud)))
    }

    fn plan(&self, mapping: &str, subject: &Subject, observation: Observation) -> Result<Proposal> {
        with_kind(&self.0, mapping, subject, Box::new(|kind| plan::plan(kind, &self.0, observation)))
    }

    fn interpret(
        &self,
        mapping: &str,
        subject: &Subject,
        request: &Request,
        response: &Response,
    ) -> Result<Outcome> {
        with_kind(&self.0, mapping, subject, Box::new(|kind| self.0.interpret(kind, request, response)))
    }

    fn export(&self, mapping: &str, subject: &Subject, live: &Value) -> Result<Value> {
        with_kind(&self.0, mapping, subject, Box::new(|kind| Ok(kind.export(live))))
    }
}

impl<H: Hooks> Amendments for H {
    fn normalise(&self, kind: &Kind, live: &mut Value) {
        Hooks::normalise(self, kind, live);
    }

    fn desired(&self, kind: &Kind, live: &Value, want: &mut Value) -> Result<()> {
        Hooks::desired(self, kind, live, want)
    }

    fn status(&self, kind: &Kind, live: &Value, status: &mut Value) {
        Hooks::status(self, kind, live, status);
    }

    fn export(&self, kind: &Kind, live: &Value, spec: &mut Value) {
        Hooks::export(self, kind, live, spec);
    }
}
