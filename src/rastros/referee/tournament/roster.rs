//! Who has entered a tournament, and when. A game keeps its number as bots come and go.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::plan::{Entrant, Format, Plan};
use crate::random::Seed;
use crate::rastros::referee::schedule::{Fixture, Schedule};
use crate::text::quote;

/// Every bot that a tournament's folder has known.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Roster {
    /// In the order of entry, with those that have left.
    bots: Vec<Entrant>,
    /// The index in `bots` at which each group of late entrants begins.
    #[serde(default)]
    late_entries: Vec<usize>,
}

/// Why the games that were played do not fit a new list of bots.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum RosterError {
    #[error("a knockout cannot change its bots, or their order, once it has begun")]
    Knockout,
    #[error("the first bot of this gauntlet is {}", quote(.0))]
    Gauntlet(String),
}

impl Roster {
    /// Takes in the bots of `plan`. Returns the names of those whose entry has changed.
    pub(crate) fn admit<'a>(&mut self, plan: &'a Plan) -> Result<Vec<&'a str>, RosterError> {
        let has_name = |(old, new): (&Entrant, &Entrant)| old.name == new.name;
        let known = self.bots.len();
        let unmoved = self
            .bots
            .iter()
            .zip(&plan.bots)
            .take_while(|&pair| has_name(pair))
            .count();
        match plan.format {
            _ if known == 0 => {}
            Format::Knockout if unmoved < known.max(plan.bots.len()) => {
                return Err(RosterError::Knockout);
            }
            Format::Gauntlet if unmoved == 0 => {
                return Err(RosterError::Gauntlet(self.bots[0].name.clone()));
            }
            _ => {}
        }
        let mut changed = Vec::new();
        for bot in &plan.bots {
            match self.bots[..known]
                .iter_mut()
                .find(|old| old.name == bot.name)
            {
                None => self.bots.push(bot.clone()),
                Some(old) if old != bot => {
                    old.clone_from(bot);
                    changed.push(bot.name.as_str());
                }
                Some(_) => {}
            }
        }
        if (1..self.bots.len()).contains(&known) {
            self.late_entries.push(known);
        }
        Ok(changed)
    }

    /// The names of the bots that `plan` no longer has.
    pub(crate) fn withdrawn<'a>(&'a self, plan: &Plan) -> Vec<&'a str> {
        let names = self.bots.iter().map(|bot| bot.name.as_str());
        names
            .filter(|&name| plan.bots.iter().all(|bot| bot.name != name))
            .collect()
    }

    /// The games of a round-robin or a gauntlet among the bots of `plan`, by their indices there.
    pub(crate) fn fixtures(&self, plan: &Plan, seed: &Seed) -> Vec<Fixture> {
        let mut schedule = Schedule::new(plan.series, seed);
        let mut fixtures = Vec::new();
        let mut start = 0;
        for end in self.late_entries.iter().copied().chain([self.bots.len()]) {
            let entrants = start..end.clamp(start, self.bots.len());
            start = entrants.end;
            fixtures.extend(match plan.format {
                Format::Gauntlet => schedule.gauntlet(entrants),
                _ => schedule.round_robin(entrants),
            });
        }
        let indices: HashMap<&str, usize> = plan
            .bots
            .iter()
            .map(|bot| bot.name.as_str())
            .zip(0..)
            .collect();
        let in_plan = |fixture: Fixture| {
            let [one, other] = fixture
                .bots
                .map(|bot| indices.get(self.bots[bot].name.as_str()));
            Some(Fixture {
                bots: [*one?, *other?],
                ..fixture
            })
        };
        fixtures.into_iter().filter_map(in_plan).collect()
    }
}
