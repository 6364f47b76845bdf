//! Walking the trie from a batch of cells that may start a word.
//!
//! The grid is taken as one long run of cells, in which a direction is a fixed stride. A match
//! that wraps round the end of a row is dropped only once it is complete, which is rare enough.
#![expect(clippy::inline_always, reason = "see the module `processor`")]

use super::job::{BLOCK, Matches, Search, WINDOW};
use super::patterns::{FoldedCode, IN_NO_WORD};
use crate::bit_set::ones;
use crate::grid::Direction;
use crate::wordsearch::cell_set::bits_of;
use crate::wordsearch::trie::{NOWHERE, ROOT, narrow};

/// The most steps that one batch may take before the grid counts as too repetitive. Even a dictionary
/// needs less than one step for each cell of a block.
const MAX_STEPS: usize = 12 * BLOCK;

/// The grid is so repetitive that walking from every cell would take too long.
pub(super) struct TooRepetitive;

/// One thread's work space. Cell numbers use wrapping arithmetic, so a cell before the grid's start
/// has a huge number, and is out of bounds like one after its end.
pub(super) struct Walker<'a> {
    search: &'a Search<'a>,
    prefixes: &'a PrefixTable,
    /// The folded code of each code that fits a byte.
    folded_bytes: [FoldedCode; 256],
    /// The first cell and the node of each walk that is under way.
    walks: [(u32, u32); BLOCK],
}

impl<'a> Walker<'a> {
    /// A walker to the words that `prefixes` was made for.
    pub(super) fn new(search: &'a Search<'a>, prefixes: &'a PrefixTable) -> Self {
        Self {
            search,
            prefixes,
            folded_bytes: search.patterns.folded_bytes(),
            walks: [(0, NOWHERE); BLOCK],
        }
    }

    /// Walks in `direction` from each cell that has `flag`, and adds the words found to `matches`.
    /// `flags` has a byte for each cell from `first` on.
    #[inline(always)]
    pub(super) fn walk(
        &mut self,
        (flags, flag): (&[u8], u8),
        first: usize,
        direction: Direction,
        matches: &mut Matches,
    ) -> Result<(), TooRepetitive> {
        let (cells, mut count) = (self.search.grid.area(), 0);
        for (group, flags) in flags.as_chunks().0.iter().enumerate() {
            for place in ones(bits_of(flags, flag)) {
                let cell = first.wrapping_add(64 * group + place);
                if cell < cells {
                    self.walks[count % BLOCK].0 = narrow(cell);
                    count += 1;
                }
            }
        }
        if self.search.grid.is_wide() {
            self.follow::<true>(count, direction, matches)
        } else {
            self.follow::<false>(count, direction, matches)
        }
    }

    /// Takes the first `count` walks forward together, one letter a pass, until all have ended.
    ///
    /// The processor cannot predict whether a walk goes on, so a branch on that would be slow. Instead,
    /// 64 walks at a time take a step without branches. Two bit masks record which of them have
    /// reached a word and which go on. Each loop is kept short, so that its cache misses overlap.
    #[inline(always)]
    fn follow<const IS_WIDE: bool>(
        &mut self,
        mut count: usize,
        direction: Direction,
        matches: &mut Matches,
    ) -> Result<(), TooRepetitive> {
        let Self {
            search,
            prefixes,
            folded_bytes,
            walks,
        } = self;
        let Search {
            grid,
            patterns,
            trie,
            ..
        } = search;
        let (cells, width, stride) = (grid.low.cells(), grid.low.width(), search.stride(direction));
        let code_at = |first: u32, place: usize| {
            let cell = (first as usize).wrapping_add(stride.wrapping_mul(place));
            match cells.get(cell) {
                None => IN_NO_WORD,
                Some(_) if IS_WIDE => patterns.folded_codes[usize::from(grid.code(cell))],
                Some(&code) => folded_bytes[usize::from(code)],
            }
        };
        for (first, node) in &mut walks[..count] {
            *node = prefixes.index(|place| code_at(*first, place));
        }
        for (_, node) in &mut walks[..count] {
            *node = prefixes.nodes[*node as usize];
        }
        for place in prefixes.length..prefixes.unchecked {
            for (first, node) in &mut walks[..count] {
                *node = trie.step(*node, code_at(*first, place));
            }
        }

        let (mut length, mut steps) = (prefixes.unchecked, 0);
        let mut children = [NOWHERE; 64];
        while count > 0 {
            let across = direction.offset().0 * (length - 1).cast_signed();
            let mut kept = 0;
            for start in (0..count).step_by(64) {
                let group = &walks[start..count.min(start + 64)];
                let (mut at_word, mut going_on) = (0_u64, 0_u64);
                for &(_, node) in group.iter().rev() {
                    at_word = at_word << 1 | u64::from(trie.is_word(node));
                }
                for (&(first, node), child) in group.iter().zip(&mut children).rev() {
                    *child = trie.step(node, code_at(first, length));
                    going_on = going_on << 1 | u64::from(*child != NOWHERE);
                }
                steps += group.len() + at_word.count_ones() as usize * length / 4;
                if steps > MAX_STEPS {
                    return Err(TooRepetitive);
                }
                for (first, node) in ones(at_word).map(|walk| group[walk]) {
                    let column = (first % narrow(width)) as usize;
                    if column.wrapping_add_signed(across) < width {
                        matches.add(node, first, direction);
                        matches.used.add_line(first as usize, stride, length);
                    }
                }
                for walk in ones(going_on) {
                    walks[kept % BLOCK] = (walks[(start + walk) % BLOCK].0, children[walk % 64]);
                    kept += 1;
                }
            }
            (count, length) = (kept, length + 1);
        }
        Ok(())
    }
}

/// The most letters that a [`PrefixTable`] looks up at once.
const MAX_LEN: usize = 3;
/// The most entries in a [`PrefixTable`]. With a large alphabet, its prefixes are therefore shorter.
const MAX_PREFIXES: usize = 1 << 17;

/// The trie's node for every prefix of `length` letters.
pub(super) struct PrefixTable {
    /// The letters in a prefix: from 1 to `unchecked`.
    pub(super) length: usize,
    /// The letters that a walk takes before it looks for words: no wanted word is shorter.
    pub(super) unchecked: usize,
    radix: u32,
    pub(super) nodes: Vec<u32>,
}

impl PrefixTable {
    /// The table for walks to the words of `search` that have `shortest` letters or more.
    pub(super) fn new(search: &Search<'_>, shortest: usize) -> Self {
        let Search { patterns, trie, .. } = search;
        let lengths = patterns
            .iter()
            .map(<[FoldedCode]>::len)
            .filter(|&length| length >= shortest);
        // Most walks get as far as the prefilter has seen. Past that, most have ended.
        let unchecked = lengths.fold(shortest.max(WINDOW), usize::min);
        let radix = u32::from(patterns.highest_code) + 1;
        let (mut nodes, mut length) = (vec![ROOT], 0);
        while length < unchecked.min(MAX_LEN) && nodes.len() * radix as usize <= MAX_PREFIXES {
            let children =
                |node| (0..=patterns.highest_code).map(move |code| trie.step(node, code));
            nodes = nodes.into_iter().flat_map(children).collect();
            length += 1;
        }
        Self {
            length,
            unchecked,
            radix,
            nodes,
        }
    }

    /// The index in the table of a prefix. `code_at` gives its letter at each position.
    #[inline]
    pub(super) fn index(&self, code_at: impl Fn(usize) -> FoldedCode) -> u32 {
        let extend = |index, place| index * self.radix + u32::from(code_at(place));
        // The usual length is spelled out, so that its loop is unrolled.
        if self.length == MAX_LEN {
            (0..MAX_LEN).fold(0, extend)
        } else {
            (0..self.length).fold(0, extend)
        }
    }
}
