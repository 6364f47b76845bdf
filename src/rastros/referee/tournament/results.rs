//! The outcome of a match or a tournament. These are the fields of its JSON.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

use super::knockout::{Bracket, Tie};
use super::standings::{Score, Standing, standings};
use crate::random::Seed;
use crate::rastros::referee::record::Reason;
use crate::rastros::referee::schedule::Played;
use crate::sort;

/// What kind of contest was played.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Contest {
    Match,
    RoundRobin,
    Gauntlet,
    /// The bracket is empty unless the final was played.
    Knockout(Bracket),
}

/// Everything that is reported.
#[derive(Default, Serialize)]
pub(crate) struct Results<'a> {
    #[serde(skip)]
    pub(super) is_match: bool,
    /// Whether games remain to be played.
    pub(super) interrupted: bool,
    pub(super) games: &'a [Played],
    /// In a match, in the order given. In a tournament, the best first.
    pub(crate) totals: Vec<Standing>,
    /// How many games ended in each way.
    pub(super) reasons: BTreeMap<Reason, usize>,
    seed: Option<String>,
    /// In a match or a gauntlet, how the first bot did.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) score: Option<Score>,
    /// In a round-robin, the games that each bot won against each, in the order of `totals`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) crosstable: Vec<Vec<Option<usize>>>,
    /// The ties of each round of a knockout.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) bracket: Vec<Vec<Tie<&'a str>>>,
    /// Who won a knockout or a round-robin. Several bots can share the top of a round-robin.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) champions: Vec<String>,
}

impl<'a> Results<'a> {
    /// The results of `games` among the bots called `names`, of which those with the indices in
    /// `absent` are known not to start. An `interrupted` contest has no champion.
    pub(crate) fn new(
        contest: &Contest,
        names: &[&'a str],
        absent: &[usize],
        games: &'a [Played],
        seed: Option<&Seed>,
        interrupted: bool,
    ) -> Self {
        let mut results = Self {
            is_match: *contest == Contest::Match,
            interrupted,
            games,
            totals: standings(names, absent, games),
            seed: seed.map(Seed::to_string),
            ..Self::default()
        };
        for game in games {
            *results.reasons.entry(game.record.reason).or_default() += 1;
        }
        match contest {
            Contest::Match | Contest::Gauntlet => {
                results.score = Score::of(&results.totals[0]);
                // The first bot of a gauntlet plays more games than the others, so bots are ranked
                // by their share of wins. It is scaled up to stay a whole number.
                results.rank_by(|bot| {
                    ((bot.wins as u64) << 40) / (bot.wins + bot.losses).max(1) as u64
                });
                if results.is_match {
                    sort::by_key(&mut results.totals, |standing| standing.index);
                }
                return results;
            }
            Contest::Knockout(bracket) if !bracket.is_empty() => {
                results.rank_by_bracket(bracket, names);
            }
            Contest::Knockout(_) => results.rank_by(|bot| bot.wins),
            Contest::RoundRobin => {
                results.rank_by(|bot| bot.wins);
                results.crosstable = results.wins_against_each();
            }
        }
        let leaders = results
            .totals
            .iter()
            .filter(|bot| bot.place == 1 && !bot.is_absent && !interrupted);
        results.champions = leaders.map(|standing| standing.bot.clone()).collect();
        results
    }

    /// Orders the totals by `merit`, the highest first, and gives them their places. Bots that
    /// never started share the last, whatever they won from each other.
    fn rank_by<M: Ord>(&mut self, merit: impl Fn(&Standing) -> M) {
        let merit = |bot: &Standing| (!bot.is_absent).then(|| merit(bot));
        sort::by_key(&mut self.totals, |standing| Reverse(merit(standing)));
        let mut place = 1;
        for equals in self
            .totals
            .chunk_by_mut(|one, other| merit(one) == merit(other))
        {
            for standing in &mut *equals {
                standing.place = place;
            }
            place += equals.len();
        }
    }

    /// Adds `bracket`, and ranks by the rounds that each bot got through.
    fn rank_by_bracket(&mut self, bracket: &Bracket, names: &[&'a str]) {
        let with_names = |tie: &Tie| Tie {
            winner: names[tie.winner],
            loser: tie.loser.map(|loser| names[loser]),
            score: tie.score,
            games: tie.games.clone(),
        };
        self.bracket = bracket
            .iter()
            .map(|round| round.iter().map(with_names).collect())
            .collect();
        let mut rounds_survived = vec![0; names.len()];
        for tie in bracket.iter().flatten() {
            rounds_survived[tie.winner] += 1;
        }
        // Among bots that share a place, the one with more wins is listed first.
        sort::by_key(&mut self.totals, |standing| Reverse(standing.wins));
        self.rank_by(|standing| rounds_survived[standing.index]);
    }

    /// The crosstable, with nothing where a bot meets itself.
    fn wins_against_each(&self) -> Vec<Vec<Option<usize>>> {
        let mut wins = vec![vec![0; self.totals.len()]; self.totals.len()];
        for game in self.games {
            wins[game.winner()][game.loser()] += 1;
        }
        let order = || self.totals.iter().map(|standing| standing.index);
        let row = |one: usize| {
            order()
                .map(|other| (one != other).then(|| wins[one][other]))
                .collect()
        };
        order().map(row).collect()
    }
}
