//! Where a recording's create, update and delete begin and end. The log does not mark them.

use anyhow::Context;
use davit_contract::message::{Effect, Response};
use davit_engine::{Object, Plan};
use serde_json::Value;

use super::Run;
use crate::recording::Request;

/// One object's plan at one position after another. Most writes in a log are of other resources, so the
/// plan is made again only where one of its reads gets another answer.
#[derive(Default)]
struct Scan {
    reads: Vec<(String, Response)>,
    planned: Option<Planned>,
}

type Planned = anyhow::Result<(Plan, Vec<Request>)>;

impl Scan {
    async fn plan_at(&mut self, run: &Run<'_>, position: usize, object: &Object) -> &Planned {
        let holds = self.reads.iter().all(|(path, answer)| run.recording.read(position, path) == *answer);
        let planned = match self.planned.take().filter(|_| holds) {
            Some(planned) => planned,
            None => {
                let planned = run.plan_at(position, object).await;
                self.reads = std::mem::take(&mut run.replay.state().reads);
                planned
            }
        };
        self.planned.insert(planned)
    }
}

impl Run<'_> {
    /// The recorded write that our first one stands for; or, if the resource was there, where it was read.
    pub(super) async fn start_of_create(&self, object: &Object) -> anyhow::Result<usize> {
        let object = self.world.current(object)?;
        let mut scan = Scan::default();
        let (mut nearest, mut adopted, mut first) = (None, None, None);
        for position in self.recording.writes(0).map(|(position, _)| position).chain([self.recording.0.len()])
        {
            let (plan, requests) = match scan.plan_at(self, position, &object).await {
                Ok(planned) => planned,
                Err(error) => {
                    first.get_or_insert(format!("{error:#}"));
                    continue;
                }
            };
            let recorded = self.recording.0.get(position).map(|exchange| &exchange.request);
            match requests.first().filter(|ours| recorded.is_some_and(|recorded| recorded.is_like(ours))) {
                Some(ours) if self.replay.differences(ours, position).is_empty() => return Ok(position),
                Some(ours) => {
                    let distance =
                        (plan.calls[0].0 != Effect::Create, self.replay.differences(ours, position).len());
                    nearest = nearest.into_iter().chain([(distance, position)]).min();
                }
                // Only a resource that no recorded write made counts as adopted.
                None if plan.live.is_some() && first.is_none() && nearest.is_none() => {
                    adopted = adopted.or(Some(position))
                }
                None if !requests.is_empty()
                    && plan.live.is_none()
                    && self.was_seen_absent(position, plan) =>
                {
                    first = Some(format!("the recording has no {}", requests[0]));
                }
                None => {}
            }
        }
        let is_create = nearest.is_some_and(|((is_update, _), _)| !is_update);
        let nearest = nearest.map(|(_, position)| position);
        if is_create {
            nearest
        } else {
            adopted.filter(|at| nearest.is_none_or(|nearest| *at < nearest)).or(nearest)
        }
        .with_context(|| first.unwrap_or_else(|| "the recording has no write like our create".into()))
    }

    /// Whether the recording itself, and not a gap in it, shows the resource missing at a position.
    fn was_seen_absent(&self, position: usize, plan: &Plan) -> bool {
        let is_own = |request: &Request| {
            request.path.ends_with(&plan.journal.name)
                || request.touches(&format!("{}/{}", request.service(), plan.journal.name))
        };
        self.recording.0.iter().take(position + 1).any(|exchange| {
            is_own(&exchange.request) && (exchange.request.is_write || exchange.response.status == 404)
        })
    }

    /// The first recorded write of the deletion; if we make none, the end of the object's writes.
    pub(super) async fn start_of_delete(&self, from: usize) -> anyhow::Result<usize> {
        let mut object = self.world.deleting(&self.fixture.create)?;
        // The update has yet to be made, so the delete is planned from its manifest alone.
        if let Some(update) = self.fixture.update.as_ref().filter(|_| self.edits_policy()) {
            object.spec = update.spec.clone();
            object.status = Value::Null;
            object.metadata.annotations.remove(davit_engine::annotations::JOURNAL);
        }
        object
            .metadata
            .annotations
            .extend(self.fixture.update.iter().flat_map(|update| update.metadata.annotations.clone()));
        let (mut scan, mut alike) = (Scan::default(), None);
        for (position, recorded) in self.recording.writes(from) {
            let Ok((_, requests)) = scan.plan_at(self, position, &object).await else { continue };
            match requests.first().filter(|ours| recorded.is_like(ours)) {
                // An update that empties the resource can look like the `PATCH` that deletes it.
                Some(ours) if self.fixture.update.is_some() && self.is_patched_next(ours, position) => {}
                Some(ours) if self.replay.differences(ours, position).is_empty() => return Ok(position),
                Some(_) => alike = Some(position),
                None => {}
            }
        }
        let first_delete = self
            .recording
            .writes(from)
            .find(|(_, write)| write.http == "DELETE")
            .map(|(position, _)| position);
        Ok(alike.or(first_delete).unwrap_or(self.recording.0.len()))
    }

    fn is_patched_next(&self, ours: &Request, position: usize) -> bool {
        self.recording.writes(position + 1).next().is_some_and(|(next, write)| {
            write.http == "PATCH" && write.is_like(ours) && self.replay.differences(ours, next).is_empty()
        })
    }

    /// Where the delete starts, unless the recording deleted the parent first.
    pub(super) fn end_of_update(&self, from: usize, deleted: usize) -> usize {
        let own = self.recording.0.get(deleted).map_or("", |exchange| &exchange.request.path);
        let is_parents =
            |write: &Request| write.http == "DELETE" && own.starts_with(&format!("{}/", write.path));
        let mut writes = self.recording.writes(from).take_while(|(position, _)| *position < deleted);
        writes.find(|(_, write)| is_parents(write)).map_or(deleted, |(position, _)| position)
    }
}
