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

/// Pages, fonts and booklets.
pub mod picture {
    pub use crate::picture::*;
}

/// The word search's part.
pub mod wordsearch {
    pub use crate::wordsearch::generate::Options;
    pub use crate::wordsearch::read::{
        ListOptions, WordList, WordSource, puzzle as read_puzzle, word_list as read_word_list,
    };
    pub use crate::wordsearch::sheet::{Sheet, SheetError, SheetWord};
}

/// The maze's part.
pub mod maze {
    pub use crate::level::Level;
    pub use crate::maze::check::{CheckReport, Criteria, check_file};
    pub use crate::maze::draw::page::svg;
    pub use crate::maze::draw::sheet::Board;
    pub use crate::maze::generate::ends::End;
    pub use crate::maze::generate::puzzle::{PuzzleError, PuzzleMaker, PuzzleOptions};
    pub use crate::maze::icons::Icons;
    pub use crate::maze::marked::marked_svg;
    pub use crate::maze::mesh::Tiling;
    pub use crate::maze::puzzle::{Graph, Puzzle};
    pub use crate::maze::session::{Action, Event, Refusal, Session, Snapshot, Status};
    pub use crate::maze::side::Side;
}

/// The part of Rastros.
pub mod rastros {
    pub use crate::rastros::generate::{
        Problem, ProblemOptions, ProblemOptionsError, WinIn, WinInError,
    };
    pub use crate::rastros::report::{AnalysisReport, AnalyzedMove};
    pub use crate::rastros::save::{read_game, read_position};
    pub use crate::rastros::session::{Action, Event, Refusal, Session, View};
    pub use crate::rastros::solver::engine_without_network;
}

/// Whole books, from their TOML.
pub mod book {
    pub use crate::book::*;
}
