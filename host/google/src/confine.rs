//! Keeps a namespace's calls inside the projects that an administrator has listed for it.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use async_trait::async_trait;
use davit_contract::manifest::Access;
use davit_contract::policy::Edit;
use davit_engine::ports::{Call, Cloud, NoAnswer, Policies, PolicyCalls, Reply, Transport};
use parking_lot::Mutex;

use crate::reach::{Reach, is_number};

/// What Google numbers itself, so that nobody can list it in advance, and where its parent can be read.
const NESTED: [(&str, &str, &str); 4] = [
    ("folders", "cloudresourcemanager.googleapis.com", "v3"),
    ("tagKeys", "cloudresourcemanager.googleapis.com", "v3"),
    ("tagValues", "cloudresourcemanager.googleapis.com", "v3"),
    ("accessPolicies", "accesscontextmanager.googleapis.com", "v1"),
];
/// Google nests folders ten deep.
const MOST_ANCESTORS: usize = 10;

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

    /// The cloud, less every call that leaves these projects.
    pub fn confine(self, inner: Cloud, numbers: Arc<ProjectNumbers>) -> Cloud {
        let confined = Arc::new(Confined { inner, allowed: self, numbers });
        Cloud { transport: confined.clone(), policies: confined }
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
pub type ProjectNumbers = Mutex<HashMap<String, String>>;

struct Confined {
    inner: Cloud,
    allowed: AllowedProjects,
    numbers: Arc<ProjectNumbers>,
}

type Answer = Result<Reply, NoAnswer>;

impl Confined {
    /// `Some` is the answer that the call gets without being sent.
    async fn admit(&self, call: &Call) -> Result<Option<Reply>, NoAnswer> {
        let address = || format!("{}{}", call.host, call.path.split('?').next().unwrap_or_default());
        let mut reach = Reach::of(call).ok_or_else(|| self.refuse(&address()))?;
        reach.roots.extend(call.project.iter().filter(|id| *id != "-").map(|id| format!("projects/{id}")));
        for root in &reach.roots {
            if let Some(reply) = self.require_ancestor(root, call).await? {
                return Ok(Some(reply));
            }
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

    /// Walks up from a root until it meets one that is listed. Asked each time, because a folder can move.
    async fn require_ancestor(&self, root: &str, call: &Call) -> Result<Option<Reply>, NoAnswer> {
        let mut name = root.to_owned();
        for _ in 0..MOST_ANCESTORS {
            let Some(lookup) = self.lookup_of(&name) else { break };
            let found = self.inner.transport.send(&lookup).await?;
            let response = &found.response;
            match response.body["parent"].as_str() {
                Some(parent) if response.is_success() => name = parent.to_owned(),
                // So an object can learn that its resource is gone.
                _ if !response.is_success() && call.http == "GET" && call.path == lookup.path => {
                    return Ok(Some(found));
                }
                _ => {
                    let why = response.fault().message;
                    let message = format!(
                        "{}. The parent of {name} could not be read ({why})",
                        self.allowed.refusal(root)
                    );
                    return Err(NoAnswer { message, maybe_sent: false, may_pass: response.may_pass() });
                }
            }
        }
        self.require(&name, root).await.map(|()| None)
    }

    /// The read that shows the parent of what is not listed, if a listed one could hold it.
    fn lookup_of(&self, name: &str) -> Option<Call> {
        let (roots, (collection, id)) = (&self.allowed.roots, name.split_once('/')?);
        let (_, host, version) = NESTED.iter().find(|(nested, ..)| *nested == collection)?;
        let is_above_projects =
            |root: &String| root.starts_with("folders/") || root.starts_with("organizations/");
        // Only a tag can lie in a project.
        let could_be_held = roots.iter().any(|root| collection.starts_with("tag") || is_above_projects(root));
        (could_be_held && is_number(id) && !roots.contains(name))
            .then(|| read(host, format!("/{version}/{name}"), None))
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
                Err(NoAnswer { message: why, may_pass, .. }) => {
                    refusal.may_pass |= may_pass;
                    refusal.message +=
                        &format!(". The number of {id} could not be read ({why}); list the number as well");
                }
            }
        }
        Err(refusal)
    }

    async fn number_of(&self, id: &str) -> Result<String, NoAnswer> {
        if let Some(known) = self.numbers.lock().get(id) {
            return Ok(known.clone());
        }
        let lookup =
            read("cloudresourcemanager.googleapis.com", format!("/v1/projects/{id}"), Some(id.into()));
        let response = self.inner.transport.send(&lookup).await?.response;
        let unread =
            || NoAnswer { may_pass: response.may_pass(), ..NoAnswer::withheld(response.fault().message) };
        let number = response.body["projectNumber"].as_str().ok_or_else(unread)?;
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
