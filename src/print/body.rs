//! The body of a book: the pages of its chapters, in order.

use super::chapter::{Chapter, Entry};
use super::content::cleaned;
use super::design::{Design, Palette};
use super::error::LayoutWarning;
use super::frame::Frame;
use super::mark::{Mark, puzzles_among};
use super::opening::chapter_opening;
use super::prose::Prose;
use crate::picture::surface::Bookmark;

/// One of the chapters between a book's front matter and its answers.
pub(crate) enum Part<'a> {
    Puzzles(Chapter<'a>),
    Prose(&'a Prose),
}

/// The pages of all chapters. They are counted from the first chapter, because the length of the
/// contents before them is not known until they are set.
#[derive(Default)]
pub(super) struct Body {
    pub(super) pages: Vec<Vec<Mark>>,
    /// What the contents list: each chapter, and within it each different title of a puzzle.
    pub(super) listed: Vec<Bookmark>,
    /// Each chapter, and within it every puzzle.
    pub(super) bookmarks: Vec<Bookmark>,
    /// The page of each puzzle.
    pub(super) places: Vec<usize>,
    /// What is doubtful about a whole chapter.
    pub(super) warnings: Vec<LayoutWarning>,
    /// The headings of the puzzles whose lists are on the facing page.
    pub(super) with_facing_list: Vec<String>,
    /// How many of the chapters have an example.
    examples: usize,
}

impl Body {
    /// Sets the pages of all `parts`.
    pub(super) fn of(frame: &Frame<'_>, palette: Palette, parts: &[Part<'_>]) -> Self {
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
    pub(super) fn start_chapter(&mut self, title: &str) {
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
            if faces_list && self.pages.len().is_multiple_of(2) {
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
pub(super) fn chapters<'p, 'a>(parts: &'p [Part<'a>]) -> impl Iterator<Item = &'p Chapter<'a>> {
    parts.iter().filter_map(|part| match part {
        Part::Puzzles(chapter) => Some(chapter),
        Part::Prose(_) => None,
    })
}

/// Every puzzle of `parts`.
pub(super) fn entries<'p, 'a>(parts: &'p [Part<'a>]) -> impl Iterator<Item = &'p Entry<'a>> {
    chapters(parts).flat_map(|chapter| &chapter.entries)
}

/// A bookmark with none within it.
pub(super) fn bookmark(title: &str, page: usize) -> Bookmark {
    Bookmark {
        title: title.to_owned(),
        page,
        children: Vec::new(),
    }
}
