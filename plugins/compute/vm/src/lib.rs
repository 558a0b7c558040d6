//! What the hooks of instances and of instance templates share.
//!
//! `vm` is an instance, or a template's `properties`.

use davit_sdk::{Fault, Kind, Result, Value, json, path, template};

/// The view that holds the startup script, which the API keeps among the metadata.
pub const STARTUP_SCRIPT: &str = "startupScript";
pub const STARTUP_KEY: &str = "startup-script";

/// The value for the [`STARTUP_SCRIPT`] view.
pub fn startup_script(vm: &Value) -> Value {
    let script = path::items(vm, "metadata.items").iter().find(|item| item["key"] == STARTUP_KEY);
    script.map(|item| item["value"].clone()).unwrap_or_default()
}

/// Finishes the spec's translation. Subnetworks that have only a short name lie in `region`.
pub fn complete(kind: &Kind, region: Option<&str>, creating: bool, vm: &mut Value) -> Result<()> {
    add_startup_script(kind, creating, vm)?;
    for (index, given) in path::items(kind.spec(), "networkInterface").iter().enumerate() {
        if let Some(link) = subnetwork(kind, region, given)? {
            vm["networkInterfaces"][index]["subnetwork"] = link.into();
        }
    }
    if let Some(accelerators) = vm.get_mut("guestAccelerators").and_then(Value::as_array_mut) {
        accelerators.retain(|accelerator| accelerator["acceleratorCount"] != 0);
    }
    if kind.spec()["serviceAccount"] == json!({}) {
        vm["serviceAccounts"] = json!([]);
    }
    if creating {
        for (list, access) in [("accessConfigs", "ONE_TO_ONE_NAT"), ("ipv6AccessConfigs", "DIRECT_IPV6")] {
            let at = format!("networkInterfaces[].{list}[]");
            path::visit_mut(vm, &at, &mut |_, config| config["type"] = access.into());
        }
        if let Some(items) = vm.pointer_mut("/metadata/items").and_then(Value::as_array_mut) {
            items.sort_by(|a, b| a["key"].as_str().cmp(&b["key"].as_str()));
        }
    }
    Ok(())
}

/// Sets a value unless the spec has.
pub fn default(document: &mut Value, at: &str, value: impl Into<Value>) {
    if path::get(document, at).is_none() {
        path::set(document, at, value.into());
    }
}

/// Whether Google may take the VM away, and so neither migrates nor restarts it.
pub fn is_preemptible(vm: &Value) -> bool {
    vm["scheduling"]["preemptible"] == true || vm["scheduling"]["provisioningModel"] == "SPOT"
}

fn add_startup_script(kind: &Kind, creating: bool, vm: &mut Value) -> Result<()> {
    let Some(script) = kind.spec()["metadataStartupScript"].as_str().filter(|script| !script.is_empty())
    else {
        return Ok(());
    };
    match path::items(vm, "metadata.items").iter().find(|item| item["key"] == STARTUP_KEY) {
        Some(item) if item["value"] != script => Err(Fault::invalid(format!(
            "spec.metadataStartupScript contradicts {STARTUP_KEY} in spec.metadata; keep one"
        ))),
        None if creating || kind.spec()["metadata"].is_array() => {
            path::set(vm, "metadata.items[]", json!({"key": STARTUP_KEY, "value": script}));
            Ok(())
        }
        _ => Ok(()),
    }
}

/// The link to an interface's subnetwork, where the spec gives a short name.
fn subnetwork(kind: &Kind, region: Option<&str>, interface: &Value) -> Result<Option<String>> {
    let given =
        template::relative_name(path::get_str(interface, "subnetworkRef.external").unwrap_or_default());
    let stated = interface["subnetworkProject"].as_str().filter(|project| !project.is_empty());
    let project = stated.or(kind.identity.vars.get("project").map(String::as_str)).unwrap_or_default();
    match (&given.split('/').collect::<Vec<_>>()[..], region) {
        ([""], _) if stated.is_some() => {
            Err(Fault::invalid("spec.networkInterface[].subnetworkProject needs a subnetworkRef beside it"))
        }
        (["projects", own, ..], _) if stated.is_some_and(|stated| stated != *own) => {
            Err(Fault::invalid(format!(
                "spec.networkInterface[].subnetworkProject is {project}, but the subnetwork is in {own}; make them agree"
            )))
        }
        ([""], _) => Ok(None),
        (["regions", ..], _) => Ok(Some(format!("projects/{project}/{given}"))),
        ([name], Some(region)) => Ok(Some(format!("projects/{project}/regions/{region}/subnetworks/{name}"))),
        ([name], None) => {
            Err(Fault::invalid(format!("set spec.region to say where the subnetwork {name} is")))
        }
        _ => Ok(None),
    }
}
