//! Objects in a namespace that has no identity.

use std::sync::Arc;

use async_trait::async_trait;
use davit_engine::Object;
use davit_engine::ports::{Call, Cloud, ClusterError, ClusterWrites, Event, NoAnswer, Reply, Transport};
use jiff::Timestamp;
use serde_json::json;

pub(crate) const REASON: &str = "Unmanaged";

pub(crate) async fn report(
    cluster: &dyn ClusterWrites,
    object: &Object,
    message: &str,
) -> Result<(), ClusterError> {
    let (meta, before) = (&object.metadata, object.ready_condition());
    let since =
        before.filter(|ready| ready["status"] == "False").map(|ready| ready["lastTransitionTime"].clone());
    let since = since.unwrap_or_else(|| Timestamp::now().strftime("%Y-%m-%dT%H:%M:%SZ").to_string().into());
    let ready = json!({"type": "Ready", "status": "False", "reason": REASON, "message": message, "lastTransitionTime": since});
    if before != Some(&ready) || object.status["observedGeneration"] != meta.generation {
        let status = json!({"conditions": [ready], "observedGeneration": meta.generation});
        cluster.patch_status(object, &json!({"metadata": {"uid": meta.uid}, "status": status})).await?;
        cluster.publish(object, Event { warning: true, reason: REASON.into(), message: message.into() });
    }
    Ok(())
}

/// Lets the engine finish a deletion that needs no cloud call, such as an abandonment.
pub(crate) fn no_cloud(why: String) -> Cloud {
    davit_google::cloud(Arc::new(Nobody(why)))
}

struct Nobody(String);

#[async_trait]
impl Transport for Nobody {
    async fn send(&self, _: &Call) -> Result<Reply, NoAnswer> {
        Err(NoAnswer::withheld(self.0.clone()))
    }

    async fn principal(&self) -> String {
        "nobody".into()
    }
}
