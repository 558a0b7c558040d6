//! The checks against what Terraform's Google provider has learnt.

use davit_contract::mapping::{Compare, Type};
use davit_contract::{path, template};
use davit_generator::assumptions::{default_of, is_documented};
use davit_generator::comparisons::is_output;
use davit_generator::facts::{FieldFacts, ResourceFacts};
use davit_generator::fields::{Field, ancestry};
use serde_json::Value;

use crate::kind::{Disagreement, Kind, is_zero, outermost};

pub const CHECKS: [&str; 12] = [
    "immutable",
    "mutable",
    "default",
    "chosen",
    "unreadable",
    "readable",
    "secret",
    "set",
    "respelt",
    "empty",
    "ownCall",
    "serial",
];

/// One field, and what one of the provider's resources knows of it.
struct Opinion<'a> {
    kind: &'a Kind,
    name: &'a str,
    field: &'a Field,
    at: &'a str,
    resource: &'a ResourceFacts,
    facts: &'a FieldFacts,
}

pub fn disagreements(kind: &Kind, known: &[&ResourceFacts]) -> Vec<Disagreement> {
    let mut found = Vec::new();
    for (name, field, at) in kind.sent().filter(|(.., at)| !is_output(kind.resource.property(at))) {
        let opinions: Vec<_> = known
            .iter()
            .filter_map(|resource| {
                Some(Opinion { kind, name, field, at: &at, resource, facts: resource.fields.get(&at)? })
            })
            .filter(|opinion| !opinion.facts.output && !opinion.facts.url_param_only)
            .collect();
        let mut report = |check, problem: Option<String>| {
            found.extend(problem.map(|problem| Disagreement::new(check, name, problem)));
        };
        // A kind that serves several scopes refuses only what none of them takes.
        let can_change = opinions.iter().any(Opinion::can_change);
        if !opinions.is_empty() && can_change == kind.is_immutable(name) && opinions[0].is_whole() {
            match can_change {
                true => report("immutable", Some("the provider updates it".into())),
                false => report("mutable", Some("the provider replaces the resource for it".into())),
            }
        }
        for opinion in &opinions {
            report("default", opinion.default());
            report("chosen", opinion.chosen());
            report("unreadable", opinion.unreadable());
            report("readable", opinion.readable());
            report("secret", opinion.secret());
            report("set", opinion.set());
            report("respelt", opinion.respelt());
            report("empty", opinion.empty());
            report("ownCall", opinion.own_call());
        }
    }
    let mut found = outermost(found);
    let mutex =
        known.iter().find_map(|resource| resource.mutex.as_ref()).filter(|_| kind.manifest.serial.is_none());
    found.extend(
        mutex.map(|mutex| Disagreement::new("serial", "writes", format!("the provider locks {mutex}"))),
    );
    found
}

fn text(value: &Value) -> String {
    value
        .as_f64()
        .map(|number| number.to_string())
        .or(path::scalar_text(value))
        .unwrap_or_default()
        .to_lowercase()
}

impl Opinion<'_> {
    /// The facts of the field and of those that it lies in.
    fn outward(&self) -> impl Iterator<Item = &FieldFacts> {
        self.resource.fields.iter().filter(|(outer, _)| path::within(self.at, outer)).map(|(_, facts)| facts)
    }

    fn inward(&self) -> impl Iterator<Item = &FieldFacts> {
        let inner = self.resource.fields.iter().filter(|(inner, _)| path::within(inner, self.at));
        inner.map(|(_, facts)| facts).filter(|facts| !facts.output)
    }

    fn can_change(&self) -> bool {
        let has_call = self.outward().chain(self.inward()).any(|facts| facts.update_url.is_some());
        !self.outward().any(|facts| facts.immutable) && (!self.resource.immutable || has_call)
    }

    /// A block whose members differ in whether they can change is judged member by member.
    fn is_whole(&self) -> bool {
        !self.can_change() || self.inward().all(|facts| !facts.immutable)
    }

    fn default(&self) -> Option<String> {
        let theirs = self.facts.default_value.as_ref().filter(|value| !is_zero(value))?;
        let is_given = self.field.shape.required || self.field.rule.kind == Type::Reference;
        let rule = &self.field.rule;
        let ours = default_of(self.field).or(rule.default.clone()).or(self.kind.assumed(self.field).cloned());
        let agrees = match &ours {
            Some(ours) => text(ours) == text(theirs),
            None => is_given || is_documented(&self.kind.resource, self.at, theirs),
        };
        (!agrees).then(|| {
            format!("the provider sends {theirs}, and the kind {}", ours.unwrap_or("nothing".into()))
        })
    }

    fn chosen(&self) -> Option<String> {
        let stays = self.field.rule.let_go
            || ancestry(&self.kind.spec, self.name).any(|field| field.rule.kept_on_drop);
        let is_dropped_alone = !self.field.shape.required && !self.name.contains(['[', '{']);
        (self.facts.default_from_api && is_dropped_alone && !stays && !self.kind.is_immutable(self.name))
            .then(|| "Google chooses it, but dropping it clears it".into())
    }

    fn unreadable(&self) -> Option<String> {
        let mut leaves = self.kind.beneath(self.name).filter(|(_, field, _)| field.rule.kind != Type::Object);
        let is_compared = leaves.any(|(name, ..)| !self.kind.is_unreadable(name));
        ((self.facts.ignore_read || self.facts.write_only) && is_compared)
            .then(|| "the provider never reads it, but it is compared".into())
    }

    fn readable(&self) -> Option<String> {
        let is_read = !self.outward().any(|facts| facts.ignore_read || facts.write_only || facts.sensitive);
        let is_input =
            self.kind.resource.description(self.at).to_lowercase().replace('-', " ").contains("input only");
        (self.field.rule.unreadable && self.field.rule.kind != Type::Secret && is_read && !is_input)
            .then(|| "the provider reads it, but drift in it goes unseen".into())
    }

    fn secret(&self) -> Option<String> {
        ((self.facts.sensitive || self.facts.write_only) && !self.kind.is_secret(self.name))
            .then(|| "the provider hides it, but plans show it".into())
    }

    fn set(&self) -> Option<String> {
        let rule = &self.field.rule;
        let is_ordered =
            rule.kind == Type::List && !rule.set && rule.key.is_empty() && rule.map_key.is_none();
        (self.facts.is_set && is_ordered).then(|| "its order means nothing to the provider".into())
    }

    fn respelt(&self) -> Option<String> {
        // These take zero, an empty block or `…_UNSPECIFIED` for a missing value, as every comparison here does.
        let is_usual = |name: &&str| {
            ["EmptyOrUnsetBlock", "EmptyOrFalse", "Suppress(\"0\")", "_UNSPECIFIED"]
                .iter()
                .any(|part| name.contains(part))
        };
        let respelling = self.facts.respelling().filter(|name| !is_usual(name))?;
        let has_rule = |(_, field, at): (&str, &Field, String)| {
            let rule = &field.rule;
            let is_converted = rule.convert.is_some() || rule.format.is_some() || !rule.values.is_empty();
            rule.compare.is_some()
                || !rule.synonyms.is_empty()
                || is_converted
                || rule.set
                || rule.kind == Type::Any
                || !rule.key.is_empty()
                || !rule.server_keys.is_empty()
                || self.kind.assumed(field).is_some()
                || self.kind.mapping.compare.contains_key(&at)
        };
        let is_own = |(name, ..): &(&str, &Field, String)| name.trim_end_matches("[]") == self.name;
        let is_handled =
            self.kind.is_unreadable(self.name) || self.kind.beneath(self.name).filter(is_own).any(has_rule);
        (!is_handled).then(|| format!("it has no rule, and the provider has {respelling}"))
    }

    /// Zero, `false` and `[]` are always sent, but `{}` clears unless the block is compared exactly.
    fn empty(&self) -> Option<String> {
        let rule = &self.field.rule;
        let is_block = rule.kind == Type::Object && rule.convert.is_none() && !self.name.contains("[]");
        let counts = self.facts.send_empty_value && self.facts.allow_empty_object;
        (is_block && counts && rule.compare != Some(Compare::Exact))
            .then(|| "its empty value has a meaning, but passes for a missing one".into())
    }

    fn own_call(&self) -> Option<String> {
        let url = self.facts.update_url.as_ref().filter(|_| !self.kind.is_immutable(self.name))?;
        let verb = |url: &str| {
            let last = template::last_segment(url.split('?').next().unwrap_or_default());
            last.rsplit(':').next().filter(|verb| !verb.contains('{')).map(str::to_owned)
        };
        let mut calls = self.kind.updates_of(self.at).into_iter();
        let is_made = calls.any(|call| verb(&self.kind.manifest.methods[&call.call].url) == verb(url));
        (!is_made)
            .then(|| format!("the provider changes it with {}", verb(url).unwrap_or("a plain update".into())))
    }
}
