//! One run of a program, from its start to the end of all that it started.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{mem, thread};

use anyhow::{Context, Result};

use super::Interrupted;
use super::obstacle::{CannotStart, Obstacle};
use super::tree::ProcessTree;
use crate::cli::platform::DeferredSignals;
use crate::limits::{Exit, Limits, Run, Usage};

/// How often to check whether the program has ended. A quick one takes only a few milliseconds.
const POLL: Duration = Duration::from_millis(1);

/// How much of the end of a stream is kept: more than any right answer, or any traceback.
const MAX_KEPT: usize = 1 << 16;

/// Looks at a running program, and may give a reason to stop it. It gets the latest reading, and
/// how many bytes the program has printed.
pub(super) type Watch<'a> = dyn FnMut(Usage, u64) -> Option<Exit> + 'a;

/// A program that has been started.
pub(super) struct Running {
    tree: ProcessTree,
    limits: Limits,
    /// The ends of its standard output and error, which are sent when they close.
    streams: [Receiver<Vec<u8>>; 2],
    /// How many bytes it has printed on both.
    printed: Arc<AtomicU64>,
    /// Ctrl-C ends us only once the program is gone.
    _signals: DeferredSignals,
}

impl Running {
    /// Starts `command`, which reads `input`.
    pub(super) fn start(mut command: Command, input: Stdio, limits: Limits) -> Result<Self> {
        let ((stdout, stdout_inlet), (stderr, stderr_inlet)) = (io::pipe()?, io::pipe()?);
        (command.stdin(input).stdout(stdout_inlet)).stderr(stderr_inlet);
        Self::reading(command, stdout, stderr, limits)
    }

    /// Starts `command`, which has been given `terminal`. All that it shows there counts as
    /// standard output.
    pub(super) fn on_terminal(command: Command, terminal: &File, limits: Limits) -> Result<Self> {
        Self::reading(command, terminal.try_clone()?, io::empty(), limits)
    }

    /// Starts `command`, whose output will come from `stdout` and `stderr`.
    fn reading(
        command: Command,
        stdout: impl Read + Send + 'static,
        stderr: impl Read + Send + 'static,
        limits: Limits,
    ) -> Result<Self> {
        let printed = Arc::default();
        Ok(Self {
            _signals: DeferredSignals::begin()?,
            streams: [drain(stdout, &printed)?, drain(stderr, &printed)?],
            tree: ProcessTree::start(command, limits).map_err(blame)?,
            limits,
            printed,
        })
    }

    /// Waits until it ends, passes a limit, or `watch` gives a reason to stop it. Then kills all
    /// that it started.
    pub(super) fn wait(mut self, watch: &mut Watch<'_>) -> Result<Run> {
        let (wall, mut watched) = (self.limits.wall, Duration::ZERO);
        // Waiting for a core is excused, but not for ever.
        let max_excused = (20 * wall.duration()).max(Duration::from_mins(1));
        let exit = loop {
            // The clock is read before we ask whether the program has ended. In the other order, a
            // pause of ours between the two would make a punctual program look late.
            let usage = self.tree.usage();
            let is_late = usage.elapsed > wall.duration() + usage.queued.min(max_excused);
            let is_new = mem::replace(&mut watched, usage.elapsed) < usage.elapsed;
            let exit = (self.tree.exit())
                .or(self.limits.passed_by(usage))
                .or(usage.is_forking().then_some(Exit::Forked))
                .or(is_late.then_some(Exit::Wall(wall)))
                .or_else(|| is_new.then(|| watch(usage, self.printed.load(Relaxed)))?);
            if exit.is_some() || DeferredSignals::is_pending() {
                break exit;
            }
            thread::sleep(POLL);
        };
        let usage = self.tree.stop();
        // The streams close with the program, unless something that we may not kill holds them.
        let end_of = |stream: Receiver<_>| stream.recv_timeout(Duration::from_secs(5));
        let [stdout, stderr] = self.streams.map(|end| end_of(end).unwrap_or_default());
        let exit = exit.ok_or(Interrupted)?;
        Ok(Run {
            exit: self.limits.passed_by(usage).unwrap_or(exit),
            usage,
            stdout,
            stderr,
        })
    }
}

/// Puts a failure to start down to the program, unless the machine ran out of something.
fn blame(error: io::Error) -> anyhow::Error {
    #[cfg(unix)]
    if let Some(nix::libc::EMFILE | nix::libc::ENFILE) = error.raw_os_error() {
        return error.into();
    }
    match error.kind() {
        ErrorKind::WouldBlock | ErrorKind::OutOfMemory => error.into(),
        _ => CannotStart {
            file: None,
            obstacle: Obstacle::System(error),
        }
        .into(),
    }
}

/// Reads `stream` in the background, so that a program never blocks on it, and adds to `count`.
fn drain(
    mut stream: impl Read + Send + 'static,
    count: &Arc<AtomicU64>,
) -> Result<Receiver<Vec<u8>>> {
    let ((sender, receiver), count) = (mpsc::channel(), Arc::clone(count));
    let drain = thread::Builder::new().spawn(move || {
        let (mut end, mut chunk) = (Vec::new(), vec![0; MAX_KEPT]);
        while let Ok(length @ 1..) = stream.read(&mut chunk) {
            count.fetch_add(length as u64, Relaxed);
            end.extend_from_slice(&chunk[..length]);
            end.drain(..end.len().saturating_sub(MAX_KEPT));
        }
        sender.send(end)
    });
    drain.context("cannot start a thread")?;
    Ok(receiver)
}
