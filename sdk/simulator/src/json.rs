//! Editing JSON without panicking on a shape that the caller got wrong.

use serde_json::{Map, Value};

pub trait Json {
    /// The string at `key`, or an empty one.
    fn text(&self, key: &str) -> &str;
    /// The list at `key`, or an empty one.
    fn items(&self, key: &str) -> &[Value];
    fn items_mut(&mut self, key: &str) -> &mut Vec<Value>;
    /// The value at `key`, inserted as null if it is absent.
    fn at(&mut self, key: &str) -> &mut Value;
    fn fields(&self) -> impl Iterator<Item = (&String, &Value)>;
    fn has(&self, key: &str) -> bool;
    /// The integer at `key`, whether it is written as a number or as a string.
    fn integer(&self, key: &str) -> Option<i64>;
    fn remove(&mut self, key: &str) -> Option<Value>;
    /// Replaces each top-level field that `fields` has.
    fn assign(&mut self, fields: Value);
    /// Sets each top-level field of `defaults` that is absent or null.
    fn fill(&mut self, defaults: Value);
    /// The same at every depth.
    fn fill_deeply(&mut self, defaults: Value);
    /// Applies a JSON merge patch (RFC 7386).
    fn merge(&mut self, patch: &Value);
    /// Removes null fields at every depth.
    fn drop_nulls(&mut self);
}

impl Json for Value {
    fn text(&self, key: &str) -> &str {
        self[key].as_str().unwrap_or_default()
    }

    fn items(&self, key: &str) -> &[Value] {
        self[key].as_array().map_or(&[], Vec::as_slice)
    }

    fn items_mut(&mut self, key: &str) -> &mut Vec<Value> {
        let list = self.at(key);
        if !list.is_array() {
            *list = Value::Array(Vec::new());
        }
        list.as_array_mut().expect("made a list above")
    }

    fn at(&mut self, key: &str) -> &mut Value {
        if !self.is_object() {
            *self = Value::Object(Map::new());
        }
        &mut self[key]
    }

    fn fields(&self) -> impl Iterator<Item = (&String, &Value)> {
        self.as_object().into_iter().flatten()
    }

    fn has(&self, key: &str) -> bool {
        !self[key].is_null()
    }

    fn integer(&self, key: &str) -> Option<i64> {
        self[key].as_i64().or_else(|| self.text(key).parse().ok())
    }

    fn remove(&mut self, key: &str) -> Option<Value> {
        self.as_object_mut()?.remove(key).filter(|value| !value.is_null())
    }

    fn assign(&mut self, fields: Value) {
        if let Value::Object(fields) = fields {
            fields.into_iter().for_each(|(key, value)| *self.at(&key) = value);
        }
    }

    fn fill(&mut self, defaults: Value) {
        let Value::Object(defaults) = defaults else { return };
        for (key, value) in defaults {
            if !self.has(&key) {
                *self.at(&key) = value;
            }
        }
    }

    fn fill_deeply(&mut self, defaults: Value) {
        match defaults {
            defaults if self.is_null() => *self = defaults,
            Value::Object(defaults) if self.is_object() => {
                defaults.into_iter().for_each(|(key, value)| self[&key].fill_deeply(value));
            }
            _ => {}
        }
    }

    fn merge(&mut self, patch: &Value) {
        let Value::Object(fields) = patch else {
            *self = patch.clone();
            return;
        };
        if !self.is_object() {
            *self = Value::Object(Map::new());
        }
        for (key, value) in fields {
            match value {
                Value::Null => drop(self.remove(key)),
                value => self.at(key).merge(value),
            }
        }
    }

    fn drop_nulls(&mut self) {
        match self {
            Value::Object(fields) => {
                fields.retain(|_, value| !value.is_null());
                fields.values_mut().for_each(Json::drop_nulls);
            }
            Value::Array(items) => items.iter_mut().for_each(Json::drop_nulls),
            _ => {}
        }
    }
}
