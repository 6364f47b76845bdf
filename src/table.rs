//! Tables for the terminal.

use unicode_width::UnicodeWidthStr;

/// How many columns `cell` takes on the screen. Colour codes, which only the command line adds,
/// take none.
fn width(cell: &str) -> usize {
    #[cfg(feature = "cli")]
    let cell = anstream::adapter::strip_str(cell).to_string();
    cell.width()
}

/// The lines of a table, in columns that are two spaces apart. Every row has as many cells as the
/// first. `is_number` tells by its index whether a column is aligned to the right.
pub(crate) fn align(rows: &[Vec<String>], is_number: impl Fn(usize) -> bool) -> Vec<String> {
    let mut lines = vec![String::new(); rows.len()];
    for column in 0..rows.first().map_or(0, Vec::len) {
        let widest = rows
            .iter()
            .map(|row| width(&row[column]))
            .max()
            .unwrap_or(0);
        for (line, row) in lines.iter_mut().zip(rows) {
            let cell = row[column].as_str();
            let padding = " ".repeat(widest - width(cell));
            if is_number(column) {
                line.extend([&padding, cell, "  "]);
            } else {
                line.extend([cell, &padding, "  "]);
            }
        }
    }
    for line in &mut lines {
        line.truncate(line.trim_end().len());
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_line_up_on_the_screen() {
        let rows = [
            ["name", "mark", "note"],
            ["山田", "7", ""],
            ["\x1b[1mZé\x1b[0m", "100", "ok"],
        ];
        let rows = rows.map(|row| row.map(String::from).to_vec());
        assert_eq!(
            align(&rows, |column| column == 1),
            [
                "name  mark  note",
                "山田     7",
                "\x1b[1mZé\x1b[0m     100  ok"
            ]
        );
    }
}
