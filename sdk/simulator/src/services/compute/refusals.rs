//! Resources and changes that Compute refuses, although each field by itself is valid.

use serde_json::Value;

use crate::error::{ApiError, Result};
use crate::json::Json;
use crate::names;

pub fn of_resource(name: &str, resource: &Value) -> Result<()> {
    let problem = match names::collection(name) {
        "healthChecks" => resource.fields().find_map(|(_, probe)| port_problem(probe)),
        "routers" => resource.items("nats").iter().find_map(nat_problem),
        _ => None,
    };
    problem.map_or(Ok(()), |problem| Err(ApiError::invalid(problem)))
}

pub fn of_change(old: &Value, new: &Value) -> Result<()> {
    in_one_direction(old, new, "secondaryIpRanges")?;
    let mut interfaces = old.items("networkInterfaces").iter().zip(new.items("networkInterfaces"));
    interfaces.try_for_each(|(old, new)| in_one_direction(old, new, "aliasIpRanges"))
}

fn in_one_direction(old: &Value, new: &Value, list: &str) -> Result<()> {
    let has_more = |a: &Value, b: &Value| a.items(list).iter().any(|item| !b.items(list).contains(item));
    if has_more(old, new) && has_more(new, old) {
        return Err(ApiError::invalid(format!("Cannot add and remove {list} in the same request.")));
    }
    Ok(())
}

fn port_problem(probe: &Value) -> Option<&'static str> {
    match probe.text("portSpecification") {
        "USE_SERVING_PORT" if probe.has("port") || probe.has("portName") => {
            Some("Neither port nor portName can be specified with USE_SERVING_PORT.")
        }
        "USE_NAMED_PORT" if probe.has("port") => Some("A port cannot be specified with USE_NAMED_PORT."),
        _ => None,
    }
}

fn nat_problem(nat: &Value) -> Option<&'static str> {
    let lists_subnetworks = nat["sourceSubnetworkIpRangesToNat"] == "LIST_OF_SUBNETWORKS";
    if nat["natIpAllocateOption"] == "AUTO_ONLY" && !nat.items("natIps").is_empty() {
        Some("External IP addresses cannot be specified when they are allocated automatically.")
    } else if !lists_subnetworks && !nat.items("subnetworks").is_empty() {
        Some("Subnetworks can be specified only with LIST_OF_SUBNETWORKS.")
    } else {
        None
    }
}
