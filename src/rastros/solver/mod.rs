//! Proves who wins, and chooses moves.
//!
//! Exact reductions (`geography`, `pairs`, `matching`, `pockets`) first cut a position down to a
//! `node`. A proof-number `search` solves nodes, guided by the `network`'s estimates. The `engine`
//! joins it to the `book`, for `choice` and `analysis`, and `proof` writes it down for the verifier.
//! The `strategy` keeps the winner's choices in such a proof, and the `follower` plays by them.
//! `docs/internals/solving-rastros.md` has the method.
#![expect(clippy::inline_always, reason = "see the module `processor`")]

mod analysis;
#[cfg(feature = "maintainer")]
mod backpropagation;
pub(crate) mod book;
#[cfg(feature = "maintainer")]
pub(crate) mod book_builder;
mod choice;
mod engine;
mod expansions;
mod features;
pub(crate) mod follower;
mod geography;
mod matching;
mod network;
mod node;
mod pairs;
mod pockets;
#[cfg(feature = "cli")]
mod proof;
mod proof_numbers;
mod retrieval;
mod search;
#[cfg(feature = "cli")]
pub(crate) mod sparring;
pub(crate) mod strategy;
#[cfg(test)]
mod tests;
#[cfg(feature = "maintainer")]
pub(crate) mod training;
mod transposition;

pub use analysis::{Analysis, Verdict};
pub use engine::{Engine, engine_without_network};
