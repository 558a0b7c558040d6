//! The rules by which two spellings are one value. Nothing here is applied unless it is declared.

use std::net::IpAddr;

use jiff::Timestamp;
use serde_json::Value;

use crate::link::Projects;
use crate::mapping::Compare;
use crate::{path, template};

/// What some rules need besides the two values.
#[derive(Clone, Copy)]
pub(crate) struct Facts<'a> {
    pub projects: &'a Projects,
    /// In Unix seconds.
    pub now: i64,
}

/// Equal with no rule. Two texts must be identical. Where one side is not text, the schema or the
/// API has declared a number or a boolean, and the other side may have it as text.
pub(crate) fn same_scalar(want: &Value, live: &Value) -> bool {
    /// Beyond this, a double cannot tell neighbouring integers apart.
    const EXACT: f64 = 9e15;
    if want.is_string() && live.is_string() {
        return want == live;
    }
    want == live
        || both(want, live, path::scalar_text)
        || both(want, live, |value| number(value).filter(|number| number.abs() < EXACT))
}

pub(crate) fn same_by(rule: Compare, want: &Value, live: &Value, facts: Facts) -> bool {
    if rule == Compare::Float {
        return both(want, live, |value| Some(number(value)? as f32));
    }
    let (Some(want), Some(live)) = (want.as_str(), live.as_str()) else {
        return false;
    };
    match rule {
        Compare::Text | Compare::Plain | Compare::Exact | Compare::Float => want == live,
        Compare::Duration => both(want, live, seconds),
        Compare::Time => both(want, live, instant),
        Compare::TimeOfDay => both(want, live, hour_and_minute),
        Compare::Integer => both(want, live, |text| text.parse::<i128>().ok()),
        Compare::Bytes => {
            both(want, live, |text| Some(text.trim_end_matches('=').replace('-', "+").replace('_', "/")))
        }
        Compare::Enum => [want, live].iter().all(|text| text.is_empty() || means_nothing(rule, text)),
        Compare::AddressRange => both(want, live, address_range),
        Compare::Caseless => want.eq_ignore_ascii_case(live),
        Compare::Domain => want.trim_end_matches('.').eq_ignore_ascii_case(live.trim_end_matches('.')),
        Compare::Trimmed => want.trim() == live.trim(),
        Compare::Json => both(want, live, |text| serde_json::from_str::<Value>(text).ok()),
        Compare::Link => facts.projects.same_link(want, live),
        Compare::Versioned => {
            let collection = template::last_segment(template::ancestor(live, 1));
            let is_version = collection == "versions" || collection.ends_with("Versions");
            facts.projects.same_link(want, live)
                || (is_version && facts.projects.same_link(want, template::ancestor(live, 2)))
        }
        Compare::Allocated => !want.contains('/') && live.contains('/'),
        Compare::Stage => matches!((want, live), ("ALPHA", "BETA" | "GA") | ("BETA", "GA")),
        Compare::Prefix => live.strip_prefix(want).is_some_and(|rest| rest.starts_with(['.', '-'])),
        Compare::Alias => {
            let mut parts = live.split('-');
            want.split('-').all(|short| {
                let rest = parts.next().map(|part| part.strip_prefix(short));
                rest.is_some_and(|rest| {
                    short == "latest" || rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
                })
            })
        }
        Compare::Schedule => instant(want)
            .zip(instant(live))
            .is_some_and(|(want, live)| want == live || (want < live && want.as_second() < facts.now)),
    }
}

/// Whether, by a rule, the text is the value that Google leaves out.
pub(crate) fn means_nothing(rule: Compare, text: &str) -> bool {
    (rule == Compare::Integer && text == "0")
        || (rule == Compare::Duration && seconds(text) == Some(0.0))
        || (rule == Compare::Enum && text.ends_with("_UNSPECIFIED"))
}

/// Whether both can be read, and read the same.
fn both<A: Copy, T: PartialEq>(a: A, b: A, read: impl Fn(A) -> Option<T>) -> bool {
    read(a).is_some_and(|a| Some(a) == read(b))
}

pub(crate) fn number(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| value.as_str()?.parse().ok())
}

/// The length of a protobuf duration such as `3.500s`.
pub(crate) fn seconds(text: &str) -> Option<f64> {
    let digits = text.strip_suffix('s')?;
    digits.chars().all(|c| c.is_ascii_digit() || c == '.').then(|| digits.parse().ok())?
}

fn instant(text: &str) -> Option<Timestamp> {
    text.parse().ok()
}

fn hour_and_minute(text: &str) -> Option<(u8, u8)> {
    let (hour, minute) = text.split_once(':')?;
    hour.parse().ok().zip(minute.parse().ok())
}

/// Whether both are addresses or CIDR ranges, and some address is in both.
pub(crate) fn ranges_overlap(a: &str, b: &str) -> bool {
    let leading_bits = |address| match address {
        IpAddr::V4(address) => u128::from(address.to_bits()) << 96,
        IpAddr::V6(address) => address.to_bits(),
    };
    address_range(a).zip(address_range(b)).is_some_and(|((a, a_length), (b, b_length))| {
        a.is_ipv4() == b.is_ipv4()
            && (leading_bits(a) ^ leading_bits(b)).leading_zeros() >= a_length.min(b_length).into()
    })
}

fn address_range(text: &str) -> Option<(IpAddr, u8)> {
    let (address, length) = text.split_once('/').map_or((text, None), |(start, end)| (start, Some(end)));
    let address: IpAddr = address.parse().ok()?;
    let whole = if address.is_ipv4() { 32 } else { 128 };
    Some((address, length.map_or(Ok(whole), str::parse).ok()?))
}
