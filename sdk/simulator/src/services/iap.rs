//! Identity-Aware Proxy: the settings that every protected resource has.

use serde_json::json;

use super::Service;
use crate::error::Result;
use crate::json::Json;
use crate::rest::Context;

pub struct Iap;

impl Service for Iap {
    fn handle(&self, cx: &mut Context) -> Result {
        let call = cx.call;
        if call.verb() != "iapSettings" {
            return cx.standard();
        }
        let name = format!("{}/iapSettings", call.name);
        let mut settings = cx.find(&name).unwrap_or_else(|| json!({}));
        if call.is_write() {
            settings = cx.apply_update(call.request_schema(), &settings, &call.body)?;
            cx.put(&name, settings.clone());
        }
        settings.assign(json!({"name": cx.shown_name(&call.name)}));
        Ok(settings)
    }

    fn numbers_project(&self, _collection: &str) -> bool {
        true
    }

    /// These settings track presence.
    fn keeps_zero(&self, field: &str) -> bool {
        matches!(
            field,
            "accessDeniedPageUri"
                | "allowHttpOptions"
                | "cookieDomain"
                | "enable"
                | "generateTroubleshootingUri"
                | "loginHint"
                | "loginPageUri"
                | "rctokenAud"
                | "remediationTokenGenerationEnabled"
        )
    }

    fn patch_replaces(&self) -> bool {
        true
    }
}
