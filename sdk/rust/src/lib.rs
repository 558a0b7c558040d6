//! Write a Davit plugin in Rust.
//!
//! Most kinds need no code: [`Mapped`] runs their `kind.yaml`. One that needs some implements
//! [`Hooks`] and ends with `davit_sdk::export!(Mapped(MyHooks))`. One that fits no mapping
//! implements [`Plugin`].

mod compare;
pub mod composite;
mod convert;
mod draft;
mod dropped;
mod expr;
mod field;
#[doc(hidden)]
pub mod guest;
#[doc(hidden)]
pub mod heap;
mod hooks;
mod identify;
mod ignored;
mod image;
mod image_families;
mod interpret;
mod items;
mod kind;
mod link;
mod linked_projects;
mod mapped;
#[cfg(any(test, all(target_arch = "wasm32", target_os = "unknown")))]
mod memcmp;
mod memory;
mod numbered_names;
mod observe;
mod plan;
mod plugin;
mod private_connection;
mod project_numbers;
mod proposal;
mod recall;
mod relocation;
mod reverse;
mod set_aside;
mod sparing;
mod spelling;
mod steps;
mod translate;
mod update;

pub use compare::Difference;
pub use convert::seconds_in;
pub use davit_contract::message::*;
pub use davit_contract::value::is_zero;
pub use davit_contract::{mapping, path, policy, template};
pub use draft::{Draft, Write};
pub use hooks::{Declarative, Hooks};
pub use kind::Kind;
pub use link::same_link;
pub use mapped::Mapped;
pub use memory::digest;
pub use plugin::{Cloud, Plugin, Result};
pub use serde_json::{self, Value, json};

/// Makes the crate a component that serves the given [`Plugin`].
#[macro_export]
macro_rules! export {
    ($plugin:expr) => {
        #[doc(hidden)]
        pub struct Component;

        impl $crate::guest::Serves for Component {
            const PLUGIN: &'static dyn $crate::Plugin = &$plugin;
        }

        #[cfg(target_arch = "wasm32")]
        $crate::guest::bindings::export_component!(Component with_types_in $crate::guest::bindings);
    };
}
