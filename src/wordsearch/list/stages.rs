//! Running the stages of the reader on the lines of a list.

use super::columns::Unsettled;
use super::draft::{Draft, Entry, Taken};
use super::layout::Layout;
use super::look::Verdict;
use super::options::ListOptions;
use super::outline::{self, Outline};
use super::question::{Doubt, Question};
use super::row::{Row, Style};
use super::select::{Selection, select};
use super::tables::{self, Table};
use super::term::{bare, percent, word_count};
use super::view::{CellRole, RowRole};
use super::vocabulary::NOTES;
use super::{scan, shape};
use crate::sort;
use crate::text::{Line, excerpt};
use crate::wordsearch::read_error::{Cause, ReadError};

/// How a line starts that opens one sheet of a spreadsheet. The sheet's name follows.
pub(super) const SHEET: &str = "# Sheet: ";

/// Reads `lines`. The sheets of a spreadsheet are read one by one, and each is a theme.
pub(in crate::wordsearch) fn read<'a>(
    lines: &[Line<'a>],
    options: &ListOptions,
) -> Result<Draft<'a>, ReadError> {
    if options.literal && (options.column.is_some() || options.clues.is_some()) {
        return Err(Cause::LiteralColumns.into());
    }
    let mut all = Draft::default();
    for sheet in lines.chunk_by(|_, next| !next.text.starts_with(SHEET)) {
        let name = sheet[0].text.strip_prefix(SHEET);
        let body = &sheet[usize::from(name.is_some())..];
        let mut draft = if options.literal {
            literal(body, options)
        } else {
            read_sheet(body, options)?
        };
        if let Some(name) = name {
            name_theme(&mut draft, name);
            all.rows.push(Taken::whole(sheet[0], RowRole::Heading));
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
fn literal<'a>(lines: &[Line<'a>], options: &ListOptions) -> Draft<'a> {
    let mut draft = Draft::default();
    for &line in lines.iter().filter(|line| !line.text.is_empty()) {
        if options.leave_out.contains(&line.number) {
            draft.rows.push(Taken::whole(line, RowRole::LeftOut));
        } else {
            draft.rows.push(Taken::whole(line, RowRole::Entry));
            draft
                .entries
                .push(Entry::plain(line.number, line.text.trim(), ""));
        }
    }
    draft
}

/// Makes `draft` the theme of the sheet with this `name`. A sheet of remarks is left out.
fn name_theme<'a>(draft: &mut Draft<'a>, name: &'a str) {
    let is_prose =
        draft.entries.len() < 3 || percent(&draft.entries, |it| word_count(&it.word) == 1) < 50;
    let asks_columns = (draft.question.as_ref()).is_some_and(|it| it.doubt == Doubt::Columns);
    if is_prose && !asks_columns && (NOTES.contains(name) || draft.entries.is_empty()) {
        (draft.entries, draft.question) = (Vec::new(), None);
        for row in &mut draft.rows {
            *row = Taken::whole(row.line, RowRole::LeftOut);
        }
    }
    // A name such as "Sheet2" was given by the program, so the sheet's own title is better.
    let is_default = name.ends_with(char::is_numeric) && !name.contains(' ');
    let theme = draft.title.take().filter(|_| is_default).unwrap_or(name);
    for entry in draft.entries.iter_mut().filter(|it| it.theme.is_empty()) {
        entry.theme = theme;
    }
}

/// Reads the `lines` of one sheet, or of a whole text.
fn read_sheet<'a>(lines: &[Line<'a>], options: &ListOptions) -> Result<Draft<'a>, ReadError> {
    let mut rows = scan::rows(lines);
    let spaces = shape::split_at_spaces(&mut rows, options);
    let Selection {
        shape,
        mut verdicts,
        question,
    } = select(&rows, options);
    let tables = tables::gather(&rows, shape, &mut verdicts, options);
    let mut headers: Vec<_> = tables.iter().filter_map(|table| table.header).collect();
    if shape.separator.is_none()
        && let Some(header) = only_header(&rows, options)?
    {
        verdicts[header] = Verdict::Other;
        headers.push(header);
    }
    sort::ascending(&mut headers);
    let outline = Outline::of(&rows, &verdicts, &headers);

    let mut question = spaces.err().or(question);
    let (mut layouts, mut table_of) = (Vec::new(), vec![None; rows.len()]);
    for table in &tables {
        for &row in table.rows.iter().chain(&table.header) {
            table_of[row] = Some(layouts.len());
        }
        // The columns that the user chose are those of the list, and not those of a stray row.
        let is_chosen = Some(table.separator) == shape.separator || options.takes_all();
        let options = if is_chosen {
            options
        } else {
            &ListOptions::default()
        };
        layouts.push(layout(table, &rows, options, &mut question)?);
    }

    let title = outline.title.map(|it| outline::name(&rows[it]));
    let (mut draft, mut theme) = (
        Draft {
            title,
            question,
            ..Draft::default()
        },
        "",
    );
    for (index, row) in rows.iter().enumerate() {
        let (layout, count) = (table_of[index].map(|it| &layouts[it]), draft.entries.len());
        let role = match verdicts[index] {
            Verdict::Entry => {
                match layout {
                    Some(layout) => draft.take_cells(row, layout, &mut theme),
                    None => draft.take_words(row, theme),
                }
                // The row's cell in the column of words may be empty.
                if draft.entries.len() > count {
                    RowRole::Entry
                } else {
                    RowRole::LeftOut
                }
            }
            Verdict::Clue => draft.take_clue(row),
            _ if row.style == Style::Header || headers.binary_search(&index).is_ok() => {
                RowRole::Header
            }
            _ if outline.title == Some(index) => RowRole::Title,
            _ if outline.headings.binary_search(&index).is_ok() => {
                theme = outline::name(row);
                RowRole::Heading
            }
            _ => RowRole::LeftOut,
        };
        draft.rows.push(taken(row, role, layout));
    }
    draft.drop_bullets();
    draft.doubt_leftovers(options);
    Ok(draft)
}

/// The record that `row` was given this `role`, in a table with this `layout` if it is in one.
fn taken<'a>(row: &Row<'a>, role: RowRole, layout: Option<&Layout<'_>>) -> Taken<'a> {
    let (number, text) = (row.line, row.raw.trim_start());
    let mut taken = Taken::whole(Line { number, text }, role);
    if let Some(layout) = layout {
        let cell_role = |column| match role {
            RowRole::Header => CellRole::Unused,
            _ => layout.role(column),
        };
        let cells = row.cells(Some(layout.separator)).into_iter();
        taken.cells = cells.zip((0..).map(cell_role)).collect();
    }
    taken
}

/// The layout of `table`. If it could have several, it gets no words, and sets the `question`
/// unless there is one already.
fn layout<'a>(
    table: &Table,
    rows: &[Row<'a>],
    options: &ListOptions,
    question: &mut Option<Question>,
) -> Result<Layout<'a>, ReadError> {
    let shown = table.header.iter().chain(&table.rows).map(|&it| &rows[it]);
    let mut shown = shown.map(|row| (row.line, row.cells(Some(table.separator))));
    match table.layout(rows, options) {
        Ok(layout) => Ok(layout),
        Err(Unsettled::Ask(answers)) => {
            question.get_or_insert(Question::new(Doubt::Columns, shown, answers));
            Ok(Layout::new(table.separator, Vec::new()))
        }
        Err(Unsettled::NoColumn(column)) => {
            let names = shown.next().unwrap_or_default().1;
            let names = names.into_iter().map(|it| excerpt(bare(it))).collect();
            Err(Cause::NoColumn { column, names }.into())
        }
    }
}

/// The header of a list that has one column, if the user chose that column by its name.
fn only_header(rows: &[Row<'_>], options: &ListOptions) -> Result<Option<usize>, Cause> {
    let missing = |column: &str| Cause::NoColumn {
        column: excerpt(column),
        names: rows.iter().take(1).map(|it| excerpt(it.text)).collect(),
    };
    match (options.clues.as_deref(), options.word_column()) {
        (Some(clues), _) => Err(missing(clues)),
        (None, None | Some("1")) => Ok(None),
        (None, Some(name)) => shape::named_row(rows, name)
            .map(Some)
            .ok_or_else(|| missing(name)),
    }
}
