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
    ADVERTS, CALENDAR, EXTRAS, FIELDS, GREETINGS, HINTS, SUBJECTS, TOPICS, WORD_COLUMNS, WORDS,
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

/// The points of a row. With 2 or more it is an entry, and with fewer than 0 it is not.
struct Score(i32);

impl Score {
    /// The start of a row that has the list's shape: it is an entry unless something speaks against it.
    const SHAPED: Self = Self(3);
    /// The start of any other row: it is no entry unless something speaks for it.
    const ODD: Self = Self(-1);

    /// Adds `points` if the sign `holds`.
    fn add(&mut self, points: i32, holds: bool) {
        self.0 += if holds { points } else { 0 };
    }

    /// What the points come to.
    fn verdict(&self) -> Verdict {
        match self.0 {
            2.. => Verdict::Entry,
            0 | 1 => Verdict::Doubt,
            _ => Verdict::Other,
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
    is_bold,
    |row| !split_picture(row.text).1.is_empty(),
    |row| bare(split_picture(row.head).0).ends_with(['!', '?', '！']),
];

/// Whether `row` starts in bold type.
fn is_bold(row: &Row<'_>) -> bool {
    row.text.starts_with(['*', '_'])
}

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

    /// Whether `row` passes `test`, which few of the other entries do.
    fn is_rare(&self, row: &Row<'_>, test: fn(&Row<'_>) -> bool) -> bool {
        let others: Vec<_> = self
            .sample
            .iter()
            .filter(|it| it.line != row.line)
            .collect();
        test(row) && percent(&others, |it| test(it)) < 25
    }

    /// Whether most of the entries are several words on a line.
    fn has_series(&self) -> bool {
        self.share(|it| it.form == Form::Series) >= 50
    }

    /// Whether `row` has capitals where the entries have none. A row with fewer never stands out.
    pub(super) fn stands_out(&self, row: &Row<'_>) -> bool {
        Case::of(row.head) != self.case
            && !is_lower(row)
            && has_letters(row.head)
            && !self.sample.is_empty()
    }

    /// Whether `row` has a mark before its clue that the entries do not use.
    pub(super) fn has_other_mark(&self, row: &Row<'_>) -> bool {
        let mark = |text| first_mark(text).map(|it| it.replace(['–', '—'], "-"));
        let own = mark(row.text);
        row.separator == Some(Separator::Mark)
            && !self.sample.is_empty()
            && percent(self.sample, |it| mark(it.text) == own) < 20
    }

    /// The verdict on a row that has the list's shape, but stands where a heading or a remark could.
    pub(super) fn judge_edge(&self, row: &Row<'_>, place: Place) -> Verdict {
        match (row.form, row.separator) {
            // Titles have emoji too, but no number and no bullet.
            _ if !matches!(row.marker, Marker::None | Marker::Emoji) => Verdict::Entry,
            (Form::Series, _) => self.judge_series(row, place),
            _ if self.sample.len() < 2 && !self.has_series() => Verdict::Entry,
            (Form::Cells, Some(Separator::Mark)) => self.judge_pair(row, place),
            // The last row of a spreadsheet may sum it up.
            (Form::Cells, _)
                if place.is_last && (row.head.starts_with("Total") || row.head.contains(": ")) =>
            {
                Verdict::Other
            }
            (Form::Cells, _) => Verdict::Entry,
            _ => self.judge_word(row, place),
        }
    }

    /// The verdict on a word or a phrase.
    fn judge_word(&self, row: &Row<'_>, place: Place) -> Verdict {
        let (is_lower, is_phrase, stands_out) =
            (is_lower(row), is_phrase(row), self.stands_out(row));
        let is_long_list = self.sample.len() >= 4;
        let is_only_phrase = is_phrase && !is_lower && self.share(self::is_phrase) == 0;
        let is_ornate = ORNAMENTS.iter().any(|&has| self.is_rare(row, has))
            && !is_lower
            && (is_phrase || stands_out);
        let mut score = Score::SHAPED;
        score.add(1, is_lower);
        // Among lines of several words each, a line with none of their commas is a heading or chat.
        let may_end_series = is_lower || (place.follows_entry && place.is_last);
        let is_plain_line = is_phrase || !may_end_series;
        score.add(-5, self.has_series() && is_plain_line);
        // Web pages put these in the middle of a list.
        score.add(-4, stands_out && ADVERTS.occur_in(row.head));

        if place.follows_entry {
            // A name has a capital on its last word too, unlike the heading "Life cycle".
            let words = row.head.split(" (").next().unwrap_or("");
            let ends_small = Case::of(words.rsplit(' ').next().unwrap_or("")) == Case::Lower;
            let is_no_name = (ends_small && !words.contains(['.', '!'])) || TOPICS.contains(words);
            score.add(-3, stands_out && is_no_name);
            // A farewell, such as "Good luck!".
            score.add(
                -4,
                (stands_out || is_only_phrase || place.is_last) && self.is_rare(row, has_hint),
            );
            score.add(-3, place.is_last && is_ornate);
            score.add(-1, is_ornate && GREETINGS.occur_in(row.head));
            return score.verdict();
        }

        // The row opens a block, as a heading would. A capital alone leaves a doubt, since the word
        // may be a name. That is unlikely if no other word has a capital, or in a phrase at the top.
        let case = Case::of(row.head);
        let may_be_name =
            CALENDAR.contains(row.head) || self.sample.iter().any(|it| Case::of(it.head) == case);
        score.add(-3, stands_out);
        score.add(
            -1,
            stands_out && !may_be_name && (is_phrase || place.is_first),
        );
        score.add(-1, stands_out && is_phrase && !place.has_begun);
        score.add(-2, is_only_phrase && is_long_list && !stands_out);
        score.add(-3, is_ornate);
        // It has words by which lists and their parts are named.
        score.add(-4, self.is_rare(row, is_topic));
        score.add(-4, self.is_rare(row, has_hint));
        score.add(
            -5,
            WORD_COLUMNS.contains(row.text) || WORDS.contains(row.text),
        );
        score.add(-5, EXTRAS.contains(row.text) && stands_out);
        // "Halloween" or "Tools" at the very top may be the title or the first word.
        let may_be_title =
            SUBJECTS.contains(row.head) || (is_long_list && self.is_rare(row, is_plural));
        score.add(-2, place.is_first && !is_lower && may_be_title);
        // It stands apart from the list, above it or below it.
        score.add(
            -5,
            place.is_alone && (!is_lower || is_phrase || is_topic(row)),
        );
        score.add(
            -2,
            !place.is_first && !place.leads_entries && is_phrase && !is_lower,
        );
        score.verdict()
    }

    /// The verdict on a series. With a capital, a short one is rather a title or a signature, such
    /// as `Thanks, Ana`, unless the list has series all through.
    fn judge_series(&self, row: &Row<'_>, place: Place) -> Verdict {
        let is_pair = row.label.is_empty() && row.items().len() == 2;
        let is_remark = if is_pair {
            !place.follows_entry
        } else {
            !self.has_series() && row.items().len() < 6
        };
        let mut score = Score::SHAPED;
        score.add(
            -4,
            is_remark && self.stands_out(row) && !EXTRAS.occur_in(row.label),
        );
        score.verdict()
    }

    /// The verdict on a word with a clue, which may also be a title such as `Science - Cells`.
    fn judge_pair(&self, row: &Row<'_>, place: Place) -> Verdict {
        let is_tail_title = word_count(row.tail) <= 3 && Case::of(row.tail) != Case::Lower;
        let stands_out = self.stands_out(row) || self.is_rare(row, has_hint);
        let is_outside = !(place.follows_entry && place.leads_entries);
        let mut score = Score::SHAPED;
        score.add(
            -4,
            self.has_other_mark(row) && (stands_out || (is_outside && !is_lower(row))),
        );
        score.add(-4, place.is_alone && (stands_out || is_tail_title));
        score.add(
            -4,
            place.is_first && word_count(row.tail) <= 3 && is_numbered_part(row.tail),
        );
        score.add(-4, is_outside && !is_bold(row) && self.share(is_bold) >= 75);
        score.verdict()
    }

    /// The verdict on a row that lacks the list's `shape`.
    pub(super) fn judge_odd(&self, row: &Row<'_>, place: Place, shape: Shape) -> Verdict {
        let mut score = Score::ODD;
        if !has_letters(row.text) {
            // A number is a word only among other numbers.
            score.add(
                3,
                self.share(|it| !has_letters(it.text)) >= 50 && !place.is_first,
            );
            return score.verdict();
        } else if row.is_label() || row.is_field() {
            return self.judge_label(row, place, shape);
        }
        let is_lower = is_lower(row);
        // How it is written.
        score.add(3, is_lower);
        score.add(-3, self.stands_out(row));
        score.add(-2, row.form == Form::Phrase);
        // It follows the list, or is one of several like it, as extra words are.
        score.add(1, place.follows_entry);
        score.add(
            3,
            place.is_announced && (place.has_begun || row.form == Form::Series),
        );
        score.add(2, place.company >= 3);
        score.add(2, place.company >= 6);

        let has_marker = row.marker == shape.marker;
        let is_beside_list = place.follows_entry || place.leads_entries;
        if has_marker && row.marker != Marker::None && is_beside_list {
            // It has the list's number or bullet, and only lacks a clue or is long.
            score.add(6, true);
            return score.verdict();
        }
        // A long phrase between short ones is one of them.
        let is_between = place.follows_entry && place.leads_entries && shape.separator.is_none();
        score.add(4, is_between && has_marker && row.form == Form::Phrase);
        // Among entries without numbers, a word may just lack its emoji, or the cells beside it.
        let is_unnumbered = |marker| matches!(marker, Marker::None | Marker::Emoji);
        let may_lack =
            place.follows_entry && is_unnumbered(shape.marker) && is_unnumbered(row.marker);
        let is_in_table = shape.separator.is_some_and(Separator::makes_columns);
        let lacks_part = shape.marker == Marker::Emoji || (is_in_table && !place.leads_entries);
        score.add(2, may_lack && lacks_part && row.form == Form::Word);
        // A lone row is a title above the list, a heading within it, or a remark apart from it.
        let is_lone = place.company == 1;
        score.add(
            -4,
            is_lone && (!place.has_begun || (place.leads_entries && !may_lack)),
        );
        score.add(-3, is_lone && !place.follows_entry && is_phrase(row));
        // It is plainly a remark. One with a mark, as in "Source: Wikipedia", is not in a table.
        let is_comma_prose =
            row.form == Form::Cells && matches!(row.separator, Some(Separator::Comma(_)));
        let is_about_sheet = has_hint(row) || (is_phrase(row) && ADVERTS.occur_in(row.head));
        score.add(-9, is_about_sheet || is_comma_prose || place.is_in_notes);
        score.add(-2, row.form == Form::Cells && is_lone && !is_lower);
        score.verdict()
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
        if is_alike && is_entry {
            Verdict::Entry
        } else {
            Verdict::Other
        }
    }
}
