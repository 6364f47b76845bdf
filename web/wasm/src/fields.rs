//! The page's fields, as a person typed them, and the core's options that they stand for.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tool::{Levels, Seed, Shape};

use crate::files::read_shape;
use crate::reply::{Message, Reply, field};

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
        let text = Some(self.text("level")).filter(|text| !text.trim().is_empty());
        text.map(|text| field("level", text)).transpose()
    }

    /// The shape, unless it is a rectangle. A file takes the place of a name.
    pub(crate) fn shape(&self) -> Reply<Option<Shape>> {
        match (self.text("shape_file"), self.text("shape")) {
            ("", "") => Ok(None),
            ("", name) => Ok(Some(
                Shape::named(name).ok_or_else(|| Message::bad_field("shape", name))?,
            )),
            (file, _) => read_shape(file).map(Some),
        }
    }

    /// The core's options, from the fields with these `names`. An error names its field.
    pub(crate) fn options<O: DeserializeOwned>(&self, names: &[&str]) -> Reply<O> {
        let is_empty = |value: &Value| value.as_str().is_some_and(|text| text.trim().is_empty());
        let mut given = json!({});
        let mut options = O::deserialize(&given).expect("every option has a default");
        for &name in names {
            if let Some(value) = self.0.get(name).filter(|value| !is_empty(value)) {
                given[name] = value.clone();
                options =
                    O::deserialize(&given).or(Err(Message::bad_field(name, self.text(name))))?;
            }
        }
        Ok(options)
    }
}
