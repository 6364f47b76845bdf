//! A whole puzzle [`Book`] from one TOML file, whose keys are in `docs/books.md`.

// This is the one module above the three puzzles. `manifest` turns the file into tables of keys.
// `settings` reads the book's own keys, and `chapter` those of each chapter, with the help of
// `wordsearches` and `mazes`, which also make the puzzles. The pages are laid out by `print`.

mod chapter;
mod cover;
pub(crate) mod error;
mod grids;
mod manifest;
mod mazes;
mod outline;
mod settings;
mod themes;
mod turns;
mod wordsearches;

use std::collections::HashSet;

use serde::Serialize;
use serde_json::json;

use crate::picture::Fonts;
use crate::print::{Booklet, Part, Plan, Rendition};
pub use crate::print::{Cover, CoverError};
use crate::random::Seed;
use crate::series::{MAX_PUZZLES, check_series};
use chapter::{Chapter, Puzzles};
use error::Cause;
pub use error::{BookError, BookWarning, Place};
pub use manifest::Files;
use manifest::Table;
use outline::{Kind, Workshop};
use settings::Settings;

/// A book whose puzzles are made.
///
/// ```
/// use tool::{book::Book, picture::Fonts};
///
/// let text = "title = 'Twists'\n[[chapter]]\npuzzle = 'maze'\ncount = 2";
/// let mut files = |path: &str| std::fs::read(path).map_err(|error| error.to_string());
/// let book = Book::generate(text, &mut files, Fonts::default(), &7.into(), |_, _| ())?;
/// assert!(book.count() == 2 && book.lay_out()?.pdf(|_| ())?.starts_with(b"%PDF"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Book {
    /// The seed from which all its puzzles come.
    pub seed: Seed,
    /// For each of its lists of words, a line that says what was taken from it.
    pub taken: Vec<String>,
    /// What was left out of those lists.
    pub warnings: Vec<BookWarning>,
    settings: Settings,
    chapters: Vec<Chapter>,
}

impl Book {
    /// Makes the book of `text`. If the text names a font or a seed, that comes before `fonts` or
    /// `seed`. `progress` is told how many puzzles are made, and how many there will be.
    ///
    /// # Errors
    ///
    /// If a key or a file is wrong, which is found before any puzzle is made, or a puzzle fails.
    pub fn generate(
        text: &str,
        files: &mut dyn Files,
        fonts: Fonts,
        seed: &Seed,
        mut progress: impl FnMut(usize, usize),
    ) -> Result<Self, BookError> {
        let mut book = Self::read(text, files, fonts, seed)?;
        let total = book.count();
        book.make_puzzles(&mut |made| progress(made, total))?;
        Ok(book)
    }

    /// Reads all the keys and files of a book, which has no puzzles yet.
    fn read(
        text: &str,
        files: &mut dyn Files,
        fonts: Fonts,
        seed: &Seed,
    ) -> Result<Self, BookError> {
        let (table, cover, chapters) = Table::read(text)?;
        let settings = Settings::read(table, cover, files, fonts, seed)?;
        let mut book = Self {
            seed: settings.front.seed.clone(),
            taken: Vec::new(),
            warnings: Vec::new(),
            settings,
            chapters: Vec::new(),
        };
        let mut notes = error::ListNotes::default();
        for table in chapters {
            // Each chapter has seeds of its own, or two with the same keys would start alike. Prose
            // is not counted, so adding an introduction changes no puzzle.
            let root = format!("{} {}", book.seed, book.puzzles().count() + 1);
            let (place, language) = (table.place.clone(), book.settings.layout.lang);
            let chapter = Chapter::read(table, &root.as_str().into(), language, files, &mut notes)?;
            book.chapters.push(chapter);
            if book.count() > MAX_PUZZLES {
                return Err(place.error(Cause::TooManyPuzzles));
            }
        }
        (book.taken, book.warnings) = (notes.taken, notes.warnings);
        if book.count() == 0 {
            let cause = if book.chapters.is_empty() {
                Cause::NoChapters
            } else {
                Cause::OnlyProse
            };
            return Err(Place::default().error(cause));
        }
        Ok(book)
    }

    /// Makes the puzzles of every chapter, and tells `progress` how many are made.
    fn make_puzzles(&mut self, progress: &mut dyn FnMut(usize)) -> Result<(), BookError> {
        let Settings { layout, fonts, .. } = &self.settings;
        let plan = Plan::new(layout, fonts, self.count(), self.other_pages());
        self.puzzles().try_for_each(|it| it.check_size(&plan))?;
        let mut workshop = Workshop {
            plan: &plan,
            done: 0,
            seen: HashSet::new(),
            progress,
        };
        let (mut cells, mut kinds) = (0.0, Vec::new());
        for chapter in &mut self.chapters {
            let Chapter::Puzzles(chapter) = chapter else {
                continue;
            };
            chapter.make(&mut workshop)?;
            workshop.done += chapter.count();
            let sizes = chapter.made.iter().map(|made| made.printable().size());
            cells += sizes.map(|size| size.0 * size.1).sum::<f64>();
            check_series(workshop.done, cells / workshop.done as f64)
                .map_err(|error| chapter.outline.place.error(Cause::Series(error)))?;
            if !kinds.contains(&chapter.outline.kind) {
                kinds.push(chapter.outline.kind);
                chapter.example = chapter.made[0].printable().example(layout.lang);
            }
        }
        Ok(())
    }

    /// A generous guess at the number of pages that have no puzzle, list or answer.
    fn other_pages(&self) -> usize {
        /// The front matter, and the openings of the chapters.
        const FIXED: usize = 20;
        /// A small page of large print has at least this many characters.
        const CHARACTERS_PER_PAGE: usize = 400;
        let prose = self.chapters.iter().map(|chapter| match chapter {
            Chapter::Prose(prose) => 1 + prose.text.len() / CHARACTERS_PER_PAGE,
            Chapter::Puzzles(_) => 0,
        });
        FIXED + prose.sum::<usize>()
    }

    /// Its pages.
    ///
    /// # Errors
    ///
    /// If a puzzle or an answer comes out too small to be read or solved.
    pub fn lay_out(&self) -> Result<Booklet<'_>, BookError> {
        let parts = self.chapters.iter().map(|chapter| match chapter {
            Chapter::Puzzles(puzzles) => Part::Puzzles(puzzles.on_pages()),
            Chapter::Prose(prose) => Part::Prose(prose),
        });
        let (parts, settings) = (parts.collect::<Vec<_>>(), &self.settings);
        let per_page = settings.answers_per_page.as_ref().map(|given| given.0);
        let pages = Booklet::bind(
            &settings.front,
            &parts,
            per_page,
            &settings.layout,
            &settings.fonts,
        );
        if let Some((index, rendition, millimetres)) = pages.too_fine() {
            return Err(self.blame(Some(index), rendition, Cause::TooFine { millimetres }));
        }
        if let Some((error, rendition)) = pages.small_print() {
            let index = error.puzzle.map(|number| number - 1);
            return Err(self.blame(index, rendition, error.into()));
        }
        Ok(pages)
    }

    /// The cover for these `pages` of it.
    ///
    /// # Errors
    ///
    /// If it has too few or too many pages to be bound, or its own picture has too few pixels.
    pub fn cover<'a>(&self, pages: &'a Booklet<'a>) -> Result<Cover<'a>, BookError> {
        let mut kinds: Vec<(Kind, usize)> = Vec::new();
        for chapter in self.puzzles() {
            match kinds
                .iter_mut()
                .find(|(kind, _)| *kind == chapter.outline.kind)
            {
                Some((_, count)) => *count += chapter.count(),
                None => kinds.push((chapter.outline.kind, chapter.count())),
            }
        }
        let Settings {
            cover,
            layout,
            front,
            ..
        } = &self.settings;
        cover.cover(pages, layout, &front.subtitle, &kinds)
    }

    /// The error that this `rendition` of the puzzle at `index` is too small, for this `cause`.
    fn blame(&self, index: Option<usize>, rendition: Rendition, cause: Cause) -> BookError {
        if let (Rendition::Answer, Some((_, key))) = (rendition, &self.settings.answers_per_page) {
            return key.error(
                "so many answers on a page are too small to read; give fewer, or leave the key out",
            );
        }
        let mut places = (self.puzzles())
            .flat_map(|chapter| (0..chapter.count()).map(|index| chapter.place_of(index)));
        let place = index.and_then(|index| places.nth(index));
        place.unwrap_or(&Place::default()).error(cause)
    }

    /// The number of puzzles.
    #[must_use]
    pub fn count(&self) -> usize {
        self.puzzles().map(Puzzles::count).sum()
    }

    /// What `--json` prints for the book on these `pages`.
    #[must_use]
    pub fn json(&self, pages: &Booklet<'_>) -> impl Serialize + use<> {
        let [asked, answered] =
            [Rendition::Puzzle, Rendition::Answer].map(|rendition| pages.places(rendition));
        let mut puzzles = Vec::new();
        for chapter in self.puzzles() {
            for (made, entry) in chapter.made.iter().zip(chapter.on_pages().entries) {
                let (mut json, index) = (made.json(), puzzles.len());
                json["number"] = json!(index + 1);
                json["chapter"] = json!(chapter.outline.place.chapter);
                json["puzzle"] = json!(chapter.outline.kind);
                json["title"] = match entry.title {
                    "" => json!(entry.puzzle.story(self.settings.layout.lang)),
                    own => json!(own),
                };
                json["level"] = json!(entry.puzzle.level());
                json["page"] = json!(asked[index].map(|page| page + 1));
                json["answer_page"] = json!(answered[index].map(|page| page + 1));
                puzzles.push(json);
            }
        }
        json!({
            "title": self.settings.layout.title,
            "seed": self.seed.to_string(),
            "pages": pages.pages(),
            "puzzles": puzzles,
        })
    }

    /// The chapters that have puzzles.
    fn puzzles(&self) -> impl Iterator<Item = &Puzzles> {
        self.chapters.iter().filter_map(|chapter| match chapter {
            Chapter::Puzzles(puzzles) => Some(&**puzzles),
            Chapter::Prose(_) => None,
        })
    }
}
