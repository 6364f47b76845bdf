//! One move of one bot: runs it within the limits, and judges what it wrote.

use std::io::{self, PipeReader, Read};
use std::path::Path;
use std::process::Stdio;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{fs, path, thread};

use anyhow::{Context, Result, anyhow};

use super::contestant::{self, Contestant};
use crate::cli::input;
use crate::cli::platform::{DeferredSignals, Exit, ProcessTree, Usage};
use crate::cli::rastros::saves::SAVE;
use crate::rastros::referee::{self, Reading};
use crate::rastros::tournament::{self, Fixture, Forfeit, Limits, Reason, Record, Turn};
use crate::rastros::{Cell, Game};
use crate::text::{self, quote};

/// How often to look whether the bot has ended.
const POLL: Duration = Duration::from_millis(1);
/// How often to add up what it has used, which costs far more.
const METERING: Duration = Duration::from_millis(20);

impl Contestant {
    /// Its move in `game`, within the default limits. A forfeit is an error that says what it did.
    pub(in crate::cli::rastros) fn next_move(&self, game: &Game) -> Result<Cell> {
        let answer = take(self, game, &Limits::new(None, None, None, false))?.answer;
        let after = answer.map_err(|Forfeit { reason, detail }| {
            anyhow!("{} forfeits by {reason}: {detail}", quote(&self.name))
        })?;
        Ok(after.position().piece())
    }
}

/// Plays `fixture` among `bots`. Returns the result, and the game up to its last legal move.
pub(super) fn play_game(
    fixture: &Fixture,
    bots: &[Contestant],
    limits: &Limits,
) -> Result<(Record, Game)> {
    let sides = fixture.bots.map(|bot| &bots[bot]);
    let take_turn = |mover, game: &Game| take(sides[mover as usize], game, limits);
    tournament::play(fixture, sides.map(|bot| bot.name.as_str()), take_turn)
}

/// Has `bot` move in `game`. An error is the referee's own trouble, and nobody loses by it.
fn take(bot: &Contestant, game: &Game, limits: &Limits) -> Result<Turn> {
    // Declared first and so dropped last: Ctrl-C ends us only once the bot and its folder are gone.
    let _signals = DeferredSignals::begin()?;
    let folder = tempfile::Builder::new().prefix("rastros-").tempdir();
    let folder = folder.context("cannot create a temporary folder; check TMPDIR")?;
    let input = path::absolute(folder.path().join("in"))?;
    let output = input.with_file_name("out");
    fs::write(&input, game.to_string())
        .with_context(|| format!("cannot write {}", input.display()))?;

    let (errors, errors_inlet) = io::pipe()?;
    let complaint = last_line_of(errors)?;
    let mut command = bot.command();
    command.args([&input, &output]);
    command
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(errors_inlet);
    let mut tree = ProcessTree::start(command, limits.cpu.duration())
        .with_context(|| contestant::cannot_start(&bot.name))?;
    let ending = watch(&mut tree, limits);
    let usage = tree.stop();

    let answer = ending
        .and_then(|exit| check_usage(usage, limits).and(check_exit(exit)))
        .and_then(|()| read_answer(game, &output, limits))
        .map_err(|forfeit| with_complaint(forfeit, &complaint));
    Ok(Turn {
        answer,
        cpu: usage.cpu,
    })
}

/// Waits until the bot ends or passes a limit.
fn watch(tree: &mut ProcessTree, limits: &Limits) -> Result<Exit, Forfeit> {
    let started = Instant::now();
    let mut metered = started;
    loop {
        // Read before the bot is looked at, so that a pause of ours cannot count against it.
        let is_late = started.elapsed() > limits.wall.duration();
        if let Some(exit) = tree.exit() {
            return Ok(exit);
        }
        if is_late || metered.elapsed() >= METERING {
            check_usage(tree.usage(), limits)?;
            metered = Instant::now();
        }
        // After a signal this verdict is never seen, since the process ends first.
        if is_late || DeferredSignals::is_pending() {
            let detail = format!("still running after {}", limits.wall);
            return Err(Forfeit::new(Reason::WallLimit, detail));
        }
        thread::sleep(POLL);
    }
}

/// Fails if `usage` is past a limit.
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
        Exit::Returned => Ok(()),
        Exit::Killed(signal) => Err(Forfeit::new(Reason::Crash, format!("killed by {signal}"))),
    }
}

/// The game in the file `output`, if it is one move on from `game`.
fn read_answer(game: &Game, output: &Path, limits: &Limits) -> Result<Game, Forfeit> {
    let bad_file = |detail: String| Forfeit::new(Reason::BadFile, detail);
    // Opening a named pipe would wait for ever.
    if !output.is_file() {
        return Err(bad_file("wrote no OUT file".to_owned()));
    }
    let bytes = input::read_bytes(output, SAVE)
        .map_err(|error| bad_file(format!("OUT: {}", error.root_cause())))?;
    let reading = if limits.strict {
        Reading::Exact
    } else {
        Reading::Lenient
    };
    referee::judge(game, &bytes, reading)
        .map_err(|fault| Forfeit::new(Reason::from(&fault), fault.to_string()))
}

/// `forfeit` with the bot's last line on standard error, which usually says what went wrong.
fn with_complaint(mut forfeit: Forfeit, complaint: &Receiver<String>) -> Forfeit {
    // The pipe closes with the bot, unless something that we may not kill holds it open.
    if let Ok(line) = complaint.recv_timeout(Duration::from_secs(1)) {
        forfeit.detail = format!("{}; its last message: {line}", forfeit.detail);
    }
    forfeit
}

/// Drains `stream` in the background, so that a bot never blocks on it, and then sends its last line.
fn last_line_of(mut stream: PipeReader) -> io::Result<Receiver<String>> {
    const KEPT: usize = 200;
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        let (mut tail, mut chunk) = (Vec::new(), vec![0; 1 << 16]);
        while let Ok(length @ 1..) = stream.read(&mut chunk) {
            tail.extend_from_slice(&chunk[..length]);
            tail.drain(..tail.len().saturating_sub(KEPT));
        }
        let tail = String::from_utf8_lossy(&tail);
        let last = text::lines(&tail).last();
        // Nobody listens after a good move.
        last.map(|line| sender.send(line.text.trim().to_owned()))
    })?;
    Ok(receiver)
}
