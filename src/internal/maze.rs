//! The maze's part.

pub use crate::level::Level;
pub use crate::maze::check::{CheckReport, Criteria, check_file};
pub use crate::maze::draw::page::svg;
pub use crate::maze::generate::puzzle::{PuzzleError, PuzzleOptions, generate_puzzle};
pub use crate::maze::marked::marked_svg;
pub use crate::maze::session::{Action, Event, Refusal, Session, Snapshot, Status};
pub use crate::maze::side::Side;
