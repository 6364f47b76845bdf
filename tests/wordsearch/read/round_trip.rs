//! Whatever the generator prints reads back as the same puzzle.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tool::wordsearch::{Level, Puzzle};

use super::written;
use crate::recipe::Recipe;

/// Words of any script, numbers, words with punctuation, and words that look like headings.
const WORD: &str = "[0-9]{1,2}|[0-9a-c]{1,4}|[a-cçжß語]{1,5}|कि[कत]|words?|[a-c1]{1,2}(: | - |, | # |\\. |&| \\(|-| )[a-c1]{1,2}[!?.)]?|[¿#'(][a-c]{1,3}[?!]";

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 50,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_generated_puzzle_reads_back_the_same(
        words in prop::collection::vec(WORD, 1..4),
        narrow in prop_oneof![Just(1_usize), 1..5_usize],
        spare in 1..5_usize,
        is_upright: bool,
        seed: u64,
    ) {
        // A list cannot give a word that starts with its own number, as "1. a" does.
        prop_assume!(!words.iter().any(|word| word.trim_start_matches('1').starts_with(". ")));
        let long = words.concat().chars().count() + spare;
        let (width, height) = if is_upright { (narrow, long) } else { (long, narrow) };
        let generator = Recipe::new(&words).level(Level::Four).size(width, height);
        let Ok(puzzle) = generator.generate(&seed.into()) else {
            return Err(TestCaseError::reject("the words do not fit"));
        };
        let read = Puzzle::read(&written(&puzzle)).unwrap();
        prop_assert_eq!((read.puzzle.width(), read.puzzle.height()), (width, height));
        prop_assert!(read.puzzle.words().eq(puzzle.words()));
        prop_assert_eq!(written(&read.puzzle), written(&puzzle));
    }
}
