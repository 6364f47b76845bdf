//! The maze's part.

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
