//! Tries the follower in real games, under the literal rules.

use super::follower::{Detour, Follower};
use super::strategy::Strategy;
use crate::random::Random;
use crate::rastros::game::joined;
use crate::rastros::{Cell, Position};

/// In how many moves out of four an opponent plays the kind of move that it prefers. The other
/// moves are random, and lead it somewhere new.
const TASTE_IN_FOUR: usize = 3;

/// Games that the strategy won, and the detours that their losers took.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) games: u64,
    /// Steps into an idle pair or a pairing, or next to the winner's goal.
    pub(crate) pairs: u64,
    /// Steps on the door of a pocket that the winner then entered.
    pub(crate) doors: u64,
}

/// A game in which the strategy lost, or had no legal answer.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the strategy fails after the moves \"{}\"; build it anew", joined(.0, " "))]
pub(crate) struct SparringError(Vec<Cell>);

/// Narrows the loser's legal moves to those that are to be tried.
type Opponent<'a> = &'a mut dyn FnMut(&Follower<'_>, &mut Vec<Cell>);

impl Tally {
    /// Plays `strategy` against every possible opponent.
    pub(crate) fn of_every_game(strategy: Strategy<'_>) -> Result<Self, SparringError> {
        let mut tally = Self::default();
        tally.start(strategy, &mut |_, _| ()).map(|()| tally)
    }

    /// Plays `games` against three opponents in turn: one prefers detours, one prefers to stay in
    /// the proof, and one moves at random. All put off losing by a goal, which would end the test
    /// early.
    pub(crate) fn of_random_games(
        strategy: Strategy<'_>,
        games: u64,
        random: &mut Random,
    ) -> Result<Self, SparringError> {
        let (mut tally, goal) = (Self::default(), strategy.board.goal(strategy.winner));
        for taste in (0..games).map(|game| [Some(true), Some(false), None][(game % 3) as usize]) {
            tally.start(strategy, &mut |follower, moves| {
                prefer(moves, |to| to.bit() & (goal.neighbours() | goal.bit()) == 0);
                if random.below(4) < TASTE_IN_FOUR {
                    prefer(moves, |to| Some(follower.detour(to).is_some()) == taste);
                }
                moves[0] = moves[random.below(moves.len())];
                moves.truncate(1);
            })?;
        }
        Ok(tally)
    }

    /// Plays the games that `opponent` picks.
    fn start(
        &mut self,
        strategy: Strategy<'_>,
        opponent: Opponent<'_>,
    ) -> Result<(), SparringError> {
        let (follower, first) = Follower::new(strategy).ok_or(SparringError(Vec::new()))?;
        self.play(
            &follower,
            Position::start(strategy.board),
            first.as_slice(),
            opponent,
        )
    }

    /// Makes `moves`, after which the loser is to move, and plays on.
    fn play(
        &mut self,
        follower: &Follower<'_>,
        position: Position,
        moves: &[Cell],
        opponent: Opponent<'_>,
    ) -> Result<(), SparringError> {
        let failure = |later: &[Cell]| SparringError([moves, later].concat());
        let position = moves.iter().try_fold(position, |at, &to| at.play(to));
        let position = position.map_err(|_| failure(&[]))?;
        if let Some(outcome) = position.outcome() {
            self.games += 1;
            return (outcome.winner == follower.strategy.winner)
                .then_some(())
                .ok_or_else(|| failure(&[]));
        }
        let mut targets = position.legal_moves().collect();
        opponent(follower, &mut targets);
        for target in targets {
            let (mut follower, mut round) = (follower.clone(), vec![target]);
            if position.after(target).outcome().is_none() {
                match follower.detour(target) {
                    Some((_, Detour::Pair(_))) => self.pairs += 1,
                    Some((_, Detour::Door(..))) => self.doors += 1,
                    None => {}
                }
                round.push(follower.answer(target).ok_or_else(|| failure(&[target]))?);
            }
            (self.play(&follower, position, &round, opponent))
                .map_err(|later| failure(&later.0))?;
        }
        Ok(())
    }
}

/// Keeps the `moves` that are `liked`, if any is.
fn prefer(moves: &mut Vec<Cell>, liked: impl Fn(Cell) -> bool) {
    if moves.iter().any(|&target| liked(target)) {
        moves.retain(|&target| liked(target));
    }
}

#[cfg(test)]
mod tests {
    use super::super::strategy;
    use super::*;
    use crate::rastros::{Board, Budget, Engine, Player};

    #[test]
    fn from_every_start_of_5x5_a_new_strategy_beats_every_opponent() {
        let small = Board::of_size(5).unwrap();
        let starts = Cell::each(small.cells() & !small.goal(Player::One).neighbours());
        let boards: Vec<_> = starts.flat_map(|start| small.starting_on(start)).collect();
        let table = &strategy::build(&boards, &mut Budget::unlimited()).unwrap();
        let (mut doors, mut second_players) = (0, 0);
        for board in boards {
            let winner = Engine::new().winner(&Position::start(board), &mut Budget::unlimited());
            let winner = winner.unwrap();
            let strategy = Strategy {
                board,
                winner,
                table,
            };
            doors += Tally::of_every_game(strategy).unwrap().doors;
            second_players += usize::from(winner == Player::Two);
        }
        assert!(doors > 0 && second_players > 0);
    }

    #[test]
    fn a_wrong_table_fails_both_checks() {
        let strategy = Strategy {
            table: &[0; 64],
            ..Strategy::built_in(Board::of_size(7).unwrap()).unwrap()
        };
        assert_eq!(strategy.proof(), None);
        assert!(Tally::of_random_games(strategy, 150, &mut Random::new(&1.into())).is_err());
    }
}
