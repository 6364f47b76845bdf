//! The Rastros commands, run as a user would run them.

#[path = "../common/mod.rs"]
mod common;

mod bot;
mod check;
#[cfg(target_os = "linux")]
mod class;
#[cfg(target_os = "linux")]
mod descendants;
mod generate;
#[cfg(unix)]
mod grade;
#[cfg(unix)]
mod launch;
mod library;
#[cfg(unix)]
mod matches;
mod prompt;
mod proof;
#[cfg(unix)]
mod referee;
mod samples;
mod saves;
#[cfg(unix)]
mod scripts;
mod session;
mod study;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod tournament;

use tool::rastros::{Board, Cell, Game, Position};

/// The game of the course's sample save.
const EXAMPLE: &str = "d4 e4 e3 f4 f3";

/// The save of `moves` on the standard board.
fn save(moves: &str) -> String {
    samples::game(moves).to_string()
}

/// What a run printed as JSON.
fn json(run: &common::Run) -> serde_json::Value {
    serde_json::from_str(&run.stdout).unwrap()
}
