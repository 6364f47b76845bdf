//! Choosing where each word goes.

use std::cmp::Reverse;

use super::board::{Board, Fit, Spot, axis_bit};
use crate::grid::{Direction, Point};
use crate::random::Random;
use crate::wordsearch::alphabet::Code;

/// The cells that are tried as a word's first, unless none of them will do.
const SURVEYED: usize = 1024;
/// How many of the best spots are kept for a word, and how many more at random: the best are
/// the most crowded, where other words appear by accident.
const KEPT: usize = 12;
/// The most words that one attempt takes back.
const RETREATS: usize = 30;

/// What an attempt looks for in a spot.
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
    /// The attempts that aim at a good puzzle, before the rest aim at any.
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

/// Lays every word, longest first, going back a bounded number of times. Returns whether it did.
pub(super) fn all(board: &mut Board<'_>, tactic: Tactic, random: &mut Random) -> bool {
    let pieces = &board.stock.pieces;
    // The spots not yet tried for each word on the board, and for the one that is next.
    let mut untried = vec![spots(board, &pieces[0].letters, tactic, random)];
    let mut retreats = 0;
    while let Some(options) = untried.last_mut() {
        let letters = &pieces[board.laid.len()].letters;
        if options.any(|spot| board.lay(letters, spot)) {
            match pieces.get(board.laid.len()) {
                Some(next) => untried.push(spots(board, &next.letters, tactic, random)),
                None => return true,
            }
        } else if retreats < RETREATS {
            retreats += 1;
            untried.pop();
            board.take_back();
        } else {
            break;
        }
    }
    false
}

/// Lays the words that can be laid at the first try, and returns the others' places in the list.
pub(super) fn left_over(board: &mut Board<'_>, random: &mut Random) -> Vec<usize> {
    let room = board.size.0.max(board.size.1);
    let pieces = board.stock.pieces.iter();
    let left = pieces.filter(|piece| {
        piece.letters.len() > room
            || !spots(board, &piece.letters, Tactic::Knitted, random)
                .any(|spot| board.lay(&piece.letters, spot))
    });
    left.map(|piece| piece.word).collect()
}

/// Some spots at which `letters` fit, the best first.
fn spots(
    board: &mut Board<'_>,
    letters: &[Code],
    tactic: Tactic,
    random: &mut Random,
) -> std::vec::IntoIter<Spot> {
    let taste = Taste::new(board, tactic, random);
    let (width, cells) = (board.size.0, board.grid.cells().len());
    let start = random.below(cells);
    let mut scored = Vec::new();
    for (seen, cell) in (start..cells).chain(0..start).enumerate() {
        if seen >= SURVEYED && !scored.is_empty() {
            break;
        }
        let first = Point::new(cell % width, cell / width);
        for &direction in board.stock.level.directions() {
            let spot = Spot { first, direction };
            if let Some(fit) = board.fit(letters, spot) {
                scored.push((
                    Reverse((taste.score(fit, direction, random), random.word())),
                    spot,
                ));
            }
        }
    }
    let mut spots = Vec::new();
    if scored.len() > 2 * KEPT {
        spots.extend((0..KEPT).map(|_| scored[random.below(scored.len())].1));
        scored.select_nth_unstable(KEPT);
        scored.truncate(KEPT);
    }
    scored.sort_unstable();
    spots.splice(..0, scored.into_iter().map(|(_, spot)| spot));
    spots.into_iter()
}

/// A tactic, applied to the next word on a board.
struct Taste {
    tactic: Tactic,
    /// How many more words run in each direction than in the least used one.
    surplus: [usize; 8],
    /// The axis of the first word.
    first_axis: Option<u8>,
    /// Whether this word looks for open space, so that the words do not all huddle together.
    keeps_apart: bool,
}

impl Taste {
    /// What `tactic` asks of the next word on `board`.
    fn new(board: &Board<'_>, tactic: Tactic, random: &mut Random) -> Self {
        let mut uses = [0; 8];
        let mut letters = 0;
        for laid in &board.laid {
            uses[laid.direction as usize] += 1;
            letters += laid.cells.len();
        }
        let allowed = board.stock.level.directions().iter();
        let least = allowed
            .map(|&direction| uses[direction as usize])
            .min()
            .unwrap_or(0);
        let is_roomy = 5 * letters < board.grid.cells().len();
        Self {
            tactic,
            surplus: uses.map(|count: usize| count.saturating_sub(least)),
            first_axis: board.laid.first().map(|laid| axis_bit(laid.direction)),
            keeps_apart: is_roomy && random.below(3) == 0,
        }
    }

    /// How good a spot is: the higher, the better.
    fn score(&self, fit: Fit, direction: Direction, random: &mut Random) -> isize {
        let shared = fit.crossings + fit.overlaps;
        let (gain, loss) = match self.tactic {
            Tactic::Varied => {
                let sameness = 4 * self.surplus[direction as usize].min(4) + 20 * fit.overlaps;
                if self.keeps_apart {
                    (random.below(4), sameness + 4 * shared + fit.sides)
                } else {
                    (10 * fit.crossings.min(2) + random.below(4), sameness)
                }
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
