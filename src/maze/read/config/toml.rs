//! The same keys in TOML, at the top level or in a `[maze]` table.

use toml::de::{DeTable, DeValue};

use super::setting::{ConfigError, LineError, Setting};
use crate::text;

/// The settings in `text`, with each value spelled as a plain config would spell it.
pub(super) fn settings(text: &str) -> Result<Vec<Setting>, ConfigError> {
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
    pairs.sort_by_key(|(key, _)| key.span().start);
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
