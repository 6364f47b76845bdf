//! Putting a book's pages in order: the front matter, the chapters and the answers.

use super::body::{Body, Part, bookmark, chapters, entries};
use super::booklet::{Booklet, Page};
use super::chapter::Entry;
use super::content::{Content, cleaned};
use super::contents::table_of_contents;
use super::design::{Design, Palette};
use super::error::LayoutWarning;
use super::footer::footer;
use super::frame::{Frame, LARGE_PRINT_ANSWERS, PRESS_TEXT, SPINES};
use super::layout::{AnswerPages, Layout};
use super::mark::puzzles_among;
use super::opening::title_page;
use super::printable::Rendition;
use super::prose::FrontMatter;
use crate::picture::fonts::Fonts;
use crate::picture::surface::Bookmark;

/// The most answers that share a page.
const MAX_ANSWERS_PER_PAGE: usize = 9;

impl<'a> Booklet<'a> {
    /// Lays out a book. Without `answers_per_page`, each page of answers has as many as can be read.
    pub(crate) fn bind(
        front: &FrontMatter,
        parts: &[Part<'a>],
        answers_per_page: Option<usize>,
        layout: &Layout,
        fonts: &'a Fonts,
    ) -> Self {
        // A thicker book hides more of each page in its spine, and may then need yet more pages.
        let bind_for = |(max_pages, spine): (usize, f64)| {
            let frame = Frame::of_book(layout, fonts, spine);
            let book = Self::bind_in(&frame, front, parts, answers_per_page, fonts);
            (book.pages() <= max_pages).then_some(book)
        };
        let book = SPINES.into_iter().find_map(bind_for);
        let mut book = book.expect("the last spine has no limit");
        let title = layout.title.as_deref().unwrap_or_default();
        let mut texts = vec![title, &front.subtitle, &front.author, &front.copyright];
        for part in parts {
            match part {
                Part::Puzzles(chapter) => texts.push(chapter.title),
                Part::Prose(prose) => texts.extend([&*prose.title, &prose.text]),
            }
        }
        texts.extend(entries(parts).flat_map(|it| [it.title, it.instruction.unwrap_or_default()]));
        book.warn_of_emoji(texts);
        if !front.has_sound_isbn() {
            let isbn = front.isbn.clone();
            book.warnings.push(LayoutWarning::BadIsbn { isbn });
        }
        book
    }

    /// Lays out a book whose pages have this `frame`.
    fn bind_in(
        frame: &Frame<'_>,
        front: &FrontMatter,
        parts: &[Part<'a>],
        answers_per_page: Option<usize>,
        fonts: &'a Fonts,
    ) -> Self {
        let puzzles = entries(parts).map(|entry| entry.puzzle);
        let mut book = Self::blank(puzzles.collect(), frame, fonts);
        book.puzzles
            .extend(chapters(parts).filter_map(|chapter| chapter.example));
        book.author.clone_from(&front.author);
        let (language, title) = (frame.layout.lang, cleaned(frame, &book.title));
        let has_answers = frame.layout.answers != AnswerPages::None;

        let palette = if frame.layout.grey {
            Palette::GREY
        } else {
            Palette::on(front.colour)
        };
        let mut body = Body::of(frame, palette, parts);
        if has_answers {
            body.start_chapter(language.answers());
        }
        let design = Design::new(&title, &book.puzzles[..book.count], palette, fonts);
        let mut pages = vec![title_page(frame, &design, &title, front)];
        pages.extend(front.copyright_pages(frame));
        let first_numbered = pages.len();
        if front.has_contents {
            let portuguese = language.portuguese("Sumário", "Índice");
            let heading = language.pick(["Contents", portuguese, "Índice"]);
            let table = |front| table_of_contents(frame, heading, &body.listed, front);
            book.bookmarks.push(bookmark(heading, pages.len()));
            pages.extend(table((pages.len() + table(0).len()).next_multiple_of(2)));
        }
        // The first chapter starts on a right-hand page.
        pages.resize_with(pages.len().next_multiple_of(2), Vec::new);
        let first_chapter = pages.len();
        pages.extend(body.pages);
        let first_answer = pages.len();
        let answer_frame = answer_frame(frame, answers_per_page);
        if has_answers {
            let places = body.places.iter().map(|place| first_chapter + place);
            let answers = measured_answers(frame, entries(parts).zip(places));
            pages.extend(match answers_per_page {
                Some(per_page) => answer_frame.pages(&answers, per_page),
                None => answer_frame.dense_pages(&answers, MAX_ANSWERS_PER_PAGE),
            });
        }
        pages.resize_with(pages.len().next_multiple_of(2), Vec::new);

        for (index, marks) in pages.into_iter().enumerate() {
            let frame = if index < first_answer {
                frame
            } else {
                &answer_frame
            };
            book.pages
                .push(Page::new(frame, marks, corner(frame, index)));
        }
        book.add_footers(frame, first_numbered, &title);
        let shifted = body
            .bookmarks
            .into_iter()
            .map(|it| shifted(it, first_chapter));
        book.bookmarks.extend(shifted);
        book.warnings = body.warnings;
        let puzzles = body.with_facing_list;
        if !puzzles.is_empty() {
            book.warnings
                .push(LayoutWarning::ListOnFacingPage { puzzles });
        }
        book
    }

    /// Adds a footer to each page from the `first` on, unless the page is blank.
    fn add_footers(&mut self, frame: &Frame<'_>, first: usize, title: &str) {
        let answer_places = self.places(Rendition::Answer);
        for (index, page) in self.pages.iter_mut().enumerate().skip(first) {
            let answers: Vec<_> = puzzles_among(&page.marks)
                .filter(|placed| placed.rendition == Rendition::Puzzle)
                .filter_map(|placed| *answer_places.get(placed.index)?)
                .collect();
            if !page.marks.is_empty() {
                let marks = footer(frame, index, &answers, title);
                page.marks
                    .extend(marks.map(|mark| mark.moved(corner(frame, index))));
            }
        }
    }
}

/// Where `frame` starts on the page with this `index`. The first page has its spine on the left.
fn corner(frame: &Frame<'_>, index: usize) -> (f64, f64) {
    let (inner, outer) = frame.margins;
    ([inner, outer][index % 2], outer)
}

/// The frame of the answers. In large print their letters may be smaller than those of the puzzles,
/// and smaller still if the author asks for so many `per_page`.
fn answer_frame<'a>(frame: &Frame<'a>, per_page: Option<usize>) -> Frame<'a> {
    let min_puzzle_text = match per_page {
        None if frame.layout.large_print => LARGE_PRINT_ANSWERS,
        _ => PRESS_TEXT,
    };
    Frame {
        min_puzzle_text,
        ..*frame
    }
}

/// The answer of each of `puzzles`, measured. Each comes with the index of its puzzle's page.
fn measured_answers<'p, 'a: 'p>(
    frame: &Frame<'_>,
    puzzles: impl Iterator<Item = (&'p Entry<'a>, usize)>,
) -> Vec<Content> {
    let language = frame.layout.lang;
    let page = language.pick(["page", "página", "página"]);
    let answer = |(index, (entry, place)): (usize, (&Entry<'_>, usize))| {
        let mut content = Content::new(frame, (index, entry.puzzle), Rendition::Answer, None);
        language.answers().clone_into(&mut content.heading.title);
        content.label = entry.label(frame, index);
        content.aside = format!("{page} {}", place + 1);
        content
    };
    puzzles.enumerate().map(answer).collect()
}

/// `bookmark` and those within it, so many `pages` later.
fn shifted(mut bookmark: Bookmark, pages: usize) -> Bookmark {
    bookmark.page += pages;
    for child in &mut bookmark.children {
        child.page += pages;
    }
    bookmark
}
