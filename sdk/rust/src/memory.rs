//! What a mapped kind remembers between passes, because live state cannot tell it.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::link::Numbers;
use crate::{Kind, Request};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Memory {
    /// The spec's leaf fields, each with how many list items set it, to notice one that is dropped.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub set: BTreeMap<String, usize>,
    /// For those in the items of a keyed list, the marks of the items that set them.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub setters: BTreeMap<String, u64>,
    /// `set` was noted by a plugin that puts dropped fields back, which 0.1.0's did not.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub resets: bool,
    /// Fields that were dropped, and that the cloud still has.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub dropped: BTreeMap<String, Dropped>,
    /// Those of them that stay, as the user names them. The host puts this in the Ready message.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub kept: BTreeSet<String>,
    /// How 0.1.0 stored `dropped`: by API path.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub clearing: BTreeSet<String>,
    /// API paths that the spec leaves empty, with a digest of the defaults that Google put back.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub emptied: BTreeMap<String, Option<String>>,
    /// A digest of each unreadable field as it was last sent.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub sent: BTreeMap<String, String>,
    /// For each list that spares others' items, the keys of those that the object has listed.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub listed: BTreeMap<String, Vec<Value>>,
    /// The numbers of the projects that links give by id.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub projects: Numbers,
    /// The `setup` calls that are still to be made.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub setup: Vec<String>,
    /// A resource that cannot be read has been made.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub made: bool,
    /// The resource has been moved away from the name that the object still has.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub moved: bool,
    /// The host reads this one. See [`Draft::owe`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub owed: Option<Request>,
    /// The hooks' own.
    #[serde(skip_serializing_if = "Value::is_null")]
    pub custom: Value,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Dropped {
    /// The marks of the list items that had it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub items: Option<u64>,
    /// It has been cleared. This is a digest of its value before that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cleared: Option<String>,
}

impl Memory {
    pub fn of(kind: &Kind) -> Self {
        Self::deserialize(&kind.subject.state).unwrap_or_default()
    }

    pub fn to_state(&self) -> Value {
        serde_json::to_value(self).unwrap_or_default()
    }
}

impl Kind<'_> {
    /// The hooks' own state, as it was last journalled.
    pub fn state(&self) -> Value {
        Memory::of(self).custom
    }
}

/// FNV-1a. It only detects change; secrets reach it as placeholders, which are keyed hashes already.
pub fn digest(text: &str) -> String {
    format!("{:016x}", hash(text))
}

pub(crate) fn hash(text: &str) -> u64 {
    text.bytes()
        .fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}
