//! Virtual machines: their disks, interfaces, and the changes that need them stopped.

use serde_json::{Value, json};

use super::links;
use crate::error::{ApiError, Result};
use crate::json::Json;
use crate::rest::Context;
use crate::{ids, names};

const NEED_A_STOP: [&str; 6] = [
    "setMachineResources",
    "setMachineType",
    "setMinCpuPlatform",
    "setServiceAccount",
    "updateDisplayDevice",
    "updateShieldedInstanceConfig",
];

pub fn handle(cx: &mut Context) -> Result {
    let call = cx.call;
    let (name, body) = (&call.name, &call.body);
    if NEED_A_STOP.contains(&call.verb()) && cx.require(name)?["status"] != "TERMINATED" {
        let message = format!("The resource '{name}' is not ready: stop it first.");
        return Err(ApiError::invalid(message).with_reason("resourceNotReady"));
    }
    match call.verb() {
        "startWithEncryptionKey" | "reset" => cx.change(json!({"status": "RUNNING"})),
        "setServiceAccount" => cx.change(json!({
            "serviceAccounts": body.has("email").then_some([body]),
        })),
        "setMachineResources" => cx.change(json!({"guestAccelerators": body["guestAccelerators"]})),
        "setDiskAutoDelete" => cx.edit(name, |instance| {
            let device = call.parameter("deviceName").unwrap_or_default();
            let disk = instance.items_mut("disks").iter_mut().find(|disk| disk["deviceName"] == device);
            disk.ok_or_else(|| ApiError::invalid(format!("No disk is attached as '{device}'.")))?["autoDelete"] =
                json!(call.flag("autoDelete"));
            Ok(())
        }),
        "attachDisk" => cx.edit(name, |instance| {
            instance.items_mut("disks").push(body.clone());
            Ok(())
        }),
        "detachDisk" => cx.edit(name, |instance| {
            let device = call.parameter("deviceName").unwrap_or_default();
            let disks = instance.items_mut("disks");
            let index = disks.iter().position(|disk| disk["deviceName"] == device);
            disks.remove(
                index.ok_or_else(|| ApiError::invalid(format!("No disk is attached as '{device}'.")))?,
            );
            Ok(())
        }),
        verb @ ("addAccessConfig"
        | "updateAccessConfig"
        | "deleteAccessConfig"
        | "updateNetworkInterface") => cx.edit(name, |instance| {
            let wanted = call.parameter("networkInterface").unwrap_or_default();
            let interface = instance
                .items_mut("networkInterfaces")
                .iter_mut()
                .find(|interface| interface["name"] == wanted);
            let interface = interface
                .ok_or_else(|| ApiError::invalid(format!("There is no network interface '{wanted}'.")))?;
            match verb {
                "updateNetworkInterface" => interface.merge(body),
                "deleteAccessConfig" => drop(interface.remove("accessConfigs")),
                _ => interface["accessConfigs"] = json!([body]),
            }
            Ok(())
        }),
        _ => cx.standard(),
    }
}

/// Turns each `initializeParams` into a disk of its own.
pub fn create_disks(cx: &mut Context, name: &str, instance: &mut Value) -> Result<()> {
    for (index, disk) in instance.items_mut("disks").iter_mut().enumerate() {
        let Some(parameters) = disk.remove("initializeParams").filter(|_| disk["type"] != "SCRATCH") else {
            continue;
        };
        let default_id =
            if index == 0 { names::id(name).to_owned() } else { format!("{}-{index}", names::id(name)) };
        let disk_name = format!(
            "{}/disks/{}",
            names::parent(name),
            parameters["diskName"].as_str().unwrap_or(&default_id)
        );
        let size = parameters.integer("diskSizeGb").unwrap_or(10).to_string();
        let new_disk = json!({
            "labels": parameters["labels"],
            "sizeGb": size,
            "sourceImage": parameters["sourceImage"],
            "type": parameters["diskType"],
        });
        cx.insert(&disk_name, new_disk)?;
        disk.assign(json!({"diskSizeGb": size, "source": links::to(&disk_name)}));
    }
    Ok(())
}

pub fn complete(name: &str, instance: &mut Value) {
    complete_properties(instance);
    instance.fill(json!({
        "cpuPlatform": "Intel Broadwell",
        "deletionProtection": false,
        "status": "RUNNING",
        "tags": {},
    }));
    for disk in instance.items_mut("disks") {
        disk.fill(json!({"autoDelete": false, "interface": "SCSI"}));
        if let Some(key) = disk.get_mut("diskEncryptionKey")
            && let Some(raw) = key.remove("rawKey")
        {
            key["sha256"] = json!(ids::fingerprint(&raw));
        }
    }
    let (project, region) = (names::prefix(name, 2), names::region(names::part(name, "zones")));
    for interface in instance.items_mut("networkInterfaces") {
        let seed = format!("{name}/{}", interface.text("name"));
        if !interface.has("subnetwork") {
            interface.fill(json!({
                "network": links::to(&format!("{project}/global/networks/default")),
            }));
            let network = names::id(interface.text("network"));
            interface["subnetwork"] =
                json!(links::to(&format!("{project}/regions/{region}/subnetworks/{network}")));
        }
        interface.fill(json!({
            "fingerprint": ids::etag(),
            "networkIP": ids::private_ip(&seed),
            "stackType": "IPV4_ONLY",
        }));
        for access in interface.items_mut("accessConfigs") {
            access.fill(json!({
                "name": "external-nat",
                "natIP": ids::public_ip(&seed),
                "networkTier": "PREMIUM",
                "type": "ONE_TO_ONE_NAT",
            }));
        }
    }
}

/// The defaults that an instance shares with a template.
pub fn complete_properties(properties: &mut Value) {
    properties.at("metadata").fill(json!({"kind": "compute#metadata"}));
    let scheduling = properties.at("scheduling");
    let is_spot = scheduling["preemptible"] == true || scheduling["provisioningModel"] == "SPOT";
    scheduling.fill(json!({
        "automaticRestart": !is_spot,
        "onHostMaintenance": if is_spot { "TERMINATE" } else { "MIGRATE" },
        "preemptible": false,
        "provisioningModel": "STANDARD",
    }));
    for (index, disk) in properties.items_mut("disks").iter_mut().enumerate() {
        disk.fill(json!({
            "boot": false,
            "deviceName": format!("persistent-disk-{index}"),
            "kind": "compute#attachedDisk",
            "mode": "READ_WRITE",
            "type": "PERSISTENT",
        }));
        *disk.at("index") = json!(index);
    }
    for (index, interface) in properties.items_mut("networkInterfaces").iter_mut().enumerate() {
        interface.fill(json!({"kind": "compute#networkInterface", "name": format!("nic{index}")}));
    }
}
