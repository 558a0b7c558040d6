//! Derives from Discovery the rules by which two spellings of a value are equal.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use davit_contract::mapping::Compare;
use davit_contract::path;
use regex_lite::Regex;
use serde_json::Value;

use crate::discovery::Node;

/// Rules by API path.
pub type Comparisons = BTreeMap<String, Compare>;

/// Values by API path.
pub type Assumptions = BTreeMap<String, Value>;

/// Protobuf leaves out an enum's first value. The rule `enum` covers those named `…_UNSPECIFIED`.
pub(crate) fn first_value(node: Node) -> Option<Value> {
    let first = node.values().next().filter(|first| node.omits_zero() && !first.ends_with("_UNSPECIFIED"));
    // An enum of one value, such as JSON's null, says something only by being there.
    first.filter(|_| node.values().count() > 1).map(Value::from)
}

/// How often a type that contains itself is entered.
const DEEPEST_RECURSION: usize = 2;

/// What the types at and beneath some API paths show.
#[derive(Default)]
pub(crate) struct Found {
    pub rules: Comparisons,
    pub assumed: Assumptions,
}

/// Adds each scalar at or beneath an API path. `property` is what the API says of the field.
pub(crate) fn collect(at: &str, node: Node, property: &Value, found: &mut Found) {
    walk(&path::without_indexes(at), node, property, &mut Vec::new(), found);
}

fn walk(at: &str, node: Node, property: &Value, above: &mut Vec<&'static Value>, found: &mut Found) {
    if above.iter().filter(|outer| std::ptr::eq(**outer, node.value)).count() >= DEEPEST_RECURSION {
        return;
    }
    above.push(node.value);
    if let Some(item) = node.follow("items").or_else(|| node.follow("additionalProperties")) {
        // A map's description is of its keys as much as of its values.
        let property = if node.kind() == "array" { property } else { &Value::Null };
        walk(&format!("{at}[]"), item, property, above, found);
    }
    for name in node.property_names() {
        let property = &node.value["properties"][name];
        let member = node.follow("properties").and_then(|members| members.follow(name));
        if let Some(member) = member.filter(|_| !is_output(property)) {
            walk(&path::join(at, name), member, property, above, found);
        }
    }
    above.pop();
    let name = path::split_last(at).1.trim_end_matches("[]");
    let described = || by_description(name, property["description"].as_str()?);
    let rule = by_type(node).or_else(|| is_free_text(node).then(described)?);
    found.rules.extend(rule.map(|rule| (at.to_owned(), rule)));
    // An item of a list is never left out.
    let first = first_value(node).filter(|_| !at.ends_with("[]"));
    found.assumed.extend(first.map(|value| (at.to_owned(), value)));
}

pub fn is_output(property: &Value) -> bool {
    let said = property["description"].as_str().unwrap_or_default().trim_start_matches('[');
    property["readOnly"] == true || said.to_lowercase().starts_with("output only")
}

fn is_free_text(node: Node) -> bool {
    node.kind() == "string" && node.format().is_empty() && node.value["enum"].is_null()
}

fn by_type(node: Node) -> Option<Compare> {
    match (node.kind(), node.format()) {
        ("string", "google-duration") => Some(Compare::Duration),
        ("string", "google-datetime" | "date-time") => Some(Compare::Time),
        ("string", "int64" | "uint64") => Some(Compare::Integer),
        ("string", "byte") => Some(Compare::Bytes),
        ("number", "float") => Some(Compare::Float),
        _ => node.values().any(|value| value.ends_with("_UNSPECIFIED")).then_some(Compare::Enum),
    }
}

/// The older APIs, and links everywhere, have their type only in words.
fn by_description(name: &str, description: &str) -> Option<Compare> {
    static PATTERNS: LazyLock<[Regex; 6]> = LazyLock::new(|| {
        [
            r"(?i)RFC ?3339",
            r"(?i)\bduration in seconds\b",
            r"(?i)\b(projects|organizations|folders)/[{\[<*$]|\bprojects/[\w-]+/(global|regions|zones|locations)/|self.?link|googleapis\.com/compute|\b(full|partial|qualified|valid) (resource )?URLs?\b.{0,40}\b(resource|type|network|disk|template)|\bUR[LI]s? (of|to|for) .{0,60}\b(resource|disk|network|subnetwork|instance)|\bresource (name|URL|URI|path)s? (of|for)\b|\blicense URI",
            // Text that only mentions a resource, or holds one among other things.
            r"(?i)gs://|\b(filter|query|expression|principals?|audiences?|docker|container image|source code|label|command|file)\b",
            r"\bCIDR\b|\bIP(v[46])? (address|range)",
            r"(?i)^(name|displayName|description|key|value|values|path|dir|host|.*Id|.*(Range|Domain)Name|.*(Tags|Codes|Headers))$",
        ]
        .map(|pattern| Regex::new(pattern).expect("a test uses each pattern"))
    });
    let [time, duration, link, prose, address, plain_name] = &*PATTERNS;
    let said = description.split_whitespace().collect::<Vec<_>>().join(" ");
    if plain_name.is_match(name) {
        return None;
    }
    let rules = [(time, Compare::Time), (duration, Compare::Duration), (address, Compare::AddressRange)];
    let is_link = link.is_match(&said) && !prose.is_match(&said);
    let parsed = || rules.into_iter().find(|(pattern, _)| pattern.is_match(&said)).map(|(_, rule)| rule);
    is_link.then_some(Compare::Link).or_else(parsed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_description_of_the_value_itself_gives_a_rule() {
        for (name, description, rule) in [
            ("network", "Format: `projects/{project}/global/networks/{network}`.", Some(Compare::Link)),
            ("machineType", "Full or partial URL of the machine type resource.", Some(Compare::Link)),
            ("expires", "When it ends, in\nRFC3339 text format.", Some(Compare::Time)),
            ("ttl", "A duration in seconds, ending with 's'.", Some(Compare::Duration)),
            ("ranges", "Ranges in CIDR notation.", Some(Compare::AddressRange)),
            ("filter", "A filter such as `logName=projects/[ID]/logs/x`.", None),
            ("uri", "The URI of the file to download.", None),
            ("value", "The variable's value, such as an IP address.", None),
        ] {
            assert_eq!(by_description(name, description), rule, "{name}");
        }
    }
}
