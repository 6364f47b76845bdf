//! What a person can say about a list, to answer a question or to overrule the reader.

/// Settles how a list is read. Each field is also a flag, and a key of a book's chapter.
///
/// ```
/// use tool::wordsearch::ListOptions;
/// let mut options = ListOptions::default();
/// options.column = Some("French".into());
/// let list = options.read("English,French\ncat,chat\ndog,chien").unwrap();
/// assert!(list.words().eq(["chat", "chien"]));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ListOptions {
    /// The column of the words: its name in the header, its number from 1, or `all`.
    pub column: Option<String>,
    /// The column of the clues: its name or its number.
    pub clues: Option<String>,
    /// Whether each line is one word, whatever it holds.
    pub literal: bool,
    /// Whether the first line of each block is its heading. With `None`, its looks decide.
    pub headings: Option<bool>,
    /// The numbers of lines that hold words, whatever they look like.
    pub take: Vec<usize>,
    /// The numbers of lines that hold none.
    pub leave_out: Vec<usize>,
    /// Whether the list is for a book, where blocks and columns are more likely to be themes.
    #[doc(hidden)]
    pub expects_themes: bool,
    /// Whether single spaces part words. The solver tries this, since its grid can tell.
    pub(crate) splits_at_spaces: bool,
}

impl ListOptions {
    /// The value of `column` that takes every cell.
    pub(in crate::wordsearch) const ALL: &str = "all";

    /// Whether every cell is a word.
    pub(super) fn takes_all(&self) -> bool {
        (self.column.as_ref()).is_some_and(|name| name.trim().eq_ignore_ascii_case(Self::ALL))
    }

    /// The name or the number of the one column of words, if one was chosen.
    pub(super) fn word_column(&self) -> Option<&str> {
        let column = self.column.as_deref().map(str::trim);
        column.filter(|_| !self.takes_all())
    }
}
