//! Chooses between creating, updating and deleting, and drafts the writes.

use serde_json::{Value, json};

use crate::expr::Scope;
use crate::mapping::{Call, Compare, Phase, Type};
use crate::{Difference, Draft, Effect, Fault, Hooks, Kind, Observation, Proposal, Result, Write, path};

pub(crate) fn plan(kind: &Kind, hooks: &dyn Hooks, observation: Observation) -> Result<Proposal> {
    let mut draft = match observation {
        Observation::Present(found) => Draft::new(kind, found.live, true),
        Observation::Absent(Some(context)) => Draft::new(kind, context, false),
        Observation::Absent(None) | Observation::Unknown => Draft::new(kind, json!({}), false),
    };
    draft.recall_linked_projects();
    match (kind.subject.deleting, draft.exists) {
        (true, false) => {}
        (true, true) => draft.delete()?,
        (false, _) if draft.relocate()? => {}
        (false, false) => draft.create()?,
        (false, true) => draft.manage()?,
    }
    if !kind.subject.deleting {
        draft.notices.extend(kind.without_effect());
    }
    hooks.plan(&mut draft)?;
    if draft.exists && !kind.subject.deleting && draft.writes.is_empty() {
        draft.check(Phase::Settled)?;
    }
    Ok(draft.finish())
}

impl Draft<'_> {
    fn create(&mut self) -> Result<()> {
        let kind = self.kind;
        self.want = kind.translate(&self.live, true)?;
        self.check(Phase::Create)?;
        self.await_private_connection()?;
        let call = kind.mapping.create.iter().find(|call| self.scope().holds(&call.when));
        let call = call.ok_or_else(|| {
            Fault::blocked(format!("{} does not exist, and this kind cannot create it", kind.identity.name))
        })?;
        let resource = self.resource_body(call, self.want.clone(), false);
        self.writes = self.writes_of(call, Effect::Create, Some(&resource))?;
        let members = self.want.as_object().into_iter().flatten().filter(|(_, value)| !value.is_null());
        self.differences = members
            .map(|(name, value)| Difference { path: name.clone(), old: None, new: Some(value.clone()) })
            .collect();
        self.remember_creation();
        self.spare_others();
        Ok(())
    }

    fn manage(&mut self) -> Result<()> {
        let kind = self.kind;
        if let Some(restore) = kind.mapping.restore.as_ref().filter(|_| kind.is_gone(&self.live)) {
            self.writes = self.writes_of(restore, Effect::Update, None)?;
            return Ok(());
        }
        self.memory.made |= kind.mapping.get.is_none();
        self.want = kind.translate(&self.live, false)?;
        self.carry_ignored();
        self.spare_others();
        let emptied = self.recall_emptied();
        self.exclude_alternatives();
        self.recall_dropped(&emptied)?;
        kind.diff("", &self.want, Some(&self.live), &mut self.differences);
        self.recall_differences();
        self.set_aside();
        self.check(Phase::Manage)?;
        for call in kind
            .mapping
            .setup
            .iter()
            .filter(|call| self.memory.setup.contains(&call.call))
            .collect::<Vec<_>>()
        {
            let writes = self.writes_of(call, Effect::Update, None)?;
            if writes.is_empty() && self.writes.is_empty() {
                self.memory.setup.retain(|method| *method != call.call);
            }
            self.writes.extend(writes);
        }
        self.update()
    }

    fn delete(&mut self) -> Result<()> {
        let mapping = self.kind.mapping;
        self.check(Phase::Delete)?;
        for call in &mapping.teardown {
            let writes = self.writes_of(call, Effect::Update, None)?;
            self.writes.extend(writes);
        }
        match mapping.delete.iter().find(|call| self.scope().holds(&call.when)) {
            Some(call) => self.writes.extend(self.writes_of(call, Effect::Delete, None)?),
            None if mapping.delete.is_empty() && !mapping.teardown.is_empty() => {
                let name = &self.kind.identity.name;
                self.notices
                    .push(format!("What {name} holds is destroyed. Google never frees the name itself"));
            }
            None => self
                .notices
                .push(format!("{} is not deleted, and stays in the cloud", self.kind.identity.name)),
        }
        Ok(())
    }

    /// Where the spec picks one member of a `oneOf` group, the others must go.
    fn exclude_alternatives(&mut self) {
        for group in &self.kind.mapping.one_of {
            let (chosen, others): (Vec<_>, Vec<_>) = group
                .iter()
                .partition(|at| path::get(&self.want, at).is_some_and(|want| *want != false && *want != ""));
            let is_set = |at: &&&String| {
                path::get(&self.live, at).is_some_and(|live| {
                    !self.kind.is_unset(at, live)
                        || self
                            .kind
                            .rule_at(at)
                            .is_some_and(|rule| rule.compare.is_some_and(|compare| compare != Compare::Plain))
                })
            };
            for other in others.iter().filter(is_set).filter(|_| !chosen.is_empty()).collect::<Vec<_>>() {
                path::set(&mut self.want, other, Value::Null);
            }
        }
    }

    fn check(&self, phase: Phase) -> Result<()> {
        let scope = self.scope();
        let mut checks =
            self.kind.mapping.checks.iter().filter(|check| check.phase.unwrap_or(Phase::Manage) == phase);
        let Some(check) = checks.find(|check| scope.holds(&check.when)) else {
            return Ok(());
        };
        let message = |text: &String| scope.text(text).unwrap_or_else(|| text.clone());
        Err(match &check.wait {
            Some(text) => Fault::waiting(message(text)),
            None => Fault::blocked(check.fail.as_ref().map(message).unwrap_or_default()),
        })
    }

    /// A call's writes: none if its condition fails, and one per item with `forEach`.
    pub(crate) fn writes_of(
        &self,
        call: &Call,
        effect: Effect,
        resource: Option<&Value>,
    ) -> Result<Vec<Write>> {
        let scope = Scope { body: resource, ..self.scope() };
        if !scope.holds(&call.when) {
            return Ok(Vec::new());
        }
        let Some(list) = &call.for_each else {
            return Ok(vec![Write::new(effect, scope.request(call)?)]);
        };
        let list = scope.evaluate(list).unwrap_or_default();
        let scopes = path::items(&list, "").iter().map(|item| scope.with_item(item));
        let mut writes = Vec::new();
        for scope in scopes.filter(|scope| scope.holds(&call.matching)) {
            writes.push(Write { independent: true, ..Write::new(effect, scope.request(call)?) });
        }
        // A list that was read may have more pages, so its last item is followed by a new plan.
        if let Some(last) = writes.last_mut() {
            last.independent = false;
        }
        Ok(writes)
    }

    /// Finishes the resource that a call carries. In a merge patch, nulls and empty text clear.
    pub(crate) fn resource_body(&self, call: &Call, mut resource: Value, merge_patch: bool) -> Value {
        if !merge_patch {
            self.drop_absent("", &mut resource);
        }
        for omitted in &call.omit {
            path::remove(&mut resource, omitted);
        }
        for kept in &call.keep {
            if let Some(value) = path::get(&self.live, kept) {
                path::set(&mut resource, kept, value.clone());
            }
        }
        for (at, expression) in &call.with {
            if let Some(value) = self.scope().fill(expression) {
                path::set(&mut resource, at, value);
            }
        }
        self.kind.lists_to_maps(&mut resource);
        resource
    }

    /// Empty text is no valid duration, enum or number; leaving the field out says the same.
    fn drop_absent(&self, at: &str, value: &mut Value) {
        match value {
            _ if self.kind.is_map(at) || self.kind.rule_at(at).is_some_and(|rule| rule.kind == Type::Any) => {
            }
            Value::Object(members) => members.retain(|name, member| {
                self.drop_absent(&path::join(at, name), member);
                !member.is_null() && *member != ""
            }),
            Value::Array(items) => {
                items.iter_mut().for_each(|item| self.drop_absent(&format!("{at}[]"), item))
            }
            _ => {}
        }
    }
}
