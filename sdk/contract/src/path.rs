//! Dotted paths into JSON. `a.b` is a member, `a[2]` one item, `a[]` every item, `a{}` every value
//! of a map, and the empty path the document itself.

use serde_json::{Map, Value};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Part<'a> {
    Key(&'a str),
    Item(usize),
    Each,
}

fn split_first(path: &str) -> Option<(Part<'_>, &str)> {
    let path = path.strip_prefix('.').unwrap_or(path);
    if path.is_empty() {
        return None;
    }
    if let Some((index, rest)) = path.strip_prefix('[').and_then(|p| p.split_once(']')) {
        return Some((index.parse().map_or(Part::Each, Part::Item), rest));
    }
    let end = path.bytes().skip(1).position(|byte| matches!(byte, b'.' | b'['));
    let (key, rest) = path.split_at(end.map_or(path.len(), |at| at + 1));
    Some((Part::Key(key), rest))
}

/// `split_once`, which takes longer to prepare its search than a path takes to read.
fn around<'a>(path: &'a str, marker: &[u8; 2]) -> Option<(&'a str, &'a str)> {
    let at = path.as_bytes().windows(2).position(|pair| pair[0] == marker[0] && pair[1] == marker[1])?;
    Some((&path[..at], &path[at + 2..]))
}

/// The value at a path without `[]`. A null is no value.
pub fn get<'a>(value: &'a Value, path: &str) -> Option<&'a Value> {
    match split_first(path) {
        None => (!value.is_null()).then_some(value),
        Some((Part::Key(key), rest)) => get(value.get(key)?, rest),
        Some((Part::Item(index), rest)) => get(value.get(index)?, rest),
        Some((Part::Each, _)) => None,
    }
}

pub fn get_str<'a>(value: &'a Value, path: &str) -> Option<&'a str> {
    get(value, path)?.as_str()
}

/// The items of the list at a path; none if there is no list.
pub fn items<'a>(value: &'a Value, path: &str) -> &'a [Value] {
    get(value, path).and_then(Value::as_array).map_or(&[], Vec::as_slice)
}

/// The place at a path, made if it is missing. `[]` appends.
pub fn entry<'a>(value: &'a mut Value, path: &str) -> &'a mut Value {
    let Some((part, rest)) = split_first(path) else {
        return value;
    };
    if let Part::Key(key) = part {
        if !value.is_object() {
            *value = Value::Object(Map::new());
        }
        return entry(&mut value[key], rest);
    }
    let mut list = match value.take() {
        Value::Array(list) => list,
        _ => Vec::new(),
    };
    let index = if let Part::Item(index) = part { index } else { list.len() };
    list.resize(list.len().max(index + 1), Value::Null);
    *value = Value::Array(list);
    entry(&mut value[index], rest)
}

pub fn set(value: &mut Value, path: &str, new: Value) {
    *entry(value, path) = new;
}

/// Removes the member at a path, from every item where the path has `[]`.
pub fn remove(value: &mut Value, path: &str) {
    let (parent, key) = split_last(path);
    visit_mut(value, parent, &mut |_, holder| {
        if let Some(members) = holder.as_object_mut() {
            members.remove(key);
        }
    });
}

/// Calls `found` with each value that a path matches, and that value's path with indexes and keys. A key may
/// have dots, as a cluster's does in `us-west1.shop`, and such a path does not lead back to its value.
pub fn visit_mut(value: &mut Value, path: &str, found: &mut dyn FnMut(&str, &mut Value)) {
    fn walk(value: &mut Value, rest: &str, at: &str, found: &mut dyn FnMut(&str, &mut Value)) {
        match (split_first(rest), value) {
            (_, Value::Null) => {}
            (None, value) => found(at, value),
            (Some((Part::Key(key), rest)), Value::Object(members)) => {
                if let Some(member) = members.get_mut(key) {
                    walk(member, rest, &join(at, key), found);
                }
            }
            (Some((part, rest)), Value::Array(list)) => {
                for (index, item) in list.iter_mut().enumerate() {
                    if part == Part::Each || part == Part::Item(index) {
                        walk(item, rest, &format!("{at}[{index}]"), found);
                    }
                }
            }
            _ => {}
        }
    }
    let Some((map, rest)) = around(path, b"{}") else { return walk(value, path, "", found) };
    walk(value, map, "", &mut |map, members| {
        for (key, member) in members.as_object_mut().into_iter().flatten() {
            let entry = join(map, key);
            visit_mut(member, rest, &mut |inner, value| found(&join(&entry, inner), value));
        }
    });
}

/// Every value that a path matches.
pub fn find<'a>(value: &'a Value, path: &str) -> Vec<&'a Value> {
    if let Some((map, rest)) = around(path, b"{}") {
        let maps = find(value, map).into_iter().filter_map(Value::as_object);
        return maps.flat_map(Map::values).flat_map(|member| find(member, rest)).collect();
    }
    match around(path, b"[]") {
        None => get(value, path).into_iter().collect(),
        Some((list, rest)) => items(value, list).iter().flat_map(|item| find(item, rest)).collect(),
    }
}

pub fn join(parent: &str, child: &str) -> String {
    if parent.is_empty() || child.is_empty() || child.starts_with('[') {
        [parent, child].concat()
    } else {
        [parent, ".", child].concat()
    }
}

pub fn split_last(path: &str) -> (&str, &str) {
    path.rsplit_once('.').unwrap_or(("", path))
}

/// Whether `path` is `ancestor` or lies beneath it.
pub fn within(path: &str, ancestor: &str) -> bool {
    path.strip_prefix(ancestor)
        .is_some_and(|rest| ancestor.is_empty() || rest.is_empty() || rest.starts_with(['.', '[']))
}

/// `a[2].b` as `a[].b`.
pub fn without_indexes(path: &str) -> String {
    let mut inside = false;
    let keep = |c: &char| {
        let was_inside = inside;
        inside = (inside || *c == '[') && *c != ']';
        !(was_inside && inside)
    };
    path.chars().filter(keep).collect()
}

/// Text, a number or a boolean as text.
pub fn scalar_text(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(_) | Value::Bool(_) => Some(value.to_string()),
        _ => None,
    }
}

/// Applies a JSON merge patch (RFC 7386).
pub fn merge_patch(target: &mut Value, patch: &Value) {
    let Value::Object(members) = patch else {
        *target = patch.clone();
        return;
    };
    if !target.is_object() {
        *target = Value::Object(Map::new());
    }
    for (key, member) in members {
        if !member.is_null() {
            merge_patch(&mut target[key], member);
        } else if let Some(existing) = target.as_object_mut() {
            existing.remove(key);
        }
    }
}

/// A JSON merge patch that turns `old` into `new`. It repeats the values that stay.
pub fn replacing_patch(old: &Value, new: &Value) -> Value {
    let mut patch = new.clone();
    if let (Value::Object(old), Value::Object(members)) = (old, &mut patch) {
        for (key, before) in old {
            let after = members.get(key).map_or(Value::Null, |after| replacing_patch(before, after));
            members.insert(key.clone(), after);
        }
    }
    patch
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    #[test]
    fn set_makes_the_objects_and_lists_on_the_way() {
        let mut value = Value::Null;
        set(&mut value, "a.b[1].c", json!(1));
        set(&mut value, "a.b[]", json!(2));
        assert_eq!(value, json!({"a": {"b": [null, {"c": 1}, 2]}}));
        assert_eq!(get(&value, "a.b[0]"), None);
    }

    #[test]
    fn every_value_of_a_map_is_reached_whatever_its_key() {
        let mut value = json!({"rules": {"us-west1.shop": {"by": [1, 2]}, "other": {}}});
        assert_eq!(find(&value, "rules{}.by[]"), [1, 2]);
        let mut seen = Vec::new();
        visit_mut(&mut value, "rules{}.by[]", &mut |at, _| seen.push(at.to_owned()));
        assert_eq!(seen, ["rules.us-west1.shop.by[0]", "rules.us-west1.shop.by[1]"]);
    }

    #[test]
    fn each_reaches_every_item_and_names_its_index() {
        let mut value = json!({"a": [{"b": 1}, {}, {"b": 3}]});
        let mut seen = Vec::new();
        visit_mut(&mut value, "a[].b", &mut |at, _| seen.push(at.to_owned()));
        assert_eq!(seen, ["a[0].b", "a[2].b"]);
        assert_eq!(without_indexes("a[12].b[0]"), "a[].b[]");
        remove(&mut value, "a[].b");
        assert_eq!(value, json!({"a": [{}, {}, {}]}));
    }

    #[test]
    fn a_longer_name_is_not_a_descendant() {
        assert!(within("a.b[0]", "a.b"));
        assert!(!within("a.bc", "a.b"));
    }

    #[test]
    fn a_replacing_patch_removes_what_is_gone() {
        let mut old = json!({"a": {"x": 1, "y": 2}, "b": 1});
        let new = json!({"a": {"x": 3}});
        let patch = replacing_patch(&old, &new);
        merge_patch(&mut old, &patch);
        assert_eq!(old, new);
    }
}
