//! The files that a person opens: texts, shapes and fonts.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;
use serde_json::json;
use tool::Shape;
use tool::internal::text;
use tool::picture::Fonts;

use crate::reply::{Bytes, Message, Reply};

/// A file's text, with a warning if its encoding was guessed.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Decoded {
    text: String,
    warnings: Vec<Message>,
}

/// The text of `file`.
#[expect(
    clippy::trivially_copy_pass_by_ref,
    reason = "every call has this form"
)]
pub(crate) fn decode((): &(), file: Vec<u8>) -> Reply<Decoded> {
    let decoded = text::decode_as(file, None, "")?;
    let guess = decoded.guess.map(|encoding| encoding.to_string());
    let warning = guess.map(|name| Message(json!({"kind": "guessed-encoding", "encoding": name})));
    Ok(Decoded {
        text: decoded.text,
        warnings: warning.into_iter().collect(),
    })
}

/// The shape whose file a link holds as `base64`.
pub(crate) fn read_shape(base64: &str) -> Reply<Shape> {
    let damaged = |_| Message(json!({"kind": "link-field", "field": "shape_file"}));
    Ok(Shape::read(
        &BASE64_STANDARD.decode(base64).map_err(damaged)?,
    )?)
}

/// Fails unless `base64` is the file of a shape.
pub(crate) fn check_shape(base64: &str) -> Reply<()> {
    read_shape(base64).map(drop)
}

/// The built-in fonts, after the one in `file` unless that is empty.
pub(crate) fn fonts(file: Vec<u8>) -> Reply<Fonts> {
    let mut fonts = Fonts::default();
    if !file.is_empty() {
        fonts.prefer(file)?;
    }
    Ok(fonts)
}

/// Fails unless `file` is a font.
#[expect(
    clippy::trivially_copy_pass_by_ref,
    reason = "every call has this form"
)]
pub(crate) fn check_font((): &(), file: Vec<u8>) -> Reply<()> {
    Ok(Fonts::default().prefer(file)?)
}

/// The file of the built-in font, bold or regular.
#[expect(
    clippy::unnecessary_wraps,
    clippy::trivially_copy_pass_by_ref,
    reason = "every call has this form"
)]
pub(crate) fn built_in_font(is_bold: &bool) -> Reply<Bytes> {
    Ok(Bytes(
        Fonts::built_in_files()[usize::from(*is_bold)].to_vec(),
    ))
}
