//! The cases and their answers, and shrinking.

use std::convert::Infallible;

use super::*;
use crate::wordsearch::{Accents, Puzzle};

#[test]
fn every_case_is_fair_and_has_the_solvers_answer() {
    for seed in 0..2 {
        for Case { input, .. } in cases::cases(&seed.into()) {
            assert!(input.is_fair(), "{input}");
            let puzzle: Puzzle = input.to_string().parse().unwrap();
            let mut solved = Vec::new();
            puzzle.solve(Accents::Match).write(&mut solved).unwrap();
            assert_eq!(input.answer().as_bytes(), solved);
        }
    }
}

#[test]
fn a_seed_fixes_the_cases() {
    // What a seed gives is promised for good.
    let cases = cases::cases(&1.into());
    let last_words = |place: usize| cases[place].input.words.join(" ");
    assert_eq!(
        [0, cases.len() - 2].map(last_words),
        [
            "adfh",
            "fpppfphfhhpp pf hhf hhhp ppfhh hff ppfh phhhf hp hpf ffhh ffpfh"
        ]
    );
}

#[test]
fn the_large_case_shrinks_to_a_few_cells_that_are_still_fair() {
    let large = cases::cases(&1.into()).pop().unwrap().input;
    let counts_twice = |input: &Input| {
        let answer = input.answer();
        let mut counts = answer.lines().filter_map(|line| line.split_once(": "));
        Ok::<_, Infallible>(counts.any(|(_, count)| !["0", "1"].contains(&count)))
    };
    let Ok(small) = large.shrink(counts_twice);
    assert!(small.is_fair() && counts_twice(&small) == Ok(true));
    assert!(
        small.words.len() == 1 && small.rows.concat().len() <= 9,
        "{small}"
    );
}
