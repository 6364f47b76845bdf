//! A chapter of any kind, from its keys to its puzzles.

use super::error::{BookError, ListNotes, Place};
use super::manifest::{Files, Table};
use super::mazes::Mazes;
use super::outline::{Kind, Made, Outline, Workshop};
use super::turns;
use super::wordsearches::WordSearches;
use crate::print::{self, Language, Printable, Prose};
use crate::random::Seed;
use crate::rastros;
use crate::series::Generate;

/// The most characters in a chapter of prose, which is about ten pages.
const MAX_PROSE_LEN: usize = 30_000;

/// A chapter whose keys and files have been read.
pub(super) enum Chapter {
    Puzzles(Box<Puzzles>),
    Prose(Prose),
}

/// A chapter of puzzles.
pub(super) struct Puzzles {
    pub(super) outline: Outline,
    recipes: Recipes,
    /// The puzzles, once they are made.
    pub(super) made: Vec<Box<dyn Made>>,
    /// The example for its opening, which only the first chapter of each kind has.
    pub(super) example: Option<Box<dyn Printable>>,
}

/// The options of each puzzle of a chapter.
enum Recipes {
    WordSearches(WordSearches),
    Mazes(Mazes),
    Rastros(Vec<rastros::Options>),
}

impl Chapter {
    /// Reads `table`, in a book of this `language`. Its puzzles get their seeds from `root`.
    pub(super) fn read(
        mut table: Table,
        root: &Seed,
        language: Language,
        files: &mut dyn Files,
        notes: &mut ListNotes,
    ) -> Result<Self, BookError> {
        if !table.has("puzzle") && (table.has("text") || table.has("drawing")) {
            return prose(table).map(Self::Prose);
        }
        let (outline, count) = Outline::read(&mut table, root, language)?;
        let recipes = match outline.kind {
            Kind::WordSearch => {
                Recipes::WordSearches(WordSearches::read(table, count, language, files, notes)?)
            }
            Kind::Maze => Recipes::Mazes(Mazes::read(table, count, files)?),
            Kind::Rastros => Recipes::Rastros(turns::options(&table, count, &[])?),
        };
        Ok(Self::Puzzles(Box::new(Puzzles {
            outline,
            recipes,
            made: Vec::new(),
            example: None,
        })))
    }
}

/// Reads the `table` of a chapter that has no puzzles.
fn prose(mut table: Table) -> Result<Prose, BookError> {
    let mut text = String::new();
    if let Some(key) = table.take("text") {
        text = key.parsed()?;
        if text.chars().nth(MAX_PROSE_LEN).is_some() {
            return Err(key.error(format_args!(
                "a chapter takes up to {MAX_PROSE_LEN} characters; split it in two"
            )));
        }
    }
    let prose = Prose {
        title: table.text("title")?.unwrap_or_default(),
        text,
        drawing: table.parsed("drawing")?,
    };
    match table.keys.first() {
        Some(key) => Err(key.unknown(["title", "text", "drawing", "puzzle"])),
        None => Ok(prose),
    }
}

impl Puzzles {
    /// The number of puzzles.
    pub(super) fn count(&self) -> usize {
        match &self.recipes {
            Recipes::WordSearches(searches) => searches.count(),
            Recipes::Mazes(mazes) => mazes.count(),
            Recipes::Rastros(recipes) => recipes.len(),
        }
    }

    /// The place in the book's file that asks for the puzzle at `index`.
    pub(super) fn place_of(&self, index: usize) -> &Place {
        match &self.recipes {
            Recipes::WordSearches(searches) => searches.place_of(index),
            _ => &self.outline.place,
        }
    }

    /// Refuses a `size` that has no room on the pages of `plan`. It makes no puzzle.
    pub(super) fn check_size(&self, plan: &print::Plan<'_>) -> Result<(), BookError> {
        match &self.recipes {
            Recipes::WordSearches(searches) => searches.check_size(&self.outline, plan),
            Recipes::Mazes(mazes) => mazes.check_size(&self.outline, plan),
            Recipes::Rastros(_) => Ok(()),
        }
    }

    /// Makes the puzzles.
    pub(super) fn make(&mut self, workshop: &mut Workshop<'_>) -> Result<(), BookError> {
        let outline = &self.outline;
        self.made = match &self.recipes {
            Recipes::WordSearches(searches) => searches.make(outline, workshop),
            Recipes::Mazes(mazes) => mazes.make(outline, workshop),
            Recipes::Rastros(recipes) => outline.series(recipes.len(), workshop, |index, seed| {
                let problem = recipes[index].generate(seed);
                problem.map_err(|error| outline.place.error(error))
            }),
        }?;
        Ok(())
    }

    /// The chapter as the pages see it.
    pub(super) fn on_pages(&self) -> print::Chapter<'_> {
        let list_title = |index| match &self.recipes {
            Recipes::WordSearches(searches) => searches.title_of(index),
            _ => None,
        };
        let made = self.made.iter().enumerate();
        let puzzles = made.map(|(index, made)| (made.printable(), list_title(index)));
        print::Chapter {
            example: self.example.as_deref(),
            ..self.outline.on_pages(puzzles)
        }
    }
}
