//! `tool rastros verify`: checks a proof that `solve --proof` wrote.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, bail};
use clap::Args;
use indicatif::HumanCount;
use serde::Serialize;

use crate::cli::input::{self, Kind, MIB};
use crate::cli::output;
use crate::rastros::verify::{Failure, Theorem, verify};

/// A proof's file.
const PROOF: Kind = Kind {
    name: "a Rastros proof",
    limit: 256 * MIB,
};

/// Check a proof of who wins, without the solver
///
/// Exits with 0 if it holds. Otherwise it names the first step that fails, and exits with 1.
#[derive(Debug, Args)]
#[command(
    after_help = "Example:\n  tool rastros solve --size 7 --proof 7x7.proof\n  tool rastros verify 7x7.proof"
)]
pub(super) struct Arguments {
    /// The proof, as `tool rastros solve --proof` writes it
    file: PathBuf,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

/// The result as JSON.
#[derive(Serialize)]
struct ProofCheck<'a> {
    valid: bool,
    #[serde(flatten)]
    theorem: Option<&'a Theorem>,
    failure: Option<&'a Failure>,
    detail: Option<String>,
}

/// Runs `tool rastros verify`.
pub(super) fn run(arguments: &Arguments) -> Result<ExitCode> {
    let result = verify(&input::read_bytes(&arguments.file, PROOF)?);
    if arguments.json {
        let failure = result.as_ref().err();
        output::print_json(&ProofCheck {
            valid: result.is_ok(),
            theorem: result.as_ref().ok(),
            failure,
            detail: failure.map(ToString::to_string),
        })?;
        return Ok(ExitCode::from(u8::from(result.is_err())));
    }
    let Theorem {
        size,
        start,
        winner,
        steps,
    } = match result {
        Ok(theorem) => theorem,
        Err(failure) => bail!(
            "{}: {failure}; write a proof with `tool rastros solve --proof FILE`",
            arguments.file.display()
        ),
    };
    output::print_plain(|out| {
        writeln!(
            out,
            "{size}x{size} from {start}: the winner is player {winner}."
        )?;
        writeln!(out, "The proof holds, in {} steps.", HumanCount(steps))
    })?;
    Ok(ExitCode::SUCCESS)
}
