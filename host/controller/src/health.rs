//! The status and the finalizers of ConfigConnector and its contexts.

use std::collections::HashMap;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use davit_engine::Object;
use davit_engine::ports::Event;
use davit_kube::accounts;
use davit_kube::api::{self, FIELD_MANAGER, object_from};
use davit_kube::config_connector::{OPERATOR_FINALIZER as FINALIZER, owned};
use davit_kube::in_words;
use davit_kube::settings::definitions::{CONNECTOR, CONTEXT, resource};
use davit_kube::settings::spec::Actuation;
use davit_kube::settings::{CONNECTOR_NAME, CONTEXT_NAME, Connector, Credential, Settings, Standing, kept};
use kube::Client;
use kube::api::{Api, ApiResource, DynamicObject, ObjectMeta, Patch};
use serde_json::{Value, json};
use tokio::task::JoinSet;
use tokio::time::Instant;

use crate::events::Events;
use crate::objects::Objects;
use crate::takeover::{self, Takeover};
use crate::tenancy::Tenancy;

const TICK: Duration = Duration::from_secs(1);
/// With this many contexts, a tick and the time between checks of a healthy one are twice as long.
/// That bounds what an idle Davit costs. A context that changes or fails does not wait for its turn.
const MANY_CONTEXTS: f64 = 500.0;
/// Each round looks at every context, so one round takes up all that happens in this time.
const GATHERING: Duration = Duration::from_millis(50);
/// A check costs a call to Google only when the identity has no good token.
const HEALTHY_INTERVAL: Duration = Duration::from_secs(60);
const UNHEALTHY_INTERVAL: Duration = Duration::from_secs(5);
const MOST_AT_ONCE: usize = 16;

/// What an object's last check went by.
struct Checked {
    inputs: Inputs,
    again: Instant,
}

#[derive(PartialEq)]
struct Inputs {
    generation: Option<i64>,
    standing: Standing,
    errors: Vec<String>,
    is_releasable: bool,
    is_failing: bool,
}

pub(crate) struct Health {
    pub client: Client,
    pub tenancy: Arc<Tenancy>,
    pub objects: Arc<Objects>,
    pub takeover: Arc<Takeover>,
    pub events: Arc<Events>,
}

impl Health {
    /// Checks run apart, so that one identity's slow exchange holds up no other's status.
    pub async fn run(self) {
        let health = Arc::new(self);
        let (tenancy, mut checks) = (&health.tenancy, JoinSet::new());
        let (mut checked, mut running) = (HashMap::<String, Checked>::new(), HashMap::new());
        loop {
            let mut due = health.due(&mut checked);
            due.retain(|(uid, ..)| !running.values().any(|other| other == uid));
            let stretch = 1.0 + checked.len() as f64 / MANY_CONTEXTS;
            let (tick, healthy_interval) = (TICK.mul_f64(stretch), HEALTHY_INTERVAL.mul_f64(stretch));
            let mut next_round = pin!(async {
                drop(tokio::time::timeout(tick, tenancy.changed.notified()).await);
                tokio::time::sleep(GATHERING).await;
            });
            loop {
                while running.len() < MOST_AT_ONCE
                    && let Some((uid, kind, held)) = due.pop()
                {
                    let (settings, object) =
                        (tenancy.settings.load_full(), object_from(&resource(kind), &held));
                    let inputs = health.inputs(&settings, kind, &held.metadata);
                    let is_new =
                        checked.get(&uid).is_none_or(|last| last.inputs.generation != inputs.generation);
                    let check = Check { health: health.clone(), settings, object };
                    let task = checks.spawn(check.run(inputs.errors.clone(), inputs.is_releasable, is_new));
                    running.insert(task.id(), uid.clone());
                    checked.insert(uid, Checked { inputs, again: Instant::now() + UNHEALTHY_INTERVAL });
                }
                let (task, is_healthy) = tokio::select! {
                    Some(ended) = checks.join_next_with_id() => ended.unwrap_or_else(|panic| (panic.id(), false)),
                    () = &mut next_round => break,
                };
                if let Some(last) = running.remove(&task).and_then(|uid| checked.get_mut(&uid)) {
                    last.again =
                        Instant::now() + if is_healthy { healthy_interval } else { UNHEALTHY_INTERVAL };
                }
            }
        }
    }

    /// The objects to check, each with its UID and kind. Those that have gone are forgotten.
    fn due(&self, checked: &mut HashMap<String, Checked>) -> Vec<(String, &'static str, Arc<DynamicObject>)> {
        let (sources, settings, now) = (&self.tenancy.sources, self.tenancy.settings.load(), Instant::now());
        let (mut before, mut due) = (std::mem::take(checked), Vec::new());
        for (kind, store) in [(CONTEXT, &sources.contexts), (CONNECTOR, &sources.connectors)] {
            for object in store.state() {
                let meta = &object.metadata;
                if !self.takeover.keeps_settings_of(meta.namespace.as_deref().unwrap_or_default()) {
                    continue;
                }
                let uid = meta.uid.clone().unwrap_or_default();
                let last = before.remove_entry(&uid);
                if last.as_ref().is_none_or(|(_, last)| {
                    last.again <= now || last.inputs != self.inputs(&settings, kind, meta)
                }) {
                    due.push((uid, kind, object));
                }
                checked.extend(last);
            }
        }
        // Or those that fail slowly could keep the last from its turn.
        fastrand::shuffle(&mut due);
        due
    }

    fn inputs(&self, settings: &Settings, kind: &str, meta: &ObjectMeta) -> Inputs {
        let (namespace, is_context) = (meta.namespace.as_deref().unwrap_or_default(), kind == CONTEXT);
        let proper_name = if is_context { CONTEXT_NAME } else { CONNECTOR_NAME };
        let is_misnamed = meta.name.as_deref() != Some(proper_name);
        let errors = match is_context {
            _ if is_misnamed => {
                vec![format!("a {kind} has no effect unless it is named {proper_name}")]
            }
            true => settings.context_errors(namespace),
            false => settings.spec().map(|spec| spec.errors()).unwrap_or_default(),
        };
        let has_no_effect = is_misnamed
            || settings.connector == Connector::NeverSeen
            || settings.spec().is_some_and(|spec| !spec.is_namespaced());
        let may_go = || match is_context {
            true => {
                has_no_effect
                    || (self.objects.store.is_synced() && self.objects.store.keys_in(namespace).is_empty())
            }
            false => self.tenancy.is_recorded(),
        };
        let standing = settings.standing(namespace);
        Inputs {
            is_failing: matches!(&standing, Standing::Served(own) if self.tenancy.is_failing(&own.credential)),
            generation: meta.generation,
            standing,
            errors,
            is_releasable: meta.deletion_timestamp.is_some() && may_go(),
        }
    }
}

struct Check {
    health: Arc<Health>,
    settings: Arc<Settings>,
    object: Object,
}

impl Check {
    /// Returns whether all is well.
    async fn run(self, errors: Vec<String>, is_releasable: bool, is_new: bool) -> bool {
        if is_new {
            self.warn();
        }
        let result = match self.is_put_aside().await {
            Ok(false) if is_releasable => self.release().await.map(|()| true),
            Ok(false) => self.report(errors).await,
            put_aside => put_aside,
        };
        result.unwrap_or_else(|error| {
            if !matches!(&error, kube::Error::Api(status) if matches!(status.code, 404 | 409)) {
                tracing::warn!(
                    kind = self.object.kind,
                    namespace = self.namespace(),
                    error = in_words(&error),
                    "cannot update it"
                );
            }
            false
        })
    }

    fn namespace(&self) -> &str {
        &self.object.metadata.namespace
    }

    fn is_context(&self) -> bool {
        self.object.kind == CONTEXT
    }

    fn api(&self) -> Api<DynamicObject> {
        let (client, resource): (_, ApiResource) = (self.health.client.clone(), resource(&self.object.kind));
        match self.is_context() {
            true => Api::namespaced_with(client, self.namespace(), &resource),
            false => Api::all_with(client, &resource),
        }
    }

    /// The identity that this object sets up, and whether it is in use.
    fn credential(&self) -> Option<(Credential, bool)> {
        let (settings, connector) = (&self.settings, self.settings.spec()?);
        if self.is_context() {
            let credential =
                settings.tenant_credential(self.namespace(), settings.contexts.get(self.namespace())?);
            return Some((credential, settings.standing(self.namespace()) != Standing::Paused));
        }
        let is_used = connector.actuation_mode != Some(Actuation::Paused);
        (!connector.is_namespaced()).then(|| (settings.cluster_credential(connector), is_used))
    }

    async fn probe(&self) -> anyhow::Result<()> {
        let Some((credential, is_used)) = self.credential() else {
            return Ok(());
        };
        if let Credential::Cluster { account, email } | Credential::Tenant { account, email, .. } =
            &credential
        {
            let made = accounts::ensure(&self.health.client, account, email).await;
            made.map_err(api::plain_error)
                .with_context(|| format!("cannot set up ServiceAccount {account}"))?;
        }
        if is_used {
            let identity = self.health.tenancy.identity(&credential);
            // After a start, nobody waits for news of an identity that was well.
            if self.object.status["healthy"] == true
                && self.object.status["observedGeneration"] == self.object.metadata.generation
            {
                identity.pace.before_first_token().await;
            }
            identity.check().await?;
        }
        Ok(())
    }

    async fn report(&self, mut errors: Vec<String>) -> kube::Result<bool> {
        let (meta, old) = (&self.object.metadata, &self.object.status);
        if !self.object.is_deleting() && !self.object.has_finalizer(FINALIZER) {
            self.set_finalizers(meta.finalizers.iter().map(String::as_str).chain([FINALIZER]).collect())
                .await?;
        }
        if errors.is_empty() {
            errors.extend(self.probe().await.err().map(|error| in_words(&*error)));
        }
        if errors.is_empty() && old["healthy"] == false {
            self.health
                .objects
                .wake_namespaces(|namespace| !self.is_context() || namespace == self.namespace());
        }
        if self.object.is_deleting() && self.is_context() {
            errors
                .push(format!("its deletion waits until namespace {} holds no resources", self.namespace()));
        }
        let is_healthy = errors.is_empty();
        let errors = if is_healthy { Value::Null } else { errors.into() };
        if old["healthy"] != is_healthy
            || old["errors"] != errors
            || old["observedGeneration"] != meta.generation
        {
            let status =
                json!({"healthy": is_healthy, "errors": errors, "observedGeneration": meta.generation});
            let patch = Patch::Merge(json!({"metadata": {"uid": meta.uid}, "status": status}));
            self.api().patch_status(&meta.name, &api::patching_as(FIELD_MANAGER), &patch).await?;
        }
        Ok(is_healthy)
    }

    /// An object that goes only because the operator is uninstalled is let go, to be made again.
    async fn is_put_aside(&self) -> kube::Result<bool> {
        let (client, object) = (&self.health.client, &self.object);
        if !object.is_deleting() || !kept::is_being_uninstalled(client, &object.kind).await? {
            return Ok(false);
        }
        kept::keep(client, &self.settings.home, object).await?;
        self.let_go().await.map(|()| true)
    }

    async fn let_go(&self) -> kube::Result<()> {
        if !self.is_context() {
            takeover::disown(&self.health.client, &self.settings.home).await?;
        }
        let finalizers = self.object.metadata.finalizers.iter().map(String::as_str);
        self.set_finalizers(finalizers.filter(|name| *name != FINALIZER).collect()).await
    }

    async fn release(&self) -> kube::Result<()> {
        if !self.object.has_finalizer(FINALIZER) {
            return Ok(());
        }
        if self.is_context() {
            owned::release_bindings(&self.health.client, self.namespace()).await?;
        }
        let context = self.settings.contexts.get(self.namespace());
        if let Some(context) =
            context.filter(|own| self.object.metadata.name == CONTEXT_NAME && own.errors().is_empty())
        {
            accounts::remove(&self.health.client, &self.settings.tenant_account(self.namespace(), context))
                .await?;
        }
        self.let_go().await
    }

    async fn set_finalizers(&self, finalizers: Vec<&str>) -> kube::Result<()> {
        let meta = &self.object.metadata;
        let patch = json!({"metadata": {"resourceVersion": meta.resource_version, "finalizers": finalizers}});
        self.api().patch(&meta.name, &api::patching_as(FIELD_MANAGER), &Patch::Merge(patch)).await.map(drop)
    }

    /// The status has no place for what is only unwise or without effect.
    fn warn(&self) {
        let has_token = self.health.tenancy.google.has_given_token();
        let context = self.settings.contexts.get(self.namespace()).zip(self.settings.spec());
        let (reason, messages) = match (context, self.credential()) {
            (Some((context, connector)), _) => ("SettingIgnored", context.warnings(connector)),
            (_, Some((Credential::Key(_) | Credential::Cluster { .. }, _))) if has_token => {
                ("SettingIgnored", vec!["GOOGLE_OAUTH_ACCESS_TOKEN is used in place of this identity; unset it".into()])
            }
            (_, Some((Credential::Key(_), _))) => (
                "ExportedKey",
                vec!["spec.credentialSecretName uses an exported key, which can leak; use spec.googleServiceAccount".into()],
            ),
            _ => return,
        };
        for message in messages {
            tracing::warn!(kind = self.object.kind, namespace = self.namespace(), "{message}");
            self.health.events.publish(&self.object, Event { warning: true, reason: reason.into(), message });
        }
    }
}
