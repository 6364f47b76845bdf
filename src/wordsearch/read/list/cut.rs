//! From the lines of a list to its words and clues.

use super::items::{self, SAMPLE, content, delimited, is_numeral, is_several, word_count};
use super::{clues, notes};
use crate::wordsearch::letter_grid::LetterGrid;
use crate::wordsearch::read::line::{Kind, TextLine, has_letters, span};
use crate::wordsearch::read::line::{bare, is_delimiter};
use crate::wordsearch::read::message::{ReadError, ReadWarning};
use crate::wordsearch::read::rows;
use crate::wordsearch::read::table::Header;
use crate::wordsearch::read::vocabulary::{CLUE_COLUMNS, WORDS};
use crate::wordsearch::words::{MOST_WORDS, Words};

/// A word, and its clue or `""`.
type Clued<'a> = (&'a str, &'a str);

/// The words of `lines`, one a line whatever it holds.
pub(crate) fn one_a_line(
    lines: &[TextLine<'_>],
    grid: Option<&LetterGrid>,
    warnings: &mut Vec<ReadWarning>,
) -> Result<Words, ReadError> {
    let lines: Vec<_> = lines.iter().collect();
    let mut list = List::new(&lines, grid, warnings);
    let whole = || lines.iter().map(|line| bare(line.raw)).collect::<Vec<_>>();
    let words = list
        .in_columns()
        .unwrap_or_else(|| list.split_clues(&whole()));
    Ok(Words::with_clues(words, grid)?)
}

/// The words of `lines`. Where these can be cut in two ways, the announced `count` settles it, or
/// else what stands in `grid`.
pub(crate) fn words(
    lines: &[&TextLine<'_>],
    count: Option<usize>,
    grid: Option<&LetterGrid>,
    warnings: &mut Vec<ReadWarning>,
) -> Result<Words, ReadError> {
    if let [first, records @ ..] = lines
        && first.kind == Kind::Record
        && let Some(header) = Header::of(first.raw)
    {
        return Ok(Words::with_clues(header.entries(records), grid)?);
    }
    let mut list = List::new(lines, grid, warnings);
    let words = list.in_columns().unwrap_or_else(|| {
        let items = list.items();
        let words = list.split_clues(&items);
        list.split_spaces(words, count)
    });
    if count.is_none() {
        list.doubt_headings();
    }
    Ok(Words::with_clues(words, grid)?)
}

/// A list that is being cut.
struct List<'a, 'b> {
    lines: &'b [&'b TextLine<'a>],
    /// The content of the first lines.
    sample: Vec<&'a str>,
    grid: Option<&'b LetterGrid>,
    warnings: &'b mut Vec<ReadWarning>,
}

impl<'a, 'b> List<'a, 'b> {
    /// The list on `lines`.
    fn new(
        lines: &'b [&'b TextLine<'a>],
        grid: Option<&'b LetterGrid>,
        warnings: &'b mut Vec<ReadWarning>,
    ) -> Self {
        let sample = lines
            .iter()
            .take(SAMPLE)
            .map(|line| content(line))
            .collect();
        Self {
            lines,
            sample,
            grid,
            warnings,
        }
    }

    /// How many letters of `words` stand in the grid; 0 without one.
    fn found(&self, words: impl IntoIterator<Item = &'a str>) -> usize {
        self.grid
            .map_or(0, |grid| rows::letters_found(grid, words.into_iter()))
    }

    /// The words and clues, if the lines are two such columns.
    fn in_columns(&mut self) -> Option<Vec<Clued<'a>>> {
        let has_marks = self.sample.iter().any(|line| clues::split(line).is_some());
        let sample: Vec<_> = self
            .sample
            .iter()
            .filter_map(|line| clues::split_columns(line))
            .collect();
        let has_header = sample.first().is_some_and(clues::is_header);
        if !has_header && (has_marks || !clues::are_columns(&self.sample)) {
            return None;
        }
        let pairs = self.lines.iter().map(|line| content(line));
        let words = oriented(
            pairs
                .map(|line| clues::split_columns(line).unwrap_or((bare(line), "")))
                .collect(),
        );
        // Neither a clue nor a whole line of two columns stands in the grid.
        let whole = self
            .sample
            .iter()
            .filter(|line| line.contains(is_delimiter));
        if self.found(words.iter().map(|word| word.1)) > 0 || self.found(whole.copied()) > 0 {
            return None;
        }
        if !has_header && self.found(words.iter().map(|word| word.0)) == 0 {
            self.warnings.push(ReadWarning::Clues {
                lines: span(self.lines.iter().copied()),
            });
        }
        Some(words)
    }

    /// The items of every line. A line with a clue is one item, whatever delimiters the clue holds.
    fn items(&mut self) -> Vec<&'a str> {
        let several = self.sample.iter().filter(|text| is_several(text)).count();
        let is_one_a_line = self.lines.len() > 1 && 2 * several <= self.sample.len();
        let phrases = self
            .sample
            .iter()
            .filter(|text| !is_several(text) && word_count(text) > 1);
        let are_phrases = 2 * phrases.count() >= self.sample.len();
        let skips_numerals = self.has_number_column();
        let (mut items, mut doubtful) = (Vec::new(), Vec::new());
        for (index, &line) in self.lines.iter().enumerate() {
            let (text, start) = (content(line), items.len());
            let has_clue = || {
                clues::split(text).is_some()
                    && !delimited(text).all(|item| clues::split(item).is_some())
            };
            let is_odd = is_one_a_line
                && line.kind == Kind::Text
                && is_several(text)
                && !line.raw.ends_with(is_delimiter);
            if !text.contains(is_delimiter) || has_clue() {
                items.push(bare(text));
                continue;
            }
            if is_odd && doubtful.len() < SAMPLE / 20 {
                let is_phrase = line.is_marked
                    || are_phrases
                    || text.ends_with(['!', '?'])
                    || items::is_one_cell(text);
                if self.found([text]) > 0 || (is_phrase && self.found(delimited(text)) == 0) {
                    items.push(bare(text));
                    continue;
                }
                doubtful.extend((self.found(delimited(text)) == 0).then_some(line));
            }
            let words = delimited(text).filter(|item| !(skips_numerals && is_numeral(item)));
            items.extend(words.take((MOST_WORDS + 1).saturating_sub(start)));
            if items.len() > start + 1
                && (index + 1 == self.lines.len()
                    || text.ends_with('.')
                    || line.kind == Kind::WordsHeading)
            {
                self.split_last(&mut items, line);
            }
        }
        // Two columns may be words and their translations.
        let is_pair = |text: &&str| delimited(text).count() == 2;
        if self.sample.len() > 2
            && !skips_numerals
            && self.grid.is_none()
            && self.sample.iter().all(is_pair)
            && items.len() > self.lines.len()
        {
            doubtful = self.lines.to_vec();
        }
        if !doubtful.is_empty() {
            self.warnings.push(ReadWarning::CommasSeparate {
                lines: span(doubtful),
            });
        }
        items.retain(|item| !item.is_empty());
        items
    }

    /// Whether the numbers among the items only count the words, or say something about them.
    fn has_number_column(&self) -> bool {
        let numerals = |text| delimited(text).filter(|item| is_numeral(item));
        if let [line] = self.sample[..] {
            let counts_up = numerals(line)
                .zip(1..)
                .all(|(item, next)| item.parse() == Ok(next));
            return counts_up && 2 * numerals(line).count() == delimited(line).count();
        }
        self.sample
            .iter()
            .all(|line| numerals(line).next().is_some() && !delimited(line).all(is_numeral))
    }

    /// Takes the "and" out of the last of `items`, which ends `line`.
    fn split_last(&mut self, items: &mut Vec<&'a str>, line: &TextLine<'_>) {
        let Some((&last, others)) = items.split_last() else {
            return;
        };
        let Some((one, other)) =
            items::split_at_conjunction(last).filter(|_| self.found([last]) == 0)
        else {
            return;
        };
        let is_doubtful = !one.is_empty() && self.found([one, other]) == 0;
        if is_doubtful
            && others
                .iter()
                .any(|item| items::split_at_conjunction(item).is_some())
        {
            return;
        }
        self.warnings
            .extend(is_doubtful.then_some(ReadWarning::Conjunction { line: line.number }));
        items.pop();
        items.extend([bare(one), bare(other)]);
    }

    /// `items` with their clues split off.
    fn split_clues(&mut self, items: &[&'a str]) -> Vec<Clued<'a>> {
        let sample = &items[..items.len().min(SAMPLE)];
        let clued: Vec<_> = sample
            .iter()
            .copied()
            .filter(|item| clues::split(item).is_some())
            .collect();
        if clued.is_empty() || self.found(clued.iter().copied()) > 0 {
            return items.iter().map(|&item| (item, "")).collect();
        }
        let is_usual = 2 * clued.len() >= sample.len();
        let split = |item: &'a str| {
            // Among plain words, "Spider - Man" is rather one more.
            let is_clue = |&(_, clue): &Clued<'_>| {
                is_usual || word_count(clue) > 1 || item.contains([':', '('])
            };
            clues::split(item).filter(is_clue).unwrap_or((item, ""))
        };
        let words = oriented(items.iter().copied().map(split).collect());
        let could_be_groups = words.iter().all(|word| word.1.contains(is_delimiter));
        let with_clues = || words.iter().filter(|word| !word.1.is_empty());
        if (!is_usual || could_be_groups) && self.found(with_clues().map(|word| word.0)) == 0 {
            let lines = span(self.lines.iter().copied().filter(|line| {
                line.cells() == 0 && clued.iter().any(|item| line.raw.contains(item))
            }));
            self.warnings.push(if with_clues().next().is_some() {
                ReadWarning::Clues { lines }
            } else {
                ReadWarning::SpacesJoin { lines }
            });
        }
        words
    }

    /// `words` cut at their spaces, if those rather separate words than stand within them.
    fn split_spaces(&mut self, words: Vec<Clued<'a>>, count: Option<usize>) -> Vec<Clued<'a>> {
        let phrases = || words.iter().take(SAMPLE).map(|word| word.0);
        let most_hold = |gap: &str| {
            2 * phrases().filter(|phrase| phrase.contains(gap)).count() >= phrases().count()
        };
        let is_settled = words.len() != self.lines.len()
            || count == Some(words.len())
            || words.iter().any(|word| !word.1.is_empty());
        if words.is_empty() || is_settled || !most_hold(" ") {
            return words;
        }
        let gap = if most_hold("  ") { "  " } else { " " };
        let parts = words.iter().flat_map(|word| word.0.split(gap)).map(bare);
        let parts: Vec<_> = parts
            .filter(|part| has_letters(part))
            .take(MOST_WORDS + 1)
            .map(|part| (part, ""))
            .collect();
        let with_spaces = || phrases().filter(|phrase| phrase.contains(' '));
        let is_counted = count == Some(parts.len())
            && (self.grid.is_none() || self.found(parts.iter().map(|part| part.0)) > 0);
        if gap != " " || is_counted {
            return parts;
        }
        if count.is_some()
            || self.found(with_spaces()) > 0
            || (self.grid.is_none()
                && self.lines.iter().all(|line| line.is_marked)
                && words.len() > 1)
        {
            return words;
        }
        let lines = span(self.lines.iter().copied());
        if self.found(with_spaces().flat_map(str::split_whitespace)) > 0
            || (words.len() == 1 && parts.len() > 2)
        {
            self.warnings.push(ReadWarning::SpacesSeparate { lines });
            return parts;
        }
        self.warnings.push(ReadWarning::SpacesJoin { lines });
        words
    }

    /// Warns of a first word that could be a title, and of labels that could be words.
    fn doubt_headings(&mut self) {
        let is_group =
            |line: &&TextLine<'_>| line.kind == Kind::WordsHeading && !WORDS.occur_in(line.label());
        let groups: Vec<_> = self.lines.iter().copied().filter(is_group).collect();
        if groups.len() > 1 && self.found(self.sample.iter().flat_map(|text| delimited(text))) == 0
        {
            self.warnings.push(ReadWarning::Groups {
                lines: span(groups),
            });
        } else if let [first, others @ ..] = &self.sample[..]
            // The grid is searched only for a line that would be doubted if it were missing.
            && notes::may_be_title(self.lines, true)
            && self.found([*first]) == 0
            && (notes::may_be_title(self.lines, false) || self.found(others.iter().copied()) > 0)
        {
            self.warnings.push(ReadWarning::TitleAsWord {
                line: self.lines[0].number,
            });
        }
    }
}

/// `pairs` without a header, and with each word before its clue.
fn oriented(mut pairs: Vec<Clued<'_>>) -> Vec<Clued<'_>> {
    let header = pairs.first().copied().filter(clues::is_header);
    pairs.drain(..usize::from(header.is_some()));
    if header.map_or_else(
        || clues::are_reversed(&pairs),
        |(first, _)| CLUE_COLUMNS.hold(first),
    ) {
        for pair in &mut pairs {
            *pair = (pair.1, pair.0);
        }
    }
    pairs
}
