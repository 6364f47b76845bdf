//! Single elimination: a random draw, and only the winner of each tie goes on.

use std::cmp::Reverse;

use serde::Serialize;

use crate::rastros::referee::schedule::{Fixture, Played, Schedule};
use crate::sort;

/// The meeting of two bots in a round, or one bot's bye. A `Bot` is an index in the list of bots,
/// or a name.
#[derive(Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Tie<Bot = usize> {
    /// Who goes on.
    pub(crate) winner: Bot,
    /// Who goes out, unless this is a bye.
    pub(crate) loser: Option<Bot>,
    /// The games that each of those two won.
    pub(crate) score: [usize; 2],
    /// The numbers of its games.
    pub(crate) games: Vec<usize>,
}

/// The ties of each round, ending with the final.
pub(crate) type Bracket = Vec<Vec<Tie>>;

impl Schedule {
    /// Plays a knockout among `bots` bots. `play` gets games that may be played side by side.
    pub(crate) fn knockout<E>(
        &mut self,
        bots: usize,
        mut play: impl FnMut(Vec<Fixture>) -> Result<Vec<Played>, E>,
    ) -> Result<Bracket, E> {
        let mut draw: Vec<usize> = (0..bots).collect();
        self.random.shuffle(&mut draw);
        // All byes come in the first round, and leave a power of two for the second.
        let (byes, paired) = draw.split_at(bots.next_power_of_two() - bots);
        let mut pairings: Vec<Vec<usize>> = byes
            .chunks(1)
            .chain(paired.chunks(2))
            .map(Vec::from)
            .collect();
        self.random.shuffle(&mut pairings);

        let mut bracket = Bracket::new();
        while !pairings.is_empty() {
            // A drawn tie needs one more game, which uses up random numbers. So the openings of the
            // next tie are known only when this one ends. An odd number of games cannot be drawn,
            // and then all ties of the round can be played side by side.
            let together = if self.series.games().is_multiple_of(2) {
                1
            } else {
                pairings.len()
            };
            let mut round = Vec::new();
            for pairings in pairings.chunks(together) {
                round.extend(self.decide(pairings, &mut play)?);
            }
            let winners = |ties: &[Tie]| ties.iter().map(|tie| tie.winner).collect();
            pairings = round.chunks_exact(2).map(winners).collect();
            bracket.push(round);
        }
        Ok(bracket)
    }

    /// Finds who goes on from each of `pairings`. Each holds two bots, or a single one with a bye.
    fn decide<E>(
        &mut self,
        pairings: &[Vec<usize>],
        play: &mut impl FnMut(Vec<Fixture>) -> Result<Vec<Played>, E>,
    ) -> Result<Vec<Tie>, E> {
        let mut pairs: Vec<[usize; 2]> = pairings
            .iter()
            .filter_map(|pairing| pairing[..].try_into().ok())
            .collect();
        let mut played = Vec::new();
        // A drawn series is followed by one deciding game. Each time, the sides are chosen at random.
        for games in [self.series.games(), 1] {
            let mut fixtures = Vec::new();
            for bots in &mut pairs {
                if wins(bots[0], &played) == wins(bots[1], &played) {
                    self.random.shuffle(bots);
                    fixtures.extend(self.meet(*bots, games));
                }
            }
            played.extend(play(fixtures)?);
        }
        Ok(pairings
            .iter()
            .map(|pairing| Tie::of(pairing, &played))
            .collect())
    }
}

impl Tie {
    /// The result of `pairing`, whose games are among `played`.
    fn of(pairing: &[usize], played: &[Played]) -> Self {
        let mut bots = pairing.to_vec();
        sort::by_key(&mut bots, |&bot| Reverse(wins(bot, played)));
        let (winner, loser) = (bots[0], bots.get(1).copied());
        let games = played.iter().filter(|game| game.bots.contains(&winner));
        Self {
            winner,
            loser,
            score: [
                wins(winner, played),
                loser.map_or(0, |loser| wins(loser, played)),
            ],
            games: games.map(|game| game.number).collect(),
        }
    }
}

/// How many of the games `played` were won by `bot`.
fn wins(bot: usize, played: &[Played]) -> usize {
    played.iter().filter(|game| game.winner() == bot).count()
}
