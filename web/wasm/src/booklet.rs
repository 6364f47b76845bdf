//! Any of the three puzzles on paper.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::json;
use tool::internal::picture::MAX_PUZZLES;
use tool::internal::rastros::numbered_level;
use tool::picture::{AnswerPages, Booklet, FontError, Fonts, Format, Layout};
use tool::{Generate, Generated, Levels, Seeded, SeriesError, rastros};

use crate::bridge::report_progress;
use crate::fields::Fields;
use crate::files::fonts;
use crate::reply::{Bytes, Message, Reply, field, remembered, showable, worded};
use crate::{maze, wordsearch};

/// A kind of puzzle, with its options.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Puzzles {
    Maze(Fields),
    Rastros(Fields),
    Wordsearch(Fields),
}

/// The options that put puzzles on paper.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[expect(clippy::struct_excessive_bools, reason = "each is a check box")]
pub(crate) struct Pages {
    count: String,
    title: String,
    instruction: String,
    paper: String,
    per_page: String,
    answers: String,
    name_line: bool,
    large_print: bool,
    grey: bool,
    no_seeds: bool,
    lang: String,
}

/// Puzzles on paper.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Printed {
    puzzles: Puzzles,
    layout: Pages,
}

/// One page of a booklet or a book.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Page {
    /// There is none if it is too large to show.
    svg: Option<String>,
    /// Counted from 0.
    index: usize,
    pages: usize,
    pub(crate) warnings: Vec<Message>,
}

/// Puzzles of any one kind.
trait Series {
    /// Lays them out.
    fn booklet<'a>(&'a self, layout: &Layout, fonts: &'a Fonts) -> Booklet<'a>;

    /// The ordinary file of the first.
    fn file(&self) -> Vec<u8>;
}

impl<P: Generated> Series for Vec<Seeded<P>> {
    fn booklet<'a>(&'a self, layout: &Layout, fonts: &'a Fonts) -> Booklet<'a> {
        Booklet::new(self, layout, fonts)
    }

    fn file(&self) -> Vec<u8> {
        let mut file = Vec::new();
        let written = self[0].puzzle.write_file(&mut file);
        written.expect("the page asks only for a file that the puzzle has");
        file
    }
}

/// Puzzles, and the title that came with their source.
type Made = (Box<dyn Series>, Option<String>);

/// A series of `options`, whose errors `explain` words. That is the first half of a booklet's work.
fn series<G: Generate<Puzzle: 'static>>(
    (options, levels): &(G, Option<Levels>),
    (fields, count): (&Fields, usize),
    explain: impl FnOnce(G::Error) -> Message,
) -> Reply<Box<dyn Series>> {
    let progress = |made| report_progress(made as f64 / count as f64 / 2.0);
    match options.series(&fields.seed(), count, *levels, progress) {
        Ok(puzzles) => Ok(Box::new(puzzles)),
        Err(SeriesError::Puzzle { error }) => Err(explain(error)),
        Err(SeriesError::TooFew { found, wanted }) => {
            Err(SeriesError::<String>::TooFew { found, wanted }.into())
        }
        Err(_) => Err(Message(json!({"kind": "too-much"}))),
    }
}

/// The options of `tool rastros generate`, and its levels.
fn problem_options(fields: &Fields) -> Reply<(rastros::Options, Option<Levels>)> {
    let level = Some(numbered_level(fields.text("level"))).filter(|text| !text.trim().is_empty());
    let levels = level.map(|text| field("level", text)).transpose()?;
    Ok((fields.options(&["size"])?, levels))
}

impl Puzzles {
    /// The first `count` puzzles. Those that are `for_screen` may be too large for it.
    fn make(&self, count: usize, for_screen: bool) -> Reply<Rc<Made>> {
        remembered(format!("{self:?} {count} {for_screen}"), || match self {
            Self::Maze(fields) => {
                let asked = maze::options(fields, for_screen)?;
                Ok((series(&asked, (fields, count), Message::from)?, None))
            }
            Self::Rastros(fields) => {
                let asked = problem_options(fields)?;
                Ok((series(&asked, (fields, count), Message::from)?, None))
            }
            Self::Wordsearch(fields) => {
                let asked = (
                    wordsearch::with_words(fields, for_screen)?,
                    fields.levels()?,
                );
                Ok((
                    series(&asked, (fields, count), wordsearch::explain)?,
                    asked.0.words.title,
                ))
            }
        })
    }
}

impl Pages {
    /// The number of puzzles, and the core's layout.
    fn read(&self) -> Reply<(usize, Layout)> {
        let count = field("count", &self.count)?;
        if !(1..=MAX_PUZZLES).contains(&count) {
            return Err(Message::bad_field("count", &self.count));
        }
        let given = |text: &String| Some(text.clone()).filter(|text| !text.is_empty());
        let mut layout = Layout::default();
        (layout.title, layout.instruction) = (given(&self.title), given(&self.instruction));
        layout.paper = field("paper", &self.paper)?;
        layout.per_page = field("per_page", &self.per_page)?;
        layout.answers = field("answers", &self.answers)?;
        layout.lang = field("lang", &self.lang)?;
        (layout.name_line, layout.no_seeds) = (self.name_line, self.no_seeds);
        (layout.grey, layout.large_print) = (self.grey, self.large_print);
        let is_title_longer = self.title.chars().count() > self.instruction.chars().count();
        let longer = if is_title_longer {
            "title"
        } else {
            "instruction"
        };
        layout
            .check()
            .map_err(|error| Message::from(error).by(longer))?;
        Ok((count, layout))
    }
}

/// Gives `then` the booklet of `made`.
fn lay_out<T>(
    (series, title): &Made,
    mut layout: Layout,
    font: Vec<u8>,
    then: impl FnOnce(&Booklet<'_>) -> Reply<T>,
) -> Reply<T> {
    layout.title = layout.title.or(title.clone());
    let fonts = fonts(font)?;
    let booklet = series.booklet(&layout, &fonts);
    booklet.check_print()?;
    then(&booklet)
}

/// The page of `booklet` with this `index`, or else the last one.
pub(crate) fn page_of(booklet: &Booklet<'_>, index: usize) -> Page {
    let index = index.min(booklet.pages() - 1);
    Page {
        svg: showable(booklet.page_svg(index)),
        index,
        pages: booklet.pages(),
        warnings: [worded(booklet.missing_letter()), worded(booklet.warnings())].concat(),
    }
}

/// The PDF of `booklet`. That is the second half of its work.
pub(crate) fn pdf_of(booklet: &Booklet<'_>) -> Reply<Bytes> {
    let all = booklet.pages() as f64;
    Ok(Bytes(booklet.pdf(|done| {
        report_progress(0.5 + 0.5 * done as f64 / all);
    })?))
}

/// Fails unless the options can be read. It makes no puzzle.
pub(crate) fn check_puzzles(puzzles: &Puzzles) -> Reply<()> {
    match puzzles {
        Puzzles::Maze(fields) => Ok(maze::options(fields, false)?.0.validate()?),
        Puzzles::Rastros(fields) => problem_options(fields).map(drop),
        Puzzles::Wordsearch(fields) => wordsearch::options(fields).map(drop),
    }
}

/// Fails unless the layout can be read.
pub(crate) fn check_layout(pages: &Pages) -> Reply<()> {
    pages.read().map(drop)
}

/// One page, from 0.
pub(crate) fn page((asked, index): &(Printed, usize), font: Vec<u8>) -> Reply<Page> {
    let (count, layout) = asked.layout.read()?;
    lay_out(
        &*asked.puzzles.make(count, true)?,
        layout,
        font,
        |booklet| Ok(page_of(booklet, *index)),
    )
}

/// The booklet.
pub(crate) fn pdf(asked: &Printed, font: Vec<u8>) -> Reply<Bytes> {
    let (count, layout) = asked.layout.read()?;
    lay_out(&*asked.puzzles.make(count, false)?, layout, font, pdf_of)
}

/// The first puzzle alone, or its answer if only answers are wanted, as a PNG.
pub(crate) fn picture(asked: &Printed, font: Vec<u8>) -> Reply<Bytes> {
    let (_, mut layout) = asked.layout.read()?;
    layout.bare = true;
    if layout.answers == AnswerPages::End {
        layout.answers = AnswerPages::None;
    }
    lay_out(&*asked.puzzles.make(1, false)?, layout, font, |booklet| {
        let mut file = Vec::new();
        let written = booklet.write(0..1, Format::Png, &mut file, |_| ());
        let too_large = |_| Message(json!({"kind": "picture-too-large"}));
        written.map_err(|error| {
            error
                .downcast::<FontError>()
                .map_or_else(too_large, Message::from)
        })?;
        Ok(Bytes(file))
    })
}

/// The first puzzle's file.
pub(crate) fn file(puzzles: &Puzzles) -> Reply<Bytes> {
    Ok(Bytes(puzzles.make(1, false)?.0.file()))
}
