//! Looks up the projects that a spec gives by id, for an API that keeps them by number.

use serde_json::Value;

use crate::link::is_number;
use crate::mapping::{Convert, PROJECT_LOOKUP};
use crate::{Cloud, Fault, Kind, Request, Response, Result, path, template};

/// Where the live document keeps the numbers, by id.
pub(crate) const NUMBERS: &str = "_projectNumbers";

impl Kind<'_> {
    pub(crate) fn read_project_numbers(&self, live: &mut Value, cloud: &mut dyn Cloud) -> Result<()> {
        let rules = self.mapping.spec.iter().filter(|(_, rule)| rule.convert == Some(Convert::ProjectNumber));
        let given = rules.flat_map(|(field, _)| path::find(self.spec(), field));
        let ids = given.filter_map(|value| value["external"].as_str().or(value.as_str()));
        for id in ids.map(template::last_segment).filter(|_| !self.subject.deleting) {
            if id.is_empty() || is_number(id) || !live[NUMBERS][id].is_null() {
                continue;
            }
            let response = read_project(id, cloud)?;
            if response.is_success() {
                live[NUMBERS][id] = number_in(&response.body).into();
            } else if response.status != 404 {
                // A project that is missing gets Google's refusal of the write that names it.
                return Err(response.fault());
            }
        }
        Ok(())
    }

    /// The resource's own project, if its calls name that by `$projectNumber`.
    pub(crate) fn project_to_number(&self) -> Option<String> {
        let is_used = self.mapping.get.as_ref()?.params.values().any(|value| value == "$projectNumber");
        self.identity.variable("project").filter(|id| is_used && !is_number(id))
    }

    pub(crate) fn look_up_own_project(&self, cloud: &mut dyn Cloud) -> Result<()> {
        let Some(id) = self.project_to_number() else {
            return Ok(());
        };
        let problem =
            format!("this API needs the number of project {id}; grant resourcemanager.projects.get on it");
        self.learn_number(&id, cloud)?.map(drop).ok_or_else(|| Fault::blocked(problem))
    }

    pub(crate) fn own_project_number(&self, live: Option<&Value>) -> Option<Value> {
        let id = self.identity.variable("project")?;
        let known = self.projects.numbers.borrow().get(&id).cloned();
        Some(known.map_or_else(|| number_of(live, &id), Value::from))
    }

    /// A number that is journalled is not read again. `None` if the lookup is refused.
    pub(crate) fn learn_number(&self, id: &str, cloud: &mut dyn Cloud) -> Result<Option<String>> {
        let known = self.projects.numbers.borrow().get(id).cloned();
        if known.is_some() || is_number(id) {
            return Ok(known.or_else(|| Some(id.to_owned())));
        }
        let project = unless_refused(read_project(id, cloud)?)?;
        let number = project.as_ref().and_then(number_in).map(str::to_owned);
        self.projects.numbers.borrow_mut().extend(number.clone().map(|number| (id.to_owned(), number)));
        Ok(number)
    }
}

/// The body of an answer that the plugin can do without.
pub(crate) fn unless_refused(response: Response) -> Result<Option<Value>> {
    match response.status {
        _ if response.is_success() => Ok(Some(response.body)),
        400 | 403 | 404 if !response.is_rate_limit() => Ok(None),
        _ => Err(response.fault()),
    }
}

/// The project of a link or a relative name.
pub(crate) fn project_in(link: &str) -> Option<&str> {
    link.split('/').skip_while(|segment| *segment != "projects").nth(1)
}

/// A link's relative name, with its project's number if that was looked up.
pub(crate) fn numbered_name(live: Option<&Value>, link: &str) -> Value {
    let name = template::relative_name(link);
    let numbered = project_in(name).and_then(|id| {
        let number = number_of(live, id);
        Some(name.replacen(&format!("projects/{id}"), &format!("projects/{}", number.as_str()?), 1))
    });
    numbered.unwrap_or_else(|| name.to_owned()).into()
}

pub(crate) fn read_project(id: &str, cloud: &mut dyn Cloud) -> Result<Response> {
    cloud.read(&Request::new(PROJECT_LOOKUP).param("projectId", id))
}

/// The API's versions have the number in different places.
pub(crate) fn number_in(project: &Value) -> Option<&str> {
    let number = project["projectNumber"].as_str().or(project["name"].as_str());
    number.map(template::last_segment).filter(|number| is_number(number))
}

/// A project's number if it was looked up, and else its id.
pub(crate) fn number_of(live: Option<&Value>, project: &str) -> Value {
    let id = template::last_segment(project);
    live.and_then(|live| live[NUMBERS].get(id))
        .filter(|number| !number.is_null())
        .cloned()
        .unwrap_or_else(|| id.into())
}
