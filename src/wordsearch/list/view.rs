//! A list as it was read, row by row, for a screen on which a person can correct it.

use serde::Serialize;

use super::question::Question;

/// How each row and cell of a list was understood.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Table {
    /// The lines that hold something, in order.
    pub rows: Vec<TableRow>,
    /// What must be settled before the list can be used.
    pub question: Option<Question>,
}

/// One row of a [`Table`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TableRow {
    /// The number of its line, from 1.
    pub line: usize,
    /// What it was taken for.
    pub role: RowRole,
    /// Its cells, from column 1 on. A row outside any table has one.
    pub cells: Vec<TableCell>,
}

/// What a row was taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum RowRole {
    /// It gives words.
    Entry,
    /// It is the clue of the entry above it.
    Clue,
    /// It names the columns of a table.
    Header,
    /// It is the title of the list.
    Title,
    /// It names a theme.
    Heading,
    /// Nothing is taken from it.
    LeftOut,
}

/// One cell of a [`TableRow`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TableCell {
    /// What the file has there.
    pub text: String,
    /// What it was taken for.
    pub role: CellRole,
}

/// What a cell was taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum CellRole {
    /// It gives words.
    Word,
    /// It gives a clue.
    Clue,
    /// It gives neither.
    Unused,
}
