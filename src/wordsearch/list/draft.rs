//! Running the stages on the lines of a list, and taking the words from the rows that they chose.

use super::columns::{Layout, Unsettled};
use super::look::Verdict;
use super::marker::without_marker;
use super::options::ListOptions;
use super::outline::{self, Outline};
use super::question::{Doubt, Question};
use super::row::{self, Form, Row, Style};
use super::select::{Selection, select};
use super::separator::{Separator, from_cell_on};
use super::series::{is_series, items};
use super::shape::{self, named_row};
use super::tables::{self, Table};
use super::term::{Term, bare, percent, word_count};
use super::view::{CellRole, RowRole};
use super::vocabulary::NOTES;
use crate::text::{Line, excerpt};
use crate::wordsearch::read_error::{Cause, ReadError};

/// How a line starts that opens one sheet of a spreadsheet. The sheet's name follows.
pub(super) const SHEET: &str = "# Sheet: ";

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
    /// Reads `lines`. The sheets of a spreadsheet are read one by one, and each is a theme.
    pub(in crate::wordsearch) fn read(
        lines: &[Line<'a>],
        options: &ListOptions,
    ) -> Result<Self, ReadError> {
        if options.literal && (options.column.is_some() || options.clues.is_some()) {
            return Err(Cause::LiteralColumns.into());
        }
        let sheets: Vec<_> = lines
            .chunk_by(|_, next| !next.text.starts_with(SHEET))
            .collect();
        let mut all = Self::default();
        for sheet in &sheets {
            let name = sheet[0].text.strip_prefix(SHEET);
            let lines = &sheet[usize::from(name.is_some())..];
            let mut draft = if options.literal {
                Self::literal(lines, options)
            } else {
                Self::of_sheet(lines, options)?
            };
            if let Some(name) = name {
                draft.name_after_sheet(sheet[0], name, sheets.len() > 1);
            }
            all.entries.append(&mut draft.entries);
            all.rows.append(&mut draft.rows);
            all.title = all.title.or(draft.title);
            all.question = all.question.or(draft.question);
        }
        if let Some(question) = &mut all.question {
            question.is_for_book = options.expects_themes;
        }
        Ok(all)
    }

    /// Takes each of `lines` as one word.
    fn literal(lines: &[Line<'a>], options: &ListOptions) -> Self {
        let mut draft = Self::default();
        for &line in lines.iter().filter(|line| !line.text.is_empty()) {
            let is_left_out = options.leave_out.contains(&line.number);
            let role = if is_left_out {
                RowRole::LeftOut
            } else {
                RowRole::Entry
            };
            draft.rows.push(Taken::whole(line, role));
            let entry = (!is_left_out).then(|| Entry::plain(line.number, line.text.trim(), ""));
            draft.entries.extend(entry);
        }
        draft
    }

    /// Makes this draft the theme of the sheet that `line` gives this `name`. Among `several`
    /// sheets, one that holds only remarks is left out.
    fn name_after_sheet(&mut self, line: Line<'a>, name: &'a str, several: bool) {
        let is_prose = percent(&self.entries, |it| word_count(&it.word) == 1) < 50;
        let has_words = self.rows.iter().any(|row| row.role == RowRole::Entry);
        let is_remarks = several
            && (!has_words || (NOTES.contains(name) && (is_prose || self.entries.len() < 3)));
        if is_remarks {
            let rows = self
                .rows
                .iter()
                .map(|it| Taken::whole(it.line, RowRole::LeftOut));
            *self = Self {
                rows: rows.collect(),
                ..Self::default()
            };
        }
        // A name such as "Sheet2" was given by the program, so the sheet's own title is better.
        let is_default = name.ends_with(char::is_numeric) && !name.contains(' ');
        let theme = self.title.take().filter(|_| is_default).unwrap_or(name);
        let unnamed = self.entries.iter_mut().filter(|it| it.theme.is_empty());
        unnamed.for_each(|entry| entry.theme = theme);
        self.rows.insert(0, Taken::whole(line, RowRole::Heading));
    }

    /// Reads the `lines` of one sheet, or of a whole text.
    fn of_sheet(lines: &[Line<'a>], options: &ListOptions) -> Result<Self, ReadError> {
        let mut rows = row::rows(lines);
        let spaces = shape::split_at_spaces(&mut rows, options);
        let Selection {
            shape,
            mut verdicts,
            question,
        } = select(&rows, options);
        let tables = tables::gather(&rows, shape, &mut verdicts, options);
        let mut headers: Vec<_> = tables.iter().filter_map(|table| table.header).collect();
        if shape.separator.is_none() {
            headers.extend(only_header(&rows, options)?);
            headers.iter().for_each(|&it| verdicts[it] = Verdict::Other);
        }
        headers.sort_unstable();
        let outline = Outline::of(&rows, &verdicts, &headers);

        let mut draft = Self {
            title: outline.title.map(|it| outline::name(&rows[it])),
            question: spaces.err().or(question),
            ..Self::default()
        };
        // The columns that the user chose are those of the list, and not those of a stray row.
        let mut table_of = vec![None; rows.len()];
        let (mut layouts, unchosen) = (Vec::new(), ListOptions::default());
        for (number, table) in tables.iter().enumerate() {
            let is_main = Some(table.separator) == shape.separator || options.takes_all();
            layouts.push(draft.layout(table, &rows, if is_main { options } else { &unchosen })?);
            for &row in table.rows.iter().chain(&table.header) {
                table_of[row] = Some(number);
            }
        }
        let mut theme = "";
        for (index, row) in rows.iter().enumerate() {
            let line = Line {
                number: row.line,
                text: row.raw.trim_start(),
            };
            let first_new = draft.entries.len();
            let mut taken = Taken::whole(line, RowRole::LeftOut);
            if let Some(number) = table_of[index] {
                let (table, layout) = (&tables[number], &layouts[number]);
                taken.cells = layout.roles(row.cells(Some(table.separator)));
                if table.header == Some(index) {
                    taken.role = RowRole::Header;
                    taken
                        .cells
                        .iter_mut()
                        .for_each(|it| it.1 = CellRole::Unused);
                } else {
                    let names = table.names(&rows).unwrap_or_default();
                    draft.take_cells(row, table.separator, layout, &names, &mut theme);
                }
            } else if verdicts[index] == Verdict::Entry {
                draft.take_words(row, theme);
            } else if verdicts[index] == Verdict::Clue {
                taken.role = draft.take_clue(row);
            } else if outline.headings.binary_search(&index).is_ok() {
                (taken.role, theme) = (RowRole::Heading, outline::name(row));
            } else if outline.title == Some(index) {
                taken.role = RowRole::Title;
            } else if row.style == Style::Header || headers.contains(&index) {
                taken.role = RowRole::Header;
            }
            if draft.entries.len() > first_new {
                taken.role = RowRole::Entry;
            }
            draft.rows.push(taken);
        }
        draft.drop_bullets();
        Ok(draft)
    }

    /// The layout of `table`. If it has several, it has no words yet, and the user is asked.
    fn layout(
        &mut self,
        table: &Table,
        rows: &[Row<'_>],
        options: &ListOptions,
    ) -> Result<Layout, ReadError> {
        let shown = table.header.iter().chain(&table.rows).map(|&it| &rows[it]);
        let mut shown = shown.map(|row| (row.line, row.cells(Some(table.separator))));
        match table.layout(rows, options) {
            Ok(layout) => Ok(layout),
            Err(Unsettled::Ask(answers)) => {
                (self.question).get_or_insert(Question::new(Doubt::Columns, shown, answers));
                Ok(Layout::default())
            }
            Err(Unsettled::NoColumn(column)) => {
                let names = shown.next().unwrap_or_default().1;
                let names = names.into_iter().map(|it| excerpt(bare(it))).collect();
                Err(Cause::NoColumn { column, names }.into())
            }
        }
    }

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
    fn take_words(&mut self, row: &Row<'a>, theme: &'a str) {
        if row.form != Form::Series {
            return self.push(row.line, row.text, "", theme);
        }
        let theme = outline::theme_of_label(row).unwrap_or(theme);
        for item in row.items() {
            self.push(row.line, without_marker(item), "", theme);
        }
    }

    /// Adds the words in the cells of `row`, whose table has this `layout` and these column `names`.
    /// A cell that names a theme becomes the `theme` of the rows below it too.
    fn take_cells(
        &mut self,
        row: &Row<'a>,
        separator: Separator,
        layout: &Layout,
        names: &[&'a str],
        theme: &mut &'a str,
    ) {
        let cells = row.cells(Some(separator));
        let cell = |column: usize| cells.get(column).copied().filter(|it| !it.is_empty());
        *theme = layout.theme.and_then(cell).map_or(*theme, bare);
        for &(column, clues) in &layout.words {
            let Some(text) = cell(column) else { continue };
            let clue = match clues.and_then(cell) {
                Some(clue) if clues == layout.open_clue && clues != Some(cells.len() - 1) => {
                    from_cell_on(row.cut_by(separator), clue)
                }
                clue => clue.unwrap_or(""),
            };
            let name = names.get(column).filter(|_| layout.are_themes);
            let (theme, text) = (name.map_or(*theme, |it| bare(it)), without_marker(text));
            // In "go, went, gone - ir", the later items are only forms of the first.
            let words = match (layout.has_series && is_series(bare(text)), clues) {
                (true, Some(_)) => items(bare(text))[..1].to_vec(),
                (true, None) => items(bare(text)),
                (false, _) => vec![text],
            };
            for text in words {
                self.push(row.line, text, &clean_clue(clue), theme);
            }
        }
    }

    /// Adds `row` to the clue of the words right above it, and returns what the row thereby is.
    fn take_clue(&mut self, row: &Row<'_>) -> RowRole {
        let is_attached = self
            .rows
            .last()
            .is_some_and(|it| it.role != RowRole::LeftOut);
        let Some(line) = self
            .entries
            .last()
            .map(|it| it.line)
            .filter(|_| is_attached)
        else {
            return RowRole::LeftOut;
        };
        for entry in self
            .entries
            .iter_mut()
            .rev()
            .take_while(|it| it.line == line)
        {
            entry.clue = format!("{} {}", entry.clue, clean_clue(row.text))
                .trim()
                .to_owned();
        }
        RowRole::Clue
    }

    /// Forgets an emoji that most entries have, since that is a bullet and pictures none of them.
    fn drop_bullets(&mut self) {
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
    fn whole(line: Line<'a>, role: RowRole) -> Self {
        let cells = Vec::new();
        Self { line, role, cells }
    }
}

/// The header of a list that has one column, if the user chose that column by its name.
fn only_header(rows: &[Row<'_>], options: &ListOptions) -> Result<Option<usize>, ReadError> {
    let chosen = options.word_column().filter(|&column| column != "1");
    let Some(column) = options.clues.as_deref().or(chosen) else {
        return Ok(None);
    };
    let header = named_row(rows, column).filter(|_| options.clues.is_none());
    let missing = || Cause::NoColumn {
        column: excerpt(column),
        names: rows
            .first()
            .map(|it| excerpt(it.text))
            .into_iter()
            .collect(),
    };
    let line = header.ok_or_else(missing)?.line;
    Ok(rows.iter().position(|row| row.line == line))
}

/// `clue` without a spreadsheet's quotes and without Markdown's bold type.
fn clean_clue(clue: &str) -> String {
    let unquoted = clue.strip_prefix('"').and_then(|it| it.strip_suffix('"'));
    let clue = unquoted.map_or_else(|| clue.to_owned(), |it| it.replace("\"\"", "\""));
    clue.replace("**", "").trim().to_owned()
}
