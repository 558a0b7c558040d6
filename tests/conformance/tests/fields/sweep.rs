//! Checks a settled object from the read that it shares with its siblings, as a drift sweep does.

use anyhow::{Context, bail, ensure};
use davit_conformance::Runner;
use davit_engine::ports::Call;
use davit_engine::{Listed, Memo, Next, SharedRead};
use serde_json::Value;

use crate::base::{Base, Bases};
use crate::kind::Kind;
use crate::scene::Scene;

pub async fn run(runner: &Runner, kind: &Kind, bases: &mut Bases) -> anyhow::Result<()> {
    for base in bases.all(runner).await? {
        sweep(kind, base).await?;
    }
    Ok(())
}

async fn sweep(kind: &Kind, base: &Base) -> anyhow::Result<()> {
    let scene = Scene::of(base);
    scene.settle(&base.object.spec).await?;
    let (world, object) = (&scene.world, scene.world.current(&base.object)?);
    // The status catches up with the operations that have ended.
    world.settle(&object).await?;
    let mut memo = Memo::default();
    world.pass(&object, &mut memo).await?;
    let before = world.current(&object)?;
    let shared =
        match world.engine.shared_read(&kind.manifest, &before, &memo).context("it has no shared read")? {
            SharedRead::Same(call) => (call.clone(), read(&scene, &call).await?),
            SharedRead::Listed(listed) => (listed.own.clone(), item(&scene, &listed).await?),
        };
    let call = shared.0.path.clone();
    {
        let mut traffic = scene.traffic.lock();
        traffic.shared = Some(shared);
        traffic.writes.clear();
    }
    let next = world.pass(&object, &mut Memo::default()).await?;
    // The fixture turns drift checks off.
    if matches!(next, Next::Settled(None)) {
        return Ok(());
    }
    let traffic = scene.traffic.lock();
    ensure!(traffic.was_shared, "its pass does not read {call}");
    ensure!(traffic.writes.is_empty(), "its pass writes {:?}", traffic.writes);
    ensure!(matches!(next, Next::Settled(_)), "its pass does not settle");
    let after = world.current(&object)?;
    ensure!(after.status == before.status, "its status goes from {} to {}", before.status, after.status);
    Ok(())
}

async fn item(scene: &Scene, listed: &Listed) -> anyhow::Result<Value> {
    let mut call = listed.first_page.clone();
    loop {
        let page = read(scene, &call).await?;
        if let Some((_, item)) = listed.items(&page).find(|(id, _)| id == listed.id()) {
            return Ok(item.into_owned());
        }
        match listed.page_after(&page) {
            Some(next) => call = next,
            None => bail!("{} is not found in {}: {page}", listed.id(), call.path),
        }
    }
}

async fn read(scene: &Scene, call: &Call) -> anyhow::Result<Value> {
    let reply = scene.world.cloud.transport.send(call).await.ok().context("the simulator is silent")?;
    ensure!(reply.response.is_success(), "{} answers {}", call.path, reply.response.body);
    Ok(reply.response.body)
}
