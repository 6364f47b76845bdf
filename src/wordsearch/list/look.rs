//! Telling a heading from a word when both have the shape of the list, by how they are written.

use super::row::{Form, Marker, Row};
use super::separator::{Separator, first_mark};
use super::term::{Case, bare, has_letters, percent, split_picture, word_count};
use super::vocabulary::{CALENDAR, HINTS, TOPICS, WORD_COLUMNS, WORDS};

/// What a row turns out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    /// It holds words.
    Entry,
    /// It is the clue of the entry above it, or the rest of that clue.
    Clue,
    /// It is a title, a heading, a header or a remark.
    Other,
    /// It could be a word or not, so the user must be asked.
    Doubt,
}

/// Where a row stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Position {
    /// It is the first row of all.
    First,
    /// It is a block on its own, and more follows.
    Alone,
    /// It opens a later block.
    Opener,
    /// It is right under a row that is no entry.
    UnderHeading,
    /// It is the last row of all.
    Last,
}

/// Signs that a row is decorated as headings are: a digit, bold type, an emoji, an exclamation.
const ORNAMENTS: [fn(&Row<'_>) -> bool; 4] = [
    |row| row.head.contains(char::is_numeric),
    |row| row.text.starts_with(['*', '_']),
    |row| !split_picture(row.text).1.is_empty(),
    |row| bare(split_picture(row.head).0).ends_with(['!', '?', '！']),
];

/// How the words of a list are usually written.
pub(super) struct Look<'r, 'a> {
    /// Some rows that are surely entries.
    sample: &'r [&'r Row<'a>],
    /// The case of most of them.
    pub(super) case: Case,
}

impl<'r, 'a> Look<'r, 'a> {
    /// The look of these rows.
    pub(super) fn of(rows: &'r [&'r Row<'a>]) -> Self {
        /// So many rows show the look of the longest list.
        const MAX_SAMPLE: usize = 200;
        let sample = &rows[..rows.len().min(MAX_SAMPLE)];
        let cases = [Case::Upper, Case::Capital, Case::None, Case::Lower];
        let share = |case: &Case| percent(sample, |row| Case::of(row.head) == *case);
        let case = cases.into_iter().max_by_key(share).unwrap_or(Case::Lower);
        Self { sample, case }
    }

    /// The percentage of the entries that pass `test`.
    pub(super) fn share(&self, test: impl Fn(&Row<'_>) -> bool) -> usize {
        percent(self.sample, |row| test(row))
    }

    /// Whether `row` has capitals where the entries have none. A row with fewer never stands out.
    pub(super) fn stands_out(&self, row: &Row<'_>) -> bool {
        let case = Case::of(row.head);
        case != self.case && case != Case::Lower && has_letters(row.head)
    }

    /// Whether `row` has a mark before its clue that the entries do not use.
    pub(super) fn has_other_mark(&self, row: &Row<'_>) -> bool {
        let dash = |text| first_mark(text).map(|it| if "–—".contains(it) { "-" } else { it });
        let mark = dash(row.text);
        row.separator == Some(Separator::Mark)
            && percent(self.sample, |other| dash(other.text) == mark) < 20
    }

    /// Whether `row` is a phrase about the sheet, such as `Good luck` or `Farm animals`.
    pub(super) fn has_hint(row: &Row<'_>) -> bool {
        word_count(row.head) > 1 && HINTS.occur_in(row.head)
    }

    /// What `row` is, which has the shape of an entry but stands where a heading or a remark could.
    pub(super) fn judge(&self, row: &Row<'_>, position: Position) -> Verdict {
        if self.sample.len() < 2 || row.marker != Marker::None {
            return Verdict::Entry;
        }
        match row.form {
            Form::Cells if row.separator == Some(Separator::Mark) => self.judge_pair(row, position),
            Form::Cells => Verdict::Entry,
            _ if position == Position::Last => self.judge_last(row),
            _ if WORD_COLUMNS.contains(row.text) || WORDS.contains(row.text) => Verdict::Other,
            _ if Case::of(row.head) == Case::Lower => self.judge_lower(row, position),
            _ => self.judge_capitalised(row, position),
        }
    }

    /// Whether `row` has an ornament that few of the entries have.
    fn is_ornate(&self, row: &Row<'_>) -> bool {
        ORNAMENTS.iter().any(|has| has(row) && self.share(has) < 20)
    }

    /// Whether `row` names a category, in a list that is not itself one of categories.
    fn is_topic(&self, row: &Row<'_>) -> bool {
        let is_topic = |row: &Row<'_>| {
            let name = split_picture(row.head).0;
            TOPICS.contains(name) || TOPICS.occur_in(name)
        };
        is_topic(row) && self.share(is_topic) < 15
    }

    /// A word and its clue may also be a title, such as `Science - Cells`.
    fn judge_pair(&self, row: &Row<'_>, position: Position) -> Verdict {
        let is_title_like = word_count(row.tail()) <= 3 && Case::of(row.tail()) != Case::Lower;
        let stands_out = self.stands_out(row) || Self::has_hint(row);
        let is_other = match position {
            Position::Last => self.has_other_mark(row) && stands_out,
            _ if self.has_other_mark(row) => Case::of(row.head) != Case::Lower,
            Position::Alone => stands_out || is_title_like,
            Position::First => stands_out && is_title_like,
            _ => false,
        };
        if is_other {
            Verdict::Other
        } else {
            Verdict::Entry
        }
    }

    /// The last row may be a greeting or a signature.
    fn judge_last(&self, row: &Row<'_>) -> Verdict {
        let is_phrase = word_count(row.text) > 1;
        let is_apart = row.opens_block && (is_phrase || self.stands_out(row));
        let is_unusual = self.stands_out(row) || self.share(|it| word_count(it.head) > 1) == 0;
        if Case::of(row.head) == Case::Lower && !is_apart {
            Verdict::Entry
        } else if (is_unusual && is_phrase && is_apart)
            || ((is_unusual || is_apart) && Self::has_hint(row))
        {
            Verdict::Other
        } else if is_apart || (is_phrase && is_unusual && self.is_ornate(row)) {
            Verdict::Doubt
        } else {
            Verdict::Entry
        }
    }

    /// A row in lower case is seldom a heading.
    fn judge_lower(&self, row: &Row<'_>, position: Position) -> Verdict {
        let is_phrase = word_count(row.head) > 1;
        let is_topic = self.is_topic(row) && row.head.ends_with('s');
        match position {
            Position::Alone if is_phrase || is_topic => Verdict::Other,
            Position::First | Position::Opener if Self::has_hint(row) || is_topic => Verdict::Doubt,
            _ => Verdict::Entry,
        }
    }

    /// A capital marks a heading only if the words have none. Otherwise it takes another sign.
    fn judge_capitalised(&self, row: &Row<'_>, position: Position) -> Verdict {
        let is_phrase = word_count(row.head) > 1;
        let is_ornate = self.is_ornate(row) && (is_phrase || self.stands_out(row));
        if is_ornate || self.is_topic(row) || Self::has_hint(row) || position == Position::Alone {
            return Verdict::Other;
        }
        if self.stands_out(row) {
            // A single word may have its capital because it is a name.
            let case = Case::of(row.head);
            let may_be_name =
                CALENDAR.contains(row.head) || self.share(|other| Case::of(other.head) == case) > 0;
            let is_heading = is_phrase || (position == Position::First && !may_be_name);
            return if is_heading {
                Verdict::Other
            } else {
                Verdict::Doubt
            };
        }
        let is_plural = |row: &Row<'_>| {
            let not_plural = ["ss", "us", "is"].iter().any(|end| row.head.ends_with(end));
            row.head.ends_with(['s', 'S']) && !not_plural
        };
        let is_only_phrase = is_phrase && self.share(|it| word_count(it.head) > 1) == 0;
        let is_only_plural = is_plural(row) && self.share(is_plural) < 15;
        let is_suspect = is_only_phrase || (is_only_plural && position == Position::First);
        if is_suspect && self.sample.len() >= 4 {
            Verdict::Doubt
        } else {
            Verdict::Entry
        }
    }
}
