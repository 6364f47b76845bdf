//! What drives our own screens, and what our tests and benchmarks reach inside for.
//!
//! Nothing here is promised: any release may change or remove it.

#[cfg(feature = "cli")]
pub use crate::cli::{Allocator, run};

/// From bytes to text.
pub mod text {
    pub use crate::text::{Decoded, Encoding, TextError, UnknownEncoding, decode_as};
}

/// How a puzzle draws itself.
pub mod picture {
    pub use crate::picture::canvas::Canvas;
    pub use crate::picture::ink::Colour;
    pub use crate::print::printable::{Lead, ListItem, Notes, Printable, Rendition, blanks};
    pub use crate::series::{MAX_PUZZLES, series_json};
}

/// The word search's part.
pub mod wordsearch {
    pub use crate::wordsearch::list::{
        Answer, CellRole, Doubt, Question, RowRole, Table, TableCell, TableRow, document_text,
    };
    pub use crate::wordsearch::read::{
        WordSource, puzzle as read_puzzle, word_list as read_word_list,
    };
}

/// The maze's part.
pub mod maze {
    pub use crate::maze::draw::board::Board;
    pub use crate::maze::marked::marked_svg;
    pub use crate::maze::session::{Action, Event, Refusal, Session, Snapshot, Status};
    pub use crate::maze::side::Side;
}

/// The part of Rastros.
pub mod rastros {
    pub use crate::rastros::generate::numbered_level;
    pub use crate::rastros::report::{AnalysisReport, AnalyzedMove};
    pub use crate::rastros::save::{read_game, read_position};
    pub use crate::rastros::session::{Action, Event, Refusal, Session, View};
    pub use crate::rastros::solver::engine_without_network;
}

/// What the page words in its own way about a book.
pub mod book {
    pub use crate::book::error::Cause;
}
