//! What the columns of a table are for.

use super::separator::Separator;
use super::view::CellRole;

/// How a table's rows are cut, and what each column holds. Columns are counted from 0.
#[derive(Debug)]
pub(super) struct Layout<'a> {
    pub(super) separator: Separator,
    /// Each column of words, with that of its clues.
    pub(super) words: Vec<(usize, Option<usize>)>,
    /// The column that names the theme of each row.
    pub(super) theme: Option<usize>,
    /// The name of each column, if each is a theme.
    pub(super) column_themes: Vec<&'a str>,
    /// The column of clues, if it is the last, and so runs on to the end of its row.
    pub(super) open_clue: Option<usize>,
    /// Whether commas inside a cell of words part several words, as in `"cod, eel"`.
    pub(super) has_series: bool,
}

impl Layout<'_> {
    /// The layout that has only these columns of `words`, each with that of its clues.
    pub(super) fn new(separator: Separator, words: Vec<(usize, Option<usize>)>) -> Self {
        Self {
            separator,
            words,
            theme: None,
            column_themes: Vec::new(),
            open_clue: None,
            has_series: false,
        }
    }

    /// What the cells of `column` are for.
    pub(super) fn role(&self, column: usize) -> CellRole {
        let is_past_clue = self.open_clue.is_some_and(|clue| column > clue);
        if self.words.iter().any(|it| it.0 == column) {
            CellRole::Word
        } else if is_past_clue || self.words.iter().any(|it| it.1 == Some(column)) {
            CellRole::Clue
        } else {
            CellRole::Unused
        }
    }
}
