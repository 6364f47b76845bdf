//! `tool wordsearch`, run as a user runs it, and its library.

#[path = "../common/mod.rs"]
mod common;
mod export;
mod filter;
mod generate;
mod generator;
mod levels;
mod read;
mod recipe;
mod sheets;
mod solve;
mod themes;
