//! What every chapter of puzzles has, whatever their kind: titles, a seed and a share of the page.

use std::collections::HashSet;

use serde_json::Value;

use super::error::{BookError, Cause, Place};
use super::manifest::{Key, Table};
use super::turns::{Count, turn};
use crate::print::{self, Entry, Language, PerPage, Plan, Printable};
use crate::random::Seed;
use crate::series::{self, Generated, MAX_PUZZLES, Seeded, SeriesError};

/// A kind of puzzle.
#[derive(Clone, Copy, PartialEq, Eq, serde::Deserialize, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Kind {
    WordSearch,
    Maze,
    Rastros,
}

impl Kind {
    /// The title of a chapter that has none of its own.
    pub(super) fn title(self, language: Language) -> &'static str {
        language.pick(match self {
            Kind::WordSearch => [
                "Word searches",
                language.portuguese("Caça-palavras", "Sopas de letras"),
                "Sopas de letras",
            ],
            Kind::Maze => ["Mazes", "Labirintos", "Laberintos"],
            Kind::Rastros => ["Rastros"; 3],
        })
    }

    /// So many puzzles of this kind, in words: `40 mazes`.
    pub(super) fn counted(self, count: usize, language: Language) -> String {
        let noun = match (self, count) {
            (Kind::WordSearch, 1) => [
                "word search",
                language.portuguese("caça-palavras", "sopa de letras"),
                "sopa de letras",
            ],
            (Kind::Maze, 1) => ["maze", "labirinto", "laberinto"],
            (Kind::Rastros, 1) => [
                "Rastros problem",
                "problema de Rastros",
                "problema de Rastros",
            ],
            (Kind::Rastros, _) => [
                "Rastros problems",
                "problemas de Rastros",
                "problemas de Rastros",
            ],
            _ => return format!("{count} {}", self.title(language).to_lowercase()),
        };
        format!("{count} {}", language.pick(noun))
    }
}

/// A puzzle of any kind, with its seed.
pub(super) trait Made {
    /// What draws it.
    fn printable(&self) -> &dyn Printable;
    /// What its `generate --json` says of it.
    fn json(&self) -> Value;
}

impl<P: Generated> Made for Seeded<P> {
    fn printable(&self) -> &dyn Printable {
        &self.puzzle
    }

    fn json(&self) -> Value {
        let series = serde_json::to_value(series::series_json(std::slice::from_ref(self)));
        series.unwrap_or_default()["puzzles"][0].take()
    }
}

/// What a chapter is told about its book while it makes its puzzles.
pub(super) struct Workshop<'a> {
    /// How much room the pages have.
    pub(super) plan: &'a Plan<'a>,
    /// The number of puzzles in the chapters before it.
    pub(super) done: usize,
    /// The digests of those puzzles, which must not be repeated.
    pub(super) seen: HashSet<u64>,
    /// It is told how many puzzles of the book are made.
    pub(super) progress: &'a mut dyn FnMut(usize),
}

/// The keys that every chapter of puzzles has.
pub(super) struct Outline {
    pub(super) kind: Kind,
    pub(super) place: Place,
    /// The seed of its first puzzle.
    pub(super) seed: Seed,
    /// How many puzzles may share a page, from the most down.
    pub(super) per_page: Vec<usize>,
    /// Whether the author asked for the first of those.
    is_per_page_given: bool,
    /// The chapter's own title, if it has one.
    title: Option<String>,
    /// The title to use if it has none.
    default_title: &'static str,
    /// The titles that its puzzles take in turn.
    titles: Vec<String>,
    /// The instructions that they take in turn.
    instructions: Vec<String>,
}

impl Outline {
    /// Takes its keys from `table`, and returns the count too. Unless the chapter has a seed of its
    /// own, it gets one from `root`.
    pub(super) fn read(
        table: &mut Table,
        root: &Seed,
        language: Language,
    ) -> Result<(Self, Count), BookError> {
        let place = table.place.clone();
        let key = table.take("puzzle");
        let key = key.ok_or_else(|| place.error(Cause::NoPuzzle))?;
        let name = key.parsed::<String>()?.to_lowercase();
        let kind: Kind =
            serde_json::from_value(name.into()).map_err(|_| key.place.error(Cause::NoPuzzle))?;
        let texts = |key: &Key| key.turns()?.iter().map(Key::text).collect();
        let (title, titles) = match table.take("title") {
            Some(key) if key.value.is_array() => (None, texts(&key)?),
            key => (key.as_ref().map(Key::text).transpose()?, Vec::new()),
        };
        let instructions = (table.take("instruction").as_ref()).map_or(Ok(Vec::new()), texts)?;
        let given = table.parsed("per_page")?.map(|PerPage(count)| count);
        let mut per_page = vec![given.unwrap_or(if kind == Kind::Rastros { 4 } else { 1 })];
        // A board cannot be made smaller to suit its page, so the page may have to hold fewer.
        if kind == Kind::Rastros {
            let max = per_page[0];
            per_page.extend([4, 2, 1].into_iter().filter(|&count| count < max));
        }
        let seed = match table.parsed::<String>("seed")? {
            Some(text) => text.as_str().into(),
            None => series::seeds(root).nth(1).expect("the seeds never end"),
        };
        let count = match table.take("count") {
            Some(key) => match key.parsed() {
                Ok(count @ 1..=MAX_PUZZLES) => Count::Given(count),
                _ => return Err(key.error(format_args!("give a number from 1 to {MAX_PUZZLES}"))),
            },
            None => Count::AtLeast(titles.len().max(instructions.len()).max(1)),
        };
        let outline = Self {
            kind,
            place,
            seed,
            per_page,
            is_per_page_given: given.is_some(),
            title,
            default_title: kind.title(language),
            titles,
            instructions,
        };
        Ok((outline, count))
    }

    /// The chapter as the pages see it, given each of its `puzzles` with the title of its list of
    /// words, if it has one.
    pub(super) fn on_pages<'a>(
        &'a self,
        puzzles: impl Iterator<Item = (&'a dyn Printable, Option<&'a str>)>,
    ) -> print::Chapter<'a> {
        let entry = |(index, (puzzle, list_title)): (usize, (&'a dyn Printable, _))| {
            let given = turn(&self.titles, index).map(String::as_str);
            Entry {
                puzzle,
                title: given.or(list_title).or(puzzle.title()).unwrap_or_default(),
                instruction: turn(&self.instructions, index).map(String::as_str),
            }
        };
        print::Chapter {
            title: self.title.as_deref().unwrap_or(self.default_title),
            is_titled: (self.title.as_deref()).is_some_and(|title| title != self.default_title),
            per_page: &self.per_page,
            is_per_page_given: self.is_per_page_given,
            example: None,
            entries: puzzles.enumerate().map(entry).collect(),
        }
    }

    /// Makes `count` different puzzles, calling `make` with the index and a seed of each.
    pub(super) fn series<P: Generated + 'static>(
        &self,
        count: usize,
        workshop: &mut Workshop<'_>,
        make: impl Fn(usize, &Seed) -> Result<P, BookError>,
    ) -> Result<Vec<Box<dyn Made>>, BookError> {
        let progress = |made| (workshop.progress)(workshop.done + made);
        match series::series_beside(Some(&mut workshop.seen), &self.seed, count, make, progress) {
            Ok(puzzles) => Ok(puzzles.into_iter().map(|it| Box::new(it) as _).collect()),
            Err(SeriesError::Puzzle { error }) => Err(error),
            Err(SeriesError::TooFew { found, wanted }) => {
                Err(self.place.error(SeriesError::TooFew { found, wanted }))
            }
            Err(_) => Err(self.place.error(SeriesError::TooLarge)),
        }
    }
}
