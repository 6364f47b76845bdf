//! Word searches: on screen, on paper, and solved.

use serde::{Deserialize, Serialize};
use tool::wordsearch::{
    Accents, ListOptions, Options, Puzzle, Sheet, SheetError, SheetWord, WordList,
};
use tool::{Generate, Point};

use crate::fields::Fields;
use crate::reply::{Message, Reply, worded};

/// The most cells, and the most words, that the page lays out without a noticeable pause.
const MAX_SHOWN: usize = 80 * 80;
/// The most places of one word that are marked.
const MAX_MARKED: usize = 200;

/// The most entries of a list that are shown as they were read.
const MAX_LISTED: usize = 200;

/// The core's options, at the first level and without the words.
pub(crate) fn options(fields: &Fields) -> Reply<Options> {
    let avoid =
        Some(fields.text("avoid")).filter(|text| fields.is_on("filter") && !text.trim().is_empty());
    let avoided = avoid.map(str::parse::<WordList>).transpose();
    let avoided = avoided.map_err(|error| Message::from(error).by("avoid"))?;
    let keys = [
        "size",
        "message",
        "pick",
        "ignore_accents",
        "lowercase",
        "lang",
    ];
    let mut options: Options = fields.options(&keys)?;
    options.level = fields.levels()?.map(|levels| levels.at(0, 1));
    options.shape = fields.shape()?;
    options.no_filter = !fields.is_on("filter");
    options.avoid = avoided
        .iter()
        .flat_map(WordList::words)
        .map(str::to_owned)
        .collect();
    Ok(options)
}

/// The list of words in `fields`.
fn read_list(fields: &Fields) -> Reply<WordList> {
    let given = |name| Some(fields.text(name).to_owned()).filter(|text| !text.trim().is_empty());
    let mut options = ListOptions::default();
    (options.column, options.clues) = (given("column"), given("clues"));
    options.literal = fields.is_on("literal");
    let list = options.read(fields.text("words"));
    list.map_err(|error| Message::from(error).by("words"))
}

/// The core's options with the words. Puzzles that are `for_screen` may be too large for it.
pub(crate) fn with_words(fields: &Fields, for_screen: bool) -> Reply<Options> {
    let mut options = options(fields)?;
    let (width, height) = options.size.unwrap_or_default();
    if for_screen && width.saturating_mul(height) > MAX_SHOWN {
        return Err(Message::too_large_to_show());
    }
    options.words = read_list(fields)?;
    Ok(options)
}

/// `error`, by the field that it is about.
pub(crate) fn explain(error: SheetError) -> Message {
    match error {
        SheetError::List(error) => Message::from(error).by("words"),
        error => error.into(),
    }
}

/// What was read of a list.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct List {
    words: usize,
    clues: usize,
    /// Whether it has a title, or one for each of its themes.
    is_titled: bool,
    /// The first words, each with its clue.
    entries: Vec<(String, Option<String>)>,
    /// The first cell of each column of its table.
    columns: Vec<String>,
    warnings: Vec<Message>,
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

/// `sheet` as the screen shows it, mirrored if its script reads from the right.
fn on_screen(sheet: &Sheet, warnings: Vec<Message>) -> Reply<Solved> {
    let (width, height) = (sheet.puzzle().width(), sheet.puzzle().height());
    if (width * height).max(sheet.words().len()) > MAX_SHOWN {
        return Err(Message::too_large_to_show());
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
    let word = |SheetWord {
                    text, clue, ends, ..
                }: &SheetWord| {
        let line =
            |(first, last): &(Point, Point)| [column(first.x), first.y, column(last.x), last.y];
        Word {
            text: text.clone(),
            clue: clue.clone(),
            count: ends.len(),
            lines: ends.iter().take(MAX_MARKED).map(line).collect(),
        }
    };
    Ok(Solved {
        rows,
        words: sheet.words().iter().map(word).collect(),
        warnings,
    })
}

/// The first puzzle, to solve on screen.
pub(crate) fn make(fields: &Fields) -> Reply<Solved> {
    let sheet = with_words(fields, true)?.generate(&fields.seed());
    on_screen(&sheet.map_err(explain)?, Vec::new())
}

/// What is read of the list in `fields`.
pub(crate) fn list(fields: &Fields) -> Reply<List> {
    let list = read_list(fields)?;
    let entries = list.entries().take(MAX_LISTED);
    Ok(List {
        words: list.words().count(),
        clues: list.clue_count(),
        is_titled: list.title.is_some() || !list.themes.is_empty(),
        entries: entries
            .map(|(word, clue)| (word.to_owned(), clue.map(str::to_owned)))
            .collect(),
        columns: Vec::new(),
        warnings: worded(list.warnings),
    })
}

/// The answers to a puzzle in any layout.
pub(crate) fn solve(pasted: &Pasted) -> Reply<Solved> {
    let reading = Puzzle::read(&pasted.puzzle)?;
    let sheet = Sheet::new(&reading.puzzle.solve(accents(pasted.ignore_accents)))?;
    on_screen(&sheet, worded(reading.warnings))
}
