//! Spreadsheets and Word documents, rewritten as the text of a list.
//!
//! A table's rows become lines with tabs between the cells, and a document's headings, lists and
//! bold type become Markdown. From there on they are read like any other text.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Cursor, Read};

use calamine::{Data, Ods, Reader, SheetType, SheetVisible, Xls, Xlsx};
use zip::ZipArchive;

use super::docx;
use super::stages::SHEET;
use crate::wordsearch::read_error::{Cause, MAX_UNPACKED, ReadError};

/// The bytes of a file, as the readers of archives take them.
type File<'a> = Cursor<&'a [u8]>;

/// The text of `bytes`, if they are an `.xlsx`, `.xls`, `.ods` or `.docx` file.
///
/// # Errors
///
/// If they start like one but cannot be read, or unpack to too much.
pub fn document_text(bytes: &[u8]) -> Result<Option<String>, ReadError> {
    let file = Cursor::new(bytes);
    if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return workbook(Xls::new(file).ok(), whole_sheet).map(Some);
    } else if !bytes.starts_with(b"PK\x03\x04") {
        return Ok(None);
    }
    let mut archive = ZipArchive::new(file.clone()).or(Err(Cause::BadDocument))?;
    check_unpacked_size(&mut archive)?;
    let mut part = |name| io::read_to_string(archive.by_name(name).ok()?).ok();
    Ok(if let Some(xml) = part("word/document.xml") {
        Some(docx::text(&xml).ok_or(Cause::BadDocument)?)
    } else if part("xl/workbook.xml").is_some() {
        Some(workbook(Xlsx::new(file).ok(), streamed_sheet)?)
    } else if part("mimetype").is_some_and(|name| name.contains("spreadsheet")) {
        Some(workbook(Ods::new(file).ok(), whole_sheet)?)
    } else {
        None
    })
}

/// Unpacks `archive` into nothing to learn its true size, since the sizes that it states may be false.
fn check_unpacked_size(archive: &mut ZipArchive<File<'_>>) -> Result<(), Cause> {
    let mut room = MAX_UNPACKED as u64;
    for index in 0..archive.len() {
        let part = archive.by_index(index).or(Err(Cause::BadDocument))?;
        if part.size() > room {
            return Err(Cause::LargeDocument);
        }
        let size =
            io::copy(&mut part.take(room + 1), &mut io::sink()).or(Err(Cause::BadDocument))?;
        room = room.checked_sub(size).ok_or(Cause::LargeDocument)?;
    }
    Ok(())
}

/// The cells of a sheet that hold something.
#[derive(Default)]
struct Cells {
    /// The text of each, by its row and its column.
    texts: BTreeMap<(usize, usize), String>,
    /// Roughly the memory that they take. One long text can fill many cells of a small file.
    size: usize,
}

impl Cells {
    /// Adds the cell at this `place`.
    fn add(&mut self, place: (usize, usize), value: &Data) -> Result<(), Cause> {
        /// What a cell takes besides its text.
        const OVERHEAD: usize = 48;
        let text = value.to_string();
        if !text.trim().is_empty() && !matches!(value, Data::Error(_)) {
            self.size += text.len() + OVERHEAD;
            self.texts.insert(place, docx::cell(text.lines()));
        }
        if self.size > MAX_UNPACKED {
            Err(Cause::LargeDocument)
        } else {
            Ok(())
        }
    }

    /// Appends a line for each row to `out`. Columns that are wholly empty are left out.
    fn write(&self, out: &mut String) -> Result<(), Cause> {
        let columns: BTreeSet<_> = self.texts.keys().map(|place| place.1).collect();
        let (mut row, mut column) = (0, 0);
        for (&(next_row, next_column), text) in &self.texts {
            if next_row > row {
                out.push_str(&"\n".repeat(next_row - row));
                column = 0;
            }
            out.extend(columns.range(column..next_column).map(|_| '\t'));
            out.push_str(text);
            (row, column) = (next_row, next_column);
            if out.len() > MAX_UNPACKED {
                return Err(Cause::LargeDocument);
            }
        }
        out.push('\n');
        Ok(())
    }
}

/// The text of the visible sheets of `book`, whose cells `read` gives. If only one has any, the
/// lines are numbered as its rows are.
fn workbook<'a, R: Reader<File<'a>>>(
    book: Option<R>,
    read: fn(&mut R, &str) -> Result<Cells, Cause>,
) -> Result<String, ReadError> {
    let mut book = book.ok_or(Cause::BadDocument)?;
    let (mut text, mut names) = (String::new(), Vec::new());
    for sheet in book.sheets_metadata().to_vec() {
        if sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet {
            let cells = read(&mut book, &sheet.name)?;
            if !cells.texts.is_empty() {
                text.extend([SHEET, &docx::cell(sheet.name.lines()), "\n"]);
                cells.write(&mut text)?;
                names.push(sheet.name);
            }
        }
    }
    Ok(match text.split_once('\n') {
        Some((_, rows)) if names.len() == 1 => rows.to_owned(),
        _ => text,
    })
}

/// The cells of the sheet with this `name`, in a format that calamine reads all at once.
fn whole_sheet<'a, R: Reader<File<'a>>>(book: &mut R, name: &str) -> Result<Cells, Cause> {
    let range = book.worksheet_range(name).or(Err(Cause::BadDocument))?;
    let (mut cells, top) = (
        Cells::default(),
        range.start().unwrap_or_default().0 as usize,
    );
    for (row, column, value) in range.used_cells() {
        cells.add((top + row, column), value)?;
    }
    Ok(cells)
}

/// The cells of an `.xlsx` sheet, one by one. Read at once, a stray cell far from the others would
/// make calamine fill the whole rectangle between them.
fn streamed_sheet(book: &mut Xlsx<File<'_>>, name: &str) -> Result<Cells, Cause> {
    /// Excel has no more rows than this.
    const MAX_ROWS: u32 = 1 << 20;
    let mut reader = book
        .worksheet_cells_reader(name)
        .or(Err(Cause::BadDocument))?;
    let mut cells = Cells::default();
    while let Some(cell) = reader.next_cell().or(Err(Cause::BadDocument))? {
        let (row, column) = cell.get_position();
        let place = (row.min(MAX_ROWS) as usize, column as usize);
        cells.add(place, &cell.get_value().clone().into())?;
    }
    Ok(cells)
}
