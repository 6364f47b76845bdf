//! Why a shape cannot be used.

use serde::Serialize;

use crate::text::quote;

/// Why a shape cannot be used.
///
/// ```
/// assert_eq!(tool::Shape::from_text("..."), Err(tool::ShapeError::Empty));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ShapeError {
    /// A character that is neither a cell nor a blank.
    #[error("line {line}: {} is no part of a shape; write # for a cell, and . or a space for none", quote(.text))]
    BadCharacter {
        /// Counted from 1.
        line: usize,
        /// The character.
        text: String,
    },
    /// A file of another kind, such as a PDF.
    #[error("a shape is a text file or a PNG; save it as one")]
    NotTextOrPng,
    /// A PNG that cannot be decoded.
    #[error("the picture is damaged; save it again as a PNG")]
    BadPicture,
    /// A text or a picture with too long a side.
    #[error("a shape takes up to {most} cells or pixels on a side; make it smaller")]
    TooLarge {
        /// The limit.
        most: usize,
    },
    /// No cell at all.
    #[error("the shape is empty; write # for each cell, or draw in black on white")]
    Empty,
    /// A text or a picture in several pieces.
    #[error(
        "the shape is in {pieces} pieces, of which the second starts at line {line}, column \
         {column}; join them side to side, or keep only one"
    )]
    Pieces {
        /// How many.
        pieces: usize,
        /// The second piece's first line, or row of pixels, from 1.
        line: usize,
        /// Its first cell in that line, from 1.
        column: usize,
    },
    /// A size at which the shape's thin parts vanish.
    #[error(
        "the shape falls apart at {}x{}; {}", size.0, size.1,
        would_do.map_or("draw it with thicker lines".to_owned(), |(width, height)| format!("--size {width}x{height} would do"))
    )]
    FallsApart {
        /// The width and height that were asked for.
        size: (usize, usize),
        /// A larger size at which it holds together, if one was found.
        would_do: Option<(usize, usize)>,
    },
}
