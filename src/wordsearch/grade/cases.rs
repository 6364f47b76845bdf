//! The cases: a drawing for each idea, and then random grids.
//!
//! They go from the plain to the subtle, and each keeps clear of the ideas after it. So the first
//! that a program miscounts names its slip.

use std::cmp::Ordering::{self, Greater, Less};

use super::input::{Input, is_palindrome};
use crate::card::Label;
use crate::random::{Random, Seed};

/// An input, and what it is for.
pub(crate) struct Case {
    pub(super) label: Label,
    pub(super) input: Input,
    /// The way in which it tempts a program to miscount, and the slip behind that.
    pub(super) trap: Option<(Ordering, &'static str)>,
}

/// A case as rows between bars, its words, and its name after each quarter turn that it is given.
/// The seed picks a letter for each of `a` to `p`, in the same order, and others for the dots.
type Drawing = (&'static str, &'static str, &'static [&'static str]);

/// A row of the card: its title, its drawings, and the trap in them.
type Topic = (
    &'static str,
    &'static [Drawing],
    Option<(Ordering, &'static str)>,
);

/// The topic whose cases are named for the way that their word runs.
pub(super) const DIRECTIONS: &str = "Each direction";

/// The edges, as a drawing's top is turned.
const EDGES: &[&str] = &["top", "right", "bottom", "left"];

/// The topics whose drawings stand in the middle of a square.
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
    ("Words that nearly stand", &[
        ("abc.|....|.bcd|....|ab.d|....|a.cd", "abcd", &["one wrong letter"]),
        ("ab.|.cd", "abcd", &["a bend"]),
    ], Some((Greater, "it takes a near miss for a word; compare every letter, the first and the last too, along one straight line"))),
    ("A word that is listed twice", &[("abc|...|def", "abc abc def abc", &["thrice"])],
        Some((Greater, "a word that is listed twice is counted twice; drop the repeats before you search"))),
    ("Alphabetical order", &[("cdef|....|gh..", "gh cdef klmno abc cab", &["five words"])], None),
    ("Several occurrences", &[
        ("abc|...|abc", "abc", &["in two rows"]),
        ("abc.abc.cba", "abc", &["in one row"]),
    ], Some((Less, "it stops at a word's first occurrence; search on to the end, and add 1 for each"))),
    ("Words that share letters", &[
        (".d.|abc|.e.", "abc dbe", &["a crossing"]),
        ("abcde", "abc cde", &["end to end"]),
    ], Some((Less, "a letter serves only one word; mark what you find in a second grid, and leave the first as it is"))),
    ("Several from one cell", &[("c.c.c|.bbb.|cbabc|.bbb.|c.c.c", "abc", &["a star"])],
        Some((Less, "it counts one occurrence for each first letter; try all eight directions, even after one has matched"))),
    ("A word that overlaps itself", &[
        ("ababab", "abab", &["twice over"]),
        ("aaab", "aab", &["after a false start"]),
    ], Some((Less, "it skips the letters that it has matched, as str.count does; try every cell as a start"))),
    ("A word within another", &[
        ("abcde|.....|abc..", "ab abc abcde bcd", &["its start"]),
        ("abcd", "abcd dcba", &["its reverse"]),
    ], Some((Less, "one word hides another; search for each word on its own"))),
];

/// The topics whose drawings fill their grids.
#[rustfmt::skip]
const BORDERS: &[Topic] = &[
    ("Words that the edge cuts off", &[("c.c.c|.bbb.|..a..|.....|.....", "abcd", EDGES)],
        Some((Greater, "a word that runs off the grid counts as found; reaching the edge before the last letter is a miss"))),
    ("Every edge and corner", &[
        (".cbade.|..fhj..|.g.i.k.|.......|.......|.......|.......",
            "abc ade afg ahi ajk cba eda gfa iha kja", EDGES),
        ("abc|df.|e.g", "abc ade afg bd cba db eda gfa",
            &["top left", "top right", "bottom right", "bottom left"]),
    ], Some((Less, "it misses words that touch an edge; rows and columns run from 0 to their number less 1, so check each < and <="))),
    ("Words that would wrap round", &[
        (".dbf.|..a..|.....|.....|e.c.g", "abc ade afg", EDGES),
        ("b...|.a..|....|...c", "abc", &["a corner"]),
        ("....|..ab|cd..|....", "abcd", &["into the next row"]),
    ], Some((Greater, "a word wraps round the edge, as a negative index does in Python; check that 0 <= row < height and 0 <= column < width"))),
    ("Wide, tall and tiny grids", &[
        ("abc......def|kg........hl|m.i......j.n", "abc agi akm def fed fhj fln", &["wide", "tall"]),
        ("abc..fed", "abc def", &["one row"]),
        ("ab|cd", "ab abcde ad cb", &["2x2"]),
    ], Some((Less, "it takes the grid for a square; keep the number of rows apart from the number of columns"))),
];

/// Every case of `seed`, in the order of the card.
pub(crate) fn cases(seed: &Seed) -> Vec<Case> {
    let random = &mut Random::new(seed);
    let mut cases = Vec::new();
    let mut add = |part, topic, name, input, trap| {
        let label = Label { part, topic, name };
        cases.push(Case { label, input, trap });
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
        for &(topic, drawings, trap) in topics {
            for &(picture, words, names) in drawings {
                for (turns, &name) in names.iter().enumerate() {
                    let input = drawn(picture, words, is_framed, turns, random);
                    add(part, topic, name.to_owned(), input, trap);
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

/// The input of a [`Drawing`] after `turns` to the right. If it `is_framed`, it touches no edge.
fn drawn(picture: &str, words: &str, is_framed: bool, turns: usize, random: &mut Random) -> Input {
    let mut letters = letters(random);
    let (own, filler) = letters.split_at_mut(('a'..='p').count());
    own.sort_unstable();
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
    let mut letter = |mark: char| match mark {
        '.' => filler[random.below(filler.len())],
        _ => own[mark as usize - 'a' as usize],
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

/// A grid of `kinds` different letters, with `count` short words and its own first row.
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
