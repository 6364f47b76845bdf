//! The third stage: which rows are entries.
//!
//! The rows that have the list's [`Shape`] are entries, except at the edge of a block, where a
//! heading could stand. Those rows, and the rows of other shapes, are weighed by their [`Look`].

use super::look::{Look, Place, Verdict, has_hint};
use super::marker::Marker;
use super::options::ListOptions;
use super::question::Question;
use super::row::{Form, Row, Style};
use super::separator::Separator;
use super::shape::Shape;
use super::term::{Case, has_letters, is_sentence, percent, word_count};
use super::vocabulary::{CLOSINGS, EXTRAS, NOTES, WORDS};
use super::{blocks, glossary};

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
    let (mut verdicts, mut question);
    if let Some(glossary) = glossary::verdicts(rows, shape) {
        (shape.separator, verdicts, question) = (None, glossary, None);
    } else {
        (verdicts, question) = (Judge::new(rows, shape).verdicts(options), None);
        if shape.marker == Marker::None && shape.separator.is_none() {
            question = blocks::settle(rows, &mut verdicts, options);
            blocks::doubt_inner_headings(rows, &mut verdicts);
            doubt_scraps(rows, &mut verdicts);
        }
    }
    if let Some(start) = signature(rows) {
        verdicts[start..].fill(Verdict::Other);
    }
    // A text without any entries may be a list of sentences.
    let is_all_prose = !verdicts.contains(&Verdict::Entry) && !verdicts.contains(&Verdict::Doubt);
    for (row, verdict) in rows.iter().zip(&mut verdicts) {
        if options.leave_out.contains(&row.line) {
            *verdict = Verdict::Other;
        } else if options.take.contains(&row.line) {
            *verdict = Verdict::Entry;
        } else if is_all_prose && row.style == Style::Plain && !row.is_label() {
            *verdict = Verdict::Doubt;
        }
    }
    Selection {
        question: question.or_else(|| ask_about_lines(rows, &verdicts)),
        shape,
        verdicts,
    }
}

/// The index of the row at which the signature of a letter starts, as `Thanks,` over `Ana`.
fn signature(rows: &[Row<'_>]) -> Option<usize> {
    const MAX_ROWS: usize = 5;
    let is_closing = |&at: &usize| {
        let (row, above) = (&rows[at], &rows[at - 1]);
        (row.opens_block || matches!(above.form, Form::Sentence | Form::Series))
            && CLOSINGS.occur_in(row.head)
            && Case::of(row.text) == Case::Capital
            && (row.marker, row.label) == (Marker::None, "")
            && !row.separator.is_some_and(Separator::makes_columns)
    };
    (rows.len().saturating_sub(MAX_ROWS).max(1)..rows.len()).find(is_closing)
}

/// Doubts the entries if they are only a few capitalised words among as much prose. They are then
/// more likely to be the greeting and the signature of a letter whose words we did not find.
fn doubt_scraps(rows: &[Row<'_>], verdicts: &mut [Verdict]) {
    const MAX_SCRAPS: usize = 3;
    let entries: Vec<_> = (0..rows.len())
        .filter(|&it| verdicts[it] == Verdict::Entry)
        .collect();
    let is_scrap =
        |&at: &usize| rows[at].form == Form::Word && Case::of(rows[at].head) == Case::Capital;
    let prose = rows.iter().filter(|row| row.form == Form::Sentence);
    let prose_words = prose.map(|row| word_count(row.text));
    if entries.len() <= MAX_SCRAPS
        && entries.iter().all(is_scrap)
        && prose_words.sum::<usize>() > 10
    {
        for index in entries {
            verdicts[index] = Verdict::Doubt;
        }
    }
}

/// The question whether the rows in doubt are words, if there are such rows.
fn ask_about_lines(rows: &[Row<'_>], verdicts: &[Verdict]) -> Option<Question> {
    let judged = rows.iter().zip(verdicts);
    let doubted = judged.filter(|it| *it.1 == Verdict::Doubt);
    Question::about_lines(&doubted.map(|it| (it.0.line, it.0.text)).collect::<Vec<_>>())
}

/// Whether `row` has this `shape`. A long phrase has it only if the list `has_phrases`.
fn has_shape(row: &Row<'_>, shape: Shape, has_phrases: bool) -> bool {
    let has_form = match (shape.separator, row.form) {
        (None, form) => {
            matches!(form, Form::Word | Form::Series) || (form == Form::Phrase && has_phrases)
        }
        (Some(Separator::Mark | Separator::Comma(_)), Form::Sentence) => false,
        (Some(_), _) if row.separator == shape.separator => true,
        (Some(_), _) => !row.opens_block && row.cells(shape.separator).len() > 1,
    };
    // A small number on its own counts the words or the pages.
    let is_count = !has_letters(row.text) && row.text.len() < 3;
    let is_about_sheet = is_count || row.is_field() || row.is_label();
    row.style == Style::Plain && row.marker == shape.marker && has_form && !is_about_sheet
}

/// Whether each of `rows` is in the block under a heading such as `Instructions:`.
fn find_notes(rows: &[Row<'_>]) -> Vec<bool> {
    let (mut is_in_notes, mut heading) = (Vec::with_capacity(rows.len()), None);
    for (index, row) in rows.iter().enumerate() {
        let heads_items = row.marker == Marker::None
            && rows
                .get(index + 1)
                .is_some_and(|it| it.marker != Marker::None);
        if row.style == Style::Heading || heads_items || (row.opens_block && row.is_label()) {
            heading = NOTES.contains(row.text).then_some(index);
        } else if row.opens_block && heading.is_some_and(|it| it + 1 < index) {
            heading = None;
        }
        is_in_notes.push(heading.is_some());
    }
    is_in_notes
}

/// Judges the rows of a list from the top down.
struct Judge<'r, 'a> {
    rows: &'r [Row<'a>],
    shape: Shape,
    /// Whether each row has the list's shape.
    has_shape: Vec<bool>,
    is_in_notes: Vec<bool>,
    /// The verdicts so far.
    verdicts: Vec<Verdict>,
    /// Whether one of them is an entry.
    has_begun: bool,
    /// Whether the current block is under a heading such as `Challenge words:`.
    is_announced: bool,
}

impl<'r, 'a> Judge<'r, 'a> {
    /// Finds the `rows` that have this `shape`.
    fn new(rows: &'r [Row<'a>], shape: Shape) -> Self {
        // The longest block shows whether the entries are long phrases.
        let blocks = rows.chunk_by(|_, next| !next.opens_block);
        let longest = blocks.max_by_key(|block| block.len()).unwrap_or_default();
        let marked: Vec<_> = longest
            .iter()
            .filter(|it| it.marker == shape.marker)
            .collect();
        let is_long = |row: &&Row<'_>| row.form != Form::Sentence && word_count(row.head) > 2;
        let (has_phrases, is_in_notes) = (percent(&marked, is_long) >= 40, find_notes(rows));
        // The words themselves may stand under "Homework:", but a phrase there is a task.
        let is_shaped = |(row, &is_in_notes): (&Row<'_>, &bool)| {
            has_shape(row, shape, has_phrases) && !(is_in_notes && word_count(row.head) > 1)
        };
        Self {
            rows,
            shape,
            has_shape: rows.iter().zip(&is_in_notes).map(is_shaped).collect(),
            is_in_notes,
            verdicts: Vec::with_capacity(rows.len()),
            has_begun: false,
            is_announced: false,
        }
    }

    /// The rows that are surely entries: those of the list's shape that no heading could be.
    fn sample(&self) -> Vec<&'r Row<'a>> {
        let shaped = || (0..self.rows.len()).filter(|&at| self.has_shape[at]);
        let rows = |indices: &mut dyn Iterator<Item = usize>| -> Vec<_> {
            indices.map(|at| &self.rows[at]).collect()
        };
        let series = rows(&mut shaped().filter(|&at| self.rows[at].form == Form::Series));
        let in_series: usize = series.iter().map(|row| row.items().len()).sum();
        // A heading may open a block, and two remarks may make one. So a row counts only if it
        // follows one row of the list's shape, and is in a run of three.
        let follows = |at: usize| {
            self.rows.get(at).is_some_and(|it| !it.opens_block)
                && self.has_shape[at - 1]
                && self.has_shape[at]
        };
        let inner =
            rows(&mut shaped().filter(|&at| follows(at) && (follows(at - 1) || follows(at + 1))));
        if self.shape.separator.is_none() && in_series > shaped().count() {
            series
        } else if inner.len() > 1 {
            inner
        } else {
            rows(&mut shaped().filter(|&at| at > 0))
        }
    }

    /// The verdict on each row.
    fn verdicts(mut self, options: &ListOptions) -> Vec<Verdict> {
        let (sample, has_entries) = (self.sample(), self.has_shape.contains(&true));
        let look = Look::of(&sample);
        for (index, row) in self.rows.iter().enumerate() {
            let is_prose = row.form == Form::Sentence || is_sentence(row.head);
            let verdict = if self.continues_clue(index) {
                Verdict::Clue
            } else if self.has_shape[index]
                && (self.is_edge(index) || look.stands_out(row) || look.has_other_mark(row))
                && options.headings != Some(false)
            {
                look.judge_edge(row, self.place(index))
            } else if self.has_shape[index] {
                Verdict::Entry
            } else if row.style != Style::Plain || self.is_detail(index) {
                Verdict::Other
            } else if !has_entries && row.form == Form::Word && !row.is_label() {
                Verdict::Entry
            } else if !has_entries || is_prose {
                Verdict::Other
            } else {
                look.judge_odd(row, self.place(index), self.shape)
            };
            self.has_begun |= verdict == Verdict::Entry;
            if verdict == Verdict::Other {
                self.is_announced = names_words(row.text);
            } else if self.has_shape[index]
                || self.rows.get(index + 1).is_some_and(|it| it.opens_block)
            {
                self.is_announced = false;
            }
            self.verdicts.push(verdict);
        }
        self.verdicts
    }

    /// Whether the row at `index` is right under an entry, or under its clue.
    fn follows_entry(&self, index: usize) -> bool {
        !self.rows[index].opens_block && self.verdicts[index - 1] != Verdict::Other
    }

    /// Whether the row at `index` says more about the entry above it, under which it is indented.
    fn is_detail(&self, index: usize) -> bool {
        self.follows_entry(index) && self.rows[index].indent() > self.rows[index - 1].indent() + 1
    }

    /// Whether the row at `index` is a clue, or the rest of one that was too long for its line.
    fn continues_clue(&self, index: usize) -> bool {
        /// Nobody wraps a line that is shorter than this.
        const MIN_WRAPPED: usize = 40;
        if !self.follows_entry(index) {
            return false;
        }
        let (row, above) = (&self.rows[index], self.rows[index - 1].raw);
        let is_wrapped = above.len() >= MIN_WRAPPED
            && !above.ends_with(['.', '!', '?'])
            && Case::of(row.text) == Case::Lower;
        let is_rest = self.shape.separator == Some(Separator::Mark)
            && row.separator != self.shape.separator
            && (row.marker, row.style) == (Marker::None, Style::Plain)
            && (is_wrapped || self.is_detail(index));
        row.style == Style::Clue || is_rest
    }

    /// Whether a heading or a remark could stand where the row at `index` does.
    fn is_edge(&self, index: usize) -> bool {
        let (row, next) = (&self.rows[index], self.rows.get(index + 1));
        let has_series = row.form == Form::Series || next.is_some_and(|it| it.form == Form::Series);
        // The row right under "Words:" is a word, whatever it looks like.
        let is_under_label = self.rows[..index].last().is_some_and(|above| {
            above.raw.ends_with(':') || above.style == Style::Header || WORDS.contains(above.text)
        });
        let is_first_word = is_under_label && next.is_some_and(|it| !it.opens_block);
        has_series || next.is_none() || !(self.follows_entry(index) || is_first_word)
    }

    /// Where the row at `index` stands.
    fn place(&self, index: usize) -> Place {
        let (row, next) = (&self.rows[index], self.rows.get(index + 1));
        let follows_entry = self.follows_entry(index);
        Place {
            is_first: index == 0,
            is_last: next.is_none(),
            is_alone: !follows_entry && next.is_some_and(|it| it.opens_block),
            has_begun: self.has_begun,
            follows_entry,
            leads_entries: next.is_some_and(|it| !it.opens_block && self.has_shape[index + 1]),
            is_announced: self.is_announced || (row.form == Form::Series && names_words(row.label)),
            is_in_notes: self.is_in_notes[index],
            company: self.company(index),
        }
    }

    /// How many words there are in the run of rows that are written like the one at `index`.
    fn company(&self, index: usize) -> usize {
        /// No sign asks for more than this.
        const MAX_COUNT: usize = 6;
        let (rows, row) = (self.rows, &self.rows[index]);
        if row.form == Form::Series {
            return row.items().len();
        }
        let writing = |row: &Row<'_>| {
            (
                row.marker,
                row.separator,
                row.form,
                row.style,
                Case::of(row.head),
            )
        };
        let is_alike = |other: &Row<'_>| {
            writing(other) == writing(row)
                && !(other.is_label() || other.is_field() || has_hint(other))
        };
        let above = (0..index)
            .rev()
            .take_while(|&at| !rows[at + 1].opens_block && is_alike(&rows[at]));
        let below = rows[index + 1..]
            .iter()
            .take_while(|it| !it.opens_block && is_alike(it));
        1 + above.take(MAX_COUNT).count() + below.take(MAX_COUNT).count()
    }
}

/// Whether `text` says that words follow, as `Spelling words` and `Challenge` do.
fn names_words(text: &str) -> bool {
    WORDS.occur_in(text) || EXTRAS.occur_in(text)
}
