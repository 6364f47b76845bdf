//! A whole puzzle [`Book`] from one TOML file, whose keys are in `docs/books.md`.

// This is the one module above the three puzzles. `manifest` reads the keys, `themes` the lists of
// words, and `chapter` makes the puzzles. The pages are those of `picture`.

mod chapter;
pub(crate) mod error;
mod manifest;
mod themes;

use std::collections::HashSet;

use serde::Serialize;
use serde_json::json;

use crate::picture::Fonts;
use crate::print::{AnswerPages, Booklet, Layout, Printable, Rendition, TitlePage};
use crate::random::Seed;
use crate::series::MAX_PUZZLES;
use chapter::{Chapter, Made};
use error::Cause;
pub use error::{BookError, BookWarning, Place};
pub use manifest::Files;
use manifest::{BOOK_KEYS, Table};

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
    /// The seed from which they all come.
    pub seed: Seed,
    /// Where its lists of words could also be read another way.
    pub warnings: Vec<BookWarning>,
    layout: Layout,
    title_page: TitlePage,
    fonts: Fonts,
    chapters: Vec<Chapter>,
    /// The puzzles of each chapter.
    puzzles: Vec<Vec<Box<dyn Made>>>,
    /// The example of each chapter that is the first of its kind.
    examples: Vec<Option<Box<dyn Printable>>>,
}

impl Book {
    /// Makes the book of `text`, whose own font comes before `fonts`, and whose own
    /// seed before `seed`. `progress` is told how many puzzles are made, and of how many.
    ///
    /// # Errors
    ///
    /// If a key or a file is wrong, which is found before any puzzle is made, or a puzzle fails.
    pub fn generate(
        text: &str,
        files: &mut dyn Files,
        mut fonts: Fonts,
        seed: &Seed,
        mut progress: impl FnMut(usize, usize),
    ) -> Result<Self, BookError> {
        let (mut table, chapters) = Table::read(text)?;
        let layout = layout(&mut table)?;
        let title_page = TitlePage {
            subtitle: table.text("subtitle")?.unwrap_or_default(),
            author: table.text("author")?.unwrap_or_default(),
        };
        if let Some(key) = table.take("font") {
            let path: String = key.parsed()?;
            let file = files
                .bytes(&path)
                .map_err(|reason| key.place.error(Cause::Unreadable { reason }))?;
            fonts
                .prefer(file)
                .map_err(|error| key.place.in_file(&path).error(error))?;
        }
        let own_seed = table.parsed::<String>("seed")?;
        if let Some(key) = table.keys.first() {
            return Err(key.unknown(BOOK_KEYS.iter().copied().chain(["[[chapter]]"])));
        }
        if chapters.is_empty() {
            return Err(table.place.error(Cause::NoChapters));
        }
        let mut book = Self {
            seed: own_seed
                .and_then(|text| Seed::typed(&text))
                .unwrap_or_else(|| seed.clone()),
            warnings: Vec::new(),
            layout,
            title_page,
            fonts,
            chapters: Vec::new(),
            puzzles: Vec::new(),
            examples: Vec::new(),
        };
        let (language, mut total) = (book.layout.lang, 0);
        for table in chapters {
            let chapter = Chapter::read(table, &book.seed, language, files, &mut book.warnings)?;
            total += chapter.count;
            if total > MAX_PUZZLES {
                return Err(chapter.place.error(Cause::TooManyPuzzles));
            }
            book.chapters.push(chapter);
        }
        let most_units = |room| crate::print::most_units(&book.layout, total, room);
        let (mut digests, mut done, mut cells) = (HashSet::new(), 0, 0.0);
        for (index, chapter) in book.chapters.iter().enumerate() {
            let puzzles = chapter.make(&most_units, &mut digests, &mut |made| {
                progress(done + made, total);
            })?;
            done += chapter.count;
            cells += puzzles
                .iter()
                .map(|made| made.printable().size())
                .map(|size| size.0 * size.1)
                .sum::<f64>();
            crate::series::check_series(done, cells / done as f64)
                .map_err(|error| chapter.place.error(Cause::Series(error)))?;
            let is_first = book.chapters[..index]
                .iter()
                .all(|other| other.kind != chapter.kind);
            book.examples.push(
                is_first
                    .then(|| puzzles[0].printable().example(language))
                    .flatten(),
            );
            book.puzzles.push(puzzles);
        }
        Ok(book)
    }

    /// Its pages.
    ///
    /// # Errors
    ///
    /// If a puzzle has no room for its text at the size that the book needs.
    pub fn lay_out(&self) -> Result<Booklet<'_>, BookError> {
        let chapters = self.chapters.iter().zip(&self.puzzles).zip(&self.examples);
        let chapters = chapters.map(|((chapter, puzzles), example)| crate::print::Chapter {
            title: &chapter.title,
            instruction: chapter.instruction.as_deref(),
            per_page: chapter.per_page,
            example: example.as_deref(),
            puzzles: (puzzles.iter().enumerate())
                .map(|(index, made)| (chapter.title_of(index), made.printable()))
                .collect(),
        });
        let pages = Booklet::bind(
            &self.title_page,
            &chapters.collect::<Vec<_>>(),
            &self.layout,
            &self.fonts,
        );
        pages.check_print().map_err(|error| {
            let puzzle = error.puzzle.and_then(|number| self.all().nth(number - 1));
            puzzle
                .map_or(&Place::default(), |(chapter, index, _)| {
                    chapter.place_of(index)
                })
                .error(error)
        })?;
        Ok(pages)
    }

    /// The number of puzzles.
    #[must_use]
    pub fn count(&self) -> usize {
        self.all().count()
    }

    /// What `--json` prints for the book on these `pages`.
    #[must_use]
    pub fn json(&self, pages: &Booklet<'_>) -> impl Serialize + use<> {
        let [asked, answered] =
            [Rendition::Puzzle, Rendition::Answer].map(|rendition| pages.places(rendition));
        let puzzles = self
            .all()
            .enumerate()
            .map(|(place, (chapter, index, made))| {
                let mut json = made.json();
                json["number"] = json!(place + 1);
                json["chapter"] = json!(chapter.place.chapter);
                json["puzzle"] = json!(chapter.kind);
                json["title"] =
                    json!(Some(chapter.title_of(index)).filter(|title| !title.is_empty()));
                json["level"] = json!(made.printable().level());
                json["page"] = json!(asked[place].map(|page| page + 1));
                json["answer_page"] = json!(answered[place].map(|page| page + 1));
                json
            });
        json!({
            "title": self.layout.title,
            "seed": self.seed.to_string(),
            "pages": pages.pages(),
            "puzzles": puzzles.collect::<Vec<_>>(),
        })
    }

    /// Each puzzle, with its chapter and its index there.
    fn all(&self) -> impl Iterator<Item = (&Chapter, usize, &dyn Made)> {
        let chapters = self.chapters.iter().zip(&self.puzzles);
        chapters.flat_map(|(chapter, puzzles)| {
            (puzzles.iter().enumerate()).map(move |(index, made)| (chapter, index, &**made))
        })
    }
}

/// Takes the keys of the pages from the book's own `table`.
fn layout(table: &mut Table) -> Result<Layout, BookError> {
    let answers = table.take("answers").map(|key| match key.parsed() {
        Ok(answers @ (AnswerPages::End | AnswerPages::None)) => Ok(answers),
        _ => Err(key.error("give end or none")),
    });
    let language: crate::print::Language = table.parsed("lang")?.unwrap_or_default();
    let title = language.pick(["Puzzles", "Passatempos", "Pasatiempos"]);
    Ok(Layout {
        title: table.text("title")?.or(Some(title.to_owned())),
        paper: table.parsed("paper")?.unwrap_or_default(),
        orientation: table.parsed("orientation")?,
        answers: answers.transpose()?.unwrap_or_default(),
        name_line: table.flag("name_line")?,
        lang: language,
        grey: !table.flag("color")?,
        large_print: table.flag("large_print")?,
        ..Layout::default()
    })
}
