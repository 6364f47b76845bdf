//! A table of words whose header names its columns.

use super::line::{TextLine, has_letters};
use super::vocabulary::{CLUE_COLUMNS, OTHER_COLUMNS, WORD_COLUMNS};
use crate::wordsearch::read::line::{bare, unpadded};

/// Which columns of a table matter.
pub(super) struct Header {
    pub(super) delimiter: u8,
    columns: usize,
    word: usize,
    clue: Option<usize>,
}

impl Header {
    /// The header that `line` is, if it names a column of words and another that tables have.
    pub(super) fn of(line: &str) -> Option<Self> {
        const LONGEST: usize = 300;
        let delimiter = (*b"\t|;,")
            .into_iter()
            .find(|&one| line.len() < LONGEST && unpadded(line).contains(char::from(one)))?;
        let names: Vec<_> = line.split(char::from(delimiter)).collect();
        let word = names.iter().position(|name| WORD_COLUMNS.hold(name))?;
        let clue = names.iter().position(|name| CLUE_COLUMNS.hold(name));
        let with_letters = names.iter().filter(|name| has_letters(name)).count();
        let others = names.iter().filter(|name| OTHER_COLUMNS.hold(name)).count();
        (clue.is_some() || (others > 0 && 2 * (others + 1) > with_letters)).then_some(Self {
            delimiter,
            columns: names.len(),
            word,
            clue,
        })
    }

    /// The word and the clue of each of the `lines` under this header.
    pub(super) fn entries(&self, lines: &[&TextLine<'_>]) -> Vec<(String, String)> {
        let text = lines
            .iter()
            .map(|line| line.raw)
            .collect::<Vec<_>>()
            .join("\n");
        let mut format = csv::ReaderBuilder::new();
        format
            .has_headers(false)
            .flexible(true)
            .delimiter(self.delimiter);
        // A quote that is never closed would swallow every later line.
        format.quoting(text.matches('"').count().is_multiple_of(2));
        let entry = |record: csv::StringRecord| {
            // A clue in the last column may hold delimiters without being quoted.
            let cells = |clue| {
                record.iter().skip(clue).take(if clue + 1 == self.columns {
                    usize::MAX
                } else {
                    1
                })
            };
            let clue = self
                .clue
                .into_iter()
                .flat_map(cells)
                .collect::<Vec<_>>()
                .join(&char::from(self.delimiter).to_string());
            let word = record
                .get(self.word)
                .or(record.get(0).filter(|_| record.len() == 1));
            (bare(word.unwrap_or("")).to_owned(), bare(&clue).to_owned())
        };
        let records = format.from_reader(text.as_bytes()).into_records().flatten();
        records
            .map(entry)
            .filter(|(word, _)| has_letters(word))
            .collect()
    }
}
