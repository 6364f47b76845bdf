//! The cases and their answers, and shrinking.

use std::convert::Infallible;

use super::cases;
use super::input::Input;
use super::portuguese::TITLES;
use crate::wordsearch::{Accents, Puzzle};

#[test]
fn every_case_is_fair_and_has_the_solvers_answer() {
    for seed in 0..2 {
        for input in cases(&seed.into())
            .into_iter()
            .filter_map(|case| case.puzzle)
        {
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
    let cases = cases(&1.into());
    let last_words = |index: usize| cases[index].puzzle.as_ref().unwrap().words.join(" ");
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
    let large = cases(&1.into()).pop().unwrap().puzzle.unwrap();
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

#[test]
fn every_title_has_its_portuguese() {
    let own_test = super::Case::of_course("1", "", "");
    for case in cases(&1.into()).into_iter().chain([own_test]) {
        for title in [case.label.part, case.label.topic, &case.label.name] {
            let is_known = TITLES.iter().any(|(english, _)| *english == title);
            assert!(is_known || title.starts_with(char::is_numeric), "{title}");
        }
    }
}
