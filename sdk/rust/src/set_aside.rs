//! Plans as if the fields that the host has set aside were already as the object wants them.

use serde_json::Value;

use crate::{Difference, Draft, path};

impl Draft<'_> {
    /// The memory still has them as set, dropped or unsent, so each differs again in the next whole plan.
    pub(crate) fn set_aside(&mut self) {
        let fields = &self.kind.subject.desired.set_aside;
        if fields.is_empty() {
            return;
        }
        let (aside, others): (Vec<_>, _) = std::mem::take(&mut self.differences)
            .into_iter()
            .partition(|difference| fields.contains(&self.field_name(&difference.path)));
        self.differences = others;
        for Difference { path: at, .. } in aside.iter().filter(|difference| !difference.path.contains("[]")) {
            match path::get(&self.live, at) {
                Some(live) => path::set(&mut self.want, at, live.clone()),
                None => self.unwant(at),
            }
        }
    }

    /// With the blocks that were there only for its sake.
    fn unwant(&mut self, at: &str) {
        path::remove(&mut self.want, at);
        let (parent, _) = path::split_last(at);
        let block = path::get(&self.want, parent).and_then(Value::as_object);
        let is_spent = !parent.is_empty() && block.is_some_and(|members| members.is_empty());
        if is_spent && !parent.ends_with(']') && path::get(&self.live, parent).is_none() {
            self.unwant(parent);
        }
    }
}
