//! The usual fast path: a prefilter rules out most cells, and the trie is walked from the rest.
//!
//! It judges a cell by a window of four letters. It sees only each letter's fingerprint and does
//! not see where rows end, so it has false positives, but no false negatives.
#![expect(clippy::inline_always, reason = "see the module `processor`")]

use std::hint::black_box;

use super::job::{BLOCK, Matches, Search, WINDOW, share};
use super::patterns::Patterns;
use super::walk::{PrefixTable, TooRepetitive, Walker};
use crate::processor::MapInline;
use crate::wordsearch::alphabet::{FINGERPRINT_BITS, fingerprint};

/// With up to this many prefixes, comparing with each is quicker than a table.
pub(super) const FEW: usize = 10;
/// The blocks that a thread takes at a time.
const BLOCKS_PER_JOB: usize = 16;

/// Finds the words of two letters or more. With up to `few` prefixes, the prefilter compares cells
/// with each of them instead of using a table.
pub(super) fn run(search: &Search<'_>, few: usize) -> Result<Matches, TooRepetitive> {
    let prefilter = &Prefilter::new(&search.patterns, few);
    let prefixes = PrefixTable::new(search, 2);
    // The window of a short word that runs backwards may begin before the grid does.
    let strides = search.axes().map(|axis| search.stride(axis));
    let lead = (WINDOW - 1) * strides.max().unwrap_or(0);
    let blocks = (lead + search.grid.area()).div_ceil(BLOCK);
    share(search, blocks.div_ceil(BLOCKS_PER_JOB), |jobs, matches| {
        let mut walker = Walker::new(search, &prefixes);
        for block in
            jobs.flat_map(|job| job * BLOCKS_PER_JOB..blocks.min((job + 1) * BLOCKS_PER_JOB))
        {
            let origin = (block * BLOCK).wrapping_sub(lead);
            search.instructions.run(
                #[inline(always)]
                || search_block(search, prefilter, origin, &mut walker, matches),
            )?;
        }
        Ok(())
    })
}

/// Searches the windows that begin at `origin` and the cells after it, along every axis.
#[inline(always)]
fn search_block(
    search: &Search<'_>,
    prefilter: &Prefilter,
    origin: usize,
    walker: &mut Walker<'_>,
    matches: &mut Matches,
) -> Result<(), TooRepetitive> {
    let mut flags = [0; BLOCK];
    let mut spares = [None; WINDOW];
    for axis in search.axes() {
        let stride = search.stride(axis);
        let mut start = origin.wrapping_sub(stride);
        let lanes = spares.each_mut().map(|spare| {
            start = start.wrapping_add(stride);
            lane(search.grid.low.cells(), start, spare)
        });
        prefilter.flag(lanes, &mut flags);
        if flags.iter().fold(0, |any, flag| any | flag) & (FORWARD | BACKWARD) != 0 {
            for (flag, first, direction) in
                [(FORWARD, origin, axis), (BACKWARD, start, axis.opposite())]
            {
                walker.walk((&flags, flag), first, direction, matches)?;
            }
        }
    }
    Ok(())
}

/// The block of `cells` from `start`. If it sticks out of the grid, a copy padded with zeros is made
/// in `spare`.
#[inline]
fn lane<'a>(cells: &'a [u8], start: usize, spare: &'a mut Option<[u8; BLOCK]>) -> &'a [u8; BLOCK] {
    if let Some(inside) = cells.get(start..).and_then(<[u8]>::first_chunk) {
        return inside;
    }
    let skipped = if start < cells.len() {
        0
    } else {
        start.wrapping_neg().min(BLOCK)
    };
    let inside = cells.get(start.wrapping_add(skipped)..).unwrap_or_default();
    let (padded, length) = (spare.insert([0; BLOCK]), inside.len().min(BLOCK - skipped));
    padded[skipped..][..length].copy_from_slice(&inside[..length]);
    padded
}

/// The flag of a window whose first cell may start a word that runs along it.
const FORWARD: u8 = 1;
/// The flag of a window whose last cell may start a word that runs back along it.
const BACKWARD: u8 = 2;

/// The size of a table that has both flags for every possible window. Four windows share a byte, and
/// the two low bits of the last letter say which pair of bits is whose.
const LARGE_TABLE: usize = 1 << (FINGERPRINT_BITS * WINDOW - 2);
/// The size of a table that stays in the L1 cache. Here 16 windows share each pair of flags.
const SMALL_TABLE: usize = LARGE_TABLE / 16;
/// The most windows that may start a word before a small table lets too much through.
const SPARSE: usize = SMALL_TABLE / 10;

/// The first, second, third and fourth letters of a block of windows, as their low bytes.
type Lanes<'a> = [&'a [u8; BLOCK]; WINDOW];

/// The first two to four letters of a word.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Prefix {
    letters: [u8; WINDOW],
    length: usize,
}

/// The two kinds of prefilter.
enum Prefilter {
    /// Compare SIMD vectors of cells with each prefix.
    Compare(Vec<Prefix>),
    /// Look each window's flags up.
    Table(Vec<u8>),
}

impl Prefix {
    /// Every window that starts with this. A short word may be followed by anything.
    fn windows(self) -> impl ExactSizeIterator<Item = [u8; WINDOW]> {
        (0..1_u16 << (FINGERPRINT_BITS * (WINDOW - self.length))).map(move |mut filler: u16| {
            let mut window = self.letters;
            for letter in &mut window[self.length..] {
                *letter = fingerprint(filler.to_le_bytes()[0]);
                filler >>= FINGERPRINT_BITS;
            }
            window
        })
    }
}

impl Prefilter {
    /// The prefilter for the words of two letters or more. It is [`Self::Compare`] if they have up to
    /// `few` different prefixes.
    fn new(patterns: &Patterns, few: usize) -> Self {
        let fingerprints = patterns.fingerprints();
        let mut prefixes: Vec<_> = patterns
            .iter()
            .filter(|word| word.len() > 1)
            .map(|word| Prefix {
                letters: std::array::from_fn(|place| {
                    word.get(place)
                        .map_or(0, |&code| fingerprints[usize::from(code)])
                }),
                length: word.len().min(WINDOW),
            })
            .collect();
        // Dropping equal neighbours first leaves far less to sort.
        prefixes.dedup();
        prefixes.sort_unstable();
        prefixes.dedup();
        if prefixes.len() <= few {
            return Self::Compare(prefixes);
        }

        let windows = prefixes.into_iter().map(Prefix::windows);
        let is_sparse = windows.clone().map(|each| each.len()).sum::<usize>() <= SPARSE;
        let size = if is_sparse { SMALL_TABLE } else { LARGE_TABLE };
        let mut table = vec![0; size];
        for [one, two, three, four] in windows.flatten() {
            table[index([one, two, three, four]) as usize % size] |= FORWARD << (2 * (four % 4));
            table[index([four, three, two, one]) as usize % size] |= BACKWARD << (2 * (one % 4));
        }
        Self::Table(table)
    }

    /// Sets the two flags of each window of a block. The other six bits of its byte mean nothing.
    #[inline(always)]
    fn flag(&self, lanes: Lanes<'_>, flags: &mut [u8; BLOCK]) {
        match self {
            Self::Compare(prefixes) => {
                flags.fill(0);
                for &Prefix { letters, length } in prefixes {
                    // A short word compares its last letter again in the places that it lacks.
                    let places = [0, 1, 2, 3].map_inline(|place: usize| place.min(length - 1));
                    let wanted = places.map_inline(|place| letters[place]);
                    let ahead = places.map_inline(|place| lanes[place]);
                    let behind = places.map_inline(|place| lanes[WINDOW - 1 - place]);
                    for (cell, flag) in flags.iter_mut().enumerate() {
                        let forward = u8::from(matches(ahead, cell, wanted)) * FORWARD;
                        let backward = u8::from(matches(behind, cell, wanted)) * BACKWARD;
                        *flag |= forward | backward;
                    }
                }
            }
            Self::Table(table) => match table.first_chunk::<LARGE_TABLE>() {
                Some(large) => look_up(large, lanes, flags),
                None => look_up(&table.as_chunks::<SMALL_TABLE>().0[0], lanes, flags),
            },
        }
    }
}

/// Sets each window's flags from `table`.
#[inline(always)]
fn look_up<const SIZE: usize>(table: &[u8; SIZE], lanes: Lanes<'_>, flags: &mut [u8; BLOCK]) {
    // The loop in the middle cannot be vectorised. `black_box` keeps it from being fused with
    // the others, which can.
    let mut indices = [0; BLOCK];
    let [one, two, three, four] = lanes;
    for (cell, slot) in indices.iter_mut().enumerate() {
        *slot = index([one[cell], two[cell], three[cell], four[cell]]);
    }
    for (flag, &index) in flags.iter_mut().zip(black_box(&indices)) {
        *flag = table[index as usize % SIZE];
    }
    for (flag, &last) in black_box(flags).iter_mut().zip(four) {
        let half = if last & 2 == 0 { *flag } else { *flag >> 4 };
        *flag = if last & 1 == 0 { half } else { half >> 2 };
    }
}

/// Whether the window at `cell` holds `wanted`, decided without a branch.
#[inline]
fn matches([one, two, three, four]: Lanes<'_>, cell: usize, wanted: [u8; WINDOW]) -> bool {
    let differences = (one[cell] ^ wanted[0])
        | (two[cell] ^ wanted[1])
        | (three[cell] ^ wanted[2])
        | (four[cell] ^ wanted[3]);
    fingerprint(differences) == 0
}

/// The index of a window's byte in the large table. The small table uses only its low bits, so every
/// letter is mixed into those.
#[inline]
fn index(window: [u8; WINDOW]) -> u32 {
    let [one, two, three, four] = window.map_inline(fingerprint);
    let low = (three << 3 | four >> 2) ^ one;
    u32::from(one) << 13 | u32::from(two) << 8 | u32::from(low)
}
