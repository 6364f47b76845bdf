//! The games that two bots play against each other: sides, openings and their order.

use std::ops::Range;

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
    /// Whether every meeting has the same openings.
    pub(crate) same_openings: bool,
}

/// Why a series cannot be played.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum SeriesError {
    #[error("games must be from 1 to {MAX_GAMES}")]
    Games,
    #[error("openings must be from 0 to {0} moves on this board")]
    Openings(usize),
}

/// The most games in one contest. Nobody waits for so many, and all their results still fit in memory.
pub(super) const MAX_GAMES: usize = 100_000;

impl Series {
    /// `games` games on `board`, each pair of them after `opening_plies` random moves.
    pub(crate) fn new(
        board: Board,
        games: usize,
        opening_plies: usize,
    ) -> Result<Self, SeriesError> {
        // Longer random openings nearly always end the game, or leave little to play for.
        let max_plies = usize::from(board.size()).pow(2) / 2;
        if !(1..=MAX_GAMES).contains(&games) {
            Err(SeriesError::Games)
        } else if opening_plies > max_plies {
            Err(SeriesError::Openings(max_plies))
        } else {
            Ok(Self {
                board,
                games,
                opening_plies,
                same_openings: false,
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

    /// A random opening that keeps away from the goals, and after which no move ends the game.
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
    /// Its number in the whole match or tournament, from 1.
    pub(crate) number: usize,
    /// Players 1 and 2, as indices in the list of bots.
    pub(crate) bots: [usize; 2],
    /// The random moves with which the game starts.
    pub(crate) opening: Game,
}

impl Fixture {
    /// The seed that the bots of this game are given, in a contest of `seed`.
    pub(crate) fn seed(&self, seed: &Seed) -> String {
        format!("{seed}/{}", self.number)
    }
}

/// A game that was played.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Played {
    /// Its number in the whole match or tournament, from 1.
    pub(crate) number: usize,
    /// Players 1 and 2, as indices in the list of bots.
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

/// Numbers the games of one contest, and draws their openings.
pub(crate) struct Schedule {
    pub(super) series: Series,
    pub(super) random: Random,
    seed: Seed,
    /// How many games have been handed out.
    games: usize,
}

impl Schedule {
    /// The schedule that `seed` stands for.
    pub(crate) fn new(series: Series, seed: &Seed) -> Self {
        Self {
            series,
            random: Random::new(seed),
            seed: seed.clone(),
            games: 0,
        }
    }

    /// `games` games, the first with `bots` as players 1 and 2. Sides alternate, so that each
    /// opening is played from both.
    pub(crate) fn meet(&mut self, mut bots: [usize; 2], games: usize) -> Vec<Fixture> {
        let mut opening = Game::new(self.series.board);
        let mut fixtures = Vec::new();
        let mut anew = self.series.same_openings.then(|| Random::new(&self.seed));
        for game in 0..games {
            if game.is_multiple_of(2) {
                opening = self
                    .series
                    .opening(anew.as_mut().unwrap_or(&mut self.random));
            }
            self.games += 1;
            fixtures.push(Fixture {
                number: self.games,
                bots,
                opening: opening.clone(),
            });
            bots.reverse();
        }
        fixtures
    }

    /// The games of the bots `entrants` against each other, and against all that entered earlier.
    pub(super) fn round_robin(&mut self, entrants: Range<usize>) -> Vec<Fixture> {
        let Range { start, end } = entrants;
        (0..end)
            .flat_map(|one| (start.max(one + 1)..end).map(move |other| [one, other]))
            .flat_map(|bots| self.meet(bots, self.series.games))
            .collect()
    }

    /// The games of the first bot against each other one of `entrants`.
    pub(super) fn gauntlet(&mut self, entrants: Range<usize>) -> Vec<Fixture> {
        (entrants.start.max(1)..entrants.end)
            .flat_map(|other| self.meet([0, other], self.series.games))
            .collect()
    }
}
