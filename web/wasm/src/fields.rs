//! The page's fields, as a person typed them, and the core's options that they stand for.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tool::{Levels, Seed, Shape};

use crate::files::read_shape;
use crate::reply::{Message, Reply, optional_field};

/// The options of a `generate` command, by their names. An empty text leaves the choice to the core.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "typescript", ts(type = "Record<string, string | boolean>"))]
pub(crate) struct Fields(BTreeMap<String, Value>);

impl Fields {
    /// The text in the field `name`.
    pub(crate) fn text(&self, name: &str) -> &str {
        self.0.get(name).and_then(Value::as_str).unwrap_or_default()
    }

    /// Whether the box `name` is checked.
    pub(crate) fn is_on(&self, name: &str) -> bool {
        self.0.get(name) == Some(&Value::Bool(true))
    }

    /// The seed of the first puzzle.
    pub(crate) fn seed(&self) -> Seed {
        self.text("seed").into()
    }

    /// The level, or the range of them, unless the puzzle is left to choose.
    pub(crate) fn levels(&self) -> Reply<Option<Levels>> {
        optional_field("level", self.text("level"))
    }

    /// The shape that the field `name` names, if any. A file in `NAME_file` takes its place.
    pub(crate) fn shape(&self, name: &str) -> Reply<Option<Shape>> {
        match self.text(&format!("{name}_file")) {
            "" => optional_field(name, self.text(name)),
            file => read_shape(file).map(Some),
        }
    }

    /// The core's options, from the fields with these `names`. An error names its field.
    pub(crate) fn options<O: DeserializeOwned>(&self, names: &[&str]) -> Reply<O> {
        let mut given = json!({});
        let mut options = O::deserialize(&given).expect("every option has a default");
        for &name in names {
            let text = plain_value(name, self.text(name));
            given[name] = match self.0.get(name) {
                Some(Value::Bool(is_on)) => json!(is_on),
                _ if text.trim().is_empty() => continue,
                _ => json!(text),
            };
            options = O::deserialize(&given).or(Err(Message::bad_field(name, self.text(name))))?;
        }
        Ok(options)
    }
}

/// `text`, which was typed for the option `name`, as the core reads it. The page's hints suggest
/// `auto`, which is no value, and sizes such as `8 rings`.
pub(crate) fn plain_value(name: &str, text: &str) -> String {
    const RINGS: [&str; 5] = ["rings", "ring", "anéis", "aneis", "anel"];
    if !["size", "entry", "exit", "wall", "pick"].contains(&name) {
        return text.to_owned();
    }
    let text = text.trim().to_lowercase();
    let number = RINGS.iter().find_map(|unit| text.strip_suffix(unit));
    match number.filter(|number| name == "size" && !number.is_empty()) {
        Some(number) => number.trim().to_owned(),
        None if text == "auto" => String::new(),
        None => text,
    }
}
