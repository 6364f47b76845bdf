//! What the word search and the maze share: their options, and the pages that they fill.

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::json;
use tool::Seed;
use tool::internal::grid::{Shape, parse_size};
use tool::internal::picture::{self, Booklet, Fonts, Generated, Layout, Seeded, SeriesError};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::files::read_shape;
use crate::reply::{Bytes, Message, Reply, field, worded};

#[wasm_bindgen]
extern "C" {
    /// Tells the page the share of the work that is done.
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(share: f64);
}

thread_local! {
    /// The last puzzles that were made, under the options that made them.
    static REMEMBERED: RefCell<Option<(String, Rc<dyn Any>)>> = const { RefCell::new(None) };
}

/// The options that shape the puzzles themselves.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Series {
    seed: String,
    size: String,
    shape: String,
    /// A shape's own file, as base64. It takes the place of `shape`.
    shape_file: String,
    count: String,
}

impl Series {
    /// The seed of the first puzzle.
    pub(crate) fn seed(&self) -> Seed {
        self.seed.as_str().into()
    }

    /// The columns and rows, if they are given.
    pub(crate) fn size(&self) -> Reply<Option<(usize, usize)>> {
        let size = || parse_size(&self.size).ok_or_else(|| Message::in_field("size", &self.size));
        (!self.size.trim().is_empty()).then(size).transpose()
    }

    /// The shape, unless it is a rectangle.
    pub(crate) fn shape(&self) -> Reply<Option<Shape>> {
        if !self.shape_file.is_empty() {
            return read_shape(&self.shape_file).map(Some);
        }
        let named =
            || Shape::named(&self.shape).ok_or_else(|| Message::in_field("shape", &self.shape));
        (!self.shape.is_empty()).then(named).transpose()
    }

    /// Has `make` make each puzzle. That is the first half of a booklet's work.
    pub(crate) fn make<P: Generated>(
        &self,
        make: impl FnMut(usize, &Seed) -> Reply<P>,
    ) -> Reply<Vec<Seeded<P>>> {
        let count = field("count", &self.count)?;
        let progress = |made| report_progress(picture::length(made) / picture::length(count) / 2.0);
        picture::series(&self.seed(), count, make, progress).map_err(|error| match error {
            SeriesError::Puzzle { error } => error,
            SeriesError::TooLarge => Message(json!({"kind": "too-much"})),
            SeriesError::BadCount { .. } => Message::in_field("count", &self.count),
            SeriesError::TooFew { found, wanted } => {
                SeriesError::<String>::TooFew { found, wanted }.into()
            }
        })
    }
}

/// What `make` gave when `key` was last the same, so that turning a page or taking a step does not
/// generate anything again.
pub(crate) fn remembered<T: 'static>(key: String, make: impl FnOnce() -> Reply<T>) -> Reply<Rc<T>> {
    let last = REMEMBERED.take().filter(|(old, _)| *old == key);
    let value = match last.and_then(|(_, value)| value.downcast().ok()) {
        Some(value) => value,
        None => Rc::new(make()?),
    };
    REMEMBERED.set(Some((key, value.clone())));
    Ok(value)
}

/// The options that put puzzles on paper.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Pages {
    title: String,
    paper: String,
    per_page: String,
    answers: String,
    name_line: bool,
    lang: String,
}

/// The puzzles that `options` make, on paper.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Printed<O> {
    pub(crate) options: O,
    pub(crate) layout: Pages,
    /// The page to show, from 0.
    pub(crate) page: usize,
}

/// One page of a booklet.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Page {
    svg: String,
    /// Counted from 0.
    index: usize,
    pages: usize,
    warnings: Vec<Message>,
}

/// Puzzles, with what came with their source.
pub(crate) struct Made<P> {
    pub(crate) puzzles: Vec<Seeded<P>>,
    pub(crate) title: Option<String>,
    pub(crate) warnings: Vec<Message>,
}

impl<P: Generated> Made<P> {
    /// The page with this `index`, or else the last one.
    pub(crate) fn page(&self, pages: &Pages, index: usize, font: Vec<u8>) -> Reply<Page> {
        self.lay_out(pages, font, |booklet| {
            let index = index.min(booklet.pages() - 1);
            Ok(Page {
                svg: booklet.page_svg(index),
                index,
                pages: booklet.pages(),
                warnings: [&self.warnings[..], &worded(booklet.warning())].concat(),
            })
        })
    }

    /// The whole booklet.
    pub(crate) fn pdf(&self, pages: &Pages, font: Vec<u8>) -> Reply<Bytes> {
        self.lay_out(pages, font, |booklet| {
            let all = picture::length(booklet.pages());
            Ok(Bytes(booklet.pdf(|done| {
                report_progress(0.5 + 0.5 * picture::length(done) / all)
            })?))
        })
    }

    /// The ordinary file of the first puzzle.
    pub(crate) fn file(&self) -> Bytes {
        let mut file = Vec::new();
        let written = self.puzzles[0].puzzle.write_file(&mut file);
        written.expect("writing to memory cannot fail");
        Bytes(file)
    }

    /// Gives `then` the booklet. An empty `font` is none.
    fn lay_out<T>(
        &self,
        pages: &Pages,
        font: Vec<u8>,
        then: impl FnOnce(&Booklet<'_>) -> Reply<T>,
    ) -> Reply<T> {
        let title = Some(pages.title.clone()).filter(|title| !title.is_empty());
        let layout = Layout {
            title: title.or_else(|| self.title.clone()),
            paper: field("paper", &pages.paper)?,
            per_page: field("per_page", &pages.per_page)?,
            answers: field("answers", &pages.answers)?,
            name_line: pages.name_line,
            language: field("lang", &pages.lang)?,
            ..Layout::default()
        };
        let mut fonts = Fonts::default();
        if !font.is_empty() {
            fonts.prefer(font)?;
        }
        then(&Booklet::new(&self.puzzles, &layout, &fonts))
    }
}
