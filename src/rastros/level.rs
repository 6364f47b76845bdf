//! Opponents weaker than the engine.

use std::str::FromStr;

use super::game::joined;
use super::minimax;
use super::{Cell, Game, Position};
use crate::random::{Random, Seed};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Level {
    /// Levels 1 to 4.
    Limited(Foresight),
    /// Level 5: the engine.
    Full,
}

/// How far ahead a weak opponent looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Foresight {
    /// Sees a game that ends on this very move, and otherwise wanders.
    Glance,
    /// Minimax over this many moves.
    Moves(u32),
}

/// Levels 1 to 5.
const LEVELS: [Level; 5] = [
    Level::Limited(Foresight::Glance),
    Level::Limited(Foresight::Moves(1)),
    Level::Limited(Foresight::QUICK),
    Level::Limited(Foresight::Moves(10)),
    Level::Full,
];

/// The text is not the number of a level.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("choose a level from 1, the weakest, to 5")]
pub(crate) struct NoSuchLevel;

impl FromStr for Level {
    type Err = NoSuchLevel;

    fn from_str(number: &str) -> Result<Self, NoSuchLevel> {
        let index = number.parse::<usize>().ok().and_then(|n| n.checked_sub(1));
        index
            .and_then(|index| LEVELS.get(index).copied())
            .ok_or(NoSuchLevel)
    }
}

impl Foresight {
    /// The shallow search behind `jog2`.
    pub(crate) const QUICK: Self = Self::Moves(4);

    /// One of the moves that look best, or `None` in a finished game.
    ///
    /// The choice depends only on `seed` and the moves so far, so a bot that is started anew for
    /// each move plays as the prompt does.
    pub(crate) fn choose(self, game: &Game, seed: &Seed) -> Option<Cell> {
        let best = match self {
            Self::Glance => best_at_a_glance(&game.position()),
            Self::Moves(depth) => minimax::best_at_depth(&game.position(), depth),
        };
        let moves = joined(game.moves().iter().copied(), " ");
        let mut random = Random::new(&format!("{seed}/{moves}").as_str().into());
        random.choose(&best).copied()
    }
}

/// The moves that win at once, or else those that do not lose at once, or else all.
fn best_at_a_glance(position: &Position) -> Vec<Cell> {
    let score = |&target: &Cell| match position.after(target).outcome() {
        Some(outcome) if outcome.winner == position.mover() => 1,
        Some(_) => -1,
        None => 0,
    };
    let top = position.legal_moves().map(|target| score(&target)).max();
    position
        .legal_moves()
        .filter(|target| Some(score(target)) == top)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rastros::samples::{cell, game};

    fn weak_levels() -> impl Iterator<Item = Foresight> {
        LEVELS.into_iter().filter_map(|level| match level {
            Level::Limited(foresight) => Some(foresight),
            Level::Full => None,
        })
    }

    #[test]
    fn every_level_takes_a_win_and_avoids_an_own_goal() {
        for (level, seed) in weak_levels().flat_map(|l| (0..20).map(move |s| (l, Seed::from(s)))) {
            assert_eq!(level.choose(&game("f6 f7 g7"), &seed), Some(cell("h8")));
            assert_ne!(level.choose(&game("f6 g7"), &seed), Some(cell("h8")));
            assert_eq!(level.choose(&game("f6 g7 h8"), &seed), None);
        }
    }

    #[test]
    fn only_1_to_5_are_levels() {
        assert_eq!("5".parse(), Ok(Level::Full));
        for text in ["0", "6", "-1", "", "easy"] {
            assert_eq!(text.parse::<Level>(), Err(NoSuchLevel));
        }
    }
}
