//! Word searches: on screen, on paper, and solved.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::json;
use tool::Point;
use tool::internal::wordsearch::{self, Sheet, SheetWord, WordList, read_word_list};
use tool::wordsearch::{Accents, Puzzle};

use crate::booklet::{Made, Page, Printed, Series, remembered};
use crate::reply::{Bytes, Message, Reply, field, optional_field, worded};

/// The most cells, and the most words, that the page lays out without a noticeable pause.
const MOST_SHOWN: usize = 80 * 80;
/// The most places of one word that are marked.
const MOST_MARKED: usize = 200;

/// The options of `tool wordsearch generate`, with the text of its files.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct WordOptions {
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

impl WordOptions {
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
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Pasted {
    puzzle: String,
    ignore_accents: bool,
}

/// A puzzle with its answers.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Solved {
    /// A cell outside the shape is empty.
    rows: Vec<Vec<String>>,
    words: Vec<Word>,
    warnings: Vec<Message>,
}

/// A word, and where it stands.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Word {
    text: String,
    clue: Option<String>,
    count: usize,
    /// The first and the last cell of each place, as `x1, y1, x2, y2`.
    lines: Vec<[usize; 4]>,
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
fn sheets(asked: &WordOptions) -> Reply<Rc<Made<Sheet>>> {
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
fn on_screen(sheet: &Sheet, warnings: Vec<Message>) -> Reply<Solved> {
    let (width, height) = (sheet.puzzle().width(), sheet.puzzle().height());
    if (width * height).max(sheet.words().len()) > MOST_SHOWN {
        return Err(Message(json!({"kind": "too-large-to-show"})));
    }
    let column = |x| {
        if sheet.is_mirrored() {
            width - 1 - x
        } else {
            x
        }
    };
    let letter = |x, y| sheet.letter(Point::new(column(x), y)).unwrap_or_default();
    let row = |y| (0..width).map(|x| letter(x, y).to_string()).collect();
    let rows: Vec<Vec<_>> = (0..height).map(row).collect();
    let word = |SheetWord { text, clue, ends }: &SheetWord| {
        let line =
            |(first, last): &(Point, Point)| [column(first.x), first.y, column(last.x), last.y];
        Word {
            text: text.clone(),
            clue: clue.clone(),
            count: ends.len(),
            lines: ends.iter().take(MOST_MARKED).map(line).collect(),
        }
    };
    Ok(Solved {
        rows,
        words: sheet.words().iter().map(word).collect(),
        warnings,
    })
}

/// The first puzzle, to solve on screen.
pub(crate) fn make(asked: &WordOptions) -> Reply<Solved> {
    let (list, options) = asked.read()?;
    let sheet = Sheet::generate(&list, &options, &asked.series.seed())?;
    on_screen(&sheet, worded(list.warnings))
}

/// One page of the booklet.
pub(crate) fn page(asked: &Printed<WordOptions>, font: Vec<u8>) -> Reply<Page> {
    sheets(&asked.options)?.page(&asked.layout, asked.page, font)
}

/// The booklet.
pub(crate) fn pdf(asked: &Printed<WordOptions>, font: Vec<u8>) -> Reply<Bytes> {
    sheets(&asked.options)?.pdf(&asked.layout, font)
}

/// The first puzzle's file.
pub(crate) fn file(options: &WordOptions) -> Reply<Bytes> {
    Ok(sheets(options)?.file())
}

/// Fails unless `text` is a list of words.
pub(crate) fn words(text: &str) -> Reply<()> {
    read_word_list(text, None)?;
    Ok(())
}

/// The answers to a puzzle in any layout.
pub(crate) fn solve(pasted: &Pasted) -> Reply<Solved> {
    let reading = Puzzle::read(&pasted.puzzle)?;
    let sheet = Sheet::new(&reading.puzzle.solve(accents(pasted.ignore_accents)))?;
    on_screen(&sheet, worded(reading.warnings))
}
