//! Labels, and lists whose items hold data, from which only the object's own items may be removed.

use serde_json::{Value, json};

use crate::{Draft, path};

impl Draft<'_> {
    /// Adds the live items that the object never listed to the wanted ones, so that they stay.
    pub(crate) fn spare_others(&mut self) {
        let kind = self.kind;
        self.spare_others_labels();
        for (field, rule) in kind.mapping.spec.iter().filter(|(_, rule)| rule.spares_others) {
            let at = rule.api_path(field);
            let key_of = |item: &Value| {
                let mut key = json!({});
                for part in rule.key.iter().chain(&rule.map_key) {
                    path::set(&mut key, part, path::get(item, part).cloned().unwrap_or_default());
                }
                key
            };
            let live = path::items(&self.live, at);
            let mut own: Vec<_> = path::items(&self.want, at).iter().map(key_of).collect();
            for earlier in self.memory.listed.remove(at).unwrap_or_default() {
                if !own.contains(&earlier) && live.iter().any(|item| kind.same_item(at, &earlier, item)) {
                    own.push(earlier);
                }
            }
            let is_foreign = |item: &&Value| !own.iter().any(|key| kind.same_item(at, key, item));
            let others: Vec<_> = live.iter().filter(is_foreign).map(key_of).collect();
            if !others.is_empty() && path::get(&self.want, at).is_some() {
                self.notices.push(format!(
                    "spec.{field} never listed {}, which stays. To remove an item, list it and then drop it",
                    Value::from(others.clone())
                ));
                path::entry(&mut self.want, at)
                    .as_array_mut()
                    .into_iter()
                    .for_each(|want| want.extend(others.clone()));
            }
            self.memory.listed.insert(at.to_owned(), own);
        }
    }

    fn spare_others_labels(&mut self) {
        let Some(at) = self.kind.mapping.labels.as_deref().filter(|_| self.kind.mapping.spares_labels) else {
            return;
        };
        let labels =
            |document| path::get(document, at).and_then(Value::as_object).cloned().unwrap_or_default();
        let (wanted, earlier) = (labels(&self.want), self.memory.listed.remove(at).unwrap_or_default());
        let mut own: Vec<Value> = wanted.keys().map(|key| key.as_str().into()).collect();
        for (key, value) in labels(&self.live).into_iter().filter(|(key, _)| !wanted.contains_key(key)) {
            if earlier.iter().any(|held| *held == key) {
                own.push(key.into());
            } else {
                path::entry(&mut self.want, at)[&key] = value;
            }
        }
        self.memory.listed.insert(at.to_owned(), own);
    }
}
