//! A book's chapter of puzzles, and the heading and the label that each of its puzzles gets.

use super::content::{Content, are_cut_apart, cleaned, stars};
use super::frame::Frame;
use super::printable::{Printable, Rendition};

/// Puzzles of one kind that are together in a book.
pub(crate) struct Chapter<'a> {
    /// Its title.
    pub(crate) title: &'a str,
    /// Whether that title says more than what kind of puzzles these are.
    pub(crate) is_titled: bool,
    /// How many puzzles may share a page, from the most down. The first that is legible is taken.
    pub(crate) per_page: &'a [usize],
    /// Whether the author asked for the first of those.
    pub(crate) is_per_page_given: bool,
    /// The example for its opening, if it has an opening.
    pub(crate) example: Option<&'a dyn Printable>,
    /// There is at least one.
    pub(crate) entries: Vec<Entry<'a>>,
}

/// A puzzle in a chapter.
#[derive(Clone, Copy)]
pub(crate) struct Entry<'a> {
    pub(crate) puzzle: &'a dyn Printable,
    /// A title of its own, such as that of its theme. It may be empty.
    pub(crate) title: &'a str,
    /// What replaces the puzzle's own instruction.
    pub(crate) instruction: Option<&'a str>,
}

impl Entry<'_> {
    /// The number of the puzzle at `index` in the book, followed by its own title if it has one.
    pub(super) fn label(&self, frame: &Frame<'_>, index: usize) -> String {
        match cleaned(frame, self.title) {
            title if title.is_empty() => (index + 1).to_string(),
            title => format!("{}. {title}", index + 1),
        }
    }
}

impl Chapter<'_> {
    /// Its puzzles, measured, and how many share a page. The `first` has this index in the book.
    pub(super) fn measured(&self, frame: &Frame<'_>, first: usize) -> (Vec<Content>, usize) {
        let (&fewest, more) = self.per_page.split_last().expect("there is a choice");
        for &per_page in more {
            let contents = self.contents(frame, first, per_page);
            if frame.template(&contents, per_page).suits(&contents) {
                return (contents, per_page);
            }
        }
        (self.contents(frame, first, fewest), fewest)
    }

    /// The example and its answer, measured, if there is one. It has this `index` in the booklet.
    pub(super) fn measured_example(&self, frame: &Frame<'_>, index: usize) -> Option<[Content; 2]> {
        let example = self.example?;
        let labels = frame.layout.lang.pick([
            ["Example", "Answer"],
            ["Exemplo", "Solução"],
            ["Ejemplo", "Solución"],
        ]);
        let both = [Rendition::Puzzle, Rendition::Answer];
        Some([0, 1].map(|which| Content {
            label: labels[which].to_owned(),
            ..Content::new(frame, (index, example), both[which], None)
        }))
    }

    /// The heading of `entry` where it has one to itself, with its number from this `index`. That
    /// is its own title, its story, the chapter's given title, or else what the puzzle is called.
    pub(super) fn heading(&self, frame: &Frame<'_>, entry: &Entry<'_>, index: usize) -> String {
        let (language, number) = (frame.layout.lang, index + 1);
        let story = entry.puzzle.story(language).unwrap_or_default();
        let given = if self.is_titled { self.title } else { "" };
        let titles = [entry.title, &story, given].map(|title| cleaned(frame, title));
        match titles.into_iter().find(|title| !title.is_empty()) {
            Some(title) => format!("{number}. {title}"),
            None => format!("{} {number}", entry.puzzle.name(language)),
        }
    }

    /// Its puzzles, measured for pages that have so many each.
    fn contents(&self, frame: &Frame<'_>, first: usize, per_page: usize) -> Vec<Content> {
        let language = frame.layout.lang;
        let has_own_heading = per_page == 1 || are_cut_apart(frame, per_page);
        let instruction = |entry: &Entry<'_>| match entry.instruction {
            Some(text) => cleaned(frame, text),
            None => entry.puzzle.instruction(language),
        };
        let instructions = self.entries.iter().map(instruction).collect();
        let puzzles: Vec<_> = self.entries.iter().map(|entry| entry.puzzle).collect();
        let mut contents = Content::of_puzzles(frame, (first, &puzzles), instructions, per_page);
        for (content, entry) in contents.iter_mut().zip(&self.entries) {
            if has_own_heading {
                content.heading.title = self.heading(frame, entry, content.index);
                content.heading.drawing = entry.puzzle.drawing();
                content.heading.stars = stars(entry.puzzle);
            } else {
                content.heading.title = cleaned(frame, self.title);
                content.label = entry.label(frame, content.index);
                content.aside = stars(entry.puzzle);
            }
        }
        contents
    }
}
