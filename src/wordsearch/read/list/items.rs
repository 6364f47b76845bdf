//! Cutting a line of a list into its items.

use crate::wordsearch::read::line::{Kind, TextLine, after_colon, has_letters};
use crate::wordsearch::read::line::{after_bullet, bare, is_delimiter, unpadded};
use crate::wordsearch::read::vocabulary::CONJUNCTIONS;

/// The most lines that are looked at to see how a list is written.
pub(super) const SAMPLE: usize = 1000;

/// The part of `line` that holds words: without a heading, a bullet or padding.
pub(super) fn content<'a>(line: &TextLine<'a>) -> &'a str {
    let text = match line.kind {
        Kind::WordsHeading => after_colon(line.raw),
        _ => unpadded(line.raw),
    };
    after_bullet(text).map_or(text, unpadded)
}

/// What stands between the delimiters of `text`. One inside a quoted cell does not count.
pub(super) fn cells(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let text = rest?;
        let quoted = text
            .trim_start()
            .strip_prefix('"')
            .and_then(|inside| inside.split_once('"'));
        let start = quoted.map_or(0, |(_, after)| text.len() - after.len());
        let (end, after) = text[start..].split_once(is_delimiter).unzip();
        rest = after;
        Some(&text[..end.map_or(text.len(), |end| start + end.len())])
    })
}

/// Whether `text` has no delimiter outside quotes.
pub(super) fn is_one_cell(text: &str) -> bool {
    cells(text).nth(1).is_none()
}

/// The words between the delimiters of `text`.
pub(super) fn delimited(text: &str) -> impl Iterator<Item = &str> {
    // A spreadsheet quotes a whole list that was typed into one cell.
    let text = if is_one_cell(text) { bare(text) } else { text };
    // A list that is written as a sentence ends with a full stop.
    let text = text
        .strip_suffix('.')
        .filter(|text| text.contains(is_delimiter))
        .unwrap_or(text);
    cells(text).map(bare).filter(|word| has_letters(word))
}

/// Whether the delimiters of `text` part it into several words.
pub(super) fn is_several(text: &str) -> bool {
    delimited(text).nth(1).is_some()
}

/// The last two words of a list that is written as a sentence, if `item` joins them. The first
/// is empty if a comma stood before the conjunction.
pub(super) fn split_at_conjunction(item: &str) -> Option<(&str, &str)> {
    CONJUNCTIONS.iter().find_map(|conjunction| {
        let after_comma = item
            .strip_prefix(conjunction.trim_start())
            .map(|last| ("", last));
        after_comma.or_else(|| item.rsplit_once(conjunction))
    })
}

/// Whether `item` is only digits.
pub(super) fn is_numeral(item: &str) -> bool {
    item.bytes().all(|byte| byte.is_ascii_digit())
}

/// The number of words in `text`, between its spaces.
pub(super) fn word_count(text: &str) -> usize {
    text.split_whitespace().count()
}

/// The most words in one part of `text`, between its delimiters and double spaces.
pub(super) fn longest_phrase(text: &str) -> usize {
    let phrases = cells(text).flat_map(|cell| cell.split("  "));
    phrases.map(word_count).max().unwrap_or(0)
}
