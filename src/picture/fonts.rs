//! The fonts of a document, and the choice among them for each letter.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use harfrust::font::name::NameId;
use unicode_segmentation::UnicodeSegmentation;

use super::drawing::Drawing;
use super::font::{Font, FontError, is_emoji};
use super::ink::{Coord, Segment, TextStyle};
use super::shaping::ShapedText;

/// How often the system's fonts are searched in vain before we stop looking. Each search is slow,
/// and one missing letter is already enough to stop a PDF.
const MAX_FAILED_SEARCHES: u8 = 20;

/// Looks for a font that has all of some characters.
type Finder = Box<dyn Fn(&str) -> Option<Font>>;

/// The fonts of a document. By default there are only the built-in ones: `DejaVu Sans`, and the
/// drawings for emoji.
///
/// ```
/// let mut fonts = tool::picture::Fonts::default();
/// assert!(fonts.prefer(dejavu::serif::regular().to_vec()).is_ok());
/// ```
pub struct Fonts {
    /// The font that the user named.
    preferred: Option<Rc<Font>>,
    /// The built-in font's regular and bold weights.
    built_in: [Rc<Font>; 2],
    /// What searches the system's fonts, and the fonts that it has found so far.
    finder: Option<Finder>,
    found: RefCell<Vec<Rc<Font>>>,
    /// The searches that failed, for letters and for emoji. They are counted apart because a heading
    /// can do without an emoji, so missing ones must not end the search for letters.
    failed_searches: [Cell<u8>; 2],
    /// Each line that was shaped, for each weight. A grid repeats a few letters many times.
    shaped: [RefCell<HashMap<String, Rc<ShapedText>>>; 2],
}

impl Default for Fonts {
    fn default() -> Self {
        Self {
            preferred: None,
            built_in: Self::built_in_files().map(Font::built_in).map(Rc::new),
            finder: None,
            found: RefCell::default(),
            failed_searches: Default::default(),
            shaped: Default::default(),
        }
    }
}

impl Fonts {
    /// The TrueType files of the built-in font, regular and bold, for a viewer of our SVG to use.
    #[doc(hidden)]
    #[must_use]
    // Each caller that inlined this would get its own copy of both files.
    #[inline(never)]
    pub fn built_in_files() -> [&'static [u8]; 2] {
        [dejavu::sans::regular(), dejavu::sans::bold()]
    }

    /// Uses the font in `file` for every letter that it has.
    ///
    /// # Errors
    ///
    /// If it cannot be read, or cannot be embedded in a PDF.
    pub fn prefer(&mut self, file: Vec<u8>) -> Result<(), FontError> {
        self.preferred = Some(Rc::new(Font::new(file, 0)?));
        self.shaped = Default::default();
        Ok(())
    }

    /// Asks `finder` for a font that has the characters of any letter that the others lack.
    #[cfg(feature = "cli")]
    pub(crate) fn fall_back_on(&mut self, finder: impl Fn(&str) -> Option<Font> + 'static) {
        self.finder = Some(Box::new(finder));
        self.shaped = Default::default();
    }

    /// The width of `text` in the regular weight, at size 1.
    pub(crate) fn width(&self, text: &str) -> f64 {
        self.shape(text, false).width
    }

    /// The contours of the letters that a canvas would write at `(x, y)`, for an edge or a shadow.
    /// If no font has one of them there are none, and writing the text itself reports that.
    pub(crate) fn outline(&self, style: TextStyle, (x, y): Coord, text: &str) -> Vec<Segment> {
        (self
            .shape(text, style.bold)
            .outline(style, (x, baseline(style, y))))
        .unwrap_or_default()
    }

    /// Whether a PDF can show `text`, which it cannot if no font has one of its letters.
    pub(crate) fn can_print(&self, text: &str) -> bool {
        self.shape(text, false).missing.is_none()
    }

    /// Splits `text` in two: what can be printed of it, and the emoji that no font has.
    pub(crate) fn without_emoji(&self, text: &str) -> (String, String) {
        // A keycap is a digit in a frame.
        let is_picture = |part| is_emoji(part) || part == '\u{20e3}';
        (text.graphemes(true))
            .partition(|letter| !letter.contains(is_picture) || self.can_print(letter))
    }

    /// The family name of the font that the user prefers. A variable font's plain family name may
    /// include a weight, as in "Thin", so its typographic one is used.
    pub(crate) fn preferred_family(&self) -> Option<String> {
        let font = self.preferred.as_ref()?;
        let family = (!font.can_subset).then(|| font.name(NameId::TYPOGRAPHIC_FAMILY_NAME));
        family
            .filter(|name| !name.is_empty())
            .or_else(|| Some(font.name(NameId::FAMILY_NAME)))
    }

    /// The glyphs of one line. Only the built-in font has a `bold` weight.
    pub(crate) fn shape(&self, text: &str, bold: bool) -> Rc<ShapedText> {
        let mut shaped = self.shaped[usize::from(bold)].borrow_mut();
        if let Some(line) = shaped.get(text) {
            return Rc::clone(line);
        }
        let line = Rc::new(ShapedText::new(text, |letter| self.font_for(letter, bold)));
        shaped.insert(text.to_owned(), Rc::clone(&line));
        line
    }

    /// The first font that has all the characters of `letter`.
    fn font_for(&self, letter: &str, bold: bool) -> Option<Rc<Font>> {
        let mut found = self.found.borrow_mut();
        let built_in = self.built_in[..=usize::from(bold)].iter().rev();
        // DejaVu has a few emoji too, in another style, so the drawings come before it. The emoji
        // under U+2600 are signs such as © and ↔, which should match the text instead.
        let drawings = Font::drawings();
        let drawing = Drawing::from_emoji(letter).map(|_| &drawings);
        let is_picture = letter >= "\u{2600}";
        let mut known = (self.preferred.iter())
            .chain(drawing.filter(|_| is_picture))
            .chain(built_in)
            .chain(drawing)
            .chain(found.iter());
        if let Some(font) = known.find(|font| font.has(letter)) {
            return Some(Rc::clone(font));
        }
        let failed = &self.failed_searches[usize::from(letter.contains(is_emoji))];
        let finder = self
            .finder
            .as_ref()
            .filter(|_| failed.get() < MAX_FAILED_SEARCHES)?;
        let font = finder(letter).filter(|font| font.has(letter)).map(Rc::new);
        failed.set(failed.get() + u8::from(font.is_none()));
        found.extend(font.clone());
        font
    }
}

/// The baseline of text in this `style` whose capitals have their middle at the height `y`.
pub(super) fn baseline(style: TextStyle, y: f64) -> f64 {
    /// The height of a capital in the built-in font, at size 1.
    const CAPITAL_HEIGHT: f64 = 0.729;
    y + style.size * CAPITAL_HEIGHT / 2.0
}
