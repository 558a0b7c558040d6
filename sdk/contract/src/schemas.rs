//! A kind's OpenAPI schemas. They are most of its manifest, and a pass seldom needs them.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use serde::ser::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;
use serde_json::value::RawValue;

#[derive(Clone)]
pub enum Schemas {
    Held(Box<RawValue>),
    /// Gives the JSON each time that it is needed.
    Fetched(Arc<dyn Fn() -> String + Send + Sync>),
}

impl Schemas {
    pub fn text(&self) -> Cow<'_, str> {
        match self {
            Self::Held(json) => json.get().into(),
            Self::Fetched(fetch) => fetch().into(),
        }
    }

    pub fn parse(&self) -> Value {
        serde_json::from_str(&self.text()).unwrap_or_default()
    }
}

impl From<Value> for Schemas {
    fn from(schemas: Value) -> Self {
        Self::Held(serde_json::value::to_raw_value(&schemas).unwrap_or_default())
    }
}

impl Default for Schemas {
    fn default() -> Self {
        Value::Null.into()
    }
}

impl fmt::Debug for Schemas {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.text())
    }
}

impl Serialize for Schemas {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serde_json::from_str::<&RawValue>(&self.text()).map_err(S::Error::custom)?.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Schemas {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Box::deserialize(deserializer).map(Self::Held)
    }
}
