//! One item of a list, and what people put round it.

use crate::wordsearch::spelling::is_invisible;

/// What may stand before an item. Word saves its own bullets in the private use area.
const BULLETS: &str = "•·◦▪▫‣●○■□☐☑☒✓✔❏❑➢➤►▶→◆◇★☆\u{f0b7}\u{f0a7}";
/// What is a bullet only with a space after it.
const SPACED_BULLETS: [&str; 10] = ["-", "*", "+", "–", "—", ">", "->", "[ ]", "[x]", "( )"];
/// What may stand round an item.
const QUOTES: [(&str, &str); 7] = [
    ("\"", "\""),
    ("'", "'"),
    ("“", "”"),
    ("‘", "’"),
    ("«", "»"),
    ("**", "**"),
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
    const MOST_LAYERS: usize = 8;
    if item.starts_with(char::is_alphabetic)
        && item.ends_with(|last: char| last.is_ascii_alphabetic())
    {
        return item;
    }
    let peel = |item| after_bullet(item).or_else(|| unquoted(item)).map(unpadded);
    let layers = std::iter::successors(Some(unpadded(item)), |&item| peel(item));
    layers.take(MOST_LAYERS).last().unwrap_or(item)
}

/// What follows the bullet, check box or number that `item` starts with.
pub(super) fn after_bullet(item: &str) -> Option<&str> {
    let number = item.strip_prefix('(').unwrap_or(item);
    let unnumbered = number.trim_start_matches(|digit: char| digit.is_ascii_digit());
    if unnumbered.len() < number.len() {
        let rest = unnumbered.strip_prefix(['.', ')'])?;
        return Some(rest).filter(|rest| !rest.starts_with(char::is_numeric));
    }
    let spaced = |bullet: &&str| item.strip_prefix(bullet)?.strip_prefix(char::is_whitespace);
    item.strip_prefix(|first| BULLETS.contains(first))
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
