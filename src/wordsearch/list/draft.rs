//! A list as it was read, and how the words are taken from the rows that are entries.

use super::layout::Layout;
use super::marker::without_marker;
use super::options::ListOptions;
use super::outline;
use super::question::Question;
use super::row::{Form, Row};
use super::separator::from_cell_on;
use super::series::{is_series, items};
use super::term::{Term, bare, percent};
use super::view::{CellRole, RowRole};
use crate::text::Line;
use crate::wordsearch::read_error::MAX_CLUE_LEN;

/// A word as a list has it.
#[derive(Clone, Debug)]
pub(in crate::wordsearch) struct Entry<'a> {
    pub(in crate::wordsearch) line: usize,
    pub(in crate::wordsearch) word: String,
    /// Empty if it has none, as the next two may be.
    pub(super) clue: String,
    pub(super) picture: &'a str,
    pub(super) theme: &'a str,
}

/// A line of a list, and what it was taken for.
#[derive(Clone, Debug)]
pub(in crate::wordsearch) struct Taken<'a> {
    pub(in crate::wordsearch) line: Line<'a>,
    pub(in crate::wordsearch) role: RowRole,
    /// Its cells, if it is in a table.
    pub(super) cells: Vec<(&'a str, CellRole)>,
}

/// A list as it was read, which may still have a question open.
#[derive(Clone, Debug, Default)]
pub(in crate::wordsearch) struct Draft<'a> {
    pub(in crate::wordsearch) entries: Vec<Entry<'a>>,
    pub(in crate::wordsearch) rows: Vec<Taken<'a>>,
    pub(in crate::wordsearch) title: Option<&'a str>,
    pub(in crate::wordsearch) question: Option<Question>,
}

impl<'a> Draft<'a> {
    /// Adds the words in `text`, each with the same `clue`.
    fn push(&mut self, line: usize, text: &'a str, clue: &str, theme: &'a str) {
        let term = Term::of(text);
        let clue = term.clue(clue);
        self.entries
            .extend(term.words.into_iter().map(|word| Entry {
                line,
                word,
                clue: clue.clone(),
                picture: term.picture,
                theme,
            }));
    }

    /// Adds the word or the series of words in `row`, which is in no table.
    pub(super) fn take_words(&mut self, row: &Row<'a>, theme: &'a str) {
        if row.form != Form::Series {
            return self.push(row.line, row.text, "", theme);
        }
        let theme = outline::theme_of_label(row).unwrap_or(theme);
        for item in row.items() {
            self.push(row.line, without_marker(item), "", theme);
        }
    }

    /// Adds the words in the cells of `row`, whose table has this `layout`. A cell that names a theme
    /// becomes the `theme` of the rows below it too.
    pub(super) fn take_cells(&mut self, row: &Row<'a>, layout: &Layout<'a>, theme: &mut &'a str) {
        let cells = row.cells(Some(layout.separator));
        let cell = |column: usize| cells.get(column).copied().filter(|it| !it.is_empty());
        *theme = layout.theme.and_then(cell).map_or(*theme, bare);
        for &(column, clues) in &layout.words {
            let Some(text) = cell(column).map(without_marker) else {
                continue;
            };
            let mut clue = clues.and_then(cell).unwrap_or("");
            if !clue.is_empty() && clues == layout.open_clue && clues != Some(cells.len() - 1) {
                clue = from_cell_on(row.cut_by(layout.separator), clue);
            }
            let has_series = layout.has_series && is_series(bare(text));
            let words = if has_series {
                items(bare(text))
            } else {
                vec![text]
            };
            // In "go, went, gone - ir", the later items are only forms of the first.
            let count = if clues.is_some() { 1 } else { words.len() };
            let theme = layout
                .column_themes
                .get(column)
                .map_or(*theme, |it| bare(it));
            for word in &words[..count] {
                self.push(row.line, word, &clean_clue(clue), theme);
            }
        }
    }

    /// Adds `row` to the clue of the words right above it, and returns what the row thereby is.
    pub(super) fn take_clue(&mut self, row: &Row<'_>) -> RowRole {
        let (Some(above), Some(last)) = (self.rows.last(), self.entries.last()) else {
            return RowRole::LeftOut;
        };
        if above.role == RowRole::LeftOut || last.clue.len() > MAX_CLUE_LEN {
            return RowRole::LeftOut;
        }
        let line = last.line;
        let start = self.entries.partition_point(|entry| entry.line < line);
        for Entry { clue, .. } in &mut self.entries[start..] {
            let space = if clue.is_empty() { "" } else { " " };
            clue.extend([space, &clean_clue(row.text)]);
        }
        RowRole::Clue
    }

    /// Asks about words that still have a separator in them, such as `Source: page 3`. They show
    /// that a line was not understood, whichever stage let it through.
    pub(super) fn doubt_leftovers(&mut self, options: &ListOptions) {
        const SIGNS: [&str; 6] = [": ", " > ", " » ", " | ", " = ", " • "];
        let is_leftover = |it: &&Entry<'_>| SIGNS.iter().any(|sign| it.word.contains(sign));
        let doubted = self.entries.iter().filter(is_leftover);
        let doubted = doubted.filter(|it| !options.take.contains(&it.line));
        let doubted: Vec<_> = doubted.map(|it| (it.line, it.word.as_str())).collect();
        self.question = self
            .question
            .take()
            .or_else(|| Question::about_lines(&doubted));
    }

    /// Forgets an emoji that most entries have, since that is a bullet and pictures none of them.
    pub(super) fn drop_bullets(&mut self) {
        let first = self.entries.first().map_or("", |entry| entry.picture);
        if self.entries.len() > 1 && percent(&self.entries, |it| it.picture == first) > 50 {
            let bulleted = self.entries.iter_mut().filter(|it| it.picture == first);
            bulleted.for_each(|entry| entry.picture = "");
        }
    }
}

impl Entry<'_> {
    /// A word and its clue, just as they are.
    pub(super) fn plain(line: usize, word: &str, clue: &str) -> Self {
        Self {
            line,
            word: word.to_owned(),
            clue: clue.to_owned(),
            picture: "",
            theme: "",
        }
    }
}

impl<'a> Taken<'a> {
    /// A `line` that is in no table.
    pub(super) fn whole(line: Line<'a>, role: RowRole) -> Self {
        let cells = Vec::new();
        Self { line, role, cells }
    }
}

/// `clue` without a spreadsheet's quotes and without Markdown's bold type.
fn clean_clue(clue: &str) -> String {
    let unquoted = clue.strip_prefix('"').and_then(|it| it.strip_suffix('"'));
    let clue = unquoted.map_or_else(|| clue.to_owned(), |it| it.replace("\"\"", "\""));
    clue.replace("**", "").trim().to_owned()
}
