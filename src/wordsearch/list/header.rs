//! Recognising the header of a table, and what each of its names stands for.

use super::term::{Case, bare, has_letters, percent, split_picture, word_count};
use super::vocabulary::{
    ANSWER_COLUMNS, CALENDAR, CLUE_COLUMNS, LANGUAGES, NOUN_COLUMNS, Names, OTHER_COLUMNS, THEMES,
    TOPICS, WORD_COLUMNS, is_numbered_part,
};

/// What the name of a column says about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Name {
    /// `Word`, or `Spelling word`.
    Words,
    Language,
    /// `Answer`: the words, if no other column has them.
    Answers,
    Clues,
    /// `Theme`: each cell names the theme of its row.
    Themes,
    /// `Week 1` or `Animals`: the column is a theme's words.
    Topic,
    /// `Country` or `Singular`: it may hold words or not.
    Noun,
    /// `Level` or `Example`: it holds neither words nor clues.
    Other,
    Unknown,
}

impl Name {
    /// What the header's `cell` says.
    pub(super) fn of(cell: &str) -> Self {
        let cell = bare(split_picture(cell).0);
        let exact = [
            (&WORD_COLUMNS, Self::Words),
            (&LANGUAGES, Self::Language),
            (&ANSWER_COLUMNS, Self::Answers),
            (&CLUE_COLUMNS, Self::Clues),
            (&THEMES, Self::Themes),
            (&OTHER_COLUMNS, Self::Other),
            (&NOUN_COLUMNS, Self::Noun),
            (&TOPICS, Self::Topic),
        ];
        if let Some(&(_, name)) = exact.iter().find(|it| it.0.contains(cell)) {
            return name;
        }
        // Short parts are passed over, since the abbreviations "de" and "no" are also little words.
        let parts = cell.split(|one: char| !one.is_alphabetic());
        let parts: Vec<_> = parts.filter(|part| part.len() > 2).collect();
        let mentioned = [3, 1, 0, 5].map(|index| exact[index]);
        let is_mentioned = |it: &&(&Names, Self)| parts.iter().any(|part| it.0.contains(part));
        let is_part = is_numbered_part(cell)
            || (word_count(cell) == 2 && cell.to_lowercase().ends_with("group"));
        if is_part || CALENDAR.contains(cell) {
            Self::Topic
        } else if !has_letters(cell) && ["", "#", "№"].contains(&cell) {
            Self::Other
        } else if word_count(cell) > max_words(cell) {
            Self::Unknown
        } else {
            mentioned
                .iter()
                .find(is_mentioned)
                .map_or(Self::Unknown, |it| it.1)
        }
    }
}

/// How many words a name such as `cell` may have. A longer one in lower case is rather a clue.
fn max_words(cell: &str) -> usize {
    if Case::of(cell) == Case::Lower { 2 } else { 4 }
}

/// Whether the names in `cells` are known well enough to make them a header. Between a word and a
/// mark, as in `word: a unit of speech`, both must be known; that is what `is_strict` asks.
pub(super) fn is_known(cells: &[&str], is_strict: bool) -> bool {
    let filled = cells.iter().filter(|cell| !cell.is_empty());
    let names: Vec<_> = filled.map(|cell| Name::of(cell)).collect();
    let known = percent(&names, |name| *name != Name::Unknown);
    let is_plain_name = |cell: &&str| WORD_COLUMNS.contains(cell) || CLUE_COLUMNS.contains(cell);
    let are_short = cells
        .iter()
        .all(|cell| word_count(cell) <= max_words(cell) || Name::of(cell) != Name::Unknown);
    let is_capitalised = cells.iter().all(|cell| Case::of(cell) != Case::Lower);
    let has_language = names.contains(&Name::Language) && is_capitalised;
    let has_key_name = cells.iter().any(is_plain_name) || has_language;
    let is_mostly_known = known > 50 || matches!(names[..], [Name::Noun, _]);
    // "year,ano" and "name,nome" are more likely to be vocabulary.
    let is_vocabulary = names.len() == 2
        && names[0] == names[1]
        && !is_capitalised
        && matches!(names[0], Name::Other | Name::Noun | Name::Topic);
    names.len() > 1
        && !is_vocabulary
        && (known == 100 && (!is_strict || has_key_name)
            || (!is_strict && are_short && (has_key_name || (is_mostly_known && is_capitalised))))
}

/// Whether `cells` are written as a header of `body`: short, and unlike one of its columns.
pub(super) fn is_unlike(cells: &[&str], body: &[Vec<&str>]) -> bool {
    // The clues of a table may all end with a full stop, which their header lacks.
    let has_stops = |column: usize| {
        percent(body, |row| {
            row.get(column).is_some_and(|it| bare(it).ends_with('.'))
        }) >= 90
    };
    let lacks_stop = |(column, name): (usize, &&str)| {
        word_count(name) <= 4 && !name.contains('.') && has_stops(column)
    };
    if body.len() > 2 && cells.iter().enumerate().any(lacks_stop) {
        return true;
    }
    let is_name = |cell: &&str| word_count(cell) <= 2 || Name::of(cell) != Name::Unknown;
    let are_capitalised = cells.iter().all(|cell| Case::of(cell) != Case::Lower);
    let differs = |(column, name): (usize, &&str)| {
        let below = body.iter().filter_map(|row| row.get(column).copied());
        let below: Vec<_> = below.filter(|cell| !cell.is_empty()).collect();
        let most = |test: &dyn Fn(&str) -> bool| percent(&below, |cell| test(cell)) >= 75;
        let is_bold = |cell: &str| cell.starts_with("**");
        let has_other_case = most(&|cell| Case::of(cell) == Case::Lower)
            || (Case::of(name) == Case::Upper
                && name.len() > 3
                && most(&|it| Case::of(it) == Case::Capital));
        has_letters(name)
            && (most(&|cell| !has_letters(cell))
                || (is_bold(name) && most(&|cell| !is_bold(cell)))
                || (are_capitalised && Case::of(name) != Case::None && has_other_case)
                || (are_capitalised && body.len() > 2 && most(&|cell| word_count(cell) > 4)))
    };
    body.len() >= 2 && cells.iter().all(is_name) && cells.iter().enumerate().any(differs)
}
