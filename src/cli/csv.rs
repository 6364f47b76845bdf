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
        out.write_all(table.get_ref())
    })
}

/// A cell that shows `words` as they are. An apostrophe goes before what a spreadsheet would take
/// for a formula, a date, a truth value, or a number that it writes in another way.
pub(super) fn text(words: &str) -> String {
    let words = escape(words);
    let bare = words.trim();
    let is_formula = bare.starts_with(['=', '+', '-', '@']);
    let is_truth = ["true", "false"].contains(&bare.to_lowercase().as_str());
    let is_numeric = bare.starts_with(|c: char| c.is_ascii_digit() || "$€.(".contains(c))
        && bare
            .chars()
            .all(|c| c.is_ascii_digit() || " .,:/+-%$€()eE".contains(c));
    // Longer numbers are shown with an exponent.
    let stays_the_same = bare
        .parse::<u32>()
        .is_ok_and(|number| number.to_string() == words);
    if is_formula || is_truth || is_numeric && !stays_the_same {
        format!("'{words}")
    } else {
        words.into_owned()
    }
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
    }
}
