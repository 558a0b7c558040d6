//! What a kind or a field needs where the generated values will not do.

use std::collections::BTreeMap;
use std::path::Path;

use davit_contract::path;
use davit_generator::source::read_yaml;
use serde::Deserialize;
use serde_json::Value;

use crate::leaves::Leaf;

/// Each map is by a field's path in the spec. All but `values` also cover the fields beneath it.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Hints {
    /// The last part of the folder of the fixture to start from.
    pub fixture: Option<String>,
    /// The fixture's resource is made, and ends in a failed state.
    pub fails: bool,
    /// Two values that the field allows.
    pub values: BTreeMap<String, [Value; 2]>,
    /// A merge patch for the spec, with what the field depends on.
    with: BTreeMap<String, Value>,
    /// Fields that a hook or a method of their own puts elsewhere in the request.
    moved: Vec<String>,
    /// Why the field cannot pass.
    pub excused: BTreeMap<String, String>,
}

impl Hints {
    /// By kind.
    pub fn load() -> anyhow::Result<BTreeMap<String, Self>> {
        read_yaml(&Path::new(env!("CARGO_MANIFEST_DIR")).join("every-field.yaml"))
    }

    pub fn is_moved(&self, leaf: &Leaf) -> bool {
        self.moved.iter().any(|outer| path::within(leaf.field(), outer))
    }

    pub fn prepare(&self, spec: &mut Value, leaf: &Leaf) {
        let patches = self.with.iter().filter(|(outer, _)| path::within(leaf.field(), outer));
        patches.for_each(|(_, patch)| path::merge_patch(spec, patch));
    }
}
