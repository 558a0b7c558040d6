//! Brings a recording and its manifests into line where the log has lost a value.

use davit_contract::mapping::{Mapping, Type};
use davit_contract::{path, template};
use davit_engine::Object;
use serde_json::Value;

use crate::equivalence::{Comparison, has_member, says_nothing};
use crate::recording::{Exchange, Recording};

/// What logs write over times, addresses and accounts, in requests too.
const SCRUBBED: [&str; 6] = [
    "2024-04-01T12:34:56.123456Z",
    "2024-09-01T12:34:56.123456Z",
    "12:00",
    "8.8.8.8",
    "10.1.2.3",
    "user@google.com",
];

const SCRUBBED_COUNTER: u64 = 12345;

/// `objects` are the create and then, if there is one, the update.
pub(crate) fn amend(recording: &mut Recording, objects: &mut [&mut Object], mapping: &Mapping) {
    undo_appends(recording);
    restore_chosen_ids(recording);
    restore_numbers(recording);
    unscrub_counters(recording, mapping);
    for (field, rule) in &mapping.spec {
        let member = path::split_last(rule.api_path(field)).1;
        match rule.kind {
            Type::List if rule.set => for_members(&mut recording.0, member, &mut drop_repeats),
            Type::String | Type::Integer => restore_scrubbed(recording, objects, field, member),
            _ => {}
        }
    }
}

/// A scrubbed input gets the manifests' first value back. The log cannot show a change to it, so
/// the manifests all get that value too.
fn restore_scrubbed(recording: &mut Recording, objects: &mut [&mut Object], field: &str, member: &str) {
    let given: Vec<_> = objects.iter().flat_map(|object| path::find(&object.spec, field)).cloned().collect();
    let was_sent =
        |constant: &Value| recording.writes(0).any(|(_, write)| has_member(&write.body, member, constant));
    let Some(first) = given.first().filter(|first| !says_nothing(first)) else {
        return;
    };
    let is_hidden = !given.iter().any(was_sent);
    let Some(constant) = SCRUBBED.map(Value::from).into_iter().find(was_sent).filter(|_| is_hidden) else {
        return;
    };
    for_members(&mut recording.0, member, &mut |value| {
        if *value == constant {
            *value = path::scalar_text(first).into();
        }
    });
    for object in objects {
        path::visit_mut(&mut object.spec, field, &mut |_, value| *value = first.clone());
    }
}

/// Logs zero every `id`, even one that a create chose. The name that came back still has it.
fn restore_chosen_ids(recording: &mut Recording) {
    for Exchange { request, response } in &mut recording.0 {
        let name = response.body["name"].as_str().filter(|_| has_zeroed_id(&request.body));
        if let Some(name) = name.filter(|_| request.http == "POST") {
            request.body["id"] = template::last_segment(name).into();
        }
    }
}

/// A resource that is read by a number, and has a plain name beside it, has that number as its id.
fn restore_numbers(recording: &mut Recording) {
    for Exchange { request, response } in recording.0.clone() {
        let (number, name) = (template::last_segment(&request.path), &response.body["name"]);
        let is_plain = name.as_str().is_some_and(|name| name != number && !name.contains('/'));
        if !request.is_write && number.parse::<u64>().is_ok() && is_plain {
            let answers = recording.0.iter_mut().map(|exchange| &mut exchange.response.body);
            for body in answers.filter(|body| body["name"] == *name && has_zeroed_id(body)) {
                body["id"] = number.into();
            }
        }
    }
}

fn has_zeroed_id(body: &Value) -> bool {
    body["id"].as_str().is_some_and(|id| id.contains("0000000000000000"))
}

/// Logs put a number over the counters in a map of outputs, which Google sends as text.
fn unscrub_counters(recording: &mut Recording, mapping: &Mapping) {
    for (field, rule) in mapping.status.iter().filter(|(_, rule)| rule.kind == Type::Map) {
        for exchange in &mut recording.0 {
            path::visit_mut(&mut exchange.response.body, rule.api_path(field), &mut |_, map| {
                let values = map.as_object_mut().into_iter().flat_map(|members| members.values_mut());
                values
                    .filter(|value| **value == SCRUBBED_COUNTER)
                    .for_each(|value| *value = value.to_string().into());
            });
        }
    }
}

/// Config Connector's mock appends a list that an update repeats, where Google replaces it.
fn undo_appends(recording: &mut Recording) {
    let updates = recording.writes(0).filter(|(_, write)| ["PUT", "PATCH"].contains(&write.http.as_str()));
    for (position, write) in updates.map(|(at, write)| (at, write.clone())).collect::<Vec<_>>() {
        let reads = recording.0[position..].iter_mut().filter(|later| later.request.has_path(&write.path));
        for (name, held) in reads.filter_map(|read| read.response.body.as_object_mut()).flatten() {
            let sent = &write.body[name];
            if let (Some(items), Some(count)) = (held.as_array_mut(), sent.as_array().map(Vec::len))
                && count > 0
                && items.len() == 2 * count
                && items.chunks(count).all(|half| Comparison::default().same(&half.into(), sent))
            {
                items.drain(..count);
            }
        }
    }
}

fn drop_repeats(list: &mut Value) {
    let mut seen = Vec::new();
    if let Value::Array(items) = list {
        items.retain(|item| {
            let is_new = !seen.contains(item);
            seen.push(item.clone());
            is_new
        });
    }
}

fn bodies(exchange: &mut Exchange) -> [&mut Value; 2] {
    [&mut exchange.request.body, &mut exchange.response.body]
}

fn for_members(exchanges: &mut [Exchange], name: &str, change: &mut dyn FnMut(&mut Value)) {
    fn walk(document: &mut Value, name: &str, change: &mut dyn FnMut(&mut Value)) {
        match document {
            Value::Object(members) => {
                members.get_mut(name).into_iter().for_each(&mut *change);
                members.values_mut().for_each(|member| walk(member, name, change));
            }
            Value::Array(items) => items.iter_mut().for_each(|item| walk(item, name, change)),
            _ => {}
        }
    }
    exchanges.iter_mut().flat_map(bodies).for_each(|body| walk(body, name, change));
}
