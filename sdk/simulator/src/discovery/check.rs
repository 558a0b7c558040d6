//! Refuses what a document does not allow, and rewrites the rest in its canonical spelling.

use serde_json::{Map, Value};

use super::{Document, Route, Schema, Type};
use crate::error::{ApiError, Result};
use crate::names;

impl Document {
    /// Renames each parameter to the document's spelling.
    pub fn check_query(&self, route: &Route, query: &mut [(String, String)]) -> Result<()> {
        let find = |name: &str| {
            let own = route.parameters.get(name).filter(|own| &*own.location == "query");
            own.or_else(|| self.parameters.get(name))
        };
        for (name, value) in query.iter_mut() {
            // A parameter that every method takes may be written with a `$`.
            if let Some(plain) = name.strip_prefix('$').filter(|plain| self.parameters.contains_key(*plain)) {
                *name = plain.to_owned();
            }
            // Google's clients ask for enums as numbers, and read names just as well.
            if name == "alt" && value == "json;enum-encoding=int" {
                *value = "json".to_owned();
            }
            if find(name).is_none() && find(&names::camel_case(name)).is_some() {
                *name = names::camel_case(name);
            }
            let parameter = find(name).ok_or_else(|| {
                ApiError::invalid(format!("Unknown name \"{name}\": Cannot bind query parameter."))
            })?;
            check_scalar(parameter, &Value::from(value.as_str()), name)?;
        }
        let missing = route.parameters.iter().find(|(name, parameter)| {
            parameter.required
                && &*parameter.location == "query"
                && !query.iter().any(|(given, _)| given == *name)
        });
        missing.map_or(Ok(()), |(name, _)| Err(ApiError::required(name)))
    }

    /// Nulls are kept, because they clear fields in a merge patch.
    pub fn check_value(&self, schema: &Schema, value: Value, path: &str) -> Result {
        let schema = self.resolve(schema);
        match (schema.json_type, value) {
            (Type::Any, value) | (_, value @ Value::Null) => Ok(value),
            (Type::Object, Value::Object(fields)) => self.check_object(schema, fields, path),
            (Type::Array, Value::Array(items)) => {
                let Some(item_schema) = &schema.items else { return Ok(items.into()) };
                let items = items.into_iter().enumerate().filter(|(_, item)| !item.is_null());
                items
                    .map(|(index, item)| self.check_value(item_schema, item, &format!("{path}[{index}]")))
                    .collect()
            }
            (_, value) => {
                self.unnamed_enum(schema, &value).map_or_else(|| check_scalar(schema, &value, path), Ok)
            }
        }
    }

    /// What an enum's value stands for, where the service takes one that is not a name.
    fn unnamed_enum(&self, schema: &Schema, value: &Value) -> Option<Value> {
        match &*self.name {
            "compute" if !schema.values.is_empty() && *value == "" => Some(Value::Null),
            // Discovery gives no numbers. Spanner's follow its order, which not every API's do.
            "spanner" => {
                schema.values.get(usize::try_from(value.as_u64()?).ok()?).map(|name| Value::from(&**name))
            }
            _ => None,
        }
    }

    fn check_object(&self, schema: &Schema, fields: Map<String, Value>, path: &str) -> Result {
        let mut checked = Map::new();
        for (key, value) in fields {
            let entry = schema.additional_properties.as_deref().map(|entry| (key.as_str(), entry));
            let Some((name, field)) = schema.field(&key).or(entry) else {
                let place = if path.is_empty() { &*schema.id } else { path };
                return Err(ApiError::invalid(format!(
                    "Invalid JSON payload received. Unknown name \"{key}\" at '{place}': Cannot find field."
                )));
            };
            let field_path = if path.is_empty() { name.to_owned() } else { format!("{path}.{name}") };
            checked.insert(name.to_owned(), self.check_value(field, value, &field_path)?);
        }
        Ok(checked.into())
    }

    /// The JSON keys that one path of an update mask names.
    pub fn check_mask_path(&self, resource: &Schema, path: &str) -> Result<Vec<String>> {
        let unknown = || {
            let message = format!("Invalid update mask: '{path}' is not a field of {}.", resource.id);
            ApiError::invalid(message)
        };
        let (mut schema, mut keys, mut rest) = (resource, Vec::new(), path);
        loop {
            let (word, tail) = rest.split_once('.').unwrap_or((rest, ""));
            let (key, field, tail) = match (schema.field(word), &schema.additional_properties) {
                (Some((key, field)), _) => (key, field, tail),
                // A map's key may hold dots, unless messages lie beneath it.
                (None, Some(entry)) if entry.reference.is_none() => (rest, &**entry, ""),
                (None, Some(entry)) => (word, &**entry, tail),
                (None, None) => return Err(unknown()),
            };
            keys.push(key.trim_matches(['`', '"']).to_owned());
            if tail.is_empty() {
                return Ok(keys);
            }
            (schema, rest) = (self.resolve(field), tail);
        }
    }
}

fn check_scalar(schema: &Schema, value: &Value, path: &str) -> Result {
    canonical(schema, value).ok_or_else(|| {
        let expected = match (&*schema.values, &*schema.format) {
            ([], "") => format!("{:?}", schema.json_type).to_lowercase(),
            ([], format) => format.to_owned(),
            (values, _) => format!("one of {}", values.join(", ")),
        };
        ApiError::invalid(format!("Invalid value at '{path}' ({expected}), {value}"))
    })
}

fn canonical(schema: &Schema, value: &Value) -> Option<Value> {
    let text = value.as_str();
    match (schema.json_type, &*schema.format) {
        (Type::Boolean, _) => value.as_bool().or_else(|| text?.parse().ok()).map(Value::from),
        (Type::Integer, "uint32") => u32::try_from(integer(value)?).ok().map(Value::from),
        (Type::Integer, _) => i32::try_from(integer(value)?).ok().map(Value::from),
        (Type::Number, _) => {
            let number = Value::from(value.as_f64().or_else(|| text?.parse().ok())?);
            // A whole number comes back without its `.0`.
            Some(integer(&number).and_then(|whole| i64::try_from(whole).ok()).map_or(number, Value::from))
        }
        (Type::String, "int64") => Some(i64::try_from(integer(value)?).ok()?.to_string().into()),
        (Type::String, "uint64") => Some(u64::try_from(integer(value)?).ok()?.to_string().into()),
        (Type::String, "google-duration") => duration(text?).map(Value::from),
        (Type::String, "google-datetime") => time(text?).map(Value::from),
        (Type::String, "byte") => {
            let is_base64 = |byte: u8| byte.is_ascii_alphanumeric() || b"+/-_=\r\n".contains(&byte);
            text?.bytes().all(is_base64).then(|| value.clone())
        }
        (Type::String, _) => {
            (schema.values.is_empty() && text.is_some() || schema.allows(text?)).then(|| value.clone())
        }
        (Type::Any, _) => Some(value.clone()),
        (Type::Array | Type::Object, _) => None,
    }
}

fn integer(value: &Value) -> Option<i128> {
    match value {
        Value::String(text) => text.parse().ok(),
        Value::Number(number) => number
            .as_i128()
            .or_else(|| number.as_f64().filter(|float| float.fract() == 0.0).map(|float| float as i128)),
        _ => None,
    }
}

/// Google answers in UTC, with 0, 3, 6 or 9 decimals.
fn time(text: &str) -> Option<String> {
    let time: jiff::Timestamp = text.parse().ok()?;
    let decimals = format!("{:09}", time.subsec_nanosecond().abs()).trim_end_matches('0').len();
    Some(format!("{time:.*}", decimals.next_multiple_of(3)))
}

/// Google answers with 0, 3, 6 or 9 decimals, whatever it was sent.
fn duration(text: &str) -> Option<String> {
    let number = text.strip_suffix('s')?;
    let (seconds, fraction) = number.split_once('.').unwrap_or((number, "0"));
    if seconds.parse::<i64>().is_err() || !crate::ids::is_number(fraction) || fraction.len() > 9 {
        return None;
    }
    let fraction = fraction.trim_end_matches('0');
    Some(match fraction.len().next_multiple_of(3) {
        0 => format!("{seconds}s"),
        width => format!("{seconds}.{fraction:0<width$}s"),
    })
}
