//! BigQuery reservations, between which an assignment can move.

use super::Service;
use crate::error::Result;
use crate::ids;
use crate::json::Json;
use crate::rest::Context;

pub struct Reservations;

impl Service for Reservations {
    fn handle(&self, cx: &mut Context) -> Result {
        let call = cx.call;
        if call.verb() != "move" {
            return cx.standard();
        }
        let id = call.body["assignmentId"].as_str().map_or_else(|| ids::digits(18), str::to_owned);
        let moved = format!("{}/assignments/{id}", call.body.text("destinationId"));
        cx.insert(&moved, cx.require(&call.name)?)?;
        cx.remove(&call.name);
        cx.read(&moved)
    }
}
