//! Word searches: on screen, on paper, and solved.

use std::rc::Rc;

use serde::Deserialize;
use serde_json::{Value, json};
use tool::Point;
use tool::internal::wordsearch::{self, Sheet, SheetWord, WordList, read_word_list};
use tool::wordsearch::{Accents, Puzzle};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::booklet::{Made, Series, remembered};
use crate::reply::{Problem, Reply, field, from_json, optional_field, to_json, worded};

/// The most cells, and the most words, that the page lays out without a noticeable pause.
const MOST_SHOWN: usize = 80 * 80;
/// The most places of one word that are marked.
const MOST_MARKED: usize = 200;

/// The options of `tool wordsearch generate`, with the text of its files.
#[derive(Debug, Deserialize)]
struct Options {
    #[serde(flatten)]
    series: Series,
    words: String,
    level: String,
    message: String,
    pick: String,
    avoid: String,
    lowercase: bool,
    ignore_accents: bool,
    filter: bool,
}

impl Options {
    /// The list of words, and the core's options.
    fn read(&self) -> Reply<(WordList, wordsearch::Options)> {
        let avoided = (self.filter && !self.avoid.trim().is_empty())
            .then(|| read_word_list(&self.avoid, None));
        let avoided = avoided.transpose()?;
        let avoided = avoided.iter().flat_map(WordList::words);
        let options = wordsearch::Options {
            size: self.series.size()?,
            level: field("level", &self.level)?,
            message: Some(self.message.clone()).filter(|text| !text.trim().is_empty()),
            shape: self.series.shape()?,
            pick: optional_field("pick", &self.pick)?,
            accents: accents(self.ignore_accents),
            avoided: avoided.map(str::to_owned).collect(),
            is_unfiltered: !self.filter,
            is_lowercase: self.lowercase,
            ..wordsearch::Options::default()
        };
        Ok((read_word_list(&self.words, None)?, options))
    }
}

/// Someone else's puzzle.
#[derive(Deserialize)]
struct Pasted {
    puzzle: String,
    ignore_accents: bool,
}

/// How letters are compared.
fn accents(are_ignored: bool) -> Accents {
    if are_ignored {
        Accents::Ignore
    } else {
        Accents::Match
    }
}

/// The booklet's puzzles.
fn sheets(request: &str) -> Reply<Rc<Made<Sheet>>> {
    let asked: Options = from_json(request)?;
    remembered(format!("{asked:?}"), || {
        let (list, options) = asked.read()?;
        let puzzles = asked
            .series
            .make(|_, seed| Ok(Sheet::generate(&list, &options, seed)?))?;
        Ok(Made {
            puzzles,
            title: list.title,
            warnings: worded(list.warnings),
        })
    })
}

/// `sheet` as the screen shows it, mirrored if its script reads from the right.
fn on_screen(sheet: &Sheet, warnings: &[Value]) -> Reply<String> {
    let (width, height) = (sheet.puzzle().width(), sheet.puzzle().height());
    if (width * height).max(sheet.words().len()) > MOST_SHOWN {
        return Err(Problem(json!({"kind": "too-large-to-show"})));
    }
    let column = |x| {
        if sheet.is_mirrored() {
            width - 1 - x
        } else {
            x
        }
    };
    let letter = |x, y| sheet.letter(Point::new(column(x), y)).unwrap_or_default();
    let row = |y| (0..width).map(|x| letter(x, y)).collect();
    let rows: Vec<Vec<_>> = (0..height).map(row).collect();
    let word = |SheetWord { text, clue, ends }: &SheetWord| {
        let line =
            |(first, last): &(Point, Point)| [column(first.x), first.y, column(last.x), last.y];
        let lines: Vec<_> = ends.iter().take(MOST_MARKED).map(line).collect();
        json!({"word": text, "clue": clue, "count": ends.len(), "lines": lines})
    };
    let words: Vec<_> = sheet.words().iter().map(word).collect();
    Ok(to_json(
        &json!({"rows": rows, "words": words, "warnings": warnings}),
    ))
}

/// The first puzzle, to solve on screen.
#[wasm_bindgen]
pub fn wordsearch_make(request: &str) -> Reply<String> {
    let asked: Options = from_json(request)?;
    let (list, options) = asked.read()?;
    let sheet = Sheet::generate(&list, &options, &asked.series.seed())?;
    on_screen(&sheet, &worded(list.warnings))
}

/// One page of the booklet.
#[wasm_bindgen]
pub fn wordsearch_page(request: &str, font: Vec<u8>) -> Reply<String> {
    sheets(request)?.page(&from_json(request)?, font)
}

/// The booklet.
#[wasm_bindgen]
pub fn wordsearch_pdf(request: &str, font: Vec<u8>) -> Reply<Vec<u8>> {
    sheets(request)?.pdf(&from_json(request)?, font)
}

/// The first puzzle's file.
#[wasm_bindgen]
pub fn wordsearch_file(request: &str) -> Reply<Vec<u8>> {
    Ok(sheets(request)?.file())
}

/// Fails unless the request is the text of a list of words.
#[wasm_bindgen]
pub fn wordsearch_words(request: &str) -> Reply<String> {
    read_word_list(&from_json::<String>(request)?, None)?;
    Ok(to_json(&()))
}

/// The answers to a puzzle in any layout.
#[wasm_bindgen]
pub fn wordsearch_solve(request: &str) -> Reply<String> {
    let pasted: Pasted = from_json(request)?;
    let reading = Puzzle::read(&pasted.puzzle)?;
    let sheet = Sheet::new(&reading.puzzle.solve(accents(pasted.ignore_accents)))?;
    on_screen(&sheet, &worded(reading.warnings))
}
