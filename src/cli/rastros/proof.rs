//! `tool rastros solve` and `verify`: proves a whole game from nothing, and checks such a proof.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use clap::Args;
use indicatif::HumanCount;
use serde::Serialize;
use serde_json::json;

use super::clock;
use super::flags::SizeFlag;
use crate::cli::input::{self, Kind, MIB};
use crate::cli::{output, platform, progress, replace};
use crate::rastros::verify::{self, Failure, Theorem};
use crate::rastros::{Budget, Cell, Engine, Position};

/// Prove who wins from the start, without the opening book
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  tool rastros solve --size 7 --proof 7x7.proof")]
pub(super) struct SolveArguments {
    #[command(flatten)]
    size: SizeFlag,
    /// Where the piece starts [default: c3, d4, e5 and e5 for sizes 5 to 8]
    #[arg(long, value_name = "CELL")]
    start: Option<Cell>,
    /// Write the proof to FILE, for `tool rastros verify`
    #[arg(long, value_name = "FILE")]
    proof: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

/// Runs `tool rastros solve`.
pub(super) fn solve(arguments: &SolveArguments) -> Result<ExitCode> {
    let board = arguments.size.board();
    let board = board
        .starting_on(arguments.start.unwrap_or(board.start()))
        .map_err(|error| output::wrong_arguments(format!("--start: {error}")))?;
    let (position, size, start) = (Position::start(board), board.size(), board.start());
    if let Some(file) = &arguments.proof {
        replace::check_destination(file)?;
    }

    let started = platform::cpu_time();
    let spinner = progress::spinner();
    let mut budget = Budget::unlimited().watched(|nodes| {
        spinner.set_message(format!(
            "solving {size}x{size}: {} nodes",
            HumanCount(nodes)
        ));
        true
    });
    let mut engine = Engine::without_book();
    let winner = engine
        .winner(&position, &mut budget)
        .context("the search ended without a proof")?;
    let first_move = (winner == position.mover())
        .then(|| engine.best_move(&position, &mut budget))
        .flatten();
    let (nodes, seconds) = (budget.used(), clock::cpu_since(started).as_secs_f64());
    if let Some(file) = &arguments.proof {
        spinner.set_message("writing the proof");
        let proof = engine
            .proof(board, &mut Budget::unlimited())
            .context("the search ended without a proof")?;
        replace::write(file, |out| out.write_all(&proof))?;
    }
    spinner.finish_and_clear();

    if arguments.json {
        output::print_json(&json!({
            "size": size,
            "start": start,
            "winner": winner,
            "winning_move": first_move,
            "nodes": nodes,
            "cpu_seconds": seconds,
        }))?;
    } else {
        let how = first_move.map_or("whatever player 1 does".to_owned(), |target| {
            format!("for example with {target}")
        });
        output::print_plain(|out| {
            writeln!(out, "{size}x{size} from {start}: {winner} wins, {how}.")?;
            writeln!(
                out,
                "Proved in {} nodes and {seconds:.2} s of CPU.",
                HumanCount(nodes)
            )
        })?;
    }
    Ok(ExitCode::SUCCESS)
}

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
pub(super) struct VerifyArguments {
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
pub(super) fn verify(arguments: &VerifyArguments) -> Result<ExitCode> {
    let result = verify::verify(&input::read_bytes(&arguments.file, PROOF)?);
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
