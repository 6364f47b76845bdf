//! From the rows of a list's table to its words and clues.

use std::borrow::Cow;

use super::line::{after_bullet, bare, has_letters, is_delimiter, is_numeral};
use super::message::ReadWarning::{
    BareHeading, Clues, Conjunction, Groups, LeftOut, SpacesJoin, SpacesSeparate, TitleAsWord,
};
use super::message::{Cause, Lines, ReadError, ReadWarning};
use super::reading::{Entry, ListOptions, WordList};
use super::rows::evidence;
use super::separator::{self, DELIMITERS, GAPS, MARKS, earliest, longest_phrase, word_count};
use super::table::{self, Role, Row, SAMPLE, most, starts_capital};
use super::vocabulary::{CLUE_COLUMNS, CONJUNCTIONS, Names, THEMES, WORD_COLUMNS, WORDS};
use crate::text::{Line, excerpt};
use crate::wordsearch::letter_grid::LetterGrid;
use crate::wordsearch::words::MAX_WORDS;

/// One way to read the rows: the words that it gives, and its doubts.
type Cut<'a> = (Vec<Entry<'a>>, Vec<ReadWarning>);

/// Reads the list on `lines`, whose words are to be found in `grid` if there is one.
pub(super) fn read<'a>(
    lines: &[Line<'a>],
    options: &ListOptions,
    grid: Option<&LetterGrid>,
) -> Result<WordList, ReadError> {
    let choices = options.column.iter().chain(&options.clues);
    let mut names: Vec<_> = choices.map(|it| it.trim().to_lowercase()).collect();
    let is_chosen = !names.is_empty();
    if options.literal && is_chosen {
        return Err(Cause::LiteralColumns.into());
    } else if options.literal {
        let entry = |line: &Line<'a>| Entry::plain(line.number, line.text.trim(), "");
        return WordList::of(&lines.iter().map(entry).collect::<Vec<_>>(), grid);
    }
    names.retain(|name| !is_numeral(name));
    let records = separator::records(lines);
    let (mut rows, separator) = table::read(&records, &names, grid);
    let with = |role| rows.iter().copied().find(|row| row.role == role);
    let (header, announced) = (with(Role::Header), with(Role::Count));
    // Blanks to write a name in are not worth a word.
    let is_guess = |row: &Row<'_>| {
        matches!(row.role, Role::BareHeading | Role::Note) && !row.text.contains("___")
    };
    let mut top = rows.iter().copied().take_while(|row| !row.gives_words());
    let is_title = |it: &Row<'_>| is_guess(it) && !it.text.starts_with('#') && !WORDS.hold(it.text);
    let title = with(Role::Title).or_else(|| top.find(is_title));
    let is_cut = |row: &Row<'_>| is_guess(row) && title.is_none_or(|it| it.line != row.line);
    let mut warnings: Vec<_> = runs(&rows, is_cut).map(|lines| LeftOut { lines }).collect();
    rows.retain(Row::gives_words);

    let count = announced.map(|row| row.text.parse().unwrap_or(usize::MAX));
    let first = header.or(rows.first().copied()).unwrap_or_default();
    let body = Body { rows, separator };
    let (mut entries, doubts) = if header.is_some() || is_chosen {
        (body.in_named_columns(&first, options)?, Vec::new())
    } else {
        body.likeliest(count, grid)
    };
    let mut list = WordList::of(&entries, grid)?;
    let listed = list.words.listed();
    if let Some(Row { line, text, .. }) = announced {
        if count != Some(listed) {
            let announced = excerpt(text);
            return Err(Cause::WrongCount { announced, listed }.at(line));
        }
        // Above other numbers, the count could be one more.
        let is_doubted = grid.is_none() && body.sample().all(|it| is_numeral(it.text));
        warnings.extend(is_doubted.then_some(BareHeading { line }));
    }
    let is_doubted = |row: &&Row<'_>| row.role == Role::Doubted && count.is_none();
    let doubted: Vec<_> = body.rows.iter().filter(is_doubted).collect();
    let lines = doubted.iter().take(Lines::MAX_RUNS).map(|row| row.line);
    warnings.extend(lines.map(|line| TitleAsWord { line }));

    // Themes are columns if those are in doubt, and a line that could be a heading is one.
    let columns = first.names();
    let are_themes = !first.is_marked && columns.iter().all(|it| starts_capital(it) != Some(false));
    if are_themes && !doubts.is_empty() && entries.len() > body.rows.len() && body.is_table() {
        entries = body.by_column(&columns);
    }
    let place = |line| doubted.binary_search_by_key(&line, |row| row.line);
    entries.retain(|entry| place(entry.line).is_err());
    list.themes = WordList::by_theme(entries)?;
    list.columns = columns.into_iter().map(excerpt).collect();
    (list.title_line, list.title) = title.map(|row| (row.line, excerpt(bare(row.text)))).unzip();
    list.warnings = [warnings, doubts].concat();
    Ok(list)
}

/// The stretches of the `rows` that pass `test`.
fn runs<'a>(rows: &[Row<'a>], test: impl Fn(&Row<'a>) -> bool) -> impl Iterator<Item = Lines> {
    Lines::runs(rows.iter().filter(move |row| test(row)).map(|row| row.line))
}

/// `word` and `clue` on `row`. What follows the word in brackets is part of the clue.
fn entry<'a>(row: &Row<'a>, word: &'a str, clue: impl Into<Cow<'a, str>>) -> Entry<'a> {
    let (mut word, mut clue) = (bare(word.split(" # ").next().unwrap_or(word)), clue.into());
    if let Some(at @ 1..) = word.find(" (").or_else(|| word.find('（')) {
        let note = word[at..].trim_start();
        let opened = note.trim_start_matches(['(', '（']);
        let inside = opened.strip_suffix([')', '）']);
        let inside = inside.filter(|it| clue.is_empty() && it.find(')') >= it.find('('));
        clue = inside.map_or_else(|| format!("{note} {clue}").into(), Cow::from);
        word = bare(&word[..at]);
    }
    let plain = Entry::plain(row.line, word, row.section);
    Entry { clue, ..plain }
}

/// The rows of a table that give words.
struct Body<'a> {
    rows: Vec<Row<'a>>,
    separator: &'static str,
}

impl<'a> Body<'a> {
    /// The rows that show how all are written.
    fn sample(&self) -> impl ExactSizeIterator<Item = &Row<'a>> {
        self.rows.iter().take(SAMPLE)
    }

    /// The columns of `row` as they are numbered, of which the last of `width` is the rest.
    fn columns(&self, row: &Row<'a>, width: usize) -> Vec<&'a str> {
        let has_cells = DELIMITERS.contains(&self.separator);
        let line = if has_cells { row.whole } else { row.text };
        separator::columns(line, self.separator, width)
    }

    /// The words in the columns that `options` choose, or else that the `first` row names.
    fn in_named_columns(
        &self,
        first: &Row<'a>,
        options: &ListOptions,
    ) -> Result<Vec<Entry<'a>>, ReadError> {
        let mut names = first.names();
        names.retain(|_| first.role == Role::Header);
        let widths = || self.sample().map(|row| self.columns(row, SAMPLE).len());
        let place = |choice: &str| {
            let numbered = (0..widths().max().unwrap_or(1)).find(|at| choice.parse() == Ok(at + 1));
            let name = choice.trim().to_lowercase();
            let found = names.iter().position(|it| it.to_lowercase() == name);
            numbered.or(found).ok_or_else(|| {
                let names = first.names().into_iter().map(excerpt).collect();
                let column = excerpt(choice);
                Cause::NoColumn { column, names }.at(first.line.max(1))
            })
        };
        let known = |kind: Names| names.iter().position(|name| kind.hold(name));
        let word = options.column.as_deref().map(place).transpose()?;
        let clue = options.clues.as_deref().map(place).transpose()?;
        let clue = clue.or(known(CLUE_COLUMNS).filter(|_| word.is_none()));
        let word = word.or(known(WORD_COLUMNS));
        let word = word.unwrap_or(usize::from(clue == Some(0)));
        let theme = known(THEMES).filter(|&theme| theme != word);
        let are_several = theme.is_some() && clue.is_none() && known(WORDS) == Some(word);
        // Only a clue in the last column runs on, over separators that were not quoted.
        let last = names.iter().rposition(|name| !name.is_empty());
        let last = last.or_else(|| Some(widths().filter(|&it| it > 1).min()? - 1));
        let width = clue.filter(|_| clue == last).map_or(SAMPLE, |at| at + 1);

        let (mut entries, mut above) = (Vec::new(), None);
        for mut row in self.rows.iter().copied() {
            let cells = self.columns(&row, width);
            let cell = |at: Option<usize>| cells.get(at?).copied().filter(|it| has_letters(it));
            if cells.len() == 1 && options.column.is_none() {
                entries.push(entry(&row, row.text, ""));
                continue;
            }
            // A spreadsheet's merged cell has its text in the first row only.
            above = cell(theme).map(bare).or(above);
            row.section = above.unwrap_or(row.section);
            let clue = cell(clue).map(separator::unquoted).unwrap_or_default();
            let separators = if are_several { &DELIMITERS[..] } else { &[] };
            let words = separator::items(cell(Some(word)).unwrap_or(""), separators);
            entries.extend(words.into_iter().map(|it| entry(&row, it, clue.clone())));
        }
        Ok(entries)
    }

    /// The usual cut, unless one at other separators has the `count`, or stands better in `grid`.
    fn likeliest(&self, count: Option<usize>, grid: Option<&LetterGrid>) -> Cut<'a> {
        let (mut best, mut doubts) = self.in_two_columns().unwrap_or_else(|| self.in_items());
        let is_bare = best.len() == self.rows.len() && best.iter().all(|it| it.clue.is_empty());
        let are_phrases = is_bare && most(&self.rows, Row::is_phrase);
        let is_unsure = |row: &Row<'_>| are_phrases && count.is_none() && row.is_phrase();
        let joined = runs(&self.rows, |row| is_unsure(row) && !row.is_marked);
        doubts.extend(joined.map(|lines| SpacesJoin { lines }));

        let weigh = |cut: &[Entry<'_>]| evidence(grid, cut.iter().map(|entry| entry.word));
        let has_count = |cut: &[Entry<'_>]| count.is_none_or(|count| count == cut.len());
        let is_sure = grid.is_none() || (doubts.is_empty() && self.sample().all(Row::is_plain));
        if has_count(&best) && ((is_sure && !are_phrases) || self.rows.len() > SAMPLE) {
            return (best, doubts);
        }
        let (mut found, mut missed) = weigh(&best);
        doubts.retain(|_| found == 0);
        for &separators in &[&[][..], &DELIMITERS, &[" "]][..2 + usize::from(are_phrases)] {
            let (other, at_spaces) = (self.split_at(separators), separators == [" "]);
            let (more, fewer) = weigh(&other);
            // One phrase of three words is no list.
            let is_alone = are_phrases && self.rows.len() == 1 && other.len() > 2 && found == 0;
            let is_better = is_alone || (more > found && more + missed > found + fewer);
            let is_needed = !has_count(&best) && (grid.is_none() || more > 0 || !at_spaces);
            if has_count(&other) && (is_better || is_needed) {
                let split = runs(&self.rows, |row| at_spaces && is_unsure(row));
                doubts = split.map(|lines| SpacesSeparate { lines }).collect();
                (found, missed, best) = (more, fewer, other);
            }
        }
        (best, doubts)
    }

    /// Each part of each row between `separators`, as a word without a clue.
    fn split_at(&self, separators: &[&'static str]) -> Vec<Entry<'a>> {
        let entries = self.rows.iter().flat_map(|row| {
            let words = separator::items(row.text, separators).into_iter();
            words.map(|word| Entry::plain(row.line, word, row.section))
        });
        entries.take(MAX_WORDS + 1).collect()
    }

    /// The words and clues, if the rows are two columns of which one is phrases about the other.
    fn in_two_columns(&self) -> Option<Cut<'a>> {
        let pair = |row: &Row<'a>| match separator::columns(row.text, self.separator, 2)[..] {
            [word, clue] if has_letters(clue) && !is_numeral(bare(word)) => Some((word, clue)),
            _ => None,
        };
        let pairs: Vec<_> = self.sample().filter_map(pair).collect();
        let (rows, has_marks) = (self.sample().len(), MARKS.contains(&self.separator));
        let length = |cell: &str| longest_phrase(after_bullet(cell).unwrap_or(cell));
        let is_wide = |it: &(_, &str)| length(it.1) < 3 && earliest(it.1, &DELIMITERS).is_some();
        // A few words may lack a clue, and a few clues may be as short as their words.
        let longer = pairs.iter().filter(|it| length(it.1) > length(it.0));
        let is_explained = 4 * pairs.len() >= 3 * rows && 3 * longer.count() >= 2 * pairs.len();
        let mut counts = pairs.iter().map(|it| (word_count(it.0), word_count(it.1)));
        let reversed = counts.clone().filter(|it| matches!(it, (2.., 1)));
        let is_reversed = reversed.count() == rows && counts.any(|it| it.0 > 2);
        if rows < 2 || (!is_reversed && (has_marks || !is_explained || pairs.iter().all(is_wide))) {
            return None;
        }
        let entries = self.rows.iter().map(|row| match pair(row) {
            Some((clue, word)) if is_reversed => entry(row, word, bare(clue)),
            Some((word, clue)) => entry(row, word, separator::unquoted(clue)),
            None => entry(row, row.text, ""),
        });
        let doubts = runs(&self.rows, |_| !has_marks).map(|lines| Clues { lines });
        Some((entries.collect(), doubts.collect()))
    }

    /// The words between the delimiters of the rows, each with the clue that follows its mark.
    fn in_items(&self) -> Cut<'a> {
        let (rows, is_table) = (&self.rows[..], self.is_table());
        let has_gaps = most(rows, |row| GAPS.contains(&row.separator));
        let separators = [&DELIMITERS[..], if has_gaps { &GAPS } else { &[] }].concat();
        let items = |row: &Row<'a>| separator::items(row.text, &separators);
        let pair = |item: &'a str| separator::pair(item, self.separator);
        let is_clued = |it: &Row<'a>| pair(it.text).is_some() || it.text.ends_with([')', '）']);
        let (has_clues, are_phrases) = (most(rows, is_clued), most(rows, Row::is_phrase));
        let is_one_a_line = rows.len() > 1 && !has_gaps && most(rows, |it| items(it).len() < 2);
        let has_numerals = |row: &Row<'a>| {
            row.text.contains(char::is_alphabetic) && items(row).into_iter().any(is_numeral)
        };
        let is_record = |row: &Row<'_>| rows.len() > 1 || row.text.starts_with("1,");
        let skips_numerals = self.sample().all(|row| is_record(row) && has_numerals(row));
        let runs_on = |it: &&'a str| pair(it).is_some() || it.contains(") ") || it.contains(" # ");

        let (mut entries, mut doubts, mut split) = (Vec::new(), Vec::new(), Vec::new());
        for (row @ &Row { line, text, .. }, nth) in rows.iter().zip(1..) {
            let is_word = text.chars().all(char::is_alphanumeric) || entries.len() > MAX_WORDS;
            let mut items = if is_word { vec![text] } else { items(row) };
            let is_listed = matches!(row.role, Role::Listed | Role::Group);
            let is_odd = is_one_a_line && !is_listed && !row.whole.ends_with(is_delimiter);
            let is_phrase = are_phrases || text.ends_with(['!', '?']) || row.separator.is_empty();
            let has_clue = items.first().is_some_and(runs_on) || (has_clues && runs_on(&text));
            let is_pair = has_clue && !items.iter().all(runs_on);
            if items.len() > 1 && (is_pair || (is_odd && (is_phrase || row.is_marked))) {
                items = vec![bare(text)];
            }
            items.retain(|item| !(skips_numerals && is_numeral(item)));
            if items.len() > 1 {
                split.extend((is_odd || is_table).then_some(*row));
                let may_end = nth == rows.len() || text.ends_with('.') || is_listed;
                doubts.extend((may_end && split_last(&mut items)).then_some(Conjunction { line }));
            }
            for item in items {
                // Among plain words, "Spider - Man" is rather one more.
                let is_sure = has_clues || item.contains([':', '：']);
                let pair = pair(item).filter(|(_, clue)| is_sure || word_count(clue) > 1);
                let (word, clue) = pair.unwrap_or((item, ""));
                entries.push(entry(row, word, clue));
            }
        }
        let clued = entries.iter().filter(|it| !it.clue.is_empty());
        let odd = Lines::runs(clued.filter(|_| !has_clues).map(|it| it.line));
        doubts.extend(odd.map(|lines| Clues { lines }));
        let own = split.first().filter(|it| !it.text.contains(self.separator));
        let separator = own.map_or(self.separator, |row| row.separator);
        doubts.extend(runs(&split, |_| true).map(|lines| ReadWarning::separates(separator, lines)));
        let groups = self.sample().filter(|row| row.role == Role::Group).count();
        let is_doubted = |row: &Row<'_>| groups > 1 || row.section.starts_with(char::is_lowercase);
        let groups = runs(rows, |row| row.role == Role::Group && is_doubted(row));
        doubts.extend(groups.map(|lines| Groups { lines }));
        (entries, doubts)
    }

    /// Whether the rows could be columns, and not a list that runs on. People type a space after a
    /// comma, and spreadsheets do not; pairs may be translations either way.
    fn is_table(&self) -> bool {
        let typed = [", ", "; ", "，", "、", "،", "•", "  "];
        let is_typed = |row: &Row<'_>| earliest(row.text, &typed).is_some();
        let has_cells = |it: &Row<'_>| it.role != Role::Group && it.whole.contains(self.separator);
        let rows = &self.rows;
        let are_pairs = rows.len() > 2 && self.sample().all(|it| self.columns(it, 3).len() == 2);
        rows.len() > 1 && most(rows, has_cells) && (are_pairs || !most(rows, is_typed))
    }

    /// The cells under the first row, each in the one of `themes` that heads its column.
    fn by_column(&self, themes: &[&'a str]) -> Vec<Entry<'a>> {
        let entries = self.rows[1..].iter().flat_map(|row| {
            let cells = self.columns(row, SAMPLE).into_iter().zip(themes);
            cells.map(move |(cell, &section)| entry(&Row { section, ..*row }, cell, ""))
        });
        entries.filter(|entry| has_letters(entry.word)).collect()
    }
}

/// Takes the "and" out of the last of `items`, and returns whether it could be part of one word.
fn split_last<'a>(items: &mut Vec<&'a str>) -> bool {
    let halves = |item: &'a str| CONJUNCTIONS.iter().find_map(|and| item.rsplit_once(and));
    let last = items.pop().unwrap_or_default();
    let after_comma = (CONJUNCTIONS.iter()).find_map(|and| last.strip_prefix(and.trim_start()));
    let is_only = after_comma.is_none() && items.iter().all(|item| halves(item).is_none());
    let joined = halves(last).filter(|_| is_only);
    let (one, other) = joined.unwrap_or(("", after_comma.unwrap_or(last)));
    items.extend([one, other].map(bare).iter().filter(|it| !it.is_empty()));
    joined.is_some()
}
