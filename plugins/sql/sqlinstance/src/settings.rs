//! Settings whose right value depends on other settings, or on the live instance.

use davit_sdk::{Draft, Value, path};

pub const DISK_SIZE: &str = "settings.dataDiskSizeGb";
const AUTORESIZE: &str = "settings.storageAutoResize";
const BACKUPS: &str = "settings.backupConfiguration";
const REQUIRE_SSL: &str = "settings.ipConfiguration.requireSsl";
const SSL_MODE: &str = "settings.ipConfiguration.sslMode";

/// `MYSQL`, `POSTGRES` or `SQLSERVER`.
pub fn engine(instance: &Value) -> &str {
    instance["databaseVersion"].as_str().and_then(|version| version.split('_').next()).unwrap_or("MYSQL")
}

pub fn integer(value: &Value) -> Option<i64> {
    path::scalar_text(value)?.parse().ok()
}

pub fn add_create_defaults(want: &mut Value) {
    if path::get(want, "masterInstanceName").is_some() && want["instanceType"] == "CLOUD_SQL_INSTANCE" {
        want["instanceType"] = "READ_REPLICA_INSTANCE".into();
    }
    let retained = if want["settings"]["edition"] == "ENTERPRISE_PLUS" { 15 } else { 7 };
    path::visit_mut(want, BACKUPS, &mut |_, backups| {
        if backups["enabled"] == true && backups["backupRetentionSettings"].is_null() {
            path::set(backups, "backupRetentionSettings.retainedBackups", retained.into());
            path::set(backups, "backupRetentionSettings.retentionUnit", "COUNT".into());
        }
    });
}

/// Takes the live value where Google has grown a disk, or spells a version or a date its own way.
pub fn accept_live(live: &Value, want: &mut Value) {
    let size = |document: &Value| integer(path::get(document, DISK_SIZE)?);
    let grows = path::get(want, AUTORESIZE).or(path::get(live, AUTORESIZE)) == Some(&true.into());
    if grows && size(want) < size(live) {
        path::remove(want, DISK_SIZE);
    }
    let mut accept = |at: &str, is_met: fn(&str, &str) -> bool| {
        if let (Some(asked), Some(held)) = (path::get_str(want, at), path::get_str(live, at))
            && is_met(asked, held)
        {
            path::set(want, at, held.into());
        }
    };
    accept("databaseVersion", |asked, held| {
        held.strip_prefix(asked).is_some_and(|minor| minor.starts_with('_'))
    });
    accept("settings.denyMaintenancePeriods[0].startDate", same_date);
    accept("settings.denyMaintenancePeriods[0].endDate", same_date);
}

/// `01-31` and `0-1-31` are both that day of every year.
fn same_date(a: &str, b: &str) -> bool {
    let parts = |date: &str| -> Option<Vec<u32>> {
        date.split('-').map(|part| part.parse().ok()).filter(|part| *part != Some(0)).collect()
    };
    parts(a).is_some_and(|a| Some(a) == parts(b))
}

/// The `sslMode` that says the same as a `requireSsl`.
fn ssl_mode(engine: &str, required: bool) -> &'static str {
    match engine {
        _ if !required => "ALLOW_UNENCRYPTED_AND_ENCRYPTED",
        "SQLSERVER" => "ENCRYPTED_ONLY",
        _ => "TRUSTED_CLIENT_CERTIFICATE_REQUIRED",
    }
}

/// An instance that predates `sslMode` shows only `requireSsl`.
pub fn show_ssl_mode(live: &mut Value) {
    if let (None, Some(_)) = (path::get(live, SSL_MODE), path::get(live, "settings.ipConfiguration")) {
        let mode = ssl_mode(engine(live), path::get(live, REQUIRE_SSL) == Some(&true.into()));
        path::set(live, SSL_MODE, mode.into());
    }
}

/// Google refuses a `requireSsl` and an `sslMode` that disagree, so one given alone moves the other.
pub fn align_ssl(live: &Value, want: &mut Value) {
    let is_new = live["name"].is_null();
    let engine = engine(if is_new { want } else { live }).to_owned();
    let required_now = path::get(live, REQUIRE_SSL) == Some(&true.into());
    let mode = |required| ssl_mode(&engine, required);
    match (path::get(want, REQUIRE_SSL).and_then(Value::as_bool), path::get_str(want, SSL_MODE)) {
        (required, None) if is_new => path::set(want, SSL_MODE, mode(required == Some(true)).into()),
        (Some(required), None) if required != required_now => {
            path::set(want, SSL_MODE, mode(required).into())
        }
        (None, Some(asked)) if !is_new && Some(asked) != path::get_str(live, SSL_MODE) => {
            path::set(want, REQUIRE_SSL, (asked == mode(true)).into())
        }
        // Dropping `requireSsl` must not clear it beside a mode that needs it.
        (None, Some(_)) if required_now => path::set(want, REQUIRE_SSL, true.into()),
        _ => {}
    }
}

/// A `requireSsl` that was dropped takes the mode that it brought with it.
pub fn relax_ssl(draft: &mut Draft) {
    if draft.changed(REQUIRE_SSL)
        && [REQUIRE_SSL, SSL_MODE].iter().all(|at| path::get(&draft.want, at).is_none())
    {
        let mode = ssl_mode(engine(&draft.live), false);
        for body in draft.writes.iter_mut().filter_map(|write| write.request.body.as_mut()) {
            path::visit_mut(body, SSL_MODE, &mut |_, sent| *sent = mode.into());
        }
    }
}
