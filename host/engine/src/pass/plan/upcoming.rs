//! Observes inside resources that a plan is yet to create. Google refuses that in many ways.

use std::collections::BTreeSet;
use std::sync::Arc;

use async_trait::async_trait;
use davit_contract::manifest::Manifest;
use davit_contract::message::{Container, Found, Observation};
use davit_contract::template;
use serde_json::json;

use crate::pass::bind::Bound;
use crate::pass::findings::Findings;
use crate::pass::observe;
use crate::pass::record::Record;
use crate::ports::{Call, Cloud, NoAnswer, Reply, Transport};
use crate::{Failure, Journal};

type Upcoming = BTreeSet<(String, String)>;

/// Takes a refusal for absence.
struct Vacant(Arc<dyn Transport>);

#[async_trait]
impl Transport for Vacant {
    async fn send(&self, call: &Call) -> Result<Reply, NoAnswer> {
        let mut reply = self.0.send(call).await?;
        if matches!(reply.response.status, 400 | 403) && !reply.response.may_pass() {
            reply.response.status = 404;
        }
        Ok(reply)
    }

    async fn principal(&self) -> String {
        self.0.principal().await
    }
}

pub(super) async fn observe(
    cloud: &Cloud,
    record: &mut Record,
    bound: &mut Bound<'_>,
    findings: &mut Findings,
    upcoming: &Upcoming,
) -> Result<Observation, Failure> {
    let observed = observe::observe(cloud, record, bound, findings).await;
    if bound.deleting || matches!(observed, Ok(Observation::Present(_))) {
        return observed;
    }
    let journal = &record.journal;
    match &journal.target {
        Some(kind) if upcoming.contains(&(journal.name.clone(), kind.clone())) => {
            Ok(Observation::Present(Found { live: json!({}), status: json!({}), name: None }))
        }
        // It is read again, since the create may need what the other reads find.
        None if observed.is_err() && has_upcoming_parent(bound.env.manifest, journal, upcoming) => {
            let vacant = Cloud { transport: Arc::new(Vacant(cloud.transport.clone())), ..cloud.clone() };
            Ok(observe::observe(&vacant, record, bound, findings).await.unwrap_or(Observation::Absent(None)))
        }
        _ => observed,
    }
}

fn has_upcoming_parent(manifest: &Manifest, journal: &Journal, upcoming: &Upcoming) -> bool {
    let (name, container) = (&journal.name, journal.container.as_ref().map(Container::name));
    let kinds_at = |name: &str| {
        let from = upcoming.range((name.to_owned(), String::new())..);
        from.take_while(|(own, _)| own == name).map(|(_, kind)| kind.as_str()).collect::<Vec<_>>()
    };
    // Services have names of the same form, so the kind must be one that could hold this one.
    let is_related = |kind: &str| {
        let (short, group) = kind.split_once('.').unwrap_or_default();
        let mut targets = manifest.references.iter().flat_map(|rule| &rule.targets);
        group == manifest.group || targets.any(|target| target.kind == kind || target.kind == short)
    };
    let mut ancestors = (1..name.split('/').count()).map(|count| template::ancestor(name, count));
    container.is_some_and(|container| !kinds_at(&container).is_empty())
        || ancestors.any(|ancestor| kinds_at(ancestor).into_iter().any(is_related))
}
