//! Keeps a namespace's calls inside the projects that an administrator has listed for it.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use async_trait::async_trait;
use davit_contract::manifest::Access;
use davit_contract::message::Fault;
use davit_contract::policy::Edit;
use davit_engine::ports::{Call, Cloud, NoAnswer, Policies, PolicyCalls, Reply, Transport};
use parking_lot::Mutex;

use crate::reach::Reach;

#[derive(Clone, Debug, PartialEq)]
pub struct AllowedProjects {
    /// Such as `projects/p` and `folders/1`.
    roots: BTreeSet<String>,
    /// Where the list is kept, for messages.
    place: String,
}

impl AllowedProjects {
    /// Project ids, project numbers and names such as `folders/1`, between commas or spaces.
    pub fn parse(list: &str, place: String) -> Self {
        let entries = list.split(|c: char| c == ',' || c.is_whitespace()).filter(|entry| !entry.is_empty());
        let root = |entry: &str| if entry.contains('/') { entry.into() } else { format!("projects/{entry}") };
        Self { roots: entries.map(root).collect(), place }
    }

    pub fn lists_project(&self, project: &str) -> bool {
        self.roots.contains(&format!("projects/{project}"))
    }

    pub fn refusal(&self, what: &str) -> String {
        let roots: Vec<_> = self.roots.iter().map(String::as_str).collect();
        format!(
            "{what} is outside the projects that this namespace may use [{}]; an administrator lists them in {}",
            roots.join(", "),
            self.place
        )
    }
}

/// By project id. A project's number never changes.
pub(crate) type ProjectNumbers = Mutex<HashMap<String, String>>;

pub(crate) struct Confined {
    pub inner: Cloud,
    pub allowed: AllowedProjects,
    pub numbers: Arc<ProjectNumbers>,
}

type Answer = Result<Reply, NoAnswer>;

impl Confined {
    /// `Some` is the answer that the call gets without being sent.
    async fn admit(&self, call: &Call) -> Result<Option<Reply>, NoAnswer> {
        let address = || format!("{}{}", call.host, call.path.split('?').next().unwrap_or_default());
        let mut reach = Reach::of(call).ok_or_else(|| self.refuse(&address()))?;
        reach.roots.extend(call.project.iter().filter(|id| *id != "-").map(|id| format!("projects/{id}")));
        for root in &reach.roots {
            self.require(root, root).await?;
        }
        let Some(bucket) = reach.bucket else {
            return Ok(None);
        };
        // Asked each time, because a deleted bucket's name can be taken in another project.
        let lookup = read("storage.googleapis.com", format!("/storage/v1/b/{bucket}"), call.project.clone());
        let found = self.inner.transport.send(&lookup).await?;
        if found.response.is_success() {
            let number = found.response.body["projectNumber"].as_str().unwrap_or("unknown");
            self.require(&format!("projects/{number}"), &format!("the bucket {bucket}")).await?;
        }
        Ok((!found.response.is_success() || *call == lookup).then_some(found))
    }

    async fn require(&self, root: &str, what: &str) -> Result<(), NoAnswer> {
        if self.allowed.roots.contains(root) {
            return Ok(());
        }
        let mut refusal = self.refuse(what);
        let Some(number) = root.strip_prefix("projects/").filter(|id| is_number(id)) else {
            return Err(refusal);
        };
        let projects = self.allowed.roots.iter().filter_map(|root| root.strip_prefix("projects/"));
        for id in projects.filter(|id| !is_number(id)).collect::<Vec<_>>() {
            match self.number_of(id).await {
                Ok(own) if own == number => return Ok(()),
                Ok(_) => {}
                Err(Fault { message: why, .. }) => {
                    refusal.message +=
                        &format!(". The number of {id} could not be read ({why}); list the number as well");
                }
            }
        }
        Err(refusal)
    }

    async fn number_of(&self, id: &str) -> Result<String, Fault> {
        if let Some(known) = self.numbers.lock().get(id) {
            return Ok(known.clone());
        }
        let lookup =
            read("cloudresourcemanager.googleapis.com", format!("/v1/projects/{id}"), Some(id.into()));
        let reply = self.inner.transport.send(&lookup).await;
        let response = reply.map_err(|silence| Fault::transient(silence.message))?.response;
        let number = response.body["projectNumber"].as_str().ok_or_else(|| response.fault())?;
        self.numbers.lock().insert(id.to_owned(), number.to_owned());
        Ok(number.to_owned())
    }

    fn refuse(&self, what: &str) -> NoAnswer {
        NoAnswer::withheld(self.allowed.refusal(what))
    }

    /// The lookups that it makes are not the call, which is still unsent if they fail.
    async fn check(&self, call: &Call) -> Result<Option<Reply>, NoAnswer> {
        self.admit(call).await.map_err(|refusal| NoAnswer { maybe_sent: false, ..refusal })
    }
}

fn read(host: &str, path: String, project: Option<String>) -> Call {
    Call { http: "GET".into(), host: host.into(), path, body: None, access: Access::Read, project }
}

fn is_number(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

#[async_trait]
impl Transport for Confined {
    async fn send(&self, call: &Call) -> Answer {
        match self.check(call).await? {
            Some(reply) => Ok(reply),
            None => self.inner.transport.send(call).await,
        }
    }

    async fn principal(&self) -> String {
        self.inner.transport.principal().await
    }
}

/// Checked before the identity's writer, whose batches may mix namespaces in cluster mode.
#[async_trait]
impl Policies for Confined {
    async fn read(&self, policy: &PolicyCalls) -> Answer {
        match self.check(&policy.get).await? {
            Some(reply) => Ok(reply),
            None => self.inner.policies.read(policy).await,
        }
    }

    async fn edit(&self, policy: &PolicyCalls, edit: Edit) -> Answer {
        for call in [&policy.get, &policy.set] {
            if let Some(reply) = self.check(call).await? {
                return Ok(reply);
            }
        }
        self.inner.policies.edit(policy, edit).await
    }
}
