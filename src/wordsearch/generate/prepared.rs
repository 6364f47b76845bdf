//! What must go into a grid, and what must not.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::error::{GenerateError, MAX_MESSAGE_LEN, MAX_SQUARED_LETTERS, MAX_WORDS};
use super::finder::{WordFinder, axis_bit};
use super::options::Options;
use crate::level::Level;
use crate::sort;
use crate::wordsearch::alphabet::{Alphabet, Code, MAX_LETTERS};
use crate::wordsearch::spelling::{self, Accents};
use crate::wordsearch::words::{MAX_WORD_LEN, Words};
use crate::wordsearch::{respelling, script};

/// The built-in words to avoid.
const RUDE_WORDS: &str = include_str!("rude_words.txt");

/// How many letters that are in no word are kept ready, for a cell where every other letter would
/// spell a word.
const BORROWED: usize = 5;

/// The length of a decoy. A solver who has read this many letters expects the rest of the word.
const DECOY_LEN: usize = 4;

/// A word that needs a place of its own.
pub(super) struct WordToPlace {
    /// Its index in the list.
    pub(super) word: usize,
    pub(super) letters: Vec<Code>,
    /// Which of its letters are a Turkish capital I. Such a cell cannot be shared with an İ.
    pub(super) dotless: Vec<usize>,
}

/// The letters for the cells that the words and the message leave.
pub(super) struct Filler {
    /// The letters to draw from, each repeated as often as it should come up. They are the words'
    /// own letters, and at levels 1 to 3 also the alphabet of their script. Digits are left out,
    /// unless the words have nothing else.
    pub(super) common: Vec<Code>,
    /// The same letters, once each.
    pub(super) distinct: Vec<Code>,
    /// Some letters that are in no word, from the words' script if it has any to spare.
    pub(super) borrowed: Vec<Code>,
}

impl Filler {
    /// The filler for a grid that holds `to_place`, out of the list of `words`. The letters that it
    /// brings in are added to `alphabet`.
    fn new(
        to_place: &[WordToPlace],
        words: &[Cow<'_, str>],
        options: &Options,
        alphabet: &mut Alphabet,
    ) -> Self {
        let letters = to_place.iter().flat_map(|word| &word.letters);
        let (mut common, digits): (Vec<Code>, Vec<Code>) =
            letters.partition(|&&code| !alphabet.letter(code).starts_with(char::is_numeric));
        if common.is_empty() {
            common = digits;
        }
        let mut distinct = common.clone();
        sort::ascending(&mut distinct);
        distinct.dedup();

        if matches!(options.level(), Level::One | Level::Two | Level::Three) {
            // At least half of the filler comes evenly from the whole alphabet, so that the words
            // stand out. The rest comes from the words, so that the grid looks like their language.
            let script = Self::script(&distinct, alphabet);
            common.extend(script.repeat(common.len().div_ceil(script.len().max(1))));
            distinct.retain(|code| !script.contains(code));
            distinct.extend(script);
        }

        let taken: BTreeSet<char> = words.iter().flat_map(|word| word.chars()).collect();
        let near = alphabet.letter(distinct[0]).chars().next();
        let start = near.filter(|&letter| letter >= 'α').unwrap_or('a');
        let spare = (start..=char::MAX)
            .chain('a'..start)
            .filter(|letter| letter.is_alphabetic() && !taken.contains(letter))
            .map(String::from)
            .filter(|letter| {
                options.accents().apply(&spelling::fold(letter)) == *letter
                    && options.in_grid(letter) == *letter
            });
        let borrowed = spare
            .take(BORROWED)
            .filter_map(|letter| alphabet.add(&letter))
            .collect();
        Self {
            common,
            distinct,
            borrowed,
        }
    }

    /// The everyday letters of the script that the `used` letters belong to. They are added to
    /// `alphabet`.
    fn script(used: &[Code], alphabet: &mut Alphabet) -> Vec<Code> {
        let own: Vec<_> = used.iter().map(|&code| alphabet.letter(code)).collect();
        // In the scripts of India and South-East Asia, most letters carry a vowel sign. Filler
        // without one would give the words away, so it takes the signs that the words have.
        let signs = own
            .iter()
            .map(|it| it.chars().nth(1).filter(|_| it.chars().count() == 2));
        let bases = script::alphabet(&own).into_iter().zip(signs.cycle());
        let letters = bases.map(|(base, sign)| match sign {
            Some(sign) if base >= 'क' => format!("{base}{sign}"),
            _ => base.to_string(),
        });
        let letters: Vec<_> = letters
            .filter(|it| spelling::is_single(it) && spelling::fold(it) == *it)
            .collect();
        letters.iter().filter_map(|it| alphabet.add(it)).collect()
    }
}

/// The words and the message, in lower-case letters.
pub(super) struct PreparedWords<'a> {
    pub(super) words: &'a Words,
    pub(super) options: &'a Options,
    pub(super) alphabet: Alphabet,
    /// Finds the listed words, to see whether one appears where it was not placed.
    pub(super) listed: WordFinder,
    /// Finds the words that the grid must not spell.
    pub(super) avoided: WordFinder,
    /// The words that the grid must not spell, folded.
    pub(super) to_avoid: Vec<String>,
    /// The words that need a place of their own, longest first. There is at least one.
    pub(super) to_place: Vec<WordToPlace>,
    pub(super) message: Vec<Code>,
    pub(super) filler: Filler,
    /// The decoys: beginnings of words, which stand a second time in the grid and lead nowhere.
    pub(super) decoys: Vec<Vec<Code>>,
}

impl<'a> PreparedWords<'a> {
    /// Checks the words and the message, and spells them in letter codes.
    pub(super) fn new(words: &'a Words, options: &'a Options) -> Result<Self, GenerateError> {
        if !(1..=MAX_WORDS).contains(&words.folded().len()) {
            return Err(GenerateError::WordCount);
        }
        let bare: Vec<_> = words.folded().map(|word| options.in_grid(word)).collect();
        // Words of one length are ordered by their bytes, since Unicode's order may change.
        let mut listed: Vec<(&str, usize)> = bare.iter().map(AsRef::as_ref).zip(0..).collect();
        sort::by_key(&mut listed, |&(folded, _)| {
            (Reverse(spelling::letters(folded).count()), folded)
        });
        // Without accents, two words may be one.
        listed.dedup_by_key(|&mut (folded, _)| folded);
        let mut alphabet = Alphabet::new();
        let mut spelled = vec![Vec::new(); bare.len()];
        for &(folded, word) in &listed {
            spelled[word] = spell(spelling::letters(folded), MAX_WORD_LEN, &mut alphabet)
                .ok_or_else(|| GenerateError::BadWord(words.get(word).to_owned()))?;
        }
        let message = options.message.as_ref().map_or(Ok(Vec::new()), |message| {
            let letters = message_letters(message, options);
            spell(
                letters.iter().map(String::as_str),
                MAX_MESSAGE_LEN,
                &mut alphabet,
            )
            .ok_or(GenerateError::BadMessage)
        })?;

        if spelled
            .iter()
            .map(|word| (word.len() as u64).pow(2))
            .sum::<u64>()
            > MAX_SQUARED_LETTERS
        {
            return Err(GenerateError::TooManyLetters);
        }

        let finder = WordFinder::exact(&spelled, &alphabet);
        let long = listed
            .iter()
            .map(|&(_, word)| &spelled[word])
            .filter(|word| word.len() > DECOY_LEN);
        let decoys = long
            .filter(|_| options.level() == Level::Five)
            .map(|word| word[..DECOY_LEN].to_vec())
            .collect();
        let order = listed.iter().map(|&(_, word)| word);
        let to_place = words_to_place(order, spelled, words, options);
        let filler = Filler::new(&to_place, &bare, options, &mut alphabet);
        let to_avoid = to_avoid(options);
        // A grid without accents keeps й and ñ, but the solver's --ignore-accents reads them as и
        // and n. A word must not appear a second time in that reading either.
        let is_kept = |letter| options.ignore_accents && alphabet.find(letter).is_some();
        let finder = if is_kept("й") || is_kept("ñ") {
            WordFinder::ignoring_accents(&bare, &alphabet)
        } else {
            finder
        };
        Ok(Self {
            words,
            options,
            listed: finder,
            avoided: WordFinder::ignoring_accents(&to_avoid, &alphabet),
            to_avoid,
            alphabet,
            filler,
            to_place,
            message,
            decoys,
        })
    }

    /// The letters of the longest word.
    pub(super) fn longest(&self) -> usize {
        self.to_place[0].letters.len()
    }

    /// A number of cells below which the words cannot possibly fit.
    ///
    /// At level 1 words do not cross, so every letter takes a cell. Otherwise there are two bounds.
    /// Each different letter needs a cell. And each different run of four letters needs a starting
    /// cell and an axis, which no other run can share.
    pub(super) fn min_cells(&self) -> usize {
        if self.options.level() == Level::One {
            return self.cells(100);
        }
        let runs = self
            .to_place
            .iter()
            .flat_map(|word| word.letters.windows(word.letters.len().min(4)));
        let packed = |run: &mut dyn Iterator<Item = &Code>| {
            run.fold(0, |all, &code| all << 16 | u64::from(code))
        };
        let mut runs: Vec<_> = runs
            .map(|run| packed(&mut run.iter()).min(packed(&mut run.iter().rev())))
            .collect();
        sort::ascending(&mut runs);
        runs.dedup();
        let axes = self
            .options
            .allowed_directions()
            .iter()
            .fold(0_u8, |axes, &direction| axes | axis_bit(direction));
        let letters: BTreeSet<_> = self.to_place.iter().flat_map(|it| &it.letters).collect();
        (runs.len() / axes.count_ones() as usize).max(letters.len())
    }

    /// The cells of a grid that has `percent` of them for each 100 letters of the words, and one for
    /// each letter of the message.
    pub(super) fn cells(&self, percent: usize) -> usize {
        let letters: usize = self.to_place.iter().map(|word| word.letters.len()).sum();
        letters * percent / 100 + self.message.len()
    }
}

/// The words that need a place of their own, taken in `order`. `spelled` has each one's letters.
///
/// Where words may run backwards, a word and its reverse (`amor` and `roma`) share one place. With
/// a place each, both would stand in the grid twice.
fn words_to_place(
    order: impl Iterator<Item = usize>,
    mut spelled: Vec<Vec<Code>>,
    words: &Words,
    options: &Options,
) -> Vec<WordToPlace> {
    let directions = options.allowed_directions();
    let may_share = (directions.iter()).all(|it| directions.contains(&it.opposite()));
    let is_turkish =
        !options.ignore_accents && script::is_turkish([words.characters()].into_iter());
    let (mut to_place, mut reverses) = (Vec::new(), BTreeSet::new());
    for word in order {
        let letters = std::mem::take(&mut spelled[word]);
        if may_share && reverses.contains(&letters) {
            continue;
        }
        reverses.insert(letters.iter().rev().copied().collect::<Vec<_>>());
        let dotless = is_turkish.then(|| script::dotless_places(words.get(word)));
        to_place.push(WordToPlace {
            word,
            letters,
            dotless: dotless.unwrap_or_default(),
        });
    }
    to_place
}

/// The letters that `message` puts in the grid.
pub(crate) fn message_letters(message: &str, options: &Options) -> Vec<String> {
    let folded = spelling::fold(message);
    let folded = options.in_grid(&folded);
    let letters =
        spelling::letters(&folded).filter(|letter| letter.starts_with(char::is_alphanumeric));
    letters.map(str::to_owned).collect()
}

/// The folded words that a grid made with `options` must not spell.
fn to_avoid(options: &Options) -> Vec<String> {
    let lines = RUDE_WORDS
        .lines()
        .filter(|line| !line.starts_with('#') && !options.no_filter);
    let mut words: Vec<_> = lines
        .flat_map(str::split_whitespace)
        .map(str::to_owned)
        .collect();
    for word in &options.avoid {
        let mut folded = spelling::fold(word).into_owned();
        folded.retain(|one| !one.is_ascii_punctuation() && !spelling::is_punctuation(one));
        // A grid may write ß, œ or ﬂ as two letters.
        let expanded =
            (!folded.is_ascii()).then(|| respelling::fold_fully(&folded, Accents::Ignore));
        words.push(folded);
        words.extend(expanded);
    }
    words
}

/// The codes of `letters`, if there are from 1 to `max_len` and each may stand in a printed grid.
fn spell<'a>(
    letters: impl Iterator<Item = &'a str>,
    max_len: usize,
    alphabet: &mut Alphabet,
) -> Option<Vec<Code>> {
    let code = |letter: &str| {
        let code = spelling::can_be_laid(letter).then(|| alphabet.add(letter))??;
        (usize::from(code) < MAX_LETTERS - BORROWED).then_some(code)
    };
    let codes: Vec<Code> = letters.take(max_len + 1).map(code).collect::<Option<_>>()?;
    (1..=max_len).contains(&codes.len()).then_some(codes)
}
