//! Runs plugins as Wasmtime components: one fresh, capped instance for each pass over an object.

mod allocator;
mod cache;
mod composite;
mod embedded;
mod folder;
mod grants;
mod instance;
mod memory;
mod meter;
mod package;
mod program;
mod reach;
mod registry;
mod runtime;
mod wire;

pub use allocator::Allocator;
pub use folder::read_folder;
pub use grants::Grants;
pub use memory::{keep_giving_back, limit_arenas};
pub use package::{Code, LARGEST_PLUGIN, NO_CODE, Package};
pub use program::LoadError;
pub use reach::{Beyond, Call};
pub use registry::Registry;
pub use runtime::{Sandbox, WasmPlugin};
