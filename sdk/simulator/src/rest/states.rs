//! The state that a resource reports: under way, settled or failed.

use serde_json::{Value, json};

use super::Context;
use crate::discovery::Schema;
use crate::json::Json;
use crate::operations::Change;
use crate::store::Store;

pub const STATE_FIELDS: [&str; 3] = ["state", "status", "lifecycleState"];
pub const SETTLED: [&str; 10] = [
    "ACTIVE",
    "READY",
    "RUNNING",
    "RUNNABLE",
    "ENABLED",
    "AVAILABLE",
    "SUCCEEDED",
    "CREATED",
    "STATE_ACTIVE",
    "STATE_READY",
];
const CREATING: [&str; 3] = ["CREATING", "PROVISIONING", "PENDING_CREATE"];
const DELETING: [&str; 3] = ["DELETING", "STOPPING", "PENDING_DELETE"];
const FAILED: [&str; 5] = ["FAILED", "ERROR", "STATE_FAILED", "CREATE_FAILED", "FAILED_PERMANENTLY"];

impl Context<'_> {
    /// Shows a resource as being created or deleted while that is under way.
    pub(super) fn show_progress(&self, name: &str, resource: &mut Value) {
        let key = self.key(name);
        let mut unfinished = self.cloud.operations.unfinished.iter();
        let states = match unfinished.rfind(|operation| operation.target == key).map(|it| it.change) {
            Some(Change::Create) => CREATING,
            Some(Change::Delete) => DELETING,
            Some(Change::Other) | None => return,
        };
        if let Some(state) = self.call.schema_of(name).and_then(|schema| self.in_state(schema, &states)) {
            resource.merge(&state);
        }
    }

    /// Marks the target of a failed operation, if its API has a state for that. A create keeps what
    /// it has `written`; any other write has changed nothing else.
    pub(super) fn leave_failed(&mut self, written: Store) {
        let Some(name) = self.operation_target.take() else { return };
        let Some(state) = self.call.schema_of(&name).and_then(|schema| self.in_state(schema, &FAILED)) else {
            return;
        };
        if self.stored(&name).is_none() {
            self.cloud.store = written;
            if let Some(operation) = self.cloud.operations.unfinished.back_mut() {
                operation.change = Change::Create;
            }
        }
        if let Some(resource) = self.stored_mut(&name) {
            resource.merge(&state);
        }
    }

    /// The merge patch that gives a resource the first of `states` that it can have. Some APIs hold
    /// the state in a message, as `status.state` or `state.code`.
    pub(super) fn in_state(&self, schema: &Schema, states: &[&str]) -> Option<Value> {
        let nested = |field: &Schema| {
            let holder = self.call.resolve(field)?;
            let mut keys = ["state", "code"].into_iter();
            keys.find_map(|key| Some(json!({key: holder.field(key)?.1.first_value(states)?})))
        };
        STATE_FIELDS.iter().find_map(|key| {
            let (_, field) = schema.field(key)?;
            let state = field.first_value(states).map(Value::from).or_else(|| nested(field))?;
            Some(json!({*key: state}))
        })
    }
}
