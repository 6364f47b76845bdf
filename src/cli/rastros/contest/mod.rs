//! `tool rastros grade`, `match` and `tournament`: other people's bots, refereed.

mod archive;
mod class;
mod contestant;
mod evidence;
mod flags;
mod folder;
mod grade_command;
mod match_command;
mod progress;
mod runner;
mod tournament_command;
mod turn;
mod workers;

pub(super) use contestant::{Contestant, SEED_VARIABLE};
pub(super) use folder::record_beside;
pub(super) use grade_command::{Arguments as GradeArguments, run as run_grade};
pub(super) use match_command::{Arguments as MatchArguments, run as run_match};
pub(super) use tournament_command::{Arguments as TournamentArguments, run as run_tournament};
pub(crate) use workers::{WORKER_FLAG, serve as run_worker};
