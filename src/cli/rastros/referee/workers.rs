//! Processes that play games side by side.
//!
//! A referee tells a bot's processes by adopting all orphans, so one process can watch only one
//! bot at a time. Each worker is therefore this program again, which reads a [`Job`] as a line of
//! JSON and answers with a [`FinishedGame`].

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, Command, ExitCode, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use serde::{Deserialize, Serialize};

use super::contestant::Contestant;
use super::evidence::Evidence;
use super::turn;
use crate::cli::output;
use crate::cli::platform::{self, DeferredSignals};
use crate::rastros::referee::{self, Record};
use crate::rastros::{Game, Player};

use crate::cli::process::WORKER_FLAG;
/// A game to play.
#[derive(Serialize, Deserialize)]
pub(super) struct Job {
    pub(super) number: usize,
    /// Players 1 and 2.
    pub(super) bots: [Contestant; 2],
    /// The save to start from.
    pub(super) opening: String,
    /// What the bots are told the seed is.
    pub(super) seed: Option<String>,
}

/// What came of a job.
#[derive(Serialize, Deserialize)]
pub(super) struct FinishedGame {
    pub(super) number: usize,
    pub(super) record: Record,
    /// The save of the game, up to its last legal move.
    pub(super) save: String,
    pub(super) evidence: Option<Evidence>,
}

/// Works as a worker, until the input ends.
pub(crate) fn serve() -> Result<ExitCode> {
    for line in io::stdin().lines() {
        let job: Job = serde_json::from_str(&line?).context("this command is the referee's own")?;
        let reply = play(&job).map_err(|error| format!("{error:#}"));
        let reply = serde_json::to_string(&reply)?;
        output::print_plain(|out| writeln!(out, "{reply}"))?;
    }
    Ok(ExitCode::SUCCESS)
}

/// Plays the game of `job`.
fn play(job: &Job) -> Result<FinishedGame> {
    let mut evidence = None;
    let names = job.bots.each_ref().map(|bot| bot.name.as_str());
    let absent = match job.bots.each_ref().map(|bot| bot.obstacle.is_some()) {
        [true, false] => Some(Player::One),
        [false, true] => Some(Player::Two),
        _ => None,
    };
    let (record, game) = referee::play(
        &job.opening.parse()?,
        names,
        absent,
        |mover, game: &Game| {
            let turn;
            (turn, evidence) = turn::take(
                &job.bots[mover as usize],
                game,
                &game.to_string(),
                job.seed.as_deref(),
            )?;
            anyhow::Ok(turn)
        },
    )?;
    Ok(FinishedGame {
        number: job.number,
        record,
        save: game.to_string(),
        evidence,
    })
}

/// A worker's place in the pool with a line that it wrote, or nothing once it has ended.
type Message = (usize, Option<String>);

/// The workers. Dropping them ends their games, and their bots.
pub(super) struct Pool {
    workers: Vec<Child>,
    /// The places of those that have no game.
    idle: Vec<usize>,
    sender: Sender<Message>,
    messages: Receiver<Message>,
}

impl Pool {
    /// A pool that has started no process yet.
    pub(super) fn new() -> Self {
        let (sender, messages) = mpsc::channel();
        Self {
            workers: Vec::new(),
            idle: Vec::new(),
            sender,
            messages,
        }
    }

    /// How many games are being played.
    pub(super) const fn busy(&self) -> usize {
        self.workers.len() - self.idle.len()
    }

    /// Gives `job` to an idle worker, or else to a new one.
    pub(super) fn start(&mut self, job: &Job) -> Result<()> {
        let place = match self.idle.pop() {
            Some(place) => place,
            None => self
                .add_worker()
                .context("cannot start a process to referee a game")?,
        };
        let line = serde_json::to_string(job)? + "\n";
        let inlet = self.workers[place].stdin.as_mut().context(LOST)?;
        inlet.write_all(line.as_bytes()).map_err(|_| anyhow!(LOST))
    }

    /// Waits for any game to end. Returns nothing if a signal comes first.
    pub(super) fn wait(&mut self) -> Result<Option<FinishedGame>> {
        loop {
            let message = self.messages.recv_timeout(Duration::from_millis(20));
            if DeferredSignals::is_pending() {
                return Ok(None);
            }
            if let Ok((place, line)) = message {
                self.idle.push(place);
                let reply: Result<_, String> =
                    serde_json::from_str(&line.context(LOST)?).context(LOST)?;
                return reply.map(Some).map_err(anyhow::Error::msg);
            }
        }
    }

    /// Starts a worker, and a thread that listens to it. Returns its place.
    fn add_worker(&mut self) -> io::Result<usize> {
        let (outlet, inlet) = io::pipe()?;
        let mut command = Command::new(std::env::current_exe()?);
        command.arg(WORKER_FLAG).stdin(Stdio::piped()).stdout(inlet);
        let (place, sender) = (self.workers.len(), self.sender.clone());
        self.workers.push(platform::start_worker(command)?);
        thread::Builder::new().spawn(move || {
            let lines = BufReader::new(outlet).lines().map_while(Result::ok);
            lines
                .map(Some)
                .chain([None])
                .try_for_each(|line| sender.send((place, line)))
        })?;
        Ok(place)
    }
}

/// What is said of a worker that is gone.
const LOST: &str = "the process that refereed a game was killed";

impl Drop for Pool {
    fn drop(&mut self) {
        self.workers.iter_mut().for_each(platform::ask_to_end);
        for worker in &mut self.workers {
            // This fails only for a process that is gone already.
            let _ = worker.wait();
        }
    }
}
