//! Any of the three puzzles on paper.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::json;
use tool::internal::picture::MAX_PUZZLES;
use tool::internal::rastros::numbered_level;
use tool::picture::{Booklet, FontError, Fonts, Format, Layout};
use tool::{Generate, Generated, Levels, Seeded, SeriesError, rastros};

use crate::bridge::report_progress;
use crate::fields::Fields;
use crate::files::fonts;
use crate::reply::{
    Bytes, Files, Message, Reply, field, optional_field, remembered, showable, worded,
};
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
    orientation: String,
    per_page: String,
    answers: String,
    name_line: bool,
    large_print: bool,
    grey: bool,
    no_seeds: bool,
    bare: bool,
    lang: String,
}

/// Puzzles on paper.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Printed {
    puzzles: Puzzles,
    layout: Pages,
}

/// What a page can be downloaded as.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum FileFormat {
    Png,
    Svg,
    Text,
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

impl Page {
    /// The only page of something.
    pub(crate) fn alone(svg: String) -> Self {
        Self {
            svg: showable(svg),
            index: 0,
            pages: 1,
            warnings: Vec::new(),
        }
    }
}

/// Puzzles of any one kind.
trait Series {
    /// Lays them out.
    fn booklet<'a>(&'a self, layout: &Layout, fonts: &'a Fonts) -> Booklet<'a>;

    /// The ordinary file of the puzzle with this `index`.
    fn file(&self, index: usize) -> Vec<u8>;
}

impl<P: Generated> Series for Vec<Seeded<P>> {
    fn booklet<'a>(&'a self, layout: &Layout, fonts: &'a Fonts) -> Booklet<'a> {
        Booklet::new(self, layout, fonts)
    }

    fn file(&self, index: usize) -> Vec<u8> {
        let mut file = Vec::new();
        let written = self[index].puzzle.write_file(&mut file);
        written.expect("the page asks only for a file that the puzzle has");
        file
    }
}

/// Puzzles, and the title that came with their source.
type Made = (Box<dyn Series>, Option<String>);

/// A series of `options`, with `explain` to turn their errors into messages. Making it fills the
/// first half of the progress bar.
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
    let levels = optional_field("level", numbered_level(fields.text("level")))?;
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
        layout.orientation = optional_field("orientation", &self.orientation)?;
        layout.bare = self.bare;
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

impl Printed {
    /// Gives `then` the booklet and its puzzles. One that is `for_screen` may be too large for it.
    fn lay_out<T>(
        &self,
        for_screen: bool,
        mut files: Files,
        then: impl FnOnce(&Booklet<'_>, &dyn Series) -> Reply<T>,
    ) -> Reply<T> {
        let (count, mut layout) = self.layout.read()?;
        let (series, title) = &*self.puzzles.make(count, for_screen)?;
        layout.title = layout.title.or(title.clone());
        let fonts = fonts(&mut files)?;
        let booklet = series.booklet(&layout, &fonts);
        booklet.check_print()?;
        then(&booklet, &**series)
    }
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

/// The PDF of `booklet`. Writing it fills the second half of the progress bar.
pub(crate) fn pdf_of(booklet: &Booklet<'_>) -> Reply<Bytes> {
    let all = booklet.pages() as f64;
    Ok(Bytes(booklet.pdf(|done| {
        report_progress(0.5 + 0.5 * done as f64 / all);
    })?))
}

/// Fails unless the options and the layout can be read. It makes no puzzle.
pub(crate) fn check(asked: &Printed) -> Reply<()> {
    match &asked.puzzles {
        Puzzles::Maze(fields) => maze::options(fields, false)?.0.validate()?,
        Puzzles::Rastros(fields) => _ = problem_options(fields)?,
        Puzzles::Wordsearch(fields) => _ = wordsearch::options(fields)?,
    }
    asked.layout.read().map(drop)
}

/// One page, from 0.
pub(crate) fn page((asked, index): &(Printed, usize), files: Files) -> Reply<Page> {
    asked.lay_out(true, files, |booklet, _| Ok(page_of(booklet, *index)))
}

/// The booklet.
pub(crate) fn pdf(asked: &Printed, files: Files) -> Reply<Bytes> {
    asked.lay_out(false, files, |booklet, _| pdf_of(booklet))
}

/// One page as a picture, or the ordinary files of the puzzles that are on it.
pub(crate) fn file(
    (asked, index, format): &(Printed, usize, FileFormat),
    files: Files,
) -> Reply<Bytes> {
    asked.lay_out(false, files, |booklet, series| {
        let index = (*index).min(booklet.pages() - 1);
        let format = match format {
            FileFormat::Png => Format::Png,
            FileFormat::Svg => Format::Svg,
            FileFormat::Text => {
                // A page that has only the rest of a long list belongs to the puzzle before it.
                let mut puzzles = (0..=index).rev().map(|page| booklet.puzzles_on(page));
                let on_page = puzzles.find(|puzzles| !puzzles.is_empty()).unwrap_or(0..1);
                let texts: Vec<_> = on_page.map(|puzzle| series.file(puzzle)).collect();
                return Ok(Bytes(texts.join(&b'\n')));
            }
        };
        let mut file = Vec::new();
        let written = booklet.write(index..index + 1, format, &mut file, |_| ());
        let too_large = |_| Message(json!({"kind": "picture-too-large"}));
        written.map_err(|error| {
            error
                .downcast::<FontError>()
                .map_or_else(too_large, Message::from)
        })?;
        Ok(Bytes(file))
    })
}
