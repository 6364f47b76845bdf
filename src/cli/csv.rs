//! Tables for a spreadsheet.

use anyhow::Result;

use super::output;
use crate::text::escape;

/// Prints `rows`, the header first, as CSV. Cells with a user's words should come from [`text`].
pub(super) fn print(rows: impl IntoIterator<Item = Vec<String>>) -> Result<()> {
    output::print_plain(|out| {
        // Formatted in memory, since the crate's errors would hide a closed pipe from `output`.
        let mut table = csv::Writer::from_writer(Vec::new());
        for row in rows {
            table.write_record(row)?;
        }
        table.flush()?;
        // Without a byte order mark, Excel reads a file in the machine's code page.
        if !table.get_ref().is_ascii() {
            out.write_all("\u{feff}".as_bytes())?;
        }
        out.write_all(table.get_ref())
    })
}

/// A cell that shows `words` as they are. An apostrophe goes before what a spreadsheet would take
/// for a formula, a date, a truth value, or a number that it writes in another way.
pub(super) fn text(words: &str) -> String {
    // In many countries Excel splits a line at semicolons, so what follows one can start a cell.
    let words = escape(words);
    let parts = words.split(';').map(|part| {
        if is_formula(part) {
            format!("'{part}")
        } else {
            part.to_owned()
        }
    });
    let words = parts.collect::<Vec<_>>().join(";");
    let bare = words.trim();
    let is_truth = ["true", "false"].contains(&bare.to_lowercase().as_str());
    let is_numeric = bare.starts_with(|c: char| c.is_ascii_digit() || "$€.(".contains(c))
        && bare
            .chars()
            .all(|c| c.is_ascii_digit() || " .,:/+-%$€()eE".contains(c));
    // Longer numbers are shown with an exponent.
    let stays_the_same = bare
        .parse::<u32>()
        .is_ok_and(|number| number.to_string() == words);
    if is_truth || is_numeric && !stays_the_same {
        format!("'{words}")
    } else {
        words
    }
}

/// Whether a spreadsheet would calculate a `cell`, after it has taken off any quotes.
fn is_formula(cell: &str) -> bool {
    cell.trim_start_matches(|c: char| c.is_whitespace() || c == '"')
        .starts_with(['=', '+', '-', '@'])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_a_spreadsheet_would_change_is_marked() {
        for changed in [
            "=1+1",
            " @a",
            "+x",
            "-2",
            "007",
            "1e5",
            "3/4",
            "True",
            "123456789012",
        ] {
            assert_eq!(text(changed), format!("'{changed}"));
        }
        for kept in ["Zé", "a=b", "93412", "2nd try", "e", "./bot", ""] {
            assert_eq!(text(kept), kept);
        }
        assert_eq!(text("\t=1"), "\\t=1");
        assert_eq!(text("x;=1+1; \"@a\";b"), "x;'=1+1;' \"@a\";b");
    }
}
