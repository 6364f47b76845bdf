//! Single elimination: a random draw, and only the winner of each tie goes on.

use std::cmp::Reverse;

use serde::Serialize;

use crate::rastros::referee::schedule::{Fixture, Played, Schedule};

/// One place in a round. A `Bot` is its place in the list of bots, or its name.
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
        let mut places: Vec<Vec<usize>> = byes
            .chunks(1)
            .chain(paired.chunks(2))
            .map(Vec::from)
            .collect();
        self.random.shuffle(&mut places);

        let mut bracket = Bracket::new();
        while !places.is_empty() {
            // A level tie takes a further game and further random numbers, so the next tie is not
            // known until it ends. An odd series cannot end level, and its ties are played together.
            let together = if self.series.games().is_multiple_of(2) {
                1
            } else {
                places.len()
            };
            let mut round = Vec::new();
            for places in places.chunks(together) {
                round.extend(self.decide(places, &mut play)?);
            }
            let winners = |ties: &[Tie]| ties.iter().map(|tie| tie.winner).collect();
            places = round.chunks_exact(2).map(winners).collect();
            bracket.push(round);
        }
        Ok(bracket)
    }

    /// Finds who goes on from each of `places`, which hold two bots or a single one with a bye.
    fn decide<E>(
        &mut self,
        places: &[Vec<usize>],
        play: &mut impl FnMut(Vec<Fixture>) -> Result<Vec<Played>, E>,
    ) -> Result<Vec<Tie>, E> {
        let mut pairs: Vec<[usize; 2]> = places
            .iter()
            .filter_map(|place| place[..].try_into().ok())
            .collect();
        let mut played = Vec::new();
        // The series is followed by one deciding game if it ends level. Sides are drawn for both.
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
        Ok(places.iter().map(|place| Tie::of(place, &played)).collect())
    }
}

impl Tie {
    /// What came of `place`, whose games are among `played`.
    fn of(place: &[usize], played: &[Played]) -> Self {
        let mut bots = place.to_vec();
        bots.sort_by_key(|&bot| Reverse(wins(bot, played)));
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

/// How many of `played` `bot` won.
fn wins(bot: usize, played: &[Played]) -> usize {
    played.iter().filter(|game| game.winner() == bot).count()
}
