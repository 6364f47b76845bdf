//! One column of a table, and what its cells are like.

use std::collections::HashSet;

use icu_properties::props::Script;

use super::header::Name;
use super::separator::script;
use super::series::is_series;
use super::term::{bare, has_letters, percent, word_count};

/// A column of the first rows of a table.
#[derive(Clone)]
pub(super) struct Column<'a> {
    /// Counted from 0.
    pub(super) index: usize,
    /// Its cell in the header, or `""`.
    pub(super) title: &'a str,
    /// What that cell says about it.
    pub(super) name: Name,
    /// Its other cells, but for the empty ones. There is at least one.
    pub(super) cells: Vec<&'a str>,
}

impl<'a> Column<'a> {
    /// The columns of `body` that hold text. Those of numbers count only if there are no others.
    pub(super) fn with_text(header: &[&'a str], body: &[Vec<&'a str>]) -> Vec<Self> {
        let column = |index: usize| {
            let cells = body.iter().filter_map(|row| row.get(index).copied());
            let title = header.get(index).copied().unwrap_or("");
            Self {
                index,
                title,
                name: if title.is_empty() {
                    Name::Unknown
                } else {
                    Name::of(title)
                },
                cells: cells.filter(|cell| !bare(cell).is_empty()).collect(),
            }
        };
        let width = body.iter().map(Vec::len).max().unwrap_or(0);
        let columns = (0..width).map(column).filter(|it| !it.cells.is_empty());
        let (text, numbers): (Vec<_>, Vec<_>) = columns.partition(Self::has_text);
        if text.is_empty() { numbers } else { text }
    }

    /// The percentage of its cells that pass `test`.
    pub(super) fn share(&self, test: &dyn Fn(&str) -> bool) -> usize {
        percent(&self.cells, |cell| test(cell))
    }

    /// Whether it holds text, rather than numbers or the letters that label its rows.
    fn has_text(&self) -> bool {
        let are_letters = self.share(&|cell| cell.trim_end_matches(['.', ')']).len() == 1) == 100;
        let is_index = self.index == 0 && self.cells.len() > 1 && are_letters && !self.repeats();
        self.share(&has_letters) >= 50 && !is_index
    }

    /// Whether its cells are descriptions rather than words.
    pub(super) fn is_long(&self) -> bool {
        self.share(&|cell| word_count(cell) > 2 && !is_series(cell)) >= 50
    }

    /// Whether its cells are clearly the clues of the single `words` in another column.
    pub(super) fn describes(&self, words: &Self) -> bool {
        let are_clues = self.share(&|cell| word_count(cell) > 2 || cell.contains('+')) >= 75;
        are_clues && !self.has_series() && words.share(&|cell| word_count(cell) == 1) >= 75
    }

    /// Whether it has the same few values again and again, as a column of categories does.
    pub(super) fn repeats(&self) -> bool {
        let distinct: HashSet<_> = self.cells.iter().collect();
        self.cells.len() >= 3 && 3 * distinct.len() <= 2 * self.cells.len()
    }

    /// Whether most of its cells hold several words between commas.
    pub(super) fn has_series(&self) -> bool {
        self.share(&|cell| is_series(bare(cell))) >= 50
    }

    /// The script in which it starts.
    pub(super) fn script(&self) -> Option<Script> {
        let first = self.cells[0].chars().find(|one| one.is_alphabetic());
        first.map(script)
    }
}

/// Whether some of `columns` have more cells than others.
pub(super) fn are_ragged(columns: &[Column<'_>]) -> bool {
    let mut pairs = columns.windows(2);
    pairs.any(|pair| pair[0].cells.len() != pair[1].cells.len())
}

/// Whether the first two of `columns` mostly start alike in each row, as the forms of a verb do.
pub(super) fn are_forms(columns: &[Column<'_>]) -> bool {
    let [one, other, ..] = columns else {
        return false;
    };
    let initial = |cell: &str| bare(cell).to_lowercase().chars().next();
    let pairs: Vec<_> = one.cells.iter().zip(&other.cells).collect();
    percent(&pairs, |pair| initial(pair.0) == initial(pair.1)) >= 60
}
