//! The generator's promises, over many lists, sizes and seeds.

use std::collections::BTreeSet;

use proptest::prelude::*;
use tool::wordsearch::{Accents, GenerateError, Level, Occurrence, Puzzle, SheetError};
use tool::{Direction, Generate, Point};

use crate::recipe::Recipe;

const ANIMALS: &str = include_str!("../../fixtures/wordsearch/words.txt");

fn generator(words: &str) -> Recipe {
    Recipe::new(words.split([' ', '\n'])).level(Level::Four)
}

fn puzzles(generator: &Recipe, count: u64) -> impl Iterator<Item = Puzzle> {
    (0..count).map(|seed| generator.generate(&seed.into()).unwrap())
}

fn counts(puzzle: &Puzzle) -> Vec<usize> {
    puzzle
        .solve(Accents::Match)
        .counts()
        .map(|(_, count)| count)
        .collect()
}

fn cells(puzzle: &Puzzle) -> String {
    let row = |y| (0..puzzle.width()).filter_map(move |x| puzzle.letter(Point::new(x, y)));
    (0..puzzle.height()).flat_map(row).collect()
}

#[test]
fn each_level_uses_all_its_directions_and_no_other() {
    use Direction::{East, NorthEast, South, SouthEast};
    for (level, directions) in [
        (Level::Two, &[East, South][..]),
        (Level::Three, &[East, South, SouthEast, NorthEast]),
        (Level::Four, &Direction::ALL),
    ] {
        let mut used = BTreeSet::new();
        for puzzle in puzzles(&generator(ANIMALS).level(level), 8) {
            assert_eq!(counts(&puzzle), [1; 16]);
            let solution = puzzle.solve(Accents::Match);
            used.extend(solution.occurrences().unwrap().map(|place| place.direction));
        }
        assert_eq!(used, directions.iter().copied().collect());
    }
}

#[test]
fn the_default_level_is_3() {
    let unset = Recipe::new(ANIMALS.lines());
    let grid = |recipe: Recipe| cells(&recipe.generate(&1.into()).unwrap());
    assert_eq!(grid(unset.clone()), grid(unset.level(Level::Three)));
}

#[test]
fn filler_keeps_to_the_words_letters_while_it_can() {
    for words in ["sol", "sol lua", "кот дом лес", "哈尔滨 石家庄 连云港"] {
        for puzzle in puzzles(&generator(words).size(7, 7), 5) {
            assert!(counts(&puzzle).iter().all(|&count| count == 1));
            assert!(
                cells(&puzzle).chars().all(|letter| words.contains(letter)),
                "{words}"
            );
        }
    }
    for (word, count, borrowed) in [("a", 1, 'b'), ("aa", 2, 'b'), ("ж", 1, 'з')] {
        let puzzle = generator(word).size(9, 9).generate(&1.into()).unwrap();
        assert_eq!(counts(&puzzle), [count]);
        assert!(cells(&puzzle).contains(borrowed));
    }
}

#[test]
fn a_word_inside_another_has_one_place_of_its_own_and_the_answers_mark_it() {
    let words = generator("edge hedge ledge rose primrose rim a star rats arts tar");
    for level in [Level::One, Level::Three, Level::Five] {
        let Recipe(options) = words.clone().level(level);
        for seed in 0..4 {
            let sheet = options.generate(&seed.into()).unwrap();
            let solution = sheet.puzzle().solve(Accents::Match);
            let found: Vec<_> = solution.occurrences().unwrap().collect();
            let cells = |place: &Occurrence<'_>| -> BTreeSet<_> {
                let (right, down) = place.direction.offset();
                let Point { x, y } = place.first;
                let cell = |(steps, _)| {
                    (
                        x.cast_signed() + steps * right,
                        y.cast_signed() + steps * down,
                    )
                };
                (0..).zip(place.word.chars()).map(cell).collect()
            };
            let is_own = |place: &&Occurrence<'_>| {
                let mut longer = found.iter().filter(|it| it.word.len() > place.word.len());
                !longer.any(|other| cells(place).is_subset(&cells(other)))
            };
            for word in sheet.words() {
                let text = word.text.to_lowercase();
                let own = found.iter().filter(|it| it.word == text).filter(is_own);
                // Where no word runs backwards, a word's reverse is not a place to look.
                let own = own.filter(|it| {
                    level == Level::Five
                        || it.direction.offset().0 > 0
                        || it.direction == Direction::South
                });
                let ends: Vec<_> = own.map(|it| (it.first, it.last)).collect();
                assert_eq!(ends.len(), 1, "{text} at level {level}, seed {seed}");
                assert_eq!(word.ends, ends, "{text} at level {level}, seed {seed}");
            }
        }
    }
}

#[test]
fn a_word_shares_the_place_of_its_reverse_only_where_words_run_backwards() {
    let words = generator("amor arara roma");
    for puzzle in puzzles(&words, 3) {
        assert_eq!(counts(&puzzle), [1, 2, 1]);
    }
    for puzzle in puzzles(&words.level(Level::Two), 3) {
        assert_eq!(counts(&puzzle), [2, 2, 2], "each must also read forwards");
    }
}

#[test]
fn grids_can_be_filled_to_the_last_cell() {
    for (words, (width, height)) in [
        ("abcd efgh ijkl mnop", (4, 4)),
        ("abc def ghi jkl mno pqr stu vwx", (6, 4)),
        ("gato tomate", (8, 1)),
    ] {
        for puzzle in puzzles(&generator(words).size(width, height), 5) {
            assert!(
                puzzle.solve(Accents::Match).leftover().is_empty(),
                "{words}"
            );
        }
    }
}

#[test]
fn the_leftover_letters_begin_with_the_message() {
    for puzzle in puzzles(&generator(ANIMALS).message("Parabéns, o tatu é seu!"), 10) {
        assert_eq!(counts(&puzzle), [1; 16]);
        assert!(
            puzzle
                .solve(Accents::Match)
                .leftover()
                .starts_with("parabénsotatuéseu")
        );
    }
    let spoilt = generator("a bc").message("a").generate(&1.into());
    assert_eq!(
        spoilt.unwrap_err(),
        GenerateError::MessageSpells("a".into())
    );
}

#[test]
fn what_does_not_fit_is_named_with_a_size_that_would() {
    for (small, named) in [
        (
            generator("sol paralelepípedo").size(6, 6),
            "\"paralelepípedo\";",
        ),
        (generator("abc def ghi jkl").size(3, 3), "\"jkl\";"),
        (
            generator("sol").size(3, 2).message("muito bem"),
            "the message;",
        ),
    ] {
        let error = small.generate(&5.into()).unwrap_err();
        assert!(error.to_string().contains(named), "{error}");
        let GenerateError::NoRoom {
            size: Some((width, height)),
            ..
        } = error
        else {
            panic!("{error}");
        };
        small.size(width, height).generate(&5.into()).unwrap();
    }
}

#[test]
fn what_cannot_be_printed_in_a_grid_is_refused() {
    let error = |generator: Recipe| generator.generate(&1.into()).unwrap_err();
    assert_eq!(error(generator("")), GenerateError::WordCount);
    for word in ["1+1", &"a".repeat(101)] {
        let sheet = generator(word).0.generate(&1.into());
        assert!(matches!(sheet, Err(SheetError::List(_))), "{word}");
    }
    assert_eq!(
        error(generator("sol").message("?!")),
        GenerateError::BadMessage
    );
    assert_eq!(error(generator("sol").size(0, 5)), GenerateError::BadSize);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 30,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn short_words_of_few_letters_still_stand_once(
        words in prop::collection::btree_set("[a-e]{3}", 10),
        seed: u64,
    ) {
        let puzzle = Recipe::new(&words).level(Level::Four).generate(&seed.into()).unwrap();
        let count = |word: &String| 1 + usize::from(word.chars().eq(word.chars().rev()));
        prop_assert_eq!(counts(&puzzle), words.iter().map(count).collect::<Vec<_>>());
    }
}

#[test]
fn the_order_and_case_of_the_list_do_not_change_the_grid() {
    let grid = |words| cells(&generator(words).generate(&3.into()).unwrap());
    assert_eq!(grid("gato leão urso"), grid("URSO Gato lea\u{303}o gato"));
}

#[test]
fn what_arithmetic_rules_out_is_refused_without_a_search_for_a_size() {
    let words =
        |count: u64, copies| (0..count).map(move |n| format!("{:07}", n * 7919).repeat(copies));
    let crowded = Recipe::new(words(300, 1)).size(7, 7);
    let error = crowded.generate(&1.into()).unwrap_err();
    assert!(
        matches!(error, GenerateError::NoRoom { size: None, .. }),
        "{error}"
    );
    let long = Recipe::new(words(1100, 14));
    assert_eq!(
        long.generate(&1.into()).unwrap_err(),
        GenerateError::TooManyLetters
    );
}
