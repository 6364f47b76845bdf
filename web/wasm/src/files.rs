//! The files that a person opens, and those that are built in: texts, shapes, fonts and drawings.

#![expect(
    clippy::trivially_copy_pass_by_ref,
    clippy::unnecessary_wraps,
    reason = "every call has this form"
)]

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use serde_json::json;
use tool::Shape;
use tool::internal::text;
use tool::internal::wordsearch::document_text;
use tool::picture::{Drawing, Fonts};

use crate::reply::{Bytes, Files, Message, Reply};

/// The name of the file that is to be decoded.
const TEXT: &str = "file";
/// The name of the font that a person chose. No book's file has such a name.
pub(crate) const FONT: &str = ":font";

/// How a file is to be read.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Decoding {
    /// The reader's language and country, from which an old encoding is guessed.
    locale: String,
    /// Whether it is a list of words, and so may be a spreadsheet or a document.
    is_list: bool,
}

/// A file's text, with a warning if its encoding was guessed.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Decoded {
    text: String,
    warnings: Vec<Message>,
}

/// One of the fonts in the core.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum BuiltInFont {
    Regular,
    Bold,
    Drawings,
}

/// The text of the file that comes with the request.
pub(crate) fn decode(asked: &Decoding, mut files: Files) -> Reply<Decoded> {
    let file = files.remove(TEXT).unwrap_or_default();
    if asked.is_list
        && let Some(text) = document_text(&file)?
    {
        let warnings = Vec::new();
        return Ok(Decoded { text, warnings });
    }
    let decoded = text::decode_as(file, None, &asked.locale)?;
    let guess = decoded.guess.map(|encoding| encoding.to_string());
    let warning = guess.map(|name| Message(json!({"kind": "guessed-encoding", "encoding": name})));
    Ok(Decoded {
        text: decoded.text,
        warnings: warning.into_iter().collect(),
    })
}

/// The bytes that the page's field `name` holds as `base64`.
pub(crate) fn from_base64(name: &str, base64: &str) -> Reply<Vec<u8>> {
    let damaged = |_| Message(json!({"kind": "link-field", "field": name}));
    BASE64_STANDARD.decode(base64).map_err(damaged)
}

/// The shape whose file a link holds as `base64`.
pub(crate) fn read_shape(base64: &str) -> Reply<Shape> {
    Ok(Shape::read(&from_base64("shape_file", base64)?)?)
}

/// Fails unless `base64` is the file of a shape.
pub(crate) fn check_shape(base64: &str) -> Reply<()> {
    read_shape(base64).map(drop)
}

/// The built-in fonts, after the chosen one if that is among `files`.
pub(crate) fn fonts(files: &mut Files) -> Reply<Fonts> {
    let mut fonts = Fonts::default();
    if let Some(file) = files.remove(FONT) {
        fonts.prefer(file)?;
    }
    Ok(fonts)
}

/// Fails unless the chosen font can be used.
pub(crate) fn check_font((): &(), mut files: Files) -> Reply<()> {
    fonts(&mut files).map(drop)
}

/// The file of a built-in font.
pub(crate) fn built_in_font(font: &BuiltInFont) -> Reply<Bytes> {
    let file = match font {
        BuiltInFont::Regular => Fonts::built_in_files()[0],
        BuiltInFont::Bold => Fonts::built_in_files()[1],
        BuiltInFont::Drawings => Drawing::font_file(),
    };
    Ok(Bytes(file.to_vec()))
}

/// The emoji and the name of every drawing.
pub(crate) fn drawings((): &()) -> Reply<Vec<(String, String)>> {
    let named = |drawing: Drawing| (drawing.emoji().to_owned(), drawing.name());
    Ok(Drawing::all().map(named).collect())
}
