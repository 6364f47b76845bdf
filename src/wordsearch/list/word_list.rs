//! A list of words that is ready to use.

use std::collections::HashMap;
use std::fmt;

use super::draft::{Draft, Entry};
use super::view::RowRole;
use crate::text::{counted, excerpt, quote};
use crate::wordsearch::letter_grid::LetterGrid;
use crate::wordsearch::read_error::{Cause, MAX_CLUE_LEN, ReadError, ReadWarning};
use crate::wordsearch::spelling;
use crate::wordsearch::words::{MAX_WORDS, Words, can_be_laid, some_of};

/// Words with their clues, and how their text was understood. It displays as what was taken.
///
/// ```
/// let list: tool::wordsearch::WordList = "dog: it barks\ncat: it purrs".parse().unwrap();
/// assert_eq!(list.entries().next(), Some(("cat", Some("it purrs"))));
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct WordList {
    pub(crate) words: Words,
    /// The line that was taken as its title.
    pub title: Option<String>,
    /// What was left out of the text.
    pub warnings: Vec<ReadWarning>,
    /// The same words by theme, each with its title, if the file has several themes.
    pub themes: Vec<Self>,
    /// The first few words, in the file's order.
    first: Vec<String>,
    /// Names the entries that no grid can hold, such as `1+1`. They are not among the words.
    pub(crate) unusable: Option<ReadError>,
}

impl WordList {
    /// The list of these words, each with its clue or with `""`. Both are taken as they are.
    ///
    /// # Errors
    ///
    /// If the list, a clue or a letter is far too long. An error's line counts the words from 1.
    pub fn new(
        entries: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>,
    ) -> Result<Self, ReadError> {
        let given = entries.into_iter().take(MAX_WORDS + 1).zip(1..);
        let entries =
            given.map(|((word, clue), line)| Entry::plain(line, word.as_ref(), clue.as_ref()));
        Self::of(&entries.collect::<Vec<_>>(), None)
    }

    /// The list that `draft` has read. Its words are to be found in `grid`, if there is one yet.
    pub(in crate::wordsearch) fn from_draft(
        draft: Draft<'_>,
        grid: Option<&LetterGrid>,
    ) -> Result<Self, ReadError> {
        if let Some(question) = draft.question {
            return Err(Cause::Question(Box::new(question)).into());
        }
        let left_out = draft.rows.iter().filter(|it| it.role == RowRole::LeftOut);
        Ok(Self {
            title: draft.title.map(excerpt),
            warnings: Vec::from_iter(ReadWarning::left_out(left_out.map(|row| row.line))),
            themes: Self::by_theme(&draft.entries)?,
            ..Self::of(&draft.entries, grid)?
        })
    }

    /// The list of `entries`, without a title or themes.
    fn of(entries: &[Entry<'_>], grid: Option<&LetterGrid>) -> Result<Self, ReadError> {
        /// Enough to show which column was taken, and that no heading was.
        const SHOWN: usize = 3;
        if let Some(long) = entries
            .iter()
            .find(|it| it.clue.chars().nth(MAX_CLUE_LEN).is_some())
        {
            return Err(Cause::LongClue.at(long.line));
        }
        let (usable, unusable): (Vec<_>, Vec<_>) =
            (entries.iter()).partition(|entry| grid.is_some() || can_be_laid(&entry.word));
        let clues = merged_clues(&usable);
        let clue = |word| clues.get(&spelling::fold(word)).map_or("", String::as_str);
        let given = usable.iter().map(|it| {
            (
                it.word.as_str(),
                if clues.is_empty() { "" } else { clue(&it.word) },
                it.picture,
            )
        });
        let words = Words::with_entries(given, grid).map_err(|error| {
            ReadError::from(error).located_among(entries.iter().map(|it| (it.line, &*it.word)))
        })?;
        let unusable = unusable.iter().map(|entry| (entry.line, &*entry.word));
        Ok(Self {
            words,
            unusable: ReadError::unusable(unusable),
            first: usable
                .iter()
                .take(SHOWN)
                .map(|it| excerpt(&it.word))
                .collect(),
            ..Self::default()
        })
    }

    /// A list for each theme of `entries`, in the file's order. There are none unless there are
    /// several, and every entry is in one.
    fn by_theme(entries: &[Entry<'_>]) -> Result<Vec<Self>, ReadError> {
        let is_one = entries.iter().all(|it| it.theme == entries[0].theme);
        if is_one || entries.iter().any(|it| it.theme.is_empty()) {
            return Ok(Vec::new());
        }
        let (mut themes, mut places) = (Vec::<Vec<Entry<'_>>>::new(), HashMap::new());
        for entry in entries {
            let place = *places.entry(entry.theme).or_insert(themes.len());
            themes.resize_with(themes.len().max(place + 1), Vec::new);
            themes[place].push(entry.clone());
        }
        let list = |entries: &Vec<Entry<'_>>| {
            let title = Some(excerpt(entries[0].theme));
            Self::of(entries, None).map(|list| Self { title, ..list })
        };
        themes.iter().map(list).collect()
    }

    /// The words in alphabetical order, each with its clue.
    #[must_use]
    pub fn entries(&self) -> impl ExactSizeIterator<Item = (&str, Option<&str>)> {
        self.words()
            .enumerate()
            .map(|(index, word)| (word, self.words.clue(index)))
    }

    /// A list of some of its `words`, under its title.
    pub(crate) fn part(&self, words: Words) -> Self {
        Self {
            words,
            title: self.title.clone(),
            ..Self::default()
        }
    }

    /// How many of the words have a clue.
    #[doc(hidden)]
    #[must_use]
    pub fn clue_count(&self) -> usize {
        self.entries().filter_map(|(_, clue)| clue).count()
    }

    /// The warning that names the entries which no grid can hold. It applies when words are picked
    /// from the list; when all are wanted, such an entry is an error.
    #[doc(hidden)]
    #[must_use]
    pub fn unpickable(&self) -> Option<ReadWarning> {
        self.unusable.as_ref()?.as_left_out()
    }

    /// The distinct words in alphabetical order, each as it was first typed.
    #[must_use]
    pub fn words(&self) -> impl ExactSizeIterator<Item = &str> {
        self.words.typed()
    }
}

/// The clue of each word that has one, by the word's folded form. A word that is given twice with
/// different clues gets both.
fn merged_clues<'e>(entries: &[&'e Entry<'_>]) -> HashMap<std::borrow::Cow<'e, str>, String> {
    let mut clues = HashMap::<_, String>::new();
    for entry in entries.iter().filter(|entry| !entry.clue.is_empty()) {
        let clue = clues.entry(spelling::fold(&entry.word)).or_default();
        let is_new = *clue != entry.clue && !clue.split(" / ").any(|known| known == entry.clue);
        if is_new && clue.len() <= MAX_CLUE_LEN {
            clue.extend([if clue.is_empty() { "" } else { " / " }, &entry.clue]);
        }
    }
    clues
}

impl fmt::Display for WordList {
    /// Writes what was taken, such as `12 words and 0 clues: "cow", "pig", "hen", ...`.
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = counted(self.words().len(), "word");
        let clues = counted(self.clue_count(), "clue");
        write!(out, "{words} and {clues}: {}", some_of(&self.first))?;
        if self.words().len() > self.first.len() {
            write!(out, ", ...")?;
        }
        if let Some(title) = &self.title {
            write!(out, " (title {})", quote(title))?;
        }
        let themes: Vec<_> = self.themes.iter().flat_map(|it| &it.title).collect();
        if !themes.is_empty() {
            write!(out, " (themes {})", some_of(&themes))?;
        }
        Ok(())
    }
}
