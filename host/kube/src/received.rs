//! Reads an object straight into the engine's form. The controller gets each object five times as it
//! creates it, and most of that text is `managedFields`, which seldom has to be parsed.

use std::borrow::Cow;
use std::collections::BTreeMap;

use davit_engine::ownership::{self, FIELD_MANAGER, STATUS_MANAGER};
use davit_engine::{Metadata, Object};
use kube::Resource;
use kube::api::{ApiResource, DynamicObject, ObjectMeta};
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use serde_json::value::RawValue;

use crate::tolerant::cut_deep_values;

pub const LAST_APPLIED: &str = "kubectl.kubernetes.io/last-applied-configuration";

/// As tolerant as [`crate::tolerant::Tolerant`].
#[derive(Clone, Debug)]
pub struct Received {
    /// Has only the version, from which a watch goes on.
    meta: ObjectMeta,
    object: Object,
}

impl Received {
    pub fn into_object(self, resource: &ApiResource) -> Object {
        Object { api_version: resource.api_version.clone(), kind: resource.kind.clone(), ..self.object }
    }
}

#[derive(Deserialize)]
struct Sent<'a> {
    #[serde(borrow)]
    metadata: SentMetadata<'a>,
    spec: Option<&'a RawValue>,
    status: Option<&'a RawValue>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
struct SentMetadata<'a> {
    name: String,
    namespace: String,
    uid: String,
    generation: i64,
    resource_version: String,
    labels: BTreeMap<String, String>,
    annotations: BTreeMap<String, String>,
    finalizers: Vec<String>,
    deletion_timestamp: Option<String>,
    #[serde(borrow)]
    managed_fields: Vec<Manager<'a>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Manager<'a> {
    #[serde(borrow, default, rename = "manager")]
    name: Cow<'a, str>,
    /// Always in UTC and in whole seconds, so text has the order of time.
    time: Option<&'a str>,
    fields_v1: Option<&'a RawValue>,
}

impl Manager<'_> {
    /// Unless this holds for one manager, nothing follows from what any of them owns.
    fn may_matter(&self) -> bool {
        let owns = |field| self.fields_v1.is_some_and(|fields| fields.get().contains(field));
        owns("f:resourceID")
            || (self.name == FIELD_MANAGER && owns("f:spec"))
            || (self.name != STATUS_MANAGER && owns("f:observedGeneration"))
    }
}

impl<'de> Deserialize<'de> for Received {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let object = Sent::deserialize(deserializer)?.into_object().map_err(D::Error::custom)?;
        let resource_version = Some(object.metadata.resource_version.clone());
        Ok(Self { meta: ObjectMeta { resource_version, ..ObjectMeta::default() }, object })
    }
}

fn parse(raw: Option<&RawValue>) -> serde_json::Result<Value> {
    raw.map_or(Ok(Value::Null), |raw| serde_json::from_str(&cut_deep_values(raw.get())))
}

impl Sent<'_> {
    fn into_object(self) -> serde_json::Result<Object> {
        let mut meta = self.metadata;
        // It repeats the whole object.
        let last_applied = meta.annotations.remove(LAST_APPLIED);
        let mut owned = Vec::new();
        if meta.managed_fields.iter().any(Manager::may_matter) {
            for manager in &meta.managed_fields {
                owned.push((manager, parse(manager.fields_v1)?));
            }
        }
        let by_name = owned.iter().map(|(manager, fields)| (&*manager.name, fields));
        let (has_foreign_status, is_edited_since) = foreign_status(&owned);
        let metadata = Metadata {
            has_foreign_status,
            is_edited_since,
            gives_id: ownership::gives_id(by_name.clone(), last_applied.as_deref()),
            controller_fields: ownership::controller_fields(by_name, last_applied.as_deref()),
            name: meta.name,
            namespace: meta.namespace,
            uid: meta.uid,
            generation: meta.generation,
            resource_version: meta.resource_version,
            labels: meta.labels,
            annotations: meta.annotations,
            finalizers: meta.finalizers,
            deletion_timestamp: meta.deletion_timestamp,
            ..Metadata::default()
        };
        Ok(Object { metadata, spec: parse(self.spec)?, status: parse(self.status)?, ..Object::default() })
    }
}

/// Whether another controller has set the observed generation, and whether a user has written since.
fn foreign_status(owned: &[(&Manager, Value)]) -> (bool, bool) {
    let setter = owned.iter().find(|(_, fields)| fields["f:status"].get("f:observedGeneration").is_some());
    let Some((theirs, _)) = setter.filter(|(manager, _)| manager.name != STATUS_MANAGER) else {
        return (false, false);
    };
    let mut users =
        owned.iter().filter(|(manager, _)| ![FIELD_MANAGER, STATUS_MANAGER].contains(&&*manager.name));
    (true, users.any(|(user, _)| user.time > theirs.time))
}

impl Resource for Received {
    type DynamicType = ApiResource;
    type Scope = <DynamicObject as Resource>::Scope;

    fn kind(resource: &ApiResource) -> Cow<'_, str> {
        DynamicObject::kind(resource)
    }

    fn group(resource: &ApiResource) -> Cow<'_, str> {
        DynamicObject::group(resource)
    }

    fn version(resource: &ApiResource) -> Cow<'_, str> {
        DynamicObject::version(resource)
    }

    fn plural(resource: &ApiResource) -> Cow<'_, str> {
        DynamicObject::plural(resource)
    }

    fn meta(&self) -> &ObjectMeta {
        &self.meta
    }

    fn meta_mut(&mut self) -> &mut ObjectMeta {
        &mut self.meta
    }
}

#[cfg(test)]
mod tests {
    use kube::api::{ObjectList, WatchEvent};
    use serde_json::json;

    use super::*;

    fn managed_by(managers: &[(&str, u8, Value)]) -> Metadata {
        let entry = |(manager, second, fields): &(_, _, _)| json!({"manager": manager, "time": format!("2030-01-31T12:00:0{second}Z"), "fieldsV1": fields});
        let object = json!({"metadata": {"managedFields": Vec::from_iter(managers.iter().map(entry))}});
        serde_json::from_str::<Received>(&object.to_string()).unwrap().object.metadata
    }

    #[test]
    fn each_thing_that_the_managers_show_is_seen_on_its_own() {
        let (spec, status) =
            (json!({"f:spec": {"f:size": {}}}), json!({"f:status": {"f:observedGeneration": {}}}));
        let (user, plain) = (("kubectl", 1, spec.clone()), Metadata::default());
        assert_eq!(managed_by(&[user.clone(), (STATUS_MANAGER, 2, status.clone())]), plain);
        assert!(managed_by(&[("kubectl", 1, json!({"f:spec": {"f:resourceID": {}}}))]).gives_id);
        assert_eq!(managed_by(&[(FIELD_MANAGER, 1, spec.clone())]).controller_fields, json!({"size": true}));
        assert_eq!(managed_by(&[(FIELD_MANAGER, 1, spec), user.clone()]), plain);
        for (second, is_edited_since) in [(0, true), (1, false), (2, false)] {
            let expected = Metadata { has_foreign_status: true, is_edited_since, ..Metadata::default() };
            assert_eq!(managed_by(&[user.clone(), (FIELD_MANAGER, second, status.clone())]), expected);
        }
    }

    #[test]
    fn deep_values_and_late_times_fail_neither_a_list_nor_an_event() {
        let deep = format!("{}1{}", r#"{"f:resourceID":"#.repeat(5000), "}".repeat(5000));
        let managers = format!(r#"[{{"time":"9999-12-31T23:59:59Z","fieldsV1":{deep}}}]"#);
        let object = format!(
            r#"{{"metadata":{{"managedFields":{managers}}},"spec":{{"a":{deep},"b":1}},"status":{deep}}}"#
        );
        let list = format!(r#"{{"apiVersion":"v1","items":[{object}],"kind":"List","metadata":{{}}}}"#);
        assert_eq!(serde_json::from_str::<ObjectList<Received>>(&list).unwrap().items[0].object.spec["b"], 1);
        let event = format!(r#"{{"type":"ADDED","object":{object}}}"#);
        assert!(matches!(serde_json::from_str(&event), Ok(WatchEvent::<Received>::Added(_))));
    }
}
