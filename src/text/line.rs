//! Numbered lines, whatever ends them.

/// The number of the line that holds byte `offset`.
pub(crate) fn line_at(text: &str, offset: usize) -> usize {
    let before = &text[..text.floor_char_boundary(offset)];
    let doubled = before.matches("\r\n").count() + before.matches("\r\r\n").count();
    1 + before.matches(['\n', '\r']).count() - doubled
}

/// One line, without its end and without trailing spaces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Line<'a> {
    /// Counted from 1, as editors do.
    pub(crate) number: usize,
    /// What the line holds.
    pub(crate) text: &'a str,
}

/// The lines of `text`, ended by LF, CRLF or CR. Blank lines at the end are left out.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    // Text that a library user decoded may still start with the mark.
    let mut rest = text.trim_start_matches('\u{feff}').trim_end();
    let mut number = 0;
    std::iter::from_fn(move || {
        if rest.is_empty() {
            return None;
        }
        let end = memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len());
        let (line, after) = rest.split_at(end);
        // CR CR LF is what Windows makes of a CRLF that a program writes in text mode.
        let line_ends = ["\n", "\r\n", "\r\r\n", "\r"];
        rest = line_ends
            .iter()
            .find_map(|end| after.strip_prefix(end))
            .unwrap_or(after);
        number += 1;
        Some(Line {
            number,
            text: line.trim_end(),
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_offset_is_on_the_line_that_holds_it() {
        let text = "a\r\r\nb\r\n\r\r\nc\r\rd\n\re\r\r\r\nf";
        for line in lines(text).filter(|line| !line.text.is_empty()) {
            assert_eq!(line_at(text, text.find(line.text).unwrap()), line.number);
        }
    }
}
