//! Everything that the simulated cloud remembers.

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use serde_json::Value;

use crate::identity::Tokens;
use crate::lag::Replicas;
use crate::operations::Operations;
use crate::options::Options;
use crate::store::Store;
use crate::{ids, names};

const REMEMBERED_REQUEST_IDS: usize = 10_000;

#[derive(Clone)]
pub struct Cloud {
    pub store: Store,
    pub operations: Operations,
    pub projects: Projects,
    pub tokens: Tokens,
    pub replies: Replies,
    pub replicas: Replicas,
    /// Merge patches for what reads show, by the resource's key.
    pub read_patches: Vec<(String, Value)>,
}

impl Cloud {
    pub fn new(options: &Options) -> Self {
        let mut projects = Projects { all_exist: options.projects.is_empty(), ..Projects::default() };
        options.projects.iter().chain(&options.check_roles).for_each(|project| projects.add(project));
        Self {
            store: Store::default(),
            operations: Operations::new(Duration::from_millis(options.operation_ms)),
            projects,
            tokens: Tokens::new(options),
            replies: Replies::default(),
            replicas: Replicas::new(options.lagging_reads),
            read_patches: Vec::new(),
        }
    }
}

#[derive(Clone, Default)]
pub struct Projects {
    all_exist: bool,
    ids_by_number: HashMap<String, String>,
}

impl Projects {
    pub fn add(&mut self, project: &str) {
        let id = self.ids_by_number.entry(ids::project_number(project)).or_insert_with(|| project.to_owned());
        if ids::is_number(id) {
            project.clone_into(id);
        }
    }

    pub fn exists(&self, project: &str) -> bool {
        self.all_exist || self.ids_by_number.contains_key(&ids::project_number(project))
    }

    /// The id of a project that is given by id or by number.
    pub fn id<'a>(&'a self, project: &'a str) -> &'a str {
        self.ids_by_number.get(project).map_or(project, String::as_str)
    }

    /// Spells the project in `name` by its id, and learns the number of one not seen before.
    pub fn canonical_name(&mut self, name: &str) -> String {
        let project = names::project(name);
        if self.all_exist && !project.is_empty() && !ids::is_number(project) {
            self.add(project);
        }
        name.replacen(&format!("projects/{project}"), &format!("projects/{}", self.id(project)), 1)
    }
}

/// The answers to recent writes that carried a request id.
#[derive(Clone, Default)]
pub struct Replies {
    by_request: HashMap<String, Value>,
    oldest_first: VecDeque<String>,
}

impl Replies {
    pub fn get(&self, request: &str) -> Option<&Value> {
        self.by_request.get(request)
    }

    pub fn remember(&mut self, request: String, reply: Value) {
        if self.oldest_first.len() == REMEMBERED_REQUEST_IDS
            && let Some(oldest) = self.oldest_first.pop_front()
        {
            self.by_request.remove(&oldest);
        }
        self.oldest_first.push_back(request.clone());
        self.by_request.insert(request, reply);
    }
}
