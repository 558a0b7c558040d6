//! Cloud DNS: zones, record sets, changes and policies.

use serde_json::{Value, json};

use super::{Dialect, Service, keep, require_unchanged};
use crate::cloud::Cloud;
use crate::error::{ApiError, Result};
use crate::json::Json;
use crate::rest::{Context, Progress, Started};
use crate::{ids, names};

pub struct Dns;

impl Service for Dns {
    fn dialect(&self) -> Dialect {
        Dialect::Classic
    }

    /// A zone also goes by its number.
    fn canonical_name(&self, cloud: &Cloud, name: String) -> String {
        let zone = names::prefix(&name, 4);
        let mut zones = cloud.store.starting_with(format!("dns/{}/", names::directory(zone)));
        match ids::is_number(names::id(zone)).then(|| zones.find(|(_, found)| found["id"] == names::id(zone)))
        {
            Some(Some((key, _))) => name.replacen(zone, &key["dns/".len()..], 1),
            _ => name,
        }
    }

    fn handle(&self, cx: &mut Context) -> Result {
        let call = cx.call;
        let zone = names::prefix(&call.name, 4);
        match (&*call.method, names::segments(&call.name).get(4..).unwrap_or_default()) {
            ("POST", ["changes"]) => {
                apply_change(cx, zone, &call.body)?;
                let id = (cx.members(&call.name).len() + 1).to_string();
                let mut change = call.body.clone();
                change.assign(json!({
                    "kind": "dns#change",
                    "id": id,
                    "startTime": ids::now(),
                    "status": "done",
                }));
                cx.put(&format!("{}/{id}", call.name), change.clone());
                Ok(change)
            }
            ("POST", ["rrsets"]) => {
                apply_change(cx, zone, &json!({"additions": [call.body]}))?;
                cx.read(&record_name(zone, &call.body))
            }
            ("GET", ["rrsets"]) => {
                cx.require(zone)?;
                let is_wanted = |record: &Value| {
                    ["name", "type"]
                        .iter()
                        .all(|key| call.parameter(key).is_none_or(|wanted| record[key] == wanted))
                };
                cx.page(records(cx, zone).into_iter().filter(is_wanted).collect())
            }
            ("GET", ["rrsets", _, _]) => cx.read(&call.name),
            _ => cx.standard(),
        }
    }

    fn choose_id(&self, _cx: &Context, resource: &Value) -> Result<Option<String>> {
        Ok(["responsePolicyName", "ruleName"]
            .iter()
            .find_map(|key| resource[key].as_str())
            .map(str::to_owned))
    }

    fn on_create(&self, cx: &mut Context, name: &str, resource: &mut Value) -> Result<()> {
        resource["id"] = json!(ids::digits(18));
        if names::collection(name) != "managedZones" {
            return Ok(());
        }
        let domain = resource.text("dnsName");
        if !domain.ends_with('.') {
            return Err(ApiError::invalid(format!(
                "Invalid value for 'dnsName': '{domain}' must end with a dot."
            )));
        }
        let servers = [1, 2, 3, 4].map(|index| format!("ns-cloud-a{index}.googledomains.com."));
        let authority = format!("{} cloud-dns-hostmaster.google.com. 1 21600 3600 259200 300", servers[0]);
        for (kind, data) in [("NS", json!(servers)), ("SOA", json!([authority]))] {
            let record = json!({
                "kind": "dns#resourceRecordSet",
                "name": domain,
                "type": kind,
                "ttl": 21600,
                "rrdatas": data,
            });
            cx.put(&record_name(name, &record), record);
        }
        resource.fill(json!({
            "nameServers": servers,
            "visibility": "public",
            "cloudLoggingConfig": {"kind": "dns#managedZoneCloudLoggingConfig"},
        }));
        Ok(())
    }

    fn on_update(&self, _cx: &mut Context, name: &str, old: &Value, new: &mut Value) -> Result<()> {
        keep(old, new, &["id", "nameServers"]);
        if names::collection(name) == "managedZones" {
            new.fill(json!({"visibility": old["visibility"]}));
            require_unchanged(old, new, &["dnsName", "visibility"])?;
        }
        Ok(())
    }

    fn on_delete(&self, cx: &mut Context, name: &str, resource: &Value) -> Result<()> {
        let is_custom = |record: &Value| {
            record["name"] != resource["dnsName"] || !matches!(record.text("type"), "NS" | "SOA")
        };
        if records(cx, name).iter().any(is_custom) {
            return Err(ApiError::invalid("The zone cannot be deleted because it is not empty.")
                .with_reason("containerNotEmpty"));
        }
        if names::collection(name) == "policies" && !resource.items("networks").is_empty() {
            return Err(
                ApiError::invalid("The policy cannot be deleted while networks use it.").with_reason("inUse")
            );
        }
        Ok(())
    }

    fn operation(&self, cx: &Context, started: &Started) -> Progress {
        let id = ids::uuid();
        Progress {
            name: format!("{}/operations/{id}", started.target),
            running: json!({
                "kind": "dns#operation",
                "id": id,
                "startTime": ids::now(),
                "status": "pending",
                "type": "UPDATE",
                "user": cx.call.principal,
                "zoneContext": {"newValue": started.result},
            }),
            ending: json!({"status": "done"}),
        }
    }
}

fn record_name(zone: &str, record: &Value) -> String {
    format!("{zone}/rrsets/{}/{}", record.text("name"), record.text("type"))
}

fn records(cx: &Context, zone: &str) -> Vec<Value> {
    cx.starting_with(&format!("{zone}/rrsets/")).map(|(_, record)| record.clone()).collect()
}

/// All or nothing. A deletion must repeat the record set exactly.
fn apply_change(cx: &mut Context, zone: &str, change: &Value) -> Result<()> {
    let domain = cx.require(zone)?.text("dnsName").to_owned();
    let mut deleted = Vec::new();
    for record in change.items("deletions") {
        let name = record_name(zone, record);
        let current = cx.require(&name)?;
        let data = |record: &Value| {
            record.items("rrdatas").iter().map(Value::to_string).collect::<std::collections::BTreeSet<_>>()
        };
        if current["ttl"] != record["ttl"] || data(&current) != data(record) {
            return Err(ApiError::new(
                412,
                format!("The deletion of '{name}' does not match the record set."),
            ));
        }
        deleted.push(name);
    }
    for record in change.items("additions") {
        let (name, owner) = (record_name(zone, record), record.text("name"));
        if owner != domain
            && !owner.ends_with(&format!(".{}", domain.trim_start_matches('.')))
            && domain != "."
        {
            return Err(ApiError::invalid(format!(
                "Invalid value for 'name': '{owner}' is not within '{domain}'."
            )));
        }
        if cx.stored(&name).is_some() && !deleted.contains(&name) {
            return Err(ApiError::already_exists(&name));
        }
    }
    deleted.iter().for_each(|name| cx.remove(name));
    for record in change.items("additions") {
        let mut record = record.clone();
        record.fill(json!({"kind": "dns#resourceRecordSet"}));
        if record["type"] == "AAAA" && record.has("rrdatas") {
            for address in record.items_mut("rrdatas") {
                if let Some(short) = address.as_str().and_then(names::short_ipv6) {
                    *address = short.into();
                }
            }
        }
        cx.put(&record_name(zone, &record), record);
    }
    Ok(())
}
