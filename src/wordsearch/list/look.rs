//! Weighing a row whose shape does not settle what it is.
//!
//! Such a row is compared with the rows that are surely entries. Each sign that it is a word adds
//! points, and each sign that it is a heading or a remark takes some away. If the signs cancel out,
//! the user is asked.

use super::marker::Marker;
use super::row::{Form, Row};
use super::separator::{Separator, first_mark};
use super::shape::Shape;
use super::term::{Case, bare, has_letters, percent, split_picture, word_count};
use super::vocabulary::{
    CALENDAR, EXTRAS, FIELDS, GREETINGS, HINTS, SUBJECTS, TOPICS, WORD_COLUMNS, WORDS,
    is_numbered_part,
};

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

impl Verdict {
    /// The verdict on a row that starts with some `points`, and gets those of each sign that holds.
    fn weigh(points: i32, signs: &[(bool, i32)]) -> Self {
        let held = signs.iter().filter(|sign| sign.0);
        match points + held.map(|sign| sign.1).sum::<i32>() {
            2.. => Self::Entry,
            0 | 1 => Self::Doubt,
            _ => Self::Other,
        }
    }
}

/// Where a row stands among the others.
#[derive(Clone, Copy, Debug)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent facts")]
pub(super) struct Place {
    pub(super) is_first: bool,
    pub(super) is_last: bool,
    /// It is a block of its own, and more follows.
    pub(super) is_alone: bool,
    /// Some row above it is an entry.
    pub(super) has_begun: bool,
    /// An entry stands right above it.
    pub(super) follows_entry: bool,
    /// A row of the list's shape stands right below it.
    pub(super) leads_entries: bool,
    /// It is under a heading such as `Challenge words:`.
    pub(super) is_announced: bool,
    /// It is under a heading such as `Instructions:`.
    pub(super) is_in_notes: bool,
    /// How many words it and the like rows next to it would give.
    pub(super) company: usize,
}

/// Ways in which headings are decorated: a digit, bold type, an emoji, an exclamation mark.
const ORNAMENTS: [fn(&Row<'_>) -> bool; 4] = [
    |row| row.head.contains(char::is_numeric),
    |row| row.text.starts_with(['*', '_']),
    |row| !split_picture(row.text).1.is_empty(),
    |row| bare(split_picture(row.head).0).ends_with(['!', '?', '！']),
];

/// Whether the first word or cell of `row` has several words.
fn is_phrase(row: &Row<'_>) -> bool {
    word_count(row.head) > 1
}

/// Whether `row` starts with a small letter, which headings seldom do.
fn is_lower(row: &Row<'_>) -> bool {
    Case::of(row.head) == Case::Lower
}

/// Whether `row` looks like an English, Portuguese or Spanish plural.
fn is_plural(row: &Row<'_>) -> bool {
    row.head.ends_with(['s', 'S']) && !["ss", "us", "is"].iter().any(|it| row.head.ends_with(it))
}

/// Whether `row` is a phrase about the sheet, such as `Good luck` or `Spelling homework`.
pub(super) fn has_hint(row: &Row<'_>) -> bool {
    is_phrase(row) && (HINTS.occur_in(row.head) || GREETINGS.occur_in(row.head))
}

/// Whether `row` names a category, as `Farm animals` does.
pub(super) fn is_topic(row: &Row<'_>) -> bool {
    let is_named = TOPICS.contains(split_picture(row.head).0) || TOPICS.occur_in(row.head);
    is_named && (!is_lower(row) || is_plural(row))
}

/// How the words of a list are usually written.
pub(super) struct Look<'r, 'a> {
    /// Some rows that are surely entries.
    sample: &'r [&'r Row<'a>],
    /// The case of most of them.
    case: Case,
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
    fn share(&self, test: fn(&Row<'_>) -> bool) -> usize {
        percent(self.sample, |row| test(row))
    }

    /// Whether `row` passes `test`, which few of the entries do.
    fn is_rare(&self, row: &Row<'_>, test: fn(&Row<'_>) -> bool) -> bool {
        test(row) && self.share(test) < 25
    }

    /// Whether `row` has capitals where the entries have none. A row with fewer never stands out.
    pub(super) fn stands_out(&self, row: &Row<'_>) -> bool {
        Case::of(row.head) != self.case
            && !is_lower(row)
            && has_letters(row.head)
            && !self.sample.is_empty()
    }

    /// Whether `row` has a mark before its clue that the entries do not use.
    fn has_other_mark(&self, row: &Row<'_>) -> bool {
        let mark = |text| first_mark(text).map(|it| it.replace(['–', '—'], "-"));
        let own = mark(row.text);
        row.separator == Some(Separator::Mark)
            && percent(self.sample, |it| mark(it.text) == own) < 20
    }

    /// The verdict on a row that has the list's shape, but stands at the edge of a block.
    pub(super) fn judge_edge(&self, row: &Row<'_>, place: Place) -> Verdict {
        let has_series = self.share(|it| it.form == Form::Series) >= 50;
        match (row.form, row.separator) {
            _ if row.marker != Marker::None => Verdict::Entry,
            (Form::Series, _) => self.judge_series(row, place, has_series),
            _ if self.sample.len() < 2 && !has_series => Verdict::Entry,
            (Form::Cells, Some(Separator::Mark)) => self.judge_pair(row, place),
            (Form::Cells, _) => Verdict::Entry,
            _ => self.judge_word(row, place, has_series),
        }
    }

    /// The verdict on a word or a phrase at the edge of a block. The list's other rows may be
    /// mostly series, which `has_series` tells.
    fn judge_word(&self, row: &Row<'_>, place: Place, has_series: bool) -> Verdict {
        let (is_apart, is_lower) = (!place.follows_entry, is_lower(row));
        let (stands_out, is_phrase) = (self.stands_out(row), is_phrase(row));
        let is_only_phrase = is_phrase && !is_lower && self.share(self::is_phrase) == 0;
        // A single word may have its capital because it is a name.
        let case = Case::of(row.head);
        let may_be_name =
            CALENDAR.contains(row.head) || self.sample.iter().any(|it| Case::of(it.head) == case);
        let is_ornate = ORNAMENTS.iter().any(|&has| self.is_rare(row, has));
        let is_list_name = WORD_COLUMNS.contains(row.text)
            || WORDS.contains(row.text)
            || (EXTRAS.contains(row.text) && stands_out);
        let is_long_list = self.sample.len() >= 4;
        let may_be_title =
            SUBJECTS.contains(row.head) || (is_long_list && self.is_rare(row, is_plural));
        // A name has a capital on its last word too, unlike "Life cycle".
        let last_word = row.head.rsplit(' ').next().unwrap_or("");
        let is_no_name = (Case::of(last_word) == Case::Lower && !row.head.contains(['.', '!']))
            || TOPICS.contains(row.head);
        Verdict::weigh(
            3,
            &[
                (is_lower, 1),
                (is_apart && stands_out, -3),
                (
                    is_apart && stands_out && (is_phrase || (place.is_first && !may_be_name)),
                    -1,
                ),
                (is_apart && is_only_phrase && is_long_list, -2),
                (place.is_first && !is_lower && may_be_title, -2),
                (is_apart && self.is_rare(row, is_topic), -4),
                (
                    (is_apart || stands_out || is_only_phrase) && self.is_rare(row, has_hint),
                    -4,
                ),
                (is_apart && is_list_name, -5),
                (!is_apart && stands_out && is_no_name, -3),
                (
                    is_ornate
                        && !is_lower
                        && (is_phrase || stands_out)
                        && (is_apart || place.is_last),
                    -3,
                ),
                (
                    place.is_alone && (!is_lower || is_phrase || is_topic(row)),
                    -5,
                ),
                (is_apart && place.is_last && is_phrase && !is_lower, -2),
                (has_series && !is_lower && (is_apart || !place.is_last), -4),
            ],
        )
    }

    /// The verdict on a series. With a capital, a short one is rather a title or a signature, such
    /// as `Thanks, Ana`, unless the list `has_series` all through.
    fn judge_series(&self, row: &Row<'_>, place: Place, has_series: bool) -> Verdict {
        let is_pair = row.label.is_empty() && row.items().len() == 2;
        let is_remark = if is_pair {
            !place.follows_entry
        } else {
            !has_series && row.items().len() < 6
        };
        let is_other = is_remark && self.stands_out(row) && !EXTRAS.occur_in(row.label);
        Verdict::weigh(3, &[(is_other, -4)])
    }

    /// The verdict on a word with a clue, which may also be a title such as `Science - Cells`.
    fn judge_pair(&self, row: &Row<'_>, place: Place) -> Verdict {
        let is_tail_title = word_count(row.tail) <= 3 && Case::of(row.tail) != Case::Lower;
        let stands_out = self.stands_out(row) || self.is_rare(row, has_hint);
        let is_apart = !place.follows_entry;
        Verdict::weigh(
            3,
            &[
                (
                    self.has_other_mark(row) && (stands_out || (is_apart && !is_lower(row))),
                    -4,
                ),
                (place.is_alone && (stands_out || is_tail_title), -4),
                (place.is_first && stands_out && is_tail_title, -4),
            ],
        )
    }

    /// The verdict on a row that lacks the list's `shape`.
    pub(super) fn judge_odd(&self, row: &Row<'_>, place: Place, shape: Shape) -> Verdict {
        if !has_letters(row.text) {
            let is_word = self.share(|it| !has_letters(it.text)) >= 50 && !place.is_first;
            return Verdict::weigh(-1, &[(is_word, 3)]);
        } else if row.is_label() || row.is_field() {
            return self.judge_label(row, place, shape);
        }
        let (is_lower, has_marker) = (is_lower(row), row.marker == shape.marker);
        let is_in_list = has_marker
            && row.marker != Marker::None
            && (place.follows_entry || place.leads_entries);
        let is_between = place.follows_entry && place.leads_entries && shape.separator.is_none();
        // Among entries without numbers, a word may just lack its clue or its emoji.
        let is_unnumbered = |marker| matches!(marker, Marker::None | Marker::Emoji);
        let may_lack =
            place.follows_entry && is_unnumbered(shape.marker) && is_unnumbered(row.marker);
        let ends_column = may_lack
            && !place.leads_entries
            && shape.separator.is_some_and(Separator::makes_columns);
        let is_heading =
            place.company == 1 && (!place.has_begun || (place.leads_entries && !may_lack));
        let is_comma_prose =
            row.form == Form::Cells && matches!(row.separator, Some(Separator::Comma(_)));
        let is_announced = place.is_announced && (place.has_begun || row.form == Form::Series);
        Verdict::weigh(
            -1,
            &[
                (is_in_list, 6),
                (is_lower, 3),
                (self.stands_out(row), -3),
                (row.form == Form::Phrase, -2),
                (place.follows_entry, 1),
                (is_between && has_marker && row.form == Form::Phrase, 4),
                (
                    may_lack && shape.marker == Marker::Emoji && row.form == Form::Word,
                    2,
                ),
                (ends_column, 2),
                (is_announced, 3),
                (place.company >= 3, 2),
                (place.company >= 6, 2),
                (!is_in_list && is_heading, -4),
                (!is_in_list && !place.has_begun && !is_lower, -2),
                (
                    place.company == 1 && !place.follows_entry && !is_in_list && is_phrase(row),
                    -3,
                ),
                (
                    !is_in_list && (has_hint(row) || is_comma_prose || place.is_in_notes),
                    -9,
                ),
            ],
        )
    }

    /// The verdict on a row that seems to be about the sheet. `kind words` and `teacher: helps
    /// you` seem so too, but are written like the entries round them.
    fn judge_label(&self, row: &Row<'_>, place: Place, shape: Shape) -> Verdict {
        let is_alike = (row.marker, row.separator) == (shape.marker, shape.separator)
            && !self.stands_out(row)
            && !self.has_other_mark(row);
        let is_entry = if row.is_field() {
            let is_defined = Case::of(row.tail) == Case::Lower || word_count(row.tail) > 3;
            (place.follows_entry || place.leads_entries)
                && (is_lower(row) || (FIELDS.contains(row.label) && is_defined))
        } else {
            let is_numbered = row.marker == Marker::Number && row.form != Form::Phrase;
            place.follows_entry && (is_lower(row) || is_numbered) && !is_numbered_part(row.head)
        };
        Verdict::weigh(-1, &[(is_alike && is_entry, 3)])
    }
}
