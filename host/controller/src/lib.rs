//! Runs the engine against a Kubernetes API server.
//!
//! ```text
//! watch -> objects (store, queue) -> worker -> the engine's pass -> cluster
//!                                      asks: takeover (ours?), tenancy (as whom?), routes (which plugin?)
//! ```
//!
//! `leader` makes the parts, and gives each the others that it uses.

mod brake;
mod census;
mod cluster;
mod dependencies;
mod endpoint;
mod events;
mod health;
mod inputs;
mod leader;
mod leadership;
mod metrics;
mod namespaces;
mod objects;
mod options;
mod queue;
mod reach;
mod rollouts;
mod scope;
mod snatched;
mod store;
mod stranded;
mod sweep;
mod takeover;
mod tenancy;
mod unmanaged;
mod watch;
mod worker;

use std::sync::Arc;

use davit_delivery::PluginSources;
use davit_google::Google;
use davit_kube::journal_key;
use kube::Client;
use tokio::task::JoinSet;

pub use crate::brake::DeleteLimit;
use crate::leader::{Ending, lead};
use crate::leadership::Election;
use crate::leadership::standby::Standby;
pub use crate::options::Options;

/// Stands by until it leads, and runs until `stop` resolves or another replica has taken over.
pub async fn run(
    client: Client,
    sources: PluginSources,
    google: Arc<Google>,
    options: Options,
    stop: impl Future,
) -> anyhow::Result<()> {
    let mut standby = Standby::start(options.metrics_address).await?;
    let election = Election::new(&client, &options, google.http.fence.clone());
    let mut stop = std::pin::pin!(stop);
    let campaign = async {
        let key = journal_key::load_or_create(&client, &options.namespace).await?;
        // Before it is ready, so that an upgrade to a selector that overlaps stops with the old pods running.
        scope::record::refuse_overlap(&client, &options).await?;
        election.win(|| standby.warm_up(&sources.builtins, &options.kinds)).await?;
        anyhow::Ok(key)
    };
    let key = tokio::select! {
        key = campaign => key?,
        _ = &mut stop => return Ok(()),
    };
    let mut renewals = JoinSet::new();
    renewals.spawn(election.clone().keep());
    let ending = tokio::select! {
        Some(loss) = renewals.join_next() => return Err(loss?),
        ending = lead(client, sources, google, options, key, standby, stop) => ending,
    };
    renewals.shutdown().await;
    // A write that was cut short may be on its way, and the rest of the lease gives it time to land.
    if !matches!(ending, Ok(Ending::CutShort)) {
        election.release().await;
    }
    ending.map(drop)
}
