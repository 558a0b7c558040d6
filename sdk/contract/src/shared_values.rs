//! Reads a JSON object whose values mostly repeat, as a kind's rules do. Each distinct one is parsed once.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::fmt;
use std::marker::PhantomData;
use std::sync::Arc;

use serde::de::{DeserializeOwned, Deserializer, Error, MapAccess, Visitor};
use serde_json::value::RawValue;

pub(crate) fn deserialize<'de, D: Deserializer<'de>, T: DeserializeOwned>(
    deserializer: D,
) -> Result<BTreeMap<String, Arc<T>>, D::Error> {
    deserializer.deserialize_map(Sharing(PhantomData))
}

struct Sharing<T>(PhantomData<T>);

impl<'de, T: DeserializeOwned> Visitor<'de> for Sharing<T> {
    type Value = BTreeMap<String, Arc<T>>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a map")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let (mut entries, mut by_text) = (Vec::new(), BTreeMap::new());
        while let Some((key, raw)) = map.next_entry::<String, &RawValue>()? {
            // Lengths are quicker to compare.
            let value = match by_text.entry((raw.get().len(), raw.get())) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => {
                    let parsed = serde_json::from_str(raw.get());
                    new.insert(Arc::new(parsed.map_err(|error| A::Error::custom(format!("{key}: {error}")))?))
                }
            };
            entries.push((key, Arc::clone(value)));
        }
        Ok(entries.into_iter().collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mapping::{Mapping, Type};

    #[test]
    fn equal_rules_are_shared_and_a_bad_one_is_named() {
        let text = r#"{"spec":{"c":{"type":"list"},"b":{"skip":true},"a":{"type":"list"}}}"#;
        let rules = serde_json::from_str::<Mapping>(text).unwrap().spec;
        assert!(Arc::ptr_eq(&rules["a"], &rules["c"]));
        assert_eq!((rules["a"].kind, rules["b"].kind, rules["b"].skip), (Type::List, Type::String, true));
        let error = serde_json::from_str::<Mapping>(r#"{"spec":{"size":{"skp":true}}}"#).unwrap_err();
        assert!(error.to_string().starts_with("size: unknown field `skp`"), "{error}");
    }
}
