//! Putting a book's pages in order: the front matter, the chapters and the answers.

use super::booklet::{Booklet, Page};
use super::chapter::{Chapter, Entry};
use super::content::{Content, cleaned};
use super::contents::table_of_contents;
use super::design::{Design, Palette};
use super::error::LayoutWarning;
use super::footer::footer;
use super::frame::{Frame, LARGE_PRINT_ANSWERS, PRESS_TEXT, SPINES};
use super::layout::{AnswerPages, Layout};
use super::mark::{Mark, puzzles_among};
use super::opening::{chapter_opening, title_page};
use super::printable::Rendition;
use super::prose::{FrontMatter, Prose};
use crate::picture::canvas::Bookmark;
use crate::picture::shaping::Fonts;

/// The most answers that share a page.
const MAX_ANSWERS_PER_PAGE: usize = 9;

/// One of the chapters between a book's front matter and its answers.
pub(crate) enum Part<'a> {
    Puzzles(Chapter<'a>),
    Prose(&'a Prose),
}

/// The pages of all chapters. They are counted from the first chapter, because the length of the
/// contents before them is not known until they are set.
#[derive(Default)]
struct Body {
    pages: Vec<Vec<Mark>>,
    /// What the contents list: each chapter, and within it each different title of a puzzle.
    listed: Vec<Bookmark>,
    /// Each chapter, and within it every puzzle.
    bookmarks: Vec<Bookmark>,
    /// The page of each puzzle.
    places: Vec<usize>,
    /// What is doubtful about a whole chapter.
    warnings: Vec<LayoutWarning>,
    /// The headings of the puzzles whose lists are on the facing page.
    with_facing_list: Vec<String>,
    /// How many of the chapters have an example.
    examples: usize,
}

impl<'a> Booklet<'a> {
    /// Lays out a book. Without `answers_per_page`, each page of answers has as many as can be read.
    pub(crate) fn bind(
        front: &FrontMatter,
        parts: &[Part<'a>],
        answers_per_page: Option<usize>,
        layout: &Layout,
        fonts: &'a Fonts,
    ) -> Self {
        let count = entries(parts).count();
        // A thicker book hides more of each page in its spine, and may then need yet more pages.
        let spines = SPINES.into_iter();
        let mut books =
            spines
                .filter(|&(max_pages, _)| max_pages >= count / 6)
                .map(|(max_pages, spine)| {
                    let frame = Frame::of_book(layout, fonts, spine);
                    let book = Self::bind_in(&frame, front, parts, answers_per_page, fonts);
                    (book.pages() <= max_pages).then_some(book)
                });
        let mut book = books
            .find_map(|book| book)
            .expect("the last spine has no limit");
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

        let (inner, outer) = frame.margins;
        let corner = |index: usize| ([inner, outer][index % 2], outer);
        for (index, marks) in pages.into_iter().enumerate() {
            let frame = if index < first_answer {
                frame
            } else {
                &answer_frame
            };
            book.pages.push(Page::new(frame, marks, corner(index)));
        }
        let answer_places = book.places(Rendition::Answer);
        for (index, page) in book.pages.iter_mut().enumerate().skip(first_numbered) {
            let answers: Vec<_> = puzzles_among(&page.marks)
                .filter(|placed| placed.rendition == Rendition::Puzzle)
                .filter_map(|placed| *answer_places.get(placed.index)?)
                .collect();
            if !page.marks.is_empty() {
                let marks = footer(frame, index, &answers, &title);
                page.marks
                    .extend(marks.map(|mark| mark.moved(corner(index))));
            }
        }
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
}

impl Body {
    /// Sets the pages of all `parts`.
    fn of(frame: &Frame<'_>, palette: Palette, parts: &[Part<'_>]) -> Self {
        let (mut body, count) = (Self::default(), entries(parts).count());
        for part in parts {
            match part {
                Part::Puzzles(chapter) => body.add_puzzles(frame, palette, chapter, count),
                Part::Prose(prose) => {
                    body.start_chapter(&cleaned(frame, &prose.title));
                    body.pages.extend(prose.pages(frame));
                }
            }
        }
        body
    }

    /// Lists a chapter that starts on the next page, unless its `title` is empty.
    fn start_chapter(&mut self, title: &str) {
        if !title.is_empty() {
            self.listed.push(bookmark(title, self.pages.len()));
            self.bookmarks.push(bookmark(title, self.pages.len()));
        }
    }

    /// Sets the pages of `chapter`, in a book of `count` puzzles.
    fn add_puzzles(
        &mut self,
        frame: &Frame<'_>,
        palette: Palette,
        chapter: &Chapter<'_>,
        count: usize,
    ) {
        let (title, first) = (cleaned(frame, chapter.title), self.places.len());
        let mut start = self.pages.len();
        let example_index = count + self.examples;
        if let Some(example) = chapter.measured_example(frame, example_index) {
            let how_to = chapter.entries[0].puzzle.how_to(frame.layout.lang);
            let puzzles: Vec<_> = chapter.entries.iter().map(|entry| entry.puzzle).collect();
            let design = Design::new(&title, &puzzles, palette, frame.fonts);
            self.pages
                .extend(chapter_opening(frame, &design, &title, &how_to, &example));
            self.examples += 1;
        }
        let (contents, per_page) = chapter.measured(frame, first);
        if chapter.is_per_page_given && per_page < chapter.per_page[0] {
            let chapter = title.clone();
            self.warnings
                .push(LayoutWarning::FewerPerPage { chapter, per_page });
        }
        let (mut titles, mut headings) = (Vec::<Bookmark>::new(), Vec::new());
        let mut pages = frame.pages(&contents, per_page).into_iter().peekable();
        while let Some(marks) = pages.next() {
            let is_list = |marks: &Vec<Mark>| puzzles_among(marks).next().is_none();
            let faces_list = !is_list(&marks) && pages.peek().is_some_and(is_list);
            // To face its list, a puzzle must be on a left-hand page, which has an odd index.
            if faces_list && self.pages.len() % 2 == 0 {
                start += usize::from(start == self.pages.len());
                self.pages.push(Vec::new());
            }
            let page = self.pages.len();
            for placed in puzzles_among(&marks) {
                let entry = &chapter.entries[placed.index - first];
                let own = cleaned(frame, entry.title);
                if !own.is_empty() && titles.iter().all(|listed| listed.title != own) {
                    titles.push(bookmark(&own, page));
                }
                headings.push(bookmark(&chapter.heading(frame, entry, placed.index), page));
                self.places.push(page);
            }
            let last = headings.last().filter(|_| faces_list);
            self.with_facing_list
                .extend(last.map(|it| it.title.clone()));
            self.pages.push(marks);
        }
        for (list, children) in [(&mut self.listed, titles), (&mut self.bookmarks, headings)] {
            list.push(Bookmark {
                children,
                ..bookmark(&title, start)
            });
        }
    }
}

/// The chapters of puzzles among `parts`.
fn chapters<'p, 'a>(parts: &'p [Part<'a>]) -> impl Iterator<Item = &'p Chapter<'a>> {
    parts.iter().filter_map(|part| match part {
        Part::Puzzles(chapter) => Some(chapter),
        Part::Prose(_) => None,
    })
}

/// Every puzzle of `parts`.
fn entries<'p, 'a>(parts: &'p [Part<'a>]) -> impl Iterator<Item = &'p Entry<'a>> {
    chapters(parts).flat_map(|chapter| &chapter.entries)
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

/// A bookmark with none within it.
fn bookmark(title: &str, page: usize) -> Bookmark {
    Bookmark {
        title: title.to_owned(),
        page,
        children: Vec::new(),
    }
}

/// `bookmark` and those within it, so many `pages` later.
fn shifted(mut bookmark: Bookmark, pages: usize) -> Bookmark {
    bookmark.page += pages;
    for child in &mut bookmark.children {
        child.page += pages;
    }
    bookmark
}
