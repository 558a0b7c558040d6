//! One field's value, from the spec to the API and back.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::{Value, json};

use crate::convert::{apply, coerce, entry_key};
use crate::expr::Scope;
use crate::mapping::{Convert, Rule, Type};
use crate::project_numbers::{number_of, numbered_name};
use crate::spelling::seconds;
use crate::{image, path, template};

/// A spec value as the API spells it, or what is wrong with it.
pub(crate) fn to_api(scope: &Scope, rule: &Rule, value: &Value) -> Result<Value, String> {
    let mut value = if rule.kind == Type::Reference { value["external"].clone() } else { value.clone() };
    if let Some(listed) = path::scalar_text(&value).and_then(|text| rule.values.get(&text)) {
        return Ok(listed.clone());
    }
    if let (Some(format), Some(text)) =
        (&rule.format, path::scalar_text(&value).filter(|text| !text.is_empty()))
    {
        value = expand(scope, format, text).into();
    }
    match rule.convert {
        Some(Convert::ProjectNumber) => Ok(number_of(scope.live, value.as_str().unwrap_or_default())),
        Some(Convert::Image) => apply(scope.kind.mapping, Convert::Image, value)
            .map(|link| image::or_family(scope.live, rule, link)),
        Some(Convert::NumberedName) => Ok(numbered_name(scope.live, value.as_str().unwrap_or_default())),
        Some(convert) => apply(scope.kind.mapping, convert, value),
        None => Ok(value),
    }
}

/// Writes a short value out in full, by the first `|`-separated form whose variables have values.
fn expand(scope: &Scope, format: &str, value: String) -> String {
    let value = format.split(" | ").find_map(|form| id_in(form, &value)).map_or(value.clone(), str::to_owned);
    let written_out = |form: &str| {
        let prefix = form.split('{').next().unwrap_or_default();
        let is_name = template::variables(form).count() > 1;
        (!prefix.is_empty() && value.starts_with(prefix)) || (is_name && value.contains('/'))
    };
    let filled = |form: &str| {
        let (before, after) = form.split_once("{value}")?;
        Some([scope.text(before)?, value.clone(), scope.text(after)?].concat())
    };
    let mut forms = format.split(" | ");
    if let Some(link) = forms.clone().find_map(|form| expand_pair(scope, form, &value)) {
        return link;
    }
    if forms.clone().any(written_out) { None } else { forms.find_map(filled) }.unwrap_or(value)
}

/// A form that has `{value}` twice takes two segments, such as `ZONE/NAME`.
fn expand_pair(scope: &Scope, form: &str, value: &str) -> Option<String> {
    let (texts, segments): (Vec<_>, Vec<_>) = (form.split("{value}").collect(), value.split('/').collect());
    let ([before, between, after], [first, second]) = (&texts[..], &segments[..]) else { return None };
    Some([&scope.text(before)?, *first, *between, *second, *after].concat())
}

/// The id in `COLLECTION/ID`, or in a longer name where the form itself is no more than that.
fn id_in<'a>(form: &str, value: &'a str) -> Option<&'a str> {
    let (parent, id) = value.rsplit_once('/')?;
    let own = form.strip_suffix("/{value}")?;
    (parent == template::last_segment(own) || template::last_segment(parent) == own).then_some(id)
}

/// An API value as the spec or status spells it; `None` if this field cannot hold it.
pub(crate) fn from_api(scope: &Scope, rule: &Rule, value: &Value) -> Option<Value> {
    // A zero in the table asks for Google's default, and is not how that value is spelled.
    let spells_it =
        |(listed, api): &(&String, &Value)| *api == value && !["", "0"].contains(&listed.as_str());
    if let Some((listed, _)) = rule.values.iter().find(spells_it) {
        return coerce(rule.kind, listed.as_str().into());
    }
    let mut value = match rule.convert {
        Some(Convert::Presence) => true.into(),
        Some(Convert::Not) => (value != true).into(),
        Some(Convert::List) => value.get(0)?.clone(),
        Some(Convert::ListValues) => {
            value.as_object()?.iter().map(|(key, list)| (key, json!({"values": list}))).collect()
        }
        Some(convert @ (Convert::Entries | Convert::NamedEntries)) => {
            let member = |entry: &Value| {
                Some((
                    entry[entry_key(convert)].as_str()?.to_owned(),
                    entry["value"].as_str().unwrap_or_default().to_owned(),
                ))
            };
            value.as_array()?.iter().filter_map(member).collect()
        }
        Some(Convert::Json) => value.to_string().into(),
        Some(Convert::String) if matches!(rule.kind, Type::Any | Type::Map | Type::Object) => {
            serde_json::from_str(value.as_str()?).ok()?
        }
        Some(Convert::Base64) => {
            String::from_utf8(BASE64_STANDARD.decode(value.as_str()?).ok()?).ok()?.into()
        }
        Some(Convert::Duration) if rule.kind == Type::Object => {
            let seconds = seconds(value.as_str()?)?;
            json!({"seconds": seconds as i64, "nanos": (seconds.fract() * 1e9).round() as i64})
        }
        Some(Convert::Duration) if rule.kind != Type::String => seconds(value.as_str()?)?.into(),
        _ => value.clone(),
    };
    if let (Some(format), Some(text)) = (&rule.format, value.as_str()) {
        value = shorten(scope, format, text)?.into();
    }
    coerce(rule.kind, value)
}

fn shorten<'a>(scope: &Scope, format: &str, text: &'a str) -> Option<&'a str> {
    let short = format.split(" | ").find_map(|form| {
        let (before, after) = form.split_once("{value}")?;
        let before = scope.text(before)?;
        let rest = template::relative_name(text).strip_prefix(&before).or_else(|| text.strip_prefix(&before));
        rest?.strip_suffix(&scope.text(after)?)
    });
    // A name elsewhere stays written out. Text without a constant prefix, or a name in a collection
    // that the format does not have, belongs to another field.
    let is_foreign = format.contains("/{value}")
        && text.rsplit('/').nth(1).is_some_and(|collection| !format.contains(&format!("/{collection}/")));
    short.or((template::variables(format).count() > 1 && !is_foreign).then_some(text))
}
