//! Reads objects that the API server accepts and a strict parser does not. One of those would fail
//! its whole list page, and so hide every object of its kind.

use std::borrow::Cow;
use std::fmt::Debug;

use futures::{Stream, TryStreamExt};
use kube::Resource;
use kube::api::{Api, ObjectMeta};
use kube::runtime::watcher::{self, Config, Event};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use serde_json::value::RawValue;

/// Deeper than any spec that the engine accepts, so that it refuses one that was cut.
const DEEPEST: usize = davit_engine::DEEPEST_SPEC + 8;

#[derive(Clone, Debug)]
pub struct Tolerant<K>(pub K);

/// The same collection, read tolerantly.
pub fn api<K: Resource>(api: Api<K>) -> Api<Tolerant<K>> {
    let url = api.resource_url().to_owned();
    Api::all_with(api.into_client(), &url)
}

/// Stands in for `kube::runtime::watcher`.
pub fn watcher<K>(watched: Api<K>, config: Config) -> impl Stream<Item = watcher::Result<Event<K>>> + Send
where
    K: Resource + Clone + DeserializeOwned + Debug + Send + 'static,
{
    watcher::watcher(api(watched), config).map_ok(|event| match event {
        Event::Apply(object) => Event::Apply(object.0),
        Event::Delete(object) => Event::Delete(object.0),
        Event::Init => Event::Init,
        Event::InitApply(object) => Event::InitApply(object.0),
        Event::InitDone => Event::InitDone,
    })
}

impl<'de, K: DeserializeOwned> Deserialize<'de> for Tolerant<K> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // Raw text is scanned without recursion, so at any depth.
        let raw = Box::<RawValue>::deserialize(deserializer)?;
        let json = cut_deep_values(raw.get());
        serde_json::from_str(&json).or_else(|_| without_times(&json)).map(Self).map_err(D::Error::custom)
    }
}

/// A writer chooses its time in `managedFields`, and Go's calendar is longer than ours.
fn without_times<K: DeserializeOwned>(json: &str) -> serde_json::Result<K> {
    let mut object: Value = serde_json::from_str(json)?;
    let entries = object.pointer_mut("/metadata/managedFields").and_then(Value::as_array_mut);
    for entry in entries.into_iter().flatten().filter_map(Value::as_object_mut) {
        entry.remove("time");
    }
    serde_json::from_value(object)
}

/// Valid JSON, with null in place of every object or list below [`DEEPEST`].
pub(crate) fn cut_deep_values(json: &str) -> Cow<'_, str> {
    let (mut kept, mut resume_at) = (String::new(), 0);
    let (mut depth, mut is_text, mut is_escaped) = (0, false, false);
    for (at, byte) in json.bytes().enumerate() {
        match byte {
            _ if is_escaped => is_escaped = false,
            b'\\' => is_escaped = true,
            b'"' => is_text = !is_text,
            _ if is_text => {}
            b'{' | b'[' => {
                if depth == DEEPEST {
                    kept.extend([&json[resume_at..at], "null"]);
                }
                depth += 1;
            }
            b'}' | b']' => {
                depth -= 1;
                if depth == DEEPEST {
                    resume_at = at + 1;
                }
            }
            _ => {}
        }
    }
    if kept.is_empty() { json.into() } else { (kept + &json[resume_at..]).into() }
}

/// Its type is only its collection's URL.
impl<K: Resource> Resource for Tolerant<K> {
    type DynamicType = String;
    type Scope = K::Scope;

    fn url_path(url: &String, _: Option<&str>) -> String {
        url.clone()
    }

    fn metadata_api() -> bool {
        K::metadata_api()
    }

    fn kind(_: &String) -> Cow<'_, str> {
        "".into()
    }

    fn group(_: &String) -> Cow<'_, str> {
        "".into()
    }

    fn version(_: &String) -> Cow<'_, str> {
        "".into()
    }

    fn plural(_: &String) -> Cow<'_, str> {
        "".into()
    }

    fn meta(&self) -> &ObjectMeta {
        self.0.meta()
    }

    fn meta_mut(&mut self) -> &mut ObjectMeta {
        self.0.meta_mut()
    }
}

#[cfg(test)]
mod tests {
    use kube::api::{DynamicObject, ObjectList, WatchEvent};

    use super::*;

    #[test]
    fn what_fails_a_strict_parser_is_read_in_a_list_and_in_an_event() {
        let deep = format!("{}1{}", "[".repeat(5000), "]".repeat(5000));
        let too_deep =
            format!(r#"{{"metadata":{{"name":"a"}},"spec":{{"a":{deep},"b":{deep},"text":"\\\"[{{"}}}}"#);
        let too_late = r#"{"metadata":{"name":"a","managedFields":[{"time":"9999-12-31T23:59:59Z"}]},"spec":{"text":"\\\"[{"}}"#;
        for object in [too_deep.as_str(), too_late] {
            assert!(serde_json::from_str::<DynamicObject>(object).is_err());
            let list = format!(r#"{{"apiVersion":"v1","items":[{object}],"kind":"List","metadata":{{}}}}"#);
            let list: ObjectList<Tolerant<DynamicObject>> = serde_json::from_str(&list).unwrap();
            assert_eq!(list.items[0].0.data["spec"]["text"], "\\\"[{");
            let event = serde_json::from_str(&format!(r#"{{"type":"ADDED","object":{object}}}"#));
            assert!(matches!(event, Ok(WatchEvent::<Tolerant<DynamicObject>>::Added(_))));
        }
    }
}
