//! From the rows of a list's table to its words and clues.

use std::borrow::Cow;

use super::line::{after_bullet, bare, has_letters, is_delimiter};
use super::message::{Cause, Lines, ReadError, ReadWarning};
use super::reading::{Entry, ListOptions, WordList};
use super::rows::evidence;
use super::separator::{self, DELIMITERS, GAPS, MARKS, longest_phrase, word_count};
use super::table::{self, Role, Row, SAMPLE, starts_capital};
use super::vocabulary::{CLUE_COLUMNS, CONJUNCTIONS, Names, THEMES, WORD_COLUMNS, WORDS};
use crate::text::{Line, excerpt};
use crate::wordsearch::letter_grid::LetterGrid;
use crate::wordsearch::words::MOST_WORDS;

/// One way to read the rows: the words that it gives, and its doubts.
type Cut<'a> = (Vec<Entry<'a>>, Vec<ReadWarning>);

/// Reads the list on `lines`, whose words are to be found in `grid` if there is one. A `count`
/// that stands elsewhere settles how many they are.
pub(super) fn read(
    lines: &[Line<'_>],
    options: &ListOptions,
    grid: Option<&LetterGrid>,
    count: Option<usize>,
) -> Result<WordList, ReadError> {
    if options.literal {
        if options.column.is_some() || options.clues.is_some() {
            return Err(Cause::LiteralColumns.into());
        }
        let entries = lines
            .iter()
            .map(|line| Entry::plain(line.number, line.text.trim(), ""));
        return WordList::new(&entries.collect::<Vec<_>>(), grid);
    }
    let records = separator::records(lines);
    let choices = options
        .column
        .iter()
        .chain(&options.clues)
        .map(|it| it.trim());
    let names: Vec<_> = choices.clone().filter(|it| !is_numeral(it)).collect();
    let stands = |text: &str| evidence(grid, separator::items(text, &DELIMITERS)).0 > 0;
    let (mut rows, separator) = table::read(&records, &names, grid.is_some().then_some(&stands));
    let announced = count.is_none().then(|| find_count(&mut rows)).flatten();
    let count = count.or(announced.map(|row| row.text.parse().unwrap_or(usize::MAX)));
    let (title, mut warnings) = title_and_notes(&rows);
    let header = rows.iter().copied().find(|row| row.role == Role::Header);
    rows.retain(Row::gives_words);

    let body = Body {
        rows: &rows,
        separator,
        count,
    };
    let (entries, doubts) = if header.is_some() || choices.count() > 0 {
        (body.in_named_columns(header, options)?, Vec::new())
    } else {
        body.likeliest(grid)
    };
    let mut list = WordList::new(&entries, grid)?;
    if let Some(row) = announced.filter(|_| count != Some(list.words.listed())) {
        let (announced, listed) = (excerpt(row.text), list.words.listed());
        return Err(Cause::WrongCount { announced, listed }.at(row.line));
    }
    // Above other numbers, the count could be one more.
    let is_alike = |_: &Row<'_>| rows.iter().all(|row| is_numeral(row.text));
    warnings.extend(
        announced
            .filter(is_alike)
            .map(|row| ReadWarning::BareHeading { line: row.line }),
    );
    let doubted = rows
        .iter()
        .filter(|row| row.role == Role::Doubted && count.is_none());
    warnings.extend(
        doubted
            .take(Lines::MOST_RUNS)
            .map(|row| ReadWarning::TitleAsWord { line: row.line }),
    );
    let columns = header.iter().chain(&rows).take(1).flat_map(Row::names);
    list.columns = columns.map(excerpt).collect();
    list.themes = WordList::by_theme(body.themed(entries, &doubts))?;
    (list.title_line, list.title) = title.map(|row| (row.line, excerpt(bare(row.text)))).unzip();
    list.warnings = [warnings, doubts].concat();
    Ok(list)
}

/// The row that counts the words. One number among words is it if it is right, or stands first.
fn find_count<'a>(rows: &mut [Row<'a>]) -> Option<Row<'a>> {
    /// A count that is wrong is seldom more wrong than this.
    const FAR_OFF: usize = 100;
    let listed = rows.iter_mut().filter(|row| row.gives_words());
    let (mut numbers, words): (Vec<_>, Vec<_>) =
        listed.partition(|row| row.is_plain() && is_numeral(row.text));
    if let ([only], [first, ..]) = (&mut numbers[..], &words[..])
        && only
            .text
            .parse()
            .is_ok_and(|n: usize| n == words.len() || (only.line < first.line && n < FAR_OFF))
    {
        only.role = Role::Count;
    }
    rows.iter().copied().find(|row| row.role == Role::Count)
}

/// The title among `rows`, and the warnings of the others that were left out on a guess.
fn title_and_notes<'a>(rows: &[Row<'a>]) -> (Option<Row<'a>>, Vec<ReadWarning>) {
    // Blanks to write a name in are not worth a word.
    let is_guess = |row: &&Row<'_>| {
        matches!(row.role, Role::BareHeading | Role::Note) && !row.text.contains("___")
    };
    let top = rows
        .iter()
        .take_while(|row| !row.gives_words())
        .filter(is_guess);
    let stated = rows.iter().filter(|row| row.role == Role::Title);
    let title = stated
        .chain(top)
        .find(|row| !row.text.starts_with('#') && !WORDS.hold(row.text));
    let others = rows
        .iter()
        .filter(is_guess)
        .filter(|row| title.is_none_or(|it| it.line != row.line));
    let left_out = Lines::runs(others.map(|row| row.line));
    (
        title.copied(),
        left_out
            .map(|lines| ReadWarning::LeftOut { lines })
            .collect(),
    )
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
    Entry {
        clue,
        ..Entry::plain(row.line, word, row.section)
    }
}

/// Whether `item` is only digits.
fn is_numeral(item: &str) -> bool {
    item.bytes().all(|byte| byte.is_ascii_digit())
}

/// The rows of a table that give words.
struct Body<'a, 'b> {
    rows: &'b [Row<'a>],
    separator: &'static str,
    /// The number of words, if the text gives it.
    count: Option<usize>,
}

impl<'a> Body<'a, '_> {
    /// The rows that show how all are written.
    fn sample(&self) -> impl ExactSizeIterator<Item = &Row<'a>> {
        self.rows.iter().take(SAMPLE)
    }

    /// Whether at least half of them pass `test`.
    fn most(&self, test: impl Fn(&Row<'a>) -> bool) -> bool {
        2 * self.sample().filter(|row| test(row)).count() >= self.sample().len()
    }

    /// One warning for each run of the rows that `is_meant`.
    fn warn(
        &self,
        is_meant: impl Fn(&Row<'a>) -> bool,
        warning: impl Fn(Lines) -> ReadWarning,
    ) -> Vec<ReadWarning> {
        let lines = self.rows.iter().filter(|row| is_meant(row));
        Lines::runs(lines.map(|row| row.line))
            .map(warning)
            .collect()
    }

    /// The columns of `row` as they are numbered, of which the last of `width` is the rest.
    fn columns(&self, row: &Row<'a>, width: usize) -> Vec<&'a str> {
        let has_cells = DELIMITERS.contains(&self.separator);
        separator::columns(
            if has_cells { row.whole } else { row.text },
            self.separator,
            width,
        )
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
            let named = names
                .iter()
                .position(|it| it.to_lowercase() == choice.trim().to_lowercase());
            numbered.or(named).ok_or_else(|| {
                let first = header.or(self.rows.first().copied()).unwrap_or_default();
                let names = first.names().into_iter().map(excerpt).collect();
                Cause::NoColumn {
                    column: excerpt(choice),
                    names,
                }
                .at(first.line.max(1))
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
        let named = names
            .iter()
            .rposition(|name| !name.is_empty())
            .map(|at| at + 1);
        let width = named.or_else(|| widths().filter(|&width| width > 1).min());
        let width = width
            .filter(|&width| clue == Some(width - 1))
            .unwrap_or(SAMPLE);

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
            let words = cell(Some(word)).map(|it| {
                if are_several {
                    separator::items(it, &DELIMITERS)
                } else {
                    vec![it]
                }
            });
            entries.extend(
                words
                    .into_iter()
                    .flatten()
                    .map(|it| entry(&row, it, clue.clone())),
            );
        }
        Ok(entries)
    }

    /// The usual cut, unless one at other separators has the count, or stands better in `grid`.
    fn likeliest(&self, grid: Option<&LetterGrid>) -> Cut<'a> {
        let mut best = self.in_two_columns().unwrap_or_else(|| self.in_items());
        let has_spaces = |row: &Row<'_>| row.text.contains(' ') && row.separator.is_empty();
        let is_bare = best.0.len() == self.rows.len() && best.0.iter().all(|it| it.clue.is_empty());
        let are_phrases = is_bare && self.most(has_spaces);
        let at_spaces = || {
            let doubt = self.warn(
                |_| self.count.is_none(),
                |lines| ReadWarning::SpacesSeparate { lines },
            );
            (self.split_at(&[" "]), doubt)
        };
        let is_alone =
            are_phrases && matches!(self.rows, [row] if row.text.split(' ').nth(2).is_some());
        if are_phrases && self.count.is_none() {
            let is_doubted = |row: &Row<'_>| has_spaces(row) && !row.is_marked;
            best.1
                .extend(self.warn(is_doubted, |lines| ReadWarning::SpacesJoin { lines }));
            best = if is_alone { at_spaces() } else { best };
        }
        if self.rows.len() > SAMPLE
            || (self.sample().all(Row::is_plain) && !are_phrases && best.1.is_empty())
        {
            return best;
        }
        let weigh = |cut: &Cut<'_>| evidence(grid, cut.0.iter().map(|entry| entry.word));
        let has_count = |cut: &Cut<'_>| self.count.is_none_or(|count| count == cut.0.len());
        let (mut found, mut missed) = weigh(&best);
        best.1.retain(|_| found == 0 || is_alone);
        let others = [&[][..], &DELIMITERS].map(|it| (self.split_at(it), Vec::new()));
        for other in others
            .into_iter()
            .chain(are_phrases.then(at_spaces))
            .filter(has_count)
        {
            let (more, fewer) = weigh(&other);
            let is_better = more > found && more + missed > found + fewer;
            if is_better || (!has_count(&best) && (grid.is_none() || more > 0)) {
                (found, missed, best) = (more, fewer, other);
            }
        }
        best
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
        let count = |test: &dyn Fn(usize, usize) -> bool| {
            let lengths = pairs.iter().map(|it| {
                (
                    longest_phrase(it.0),
                    longest_phrase(after_bullet(it.1).unwrap_or(it.1)),
                )
            });
            lengths
                .filter(|&(first, second)| test(first, second))
                .count()
        };
        let is_reversed = pairs.len() == self.sample().len()
            && pairs
                .iter()
                .all(|it| word_count(it.1) == 1 && word_count(it.0) > 1)
            && count(&|first, _| first > 2) > 0;
        let is_wide = pairs
            .iter()
            .all(|it| separator::cells(it.1, &DELIMITERS).len() > 1)
            && count(&|_, second| second > 2) == 0;
        let is_marked = MARKS.contains(&self.separator);
        // A few words may lack a clue, and a few clues may be as short as their words.
        let is_explained = 4 * pairs.len() >= 3 * self.sample().len()
            && 3 * count(&|first, second| second > first) >= 2 * pairs.len();
        let entries = self.rows.iter().map(|row| match pair(row) {
            Some((clue, word)) if is_reversed => entry(row, word, bare(clue)),
            Some((word, clue)) => entry(row, word, separator::unquoted(clue)),
            None => entry(row, row.text, ""),
        });
        let doubt = || self.warn(|_| !is_marked, |lines| ReadWarning::Clues { lines });
        (pairs.len() > 1 && (is_reversed || (is_explained && !is_wide && !is_marked)))
            .then(|| (entries.collect(), doubt()))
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

        let (mut entries, mut doubts, mut split) = (Vec::new(), Vec::new(), Vec::new());
        for (row, nth) in self.rows.iter().zip(1..) {
            let is_word = row.text.chars().all(char::is_alphanumeric) || entries.len() > MOST_WORDS;
            let mut items = if is_word { vec![row.text] } else { items(row) };
            let is_listed = matches!(row.role, Role::Listed | Role::Group);
            let is_odd = is_one_a_line && !is_listed && !row.whole.ends_with(is_delimiter);
            let is_phrase = row.is_marked
                || are_phrases
                || row.text.ends_with(['!', '?'])
                || row.separator.is_empty();
            let runs_on = |item: &&'a str| {
                pair(item).is_some() || item.contains(") ") || item.contains(" # ")
            };
            let has_clue =
                items.first().is_some_and(runs_on) || (has_clues && pair(row.text).is_some());
            let is_counted = self.count == Some(self.rows.len());
            if items.len() > 1
                && (is_counted || (is_odd && is_phrase) || (has_clue && !items.iter().all(runs_on)))
            {
                items = vec![bare(row.text)];
            }
            items.retain(|item| !(skips_numerals && is_numeral(item)));
            if items.len() > 1 {
                split.push((row.line, is_odd));
                let may_end = nth == self.rows.len() || row.text.ends_with('.') || is_listed;
                let is_doubted = may_end && split_last(&mut items);
                doubts.extend(is_doubted.then_some(ReadWarning::Conjunction { line: row.line }));
            }
            entries.extend(items.into_iter().map(|item| match pair(item) {
                // Among plain words, "Spider - Man" is rather one more.
                Some((word, clue))
                    if has_clues || word_count(clue) > 1 || item.contains([':', '：']) =>
                {
                    entry(row, word, clue)
                }
                _ => entry(row, item, ""),
            }));
        }
        let clued = entries
            .iter()
            .filter(|it| !has_clues && !it.clue.is_empty());
        doubts
            .extend(Lines::runs(clued.map(|it| it.line)).map(|lines| ReadWarning::Clues { lines }));

        // People type a space after a comma, and spreadsheets do not. Pairs may be translations.
        let is_typed = self.most(|row| {
            row.text.contains(", ")
                || row.text.contains("; ")
                || row.text.contains(['，', '、', '،', '•'])
        });
        let are_pairs = self.rows.len() > 2 && self.sample().all(|row| items(row).len() == 2);
        let groups = self.sample().filter(|row| row.role == Role::Group).count();
        let has_cells = split.len() > 1 && self.most(|row| row.whole.contains(self.separator));
        let is_table = has_cells && groups == 0 && (are_pairs || !(is_typed || has_gaps));
        let lines = Lines::runs(split.iter().filter(|it| is_table || it.1).map(|it| it.0));
        let own = |lines: Lines| {
            self.rows
                .iter()
                .find(|row| row.line == lines.first)
                .map_or(",", |row| row.separator)
        };
        doubts.extend(lines.map(|lines| {
            ReadWarning::separates(if is_table { self.separator } else { own(lines) }, lines)
        }));
        let is_doubted = |row: &Row<'_>| {
            row.role == Role::Group && (groups > 1 || starts_capital(row.section) == Some(false))
        };
        doubts.extend(self.warn(is_doubted, |lines| ReadWarning::Groups { lines }));
        (entries, doubts)
    }

    /// `entries` as a book takes them: without the lines that could be headings, or by column if
    /// the `doubts` are of a table whose first row could name themes.
    fn themed(&self, mut entries: Vec<Entry<'a>>, doubts: &[ReadWarning]) -> Vec<Entry<'a>> {
        let names = self.rows.first().map(Row::names).unwrap_or_default();
        let is_table = doubts.iter().any(|it| {
            matches!(
                it,
                ReadWarning::CommasSeparate { .. } | ReadWarning::Separates { .. }
            )
        });
        if is_table
            && self.most(|row| row.whole.contains(self.separator))
            && names.len() > 1
            && names.iter().all(|it| starts_capital(it) != Some(false))
        {
            let cells = self.rows[1..].iter().flat_map(|row| {
                let cells = self.columns(row, SAMPLE).into_iter().zip(&names);
                cells.map(|(cell, &theme)| Entry {
                    theme,
                    ..entry(row, cell, "")
                })
            });
            return cells.filter(|entry| has_letters(entry.word)).collect();
        }
        let is_doubted = |line| {
            self.sample()
                .any(|row| row.line == line && row.role == Role::Doubted)
        };
        entries.retain(|entry| !(entry.word == entry.theme && is_doubted(entry.line)));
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
    items.splice(
        last..,
        [one, other]
            .map(bare)
            .into_iter()
            .filter(|it| !it.is_empty()),
    );
    !one.is_empty()
}
