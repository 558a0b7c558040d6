//! One field of a kind: its place in the spec and in the API, and its class.

use davit_contract::mapping::{Rule, Type};
use davit_contract::path;
use serde_json::Value;

use crate::kind::{Hint, Kind};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Class {
    Cleared,
    LetGo,
    Kept,
}

pub struct Field<'a> {
    pub kind: &'a Kind,
    /// Without `spec.`.
    pub path: String,
}

impl<'a> Field<'a> {
    pub fn new(kind: &'a Kind, path: &str) -> Self {
        Self { kind, path: path.to_owned() }
    }

    pub fn title(&self) -> String {
        format!("{} spec.{}", self.kind.manifest.kind, self.path)
    }

    /// The path in a spec, through the first item of each list.
    pub fn place(&self) -> String {
        self.path.replace("[]", "[0]")
    }

    pub fn member(&self, name: &str) -> Self {
        Self::new(self.kind, &path::join(&self.path, name))
    }

    /// The blocks, lists and items that it lies in, outermost first, and then itself.
    pub fn lineage(&self) -> Vec<Self> {
        let ends = self.path.match_indices(['.', '[']).map(|(end, _)| end).chain([self.path.len()]);
        ends.map(|end| Self::new(self.kind, &self.path[..end])).collect()
    }

    pub fn schema(&self) -> &'a Value {
        let step = |schema: &'a Value, word: &str| match word {
            "]" => &schema["items"],
            "}" => &schema["additionalProperties"],
            name => &schema["properties"][name],
        };
        self.path.split(['.', '[', '{']).filter(|word| !word.is_empty()).fold(&self.kind.schema, step)
    }

    pub fn rule(&self) -> Option<&'a Rule> {
        self.kind.mapping.spec.get(&self.path).map(AsRef::as_ref)
    }

    pub fn hint(&self) -> Hint {
        self.kind.hints.get(&self.path).cloned().unwrap_or_default()
    }

    /// The members that a block or an item must have.
    pub fn required(&self) -> Vec<String> {
        let lists = [&self.schema()["required"], &self.schema()["anyOf"][0]["required"]];
        let mut names: Vec<_> =
            lists.iter().flat_map(|list| path::items(list, "")).filter_map(path::scalar_text).collect();
        let list = self.path.strip_suffix("[]").and_then(|list| self.kind.mapping.spec.get(list));
        let keys = list.into_iter().flat_map(|list| list.key.iter().chain(&list.map_key));
        let keys: Vec<_> = keys.map(|key| path::join(&self.mapped_path(), key)).collect();
        let members = self.schema()["properties"].as_object().into_iter().flat_map(|members| members.keys());
        names.extend(members.filter(|name| keys.contains(&self.member(name).mapped_path())).cloned());
        names
    }

    /// The field whose rule converts this one, as that of a duration's `seconds` is its parent.
    pub fn converted_as(&self) -> Self {
        let converts = |outer: &Self| {
            outer.rule().is_some_and(|rule| rule.kind == Type::Object && rule.convert.is_some())
        };
        self.lineage().into_iter().find(converts).unwrap_or(Self::new(self.kind, &self.path))
    }

    /// Where the mapping sends it.
    pub fn mapped_path(&self) -> String {
        let own = self.converted_as();
        own.rule().and_then(|rule| rule.to.clone()).unwrap_or(own.path)
    }

    /// Where it must arrive. If Discovery has a value of the field's very name and place, that is it,
    /// whatever the mapping says.
    pub fn api_path(&self) -> String {
        let is_value = |at: &str| {
            self.kind.resource.as_ref()?.root.at(at).filter(|node| !["object", "any"].contains(&node.kind()))
        };
        let by_name = is_value(&self.path).map(|_| self.path.clone());
        let at = self.hint().at.or(by_name).unwrap_or_else(|| self.mapped_path());
        // The key of a map's entry, and a value that is text, are no members in the API.
        let (item, name) = path::split_last(&at);
        let is_entry = |list: &Self| {
            let mut parts =
                list.rule().into_iter().flat_map(|rule| rule.map_key.iter().chain(&rule.map_value));
            item.strip_suffix("[]") == Some(&list.mapped_path()) && parts.any(|part| part == name)
        };
        if self.lineage().iter().any(is_entry) { item.trim_end_matches("[]").to_owned() } else { at }
    }

    pub fn is_secret(&self) -> bool {
        self.kind.manifest.secrets.spec.contains(&format!("spec.{}", self.path))
    }

    pub fn is_unreadable(&self) -> bool {
        self.lineage().iter().any(|outer| outer.rule().is_some_and(|rule| rule.unreadable))
    }

    /// By the flags of `kind.yaml`, when `gone` is the outermost part that leaves the spec.
    pub fn class(&self, gone: &Self) -> Class {
        let lineage = self.lineage();
        let rules = || {
            lineage
                .iter()
                .rev()
                .filter_map(|outer| Some((path::within(&outer.path, &gone.path), outer.rule()?)))
        };
        let flag = |(is_gone, rule): (bool, &Rule)| match rule {
            _ if rule.clear_on_drop => Some(Class::Cleared),
            _ if rule.kept_on_drop || (rule.spares_others && is_gone) => Some(Class::Kept),
            _ => (rule.let_go && is_gone).then_some(Class::LetGo),
        };
        match rules().find_map(flag) {
            Some(Class::LetGo) if rules().any(|(is_gone, rule)| is_gone && rule.clear_on_drop) => {
                Class::Cleared
            }
            Some(Class::LetGo) => Class::LetGo,
            _ if self.is_unreadable() && self.path.contains("[]") => Class::LetGo,
            Some(Class::Kept) => Class::Kept,
            _ if self.is_secret() => Class::Kept,
            _ => Class::Cleared,
        }
    }
}
