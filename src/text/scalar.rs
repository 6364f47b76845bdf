//! Options in TOML or JSON, read just as the flags of the same names are.

use std::fmt::Display;
use std::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer};
use serde_json::Value;

/// Deserializes a text or a number through [`FromStr`], so that `3` and `"3"` are one value.
pub(crate) fn parsed<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
    source: D,
) -> Result<T, D::Error> {
    let text = match Value::deserialize(source)? {
        Value::String(text) => text,
        Value::Number(number) => number.to_string(),
        _ => return Err(Error::custom("write a number, or a text in quotes")),
    };
    text.trim().parse().map_err(Error::custom)
}

/// [`parsed`], for a key that may be left out.
pub(crate) fn parsed_option<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
    source: D,
) -> Result<Option<T>, D::Error> {
    parsed(source).map(Some)
}
