//! Single elimination: a random draw, and only the winner of each tie goes on.

use std::ops::Range;

use super::schedule::Schedule;

/// One place in a round. Bots are places in the list of bots.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Tie {
    /// Who goes on.
    pub(crate) winner: usize,
    /// Who goes out, unless this is a bye.
    pub(crate) loser: Option<usize>,
    /// The games that each of those two won.
    pub(crate) score: [usize; 2],
    /// Where the games are in the list of all games.
    pub(crate) games: Range<usize>,
}

/// The ties of each round, ending with the final.
pub(crate) type Bracket = Vec<Vec<Tie>>;

impl<E> Schedule<'_, E> {
    /// Plays a knockout among `bots` bots.
    pub(crate) fn knockout(&mut self, bots: usize) -> Result<Bracket, E> {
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
            let round = places.iter().map(|place| self.decide(place));
            let round: Vec<Tie> = round.collect::<Result<_, E>>()?;
            let winners = |ties: &[Tie]| ties.iter().map(|tie| tie.winner).collect();
            places = round.chunks_exact(2).map(winners).collect();
            bracket.push(round);
        }
        Ok(bracket)
    }

    /// Finds who goes on from `place`, which holds two bots or a single one with a bye.
    fn decide(&mut self, place: &[usize]) -> Result<Tie, E> {
        let start = self.played.len();
        let Ok(mut bots) = <[usize; 2]>::try_from(place) else {
            return Ok(Tie {
                winner: place[0],
                loser: None,
                score: [0, 0],
                games: start..start,
            });
        };
        // The series is followed by one deciding game if it ends level. Sides are drawn for both.
        for games in [self.series.games(), 1] {
            self.random.shuffle(&mut bots);
            self.meet(bots, games)?;
            if self.wins(bots[0], start) != self.wins(bots[1], start) {
                break;
            }
        }
        bots.sort_by_key(|&bot| self.wins(bot, start));
        let [loser, winner] = bots;
        Ok(Tie {
            winner,
            loser: Some(loser),
            score: [winner, loser].map(|bot| self.wins(bot, start)),
            games: start..self.played.len(),
        })
    }

    /// The games that `bot` has won, leaving out the first `skipped` of the tournament.
    fn wins(&self, bot: usize, skipped: usize) -> usize {
        let games = self.played[skipped..].iter();
        games.filter(|game| game.winner() == bot).count()
    }
}
