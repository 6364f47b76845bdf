//! Seeds, and sampling that gives the same results on every machine.
//!
//! The random bits come from `rand_chacha`. Ranges and shuffles are written here, because `rand`
//! may change its own in any version, and an update would then change what a seed generates.

use std::fmt;

use rand_chacha::rand_core::block::Generator;
use rand_chacha::rand_core::{Rng, SeedableRng};
use rand_chacha::{ChaCha8Core, ChaCha8Rng};
use unicode_normalization::UnicodeNormalization;

/// Any text or number that fixes a random outcome.
///
/// ```
/// use tool::Seed;
/// assert_eq!(Seed::from(7), Seed::from("+007"));
/// assert_eq!(Seed::from("natal").to_string(), "natal");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Seed(String);

impl Seed {
    /// An unpredictable seed, short enough to type again.
    ///
    /// It comes from the operating system, which WebAssembly lacks. Every run there gets the same
    /// series of seeds, so pass in a seed from the host instead.
    ///
    /// # Panics
    ///
    /// If the operating system has no random numbers to give.
    #[must_use]
    pub fn fresh() -> Self {
        #[cfg(not(target_family = "wasm"))]
        let entropy = rand::rand_core::UnwrapErr(rand::rngs::SysRng).next_u64();
        #[cfg(target_family = "wasm")]
        let entropy = std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), ());
        Self::from(1_000_000_000 + entropy % 9_000_000_000)
    }

    /// The seed that a person typed. Nothing, or `None` in any case, asks for a fresh one.
    pub(crate) fn typed(text: &str) -> Option<Self> {
        let seed = Self::from(text);
        (!seed.0.is_empty() && !seed.0.eq_ignore_ascii_case("none")).then_some(seed)
    }

    /// The `ChaCha8` key: each 32 bytes of the text, then its length, rekey the cipher in turn.
    fn key(&self) -> [u8; 32] {
        let length = (self.0.len() as u64).to_le_bytes();
        let mut key = [0; 32];
        for block in self.0.as_bytes().chunks(32).chain([&length[..]]) {
            key.iter_mut().zip(block).for_each(|(to, by)| *to ^= by);
            ChaCha8Rng::from_seed(key).fill_bytes(&mut key);
        }
        key
    }
}

impl From<&str> for Seed {
    /// Spellings that a person takes as equal, such as `7` and `007`, give one seed.
    fn from(text: &str) -> Self {
        let text = text.trim();
        let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Self(text.nfc().collect());
        }
        Self(match digits.trim_start_matches('0') {
            "" => "0".to_owned(),
            digits if text.starts_with('-') => format!("-{digits}"),
            digits => digits.to_owned(),
        })
    }
}

impl From<u64> for Seed {
    fn from(number: u64) -> Self {
        Self(number.to_string())
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&self.0)
    }
}

/// How many words the cipher makes at a time.
const BATCH: usize = 64;

/// The stream of random choices that a seed stands for.
///
/// It gives the same words as `ChaCha8Rng`, but keeps the batch itself so that `word` is inlined.
#[derive(Debug)]
pub(crate) struct Random {
    cipher: ChaCha8Core,
    /// The latest batch of the cipher's words.
    words: [u32; BATCH],
    /// How many of those have been handed out.
    used: usize,
}

impl Random {
    /// The start of `seed`'s stream.
    pub(crate) fn new(seed: &Seed) -> Self {
        Self {
            cipher: ChaCha8Core::from_seed(seed.key()),
            words: [0; BATCH],
            used: BATCH,
        }
    }

    /// The next 32 random bits.
    #[inline]
    pub(crate) fn word(&mut self) -> u32 {
        if self.used >= BATCH {
            self.refill();
        }
        self.used += 1;
        self.words[self.used - 1]
    }

    /// Takes the next batch of words.
    #[cold]
    fn refill(&mut self) {
        self.cipher.generate(&mut self.words);
        self.used = 0;
    }

    /// A number under `bound`, each as likely as the next. `bound` is from 1 to `u32::MAX`.
    #[inline(always)]
    #[expect(
        clippy::inline_always,
        reason = "it is a seventh of a large maze's time as a call"
    )]
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        let bound = u64::from(u32::try_from(bound).expect("no list here holds 2^32 items"));
        loop {
            // Lemire's method: the low half tells when the high half would be biased.
            let product = u64::from(self.word()) * bound;
            let low = product & u64::from(u32::MAX);
            if low >= bound || low >= (1 << 32) % bound {
                return (product >> 32) as usize;
            }
        }
    }

    /// One of `items`, if there are any.
    pub(crate) fn choose<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        (!items.is_empty()).then(|| &items[self.below(items.len())])
    }

    /// Puts `items` in a random order.
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn first_word(seed: &str) -> u32 {
        Random::new(&seed.into()).word()
    }

    #[test]
    fn the_batches_give_the_ciphers_own_words() {
        let seed = Seed::from(1);
        let (mut random, mut cipher) = (Random::new(&seed), ChaCha8Rng::from_seed(seed.key()));
        assert!((0..3 * BATCH).all(|_| random.word() == cipher.next_u32()));
    }

    #[test]
    fn every_byte_of_a_long_seed_counts() {
        let long = "9".repeat(4000);
        assert_ne!(
            first_word(&format!("1{long}")),
            first_word(&format!("2{long}"))
        );
        assert_ne!(
            first_word(&format!("{long}1")),
            first_word(&format!("{long}2"))
        );
        assert_ne!(first_word("a"), first_word("a\0"));
    }

    #[test]
    fn equal_spellings_are_one_seed() {
        assert_eq!(Seed::from("-007"), Seed::from(" -7 "));
        assert_eq!(Seed::from("-0"), Seed::from(0));
        assert_eq!(Seed::from("a\u{303}"), Seed::from("ã"));
        assert_ne!(Seed::from("-7"), Seed::from(7));
        assert_eq!(Seed::typed("NONE"), None);
        assert_eq!(Seed::typed(" "), None);
    }

    #[test]
    fn shuffles_are_even() {
        let mut random = Random::new(&1.into());
        let mut counts = std::collections::BTreeMap::new();
        for _ in 0..6000 {
            let mut items = [1, 2, 3];
            random.shuffle(&mut items);
            *counts.entry(items).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 6);
        assert!(counts.values().all(|count| (900..1100).contains(count)));
    }
}
