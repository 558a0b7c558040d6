//! The step in which an earlier build makes the resource, and this one takes it over.

use std::sync::Arc;

use anyhow::{Context, ensure};
use davit_contract::{path, schema};
use davit_engine::ports::{Catalog, Plugin};
use davit_engine::{Failure, Object};

use super::settle::Patience;
use super::stage::{Stage, World};
use super::steps::Verdict;
use super::{Trial, objects};

/// A catalog in which one kind has its earlier build.
struct Before {
    catalog: Arc<dyn Catalog>,
    earlier: Arc<dyn Plugin>,
}

impl Catalog for Before {
    fn find(&self, kind: &str) -> Option<Arc<dyn Plugin>> {
        if self.earlier.manifest().answers_to(kind) {
            Some(self.earlier.clone())
        } else {
            self.catalog.find(kind)
        }
    }

    fn policy_editors(&self) -> Vec<Arc<dyn Plugin>> {
        self.catalog.policy_editors()
    }
}

impl Stage {
    pub(super) async fn upgrade(&self, trial: &Trial) -> anyhow::Result<Verdict> {
        let earlier = trial.earlier.clone().context("there is no earlier build")?;
        // The API server would have pruned the fields that are new.
        let mut object = self.first().clone();
        let earlier_schema = objects::schema_of(earlier.manifest(), "spec");
        for (field, problem) in schema::violations(&earlier_schema, &object.spec, "") {
            if matches!(problem, schema::Problem::Unknown(_)) {
                path::remove(&mut object.spec, &field);
            }
        }
        if let Err(error) = objects::complete(&mut object, earlier.manifest()) {
            return Verdict::skipped(format!("the object does not fit the earlier build: {error:#}"));
        }
        let catalog: Arc<dyn Catalog> = Arc::new(Before { catalog: trial.catalog.clone(), earlier });
        let mut before = World::empty(&catalog, self.world.cloud.clone(), self.world.clock.clone());
        before.cluster = self.world.cluster.clone();
        before.cluster.apply(object.clone());
        match self.settle_in(&before, &object, Patience::Usual).await {
            Err(error) if error.is::<Failure>() => {
                return Verdict::skipped(format!("the earlier build cannot create the object: {error:#}"));
            }
            created => created.context("under the earlier build")?,
        }

        let (writes, what) = (self.writes(), "for an object of the earlier build");
        objects::complete(&mut object, &self.manifest).context(what)?;
        self.world.cluster.apply(object.clone());
        self.expect_steady(&object).await.context(what)?;
        let children = || Vec::from_iter(self.children(&object).iter().map(Object::title));
        let earlier_children = children();
        self.settle(&object).await.context(what)?;
        ensure!(
            children() == earlier_children,
            "its children changed from {earlier_children:?} to {:?}",
            children()
        );
        ensure!(self.writes() == writes, "it wrote although only the plugin had changed");
        for version in &self.objects.versions {
            self.apply(version).await.context("an update after the upgrade")?;
        }
        self.delete().await.context("the delete after the upgrade")?;
        Ok(Verdict::Passed)
    }
}
