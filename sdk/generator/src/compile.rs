//! Builds a kind's manifest.

use std::collections::BTreeMap;

use anyhow::bail;
use davit_contract::manifest::{
    CONFIG_CONNECTOR_DOMAIN, Encoding, FORMAT, Flaw, IdRule, Manifest, Part, Reference, Secrets,
};
use davit_contract::mapping::{Compare, Convert, Mapping, PROJECT_LOOKUP, Rules, Type};
use davit_contract::message::ContainerKind::Project;
use davit_contract::never_empty::NeverEmpty;
use davit_contract::path;
use regex_lite::Regex;
use serde_json::json;
use serde_json::value::to_raw_value;

use crate::describe;
use crate::fields::{self, Field, Fields, parent_of};
use crate::mistake::{Locate, Mistake, Place};
use crate::openapi;
use crate::schema::{MAP_VALUES, Schema};
use crate::source::Source;

pub fn compile(source: &Source, schema: &Schema) -> anyhow::Result<Manifest> {
    let mut spec = spec(source, schema)?;
    // Config Connector fills this in at admission. Davit finds the project in the same annotations later.
    if let Some(project) = spec.get_mut("projectRef").filter(|field| field.shape.in_name) {
        project.shape.required &= source.annotated_container || !source.containers().contains(&Project);
    }
    let status = fields::read_all(&schema.status, &source.status, &[]).under("status")?;
    let (mut mapping, mut methods) = source.methods()?;
    mapping.spec = rules(&spec, &mapping);
    mapping.status = rules(&status, &mapping);
    mapping.compare = layered([&schema.compare, &schema.facts.compare, &mapping.compare]);
    mapping.assumed = layered([&schema.assumed, &schema.facts.assumed, &mapping.assumed]);
    mapping.assumed.retain(|_, value| !value.is_null());
    mapping.checks.extend(schema.checks.iter().cloned());
    // Another group's plugin is granted its services one by one, so it has to ask for this one.
    let by_default = || source.group.ends_with(CONFIG_CONNECTOR_DOMAIN) && compares_links(&mapping);
    mapping.project_lookup = source.project_lookup.unwrap_or_else(by_default);
    if converts_images(&mapping)? {
        mapping.publishers = image_publishers();
        mapping.image_lookup = source.group.ends_with(CONFIG_CONNECTOR_DOMAIN);
    }
    if mapping.image_lookup {
        methods.extend(source.image_lookup_methods()?);
    }
    if mapping.project_lookup {
        methods.insert(PROJECT_LOOKUP.into(), source.project_lookup_method()?);
    }

    let immutable = outermost(&spec, |field| {
        source.config.is_none() && is_immutable(field, &mapping) || field.rule.immutable
    });
    let unmapped = outermost(&spec, |field| field.shape.unmapped.is_some()).into_iter();
    let lower = source.kind.to_lowercase();
    let plural = schema.plural.clone().unwrap_or_else(|| pluralise(&lower));
    let described =
        describe::Spec { immutable: &immutable, mapping: source.config.is_none().then_some(&mapping) };
    let manifest = Manifest {
        format: FORMAT,
        component: None,
        group: source.group.clone(),
        kind: source.kind.clone(),
        version: source.version.clone().unwrap_or_else(|| env!("CARGO_PKG_VERSION").into()),
        versions: if schema.versions.is_empty() { vec!["v1beta1".into()] } else { schema.versions.clone() },
        short_names: schema.short_names.clone().unwrap_or_else(|| short_names(&lower, &plural)),
        plural,
        core: source.core,
        reference_only: source.reference_only,
        schema: json!({
            "spec": openapi::schema(&spec, Some(described)),
            "status": openapi::schema(&status, None),
        })
        .into(),
        names: mapping.names.clone(),
        name_aliases: source.name_aliases.clone(),
        external_name: source.external_name.clone(),
        service_aliases: source.service_aliases.clone(),
        iam_formats: source.iam_formats.clone(),
        export: crate::export::rules(&spec, source)?,
        name_defaults: mapping.name_defaults.clone(),
        generated_id: mapping.generated_id.is_some(),
        containers: source.containers(),
        annotated_container: source.annotated_container,
        references: references(&spec, source)?,
        immutable: immutable.iter().map(|field| format!("spec.{field}")).collect(),
        unreadable: outermost(&spec, |field| field.rule.unreadable)
            .iter()
            .map(|field| format!("spec.{field}"))
            .collect(),
        unmapped: unmapped
            .map(|field| (format!("spec.{field}"), spec[field].shape.unmapped.clone().unwrap_or_default()))
            .collect(),
        never_empty: never_empty(&spec, source)?,
        allowed: spec
            .iter()
            .filter_map(|(name, field)| Some((texts_of(name, field), field.allowed()?)))
            .collect(),
        iam_members: spec
            .iter()
            .filter(|(_, it)| it.shape.iam_member)
            .map(|(name, it)| texts_of(name, it))
            .collect(),
        id_rule: id_rule(source, schema, &mapping)?,
        documentation: schema.documentation.clone(),
        secrets: secrets(&spec, source, &mapping)?,
        holds_data: source.holds_data,
        braked: source.braked,
        expires: source.expires,
        shared: source.shared,
        takes_contents: source.takes_contents,
        blocks_parent: source.blocks_parent,
        twins: source.twins.clone(),
        variants: source.variants.clone(),
        relocates: mapping.relocate.is_some(),
        together: [together(&spec, source)?, switches(&spec, &mapping, &immutable)].concat(),
        implied: source.implied.clone(),
        labels: mapping.labels.clone(),
        directives: source.directives.clone(),
        interval: source.interval,
        methods,
        listing: source.listing(&mapping)?,
        serial: source.serial.clone(),
        policy: source.iam.as_ref().map(|iam| source.policy_location(iam)).transpose()?,
        edits_policy: source.edits_policy.as_ref().map(|field| format!("spec.{field}")),
        children: source.children.clone(),
        mapping: source.config.as_ref().map_or_else(|| to_raw_value(&mapping), to_raw_value)?,
    };
    manifest.check().map_err(|flaw| locate(flaw, source, &manifest))?;
    Ok(manifest)
}

/// The spec's fields, with all that `schema.yaml` and `kind.yaml` say of them.
pub fn spec(source: &Source, schema: &Schema) -> anyhow::Result<Fields> {
    let mut generated = schema.spec.clone();
    // A field that only `kind.yaml` declared may have left it since.
    let exists =
        |(name, _): &(&String, _)| schema.spec.contains_key(*name) || source.fields.contains_key(*name);
    for (name, learnt) in schema.facts.spec.iter().filter(exists) {
        generated.entry(name.clone()).or_default().extend(learnt.clone());
    }
    fields::read_all(&generated, &source.fields, &fields::name_fields(source)).under("fields")
}

fn locate(Flaw { part, message }: Flaw, source: &Source, manifest: &Manifest) -> Mistake {
    let uses_api = |name: &str| {
        let mut methods = manifest.every_method();
        !source.api.is_empty()
            && methods.any(|(own, method)| own == name && method.url.starts_with(&source.api))
    };
    let fix = "give `api` as SERVICE.googleapis.com/VERSION";
    match part {
        Part::Key(key) => Mistake::at(&[key], message),
        Part::Host(name) if uses_api(&name) => Mistake::at(&["api"], format!("{message}; {fix}")),
        Part::Host(name) => Mistake { place: Place::Method(name), message: format!("{message}; {fix}") },
        Part::Method(name) => Mistake { place: Place::Method(name), message },
    }
}

/// The last that has a key wins.
fn layered<T: Clone>(layers: [&BTreeMap<String, T>; 3]) -> BTreeMap<String, T> {
    layers.into_iter().flatten().map(|(key, value)| (key.clone(), value.clone())).collect()
}

fn rules(fields: &Fields, mapping: &Mapping) -> Rules {
    let rule = |(name, field): (&String, &Field)| {
        let mut rule = field.rule.clone();
        // An object without fields, or one alternative of several, says something by being there.
        let is_marker = || !fields.keys().any(|other| parent_of(other).0 == name);
        let is_alternative = || mapping.one_of.iter().flatten().any(|at| *at == field.api_path);
        if rule.kind == Type::Object && (is_marker() || is_alternative()) {
            rule.compare.get_or_insert(Compare::Exact);
        }
        let mut beneath = fields.range(name.clone()..).take_while(|(other, _)| other.starts_with(name));
        rule.has_required = rule.kind == Type::Object
            && beneath.any(|(other, field)| field.shape.required && parent_of(other).0 == name);
        (name.clone(), rule.into())
    };
    let is_needed = |(name, field): &(&String, &Field)| {
        let under_skipped = fields.get(parent_of(name).0).is_some_and(|parent| parent.rule.skip);
        let is_in_opaque_map =
            name.match_indices(MAP_VALUES).any(|(at, _)| !fields[&name[..at]].shape.holds_objects);
        !is_in_opaque_map && (!under_skipped || field.rule.to.is_some() || field.rule.unreadable)
    };
    fields.iter().filter(is_needed).map(rule).collect()
}

/// In a field, or as `:image` in an expression.
fn converts_images(mapping: &Mapping) -> anyhow::Result<bool> {
    let in_field = mapping.spec.values().any(|rule| rule.convert == Some(Convert::Image));
    Ok(in_field || serde_json::to_string(mapping)?.contains(":image"))
}

/// A third party's `as: image` gets the Compute plugins' list too.
fn image_publishers() -> Vec<(String, String)> {
    let lines = include_str!("../../../plugins/compute/image-publishers.txt").lines();
    let rows = lines.filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(' '));
    rows.map(|(project, pattern)| (pattern.trim().to_owned(), project.to_owned())).collect()
}

fn compares_links(mapping: &Mapping) -> bool {
    let compared = mapping.spec.values().filter(|rule| (!rule.skip || rule.to.is_some()) && !rule.unreadable);
    let of_fields = compared.flat_map(|rule| [rule.compare, rule.implied_compare()]).flatten();
    let mut rules = of_fields.chain(mapping.compare.values().copied());
    mapping.get.is_some() && rules.any(|rule| matches!(rule, Compare::Link | Compare::Versioned))
}

fn is_immutable(field: &Field, mapping: &Mapping) -> bool {
    let is_translated = !field.rule.skip && field.rule.kind != Type::Object;
    // A container that is no part of the name can change, as when a folder is moved.
    let moves = mapping.relocate.is_some()
        || mapping.desired.values().any(|value| value.to_string().contains("{container}"));
    (field.shape.in_name && !(moves && field.rule.kind == Type::Reference))
        || (is_translated && !field.has_update(mapping))
}

/// The fields that pass a test, leaving out those beneath another that does.
fn outermost(fields: &Fields, test: impl Fn(&Field) -> bool) -> Vec<&str> {
    let mut found: Vec<&str> = Vec::new();
    for (name, _) in fields.iter().filter(|(_, field)| test(field)) {
        if !found
            .iter()
            .any(|outer| path::within(name, outer) || name.starts_with(&format!("{outer}{MAP_VALUES}")))
        {
            found.push(name);
        }
    }
    found
}

fn together(spec: &Fields, source: &Source) -> anyhow::Result<Vec<Vec<String>>> {
    if let Some(field) = source.together.iter().flatten().find(|field| !spec.contains_key(*field)) {
        bail!(Mistake::under(&["together"], format!("the object has no field {field}")));
    }
    Ok(source
        .together
        .iter()
        .map(|group| group.iter().map(|field| format!("spec.{field}")).collect())
        .collect())
}

/// A choice of an alternative, with what that implies, cannot be made in part if some of it is immutable.
fn switches(spec: &Fields, mapping: &Mapping, immutable: &[&str]) -> Vec<Vec<String>> {
    let fields_at = |at: &str| -> Vec<_> {
        spec.iter().filter(|(_, field)| field.is_placed() && field.api_path == at).collect()
    };
    // A change that no field stands for goes by its API path.
    let names_at = |at: &String| match &fields_at(at)[..] {
        [] => vec![at.clone()],
        fields => fields.iter().map(|(name, _)| format!("spec.{name}")).collect(),
    };
    let alternatives = mapping.one_of.iter().map(|group| group.iter().flat_map(|at| fields_at(at)).collect());
    let implying = spec.iter().filter(|(_, field)| !field.rule.implies.is_empty()).map(|field| vec![field]);
    alternatives
        .chain(implying)
        .filter(|members: &Vec<_>| members.iter().any(|(name, _)| immutable.contains(&name.as_str())))
        .map(|members| {
            let implied = members.iter().flat_map(|(_, field)| field.rule.implies.keys());
            members.iter().map(|(name, _)| format!("spec.{name}")).chain(implied.flat_map(names_at)).collect()
        })
        .collect()
}

fn references(spec: &Fields, source: &Source) -> anyhow::Result<Vec<Reference>> {
    let is_resolved = |(name, field): &(&String, &Field)| {
        field.rule.kind == Type::Reference
            && field.shape.unmapped.is_none()
            && source.edits_policy.as_ref() != Some(name)
    };
    let reference = |(name, field): (&String, &Field)| {
        let targets = field
            .shape
            .targets()
            .ok_or_else(|| Mistake::under(&["fields", name], "say what it refers to, as `ref: Kind`"))?;
        Ok(Reference { path: format!("spec.{name}"), targets })
    };
    spec.iter().filter(is_resolved).map(reference).collect()
}

/// The path of a text, or of a list's texts.
fn texts_of(name: &str, field: &Field) -> String {
    format!("spec.{name}{}", if field.rule.kind == Type::List { "[]" } else { "" })
}

fn id_rule(source: &Source, schema: &Schema, mapping: &Mapping) -> anyhow::Result<Option<IdRule>> {
    let Some(own) = &source.id_rule else { return Ok(schema.id_rule.clone()) };
    if let Err(error) = Regex::new(&own.pattern) {
        bail!(Mistake::under(&["idRule", "pattern"], format!("it is no regular expression: {error}")));
    }
    if mapping.generated_id.is_some() || mapping.vars.contains_key("id") {
        bail!(Mistake::under(
            &["idRule"],
            "it is only for an id that is spec.resourceID or the object's name"
        ));
    }
    Ok(Some(own.clone()))
}

/// A slip in a field's name would turn the rule off.
fn never_empty(spec: &Fields, source: &Source) -> anyhow::Result<Vec<NeverEmpty>> {
    for rule in &source.never_empty {
        let mut named =
            rule.fields.iter().chain(rule.when.keys()).map(|field| path::join(&rule.within, field));
        if let Some(field) = named.find(|field| !spec.contains_key(field)) {
            bail!(Mistake::under(&["neverEmpty"], format!("the object has no field {field}")));
        }
    }
    Ok(source.never_empty.clone())
}

fn secrets(spec: &Fields, source: &Source, mapping: &Mapping) -> anyhow::Result<Secrets> {
    let mut secrets = source.secrets.clone();
    // A slip here would show the secret to the plugin.
    let is_field = |at: &&String| at.strip_prefix("spec.").is_some_and(|field| spec.contains_key(field));
    if let Some(at) = secrets.spec.iter().find(|at| !is_field(at)) {
        let problem = format!("the object has no field {at}; give its whole path, as in spec.password");
        bail!(Mistake::under(&["secrets", "spec"], problem));
    }
    let wraps: Vec<_> = mapping
        .create
        .iter()
        .chain(&mapping.update)
        .map(|call| call.wrap.as_deref().unwrap_or_default())
        .collect();
    for (name, field) in
        spec.iter().filter(|(_, field)| field.rule.kind == Type::Secret || field.shape.sensitive)
    {
        secrets.spec.push(format!("spec.{name}"));
        let encoding =
            if field.rule.convert == Some(Convert::Base64) { Encoding::Base64 } else { Encoding::Text };
        let at = path::without_indexes(&field.api_path);
        let is_map_key = spec.get(parent_of(name).0).is_some_and(|map| map.rule.kind == Type::Map);
        if field.is_placed() || is_map_key {
            secrets.request.extend(wraps.iter().map(|wrap| (path::join(wrap, &at), encoding)));
            // A finished operation repeats the resource.
            secrets.response.extend([(path::join("response", &at), encoding), (at, encoding)]);
        }
    }
    Ok(secrets)
}

pub(crate) fn pluralise(word: &str) -> String {
    match word.strip_suffix('y') {
        Some(stem) if !stem.ends_with(['a', 'e', 'o', 'u']) => format!("{stem}ies"),
        _ if word.ends_with(['s', 'x']) || word.ends_with("ch") || word.ends_with("sh") => {
            format!("{word}es")
        }
        _ => format!("{word}s"),
    }
}

pub(crate) fn short_names(singular: &str, plural: &str) -> Vec<String> {
    let mut names = vec![format!("gcp{singular}"), format!("gcp{plural}")];
    names.dedup();
    names
}
