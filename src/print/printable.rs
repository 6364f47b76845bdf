//! What the pages need to know about a puzzle.

use std::io;

use super::language::Language;
use crate::level::Level;
use crate::picture::canvas::Canvas;
use crate::picture::drawing::Drawing;
use crate::picture::ink::Colour;

/// Which of a puzzle's two drawings is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rendition {
    /// The one to be solved.
    Puzzle,
    /// The solved one.
    Answer,
}

/// A puzzle that draws itself and its answer into a box. The booklet does all the rest.
#[doc(hidden)]
pub trait Printable {
    /// What this kind of puzzle is called, which is the default title.
    fn name(&self, language: Language) -> &'static str;

    /// A title of its own, such as that of its theme. It replaces the name.
    fn title(&self) -> Option<&str> {
        None
    }

    /// The drawing that goes beside its title.
    fn drawing(&self) -> Option<Drawing> {
        None
    }

    /// The drawing that it lends to the cover and the designed pages of its book.
    fn sticker(&self) -> Option<Drawing> {
        self.drawing()
    }

    /// The line above the puzzle that says what to do.
    fn instruction(&self, language: Language) -> String;

    /// The title of this puzzle's story, such as "The bee and the flower". In a book, it is
    /// the heading of the puzzle's page.
    fn story(&self, _language: Language) -> Option<String> {
        None
    }

    /// The paragraphs that teach this kind of puzzle, at the start of its part of a book.
    fn how_to(&self, language: Language) -> Vec<String> {
        vec![self.instruction(language)]
    }

    /// A very small puzzle of this kind, which stands under the how-to beside its answer.
    fn example(&self, _language: Language) -> Option<Box<dyn Printable>> {
        None
    }

    /// How hard it is, which is shown as stars.
    fn level(&self) -> Option<Level> {
        None
    }

    /// The box's width and height in the puzzle's own unit, such as a cell.
    fn size(&self) -> (f64, f64);

    /// The shortest length of a unit, in points, at which the drawing can still be read.
    fn smallest_unit(&self) -> f64 {
        9.0
    }

    /// The largest size, in units, that the text within the drawing can have, if there is any. The
    /// layout draws the puzzle large enough for that size to be legible, and never sets the
    /// puzzle's list larger than it.
    fn text_room(&self) -> Option<f64> {
        None
    }

    /// Draws between the origin and [`Self::size`].
    ///
    /// # Errors
    ///
    /// If the canvas fails.
    fn draw(&self, canvas: &mut Canvas<'_>, rendition: Rendition) -> io::Result<()>;

    /// The text that goes with the drawing.
    fn notes(&self, _rendition: Rendition, _language: Language) -> Notes {
        Notes::default()
    }
}

/// Text under or beside a drawing. If it does not fit there, it takes the next place.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// Centred sentences, which come first.
    pub paragraphs: Vec<String>,
    /// Words or clues, which are set in columns.
    pub list: Vec<ListItem>,
}

/// A word or a clue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListItem {
    /// What it says.
    pub text: String,
    /// Its ink.
    pub colour: Colour,
    /// What stands before it, if anything.
    pub lead: Option<Lead>,
}

/// What stands before an item of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lead {
    /// A large picture.
    Picture(Drawing),
    /// A line on which to write a word of up to so many letters.
    Blank(usize),
}

/// The line on which one letter is written by hand.
pub(super) const BLANK: &str = "___";

/// A paragraph with a blank for each letter of words of these `lengths`.
pub fn blanks(lengths: impl IntoIterator<Item = usize>) -> String {
    let word = |length| vec![BLANK; length].join("\u{a0}");
    let words: Vec<_> = lengths.into_iter().map(word).collect();
    words.join("\u{a0}\u{a0} \u{a0}\u{a0}")
}
