//! Derives from Discovery what `kind.yaml` leaves unsaid, and checks what it says.

use davit_contract::manifest::Method;
use davit_contract::mapping::{Compare, Convert, Mapping, Type};
use davit_contract::path;
use davit_contract::suggest::did_you_mean;
use serde_json::{Value, json};

use crate::comparisons::{self, Found};
use crate::compile::pluralise;
use crate::discovery::{Discovery, Node};
use crate::drops::{Drops, KEPT};
use crate::fields::{self, DERIVED, Field, Fields, parent_of};
use crate::mistake::{Locate, Mistake, Mistakes, Place};
use crate::resource::Resource;
use crate::schema::{MAP_VALUES, Schema};
use crate::source::{Entries, Entry, Source};
use crate::{assumptions, known, states};

const NOT_IN_API: &str = "the API has no such field";
const UNUSABLE: &str = "it is required but not supported, so no object could be valid; give its API path as `to`, or `required: false`";

/// Rewrites the derived part of a schema. Returns what is wrong with the kind.
pub fn derive(source: &Source, schema: &mut Schema, discovery: &Discovery) -> anyhow::Result<Vec<Mistake>> {
    schema.spec.values_mut().chain(schema.status.values_mut()).for_each(|entry| drop(entry.remove(DERIVED)));
    schema.compare.clear();
    schema.assumed.clear();
    schema.checks.clear();
    let (mapping, methods) = source.methods()?;
    let mut problems = Vec::new();
    let policy = source.iam.as_ref().map(|iam| source.policy_location(iam)).transpose()?;
    let listing = source.listing(&mapping)?;
    let of_policy = policy.iter().flat_map(|policy| [("iam.get", &policy.get), ("iam.set", &policy.set)]);
    let of_host = of_policy.chain(listing.iter().map(|listing| ("list", &listing.call)));
    for (name, method) in methods.iter().map(|(name, method)| (name.as_str(), method)).chain(of_host) {
        problems.extend(
            check_method(method, &mapping, discovery)
                .in_method(name)?
                .map(|problem| Mistake::in_method(name, problem)),
        );
    }
    if source.config.is_some() || source.reference_only {
        return Ok(problems);
    }
    let Some(resource) = Resource::of(source, discovery)? else {
        problems.push(Mistake::at(
            &["get"],
            "cannot tell the resource's type; correct `get`, or give `resource`",
        ));
        return Err(Mistakes(problems).into());
    };
    if let Some(listing) = &listing {
        let found = discovery.methods(&listing.call, &mapping.names)?;
        let item =
            found.first().and_then(|call| call.follow("response")?.at(&listing.items)?.follow("items"));
        let reads = discovery.methods(&methods[&listing.stands_for], &mapping.names)?;
        let read = reads.first().filter(|_| !listing.as_page);
        let whole = read.and_then(|get| get.follow("response")).unwrap_or(resource.root);
        if item.is_none_or(|item| item.value != whole.value) {
            let problem = format!("its response has no list {} of the kind's resource", listing.items);
            problems.push(Mistake::under(&["list"], problem));
        }
        let id = listing.id.as_deref().unwrap_or("name");
        if id.split('/').any(|part| whole.at(part).is_none()) {
            let problem = format!("its items have no {id}; give the path of their id as `id`");
            problems.push(Mistake::under(&["list"], problem));
        }
        for at in listing.from_resource.values().filter(|at| whole.at(at).is_none()) {
            problems.push(Mistake::under(&["list", "fromResource"], format!("the resource has no {at}")));
        }
    }
    let own_call = mapping.get.iter().chain(&mapping.create).next();
    let own_methods =
        own_call.map(|call| discovery.methods(&methods[&call.call], &mapping.names)).transpose()?;
    schema.documentation = own_methods.into_iter().flatten().find_map(known::reference);
    schema.id_rule = known::id_rule(&mapping, &resource);
    let mut deriver = Deriver { resource, problems };
    let mut spec =
        deriver.fields("fields", &mut schema.spec, &source.fields, &fields::name_fields(source))?;
    Found { rules: schema.compare, assumed: schema.assumed } = deriver.comparisons(&spec, source);
    deriver.class_drops(&mut spec, &mut schema.spec, source);
    for (name, field) in &spec {
        for (key, value) in known::of_field(name, &spec, &deriver.resource) {
            note(&mut schema.spec, name, field, &key, value);
        }
    }
    schema.checks = states::checks(source, &deriver.resource, &spec, &mut deriver.problems);
    let unusable = spec.iter().filter(|(name, field)| {
        let is_parent_supported = spec.get(parent_of(name).0).is_none_or(|it| it.shape.unmapped.is_none());
        field.shape.required && field.shape.unmapped.is_some() && is_parent_supported
    });
    deriver.problems.extend(unusable.map(|(name, _)| Mistake::under(&["fields", name], UNUSABLE)));
    deriver.fields("status", &mut schema.status, &source.status, &[])?;
    let named = mapping.labels.iter().chain(mapping.one_of.iter().flatten()).chain(mapping.compare.keys());
    let named = named.chain(mapping.assumed.keys());
    for at in named.filter(|at| deriver.resource.node(at).is_none()).collect::<Vec<_>>() {
        deriver
            .problems
            .push(Mistake { place: Place::ApiPath(at.clone()), message: format!("{at}: {NOT_IN_API}") });
    }
    Ok(deriver.problems)
}

/// Adds a key to the derived part of a field's line.
fn note(generated: &mut Entries, name: &str, field: &Field, key: &str, value: Value) {
    let bare = || Entry::from_iter([("type".into(), json!(field.rule.kind))]);
    generated.entry(name.to_owned()).or_insert_with(bare).entry(DERIVED).or_insert(Value::Null)[key] = value;
}

fn check_method(method: &Method, mapping: &Mapping, discovery: &Discovery) -> anyhow::Result<Option<String>> {
    if !discovery.covers(&method.url) {
        return Ok(None);
    }
    let found = discovery.methods(method, &mapping.names)?;
    if found.is_empty() {
        return Ok(Some(format!("the API has no method {} {}", method.http, method.address())));
    }
    let fixed = method.url.split(['?', '&']).skip(1).filter_map(|pair| pair.split('=').next());
    let supplied = method.params.iter().chain(&method.request_id).map(String::as_str);
    let in_query = supplied.filter(|name| *name != "pageToken" && !method.url.contains(&format!("{name}}}")));
    let mut unknown = fixed
        .chain(in_query)
        .filter(|name| found.iter().all(|node| node.value["parameters"].get(name).is_none()));
    Ok(unknown.next().map(|name| format!("{} has no parameter {name}", found[0].value["id"])))
}

/// Why a field has no place in the API.
struct Misfit {
    reason: String,
    /// For an author who has named the place.
    hint: String,
}

struct Deriver {
    resource: Resource,
    problems: Vec<Mistake>,
}

impl Deriver {
    fn fields(
        &mut self,
        part: &str,
        generated: &mut Entries,
        stated: &Entries,
        name_fields: &[String],
    ) -> anyhow::Result<Fields> {
        let mut known = Fields::new();
        for (name, mut entry) in fields::joined(generated, stated).under(part)? {
            let in_name = name_fields.contains(&name);
            let read = |entry: &Entry| fields::field(&name, entry, &known, in_name).under(part);
            let mut derived = Entry::new();
            let field = read(&entry)?;
            let is_status = part == "status";
            if is_status && !entry.contains_key("to") && !entry.contains_key("value") {
                match name.as_str() {
                    "externalRef" => derived.extend([("value".into(), "{name}".into())]),
                    "observedState" => derived.extend([("to".into(), ".".into())]),
                    _ => {}
                }
            }
            // The key of a map's entry, and a value that is text, are no members of that entry in the API.
            let (item, own_name) = parent_of(&name);
            let list = known.get(parent_of(item).0);
            let is_key = list.is_some_and(|list| {
                list.rule.map_key.iter().chain(&list.rule.map_value).any(|member| member == own_name)
            });
            let is_text_entry = known.get(item).is_some_and(|list| list.rule.map_value.is_some());
            let has_place = !field.rule.skip && field.rule.value.is_none() && !is_key && !is_text_entry;
            if derived.is_empty() && has_place {
                let is_relocated = |(other, entry): (&String, &Entry)| {
                    parent_of(other).0 == name
                        && entry
                            .get("to")
                            .and_then(Value::as_str)
                            .is_some_and(|to| to.starts_with(['/', '.']))
                };
                match self.place(&name, &field, entry.contains_key("to"), is_status) {
                    Ok(found) => derived = found,
                    Err(_) if field.rule.kind == Type::Object && stated.iter().any(is_relocated) => {
                        derived.extend([("to".into(), ".".into())])
                    }
                    Err(Misfit { reason, hint }) if entry.contains_key("to") => {
                        self.problems.push(Mistake::under(&[part, &name], reason + &hint))
                    }
                    Err(Misfit { reason, .. }) => derived.extend([("unmapped".into(), reason.into())]),
                }
            }
            // What `kind.yaml` states wins.
            derived.retain(|key, _| !entry.contains_key(key));
            entry.extend(derived.clone());
            let field = read(&entry)?;
            if !derived.is_empty() {
                let line = generated
                    .entry(name.clone())
                    .or_insert_with(|| Entry::from_iter([("type".into(), entry["type"].clone())]));
                line.insert(DERIVED.into(), derived.into());
            }
            known.insert(name, field);
        }
        Ok(known)
    }

    fn class_drops(&self, spec: &mut Fields, generated: &mut Entries, source: &Source) {
        for name in spec.keys().cloned().collect::<Vec<_>>() {
            let description = || self.resource.description(&spec[&name].api_path);
            let Some(flag) = (Drops { source, spec }).derived(&name, description) else { continue };
            let Some(field) = spec.get_mut(&name) else { continue };
            (field.rule.kept_on_drop, field.rule.let_go) = (flag == KEPT, flag != KEPT);
            note(generated, &name, field, flag, true.into());
        }
    }

    /// How to compare every value that the kind can ask for, less what its fields declare.
    fn comparisons(&self, spec: &Fields, source: &Source) -> Found {
        let placed = || spec.values().filter(|field| field.is_placed());
        let is_leaf = |field: &&Field| {
            let has_fields =
                matches!(field.rule.kind, Type::Object | Type::List) || field.shape.holds_objects;
            !has_fields || field.rule.convert.is_some_and(|convert| convert != Convert::Single)
        };
        let mut roots: Vec<&str> = placed().filter(is_leaf).map(|field| field.api_path.as_str()).collect();
        roots.extend(placed().flat_map(|field| field.rule.implies.keys()).map(String::as_str));
        roots.extend(source.mapping.desired.keys().map(String::as_str));
        if source.code.is_some() {
            // Hooks can ask for any part of the resource.
            roots.push("");
            roots.extend(source.views.keys().map(String::as_str));
        }
        let mut found = Found::default();
        for (at, node) in roots.into_iter().filter_map(|at| Some((at, self.resource.node(at)?))) {
            comparisons::collect(at, node, self.resource.property(at), &mut found);
        }
        found.rules.retain(|at, derived| {
            let needs_it = |field: &Field| {
                let declared = [field.rule.compare, field.rule.implied_compare()];
                !field.rule.unreadable
                    && !declared.contains(&Some(*derived))
                    && !matches!(field.rule.compare, Some(Compare::Text | Compare::Versioned))
            };
            let mut here = placed().filter(|field| path::without_indexes(&field.api_path) == *at).peekable();
            here.peek().is_none() || here.any(needs_it)
        });
        for field in placed() {
            let at = path::without_indexes(&field.api_path);
            if field.rule.assumed.is_some() || field.rule.unreadable {
                found.assumed.remove(&at);
            } else if let Some(default) = assumptions::default_of(field)
                && assumptions::means_default(&self.resource, &at, &default)
            {
                found.assumed.insert(at, default);
            }
        }
        found
    }

    /// Finds the field in the API, under its own name or a usual variant, and what its type needs.
    fn place(&self, name: &str, field: &Field, stated: bool, is_status: bool) -> Result<Entry, Misfit> {
        let mut derived = Entry::new();
        let mut at = field.api_path.clone();
        let own_name = parent_of(name).1;
        let parent = path::split_last(&field.api_path).0;
        let members: Vec<_> = self.resource.node(parent).into_iter().flat_map(Node::property_names).collect();
        if !stated && !["[]", MAP_VALUES].contains(&own_name) && self.resource.node(&at).is_none() {
            let variant = variants(own_name)
                .into_iter()
                .find_map(|variant| members.iter().find(|member| member.eq_ignore_ascii_case(&variant)));
            if let Some(variant) = variant {
                derived.insert("to".into(), variant.as_str().into());
                at = path::join(parent, variant);
            }
        }
        let node = self.resource.node(&at).ok_or_else(|| Misfit {
            reason: NOT_IN_API.into(),
            hint: did_you_mean(path::split_last(&at).1, members.iter().map(|name| name.as_str())),
        })?;
        let is_converted =
            field.rule.convert.is_some() || field.rule.map_key.is_some() || !field.rule.values.is_empty();
        if field.rule.kind == Type::Object && node.kind() == "array" && !stated && !is_converted {
            derived.insert("to".into(), format!("{}[0]", path::split_last(&at).1).into());
        } else if !is_converted {
            let convert = conversion(field.rule.kind, node).ok_or_else(|| Misfit {
                reason: format!("the API's {at} is of type {}", node.kind()),
                hint: String::new(),
            })?;
            // A status is coerced to its schema as it is read.
            let convert =
                convert.filter(|convert| !is_status || !matches!(convert, Convert::String | Convert::Number));
            derived
                .extend(convert.and_then(|convert| Some(("as".into(), serde_json::to_value(convert).ok()?))));
        }
        // A message without fields says something by being there, though the CRD takes it for any JSON.
        let is_marker = node.kind() == "object"
            && node.property_names().next().is_none()
            && node.follow("additionalProperties").is_none();
        if is_marker && field.rule.kind == Type::Any && !is_status {
            derived.insert("compare".into(), json!(Compare::Exact));
        }
        if let Some(annotation) = self.resource.root.annotation(&at).filter(|_| !is_status) {
            let said = annotation["description"]
                .as_str()
                .unwrap_or_default()
                .trim_start_matches("Optional. ")
                .trim_start_matches("Required. ");
            let flags = [
                (
                    "immutable",
                    said.starts_with("Immutable.")
                        || said.starts_with("Input only. Immutable.")
                        || annotation["readOnly"] == true,
                ),
                ("unreadable", said.starts_with("Input only.")),
            ];
            derived.extend(
                flags.into_iter().filter(|(_, holds)| *holds).map(|(flag, _)| (flag.into(), true.into())),
            );
        }
        Ok(derived)
    }
}

fn variants(name: &str) -> Vec<String> {
    let stem = name.strip_suffix("Ref").or(name.strip_suffix("Refs")).unwrap_or(name);
    let mut variants =
        vec![name.replace('_', ""), stem.to_owned(), pluralise(stem), stem.trim_end_matches('s').to_owned()];
    if stem != name {
        let named =
            ["Name", "Link", "SelfLink", "Id", "Email", "Url", "Uri"].map(|suffix| format!("{stem}{suffix}"));
        variants.extend(named.iter().flat_map(|variant| [variant.clone(), pluralise(variant)]));
    }
    variants
}

/// What makes a field's type fit the API's: `None` if nothing does.
fn conversion(kind: Type, node: Node) -> Option<Option<Convert>> {
    let is_duration = node.format() == "google-duration";
    Some(match (kind, node.kind()) {
        (_, "any")
        | (Type::Any, _)
        | (Type::List, "array")
        | (Type::Object | Type::Map, "object")
        | (Type::Boolean, "boolean") => None,
        (Type::String | Type::Reference | Type::Secret, "string")
        | (Type::Integer | Type::Number, "integer" | "number") => None,
        (Type::Integer | Type::Number | Type::Object, "string") if is_duration => Some(Convert::Duration),
        (Type::Integer | Type::Number, "string") => Some(Convert::String),
        (Type::String, "integer" | "number") => Some(Convert::Number),
        (Type::String | Type::Reference, "array") => Some(Convert::List),
        (Type::Boolean, "object") if node.property_names().next().is_none() => Some(Convert::Presence),
        (Type::Secret, "object") if node.at("username").and(node.at("password")).is_some() => None,
        (Type::List, "object") if node.follow("additionalProperties").is_none() => Some(Convert::Single),
        _ => return None,
    })
}
