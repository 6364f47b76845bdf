//! Mazes from outside: the library's generator, and the `tool maze` commands.

mod arcade;
mod check;
mod command;
#[path = "../common/mod.rs"]
mod common;
mod data;
mod export;
mod generator;
mod geometry;
mod golden;
mod icons;
mod kinds;
mod levels;
mod marked;
mod puzzle;
mod rules;
#[cfg(unix)]
mod view;

/// The usual config, with a seed.
const CONFIG: &str =
    "WIDTH=20\nHEIGHT=15\nENTRY=0,0\nEXIT=19,14\nOUTPUT_FILE=maze.txt\nPERFECT=False\nSEED=42\n";

/// A scratch folder that holds `config` as `config.txt`.
fn with_config(config: &str) -> common::Scratch {
    let scratch = common::Scratch::new();
    scratch.write("config.txt", config);
    scratch
}

/// What [`CONFIG`] generates.
fn known_maze() -> String {
    std::fs::read_to_string(common::fixture("maze/golden/backtracker-pac-man.txt")).unwrap()
}
