//! What our own front ends need beyond the public interface.
//!
//! Nothing here is promised: any release may change or remove it.

#[cfg(feature = "cli")]
pub use crate::cli::{Allocator, run};

pub use crate::level::{Level, Levels};

/// The shapes that a word search or a maze may take.
pub mod grid {
    pub use crate::grid::{Figure, Mask, Shape, ShapeError, parse_size};
}

/// From bytes to text.
pub mod text {
    pub use crate::text::{Decoded, Encoding, TextError, UnknownEncoding, decode_as};
}

pub mod picture;

pub mod wordsearch;

pub mod maze;

pub mod rastros;

/// Whole books, from their TOML.
pub mod book {
    pub use crate::book::*;
}
