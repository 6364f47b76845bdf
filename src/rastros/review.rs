//! Finds the moves of a game that gave away a proved win.

use serde::Serialize;

use super::game::round_after;
use super::{Budget, Cell, Engine, Game, Player};

/// What a move did to its player's chances. Only proofs count.
///
/// ```
/// # let mut game = tool::rastros::Game::new(tool::rastros::Board::STANDARD);
/// # game.play("d4".parse().unwrap()).unwrap();
/// # use tool::rastros::{Budget, Engine, Judgement};
/// let review = Engine::new().review(&game, Budget::for_move);
/// assert_eq!(review.moves[0].judgement, Judgement::AlreadyLost);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Judgement {
    /// The player wins with best play, before it and after it.
    KeptWin,
    /// The player could have won, and now cannot.
    GaveAwayWin,
    /// No move would have won.
    AlreadyLost,
    /// The budget did not settle it.
    Unproved,
    /// The referee made it, as part of a random opening.
    Opening,
}

/// One move of a game, judged.
///
/// ```
/// # let mut game = tool::rastros::Game::new(tool::rastros::Board::STANDARD);
/// # game.play("d4".parse().unwrap()).unwrap();
/// # use tool::rastros::{Budget, Engine, Player};
/// let first = &Engine::new().review(&game, Budget::for_move).moves[0];
/// assert_eq!((first.round, first.player), (1, Player::One));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ReviewedMove {
    /// Its round, from 1.
    pub round: usize,
    /// Who made it.
    pub player: Player,
    /// Where the piece went.
    #[serde(rename = "move")]
    pub target: Cell,
    /// What it did to the player's chances.
    #[serde(rename = "verdict")]
    pub judgement: Judgement,
    /// The moves that are proved to keep a win which this one gave away.
    pub better: Vec<Cell>,
}

/// A game, judged. It prints and serializes as `tool rastros review` shows it.
///
/// ```
/// # let mut game = tool::rastros::Game::new(tool::rastros::Board::STANDARD);
/// # game.play("d4".parse().unwrap()).unwrap();
/// # use tool::rastros::{Budget, Engine};
/// let review = Engine::new().review(&game, Budget::for_move);
/// assert!(review.to_string().contains("d4"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Review {
    /// The names of players 1 and 2, if they are known.
    pub players: Option<[String; 2]>,
    /// Every move, in order.
    pub moves: Vec<ReviewedMove>,
}

impl Engine {
    /// Judges each move of `game`. Every search gets a new `budget()`.
    pub fn review<'a>(&mut self, game: &Game, budget: impl FnMut() -> Budget<'a>) -> Review {
        self.review_after(0, game, budget)
    }

    /// The same for a game whose first `opening` moves were made for the players.
    pub(crate) fn review_after<'a>(
        &mut self,
        opening: usize,
        game: &Game,
        mut budget: impl FnMut() -> Budget<'a>,
    ) -> Review {
        let mut winner_after = self.winner(&game.position(), &mut budget());
        let mut moves = Vec::new();
        // Late positions are the easy ones, and their proofs in the table shorten the earlier ones.
        for (length, &target) in game.moves().iter().enumerate().rev() {
            let position = game.up_to(length).position();
            let player = position.mover();
            let is_kept = winner_after == Some(player);
            let winner = if length < opening {
                None
            } else {
                (is_kept.then_some(player)).or_else(|| self.winner(&position, &mut budget()))
            };
            // A move is called a mistake only if a better one has been proved.
            let better = if winner == Some(player) && winner_after == Some(player.opponent()) {
                self.winning_moves(&position, &mut budget())
            } else {
                Vec::new()
            };
            let judgement = match winner {
                _ if length < opening => Judgement::Opening,
                _ if is_kept => Judgement::KeptWin,
                _ if !better.is_empty() => Judgement::GaveAwayWin,
                Some(winner) if winner != player => Judgement::AlreadyLost,
                _ => Judgement::Unproved,
            };
            moves.push(ReviewedMove {
                round: round_after(length),
                player,
                target,
                judgement,
                better,
            });
            winner_after = winner;
        }
        moves.reverse();
        Review {
            players: None,
            moves,
        }
    }
}
