//! Each bot's totals, and how far a score can be trusted.

use serde::Serialize;

use crate::rastros::referee::record::{CpuUse, Reason};
use crate::rastros::referee::schedule::Played;

/// How one bot did over all its games.
#[derive(Debug, Default, PartialEq, Serialize)]
pub(crate) struct Standing {
    /// From 1. Bots that did equally well share a place.
    pub(crate) place: usize,
    pub(crate) bot: String,
    /// Its index in the list of bots.
    #[serde(skip)]
    pub(crate) index: usize,
    /// Whether it cannot start, and has not run in any game.
    #[serde(skip)]
    pub(crate) is_absent: bool,
    pub(crate) wins: usize,
    pub(crate) losses: usize,
    pub(crate) wins_as_first: usize,
    pub(crate) wins_as_second: usize,
    /// The losses that came from breaking a rule.
    pub(crate) forfeits: usize,
    /// Its files that were accepted without being in the exact format.
    pub(crate) inexact: usize,
    pub(crate) cpu: CpuUse,
}

/// The totals of the bots called `names`, in that order and still without places. Those with
/// the indices in `absent` are known not to start.
pub(crate) fn standings(names: &[&str], absent: &[usize], games: &[Played]) -> Vec<Standing> {
    let unplayed = |(index, name): (usize, &&str)| Standing {
        bot: (*name).to_owned(),
        index,
        is_absent: absent.contains(&index),
        ..Standing::default()
    };
    let mut totals: Vec<Standing> = names.iter().enumerate().map(unplayed).collect();
    for game in games {
        let winner = &mut totals[game.winner()];
        winner.wins += 1;
        match game.record.winning_side {
            1 => winner.wins_as_first += 1,
            _ => winner.wins_as_second += 1,
        }
        let loser = &mut totals[game.loser()];
        loser.losses += 1;
        loser.is_absent |= game.record.reason == Reason::CannotStart;
        loser.forfeits += usize::from(game.record.reason.is_forfeit());
        for (bot, (cpu, inexact)) in game.bots.into_iter().zip(game.record.sides()) {
            totals[bot].cpu.add(cpu);
            totals[bot].inexact += inexact.map_or(0, |inexact| inexact.files);
        }
    }
    for bot in &mut totals {
        bot.is_absent &= bot.cpu.total_seconds == 0.0;
    }
    totals
}

/// One bot's share of its games.
#[derive(Debug, PartialEq, Serialize)]
pub(super) struct Score {
    pub(super) share: f64,
    /// The Wilson score interval of `share`, at 95%.
    pub(super) interval: [f64; 2],
}

impl Score {
    /// The score of `standing`, if it has played.
    pub(super) fn of(standing: &Standing) -> Option<Self> {
        /// The normal quantile that leaves 2.5% in each tail.
        const Z: f64 = 1.959_964;
        let [wins, losses] =
            [standing.wins, standing.losses].map(|count| u32::try_from(count).map(f64::from));
        let (wins, losses) = (wins.ok()?, losses.ok()?);
        let games = wins + losses;
        let spread = Z * (wins * losses / games + Z * Z / 4.0).sqrt();
        let bound = |spread: f64| (wins + Z * Z / 2.0 + spread) / (games + Z * Z);
        let rounded = |share: f64| (share * 1e4).round().abs() / 1e4;
        (games > 0.0).then(|| Self {
            share: rounded(wins / games),
            interval: [-spread, spread].map(bound).map(rounded),
        })
    }
}
