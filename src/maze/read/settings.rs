//! The lines of a config, as keys and values: `KEY=value` with `#` comments, or TOML, at the top
//! level or in a `[maze]` table.

use toml::de::{DeTable, DeValue};

use crate::maze::generate::MazeError;
use crate::sort;
use crate::text::{self, quote};

/// The keys that every config has.
pub(super) const REQUIRED: [&str; 6] =
    ["WIDTH", "HEIGHT", "ENTRY", "EXIT", "OUTPUT_FILE", "PERFECT"];
/// The keys that it may have.
const OPTIONAL: [&str; 3] = ["SEED", "ALGORITHM", "ARCADE"];

/// Why a config cannot be used.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ConfigError {
    /// The fault of one line.
    #[error("line {0}: {1}")]
    Line(usize, LineError),
    /// Required keys that are not there.
    #[error("missing {}; a config needs a KEY=value line for each of {}", .0.join(", "), REQUIRED.join(", "))]
    Missing(Vec<&'static str>),
    /// Values that do not fit together.
    #[error(transparent)]
    Impossible(MazeError),
}

/// What is wrong with a line.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum LineError {
    /// No `=`, or nothing before it.
    #[error("{} is not KEY=value; write it so, or start it with # to make it a comment", quote(.0))]
    NotASetting(String),
    /// A `.toml` file that breaks that syntax.
    #[error("{0}; fix the TOML, or use KEY=value lines in a .txt file")]
    NotToml(String),
    /// An empty name, or one with a stray quote.
    #[error("OUTPUT_FILE must name a file, such as maze.txt, not {}", quote(.0))]
    BadFileName(String),
    /// A switch that is neither on nor off.
    #[error("ARCADE must be True or False, not {}", quote(.0))]
    BadArcade(String),
    /// One key with two values.
    #[error("{0} has another value on line {1}; keep one of the two")]
    Conflict(&'static str, usize),
    /// A value that the generator refuses.
    #[error(transparent)]
    Value(#[from] MazeError),
}

/// One setting, as it was typed but for quotes and comments.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Setting {
    /// The line that holds it.
    pub(super) line: usize,
    /// Before the `=`.
    pub(super) key: String,
    /// After the `=`.
    pub(super) value: String,
}

impl Setting {
    /// The key in our own spelling, if we know it.
    pub(super) fn known_key(&self) -> Option<&'static str> {
        let key = self.key.to_uppercase().replace(['-', ' '], "_");
        let key = if key == "ALGO" { "ALGORITHM" } else { &key };
        (REQUIRED.into_iter().chain(OPTIONAL)).find(|&known| known == key)
    }
}

/// Opening and closing quotes, with those that word processors put in their place.
pub(super) const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

/// The setting on each line of `text` that is neither blank nor a comment.
pub(super) fn plain(text: &str) -> impl Iterator<Item = Result<Setting, ConfigError>> {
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

/// Whether `text`, which stands before an `=`, can be a key. It cannot if a comment starts in it,
/// because the `=` is then part of that comment.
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

/// The settings in `text`, with each value spelled as a plain config would spell it.
pub(super) fn toml(text: &str) -> Result<Vec<Setting>, ConfigError> {
    // TOML itself refuses some of the line ends that editors save.
    let lines: Vec<_> = text::lines(text).map(|line| line.text).collect();
    let source = lines.join("\n");
    let line_ends: Vec<_> = source.match_indices('\n').map(|(at, _)| at).collect();
    let line_at = |offset| 1 + line_ends.partition_point(|&end| end < offset);

    let root = DeTable::parse(&source).map_err(|error| {
        let line = line_at(error.span().map_or(0, |span| span.start));
        let text = text::quote(lines.get(line - 1).unwrap_or(&""));
        let message = format!("{text}: {}", error.message().trim_end());
        ConfigError::Line(line, LineError::NotToml(message))
    })?;
    let mut pairs = Vec::new();
    for (key, value) in root.get_ref() {
        match value.get_ref() {
            DeValue::Table(table) if key.get_ref().eq_ignore_ascii_case("maze") => {
                pairs.extend(table);
            }
            _ => pairs.push((key, value)),
        }
    }
    sort::by_key(&mut pairs, |(key, _)| key.span().start);
    let settings = pairs.into_iter().map(|(key, value)| Setting {
        line: line_at(key.span().start),
        key: key.get_ref().to_string(),
        value: spelled(value.get_ref()).unwrap_or_else(|| source[value.span()].to_owned()),
    });
    Ok(settings.collect())
}

/// A value's plain spelling, where that differs from its text in the file.
fn spelled(value: &DeValue) -> Option<String> {
    let pair = |x: &DeValue, y: &DeValue| Some(format!("{},{}", spelled(x)?, spelled(y)?));
    match value {
        DeValue::String(text) => Some(text.trim().to_owned()),
        DeValue::Integer(number) => Some(
            u128::from_str_radix(number.as_str(), number.radix())
                .map_or_else(|_| number.to_string(), |number| number.to_string()),
        ),
        DeValue::Array(items) if items.len() == 2 => pair(items[0].get_ref(), items[1].get_ref()),
        DeValue::Table(table) if table.len() == 2 => {
            pair(table.get("x")?.get_ref(), table.get("y")?.get_ref())
        }
        _ => None,
    }
}
