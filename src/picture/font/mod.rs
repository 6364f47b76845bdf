//! Fonts, and the shaping of text into their glyphs.

mod fallback;
mod file;
mod shaping;

pub use fallback::Fonts;
pub use file::{Font, FontError};
pub(super) use shaping::{Glyph, ShapedText};
