//! Values that Compute takes in one spelling and returns in another.

use jiff::tz::Offset;
use serde_json::{Value, json};

use super::links;
use crate::error::Result;
use crate::json::Json;
use crate::names;
use crate::rest::Context;

/// Compute tells the time in California, to the millisecond.
pub fn now() -> String {
    format!("{:.3}", jiff::Timestamp::now().display_with_offset(Offset::constant(-8)))
}

pub fn respell(cx: &Context, name: &str, resource: &mut Value) -> Result<()> {
    links::each_link(resource, &mut |text| {
        if let Some(short) = names::short_ipv6(text) {
            *text = short;
        }
    });
    match names::collection(name) {
        "backendServices" if resource["logConfig"]["enable"] == true => {
            resource["logConfig"].fill(json!({"sampleRate": 1}));
        }
        "backendServices" if resource.has("logConfig") => drop(resource["logConfig"].remove("sampleRate")),
        "forwardingRules" if resource.text("IPAddress").contains("/addresses/") => {
            resource["IPAddress"] = cx.require(links::name_of(resource.text("IPAddress")))?["address"].take();
        }
        "resourcePolicies" => pad_start_times(resource),
        "subnetworks" if resource["purpose"] == "PRIVATE_RFC_1918" => resource["purpose"] = json!("PRIVATE"),
        _ => {}
    }
    Ok(())
}

/// `4:00` becomes `04:00`.
fn pad_start_times(value: &mut Value) {
    if value.text("startTime").find(':') == Some(1) {
        value["startTime"] = json!(format!("0{}", value.text("startTime")));
    }
    match value {
        Value::Array(items) => items.iter_mut().for_each(pad_start_times),
        Value::Object(fields) => fields.values_mut().for_each(pad_start_times),
        _ => {}
    }
}
