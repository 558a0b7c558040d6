//! Where the mapping puts a field in the request that makes the resource.

use davit_contract::mapping::{Call, Convert, Mapping, Rule};
use davit_contract::path;
use davit_engine::Plan;
use serde_json::Value;

use crate::leaves::Leaf;

pub struct Placement<'a> {
    mapping: &'a Mapping,
    /// In the API's resource.
    pub path: &'a str,
    /// No conversion or table stands between the spec's value and the API's.
    pub is_verbatim: bool,
}

impl<'a> Placement<'a> {
    /// `None` for a field that the mapping keeps out of the create's resource.
    pub fn of(mapping: &'a Mapping, leaf: &Leaf) -> Option<Self> {
        let (field, rule) = mapping.spec.get_key_value(leaf.field())?;
        let around: Vec<_> = mapping.spec.iter().filter(|(outer, _)| path::within(field, outer)).collect();
        // The members of an object that is converted, such as a duration's seconds, are one value.
        let is_whole = |rule: &Rule| rule.convert.is_some_and(|convert| convert != Convert::Single);
        let converted = around.iter().copied().find(|(_, rule)| is_whole(rule));
        let (holder, own) = converted.unwrap_or((field, rule));
        let path = own.api_path(holder);
        let is_omitted = |call: &Call| call.omit.iter().any(|outer| path::within(path, outer));
        let is_kept_out = around.iter().any(|(_, rule)| rule.skip || rule.after_create)
            || mapping.create.iter().any(is_omitted);
        (!is_kept_out).then_some(Self {
            mapping,
            path,
            is_verbatim: converted.is_none() && rule.values.is_empty(),
        })
    }

    /// What a plan's requests have at the path.
    pub fn values(&self, plan: &Plan) -> Vec<Value> {
        // A resource that always exists, such as a project's settings, is made by an update.
        let calls = self.mapping.create.iter().chain(&self.mapping.update);
        let mut roots: Vec<_> = calls.map(root).chain([String::new()]).collect();
        roots.sort();
        roots.dedup();
        let bodies = plan.calls.iter().filter_map(|(_, call)| call.body.as_ref());
        let resources = bodies.flat_map(|body| roots.iter().flat_map(|root| path::find(body, root)));
        let mut found = Vec::new();
        for resource in resources {
            let mut resource = resource.clone();
            self.maps_to_lists(&mut resource);
            found.extend(path::find(&resource, self.path).into_iter().cloned());
        }
        found
    }

    /// The mapping's paths treat a map with a `mapKey` as a list.
    fn maps_to_lists(&self, resource: &mut Value) {
        for (field, rule) in &self.mapping.spec {
            let Some(key) = &rule.map_key else { continue };
            let item = |(name, value): (String, Value)| {
                let mut item = Value::Null;
                path::set(&mut item, rule.map_value.as_deref().unwrap_or_default(), value);
                path::set(&mut item, key, name.into());
                item
            };
            path::visit_mut(resource, rule.api_path(field), &mut |_, value| {
                if let Value::Object(members) = value {
                    *value = std::mem::take(members).into_iter().map(item).collect();
                }
            });
        }
    }
}

/// Where a call's body has the resource.
fn root(call: &Call) -> String {
    fn hole(at: &str, template: &Value) -> Option<String> {
        match template {
            Value::Object(members) => members.iter().find_map(|(name, it)| hole(&path::join(at, name), it)),
            Value::Array(items) => items.iter().find_map(|item| hole(&format!("{at}[]"), item)),
            _ if template == "$siblings" => Some(format!("{at}[]")),
            _ => (template == "$body").then(|| at.to_owned()),
        }
    }
    call.wrap.clone().or_else(|| hole("", call.body.as_ref()?)).unwrap_or_default()
}
