//! What holds for any JSON value.

use serde_json::Value;

/// Whether an API that omits default values would omit this one. Text counts only if it is empty:
/// what `0s` means is for its field to say.
pub fn is_zero(value: &Value) -> bool {
    match value {
        Value::Null => true,
        Value::Bool(flag) => !flag,
        Value::Number(number) => number.as_f64() == Some(0.0),
        Value::String(text) => text.is_empty(),
        Value::Array(items) => items.is_empty(),
        Value::Object(members) => members.values().all(is_zero),
    }
}

/// Much faster than `to_string`, which goes through a formatter.
pub fn to_json(value: &Value) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

/// Every text in a value, at any depth, but not its keys.
pub fn texts(value: &Value) -> impl Iterator<Item = &str> {
    let mut left = vec![value];
    std::iter::from_fn(move || {
        loop {
            match left.pop()? {
                Value::String(text) => return Some(text.as_str()),
                Value::Array(items) => left.extend(items.iter().rev()),
                Value::Object(members) => left.extend(members.values().rev()),
                _ => {}
            }
        }
    })
}
