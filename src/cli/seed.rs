//! The `--seed` flag, the same in every command that has it.

use clap::Args;

use super::output;
use crate::random::Seed;

/// The `--seed` flag, to flatten into a command's arguments.
#[derive(Debug, Args)]
pub(super) struct SeedFlag {
    /// Any text or number; the same seed gives the same result
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    seed: Option<String>,
}

impl SeedFlag {
    /// The seed that was asked for. `--seed None` asks for a fresh one.
    pub(super) fn given(&self) -> Option<Seed> {
        let text = self.seed.as_deref()?;
        Some(Seed::typed(text).unwrap_or_else(announce_fresh))
    }

    /// The seed that was asked for, or else a fresh one.
    pub(super) fn or_fresh(&self) -> Seed {
        self.given().unwrap_or_else(announce_fresh)
    }
}

/// A fresh seed, which is announced.
pub(super) fn announce_fresh() -> Seed {
    let seed = Seed::fresh();
    announce(&seed);
    seed
}

/// Shows a fresh `seed` on standard error, so that the run can be repeated.
pub(super) fn announce(seed: &Seed) {
    output::note(format_args!("seed: {seed}"));
}
