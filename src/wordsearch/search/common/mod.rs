//! What the fast paths share: the trie of the words, walks down it, their results, and threads.

mod matches;
mod prefix_table;
mod search;
mod threads;
mod walk;

pub(super) use self::matches::Matches;
pub(super) use self::prefix_table::PrefixTable;
pub(super) use self::search::{BLOCK, Search, WINDOW};
pub(super) use self::threads::share;
pub(super) use self::walk::{TooRepetitive, Walker};
