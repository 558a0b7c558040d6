//! From a finished draft to what the host is given.

use crate::{Change, Difference, Draft, Effect, Proposal, Step, path};

impl Draft<'_> {
    /// How the object's author would name an API path.
    pub fn field_name(&self, api_path: &str) -> String {
        let general = path::without_indexes(api_path);
        let mut ends =
            [api_path.len()].into_iter().chain(api_path.rmatch_indices(['.', '[']).map(|(at, _)| at));
        let field_of =
            |at: &str| self.kind.field_at(at).or_else(|| self.kind.field_at(&path::without_indexes(at)));
        if self.kind.mapping.labels.as_deref() == Some(&general)
            && field_of(api_path).is_none_or(|(field, _)| self.kind.spec()[field].is_null())
        {
            return "metadata.labels".to_owned();
        }
        let beneath = || {
            let mut rules = self.kind.mapping.spec.iter();
            rules
                .find(|(field, rule)| path::within(rule.api_path(field), &general))
                .map(|(field, _)| field.as_str())
        };
        let field = field_of(api_path).map(|(field, _)| field).or_else(beneath);
        let field = field.or_else(|| {
            ends.find_map(|end| field_of(&api_path[..end]).filter(|_| end > 0)).map(|(field, _)| field)
        });
        field.map_or(general.clone(), |field| format!("spec.{}", field.trim_end_matches("[]")))
    }

    pub(crate) fn finish(self) -> Proposal {
        let change = |difference: &Difference| Change {
            field: self.field_name(&difference.path),
            old: difference.old.clone(),
            new: difference.new.clone(),
            immutable: self.immutable.contains(&difference.path),
        };
        let mut memory = self.memory.clone();
        let mut steps = Vec::new();
        for (index, write) in self.writes.iter().enumerate() {
            let later = &self.writes[index + 1..];
            for written in
                write.covers.iter().filter(|path| !later.iter().any(|later| later.covers.contains(path)))
            {
                memory.settle(&self, written);
            }
            if !later.iter().any(|later| later.request.method == write.request.method) && !write.independent {
                memory.setup.retain(|method| *method != write.request.method);
            }
            if later.is_empty() && !memory.projects.is_empty() {
                // Google's answer to this write shows these numbers better than an earlier belief.
                let written = self.want.to_string();
                memory.projects.retain(|id, _| !written.contains(&format!("projects/{id}/")));
            }
            memory.made |= self.kind.mapping.get.is_none() && write.effect == Effect::Create;
            memory.moved |=
                self.kind.mapping.relocate.as_ref().is_some_and(|it| it.call == write.request.method);
            memory.owed.take_if(|owed| *owed == write.request);
            if let Some(custom) = &write.state {
                memory.custom = custom.clone();
            }
            let state = Some(memory.to_state());
            steps.push(Step {
                request: write.request.clone(),
                effect: write.effect,
                state,
                independent: write.independent,
            });
        }
        Proposal {
            changes: self.differences.iter().map(change).collect(),
            steps,
            state: self.memory.to_state(),
            notices: self.notices,
        }
    }
}
