//! Which identity serves each namespace, as ConfigConnector and ConfigConnectorContext say.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use arc_swap::ArcSwap;
use davit_engine::Object;
use davit_engine::ports::{Cloud, StateIntoSpec};
use davit_google::{Google, Identity, KubernetesAccount, Pace};
use davit_kube::accounts::identity;
use davit_kube::in_words;
use davit_kube::mirror::Changes;
use davit_kube::settings::sources::{self, Sources};
use davit_kube::settings::{CONNECTOR_NAME, Connector, Credential, Settings, Standing, definitions, spec};
use futures::StreamExt;
use kube::Client;
use parking_lot::Mutex;
use tokio::sync::Notify;

use crate::objects::Objects;
use crate::options::Options;
use crate::unmanaged;

const RETRY: Duration = Duration::from_secs(2);
const LONGEST_PAUSE: Duration = Duration::from_millis(250);

pub(crate) struct Tenancy {
    client: Client,
    pub google: Arc<Google>,
    own: Identity,
    pub sources: Sources,
    pub settings: ArcSwap<Settings>,
    /// By tenant's account, with `None` for cluster mode's. An edited credential replaces its entry.
    identities: Mutex<BTreeMap<Option<KubernetesAccount>, (Credential, Identity)>>,
    is_recorded: AtomicBool,
    ignores_resource_settings: bool,
    pub changed: Notify,
}

/// What a pass may do.
pub(crate) enum Admission {
    Skip,
    Unmanaged(String),
    Act(Tenant),
}

impl Admission {
    pub fn tenant(&self) -> Option<&Tenant> {
        if let Self::Act(tenant) = self { Some(tenant) } else { None }
    }
}

pub(crate) struct Tenant {
    pub cloud: Cloud,
    pub pace: Option<Pace>,
    /// In namespaced mode, the account whose RBAC decides what may be read in other namespaces.
    pub account: Option<KubernetesAccount>,
    pub state_into_spec: StateIntoSpec,
    /// Its identity or its confinement is its namespace's own, so no other may use what it has read.
    pub reads_alone: bool,
}

impl Tenancy {
    /// Also returns the changes to [`Self::follow`].
    pub async fn start(
        client: &Client,
        google: Arc<Google>,
        options: &Options,
    ) -> anyhow::Result<(Self, Changes)> {
        let home = options.namespace.as_str();
        let own = google.own_identity()?;
        definitions::install(client).await?;
        let is_recorded = sources::is_recorded(client, home).await?;
        let (sources, changes) = Sources::watch(client, home).await;
        let tenancy = Self {
            client: client.clone(),
            google,
            own,
            settings: ArcSwap::from_pointee(sources.settings(home, is_recorded || options.require_connector)),
            sources,
            identities: Mutex::default(),
            is_recorded: is_recorded.into(),
            ignores_resource_settings: options.ignore_resource_settings,
            changed: Notify::new(),
        };
        if tenancy.settings.load().connector == Connector::Lost {
            warn_of_loss();
        }
        Ok((tenancy, changes))
    }

    /// The identity depends on the object's namespace alone, never on anything in the object.
    pub fn admit(&self, object: &Object) -> Admission {
        let (settings, namespace) = (self.settings.load(), &object.metadata.namespace);
        let is_selected =
            self.ignores_resource_settings || settings.selects(namespace, &object.qualified_kind());
        match settings.standing(namespace) {
            _ if !is_selected => Admission::Skip,
            Standing::Paused => Admission::Skip,
            Standing::Unmanaged(why) if object.is_deleting() => Admission::Act(Tenant {
                cloud: unmanaged::no_cloud(why),
                pace: None,
                account: Some(settings.tenant_account(namespace, &spec::ContextSpec::default())),
                state_into_spec: StateIntoSpec::Absent,
                reads_alone: true,
            }),
            Standing::Unmanaged(why) => Admission::Unmanaged(why),
            Standing::Served(service) => {
                let identity = self.identity(&service.credential);
                let account = tenant_account(&service.credential);
                Admission::Act(Tenant {
                    reads_alone: account.is_some() || service.allowed.is_some(),
                    cloud: service
                        .allowed
                        .map_or_else(|| identity.cloud.clone(), |own| identity.confined(own)),
                    pace: Some(identity.pace),
                    account,
                    state_into_spec: service.state_into_spec,
                })
            }
        }
    }

    pub fn identity(&self, credential: &Credential) -> Identity {
        let mut identities = self.identities.lock();
        let slot = tenant_account(credential);
        if let Some((_, known)) = identities.get(&slot).filter(|(held, _)| held == credential) {
            return known.clone();
        }
        let made = identity(&self.client, &self.google, &self.settings.load().home, credential);
        let made = made.unwrap_or_else(|| self.own.clone());
        identities.insert(slot, (credential.clone(), made.clone()));
        made
    }

    /// Whether the identity's latest attempt to get a token failed. Makes no attempt.
    pub fn is_failing(&self, credential: &Credential) -> bool {
        let identities = self.identities.lock();
        identities
            .get(&tenant_account(credential))
            .is_some_and(|(held, own)| held == credential && own.is_failing())
    }

    /// Keeps the settings current, and gives a pass to each object for which they have changed.
    pub async fn follow(self: Arc<Self>, changes: Changes, objects: Arc<Objects>) {
        let mut changes = changes.ready_chunks(1024);
        loop {
            let (old, began) = (self.settings.load_full(), Instant::now());
            let new = self.sources.settings(&old.home, old.connector != Connector::NeverSeen);
            let needs_record = new.connector != Connector::NeverSeen && !self.is_recorded();
            if new != *old {
                let new = self.adopt(new);
                objects.wake_namespaces(|namespace| new.differs_for(&old, namespace));
            }
            // Each round reads every context, so changes that keep coming would else take all of the CPU.
            let pause = LONGEST_PAUSE.min(20 * began.elapsed());
            if needs_record {
                match sources::record(&self.client, &old.home).await {
                    Ok(()) => self.is_recorded.store(true, Ordering::Relaxed),
                    Err(error) => tracing::error!("{}", in_words(&*error)),
                }
            }
            self.changed.notify_one();
            tokio::time::sleep(pause).await;
            if needs_record && !self.is_recorded() {
                drop(tokio::time::timeout(RETRY, changes.next()).await);
            } else if changes.next().await.is_none() {
                return;
            }
        }
    }

    /// Puts new settings in force, and forgets the tokens of contexts that have gone.
    fn adopt(&self, settings: Settings) -> Arc<Settings> {
        let settings = Arc::new(settings);
        let old = self.settings.swap(settings.clone());
        if settings.connector == Connector::Lost && old.connector != Connector::Lost {
            warn_of_loss();
        }
        let accounts: std::collections::BTreeSet<_> = settings
            .contexts
            .iter()
            .map(|(namespace, own)| settings.tenant_account(namespace, own))
            .collect();
        let mut identities = self.identities.lock();
        identities.retain(|slot, _| slot.as_ref().is_none_or(|account| accounts.contains(account)));
        settings
    }

    pub fn is_recorded(&self) -> bool {
        self.is_recorded.load(Ordering::Relaxed)
    }
}

fn tenant_account(credential: &Credential) -> Option<KubernetesAccount> {
    match credential {
        Credential::Tenant { account, .. } => Some(account.clone()),
        _ => None,
    }
}

fn warn_of_loss() {
    tracing::warn!("everything is paused until there is a ConfigConnector named {CONNECTOR_NAME} again");
}
