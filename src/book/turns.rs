//! A chapter's keys whose values are taken in turn, one for each puzzle.

use serde::de::DeserializeOwned;
use serde_json::Map;

use super::error::{BookError, Cause};
use super::manifest::{Files, Key, Table};
use crate::grid::Shape;
use crate::level::Levels;
use crate::maze::Icons;
use crate::series::MAX_PUZZLES;

/// The keys that every chapter of puzzles has.
pub(super) const CHAPTER_KEYS: [&str; 6] = [
    "puzzle",
    "title",
    "instruction",
    "count",
    "per_page",
    "seed",
];

/// How many puzzles a chapter has.
#[derive(Clone, Copy)]
pub(super) enum Count {
    /// Exactly so many.
    Given(usize),
    /// So many, or one for each value of the longest list if that is more.
    AtLeast(usize),
}

impl Count {
    /// The same count, for a chapter that also has a list of this `length`.
    pub(super) fn with_list(self, length: usize) -> Self {
        match self {
            Self::Given(_) => self,
            Self::AtLeast(count) => Self::AtLeast(count.max(length)),
        }
    }
}

/// The options of each puzzle, from the keys that are left in `table`. Each list is taken in turn,
/// and a range of levels rises. The chapter also has the `other` keys, which an error lists.
pub(super) fn options<T: DeserializeOwned>(
    table: &Table,
    count: Count,
    other: &[&str],
) -> Result<Vec<T>, BookError> {
    let keys = table.keys.iter().map(Key::turns);
    let keys = keys.collect::<Result<Vec<_>, _>>()?;
    for key in keys.iter().flatten() {
        match key.name.as_str() {
            "level" => drop(key.parsed::<Levels>()?),
            _ => key.check::<T>(&[&CHAPTER_KEYS, other].concat())?,
        }
    }
    let (Count::Given(count) | Count::AtLeast(count)) =
        keys.iter().map(Vec::len).fold(count, Count::with_list);
    if count > MAX_PUZZLES {
        return Err(table.place.error(Cause::TooManyPuzzles));
    }
    let options = |index: usize| {
        let mut options = Map::new();
        for key in keys.iter().map(|turns| &turns[index % turns.len()]) {
            // A single level is left as it was typed, since each puzzle reads the names its own way.
            let is_range = |text: &str| text.contains(['-', '–']);
            let value = match (key.name.as_str(), key.value.as_str()) {
                ("level", Some(text)) if is_range(text) => {
                    key.parsed::<Levels>()?.at(index, count).name().into()
                }
                ("level", Some(text)) => text.trim().into(),
                _ => key.value.clone(),
            };
            options.insert(key.name.clone(), value);
        }
        Ok(T::deserialize(options).expect("each key was checked"))
    };
    (0..count).map(options).collect()
}

/// The value of a list for the puzzle at `index`, unless the list is empty.
pub(super) fn turn<T>(values: &[T], index: usize) -> Option<&T> {
    values.get(index % values.len().max(1))
}

/// Takes the key of this `name`, and reads each shape that it lists.
pub(super) fn shapes(
    table: &mut Table,
    name: &str,
    files: &mut dyn Files,
) -> Result<Vec<Shape>, BookError> {
    let keys = table.take(name).map_or(Ok(Vec::new()), |key| key.turns())?;
    keys.iter().map(|key| shape(key, files)).collect()
}

/// The shape that `key` names: a plain shape, or else a file, or else a drawing.
fn shape(key: &Key, files: &mut dyn Files) -> Result<Shape, BookError> {
    let name: String = key.parsed()?;
    if Shape::is_plain(&name) {
        return key.parsed();
    }
    match files.bytes(&name) {
        Ok(file) => Shape::read(&file).map_err(|error| key.place.in_file(&name).error(error)),
        Err(reason) if name.contains(['.', '/']) => Err(key.error(reason)),
        Err(_) => key.parsed(),
    }
}

/// Takes the key `icons`, and reads each pair that it lists.
pub(super) fn icons(table: &mut Table, files: &mut dyn Files) -> Result<Vec<Icons>, BookError> {
    let keys = table
        .take("icons")
        .map_or(Ok(Vec::new()), |key| key.turns())?;
    let load = |key: &Key| {
        Icons::load(&key.parsed::<String>()?, &mut |path| files.bytes(path))
            .map_err(|error| key.error(error))
    };
    keys.iter().map(load).collect()
}
