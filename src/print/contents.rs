//! A book's table of contents.

use super::column::LEADING;
use super::flow::shortened;
use super::frame::Frame;
use super::mark::{Mark, moved};
use crate::picture::ink::TextStyle;
use crate::picture::surface::Bookmark;

/// The width of the page numbers, in ems.
const NUMBERS: f64 = 2.5;

/// One line of the table.
struct Row<'a> {
    entry: &'a Bookmark,
    style: TextStyle,
    /// The space to its left.
    indent: f64,
    /// Its height, with the space above it.
    height: f64,
}

/// The pages that list `entries` and their children under this `title`. The entries count their
/// pages from the first chapter, which comes after so many pages of the `front`.
pub(super) fn table_of_contents(
    frame: &Frame<'_>,
    title: &str,
    entries: &[Bookmark],
    front: usize,
) -> Vec<Vec<Mark>> {
    let mut pages = vec![Vec::new()];
    let heading = frame.headline(title, frame.text(2.6).bold(), 0.0, &mut pages[0]);
    let first_top = heading + 0.6 * frame.text(1.0).size;
    let rows = rows(frame, entries);

    // A long table takes two columns, unless that would cut more than a few titles short.
    let (width, height) = frame.size;
    let half = (width - frame.gutter()) / 2.0;
    let length: f64 = rows.iter().map(|row| row.height).sum();
    let too_wide = rows.iter().filter(|row| row.width(frame) > half).count();
    let has_two = first_top + length > height && 20 * too_wide <= rows.len();
    let (columns, column_width) = if has_two { (2, half) } else { (1, width) };

    let (mut column, mut page_top, mut top, mut left_over) = (0, first_top, first_top, length);
    // The two columns of the last page are of equal length.
    let bottom_of = |top: f64, left_over: f64| {
        let balanced = top + left_over / f64::from(columns) + LEADING * frame.text(1.2).size;
        balanced.min(height)
    };
    let mut bottom = bottom_of(top, left_over);
    for row in &rows {
        if top + row.height > bottom {
            column = (column + 1) % columns;
            if column == 0 {
                pages.push(Vec::new());
                (page_top, bottom) = (0.0, bottom_of(0.0, left_over));
            } else {
                bottom = height;
            }
            top = page_top;
        }
        // The first row of a column needs no space above it.
        top += if top > page_top {
            row.height
        } else {
            LEADING * row.style.size
        };
        left_over -= row.height;
        let left = f64::from(column) * (width - column_width);
        let at = (left, top - 0.5 * LEADING * row.style.size);
        let page = pages.last_mut().expect("it starts with a page");
        page.extend(moved(row.marks(frame, column_width, front), at));
    }
    pages
}

/// A row for each of `entries`, followed by rows for its children.
fn rows<'a>(frame: &Frame<'_>, entries: &'a [Bookmark]) -> Vec<Row<'a>> {
    let (chapter, child) = (frame.text(1.15).bold(), frame.text(1.0));
    let mut rows = Vec::new();
    for entry in entries {
        rows.push(Row {
            entry,
            style: chapter,
            indent: 0.0,
            height: (LEADING + 0.6) * chapter.size,
        });
        rows.extend(entry.children.iter().map(|entry| Row {
            entry,
            style: child,
            indent: 0.6 * child.size,
            height: LEADING * child.size,
        }));
    }
    rows
}

impl Row<'_> {
    /// The width that it needs to show all of its title.
    fn width(&self, frame: &Frame<'_>) -> f64 {
        let title = frame.fonts.shape(&self.entry.title, self.style.bold).width;
        self.indent + (title + NUMBERS) * self.style.size
    }

    /// Its title, and dots that lead to its page number, in a column of this `width`.
    fn marks(&self, frame: &Frame<'_>, width: f64, front: usize) -> Vec<Mark> {
        let style = self.style;
        let room = (width - self.indent) / style.size - NUMBERS;
        let title = shortened(&self.entry.title, room, style.bold, frame.fonts);
        let spare = room - frame.fonts.shape(&title, style.bold).width;
        let dot = frame.fonts.width(" .");
        let dots = (1..=u8::MAX).take_while(|&dots| f64::from(dots) * dot < spare);
        let dots = vec!["."; dots.count()].join(" ");
        let number = (front + self.entry.page + 1).to_string();
        let dots_end = (width - NUMBERS * style.size, 0.0);
        vec![
            Mark::Text(style.left(), (self.indent, 0.0), title),
            Mark::Text(TextStyle::new(style.size).right(), dots_end, dots),
            Mark::Text(style.right(), (width, 0.0), number),
        ]
    }
}
