//! Looks up the projects of the names that an API takes only with a project's number.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::expr::Scope;
use crate::field::to_api;
use crate::link::is_number;
use crate::mapping::Convert;
use crate::project_numbers::{NUMBERS, project_in};
use crate::{Cloud, Kind, Result, path};

impl Kind<'_> {
    /// For `as: numberedName` and `$projectNumber`. Returns false if Google would not give one; the
    /// id then stands in for it, and Google judges the write.
    pub(crate) fn read_numbers_of_names(&self, live: &mut Value, cloud: &mut dyn Cloud) -> Result<bool> {
        let rules = self.mapping.spec.iter().filter(|(_, rule)| rule.convert == Some(Convert::NumberedName));
        let names = rules.filter(|_| !self.subject.deleting).flat_map(|(field, rule)| {
            let given = path::find(self.spec(), field).into_iter().filter(|value| !value.is_array());
            given.filter_map(|value| to_api(&Scope::of(self), rule, value).ok())
        });
        let ids = names.filter_map(|name| Some(project_in(name.as_str()?)?.to_owned()));
        let mut has_all = true;
        for id in ids.chain(self.project_to_number()).filter(|id| !is_number(id)).collect::<BTreeSet<_>>() {
            match self.learn_number(&id, cloud)? {
                Some(number) => live[NUMBERS][&id] = number.into(),
                None => has_all = false,
            }
        }
        Ok(has_all)
    }
}
