//! A quick test of which cells may start a word, from their next four letters.
//!
//! The sieve sees five bits of each letter and does not see where rows end. So it lets some
//! cells through that start no word, but never holds back one that does.

use super::patterns::{Class, Patterns};

/// The cells that are sifted at a time: few enough for the first-level cache.
pub(super) const BLOCK: usize = 2048;
/// The letters that the sieve looks at.
pub(super) const WINDOW: usize = 4;

/// The flag of a window whose first cell may start a word that runs along it.
pub(super) const FORWARD: u8 = 1;
/// The flag of a window whose last cell may start a word that runs back along it.
pub(super) const BACKWARD: u8 = 2;

/// The bits of a letter that the sieve sees.
const BITS: usize = 5;
/// The number of different windows.
const WINDOWS: usize = 1 << (BITS * WINDOW);

/// With up to this many beginnings, comparing with each is quicker than the table.
pub(super) const FEW: usize = 10;

/// The first, second, third and fourth letters of a block of windows.
pub(super) type Lanes<'a> = [&'a [u8; BLOCK]; WINDOW];

/// The first two to four letters of a word.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Beginning {
    letters: [u8; WINDOW],
    length: usize,
}

/// The two ways to sift.
pub(super) enum Sieve {
    /// Compare whole vectors of cells with each beginning.
    Compare(Vec<Beginning>),
    /// Look each window's flags up.
    Table(Box<[u8; WINDOWS]>),
}

/// What the sieve sees of a letter.
#[inline]
pub(super) fn glimpse(class: Class) -> u8 {
    class.to_le_bytes()[0] % (1 << BITS)
}

impl Sieve {
    /// The sieve for the words of two letters or more. It compares if they begin in `few` ways.
    pub(super) fn new(patterns: &Patterns, few: usize) -> Self {
        let mut beginnings: Vec<_> = patterns
            .iter()
            .filter(|word| word.len() > 1)
            .map(|word| Beginning {
                letters: std::array::from_fn(|place| word.get(place).copied().map_or(0, glimpse)),
                length: word.len().min(WINDOW),
            })
            .collect();
        // Dropping equal neighbours first leaves far less to sort.
        beginnings.dedup();
        beginnings.sort_unstable();
        beginnings.dedup();
        if beginnings.len() <= few {
            return Self::Compare(beginnings);
        }

        let mut table = vec![0; WINDOWS];
        for Beginning {
            mut letters,
            length,
        } in beginnings
        {
            // A word shorter than the window may be followed by anything.
            for mut filler in 0..1 << (BITS * (WINDOW - length)) {
                for letter in &mut letters[length..] {
                    *letter = glimpse(filler);
                    filler >>= BITS;
                }
                let [one, two, three, four] = letters;
                table[index([one, two, three, four]) as usize] |= FORWARD;
                table[index([four, three, two, one]) as usize] |= BACKWARD;
            }
        }
        Self::Table(table.try_into().expect("it was made this long"))
    }

    /// Sets the flags of each window of a block.
    #[expect(
        clippy::inline_always,
        reason = "compiled anew for each instruction set"
    )]
    #[inline(always)]
    pub(super) fn sift(&self, lanes: Lanes<'_>, flags: &mut [u8; BLOCK]) {
        match self {
            Self::Compare(beginnings) => {
                flags.fill(0);
                for &Beginning { letters, length } in beginnings {
                    // A short word compares its last letter again in the places that it lacks.
                    let places = [0, 1, 2, 3].map(|place: usize| place.min(length - 1));
                    let wanted = places.map(|place| letters[place]);
                    let ahead = places.map(|place| lanes[place]);
                    let behind = places.map(|place| lanes[WINDOW - 1 - place]);
                    for (cell, flag) in flags.iter_mut().enumerate() {
                        let forward = u8::from(matches(ahead, cell, wanted)) * FORWARD;
                        let backward = u8::from(matches(behind, cell, wanted)) * BACKWARD;
                        *flag |= forward | backward;
                    }
                }
            }
            Self::Table(table) => {
                // Two loops, because only the first can use vectors.
                let mut indices = [0; BLOCK];
                let [one, two, three, four] = lanes;
                for (cell, slot) in indices.iter_mut().enumerate() {
                    *slot = index([one[cell], two[cell], three[cell], four[cell]]);
                }
                for (flag, &index) in flags.iter_mut().zip(&indices) {
                    *flag = table[index as usize % WINDOWS];
                }
            }
        }
    }
}

/// Whether the window at `cell` holds `wanted`, decided without a branch.
#[inline]
fn matches([one, two, three, four]: Lanes<'_>, cell: usize, wanted: [u8; WINDOW]) -> bool {
    let differences = (one[cell] ^ wanted[0])
        | (two[cell] ^ wanted[1])
        | (three[cell] ^ wanted[2])
        | (four[cell] ^ wanted[3]);
    differences == 0
}

/// A window's place in the table.
#[inline]
fn index(window: [u8; WINDOW]) -> u32 {
    window
        .iter()
        .fold(0, |index, &letter| index << BITS | u32::from(letter))
}
