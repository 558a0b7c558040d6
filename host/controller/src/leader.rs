//! What the leader runs: each part, made with the parts that it uses.

use std::sync::Arc;
use std::time::Duration;

use davit_delivery::{PluginSources, Supervisor};
use davit_engine::ports::SystemClock;
use davit_engine::{Engine, JournalKey};
use davit_google::Google;
use davit_kube::Apis;
use davit_kube::client::patiently;
use kube::Client;
use tokio::task::JoinSet;

use crate::brake::Brake;
use crate::cluster::SharedCluster;
use crate::endpoint::Endpoint;
use crate::events::Events;
use crate::health::Health;
use crate::inputs::InputWatch;
use crate::leadership::standby::Standby;
use crate::metrics::Metrics;
use crate::namespaces::Namespaces;
use crate::objects::Objects;
use crate::options::Options;
use crate::reach::Reach;
use crate::rollouts::Rollouts;
use crate::scope::{self, Scope};
use crate::stranded::Stranded;
use crate::sweep::Sweeps;
use crate::takeover::{self, Takeover};
use crate::tenancy::Tenancy;
use crate::watch::Watches;
use crate::worker::Workers;

/// Less than the 30 seconds that Kubernetes gives a pod to stop.
const LONGEST_DRAIN: Duration = Duration::from_secs(20);

pub(crate) enum Ending {
    Drained,
    CutShort,
}

/// Runs until `stop` resolves, then lets the passes in progress finish.
pub(crate) async fn lead(
    client: Client,
    sources: PluginSources,
    google: Arc<Google>,
    options: Options,
    key: JournalKey,
    mut standby: Standby,
    mut stop: impl Future + Unpin,
) -> anyhow::Result<Ending> {
    let start = async {
        let scope = patiently(|| Scope::start(&client, &options)).await?;
        let tenancy = patiently(|| Tenancy::start(&client, google.clone(), &options)).await?;
        anyhow::Ok((scope, tenancy, Supervisor::start(&client, sources, options.for_delivery()).await?))
    };
    let ((scope, scope_changes), (tenancy, settings_changes), supervisor) = tokio::select! {
        started = start => started?,
        _ = &mut stop => return Ok(Ending::Drained),
    };
    let (routes, scope, tenancy) = (supervisor.routes(), Arc::new(scope), Arc::new(tenancy));
    let engine = Arc::new(Engine::new(routes.clone(), Arc::new(SystemClock), key));
    let (objects, events) = (Arc::new(Objects::new()), Arc::new(Events::start(&client)));
    let (metrics, sweeps) = (Arc::new(Metrics::new()), Arc::new(Sweeps::default()));
    let namespaces = Arc::new(Namespaces::default());
    let reach = Arc::new(Reach::new(&options));
    let takeover = Arc::new(Takeover::new(&client, scope.clone(), objects.clone(), events.clone()));
    let cluster = Arc::new(SharedCluster {
        client: client.clone(),
        home: options.namespace.clone(),
        catalog: routes.clone(),
        apis: Apis::new(client.clone(), routes.clone()),
        objects: objects.clone(),
        namespaces: namespaces.clone(),
        reach: reach.clone(),
        secrets: InputWatch::new(&client, objects.clone()),
        config_maps: InputWatch::new(&client, objects.clone()),
        brake: Brake::new(&client, &options.namespace, options.delete_limit, objects.clone()),
        takeover: takeover.clone(),
        events: events.clone(),
        metrics: metrics.clone(),
        google: google.clone(),
        tenancy: tenancy.clone(),
    });
    let endpoint = Endpoint {
        metrics: metrics.clone(),
        objects: objects.clone(),
        scope: scope.clone(),
        routes: routes.clone(),
        google,
    };
    let watches = Arc::new(Watches {
        client: client.clone(),
        catalog: routes.clone(),
        engine: engine.clone(),
        objects: objects.clone(),
        tenancy: tenancy.clone(),
        sweeps: sweeps.clone(),
        reach: reach.clone(),
        relists: Default::default(),
    });
    let rollouts =
        Rollouts { engine: engine.clone(), cluster: cluster.clone(), tenancy: tenancy.clone(), watches };
    let health = Health {
        client: client.clone(),
        tenancy: tenancy.clone(),
        objects: objects.clone(),
        takeover: takeover.clone(),
        events: events.clone(),
    };
    let stranded = Stranded {
        client: client.clone(),
        catalog: routes.clone(),
        objects: objects.clone(),
        scope: scope.clone(),
        reach: reach.clone(),
        tenancy: tenancy.clone(),
        events: events.clone(),
    };

    let mut background = JoinSet::new();
    standby.stop_serving().await;
    if let Some(address) = options.metrics_address {
        background.spawn(endpoint.serve(address).await?);
    }
    background.spawn(patiently(|| takeover.watch_managers()).await?);
    background.spawn(takeover.clone().guard(tenancy.clone()));
    takeover::warn_of_leftovers(&client).await;
    let served = [supervisor.crds(), vec![scope::record::CRD.into()]].concat();
    background.spawn(supervisor.serve(Arc::new(rollouts)).await?);
    background.spawn(takeover.clone().inherit_kinds(options.inheritable_kinds.clone(), reach));
    background.spawn(tenancy.clone().follow(settings_changes, objects.clone()));
    background.spawn(health.run());
    background.spawn(scope.follow(scope_changes, objects.clone()));
    background.spawn(namespaces.clone().keep_renewing(client.clone()));
    background.spawn(namespaces.watch(client, objects.clone()));
    background.spawn(stranded.watch_all(served));
    let kinds = routes.served_manifests().len();
    let workers =
        Workers { engine, routes, objects: objects.clone(), takeover, tenancy, sweeps, metrics, cluster };
    let workers = JoinSet::from_iter([workers.run()]);
    tracing::info!(kinds, "running");

    stop.await;
    tracing::info!("stopping");
    objects.queue.close();
    let drain = async {
        workers.join_all().await;
        events.flush().await;
    };
    if tokio::time::timeout(LONGEST_DRAIN, drain).await.is_err() {
        tracing::warn!("some passes were cut short; the next start takes them up from their journals");
        return Ok(Ending::CutShort);
    }
    Ok(Ending::Drained)
}
