//! One run of a program, from its start to the end of all that it started.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{mem, thread};

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::Interrupted;
use super::tree::{self, ProcessTree};
use crate::cli::input::MIB;
use crate::cli::platform::DeferredSignals;
use crate::limits::{Exit, Limits, Run, Usage};

/// How often to look whether the program has ended: a quick one takes only a few of these.
const POLL: Duration = Duration::from_millis(1);

/// How much of the end of a stream is kept: more than any right answer, or any traceback.
const KEPT: usize = 1 << 16;

/// What is said when the temporary disk fails us.
pub(super) const NO_ROOM: &str =
    "cannot write in the temporary folder; make room there, or set TMPDIR";

/// The error of a program that the system would not start, by its own fault.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub(crate) struct CannotStart(io::Error);

/// A program that has been started.
pub(crate) struct Running {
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
    pub(crate) fn start(mut command: Command, input: Stdio, limits: Limits) -> Result<Self> {
        let ((stdout, stdout_inlet), (stderr, stderr_inlet)) = (io::pipe()?, io::pipe()?);
        (command.stdin(input).stdout(stdout_inlet)).stderr(stderr_inlet);
        Self::reading(command, stdout, stderr, limits)
    }

    /// Starts `command` on a terminal of its own, all of whose output counts as standard output.
    /// Returns the keyboard too.
    pub(crate) fn on_terminal(mut command: Command, limits: Limits) -> Result<(Self, File)> {
        let terminal = tree::give_terminal(&mut command).context("cannot open a terminal")?;
        let running = Self::reading(command, terminal.try_clone()?, io::empty(), limits)?;
        Ok((running, terminal))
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

    /// [`Self::wait`] for a program that has no reason to print much.
    pub(crate) fn wait_unless_flooded(self) -> Result<Run> {
        self.wait(|_, printed| (printed > MIB).then_some(Exit::Flooded))
    }

    /// Waits until it ends, passes a limit, or `watch` gives a reason to stop it. Then kills all
    /// that it started. `watch` gets each new reading, and how many bytes have been printed.
    pub(crate) fn wait(mut self, mut watch: impl FnMut(Usage, u64) -> Option<Exit>) -> Result<Run> {
        let (wall, mut watched) = (self.limits.wall, Duration::ZERO);
        // Waiting for a core is excused, but not for ever.
        let most_excused = (20 * wall.duration()).max(Duration::from_mins(1));
        let exit = loop {
            // Read before the program is looked at, so that a pause of ours cannot count against it.
            let usage = self.tree.usage();
            let is_late = usage.elapsed > wall.duration() + usage.queued.min(most_excused);
            let is_new = mem::replace(&mut watched, usage.elapsed) < usage.elapsed;
            let exit = (self.tree.exit())
                .or(self.limits.passed_by(usage))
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

/// A failure to start as the program's, unless the machine ran short.
fn blame(error: io::Error) -> anyhow::Error {
    #[cfg(unix)]
    if let Some(nix::libc::EMFILE | nix::libc::ENFILE) = error.raw_os_error() {
        return error.into();
    }
    match error.kind() {
        ErrorKind::WouldBlock | ErrorKind::OutOfMemory => error.into(),
        _ => CannotStart(error).into(),
    }
}

/// Reads `stream` in the background, so that a program never blocks on it, and adds to `count`.
fn drain(
    mut stream: impl Read + Send + 'static,
    count: &Arc<AtomicU64>,
) -> Result<Receiver<Vec<u8>>> {
    let ((sender, receiver), count) = (mpsc::channel(), Arc::clone(count));
    let drain = thread::Builder::new().spawn(move || {
        let (mut end, mut chunk) = (Vec::new(), vec![0; KEPT]);
        while let Ok(length @ 1..) = stream.read(&mut chunk) {
            count.fetch_add(length as u64, Relaxed);
            end.extend_from_slice(&chunk[..length]);
            end.drain(..end.len().saturating_sub(KEPT));
        }
        sender.send(end)
    });
    drain.context("cannot start a thread")?;
    Ok(receiver)
}

/// A fresh folder for a program's files, which goes when this is dropped.
pub(crate) struct TemporaryFolder {
    folder: TempDir,
    /// Ctrl-C ends us only once the folder is gone.
    _signals: DeferredSignals,
}

impl TemporaryFolder {
    /// Makes one.
    pub(crate) fn new() -> Result<Self> {
        let signals = DeferredSignals::begin()?;
        let mut builder = tempfile::Builder::new();
        // It may hold a copy of a student's work, on a machine that the class shares.
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.prefix("tool-").tempdir();
        Ok(Self {
            folder: folder.context(NO_ROOM)?,
            _signals: signals,
        })
    }

    /// Its absolute path.
    pub(crate) fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Makes the file `name` in it. Returns its path.
    pub(crate) fn write(&self, name: &str, content: &str) -> Result<PathBuf> {
        let path = self.path().join(name);
        fs::write(&path, content).context(NO_ROOM)?;
        Ok(path)
    }
}

/// Fails if a program had no room for its `answer` or other temporary files: then it is not to blame
/// for what it wrote. One that fills the disk with its answer is not excused.
pub(crate) fn check_room(answer: Option<&Path>) -> Result<()> {
    if answer.is_some_and(|path| path.metadata().is_ok_and(|it| it.len() > KEPT as u64)) {
        return Ok(());
    }
    let probe = tempfile::tempfile().and_then(|mut file| file.write_all(&vec![1; KEPT]));
    probe.context(NO_ROOM)
}

/// The file that a program wrote at `path`, up to one byte more than `limit`.
pub(crate) fn read_start(path: &Path, limit: u64) -> Option<Vec<u8>> {
    // Opening a named pipe would wait for ever.
    let file = path.is_file().then(|| File::open(path))?.ok()?;
    let mut start = Vec::new();
    file.take(limit + 1).read_to_end(&mut start).ok()?;
    Some(start)
}
