//! `tool rastros review`: where a game was won and lost.

use std::fmt;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use clap::Args;
use serde_json::{Value, json};

use super::{clock, saves, words};
use crate::cli::{output, progress};
use crate::rastros::game::{joined, round_after};
use crate::rastros::review::{Judgement, review};
use crate::rastros::tournament::Seconds;
use crate::rastros::{Cell, Engine, Game};

const DEFAULT_TIME: Duration = Duration::from_secs(2);
/// The width of player 1's column.
const COLUMN: usize = 20;

/// Mark each move of a game that gave away a proved win, and show what would have kept it
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  tool rastros review game.txt")]
pub(super) struct Arguments {
    /// A saved game
    file: PathBuf,
    /// The most CPU time for each search [default: 2]
    #[arg(long, value_name = "SECONDS")]
    time: Option<Seconds>,
    /// Print the verdict on every move as JSON
    #[arg(long)]
    json: bool,
}

/// Runs `tool rastros review`.
pub(super) fn run(arguments: &Arguments) -> Result<ExitCode> {
    let game = saves::load(&arguments.file)?;
    let review = Review::of(&game, &mut Engine::new(), arguments.time);
    if arguments.json {
        output::print_json(&review.to_json())?;
    } else {
        output::print_plain(|out| write!(out, "{review}"))?;
    }
    Ok(ExitCode::SUCCESS)
}

/// A game with the judgement on each of its moves.
pub(super) struct Review<'a> {
    game: &'a Game,
    judgements: Vec<Judgement>,
}

impl<'a> Review<'a> {
    /// What `engine` proves about `game`, with `time` for each search.
    pub(super) fn of(game: &'a Game, engine: &mut Engine, time: Option<Seconds>) -> Self {
        let spinner = progress::spinner().with_message("reviewing");
        let time = time.map_or(DEFAULT_TIME, Seconds::duration);
        let judgements = review(game, engine, || clock::study_budget(time, &spinner));
        Self { game, judgements }
    }

    /// Each move with its round, the number of its player, and its judgement.
    fn moves(&self) -> impl Iterator<Item = (usize, usize, Cell, &Judgement)> {
        let judged = self.game.moves().iter().zip(&self.judgements).enumerate();
        judged.map(|(index, (&target, judgement))| {
            (round_after(index), index % 2 + 1, target, judgement)
        })
    }

    /// The JSON form.
    fn to_json(&self) -> Value {
        let moves = self.moves().map(|(round, player, target, judgement)| {
            let (verdict, better) = match judgement {
                Judgement::KeptWin => ("kept-win", &[][..]),
                Judgement::GaveAwayWin(better) => ("gave-away-win", &better[..]),
                Judgement::AlreadyLost => ("already-lost", &[][..]),
                Judgement::Unproved => ("unproved", &[][..]),
            };
            json!({
                "round": round,
                "player": player,
                "move": target.to_string(),
                "verdict": verdict,
                "better": better.iter().map(Cell::to_string).collect::<Value>(),
            })
        });
        json!({"moves": moves.collect::<Value>()})
    }
}

impl fmt::Display for Review<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.judgements.is_empty() {
            return writeln!(out, "There are no moves to review.");
        }
        let labels: Vec<String> = self
            .moves()
            .map(|(.., target, judgement)| label(target, judgement))
            .collect();
        writeln!(out, "    {:COLUMN$}Player 2", "Player 1")?;
        for (round, pair) in (1..).zip(labels.chunks(2)) {
            match pair {
                [one, two] => writeln!(out, "{round:02}: {one:COLUMN$}{two}"),
                _ => writeln!(out, "{round:02}: {}", pair[0]),
            }?;
        }
        writeln!(out)?;
        let mut is_flawless = true;
        for (round, player, target, judgement) in self.moves() {
            if let Judgement::GaveAwayWin(better) = judgement {
                is_flawless = false;
                let better = alternatives(better);
                writeln!(
                    out,
                    "Round {round}: player {player}'s {target} gave away the win; {better} would have kept it."
                )?;
            }
        }
        if is_flawless {
            writeln!(out, "No move gave away a proved win.")?;
        }
        if self.judgements.contains(&Judgement::Unproved) {
            writeln!(out, "{}", words::MORE_TIME)?;
        }
        Ok(())
    }
}

/// A move's entry in the table.
fn label(target: Cell, judgement: &Judgement) -> String {
    match judgement {
        Judgement::KeptWin => format!("{target}  winning"),
        Judgement::GaveAwayWin(_) => format!("{target}? MISTAKE"),
        Judgement::AlreadyLost => format!("{target}  no move wins"),
        Judgement::Unproved => format!("{target}  not proved"),
    }
}

/// `cells` as in "c2, b3 or d3".
fn alternatives(cells: &[Cell]) -> String {
    let list = joined(cells.iter().copied(), ", ");
    match list.rsplit_once(", ") {
        Some((others, one)) => format!("{others} or {one}"),
        None => list,
    }
}
