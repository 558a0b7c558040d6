//! Certificate Manager, which tells the record that proves a domain.

use serde_json::{Value, json};

use super::Service;
use crate::error::Result;
use crate::json::Json;
use crate::rest::Context;
use crate::{ids, names};

pub struct CertificateManager;

impl Service for CertificateManager {
    fn on_create(&self, _cx: &mut Context, name: &str, resource: &mut Value) -> Result<()> {
        if names::collection(name) == "dnsAuthorizations" {
            let is_global = names::part(name, "locations") == "global";
            resource.fill(json!({
                "dnsResourceRecord": {
                    "data": format!("{}.1.authorize.certificatemanager.goog.", ids::uuid()),
                    "name": format!("_acme-challenge.{}.", resource.text("domain")),
                    "type": "CNAME",
                },
                "type": if is_global { "FIXED_RECORD" } else { "PER_PROJECT_RECORD" },
            }));
        }
        Ok(())
    }
}
