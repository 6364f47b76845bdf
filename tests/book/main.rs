//! Books, and the pictures and sheets of every `generate` command, from outside.

mod books;
#[path = "../common/mod.rs"]
mod common;
mod cover;
mod drawings;
mod fitting;
mod front_matter;
mod layout;
mod pictures;
