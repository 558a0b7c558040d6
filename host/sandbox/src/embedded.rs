//! Runs the built-in kinds' machine code where it lies in the binary. A copy would be resident in full,
//! though most of it belongs to kinds that are not in use.

use std::collections::BTreeSet;

use parking_lot::Mutex;
use rustix::mm::{MprotectFlags, mprotect};
use wasmtime::component::Component;
use wasmtime::{CustomCodeMemory, Engine};
use wasmtime_jit_icache_coherence::{clear_cache, pipeline_flush_mt};

/// # Safety
///
/// `davit_compiler::precompile` must have made the code, and it must begin on a page.
pub(crate) unsafe fn load(engine: &Engine, code: &'static [u8]) -> wasmtime::Result<Component> {
    /// Wasmtime tells code apart by its address, so a second load needs a copy.
    static LOADED: Mutex<BTreeSet<usize>> = Mutex::new(BTreeSet::new());
    let is_first = LOADED.lock().insert(code.as_ptr().addr());
    // SAFETY: the caller vouches for the code, which is never freed or changed.
    unsafe {
        match is_first {
            true => Component::deserialize_raw(engine, code.into()),
            false => Component::deserialize(engine, code),
        }
    }
}

/// The steps that Wasmtime takes for memory of its own, and leaves to us for any other.
pub(crate) struct Publisher;

impl CustomCodeMemory for Publisher {
    fn required_alignment(&self) -> usize {
        rustix::param::page_size()
    }

    fn publish_executable(&self, code: *const u8, length: usize) -> wasmtime::Result<()> {
        // SAFETY: Wasmtime gives whole pages that hold only machine code.
        unsafe {
            clear_cache(code.cast(), length)?;
            mprotect(code.cast_mut().cast(), length, MprotectFlags::READ | MprotectFlags::EXEC)?;
        }
        pipeline_flush_mt()?;
        Ok(())
    }

    /// Any memory but the binary's is unmapped next.
    fn unpublish_executable(&self, _: *const u8, _: usize) -> wasmtime::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn code_runs_in_place_once_and_is_copied_for_a_second_engine() {
        let mut config = davit_compiler::config();
        config.with_custom_code_memory(Some(std::sync::Arc::new(Publisher)));
        let engines = [(); 2].map(|()| Engine::new(&config).unwrap());
        let (compiled, page) =
            (engines[0].precompile_component(davit_compiler::EMPTY).unwrap(), rustix::param::page_size());
        let room = vec![0; compiled.len() + 2 * page].leak();
        let start = room.as_ptr().align_offset(page);
        let code = &mut room[start..][..compiled.len()];
        code.copy_from_slice(&compiled);
        let code = &*code;
        // SAFETY: it has just been compiled, and begins on a page.
        let components = engines.each_ref().map(|engine| unsafe { load(engine, code) }.unwrap());
        assert_eq!(components.map(|component| component.image_range().start == code.as_ptr()), [true, false]);
    }
}
