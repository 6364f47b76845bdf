//! The lines of a list as a table: its title, its header, and its rows in their sections.

use std::borrow::Cow;

use super::line::{Case, after_bullet, bare, has_letters, is_delimiter, is_numeral, unpadded};
use super::rows::evidence;
use super::separator::{self, DELIMITERS, MARKS, earliest, longest_phrase, word_count};
use super::vocabulary::{self, LIST_HEADINGS, NOTES, THEMES, TITLES, WORD_COLUMNS, WORDS};
use super::vocabulary::{is_about_the_sheet, mentions_words};
use crate::wordsearch::letter_grid::LetterGrid;

/// The rows that are looked at to see how a list is written: all of any that a person typed.
pub(super) const SAMPLE: usize = 1000;
/// The most lines above a header or a list, and the most that are sought in a grid one by one.
const REACH: usize = 20;
/// A count that is wrong is seldom more wrong than this. A larger number is a word, such as a year.
pub(super) const FAR_OFF: usize = 100;

/// What a row is in its table. Those up to [`Role::Doubted`] give words.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    #[default]
    Words,
    /// Words after a label that says so.
    Listed,
    /// Words after a label that could be a word with its clue.
    Group,
    /// A word that could be a heading.
    Doubted,
    /// It names a section.
    Heading,
    /// A heading that only its place and its looks mark as one.
    BareHeading,
    Title,
    /// It names the columns.
    Header,
    /// The number of words.
    Count,
    /// It cannot be a word.
    Note,
}

/// A row's role, the section that it names or `""`, and its text.
type Stated<'a> = (Role, &'a str, &'a str);

/// A line that holds something.
#[derive(Clone, Copy, Default)]
pub(super) struct Row<'a> {
    pub(super) line: usize,
    /// With its empty cells and its number, by which columns are counted.
    pub(super) whole: &'a str,
    /// Without its padding, bullet, number or label.
    pub(super) text: &'a str,
    /// The first in its text, or `""`.
    pub(super) separator: &'static str,
    /// Whether it had a bullet or a number.
    pub(super) is_marked: bool,
    /// Whether it opens a paragraph.
    pub(super) after_gap: bool,
    pub(super) role: Role,
    /// The heading above it, or `""`.
    pub(super) section: &'a str,
}

impl<'a> Row<'a> {
    /// Its cells, as a header's.
    pub(super) fn names(&self) -> Vec<&'a str> {
        let names = separator::columns(self.whole, separator::of_all(&[self.whole]), SAMPLE);
        names.into_iter().map(bare).collect()
    }

    /// What stands before and after its colon, if that is its first separator and no link's.
    fn labelled(&self) -> Option<(&'a str, &'a str)> {
        let is_labelled = [":", "："].contains(&self.separator) && !self.text.contains("://");
        is_labelled.then(|| separator::pair(self.text, self.separator))?
    }

    /// Whether it says only that the words start here.
    fn opens_the_list(&self) -> bool {
        let label = self.labelled().map(|(label, _)| label);
        LIST_HEADINGS.hold(label.unwrap_or(self.text)) || label.is_some_and(|it| WORDS.hold(it))
    }

    /// The words in its longest phrase, or before its clue if it has a mark or `has_columns`.
    fn length(&self, has_columns: bool) -> usize {
        let has_clue = has_columns || MARKS.contains(&self.separator);
        let word = separator::cells(self.text, &[self.separator], 1 + usize::from(has_clue))[0];
        longest_phrase(word.split(" (").next().unwrap_or(word))
    }

    /// Whether it is part of the list.
    pub(super) fn gives_words(&self) -> bool {
        self.role <= Role::Doubted
    }

    /// Whether it has spaces, but no separator.
    pub(super) fn is_phrase(&self) -> bool {
        self.separator.is_empty() && self.text.contains(' ')
    }

    /// Whether it has no bullet, number, clue or second cell.
    pub(super) fn is_plain(&self) -> bool {
        let has_bracket = self.text.ends_with([')', '）']) && self.text.contains(['(', '（']);
        !(self.is_marked || has_bracket) && self.separator.is_empty()
    }
}

/// The `records` that hold something, each as a row of words.
fn rows<'a>(records: &'a [(usize, Cow<'_, str>)]) -> Vec<Row<'a>> {
    let mut rows: Vec<Row<'_>> = Vec::new();
    for (line, whole) in records {
        let text = unpadded(whole);
        if has_letters(text) && !text.starts_with("```") && text != "sep=" {
            let item = after_bullet(whole.trim_start()).or(after_bullet(text));
            let item = item.filter(|item| has_letters(item));
            let follows = |last: &Row<'_>| last.line + 1 >= *line && !last.text.starts_with('#');
            rows.push(Row {
                line: *line,
                whole: whole.trim_start().strip_prefix('|').unwrap_or(whole),
                text: item.map_or(text, unpadded),
                is_marked: item.is_some(),
                after_gap: !rows.last().is_some_and(follows),
                ..Row::default()
            });
        }
    }
    // Other numbers are labels only if they count: from the start, or through three rows.
    let number = |row: &Row<'_>| Some(u64::from(numbered(row.text)?.0));
    for run in rows.chunk_by_mut(|a, b| number(a).is_some_and(|n| number(b) == Some(n + 1))) {
        let counts = run.len() > 2 || (run.len() == 2 && number(&run[0]) <= Some(1));
        for row in run {
            if counts && let Some((_, item)) = numbered(row.text) {
                (row.text, row.is_marked) = (item, true);
            }
            row.separator = separator::first(row.text);
        }
    }
    rows
}

/// The number that `text` starts with, as in `3 cat`, `3 - cat` or `c) cat`, and the rest.
fn numbered(text: &str) -> Option<(u32, &str)> {
    let text = text.trim_start_matches(['(', '#', '"']);
    let (label, rest) = text.split_at(text.find(|one: char| !one.is_ascii_alphanumeric())?);
    let number = match label.as_bytes() {
        [letter @ b'A'..=b'z'] if rest.starts_with([')', '.']) => u32::from(letter % 32),
        // Four digits are rather a year, unless they have a cell of their own.
        [_, _, _, _, ..] if !rest.starts_with(is_delimiter) => return None,
        _ => label.parse().ok()?,
    };
    let marks = [". ", ")", ":", " - ", " – ", "- ", "\""];
    let item = marks.iter().find_map(|it| rest.strip_prefix(it));
    let item = unpadded(item.unwrap_or(rest));
    (item.len() < rest.len() && item.contains(char::is_alphabetic)).then_some((number, item))
}

/// Whether `text` starts with a capital; `None` if it starts with no letter that has a case.
pub(super) fn starts_capital(text: &str) -> Option<bool> {
    let first = bare(text).chars().next()?;
    (first.is_uppercase() || first.is_lowercase()).then(|| first.is_uppercase())
}

/// Whether `value` is several short items, and so rather a group of words than a clue to `label`.
fn is_group(label: &str, value: &str) -> bool {
    let is_short = longest_phrase(value) <= 1 + usize::from(starts_capital(label) == Some(true));
    let is_prose = value.contains(|it: char| it.is_numeric() || it == '。');
    value.contains(is_delimiter) && is_short && !is_prose
}

/// The rows of `records` with their roles and sections, and the separator of them all. The header
/// has a column of one of these `names`, if any are given. What stands in `grid` is a word.
pub(super) fn read<'a>(
    records: &'a [(usize, Cow<'_, str>)],
    names: &[String],
    grid: Option<&LetterGrid>,
) -> (Vec<Row<'a>>, &'static str) {
    let mut rows = rows(records);
    let header = find_header(&rows, names);
    let style = Style::of(&rows, header);
    let is_counted = rows.first().and_then(|it| it.text.parse().ok()) == rows.len().checked_sub(1);
    let is_number = |&at: &usize| !rows[at].is_marked && is_numeral(rows[at].text);
    let is_far_off = |n: usize| n >= FAR_OFF + 2 * records.len();
    let count = match (0..rows.len()).filter(is_number).collect::<Vec<_>>()[..] {
        _ if is_counted => Some(0),
        [at] if rows.len() > 1 && !rows[at].text.parse().is_ok_and(is_far_off) => Some(at),
        _ => None,
    };
    // Only a title and phrases are no words for standing above "Words:" or the count.
    let is_preface = |row: &Row<'_>| {
        let is_title = row.line == rows[0].line && starts_capital(row.text) != Some(false);
        let is_list = row.text.ends_with(':') || row.text.matches(is_delimiter).count() > 1;
        !row.is_marked && !is_list && (is_title || row.text.contains([' ', ':']))
    };
    let start = rows.iter().take(REACH).position(Row::opens_the_list);
    let start = start.or(count.filter(|&at| at == 1 && rows.len() > 2));
    let start = header.or(start.filter(|&start| rows[..start].iter().all(is_preface)));

    let (mut section, mut is_top, mut is_aside, mut searches) = ("", true, false, 0..REACH);
    for index in 0..rows.len() {
        let (row @ Row { text, .. }, is_above) = (rows[index], Some(index) < start);
        if row.after_gap {
            let mut rest = rows[index + 1..].iter().take_while(|row| !row.after_gap);
            is_aside = style.is_remark(&row) && rest.all(|row| style.is_remark(row));
        }
        let guess = |is_top| style.guess(&rows[index..], is_top, is_aside, grid.is_some());
        let (mut role, name, text) = match text.split_once(' ') {
            _ if header.is_some_and(|at| rows[at].text == text) => (Role::Header, "", text),
            Some(("#" | "##" | "###", name)) if !row.is_marked => (Role::Heading, name, name),
            _ if text.starts_with('#') && !row.is_marked => (Role::Note, "", text),
            _ if count == Some(index) => (Role::Count, "", text),
            _ if is_counted && (start.is_none() || row.is_plain()) => (Role::Words, "", text),
            Some((n, noun)) if is_numeral(n) && WORDS.hold(noun) => (Role::Count, "", n),
            _ if let Some(stated) = style.labelled_role(&row, is_top, is_above) => stated,
            _ if row.is_plain() && row.opens_the_list() => (Role::Heading, "", text),
            _ if is_above => (Role::Note, "", text),
            _ => (guess(is_top && start.is_none()), text, text),
        };
        let is_guess = matches!(role, Role::Note | Role::BareHeading | Role::Doubted) && !is_above;
        let stands = || evidence(grid, separator::items(text, &DELIMITERS)).0 > 0;
        if is_guess && !text.starts_with('#') && searches.next().is_some() && stands() {
            role = Role::Words;
        }
        if !(matches!(role, Role::Words | Role::Note) || name.is_empty() || row.opens_the_list()) {
            section = bare(name);
        }
        let row = &mut rows[index];
        (row.text, row.role, row.section) = (text, role, section);
        row.separator = separator::first(text);
        is_top &= !row.gives_words();
    }
    (rows, style.separator)
}

/// The place among `rows` of the one that names the columns: by one of the lower-case `names`, if any are given.
fn find_header(rows: &[Row<'_>], names: &[String]) -> Option<usize> {
    let mut top = rows[..rows.len().saturating_sub(1).min(REACH)].iter();
    if !names.is_empty() {
        let is_named = |cell: &&str| names.contains(&cell.to_lowercase());
        return top.position(|row| row.names().iter().any(is_named));
    }
    // A header is not one row among others like it.
    let at = top.position(|row| !row.is_marked && vocabulary::is_header(&row.names()))?;
    (rows[at].after_gap || rows[at - 1].separator != rows[at].separator).then_some(at)
}

/// Whether at least half of `rows` pass `test`, as far as they are looked at.
pub(super) fn most<'a>(rows: &[Row<'a>], test: impl Fn(&Row<'a>) -> bool) -> bool {
    2 * rows.iter().take(SAMPLE).filter(|row| test(row)).count() >= rows.len().min(SAMPLE)
}

/// How most rows of a table are written.
#[expect(clippy::struct_excessive_bools, reason = "each is a habit of its own")]
struct Style<'a> {
    separator: &'static str,
    /// Whether they hold a separator.
    has_columns: bool,
    /// Whether they have a bullet or a number.
    is_marked: bool,
    /// Whether their words are short, so that a sentence is not one.
    is_terse: bool,
    /// Whether their colons come before groups of words.
    has_groups: bool,
    /// Whether they have a colon before a clue.
    has_clues: bool,
    /// The first of them.
    model: Option<Row<'a>>,
    /// Those that do not open a paragraph, and so head none.
    inner: Vec<Row<'a>>,
}

impl<'a> Style<'a> {
    /// The style of the `rows` under the `header`.
    fn of(rows: &[Row<'a>], header: Option<usize>) -> Self {
        let is_label = |(label, value): (&str, &str)| {
            value.is_empty() || is_about_the_sheet(label) || WORDS.occur_in(label)
        };
        let body = rows[header.map_or(0, |at| at + 1)..].iter().copied();
        let mut sample: Vec<_> = body.take(SAMPLE).collect();
        sample.retain(|row| !row.text.starts_with('#') && !row.labelled().is_some_and(is_label));
        let texts: Vec<_> = sample.iter().map(|row| row.text).collect();
        let is_usual = |&it: &_| most(&sample, |row| earliest(row.text, &[it]).is_some());
        let named = header.map(|at| rows[at].separator).filter(is_usual);
        let separator = named.unwrap_or_else(|| separator::of_all(&texts));
        let has_columns = is_usual(&separator);
        let short = sample.iter().filter(|row| row.length(has_columns) < 3);
        let cells = |row: &Row<'_>| separator::cells(row.text, &DELIMITERS, SAMPLE).len();
        let short: usize = short.map(cells).sum();

        let pairs: Vec<_> = sample.iter().filter_map(Row::labelled).collect();
        let clues = pairs.iter().filter(|it| !is_group(it.0, it.1)).count();
        // A word in lower case may well have a few synonyms for its clue.
        let has_lower = pairs.iter().any(|it| it.0.starts_with(char::is_lowercase));
        let has_groups = header.is_none() && clues * (2 + usize::from(has_lower)) < pairs.len();
        let has_clues = !has_groups && 2 * pairs.len() >= sample.len();
        let is_model = |row: &Row<'_>| row.labelled().is_some() == has_clues;
        Self {
            separator: if has_groups { "," } else { separator },
            has_columns,
            is_marked: sample.len() > 2 && most(&sample, |row| row.is_marked),
            is_terse: short > 1 && 2 * short >= sample.len(),
            has_groups,
            has_clues,
            model: sample.iter().copied().find(is_model),
            inner: sample.into_iter().filter(|row| !row.after_gap).collect(),
        }
    }

    /// Whether `row` is a long phrase or a closed one, among short words in paragraphs.
    fn is_remark(&self, row: &Row<'_>) -> bool {
        let is_closed = row.text.ends_with(['.', '!', '?']) && !row.text.contains(',');
        let can_be = self.is_terse && (self.has_columns || !self.inner.is_empty());
        can_be && !row.is_marked && row.length(self.has_columns) > if is_closed { 1 } else { 3 }
    }

    /// The role of `row` if it has a colon, with the section that it names, and its text.
    fn labelled_role(&self, row: &Row<'a>, is_top: bool, is_above: bool) -> Option<Stated<'a>> {
        let (label, value) = row.labelled().filter(|_| !row.is_marked)?;
        // "Teacher: helps you learn" is a clue among others like it, and "Teacher: Ana" is not.
        let (looks, is_clue) = (starts_capital(label), starts_capital(value) == Some(false));
        let is_alike = self.model.is_none_or(|model| {
            let is_set_off = row.line < model.line && model.after_gap && !self.inner.is_empty();
            let clue = (model.labelled()).map_or(Some(false), |it| starts_capital(it.1));
            let is_like_clue = value.is_empty() || starts_capital(value) == clue;
            !(model.is_marked || is_set_off) && looks == starts_capital(model.text) && is_like_clue
        });
        let is_entry = is_alike && !is_above && (self.has_clues || !(is_top || NOTES.hold(label)));
        let is_list = value.contains(is_delimiter);
        let could_be_word = self.has_clues && is_clue && !is_list && !WORDS.occur_in(label);
        let heads_words = mentions_words(label) && !could_be_word;
        let is_caption = is_top && !self.has_clues && !(is_clue && is_alike) && looks == Some(true);
        let lacks_clue = self.has_clues && is_entry && !row.after_gap && !heads_words;
        // "Spelling words: week 3" says which list follows.
        let is_named = is_about_the_sheet(value) || !row.opens_the_list();
        let is_dated = is_top && is_named && !is_list && value.contains(char::is_numeric);
        let is_remark = is_above || heads_words || (is_about_the_sheet(label) && !is_entry);
        let is_group = is_group(label, value) && !self.has_clues && !NOTES.hold(label);
        Some(match value {
            "" if !lacks_clue => (Role::Heading, label, value),
            _ if heads_words && is_numeral(value) => (Role::Count, label, value),
            _ if TITLES.hold(label) && !(could_be_word && is_entry) => (Role::Title, value, value),
            _ if heads_words && !is_dated => (Role::Listed, label, value),
            _ if is_group => (Role::Group, label, value),
            _ if THEMES.hold(label) && !is_entry => (Role::BareHeading, value, row.text),
            _ if self.has_groups && !is_remark => (Role::Group, label, value),
            _ if is_remark || (is_caption && !is_list) => (Role::Note, "", row.text),
            _ => (Role::Words, "", row.text),
        })
    }

    /// The role of the first of `rows`, which states none, by how it differs from the others.
    fn guess(&self, rows: &[Row<'_>], is_top: bool, is_aside: bool, has_grid: bool) -> Role {
        let row @ Row { text, .. } = &rows[0];
        let is_link = (text.contains("://") && row.separator == ":") || text.starts_with("www.");
        let is_form = matches!(text.split_once("___"), Some((it, _)) if is_about_the_sheet(it));
        // Titles of four words are common, but have no full stop.
        let length = || row.length(self.has_columns) + usize::from(text.ends_with('.'));
        let is_closed = is_aside || text.ends_with(['.', '!', '?', '。']);
        let is_note = is_link || is_form || (is_closed && self.is_terse && length() > 4);
        let is_stray = self.is_marked && !row.is_marked;
        let opens = (row.after_gap || is_top) && row.is_plain() && !is_numeral(text);
        if is_note || text.starts_with('©') || (is_aside && (is_top || has_grid)) {
            return Role::Note;
        } else if !(opens || is_stray) {
            return Role::Words;
        }

        let (words, is_lower) = (word_count(text), starts_capital(text) == Some(false));
        let (next, case) = (rows.get(1).unwrap_or(row), Case::of(text));
        let is_list = !next.is_plain() || rows.get(2).is_some_and(|it| !it.after_gap);
        let stands_apart = is_top && ((next.after_gap && is_list) || WORD_COLUMNS.hold(text));
        let is_unlike = case != Case::of(next.text) || (words > 1 && !next.text.contains(' '));
        let is_named = !is_lower && (words > 1 || starts_capital(next.text) != Some(true));
        let has_pattern = self.has_columns || self.inner.iter().all(|row| !row.is_plain());
        let is_in_table = !is_top && row.whole.contains(is_delimiter);
        let heads = (stands_apart && is_unlike)
            || (is_stray && next.is_marked && (is_top || !is_lower))
            || (is_top && !is_lower && (is_stray || next.text.ends_with(':')))
            || (is_named && has_pattern && !next.is_plain() && !is_in_table);

        // Without a grid to miss it in, it takes a capital and three words to be a phrase.
        let is_phrase = words > 1 && (has_grid || (words > 2 && !is_lower));
        let is_alike = |it: &&Row<'_>| {
            (is_lower || Case::of(it.text) == case) && (!is_phrase || it.text.contains(' '))
        };
        // A second line of the title may be among the others.
        let alike = self.inner.iter().filter(is_alike).count();
        let is_odd = self.inner.len() > 2 * alike + 1 && alike < 2 && !text.contains(['.', ',']);
        match (heads, is_stray) {
            (true, _) => Role::BareHeading,
            (_, true) if has_grid => Role::Note,
            _ if is_stray || is_aside || stands_apart || is_odd => Role::Doubted,
            _ => Role::Words,
        }
    }
}
