//! From the rows of a list's table to its words and clues.

use std::borrow::Cow;

use super::line::{after_bullet, bare, has_letters, is_delimiter};
use super::message::{Cause, LONGEST_CLUE, Lines, ReadError, ReadWarning};
use super::reading::{Entry, ListOptions, WordList};
use super::rows::evidence;
use super::separator::{self, DELIMITERS, GAPS, MARKS, longest_phrase, word_count};
use super::table::{self, Role, Row, SAMPLE, is_numeral, starts_capital};
use super::vocabulary::{CLUE_COLUMNS, CONJUNCTIONS, Names, THEMES, WORD_COLUMNS, WORDS};
use crate::text::{Line, excerpt};
use crate::wordsearch::letter_grid::LetterGrid;
use crate::wordsearch::words::MOST_WORDS;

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
    if let Some(line) = lines
        .iter()
        .find(|line| !is_chosen && has_endless_clue(line.text))
    {
        return Err(Cause::LongClue.at(line.number));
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
    let is_left_out = |row: &Row<'_>| is_guess(row) && title.is_none_or(|it| it.line != row.line);
    let mut warnings = warn(&rows, is_left_out, |lines| ReadWarning::LeftOut { lines });
    rows.retain(Row::gives_words);

    let count = announced.map(|row| row.text.parse().unwrap_or(usize::MAX));
    let body = Body {
        rows,
        separator,
        count,
    };
    let (entries, doubts) = if header.is_some() || is_chosen {
        (body.in_named_columns(header, options)?, Vec::new())
    } else {
        body.likeliest(grid)
    };
    let mut list = WordList::of(&entries, grid)?;
    let listed = list.words.listed();
    match announced {
        Some(Row { line, text, .. }) if count != Some(listed) => {
            let announced = excerpt(text);
            return Err(Cause::WrongCount { announced, listed }.at(line));
        }
        // Above other numbers, the count could be one more.
        Some(Row { line, .. }) if grid.is_none() && body.sample().all(|it| is_numeral(it.text)) => {
            warnings.push(ReadWarning::BareHeading { line });
        }
        Some(_) => {}
        None => {
            let doubted = body.sample().filter(|row| row.role == Role::Doubted);
            let lines = doubted.map(|row| row.line).take(Lines::MOST_RUNS);
            warnings.extend(lines.map(|line| ReadWarning::TitleAsWord { line }));
        }
    }
    let columns = header.iter().chain(&body.rows).take(1).flat_map(Row::names);
    list.columns = columns.map(excerpt).collect();
    list.themes = WordList::by_theme(body.themed(entries, !doubts.is_empty()))?;
    (list.title_line, list.title) = title.map(|row| (row.line, excerpt(bare(row.text)))).unzip();
    list.warnings = [warnings, doubts].concat();
    Ok(list)
}

/// Whether the start of `line` shows a clue far over the limit. The rules take seconds on megabytes.
fn has_endless_clue(line: &str) -> bool {
    let (start, rest) = line.split_at(line.floor_char_boundary(100 * LONGEST_CLUE));
    let separator = (!rest.is_empty())
        .then(|| separator::first(start))
        .flatten();
    separator.is_some_and(|it| {
        matches!(separator::columns(start, it, 3)[..], [word, clue]
        if !WORDS.hold(word) && (!clue.contains(is_delimiter) || longest_phrase(clue) > 2))
    })
}

/// One `warning` for each run of the `rows` that `is_meant`.
fn warn<'a>(
    rows: &[Row<'a>],
    is_meant: impl Fn(&Row<'a>) -> bool,
    warning: impl Fn(Lines) -> ReadWarning,
) -> Vec<ReadWarning> {
    let lines = rows.iter().filter(|row| is_meant(row)).map(|row| row.line);
    Lines::runs(lines).map(warning).collect()
}

/// `word` and `clue` on `row`. What follows the word in brackets is part of the clue.
fn entry<'a>(row: &Row<'a>, word: &'a str, clue: impl Into<Cow<'a, str>>) -> Entry<'a> {
    let (mut word, mut clue) = (bare(word.split(" # ").next().unwrap_or(word)), clue.into());
    if let Some(at @ 1..) = word.find(" (").or_else(|| word.find('（')) {
        let note = word[at..].trim_start();
        let inside = note
            .trim_start_matches(['(', '（'])
            .strip_suffix([')', '）']);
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
    /// The number of words, if the text gives it.
    count: Option<usize>,
}

impl<'a> Body<'a> {
    /// The rows that show how all are written.
    fn sample(&self) -> impl ExactSizeIterator<Item = &Row<'a>> {
        self.rows.iter().take(SAMPLE)
    }

    /// Whether at least half of them pass `test`.
    fn most(&self, test: impl Fn(&Row<'a>) -> bool) -> bool {
        2 * self.sample().filter(|row| test(row)).count() >= self.sample().len()
    }

    /// The columns of `row` as they are numbered, of which the last of `width` is the rest.
    fn columns(&self, row: &Row<'a>, width: usize) -> Vec<&'a str> {
        let has_cells = DELIMITERS.contains(&self.separator);
        let line = if has_cells { row.whole } else { row.text };
        separator::columns(line, self.separator, width)
    }

    /// The words in the columns that `options` choose, or else that the `header` names.
    fn in_named_columns(
        &self,
        header: Option<Row<'a>>,
        options: &ListOptions,
    ) -> Result<Vec<Entry<'a>>, ReadError> {
        let names = header.map(|row| row.names()).unwrap_or_default();
        let widths = || self.sample().map(|row| self.columns(row, SAMPLE).len());
        let place = |choice: &str| {
            let numbered = (0..widths().max().unwrap_or(1)).find(|at| choice.parse() == Ok(at + 1));
            let name = choice.trim().to_lowercase();
            let found = names.iter().position(|it| it.to_lowercase() == name);
            numbered.or(found).ok_or_else(|| {
                let first = header.or(self.rows.first().copied()).unwrap_or_default();
                let names = first.names().into_iter().map(excerpt).collect();
                let column = excerpt(choice);
                Cause::NoColumn { column, names }.at(first.line.max(1))
            })
        };
        let known = |kind: Names| names.iter().position(|name| kind.hold(name));
        let word = options.column.as_deref().map(place).transpose()?;
        let clue = options.clues.as_deref().map(place).transpose()?;
        let clue = clue.or(known(CLUE_COLUMNS).filter(|_| word.is_none()));
        let word = word
            .or(known(WORD_COLUMNS))
            .unwrap_or(usize::from(clue == Some(0)));
        let theme = known(THEMES).filter(|&theme| theme != word);
        let are_several =
            theme.is_some() && clue.is_none() && names.get(word).is_some_and(|it| WORDS.hold(it));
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

    /// The usual cut, unless one at other separators has the count, or stands better in `grid`.
    fn likeliest(&self, grid: Option<&LetterGrid>) -> Cut<'a> {
        let (mut best, mut doubts) = self.in_two_columns().unwrap_or_else(|| self.in_items());
        let has_spaces = |row: &Row<'_>| row.text.contains(' ') && row.separator.is_empty();
        let is_bare = best.len() == self.rows.len() && best.iter().all(|it| it.clue.is_empty());
        let are_phrases = is_bare && self.most(has_spaces);
        let is_unsure = |row: &Row<'_>| are_phrases && self.count.is_none() && has_spaces(row);
        let is_joined = |row: &Row<'_>| is_unsure(row) && !row.is_marked;
        doubts.extend(warn(&self.rows, is_joined, |lines| {
            ReadWarning::SpacesJoin { lines }
        }));

        let weigh = |cut: &[Entry<'_>]| evidence(grid, cut.iter().map(|entry| entry.word));
        let has_count = |cut: &[Entry<'_>]| self.count.is_none_or(|count| count == cut.len());
        let is_settled = doubts.is_empty() && has_count(&best) && self.sample().all(Row::is_plain);
        if is_settled || self.rows.len() > SAMPLE {
            return (best, doubts);
        }
        let (mut found, mut missed) = weigh(&best);
        doubts.retain(|_| found == 0);
        for separators in &[&[][..], &DELIMITERS, &[" "]][..2 + usize::from(are_phrases)] {
            let other = self.split_at(separators);
            let (more, fewer) = weigh(&other);
            // One phrase of three words is no list.
            let is_alone = are_phrases && self.rows.len() == 1 && other.len() > 2 && found == 0;
            let is_better = is_alone || (more > found && more + missed > found + fewer);
            let is_needed = !has_count(&best) && (grid.is_none() || more > 0);
            if has_count(&other) && (is_better || is_needed) {
                let is_split = |row: &Row<'_>| separators == &[" "] && is_unsure(row);
                doubts = warn(&self.rows, is_split, |lines| ReadWarning::SpacesSeparate {
                    lines,
                });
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
        entries.take(MOST_WORDS + 1).collect()
    }

    /// The words and clues, if the rows are two columns of which one is phrases about the other.
    fn in_two_columns(&self) -> Option<Cut<'a>> {
        let pair = |row: &Row<'a>| match separator::columns(row.text, self.separator, 2)[..] {
            [word, clue] if has_letters(clue) && !is_numeral(bare(word)) => Some((word, clue)),
            _ => None,
        };
        let pairs: Vec<_> = self.sample().filter_map(pair).collect();
        let (mut explained, mut reversed, mut wide, mut longest) = (0, 0, 0, 0);
        for &(first, second) in &pairs {
            let length = longest_phrase(after_bullet(second).unwrap_or(second));
            explained += usize::from(length > longest_phrase(first));
            reversed += usize::from(word_count(second) == 1 && word_count(first) > 1);
            wide += usize::from(length < 3 && separator::cells(second, &DELIMITERS).len() > 1);
            longest = longest.max(word_count(first));
        }
        let (rows, has_marks) = (self.sample().len(), MARKS.contains(&self.separator));
        let is_reversed = reversed == rows && longest > 2;
        // A few words may lack a clue, and a few clues may be as short as their words.
        let is_explained = 4 * pairs.len() >= 3 * rows && 3 * explained >= 2 * pairs.len();
        if rows < 2 || !(is_reversed || (is_explained && wide < pairs.len() && !has_marks)) {
            return None;
        }
        let entries = self.rows.iter().map(|row| match pair(row) {
            Some((clue, word)) if is_reversed => entry(row, word, bare(clue)),
            Some((word, clue)) => entry(row, word, separator::unquoted(clue)),
            None => entry(row, row.text, ""),
        });
        let doubt = |lines| ReadWarning::Clues { lines };
        Some((entries.collect(), warn(&self.rows, |_| !has_marks, doubt)))
    }

    /// The words between the delimiters of the rows, each with the clue that follows its mark.
    fn in_items(&self) -> Cut<'a> {
        let has_gaps = self.most(|row| GAPS.contains(&row.separator));
        let separators = [&DELIMITERS[..], if has_gaps { &GAPS } else { &[] }].concat();
        let items = |row: &Row<'a>| separator::items(row.text, &separators);
        let pair = |item: &'a str| separator::pair(item, self.separator);
        let has_clues =
            self.most(|row| pair(row.text).is_some() || row.text.ends_with([')', '）']));
        let is_one_a_line =
            self.rows.len() > 1 && !has_gaps && self.most(|row| items(row).len() < 2);
        let are_phrases = self.most(|row| word_count(row.text) > 1 && row.separator.is_empty());
        let has_numerals = |row| {
            items(row).iter().any(|it| is_numeral(it)) && row.text.contains(char::is_alphabetic)
        };
        let skips_numerals = self
            .sample()
            .all(|row| has_numerals(row) && (self.rows.len() > 1 || row.text.starts_with("1,")));

        let runs_on = |it: &&'a str| pair(it).is_some() || it.contains(") ") || it.contains(" # ");
        let (is_counted, is_table) = (self.count == Some(self.rows.len()), self.is_table());

        let (mut entries, mut doubts) = (Vec::new(), Vec::new());
        let mut split: Vec<&Row<'_>> = Vec::new();
        for (row @ &Row { line, text, .. }, nth) in self.rows.iter().zip(1..) {
            let is_word = text.chars().all(char::is_alphanumeric) || entries.len() > MOST_WORDS;
            let mut items = if is_word { vec![text] } else { items(row) };
            let is_listed = matches!(row.role, Role::Listed | Role::Group);
            let is_odd = is_one_a_line && !is_listed && !row.whole.ends_with(is_delimiter);
            let is_phrase = are_phrases || text.ends_with(['!', '?']) || row.separator.is_empty();
            let has_clue = items.first().is_some_and(runs_on) || (has_clues && runs_on(&text));
            let is_pair = has_clue && !items.iter().all(runs_on);
            let is_whole = is_counted || is_pair || (is_odd && (is_phrase || row.is_marked));
            if items.len() > 1 && is_whole {
                items = vec![bare(text)];
            }
            items.retain(|item| !(skips_numerals && is_numeral(item)));
            if items.len() > 1 {
                split.extend((is_odd || is_table).then_some(row));
                let may_end = nth == self.rows.len() || text.ends_with('.') || is_listed;
                let is_doubted = may_end && split_last(&mut items);
                doubts.extend(is_doubted.then_some(ReadWarning::Conjunction { line }));
            }
            for item in items {
                // Among plain words, "Spider - Man" is rather one more.
                let is_sure = has_clues || item.contains([':', '：']);
                let pair = pair(item).filter(|(_, clue)| is_sure || word_count(clue) > 1);
                let (word, clue) = pair.unwrap_or((item, ""));
                entries.push(entry(row, word, clue));
            }
        }
        let is_odd = |entry: &&Entry<'_>| !has_clues && !entry.clue.is_empty();
        let clued = Lines::runs(entries.iter().filter(is_odd).map(|it| it.line));
        doubts.extend(clued.map(|lines| ReadWarning::Clues { lines }));
        let own = split.first().filter(|_| !is_table);
        let separator = own.map_or(self.separator, |row| row.separator);
        let split = Lines::runs(split.iter().map(|row| row.line));
        doubts.extend(split.map(|lines| ReadWarning::separates(separator, lines)));
        let groups = self.sample().filter(|row| row.role == Role::Group).count();
        let is_doubted = |row: &Row<'_>| {
            row.role == Role::Group && (groups > 1 || row.section.starts_with(char::is_lowercase))
        };
        doubts.extend(warn(&self.rows, is_doubted, |lines| ReadWarning::Groups {
            lines,
        }));
        (entries, doubts)
    }

    /// Whether the rows could be columns, and not a list that runs on. People type a space after a
    /// comma, and spreadsheets do not; pairs may be translations either way.
    fn is_table(&self) -> bool {
        let typed = [", ", "; ", "，", "、", "،", "•", "  "];
        let is_typed = self.most(|row| typed.iter().any(|it| row.text.contains(it)));
        let is_pair = |row: &Row<'a>| self.columns(row, SAMPLE).len() == 2;
        let are_pairs = self.rows.len() > 2 && self.sample().all(is_pair);
        let has_cells = self.most(|it| it.role != Role::Group && it.whole.contains(self.separator));
        self.rows.len() > 1 && has_cells && (are_pairs || !is_typed)
    }

    /// `entries` as a book takes them: without the lines that could be headings, or by column if
    /// they are `in_doubt` under a row that could name themes.
    fn themed(&self, mut entries: Vec<Entry<'a>>, in_doubt: bool) -> Vec<Entry<'a>> {
        let names = self.rows.first().map(Row::names).unwrap_or_default();
        let are_names = names.iter().all(|it| starts_capital(it) != Some(false));
        if in_doubt && are_names && entries.len() > self.rows.len() && self.is_table() {
            entries.clear();
            for mut row in self.rows[1..].iter().copied() {
                for (cell, name) in self.columns(&row, SAMPLE).into_iter().zip(&names) {
                    row.section = name;
                    entries.extend(has_letters(cell).then(|| entry(&row, cell, "")));
                }
            }
        }
        let doubted = self.rows.iter().filter(|row| row.role == Role::Doubted);
        let doubted: Vec<_> = doubted.map(|row| row.line).collect();
        entries.retain(|entry| doubted.binary_search(&entry.line).is_err());
        entries
    }
}

/// Takes the "and" out of the last of `items`, and returns whether it could be part of one word.
fn split_last<'a>(items: &mut Vec<&'a str>) -> bool {
    let split = |item: &'a str| {
        let after_comma = |and: &str| Some(("", item.strip_prefix(and.trim_start())?));
        CONJUNCTIONS
            .iter()
            .find_map(|and| after_comma(and).or(item.rsplit_once(and)))
    };
    let last = items.len() - 1;
    let is_first = items[..last].iter().all(|item| split(item).is_none());
    let Some((one, other)) = split(items[last]).filter(|it| is_first || it.0.is_empty()) else {
        return false;
    };
    items.splice(last.., [bare(one), bare(other)]);
    items.retain(|item| !item.is_empty());
    !one.is_empty()
}
