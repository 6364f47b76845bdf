//! The usual fast path: a prefilter rules out most cells, and the trie is walked from the rest.
#![expect(clippy::inline_always, reason = "see the module `processor`")]

mod windows;

use self::windows::{BACKWARD, FORWARD, Prefilter};
use super::common::{BLOCK, Matches, PrefixTable, Search, TooRepetitive, WINDOW, Walker, share};

/// With up to this many prefixes, comparing with each is quicker than a table.
pub(super) const FEW: usize = 10;
/// The blocks that a thread takes at a time.
const BLOCKS_A_JOB: usize = 16;

/// Finds the words of two letters or more. The prefilter needs no table for `few` prefixes.
pub(super) fn run(search: &Search<'_>, few: usize) -> Result<Matches, TooRepetitive> {
    let prefilter = &Prefilter::new(&search.patterns, few);
    let prefixes = PrefixTable::new(search, 2);
    // The window of a short word that runs backwards may begin before the grid does.
    let strides = search.axes().map(|axis| search.stride(axis));
    let lead = (WINDOW - 1) * strides.max().unwrap_or(0);
    let blocks = (lead + search.grid.area()).div_ceil(BLOCK);
    share(search, blocks.div_ceil(BLOCKS_A_JOB), |jobs, matches| {
        let mut walker = Walker::new(search, &prefixes);
        for block in jobs.flat_map(|job| job * BLOCKS_A_JOB..blocks.min((job + 1) * BLOCKS_A_JOB)) {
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

/// The block of `cells` from `start`. One that sticks out of the grid is padded, in `spare`.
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
