//! Short ways to ask the library for a puzzle.

use tool::wordsearch::{GenerateError, Level, Options, Puzzle, SheetError, WordList};
use tool::{Generate, Seed};

/// Options that can be changed in a chain of calls.
#[derive(Clone)]
pub(crate) struct Recipe(pub(crate) Options);

impl Recipe {
    pub(crate) fn new(words: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let mut options = Options::default();
        options.words = WordList::new(words.into_iter().map(|word| (word, ""))).unwrap();
        Self(options)
    }

    pub(crate) fn with(mut self, change: impl FnOnce(&mut Options)) -> Self {
        change(&mut self.0);
        self
    }

    pub(crate) fn size(self, width: usize, height: usize) -> Self {
        self.with(|options| options.size = Some((width, height)))
    }

    pub(crate) fn level(self, level: Level) -> Self {
        self.with(|options| options.level = Some(level))
    }

    pub(crate) fn message(self, text: &str) -> Self {
        self.with(|options| options.message = Some(text.into()))
    }

    pub(crate) fn avoid<'a>(self, words: impl IntoIterator<Item = &'a str>) -> Self {
        self.with(|options| options.avoid = words.into_iter().map(String::from).collect())
    }

    pub(crate) fn generate(&self, seed: &Seed) -> Result<Puzzle, GenerateError> {
        match self.0.generate(seed) {
            Ok(sheet) => Ok(sheet.puzzle().clone()),
            Err(SheetError::Generate(error)) => Err(error),
            Err(error) => panic!("{error}"),
        }
    }
}
