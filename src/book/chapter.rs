//! From a chapter's keys to its puzzles.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashSet};

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::error::{BookError, BookWarning, Cause, Place};
use super::manifest::{Files, Key, Table};
use super::themes::{self, Theme};
use crate::grid::Shape;
use crate::level::Levels;
use crate::print::{Language, PerPage, Printable};
use crate::random::Seed;
use crate::series::{Generate, Generated, MAX_PUZZLES, Seeded, SeriesError};
use crate::wordsearch::{ListOptions, Options, SheetError, WordList};
use crate::{maze, rastros};

/// The keys of every chapter, then that of mazes too, then those of word searches alone. The rest
/// are those of the puzzle's own options.
const KEYS: [&str; 13] = [
    "puzzle",
    "title",
    "instruction",
    "count",
    "per_page",
    "seed",
    "shape",
    "words",
    "word_list",
    "avoid",
    "column",
    "clues",
    "literal",
];

/// A kind of puzzle.
#[derive(Clone, Copy, PartialEq, Eq, serde::Deserialize, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Kind {
    WordSearch,
    Maze,
    Rastros,
}

impl Kind {
    /// The title of a chapter that has none of its own.
    fn title(self, language: Language) -> &'static str {
        language.pick(match self {
            Kind::WordSearch => [
                "Word searches",
                language.portuguese("Caça-palavras", "Sopas de letras"),
                "Sopas de letras",
            ],
            Kind::Maze => ["Mazes", "Labirintos", "Laberintos"],
            Kind::Rastros => ["Rastros"; 3],
        })
    }
}

/// A puzzle of any kind, with its seed.
pub(super) trait Made {
    /// What draws it.
    fn printable(&self) -> &dyn Printable;
    /// What its `generate --json` says of it.
    fn json(&self) -> Value;
}

impl<P: Generated> Made for Seeded<P> {
    fn printable(&self) -> &dyn Printable {
        &self.puzzle
    }

    fn json(&self) -> Value {
        let series = serde_json::to_value(crate::series::series_json(std::slice::from_ref(self)));
        series.unwrap_or_default()["puzzles"][0].take()
    }
}

/// The options of each puzzle of a chapter.
enum Recipes {
    /// With the themes, which are taken in turn, and the words to avoid.
    WordSearch(Vec<Theme>, Vec<Options>, Vec<String>),
    Maze(Vec<maze::Options>),
    Rastros(Vec<rastros::Options>),
}

/// A chapter whose keys and files have been read.
pub(super) struct Chapter {
    pub(super) kind: Kind,
    pub(super) place: Place,
    pub(super) title: String,
    pub(super) instruction: Option<String>,
    pub(super) per_page: PerPage,
    pub(super) count: usize,
    seed: Seed,
    /// How many shapes are taken in turn.
    shapes: usize,
    recipes: Recipes,
}

impl Chapter {
    /// Reads `table`, in a book of this `seed` and `language`.
    pub(super) fn read(
        mut table: Table,
        seed: &Seed,
        language: Language,
        files: &mut dyn Files,
        warnings: &mut Vec<BookWarning>,
    ) -> Result<Self, BookError> {
        let place = table.place.clone();
        let key = table
            .take("puzzle")
            .ok_or_else(|| place.error(Cause::NoPuzzle))?;
        let name = key.parsed::<String>()?.to_lowercase();
        let kind =
            serde_json::from_value(name.into()).map_err(|_| key.place.error(Cause::NoPuzzle))?;
        let (title, instruction) = (table.text("title")?, table.text("instruction")?);
        let per_page = table.parsed("per_page")?.unwrap_or_default();
        // No chapter's seeds may be another's, or two with the same keys would start alike.
        let root = format!("{seed} {}", place.chapter.unwrap_or(0));
        let given = table.parsed::<String>("seed")?;
        let seed = match given {
            Some(text) => Some(text.as_str().into()),
            None => crate::series::seeds(&root.as_str().into()).nth(1),
        };
        let count = table.take("count").map(|key| match key.parsed() {
            Ok(count @ 1..=MAX_PUZZLES) => Ok(count),
            _ => Err(key.error(format_args!("give a number from 1 to {MAX_PUZZLES}"))),
        });
        let count = count.transpose()?;
        let mut shapes = Vec::new();
        if kind != Kind::Rastros
            && let Some(key) = table.take("shape")
        {
            for turn in key.turns()? {
                shapes.push(shape(&turn, files)?);
            }
        }
        let shape = |index: usize| shapes.get(index % shapes.len().max(1)).cloned();
        let (count, recipes) = match kind {
            Kind::WordSearch => {
                let (words, avoid) = (
                    [table.take("words"), table.take("word_list")],
                    table.take("avoid"),
                );
                let list = ListOptions {
                    column: table.parsed("column")?,
                    clues: table.parsed("clues")?,
                    literal: table.flag("literal")?,
                };
                // A misspelt key may be why there are no words.
                each::<Options>(&table, Some(1), 0, &KEYS)?;
                let ([Some(words), None] | [None, Some(words)]) = words else {
                    return Err(place.error(Cause::NoWordsKey));
                };
                let themes = themes::read(&words, &list, files, warnings)?;
                let avoid = avoid
                    .map(|key| themes::read(&key, &ListOptions::default(), files, warnings))
                    .transpose()?;
                let avoid = avoid
                    .iter()
                    .flatten()
                    .flat_map(|theme| theme.list.words())
                    .map(str::to_owned)
                    .collect();
                let count = count.or(Some(themes.len()).filter(|&themes| themes > 1));
                let mut recipes: Vec<Options> = each(&table, count, shapes.len(), &KEYS)?;
                for (index, options) in recipes.iter_mut().enumerate() {
                    (options.shape, options.lang) = (shape(index), options.lang.or(Some(language)));
                }
                (recipes.len(), Recipes::WordSearch(themes, recipes, avoid))
            }
            Kind::Maze => {
                let mut recipes: Vec<maze::Options> =
                    each(&table, count, shapes.len(), &KEYS[..7])?;
                for (index, options) in recipes.iter_mut().enumerate() {
                    options.shape = shape(index);
                }
                let cells = recipes
                    .iter()
                    .filter_map(|options| options.size)
                    .map(|(width, height)| width as f64 * height as f64);
                let checked = crate::series::check_series(
                    recipes.len(),
                    cells.sum::<f64>() / recipes.len() as f64,
                );
                checked.map_err(|error| place.error(Cause::Series(error)))?;
                (recipes.len(), Recipes::Maze(recipes))
            }
            Kind::Rastros => {
                let recipes = each(&table, count, 0, &KEYS[..6])?;
                (recipes.len(), Recipes::Rastros(recipes))
            }
        };
        Ok(Self {
            kind,
            place,
            title: title.unwrap_or(kind.title(language).to_owned()),
            instruction,
            per_page,
            count,
            seed: seed.expect("the seeds never end"),
            shapes: shapes.len().max(1),
            recipes,
        })
    }

    /// The title of the theme of the puzzle at `index`, or an empty one.
    pub(super) fn title_of(&self, index: usize) -> &str {
        match &self.recipes {
            Recipes::WordSearch(themes, ..) => themes[index % themes.len()]
                .list
                .title
                .as_deref()
                .unwrap_or_default(),
            _ => "",
        }
    }

    /// Where the puzzle at `index` is asked for.
    pub(super) fn place_of(&self, index: usize) -> &Place {
        match &self.recipes {
            Recipes::WordSearch(themes, ..) => &themes[index % themes.len()].place,
            _ => &self.place,
        }
    }

    /// Makes the puzzles, none of which is one of those `seen`, and tells `progress` how many are
    /// made. `most_units` is as in [`crate::print::most_units`].
    pub(super) fn make(
        &self,
        most_units: &dyn Fn(f64) -> f64,
        seen: &mut HashSet<u64>,
        progress: &mut dyn FnMut(usize),
    ) -> Result<Vec<Box<dyn Made>>, BookError> {
        match &self.recipes {
            Recipes::WordSearch(themes, recipes, avoid) => {
                let seeds: Vec<_> = crate::series::seeds(&self.seed).take(self.count).collect();
                let lists = self.deal(themes, recipes, &seeds)?;
                let options = |index: usize| Options {
                    words: lists[index].clone().into_owned(),
                    pick: None,
                    avoid: avoid.clone(),
                    ..recipes[index].clone()
                };
                // The grids of one level and shape share the size of the largest, as far as the
                // page holds it.
                let group = |index: usize| (recipes[index].level().name(), index % self.shapes);
                let size = |&index: &usize| {
                    let sheet = options(index).generate(&seeds[index]).ok()?;
                    let (width, height) = (sheet.puzzle().width(), sheet.puzzle().height());
                    let most = most_units(sheet.text_room()?) - (sheet.size().0 - width as f64);
                    let held = |side| (1..=side).rfind(|&side| side as f64 <= most);
                    held(width).zip(held(height))
                };
                let largest = |indices: Vec<_>| {
                    indices
                        .iter()
                        .filter_map(size)
                        .reduce(|one, other| (one.0.max(other.0), one.1.max(other.1)))
                };
                let groups = grouped(self.count, group).into_iter();
                let sizes: BTreeMap<_, _> = groups
                    .map(|(group, indices)| (group, largest(indices)))
                    .collect();
                self.series(seen, progress, |index, seed| {
                    let size = recipes[index].size.or(sizes[&group(index)]);
                    let options = Options {
                        size,
                        ..options(index)
                    };
                    Ok(options.generate(seed)?)
                })
            }
            Recipes::Maze(recipes) => self.series(seen, progress, |index, seed| {
                Ok(recipes[index].generate(seed)?)
            }),
            Recipes::Rastros(recipes) => self.series(seen, progress, |index, seed| {
                Ok(recipes[index].generate(seed)?)
            }),
        }
    }

    /// Has `make` make each puzzle from its index and its seed.
    fn series<P: Generated + 'static>(
        &self,
        seen: &mut HashSet<u64>,
        progress: &mut dyn FnMut(usize),
        make: impl Fn(usize, &Seed) -> Result<P, Cause>,
    ) -> Result<Vec<Box<dyn Made>>, BookError> {
        let make = |index, seed: &Seed| {
            make(index, seed).map_err(|cause| self.place_of(index).error(cause))
        };
        match crate::series::series_beside(Some(seen), &self.seed, self.count, make, progress) {
            Ok(puzzles) => Ok(puzzles
                .into_iter()
                .map(|made| Box::new(made) as _)
                .collect()),
            Err(SeriesError::Puzzle { error }) => Err(error),
            Err(SeriesError::TooFew { found, wanted }) => {
                Err(self.place.error(SeriesError::TooFew { found, wanted }))
            }
            Err(_) => Err(self.place.error(SeriesError::TooLarge)),
        }
    }

    /// The words of each word search: its theme, or a hand that is dealt from it.
    fn deal<'a>(
        &self,
        themes: &'a [Theme],
        recipes: &[Options],
        seeds: &[Seed],
    ) -> Result<Vec<Cow<'a, WordList>>, BookError> {
        let mut lists: Vec<_> = (themes.iter().cycle().take(self.count))
            .map(|theme| Cow::Borrowed(&theme.list))
            .collect();
        for ((theme, pick), indices) in grouped(self.count, |index| {
            (index % themes.len(), recipes[index].pick)
        }) {
            let Theme { list, place } = &themes[theme];
            let hands = pick.map_or(Ok(Vec::new()), |pick| {
                list.deal(pick, indices.len(), &seeds[theme])
            });
            let hands = hands.map_err(|error| place.error(SheetError::from(error)))?;
            for (index, hand) in indices.into_iter().zip(hands) {
                lists[index] = Cow::Owned(hand);
            }
        }
        Ok(lists)
    }
}

/// The indices below `count`, by what `key` says of each.
fn grouped<K: Ord>(count: usize, key: impl Fn(usize) -> K) -> BTreeMap<K, Vec<usize>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    (0..count).for_each(|index| groups.entry(key(index)).or_default().push(index));
    groups
}

/// The options of each puzzle, from the keys that are left in `table`: each list in turn, and a
/// range of levels rising. Without a `count`, there are enough for the longest list and the `least`.
fn each<T: DeserializeOwned>(
    table: &Table,
    count: Option<usize>,
    least: usize,
    other: &[&str],
) -> Result<Vec<T>, BookError> {
    let keys = table
        .keys
        .iter()
        .map(Key::turns)
        .collect::<Result<Vec<_>, _>>()?;
    for key in keys.iter().flatten() {
        match key.name.as_str() {
            "level" => drop(key.parsed::<Levels>()?),
            _ => key.check::<T>(other)?,
        }
    }
    let count = count.unwrap_or(keys.iter().map(Vec::len).fold(least.max(1), usize::max));
    if count > MAX_PUZZLES {
        return Err(table.place.error(Cause::TooManyPuzzles));
    }
    let options = |index: usize| {
        let mut options = Map::new();
        for key in keys.iter().map(|turns| &turns[index % turns.len()]) {
            let value = match key.name.as_str() {
                "level" => key.parsed::<Levels>()?.at(index, count).name().into(),
                _ => key.value.clone(),
            };
            options.insert(key.name.clone(), value);
        }
        Ok(T::deserialize(options).expect("each key was checked"))
    };
    (0..count).map(options).collect()
}

/// The shape that `key` names: a figure, or else a file.
fn shape(key: &Key, files: &mut dyn Files) -> Result<Shape, BookError> {
    let name: String = key.parsed()?;
    if let Some(figure) = Shape::named(&name) {
        return Ok(figure);
    }
    let file = (files.bytes(&name)).map_err(|reason| {
        let names = Shape::names().join(", ");
        key.error(format_args!("{reason} (the named shapes are {names})"))
    })?;
    Shape::read(&file).map_err(|error| key.place.in_file(&name).error(error))
}
