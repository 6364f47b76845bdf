//! How well the computer plays.

use std::str::FromStr;

use super::game::joined;
use super::report::AnalyzedMove;
use super::{Budget, Cell, Engine, Game, Position, minimax};
use crate::random::{Random, Seed};

/// The strength of an opponent, from 1, a beginner, to 5, the engine: `"3".parse::<Level>()`.
///
/// ```
/// assert_eq!(tool::rastros::Level::new(5), Some(tool::rastros::Level::FULL));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// The text is not the number of a level.
///
/// ```
/// assert!("6".parse::<tool::rastros::Level>().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("choose a level from 1, the weakest, to 5")]
#[non_exhaustive]
pub struct LevelError;

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(number: &str) -> Result<Self, LevelError> {
        number.parse().ok().and_then(Self::new).ok_or(LevelError)
    }
}

impl Level {
    /// Level 3: a quick, shallow minimax.
    pub const QUICK: Self = Self(3);
    /// Level 5: the engine.
    pub const FULL: Self = Self(5);

    /// The level of this number, if there is one.
    #[must_use]
    pub fn new(number: u8) -> Option<Self> {
        (1..=5).contains(&number).then_some(Self(number))
    }

    /// From 1 to 5.
    #[must_use]
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The move of this level, or `None` in a finished game.
    ///
    /// Level 5 cannot lose as player 2 on 8x8, or as player 1 on 7x7, if it makes all of that
    /// side's moves. Only in other games does it use `engine` and `budget`.
    ///
    /// The other levels depend on `seed` and the moves so far alone,
    /// so a bot that is started anew for each move plays as the prompt does.
    pub fn choose(
        self,
        game: &Game,
        seed: &Seed,
        engine: &mut Engine,
        budget: &mut Budget<'_>,
    ) -> Option<Cell> {
        let position = game.position();
        let best = match self.0 {
            1 => best_at_a_glance(&position),
            2 => minimax::best_at_depth(&position, 1),
            3 => minimax::best_at_depth(&position, 4),
            4 => minimax::best_at_depth(&position, 10),
            _ => {
                let sure = AnalyzedMove::sure(game).map(|sure| sure.target);
                return sure.or_else(|| engine.best_move(&position, budget));
            }
        };
        let moves = joined(game.moves(), " ");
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
