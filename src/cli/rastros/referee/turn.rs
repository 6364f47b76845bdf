//! One move of one bot: runs it within the limits, and judges what it wrote.

use std::fs::{self, File};
use std::io::{self, ErrorKind, PipeWriter, Read};
use std::path::{self, Path};
use std::process::Stdio;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};

use super::contestant::{self, Contestant};
use super::evidence::{self, Evidence};
use crate::cli::platform::{DeferredSignals, Exit, ProcessTree, Usage};
use crate::cli::rastros::saves::SAVE;
use crate::limits::Limits;
use crate::rastros::referee::{Forfeit, Reason, Turn};
use crate::rastros::{Cell, Game};
use crate::text::{self, quote};

/// How often to look whether the bot has ended.
const POLL: Duration = Duration::from_millis(1);

impl Contestant {
    /// Its move in `game`. A forfeit is an error that says what it did.
    pub(crate) fn next_move(&self, game: &Game) -> Result<Cell> {
        let (turn, _) = take(self, game, &game.to_string(), None)?;
        let after = turn
            .answer
            .map_err(|forfeit| anyhow!("{} forfeits by {forfeit}", quote(&self.name)))?;
        Ok(after.position().piece())
    }
}

/// Has `bot` move in `game`, which it is given as `file`. A forfeit comes with its evidence.
///
/// An error is the referee's own trouble, and nobody loses by it.
pub(super) fn take(
    bot: &Contestant,
    game: &Game,
    file: &str,
    seed: Option<&str>,
) -> Result<(Turn, Option<Evidence>)> {
    let mut evidence = Evidence {
        input: file.into(),
        ..Evidence::default()
    };
    let (ending, cpu) = run(bot, seed, &mut evidence)?;
    let written = ending.and_then(|()| match &evidence.answer {
        None => Err(Forfeit::new(Reason::BadFile, "wrote no OUT file".into())),
        Some(answer) if answer.len() as u64 > SAVE.limit => Err(Forfeit::new(
            Reason::BadFile,
            format!("OUT is too large for {SAVE}"),
        )),
        Some(answer) => Ok(&answer[..]),
    });
    let mut turn = Turn::judged(game, written, bot.limits.strict, cpu);
    let Err(forfeit) = &mut turn.answer else {
        return Ok((turn, None));
    };
    // A bot's last words usually say what went wrong.
    let last_words = &evidence.stderr[evidence.stderr.len().saturating_sub(200)..];
    if let Some(line) = text::lines(&String::from_utf8_lossy(last_words)).last() {
        forfeit.detail = format!("{}; its last message: {}", forfeit.detail, line.text.trim());
    }
    evidence.script = evidence::rerun_script(&bot.command(seed));
    Ok((turn, Some(evidence)))
}

/// Runs `bot` on the input of `evidence`, and fills in what it leaves. Returns whether it ended
/// within the rules, and its CPU time.
fn run(
    bot: &Contestant,
    seed: Option<&str>,
    evidence: &mut Evidence,
) -> Result<(Result<(), Forfeit>, Duration)> {
    let mut never_started = |why: String| {
        evidence.status = format!("never started: {why}");
        Ok((Err(Forfeit::new(Reason::CannotStart, why)), Duration::ZERO))
    };
    if let Some(obstacle) = &bot.obstacle {
        return never_started(obstacle.clone());
    }
    // Declared first and so dropped last: Ctrl-C ends us only once the bot and its folder are gone.
    let _signals = DeferredSignals::begin()?;
    let folder = tempfile::Builder::new().prefix("rastros-").tempdir();
    let folder = folder.context("cannot create a temporary folder; check TMPDIR")?;
    let input = path::absolute(folder.path().join("in"))?;
    let output = input.with_file_name("out");
    fs::write(&input, &evidence.input)
        .with_context(|| format!("cannot write {}", input.display()))?;

    let ((stdout_inlet, stdout), (stderr_inlet, stderr)) = (tail_pipe()?, tail_pipe()?);
    let mut command = bot.command(seed);
    command.args([&input, &output]);
    command
        .stdin(Stdio::null())
        .stdout(stdout_inlet)
        .stderr(stderr_inlet);
    let mut tree = match ProcessTree::start(command, bot.limits.cpu.duration()) {
        Ok(tree) => tree,
        Err(error) if bot.is_submission && !is_shortage(&error) => {
            return never_started(error.to_string());
        }
        Err(error) => return Err(error).with_context(|| contestant::cannot_start(&bot.name)),
    };
    let ending = watch(&mut tree, &bot.limits);
    let usage = tree.stop();

    evidence.status = match &ending {
        Ok(exit) => exit.to_string(),
        Err(forfeit) => format!("killed by the referee: {}", forfeit.detail),
    };
    evidence.answer = head_of(&output);
    // The pipes close with the bot, unless something that we may not kill holds them open.
    [evidence.stdout, evidence.stderr] = [stdout, stderr].map(|tail| {
        tail.recv_timeout(Duration::from_secs(5))
            .unwrap_or_default()
    });
    let ending = ending.and_then(|exit| check_usage(usage, &bot.limits).and(check_exit(exit)));
    Ok((ending, usage.cpu))
}

/// Whether a program failed to start because the machine ran short, through no fault of its own.
fn is_shortage(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::OutOfMemory)
}

/// Waits until the bot ends or passes a limit.
fn watch(tree: &mut ProcessTree, limits: &Limits) -> Result<Exit, Forfeit> {
    // Waiting for a core is excused, but not for ever.
    let most_excused = (20 * limits.wall.duration()).max(Duration::from_mins(1));
    loop {
        // Read before the bot is looked at, so that a pause of ours cannot count against it.
        let usage = tree.usage();
        if let Some(exit) = tree.exit() {
            return Ok(exit);
        }
        check_usage(usage, limits)?;
        let is_late = usage.elapsed > limits.wall.duration() + usage.queued.min(most_excused);
        // After a signal this verdict is never seen, since the process ends first.
        if is_late || DeferredSignals::is_pending() {
            let detail = format!("still running after {}", limits.wall);
            return Err(Forfeit::new(Reason::WallLimit, detail));
        }
        thread::sleep(POLL);
    }
}

/// Fails if `usage` is past the limit of memory or of CPU.
fn check_usage(usage: Usage, limits: &Limits) -> Result<(), Forfeit> {
    if usage.memory > limits.memory.bytes() {
        let detail = format!("held more than {} of memory", limits.memory);
        Err(Forfeit::new(Reason::MemoryLimit, detail))
    } else if usage.cpu > limits.cpu.duration() {
        let detail = format!("used more than {} of CPU", limits.cpu);
        Err(Forfeit::new(Reason::CpuLimit, detail))
    } else {
        Ok(())
    }
}

/// Fails for a bot that a signal ended. Exit codes mean nothing: real bots return 1 after a move.
fn check_exit(exit: Exit) -> Result<(), Forfeit> {
    match exit {
        Exit::Returned(_) => Ok(()),
        Exit::Killed(_) => Err(Forfeit::new(Reason::Crash, exit.to_string())),
    }
}

/// The file at `path` up to one byte more than a save may have, if it can be read.
fn head_of(path: &Path) -> Option<Vec<u8>> {
    // Opening a named pipe would wait for ever.
    let file = path.is_file().then(|| File::open(path))?.ok()?;
    let mut head = Vec::new();
    file.take(SAVE.limit + 1).read_to_end(&mut head).ok()?;
    Some(head)
}

/// A pipe that is drained in the background, so that a bot never blocks on it. Its last bytes are
/// sent when it closes.
fn tail_pipe() -> Result<(PipeWriter, Receiver<Vec<u8>>)> {
    const KEPT: usize = 4096;
    let (mut outlet, inlet) = io::pipe()?;
    let (sender, receiver) = mpsc::channel();
    let drain = move || {
        let (mut tail, mut chunk) = (Vec::new(), vec![0; 1 << 16]);
        while let Ok(length @ 1..) = outlet.read(&mut chunk) {
            tail.extend_from_slice(&chunk[length.saturating_sub(KEPT)..length]);
            tail.drain(..tail.len().saturating_sub(KEPT));
        }
        sender.send(tail)
    };
    thread::Builder::new()
        .spawn(drain)
        .context("cannot start a thread")?;
    Ok((inlet, receiver))
}
