//! The hooks by which a service departs from the conventions.

use serde_json::Value;

use super::{Context, Progress, Started};
use crate::cloud::Cloud;
use crate::error::{ApiError, ErrorStyle, Result};
use crate::lag::Lag;

#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    /// Full resource names, update masks, and zero values left out of replies.
    Proto,
    /// The older APIs: short names, merge patches, and a `reason` in errors.
    Classic,
}

/// A service's departures from convention. A hook that may fail checks before it changes the store.
pub trait Service: Sync {
    fn dialect(&self) -> Dialect {
        Dialect::Proto
    }

    fn error_style(&self) -> ErrorStyle {
        match self.dialect() {
            Dialect::Proto => ErrorStyle::Status,
            Dialect::Classic => ErrorStyle::Both,
        }
    }

    /// The one name under which a resource with several is stored.
    fn canonical_name(&self, _cloud: &Cloud, name: String) -> String {
        name
    }

    /// Answers methods that follow no convention, and passes the rest on.
    fn handle(&self, cx: &mut Context) -> Result {
        cx.standard()
    }

    /// A resource that exists without being created.
    fn implicit(&self, _cx: &Context, _name: &str) -> Option<Value> {
        None
    }

    fn missing(&self, _cx: &Context, name: &str) -> ApiError {
        ApiError::not_found(name)
    }

    /// The id of a new resource, where convention would choose another.
    fn choose_id(&self, _cx: &Context, _resource: &Value) -> Result<Option<String>> {
        Ok(None)
    }

    fn on_create(&self, _cx: &mut Context, _name: &str, _resource: &mut Value) -> Result<()> {
        Ok(())
    }

    /// Runs for PATCH and PUT.
    fn on_update(&self, _cx: &mut Context, _name: &str, _old: &Value, _new: &mut Value) -> Result<()> {
        Ok(())
    }

    /// Runs last for every create and change, so a cleared field returns to its default here.
    fn on_write(&self, _cx: &mut Context, _name: &str, _resource: &mut Value) -> Result<()> {
        Ok(())
    }

    fn on_delete(&self, _cx: &mut Context, _name: &str, _resource: &Value) -> Result<()> {
        Ok(())
    }

    /// Adds what is derived from other resources, and hides what is never returned.
    fn on_read(&self, _cx: &Context, _name: &str, _resource: &mut Value) {}

    /// Whether names in this collection come back with the project's number in place of its id.
    fn numbers_project(&self, _collection: &str) -> bool {
        false
    }

    fn lag(&self, _collection: &str) -> Lag {
        Lag::None
    }

    /// Whether a reply includes a field when it is zero. Discovery does not say. It is asked about
    /// both `field` and `Message.field`.
    fn keeps_zero(&self, _field: &str) -> bool {
        false
    }

    /// Whether a PATCH without a mask replaces the whole resource.
    fn patch_replaces(&self) -> bool {
        false
    }

    /// Consulted only when there is no Discovery document to say.
    fn always_returns_operations(&self) -> bool {
        false
    }

    fn operation(&self, cx: &Context, started: &Started) -> Progress {
        cx.long_running(started)
    }

    /// The ancestor of `name` that takes one operation at a time, and the refusal of a second.
    fn exclusive_parent<'a>(&self, _name: &'a str) -> Option<(&'a str, ApiError)> {
        None
    }
}
