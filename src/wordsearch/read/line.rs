//! What each line of a puzzle looks like. Every line is classified once, here.

use super::cells::is_spaced_ascii;
use super::decoration;
use crate::text::Line;
use crate::wordsearch::list::vocabulary::{Names, WORDS};
use crate::wordsearch::read_error::Lines;
use crate::wordsearch::spelling::{is_single, letters};

/// The label of a grid, and its key in JSON.
pub(super) static GRIDS: Names = Names::new(
    "grid|puzzle|board|matrix|rows|letters|cells|grade|grelha|tabuleiro|matriz|diagrama|letras|sopa",
);

/// What a line looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// So many single letters with separators between them.
    Spaced(usize),
    /// Mostly single letters, but not all: a row with a typing mistake.
    Damaged,
    /// So many letters with nothing between them: a row or a word.
    Packed(usize),
    /// `12` or `12 words`: a side of the grid, or the count of the words.
    Number(usize),
    /// `20 15` or `20x15`.
    Size(usize, usize),
    /// `Grid:`.
    GridLabel,
    /// A line that starts with `#`.
    Comment,
    /// Anything else.
    Text,
}

/// A line that holds something.
#[derive(Clone, Copy, Debug)]
pub(super) struct TextLine<'a> {
    /// The line as the file has it, which is what the reader of lists gets.
    pub(super) line: Line<'a>,
    /// The line without a row number, a frame or padding, which is what a grid gets.
    pub(super) text: &'a str,
    pub(super) kind: Kind,
    /// Whether a blank line, a rule or a comment stands above it.
    pub(super) after_gap: bool,
}

impl TextLine<'_> {
    /// How many cells it would have as a row.
    pub(super) fn width(&self) -> usize {
        match self.kind {
            Kind::Spaced(width) | Kind::Packed(width) => width,
            _ => 0,
        }
    }

    /// Whether it is single letters between separators, or was meant to be.
    pub(super) fn is_spaced(&self) -> bool {
        matches!(self.kind, Kind::Spaced(_) | Kind::Damaged)
    }

    /// Whether it has small letters and capitals just as `other` does. Digits go with any case.
    pub(super) fn has_case_of(&self, other: &Self) -> bool {
        let cases = [self.text, other.text].map(|text| {
            let start = &text[..text.floor_char_boundary(200)];
            [char::is_lowercase, char::is_uppercase].map(|is_case| start.contains(is_case))
        });
        cases[0] == cases[1] || cases.contains(&[false; 2])
    }

    /// Whether it could hold words, or a title.
    pub(super) fn is_wordy(&self) -> bool {
        matches!(
            self.kind,
            Kind::Packed(_) | Kind::Text | Kind::Spaced(_) | Kind::Damaged
        )
    }

    /// Its text up to a colon or a bracket, as `Answer key` in `Answer key (page 2): ...`.
    pub(super) fn label(&self) -> &str {
        self.text.split([':', '(']).next().unwrap_or("").trim()
    }

    /// Whether it is a heading such as `Words to find:`, with or without words after the colon.
    pub(super) fn heads_words(&self) -> bool {
        let label = self.label();
        let is_heading = self.text.contains(':') || label.split(' ').count() <= 4;
        self.kind == Kind::Text
            && is_heading
            && (WORDS.occur_in(label) || label.to_lowercase().starts_with("word bank"))
    }
}

/// The stretch of the file that `lines` cover. There must be at least one.
pub(super) fn span(lines: &[TextLine<'_>]) -> Lines {
    Lines {
        first: lines[0].line.number,
        last: lines[lines.len() - 1].line.number,
    }
}

/// Whether `character` parts the cells of a spreadsheet or a table.
pub(super) fn is_delimiter(character: char) -> bool {
    matches!(character, '\t' | ',' | ';' | '|' | '│')
}

/// Whether `character` may stand between the letters of a row.
pub(super) fn is_separator(character: char) -> bool {
    character.is_whitespace() || is_delimiter(character) || matches!(character, '"' | '[' | ']')
}

/// The parts of `text` between its separators, without Python's quotes.
pub(super) fn fields(text: &str) -> impl Iterator<Item = &str> {
    let fields = text.split(is_separator).map(|it| it.trim_matches('\''));
    fields.filter(|field| !field.is_empty())
}

/// The `lines` that hold something, each with its kind.
pub(super) fn classify<'a>(lines: &[Line<'a>]) -> Vec<TextLine<'a>> {
    let (mut classified, mut after_gap) = (Vec::new(), true);
    for (&line, text) in lines.iter().zip(decoration::undecorated(lines)) {
        let text = text.trim_matches(is_separator);
        let is_outside =
            !text.is_empty() && fields(text).all(|it| it.chars().all(|one| one == '.'));
        let is_rule =
            !is_outside && !text.contains(|one: char| one.is_alphanumeric() || one > '\u{25ff}');
        if is_rule || text.starts_with("```") || text == "sep=" {
            // The rules between the rows of a table part nothing.
            after_gap |= !line.text.contains(['+', '|', '┼']);
            continue;
        }
        let kind = kind(text);
        classified.push(TextLine {
            line,
            text,
            kind,
            after_gap: after_gap || kind == Kind::Comment,
        });
        after_gap = kind == Kind::Comment;
    }
    classified
}

/// The kind of `text`, which is not blank.
fn kind(text: &str) -> Kind {
    // The rows of a large grid are plain, and are spared the slower tests below.
    if text.len() > 1
        && text
            .chars()
            .nth(1)
            .is_some_and(|it| is_separator(it) && is_spaced_ascii(text, it))
    {
        return Kind::Spaced(text.len().div_ceil(2));
    } else if text.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return Kind::Packed(text.len());
    } else if text.starts_with('#') {
        return Kind::Comment;
    } else if text.ends_with(':') && GRIDS.contains(text) {
        return Kind::GridLabel;
    } else if let Some(kind) = numbers(text) {
        return kind;
    }
    let (count, singles) = fields(text).fold((0, 0), |(count, singles), field| {
        (count + 1, singles + usize::from(is_single(field)))
    });
    let is_letter =
        |letter: &str| letter == "." || !letter.starts_with(|one: char| one.is_ascii_punctuation());
    match (count, singles) {
        (1, _) if letters(text).all(is_letter) => Kind::Packed(letters(text).count()),
        (1, _) => Kind::Text,
        _ if singles == count => Kind::Spaced(count),
        _ if singles >= 3 && 3 * singles >= 2 * count && !text.contains([':', '(', '-']) => {
            Kind::Damaged
        }
        _ => Kind::Text,
    }
}

/// The kind of `text` if it is a count or a size. A number of four digits is rather a word.
fn numbers(text: &str) -> Option<Kind> {
    let is_between = |one: char| is_separator(one) || "×:()".contains(one);
    let mut parts = text.split(is_between).filter(|part| !part.is_empty());
    let parts: Vec<_> = parts.by_ref().take(4).collect();
    let size =
        |width: &str, height: &str| Some(Kind::Size(width.parse().ok()?, height.parse().ok()?));
    match parts[..] {
        [number] if number.len() < 4 && number.parse::<usize>().is_ok() => {
            number.parse().ok().map(Kind::Number)
        }
        [both] => both
            .split_once(['x', 'X'])
            .and_then(|(width, height)| size(width, height)),
        [name, number] | [number, name] if WORDS.contains(name) => {
            number.parse().ok().map(Kind::Number)
        }
        [width, height] | [width, "x" | "X", height] => size(width, height),
        _ => None,
    }
}
