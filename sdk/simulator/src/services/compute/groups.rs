//! Managed instance groups, which are stable as soon as they are written.

use serde_json::{Value, json};

use crate::json::Json;

const ACTIONS: [&str; 12] = [
    "abandoning",
    "creating",
    "creatingWithoutRetries",
    "deleting",
    "recreating",
    "refreshing",
    "restarting",
    "resuming",
    "starting",
    "stopping",
    "suspending",
    "verifying",
];

pub fn complete(manager: &mut Value) {
    let size = manager.integer("targetSize").unwrap_or_default();
    let mut actions: Value = ACTIONS.iter().map(|action| (*action, 0)).collect();
    actions["none"] = json!(size);
    manager.assign(json!({
        "currentActions": actions,
        "status": {
            "allInstancesConfig": {"effective": true},
            "isStable": true,
            "stateful": {"hasStatefulConfig": false, "isStateful": false, "perInstanceConfigs": {"allEffective": true}},
            "versionTarget": {"isReached": true},
        },
    }));
    manager.fill_deeply(json!({
        "instanceLifecyclePolicy": {
            "defaultActionOnFailure": "REPAIR",
            "forceUpdateOnRepair": "NO",
            "onFailedHealthCheck": "DEFAULT_ACTION",
        },
        "listManagedInstancesResults": "PAGELESS",
        "standbyPolicy": {"mode": "MANUAL"},
        "targetSizePolicy": {"mode": "INDIVIDUAL"},
        "targetStoppedSize": 0,
        "targetSuspendedSize": 0,
        "updatePolicy": {"minimalAction": "REPLACE", "replacementMethod": "SUBSTITUTE", "type": "OPPORTUNISTIC"},
    }));
    for key in ["maxSurge", "maxUnavailable"] {
        let limit = manager["updatePolicy"].at(key);
        let share = limit.integer("percent").map(|percent| (size * percent + 99) / 100);
        limit.fill(json!({"fixed": share.is_none().then_some(1)}));
        limit["calculated"] = json!(share.or(limit.integer("fixed")));
    }
}
