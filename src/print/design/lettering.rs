//! Text that is fitted to an area: the fat letters of a title, and plain blocks of lines.

use super::area::Area;
use super::kit::Design;
use crate::picture::fonts::Fonts;
use crate::picture::ink::{Colour, Coord, Pen, TextStyle};
use crate::print::flow::Phrase;
use crate::print::mark::Mark;

/// How much a title's letters are narrowed, which lets them be taller.
const STRETCH: f64 = 0.8;
/// How far a title's letters are thickened, and how far their dark edge then reaches, in ems.
const FATTENING: f64 = 0.014;
const EDGE: f64 = 0.1;
/// How far their shadow falls to the right and downwards, in ems.
const SHADOW: Coord = (0.025, 0.06);
/// The height of a title's line, in ems.
const TITLE_LEADING: f64 = 1.08;
/// How much larger a short line of a title may be than its longest.
const MAX_GROWTH: f64 = 1.5;

/// The height of a line of plain text, in ems.
const LEADING: f64 = 1.32;

impl Design<'_> {
    /// The size of the smallest line that [`Self::lettering`] would give `title` in `area`.
    pub(in crate::print) fn smallest_lettering(&self, title: &str, area: Area) -> f64 {
        let lines = title_lines(title, area, self.fonts);
        lines.iter().map(|line| line.1).fold(f64::MAX, f64::min)
    }

    /// Adds `title` to `marks` in fat letters with a dark edge, as large as fits `area`. They hang
    /// from the top of it, and the height at which they end is returned.
    pub(in crate::print) fn lettering(
        &self,
        title: &str,
        area: Area,
        marks: &mut Vec<Mark>,
    ) -> f64 {
        let (mut top, mut last_size, mut faces) = (area.top, 0.0, Vec::new());
        for (index, (line, size)) in title_lines(title, area, self.fonts).into_iter().enumerate() {
            let colour = [Colour::WHITE, self.palette.bright][index % 2];
            let style = TextStyle {
                stretch: STRETCH,
                ..TextStyle::new(size).bold().coloured(colour)
            };
            let at = (area.centre().0, top + (EDGE + 0.4) * size);
            let outline = self.fonts.outline(style, at, &line);
            let edge = Mark::stroke(
                Pen::round(self.palette.dark, 2.0 * EDGE * size),
                outline.clone(),
            );
            marks.extend([edge.clone().moved((SHADOW.0 * size, SHADOW.1 * size)), edge]);
            // The faces come last, so that no line's edge covers the tail of a letter above it.
            faces.push(Mark::stroke(
                Pen::round(colour, 2.0 * FATTENING * size),
                outline,
            ));
            faces.push(Mark::Text(style, at, line));
            top += TITLE_LEADING * size;
            last_size = size;
        }
        marks.extend(faces);
        top + (EDGE + SHADOW.1) * last_size
    }
}

/// The lines of `title`, each with its size. As on a poster, a short line grows to fill the width.
/// Of all the ways to break the title, this takes the one that covers the most of `area`.
fn title_lines(title: &str, area: Area, fonts: &Fonts) -> Vec<(String, f64)> {
    let phrase = Phrase::new(title, Colour::BLACK, true, fonts);
    let (mut best, mut max_covered) = (Vec::new(), 0.0);
    let mut column = phrase.width();
    while column > 0.2 {
        let lines: Vec<_> = phrase.lines(column, 0.0).collect();
        let filling = |width: f64| area.width / (STRETCH * width + 2.0 * (EDGE + SHADOW.0));
        let smallest = (lines.iter()).fold(f64::MAX, |size, line| size.min(filling(line.1)));
        let size = |width| filling(width).min(MAX_GROWTH * smallest);
        let height: f64 = lines.iter().map(|line| TITLE_LEADING * size(line.1)).sum();
        let below_last = (EDGE + SHADOW.1) * lines.last().map_or(0.0, |line| size(line.1));
        let scale = (area.height / (height + below_last)).min(1.0);
        let covered = lines
            .iter()
            .map(|line| line.1 * (scale * size(line.1)).powi(2))
            .sum();
        if covered > max_covered {
            max_covered = covered;
            best = (lines.iter())
                .map(|line| (phrase.directed(line.0), scale * size(line.1)))
                .collect();
        }
        column *= 0.96;
    }
    best
}

/// Lines of plain text, all in one size.
pub(in crate::print) struct TextBlock {
    lines: Vec<String>,
    pub(in crate::print) style: TextStyle,
    /// That of its widest line.
    pub(in crate::print) width: f64,
}

impl TextBlock {
    /// The lines of `text` in `style`, or as much smaller as fits this width and height.
    pub(in crate::print) fn fitted(
        text: &str,
        mut style: TextStyle,
        (width, height): (f64, f64),
        fonts: &Fonts,
    ) -> Self {
        let phrases: Vec<_> = (text.trim().lines())
            .map(|line| Phrase::new(line, style.colour, style.bold, fonts))
            .collect();
        loop {
            let mut block = Self {
                lines: Vec::new(),
                style,
                width: 0.0,
            };
            for phrase in &phrases {
                block.add(phrase, width / style.size);
            }
            if (block.width <= width && block.height() <= height) || style.size < 1.0 {
                return block;
            }
            style.size *= 0.98;
        }
    }

    /// The height of all its lines.
    pub(in crate::print) fn height(&self) -> f64 {
        LEADING * self.style.size * self.lines.len() as f64
    }

    /// Its lines, from `top` down. Each is aligned on `x` as the style says.
    pub(in crate::print) fn marks(&self, (x, top): Coord) -> impl Iterator<Item = Mark> {
        self.lines.iter().enumerate().map(move |(index, line)| {
            let y = top + (index as f64 + 0.5) * LEADING * self.style.size;
            Mark::Text(self.style, (x, y), line.clone())
        })
    }

    /// Adds the lines that `phrase` takes in a column of so many `ems`.
    fn add(&mut self, phrase: &Phrase, ems: f64) {
        // Narrowing the column for as long as no line is added evens the lines out.
        let count = phrase.lines(ems, 0.0).count();
        let narrower = (1..12).map(|step| ems * (1.0 - 0.04 * f64::from(step)));
        let even = narrower
            .take_while(|&ems| phrase.lines(ems, 0.0).count() == count)
            .last();
        for (line, width) in phrase.lines(even.unwrap_or(ems), 0.0) {
            self.lines.push(phrase.directed(line));
            self.width = self.width.max(width * self.style.size);
        }
        // An empty line parts two paragraphs.
        self.lines.extend((count == 0).then(String::new));
    }
}
