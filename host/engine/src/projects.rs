//! Which number goes with which project id. Neither ever changes, so each is asked for once.

use std::collections::HashMap;
use std::sync::Arc;

use davit_contract::manifest::Method;
use davit_contract::message::{Fault, Identity, Request, Response};
use davit_contract::template;
use jiff::Timestamp;
use parking_lot::Mutex;

use crate::ports::Cloud;
use crate::{Failure, authorise};

const PROJECT_URL: &str = "cloudresourcemanager.googleapis.com/v3/projects/{project}";
const ASK_AGAIN_SECONDS: i64 = 60;

pub(crate) struct Project {
    pub id: String,
    pub number: String,
}

#[derive(Default)]
pub(crate) struct Projects {
    /// By id, and by number.
    known: Mutex<HashMap<String, Arc<Project>>>,
    /// By the namespace that asked and the project: when Google refused, and why.
    refused: Mutex<HashMap<(String, String), (i64, String)>>,
}

pub(crate) fn is_number(project: &str) -> bool {
    !project.is_empty() && project.bytes().all(|byte| byte.is_ascii_digit())
}

/// Google's record of a project, given by id or by number.
pub(crate) async fn read(cloud: &Cloud, project: &str) -> Result<Response, Failure> {
    let method = Method { http: "GET".into(), url: PROJECT_URL.into(), ..Method::default() };
    let mut identity = Identity::default();
    identity.vars.insert("project".into(), project.into());
    let call = authorise(&method, &identity, &Request::default()).map_err(Failure::invalid)?;
    let reply = cloud
        .transport
        .send(&call)
        .await
        .map_err(|silence| Failure::of_read(Fault::transient(silence.message), silence.may_pass))?;
    Ok(reply.response)
}

impl Projects {
    pub fn known(&self, project: &str) -> Option<Arc<Project>> {
        self.known.lock().get(project).cloned()
    }

    /// The inner error is Google's refusal to say. The outer one may pass.
    pub async fn look_up(
        &self,
        cloud: &Cloud,
        namespace: &str,
        project: &str,
        now: Timestamp,
    ) -> Result<Result<Arc<Project>, String>, Failure> {
        if let Some(known) = self.known(project) {
            return Ok(Ok(known));
        }
        let (asker, now) = ((namespace.to_owned(), project.to_owned()), now.as_second());
        self.refused.lock().retain(|_, (at, _)| now - *at < ASK_AGAIN_SECONDS);
        if let Some((_, why)) = self.refused.lock().get(&asker) {
            return Ok(Err(why.clone()));
        }
        let response = read(cloud, project).await?;
        match (response.body["projectId"].as_str(), response.body["name"].as_str()) {
            (Some(id), Some(name)) if response.is_success() => {
                let found = Arc::new(Project { id: id.into(), number: template::last_segment(name).into() });
                self.known.lock().extend([&found.id, &found.number].map(|key| (key.clone(), found.clone())));
                Ok(Ok(found))
            }
            _ if matches!(response.status, 400 | 403 | 404) && !response.may_pass() => {
                let why = response.fault().message;
                self.refused.lock().insert(asker, (now, why.clone()));
                Ok(Err(why))
            }
            _ => Err(Failure::of_read(response.fault(), response.may_pass())
                .during(&format!("error looking up project {project}"))),
        }
    }
}
