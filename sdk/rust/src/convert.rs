//! The conversions that `as` names.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::{Value, json};

use crate::mapping::{Convert, Mapping, Type};
use crate::spelling::{number, seconds};
use crate::{SECRET_PREFIX, path, template};

const COMPUTE_API: &str = "https://www.googleapis.com/compute/v1/";

pub(crate) fn named(mapping: &Mapping, name: &str, value: Value) -> Option<Value> {
    apply(mapping, serde_json::from_value(name.into()).ok()?, value).ok()
}

pub(crate) fn apply(mapping: &Mapping, convert: Convert, value: Value) -> Result<Value, String> {
    let text = path::scalar_text(&value).unwrap_or_default();
    Ok(match convert {
        Convert::Presence if value == true => json!({}),
        Convert::Presence => Value::Null,
        Convert::Not => (value != true).into(),
        Convert::List if value.is_array() => value,
        Convert::List if value == "" => json!([]),
        Convert::List => json!([value]),
        Convert::ListValues => {
            let members = value.as_object().into_iter().flatten();
            let lists = members.map(|(key, list)| Some((key, list.get("values")?.clone())));
            lists.collect::<Option<_>>().ok_or("every entry needs its `values`; add them")?
        }
        Convert::Entries | Convert::NamedEntries => {
            let members = value.as_object().into_iter().flatten();
            members.map(|(key, value)| json!({entry_key(convert): key, "value": value})).collect()
        }
        Convert::Single => value.get(0).cloned().unwrap_or_default(),
        Convert::Duration if value.is_object() => {
            let part = |name| path::get(&value, name).and_then(number).unwrap_or_default();
            format!("{}s", part("seconds") + part("nanos") / 1e9).into()
        }
        Convert::String if value.is_object() || value.is_array() => value.to_string().into(),
        // The host encodes a secret when it fills it in.
        _ if text.is_empty() || text.starts_with(SECRET_PREFIX) => value,
        Convert::Duration if seconds(&text).is_some() => value,
        Convert::Duration => {
            let seconds = text.parse().ok().or_else(|| seconds_in(&text));
            format!("{}s", seconds.ok_or_else(|| format!("{text:?} is not a duration such as 1h30m"))?).into()
        }
        Convert::String => text.into(),
        Convert::Number => parse_number(&text).ok_or_else(|| format!("{text:?} is not a number"))?,
        Convert::Json => {
            serde_json::from_str(&text).map_err(|error| format!("it is not valid JSON: {error}"))?
        }
        Convert::Base64 => BASE64_STANDARD.encode(text).into(),
        Convert::LastSegment | Convert::ProjectNumber => template::last_segment(&text).into(),
        Convert::RelativeName | Convert::NumberedName => template::relative_name(&text).into(),
        Convert::Rooted if text.starts_with('/') => value,
        Convert::Rooted => format!("/{text}").into(),
        Convert::SelfLink if text.starts_with("projects/") => format!("{COMPUTE_API}{text}").into(),
        Convert::SelfLink => value,
        Convert::Image => crate::image::link(&text, &mapping.publishers).into(),
        Convert::Region => template::region_of(&text).into(),
        Convert::Upper => text.to_uppercase().into(),
        Convert::Lower => text.to_lowercase().into(),
    })
}

pub(crate) fn entry_key(convert: Convert) -> &'static str {
    if convert == Convert::NamedEntries { "name" } else { "key" }
}

/// Gives a value the type that the schema demands.
pub(crate) fn coerce(kind: Type, value: Value) -> Option<Value> {
    match kind {
        Type::String => path::scalar_text(&value).map(Value::from),
        Type::Integer => {
            let exact = value.as_i64().or_else(|| value.as_str()?.parse().ok());
            exact.or_else(|| Some(number(&value)? as i64)).map(Value::from)
        }
        Type::Number => parse_number(&path::scalar_text(&value)?),
        Type::Boolean => value.as_bool().or_else(|| value.as_str()?.parse().ok()).map(Value::from),
        Type::Reference => Some(json!({"external": path::scalar_text(&value)?})),
        Type::Secret => None,
        Type::Object | Type::List | Type::Map | Type::Any => Some(value),
    }
}

fn parse_number(text: &str) -> Option<Value> {
    text.parse::<i64>().map(Value::from).or_else(|_| text.parse::<f64>().map(Value::from)).ok()
}

/// The length of a duration as people write it, such as `1h30m` or `7d`.
pub fn seconds_in(text: &str) -> Option<f64> {
    const UNITS: [(&str, f64); 7] =
        [("d", 86_400.0), ("h", 3600.0), ("m", 60.0), ("s", 1.0), ("ms", 1e-3), ("us", 1e-6), ("ns", 1e-9)];
    let is_numeric = |c: char| c.is_ascii_digit() || c == '.';
    let (amount, rest) = text.split_at(text.find(|c| !is_numeric(c))?);
    let (unit, rest) = rest.split_at(rest.find(is_numeric).unwrap_or(rest.len()));
    let (_, factor) = UNITS.iter().find(|(name, _)| *name == unit)?;
    Some(amount.parse::<f64>().ok()? * factor + if rest.is_empty() { 0.0 } else { seconds_in(rest)? })
}

#[cfg(test)]
mod tests {
    use super::seconds_in;

    #[test]
    fn a_duration_needs_a_unit_on_every_part() {
        assert_eq!(seconds_in("1h30m"), Some(5400.0));
        assert_eq!(seconds_in("7d"), Some(604_800.0));
        for unclear in ["", "72", "1h30", "h", "-1h", "1h'; DROP"] {
            assert_eq!(seconds_in(unclear), None, "{unclear}");
        }
    }
}
