//! Each bot's totals.

use serde::Serialize;

use super::record::CpuUse;
use super::schedule::Played;

/// How one bot did over all its games.
#[derive(Debug, Default, PartialEq, Serialize)]
pub(crate) struct Standing {
    pub(crate) bot: String,
    pub(crate) wins: usize,
    pub(crate) losses: usize,
    pub(crate) wins_as_first: usize,
    pub(crate) wins_as_second: usize,
    /// The losses that came from breaking a rule.
    pub(crate) forfeits: usize,
    pub(crate) cpu: CpuUse,
}

/// The totals of the bots called `names`, in that order.
pub(crate) fn standings(names: &[&str], games: &[Played]) -> Vec<Standing> {
    let unplayed = |name: &&str| Standing {
        bot: (*name).to_owned(),
        ..Standing::default()
    };
    let mut totals: Vec<Standing> = names.iter().map(unplayed).collect();
    for game in games {
        let winner = &mut totals[game.winner()];
        winner.wins += 1;
        match game.record.winning_side {
            1 => winner.wins_as_first += 1,
            _ => winner.wins_as_second += 1,
        }
        let loser = &mut totals[game.loser()];
        loser.losses += 1;
        loser.forfeits += usize::from(game.record.reason.is_forfeit());
        totals[game.bots[0]].cpu.add(game.record.first_cpu);
        totals[game.bots[1]].cpu.add(game.record.second_cpu);
    }
    totals
}
