//! Where Davit looks for objects: in the whole cluster, or in each of a list of namespaces.

use std::collections::{BTreeSet, HashSet};

use davit_engine::Object;
use davit_kube::api::object_from;
use davit_kube::listing;
use kube::api::{Api, ApiResource};
use kube::core::DynamicResourceScope;
use kube::{Client, Resource};
use parking_lot::Mutex;

use crate::options::Options;

/// A namespace, or with `None` the whole cluster.
pub(crate) type Part<'a> = Option<&'a str>;

pub(crate) struct Reach {
    namespaces: Option<BTreeSet<String>>,
    /// Those where Davit has lost its role, as it does when one is deleted. The others carry on without them.
    closed: Mutex<HashSet<String>>,
}

impl Reach {
    pub fn new(options: &Options) -> Self {
        let with_read =
            |served: BTreeSet<_>| served.into_iter().chain(options.read_namespaces.clone()).collect();
        Self { namespaces: options.scope.names().map(with_read), closed: Mutex::default() }
    }

    pub fn parts(&self) -> Vec<Part<'_>> {
        match &self.namespaces {
            Some(names) => names.iter().map(|name| Some(name.as_str())).collect(),
            None => vec![None],
        }
    }

    pub fn has(&self, namespace: &str) -> bool {
        self.namespaces.as_ref().is_none_or(|names| names.contains(namespace))
    }

    pub fn part_with<'a>(&self, namespace: &'a str) -> Part<'a> {
        self.namespaces.is_some().then_some(namespace)
    }

    pub fn close(&self, namespace: &str) {
        if self.closed.lock().insert(namespace.to_owned()) {
            tracing::error!(
                namespace,
                "Davit may not list objects in this namespace, and carries on without it. Run helm upgrade to \
                 restore its RoleBindings, or take the namespace out of the chart's values"
            );
        }
    }

    pub fn reopen(&self, namespace: &str) {
        self.closed.lock().remove(namespace);
    }

    /// The objects that pass the test.
    pub async fn list(
        &self,
        client: &Client,
        resource: &ApiResource,
        is_wanted: impl Fn(&Object) -> bool,
    ) -> kube::Result<Vec<Object>> {
        let mut objects = Vec::new();
        for part in self.parts() {
            let keep = |object| Some(object_from(resource, &object)).filter(&is_wanted);
            let listed = listing::filter_map(api(client, resource, part), keep).await;
            let is_closed = part.is_some_and(|name| self.closed.lock().contains(name));
            match listed {
                Err(error) if is_closed && is_refusal(&error) => {}
                listed => objects.extend(listed?),
            }
        }
        Ok(objects)
    }
}

pub(crate) fn api<K>(client: &Client, resource: &ApiResource, part: Part<'_>) -> Api<K>
where
    K: Resource<DynamicType = ApiResource, Scope = DynamicResourceScope>,
{
    match part {
        Some(namespace) => Api::namespaced_with(client.clone(), namespace, resource),
        None => Api::all_with(client.clone(), resource),
    }
}

pub(crate) fn is_refusal(error: &kube::Error) -> bool {
    matches!(error, kube::Error::Api(status) if status.code == 403)
}
