//! A count of every quadgram: each run of four letters, word or not.
//!
//! Each run has one counter, so that one visit to memory counts it and says what it is:
//!
//! ```text
//!  15        10 9     8 7             4 3            0
//! |   count    | reach | letter before | letter after |
//! ```
//!
//! - `reach` is for short words, of two to four letters. If one starts or ends at the run's first
//!   cell, it says how many more cells of the run that word covers.
//! - The two low fields are for longer words. The letters are split into four groups, and a group's
//!   bit is set if one of its letters, before or after the run, could continue it into such a word.
//!
//! Counters are this small so that the busy ones stay in the L2 cache.
#![expect(clippy::inline_always, reason = "see the module `processor`")]

use std::collections::BTreeMap;
use std::hint::black_box;
use std::ops::Range;

use super::job::{BLOCK, Matches, Search};
use super::patterns::FoldedCode;
use crate::bit_set::ones;
use crate::processor::MapInline;
use crate::wordsearch::cell_set::bits_of;
use crate::wordsearch::trie::narrow;

/// The letters of a run.
pub(super) const RUN: usize = 4;

/// For each cell of a run, the flag that says it lies in a short word.
pub(super) const COVERS: [u8; RUN] = [1, 1, 2, 4];
/// The flag of a run whose first cell may start a longer word that runs along it.
pub(super) const FORWARD: u8 = 8;
/// The flag of a run whose last cell may start a longer word that runs back along it.
pub(super) const BACKWARD: u8 = 16;

/// The flag of a run that holds a short word, and whose count has just overflowed.
const OVERFLOWED: u8 = 32;

/// Where a counter's fields start.
const BEFORE_AT: u32 = 4;
const REACH_AT: u32 = 8;
const COUNT_AT: u32 = 10;

/// One thread's table of runs.
pub(super) struct Quadgrams {
    radix: u16,
    counters: Vec<u16>,
    /// For each run of the current block, the index of its counter.
    slots: [u32; BLOCK],
    /// For each of those runs, its counter's value after it was counted.
    seen: [u16; BLOCK],
    /// The index of a counter, for each time that its count overflowed.
    overflows: Vec<u32>,
    /// For each short word's node, the counters that start with the word and with its reverse.
    short_words: BTreeMap<u32, [Range<usize>; 2]>,
}

impl Quadgrams {
    /// A table for the words of `search`, with nothing counted yet.
    pub(super) fn new(search: &Search<'_>) -> Self {
        let radix = search.patterns.highest_code + 1;
        let mut quadgrams = Self {
            radix,
            counters: vec![0; usize::from(radix).pow(4)],
            slots: [0; BLOCK],
            seen: [0; BLOCK],
            overflows: Vec::new(),
            short_words: BTreeMap::new(),
        };
        for (word, &node) in search.patterns.iter().zip(search.trie.ends()) {
            let start = &word[..word.len().min(RUN)];
            let readings = [
                quadgrams.starting_with(start.iter()),
                quadgrams.starting_with(start.iter().rev()),
            ];
            if let Some(next) = word.get(RUN) {
                quadgrams.counters[readings[0].start] |= 1 << (next % 4);
                quadgrams.counters[readings[1].start] |= 1 << (next % 4) << BEFORE_AT;
            } else if word.len() > 1 {
                let reach = [0, 0, 1, 2, 3][word.len()] << REACH_AT;
                for counter in readings.clone().into_iter().flatten() {
                    let counter = &mut quadgrams.counters[counter];
                    *counter = reach.max(*counter & 3 << REACH_AT) | *counter & !(3 << REACH_AT);
                }
                quadgrams.short_words.insert(node, readings);
            }
        }
        quadgrams
    }

    /// The counters of the runs that start with `letters`.
    fn starting_with<'a>(
        &self,
        letters: impl ExactSizeIterator<Item = &'a FoldedCode>,
    ) -> Range<usize> {
        let radix = usize::from(self.radix);
        let endings: usize = (letters.len()..RUN).map(|_| radix).product();
        let start = letters.fold(0, |index, &code| index * radix + usize::from(code));
        start * endings..(start + 1) * endings
    }

    /// Counts the runs in the middle four of `lanes`, which are equally long, and sets their
    /// `flags`. The outer two hold the letters before and after each.
    #[inline(always)]
    pub(super) fn count(&mut self, lanes: [&[u8]; RUN + 2], flags: &mut [u8; BLOCK]) {
        let length = lanes[0].len().min(BLOCK);
        let [before, one, two, three, four, after] = lanes.map_inline(|lane| &lane[..length]);
        let (slots, radix) = (&mut self.slots[..length], self.radix);
        let pair = |high: u8, low: u8| u32::from(u16::from(high) * radix + u16::from(low));
        for run in 0..length {
            slots[run] =
                pair(one[run], two[run]) * u32::from(radix * radix) + pair(three[run], four[run]);
        }
        // This loop cannot be vectorised. `black_box` keeps it apart from the others, which can.
        let (counters, seen) = (self.counters.as_mut_slice(), &mut self.seen[..length]);
        let mut visit = |slot: u32| {
            let counter = &mut counters[slot as usize];
            *counter = counter.wrapping_add(1 << COUNT_AT);
            *counter
        };
        // Writing to memory is what limits this loop. Writing four results at once is 40% quicker.
        let (fours, rest) = black_box(&*slots).as_chunks::<4>();
        let (seen_fours, seen_rest) = seen.as_chunks_mut();
        for (seen, &[one, two, three, four]) in seen_fours.iter_mut().zip(fours) {
            *seen = [visit(one), visit(two), visit(three), visit(four)];
        }
        for (seen, &slot) in seen_rest.iter_mut().zip(rest) {
            *seen = visit(slot);
        }
        let (own, seen) = (&mut flags[..length], black_box(seen));
        for run in 0..length {
            let [groups, high] = seen[run].to_le_bytes();
            let goes_on = |groups: u8, letter: u8| {
                let half = if letter & 2 == 0 { groups } else { groups >> 2 };
                if letter & 1 == 0 {
                    half & 1
                } else {
                    half >> 1 & 1
                }
            };
            let reach = high & 3;
            own[run] = u8::from(reach > 0)
                | u8::from(reach > 1) << 1
                | u8::from(reach > 2) << 2
                | (goes_on(groups, after[run]) * FORWARD)
                | (goes_on(groups >> BEFORE_AT, before[run]) * BACKWARD)
                | (u8::from(matches!(high, 1..=3)) * OVERFLOWED);
        }
        flags[length..length.next_multiple_of(64)].fill(0);
        for (flags, slots) in flags.as_chunks().0.iter().zip(slots.chunks(64)) {
            for run in ones(bits_of(flags, OVERFLOWED)) {
                self.overflows.push(slots[run]);
            }
        }
    }

    /// Adds the count of each short word to `matches`.
    pub(super) fn report(mut self, matches: &mut Matches) {
        self.overflows.sort_unstable();
        let overflows_before = |end: usize| {
            narrow(
                self.overflows
                    .partition_point(|&counter| (counter as usize) < end),
            )
        };
        for (&node, readings) in &self.short_words {
            for counters in readings {
                let overflows = overflows_before(counters.end) - overflows_before(counters.start);
                let rest: u32 = self.counters[counters.clone()]
                    .iter()
                    .map(|&counter| u32::from(counter >> COUNT_AT))
                    .sum();
                matches.counts[node as usize] += (overflows << (u16::BITS - COUNT_AT)) + rest;
            }
        }
    }
}
