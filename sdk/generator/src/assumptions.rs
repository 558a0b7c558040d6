//! Derives what Google means by leaving a member out of an answer.

use std::sync::LazyLock;

use davit_contract::mapping::Convert;
use davit_contract::path;
use regex_lite::Regex;
use serde_json::Value;

use crate::comparisons::first_value;
use crate::discovery::Node;
use crate::fields::Field;
use crate::resource::Resource;

/// A field's `default` as the API spells it, unless that takes the mapping engine to work out.
pub fn default_of(field: &Field) -> Option<Value> {
    let rule = &field.rule;
    let default = rule.default.as_ref().or(rule.legacy_default.as_ref());
    let default = default.or(field.shape.schema_default.as_ref())?;
    let is_as_written =
        rule.format.is_none() && matches!(rule.convert, None | Some(Convert::String | Convert::Number));
    let listed = rule.values.get(&path::scalar_text(default)?);
    listed.or(is_as_written.then_some(default)).cloned()
}

/// Whether a missing member means the value that a create without the field is given.
///
/// That holds for an enum unless Discovery names another default. Anything else needs Discovery's word.
pub(crate) fn means_default(resource: &Resource, at: &str, default: &Value) -> bool {
    let Some(node) = resource.node(at).filter(|node| can_be_unset(*node, default)) else { return false };
    let is_documented = |value: &str| is_documented(resource, at, &value.into());
    let Some(text) = path::scalar_text(default) else { return false };
    is_documented(&text) || (node.values().any(|value| value == text) && !node.values().any(is_documented))
}

/// Whether Discovery gives the value as the default, and a missing member can mean it.
pub(crate) fn means_documented(resource: &Resource, at: &str, default: &Value) -> bool {
    resource.node(at).is_some_and(|node| can_be_unset(node, default)) && is_documented(resource, at, default)
}

/// Where zero is left out, a missing number, boolean or meaningful first value is that zero.
fn can_be_unset(node: Node, default: &Value) -> bool {
    let is_text = node.kind() == "string" && !node.format().ends_with("int64");
    let is_zero = path::scalar_text(default).is_none_or(|text| {
        ["", "0", "0.0", "false"].contains(&text.as_str()) || text.ends_with("_UNSPECIFIED")
    });
    !is_zero && (!node.omits_zero() || (is_text && first_value(node).is_none()))
}

/// Whether Discovery names the value as the member's default.
pub fn is_documented(resource: &Resource, at: &str, value: &Value) -> bool {
    let Some(text) = path::scalar_text(value) else { return false };
    let property = resource.property(at);
    let unspecified = path::get_str(property, "enum[0]").filter(|first| first.contains("UNSPECIFIED"));
    let of_unspecified = unspecified.and(path::get_str(property, "enumDescriptions[0]")).unwrap_or_default();
    property["default"] == text
        || names_default(&format!("{} {of_unspecified}", resource.description(at)), &text)
}

fn names_default(description: &str, value: &str) -> bool {
    static PATTERNS: LazyLock<[Regex; 2]> = LazyLock::new(|| {
        [
            r#"(?i)(defaults? to|default( \w+){0,3} is|default( value)?:|treated as|(not specified|unspecified), (the )?\w+ is)[ `'"]*(comma \(")?$"#,
            r#"(?i)^[`'"]*( \(default\)| is (used|implied|assumed|the default)|: this is the default)"#,
        ]
        .map(|pattern| Regex::new(pattern).expect("a test uses each pattern"))
    });
    let [before, after] = &*PATTERNS;
    let (said, value) = (description.to_lowercase(), value.to_lowercase());
    said.match_indices(&value).any(|(at, _)| {
        let (start, rest) = (&said[..at], &said[at + value.len()..]);
        let goes_on = |c: char| c.is_ascii_digit() || c == '_' || (c.is_ascii_alphabetic() && c != 's');
        let is_fraction = rest.strip_prefix('.').is_some_and(|rest| rest.starts_with(char::is_numeric));
        let is_whole = !rest.starts_with(goes_on) && !is_fraction && !start.ends_with('_');
        is_whole && (before.is_match(start) || after.is_match(rest))
    })
}

#[cfg(test)]
mod tests {
    use super::names_default;

    #[test]
    fn a_default_is_only_the_whole_value_that_is_called_so() {
        for (description, value, expected) in [
            ("Without one, it defaults to `OUTER`.", "OUTER", true),
            ("The default wait is 30s.", "30", true),
            ("One of SLOW (default) and FAST.", "SLOW", true),
            ("One of SLOW (default) and FAST.", "FAST", false),
            ("The default is OUTER_MANAGED.", "OUTER", false),
            ("The default is 100.", "10", false),
            ("The default is 1.5.", "1", false),
        ] {
            assert_eq!(names_default(description, value), expected, "{value} in {description}");
        }
    }
}
