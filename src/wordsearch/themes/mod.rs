//! The built-in themes: ready lists of words, each with a title and a drawing.
//!
//! The lists are the model-written text files in this folder. A blank line separates one theme from
//! the next, and a theme looks like this:
//!
//! ```text
//! [fazenda farm] 🚜 Na fazenda
//! 🐄 vaca, 🐖 porco, pato, cerca
//! ```
//!
//! The brackets hold its name and, if English has the same theme, the English name. Then come its
//! drawing and its title. The words follow between commas, each after its picture if it has one.

use std::sync::LazyLock;

use serde::Serialize;

use super::read::WordList;
use super::spelling::{self, Accents};
use super::words::Words;
use crate::picture::Drawing;
use crate::print::Language;
use crate::sort;
use crate::text::{excerpt, quote};

/// The English themes.
static ENGLISH: LazyLock<Vec<Theme>> = LazyLock::new(|| {
    read(
        include_str!("en-adults.txt"),
        include_str!("en-children.txt"),
    )
});
/// The themes in Brazilian Portuguese.
static PORTUGUESE: LazyLock<Vec<Theme>> = LazyLock::new(|| {
    read(
        include_str!("pt-adults.txt"),
        include_str!("pt-children.txt"),
    )
});

/// How many themes are offered in place of one that does not exist.
const SUGGESTIONS: usize = 3;

/// A built-in list of words.
///
/// ```
/// use tool::{picture::Language, wordsearch::Theme};
///
/// let farm = Theme::named("farm", Language::English)?;
/// assert!(farm.title == "On the Farm" && farm.words().any(|word| word == "cow"));
/// # Ok::<(), tool::wordsearch::ThemeError>(())
/// ```
#[derive(Debug)]
#[non_exhaustive]
pub struct Theme {
    /// What `--theme` calls it.
    pub name: &'static str,
    /// The heading of its pages.
    pub title: &'static str,
    /// The drawing beside that heading.
    pub drawing: Drawing,
    /// Whether it has easy words, many of them with pictures.
    pub is_for_children: bool,
    /// For a Portuguese theme, the name of the same one in English. That name finds it too.
    pub english_name: Option<&'static str>,
    /// Its words and their pictures, as the file has them.
    body: &'static str,
}

/// Why there is no theme of some name.
///
/// ```
/// use tool::{picture::Language, wordsearch::Theme};
/// let error = Theme::named("frm", Language::English).unwrap_err();
/// assert!(error.to_string().contains("farm"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ThemeError {
    /// No theme has this name.
    #[error(
        "there is no theme {}; the nearest are {}, and `tool wordsearch themes` lists them all",
        quote(name),
        nearest.join(", ")
    )]
    #[non_exhaustive]
    UnknownTheme {
        /// What was asked for.
        name: String,
        /// The names that are most like it, the best first.
        nearest: Vec<&'static str>,
    },
    /// English was asked for, but only a Portuguese theme has this name.
    #[error("the theme {} is in Portuguese; set the language to pt", quote(name))]
    #[non_exhaustive]
    ThemeInPortuguese {
        /// What was asked for.
        name: String,
    },
    /// The language has no themes.
    #[error("the built-in themes are in en and pt only; in another language, give your own words")]
    NoThemes,
}

impl Theme {
    /// The themes of `language`: first those for adults, then those for children. Portugal gets the
    /// Brazilian ones, and Spanish has none.
    #[must_use]
    pub fn all(language: Language) -> &'static [Self] {
        match language {
            Language::English => &ENGLISH,
            Language::Portuguese | Language::EuropeanPortuguese => &PORTUGUESE,
            Language::Spanish => &[],
        }
    }

    /// The theme of `language` with this name or title. Case, accents and hyphens do not matter.
    ///
    /// # Errors
    ///
    /// If there is none.
    pub fn named(name: &str, language: Language) -> Result<&'static Self, ThemeError> {
        let (themes, name) = (Self::all(language), excerpt(name));
        let wanted = simplified(&name);
        let is_wanted = |theme: &&Self| theme.names().any(|name| name == wanted);
        if let Some(theme) = themes.iter().find(is_wanted) {
            return Ok(theme);
        }
        if themes.is_empty() {
            return Err(ThemeError::NoThemes);
        }
        if PORTUGUESE.iter().any(|theme| is_wanted(&theme)) {
            return Err(ThemeError::ThemeInPortuguese { name });
        }
        let ranked = themes.iter().map(|it| (it.distance(&wanted), it.name));
        let mut ranked: Vec<_> = ranked.collect();
        sort::ascending(&mut ranked);
        let nearest = ranked.iter().take(SUGGESTIONS).map(|it| it.1).collect();
        Err(ThemeError::UnknownTheme { name, nearest })
    }

    /// Its words.
    pub fn words(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.entries().map(|(word, _)| word)
    }

    /// Its words, each with its picture if it has one.
    pub fn entries(&self) -> impl Iterator<Item = (&'static str, Option<Drawing>)> + use<> {
        self.body.split(',').map(|entry| {
            let entry = entry.trim();
            let (first, rest) = entry.split_once(' ').unwrap_or_default();
            Drawing::from_emoji(first).map_or((entry, None), |picture| (rest, Some(picture)))
        })
    }

    /// Its words as a list with its title: all of them, or `only_pictured` ones.
    pub(crate) fn list(&self, only_pictured: bool) -> WordList {
        let entries = self.entries();
        let entries = entries
            .filter(|(_, picture)| picture.is_some() || !only_pictured)
            .map(|(word, picture)| (word, "", picture.map_or("", Drawing::emoji)));
        let words = Words::with_entries(entries, None).expect("a theme is far below the limits");
        let mut list = WordList::default().part(words);
        list.title = Some(self.title.to_owned());
        list
    }

    /// Everything that it may be called, [`simplified`].
    fn names(&self) -> impl Iterator<Item = String> {
        let names = [self.name, self.title].into_iter().chain(self.english_name);
        names.map(simplified)
    }

    /// How many edits turn the [`simplified`] text `wanted` into one of its names. It is 0 if one of
    /// those holds the text, or if the text is one of its words: `dog` should suggest `pets`.
    fn distance(&self, wanted: &str) -> usize {
        if self.names().any(|name| name.contains(wanted))
            || self.words().any(|word| simplified(word) == wanted)
        {
            return 0;
        }
        let distances = self.names().map(|name| strsim::osa_distance(wanted, &name));
        distances.min().unwrap_or(usize::MAX)
    }
}

/// `name` in lower case, without accents, spaces or punctuation.
fn simplified(name: &str) -> String {
    let mut letters = Accents::Ignore.apply(&spelling::fold(name)).into_owned();
    letters.retain(char::is_alphanumeric);
    letters
}

/// The themes in one language's two files.
fn read(adults: &'static str, children: &'static str) -> Vec<Theme> {
    let theme = |text: &'static str, is_for_children| {
        let (heading, body) = text.trim().split_once('\n')?;
        let (names, rest) = heading.strip_prefix('[')?.split_once("] ")?;
        let (emoji, title) = rest.split_once(' ')?;
        let mut names = names.split(' ');
        Some(Theme {
            name: names.next()?,
            english_name: names.next(),
            title: title.trim(),
            drawing: Drawing::from_emoji(emoji)?,
            is_for_children,
            body,
        })
    };
    let mut themes = Vec::new();
    for (file, is_for_children) in [(adults, false), (children, true)] {
        // Splitting at the brackets works too where Git has changed the line ends.
        let starts = file.match_indices('[').map(|(start, _)| start);
        let ends = starts.clone().skip(1).chain([file.len()]);
        themes.extend(starts.zip(ends).map(|(start, end)| {
            theme(&file[start..end], is_for_children).expect("the tests read every theme")
        }));
    }
    themes
}
