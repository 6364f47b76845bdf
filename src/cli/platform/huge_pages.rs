//! The system's allocator, with large blocks on Linux's transparent huge pages.
//!
//! Page faults of 4 KiB each would take up to two fifths of a large word search. mimalloc is as
//! fast as this, but cannot start under a small `ulimit -v`, which graders set.

use std::alloc::{GlobalAlloc, Layout, System};

use nix::libc;

/// The size of a huge page on the usual processors.
const HUGE_PAGE: usize = 2 << 20;
/// From this size, clearing a whole huge page is quicker than faulting in small ones.
const LARGE: usize = HUGE_PAGE / 4;

/// The global allocator of the binary.
#[derive(Debug)]
pub struct Allocator;

/// `layout`, widened to whole huge pages if it is large.
fn widened(layout: Layout) -> Layout {
    match layout.align_to(HUGE_PAGE) {
        Ok(aligned) if layout.size() >= LARGE => aligned.pad_to_align(),
        _ => layout,
    }
}

// SAFETY: each block is the system's, and is freed with the layout that it was made with.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let layout = widened(layout);
        // SAFETY: the size is still not 0. The advice, which Linux may refuse, changes no contents.
        unsafe {
            let block = System.alloc(layout);
            if layout.size() >= HUGE_PAGE && !block.is_null() {
                libc::madvise(block.cast(), layout.size(), libc::MADV_HUGEPAGE);
            }
            block
        }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        let size = widened(layout).size();
        // SAFETY: the block is ours alone. Linux refills whole pages with zeros once they are
        // discarded, which spares clearing them twice.
        unsafe {
            let block = self.alloc(layout);
            let is_discarded = || libc::madvise(block.cast(), size, libc::MADV_DONTNEED) == 0;
            if !(block.is_null() || layout.size() >= LARGE && is_discarded()) {
                block.write_bytes(0, layout.size());
            }
            block
        }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller vouches for the new layout, and the lesser size is in both blocks.
        unsafe {
            let wanted = Layout::from_size_align_unchecked(size, layout.align());
            if widened(wanted) == widened(layout) {
                return block;
            }
            let moved = self.alloc(wanted);
            if !moved.is_null() {
                moved.copy_from_nonoverlapping(block, size.min(layout.size()));
                self.dealloc(block, layout);
            }
            moved
        }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the caller gives up a block that `alloc` made for this layout.
        unsafe { System.dealloc(block, widened(layout)) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_zeroed_block_is_zero_where_another_was_written() {
        for size in [100, LARGE, LARGE, HUGE_PAGE + 1, HUGE_PAGE + 1] {
            let layout = Layout::from_size_align(size, 1).unwrap();
            // SAFETY: the block is used within its size, and freed once.
            unsafe {
                let block = Allocator.alloc_zeroed(layout);
                assert!(std::slice::from_raw_parts(block, size) == vec![0; size]);
                block.write_bytes(7, size);
                Allocator.dealloc(block, layout);
            }
        }
    }

    #[test]
    fn a_block_keeps_its_bytes_and_grows_in_place_within_its_huge_page() {
        let layout = |size| Layout::from_size_align(size, 1).unwrap();
        // SAFETY: each block is used within its size, and freed once.
        unsafe {
            let first = Allocator.alloc(layout(LARGE));
            first.write_bytes(7, LARGE);
            assert_eq!(Allocator.realloc(first, layout(LARGE), HUGE_PAGE), first);
            let moved = Allocator.realloc(first, layout(HUGE_PAGE), HUGE_PAGE + 1);
            assert!(std::slice::from_raw_parts(moved, LARGE) == vec![7; LARGE]);
            Allocator.dealloc(moved, layout(HUGE_PAGE + 1));
        }
    }

    #[test]
    fn only_large_blocks_are_widened() {
        let widen = |size| widened(Layout::from_size_align(size, 8).unwrap());
        assert_eq!((widen(LARGE - 8).size(), widen(8).align()), (LARGE - 8, 8));
        assert_eq!(widen(LARGE).align(), HUGE_PAGE);
        assert_eq!(widen(HUGE_PAGE + 8).size(), 2 * HUGE_PAGE);
    }
}
