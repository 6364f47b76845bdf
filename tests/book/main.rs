//! Books, and the pictures and sheets of every `generate` command, from outside.

mod books;
#[path = "../common/mod.rs"]
mod common;
mod layout;
mod pictures;
