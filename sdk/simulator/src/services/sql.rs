//! Cloud SQL: instances, databases, users and client certificates.

use serde_json::{Value, json};

use super::{Dialect, Service, keep, require_unchanged};
use crate::error::{ApiError, Result};
use crate::json::Json;
use crate::rest::{Context, Progress, Started};
use crate::{ids, names};

const CERTIFICATE_SECONDS: i64 = 10 * 365 * 24 * 3600;

pub struct Sql;

impl Service for Sql {
    fn dialect(&self) -> Dialect {
        Dialect::Classic
    }

    fn handle(&self, cx: &mut Context) -> Result {
        let call = cx.call;
        let name = &call.name;
        let segments = names::segments(name);
        let inside = segments.get(4..).unwrap_or_default();
        if let ["users" | "databases", ..] = inside
            && cx.stored(names::prefix(name, 4)).is_some_and(|it| is_stopped(it) || it["state"] != "RUNNABLE")
        {
            return Err(ApiError::invalid("Invalid request: Invalid request since instance is not running."));
        }
        match (&*call.method, call.verb(), inside) {
            ("GET", "", ["users", user]) => cx.read(&find_user(cx, user)),
            ("PUT" | "DELETE", "", ["users"]) => {
                cx.require(names::directory(name))?;
                let user = find_user(cx, call.parameter("name").unwrap_or(call.body.text("name")));
                if call.method == "DELETE" {
                    return cx.delete(&user);
                }
                cx.edit(&user, |user| {
                    user.merge(&call.body);
                    Ok(())
                })
            }
            ("POST", "", ["sslCerts"]) => create_certificate(cx),
            (_, "restart", []) => cx.reply(name),
            (_, "promoteReplica", []) => {
                cx.change(json!({"instanceType": "CLOUD_SQL_INSTANCE", "masterInstanceName": null}))
            }
            (_, "clone", []) => {
                let id = call.body["cloneContext"].text("destinationInstanceName");
                let mut copy = json!({"name": id});
                keep(&cx.require(name)?, &mut copy, &["databaseVersion", "region", "settings"]);
                for (asked, place) in [("preferredZone", "zone"), ("preferredSecondaryZone", "secondaryZone")]
                {
                    if let Some(zone) = call.body["cloneContext"].get(asked) {
                        *copy.at("settings").at("locationPreference").at(place) = zone.clone();
                    }
                }
                let copy_name = format!("{}/{id}", names::directory(name));
                cx.insert(&copy_name, copy)?;
                cx.reply(&copy_name)
            }
            _ => cx.standard(),
        }
    }

    /// An instance that has been deleted answers 403, as if it were someone else's.
    fn missing(&self, cx: &Context, name: &str) -> ApiError {
        match names::collection(name) {
            "instances" if cx.was_deleted(name) => {
                ApiError::new(403, "The client is not authorized to make this request.")
                    .with_reason("notAuthorized")
            }
            "instances" => ApiError::new(404, "The Cloud SQL instance does not exist.")
                .with_reason("instanceDoesNotExist"),
            _ => ApiError::not_found(name),
        }
    }

    fn choose_id(&self, cx: &Context, user: &Value) -> Result<Option<String>> {
        if names::id(&cx.call.name) != "users" || !user.has("name") {
            return Ok(None);
        }
        let is_mysql =
            cx.require(names::directory(&cx.call.name))?.text("databaseVersion").starts_with("MYSQL");
        let host =
            user["host"].as_str().filter(|host| !host.is_empty()).unwrap_or(if is_mysql { "%" } else { "" });
        Ok(Some(format!("{}@{host}", user.text("name"))))
    }

    fn on_create(&self, cx: &mut Context, name: &str, resource: &mut Value) -> Result<()> {
        if names::collection(name) != "instances" {
            return Ok(());
        }
        resource.fill(json!({"databaseVersion": "MYSQL_8_0", "region": "us-central1"}));
        let (project, id, region) = (names::project(name), names::id(name), resource.text("region"));
        let (user, host) = match resource.text("databaseVersion").split('_').next() {
            Some("POSTGRES") => ("postgres", ""),
            Some("SQLSERVER") => ("sqlserver", ""),
            _ => ("root", "%"),
        };
        let is_replica = resource.has("masterInstanceName");
        let user_body = json!({
            "kind": "sql#user",
            "name": user,
            "host": host,
            "instance": id,
            "project": project,
        });
        cx.put(&format!("{name}/users/{user}@{host}"), user_body);
        resource.fill(json!({
            "backendType": "SECOND_GEN",
            "connectionName": format!("{project}:{region}:{id}"),
            "gceZone": format!("{region}-a"),
            "instanceType": if is_replica { "READ_REPLICA_INSTANCE" } else { "CLOUD_SQL_INSTANCE" },
            "serverCaCert": certificate(id, "Simulated server CA"),
            "serviceAccountEmailAddress": format!("p{}-{}@gcp-sa-cloud-sql.iam.gserviceaccount.com", ids::project_number(project), ids::hex(6)),
        }));
        resource["state"] = json!(if lacks_connection(cx, resource) { "FAILED" } else { "RUNNABLE" });
        Ok(())
    }

    fn on_update(&self, cx: &mut Context, name: &str, old: &Value, new: &mut Value) -> Result<()> {
        if names::collection(name) != "instances" {
            return Ok(());
        }
        let version = cx.call.body["settings"].integer("settingsVersion");
        if version.is_some() && version != old["settings"].integer("settingsVersion") {
            return Err(ApiError::new(412, "The settings have changed since they were read.")
                .with_reason("staleData"));
        }
        // Even a PUT replaces only the settings and what else it names.
        new.fill(old.clone());
        *new.at("settings").at("settingsVersion") = old["settings"]["settingsVersion"].clone();
        let network = &new["settings"]["ipConfiguration"];
        let needs_certificate = network["sslMode"] == "TRUSTED_CLIENT_CERTIFICATE_REQUIRED";
        if needs_certificate && network["requireSsl"] != true {
            return Err(ApiError::invalid("This sslMode needs requireSsl to be true."));
        }
        let others = |instance: &Value| {
            let mut settings = instance["settings"].clone();
            settings.remove("activationPolicy");
            settings
        };
        if is_stopped(new) && others(old) != others(new) {
            return Err(ApiError::invalid(
                "Only the activation policy can change on an instance that is stopped, or in the call that stops it.",
            ));
        }
        require_unchanged(old, new, &["region"])
    }

    fn on_write(&self, cx: &mut Context, name: &str, resource: &mut Value) -> Result<()> {
        let instance = names::prefix(name, 4);
        resource.assign(json!({
            "password": null, "rootPassword": null, "project": names::project(name),
            "selfLink": format!("https://sqladmin.googleapis.com/{}/{name}", cx.call.base),
        }));
        match names::collection(name) {
            "instances" => complete_instance(name, resource),
            "databases" if cx.require(instance)?.text("databaseVersion").starts_with("POSTGRES") => {
                resource.fill(json!({"charset": "UTF8", "collation": "en_US.UTF8"}));
            }
            "databases" => resource.fill(json!({
                "charset": "utf8",
                "collation": "utf8_general_ci",
            })),
            _ => {
                let host = name.rsplit('@').next().map(|host| host.replace("%2F", "/"));
                resource.assign(json!({"host": host, "kind": "sql#user"}));
            }
        }
        if name != instance {
            resource["instance"] = json!(names::id(instance));
        }
        Ok(())
    }

    fn on_delete(&self, cx: &mut Context, name: &str, resource: &Value) -> Result<()> {
        if resource["settings"]["deletionProtectionEnabled"] == true {
            return Err(ApiError::invalid("The instance is protected against deletion."));
        }
        // A replica names its primary as `NAME` or `PROJECT:NAME`.
        let follows =
            |other: &Value| other.text("masterInstanceName").rsplit(':').next() == Some(names::id(name));
        if cx.starting_with(&format!("{}/", names::directory(name))).any(|(_, other)| follows(other)) {
            let message = "The requested operation is not valid for a replication master instance.";
            return Err(ApiError::invalid(message).with_reason("errorReplicationMasterInvalidOperation"));
        }
        Ok(())
    }

    fn always_returns_operations(&self) -> bool {
        true
    }

    fn operation(&self, cx: &Context, started: &Started) -> Progress {
        let (call, instance) = (cx.call, names::prefix(started.target, 4));
        let name = format!("{}/operations/{}", names::prefix(instance, 2), ids::uuid());
        let action = match (&*call.method, call.verb()) {
            ("POST", "") => "CREATE",
            ("DELETE", _) => "DELETE",
            _ => "UPDATE",
        };
        let subject = match names::collection(started.target) {
            "databases" => "_DATABASE",
            "users" => "_USER",
            _ => "",
        };
        let link = |name: &str| format!("https://sqladmin.googleapis.com/{}/{name}", call.base);
        let error = |failure: &ApiError| {
            json!({
                "kind": "sql#operationErrors",
                "errors": [{"kind": "sql#operationError", "code": failure.status, "message": failure.message}],
            })
        };
        let has_failed = action == "CREATE" && started.result["state"] == "FAILED";
        let unconnected =
            has_failed.then(|| ApiError::invalid("The network has no private services connection."));
        Progress {
            running: json!({
                "kind": "sql#operation",
                "name": names::id(&name),
                "operationType": format!("{action}{subject}"),
                "status": "PENDING",
                "insertTime": ids::now(),
                "selfLink": link(&name),
                "targetId": names::id(instance),
                "targetLink": link(instance),
                "targetProject": names::project(instance), "user": call.principal,
            }),
            ending: json!({
                "status": "DONE",
                "endTime": ids::now(),
                "error": started.failure.or(unconnected.as_ref()).map(error),
            }),
            name,
        }
    }

    fn exclusive_parent<'a>(&self, name: &'a str) -> Option<(&'a str, ApiError)> {
        let instance = names::prefix(name, 4);
        let refusal =
            ApiError::new(409, "Operation failed because another operation was already in progress.");
        (names::collection(instance) == "instances")
            .then(|| (instance, refusal.with_reason("operationInProgress")))
    }
}

fn is_stopped(instance: &Value) -> bool {
    instance["settings"]["activationPolicy"] == "NEVER"
}

/// Whether the instance's private network is known, and has no private services access.
fn lacks_connection(cx: &mut Context, instance: &Value) -> bool {
    let link = instance["settings"]["ipConfiguration"].text("privateNetwork");
    let name = cx.cloud.projects.canonical_name(&link[link.find("projects/").unwrap_or_default()..]);
    cx.cloud.store.resources.get(&format!("compute/{name}")).is_some_and(|network| {
        network.items("peerings").iter().all(|peering| peering["name"] != "servicenetworking-googleapis-com")
    })
}

/// Users are stored as `NAME@HOST`. With no host given, any host will do.
fn find_user(cx: &Context, user: &str) -> String {
    let users = format!("{}/users", names::prefix(&cx.call.name, 4));
    let host = cx.call.parameter("host");
    let is_wanted = |found: &Value| found["name"] == user && host.is_none_or(|host| found["host"] == host);
    let found = cx.members(&users).into_iter().find(|name| cx.stored(name).is_some_and(is_wanted));
    found.unwrap_or_else(|| format!("{users}/{user}@{}", host.unwrap_or_default()))
}

fn certificate(instance: &str, common_name: &str) -> Value {
    json!({
        "kind": "sql#sslCert",
        "cert": ids::pem("CERTIFICATE"),
        "certSerialNumber": ids::digits(9),
        "commonName": common_name,
        "createTime": ids::now(),
        "expirationTime": ids::from_now(CERTIFICATE_SECONDS),
        "instance": instance,
        "sha1Fingerprint": ids::hex(40),
    })
}

/// The private key is in this answer only.
fn create_certificate(cx: &mut Context) -> Result {
    let call = cx.call;
    let instance = cx.require(names::directory(&call.name))?;
    if cx.read_members(&call.name).iter().any(|other| other["commonName"] == call.body["commonName"]) {
        return Err(ApiError::invalid("The instance already has a certificate with this common name."));
    }
    let certificate = certificate(instance.text("name"), call.body.text("commonName"));
    let name = format!("{}/{}", call.name, certificate.text("sha1Fingerprint"));
    cx.put(&name, certificate.clone());
    Ok(json!({
        "kind": "sql#sslCertsInsert",
        "clientCert": {"certInfo": certificate, "certPrivateKey": ids::pem("RSA PRIVATE KEY")},
        "operation": cx.start_operation(&name, json!({})),
        "serverCaCert": instance["serverCaCert"],
    }))
}

fn complete_instance(name: &str, instance: &mut Value) {
    let zone = instance["gceZone"].clone();
    let settings = instance.at("settings");
    settings["settingsVersion"] =
        json!((settings.integer("settingsVersion").unwrap_or_default() + 1).to_string());
    settings.fill(json!({
        "activationPolicy": "ALWAYS",
        "availabilityType": "ZONAL",
        "connectorEnforcement": "NOT_REQUIRED",
        "dataDiskSizeGb": "10",
        "dataDiskType": "PD_SSD",
        "deletionProtectionEnabled": false,
        "edition": "ENTERPRISE",
        "kind": "sql#settings",
        "locationPreference": {"kind": "sql#locationPreference", "zone": zone},
        "pricingPlan": "PER_USE",
        "replicationType": "SYNCHRONOUS", "storageAutoResize": true, "storageAutoResizeLimit": "0",
    }));
    settings.at("backupConfiguration").fill(json!({
        "backupRetentionSettings": {"retainedBackups": 7, "retentionUnit": "COUNT"},
        "enabled": false,
        "kind": "sql#backupConfiguration", "startTime": "12:00", "transactionLogRetentionDays": 7,
    }));
    let network = settings.at("ipConfiguration");
    network.fill(json!({
        "ipv4Enabled": true,
        "requireSsl": false,
        "sslMode": "ALLOW_UNENCRYPTED_AND_ENCRYPTED",
    }));
    let public = (network["ipv4Enabled"] == true)
        .then(|| json!({"type": "PRIMARY", "ipAddress": ids::public_ip(name)}));
    let private = network.has("privateNetwork").then(|| {
        json!({
            "type": "PRIVATE",
            "ipAddress": ids::private_ip(name),
        })
    });
    instance["ipAddresses"] = public.into_iter().chain(private).collect();
    instance["databaseInstalledVersion"] = instance["databaseVersion"].clone();
}
