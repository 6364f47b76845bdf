//! Choosing where each word goes.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::finder::axis_bit;
use super::layout::{Fit, Laid, Layout, Placement};
use crate::grid::{Direction, Point};
use crate::level::Level;
use crate::random::Random;
use crate::wordsearch::alphabet::Code;

/// How many cells are tried as a word's first. The search goes on only if none of them will do.
const SURVEYED: usize = 1024;
/// How many of a word's best placements are kept. As many again are kept at random, because the best
/// are in crowded spots, where all of them may spell some other word by accident.
const KEPT: usize = 12;
/// The most times that one attempt backtracks.
const MAX_BACKTRACKS: usize = 30;

/// What an attempt looks for in a placement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tactic {
    /// A good puzzle: crossings, every direction in use, and words all over the grid.
    Varied,
    /// As many shared letters as can be had.
    Knitted,
    /// Words side by side and end to end, which fills a grid that crossings cannot.
    Stacked,
}

impl Tactic {
    /// How many attempts aim at a good puzzle. Later ones settle for any that fits.
    pub(super) const VARIED_ATTEMPTS: usize = 12;

    /// The tactic of the attempt with this number.
    pub(super) fn of(attempt: usize) -> Self {
        match attempt % 4 {
            _ if attempt < Self::VARIED_ATTEMPTS => Self::Varied,
            0 | 1 => Self::Knitted,
            2 => Self::Varied,
            _ => Self::Stacked,
        }
    }
}

/// Lays every word, longest first, with bounded backtracking. Returns whether it did.
pub(super) fn all(layout: &mut Layout<'_>, tactic: Tactic, random: &mut Random) -> bool {
    let to_place = &layout.prepared.to_place;
    // The placements not yet tried for each word on the layout, and for the one that is next.
    let mut untried = vec![placements(layout, &to_place[0].letters, tactic, random)];
    let mut backtracks = 0;
    while let Some(options) = untried.last_mut() {
        let word = &to_place[layout.laid.len()];
        if options.any(|placement| layout.lay(word, placement)) {
            match to_place.get(layout.laid.len()) {
                Some(next) => untried.push(placements(layout, &next.letters, tactic, random)),
                None => return true,
            }
        } else if backtracks < MAX_BACKTRACKS {
            backtracks += 1;
            untried.pop();
            layout.take_back();
        } else {
            break;
        }
    }
    false
}

/// Lays the words that can be laid at the first try, and returns the others' places in the list.
pub(super) fn left_over(layout: &mut Layout<'_>, random: &mut Random) -> Vec<usize> {
    let room = layout.size.0.max(layout.size.1);
    let to_place = layout.prepared.to_place.iter();
    let left = to_place.filter(|one| {
        one.letters.len() > room
            || !placements(layout, &one.letters, Tactic::Knitted, random)
                .any(|placement| layout.lay(one, placement))
    });
    left.map(|one| one.word).collect()
}

/// Some placements at which `letters` fit, the best first.
fn placements(
    layout: &mut Layout<'_>,
    letters: &[Code],
    tactic: Tactic,
    random: &mut Random,
) -> std::vec::IntoIter<Placement> {
    let scorer = Scorer::new(layout, tactic, random);
    let (width, cells) = (layout.size.0, layout.grid.cells().len());
    let (start, options) = (random.below(cells), layout.prepared.options);
    let mut ranked = Vec::new();
    for (seen, cell) in (start..cells).chain(0..start).enumerate() {
        if seen >= SURVEYED && !ranked.is_empty() {
            break;
        }
        let first = Point::new(cell % width, cell / width);
        for &direction in options.allowed_directions() {
            let placement = Placement { first, direction };
            if let Some(fit) = layout.fit(letters, placement)
                && (options.level() != Level::One || fit.crossings + fit.overlaps == 0)
            {
                let score = scorer.score(fit, zone(layout, fit.middle), direction, random);
                ranked.push((Reverse((score, random.word())), placement));
            }
        }
    }
    let mut placements = Vec::new();
    if ranked.len() > 2 * KEPT {
        placements.extend((0..KEPT).map(|_| ranked[random.below(ranked.len())].1));
        ranked.select_nth_unstable(KEPT);
        ranked.truncate(KEPT);
    }
    ranked.sort_unstable();
    placements.splice(..0, ranked.into_iter().map(|(_, placement)| placement));
    placements.into_iter()
}

/// A tactic, applied to the next word on a layout.
struct Scorer {
    tactic: Tactic,
    /// How many more words run in each direction than in the least used one.
    surplus: [usize; 8],
    /// The axis of the first word.
    first_axis: Option<u8>,
    /// How many words have their middle in each [`zone`].
    crowds: BTreeMap<usize, usize>,
}

/// The part of the grid that a cell is in: its row at level 1, and else one of nine blocks.
fn zone(layout: &Layout<'_>, (x, y): (usize, usize)) -> usize {
    match layout.prepared.options.level() {
        Level::One => y,
        _ => 3 * y / layout.size.1 * 3 + 3 * x / layout.size.0,
    }
}

impl Scorer {
    /// What `tactic` asks of the next word on `layout`.
    fn new(layout: &Layout<'_>, tactic: Tactic, random: &mut Random) -> Self {
        let (mut uses, mut letters, mut crowds) = ([0; 8], 0, BTreeMap::new());
        let options = layout.prepared.options;
        for Laid { direction, cells } in &layout.laid {
            uses[*direction as usize] += 1;
            letters += cells.len();
            let Point { x, y } = cells[cells.len() / 2].0;
            *crowds.entry(zone(layout, (x, y))).or_default() += 1;
        }
        let directions = options.allowed_directions().iter();
        let least = directions.map(|&direction| uses[direction as usize]).min();
        // This draw decides nothing, but without it every seed would give another puzzle.
        if 5 * letters < layout.grid.cells().len() {
            random.below(3);
        }
        Self {
            tactic,
            surplus: uses.map(|count: usize| count.saturating_sub(least.unwrap_or(0))),
            first_axis: layout.laid.first().map(|laid| axis_bit(laid.direction)),
            crowds,
        }
    }

    /// How good a placement is: the higher, the better.
    fn score(&self, fit: Fit, zone: usize, direction: Direction, random: &mut Random) -> isize {
        let shared = fit.crossings + fit.overlaps;
        let surplus = self.surplus[direction as usize].min(4);
        let (gain, loss) = match self.tactic {
            // It matters most that words do not touch end to end, and that every direction is used.
            // Next comes an empty part of the grid, and last the crossings.
            Tactic::Varied => {
                let crowd = self.crowds.get(&zone).unwrap_or(&0);
                (
                    10 * fit.crossings.min(2) + random.below(4),
                    25 * (4 * surplus + 4 * fit.touches + crowd + fit.overlaps),
                )
            }
            Tactic::Knitted => (8 * shared + fit.sides + fit.ends + random.below(6), 0),
            Tactic::Stacked => {
                let is_parallel = self
                    .first_axis
                    .map_or(axis_bit(direction) & STRAIGHT != 0, |axis| {
                        axis == axis_bit(direction)
                    });
                (
                    20 * usize::from(is_parallel) + 4 * fit.ends + fit.sides + random.below(2),
                    0,
                )
            }
        };
        gain.cast_signed() - loss.cast_signed()
    }
}

/// The axes that are not diagonal.
const STRAIGHT: u8 = axis_bit(Direction::East) | axis_bit(Direction::South);
