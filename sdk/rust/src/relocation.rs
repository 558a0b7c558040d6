//! Moves a resource whose name has its parent in it. The host keeps the old name until it is vacant.

use serde_json::Value;

use crate::expr::Scope;
use crate::memory::Memory;
use crate::{Difference, Draft, Effect, Fault, Kind, Result, Write, template};

impl Kind<'_> {
    /// A read that lags could still show the resource under its old name.
    pub(crate) fn has_moved(&self) -> bool {
        self.mapping.relocate.is_some()
            && Memory::of(self).moved
            && self.identify().is_ok_and(|name| name != self.identity.name)
    }
}

impl Draft<'_> {
    /// Plans the move if the spec gives another parent, and returns whether it does.
    pub(crate) fn relocate(&mut self) -> Result<bool> {
        let kind = self.kind;
        let Some(call) = &kind.mapping.relocate else {
            return Ok(false);
        };
        let (old, new) = (&kind.identity.name, kind.identify()?);
        if *old == new {
            return Ok(false);
        }
        if template::last_segment(old) != template::last_segment(&new) {
            return Err(Fault::blocked(format!(
                "the object now names {new}, but manages {old}, whose id cannot change. Undo the edit, or make a new object"
            )));
        }
        if !self.exists {
            return Err(Fault::waiting(format!("{old} is moving to {new}")));
        }
        let [from, to] = [old, &new].map(|name| Value::from(template::ancestor(name, 2)));
        let request = Scope::of(kind).with_live(&self.live).with_item(&to).request(call)?;
        self.writes.push(Write { covers: call.fields.clone(), ..Write::new(Effect::Update, request) });
        let moved =
            |at: &String| Difference { path: at.clone(), old: Some(from.clone()), new: Some(to.clone()) };
        self.differences.extend(call.fields.iter().map(moved));
        Ok(true)
    }
}
