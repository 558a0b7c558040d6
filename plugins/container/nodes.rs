//! What the hooks of clusters and node pools share. Both crates include this file.

use std::cmp::Ordering;

use davit_sdk::{Draft, Fault, Kind, Outcome, Request, Response, Result, Value, json, path};

const SCOPE_PREFIX: &str = "https://www.googleapis.com/auth/";
const DEFAULT_SCOPES: [&str; 6] = [
    "devstorage.read_only",
    "logging.write",
    "monitoring",
    "service.management.readonly",
    "servicecontrol",
    "trace.append",
];
/// gcloud's short names, where they are not simply the end of the scope's URL.
const SCOPE_ALIASES: [(&str, &str); 17] = [
    ("cloud-source-repos", "source.full_control"),
    ("cloud-source-repos-ro", "source.read_only"),
    ("compute-ro", "compute.readonly"),
    ("compute-rw", "compute"),
    ("logging-write", "logging.write"),
    ("monitoring-read", "monitoring.read"),
    ("monitoring-write", "monitoring.write"),
    ("service-control", "servicecontrol"),
    ("service-management", "service.management.readonly"),
    ("sql", "sqlservice"),
    ("sql-admin", "sqlservice.admin"),
    ("storage-full", "devstorage.full_control"),
    ("storage-ro", "devstorage.read_only"),
    ("storage-rw", "devstorage.read_write"),
    ("trace", "trace.append"),
    ("trace-append", "trace.append"),
    ("userinfo-email", "userinfo.email"),
];
/// GKE adds these when the cluster has logging or monitoring.
const ADDED_SCOPES: [&str; 3] = ["logging.write", "monitoring", "monitoring.write"];
/// GKE puts these on nodes with GPUs, Arm processors, Windows or gVisor.
const ADDED_TAINTS: [&str; 5] = [
    "google.com/tpu",
    "kubernetes.io/arch",
    "node.kubernetes.io/os",
    "nvidia.com/gpu",
    "sandbox.gke.io/runtime",
];
/// Each `mode`, with its older spelling as `nodeMetadata`.
const METADATA_MODES: [(&str, &str); 2] =
    [("GKE_METADATA", "GKE_METADATA_SERVER"), ("GCE_METADATA", "EXPOSE")];
/// The objects that `{}` clears. GKE cannot be without the others, so there `{}` leaves its defaults.
const CLEARABLE: [&str; 12] = [
    "autoscaling",
    "binaryAuthorization",
    "containerdConfig",
    "labels",
    "linuxNodeConfig",
    "maintenancePolicy",
    "metadata",
    "networkTags",
    "resourceLabels",
    "sysctls",
    "tags",
    "workloadIdentityConfig",
];

/// The node config of a spec that has none.
pub fn default_config() -> Value {
    json!({"oauthScopes": DEFAULT_SCOPES.map(|scope| format!("{SCOPE_PREFIX}{scope}"))})
}

/// Gives a live node config both spellings of its metadata mode.
pub fn normalise_config(config: &mut Value) {
    let Some(metadata) = config.get_mut("workloadMetadataConfig") else {
        return;
    };
    for (mode, older) in METADATA_MODES {
        if metadata["mode"] == mode || (metadata["mode"].is_null() && metadata["nodeMetadata"] == older) {
            fill(metadata, "mode", mode.into());
            fill(metadata, "nodeMetadata", older.into());
        }
    }
}

/// Amends the node config at `at`, so that what GKE adds or leaves out is no difference.
pub fn amend_config(at: &str, live: &Value, want: &mut Value) {
    let live = path::get(live, at).unwrap_or_default();
    path::visit_mut(want, at, &mut |_, config| {
        amend_scopes(live, config);
        if let Some(taints) = config.get_mut("taints").and_then(Value::as_array_mut) {
            for taint in path::items(live, "taints") {
                let is_gkes = ADDED_TAINTS.iter().any(|key| taint["key"] == *key);
                if is_gkes && !taints.iter().any(|own| own["key"] == taint["key"]) {
                    taints.push(taint.clone());
                }
            }
        }
        if let Some(accelerators) = config.get_mut("accelerators").and_then(Value::as_array_mut) {
            let is_none = |item: &Value| path::scalar_text(&item["acceleratorCount"]).as_deref() == Some("0");
            accelerators.retain(|accelerator| !is_none(accelerator));
        }
        // GKE keeps no settings for swap that is off.
        path::visit_mut(config, "linuxNodeConfig.swapConfig", &mut |_, swap| {
            if swap["enabled"] == false {
                *swap = json!({"enabled": false});
            }
        });
        leave_unspecified(config, "linuxNodeConfig.cgroupMode");
        leave_unspecified(config, "workloadMetadataConfig.mode");
        if !live.is_null() {
            assume(live, config, "loggingConfig.variantConfig.variant", "DEFAULT");
            assume(live, config, "workloadMetadataConfig.mode", "GCE_METADATA");
        }
    });
}

/// Writes out the `oauthScopes` of an object, and accepts those that GKE has added.
pub fn amend_scopes(live: &Value, want: &mut Value) {
    let Some(scopes) = want.get_mut("oauthScopes") else {
        return;
    };
    let mut full = Vec::new();
    for scope in path::items(scopes, "").iter().filter_map(Value::as_str) {
        let alias = SCOPE_ALIASES.iter().find(|(alias, _)| *alias == scope);
        match scope {
            "gke-default" => full.extend_from_slice(path::items(&default_config(), "oauthScopes")),
            _ if scope.contains('/') => full.push(scope.into()),
            _ => full.push(format!("{SCOPE_PREFIX}{}", alias.map_or(scope, |(_, name)| name)).into()),
        }
    }
    let held = path::items(live, "oauthScopes");
    let is_added = |scope: &Value| ADDED_SCOPES.iter().any(|name| *scope == format!("{SCOPE_PREFIX}{name}"));
    let agrees = full.iter().all(|scope| held.contains(scope))
        && held.iter().all(|scope| full.contains(scope) || is_added(scope));
    *scopes = if agrees { held.into() } else { full.into() };
}

pub fn export_config(spec: &mut Value) {
    if path::get(spec, "nodeConfig.workloadMetadataConfig.mode").is_some() {
        path::remove(spec, "nodeConfig.workloadMetadataConfig.nodeMetadata");
    }
}

pub fn fill(document: &mut Value, at: &str, value: Value) {
    if path::get(document, at).is_none() {
        path::set(document, at, value);
    }
}

/// GKE leaves a field out of its answers while it has this value.
pub fn assume(live: &Value, want: &mut Value, at: &str, value: &str) {
    if path::get(live, at).is_none() && path::get_str(want, at) == Some(value) {
        path::remove(want, at);
    }
}

/// An unspecified value leaves the choice to GKE, which reports what it chose.
pub fn leave_unspecified(want: &mut Value, at: &str) {
    if path::get_str(want, at).is_some_and(|text| text.is_empty() || text.ends_with("UNSPECIFIED")) {
        path::remove(want, at);
    }
}

/// A range given as a size alone, such as `/20`, is answered with the range that GKE picked.
pub fn leave_picked_range(want: &mut Value, at: &str) {
    if path::get_str(want, at).is_some_and(|range| range.is_empty() || range.starts_with('/')) {
        path::remove(want, at);
    }
}

/// Removes the empty objects that ask for nothing. One that only this emptied never clears.
pub fn prune(want: &mut Value) {
    let is_empty = |value: &Value| value.as_object().is_some_and(|members| members.is_empty());
    if let Some(members) = want.as_object_mut() {
        members.retain(|name, member| {
            let clears = is_empty(member) && CLEARABLE.contains(&name.as_str());
            prune(member);
            clears || !is_empty(member)
        });
    }
}

/// How a live version stands to a wanted one, as far as that is spelled out: `1.33` equals
/// `1.33.5-gke.100`. `None` if the wanted text is no version.
pub fn compare_versions(live: &str, wanted: &str) -> Option<Ordering> {
    let numbers = |version: &str| -> Option<Vec<u64>> {
        version.replace("-gke", "").split('.').map(|part| part.parse().ok()).collect()
    };
    let (mut live, wanted) = (numbers(live)?, numbers(wanted)?);
    live.truncate(wanted.len());
    Some(live.cmp(&wanted))
}

/// These stand for whichever version GKE picks at the time.
pub fn is_version_alias(version: &str) -> bool {
    matches!(version, "" | "-" | "latest")
}

/// Whether an automatic upgrade can explain why the version at `at` is not the wanted one.
pub fn has_upgraded(draft: &Draft, at: &str, pool: &Value) -> bool {
    let versions = path::get_str(&draft.live, at).zip(path::get_str(&draft.want, at));
    pool["management"]["autoUpgrade"] == true
        && versions.is_some_and(|(live, wanted)| compare_versions(live, wanted) == Some(Ordering::Greater))
}

/// Where GKE itself moves a value, the spec's is applied when it is edited, and not on every pass.
pub fn apply_once(draft: &mut Draft, at: &str, moved_by_gke: bool) {
    let Some(wanted) = path::get(&draft.want, at).cloned() else {
        // Noted, so that adding the field later counts as an edit.
        return path::set(draft.state(), at, false.into());
    };
    let is_edited = path::get(draft.state(), at).is_some_and(|applied| *applied != wanted);
    if moved_by_gke && !is_edited {
        draft.differences.retain(|difference| difference.path != at);
        draft.writes.retain(|write| write.covers != [at]);
    }
    let mut state = draft.state().clone();
    path::set(&mut state, at, wanted);
    match draft.writes.iter_mut().find(|write| write.covers.iter().any(|covered| covered == at)) {
        Some(write) => write.state = Some(state),
        None => *draft.state() = state,
    }
}

/// GKE's own upgrades and repairs also take the cluster's one slot for an operation.
pub fn interpret(kind: &Kind, request: &Request, response: &Response) -> Result<Outcome> {
    kind.interpret(request, response).map_err(|fault| {
        let is_busy =
            ["incompatible operation", "is currently"].iter().any(|text| fault.message.contains(text));
        if is_busy { Fault::waiting(fault.message) } else { fault }
    })
}
