//! Processes that do jobs side by side.
//!
//! We find a program's processes by adopting every orphan, and an orphan does not say whose it is.
//! So one process can watch only one program at a time, and threads would not do. Each worker is
//! our own command line again, with [`VARIABLE`] set. It reads each job as a line of JSON, and
//! answers with another.

use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, ExitCode, Stdio};
use std::sync::mpsc::{self, Sender};
use std::time::Duration;
use std::{env, thread};

use anyhow::{Context, Result};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::files::TemporaryFolder;
use super::{Interrupted, tree};
use crate::cli::output;
use crate::cli::platform::{DeferredSignals, own_binary};

/// The environment variable that makes a worker.
pub(crate) const VARIABLE: &str = "TOOL_IS_WORKER";

/// The variables by which programs find the temporary folder.
pub(super) const TEMPORARY_VARIABLES: &[&str] = if cfg!(windows) {
    &["TMP", "TEMP"]
} else {
    &["TMPDIR"]
};

/// The most workers. More would outnumber any machine's cores.
const MAX_WORKERS: u16 = 256;

/// The `--jobs` flag.
#[derive(Debug, clap::Args)]
pub(crate) struct JobsFlag {
    /// Run this many students or games side by side [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=i64::from(MAX_WORKERS)))]
    jobs: Option<u16>,
}

impl JobsFlag {
    /// The number of workers.
    fn count(&self) -> usize {
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        let count = self.jobs.map_or_else(cores, usize::from);
        count.min(MAX_WORKERS.into())
    }
}

/// The error of a job whose worker ended without an answer. It holds the worker's exit status.
#[derive(Debug, thiserror::Error)]
#[error("the process that watched a program was killed: {0}")]
pub(crate) struct WorkerLost(pub(super) String);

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

/// Shares `jobs` out among `workers`. Gives `receive` each answer as it comes, with the index of its
/// job. If a worker is killed, only the job in hand is lost.
pub(crate) fn share_out<Answer: DeserializeOwned>(
    jobs: impl IntoIterator<Item = impl Serialize>,
    workers: &JobsFlag,
    mut receive: impl FnMut(usize, Result<Answer, WorkerLost>) -> Result<()>,
) -> Result<()> {
    // The workers keep their files here, so that we can remove those of a worker that is killed.
    let temporary = TemporaryFolder::new()?;
    let (sender, lines) = mpsc::channel();
    let start = |place| {
        let worker = Worker::start(place, sender.clone(), temporary.path());
        worker.context("cannot start a process of our own")
    };
    let mut jobs = jobs.into_iter().enumerate();
    let mut pool = Vec::new();
    for job in jobs.by_ref().take(workers.count()) {
        let mut worker = start(pool.len())?;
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
            let answer = if line.is_empty() {
                let loss = pool[place].loss();
                pool[place] = start(place)?;
                Err(loss)
            } else {
                let answer: Result<Answer, String> = serde_json::from_str(&line)?;
                Ok(answer.map_err(anyhow::Error::msg)?)
            };
            receive(job, answer)?;
            pool[place].give(jobs.next())?;
        }
    }
    Ok(())
}

/// A process of ours. Dropping it ends its job, and the programs that it runs.
struct Worker {
    process: Child,
    /// The index of the job in hand.
    job: Option<usize>,
}

impl Worker {
    /// Starts the worker for `place` in the pool. Its lines go to `sender`, and an empty line
    /// follows when it ends.
    fn start(place: usize, sender: Sender<(usize, String)>, temporary: &Path) -> io::Result<Self> {
        let (outlet, inlet) = io::pipe()?;
        let mut command = Command::new(own_binary()?);
        command.args(env::args_os().skip(1)).env(VARIABLE, "1");
        command.envs(TEMPORARY_VARIABLES.iter().map(|name| (name, temporary)));
        command.stdin(Stdio::piped()).stdout(inlet);
        thread::Builder::new().spawn(move || {
            let lines = BufReader::new(outlet).lines().map_while(Result::ok);
            (lines.chain([String::new()])).try_for_each(|line| sender.send((place, line)))
        })?;
        let process = tree::start_worker(command)?;
        Ok(Self { process, job: None })
    }

    /// Hands over the `next` job with its index, if there is one.
    fn give(&mut self, next: Option<(usize, impl Serialize)>) -> Result<()> {
        self.job = next.as_ref().map(|(place, _)| *place);
        if let Some(((_, job), inlet)) = next.zip(self.process.stdin.as_mut()) {
            let line = serde_json::to_string(&job)? + "\n";
            inlet.write_all(line.as_bytes()).map_err(|_| self.loss())?;
        }
        Ok(())
    }

    /// The error of a worker that gives no answer.
    fn loss(&mut self) -> WorkerLost {
        let status = self.process.wait().map(|status| status.to_string());
        WorkerLost(status.unwrap_or_default())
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
