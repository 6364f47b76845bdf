//! The outcome of a match or a tournament. These are the fields of its JSON.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

use super::knockout::{Bracket, Tie};
use super::record::Reason;
use super::schedule::Played;
use super::standings::{Standing, standings};
use crate::random::Seed;

/// What kind of contest was played.
pub(crate) enum Contest {
    Match,
    RoundRobin,
    Knockout(Bracket),
}

/// Everything that is reported.
#[derive(Serialize)]
pub(crate) struct Results<'a> {
    pub(super) games: &'a [Played],
    /// In a match, in the order given. In a tournament, the best first.
    pub(super) totals: Vec<Standing>,
    /// How many games ended in each way.
    pub(super) reasons: BTreeMap<Reason, usize>,
    seed: Option<String>,
    /// The ties of each round of a knockout.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) bracket: Vec<Vec<NamedTie<'a>>>,
    /// In a tournament, who won it. A round-robin can end level.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) champions: Vec<String>,
}

/// One place in the bracket.
#[derive(Serialize)]
pub(super) struct NamedTie<'a> {
    pub(super) winner: &'a str,
    /// Nobody, in a bye.
    pub(super) loser: Option<&'a str>,
    pub(super) score: [usize; 2],
    /// The numbers of its games.
    pub(super) games: Vec<usize>,
}

impl<'a> Results<'a> {
    /// The results of `games` among the bots called `names`.
    pub(crate) fn new(
        contest: Contest,
        names: &[&'a str],
        games: &'a [Played],
        seed: Option<&Seed>,
    ) -> Self {
        let mut results = Self {
            games,
            totals: standings(names, games),
            reasons: BTreeMap::new(),
            seed: seed.map(Seed::to_string),
            bracket: Vec::new(),
            champions: Vec::new(),
        };
        for game in games {
            *results.reasons.entry(game.record.reason).or_default() += 1;
        }
        match contest {
            Contest::Match => {}
            Contest::RoundRobin => results.rank_by_wins(),
            Contest::Knockout(bracket) => results.rank_by_bracket(&bracket, names),
        }
        results
    }

    /// Orders the totals as a league table.
    fn rank_by_wins(&mut self) {
        self.totals.sort_by_key(|standing| Reverse(standing.wins));
        let leaders = self
            .totals
            .iter()
            .filter(|standing| standing.wins == self.totals[0].wins);
        self.champions = leaders.map(|standing| standing.bot.clone()).collect();
    }

    /// Adds `bracket`, and orders the totals by the rounds that each bot got through.
    fn rank_by_bracket(&mut self, bracket: &Bracket, names: &[&'a str]) {
        let with_names = |tie: &Tie| NamedTie {
            winner: names[tie.winner],
            loser: tie.loser.map(|loser| names[loser]),
            score: tie.score,
            games: self.games[tie.games.clone()]
                .iter()
                .map(|game| game.number)
                .collect(),
        };
        self.bracket = bracket
            .iter()
            .map(|round| round.iter().map(with_names).collect())
            .collect();
        let mut rounds_survived: BTreeMap<&str, usize> = BTreeMap::new();
        for tie in self.bracket.iter().flatten() {
            *rounds_survived.entry(tie.winner).or_default() += 1;
        }
        let survived = |standing: &Standing| rounds_survived.get(standing.bot.as_str()).copied();
        self.totals
            .sort_by_key(|standing| Reverse((survived(standing), standing.wins)));
        self.champions = vec![self.totals[0].bot.clone()];
    }
}
