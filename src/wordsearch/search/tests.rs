//! Every way of searching, against the plain search.

use super::*;
use crate::processor::Instructions;
use crate::random::Random;
use crate::wordsearch::alphabet::Alphabet;

/// A way of finding the words of two letters or more, which may give up.
type Way = fn(&Search<'_>) -> Option<Matches>;

const WAYS: [(&str, Way); 4] = [
    ("the automaton", |search| Some(aho_corasick::run(search))),
    ("comparing", |search| {
        prefilter::run(search, usize::MAX).ok()
    }),
    ("the table", |search| prefilter::run(search, 0).ok()),
    ("quadgrams", |search| {
        dictionary::is_possible(search).then(|| dictionary::run(search).ok())?
    }),
];

fn letter_grid(grid: &Grid<char>) -> LetterGrid {
    let mut alphabet = Alphabet::new();
    let code = |letter: &char| alphabet.add(&letter.to_string()).unwrap();
    let codes = grid.cells().iter().map(code).collect();
    LetterGrid::new(grid.width(), codes, alphabet).unwrap()
}

/// Checks every way on one puzzle, and returns the names of those that could count its words.
fn check(grid: &Grid<char>, words: &[String], threads: usize) -> Vec<&'static str> {
    let spelled: Vec<Vec<char>> = words.iter().map(|word| word.chars().collect()).collect();
    let hits = plain::search(grid, &spelled.iter().map(Vec::as_slice).collect::<Vec<_>>());
    let found = Found::of(&hits, words.len(), grid.size());
    let (letters, folded) = (letter_grid(grid), words.iter().map(String::as_str));
    assert!(count(&letters, folded.clone(), Accents::Match) == found);
    let mut finished = Vec::new();
    for (lists, instructions) in [
        (false, Instructions::detect()),
        (false, Instructions::PORTABLE),
        (true, Instructions::detect()),
    ] {
        let search = Search {
            instructions,
            threads,
            ..Search::new(
                &letters,
                Patterns::new(&letters, folded.clone(), Accents::Match),
                lists,
            )
        };
        for (name, way) in WAYS {
            let Some(matches) = way(&search).map(|matches| matches.with_single_letters(&search))
            else {
                continue;
            };
            let is_right = if lists {
                matches.into_hits(&search) == hits
            } else {
                matches.into_found(&search) == found
            };
            assert!(
                is_right,
                "{name} with {instructions:?} on {:?} for {words:?}",
                grid.size()
            );
            if !finished.contains(&name) {
                finished.push(name);
            }
        }
    }
    finished
}

/// A random grid, and words of which half are read off it, wrapping round its edges.
fn random_puzzle(
    random: &mut Random,
    letters: &[char],
    (width, height): (usize, usize),
    words: usize,
) -> (Grid<char>, Vec<String>) {
    let cells = (0..width * height).map(|_| letters[random.below(letters.len())]);
    let cells: Vec<char> = cells.collect();
    let words = (0..words).map(|n| {
        let stride = [1, width, width + 1, width - 1, 7][random.below(5)];
        let (start, length) = (random.below(cells.len()), 1 + random.below(7));
        let read = (0..length).map(|place| cells[(start + place * stride) % cells.len()]);
        match n % 2 {
            0 => read.collect(),
            _ => read.rev().collect(),
        }
    });
    let words = words.collect();
    (Grid::from_cells(width, cells).unwrap(), words)
}

#[test]
fn every_way_agrees_with_the_plain_search() {
    let alphabets: [Vec<char>; 5] = [
        vec!['a', 'b'],
        vec!['a', 'b', 'ç', 'd'],
        ('a'..='z').collect(),
        ('а'..='я').chain('a'..='z').collect(),
        ('一'..).take(400).collect(),
    ];
    let mut random = Random::new(&1.into());
    let mut finished = 0;
    for round in 0..120 {
        let size = [(); 2].map(|()| [1, 2, 3, 7, 33, 70][random.below(6)]);
        let words = [0, 1, 4, 60][random.below(4)];
        let (grid, words) = random_puzzle(&mut random, &alphabets[round % 5], size.into(), words);
        finished += check(&grid, &words, 1).len();
    }
    assert!(
        finished > 100 * WAYS.len(),
        "only {finished} searches ended"
    );
}

#[test]
fn threads_share_large_grids_of_any_shape() {
    let letters: Vec<char> = ('a'..='h').collect();
    let mut random = Random::new(&2.into());
    for size in [(191, 189), (17_000, 2), (2, 17_000), (1, 34_000)] {
        let (grid, words) = random_puzzle(&mut random, &letters, size, 5);
        assert_eq!(check(&grid, &words, 3).len(), WAYS.len());
    }
}

#[test]
fn many_words_with_accents_take_the_large_tables() {
    let mut random = Random::new(&3.into());
    let letters: Vec<char> = "aáàâãäbcçdeéêfghiíjklmnoóõpqrstuvxz".chars().collect();
    for size in [(67, 30), (2100, 1)] {
        let (grid, words) = random_puzzle(&mut random, &letters, size, 600);
        assert_eq!(check(&grid, &words, 2).len(), WAYS.len());
    }
}

#[test]
fn a_repetitive_grid_is_left_to_the_automaton() {
    let grid = Grid::filled(300, 20, 'a').unwrap();
    let short = [1, 2, 3, 4].map(|length| "a".repeat(length));
    assert!(
        check(&grid, &short, 1).contains(&"quadgrams"),
        "its counts overflow, and are right"
    );
    let long = [2, 30, 100, 301].map(|length| "a".repeat(length));
    assert_eq!(check(&grid, &long, 2), ["the automaton"]);
}

#[test]
fn billions_of_occurrences_are_counted_without_visiting_each() {
    let side = 600;
    let words: Vec<String> = (2..=side).map(|length| "a".repeat(length)).collect();
    let letters = letter_grid(&Grid::filled(side, side, 'a').unwrap());
    let found = count(&letters, words.iter().map(String::as_str), Accents::Match);
    for (word, count) in words.iter().zip(found.counts) {
        let starts = side + 1 - word.len();
        assert_eq!(count as usize, 4 * starts * side + 4 * starts * starts);
    }
}
