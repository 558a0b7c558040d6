//! `inSteps`: lists to which one write cannot both add and remove.

use serde_json::Value;

use crate::{Kind, spelling};

impl Kind<'_> {
    /// What the list at an API path must hold on its way from `live` to `want`; `None` if one write
    /// gets there. Additions go first, so that nothing is lost if they are refused, unless an item
    /// that goes is in their way.
    pub fn halfway(&self, list: &str, want: &[Value], live: &[Value]) -> Option<Vec<Value>> {
        let item = format!("{list}[]");
        let fits = |want: &Value, live: &Value| self.satisfies(&item, want, Some(live));
        let (kept, removed): (Vec<_>, Vec<_>) =
            live.iter().partition(|live| want.iter().any(|want| fits(want, live)));
        let added: Vec<_> = want.iter().filter(|want| !live.iter().any(|live| fits(want, live))).collect();
        if added.is_empty() || removed.is_empty() {
            return None;
        }
        let clash = |new: &Value, old: &Value| self.same_item(list, new, old) || share_addresses(new, old);
        Some(match added.iter().any(|new| removed.iter().any(|old| clash(new, old))) {
            true => kept.into_iter().cloned().collect(),
            false => live.iter().chain(added).cloned().collect(),
        })
    }
}

fn share_addresses(a: &Value, b: &Value) -> bool {
    match (a, b) {
        (Value::String(a), Value::String(b)) => spelling::ranges_overlap(a, b),
        (Value::Object(members), _) => members.iter().any(|(name, a)| share_addresses(a, &b[name])),
        _ => false,
    }
}
