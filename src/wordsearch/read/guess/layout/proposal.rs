//! What a layout is given, and what it gives back.

use std::ops::Range;

use crate::wordsearch::read::guess::line::TextLine;
use crate::wordsearch::read::message::{ReadError, ReadWarning};
use crate::wordsearch::read::reading::WordSource;

/// Lines that may be the grid.
pub(super) struct Proposal {
    pub(super) rows: Range<usize>,
    pub(super) support: Support,
    /// Whether they look enough like a grid to be taken when nothing better is proposed.
    pub(super) is_credible: bool,
    /// What to say if they are chosen: the doubts, or the slip that spoils them.
    pub(super) warnings: Result<Vec<ReadWarning>, ReadError>,
}

/// What speaks for a proposal, from the weakest to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Support {
    /// Its lines could be words too. The fields count in this order.
    Weighed {
        /// How many letters of the other lines are in words that stand in these.
        found: usize,
        /// Whether a size or a label stands above them.
        is_announced: bool,
        /// Whether there would be anything to search for.
        leaves_words: bool,
        area: usize,
    },
    /// It is several lines of single letters.
    Spaced,
    /// It opens the text, and a number follows it.
    Counted,
    /// Its blanks make a shape, so that its rows need not be equal.
    Shaped,
}

/// The text in which a grid is sought.
pub(super) struct Page<'a> {
    pub(super) lines: &'a [TextLine<'a>],
    pub(super) source: WordSource,
}

impl<'a> Page<'a> {
    /// The longest stretches in which each line is `joined` to the next.
    pub(super) fn runs(
        &self,
        joined: impl FnMut(&TextLine<'a>, &TextLine<'a>) -> bool,
    ) -> impl Iterator<Item = Range<usize>> {
        self.lines.chunk_by(joined).scan(0, |end, run| {
            *end += run.len();
            Some(*end - run.len()..*end)
        })
    }

    /// The number of cells in the rows of `run`.
    pub(super) fn area(&self, run: &Range<usize>) -> usize {
        self.lines[run.clone()].iter().map(TextLine::cells).sum()
    }

    /// The lines below `run`, where words are likelier, and then those above it.
    pub(super) fn outside(
        &self,
        run: &Range<usize>,
    ) -> impl Iterator<Item = &'a TextLine<'a>> + use<'a> {
        self.lines[run.end..].iter().chain(&self.lines[..run.start])
    }

    /// The lines that touch `run` with no gap: before it, nearest first, and after it.
    pub(super) fn touching(&self, run: &Range<usize>) -> [Vec<&'a TextLine<'a>>; 2] {
        /// Nothing looks further than this from a grid.
        const REACH: usize = 2;
        let before = self.lines[..=run.start].windows(2).rev();
        let before = before.map_while(|pair| (!pair[1].after_gap).then_some(&pair[0]));
        let after = self.lines[run.end..]
            .iter()
            .take_while(|line| !line.after_gap);
        [before.take(REACH).collect(), after.take(REACH).collect()]
    }
}
