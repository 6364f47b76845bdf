//! Whole pages: their heading, and how they are divided. Lengths are in points, and places are
//! from the corner of the margins.

use super::flow::Phrase;
use super::layout::Layout;
use super::printable::Rendition;
use super::slot::{Content, Mark, Slot};
use crate::picture::ink::{A4, Colour, Coord, TextStyle};
use crate::picture::shaping::Fonts;

/// How many puzzles are tried in each arrangement, to choose one for all.
const SAMPLE: usize = 12;

/// The part of each page that is inside its margins.
#[derive(Clone, Copy)]
pub(super) struct Frame<'a> {
    pub(super) layout: &'a Layout,
    pub(super) fonts: &'a Fonts,
    /// The width and height of the paper, and of the frame.
    pub(super) paper: (f64, f64),
    pub(super) size: (f64, f64),
    /// The size that no text should go under.
    pub(super) least_text: f64,
}

/// What is under a page's heading, divided into slots.
pub(super) struct Template {
    pub(super) slot: Slot,
    /// The top left corner of each slot, in reading order.
    pub(super) corners: Vec<Coord>,
}

impl Frame<'_> {
    /// The size of the page's ordinary text, times `factor`.
    pub(super) fn text(&self, factor: f64) -> TextStyle {
        let em = em_of(self.paper.0 * self.paper.1).min(self.paper.1 / 30.0);
        TextStyle::new((factor * em).max(self.least_text * factor.sqrt().max(1.0)))
    }

    /// The pages of `contents`, so many to each.
    pub(super) fn pages(&self, contents: &[Content], per_page: usize) -> Vec<Vec<Mark>> {
        let Template { slot, corners } = self.template(contents, self.top(contents), per_page);
        let continued = (self.layout.lang).pick(["continued", "continuação", "continuación"]);
        let slots = contents.iter().flat_map(|content| {
            let slots = slot.set(content, slot.fit(content), continued, self.fonts);
            slots.into_iter().map(move |marks| (content, marks))
        });
        let mut pages = Vec::new();
        for (index, (content, marks)) in slots.enumerate() {
            if index % per_page == 0 {
                pages.push(self.heading_of(content).0);
            }
            let corner = corners[index % per_page];
            pages[index / per_page].extend(marks.into_iter().map(|mark| mark.moved(corner)));
        }
        pages
    }

    /// The pages of `answers`, each with as many, up to `most`, as stay whole and legible.
    pub(super) fn dense_pages(&self, answers: &[Content], most: usize) -> Vec<Vec<Mark>> {
        let (mut pages, mut rest) = (Vec::new(), answers);
        while !rest.is_empty() {
            let next = |per_page: usize| &rest[..per_page.min(rest.len())];
            // A division that all the answers together would leave half empty is of no use.
            let divisions = [(6, 5), (4, 3), (2, 2)].into_iter();
            let mut useful = divisions.filter(|way| way.0 <= most && answers.len() >= way.1);
            let legible = useful.find(|&(per_page, _)| {
                self.template(next(per_page), self.top(&rest[..1]), per_page)
                    .suits(next(per_page))
            });
            let per_page = legible.map_or(1, |way| way.0);
            pages.extend(self.pages(next(per_page), per_page));
            rest = &rest[next(per_page).len()..];
        }
        pages
    }

    /// The height of the tallest heading of `contents`, under which they all start.
    pub(super) fn top(&self, contents: &[Content]) -> f64 {
        let runs = contents.chunk_by(|one, next| one.heading == next.heading);
        runs.map(|run| self.heading_of(&run[0]).1)
            .fold(0.0, f64::max)
    }

    /// All under `top`, divided into so many columns and rows.
    pub(super) fn divided(&self, top: f64, (columns, rows): (usize, usize)) -> Template {
        let gutter = 0.65 * margin(self.paper);
        let share = |whole: f64, parts| ((whole + gutter) / parts as f64 - gutter).max(1.0);
        let size = (share(self.size.0, columns), share(self.size.1 - top, rows));
        let corner = |index: usize| {
            let (column, row) = ((index % columns) as f64, (index / columns) as f64);
            (column * (size.0 + gutter), top + row * (size.1 + gutter))
        };
        let em = em_of(self.paper.0 * self.paper.1 / (columns * rows) as f64).max(self.least_text);
        let slot = Slot {
            size,
            em: em.min(size.0.min(size.1) / 8.0),
            least_text: self.least_text,
            in_a_row: columns > 1,
        };
        let corners = (0..columns * rows).map(corner).collect();
        Template { slot, corners }
    }

    /// The division of all under `top` into so many slots that draws `contents` largest.
    pub(super) fn template(&self, contents: &[Content], top: f64, per_page: usize) -> Template {
        let fewer = per_page.isqrt();
        let (tall, wide) = ((fewer, per_page / fewer), (per_page / fewer, fewer));
        let is_upright = self.paper.0 < self.paper.1;
        let mut ways = vec![if is_upright { tall } else { wide }];
        for way in [tall, wide, (1, per_page), (per_page, 1)] {
            ways.extend((!ways.contains(&way)).then_some(way));
        }
        let templates = ways.into_iter().map(|way| self.divided(top, way));
        let rated = templates.map(|template| (template.least_unit(contents), template));
        // The first is the usual one, which another must clearly beat.
        let best = rated.reduce(|best, next| if next.0 > 1.05 * best.0 { next } else { best });
        best.expect("there is a usual way").1
    }

    /// The marks at the top of a page that `content` starts, and the height at which they end.
    fn heading_of(&self, content: &Content) -> (Vec<Mark>, f64) {
        let (mut marks, mut top, width) = (Vec::new(), 0.0, self.size.0);
        let is_puzzle = content.rendition == Rendition::Puzzle;
        if self.layout.name_line && is_puzzle {
            let words = [["Name", "Date"], ["Nome", "Data"], ["Nombre", "Fecha"]];
            let em = self.text(0.92).size.min(width / 18.0);
            for (word, (from, to)) in self
                .layout
                .lang
                .pick(words)
                .into_iter()
                .zip([(0.0, 0.64), (0.68, 1.0)])
            {
                let start = from * width + (self.fonts.width(word) + 0.4) * em;
                marks.push(Mark::Text(
                    TextStyle::new(em).left(),
                    (from * width, 0.55 * em),
                    word.to_owned(),
                ));
                marks.push(Mark::Rule((start, 1.1 * em), to * width - start));
            }
            top = 2.5 * em;
        }
        let [title, subtitle] = &content.heading;
        top = self.headline(title, self.text(2.0).bold(), top, &mut marks);
        top = self.headline(
            subtitle,
            self.text(if is_puzzle { 0.92 } else { 1.15 }),
            top,
            &mut marks,
        );
        (marks, top + 0.4 * self.text(1.0).size)
    }

    /// Adds `text` to `marks`, centred under `top`, and returns the height at which it ends.
    ///
    /// A long text shrinks a little, then takes a second line, then shrinks to the least size, and
    /// then takes more lines, up to a quarter of the page.
    pub(super) fn headline(
        &self,
        text: &str,
        style: TextStyle,
        mut top: f64,
        marks: &mut Vec<Mark>,
    ) -> f64 {
        /// The distance from a line to the next, in ems.
        const LEADING: f64 = 1.4;
        let (phrase, width) = (
            Phrase::new(text, Colour::BLACK, style.bold, self.fonts),
            self.size.0,
        );
        let least = self.least_text.max(0.6 * self.text(1.0).size);
        let mut size = (width / phrase.width().max(1.0))
            .max(0.85 * style.size)
            .max(least)
            .min(style.size);
        loop {
            let lines: Vec<_> = phrase.lines(width / size, 0.0).collect();
            if lines.len() > 2 && size > least {
                size = (0.95 * size).max(least);
            } else if lines.iter().any(|line| line.1 * size > width + 0.01)
                || lines.len() > 2 && lines.len() as f64 * LEADING * size > self.size.1 / 4.0
            {
                size *= 0.95;
            } else {
                for (line, _) in lines {
                    marks.push(Mark::Text(
                        TextStyle { size, ..style },
                        (width / 2.0, top + 0.6 * size),
                        phrase.directed(line),
                    ));
                    top += LEADING * size;
                }
                return top;
            }
        }
    }
}

impl Template {
    /// The shortest unit that some of the drawings get. Notes that overflow count against it.
    pub(super) fn least_unit(&self, contents: &[Content]) -> f64 {
        // The last ones are of the highest level, and so the largest.
        let sample = contents
            .iter()
            .rev()
            .step_by(contents.len().div_ceil(SAMPLE).max(1));
        let fits = sample.map(|content| self.slot.fit(content));
        let units = fits.map(|fit| fit.unit / if fit.overflows { 2.0 } else { 1.0 });
        units.fold(f64::INFINITY, f64::min)
    }

    /// Whether each of `contents` is whole and legible in one slot.
    pub(super) fn suits(&self, contents: &[Content]) -> bool {
        /// The ems that the shortest label takes with a page number beside it.
        const LABEL: f64 = 10.4;
        self.slot.em.min(self.slot.size.0 / LABEL) >= self.slot.least_text
            && contents.iter().all(|content| {
                let fit = self.slot.fit(content);
                let is_legible = fit.unit >= content.smallest_unit.max(content.needed_unit);
                is_legible && !fit.overflows && fit.em >= self.slot.least_text
            })
    }
}

/// The blank edge of a page: 15 mm on A4, and half an inch on 6 by 9 inches.
pub(super) fn margin((width, height): (f64, f64)) -> f64 {
    (3.5 * em_of(width * height)).min(0.1 * width.min(height))
}

/// The size of ordinary text in so much `area`: 12 points on A4. It shrinks more slowly than the
/// paper does, since a small page is held no closer.
fn em_of(area: f64) -> f64 {
    let scale = (area / (A4.0 * A4.1)).sqrt();
    12.0 * scale.max(scale.sqrt())
}
