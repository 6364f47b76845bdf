//! Matches and tournaments: who meets whom, from which opening, and who comes out on top.
//!
//! The seed and the earlier results fix each game and its number. So a caller may play games side by
//! side, and can resume a contest by giving the stored results instead of playing those games again.

mod knockout;
mod plan;
mod results;
mod roster;
mod standings;
mod summary;

pub(crate) use plan::{Entrant, Format, Plan};
pub(crate) use results::{Contest, Results};
pub(crate) use roster::Roster;

#[cfg(test)]
mod tests;
