//! Finds out whether the project that a link gives by number is the one that the spec gives by id.
//!
//! The number is read from the resource's own name, or else looked up. Where the lookup is not
//! allowed, the first number that is seen beside an id is taken for its own, as a value that cannot
//! be read is believed. Either way the pair is journalled, so that a later edit or drift shows.

use serde_json::{Value, json};

use crate::link::{Numbers, Projects, Relation, is_number, relate};
use crate::project_numbers::{number_in, read_project};
use crate::{Cloud, Draft, Kind, Result, Subject, is_zero, path};

/// Where the live document carries what `observe` has learnt to `plan`.
const LEARNT: &str = "_linkedProjects";

pub(crate) fn remembered(subject: &Subject) -> Projects {
    Projects { numbers: numbers_in(&subject.state["projects"]).into(), ..Projects::default() }
}

fn numbers_in(map: &Value) -> Numbers {
    let members = map.as_object().into_iter().flatten();
    members.filter_map(|(id, number)| Some((id.clone(), number.as_str()?.to_owned()))).collect()
}

impl Kind<'_> {
    /// [`Kind::same_link`] for a hook's `observe`, where a project's number can still be looked up.
    pub fn resolve_same_link(&self, a: &str, b: &str, cloud: &mut dyn Cloud) -> Result<bool> {
        Ok(self.same_link(a, b) || (self.decide_projects(cloud)? && self.same_link(a, b)))
    }

    /// Compares as `plan` will, to decide the pairs of an id and a number that it will meet.
    pub(crate) fn settle_linked_projects(&self, live: &mut Value, cloud: &mut dyn Cloud) -> Result<()> {
        // A delete and an export compare nothing.
        let will_compare = !self.subject.deleting && !is_zero(self.spec());
        let Some(members) = live.as_object().filter(|_| will_compare) else {
            return Ok(());
        };
        let mut settings = members.iter().filter(|(name, _)| *name != "name").map(|(_, value)| value);
        if settings.any(has_project_number) || has_project_number(self.spec()) {
            let own = relate(&self.identity.name, path::get_str(live, "name").unwrap_or_default());
            if let Relation::SameIf { id, number } = own {
                self.projects.numbers.borrow_mut().insert(id.to_owned(), number.to_owned());
            }
            // A spec that cannot be translated is refused by `plan`.
            while let Ok(want) = self.translate(live, false) {
                self.satisfies("", &want, Some(live));
                if !self.decide_projects(cloud)? {
                    break;
                }
            }
        }
        let numbers = self.projects.numbers.borrow();
        if !numbers.is_empty() {
            live[LEARNT] = json!({"numbers": *numbers, "believed": *self.projects.believed.borrow()});
        }
        Ok(())
    }

    /// Returns whether anything was learnt.
    fn decide_projects(&self, cloud: &mut dyn Cloud) -> Result<bool> {
        let undecided = self.projects.undecided.take();
        for (id, seen) in &undecided {
            if self.projects.has_number(id, seen).is_some() {
                continue;
            }
            let number = self.look_up_project(id, cloud)?.unwrap_or_else(|| {
                self.projects.believed.borrow_mut().push(id.clone());
                seen.clone()
            });
            self.projects.numbers.borrow_mut().insert(id.clone(), number);
        }
        Ok(!undecided.is_empty())
    }

    /// `None` if the plugin or the caller may not know.
    fn look_up_project(&self, id: &str, cloud: &mut dyn Cloud) -> Result<Option<String>> {
        if !self.mapping.project_lookup {
            return Ok(None);
        }
        match read_project(id, cloud)? {
            response if response.is_success() => Ok(number_in(&response.body).map(str::to_owned)),
            response if matches!(response.status, 400 | 403 | 404) && !response.may_pass() => Ok(None),
            response => Err(response.fault()),
        }
    }
}

impl Draft<'_> {
    /// Moves what `observe` has learnt out of the live document, which may be sent back.
    pub(crate) fn recall_linked_projects(&mut self) {
        let Some(learnt) = self.live.as_object_mut().and_then(|live| live.remove(LEARNT)) else {
            return;
        };
        self.memory.projects = numbers_in(&learnt["numbers"]);
        self.kind.projects.numbers.replace(self.memory.projects.clone());
        // Later, the number is Google's answer to a write that gave the id.
        let is_adoption = self.kind.subject.state.is_null();
        for id in path::items(&learnt, "believed").iter().filter_map(Value::as_str).filter(|_| is_adoption) {
            self.notices.push(format!(
                "The number of project {id} could not be looked up, and is taken to be {}, which the resource has in its place",
                learnt["numbers"][id].as_str().unwrap_or_default()
            ));
        }
    }
}

fn has_project_number(value: &Value) -> bool {
    match value {
        Value::String(text) => {
            text.split("projects/").skip(1).any(|rest| rest.split('/').next().is_some_and(is_number))
        }
        Value::Array(items) => items.iter().any(has_project_number),
        Value::Object(members) => members.values().any(has_project_number),
        _ => false,
    }
}
