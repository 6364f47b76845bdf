//! The plain syntax: a `KEY=value` on each line, and `#` comments.

use super::setting::{ConfigError, LineError, Setting};
use crate::text;

/// Opening and closing quotes, with those that word processors put in their place.
pub(super) const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

/// The setting on each line of `text` that is neither blank nor a comment.
pub(super) fn settings(text: &str) -> impl Iterator<Item = Result<Setting, ConfigError>> {
    text::lines(text).filter_map(|line| {
        let setting = line.text.trim_start();
        if setting.is_empty() || setting.starts_with('#') {
            return None;
        }
        let parts = setting.split_once('=');
        let Some((key, value)) = parts.filter(|(key, _)| is_key(key)) else {
            let error = LineError::NotASetting(setting.to_owned());
            return Some(Err(ConfigError::Line(line.number, error)));
        };
        Some(Ok(Setting {
            line: line.number,
            key: bare(key).to_owned(),
            value: bare(value).to_owned(),
        }))
    })
}

/// Whether `text` can stand before an `=`. If a comment starts in it, the `=` is the comment's.
fn is_key(text: &str) -> bool {
    !text.is_empty() && without_comment(text) == text
}

/// `text` without its comment, its spaces and its quotes. Inside quotes, `#` starts no comment.
fn bare(text: &str) -> &str {
    let quoted = QUOTES.iter().find_map(|&(open, close)| {
        let (inside, after) = text.trim_start().strip_prefix(open)?.split_once(close)?;
        let after = after.trim_start();
        (after.is_empty() || after.starts_with('#')).then_some(inside)
    });
    quoted.unwrap_or_else(|| without_comment(text)).trim()
}

/// `text` up to the first `#` that follows a space, so that `COLOR=#f00` keeps its value.
fn without_comment(text: &str) -> &str {
    let mut before_marks = text.match_indices('#').map(|(at, _)| &text[..at]);
    before_marks
        .find(|before| before.ends_with(char::is_whitespace))
        .unwrap_or(text)
}
