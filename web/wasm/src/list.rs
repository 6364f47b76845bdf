//! Lists of words: a person's own, as the table that was read, and the built-in themes.

use serde::Serialize;
use tool::internal::wordsearch::{Question, RowRole, TableRow};
use tool::wordsearch::{ListOptions, Theme, WordList};

use crate::fields::Fields;
use crate::reply::{Message, Reply, field, optional_field};

/// How many rows of a list are shown, and how many more that do not hold words.
const MAX_ROWS: usize = 100;

/// What was read of a list.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct List {
    /// The first rows, and later ones that may need mending.
    rows: Vec<TableRow>,
    /// The number of other rows.
    hidden: usize,
    question: Option<Question>,
    /// The note about entries that no grid can hold, which are left out when words are picked.
    unpickable: Option<Message>,
    words: usize,
    clues: usize,
    /// The number of puzzles that a book makes of it. It is 0 outside a book.
    themes: usize,
    /// Whether it has a title, or one for each of its themes.
    is_titled: bool,
}

/// A built-in theme.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct BuiltInTheme {
    /// Its English name if it has one, since that names it in every language.
    name: String,
    title: String,
    /// Its words as a list, each after its picture.
    words: String,
}

/// How the list in `fields` is to be read.
fn options(fields: &Fields) -> Reply<ListOptions> {
    let lines = |name| -> Reply<Vec<usize>> {
        let numbers = fields.text(name).split(',').filter(|it| !it.is_empty());
        numbers.map(|number| field(name, number)).collect()
    };
    let mut options = ListOptions::default();
    options.column = optional_field("column", fields.text("column"))?;
    options.clues = optional_field("clues", fields.text("clues"))?;
    options.headings = optional_field("headings", fields.text("headings"))?;
    (options.take, options.leave_out) = (lines("take")?, lines("leave_out")?);
    options.literal = fields.is_on("literal");
    Ok(options)
}

/// The list of words in `fields`.
pub(crate) fn read(fields: &Fields) -> Reply<WordList> {
    let list = options(fields)?.read(fields.text("words"));
    list.map_err(|error| Message::from(error).by("words"))
}

/// What is read of the list in `fields`, as a book reads it if it `expects_themes`.
pub(crate) fn show((fields, expects_themes): &(Fields, bool)) -> Reply<List> {
    let mut options = options(fields)?;
    options.expects_themes = *expects_themes;
    let table = options.table(fields.text("words"))?;
    // A list that cannot be used still shows its table, in which it may be mended.
    let list = options.read(fields.text("words")).unwrap_or_default();
    let mut rows = table.rows;
    let all = rows.len();
    let later = rows.split_off(all.min(MAX_ROWS)).into_iter();
    let unusual = later.filter(|row| row.role != RowRole::Entry);
    rows.extend(unusual.take(MAX_ROWS));
    let words = list.words().count();
    Ok(List {
        hidden: all - rows.len(),
        rows,
        question: table.question,
        unpickable: list.unpickable().map(Message::from),
        words,
        clues: list.clue_count(),
        themes: usize::from(*expects_themes && words > 0) * list.themes.len().max(1),
        is_titled: list.title.is_some() || !list.themes.is_empty(),
    })
}

/// The built-in themes of the language `lang`.
pub(crate) fn themes(lang: &str) -> Reply<Vec<BuiltInTheme>> {
    let describe = |theme: &Theme| {
        let lines = theme.entries().map(|(word, picture)| match picture {
            Some(picture) => format!("{picture} {word}"),
            None => word.to_owned(),
        });
        BuiltInTheme {
            name: theme.english_name.unwrap_or(theme.name).to_owned(),
            title: theme.title.to_owned(),
            words: lines.collect::<Vec<_>>().join("\n"),
        }
    };
    let themes = Theme::all(field("lang", lang)?);
    Ok(themes.iter().map(describe).collect())
}
