//! Whole pages: their heading, and how they are turned and divided. Lengths are in points.

use super::flow::Phrase;
use super::layout::{Layout, Paper};
use super::printable::Rendition;
use super::shaping::Fonts;
use super::slot::{Content, GREY, Mark, Slot};
use super::surface::{A4, Colour, Coord, TextStyle, length};

/// How many puzzles are tried in each arrangement, to choose one for all.
const SAMPLE: usize = 12;

/// All that the pages of puzzles, or those of answers, hold.
pub(super) struct Section<'a> {
    pub(super) layout: &'a Layout,
    pub(super) fonts: &'a Fonts,
    pub(super) rendition: Rendition,
    pub(super) title: &'a str,
    /// The line under the title.
    pub(super) subtitle: String,
    pub(super) contents: Vec<Content>,
}

/// A page, with its heading set and the rest divided into slots.
pub(super) struct Template {
    slot: Slot,
    /// The top left corner of each slot, in reading order.
    corners: Vec<Coord>,
}

impl Section<'_> {
    /// The paper, turned sideways if the puzzles are wide and come out clearly larger so.
    pub(super) fn turned(&self, per_page: usize) -> Paper {
        let (upright, first) = (self.layout.paper, self.contents.first());
        let sideways = Paper(upright.1, upright.0);
        let unit = |paper| self.least_unit(&self.template(paper, per_page));
        let is_wide = first.is_some_and(|content| content.size.0 > 1.15 * content.size.1);
        if upright.0 < upright.1 && is_wide && unit(sideways) > 1.1 * unit(upright) {
            sideways
        } else {
            upright
        }
    }

    /// The most answers, up to `most`, that stay whole and legible on one page.
    pub(super) fn densest(&self, paper: Paper, most: usize) -> usize {
        let is_legible = |&per_page: &usize| {
            let slot = self.template(paper, per_page).slot;
            self.contents.iter().take(SAMPLE).all(|content| {
                let fit = slot.fit(content);
                !fit.overflows && fit.unit >= content.smallest_unit
            })
        };
        let useful = [(6, 5), (4, 3), (2, 2)]
            .into_iter()
            .filter(|&(per_page, fewest)| per_page <= most && self.contents.len() >= fewest);
        useful
            .map(|(per_page, _)| per_page)
            .find(is_legible)
            .unwrap_or(1)
    }

    /// The marks of each page.
    pub(super) fn pages(&self, paper: Paper, per_page: usize) -> Vec<Vec<Mark>> {
        let Template { slot, corners } = self.template(paper, per_page);
        let continued = self
            .layout
            .language
            .pick(["continued", "continuação", "continuación"]);
        let slots = (self.contents.iter())
            .flat_map(|content| slot.set(content, slot.fit(content), continued, self.fonts));
        let mut pages = Vec::new();
        for (index, marks) in slots.enumerate() {
            if index % per_page == 0 {
                pages.push(self.heading(paper).0);
            }
            let corner = corners[index % per_page];
            pages[index / per_page].extend(marks.into_iter().map(|mark| mark.moved(corner)));
        }
        pages
    }

    /// The division of a page into so many slots, in columns and rows, that draws largest.
    fn template(&self, paper: Paper, per_page: usize) -> Template {
        let (margin, top) = (margin(paper), self.heading(paper).1);
        let gutter = 0.65 * margin;
        let divided = |(columns, rows): (usize, usize)| {
            let share = |whole: f64, parts: usize| (whole + gutter) / length(parts) - gutter;
            let size = (
                share(paper.0 - 2.0 * margin, columns),
                share(paper.1 - margin - top, rows),
            );
            let corner = |index: usize| {
                let (column, row) = (length(index % columns), length(index / columns));
                (
                    margin + column * (size.0 + gutter),
                    top + row * (size.1 + gutter),
                )
            };
            let em = em_of(paper.0 * paper.1 / length(per_page)).min(size.0.min(size.1) / 8.0);
            Template {
                slot: Slot {
                    size,
                    em,
                    in_a_row: columns > 1,
                },
                corners: (0..per_page).map(corner).collect(),
            }
        };
        let fewer = per_page.isqrt();
        let (tall, wide) = ((fewer, per_page / fewer), (per_page / fewer, fewer));
        let usual = if paper.0 < paper.1 { tall } else { wide };
        let mut best = divided(usual);
        for other in [tall, wide, (1, per_page), (per_page, 1)] {
            if other != usual {
                let other = divided(other);
                if self.least_unit(&other) > 1.05 * self.least_unit(&best) {
                    best = other;
                }
            }
        }
        best
    }

    /// The shortest unit that the first few drawings get. Notes that overflow count against it.
    fn least_unit(&self, template: &Template) -> f64 {
        let fits = self
            .contents
            .iter()
            .take(SAMPLE)
            .map(|content| template.slot.fit(content));
        let units = fits.map(|fit| {
            if fit.overflows {
                fit.unit / 2.0
            } else {
                fit.unit
            }
        });
        units.fold(f64::INFINITY, f64::min)
    }

    /// The marks at the top of each page, and the height at which they end.
    fn heading(&self, paper: Paper) -> (Vec<Mark>, f64) {
        let margin = margin(paper);
        let (width, em) = (
            paper.0 - 2.0 * margin,
            em_of(paper.0 * paper.1).min(paper.1 / 30.0),
        );
        let (mut marks, mut top) = (Vec::new(), margin);
        if self.layout.name_line && self.rendition == Rendition::Puzzle {
            let words = self.layout.language.pick([
                ["Name", "Date"],
                ["Nome", "Data"],
                ["Nombre", "Fecha"],
            ]);
            let style = TextStyle::new((0.92 * em).min(width / 18.0)).left();
            for (word, (from, to)) in words.into_iter().zip([(0.0, 0.64), (0.68, 1.0)]) {
                let left = margin + from * width;
                let start = left + (self.fonts.width(word) + 0.4) * style.size;
                marks.push(Mark::Text(style, (left, top + 0.5 * em), word.to_owned()));
                marks.push(Mark::Rule((start, top + em), margin + to * width - start));
            }
            top += 2.3 * em;
        }
        let subtitle = match self.rendition {
            Rendition::Puzzle => TextStyle::new(0.92 * em),
            Rendition::Answer => TextStyle::new(1.15 * em),
        };
        for (text, style) in [
            (self.title, TextStyle::new(2.0 * em).bold()),
            (&self.subtitle, subtitle),
        ] {
            let phrase = Phrase::new(text, Colour::BLACK, style.bold, self.fonts);
            // A long text shrinks a little, then takes a second line, then shrinks further.
            let mut size = (width / phrase.width().max(1.0)).clamp(0.75 * style.size, style.size);
            while phrase
                .lines(width / size, 0.0)
                .enumerate()
                .any(|(number, line)| number > 1 || line.1 * size > width + 0.01)
            {
                size *= 0.95;
            }
            for (line, _) in phrase.lines(width / size, 0.0) {
                let at = (paper.0 / 2.0, top + 0.55 * size);
                marks.push(Mark::Text(TextStyle { size, ..style }, at, line.to_owned()));
                top += 1.4 * size;
            }
        }
        (marks, top + 0.4 * em)
    }
}

/// The page number at the foot of a page.
pub(super) fn folio(paper: Paper, number: usize) -> Mark {
    let style = TextStyle::new((0.75 * em_of(paper.0 * paper.1)).min(0.4 * margin(paper)));
    let at = (paper.0 / 2.0, paper.1 - 0.68 * margin(paper));
    Mark::Text(style.coloured(GREY), at, number.to_string())
}

/// The blank edge of a page: 15 mm on A4, and half an inch on a 6 by 9 inch book.
fn margin(Paper(width, height): Paper) -> f64 {
    (3.5 * em_of(width * height)).min(0.1 * width.min(height))
}

/// The size of ordinary text in so much `area`: 12 points on A4. It shrinks more slowly than the
/// paper does, since a small page is held no closer.
fn em_of(area: f64) -> f64 {
    let scale = (area / (A4.0 * A4.1)).sqrt();
    12.0 * scale.max(scale.sqrt())
}
