//! Word searches: on screen, on paper, and solved.

use serde::{Deserialize, Serialize};
use tool::wordsearch::{
    Accents, ListStyle, Options, Puzzle, Sheet, SheetError, SheetWord, WordList,
};
use tool::{Generate, Point};

use crate::fields::Fields;
use crate::list;
use crate::reply::{Message, Reply, worded};

/// The most cells, and the most words, that the page lays out without a noticeable pause.
const MAX_SHOWN: usize = 80 * 80;
/// The most places of one word that are marked.
const MAX_MARKED: usize = 200;

/// The core's options, at the first level and without the words.
pub(crate) fn options(fields: &Fields) -> Reply<Options> {
    let avoid = Some(fields.text("avoid")).filter(|text| !text.trim().is_empty());
    let avoided = avoid.map(str::parse::<WordList>).transpose();
    let avoided = avoided.map_err(|error| Message::from(error).by("avoid"))?;
    let keys = [
        "size",
        "message",
        "pick",
        "ignore_accents",
        "lowercase",
        "lang",
        "theme",
        "list",
        "keep_order",
        "directions",
        "no_filter",
    ];
    let mut options: Options = fields.options(&keys)?;
    options.level = fields.levels()?.map(|levels| levels.at(0, 1));
    options.shape = fields.shape("shape")?;
    options.avoid = avoided
        .iter()
        .flat_map(WordList::words)
        .map(str::to_owned)
        .collect();
    Ok(options)
}

/// The core's options with the words. Puzzles that are `for_screen` may be too large for it.
pub(crate) fn with_words(fields: &Fields, for_screen: bool) -> Reply<Options> {
    let mut options = options(fields)?;
    let (width, height) = options.size.unwrap_or_default();
    if for_screen && width.saturating_mul(height) > MAX_SHOWN {
        return Err(Message::too_large_to_show());
    }
    if !fields.text("words").trim().is_empty() {
        options.words = list::read(fields)?;
    }
    Ok(options)
}

/// The message for `error`, which stands by the list if it is about the list.
pub(crate) fn explain(error: SheetError) -> Message {
    match error {
        SheetError::List(error) => Message::from(error).by("words"),
        error => error.into(),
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
    /// What stands under the grid.
    list: ListStyle,
    message: Option<String>,
    /// The column and the row of each cell that spells the message.
    message_cells: Vec<[usize; 2]>,
    warnings: Vec<Message>,
}

/// A word, and where it stands.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Word {
    text: String,
    clue: Option<String>,
    /// The emoji of its drawing.
    picture: Option<String>,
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
                    text,
                    clue,
                    picture,
                    ends,
                    ..
                }: &SheetWord| {
        let line =
            |(first, last): &(Point, Point)| [column(first.x), first.y, column(last.x), last.y];
        Word {
            text: text.clone(),
            clue: clue.clone(),
            picture: picture.as_ref().map(ToString::to_string),
            count: ends.len(),
            lines: ends.iter().take(MAX_MARKED).map(line).collect(),
        }
    };
    Ok(Solved {
        rows,
        words: sheet.words().iter().map(word).collect(),
        list: sheet.list(),
        message: sheet.message().map(str::to_owned),
        message_cells: (sheet.message_cells().iter())
            .map(|cell| [column(cell.x), cell.y])
            .collect(),
        warnings,
    })
}

/// The first puzzle, to solve on screen.
pub(crate) fn make(fields: &Fields) -> Reply<Solved> {
    let sheet = with_words(fields, true)?.generate(&fields.seed());
    on_screen(&sheet.map_err(explain)?, Vec::new())
}

/// The answers to a puzzle in any layout.
pub(crate) fn solve(pasted: &Pasted) -> Reply<Solved> {
    let reading = Puzzle::read(&pasted.puzzle)?;
    let sheet = Sheet::new(&reading.puzzle.solve(accents(pasted.ignore_accents)))?;
    on_screen(&sheet, worded(reading.warnings))
}
