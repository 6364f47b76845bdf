//! The word search's part.

pub use crate::wordsearch::generate::Options;
pub use crate::wordsearch::read::{
    ListOptions, WordList, WordSource, puzzle as read_puzzle, word_list as read_word_list,
};
pub use crate::wordsearch::sheet::{Sheet, SheetError, SheetWord};
