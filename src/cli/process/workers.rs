//! Processes that do jobs side by side.
//!
//! We tell a program's processes by adopting all orphans, so one process can watch only one
//! program at a time. Each worker is therefore our own command line again, with [`VARIABLE`] set.
//! It reads each job as a line of JSON, and answers with another.

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, Command, ExitCode, Stdio};
use std::sync::mpsc::{self, Sender};
use std::time::Duration;
use std::{env, thread};

use anyhow::{Context, Result, anyhow};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Interrupted, tree};
use crate::cli::output;
use crate::cli::platform::DeferredSignals;

/// The environment variable that makes a worker.
pub(crate) const VARIABLE: &str = "TOOL_IS_WORKER";

/// Reads a number of workers. More than this many would outnumber any machine's cores.
pub(crate) fn count_parser() -> clap::builder::RangedI64ValueParser<u16> {
    clap::value_parser!(u16).range(1..=256)
}

/// If this process is a worker, answers each job by `work`, until its input ends.
pub(crate) fn serve<Job: DeserializeOwned, Answer: Serialize>(
    work: impl Fn(Job) -> Result<Answer>,
) -> Option<Result<ExitCode>> {
    env::var_os(VARIABLE)?;
    let served = io::stdin().lines().try_for_each(|line| {
        let answer = work(serde_json::from_str(&line?)?).map_err(|error| format!("{error:#}"));
        let answer = serde_json::to_string(&answer)?;
        output::print_plain(|out| writeln!(out, "{answer}"))
    });
    Some(served.map(|()| ExitCode::SUCCESS))
}

/// Has up to `workers` processes do `jobs`. Gives `receive` each answer as it comes, with the place
/// of its job.
pub(crate) fn share_out<Answer: DeserializeOwned>(
    jobs: impl IntoIterator<Item = impl Serialize>,
    workers: u16,
    mut receive: impl FnMut(usize, Answer) -> Result<()>,
) -> Result<()> {
    let _signals = DeferredSignals::begin()?;
    let (sender, lines) = mpsc::channel();
    let mut jobs = jobs.into_iter().enumerate();
    let mut pool = Vec::new();
    for job in jobs.by_ref().take(workers.into()) {
        let worker = Worker::start(pool.len(), sender.clone());
        let mut worker = worker.context("cannot start a process of our own")?;
        worker.give(Some(job))?;
        pool.push(worker);
    }
    while pool.iter().any(|worker| worker.job.is_some()) {
        // Short enough that Ctrl-C seems to act at once.
        let message = lines.recv_timeout(Duration::from_millis(20));
        if DeferredSignals::is_pending() {
            return Err(Interrupted.into());
        }
        if let Ok((place, line)) = message
            && let Some(job) = pool[place].job
        {
            let worker = &mut pool[place];
            let answer: Result<Answer, String> =
                serde_json::from_str(&line).map_err(|_| worker.loss())?;
            receive(job, answer.map_err(anyhow::Error::msg)?)?;
            worker.give(jobs.next())?;
        }
    }
    Ok(())
}

/// A process of ours. Dropping it ends its job, and the programs that it runs.
struct Worker {
    process: Child,
    /// The place of the job in hand.
    job: Option<usize>,
}

impl Worker {
    /// Starts the worker for `place` in the pool. Its lines go to `sender`, and then an empty one.
    fn start(place: usize, sender: Sender<(usize, String)>) -> io::Result<Self> {
        let (outlet, inlet) = io::pipe()?;
        let mut command = Command::new(env::current_exe()?);
        command.args(env::args_os().skip(1)).env(VARIABLE, "1");
        command.stdin(Stdio::piped()).stdout(inlet);
        thread::Builder::new().spawn(move || {
            let lines = BufReader::new(outlet).lines().map_while(Result::ok);
            (lines.chain([String::new()])).try_for_each(|line| sender.send((place, line)))
        })?;
        let process = tree::start_worker(command)?;
        Ok(Self { process, job: None })
    }

    /// Hands over the `next` job with its place, if there is one.
    fn give(&mut self, next: Option<(usize, impl Serialize)>) -> Result<()> {
        self.job = next.as_ref().map(|(place, _)| *place);
        if let Some(((_, job), inlet)) = next.zip(self.process.stdin.as_mut()) {
            let line = serde_json::to_string(&job)? + "\n";
            inlet.write_all(line.as_bytes()).map_err(|_| self.loss())?;
        }
        Ok(())
    }

    /// The error of a worker that gives no answer.
    fn loss(&mut self) -> anyhow::Error {
        let status = self.process.wait().map(|status| status.to_string());
        let status = status.unwrap_or_default();
        anyhow!("the process that watched a program was killed: {status}")
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        // The id of a process that has been waited for may be another's by now.
        if let Ok(None) = self.process.try_wait() {
            tree::ask_to_end(&mut self.process);
            let _ = self.process.wait();
        }
    }
}
