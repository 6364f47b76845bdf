//! Three grid puzzles: [`wordsearch`], [`maze`] and the board game [`rastros`].
//!
//! The puzzle modules take and return values. They open no file and print nothing.

mod bit_set;
mod cli;
mod grid;
pub mod maze;
mod picture;
mod processor;
mod random;
pub mod rastros;
mod text;
pub mod wordsearch;

// For `main.rs` alone: these are not part of the interface.
#[doc(hidden)]
pub use cli::{Allocator, run};
pub use grid::{Direction, Point};
pub use random::Seed;

/// Makes the Rust examples of the README and the docs run as tests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/wordsearch.md")]
#[doc = include_str!("../docs/maze.md")]
#[doc = include_str!("../docs/rastros.md")]
struct Manual;
