//! Cloud Composer environments.

use serde_json::{Value, json};

use super::Service;
use crate::error::{ApiError, Result};
use crate::json::Json;
use crate::rest::Context;
use crate::{ids, names};

pub struct Composer;

impl Service for Composer {
    fn missing(&self, _cx: &Context, name: &str) -> ApiError {
        ApiError::new(404, format!("No such environment found: {name}"))
    }

    fn on_create(&self, _cx: &mut Context, name: &str, environment: &mut Value) -> Result<()> {
        if names::collection(name) != "environments" {
            return Ok(());
        }
        let region = names::part(name, "locations");
        let host = format!("https://{}-dot-{region}.composer", ids::hex(32));
        let bucket = format!("{region}-{}-{}-bucket", names::id(name), ids::hex(8));
        environment.at("storageConfig").fill(json!({"bucket": bucket}));
        let everyone = |version, range| json!({"description": format!("Allows access from all {version} addresses (default value)"), "value": range});
        environment.fill_deeply(json!({"config": {
            "airflowByoidUri": format!("{host}.byoid.googleusercontent.com"),
            "airflowUri": format!("{host}.googleusercontent.com"),
            "dagGcsPrefix": format!("gs://{}/dags", environment["storageConfig"].text("bucket")),
            "environmentSize": "ENVIRONMENT_SIZE_SMALL",
            "maintenanceWindow": {
                "startTime": "1970-01-01T00:00:00Z",
                "endTime": "1970-01-01T04:00:00Z",
                "recurrence": "FREQ=WEEKLY;BYDAY=FR,SA,SU",
            },
            "nodeConfig": {"composerInternalIpv4CidrBlock": "100.64.128.0/20", "ipAllocationPolicy": {}},
            "softwareConfig": {"cloudDataLineageIntegration": {}},
            "webServerNetworkAccessControl": {"allowedIpRanges": [everyone("IPv4", "0.0.0.0/0"), everyone("IPv6", "::0/0")]},
            "workloadsConfig": {
                "scheduler": {"count": 1, "cpu": 0.5, "memoryGb": 2, "storageGb": 1},
                "webServer": {"cpu": 1, "memoryGb": 4, "storageGb": 1},
                "worker": {"cpu": 0.5, "maxCount": 3, "memoryGb": 2, "minCount": 1, "storageGb": 10},
            },
        }}));
        Ok(())
    }
}
