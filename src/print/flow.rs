//! Text broken into lines and columns. All lengths here are in ems.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use super::printable::{BLANK, Lead, ListItem, Notes};
use crate::picture::fonts::Fonts;
use crate::picture::ink::{Align, Colour, Coord};
use crate::picture::shaping::DIRECTION_MARKS;

/// The distance from a line to the next.
const LEADING: f64 = 1.4;
/// The same for a line of blanks, which leaves room to write.
const LEADING_OF_BLANKS: f64 = 2.4;
/// The side of a picture that stands before an item.
const PICTURE: f64 = 2.7;
/// The space between an item and the picture or the blank before it.
const LEAD_GAP: f64 = 0.6;
/// The space between the paragraphs and the list.
const GAP: f64 = 0.9;
/// The least and the most space between columns.
const GUTTER: (f64, f64) = (1.6, 4.0);
/// The least space between columns of unequal width.
const TIGHT_GUTTER: f64 = 1.2;
/// How far the later lines of an item are indented.
const INDENT: f64 = 1.2;
/// The narrowest column in which items are wrapped.
const MIN_WRAPPED_WIDTH: f64 = 15.0;
/// The widest word that is never broken.
const MAX_WORD_WIDTH: f64 = 17.0;

impl Lead {
    /// Its width, and the distance that it needs from one line to the next.
    pub(super) fn size(self) -> (f64, f64) {
        match self {
            Self::Picture(_) => (PICTURE, PICTURE + LEAD_GAP),
            // Handwriting is wider than print.
            Self::Blank(letters) => (letters.clamp(6, 14) as f64, 2.0),
        }
    }
}

/// A text, measured between the places where a line may end.
pub(crate) struct Phrase {
    text: String,
    /// For each piece, where it starts in the text and the width of all the pieces before it. One
    /// more pair marks the end.
    breaks: Vec<(usize, f64)>,
    /// The width of a space, which a line drops at its end.
    space: f64,
    pub(super) colour: Colour,
    right_to_left: bool,
    /// What stands before its first line, if it is an item of a list.
    lead: Option<Lead>,
}

impl Phrase {
    /// Measures `text`.
    pub(crate) fn new(text: &str, colour: Colour, bold: bool, fonts: &Fonts) -> Self {
        let text = text.trim();
        let width = |text: &str| fonts.shape(text, bold).width;
        let mut breaks = vec![(0, 0.0)];
        let mut add = |piece: &str| {
            let (start, before) = breaks[breaks.len() - 1];
            breaks.push((start + piece.len(), before + width(piece)));
        };
        // A soft hyphen is not drawn, so a word that ended a line there would look like two.
        let ends = unicode_linebreak::linebreaks(text).map(|(end, _)| end);
        let mut start = 0;
        for end in ends.filter(|&end| end == text.len() || !text[..end].ends_with('\u{ad}')) {
            let word = &text[std::mem::replace(&mut start, end)..end];
            if width(word) <= MAX_WORD_WIDTH {
                add(word);
            } else if word.contains('\u{a0}') {
                word.split_inclusive('\u{a0}').for_each(&mut add);
            } else {
                word.graphemes(true).for_each(&mut add);
            }
        }
        Self {
            text: text.to_owned(),
            breaks,
            space: width(" "),
            colour,
            lead: None,
            right_to_left: fonts.shape(text, bold).right_to_left,
        }
    }

    /// The width of all of it on one line.
    pub(crate) fn width(&self) -> f64 {
        self.width_of(0..self.breaks.len() - 1)
    }

    /// The lines that it takes in a column of `width`, each with its own width.
    pub(crate) fn lines(&self, width: f64, indent: f64) -> impl Iterator<Item = (&str, f64)> {
        let (mut start, pieces) = (0, self.breaks.len() - 1);
        std::iter::from_fn(move || {
            let room = if start == 0 { width } else { width - indent };
            let fitting =
                (start + 2..=pieces).take_while(|&end| self.width_of(start..end) <= room + 1e-6);
            let end = fitting.last().unwrap_or(start + 1);
            let line = std::mem::replace(&mut start, end)..end;
            (end <= pieces).then(|| (self.text_of(line.clone()).trim(), self.width_of(line)))
        })
    }

    /// One of its lines, with a mark for the direction of the whole text. Without the mark, a line
    /// of Arabic that starts with a Latin word would be set from the left.
    pub(crate) fn directed(&self, line: &str) -> String {
        format!("{}{line}", DIRECTION_MARKS[usize::from(self.right_to_left)])
    }

    /// The width of the widest piece, which no column can be narrower than.
    fn widest_piece(&self) -> f64 {
        let pieces = (1..self.breaks.len()).map(|end| self.width_of(end - 1..end));
        pieces.fold(0.0, f64::max)
    }

    /// The text of these `pieces`.
    fn text_of(&self, pieces: Range<usize>) -> &str {
        &self.text[self.breaks[pieces.start].0..self.breaks[pieces.end].0]
    }

    /// The width of these `pieces` as a line.
    fn width_of(&self, pieces: Range<usize>) -> f64 {
        let width = self.breaks[pieces.end].1 - self.breaks[pieces.start].1;
        let ends_in_space = self.text_of(pieces).ends_with(' ');
        width - if ends_in_space { self.space } else { 0.0 }
    }
}

/// `text`, cut off with an ellipsis if it is wider than `room`.
pub(crate) fn shortened(text: &str, room: f64, bold: bool, fonts: &Fonts) -> String {
    let (mut letters, mut shown): (Vec<_>, _) = (text.graphemes(true).collect(), text.to_owned());
    while !letters.is_empty() && fonts.shape(&shown, bold).width > room {
        // Shaping is slow, so a text that is far too wide loses much at once.
        let is_far_too_wide = fonts.shape(&shown, bold).width > 2.0 * room;
        letters.truncate(if is_far_too_wide {
            letters.len() * 2 / 3
        } else {
            letters.len() - 1
        });
        shown = format!("{}…", letters.concat().trim_end());
    }
    shown
}

/// A puzzle's notes, measured.
pub(crate) struct MeasuredNotes {
    paragraphs: Vec<Phrase>,
    list: Vec<Phrase>,
    /// The width before every item that is kept for a [`Lead`]; 0 if no item has one.
    margin: f64,
    /// The distance from one line of the list to the next.
    leading: f64,
}

impl MeasuredNotes {
    /// Measures `notes`.
    pub(crate) fn new(notes: &Notes, fonts: &Fonts) -> Self {
        let paragraph = |text: &String| Phrase::new(text, Colour::BLACK, false, fonts);
        let item = |item: &ListItem| Phrase {
            lead: item.lead,
            ..Phrase::new(&item.text, item.colour, false, fonts)
        };
        let leads = notes.list.iter().filter_map(|it| it.lead.map(Lead::size));
        Self {
            margin: leads.clone().map(|it| it.0 + LEAD_GAP).fold(0.0, f64::max),
            leading: leads.map(|it| it.1).fold(LEADING, f64::max),
            paragraphs: notes.paragraphs.iter().map(paragraph).collect(),
            list: notes.list.iter().map(item).collect(),
        }
    }

    /// The least width in which they can be set.
    pub(crate) fn narrowest(&self) -> f64 {
        let least = |phrase: &Phrase| phrase.width().min(phrase.widest_piece() + INDENT);
        let items = self.list.iter().map(|item| self.margin + least(item));
        let paragraphs = self.paragraphs.iter().map(least);
        paragraphs.chain(items).fold(0.0, f64::max)
    }

    /// Whether the list has pictures.
    pub(super) fn has_pictures(&self) -> bool {
        (self.list.iter()).any(|item| matches!(item.lead, Some(Lead::Picture(_))))
    }

    /// Whether there is no text.
    pub(crate) fn is_empty(&self) -> bool {
        self.paragraphs.is_empty() && !self.has_list()
    }

    /// Whether there are items to set in columns.
    pub(crate) fn has_list(&self) -> bool {
        !self.list.is_empty()
    }

    /// All the notes as one block within `width`. If the list has room for another column once each
    /// column is only as wide as its own items, it takes that column.
    pub(crate) fn block(&self, width: f64) -> Block<'_> {
        let mut flow = self.flow(width);
        let has_wrapped = flow.list.len() > self.list.len();
        let rows = self.list.len().div_ceil(flow.columns + 1);
        if !has_wrapped && rows > 1 && rows < self.list.len().div_ceil(flow.columns) {
            let widths = flow.list.chunks(rows).map(|lines| flow.width_of(lines));
            let needed: f64 = widths.map(|width| width + TIGHT_GUTTER).sum();
            flow.columns += usize::from(needed - TIGHT_GUTTER <= width);
        }
        flow.take(f64::INFINITY)
    }

    /// Breaks the notes into lines, in as many columns as make the list shortest within `width`.
    pub(crate) fn flow(&self, width: f64) -> Flow<'_> {
        let widest = self.list.iter().map(Phrase::width).fold(0.0, f64::max);
        let least = self
            .list
            .iter()
            .map(Phrase::widest_piece)
            .fold(0.0, f64::max);
        let least = widest.min(MIN_WRAPPED_WIDTH.max(least + INDENT));
        let column_width = |columns| (width + GUTTER.0) / columns as f64 - GUTTER.0 - self.margin;
        let rows = |&columns: &usize| {
            let lines = self
                .list
                .iter()
                .map(|item| item.lines(column_width(columns), INDENT).count());
            // A single row of unequal words would look unevenly spaced.
            lines.sum::<usize>().div_ceil(columns).max(2)
        };
        let choices =
            (1..=self.list.len().min(12)).take_while(|&columns| column_width(columns) >= least);
        let columns = choices.min_by_key(rows).unwrap_or(1);
        let list = lines_of(&self.list, column_width(columns), INDENT);
        let backwards = self.list.iter().filter(|item| item.right_to_left).count();
        Flow {
            width,
            columns,
            margin: self.margin,
            leading: self.leading,
            column_width: self.margin + list.iter().map(|line| line.width).fold(0.0, f64::max),
            right_to_left: 2 * backwards > self.list.len(),
            paragraphs: lines_of(&self.paragraphs, width, 0.0),
            list,
            taken: (0, 0),
        }
    }
}

/// The lines of all `phrases` in a column of `width`.
fn lines_of(phrases: &[Phrase], width: f64, indent: f64) -> Vec<FlowedLine<'_>> {
    let mut lines = Vec::new();
    for phrase in phrases {
        for (number, (text, width)) in phrase.lines(width, indent).enumerate() {
            let indent = if number > 0 { indent } else { 0.0 };
            lines.push(FlowedLine {
                text,
                phrase,
                indent,
                width: width + indent,
            });
        }
    }
    lines
}

/// A line of a paragraph or of an item.
#[derive(Clone, Copy)]
pub(crate) struct FlowedLine<'a> {
    pub(super) text: &'a str,
    /// What it is a line of.
    pub(super) phrase: &'a Phrase,
    /// It is 0 for the first line of an item.
    indent: f64,
    width: f64,
}

/// Some of the notes, set from the top of their area.
#[derive(Default)]
pub(crate) struct Block<'a> {
    /// Each line, with its place and its alignment. The place is at half the line's height, and is
    /// measured from the top centre of the area.
    pub(super) lines: Vec<(FlowedLine<'a>, Coord, Align)>,
    /// The pictures and blanks before the items, each with its centre.
    pub(super) leads: Vec<(Lead, Coord)>,
    /// The width and the height that they take.
    pub(super) size: (f64, f64),
}

/// The lines of some notes, which are taken a block at a time.
pub(crate) struct Flow<'a> {
    width: f64,
    columns: usize,
    column_width: f64,
    /// As in [`MeasuredNotes`].
    margin: f64,
    leading: f64,
    right_to_left: bool,
    paragraphs: Vec<FlowedLine<'a>>,
    list: Vec<FlowedLine<'a>>,
    /// How many lines of the paragraphs and of the list have been taken.
    taken: (usize, usize),
}

impl<'a> Flow<'a> {
    /// Whether every line has been taken.
    pub(crate) fn is_done(&self) -> bool {
        self.taken == (self.paragraphs.len(), self.list.len())
    }

    /// Takes as many lines as fit in `height`.
    pub(crate) fn take(&mut self, height: f64) -> Block<'a> {
        let mut block = Block::default();
        while let Some(&line) = self.paragraphs.get(self.taken.0) {
            let leading = if line.text.contains(BLANK) {
                LEADING_OF_BLANKS
            } else {
                LEADING
            };
            if block.size.1 + leading > height {
                return block;
            }
            block.size = (block.size.0.max(line.width), block.size.1 + leading);
            block
                .lines
                .push((line, (0.0, block.size.1 - LEADING / 2.0), Align::Centre));
            self.taken.0 += 1;
        }
        let top = block.size.1 + if block.lines.is_empty() { 0.0 } else { GAP };
        let fits = |&rows: &usize| top + rows as f64 * self.leading <= height;
        let left = self.list.len() - self.taken.1;
        let Some(mut rows) = (1..=left.div_ceil(self.columns)).take_while(fits).last() else {
            return block;
        };
        while self.column_ends(rows).last() < Some(self.list.len()) && fits(&(rows + 1)) {
            rows += 1;
        }
        self.set_columns(rows, top, &mut block);
        block
    }

    /// The width of a column that has only these `lines`.
    fn width_of(&self, lines: &[FlowedLine<'_>]) -> f64 {
        self.margin + lines.iter().map(|line| line.width).fold(0.0, f64::max)
    }

    /// Where each column of at most so many `rows` ends. An item is split between two columns
    /// only if it is longer than a column.
    fn column_ends(&self, rows: usize) -> impl Iterator<Item = usize> {
        let next = move |&start: &usize| {
            let most = (start + rows).min(self.list.len());
            let starts_item =
                |&end: &usize| self.list.get(end).is_none_or(|line| line.indent == 0.0);
            (start < most).then(|| (start + 1..=most).rfind(starts_item).unwrap_or(most))
        };
        std::iter::successors(Some(self.taken.1), next)
            .skip(1)
            .take(self.columns)
    }

    /// Adds columns of at most so many `rows` to `block`, from `top` down.
    fn set_columns(&mut self, rows: usize, top: f64, block: &mut Block<'a>) {
        let ends: Vec<_> = self.column_ends(rows).collect();
        let gutters = (ends.len() - 1) as f64;
        let mut widths = vec![self.column_width; ends.len()];
        if (self.column_width + GUTTER.0) * ends.len() as f64 - GUTTER.0 > self.width + 1e-6 {
            let starts = [self.taken.1].into_iter().chain(ends.iter().copied());
            let columns = starts
                .zip(&ends)
                .map(|(start, &end)| &self.list[start..end]);
            widths = columns.map(|lines| self.width_of(lines)).collect();
        }
        let total: f64 = widths.iter().sum();
        let gutter = ((self.width - total) / gutters.max(1.0)).min(GUTTER.1);
        let breadth = total + gutter * gutters;
        let (sign, align) = if self.right_to_left {
            (-1.0, Align::Right)
        } else {
            (1.0, Align::Left)
        };
        let mut left = -breadth / 2.0;
        for (end, width) in ends.into_iter().zip(widths) {
            for (row, &line) in self.list[self.taken.1..end].iter().enumerate() {
                let x = left + self.margin + line.indent;
                let bottom = top + (row + 1) as f64 * self.leading;
                let y = bottom - self.leading / 2.0;
                block.lines.push((line, (sign * x, y), align));
                if let Some(lead) = line.phrase.lead.filter(|_| line.indent == 0.0) {
                    let centre = x - LEAD_GAP - lead.size().0 / 2.0;
                    block.leads.push((lead, (sign * centre, y)));
                }
                block.size = (block.size.0.max(breadth), block.size.1.max(bottom));
            }
            self.taken.1 = end;
            left += width + gutter;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_with_one_long_word_takes_columns_of_unequal_width() {
        let item = |text: &str| ListItem {
            text: text.into(),
            colour: Colour::BLACK,
            lead: None,
        };
        let list = ["HIPPOPOTAMUS", "OWL", "OX", "PIG", "RAT", "YAK"]
            .map(item)
            .into();
        let notes = Notes {
            list,
            ..Notes::default()
        };
        let notes = MeasuredNotes::new(&notes, &Fonts::default());
        for (width, rows) in [(9.0, 6.0), (14.0, 3.0), (19.0, 2.0)] {
            let size = notes.block(width).size;
            assert!(
                size.0 <= width + 1e-6 && (size.1 - rows * LEADING).abs() < 1e-6,
                "{size:?}"
            );
        }
    }

    #[test]
    fn lines_break_where_unicode_allows_and_keep_their_paragraphs_direction() {
        let fonts = Fonts::default();
        let lines = |text| {
            let phrase = Phrase::new(text, Colour::BLACK, false, &fonts);
            phrase
                .lines(0.1, 0.0)
                .map(|line| phrase.directed(line.0))
                .collect::<Vec<_>>()
        };
        let unmarked = |text| lines(text).join("|").replace('\u{200e}', "");
        assert_eq!(unmarked("「猫」だ。ちょっと"), "「猫」|だ。|ちょっ|と");
        assert_eq!(
            unmarked("well-known ? so\u{ad}ft"),
            "well-|known ?|so\u{ad}ft"
        );
        let second = fonts.shape(&lines("שלום abc!")[1], false);
        assert!(second.right_to_left && second.clusters[0].text == "!");
    }
}
