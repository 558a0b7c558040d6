//! The world as one object's pass sees it.

use std::collections::BTreeMap;

use async_trait::async_trait;
use davit_contract::compose::ACCOUNT_NAME;
use davit_contract::manifest::Manifest;
use davit_contract::message::ContainerKind;
use davit_contract::{path, template};
use davit_engine::annotations::container_key;
use davit_engine::ports::{ClusterError, ClusterReads, Matches, Secret, StateIntoSpec};
use davit_engine::{Object, values_from};
use davit_google::KubernetesAccount;
use davit_manifests::references::{CONFIG_MAP, Key, SECRET};
use secrecy::ExposeSecret;
use serde_json::Value;

use crate::secrets;
use crate::world::World;

pub struct View<'a> {
    pub world: &'a World,
    pub object: &'a Object,
    pub manifest: &'a Manifest,
}

fn is_of_kind(key: &Key, kind: &str) -> bool {
    kind.starts_with(&key.kind) && *key == Key::new(kind, &key.namespace, &key.name)
}

fn mentions(object: &Object, text: &str) -> bool {
    fn within(value: &Value, text: &str) -> bool {
        match value {
            Value::String(own) => own.contains(text),
            Value::Array(items) => items.iter().any(|item| within(item, text)),
            Value::Object(members) => members.values().any(|member| within(member, text)),
            _ => false,
        }
    }
    let meta = &object.metadata;
    [&meta.name, &meta.namespace].into_iter().chain(meta.annotations.values()).any(|own| own.contains(text))
        || within(&object.spec, text)
}

impl View<'_> {
    /// When a prune is only supposed, so is the deletion of the other objects that it would take.
    fn as_supposed(&self, other: &Object) -> Object {
        let is_stray = |object| self.world.is_stray(&Key::of(object));
        let mut other_now = other.clone();
        if self.object.is_deleting() && is_stray(self.object) && is_stray(other) {
            other_now.metadata.deletion_timestamp.get_or_insert_default();
        }
        other_now
    }

    /// Gives an object that is yet to be created the outputs that this pass cannot do without.
    fn with_stand_ins(&self, key: &Key, mut referent: Object) -> Object {
        let targets = self.manifest.references.iter().flat_map(|rule| &rule.targets);
        for target in targets.filter(|target| is_of_kind(key, &target.kind)) {
            let is_known = |variable: &str| match variable.split_once('.') {
                Some(("spec", field)) => path::get(&referent.spec, field).is_some(),
                other => other.is_none(),
            };
            if target.value.split('|').any(|form| template::variables(form).all(is_known)) {
                continue;
            }
            let first = target.value.split('|').next().unwrap_or_default();
            for field in template::variables(first).filter_map(|variable| variable.strip_prefix("status.")) {
                let stand_in = self.world.stand_ins.make(format!("{} of {key}", path::split_last(field).1));
                path::set(&mut referent.status, field, stand_in.into());
            }
        }
        for taken in values_from::of(self.object, self.manifest).iter().filter(|it| it.takes_text()) {
            for source in taken.sources().filter(|it| Key::new(&it.kind, &it.namespace, &it.name) == *key) {
                let stand_in =
                    self.world.stand_ins.make(format!("{} of {key}", path::split_last(&source.field).1));
                path::set(&mut referent.status, &source.field, stand_in.into());
            }
        }
        referent
    }
}

#[async_trait]
impl ClusterReads for View<'_> {
    async fn object(&self, kind: &str, namespace: &str, name: &str) -> Result<Option<Object>, ClusterError> {
        let key = Key::new(kind, namespace, name);
        let found =
            self.world.get(&key).filter(|found| !found.is_deleting() || self.object.is_deleting()).cloned();
        Ok(found.map(
            |found| if self.world.unborn.contains(&key) { self.with_stand_ins(&key, found) } else { found },
        ))
    }

    async fn objects_mentioning(&self, kind: &str, texts: &[&str]) -> Result<Matches, ClusterError> {
        let of_kind = self.world.all().filter(|(key, _)| is_of_kind(key, kind));
        let found = of_kind.filter(|(_, object)| texts.iter().any(|text| mentions(object, text)));
        Ok(Box::new(Vec::from_iter(found.map(|(_, object)| self.as_supposed(object))).into_iter()))
    }

    async fn kinds_in_use(&self) -> Result<Vec<String>, ClusterError> {
        Ok(self.world.kinds.iter().cloned().collect())
    }

    fn depend_on(&self, _: &Object) {}

    async fn is_terminating(&self, _: &str) -> Result<bool, ClusterError> {
        Ok(false)
    }

    async fn identity_of(&self, namespace: &str) -> Option<String> {
        self.world.settings.as_ref().map_or(Some(String::new()), |settings| settings.identity_of(namespace))
    }

    async fn is_identity(&self, account: &str) -> bool {
        self.world.settings.as_ref().is_some_and(|settings| settings.is_identity(account))
    }

    async fn claimants(&self, kind: &str, claim: &str) -> Result<Vec<Object>, ClusterError> {
        Ok(self
            .world
            .claimants(claim)
            .filter(|other| other.qualified_kind() == kind)
            .map(|other| self.as_supposed(other))
            .collect())
    }

    async fn namespace_annotations(&self, namespace: &str) -> Result<BTreeMap<String, String>, ClusterError> {
        let mut annotations = match self.world.namespace(namespace) {
            Some(known) => known.clone(),
            None => {
                let read = self.world.read_namespace(namespace, None).await;
                read.map_err(|error| ClusterError::Unavailable(format!("{error:#}")))?
            }
        };
        let mut keys = self.manifest.containers.iter().filter_map(|kind| container_key(*kind));
        if let Some((key, project)) = container_key(ContainerKind::Project).zip(self.world.project.as_ref())
            && !keys.any(|key| annotations.contains_key(key))
        {
            annotations.entry(key.into()).or_insert_with(|| project.clone());
        }
        Ok(annotations)
    }

    async fn secret(&self, namespace: &str, name: &str) -> Result<Option<Secret>, ClusterError> {
        let held = match &self.world.inventory {
            Some(inventory) => inventory.secret(namespace, name).await,
            None => Ok(None),
        };
        let wanted = Key::new(SECRET, namespace, name);
        let Some(given) = self.world.secrets.get(&wanted) else {
            if let Some(dry_runs) = self.world.dry_runs.as_ref().filter(|_| held.is_err())
                && secrets::is_forbidden(dry_runs, &wanted).await
            {
                self.world.guessed_secrets.lock().insert(wanted);
                return Ok(Some(secrets::guessed(self.object, self.manifest)));
            }
            return held;
        };
        let mut secret = held.ok().flatten().unwrap_or_default();
        for (key, value) in given {
            let before = secret.data.insert(key.clone(), value.clone().into());
            if before.is_none_or(|before| before.expose_secret() != value.as_slice()) {
                secret.resource_version.clear();
            }
        }
        Ok(Some(secret))
    }

    async fn config_map(
        &self,
        namespace: &str,
        name: &str,
    ) -> Result<Option<BTreeMap<String, String>>, ClusterError> {
        match (self.world.config_maps.get(&Key::new(CONFIG_MAP, namespace, name)), &self.world.inventory) {
            (None, Some(inventory)) => inventory.config_map(namespace, name).await,
            (given, _) => Ok(given.cloned()),
        }
    }

    async fn lease_holder(&self, namespace: &str) -> Result<Option<String>, ClusterError> {
        let inventory = self.world.inventory.as_ref();
        let inventory = inventory.ok_or_else(|| ClusterError::Unavailable("no cluster was given".into()))?;
        let held = inventory.lease_holders().await?.remove(namespace);
        Ok(held.or_else(|| Some(self.world.stand_ins.make(format!("lease id of Namespace {namespace}")))))
    }

    async fn kind_is_being_removed(&self, _: &Object) -> Result<bool, ClusterError> {
        Ok(false)
    }

    async fn default_state_into_spec(&self, _: &str) -> Result<StateIntoSpec, ClusterError> {
        Ok(StateIntoSpec::Absent)
    }

    async fn child(&self, parent: &Object, kind: &str, name: &str) -> Result<Option<Object>, ClusterError> {
        Ok(self.world.get(&Key::new(kind, &parent.metadata.namespace, name)).cloned())
    }

    async fn workload_member(&self, namespace: &str) -> Option<String> {
        let namespace = namespace.to_owned();
        Some(self.world.pool.as_ref()?.member(&KubernetesAccount { namespace, name: ACCOUNT_NAME.into() }))
    }
}
