//! The reads that an export makes itself, and not through a plugin.

use anyhow::bail;
use davit_contract::manifest::Access;
use davit_engine::ports::{Call, Transport};
use serde_json::Value;

pub(crate) fn get(host: &str, path: String) -> Call {
    Call { http: "GET".into(), host: host.into(), path, body: None, access: Access::Read, project: None }
}

/// The body of a read that succeeds.
pub(crate) async fn fetch(transport: &dyn Transport, call: &Call) -> anyhow::Result<Value> {
    let response = transport.send(call).await?.response;
    if !response.is_success() {
        bail!("{}", response.fault().message);
    }
    Ok(response.body)
}
