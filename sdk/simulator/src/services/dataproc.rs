//! Dataproc, whose clusters are named by a field of their own.

use serde_json::Value;

use super::Service;
use crate::error::Result;
use crate::rest::Context;

pub struct Dataproc;

impl Service for Dataproc {
    fn keeps_zero(&self, field: &str) -> bool {
        field == "internalIpOnly"
    }

    fn choose_id(&self, _cx: &Context, resource: &Value) -> Result<Option<String>> {
        Ok(resource["clusterName"].as_str().map(str::to_owned))
    }
}
