//! Listing, filters and paging.

use serde_json::{Value, json};

use super::{Context, Dialect};
use crate::discovery::Type;
use crate::error::{ApiError, Result};
use crate::names;

const DEFAULT_PAGE_SIZE: usize = 100;
const PAGE_TOKEN_PREFIX: &str = "page-";

impl Context<'_> {
    pub fn list(&self) -> Result {
        self.require_parent(names::directory(&self.call.name))?;
        self.page(self.read_members(&self.call.name))
    }

    /// The page of `items` that the call asks for, as its list response.
    pub fn page(&self, mut items: Vec<Value>) -> Result {
        let call = self.call;
        if let Some(filter) = call.parameter("filter").or(call.parameter("query")) {
            let terms = parse_filter(filter)?;
            items.retain(|item| terms.iter().all(|term| term.matches(item)));
        }
        let start = match call.parameter("pageToken") {
            Some(token) => token
                .strip_prefix(PAGE_TOKEN_PREFIX)
                .and_then(|offset| offset.parse::<usize>().ok())
                .ok_or_else(|| ApiError::invalid("Invalid page token."))?,
            None => 0,
        };
        let can_page = call.route.as_ref().is_none_or(|route| route.parameters.contains_key("pageToken"));
        let size = call.parameter("pageSize").or(call.parameter("maxResults"));
        let size = size.and_then(|size| size.parse().ok()).filter(|size| *size > 0);
        let end = start.saturating_add(size.unwrap_or(if can_page { DEFAULT_PAGE_SIZE } else { usize::MAX }));
        let next = (end < items.len()).then(|| format!("{PAGE_TOKEN_PREFIX}{end}"));
        let has_total = call.response_schema().is_some_and(|schema| schema.field("totalSize").is_some());
        let total = has_total.then_some(items.len());
        let items: Vec<_> = items.into_iter().take(end).skip(start).collect();
        let kind = call.response_schema().and_then(|schema| schema.field("kind")?.1.default.as_ref());
        Ok(json!({self.list_field(): items, "nextPageToken": next, "kind": kind, "totalSize": total}))
    }

    fn list_field(&self) -> &str {
        let collection = names::id(&self.call.name);
        match self.call.response_schema() {
            Some(schema) if schema.properties.contains_key(collection) => collection,
            Some(schema) => {
                let holds_messages = |field: &crate::discovery::Schema| {
                    field.json_type == Type::Array
                        && field.items.as_ref().is_some_and(|item| item.reference.is_some())
                };
                let mut lists = schema.properties.iter().filter(|(_, field)| holds_messages(field));
                lists.next().map_or("items", |(key, _)| key)
            }
            None if self.service.dialect() == Dialect::Classic => "items",
            None => collection,
        }
    }
}

/// One comparison of a filter: `labels.team="pay*"`.
struct Term {
    pointer: String,
    expected: String,
    negated: bool,
}

impl Term {
    fn matches(&self, item: &Value) -> bool {
        let actual = match item.pointer(&self.pointer) {
            None => return self.negated,
            Some(Value::String(text)) => text.clone(),
            Some(other) => other.to_string(),
        };
        let is_equal = match self.expected.strip_suffix('*') {
            Some(prefix) => actual.starts_with(prefix),
            None => actual == self.expected || names::id(&actual) == self.expected,
        };
        is_equal != self.negated
    }
}

/// Understands comparisons joined by `AND`. Anything more is refused rather than ignored.
fn parse_filter(filter: &str) -> Result<Vec<Term>> {
    static TERM: std::sync::LazyLock<regex_lite::Regex> = std::sync::LazyLock::new(|| {
        let pattern = r#"^[\s(]*([\w.-]+)\s*(!=|=|:|\seq\s|\sne\s)\s*("[^"]*"|[^\s()]+)[\s)]*(AND\s)?"#;
        regex_lite::Regex::new(pattern).expect("a valid pattern")
    });
    let (mut terms, mut rest) = (Vec::new(), filter.trim());
    while !rest.is_empty() {
        let Some(found) = TERM.captures(rest) else {
            return Err(ApiError::new(501, format!("The simulator cannot evaluate the filter '{filter}'.")));
        };
        let pointer = match found[1].strip_prefix("labels.") {
            Some(key) => format!("/labels/{key}"),
            None => format!("/{}", names::camel_case(&found[1]).replace('.', "/")),
        };
        let expected = found[3].trim_matches('"').to_owned();
        terms.push(Term { pointer, expected, negated: matches!(found[2].trim(), "!=" | "ne") });
        rest = &rest[found[0].len()..];
    }
    Ok(terms)
}
