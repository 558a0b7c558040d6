//! Sharing a cluster with Config Connector, or with what is left of it.

mod guard;
mod kinds;
mod managers;
mod webhooks;

use std::collections::HashMap;
use std::sync::Arc;

use davit_engine::ports::Event;
use davit_engine::{Object, annotations};
use davit_kube::Key;
use kube::Client;
use parking_lot::Mutex;

pub(crate) use self::guard::disown;
use self::managers::Managers;
pub(crate) use self::webhooks::warn_of_leftovers;
use crate::events::Events;
use crate::objects::Objects;
use crate::scope::{Scope, Share};

pub(crate) struct Takeover {
    client: Client,
    pub scope: Arc<Scope>,
    objects: Arc<Objects>,
    events: Arc<Events>,
    managers: Arc<Managers>,
    webhooks: webhooks::Webhooks,
    /// The obstacle that each object was last told of, so that retries repeat no event.
    told: Mutex<HashMap<Key, String>>,
}

impl Takeover {
    pub fn new(client: &Client, scope: Arc<Scope>, objects: Arc<Objects>, events: Arc<Events>) -> Self {
        let (managers, webhooks, told) = Default::default();
        Self { client: client.clone(), scope, objects, events, managers, webhooks, told }
    }

    /// Looks once, so that no pass starts in ignorance, and returns the task that keeps looking.
    pub async fn watch_managers(&self) -> anyhow::Result<impl Future<Output = ()> + use<>> {
        self.managers.clone().watch(self.client.clone(), self.objects.clone()).await
    }

    /// Whether a namespace's context, or with `""` the ConfigConnector, is this installation's to keep up.
    pub fn keeps_settings_of(&self, namespace: &str) -> bool {
        (namespace.is_empty() || self.scope.has(namespace)) && !self.managers.any_in(namespace)
    }

    /// Returns what the object had been told.
    fn remember(&self, key: &Key, obstacle: Option<&str>) -> Option<String> {
        let mut told = self.told.lock();
        match obstacle {
            Some(obstacle) => told.insert(key.clone(), obstacle.to_owned()),
            None => told.remove(key),
        }
    }

    pub fn forget(&self, key: &Key) {
        self.remember(key, None);
    }

    /// Whether the object is this installation's to reconcile. If not, even its status is left
    /// alone, since another controller writes that.
    pub fn serves(&self, key: &Key, object: &Object) -> bool {
        let share = self.scope.share(key.namespace());
        if let Share::Contested(other) = &share {
            let message = format!(
                "The installations of Davit in {} and {other} both select this namespace, so neither serves it. \
                 Change the namespace's labels, or one installation's selector",
                self.scope.home
            );
            self.tell(key, object, "ManagementConflict", &message);
        }
        if share != Share::Ours {
            return false;
        }
        let serving = || self.managers.serving(key.namespace(), key.kind());
        if serving().is_none() {
            return true;
        }
        // Asked again after subscribing, so that a manager cannot stop unnoticed in between.
        self.objects.dependencies.add(key, managers::key());
        let Some(manager) = serving() else {
            return true;
        };
        let message = format!(
            "Config Connector's manager ({manager}) still serves this object, so Davit does not write to it or to \
             the cloud. Run `davit migrate take-over`, or leave this object out with \
             Davit's --kinds or --namespaces"
        );
        self.tell(key, object, "ManagementConflict", &message);
        false
    }

    /// If a write failed because a webhook did not answer, the cause and its fix.
    pub async fn explain_dead_webhook(&self, error: &kube::Error) -> Option<String> {
        self.webhooks.explain(&self.client, error).await
    }

    /// Reports an obstacle by event alone if the object is as Config Connector left it, and says
    /// whether it did. That status must last: it shows that secrets need not be sent again.
    pub fn tell_inherited(&self, key: &Key, object: &Object, obstacle: &str) -> bool {
        let is_inherited = object.is_up_to_date()
            && !object.is_deleting()
            && object.annotation(annotations::JOURNAL).is_none();
        if is_inherited {
            self.tell(key, object, "UpdateFailed", obstacle);
        }
        is_inherited
    }

    fn tell(&self, key: &Key, object: &Object, reason: &str, message: &str) {
        if self.remember(key, Some(message)).as_deref() != Some(message) {
            self.events
                .publish(object, Event { warning: true, reason: reason.into(), message: message.into() });
        }
    }
}
