//! OS Config: each change to a policy assignment is a revision, rolled out at once.

use serde_json::{Value, json};

use super::Service;
use crate::error::Result;
use crate::json::Json;
use crate::rest::Context;
use crate::{ids, names};

pub struct OsConfig;

impl Service for OsConfig {
    fn numbers_project(&self, _collection: &str) -> bool {
        true
    }

    fn on_write(&self, _cx: &mut Context, name: &str, assignment: &mut Value) -> Result<()> {
        if names::collection(name) == "osPolicyAssignments" {
            assignment.assign(json!({
                "baseline": true,
                "revisionCreateTime": ids::now(),
                "revisionId": ids::uuid(),
                "rolloutState": "SUCCEEDED",
            }));
        }
        Ok(())
    }
}
