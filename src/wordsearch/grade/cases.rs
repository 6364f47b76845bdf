//! The cases: a drawing for each idea and then random grids, or else a course's own tests.
//!
//! The drawings go from the simplest to the hardest, and none needs an idea that comes after it. So
//! the first one that a program miscounts shows which idea it got wrong.

use std::cmp::Ordering::{self, Greater, Less};

use super::diagnosis::printed;
use super::finding::Mistake;
use super::input::{Input, is_palindrome};
use crate::card::Label;
use crate::limits::{Exit, Run};
use crate::random::{Random, Seed};
use crate::sort;

/// An input, with the output that it must give.
pub(crate) struct Case {
    pub(super) label: Label,
    pub(super) input: String,
    pub(super) expected: String,
    /// A course's file of results as it stands, if `expected` had to be tidied from it.
    untidy: Option<String>,
    /// The input as a grid and words, which can be shrunk. A course's own test has none.
    pub(super) puzzle: Option<Input>,
    pub(super) trap: Trap,
}

/// Whether a case tempts a program to count too few or too many, and the mistake that does so.
type Trap = Option<(Ordering, Mistake)>;

/// A grid, its words, and its names. The rows of the grid are separated by `|`. It makes one case
/// for each name, and is turned a quarter to the right each time.
///
/// The seed replaces `a` to `p` by other letters in the same order, and each dot by a filler letter.
type Drawing = (&'static str, &'static str, &'static [&'static str]);

/// A row of the card: its title, its drawings, and the trap in them.
type Topic = (&'static str, &'static [Drawing], Trap);

impl Case {
    /// One of a course's own tests, from the texts of its `.in` and `.res` files.
    pub(crate) fn of_course(name: &str, input: &str, result: &str) -> Self {
        // An editor may have added spaces or blank lines, or dropped the last newline.
        let tidy = |text: &str| -> String {
            let lines = text
                .trim_end()
                .split_terminator(['\n'])
                .flat_map(|line| line.trim_end().split('\r'));
            lines.flat_map(|line| [line.trim_end(), "\n"]).collect()
        };
        Self {
            label: Label {
                part: "The course's tests: is each output that of its .res file?",
                topic: "All tests",
                name: name.to_owned(),
            },
            input: tidy(input),
            expected: tidy(result),
            untidy: Some(result.replace("\r\n", "\n")),
            puzzle: None,
            trap: None,
        }
    }

    /// Whether `run` printed a course's file of results to the letter, which is never wrong.
    pub(super) fn accepts(&self, run: &Run) -> bool {
        matches!(run.exit, Exit::Returned(_)) && self.untidy == Some(printed(run))
    }
}

/// The topic whose cases are named for the direction in which their word runs.
pub(super) const DIRECTIONS: &str = "Each direction";

/// The edges that the top of a drawing comes to, as it is turned.
const EDGES: &[&str] = &["top edge", "right edge", "bottom edge", "left edge"];

/// The topics whose drawings are set in the middle of a square grid, clear of its edges.
#[rustfmt::skip]
const WORDS: &[Topic] = &[
    (DIRECTIONS, &[
        ("abcd", "abcd", &["right", "down", "left", "up"]),
        ("a...|.b..|..c.|...d", "abcd", &["down-right", "down-left", "up-left", "up-right"]),
    ], None),
    ("Words that are absent", &[
        ("abc", "abc def", &["one of two"]),
        ("...", "abc", &["the only word"]),
    ], None),
    ("Near misses", &[
        ("abc.|....|.bcd|....|ab.d|....|a.cd", "abcd", &["one wrong letter"]),
        ("ab.|.cd", "abcd", &["a bend"]),
    ], Some((Greater, Mistake::AcceptsNearMiss))),
    ("A word that is listed twice", &[("abc|...|def", "abc abc def abc", &["three times"])],
        Some((Greater, Mistake::CountsRepeats))),
    ("Alphabetical order", &[("cdef|....|gh..", "gh cdef klmno abc cab", &["five words"])], None),
    ("Several occurrences", &[
        ("abc|...|abc", "abc", &["in two rows"]),
        ("abc.abc.cba", "abc", &["in one row"]),
    ], Some((Less, Mistake::StopsAtFirst))),
    ("Words that share letters", &[
        (".d.|abc|.e.", "abc dbe", &["a crossing"]),
        ("abcde", "abc cde", &["end to end"]),
    ], Some((Less, Mistake::UsesUpLetters))),
    ("Several from one cell", &[("c.c.c|.bbb.|cbabc|.bbb.|c.c.c", "abc", &["a star"])],
        Some((Less, Mistake::OneDirectionPerCell))),
    ("A word that overlaps itself", &[
        ("ababab", "abab", &["twice over"]),
        ("aaab", "aab", &["after a false start"]),
    ], Some((Less, Mistake::SkipsOverlaps))),
    ("A word within another", &[
        ("abcde|.....|abc..", "ab abc abcde bcd", &["its start"]),
        ("abcd", "abcd dcba", &["its reverse"]),
    ], Some((Less, Mistake::HidesWords))),
];

/// The topics whose drawings fill their grids.
#[rustfmt::skip]
const BORDERS: &[Topic] = &[
    ("Words that the edge cuts off", &[("c.c.c|.bbb.|..a..|.....|.....", "abcd", EDGES)],
        Some((Greater, Mistake::AcceptsCutOff))),
    ("Every edge and corner", &[
        (".cbade.|..fhj..|.g.i.k.|.......|.......|.......|.......",
            "abc ade afg ahi ajk cba eda gfa iha kja", EDGES),
        ("abc|df.|e.g", "abc ade afg bd cba db eda gfa",
            &["top left", "top right", "bottom right", "bottom left"]),
    ], Some((Less, Mistake::MissesEdges))),
    ("Words that would wrap round", &[
        (".dbf.|..a..|.....|.....|e.c.g", "abc ade afg", EDGES),
        ("b...|.a..|....|...c", "abc", &["a corner"]),
        ("....|..ab|cd..|....", "abcd", &["into the next row"]),
    ], Some((Greater, Mistake::WrapsRound))),
    ("Wide, tall and tiny grids", &[
        ("abc......def|kg........hl|m.i......j.n", "abc agi akm def fed fhj fln", &["wide", "tall"]),
        ("abc..fed", "abc def", &["one row"]),
        ("ab|cd", "ab abcde ad cb", &["2x2"]),
    ], Some((Less, Mistake::AssumesSquare))),
];

/// Every case of `seed`, in the order of the card.
pub(crate) fn cases(seed: &Seed) -> Vec<Case> {
    let random = &mut Random::new(seed);
    let mut cases = Vec::new();
    let mut add = |part, topic, name, puzzle: Input, trap| {
        cases.push(Case {
            label: Label { part, topic, name },
            input: puzzle.to_string(),
            expected: puzzle.answer(),
            untidy: None,
            puzzle: Some(puzzle),
            trap,
        });
    };
    for (part, topics, is_framed) in [
        (
            "Words: is each found, counted and listed as the statement says?",
            WORDS,
            true,
        ),
        (
            "Borders: does the search reach every edge, and stop there?",
            BORDERS,
            false,
        ),
    ] {
        for &(topic, drawings, ref trap) in topics {
            for &(picture, words, names) in drawings {
                for (turns, &name) in names.iter().enumerate() {
                    let input = drawn(picture, words, is_framed, turns, random);
                    add(part, topic, name.to_owned(), input, trap.clone());
                }
            }
        }
    }
    let part = "All together: random grids of few letters, in which words occur often";
    for _ in 0..5 {
        let (width, height) = (3 + random.below(10), 3 + random.below(10));
        let input = dense((width, height), 3, 12, random);
        add(
            part,
            "Dense grids",
            format!("{width}x{height}"),
            input,
            None,
        );
    }
    // A plain search in Python takes a third of a second on this.
    add(
        part,
        "A large grid",
        "45x35".into(),
        dense((45, 35), 5, 20, random),
        None,
    );
    cases
}

/// The alphabet in a random order.
fn letters(random: &mut Random) -> Vec<char> {
    let mut letters: Vec<char> = ('a'..='z').collect();
    random.shuffle(&mut letters);
    letters
}

/// The input of a [`Drawing`] after so many quarter `turns`. If it `is_framed`, it touches no edge.
fn drawn(picture: &str, words: &str, is_framed: bool, turns: usize, random: &mut Random) -> Input {
    let mut letters = letters(random);
    let (own, filler) = letters.split_at_mut(('a'..='p').count());
    sort::ascending(own);
    let mut rows: Vec<Vec<char>> = picture
        .split('|')
        .map(|row| row.chars().collect())
        .collect();
    if is_framed {
        let side = rows.len().max(rows[0].len()) + 2;
        rows.insert(0, Vec::new());
        rows.resize(side, Vec::new());
        for row in &mut rows {
            row.insert(0, '.');
            row.resize(side, '.');
        }
    }
    for _ in 0..turns {
        let column = |x: usize| rows.iter().rev().map(|row| row[x]).collect();
        rows = (0..rows[0].len()).map(column).collect();
    }
    let mut letter = |symbol: char| match symbol {
        '.' => filler[random.below(filler.len())],
        _ => own[symbol as usize - 'a' as usize],
    };
    rows.iter_mut()
        .flatten()
        .for_each(|cell| *cell = letter(*cell));
    let words = words
        .split(' ')
        .map(|word| word.chars().map(&mut letter).collect());
    Input {
        rows,
        words: words.collect(),
    }
}

/// A grid of `kinds` different letters, with `count` words: its own first row, and short ones.
fn dense(
    (width, height): (usize, usize),
    kinds: usize,
    count: usize,
    random: &mut Random,
) -> Input {
    let letters = letters(random);
    let mut text =
        |length| -> Vec<char> { (0..length).map(|_| letters[random.below(kinds)]).collect() };
    let rows: Vec<_> = (0..height).map(|_| text(width)).collect();
    let short = (2..=kinds + 2).cycle().map(text);
    let words = [rows[0].clone()]
        .into_iter()
        .chain(short)
        .map(String::from_iter);
    let words = words
        .filter(|word| !is_palindrome(word))
        .take(count)
        .collect();
    Input { rows, words }
}
