//! Dividing pages into slots, and filling them with puzzles.

use super::content::{Content, are_cut_apart};
use super::frame::{Frame, em_of};
use super::mark::{Mark, moved};
use super::printable::Rendition;
use super::slot::Slot;
use crate::picture::ink::Coord;

/// How many puzzles are tried in each division of a page, to choose one division for all.
const SAMPLE: usize = 12;

/// A page, divided into equal slots.
pub(super) struct Template<'a> {
    pub(super) slot: Slot,
    /// The top left corner of each slot, in reading order.
    pub(super) corners: Vec<Coord>,
    /// If each slot has a heading of its own above it, that heading's frame and its height.
    own_heading: Option<(Frame<'a>, f64)>,
}

impl<'a> Frame<'a> {
    /// The pages of `contents`, so many to each.
    pub(super) fn pages(&self, contents: &[Content], per_page: usize) -> Vec<Vec<Mark>> {
        let words = ["continued", "continuação", "continuación"];
        let (continued, mut pages) = (self.layout.lang.pick(words), Vec::new());
        for group in sharing_a_template(contents, per_page) {
            let template = self.template(group, per_page);
            let (slot, mut used) = (template.slot, per_page);
            for content in group {
                let fit = slot.fit(content);
                let mut slots = vec![slot.set(content, fit, self.fonts)];
                slots.extend(slot.set_overflow(content, fit, continued, self.fonts));
                // Notes that overflow stay on their puzzle's page if they can.
                if used + slots.len() > per_page && slots.len() <= per_page {
                    used = per_page;
                }
                for mut marks in slots {
                    if used == per_page {
                        let is_shared = template.own_heading.is_none();
                        let heading = is_shared.then(|| content.heading.set(self).0);
                        pages.push(heading.unwrap_or_default());
                        used = 0;
                    }
                    if let Some((frame, height)) = &template.own_heading {
                        marks.splice(0..0, moved(content.heading.set(frame).0, (0.0, -height)));
                    }
                    let page = pages.last_mut().expect("a page was started");
                    page.extend(moved(marks, template.corners[used]));
                    used += 1;
                }
            }
        }
        pages
    }

    /// The pages of `answers`. Each page has as many as stay whole and legible, up to `max`.
    pub(super) fn dense_pages(&self, answers: &[Content], max: usize) -> Vec<Vec<Mark>> {
        /// The counts to try, each with the fewest answers in all that make it worthwhile.
        const COUNTS: [(usize, usize); 4] = [(9, 7), (6, 5), (4, 3), (2, 2)];
        let (mut pages, mut rest) = (Vec::new(), answers);
        while !rest.is_empty() {
            let next = |count: usize| &rest[..count.min(rest.len())];
            let is_good = |&(count, fewest): &(usize, usize)| {
                count <= max
                    && answers.len() >= fewest
                    && self.template(next(count), count).suits(next(count))
            };
            let per_page = COUNTS.into_iter().find(is_good).map_or(1, |found| found.0);
            pages.extend(self.pages(next(per_page), per_page));
            rest = &rest[next(per_page).len()..];
        }
        pages
    }

    /// The division into so many slots that draws `contents` largest.
    pub(super) fn template(&self, contents: &[Content], per_page: usize) -> Template<'a> {
        let has_puzzles = contents.iter().any(|it| it.rendition == Rendition::Puzzle);
        let templates = self.divisions(per_page).into_iter().map(|division| {
            if has_puzzles && are_cut_apart(self, per_page) {
                self.cut_apart(contents, division)
            } else {
                // Without a gap, the labels of the first row would look like part of the heading.
                let gap = if per_page > 1 { 0.4 * self.em } else { 0.0 };
                self.divided(self.heading_height(contents) + gap, division)
            }
        });
        // The first is the usual one, which another must clearly beat.
        let best = templates.reduce(|best, next| {
            let is_better = next.min_unit(contents) > 1.05 * best.min_unit(contents);
            if is_better { next } else { best }
        });
        best.expect("there is a usual division")
    }

    /// The columns and rows into which a page of so many slots can be divided, the usual ones first.
    pub(super) fn divisions(&self, per_page: usize) -> Vec<(usize, usize)> {
        let fewer = per_page.isqrt();
        let (tall, wide) = ((fewer, per_page / fewer), (per_page / fewer, fewer));
        let is_upright = self.paper.0 < self.paper.1;
        let mut divisions = vec![if is_upright { tall } else { wide }];
        for division in [tall, wide, (1, per_page), (per_page, 1)] {
            divisions.extend((!divisions.contains(&division)).then_some(division));
        }
        divisions
    }

    /// All of the frame under `top`, divided into so many columns and rows.
    pub(super) fn divided(&self, top: f64, division: (usize, usize)) -> Template<'a> {
        self.divided_by(self.gutter(), top, division)
    }

    /// The frame, divided into so many columns and rows with room for scissors between them, and
    /// for the heading of any of `contents` in each.
    fn cut_apart(&self, contents: &[Content], division: (usize, usize)) -> Template<'a> {
        let mut template = self.divided_by(1.6 * self.gutter(), 0.0, division);
        let piece = Self {
            size: template.slot.size,
            em: template.slot.em.min(0.8 * self.em),
            ..*self
        };
        let height = piece.heading_height(contents).min(0.7 * piece.size.1);
        template.slot.size.1 -= height;
        for corner in &mut template.corners {
            corner.1 += height;
        }
        template.own_heading = Some((piece, height));
        template
    }

    /// As [`Self::divided`], with this `gutter` between the slots.
    fn divided_by(&self, gutter: f64, top: f64, (columns, rows): (usize, usize)) -> Template<'a> {
        let share = |whole: f64, parts: usize| ((whole + gutter) / parts as f64 - gutter).max(1.0);
        let size = (share(self.size.0, columns), share(self.size.1 - top, rows));
        let corner = |index: usize| {
            let (column, row) = ((index % columns) as f64, (index / columns) as f64);
            (column * (size.0 + gutter), top + row * (size.1 + gutter))
        };
        let em = em_of(self.paper.0 * self.paper.1 / (columns * rows) as f64)
            .max(0.75 * self.text(1.0).size)
            .max(self.min_puzzle_text);
        Template {
            slot: Slot {
                size,
                em: em.min(size.0.min(size.1) / 6.0),
                min_text: self.min_puzzle_text,
                wanted_letters: self.wanted_letters(),
                in_a_row: columns > 1,
            },
            corners: (0..columns * rows).map(corner).collect(),
            own_heading: None,
        }
    }

    /// The height of the tallest heading of `contents`.
    fn heading_height(&self, contents: &[Content]) -> f64 {
        if self.layout.bare {
            return 0.0;
        }
        let runs = contents.chunk_by(|one, next| one.heading == next.heading);
        let heights = runs.map(|run| run[0].heading.set(self).1);
        heights.fold(0.0, f64::max)
    }
}

/// The groups of `contents` whose pages are divided alike. A puzzle that has a page to itself
/// starts right under its own heading, however tall those of the others are.
pub(super) fn sharing_a_template(
    contents: &[Content],
    per_page: usize,
) -> impl Iterator<Item = &[Content]> {
    contents.chunks(if per_page == 1 { 1 } else { usize::MAX })
}

impl Template<'_> {
    /// The shortest unit that a sample of `contents` gets. A puzzle whose notes overflow counts as
    /// half its size.
    pub(super) fn min_unit(&self, contents: &[Content]) -> f64 {
        // The last ones are of the highest level, and so the largest.
        let step = contents.len().div_ceil(SAMPLE).max(1);
        let fits = (contents.iter().rev().step_by(step)).map(|content| self.slot.fit(content));
        let units = fits.map(|fit| fit.unit / if fit.overflows { 2.0 } else { 1.0 });
        units.fold(f64::INFINITY, f64::min)
    }

    /// Whether each of `contents` is whole and legible in one slot.
    pub(super) fn suits(&self, contents: &[Content]) -> bool {
        /// The ems that the shortest label takes with a page number beside it.
        const LABEL: f64 = 10.4;
        let Slot { em, min_text, .. } = self.slot;
        em.min(self.slot.size.0 / LABEL) >= min_text
            && contents.iter().all(|content| {
                let fit = self.slot.fit(content);
                let min_unit = content.smallest_unit.max(content.unit_for_text(min_text));
                fit.unit >= min_unit && !fit.overflows && fit.em >= min_text
            })
    }
}
