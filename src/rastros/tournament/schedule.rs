//! The games that two bots play against each other: sides, openings and their order.

use serde::Serialize;

use super::record::Record;
use crate::random::{Random, Seed};
use crate::rastros::{Board, Cell, Game, Player};

/// The games of each meeting of two bots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Series {
    board: Board,
    games: usize,
    opening_plies: usize,
}

/// Why a series cannot be played.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum SeriesError {
    #[error("games must be from 1 to {MOST_GAMES}")]
    Games,
    #[error("openings must be from 0 to {0} moves on this board")]
    Openings(usize),
}

/// Far more games than anyone waits for, and few enough to report from memory.
pub(super) const MOST_GAMES: usize = 100_000;

impl Series {
    /// `games` games on `board`, each pair of them after `opening_plies` random moves.
    pub(crate) fn new(
        board: Board,
        games: usize,
        opening_plies: usize,
    ) -> Result<Self, SeriesError> {
        // A longer random walk seldom survives, and leaves little to play for.
        let longest = usize::from(board.size()).pow(2) / 2;
        if !(1..=MOST_GAMES).contains(&games) {
            Err(SeriesError::Games)
        } else if opening_plies > longest {
            Err(SeriesError::Openings(longest))
        } else {
            Ok(Self {
                board,
                games,
                opening_plies,
            })
        }
    }

    /// The board that the games are played on.
    pub(crate) const fn board(self) -> Board {
        self.board
    }

    /// The number of single games.
    pub(crate) const fn games(self) -> usize {
        self.games
    }

    /// The length of each random opening.
    pub(crate) const fn opening_plies(self) -> usize {
        self.opening_plies
    }

    /// A random opening that keeps away from the goals, and leaves no way to end the game at once.
    pub(super) fn opening(self, random: &mut Random) -> Game {
        let near = |player| self.board.goal(player).neighbours();
        let near_goals = near(Player::One) | near(Player::Two);
        let mut game = Game::new(self.board);
        while game.moves().len() < self.opening_plies || can_end_at_once(&game) {
            let open = |cell: &Cell| cell.bit() & near_goals == 0;
            let moves: Vec<Cell> = game.position().legal_moves().filter(open).collect();
            let goes_on = game.moves().len() < self.opening_plies
                && random
                    .choose(&moves)
                    .is_some_and(|&to| game.play(to).is_ok());
            if !goes_on {
                game = Game::new(self.board);
            }
        }
        game
    }
}

/// Whether `game` is over, or could be after one move.
fn can_end_at_once(game: &Game) -> bool {
    let position = game.position();
    let ends = |target| position.after(target).outcome().is_some();
    position.outcome().is_some() || position.legal_moves().any(ends)
}

/// A game to be played.
#[derive(Debug)]
pub(crate) struct Fixture {
    /// Its place in the whole match or tournament, from 1.
    pub(crate) number: usize,
    /// Players 1 and 2, as places in the list of bots.
    pub(crate) bots: [usize; 2],
    /// The moves that are made for them.
    pub(crate) opening: Game,
}

/// A game that was played.
#[derive(Debug, Serialize)]
pub(crate) struct Played {
    /// Its place in the whole match or tournament, from 1.
    pub(crate) number: usize,
    /// Players 1 and 2, as places in the list of bots.
    #[serde(skip)]
    pub(crate) bots: [usize; 2],
    #[serde(flatten)]
    pub(crate) record: Record,
}

impl Played {
    /// The bot that won.
    pub(crate) fn winner(&self) -> usize {
        self.bots[usize::from(self.record.winning_side != 1)]
    }

    /// The bot that lost.
    pub(crate) fn loser(&self) -> usize {
        self.bots[usize::from(self.record.winning_side == 1)]
    }
}

/// Hands out games one by one, and keeps their results.
pub(crate) struct Schedule<'a, E> {
    pub(super) series: Series,
    pub(super) random: Random,
    pub(super) played: Vec<Played>,
    play: &'a mut dyn FnMut(&Fixture) -> Result<Record, E>,
}

impl<'a, E> Schedule<'a, E> {
    /// A schedule whose games `play` decides.
    pub(crate) fn new(
        series: Series,
        seed: &Seed,
        play: &'a mut dyn FnMut(&Fixture) -> Result<Record, E>,
    ) -> Self {
        Self {
            series,
            random: Random::new(seed),
            played: Vec::new(),
            play,
        }
    }

    /// Plays `games` games, the first with `bots` as players 1 and 2. Sides alternate, so that
    /// each opening is played from both.
    pub(crate) fn meet(&mut self, mut bots: [usize; 2], games: usize) -> Result<(), E> {
        let mut opening = Game::new(self.series.board);
        for game in 0..games {
            if game.is_multiple_of(2) {
                opening = self.series.opening(&mut self.random);
            }
            let number = self.played.len() + 1;
            let record = (self.play)(&Fixture {
                number,
                bots,
                opening: opening.clone(),
            })?;
            self.played.push(Played {
                number,
                bots,
                record,
            });
            bots.reverse();
        }
        Ok(())
    }

    /// Has each of `bots` bots meet every other.
    pub(crate) fn round_robin(&mut self, bots: usize) -> Result<(), E> {
        for one in 0..bots {
            for other in one + 1..bots {
                self.meet([one, other], self.series.games)?;
            }
        }
        Ok(())
    }

    /// The games, in the order played.
    pub(crate) fn finish(self) -> Vec<Played> {
        self.played
    }
}
