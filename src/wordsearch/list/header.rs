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
    /// `Week 1`, `Monday` or `Red group`: the column is one of several lists.
    Part,
    /// `Animals`: it may be one of several lists.
    Topic,
    /// `Country` or `Singular`: it may hold the words or not.
    Noun,
    /// `Level` or `Example`: it holds neither words nor clues.
    Other,
    Unknown,
}

/// The known names. The first four also count as part of a longer name, in this order, so that
/// `Meaning in English` is a clue and `English word` a language.
static NAMES: [(&Names, Name); 9] = [
    (&CLUE_COLUMNS, Name::Clues),
    (&LANGUAGES, Name::Language),
    (&WORD_COLUMNS, Name::Words),
    (&OTHER_COLUMNS, Name::Other),
    (&ANSWER_COLUMNS, Name::Answers),
    (&THEMES, Name::Themes),
    (&NOUN_COLUMNS, Name::Noun),
    (&TOPICS, Name::Topic),
    (&CALENDAR, Name::Part),
];

impl Name {
    /// What the header's `cell` says.
    pub(super) fn of(cell: &str) -> Self {
        let cell = bare(split_picture(cell).0);
        // Short parts are passed over, since the abbreviations "de" and "no" are also little words.
        let parts = || {
            cell.split(|one: char| !one.is_alphabetic())
                .filter(|it| it.len() > 2)
        };
        let exact = NAMES.iter().find(|it| it.0.contains(cell));
        let mentioned = || {
            NAMES[..4]
                .iter()
                .find(|it| parts().any(|part| it.0.contains(part)))
        };
        if is_numbered_part(cell) || cell.to_lowercase().ends_with(" group") {
            Self::Part
        } else if ["", "#", "№"].contains(&cell) {
            Self::Other
        } else {
            let known = exact.or_else(|| mentioned().filter(|_| is_short(cell)));
            known.map_or(Self::Unknown, |it| it.1)
        }
    }
}

/// Whether `cell` is short enough for a name. In lower case, three words are already a clue.
fn is_short(cell: &str) -> bool {
    word_count(cell) <= if Case::of(cell) == Case::Lower { 2 } else { 4 }
}

/// Whether none of `cells` starts with a small letter.
fn are_capitalised(cells: &[&str]) -> bool {
    cells.iter().all(|cell| Case::of(cell) != Case::Lower)
}

/// Whether the names in `cells` are known well enough to make them a header. Between a word and a
/// mark, as in `word: a unit of speech`, both must be known; that is what `is_strict` asks.
pub(super) fn is_known(cells: &[&str], is_strict: bool) -> bool {
    let filled = cells.iter().filter(|cell| !cell.is_empty());
    let names: Vec<_> = filled.map(|cell| Name::of(cell)).collect();
    let known = percent(&names, |name| *name != Name::Unknown);
    let is_capitalised = are_capitalised(cells);
    let is_key = |cell: &&str| WORD_COLUMNS.contains(cell) || CLUE_COLUMNS.contains(cell);
    let has_key = cells.iter().any(is_key) || (is_capitalised && names.contains(&Name::Language));
    match names[..] {
        [] | [_] => false,
        _ if is_strict => known == 100 && has_key,
        // "year,ano" and "name,nome" are more likely to be vocabulary.
        [one @ (Name::Other | Name::Noun | Name::Topic), other] if one == other => is_capitalised,
        _ if known == 100 => true,
        _ if !cells
            .iter()
            .all(|it| is_short(it) || Name::of(it) != Name::Unknown) =>
        {
            false
        }
        [Name::Noun, _] if is_capitalised => true,
        _ => has_key || (known > 50 && is_capitalised),
    }
}

/// Whether `cells` are written as a header of `body`: short, and unlike one of its columns.
pub(super) fn is_unlike(cells: &[&str], body: &[Vec<&str>]) -> bool {
    let are_names = (cells.iter()).all(|it| word_count(it) <= 3 || Name::of(it) != Name::Unknown);
    let is_capitalised = are_capitalised(cells);
    let differs = |(column, name): (usize, &&str)| {
        let below = body.iter().filter_map(|row| row.get(column).copied());
        let below: Vec<_> = below.filter(|cell| !cell.is_empty()).collect();
        let most = |test: fn(&str) -> bool| percent(&below, |cell| test(cell)) >= 75;
        let has_other_case = match Case::of(name) {
            Case::Upper if name.len() > 3 => {
                most(|it| matches!(Case::of(it), Case::Lower | Case::Capital))
            }
            Case::Upper | Case::Capital => most(|it| Case::of(it) == Case::Lower),
            _ => false,
        };
        let is_over_prose = body.len() > 2
            && !name.contains('.')
            && most(|it| word_count(it) > 4 || bare(it).ends_with('.'));
        has_letters(name)
            && (most(|it| !has_letters(it))
                || (name.starts_with("**") && most(|it| !it.starts_with("**")))
                || (is_capitalised && (has_other_case || is_over_prose)))
    };
    body.len() >= 2 && are_names && cells.iter().enumerate().any(differs)
}
