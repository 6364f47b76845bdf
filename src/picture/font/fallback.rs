//! Which font draws each letter: the user's, else the built-in one, else one that is looked for.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use harfrust::font::name::NameId;

use super::file::{Font, FontError};
use super::shaping::ShapedText;

/// The searches that may fail. Each is slow, and the first failure already stops a PDF.
const MOST_FAILED_SEARCHES: u8 = 20;

/// Looks for a font that has all of some characters.
type Finder = Box<dyn Fn(&str) -> Option<Font>>;

/// The fonts of a document. By default there is only `DejaVu Sans`, which is built in.
pub struct Fonts {
    preferred: Option<Rc<Font>>,
    /// The built-in font's regular and bold weights.
    built_in: [Rc<Font>; 2],
    finder: Option<Finder>,
    found: RefCell<Vec<Rc<Font>>>,
    failed_searches: Cell<u8>,
    /// Each line that was shaped, for each weight. A grid repeats a few letters many times.
    shaped: [RefCell<HashMap<String, Rc<ShapedText>>>; 2],
}

impl Default for Fonts {
    fn default() -> Self {
        let parse =
            |file: &'static [u8]| Font::parse(file.into(), 0).expect("the built-in font is sound");
        Self {
            preferred: None,
            built_in: Self::built_in_files().map(parse).map(Rc::new),
            finder: None,
            found: RefCell::default(),
            failed_searches: Cell::new(0),
            shaped: Default::default(),
        }
    }
}

impl Fonts {
    /// The TrueType files of the built-in font, regular and bold, for a viewer of our SVG to use.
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
    pub fn fall_back_on(&mut self, finder: impl Fn(&str) -> Option<Font> + 'static) {
        self.finder = Some(Box::new(finder));
        self.shaped = Default::default();
    }

    /// The width of `text` in the regular weight, at size 1.
    pub(crate) fn width(&self, text: &str) -> f64 {
        self.shape(text, false).width
    }

    /// Whether a PDF can show `text`, which it cannot if no font has one of its letters.
    pub(crate) fn can_print(&self, text: &str) -> bool {
        self.shape(text, false).missing.is_none()
    }

    /// The family of the font that the user prefers.
    pub(crate) fn preferred_family(&self) -> Option<String> {
        (self.preferred.as_ref()).map(|font| font.name(NameId::FAMILY_NAME))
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
        let mut known = self.preferred.iter().chain(built_in).chain(found.iter());
        if let Some(font) = known.find(|font| font.has(letter)) {
            return Some(Rc::clone(font));
        }
        let failed = self.failed_searches.get();
        let finder = self
            .finder
            .as_ref()
            .filter(|_| failed < MOST_FAILED_SEARCHES)?;
        let font = finder(letter).filter(|font| font.has(letter)).map(Rc::new);
        self.failed_searches.set(failed + u8::from(font.is_none()));
        found.extend(font.clone());
        font
    }
}
