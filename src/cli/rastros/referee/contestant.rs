//! Somebody's bot: each of its moves is a run within the limits, and a file to judge.

use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use serde::{Deserialize, Serialize};

use crate::cli::process::evidence::Evidence;
use crate::cli::process::{CannotStart, Program, Sandbox, Workspace};
use crate::cli::rastros::saves::SAVE;
use crate::limits::{Limits, Run};
use crate::rastros::referee::{self, Forfeit, Reason, Record, RunFault, Turn};
use crate::rastros::{Cell, Game, Player};
use crate::text::{self, quote};

/// The environment variable in which a bot finds the seed of its game.
pub(crate) const SEED_VARIABLE: &str = "RASTROS_SEED";

/// What the `rerun.sh` of a forfeit does.
const RERUN: &str = r#"run "$here/in" "$here/again"
status=$?
cat "$here/again" 2>/dev/null || echo 'The bot wrote no OUT file.' >&2
exit $status"#;

/// A bot that has been entered, with all that a worker needs to run it.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Contestant {
    /// What reports call it.
    pub(crate) name: String,
    pub(super) program: Program,
    pub(super) sandbox: Sandbox,
    pub(super) limits: Limits,
    /// Why a submission is known not to start.
    pub(super) obstacle: Option<String>,
}

impl Contestant {
    /// The bot that `command_line` starts, called by that line. Fails unless it can be started.
    pub(crate) fn named(command_line: &str, sandbox: &Sandbox, limits: Limits) -> Result<Self> {
        let checked = || {
            let program = Program::named(command_line, None)?;
            Workspace::new(&program, sandbox)?.check()?;
            anyhow::Ok(program)
        };
        Ok(Self {
            name: command_line.to_owned(),
            program: checked().context(cannot_start(command_line))?,
            sandbox: sandbox.clone(),
            limits,
            obstacle: None,
        })
    }

    /// A fresh copy of its folder, unless it is known not to start.
    pub(super) fn workspace(&self) -> Result<Option<Workspace>> {
        let copy = || Workspace::new(&self.program, &self.sandbox);
        self.obstacle.is_none().then(copy).transpose()
    }

    /// The bot as it plays in `workspace`, which [`Self::workspace`] gave.
    pub(super) fn bot<'a>(&'a self, workspace: Option<&'a Workspace>) -> Bot<'a> {
        Bot {
            name: &self.name,
            workspace: workspace.ok_or(self.obstacle.as_deref().unwrap_or_default()),
            limits: self.limits,
        }
    }

    /// Its move in `game`, against a person. A forfeit is an error that says what it did.
    pub(crate) fn next_move(&self, game: &Game) -> Result<Cell> {
        let workspace = self.workspace()?;
        let (turn, _) = (self.bot(workspace.as_ref())).take_turn(game, &game.to_string(), None)?;
        let after = turn
            .answer
            .map_err(|forfeit| anyhow!("{} forfeits by {forfeit}", quote(&self.name)))?;
        Ok(after.position().piece())
    }
}

/// A bot that is ready to move.
pub(super) struct Bot<'a> {
    name: &'a str,
    /// Where it runs, or why it cannot start.
    workspace: Result<&'a Workspace, &'a str>,
    limits: Limits,
}

impl<'a> Bot<'a> {
    /// The bot called `name` that runs in `workspace`.
    pub(super) const fn new(name: &'a str, workspace: &'a Workspace, limits: Limits) -> Self {
        Self {
            name,
            workspace: Ok(workspace),
            limits,
        }
    }

    /// Asks it to move in `game`, which it is given as `file`. A forfeit comes with its evidence.
    ///
    /// An error is the referee's own trouble, and nobody loses by it.
    pub(super) fn take_turn(
        &self,
        game: &Game,
        file: &str,
        seed: Option<&str>,
    ) -> Result<(Turn, Option<Evidence>)> {
        let workspace = match self.workspace {
            Ok(workspace) => workspace,
            Err(obstacle) => return Ok(never_started(game, file, obstacle)),
        };
        let variables: Vec<_> = seed.iter().map(|&seed| (SEED_VARIABLE, seed)).collect();
        let folder = workspace.fresh_folder()?;
        let [input, output] = ["in", "out"].map(|name| folder.path().join(name));
        workspace.write(&input, file)?;
        let mut command = workspace.command();
        command.args([&input, &output]).envs(variables.clone());
        let run = match workspace.run_without_input(command, self.limits) {
            // A bot that passed our check has since removed or damaged its own file. On Windows the
            // check cannot tell whether a program is on the `PATH`, so there the user must be told.
            Err(why) if why.is::<CannotStart>() && (cfg!(unix) || workspace.is_submission()) => {
                return Ok(never_started(game, file, &why.to_string()));
            }
            Err(why) if why.is::<CannotStart>() => return Err(why.context(cannot_start(self.name))),
            run => run?,
        };
        let answer = workspace.read(&output, SAVE.limit);
        let bad_file = |detail| Err(Forfeit::new(Reason::BadFile, detail));
        let written = match (Forfeit::by(run.exit), &answer) {
            (Some(forfeit), _) => Err(forfeit),
            (_, None) => bad_file(RunFault::NoFile),
            (_, Some(answer)) if answer.len() as u64 <= SAVE.limit => Ok(&answer[..]),
            _ => bad_file(RunFault::TooLarge),
        };
        let mut turn = Turn::judged(game, written, self.limits.strict, run.usage.cpu);
        let Err(forfeit) = &mut turn.answer else {
            return Ok((turn, None));
        };
        workspace.check_room()?;
        if workspace.refusal_in(&run).is_some() {
            forfeit.detail = RunFault::Confined(forfeit.detail.clone()).into();
        }
        if let Some(message) = last_message(&run) {
            forfeit.detail = RunFault::WithLastWords(forfeit.detail.clone(), message).into();
        }
        let mut evidence = Evidence::of(&run);
        evidence.add("in", file);
        if let Some(answer) = answer {
            evidence.add("out", answer);
        }
        evidence.add("rerun.sh", workspace.rerun_script(&variables, RERUN));
        Ok((turn, Some(evidence)))
    }
}

/// The last line on the standard error of `run`, which usually says what went wrong.
fn last_message(run: &Run) -> Option<String> {
    let end = String::from_utf8_lossy(&run.stderr[run.stderr.len().saturating_sub(200)..]);
    Some(text::lines(&end).last()?.text.trim().to_owned())
}

/// The forfeit of a bot that `obstacle` kept from starting, when it was given `game` as `file`.
fn never_started(game: &Game, file: &str, obstacle: &str) -> (Turn, Option<Evidence>) {
    let forfeit = Forfeit::new(
        Reason::CannotStart,
        RunFault::CannotStart(obstacle.to_owned()),
    );
    let mut evidence = Evidence::default();
    evidence.add("status", format!("never started: {obstacle}\n"));
    evidence.add("in", file);
    (
        Turn::judged(game, Err(forfeit), false, Duration::ZERO),
        Some(evidence),
    )
}

/// Lets `bots` play on from `opening` as players 1 and 2, and shows `watch` each turn. Returns the
/// result, the game up to its last legal move, and the evidence of a forfeit.
pub(super) fn play(
    bots: [&Bot<'_>; 2],
    opening: &Game,
    seed: Option<&str>,
    mut watch: impl FnMut(Player, &Turn),
) -> Result<(Record, Game, Option<Evidence>)> {
    let absent = match bots.map(|bot| bot.workspace.is_err()) {
        [true, false] => Some(Player::One),
        [false, true] => Some(Player::Two),
        _ => None,
    };
    let (names, mut evidence) = (bots.map(|bot| bot.name), None);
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
