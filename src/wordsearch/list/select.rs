//! The third stage: which rows are entries.
//!
//! The rows that have the list's [`Shape`] are entries, except where a heading could stand: there
//! their [`Look`] decides. A row of another shape is an entry only if it is written like them.

use super::look::{Look, Position, Verdict};
use super::options::ListOptions;
use super::question::{Answer, Doubt, Question};
use super::row::{Form, Marker, Row, Style};
use super::separator::{Separator, items};
use super::shape::Shape;
use super::term::{Case, has_letters, is_sentence, percent, word_count};
use super::vocabulary::{EXTRAS, FIELDS, NOTES, WORDS, is_numbered_part};

/// The verdict on each row of a list, and the question that is left, if any.
pub(super) struct Selection {
    /// The shape of the entries.
    pub(super) shape: Shape,
    pub(super) verdicts: Vec<Verdict>,
    pub(super) question: Option<Question>,
}

/// Decides what each of `rows` is.
pub(super) fn select(rows: &[Row<'_>], options: &ListOptions) -> Selection {
    let mut shape = Shape::of(rows, options);
    let (mut verdicts, mut question) = if let Some(verdicts) = glossary(rows, shape) {
        shape.separator = None;
        (verdicts, None)
    } else {
        let mut judge = Judge::new(rows, shape, options);
        judge.judge_all();
        let question = judge.settle_blocks();
        (judge.verdicts, question)
    };
    for (row, verdict) in rows.iter().zip(&mut verdicts) {
        if options.leave_out.contains(&row.line) {
            *verdict = Verdict::Other;
        } else if options.take.contains(&row.line) {
            *verdict = Verdict::Entry;
        }
    }
    question = question.or_else(|| ask_about_lines(rows, &verdicts));
    Selection {
        shape,
        verdicts,
        question,
    }
}

/// The question whether the rows in doubt are words, if there are such rows.
fn ask_about_lines(rows: &[Row<'_>], verdicts: &[Verdict]) -> Option<Question> {
    let judged = rows.iter().zip(verdicts);
    let doubted: Vec<_> = judged.filter(|it| *it.1 == Verdict::Doubt).collect();
    let lines: Vec<_> = doubted.iter().map(|it| it.0.line).collect();
    let shown = doubted.iter().map(|it| (it.0.line, vec![it.0.text]));
    let take = Answer::Take {
        lines: lines.clone(),
    };
    let answers = vec![take, Answer::LeaveOut { lines }, Answer::Literal];
    (!doubted.is_empty()).then(|| Question::new(Doubt::Lines, shown, answers))
}

/// The verdicts of a glossary, in which most words have their clue on the line below.
fn glossary(rows: &[Row<'_>], shape: Shape) -> Option<Vec<Verdict>> {
    let is_term =
        |row: &Row<'_>| row.form == Form::Word && row.style != Style::Clue && !row.is_label();
    let explains = |term: &Row<'_>, next: &Row<'_>| {
        let is_prose = word_count(next.text) > word_count(term.text).max(2)
            || (next.text.ends_with(['.', '。']) && !term.text.ends_with(['.', '。']));
        let is_list = next.form == Form::Series
            || (next.form == Form::Cells && !matches!(next.separator, Some(Separator::Comma(_))));
        next.style == Style::Clue
            || (next.style == Style::Plain && is_prose && !is_list && !next.is_label())
    };
    let is_explained = |index: usize| {
        let next = rows.get(index + 1);
        is_term(&rows[index]) && next.is_some_and(|next| explains(&rows[index], next))
    };
    let pairs: Vec<_> = (0..rows.len()).filter(|&it| is_explained(it)).collect();
    let has_own_clue = |row: &&Row<'_>| {
        row.form == Form::Cells && row.separator == shape.separator && row.style == Style::Plain
    };
    let rivals = rows
        .iter()
        .filter(|row| row.form == Form::Series || is_term(row));
    let rivals = rivals.count() + rows.iter().filter(has_own_clue).count() / 2;
    // A list of phrases has a long one after a short one by chance, but not sentences.
    let is_sure =
        |&index: &usize| rows[index + 1].form != Form::Word || rows[index + 1].style == Style::Clue;
    let is_glossary = pairs.len() >= 2 && 5 * pairs.len() >= 3 * rivals;
    if !is_glossary || (percent(&pairs, is_sure) < 50 && 2 * pairs.len() + 1 < rows.len()) {
        return None;
    }
    // The terms are written alike. One with a short clue is found by that, and a title is not.
    let style = |row: &Row<'_>| (row.marker, row.style, row.raw.starts_with("###"));
    let usual = style(&rows[pairs[pairs.len() / 2]]);
    let mut verdicts = vec![Verdict::Other; rows.len()];
    for index in 0..rows.len() {
        let (row, next) = (&rows[index], rows.get(index + 1));
        if verdicts[index] != Verdict::Other || !is_term(row) || style(row) != usual {
            continue;
        }
        let has_short_clue = next.is_some_and(|it| !it.opens_block) && !is_explained(index + 1);
        if is_explained(index) || has_short_clue {
            (verdicts[index], verdicts[index + 1]) = (Verdict::Entry, Verdict::Clue);
        } else if index > pairs[0] && (usual.0 != Marker::None || next.is_none()) {
            verdicts[index] = if usual.0 == Marker::None {
                Verdict::Doubt
            } else {
                Verdict::Entry
            };
        }
    }
    // A title with an instruction under it looks like a term, but for its case.
    let is_lower = |&index: &usize| Case::of(rows[index].head) == Case::Lower;
    if pairs[0] == 0 && !is_lower(&0) && percent(&pairs[1..], is_lower) >= 80 {
        verdicts[..2].fill(Verdict::Other);
    }
    Some(verdicts)
}

/// Judges the rows of a list that is no glossary.
struct Judge<'r, 'a> {
    rows: &'r [Row<'a>],
    shape: Shape,
    options: &'r ListOptions,
    /// Whether each row has the list's shape.
    has_shape: Vec<bool>,
    /// Whether each row is a task or a remark under a heading such as `Instructions:`.
    is_note: Vec<bool>,
    verdicts: Vec<Verdict>,
}

impl<'r, 'a> Judge<'r, 'a> {
    /// Finds the `rows` that have this `shape`.
    fn new(rows: &'r [Row<'a>], shape: Shape, options: &'r ListOptions) -> Self {
        let is_note = notes(rows);
        let is_candidate = |row: &Row<'_>| row.style == Style::Plain && row.marker == shape.marker;
        let candidates: Vec<_> = rows.iter().filter(|row| is_candidate(row)).collect();
        let is_long = |row: &&Row<'_>| row.form != Form::Sentence && word_count(row.head) > 2;
        let has_phrases = percent(&candidates, is_long) >= 40;
        let has_shape = |(row, &is_note): (&Row<'_>, &bool)| {
            let has_form = match (shape.separator, row.form) {
                (None, Form::Word | Form::Series) => true,
                (None, Form::Phrase) => has_phrases,
                (None, _) => false,
                (Some(Separator::Mark), Form::Series) if row.is_label() => false,
                (Some(Separator::Mark), Form::Sentence) => false,
                (Some(Separator::Comma(_)), Form::Sentence | Form::Phrase) => false,
                (Some(_), _) if row.separator == shape.separator => true,
                (Some(_), _) => !row.opens_block && row.cells(shape.separator).len() > 1,
            };
            // A number is one of the words only in a list of numbers, or if it is too large to
            // count them or their pages.
            let is_count = !has_letters(row.text) && row.text.len() < 3;
            let is_about = row.is_field() || row.is_label() || is_count;
            is_candidate(row) && has_form && !is_note && !is_about
        };
        Self {
            rows,
            shape,
            options,
            has_shape: rows.iter().zip(&is_note).map(has_shape).collect(),
            is_note,
            verdicts: Vec::with_capacity(rows.len()),
        }
    }

    /// Gives each row its verdict, from the top down.
    fn judge_all(&mut self) {
        let rows = self.rows;
        let shaped = || (0..rows.len()).filter(|&index| self.has_shape[index]);
        let is_inner = |&index: &usize| !rows[index].opens_block && self.has_shape[index - 1];
        let mut sample: Vec<_> = shaped().filter(is_inner).map(|it| &rows[it]).collect();
        if sample.len() < 2 {
            sample = shaped().filter(|&it| it > 0).map(|it| &rows[it]).collect();
        }
        let has_entries = shaped().next().is_some();
        let look = Look::of(&sample);
        let (mut heading, mut has_begun) = (None, false);
        for (index, row) in rows.iter().enumerate() {
            let verdict = if has_begun && self.continues_clue(index) {
                Verdict::Clue
            } else if self.has_shape[index] {
                self.judge_shaped(index, &look)
            } else if has_entries {
                self.judge_odd(index, &look, heading, has_begun)
            } else if row.style != Style::Plain || row.is_label() {
                Verdict::Other
            } else if row.form == Form::Word {
                Verdict::Entry
            } else {
                Verdict::Doubt
            };
            has_begun |= verdict == Verdict::Entry;
            if verdict == Verdict::Other {
                heading = Some(row);
            }
            self.verdicts.push(verdict);
        }
    }

    /// Whether the row at `index` is right under an entry, or under its clue.
    fn follows_entry(&self, index: usize) -> bool {
        !self.rows[index].opens_block && self.verdicts[index - 1] != Verdict::Other
    }

    /// Whether the row at `index` is the rest of a clue that was too long for the line above it.
    fn continues_clue(&self, index: usize) -> bool {
        /// Nobody wraps a line that is shorter than this.
        const MIN_WRAPPED: usize = 50;
        let (row, above) = (&self.rows[index], &self.rows[index - 1]);
        let is_wrapped = above.raw.len() >= MIN_WRAPPED
            && !above.raw.ends_with(['.', '!', '?'])
            && Case::of(row.text) == Case::Lower;
        let is_rest = self.shape.separator == Some(Separator::Mark)
            && row.separator != self.shape.separator
            && row.marker == Marker::None
            && row.style == Style::Plain
            && (is_wrapped || row.indent() > above.indent() + 1);
        self.follows_entry(index) && (row.style == Style::Clue || is_rest)
    }

    /// Where the row at `index` stands, if a heading or a remark could stand there.
    fn position(&self, index: usize) -> Option<Position> {
        let (row, next) = (&self.rows[index], self.rows.get(index + 1));
        let above = index.checked_sub(1).map(|above| &self.rows[above]);
        let Some(next) = next else {
            return above.map(|_| Position::Last);
        };
        // The row under "Words:" is a word, whatever it looks like.
        let is_announced = above.is_some_and(|above| {
            above.raw.ends_with(':') || above.style == Style::Header || WORDS.contains(above.text)
        });
        let heads_series = row.form == Form::Word && next.form == Form::Series;
        if is_announced && !(heads_series || next.opens_block) {
            None
        } else if !self.follows_entry(index) && (next.opens_block || heads_series) {
            Some(Position::Alone)
        } else if index == 0 {
            Some(Position::First)
        } else if heads_series && self.rows[index - 1].form == Form::Series {
            Some(Position::Alone)
        } else if self.verdicts[index - 1] == Verdict::Other && !row.opens_block {
            Some(Position::UnderHeading)
        } else {
            row.opens_block.then_some(Position::Opener)
        }
    }

    /// The verdict on a row that has the list's shape.
    fn judge_shaped(&self, index: usize, look: &Look<'_, '_>) -> Verdict {
        let row = &self.rows[index];
        if row.form == Form::Series && self.shape.separator.is_none() {
            // Among single words, "Look, cover, write, check" is an instruction.
            let is_rare = look.share(|it| it.form == Form::Series) < 30;
            let is_short = row.label.is_empty() && items(row.text).len() == 2;
            let is_remark = !self.follows_entry(index) || !is_short;
            let is_other = look.stands_out(row)
                && look.share(|_| true) > 0
                && row.marker == Marker::None
                && !EXTRAS.occur_in(row.label)
                && is_remark
                && ((is_rare && items(row.tail()).len() < 6) || is_short);
            return if is_other {
                Verdict::Other
            } else {
                Verdict::Entry
            };
        }
        match self.position(index) {
            Some(_) if self.options.headings == Some(false) => Verdict::Entry,
            Some(position) => look.judge(row, position),
            None => Verdict::Entry,
        }
    }

    /// The verdict on a row that lacks the list's shape. `heading` is the last row above it that
    /// is no entry, and `has_begun` tells whether any row above it is one.
    fn judge_odd(
        &self,
        index: usize,
        look: &Look<'_, '_>,
        heading: Option<&Row<'_>>,
        has_begun: bool,
    ) -> Verdict {
        let (row, is_inside) = (&self.rows[index], self.follows_entry(index));
        let is_prose = row.form == Form::Sentence || is_sentence(row.head);
        if row.style != Style::Plain || self.is_note[index] || is_prose {
            return Verdict::Other;
        }
        if !has_letters(row.text) {
            let is_word = look.share(|it| !has_letters(it.text)) >= 50 && index > 0;
            return if is_word {
                Verdict::Entry
            } else {
                Verdict::Other
            };
        }
        if row.is_label() || row.is_field() {
            return self.judge_about(index, look);
        }
        // A numbered row is in the list even if it is longer than the others, or lacks their clue.
        let is_marked_alike = row.marker == self.shape.marker && row.marker != Marker::None;
        let has_neighbour = is_inside || self.leads_entries(index);
        if is_marked_alike && has_neighbour && (row.form != Form::Phrase || !look.stands_out(row)) {
            return Verdict::Entry;
        }
        let is_comma_prose =
            row.form == Form::Cells && matches!(row.separator, Some(Separator::Comma(_)));
        let is_detail = is_inside && row.indent() > self.rows[index - 1].indent();
        if Look::has_hint(row) || is_comma_prose || is_detail {
            return Verdict::Other;
        }
        let names_words = |text| WORDS.occur_in(text) || EXTRAS.occur_in(text);
        let is_announced = (row.form == Form::Series && names_words(row.label))
            || (heading.is_some_and(|it| names_words(it.text))
                && !(row.opens_block && self.follows_block(index)));
        let count = self.odd_words_near(index);
        let is_lower = Case::of(row.head) == Case::Lower;
        if row.form == Form::Phrase || look.stands_out(row) {
            let is_between =
                is_inside && self.leads_entries(index) && self.shape.separator.is_none();
            let is_alike = !look.stands_out(row) && row.marker == self.shape.marker;
            return match row.form {
                Form::Phrase if is_alike && is_between => Verdict::Entry,
                Form::Phrase if is_alike && is_inside => Verdict::Doubt,
                Form::Word if is_between && self.shape.marker == Marker::Emoji => Verdict::Entry,
                Form::Word | Form::Series if count >= 3 && has_begun && is_announced => {
                    Verdict::Entry
                }
                Form::Word if count >= 3 && has_begun => Verdict::Doubt,
                Form::Series if count >= 6 => Verdict::Doubt,
                _ => Verdict::Other,
            };
        }
        // One odd row above entries is their heading. Only between entries that are not numbered
        // can it be a word that lacks its clue or its emoji.
        let is_unnumbered = matches!(self.shape.marker, Marker::None | Marker::Emoji);
        let may_lack =
            is_inside && is_unnumbered && matches!(row.marker, Marker::None | Marker::Emoji);
        let heads = count < 3 && (!has_begun || (self.leads_entries(index) && !may_lack));
        let is_lone_phrase = count == 1 && !is_inside && word_count(row.head) > 1 && !is_announced;
        let is_in_table = self.shape.separator.is_some_and(Separator::makes_columns);
        if heads || is_lone_phrase {
            Verdict::Other
        } else if is_lower
            || (is_announced && has_begun)
            || (may_lack && row.form == Form::Word && self.shape.separator.is_none())
            || (is_inside && is_in_table && !self.leads_entries(index))
        {
            Verdict::Entry
        } else if is_inside || count >= 4 || (count == 3 && has_begun) {
            Verdict::Doubt
        } else {
            Verdict::Other
        }
    }

    /// The verdict on a row that seems to be about the sheet. `kind words` and `teacher: helps
    /// you` seem so too, but are written like the entries round them.
    fn judge_about(&self, index: usize, look: &Look<'_, '_>) -> Verdict {
        let (row, is_inside) = (&self.rows[index], self.follows_entry(index));
        let is_alike = row.marker == self.shape.marker
            && row.separator == self.shape.separator
            && !look.stands_out(row)
            && !look.has_other_mark(row);
        let is_lower = Case::of(row.head) == Case::Lower;
        let is_entry = if row.is_field() {
            let is_defined = Case::of(row.tail()) == Case::Lower || word_count(row.tail()) > 3;
            let has_neighbour = is_inside || self.leads_entries(index);
            has_neighbour && (is_lower || (FIELDS.contains(row.label) && is_defined))
        } else {
            let is_numbered = row.marker == Marker::Number && row.form != Form::Phrase;
            is_inside && (is_lower || is_numbered) && !is_numbered_part(row.head)
        };
        if is_alike && is_entry {
            Verdict::Entry
        } else {
            Verdict::Other
        }
    }

    /// Whether the row at `index` has a row of the list's shape right under it.
    fn leads_entries(&self, index: usize) -> bool {
        (self.rows.get(index + 1)).is_some_and(|it| !it.opens_block && self.has_shape[index + 1])
    }

    /// Whether entries stand between the row at `index` and the heading above it.
    fn follows_block(&self, index: usize) -> bool {
        self.verdicts[index - 1] != Verdict::Other
    }

    /// How many words there are in the run of rows that are as odd as the one at `index`.
    fn odd_words_near(&self, index: usize) -> usize {
        /// No rule asks for more than this.
        const MAX_COUNT: usize = 6;
        let (rows, row) = (self.rows, &self.rows[index]);
        if row.form == Form::Series {
            return items(row.tail()).len();
        }
        let is_alike = |&at: &usize| {
            let other = &rows[at];
            (other.marker, other.form, other.style) == (row.marker, row.form, row.style)
                && !self.has_shape[at]
                && !(other.is_label() || other.is_field() || Look::has_hint(other))
        };
        let above = (0..index).rev().take(MAX_COUNT);
        let above = above.take_while(|at| !rows[at + 1].opens_block && is_alike(at));
        let below = (index + 1..rows.len()).take(MAX_COUNT);
        let below = below.take_while(|at| !rows[*at].opens_block && is_alike(at));
        1 + above.count() + below.count()
    }

    /// Treats the first rows of all blocks alike, in a list of plain words: either each is a
    /// heading, or the user is asked.
    fn settle_blocks(&mut self) -> Option<Question> {
        let (rows, options) = (self.rows, self.options);
        let starts: Vec<_> = (0..rows.len()).filter(|&it| rows[it].opens_block).collect();
        let ends = starts.iter().skip(1).copied().chain([rows.len()]);
        let is_word =
            |at: usize| rows[at].form == Form::Word && self.verdicts[at] != Verdict::Other;
        let blocks: Vec<_> = (starts
            .iter()
            .copied()
            .zip(ends)
            .map(|(start, end)| start..end))
        .filter(|block| block.len() >= 2 && is_word(block.end - 1))
        .collect();
        if self.shape.marker != Marker::None || self.shape.separator.is_some() {
            return None;
        }
        // A block has its heading already if that stands on its own above it.
        let has_own = |at: usize| {
            at > 0 && self.verdicts[at - 1] == Verdict::Other && rows[at - 1].opens_block
        };
        let are_headed_apart = blocks.len() > 1 && blocks.iter().all(|it| has_own(it.start));
        let openers = blocks.iter().map(|block| block.start);
        let unsure: Vec<_> = openers
            .filter(|&at| is_word(at) && !are_headed_apart)
            .collect();
        let stands_out = |&at: &usize| {
            let block = rows[at + 1..].iter().take_while(|row| !row.opens_block);
            let block: Vec<_> = block.collect();
            Look::of(&block).stands_out(&rows[at])
        };
        let are_headings = options.headings.unwrap_or_else(|| {
            blocks.len() > 1 && !unsure.is_empty() && unsure.iter().all(stands_out)
        });
        if are_headings {
            unsure
                .iter()
                .for_each(|&at| self.verdicts[at] = Verdict::Other);
            return None;
        }
        let min_len = if options.expects_themes { 3 } else { 4 };
        let may_head =
            |&at: &usize| options.expects_themes || Case::of(rows[at].head) != Case::Lower;
        let is_doubt = options.headings.is_none()
            && blocks.len() > 1
            && percent(&blocks, |block| block.len() >= min_len) >= 75
            && percent(&unsure, may_head) >= 75
            && !unsure.iter().all(|&at| {
                options.take.contains(&rows[at].line) || options.leave_out.contains(&rows[at].line)
            });
        let shown = unsure
            .iter()
            .map(|&at| (rows[at].line, vec![rows[at].text]));
        let [yes, no] = [true, false].map(|headings| Answer::Headings { headings });
        is_doubt.then(|| Question::new(Doubt::Headings, shown, vec![yes, no, Answer::Literal]))
    }
}

/// Whether each of `rows` is a phrase in the block under a heading such as `Instructions:`.
fn notes(rows: &[Row<'_>]) -> Vec<bool> {
    let (mut is_note, mut heading) = (Vec::with_capacity(rows.len()), None);
    for (index, row) in rows.iter().enumerate() {
        let heads_items = rows
            .get(index + 1)
            .is_some_and(|it| it.marker != row.marker);
        if row.style == Style::Heading
            || heads_items && row.marker == Marker::None
            || row.is_label()
        {
            heading = NOTES.contains(row.text).then_some(index);
        } else if row.opens_block && heading.is_some_and(|it| it + 1 < index) {
            heading = None;
        }
        is_note.push(heading.is_some() && row.form != Form::Series && word_count(row.head) > 1);
    }
    is_note
}
