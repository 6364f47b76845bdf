//! Three grid puzzles: [`wordsearch`], [`maze`] and the board game [`rastros`].
//!
//! Each has `Options` that [`Generate`] puzzles from a [`Seed`]. [`picture`] puts them on paper, and
//! [`book`] makes whole books. `docs/library.md` walks through it.
//!
//! These modules take and return values. They open no file and print nothing. Without the default
//! feature `cli`, which is the command line, the crate needs no operating system.

// Counts become lengths and shares all over the drawing code, and none comes near 2^52.
#![allow(clippy::cast_precision_loss)]

mod bit_set;
pub mod book;
#[cfg(feature = "cli")]
mod card;
#[cfg(feature = "cli")]
mod cli;
mod export;
mod grid;
#[doc(hidden)]
pub mod internal;
mod level;
#[cfg(feature = "cli")]
mod limits;
pub mod maze;
pub mod picture;
mod print;
mod processor;
mod random;
pub mod rastros;
mod series;
mod sort;
mod table;
mod text;
pub mod wordsearch;

pub use grid::{Direction, Point, Shape, ShapeError};
pub use level::{Level, Levels};
pub use random::Seed;
pub use series::{Generate, Generated, Seeded, SeriesError};

/// Makes the Rust examples of the README and the docs run as tests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/library.md")]
struct Manual;
