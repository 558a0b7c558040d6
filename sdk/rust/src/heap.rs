//! An instance lives for one pass, and nearly all that it allocates is small JSON. Merging freed blocks,
//! as a general allocator does, gains it nothing.

use std::alloc::{GlobalAlloc, Layout};
use std::cell::Cell;
use std::ptr::null_mut;

/// Small blocks are multiples of this, and are aligned to it.
const GRAIN: usize = 8;
const CLASSES: usize = 64;
const CHUNK: Layout = Layout::new::<[u64; 1024]>();

/// Cuts small blocks from chunks of another allocator's, and gives a freed one to the next of its size.
pub struct Recycling<A> {
    other: A,
    /// For each size, the block that was freed last. Each begins with the address of the one before.
    freed: [Cell<*mut u8>; CLASSES],
    /// What is left of the latest chunk.
    rest: Cell<(*mut u8, usize)>,
}

// SAFETY: a component has one thread.
#[cfg(all(target_arch = "wasm32", not(target_feature = "atomics")))]
unsafe impl<A: Sync> Sync for Recycling<A> {}

fn class(size: usize, align: usize) -> Option<usize> {
    Some((size - 1) / GRAIN).filter(|class| *class < CLASSES && align <= GRAIN)
}

impl<A: GlobalAlloc> Recycling<A> {
    pub const fn new(other: A) -> Self {
        Self { other, freed: [const { Cell::new(null_mut()) }; CLASSES], rest: Cell::new((null_mut(), 0)) }
    }

    fn cut(&self, size: usize) -> *mut u8 {
        let (block, left) = match self.rest.get() {
            // SAFETY: a chunk is not empty.
            (_, left) if left < size => (unsafe { self.other.alloc(CHUNK) }, CHUNK.size()),
            rest => rest,
        };
        if !block.is_null() {
            self.rest.set((block.wrapping_add(size), left - size));
        }
        block
    }
}

// SAFETY: a small block is in use, or in the one list of its size, where it has room for an address.
unsafe impl<A: GlobalAlloc> GlobalAlloc for Recycling<A> {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let Some(class) = class(layout.size(), layout.align()) else {
            return unsafe { self.other.alloc(layout) };
        };
        match self.freed[class].get() {
            none if none.is_null() => self.cut((class + 1) * GRAIN),
            block => self.freed[class].replace(unsafe { *block.cast() }),
        }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        match class(layout.size(), layout.align()) {
            Some(class) => unsafe { *block.cast() = self.freed[class].replace(block) },
            None => unsafe { self.other.dealloc(block, layout) },
        }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        match (class(layout.size(), layout.align()), class(size, layout.align())) {
            (None, None) => unsafe { self.other.realloc(block, layout, size) },
            (old, new) if old == new => block,
            _ => unsafe {
                let moved = self.alloc(Layout::from_size_align_unchecked(size, layout.align()));
                if !moved.is_null() {
                    moved.copy_from_nonoverlapping(block, layout.size().min(size));
                    self.dealloc(block, layout);
                }
                moved
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use std::alloc::System;
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn blocks_are_aligned_keep_their_bytes_and_are_used_again() {
        let (heap, mut random) = (Recycling::new(System), fastrand::Rng::with_seed(1));
        let (mut held, mut small) = (Vec::new(), BTreeSet::new());
        for turn in 0..50_000_usize {
            let size = random.usize(1..700);
            // SAFETY: each block is used with its own layout, until it is freed.
            unsafe {
                let (block, layout) = if held.len() < 50 {
                    let layout = Layout::from_size_align(size, 1 << random.u8(..6)).unwrap();
                    (heap.alloc(layout), layout)
                } else {
                    let (block, layout, byte): (*mut u8, Layout, _) = held.swap_remove(random.usize(..50));
                    let holds =
                        |block: *mut u8, size| std::slice::from_raw_parts(block, size) == vec![byte; size];
                    assert!(holds(block, layout.size()));
                    if random.bool() {
                        heap.dealloc(block, layout);
                        continue;
                    }
                    let moved = heap.realloc(block, layout, size);
                    assert!(holds(moved, size.min(layout.size())));
                    (moved, Layout::from_size_align(size, layout.align()).unwrap())
                };
                assert_eq!(block.addr() % layout.align(), 0);
                block.write_bytes(turn as u8, size);
                held.push((block, layout, turn as u8));
                small.extend(class(size, layout.align()).map(|_| block));
            }
        }
        assert!(small.len() < 1000, "{}", small.len());
    }
}
