//! Gathering the entries that have cells into tables, each under its header.

use super::columns::{Sample, Unsettled};
use super::header::{is_known, is_unlike};
use super::layout::Layout;
use super::look::Verdict;
use super::options::ListOptions;
use super::row::{Form, Row, Style};
use super::separator::Separator;
use super::shape::{Shape, position_of};
use super::vocabulary::{BANKS, FIELDS, is_label};

/// So many rows show what the columns of the longest table hold.
const MAX_SAMPLE: usize = 100;

/// Entries that share their columns. Its rows are indices into the rows of the list.
pub(super) struct Table {
    pub(super) separator: Separator,
    pub(super) header: Option<usize>,
    pub(super) rows: Vec<usize>,
}

impl Table {
    /// What its columns are for.
    pub(super) fn layout<'a>(
        &self,
        rows: &[Row<'a>],
        options: &ListOptions,
    ) -> Result<Layout<'a>, Unsettled> {
        let body = cells(rows, self.rows.iter().copied(), self.separator);
        let mut header = cells(rows, self.header.into_iter(), self.separator).concat();
        // Between spaces, a row's number was taken as its marker, and so is not one of its cells.
        let has_numbers = body
            .first()
            .is_some_and(|row| header.len() == row.len() + 1);
        if self.separator == Separator::Spaces && has_numbers {
            header.remove(0);
        }
        let has_colon = |&row: &usize| rows[row].text.contains(':');
        let above = &rows[..self.rows.first().copied().unwrap_or(0)];
        let sample = Sample {
            header,
            body,
            separator: self.separator,
            has_colons: self.rows.first().is_some_and(has_colon),
            is_called_bank: above.iter().rev().take(3).any(|it| BANKS.contains(it.text)),
            options,
        };
        sample.layout()
    }
}

/// The cells of the first of the rows at `indices`.
fn cells<'a>(
    rows: &[Row<'a>],
    indices: impl Iterator<Item = usize>,
    separator: Separator,
) -> Vec<Vec<&'a str>> {
    let sample = indices.take(MAX_SAMPLE);
    sample.map(|it| rows[it].cells(Some(separator))).collect()
}

/// What parts the cells of the entry `row`, in a list of this `shape`.
fn separator_of(row: &Row<'_>, shape: Shape) -> Option<Separator> {
    match (row.form, row.separator) {
        _ if row.separator == shape.separator => shape.separator,
        (Form::Series, _) if !shape.separator.is_some_and(Separator::makes_columns) => None,
        _ if row.cells(shape.separator).len() > 1 => shape.separator,
        (Form::Series, _) => None,
        // Outside a table, a comma or a double space is inside a phrase.
        (Form::Cells, Some(Separator::Comma(_))) => shape.separator,
        (Form::Cells, Some(Separator::Spaces))
            if !row.text.contains("   ") && row.cells(row.separator).len() == 2 =>
        {
            shape.separator
        }
        (Form::Cells, own) => own,
        _ => shape.separator,
    }
}

/// The tables among the entries. A header, and what stands above it, gets the verdict `Other`.
pub(super) fn gather(
    rows: &[Row<'_>],
    shape: Shape,
    verdicts: &mut [Verdict],
    options: &ListOptions,
) -> Vec<Table> {
    let mut tables: Vec<Table> = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let separator = separator_of(row, shape).filter(|_| verdicts[index] == Verdict::Entry);
        let Some(separator) = separator else {
            continue;
        };
        let current = tables.iter().rposition(|it| it.separator == separator);
        // A row of one cell only belongs to a table that it goes on with.
        let last = current.and_then(|it| tables[it].rows.last().copied().or(tables[it].header));
        if row.cells(Some(separator)).len() == 1 && last.is_none_or(|last| last + 1 < index) {
            continue;
        }
        let finder = HeaderFinder {
            rows,
            verdicts,
            separator,
            options,
        };
        let header = finder.header_at(index, current.map(|it| &tables[it]));
        if let Some(current) = current.filter(|_| header.is_none()) {
            tables[current].rows.push(index);
            continue;
        }
        // Rows such as "Class,3B" above the first header were no table.
        if let Some(current) = current.filter(|&it| finder.is_preamble(&tables[it], index)) {
            for row in tables.remove(current).rows {
                verdicts[row] = Verdict::Other;
            }
        }
        let is_header = header == Some(index);
        if is_header {
            verdicts[index] = Verdict::Other;
        }
        tables.push(Table {
            separator,
            header,
            rows: if is_header { Vec::new() } else { vec![index] },
        });
    }
    tables
}

/// Looks for the headers of the tables that have one separator.
struct HeaderFinder<'r, 'a> {
    rows: &'r [Row<'a>],
    verdicts: &'r [Verdict],
    separator: Separator,
    options: &'r ListOptions,
}

impl HeaderFinder<'_, '_> {
    /// The header of a new table, if the entry at `index` is one or stands right under one.
    /// Otherwise the entry goes on with the `current` table.
    fn header_at(&self, index: usize, current: Option<&Table>) -> Option<usize> {
        let (row, old) = (&self.rows[index], current.and_then(|it| it.header));
        let above = index
            .checked_sub(1)
            .filter(|&it| self.verdicts[it] == Verdict::Other);
        if above.is_some() && above == old {
            return None;
        }
        let names = row.cells(Some(self.separator));
        let is_repeated = old.is_some_and(|old| self.rows[old].text == row.text);
        let is_named = old.is_none()
            && (self.options.word_column()).is_some_and(|it| position_of(&names, it).is_some());
        let may_start = current.is_none_or(|it| self.is_preamble(it, index))
            || row.opens_block
            || above.is_some();
        if let Some(above) =
            above.filter(|&it| self.rows[it].style == Style::Header || self.is_header(it))
        {
            return Some(above);
        }
        let is_header = is_repeated || is_named || (may_start && self.is_header(index));
        (is_header && !self.options.take.contains(&row.line)).then_some(index)
    }

    /// Whether the row at `index` is a header, by its names or by how it differs from those below.
    fn is_header(&self, index: usize) -> bool {
        let names = self.rows[index].cells(Some(self.separator));
        let is_entry = |&at: &usize| self.verdicts[at] == Verdict::Entry;
        let body = cells(
            self.rows,
            (index + 1..self.rows.len()).take_while(is_entry),
            self.separator,
        );
        let is_strict = matches!(self.separator, Separator::Mark | Separator::Script);
        // In a list of languages or of grammar terms, the second row has known names too.
        let has_names =
            is_known(&names, is_strict) && !body.first().is_some_and(|next| is_known(next, true));
        let is_as_wide = body.first().is_some_and(|next| next.len() <= names.len());
        let is_above_preamble =
            self.is_about_sheet(index) && body.iter().take(8).any(|it| is_known(it, true));
        names.len() > 1
            && !is_above_preamble
            && (has_names || (!is_strict && is_as_wide && is_unlike(&names, &body)))
    }

    /// Whether `table` is only a few rows about the sheet, above the row at `index`.
    fn is_preamble(&self, table: &Table, index: usize) -> bool {
        const MAX_ROWS: usize = 8;
        let width = |at: usize| self.rows[at].cells(Some(self.separator)).len();
        let is_odd = |&at: &usize| self.is_about_sheet(at) || width(at) < width(index);
        table.header.is_none() && table.rows.len() <= MAX_ROWS && table.rows.iter().all(is_odd)
    }

    /// Whether the row at `index` starts with a cell such as `Teacher:` or `Week 3 spellings`.
    fn is_about_sheet(&self, index: usize) -> bool {
        let head = self.rows[index].head;
        head.ends_with(':') || FIELDS.contains(head) || is_label(head)
    }
}
