//! What must go into a grid, and what must not.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::error::{GenerateError, MAX_MESSAGE_LEN, MAX_SQUARED_LETTERS, MAX_WORDS};
use super::finder::WordFinder;
use super::options::Options;
use crate::level::Level;
use crate::wordsearch::alphabet::{Alphabet, Code, MAX_LETTERS};
use crate::wordsearch::spelling::{self, Accents};
use crate::wordsearch::words::{MAX_WORD_LEN, Words};
use crate::wordsearch::{respelling, script};

/// The built-in words to avoid.
const RUDE_WORDS: &str = include_str!("rude_words.txt");

/// The letters from outside the words that filler falls back on.
const BORROWED: usize = 5;

/// The letters of a decoy. A solver who has read so many believes in the word.
const DECOY: usize = 4;

/// A word that needs a place of its own.
pub(super) struct WordToPlace {
    /// Its place in the list.
    pub(super) word: usize,
    pub(super) letters: Vec<Code>,
    /// The places of those that are a Turkish capital I, and so cannot be shared with an İ.
    pub(super) dotless: Vec<usize>,
}

/// The letters for the cells that the words and the message leave.
pub(super) struct Filler {
    /// The words' letters, each as often as it is in them, and at levels 1 to 3 their script's
    /// too. Digits count only if all are.
    pub(super) common: Vec<Code>,
    /// The same letters, once each.
    pub(super) distinct: Vec<Code>,
    /// Some letters that are in no word, from the words' script if it has any to spare.
    pub(super) borrowed: Vec<Code>,
}

impl Filler {
    /// The filler round `to_place`, which show all `words`. Adds what it borrows to `alphabet`.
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
        distinct.sort_unstable();
        distinct.dedup();

        if matches!(options.level(), Level::One | Level::Two | Level::Three) {
            // Half or more comes evenly from the script, so that words stand out. The rest keeps
            // the look of their language, in which an accent is rare.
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

    /// The everyday letters of the script of those that are `used`, which are added to `alphabet`.
    fn script(used: &[Code], alphabet: &mut Alphabet) -> Vec<Code> {
        let own: Vec<_> = used.iter().map(|&code| alphabet.letter(code)).collect();
        // From Devanagari on, most letters carry a vowel sign, and bare filler would give the words away.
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
    /// Every word, to see where one appears unbidden.
    pub(super) listed: WordFinder,
    /// The words that the grid must not spell.
    pub(super) avoided: WordFinder,
    /// The same words, folded.
    pub(super) to_avoid: Vec<String>,
    /// The words that are not part of another, longest first. There is at least one.
    pub(super) to_place: Vec<WordToPlace>,
    pub(super) message: Vec<Code>,
    pub(super) filler: Filler,
    /// The starts of words that are to stand a second time, and lead nowhere.
    pub(super) decoys: Vec<Vec<Code>>,
}

impl<'a> PreparedWords<'a> {
    /// Checks and spells the words and the message. `is_turkish` keeps I and İ from crossing.
    pub(super) fn new(
        words: &'a Words,
        options: &'a Options,
        is_turkish: bool,
    ) -> Result<Self, GenerateError> {
        if !(1..=MAX_WORDS).contains(&words.folded().len()) {
            return Err(GenerateError::WordCount);
        }
        let bare: Vec<_> = words.folded().map(|word| options.in_grid(word)).collect();
        // In an order of our own: Unicode's may change, and a seed's puzzle may not.
        let mut listed: Vec<(&str, usize)> = bare.iter().map(AsRef::as_ref).zip(0..).collect();
        listed.sort_by_cached_key(|&(folded, _)| {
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

        // Laying a word reads through each of its letters from each of its letters.
        if spelled
            .iter()
            .map(|word| (word.len() as u64).pow(2))
            .sum::<u64>()
            > MAX_SQUARED_LETTERS
        {
            return Err(GenerateError::TooManyLetters);
        }

        let finder = WordFinder::exact(&spelled, &alphabet);
        let mut is_shown = vec![false; spelled.len()];
        let ways = options.ways();
        let runs_both_ways = ways.iter().all(|way| ways.contains(&way.opposite()));
        let long = listed
            .iter()
            .map(|&(_, word)| &spelled[word])
            .filter(|word| word.len() > DECOY);
        let decoys = long
            .filter(|_| options.level() == Level::Five)
            .map(|word| word[..DECOY].to_vec())
            .collect();
        let mut to_place = Vec::new();
        for (_, word) in listed {
            if is_shown[word] {
                continue;
            }
            let letters = std::mem::take(&mut spelled[word]);
            // A word that shows backwards still needs its own place where no word runs backwards.
            let backwards = letters
                .iter()
                .rev()
                .copied()
                .filter(|_| runs_both_ways)
                .collect();
            for reading in [&letters, &backwards] {
                for start in 0..reading.len() {
                    let parts = finder.starting(reading[start..].iter().copied());
                    parts.for_each(|(part, _)| is_shown[part] = true);
                }
            }
            let dotless = is_turkish.then(|| script::dotless_places(words.get(word)));
            to_place.push(WordToPlace {
                word,
                letters,
                dotless: dotless.unwrap_or_default(),
            });
        }
        let filler = Filler::new(&to_place, &bare, options, &mut alphabet);
        let to_avoid = to_avoid(options);
        // A search that ignores accents takes a kept й for и, so neither may spell a word twice.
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

    /// The fewest cells that could hold the words. Each different run of four letters starts at a
    /// cell and along an axis of its own, each different letter takes a cell, and words that may
    /// not cross share none.
    pub(super) fn fewest_cells(&self) -> usize {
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
        runs.sort_unstable();
        runs.dedup();
        let axes = self
            .options
            .ways()
            .iter()
            .fold(0_u8, |axes, &way| axes | 1 << (way as usize % 4));
        let letters: BTreeSet<_> = self.to_place.iter().flat_map(|it| &it.letters).collect();
        (runs.len() / axes.count_ones() as usize).max(letters.len())
    }

    /// The cells that `percent` of the words' letters take, with the message.
    pub(super) fn cells(&self, percent: usize) -> usize {
        let letters: usize = self.to_place.iter().map(|word| word.letters.len()).sum();
        letters * percent / 100 + self.message.len()
    }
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

/// The codes of `letters`, if they are from 1 to `most` and each may stand in a printed grid.
fn spell<'a>(
    letters: impl Iterator<Item = &'a str>,
    most: usize,
    alphabet: &mut Alphabet,
) -> Option<Vec<Code>> {
    let code = |letter: &str| {
        let code = spelling::can_be_laid(letter).then(|| alphabet.add(letter))??;
        (usize::from(code) < MAX_LETTERS - BORROWED).then_some(code)
    };
    let codes: Vec<Code> = letters.take(most + 1).map(code).collect::<Option<_>>()?;
    (1..=most).contains(&codes.len()).then_some(codes)
}
