//! `tool wordsearch`, run as a user runs it.

#[path = "../common/mod.rs"]
mod common;
mod export;
mod generate;
mod solve;
