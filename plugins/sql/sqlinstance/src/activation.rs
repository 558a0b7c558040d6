//! Google changes no other setting of an instance that is stopped, or in the call that stops it.

use davit_sdk::{Draft, Effect, Request, Write, json, path};

const POLICY: &str = "settings.activationPolicy";
const STOPPED: &str = "NEVER";

pub fn start_first_and_stop_last(draft: &mut Draft) {
    let (Some(asked), Some(held)) = (path::get_str(&draft.want, POLICY), path::get_str(&draft.live, POLICY))
    else {
        return;
    };
    let has_company = draft.writes.iter().any(|write| write.covers != [POLICY]);
    if !has_company || (asked == STOPPED) == (held == STOPPED) {
        return;
    }
    let running = if asked == STOPPED { held } else { asked };
    draft.writes.retain(|write| write.covers != [POLICY]);
    for write in &mut draft.writes {
        write.covers.retain(|at| at != POLICY);
        if let Some(body) = &mut write.request.body {
            path::visit_mut(body, POLICY, &mut |_, policy| *policy = running.into());
        }
    }
    let request = Request::new("activate").body(json!({"settings": {"activationPolicy": asked}}));
    let place = if asked == STOPPED { draft.writes.len() } else { 0 };
    draft.writes.insert(place, Write { covers: vec![POLICY.into()], ..Write::new(Effect::Update, request) });
}
