//! The five levels, and the word search's part in a book.

use std::collections::BTreeSet;
use std::fs;

use serde_json::{Value, json};
use tool::wordsearch::{Accents, GenerateError, Level, Options, Puzzle, WordList};
use tool::{Direction, Point};

use crate::common::{Scratch, fixture};
use crate::recipe::Recipe;
use crate::sheets::{puzzles, texts};

const SCHOOL: &str = "pencil teacher desk scissors ruler paper science history student lesson";

fn made(words: &str, level: Level, seed: u64) -> Puzzle {
    let generator = Recipe::new(words.split(' ')).level(level);
    generator.generate(&seed.into()).unwrap()
}

fn rows(puzzle: &Puzzle) -> Vec<String> {
    let row = |y| (0..puzzle.width()).filter_map(move |x| puzzle.letter(Point::new(x, y)));
    (0..puzzle.height()).map(|y| row(y).collect()).collect()
}

/// How often each of `words` stands in the grid of `puzzle`.
fn counts<'a>(puzzle: &Puzzle, words: impl Iterator<Item = &'a str>) -> Vec<usize> {
    let other = Puzzle::new(rows(puzzle), words).unwrap();
    let solution = other.solve(Accents::Match);
    solution.counts().map(|(_, count)| count).collect()
}

fn directions(puzzle: &Value) -> BTreeSet<&str> {
    let words = puzzle["words"].as_array().unwrap().iter();
    words
        .map(|word| word["occurrences"][0]["direction"].as_str().unwrap())
        .collect()
}

#[test]
fn a_range_rises_in_size_and_in_directions() {
    let list = SCHOOL.replace(' ', "\n");
    let series = puzzles(&list, &["--level", "1-5", "--count", "5"]);
    let summary =
        |it: &Value| json!([it["level"], it["width"], it["height"], directions(it).len()]);
    let expected = json!([
        [1, 9, 10, 1],
        [2, 10, 10, 2],
        [3, 12, 12, 4],
        [4, 15, 15, 8],
        [5, 18, 18, 8]
    ]);
    assert_eq!(series.iter().map(summary).collect::<Value>(), expected);
}

#[test]
fn the_seeds_of_the_levels_are_pinned() {
    let words = fixture("wordsearch/words.txt");
    let arguments = ["--level", "1-5", "--count", "5", "--seed", "7"];
    let run = Scratch::new().pipe(
        &[&["wordsearch", "generate", "-"], &arguments[..]].concat(),
        fs::read_to_string(words).unwrap(),
    );
    let pinned = fs::read_to_string(fixture("wordsearch/seeds/levels.in")).unwrap();
    assert_eq!(run.succeeded().stdout, pinned);
}

#[test]
fn at_level_1_each_word_has_a_row_of_its_own() {
    for seed in 0..5 {
        let puzzle = made(SCHOOL, Level::One, seed);
        let solution = puzzle.solve(Accents::Match);
        let found: Vec<_> = solution.occurrences().unwrap().collect();
        assert!(found.iter().all(|it| it.direction == Direction::East));
        let rows: BTreeSet<_> = found.iter().map(|it| it.first.y).collect();
        assert_eq!((found.len(), rows.len()), (10, 10));
    }
}

#[test]
fn the_first_levels_fill_from_the_whole_alphabet_of_the_script() {
    for (words, letters) in [
        ("cat hat mat", 'a'..='z'),
        ("кот дом сок", 'а'..='я'),
        ("γατα νερο", 'α'..='ω'),
        ("ねこ いぬ", 'ぁ'..='ん'),
        ("고양이 사자", '가'..='힣'),
        ("कमल बिल्ली", 'ऀ'..='ॿ'),
    ] {
        let grid = rows(&made(words, Level::Three, 1)).concat();
        assert!(grid.chars().all(|it| letters.contains(&it)), "{grid}");
        assert!(grid.chars().collect::<BTreeSet<_>>().len() > 20, "{grid}");
    }
    let ukrainian = rows(&made("кіт їжак", Level::Three, 1)).concat();
    assert!(!ukrainian.contains(['ы', 'э', 'ъ']), "{ukrainian}");
}

#[test]
fn the_first_levels_fill_with_fewer_accents_than_the_words_have() {
    let words = "maçã limão pêssego abacate melancia maracujá laranja banana goiaba açaí";
    let share = |text: &str| text.matches(|it: char| !it.is_ascii()).count() * 100 / text.len();
    for level in [Level::One, Level::Two, Level::Three] {
        let filler = |seed| made(words, level, seed).solve(Accents::Match).leftover();
        let filler: String = (0..10).map(filler).collect();
        assert!((1..share(words)).contains(&share(&filler)), "{filler}");
    }
}

#[test]
fn level_5_has_decoys_that_spell_nothing() {
    let words = format!("{SCHOOL} car carpet classroom");
    for seed in 0..3 {
        let puzzle = made(&words, Level::Five, seed);
        let long = SCHOOL.split(' ').filter(|word| word.len() > 4);
        assert!(
            counts(&puzzle, long.map(|word| &word[..4]))
                .iter()
                .all(|&count| count > 1)
        );
        assert_eq!(counts(&puzzle, SCHOOL.split(' ').chain(["ass"])), [1; 11]);
        assert_eq!(
            counts(&puzzle, ["car"].into_iter()),
            [2],
            "alone, and in carpet"
        );
    }
    let full = Recipe::new(["abcde", "fghij"])
        .size(5, 2)
        .level(Level::Five);
    assert_eq!(
        full.generate(&1.into()).unwrap_err(),
        GenerateError::NoRoomForDecoys
    );
}

#[test]
fn chosen_directions_override_a_levels_and_the_instruction_names_them() {
    let list = SCHOOL.replace(' ', "\n");
    let flags = ["--level", "4", "--directions", "w, N"];
    assert_eq!(directions(&puzzles(&list, &flags)[0]), ["N", "W"].into());
    for (flags, ways) in [
        (&flags[..], "up or backwards"),
        (&["--level", "1"], "across"),
        (&["--directions", "E,S,SE"], "across, down or diagonally"),
    ] {
        assert!(texts("cow\npig", flags).contains(&format!("Find each word, {ways}.")));
    }
}

#[test]
fn the_list_is_in_the_case_of_the_grid() {
    let has = |flags: &[&str], word: &str| texts("Lisboa\nmaçã", flags).contains(&word.into());
    assert!(has(&[], "MAÇÃ") && has(&["--lowercase"], "lisboa"));
}

#[test]
fn easy_medium_and_hard_are_levels_2_3_and_4() {
    let at = |level| puzzles("cow\npig", &["--level", level]);
    assert_eq!(["easy", "medium", "hard"].map(at), ["2", "3", "4"].map(at));
    assert_eq!(puzzles("cow\npig", &[]), at("3"));
}

#[test]
fn letters_that_only_look_accented_stay_in_the_grid() {
    let grid = |words, flags: &[&str]| {
        let puzzle = puzzles(words, &[flags, &["--ignore-accents"]].concat()).remove(0);
        let words = puzzle["words"].as_array().unwrap();
        assert!(words.iter().all(|word| word["count"] == 1), "{puzzle}");
        puzzle["rows"].to_string()
    };
    let russian = grid("мой\nмои\nёлка", &[]);
    assert!(russian.contains('й') && !russian.contains('ё'));
    assert!(grid("año\nniño\nárbol", &["--lang", "es"]).contains('ñ'));
    assert!(!grid("año\nmaçã\nmaca", &[]).contains(['ñ', 'ç']));
}

#[test]
fn the_options_are_read_as_a_person_writes_them() {
    let options: Options = toml::from_str("size = 15\nlevel = 3\npick = 4").unwrap();
    assert_eq!(
        (options.size, options.level),
        (Some((15, 15)), Some(Level::Three))
    );
    assert_eq!(options.pick, Some(4));
    for wrong in ["sise = 3", "size = 'big'", "directions = 'up'"] {
        assert!(toml::from_str::<Options>(wrong).is_err(), "{wrong}");
    }
}

#[test]
fn words_are_dealt_without_repeats_until_the_list_runs_out() {
    let list: WordList = SCHOOL.replace(' ', "\n").parse().unwrap();
    let hands = list.deal(4, 5, &3.into()).unwrap();
    assert!(hands.iter().all(|hand| hand.words().len() == 4));
    let dealt = |hands: &[WordList], word| {
        hands
            .iter()
            .flat_map(WordList::words)
            .filter(|&it| it == word)
            .count()
    };
    assert!(list.words().all(|word| dealt(&hands[..2], word) <= 1));
    assert!(
        list.words()
            .all(|word| dealt(&hands[..3], word) >= 1 && dealt(&hands, word) == 2)
    );
    let first: Vec<_> = hands[0].words().collect();
    assert_eq!(first, ["lesson", "paper", "pencil", "science"]);
    assert!(list.deal(11, 1, &3.into()).is_err());
}

#[test]
fn the_words_spread_over_the_grid() {
    for seed in 0..5 {
        let puzzle = made(SCHOOL, Level::Four, seed);
        let solution = puzzle.solve(Accents::Match);
        let middles = solution
            .occurrences()
            .unwrap()
            .map(|it| ((it.first.x + it.last.x) / 10, (it.first.y + it.last.y) / 10));
        assert!(middles.collect::<BTreeSet<_>>().len() >= 7, "seed {seed}");
    }
}
