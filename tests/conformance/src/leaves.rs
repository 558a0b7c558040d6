//! The fields of a kind that hold a value of their own.

use davit_contract::manifest::Manifest;
use davit_contract::path;
use serde_json::Value;

pub struct Leaf {
    /// From the object's root, such as `spec.cors[].origin`.
    pub path: String,
    pub schema: Value,
    pub shape: Shape,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Plain,
    Reference,
    Secret,
}

impl Leaf {
    /// The path within the spec or the status.
    pub fn field(&self) -> &str {
        self.path.split_once('.').map_or("", |(_, field)| field)
    }

    pub fn is_immutable(&self, manifest: &Manifest) -> bool {
        manifest.immutable.iter().any(|field| path::within(&self.path, field))
    }

    /// Why the field is not carried out, if it is not.
    pub fn unmapped<'a>(&self, manifest: &'a Manifest) -> Option<&'a String> {
        manifest.unmapped.iter().find(|(field, _)| path::within(&self.path, field)).map(|(_, reason)| reason)
    }
}

/// The leaves of `spec` or `status`. A reference, a secret, a map or a list of scalars is one leaf.
pub fn of(manifest: &Manifest, part: &str) -> Vec<Leaf> {
    let schema = manifest.schema.parse();
    let mut leaves = Vec::new();
    walk(manifest, part, &schema[part], &mut leaves);
    leaves.retain(|leaf| leaf.path != part);
    leaves
}

fn walk(manifest: &Manifest, at: &str, schema: &Value, leaves: &mut Vec<Leaf>) {
    let is_reference = schema["properties"].get("external").is_some()
        || manifest.references.iter().any(|reference| reference.path == at);
    let shape = match manifest.secrets.spec.iter().any(|secret| secret == at) {
        true => Shape::Secret,
        false if is_reference && at.starts_with("spec") => Shape::Reference,
        false => Shape::Plain,
    };
    match schema["properties"].as_object().filter(|_| shape == Shape::Plain) {
        Some(members) => {
            members.iter().for_each(|(name, member)| walk(manifest, &path::join(at, name), member, leaves))
        }
        None if schema["items"]["type"] == "object" => {
            walk(manifest, &format!("{at}[]"), &schema["items"], leaves)
        }
        None => leaves.push(Leaf { path: at.to_owned(), schema: schema.clone(), shape }),
    }
}
