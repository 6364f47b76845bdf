//! Reading a list of words as teachers keep them.
//!
//! A spreadsheet, a document or JSON first becomes plain text ([`document`], [`source`]). The text
//! then goes one way through these stages, which [`stages`] runs:
//!
//! 1. [`scan`] makes a [`row`] of each line, with its marker, its separator and its form.
//! 2. [`shape`] lets the rows vote for the shape of the list.
//! 3. [`select`] takes the rows of that shape as entries. [`outline`] finds the title and the
//!    headings among the others, and the rest are left out.
//! 4. [`tables`] puts the entries that have cells under their headers, and [`columns`] chooses the
//!    column of the words.
//! 5. [`term`] turns each cell or item into the word that a pupil would look for.
//!
//! A stage that cannot tell does not guess: it raises a [`Question`].

mod blocks;
mod column;
mod columns;
mod context;
mod document;
mod docx;
pub(super) mod draft;
mod glossary;
mod header;
pub(super) mod json;
mod layout;
mod look;
mod marker;
mod options;
mod outline;
pub(super) mod question;
mod row;
mod scan;
mod select;
mod separator;
mod series;
mod shape;
pub(super) mod source;
pub(super) mod stages;
mod tables;
pub(super) mod term;
mod view;
pub(super) mod vocabulary;
mod word_list;

use std::str::FromStr;

use self::draft::Taken;
use super::read_error::{Cause, ReadError};

pub use document::document_text;
pub use options::ListOptions;
pub use question::{Answer, Doubt, Question};
pub use view::{CellRole, RowRole, Table, TableCell, TableRow};
pub use word_list::WordList;

impl ListOptions {
    /// Reads a list as `parse` does, but for what these options settle.
    ///
    /// # Errors
    ///
    /// If it is no list, lacks a chosen column, has no words or too many, or raises a question.
    pub fn read(&self, text: &str) -> Result<WordList, ReadError> {
        let text = source::list_text(text)?;
        let list = WordList::from_draft(stages::read(&source::lines(&text)?, self)?, None)?;
        if list.words().len() == 0 {
            return Err(list.unusable.unwrap_or(Cause::EmptyList.into()));
        }
        Ok(list)
    }

    /// What [`Self::read`] takes each row and cell of `text` for, even if it has a question.
    ///
    /// # Errors
    ///
    /// If it is no list, or lacks a chosen column.
    #[doc(hidden)]
    pub fn table(&self, text: &str) -> Result<Table, ReadError> {
        let text = source::list_text(text)?;
        let draft = stages::read(&source::lines(&text)?, self)?;
        let row = |mut taken: Taken<'_>| {
            if taken.cells.is_empty() {
                let role = match taken.role {
                    RowRole::Entry => CellRole::Word,
                    RowRole::Clue => CellRole::Clue,
                    _ => CellRole::Unused,
                };
                taken.cells.push((taken.line.text, role));
            }
            let cells = taken.cells.into_iter().map(|(text, role)| TableCell {
                text: text.to_owned(),
                role,
            });
            TableRow {
                line: taken.line.number,
                role: taken.role,
                cells: cells.collect(),
            }
        };
        Ok(Table {
            rows: draft.rows.into_iter().map(row).collect(),
            question: draft.question,
        })
    }
}

impl FromStr for WordList {
    type Err = ReadError;

    /// Reads a list in any layout: lines, cells or JSON, with or without clues and headings.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        ListOptions::default().read(text)
    }
}
