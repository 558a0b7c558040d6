//! No two different values of a plain text field compare as equal.

use davit_contract::mapping::{Rule, Type};

use crate::field::Field;

const TRIES: usize = 2;

/// Whether nothing declares that Google respells the field.
pub fn is_plain(field: &Field) -> bool {
    let (mapping, at) = (&field.kind.mapping, field.mapped_path());
    let is_plain_rule = |rule: &Rule| {
        rule.kind == Type::String
            && !rule.skip
            && rule.values.is_empty()
            && (rule.compare, rule.convert, &rule.format) == (None, None, &None)
    };
    field.rule().is_some_and(is_plain_rule)
        && !mapping.compare.contains_key(&at)
        && field.kind.node(&at).is_some_and(|node| node.value["enum"].is_null())
        && !field.is_secret()
}

/// Texts that one rule or another would take for this one. They are the same in every run.
pub fn lookalikes(field: &Field, text: &str) -> Vec<String> {
    let all = [
        text.to_uppercase(),
        format!("{text} "),
        format!("{text}."),
        format!("{text}/"),
        format!("{text}.0"),
        format!("{text}-latest"),
        format!("0{text}"),
        format!("projects/sample/things/{text}"),
        format!("https://www.googleapis.com/sample/v1/{text}"),
        text.chars().take(text.len().saturating_sub(1)).collect(),
    ];
    let seed =
        field.title().bytes().fold(0_u64, |seed, byte| seed.wrapping_mul(31).wrapping_add(byte.into()));
    fastrand::Rng::with_seed(seed).choose_multiple(all.into_iter().filter(|other| other != text), TRIES)
}
