//! Picking a grid whose rows look like words, or that has only one row.
//!
//! Every block of lines of one length is a candidate. The one in which the other lines are found
//! wins; failing that, one that a size or a label announces; failing that, the largest.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::Range;

use super::classify::{Entry, Kind, fields};
use super::evidence::{self, Case};
use super::message::{Doubt, Lines, Problem, ReadError};
use super::pick::{area, runs, touching};
use super::{Source, rows};

/// A line this long is no word.
const LONGEST_WORD: usize = 100;
/// The most candidates that are weighed.
const MOST_CANDIDATES: usize = 4;
/// The most lines at a block's end that may be words which happen to be as long as a row.
const MOST_TRIMMED: usize = 40;

/// The entries that are the grid's rows.
pub(super) fn grid(
    entries: &[Entry<'_>],
    source: Source,
    doubts: &mut Vec<Doubt>,
) -> Result<Range<usize>, ReadError> {
    let text = Text { entries, source };
    let mut candidates: Vec<_> = text
        .blocks()
        .into_iter()
        .map(|rows| text.weigh(rows))
        .collect();
    candidates.sort_by_key(|c| Reverse((c.found, c.is_announced, c.leaves_words, c.area)));
    let is_credible = |best: &&Candidate| {
        best.found > 0 || best.is_announced || best.rows.len() > 2 || text.stands_apart(&best.rows)
    };
    let Some(best) = candidates.first().filter(is_credible) else {
        let damaged = entries.iter().find(|entry| entry.kind == Kind::Damaged);
        return Err(damaged.map_or(Problem::NoGrid.overall(), rows::not_a_row));
    };
    if entries[best.rows.start].is_packed() {
        text.check_edges(best, doubts)?;
    }
    let is_rival = |other: &&Candidate| {
        let is_apart = other.rows.start >= best.rows.end || other.rows.end <= best.rows.start;
        is_apart && other.rows.len() > 1 && 2 * other.area >= best.area && !best.is_announced
    };
    doubts.extend(candidates.iter().find(is_rival).map(|rival| Doubt::Rival {
        grid: Lines::of(&entries[best.rows.clone()]),
        rival: Lines::of(&entries[rival.rows.clone()]),
    }));
    Ok(best.rows.clone())
}

/// Lines that may be the grid, and what speaks for them.
struct Candidate {
    rows: Range<usize>,
    /// How many letters of the other lines are in words that stand in these.
    found: usize,
    is_announced: bool,
    /// Whether there would be anything to search for.
    leaves_words: bool,
    area: usize,
}

/// The text in which a grid is sought.
struct Text<'a, 'b> {
    entries: &'a [Entry<'b>],
    source: Source,
}

impl Text<'_, '_> {
    /// The blocks of lines of one length that are worth weighing, largest first.
    fn blocks(&self) -> Vec<Range<usize>> {
        let entries = self.entries;
        let is_alike = |one: &Entry<'_>, next: &Entry<'_>| one.is_packed() && one.kind == next.kind;
        let mut blocks: Vec<_> = runs(entries, |one, next| is_alike(one, next) && !next.after_gap)
            .filter(|run| entries[run.start].cells() > 0)
            .collect();
        // Blank lines may have cut one grid into several blocks.
        let continues = |one: &Range<usize>, next: &Range<usize>| {
            one.end == next.start
                && is_alike(&entries[one.start], &entries[next.start])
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
            .map(|block| area(entries, block))
            .max()
            .unwrap_or(0);
        blocks.retain(|block| {
            2 * area(entries, block) >= largest
                || (block.len() > 1 && self.stands_apart(block))
                || self.is_announced(block)
        });
        blocks.sort_by_cached_key(|block| Reverse(area(entries, block)));
        let is_beyond_doubt = |block: &Range<usize>| entries[block.start].cells() > LONGEST_WORD;
        blocks.truncate(if blocks.first().is_some_and(is_beyond_doubt) {
            1
        } else {
            MOST_CANDIDATES
        });
        blocks
    }

    /// What speaks for `block`, less any words at its ends, being the grid.
    fn weigh(&self, block: Range<usize>) -> Candidate {
        let rows = self.trim(block);
        let outside = self.entries[rows.end..]
            .iter()
            .chain(&self.entries[..rows.start]);
        let mut words = outside
            .filter(|entry| entry.is_wordy())
            .flat_map(|entry| fields(entry.text))
            .peekable();
        Candidate {
            leaves_words: self.source == Source::Elsewhere || words.peek().is_some(),
            found: evidence::letters_found_in_rows(&self.entries[rows.clone()], words),
            is_announced: self.is_announced(&rows),
            area: area(self.entries, &rows),
            rows,
        }
    }

    /// `block` without the lines at its ends that are a title or words.
    fn trim(&self, block: Range<usize>) -> Range<usize> {
        let (lines, Range { mut start, mut end }) = (&self.entries[block.clone()], block.clone());
        let [before, after] = touching(self.entries, &block);
        let runs_on = |side: &[&Entry<'_>]| side.first().is_some_and(|next| next.is_wordy());
        let is_all = self.wordy(..start) <= 1 && self.wordy(end..) == 0;
        let may_end_in_words = self.source == Source::Here && (runs_on(&after) || is_all);
        if let Some(height) = self.announced_height(&block) {
            return start..if may_end_in_words {
                end.min(start + height.max(1))
            } else {
                end
            };
        }
        if lines[0].cells() > LONGEST_WORD {
            return block;
        }

        // With few letters, a row may well stand in the other rows by chance.
        let sample = lines
            .iter()
            .take(MOST_TRIMMED)
            .flat_map(|line| line.text.chars());
        let is_varied = sample.collect::<BTreeSet<_>>().len() >= 8;
        let are_words = |words: &[Entry<'_>], nearest: &Entry<'_>, rows: &[Entry<'_>]| {
            Case::divides(rows, words) || (is_varied && evidence::stands_in(nearest, rows))
        };
        let most = lines.len().saturating_sub(2).min(MOST_TRIMMED);
        if may_end_in_words {
            let splits = (1..=most)
                .rev()
                .map(|words| lines.split_at(lines.len() - words));
            let mut splits = splits.filter(|(rows, words)| are_words(words, &words[0], rows));
            end -= splits.next().map_or(0, |(_, words)| words.len());
        }
        if end == block.end && self.source == Source::Here && runs_on(&before) && !runs_on(&after) {
            let splits = (1..=most).rev().map(|words| lines.split_at(words));
            let mut splits =
                splits.filter(|(words, rows)| are_words(words, &words[words.len() - 1], rows));
            start += splits.next().map_or(0, |(words, _)| words.len());
        } else if end - start > 2 && Case::of(&lines[0]) == Case::Capitalised {
            start += usize::from(Case::divides(&lines[..1], &lines[1..end - start]));
        }
        start..end
    }

    /// The height that a size line just above `block` gives it.
    fn announced_height(&self, block: &Range<usize>) -> Option<usize> {
        let width = self.entries[block.start].cells();
        match self.entries[..block.start].last()?.kind {
            Kind::Size(one, other) if one == width => Some(other),
            Kind::Size(one, other) if other == width => Some(one),
            // Under other text, the number of the lines that remain is rather a count of words.
            Kind::Number(count)
                if count == self.entries.len() - block.start && self.wordy(..block.start) > 0 =>
            {
                None
            }
            Kind::Number(side) if side == width || side == block.len() => Some(side),
            _ => None,
        }
    }

    /// Whether `rows` are single letters, or follow their size or a label such as `Grid:`.
    fn is_announced(&self, rows: &Range<usize>) -> bool {
        let is_label = |entry: &Entry<'_>| entry.kind == Kind::Label && entry.text.ends_with(':');
        self.entries[rows.start].is_spaced()
            || self.announced_height(rows) == Some(rows.len())
            || (self.entries[..rows.start].last().is_some_and(is_label) && self.stands_apart(rows))
    }

    /// Whether no words touch `rows`.
    fn stands_apart(&self, rows: &Range<usize>) -> bool {
        let is_free = |index: usize, gap: usize| {
            let neighbour = self
                .entries
                .get(index)
                .filter(|_| !self.entries[gap].after_gap);
            neighbour.is_none_or(|entry| !entry.is_wordy() || entry.kind == Kind::WordsHeading)
        };
        is_free(rows.start.wrapping_sub(1), rows.start) && is_free(rows.end, rows.end)
    }

    /// How many of the entries in `range` could give words, counted no further than 2.
    fn wordy(&self, range: impl std::ops::RangeBounds<usize>) -> usize {
        let entries = &self.entries[(range.start_bound().cloned(), range.end_bound().cloned())];
        entries
            .iter()
            .filter(|entry| entry.is_wordy())
            .take(2)
            .count()
    }

    /// Refuses a row of the wrong length next to the grid, and doubts an edge that nothing marks.
    fn check_edges(&self, grid: &Candidate, doubts: &mut Vec<Doubt>) -> Result<(), ReadError> {
        let Range { start, end } = grid.rows;
        let rows = &self.entries[start..end];
        let [before, after] = touching(self.entries, &grid.rows);
        let paragraph = self.entries[end..]
            .iter()
            .take_while(|entry| !entry.after_gap && entry.kind != Kind::WordsHeading)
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
            let is_no_word = |entry| !evidence::stands_in(entry, rows);
            let (width, length) = (
                edge.cells(),
                next.cells()
                    .max(fields(next.text).map(|field| field.chars().count()).sum()),
            );
            let is_near = next.is_packed()
                && length.abs_diff(width) <= (width / 4).max(2)
                && Case::of(next) == Case::of(edge);
            let resumes = side
                .get(1)
                .is_some_and(|beyond| beyond.kind == edge.kind && is_no_word(beyond));
            let is_row = if has_other_words || self.source == Source::Elsewhere {
                is_near || resumes
            } else {
                is_near && resumes
            };
            if is_row && !grid.is_announced && is_no_word(next) {
                return Err(if next.is_packed() {
                    rows::ragged(next, next.cells(), edge)
                } else {
                    rows::not_a_row(next)
                });
            }
            if !grid.is_announced && (next.is_packed() || !has_other_words) {
                doubts.push(Doubt::Edge {
                    row: edge.number,
                    other: next.number,
                });
            }
        }
        Ok(())
    }
}
