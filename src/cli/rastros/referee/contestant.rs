//! Somebody's bot: each of its moves is a run within the limits, and a file to judge.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use serde::{Deserialize, Serialize};

use crate::cli::process::evidence::Evidence;
use crate::cli::process::{self, CannotStart, Program, Running, TemporaryFolder};
use crate::cli::rastros::saves::SAVE;
use crate::limits::{Limits, Run};
use crate::rastros::referee::{self, Forfeit, Reason, Record, Turn};
use crate::rastros::{Cell, Game, Player};
use crate::text::{self, quote};

/// The environment variable in which a bot finds the seed of its game.
pub(crate) const SEED_VARIABLE: &str = "RASTROS_SEED";

/// What the `rerun.sh` of a forfeit does.
const RERUN: &str = r#"run "$here/in" "$here/again"
status=$?
cat "$here/again" 2>/dev/null || echo 'The bot wrote no OUT file.' >&2
exit $status"#;

/// A bot, with the rules that it must keep.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Contestant {
    /// What reports call it.
    pub(crate) name: String,
    pub(super) program: Program,
    pub(super) limits: Limits,
    /// Whether failing to start is its own loss, and not an error that stops everything.
    pub(super) is_submission: bool,
    /// Why a submission is known not to start.
    pub(super) obstacle: Option<String>,
}

impl Contestant {
    /// The bot called `name` that `program` is.
    pub(super) fn new(name: &str, program: Program, limits: Limits) -> Self {
        Self {
            name: name.to_owned(),
            program,
            limits,
            is_submission: false,
            obstacle: None,
        }
    }

    /// The bot that `command_line` starts, called by that line. Fails unless it can be started.
    pub(super) fn parse(command_line: &str, limits: Limits) -> Result<Self> {
        let program = Program::parse(command_line, None).context(cannot_start(command_line))?;
        Ok(Self::new(command_line, program, limits))
    }

    /// The same, for a person's opponent.
    pub(crate) fn with_default_limits(command_line: &str) -> Result<Self> {
        Self::parse(command_line, Limits::default())
    }

    /// Its move in `game`. A forfeit is an error that says what it did.
    pub(crate) fn next_move(&self, game: &Game) -> Result<Cell> {
        let (turn, _) = self.take_turn(game, &game.to_string(), None)?;
        let after = turn
            .answer
            .map_err(|forfeit| anyhow!("{} forfeits by {forfeit}", quote(&self.name)))?;
        Ok(after.position().piece())
    }

    /// Has it move in `game`, which it is given as `file`. A forfeit comes with its evidence.
    ///
    /// An error is the referee's own trouble, and nobody loses by it.
    pub(super) fn take_turn(
        &self,
        game: &Game,
        file: &str,
        seed: Option<&str>,
    ) -> Result<(Turn, Option<Evidence>)> {
        let folder = TemporaryFolder::new()?;
        let (input, output) = (folder.write("in", file)?, folder.path().join("out"));
        let run = self.run([&input, &output], seed)?;
        let answer = process::read_start(&output, SAVE.limit);
        let bad_file = |detail| Err(Forfeit::new(Reason::BadFile, detail));
        let written = match (run.as_ref().map(|run| Forfeit::by(run.exit)), &answer) {
            (Err(why), _) => Err(Forfeit::new(Reason::CannotStart, why.clone())),
            (Ok(Some(forfeit)), _) => Err(forfeit),
            (_, None) => bad_file("wrote no OUT file".into()),
            (_, Some(answer)) if answer.len() as u64 <= SAVE.limit => Ok(&answer[..]),
            _ => bad_file(format!("OUT is too large for {SAVE}")),
        };
        let cpu = run.as_ref().map_or(Duration::ZERO, |run| run.usage.cpu);
        let mut turn = Turn::judged(game, written, self.limits.strict, cpu);
        let Err(forfeit) = &mut turn.answer else {
            return Ok((turn, None));
        };
        process::check_room(Some(&output))?;
        let mut evidence = Evidence::default();
        match &run {
            Err(why) => evidence.add("status", format!("never started: {why}\n")),
            Ok(run) => {
                evidence = Evidence::of(run);
                // A bot's last words usually say what went wrong.
                let last_words = &run.stderr[run.stderr.len().saturating_sub(200)..];
                if let Some(line) = text::lines(&String::from_utf8_lossy(last_words)).last() {
                    forfeit.detail += "; its last message: ";
                    forfeit.detail += line.text.trim();
                }
            }
        }
        evidence.add("in", file);
        if let Some(answer) = answer {
            evidence.add("out", answer);
        }
        evidence.add_script(&self.command(seed), RERUN);
        Ok((turn, Some(evidence)))
    }

    /// Its run on the `files` IN and OUT, or why a submission cannot start.
    fn run(&self, files: [&Path; 2], seed: Option<&str>) -> Result<Result<Run, String>> {
        if let Some(obstacle) = &self.obstacle {
            return Ok(Err(obstacle.clone()));
        }
        let mut command = self.command(seed);
        command.args(files);
        match Running::start(command, Stdio::null(), self.limits) {
            Err(why) if self.is_submission && why.is::<CannotStart>() => Ok(Err(why.to_string())),
            running => running
                .context(cannot_start(&self.name))?
                .wait(|_, _| None)
                .map(Ok),
        }
    }

    /// Its command for a game of `seed`, still without IN and OUT.
    fn command(&self, seed: Option<&str>) -> Command {
        let mut command = self.program.command();
        command.envs(seed.map(|seed| (SEED_VARIABLE, seed)));
        command
    }
}

/// Has `bots` play on from `opening` as players 1 and 2, and shows `watch` each turn. Returns the
/// result, the game up to its last legal move, and the evidence of a forfeit.
pub(super) fn play(
    bots: [&Contestant; 2],
    opening: &Game,
    seed: Option<&str>,
    mut watch: impl FnMut(Player, &Turn),
) -> Result<(Record, Game, Option<Evidence>)> {
    let absent = match bots.map(|bot| bot.obstacle.is_some()) {
        [true, false] => Some(Player::One),
        [false, true] => Some(Player::Two),
        _ => None,
    };
    let (names, mut evidence) = (bots.map(|bot| bot.name.as_str()), None);
    let (record, game) = referee::play(opening, names, absent, |mover, game: &Game| {
        let turn;
        (turn, evidence) = bots[mover as usize].take_turn(game, &game.to_string(), seed)?;
        watch(mover, &turn);
        anyhow::Ok(turn)
    })?;
    Ok((record, game, evidence))
}

/// The start of the message about a bot that cannot be run.
pub(super) fn cannot_start(name: &str) -> String {
    format!("cannot start the bot {}", quote(name))
}
