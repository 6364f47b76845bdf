//! `tool rastros match` and `tool rastros tournament`: other people's bots, refereed.

mod archive;
mod contestant;
mod display;
mod folder;
mod match_command;
mod tournament_command;
mod turn;

pub(super) use contestant::Contestant;
pub(super) use match_command::{Arguments as MatchArguments, run as run_match};
pub(super) use tournament_command::{Arguments as TournamentArguments, run as run_tournament};
