//! A selector of namespaces, written as for `kubectl get --selector`.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::str::FromStr;

use k8s_openapi::apimachinery::pkg::apis::meta::v1::LabelSelector;
use kube::core::{Expression, Selector, SelectorExt};

/// Kubernetes puts it on every namespace.
const NAME_LABEL: &str = "kubernetes.io/metadata.name";

/// By default, every namespace.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct NamespaceSelector(Selector);

impl NamespaceSelector {
    /// Narrows it to these names, if there are any.
    pub fn among(mut self, names: Vec<String>) -> Self {
        if !names.is_empty() {
            self.0.extend(Expression::In(NAME_LABEL.into(), names.into_iter().collect()));
        }
        self
    }

    /// The only namespaces that it can select, if it names them.
    pub fn names(&self) -> Option<BTreeSet<String>> {
        let named = self.0.clone().into_iter().filter_map(|term| match term {
            Expression::In(label, names) if label == NAME_LABEL => Some(names),
            _ => None,
        });
        named.reduce(|some, others| &some & &others)
    }

    pub fn selects_all(&self) -> bool {
        self.0.selects_all()
    }

    pub fn matches(&self, labels: &BTreeMap<String, String>) -> bool {
        self.0.matches(labels)
    }

    pub fn structured(&self) -> LabelSelector {
        self.0.clone().into()
    }
}

impl fmt::Display for NamespaceSelector {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{0:?} is none of KEY, !KEY, KEY=VALUE, KEY!=VALUE, KEY in (A,B) and KEY notin (A,B)")]
pub struct BadTerm(String);

impl FromStr for NamespaceSelector {
    type Err = BadTerm;

    fn from_str(text: &str) -> Result<Self, BadTerm> {
        let mut is_in_set = false;
        let terms = text.split(|c| {
            is_in_set = (is_in_set || c == '(') && c != ')';
            c == ',' && !is_in_set
        });
        let parse = |term: &str| expression(term.trim()).ok_or_else(|| BadTerm(term.into()));
        terms.map(parse).collect::<Result<_, _>>().map(Self)
    }
}

/// Equality is a set of one, because a structured selector can hold only one equality for a key.
fn expression(term: &str) -> Option<Expression> {
    let set = |values: &str| values.split(',').map(value).collect::<Option<BTreeSet<_>>>();
    if let Some((head, values)) = term.strip_suffix(')').and_then(|term| term.split_once('(')) {
        return match head.split_whitespace().collect::<Vec<_>>()[..] {
            [name, "in"] => Some(Expression::In(key(name)?, set(values)?)),
            [name, "notin"] => Some(Expression::NotIn(key(name)?, set(values)?)),
            _ => None,
        };
    }
    if let Some((name, text)) = term.split_once("!=") {
        return Some(Expression::NotIn(key(name)?, [value(text)?].into()));
    }
    if let Some((name, text)) = term.split_once("==").or_else(|| term.split_once('=')) {
        return Some(Expression::In(key(name)?, [value(text)?].into()));
    }
    match term.strip_prefix('!') {
        Some(name) => key(name).map(Expression::DoesNotExist),
        None => key(term).map(Expression::Exists),
    }
}

fn is_word(text: &str, longest: usize) -> bool {
    let is_end = |c: char| c.is_ascii_alphanumeric();
    text.len() <= longest
        && text.starts_with(is_end)
        && text.ends_with(is_end)
        && text.chars().all(|c| is_end(c) || "-_.".contains(c))
}

fn key(text: &str) -> Option<String> {
    let text = text.trim();
    let (prefix, name) = text.split_once('/').map_or((None, text), |(prefix, name)| (Some(prefix), name));
    (prefix.is_none_or(|prefix| is_word(prefix, 253)) && is_word(name, 63)).then(|| text.into())
}

fn value(text: &str) -> Option<String> {
    let text = text.trim();
    (text.is_empty() || is_word(text, 63)).then(|| text.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_what_kubectl_reads_and_what_it_has_printed() {
        let labels = [("tier", "prod"), ("example.com/team", "a")].map(|(k, v)| (k.into(), v.into())).into();
        for (text, matches) in [
            ("tier=prod", true),
            (" tier == prod , example.com/team ", true),
            ("tier=prod,tier=dev", false),
            ("tier!=prod", false),
            ("zone!=a,!zone", true),
            ("tier in (dev, prod),example.com/team notin (b,c)", true),
            ("tier notin(prod)", false),
            ("tier=", false),
        ] {
            let selector: NamespaceSelector = text.parse().unwrap();
            assert_eq!(selector.matches(&labels), matches, "{text}");
            assert_eq!(selector.to_string().parse(), Ok(selector));
        }
    }

    #[test]
    fn a_mistake_is_refused_rather_than_read_as_every_namespace() {
        for text in ["", "a,", "a b", "a=b=c", "a in b", "a in (b", "a>1", "=b", "a/b/c", "a: b", "!a=b"] {
            assert!(text.parse::<NamespaceSelector>().is_err(), "{text}");
        }
    }
}
