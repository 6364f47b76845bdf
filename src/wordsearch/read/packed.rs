//! Rows that look like words, or a single row. Every block of lines of one length is weighed.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::Range;

use super::line::{Case, Kind, TextLine, fields};
use super::message::{ReadError, ReadWarning};
use super::proposal::{Page, Proposal, Support, check_surroundings};
use super::reading::WordSource;
use super::rows;

/// A line this long is no word.
const MAX_WORD_LEN: usize = 100;
/// The most blocks that are weighed, at a search each: a grid, its answers and two runs of words.
const MAX_BLOCKS: usize = 4;
/// The most lines at a block's end that may be words which happen to be as long as a row.
/// Each costs a search, and a printed puzzle has no more words.
const MAX_TRIMMED: usize = 40;

/// The largest blocks, each with what speaks for it.
pub(super) fn propose(page: &Page<'_>) -> Vec<Proposal> {
    page.blocks()
        .into_iter()
        .map(|block| page.weigh(block))
        .collect()
}

impl Page<'_> {
    /// The blocks of lines of one length that are worth weighing, largest first.
    fn blocks(&self) -> Vec<Range<usize>> {
        let lines = self.lines;
        let is_alike = |one: &TextLine<'_>, next: &TextLine<'_>| {
            one.is_packed() && one.kind == next.kind && one.is_marked == next.is_marked
        };
        let mut blocks: Vec<_> = self
            .runs(|one, next| is_alike(one, next) && !next.after_gap)
            .filter(|run| lines[run.start].cells() > 0)
            .collect();
        // Blank lines may have cut one grid into several blocks.
        let continues = |one: &Range<usize>, next: &Range<usize>| {
            one.end == next.start
                && is_alike(&lines[one.start], &lines[next.start])
                && self.stands_apart(one)
                && self.stands_apart(next)
        };
        let chains = blocks.chunk_by(continues).filter(|chain| chain.len() > 1);
        let chains: Vec<_> = chains
            .map(|chain| chain[0].start..chain[chain.len() - 1].end)
            .collect();
        blocks.extend(chains);

        let largest = blocks
            .iter()
            .map(|block| self.area(block))
            .max()
            .unwrap_or(0);
        // A block of under half the largest is words of one length by chance, unless it is set off.
        blocks.retain(|block| {
            2 * self.area(block) >= largest
                || (block.len() > 1 && self.stands_apart(block))
                || (block.len() > 2 && self.lines.get(block.end).is_some_and(|next| next.after_gap))
                || self.is_announced(block)
        });
        blocks.sort_by_cached_key(|block| Reverse(self.area(block)));
        let is_beyond_doubt = |block: &Range<usize>| lines[block.start].cells() > MAX_WORD_LEN;
        blocks.truncate(if blocks.first().is_some_and(is_beyond_doubt) {
            1
        } else {
            MAX_BLOCKS
        });
        blocks
    }

    /// What speaks for `block`, less any words at its ends, being the grid.
    fn weigh(&self, block: Range<usize>) -> Proposal {
        let rows = self.trim(block);
        let mut words = self
            .outside(&rows)
            .filter(|line| line.is_wordy())
            .flat_map(|line| fields(line.text))
            .peekable();
        let leaves_words = self.source == WordSource::OtherFile || words.peek().is_some();
        let found = rows::letters_found_in_rows(&self.lines[rows.clone()], words);
        let (is_announced, area) = (self.is_announced(&rows), self.area(&rows));
        Proposal {
            support: Support::Weighed {
                found,
                is_announced,
                leaves_words,
                area,
            },
            // Two neighbouring words often have one length, and three seldom.
            is_credible: found > 0 || is_announced || rows.len() > 2 || self.stands_apart(&rows),
            warnings: match self.lines[rows.start].kind {
                Kind::Spaced(_) => check_surroundings(self, &rows),
                _ if is_announced || self.lines[rows.start].is_marked => Ok(Vec::new()),
                _ => self.check_edges(&rows),
            },
            rows,
        }
    }

    /// `block` without the lines at its ends that are a title or words.
    fn trim(&self, block: Range<usize>) -> Range<usize> {
        let (lines, Range { mut start, mut end }) = (&self.lines[block.clone()], block.clone());
        let [before, after] = self.touching(&block);
        let runs_on = |side: &[&TextLine<'_>]| side.first().is_some_and(|next| next.is_wordy());
        let is_all = self.wordy(..start) <= 1 && self.wordy(end..) == 0;
        let may_end_in_words = self.source == WordSource::SameText && (runs_on(&after) || is_all);
        if let Some(height) = self.announced_height(&block) {
            return start..if may_end_in_words {
                end.min(start + height.max(1))
            } else {
                end
            };
        }
        if lines[0].cells() > MAX_WORD_LEN || lines[0].is_marked {
            return block;
        }

        // With few letters, a row may well stand in the other rows by chance. With eight, a row
        // of four has one chance in 4,096 at each place.
        let sample = lines
            .iter()
            .take(MAX_TRIMMED)
            .flat_map(|line| line.text.chars());
        let is_varied = sample.collect::<BTreeSet<_>>().len() >= 8;
        let are_words = |words: &[TextLine<'_>], nearest: &TextLine<'_>, rows: &[TextLine<'_>]| {
            Case::divides(rows, words) || (is_varied && rows::stands_in(nearest, rows))
        };
        let most = lines.len().saturating_sub(2).min(MAX_TRIMMED);
        if may_end_in_words {
            let splits = (1..=most)
                .rev()
                .map(|words| lines.split_at(lines.len() - words));
            let mut splits = splits.filter(|(rows, words)| are_words(words, &words[0], rows));
            end -= splits.next().map_or(0, |(_, words)| words.len());
        }
        if end == block.end
            && self.source == WordSource::SameText
            && runs_on(&before)
            && !runs_on(&after)
        {
            let splits = (1..=most).rev().map(|words| lines.split_at(words));
            let mut splits =
                splits.filter(|(words, rows)| are_words(words, &words[words.len() - 1], rows));
            start += splits.next().map_or(0, |(words, _)| words.len());
        } else if end - start > 2 && Case::of(lines[0].text) == Case::Capitalised {
            start += usize::from(Case::divides(&lines[..1], &lines[1..end - start]));
        }
        start..end
    }

    /// The height that a size line just above `block` gives it.
    fn announced_height(&self, block: &Range<usize>) -> Option<usize> {
        let width = self.lines[block.start].cells();
        match self.lines[..block.start].last()?.kind {
            Kind::Size(one, other) if one == width => Some(other),
            Kind::Size(one, other) if other == width => Some(one),
            // Under other text, the number of the lines that remain is rather a count of words.
            Kind::Number(count)
                if count == self.lines.len() - block.start && self.wordy(..block.start) > 0 =>
            {
                None
            }
            Kind::Number(side) if side == width || side == block.len() => Some(side),
            _ => None,
        }
    }

    /// Whether `rows` are single letters, or follow their size or a label such as `Grid:`.
    fn is_announced(&self, rows: &Range<usize>) -> bool {
        let is_label = |line: &TextLine<'_>| line.kind == Kind::Label && line.text.ends_with(':');
        self.lines[rows.start].is_spaced()
            || self.announced_height(rows) == Some(rows.len())
            || (self.lines[..rows.start].last().is_some_and(is_label) && self.stands_apart(rows))
    }

    /// Whether no words touch `rows`.
    fn stands_apart(&self, rows: &Range<usize>) -> bool {
        let is_free = |index: usize, gap: usize| {
            let neighbour = self.lines.get(index).filter(|_| !self.lines[gap].after_gap);
            neighbour.is_none_or(|line| !line.is_wordy() || line.kind == Kind::WordsHeading)
        };
        is_free(rows.start.wrapping_sub(1), rows.start) && is_free(rows.end, rows.end)
    }

    /// How many of the lines in `range` could give words, counted no further than 2.
    fn wordy(&self, range: impl std::ops::RangeBounds<usize>) -> usize {
        let lines = &self.lines[(range.start_bound().cloned(), range.end_bound().cloned())];
        lines.iter().filter(|line| line.is_wordy()).take(2).count()
    }

    /// Refuses a row of the wrong length next to the grid, and warns of an edge that nothing marks.
    fn check_edges(&self, grid: &Range<usize>) -> Result<Vec<ReadWarning>, ReadError> {
        let (&Range { start, end }, mut warnings) = (grid, Vec::new());
        let rows = &self.lines[start..end];
        let [before, after] = self.touching(grid);
        let paragraph = self.lines[end..]
            .iter()
            .take_while(|line| !line.after_gap && line.kind != Kind::WordsHeading)
            .count();
        let sides = [
            (before, &rows[0], self.wordy(end..) > 0),
            (
                after,
                &rows[rows.len() - 1],
                self.wordy(end + paragraph..) > 0 || self.wordy(..start) > 1,
            ),
        ];
        for (side, edge, has_other_words) in sides {
            let Some(next) = side
                .first()
                .filter(|next| next.is_wordy() && next.kind != Kind::WordsHeading)
            else {
                continue;
            };
            let is_no_word = |line| !rows::stands_in(line, rows);
            let length = fields(next.text).map(|field| field.chars().count()).sum();
            let (width, length) = (edge.cells(), next.cells().max(length));
            // A slip loses or adds a letter or two, or a few more in a long row.
            let is_near = next.is_packed()
                && length.abs_diff(width) <= (width / 4).max(2)
                && Case::of(next.text) == Case::of(edge.text);
            let resumes = side
                .get(1)
                .is_some_and(|beyond| beyond.kind == edge.kind && is_no_word(beyond));
            let is_row = if has_other_words || self.source == WordSource::OtherFile {
                is_near || resumes
            } else {
                is_near && resumes
            };
            if is_row && is_no_word(next) {
                return Err(if next.is_packed() {
                    rows::ragged(next, edge)
                } else {
                    rows::not_a_row(next)
                });
            }
            if next.is_packed() || !has_other_words {
                warnings.push(ReadWarning::UnclearEdge {
                    row: edge.number,
                    other: next.number,
                });
            }
        }
        Ok(warnings)
    }
}
