//! Three grid puzzles: [`wordsearch`], [`maze`] and the board game [`rastros`].
//!
//! The puzzle modules take and return values. They open no file and print nothing. Without the
//! default feature `cli`, which is the command line, the crate needs no operating system.

#![cfg_attr(
    not(feature = "cli"),
    allow(
        dead_code,
        unused_imports,
        reason = "some of the core serves the command line alone; the default build checks it all"
    )
)]

mod bit_set;
mod book;
mod card;
#[cfg(feature = "cli")]
mod cli;
mod grid;
#[doc(hidden)]
pub mod internal;
mod level;
mod limits;
pub mod maze;
mod picture;
mod processor;
mod random;
pub mod rastros;
mod text;
pub mod wordsearch;

pub use grid::{Direction, Point};
pub use random::Seed;

/// Makes the Rust examples of the README and the docs run as tests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/wordsearch.md")]
#[doc = include_str!("../docs/maze.md")]
#[doc = include_str!("../docs/rastros.md")]
struct Manual;
