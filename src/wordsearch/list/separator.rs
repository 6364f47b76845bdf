//! What parts a row into cells, or into the items of a series.

use icu_properties::CodePointMapData;
use icu_properties::props::Script;

use super::term::{has_letters, is_annotation, is_pronunciation_at};

/// What stands between the cells of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Separator {
    /// A tab, a bar, or a comma or semicolon with no space after it, as programs write them.
    Delimiter(char),
    /// A run of spaces that lines columns up.
    Spaces,
    /// One of the [`MARKS`] that come before a clue.
    Mark,
    /// One of the [`COMMAS`], as people type them.
    Comma(char),
    /// Only a change of script, as in `кошка cat`.
    Script,
}

/// The marks between a word and its clue. Where one starts with another, the longer comes first.
const MARKS: [&str; 20] = [
    "<-", "←", " -> ", " => ", " -- ", "->", "=>", "--", " - ", "- ", " –", "–", "—", "→", "⇒",
    "↔", "=", ":", "：", "...",
];

/// The signs between the items of a series.
const COMMAS: [char; 8] = [',', ';', '、', '，', '；', '،', '•', '·'];

impl Separator {
    /// The separator that `text` would have if it stood alone.
    pub(super) fn of(text: &str) -> Option<Self> {
        if text.contains('\t') {
            return Some(Self::Delimiter('\t'));
        }
        if exposed(text).any(|(_, one)| one == '|') {
            return Some(Self::Delimiter('|'));
        }
        // A typed comma may well be part of the word, so any later separator is preferred to it.
        let mut comma = None;
        for (at, one) in exposed(text).filter(|(_, one)| !one.is_alphanumeric()) {
            if is_tight_comma(text, at) && !is_inside_number(text, at) {
                return Some(Self::Delimiter(one));
            } else if mark_at(text, at).is_some() {
                return Some(Self::Mark);
            } else if is_space_run(text, at) && comma.is_none() {
                return Some(Self::Spaces);
            } else if COMMAS.contains(&one)
                && !is_inside_number(text, at)
                && !is_before_ending(text, at)
            {
                comma.get_or_insert(Self::Comma(one));
            }
        }
        script_change(text).map(|_| Self::Script).or(comma)
    }

    /// The cells of `text`, each trimmed but with its quotes.
    pub(super) fn split(self, text: &str) -> Vec<&str> {
        match self {
            Self::Delimiter('\t') => text.split('\t').map(str::trim).collect(),
            Self::Delimiter('|') => {
                let text = text.trim();
                let text = text.strip_prefix('|').unwrap_or(text);
                split_where(text, |_, one| (one == '|').then_some(1))
            }
            // In `fish,has gills, fins and scales`, only the first comma is a delimiter.
            Self::Delimiter(',') if exposed(text).any(|(at, _)| is_tight_comma(text, at)) => {
                let is_delimiter = |at, one| one == ',' && is_tight_comma(text, at);
                split_where(text, |at, one| is_delimiter(at, one).then_some(1))
            }
            Self::Delimiter(sign) | Self::Comma(sign) => {
                split_where(text, |_, one| (one == sign).then_some(one.len_utf8()))
            }
            Self::Spaces => split_where(text, |at, _| {
                is_space_run(text, at).then(|| text[at..].len() - text[at..].trim_start().len())
            }),
            Self::Mark => {
                let first = first_mark(text);
                if let Some(at) = loose_dash(text).filter(|_| first.is_none()) {
                    return vec![text[..at].trim(), text[at + 1..].trim()];
                }
                split_where(text, |at, _| {
                    let mark = mark_at(text, at).filter(|mark| Some(mark.trim()) == first)?;
                    let rest = text[at + mark.len()..].trim_start_matches('.');
                    Some(text[at..].len() - rest.len())
                })
            }
            Self::Script => {
                script_change(text).map_or(vec![text], |at| vec![text[..at].trim(), &text[at..]])
            }
        }
    }

    /// Whether it is used only to make columns, and never as punctuation.
    pub(super) fn makes_columns(self) -> bool {
        matches!(self, Self::Delimiter(_) | Self::Spaces)
    }
}

/// The rest of `text` from the start of `cell`, which must be a slice of it.
pub(super) fn from_cell_on<'a>(text: &'a str, cell: &str) -> &'a str {
    &text[cell.as_ptr().addr() - text.as_ptr().addr()..]
}

/// The first of the [`MARKS`] in `text`, without its spaces.
pub(super) fn first_mark(text: &str) -> Option<&'static str> {
    exposed(text).find_map(|(at, _)| mark_at(text, at).map(str::trim))
}

/// The offset of a hyphen that could be a dash typed without its spaces: `cow-gives milk`.
pub(super) fn loose_dash(text: &str) -> Option<usize> {
    let first_word = text.split(' ').next().unwrap_or(text);
    let at = text.find(" -").map(|at| at + 1).or(first_word.rfind('-'))?;
    (at > 0 && text[at + 1..].starts_with(char::is_alphabetic)).then_some(at)
}

/// The parts of `text` between commas of any kind, runs of spaces, and numbers as in `cow 2. pig`.
pub(super) fn split_items(text: &str) -> Vec<&str> {
    split_where(text, |at, one| {
        let is_comma = COMMAS.contains(&one) && !is_inside_number(text, at);
        let is_parting = is_comma || one == '\t' || is_space_run(text, at);
        inner_marker(text, at).or(is_parting.then_some(one.len_utf8()))
    })
}

/// Whether `text` marks several items, as the rest of the row `1. cow   6. pig` does.
pub(super) fn has_inner_marker(text: &str) -> bool {
    exposed(text).any(|(at, _)| inner_marker(text, at).is_some())
}

/// The length of the spaces and the number or bullet, such as ` 6.`, that start at the offset `at`.
fn inner_marker(text: &str, at: usize) -> Option<usize> {
    let rest = &text[at..];
    if !rest.starts_with([' ', '\t']) || text[..at].ends_with([' ', '\t']) {
        return None;
    }
    let marker = rest.trim_start();
    let after = marker.trim_start_matches(|one: char| one.is_ascii_digit());
    // A number without a sign only counts after a wide gap.
    let is_wide = rest.starts_with("  ") || rest.starts_with('\t');
    let item = match marker.len() - after.len() {
        0 => marker.strip_prefix(['•', '☐', '□', '▪', '●'])?,
        1..=3 => after
            .strip_prefix(['.', ')'])
            .or(after.strip_prefix(' ').filter(|_| is_wide))?,
        _ => return None,
    };
    item.trim_start()
        .starts_with(char::is_alphabetic)
        .then_some(rest.len() - item.len())
}

/// Cuts `text` wherever `separator_len` gives a length for an exposed character and its offset.
fn split_where(text: &str, separator_len: impl Fn(usize, char) -> Option<usize>) -> Vec<&str> {
    let (mut cells, mut start) = (Vec::new(), 0);
    for (at, one) in exposed(text) {
        if at >= start
            && let Some(length) = separator_len(at, one)
        {
            cells.push(text[start..at].trim());
            start = at + length;
        }
    }
    cells.push(text[start..].trim());
    cells
}

/// The characters of `text` that are outside brackets and quotes, with their offsets.
fn exposed(text: &str) -> impl Iterator<Item = (usize, char)> {
    /// A bracket that is not closed within so many bytes is an ordinary character.
    const MAX_LEN: usize = 4096;
    let mut hidden_until = 0;
    text.char_indices().filter(move |&(at, one)| {
        if at < hidden_until {
            return false;
        }
        let close = match one {
            '(' => ')',
            '[' => ']',
            '（' => '）',
            '“' => '”',
            '/' if is_pronunciation_at(text, at) => '/',
            '"' => '"',
            _ => return true,
        };
        let start = at + one.len_utf8();
        if let Some(length) = text[start..text.floor_char_boundary(start + MAX_LEN)].find(close) {
            hidden_until = start + length + close.len_utf8();
        }
        true
    })
}

/// The mark that starts at the offset `at`, if there is text on both sides of it.
fn mark_at(text: &str, at: usize) -> Option<&'static str> {
    /// No word has more bytes.
    const MAX_WORD_LEN: usize = 60;
    let (before, rest) = text.split_at(at);
    // A bold word needs no mark after it: "**otter** swims on its back".
    if let Some(clue) = rest.strip_prefix("** ")
        && before.starts_with("**")
        && clue.starts_with(char::is_alphabetic)
    {
        return Some("** ");
    }
    // Nor does a part of speech: "abate (v.) to lessen".
    if rest
        .strip_prefix(' ')
        .is_some_and(|clue| clue.starts_with(char::is_alphabetic) && !clue.starts_with("x "))
        && before.ends_with([')', ']', '.', '/'])
        && let Some((_, last)) = before.rsplit_once(' ')
        && (is_annotation(last)
            || (!last.ends_with('.') && last != "/" && !before.starts_with('(')))
    {
        return Some(" ");
    }
    // A full stop after a lone word is a mark if a sentence follows, and so not in "St. John".
    if let Some(clue) = rest.strip_prefix(". ")
        && (4..MAX_WORD_LEN).contains(&before.len())
        && before.chars().all(char::is_alphabetic)
        && clue.split(' ').nth(2).is_some()
        && clue.ends_with('.')
    {
        return Some(". ");
    }
    let mark = MARKS.into_iter().find(|mark| rest.starts_with(mark))?;
    let after = &rest[mark.len()..];
    let is_link = after.starts_with("//");
    (at > 0 && !after.is_empty() && !is_link && !is_between_digits(before, after)).then_some(mark)
}

/// Whether a comma or a semicolon stands at the offset `at` with no space after it.
fn is_tight_comma(text: &str, at: usize) -> bool {
    let after = text[at..].strip_prefix([',', ';']);
    after.is_some_and(|after| !after.starts_with(' ') || after.starts_with(" \""))
}

/// Whether the comma at the offset `at` is part of a number: `1,000`, or `2,5` between semicolons.
fn is_inside_number(text: &str, at: usize) -> bool {
    let Some(after) = text[at..].strip_prefix(',') else {
        return false;
    };
    let has_semicolon = || text.bytes().take(200).any(|byte| byte == b';');
    is_between_digits(&text[..at], after) && (after.starts_with("000") || has_semicolon())
}

/// Whether the comma at the offset `at` only leads to a plural's ending, as in `der Hund, -e`.
fn is_before_ending(text: &str, at: usize) -> bool {
    text[at..]
        .strip_prefix(", ")
        .is_some_and(|rest| rest.starts_with(['-', '¨']))
}

/// Whether `before` ends with a digit and `after` starts with one, as round the colon of `10:30`.
fn is_between_digits(before: &str, after: &str) -> bool {
    before.ends_with(char::is_numeric) && after.starts_with(char::is_numeric)
}

/// Whether a run of spaces starts at the offset `at`, other than one that only leads to a mark.
fn is_space_run(text: &str, at: usize) -> bool {
    let (before, rest) = text.split_at(at);
    (rest.starts_with("  ") || rest.starts_with('\u{3000}'))
        && !before.ends_with([' ', '\u{3000}'])
        && mark_at(text, text.len() - rest.trim_start().len()).is_none()
}

/// The offset of the first word of `text` whose script is not that of the word before it.
fn script_change(text: &str) -> Option<usize> {
    if text.is_ascii() || !has_letters(text) {
        return None;
    }
    let mut letters = exposed(text).filter(|(_, one)| one.is_alphabetic());
    let first = script(letters.next()?.1);
    let starts_word = |at: usize| text[..at].ends_with([' ', ')', '）', '.']);
    let change = letters.find(|&(at, one)| starts_word(at) && script(one) != first);
    change.map(|(at, _)| at)
}

/// The script of `letter`. The three scripts of Japanese count as one.
pub(super) fn script(letter: char) -> Script {
    match CodePointMapData::<Script>::new().get(letter) {
        Script::Hiragana | Script::Katakana => Script::Han,
        script => script,
    }
}
