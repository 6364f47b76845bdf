//! Spotting words in a grid that is still changing, one cell at a time.

use std::collections::BTreeMap;

use crate::grid::{Direction, Point};
use crate::wordsearch::alphabet::{Alphabet, Code};
use crate::wordsearch::spelling::{self, Accents};
use crate::wordsearch::trie::{ROOT, Trie};

/// The letter of a cell that has none yet.
pub(super) const EMPTY: Code = 0;

/// The width and the height of a grid.
pub(super) type Size = (usize, usize);

/// The points from `first` to the edge of a grid of `size`.
pub(super) fn ray(first: Point, direction: Direction, size: Size) -> impl Iterator<Item = Point> {
    std::iter::successors(Some(first), move |point| point.moved(direction, 1, size))
}

/// One bit for each of the four axes. A direction and its opposite have the same.
pub(super) const fn axis_bit(direction: Direction) -> u8 {
    1 << (direction as usize % 4)
}

/// A trie of words that reads a grid's codes.
pub(super) struct WordFinder {
    trie: Trie,
    /// The trie's letter for each code; 0, or missing, for one that is in no word.
    letters: Vec<u16>,
    longest: usize,
}

impl WordFinder {
    /// A finder of `words` just as they are spelled in `alphabet`.
    pub(super) fn exact(words: &[Vec<Code>], alphabet: &Alphabet) -> Self {
        Self::new(
            words,
            (0..=Code::MAX).take(alphabet.letters().len()).collect(),
        )
    }

    /// A finder of the folded `words` among the letters of `alphabet`, whatever their accents.
    pub(super) fn ignoring_accents(words: &[impl AsRef<str>], alphabet: &Alphabet) -> Self {
        let mut numbers = BTreeMap::new();
        // The trie is quickest with letters numbered below 32. The grid is in lower case, so no
        // numbers are wasted on capitals.
        let number = |letter| {
            let next = u16::try_from(numbers.len() + 1).unwrap_or(0);
            let is_used = |first: char| first.is_alphanumeric() && !first.is_ascii_uppercase();
            let bare = Accents::Ignore.apply(letter);
            let number = bare
                .starts_with(is_used)
                .then(|| *numbers.entry(bare).or_insert(next));
            number.unwrap_or(0)
        };
        let letters = alphabet.letters().map(number).collect();
        let spell = |word: &str| {
            let number = |letter| numbers.get(&Accents::Ignore.apply(letter)[..]).copied();
            let spelled: Option<Vec<u16>> = spelling::letters(word).map(number).collect();
            spelled.unwrap_or_default()
        };
        Self::new(
            &words
                .iter()
                .map(|word| spell(word.as_ref()))
                .collect::<Vec<_>>(),
            letters,
        )
    }

    /// A finder of `words`, which are spelled in the `letters` that codes stand for.
    fn new(words: &[Vec<u16>], letters: Vec<u16>) -> Self {
        Self {
            trie: Trie::new(&words.iter().map(Vec::as_slice).collect::<Vec<_>>()),
            letters,
            longest: words.iter().map(Vec::len).max().unwrap_or(0),
        }
    }

    /// The words that `codes` begins with, each with its length.
    pub(super) fn starting(
        &self,
        codes: impl Iterator<Item = Code>,
    ) -> impl Iterator<Item = (usize, usize)> {
        self.trie
            .words_starting(codes.map(|code| self.letter(code)))
    }

    /// Whether no word starts with `code`.
    pub(super) fn starts_none(&self, code: Code) -> bool {
        self.trie.child(ROOT, self.letter(code)).is_none()
    }

    /// The trie's letter for `code`.
    fn letter(&self, code: Code) -> u16 {
        self.letters.get(usize::from(code)).copied().unwrap_or(0)
    }

    /// Whether some word passes through `point`, in any direction. A word that lies wholly within
    /// the cells of `own` does not count. The number of letters read is added to `looks`.
    pub(super) fn reads_through(
        &self,
        point: Point,
        own: &[Point],
        (size, code_at): (Size, impl Fn(Point) -> Code),
        looks: &mut u64,
    ) -> bool {
        Direction::ALL.into_iter().any(|direction| {
            let behind = ray(point, direction.opposite(), size).take(self.longest);
            let firsts = behind.take_while(|&first| code_at(first) != EMPTY);
            firsts.enumerate().any(|(back, first)| {
                let codes = ray(first, direction, size).map(&code_at);
                let is_own = |steps| {
                    let end = first.moved(direction, steps, size);
                    end.is_some_and(|end| own.contains(&end))
                };
                let mut words = self.starting(codes.inspect(|_| *looks += 1));
                words.any(|(_, length)| length > back && !(is_own(0) && is_own(length - 1)))
            })
        })
    }
}
