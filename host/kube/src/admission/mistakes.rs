//! The policy that refuses mistakes in the objects of every kind.

use davit_contract::manifest::Manifest;
use serde_json::{Value, json};

use super::iam::{self, PolicyHolders};
use super::rules::{Rules, matching};
use super::{immutable, required};
use crate::api::FIELD_MANAGER;

/// The `spec` of the policy, unless there is no kind.
pub(super) fn policy(manifests: &[&Manifest], holders: &PolicyHolders) -> Option<Value> {
    let mut rules = Rules::on_spec();
    required::add_rules(&mut rules, manifests);
    iam::add_rules(&mut rules, manifests, holders);
    immutable::add_rules(&mut rules, manifests);
    let is_users_write = format!(
        "dyn(request).?options.?fieldManager.orValue('') != '{FIELD_MANAGER}' \
         && !request.userInfo.username.matches('^system:serviceaccount:[^:]+:{FIELD_MANAGER}')"
    );
    (!manifests.is_empty()).then(|| {
        json!({
            // A fault in a rule must not lock anyone out.
            "failurePolicy": "Ignore",
            "matchConstraints": {"resourceRules": matching(manifests, &["CREATE", "UPDATE"])},
            "matchConditions": [{"name": "not-the-controller", "expression": is_users_write}],
            "variables": rules.variables,
            "validations": rules.validations,
        })
    })
}

#[cfg(test)]
mod tests {

    use super::*;

    fn kind(index: usize, fields: usize) -> Manifest {
        let names: Vec<_> = (0..fields).map(|field| format!("field{field}")).collect();
        let properties: Value = names.iter().map(|name| (name, json!({"type": "string"}))).collect();
        Manifest {
            kind: format!("Kind{index}"),
            plural: format!("kind{index}s"),
            group: "example.com".into(),
            schema: json!({"spec": {"properties": properties, "required": names}}).into(),
            immutable: names.iter().map(|name| format!("spec.{name}")).collect(),
            ..Manifest::default()
        }
    }

    fn expression_lengths(kinds: &[Manifest]) -> Vec<usize> {
        let policy = policy(&Vec::from_iter(kinds), &PolicyHolders::new()).unwrap();
        let all = ["variables", "validations"].into_iter().flat_map(|part| policy[part].as_array().unwrap());
        all.map(|it| it["expression"].as_str().unwrap().len()).collect()
    }

    #[test]
    fn a_thousand_kinds_and_a_huge_one_add_only_a_few_expressions_and_none_is_too_long() {
        let kinds: Vec<_> = (0..1000).map(|index| kind(index, if index == 500 { 8000 } else { 5 })).collect();
        let (few, many) = (expression_lengths(&kinds[..1]), expression_lengths(&kinds));
        assert!(many.len() < few.len() + 25, "{many:?}");
        assert!(many.iter().all(|length| *length < 100_000), "{many:?}");
    }
}
