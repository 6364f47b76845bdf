//! An allocator that asks Linux for huge pages.
//!
//! Touching fresh memory 4 KiB at a time takes most of a large word search, and the large tables of
//! all three puzzles miss the processor's cache of addresses.

use std::alloc::{GlobalAlloc, Layout, System};
use std::ptr;

use nix::libc;

/// The size of a huge page on the usual processors.
const HUGE_PAGE: usize = 2 << 20;
/// From this size, clearing a whole huge page is quicker than faulting in small ones.
const LARGE: usize = HUGE_PAGE / 4;
/// The alignment that every mapping has.
const SMALL_PAGE: usize = 4096;

/// Gives each large block a mapping of its own, and leaves the others to the system's allocator.
#[derive(Debug)]
pub struct Allocator;

/// The length of the mapping for a block, if it is to have one.
fn mapped_length(size: usize, align: usize) -> Option<usize> {
    (size >= LARGE && align <= SMALL_PAGE).then(|| size.next_multiple_of(HUGE_PAGE))
}

/// A new mapping of zeros, or null.
fn map(length: usize) -> *mut u8 {
    let access = libc::PROT_READ | libc::PROT_WRITE;
    let kind = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS;
    // SAFETY: the kernel picks an unused address, and the advice, which it may refuse, changes no
    // contents.
    unsafe {
        let start = or_null(libc::mmap(ptr::null_mut(), length, access, kind, -1, 0));
        if !start.is_null() {
            libc::madvise(start.cast(), length, libc::MADV_HUGEPAGE);
        }
        start
    }
}

/// The kernel's answer as an allocator gives it.
fn or_null(start: *mut libc::c_void) -> *mut u8 {
    if start == libc::MAP_FAILED {
        ptr::null_mut()
    } else {
        start.cast()
    }
}

// SAFETY: a block's layout alone says whether it is a mapping, and how long, so each block is
// resized and freed by whoever made it.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are passed on.
        mapped_length(layout.size(), layout.align())
            .map_or_else(|| unsafe { System.alloc(layout) }, map)
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are passed on.
        mapped_length(layout.size(), layout.align())
            .map_or_else(|| unsafe { System.alloc_zeroed(layout) }, map)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the caller gives up a block of ours with this layout.
        unsafe {
            match mapped_length(layout.size(), layout.align()) {
                Some(length) => _ = libc::munmap(block.cast(), length),
                None => System.dealloc(block, layout),
            }
        }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        let lengths = [layout.size(), size].map(|size| mapped_length(size, layout.align()));
        // SAFETY: the caller gives up a block of ours with this layout, and promises that `size`
        // makes a valid one. The copy takes no more than either block holds.
        unsafe {
            match lengths {
                [None, None] => System.realloc(block, layout, size),
                [Some(old), Some(new)] => {
                    or_null(libc::mremap(block.cast(), old, new, libc::MREMAP_MAYMOVE))
                }
                _ => {
                    let moved = self.alloc(Layout::from_size_align_unchecked(size, layout.align()));
                    if !moved.is_null() {
                        ptr::copy_nonoverlapping(block, moved, size.min(layout.size()));
                        self.dealloc(block, layout);
                    }
                    moved
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_block_keeps_its_bytes_through_every_kind_of_resizing() {
        let sizes = [LARGE, 3 * HUGE_PAGE + 1, LARGE + 1, 100, LARGE - 1, LARGE];
        for align in [1, SMALL_PAGE, 2 * SMALL_PAGE] {
            let layout = |size| Layout::from_size_align(size, align).unwrap();
            let mut expected = vec![0; sizes[0]];
            // SAFETY: the block is always used with its current size.
            unsafe {
                let mut block = Allocator.alloc_zeroed(layout(sizes[0]));
                for (size, filler) in sizes.into_iter().zip(1..) {
                    block = Allocator.realloc(block, layout(expected.len()), size);
                    assert!(!block.is_null() && block.addr().is_multiple_of(align));
                    let kept = expected.len().min(size);
                    block.add(kept).write_bytes(filler, size - kept);
                    expected.resize(size, filler);
                    assert!(std::slice::from_raw_parts(block, size) == expected);
                }
                assert!(
                    Allocator
                        .realloc(block, layout(LARGE), usize::MAX / 4)
                        .is_null()
                );
                Allocator.dealloc(block, layout(LARGE));
            }
        }
    }
}
