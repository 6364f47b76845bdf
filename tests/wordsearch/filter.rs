//! Rude and avoided words in generated grids.

use std::collections::BTreeSet;

use tool::Point;
use tool::wordsearch::{Accents, GenerateError, Level, Occurrence, Puzzle};

use crate::recipe::Recipe;

const RUDE: &str = "ass tit shit anus slut arse puta merda cona teta cul pute arsch hure troia";
const LISTS: [&str; 2] = [
    "glass title student shirt history lunch rulers scissors",
    "computador tatuagem canção média régua época túnel",
];

fn generator(words: &str) -> Recipe {
    Recipe::new(words.split(' ')).level(Level::Four)
}

fn letters(puzzle: &Puzzle) -> Vec<&str> {
    let row = |y| (0..puzzle.width()).filter_map(move |x| puzzle.letter(Point::new(x, y)));
    (0..puzzle.height()).flat_map(row).collect()
}

/// The cells of each place where one of `words` stands in `puzzle`, whatever the accents.
fn places(puzzle: &Puzzle, words: &str) -> Vec<BTreeSet<(isize, isize)>> {
    let rows: Vec<_> = letters(puzzle)
        .chunks(puzzle.width())
        .map(|row| row.join(" "))
        .collect();
    let words: Vec<_> = words.split(' ').collect();
    let text = format!(
        "{}\n{}\n{}\n",
        rows.join("\n"),
        words.len(),
        words.join("\n")
    );
    let probe: Puzzle = text.parse().unwrap();
    let cells = |Occurrence {
                     word,
                     first,
                     direction,
                     ..
                 }| {
        let (right, down) = direction.offset();
        let cell = |(steps, _)| {
            (
                first.x.cast_signed() + steps * right,
                first.y.cast_signed() + steps * down,
            )
        };
        (0..).zip(word.chars()).map(cell).collect()
    };
    probe
        .solve(Accents::Ignore)
        .occurrences()
        .unwrap()
        .map(cells)
        .collect()
}

/// The places of the `avoided` words that are not inside one of the `listed`.
fn offences(puzzle: &Puzzle, listed: &str, avoided: &str) -> Vec<BTreeSet<(isize, isize)>> {
    let (own, mut found) = (places(puzzle, listed), places(puzzle, avoided));
    found.retain(|cells| !own.iter().any(|word| cells.is_subset(word)));
    found
}

#[test]
fn no_rude_word_stands_outside_a_listed_one() {
    for words in LISTS {
        let mut unfiltered = 0;
        for seed in 0..12 {
            let sizes = [generator(words).size(10, 10), generator(words)];
            let generator = &sizes[usize::from(seed % 2 == 1)];
            let puzzle = generator.generate(&seed.into()).unwrap();
            assert_eq!(offences(&puzzle, words, RUDE), [], "{words} {seed}");
            assert!(
                puzzle
                    .solve(Accents::Match)
                    .counts()
                    .all(|(_, count)| count == 1)
            );
            let raw = generator.clone().with(|options| options.no_filter = true);
            let raw = raw.generate(&seed.into());
            unfiltered += offences(&raw.unwrap(), words, RUDE).len();
        }
        assert!(unfiltered > 2, "these lists must put the filter to work");
    }
}

#[test]
fn only_offending_filler_is_redrawn() {
    let (words, avoided) = ("река гора озеро", "зек кор");
    let plain = generator(words).size(7, 7);
    let (mut clean, mut mended) = (0, 0);
    for seed in 0..30 {
        let before = plain.generate(&seed.into()).unwrap();
        let after = plain
            .clone()
            .avoid(avoided.split(' '))
            .generate(&seed.into())
            .unwrap();
        assert_eq!(offences(&after, words, avoided), []);
        let found = offences(&before, words, avoided);
        let laid: BTreeSet<_> = places(&before, words).into_iter().flatten().collect();
        if found.iter().any(|cells| cells.is_subset(&laid)) {
            continue;
        }
        let pairs = (0..).zip(letters(&before).into_iter().zip(letters(&after)));
        let changed: Vec<_> = pairs
            .filter(|(_, (old, new))| old != new)
            .map(|(n, _)| (n % 7, n / 7))
            .collect();
        assert!(changed.len() <= found.len());
        assert!(
            changed
                .iter()
                .all(|cell| found.iter().any(|cells| cells.contains(cell)))
        );
        *(if found.is_empty() {
            &mut clean
        } else {
            &mut mended
        }) += 1;
    }
    assert!(clean > 0 && mended > 0, "{clean} clean, {mended} mended");
}

#[test]
fn an_avoided_word_is_kept_out_whatever_its_punctuation_and_ligatures() {
    let words = "oeuf foule feu";
    let plain = generator(words).size(20, 20);
    for (typed, spelled) in [("¡ouo!", "ouo"), ("eœ", "eoe"), ("ﬂe", "fle")] {
        let found =
            |generator: &Recipe| offences(&generator.generate(&1.into()).unwrap(), words, spelled);
        assert_ne!(found(&plain), [], "{typed}");
        assert_eq!(found(&plain.clone().avoid([typed])), [], "{typed}");
    }
}

#[test]
fn a_message_may_hold_what_filler_may_not() {
    let puzzle = generator("zzzzzzzzzzzz")
        .size(12, 2)
        .message("class title")
        .generate(&1.into());
    assert!(
        puzzle
            .unwrap()
            .solve(Accents::Match)
            .leftover()
            .starts_with("classtitle")
    );
}

#[test]
fn a_long_message_spells_no_rude_word_across_its_rows_or_is_refused() {
    let sentence = "this is a test that she has the hats as sisters sit ";
    let (mut clean, mut refused) = (0, 0);
    for copies in [1, 7] {
        let recipe = generator("sun moon").message(&sentence.repeat(copies));
        let side = (copies * 41).isqrt() + 3;
        match recipe.size(side, side).generate(&1.into()) {
            Ok(puzzle) => {
                for cells in places(&puzzle, RUDE) {
                    let rows: BTreeSet<_> = cells.iter().map(|&(_, y)| y).collect();
                    assert_eq!(rows.len(), 1, "{copies} copies: {cells:?}");
                }
                clean += 1;
            }
            Err(GenerateError::SpellsAvoided { .. }) => refused += 1,
            Err(error) => panic!("{error}"),
        }
    }
    assert!(clean > 0 && refused > 0, "{clean} clean, {refused} refused");
}

#[test]
fn a_word_that_cannot_be_avoided_is_named() {
    let avoided = ["ac", "ad", "bc", "bd"];
    let error = generator("ab cd")
        .size(2, 2)
        .avoid(avoided)
        .generate(&1.into())
        .unwrap_err();
    let GenerateError::SpellsAvoided { word, .. } = error else {
        panic!("{error}")
    };
    assert!(avoided.contains(&word.as_str()));
    let roomier = generator("ab cd")
        .avoid(avoided)
        .generate(&1.into())
        .unwrap();
    assert_eq!(offences(&roomier, "ab cd", "ac ad bc bd"), []);
}
