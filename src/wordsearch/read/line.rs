//! A line of the text with what it looks like, and the ways to take one apart.

use super::message::Lines;
use super::vocabulary::is_about_the_sheet;
use crate::wordsearch::spelling::is_invisible;

/// A line that holds something.
#[derive(Clone, Copy, Debug)]
pub(super) struct TextLine<'a> {
    /// Counted from 1.
    pub(super) number: usize,
    /// The line without a comment, and without the separators that pad a spreadsheet's rows.
    pub(super) text: &'a str,
    /// The same with its padding and quotes, which tell the cells of a table apart.
    pub(super) raw: &'a str,
    /// The line as it stands in the text, for the reader of lists.
    pub(super) whole: &'a str,
    pub(super) kind: Kind,
    /// Whether it had a number, a bullet or a frame.
    pub(super) is_marked: bool,
    /// Whether it is the first line, or follows a blank line, a comment or a rule.
    pub(super) after_gap: bool,
}

/// What a line looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// `12`: a count of words, or a side of the grid.
    Number(usize),
    /// `20 15`
    Size(usize, usize),
    /// `a b c`, with this many cells.
    Spaced(usize),
    /// `abc`, with this many letters: a row or a word.
    Packed(usize),
    /// `a bc d`: a row with a slip, or else text.
    Damaged,
    /// `Words to find:`, perhaps with words after the colon.
    WordsHeading,
    /// Any other line with a colon, such as `Grid:` or `Name: Ana`.
    Label,
    /// Anything else.
    Text,
}

impl<'a> TextLine<'a> {
    /// Makes this line an item of a list, of which `rest` is left without its number.
    pub(super) fn make_item(&mut self, rest: &'a str) {
        (self.raw, self.text) = (rest, rest.trim_matches(is_separator));
        (self.kind, self.is_marked) = (Kind::Text, true);
    }

    /// What stands before the first colon or bracket; the whole line if it has neither.
    pub(super) fn label(&self) -> &'a str {
        self.text.split([':', '(']).next().unwrap_or(self.text)
    }

    /// The number of cells, if this line is a row; otherwise 0.
    pub(super) fn cells(&self) -> usize {
        match self.kind {
            Kind::Spaced(cells) | Kind::Packed(cells) => cells,
            _ => 0,
        }
    }

    /// Whether this is a line of single letters.
    pub(super) fn is_spaced(&self) -> bool {
        matches!(self.kind, Kind::Spaced(_))
    }

    /// Whether this is a line of single letters, or of just one.
    pub(super) fn has_only_singles(&self) -> bool {
        self.is_spaced() || self.kind == Kind::Packed(1)
    }

    /// Whether this is a line without separators.
    pub(super) fn is_packed(&self) -> bool {
        matches!(self.kind, Kind::Packed(_))
    }

    /// Whether this line, in a list, would give words.
    pub(super) fn is_wordy(&self) -> bool {
        match self.kind {
            Kind::Number(_) | Kind::Size(..) => false,
            Kind::Label if is_about_the_sheet(self.label()) => false,
            Kind::Label | Kind::WordsHeading => has_letters(after_colon(self.text)),
            _ => true,
        }
    }
}

/// The stretch of the text that `lines` cover; line 0 if there are none.
pub(super) fn span<'a>(lines: impl IntoIterator<Item = &'a TextLine<'a>>) -> Lines {
    let mut numbers = lines.into_iter().map(|line| line.number);
    let first = numbers.next().unwrap_or(0);
    let last = numbers.last().unwrap_or(first);
    Lines { first, last }
}

/// Removes the lines whose text was emptied, and leaves a gap for each.
pub(super) fn sweep(lines: &mut Vec<TextLine<'_>>) {
    let mut after_gap = false;
    lines.retain_mut(|line| {
        line.after_gap |= after_gap;
        after_gap = line.text.is_empty();
        !after_gap
    });
}

/// Whether `character` may stand between the cells of a row.
#[inline]
pub(super) fn is_separator(character: char) -> bool {
    matches!(character, ',' | ';' | '|' | '"' | '│' | '┃' | '║') || character.is_whitespace()
}

/// What stands between the separators of `text`.
pub(super) fn fields(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|field| !field.is_empty())
}

/// Whether `text` holds more than punctuation and the lines that draw boxes.
pub(super) fn has_letters(text: &str) -> bool {
    text.contains(|character: char| character.is_alphanumeric() || character >= '☀')
}

/// Whether `text` is digits and nothing else.
pub(super) fn is_numeral(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// What follows the first colon of `text`.
pub(super) fn after_colon(text: &str) -> &str {
    let rest = text.split_once(':').map_or("", |(_, rest)| rest);
    unpadded(rest)
}

/// What may stand before an item. Word saves its own bullets in the private use area.
const BULLETS: &str = "•·・◦▪▫‣●○■□☐☑☒✓✔❏❑➢➤►▶→◆◇★☆\u{f0b7}\u{f0a7}";
/// What is a bullet only with a space after it.
const SPACED_BULLETS: [&str; 10] = ["-", "*", "+", "–", "—", ">", "->", "[ ]", "[x]", "( )"];
/// What may stand round an item.
const QUOTES: [(&str, &str); 7] = [
    ("\"", "\""),
    ("'", "'"),
    ("“", "”"),
    ("‘", "’"),
    ("«", "»"),
    ("*", "*"),
    ("`", "`"),
];

/// Whether `character` always separates the items of a line.
pub(super) fn is_delimiter(character: char) -> bool {
    matches!(
        character,
        ',' | ';' | '\t' | '|' | '•' | '，' | '、' | '；' | '،'
    )
}

/// `text` without the spaces and empty cells at its ends.
pub(super) fn unpadded(text: &str) -> &str {
    text.trim_matches(|one: char| one.is_whitespace() || is_delimiter(one) || is_invisible(one))
}

/// `item` without its padding, quotes, bullet, check box or number.
pub(super) fn bare(item: &str) -> &str {
    /// No list wraps its items more often than this.
    const MAX_LAYERS: usize = 8;
    if item.starts_with(char::is_alphabetic)
        && item.ends_with(|last: char| last.is_ascii_alphabetic())
    {
        return item;
    }
    let peel = |item| after_bullet(item).or_else(|| unquoted(item)).map(unpadded);
    let layers = std::iter::successors(Some(unpadded(item)), |&item| peel(item));
    layers.take(MAX_LAYERS).last().unwrap_or(item)
}

/// What follows the bullet, check box or number that `item` starts with.
pub(super) fn after_bullet(item: &str) -> Option<&str> {
    let number = item.strip_prefix('(').unwrap_or(item);
    let unnumbered = number.trim_start_matches(|digit: char| digit.is_ascii_digit());
    if unnumbered.len() < number.len() {
        let rest = unnumbered.strip_prefix(['.', ')', '．'])?;
        return Some(rest).filter(|rest| !rest.starts_with(char::is_numeric));
    }
    let spaced = |bullet: &&str| item.strip_prefix(bullet)?.strip_prefix(char::is_whitespace);
    item.strip_prefix(|first| BULLETS.contains(first) || ('①'..='⑳').contains(&first))
        .or_else(|| SPACED_BULLETS.iter().find_map(spaced))
        .or_else(|| item.strip_prefix("[ ]"))
        .or_else(|| Some(item.strip_prefix("__")?.trim_start_matches('_')))
}

/// What stands between the quotes round `item`, or beside a quote that has lost its partner.
fn unquoted(item: &str) -> Option<&str> {
    let between = |&(open, close): &(&str, &str)| item.strip_prefix(open)?.strip_suffix(close);
    QUOTES.iter().find_map(between).or_else(|| {
        let rest = item.strip_prefix('"').or_else(|| item.strip_suffix('"'))?;
        (!rest.contains('"')).then_some(rest)
    })
}

/// How a line uses capitals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Case {
    /// None at all.
    Lower,
    /// Nothing else.
    Upper,
    /// For its first letter only.
    Capitalised,
    /// In some other way.
    Mixed,
}

impl Case {
    /// The case of `text`.
    pub(super) fn of(text: &str) -> Self {
        let mut capitals = text.match_indices(char::is_uppercase);
        match (capitals.next(), capitals.next()) {
            (None, _) => Self::Lower,
            _ if !text.contains(char::is_lowercase) => Self::Upper,
            (Some((0, _)), None) => Self::Capitalised,
            _ => Self::Mixed,
        }
    }

    /// Whether `one` is all in one plain case, and `other` all in another.
    pub(super) fn divides(one: &[TextLine<'_>], other: &[TextLine<'_>]) -> bool {
        let shared = |lines: &[TextLine<'_>]| {
            let case = Self::of(lines.first()?.text);
            let is_shared = lines.iter().all(|line| Self::of(line.text) == case);
            (is_shared && case != Self::Mixed).then_some(case)
        };
        shared(one)
            .zip(shared(other))
            .is_some_and(|(one, other)| one != other)
    }
}
