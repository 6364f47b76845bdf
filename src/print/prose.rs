//! The pages of a book that are plain text: the copyright page, and chapters of prose.

use super::column::Column;
use super::content::cleaned;
use super::frame::Frame;
use super::mark::{Mark, moved};
use crate::picture::drawing::Drawing;
use crate::picture::ink::{Colour, TextStyle};
use crate::random::Seed;

/// What a book says before its first chapter, apart from its title. Any text may be empty.
pub(crate) struct FrontMatter {
    pub(crate) subtitle: String,
    pub(crate) author: String,
    pub(crate) copyright: String,
    pub(crate) isbn: String,
    /// The colour of the cover, which the designed pages of a book in colour share.
    pub(crate) colour: Colour,
    /// The seed that makes the book again.
    pub(crate) seed: Seed,
    /// Whether there is a table of contents.
    pub(crate) has_contents: bool,
}

/// A chapter that has text and no puzzles.
pub(crate) struct Prose {
    /// It may be empty.
    pub(crate) title: String,
    pub(crate) text: String,
    /// What goes over the text.
    pub(crate) drawing: Option<Drawing>,
}

impl FrontMatter {
    /// The back of the title page: the copyright, the ISBN, and what it takes to make the book
    /// again. They are at the foot of the page, and go on to another only if they are very long.
    pub(super) fn copyright_pages(&self, frame: &Frame<'_>) -> Vec<Vec<Mark>> {
        let (mut column, style) = (Column::new(frame), frame.text(0.85));
        let made_with = frame
            .layout
            .lang
            .pick(["Made with", "Feito com", "Hecho con"]);
        let (version, seed) = (env!("CARGO_PKG_VERSION"), seed_label(frame, &self.seed));
        let isbn = match self.isbn.trim() {
            isbn if isbn.starts_with(|first: char| first.is_ascii_digit()) => {
                format!("ISBN {isbn}")
            }
            other => other.to_owned(),
        };
        let origin = format!("{made_with} tool {version}, {seed}");
        let text = [self.copyright.as_str(), &isbn, &origin].join("\n\n");
        set_paragraphs(frame, &mut column, &text, style);
        let spare = frame.size.1 - column.top;
        let last = column.pages.pop().unwrap_or_default();
        column.pages.push(moved(last, (0.0, spare)).collect());
        column.pages
    }

    /// Whether the ISBN is either missing or has the right length and check digit.
    pub(super) fn has_sound_isbn(&self) -> bool {
        let number = self.isbn.rsplit(':').next().unwrap_or_default();
        let value = |symbol: char| symbol.to_digit(10).or("xX".contains(symbol).then_some(10));
        let digits: Vec<_> = number.chars().filter_map(value).collect();
        let sum = |weight: fn(u32) -> u32| -> u32 {
            let weighted = (0..).zip(&digits).map(|(at, digit)| weight(at) * digit);
            weighted.sum()
        };
        match digits.len() {
            13 => sum(|at| 1 + 2 * (at % 2)) % 10 == 0,
            10 => sum(|at| 10 - at) % 11 == 0,
            _ => self.isbn.trim().is_empty(),
        }
    }
}

impl Prose {
    /// Its pages. A few words, such as a dedication, are large and in the middle of their page.
    /// Anything longer starts at the top left.
    pub(super) fn pages(&self, frame: &Frame<'_>) -> Vec<Vec<Mark>> {
        /// The most characters that count as a few words.
        const MAX_SHORT_TEXT: usize = 160;
        let is_short = self.text.chars().count() <= MAX_SHORT_TEXT;
        let mut column = Column::new(frame);
        if let Some(drawing) = self.drawing {
            let (width, height) = frame.size;
            let side = width.min(height) * if is_short { 0.45 } else { 0.2 };
            column.add([Mark::Drawing(drawing, (width / 2.0, side / 2.0), side)]);
            column.top = 1.15 * side;
        }
        column.headline(&cleaned(frame, &self.title), frame.text(2.6).bold());
        let style = if is_short {
            frame.text(1.9)
        } else {
            frame.text(1.1).left()
        };
        if column.top > 0.0 {
            column.top += style.size;
        }
        set_paragraphs(frame, &mut column, &self.text, style);
        if is_short && column.pages.len() == 1 {
            let offset = (0.0, 0.42 * (frame.size.1 - column.top));
            return vec![moved(column.pages.swap_remove(0), offset).collect()];
        }
        column.pages
    }
}

/// Adds `text` to `column`, with a gap wherever it has blank lines.
fn set_paragraphs(frame: &Frame<'_>, column: &mut Column<'_>, text: &str, style: TextStyle) {
    let mut is_after_gap = false;
    for paragraph in paragraphs(text.trim()) {
        if paragraph.is_empty() && !is_after_gap {
            column.top += 0.8 * style.size;
        }
        is_after_gap = paragraph.is_empty();
        column.paragraph(&cleaned(frame, &paragraph), style);
    }
}

/// The lines of `text`. A long line that stops in the middle of a sentence was only wrapped to fit
/// an editor's window, so it is joined to the next.
fn paragraphs(text: &str) -> Vec<String> {
    /// The fewest characters in a line that may have been wrapped.
    const MIN_WRAPPED: usize = 50;
    let (mut paragraphs, mut is_open) = (Vec::<String>::new(), false);
    for line in text.lines().map(str::trim) {
        match paragraphs.last_mut() {
            Some(last) if is_open && line.starts_with(char::is_alphanumeric) => {
                *last = format!("{last} {line}");
            }
            _ => paragraphs.push(line.to_owned()),
        }
        let ends_sentence = line.ends_with(['.', '!', '?', ':', '"', '”', '_']);
        is_open = line.chars().count() >= MIN_WRAPPED && !ends_sentence;
    }
    paragraphs
}

/// The words that show `seed` on a page. A seed never stops a book from being printed: if no font
/// has its letters, their codes are shown.
pub(super) fn seed_label(frame: &Frame<'_>, seed: &Seed) -> String {
    let word = frame.layout.lang.pick(["seed", "semente", "semilla"]);
    let label = format!("{word} {seed}");
    if frame.fonts.can_print(&label) {
        return label;
    }
    label.escape_default().to_string()
}
