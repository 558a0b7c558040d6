//! What the host and its plugins share: the manifest, the messages of `wit/plugin.wit` with their
//! JSON parsed, cloud name templates, field paths and IAM policy edits.

pub mod compose;
pub mod export;
pub mod manifest;
pub mod mapping;
pub mod message;
mod method;
pub mod never_empty;
pub mod path;
pub mod policy;
pub mod refusal;
pub mod schema;
pub mod schemas;
mod shared_values;
pub mod suggest;
pub mod template;
pub mod value;

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
