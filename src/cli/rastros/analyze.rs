//! `tool rastros analyze`: who wins, and with which moves.

use std::fmt;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use clap::Args;
use serde_json::{Value, json};

use super::flags::SizeFlag;
use super::{clock, words};
use crate::cli::{output, progress};
use crate::rastros::game::joined;
use crate::rastros::tournament::Seconds;
use crate::rastros::{Analysis, Cell, Engine, Player, Position, Verdict};

const DEFAULT_TIME: Duration = Duration::from_secs(5);

/// Say who wins a position, which moves win, and how best play goes on
///
/// Won and lost are proved. What the time did not settle is shown as not proved.
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  tool rastros analyze game.txt --time 30")]
pub(super) struct Arguments {
    /// A saved game [default: the starting position]
    file: Option<PathBuf>,
    #[command(flatten)]
    size: SizeFlag,
    /// The most CPU time to use [default: 5]
    #[arg(long, value_name = "SECONDS")]
    time: Option<Seconds>,
    /// Print the analysis as JSON
    #[arg(long)]
    json: bool,
}

/// Runs `tool rastros analyze`.
pub(super) fn run(arguments: &Arguments) -> Result<ExitCode> {
    let game = arguments.size.open(arguments.file.as_deref())?;
    let findings = Findings::of(game.position(), &mut Engine::new(), arguments.time);
    if arguments.json {
        output::print_json(&findings.to_json())?;
    } else {
        output::print_plain(|out| write!(out, "{findings}"))?;
    }
    Ok(ExitCode::SUCCESS)
}

/// A position with its analysis.
pub(super) struct Findings {
    position: Position,
    analysis: Analysis,
}

impl Findings {
    /// What `engine` proves about `position` in `time`.
    pub(super) fn of(position: Position, engine: &mut Engine, time: Option<Seconds>) -> Self {
        let spinner = progress::spinner().with_message("analyzing");
        let mut budget =
            clock::study_budget(time.map_or(DEFAULT_TIME, Seconds::duration), &spinner);
        let analysis = engine.analyze(&position, &mut budget);
        Self { position, analysis }
    }

    /// The JSON form.
    fn to_json(&self) -> Value {
        let moves = self.analysis.moves.iter().map(|&(target, verdict)| {
            let verdict = match verdict {
                Verdict::Won => "won",
                Verdict::Lost => "lost",
                Verdict::Unproved => "unproved",
            };
            json!({"move": target.to_string(), "verdict": verdict})
        });
        json!({
            "size": self.position.board().size(),
            "finished": self.position.outcome().is_some(),
            "mover": self.position.mover().number(),
            "winner": self.analysis.winner.map(Player::number),
            "moves": moves.collect::<Value>(),
            "line": self.analysis.line.iter().map(Cell::to_string).collect::<Value>(),
        })
    }
}

impl fmt::Display for Findings {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(result) = words::result(&self.position) {
            return writeln!(out, "{result}");
        }
        let Analysis {
            winner,
            moves,
            line,
            ..
        } = &self.analysis;
        write!(
            out,
            "Player {} is to move. ",
            self.position.mover().number()
        )?;
        match winner {
            Some(winner) => writeln!(out, "Player {} wins with best play.", winner.number()),
            None => writeln!(out, "Who wins is not proved."),
        }?;
        for (wanted, label) in [
            (Verdict::Won, "won"),
            (Verdict::Lost, "lost"),
            (Verdict::Unproved, "not proved"),
        ] {
            let with_verdict = moves.iter().filter(|(_, verdict)| *verdict == wanted);
            let names = joined(with_verdict.map(|&(target, _)| target), " ");
            if !names.is_empty() {
                writeln!(out, "  {label:<11} {names}")?;
            }
        }
        if !line.is_empty() {
            writeln!(out, "Best play: {}", joined(line.iter().copied(), " "))?;
        }
        if moves
            .iter()
            .any(|&(_, verdict)| verdict == Verdict::Unproved)
        {
            writeln!(out, "{}", words::MORE_TIME)?;
        }
        Ok(())
    }
}
