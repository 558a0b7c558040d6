//! The component that runs every declarative plugin file.

davit_sdk::export!(davit_sdk::Mapped(davit_sdk::Declarative));

/// Unlike the standard library's copy, this dlmalloc uses the heap that `build.rs` asks for.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: davit_sdk::heap::Recycling<dlmalloc::GlobalDlmalloc> =
    davit_sdk::heap::Recycling::new(dlmalloc::GlobalDlmalloc);
