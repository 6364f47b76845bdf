//! The part of Rastros.

pub use crate::rastros::generate::{
    Problem, ProblemOptions, ProblemOptionsError, WinIn, WinInError,
};
pub use crate::rastros::report::{AnalysisReport, AnalyzedMove};
pub use crate::rastros::save::{read_game, read_position};
pub use crate::rastros::session::{Action, Event, Refusal, Session, View};
pub use crate::rastros::solver::engine_without_network;
