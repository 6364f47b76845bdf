//! The fast search: sift the cells, then walk the trie from those that are left.
//!
//! The grid is taken as one long run of cells, in which a direction is a fixed stride. A match
//! that wraps round the end of a row is dropped only once it is complete, which is rare enough.

use std::sync::atomic::{AtomicBool, Ordering};

use super::sieve::{self, BACKWARD, BLOCK, FORWARD, Sieve, WINDOW};
use super::{Search, Tally, patterns::NO_CLASS, threads};
use crate::grid::Direction;
use crate::wordsearch::trie::{NO_WORD, ROOT, narrow};

/// The blocks that a thread takes at a time.
const BLOCKS_A_JOB: usize = 16;

/// The steps that one block may take in one direction. A dictionary needs about one a cell.
const MOST_STEPS: usize = 12 * BLOCK;

/// Which instructions the search may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Instructions {
    /// Those that every processor of this family has.
    Portable,
    /// AVX2 and its companions.
    #[cfg(target_arch = "x86_64")]
    Avx2,
}

impl Instructions {
    /// The best that this processor has.
    pub(super) fn detect() -> Self {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt")
        {
            return Self::Avx2;
        }
        Self::Portable
    }
}

/// The grid is so repetitive that walking from every cell would take too long.
struct TooRepetitive;

/// Finds the words of two letters or more, or gives up on a grid that is too repetitive.
pub(super) fn run(search: &Search<'_>, sieve: &Sieve, instructions: Instructions) -> Option<Tally> {
    let by_code = search.patterns.class_of.iter().copied().map(sieve::glimpse);
    let by_code: Vec<u8> = by_code.collect();
    let cells = search.cells.iter();
    let glimpses: Vec<u8> = cells.map(|&code| by_code[usize::from(code)]).collect();

    // The window of a short word that runs backwards may begin before the grid does.
    let strides = search.axes().map(|axis| search.stride(axis));
    let lead = (WINDOW - 1) * strides.max().unwrap_or(0);
    let jobs = (lead + glimpses.len()).div_ceil(BLOCKS_A_JOB * BLOCK);
    let gave_up = AtomicBool::new(false);
    let tally = threads::share(search, jobs, |job, tally| {
        let mut walker = Walker {
            search,
            sieve,
            glimpses: &glimpses,
            tally,
            walks: [(0, ROOT); BLOCK],
            ends: [(0, NO_WORD); BLOCK],
        };
        for block in job * BLOCKS_A_JOB..(job + 1) * BLOCKS_A_JOB {
            if gave_up.load(Ordering::Relaxed) || block * BLOCK >= lead + glimpses.len() {
                return;
            }
            let origin = (block * BLOCK).wrapping_sub(lead);
            let outcome = match instructions {
                Instructions::Portable => walker.search_block(origin),
                #[cfg(target_arch = "x86_64")]
                // SAFETY: only `detect` gives `Avx2`, having seen that the processor has it all.
                Instructions::Avx2 => unsafe { walker.search_block_with_avx2(origin) },
            };
            if outcome.is_err() {
                gave_up.store(true, Ordering::Relaxed);
            }
        }
    });
    (!gave_up.into_inner()).then_some(tally)
}

/// One thread's work space. Places before the grid, and strides that go back, wrap round 0.
struct Walker<'a> {
    search: &'a Search<'a>,
    sieve: &'a Sieve,
    /// What the sieve sees of each cell.
    glimpses: &'a [u8],
    tally: &'a mut Tally,
    /// The first cell and the node of each walk that is under way.
    walks: [(u32, u32); BLOCK],
    /// The first cell and the word of each match that ends at the current length.
    ends: [(u32, u32); BLOCK],
}

#[expect(
    clippy::inline_always,
    reason = "compiled anew for each instruction set"
)]
impl Walker<'_> {
    /// [`Self::search_block`], with vectors of 32 cells and one instruction to count bits.
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    fn search_block_with_avx2(&mut self, origin: usize) -> Result<(), TooRepetitive> {
        self.search_block(origin)
    }

    /// Searches the windows that begin at `origin` and the cells after it, along every axis.
    #[inline(always)]
    fn search_block(&mut self, origin: usize) -> Result<(), TooRepetitive> {
        let mut flags = [0; BLOCK];
        let mut spares = [None; WINDOW];
        for axis in self.search.axes() {
            let stride = self.search.stride(axis);
            let mut starts = (0..).map(|place| origin.wrapping_add(place * stride));
            let lanes = spares
                .each_mut()
                .map(|spare| lane(self.glimpses, starts.next().unwrap_or(0), spare));
            self.sieve.sift(lanes, &mut flags);
            let far_end = origin.wrapping_add((WINDOW - 1) * stride);
            for (flag, first, direction) in [
                (FORWARD, origin, axis),
                (BACKWARD, far_end, axis.opposite()),
            ] {
                let count = self.start_walks(&flags, flag, first);
                self.follow(count, direction)?;
            }
        }
        Ok(())
    }

    /// Starts a walk for each window with `flag`, counting cells from `first`. Returns how many.
    #[inline(always)]
    fn start_walks(&mut self, flags: &[u8; BLOCK], flag: u8, first: usize) -> usize {
        const LOW_BITS: u64 = 0x0101_0101_0101_0101;
        /// Multiplying by this gathers the low bits of eight bytes in the highest byte.
        const GATHER: u64 = 0x0102_0408_1020_4080;
        let mut count = 0;
        for (group, flags) in flags.as_chunks::<64>().0.iter().enumerate() {
            if flags.iter().fold(0, |any, flags| any | flags) & flag == 0 {
                continue;
            }
            let mut bits = 0;
            for (place, &eight) in flags.as_chunks().0.iter().enumerate() {
                let low = u64::from_le_bytes(eight) >> flag.trailing_zeros() & LOW_BITS;
                bits |= low.wrapping_mul(GATHER) >> 56 << (8 * place);
            }
            while bits != 0 {
                let cell = first.wrapping_add(64 * group + bits.trailing_zeros() as usize);
                bits &= bits - 1;
                if cell < self.glimpses.len() {
                    self.walks[count % BLOCK] = (narrow(cell), ROOT);
                    count += 1;
                }
            }
        }
        count
    }

    /// Takes the first `count` walks forward together, one letter a pass, until all have ended.
    ///
    /// Whether a walk goes on cannot be predicted, so each is written back regardless, and only
    /// the place for the next one depends on it.
    #[inline(always)]
    fn follow(&mut self, mut count: usize, direction: Direction) -> Result<(), TooRepetitive> {
        let Search { cells, trie, .. } = self.search;
        let class_of = self.search.patterns.class_of.as_slice();
        let stride = self.search.stride(direction);
        let (mut length, mut steps) = (0_usize, 0);
        while count > 0 {
            let reach = stride.wrapping_mul(length);
            let (mut kept, mut ended) = (0, 0);
            for walk in 0..count {
                let (first, node) = self.walks[walk % BLOCK];
                let code = cells.get((first as usize).wrapping_add(reach));
                let class = code.map_or(NO_CLASS, |&code| class_of[usize::from(code)]);
                let (goes_on, child) = trie.step(node, class);
                let word = trie.word(child);
                self.walks[kept % BLOCK] = (first, child);
                self.ends[ended % BLOCK] = (first, word);
                kept += usize::from(goes_on);
                ended += usize::from(goes_on) & usize::from(word != NO_WORD);
            }
            length += 1;
            steps += count + ended * length / 4;
            if steps > MOST_STEPS {
                return Err(TooRepetitive);
            }
            if length > 1 {
                self.record(ended, direction, length);
            }
            count = kept;
        }
        Ok(())
    }

    /// Tallies the first `count` ends, but for those that wrapped round a row's end.
    #[inline(always)]
    fn record(&mut self, count: usize, direction: Direction, length: usize) {
        let width = narrow(self.search.width);
        let across = direction.offset().0 * (length - 1).cast_signed();
        for &(first, word) in &self.ends[..count] {
            let last_column = ((first % width) as usize).wrapping_add_signed(across);
            if last_column < self.search.width {
                self.tally.add(word, first, direction);
                self.search.mark(first as usize, direction, length);
            }
        }
    }
}

/// The block of `glimpses` from `start`. One that sticks out is padded, in `spare`.
#[inline]
fn lane<'a>(
    glimpses: &'a [u8],
    start: usize,
    spare: &'a mut Option<[u8; BLOCK]>,
) -> &'a [u8; BLOCK] {
    if let Some(inside) = glimpses.get(start..).and_then(<[u8]>::first_chunk) {
        return inside;
    }
    let at = |cell| glimpses.get(start.wrapping_add(cell)).copied().unwrap_or(0);
    spare.insert(std::array::from_fn(at))
}
