//! Runs a program in its own session, meters it with its descendants, and ends them all.
//!
//! On Linux we adopt orphans, so a descendant stays in sight even if it leaves the group. Only
//! one tree may exist at a time: every child that this process gains is taken to belong to it.

use std::collections::HashMap;
use std::fs::File;
use std::io;
use std::mem::MaybeUninit;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use nix::errno::Errno;
use nix::libc::{self, c_int};
use nix::pty::{Winsize, openpty};
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use nix::sys::signal::{SigHandler, Signal, kill, killpg, signal};
use nix::unistd::{Pid, setsid, ttyname};

use super::procfs::{Process, Scanner};
use crate::limits::{Exit, Limits, MAX_FILE_SIZE, Usage};

/// The children that we had before we started any program. A shell's `> >(tee log)` gives us one.
static INHERITED: LazyLock<Vec<Pid>> = LazyLock::new(|| {
    let processes = Scanner::default().descendants(&[]);
    processes.iter().map(|process| process.id).collect()
});

/// How often to add up what a tree has used.
const METERING: Duration = Duration::from_millis(20);
/// The same for a tree that ignores `SIGCHLD`, whose processes leave no record when they end.
const CLOSE_METERING: Duration = Duration::from_millis(1);

/// How many threads a program may add before the system refuses it more. Java starts dozens.
#[cfg(target_os = "linux")]
const MAX_NEW_THREADS: libc::rlim_t = 2048;

/// A running program and everything that it has started.
pub(crate) struct ProcessTree {
    leader: Pid,
    exit: Option<Exit>,
    /// The bytes above which a reading of memory is worth confirming.
    memory_limit: u64,
    /// The CPU time that it may use.
    cpu_limit: Duration,
    /// The exact CPU time of the processes that we have waited for.
    reaped_cpu: Duration,
    /// The highest readings so far.
    peak: Usage,
    scanner: Scanner,
    started: Instant,
    /// How long to leave between readings.
    interval: Duration,
    /// The own CPU time of every process at its last reading. A parent that ignores `SIGCHLD`
    /// never waits for its children, and the system then forgets what they used.
    last_seen: HashMap<Pid, Duration>,
    /// For how long some thread was running or ready to run.
    runnable: Duration,
    /// Whether one was at the last reading.
    was_runnable: bool,
}

impl ProcessTree {
    /// Starts `command`. Should we be killed, the system still stops it at twice its CPU limit.
    pub(crate) fn start(mut command: Command, limits: Limits) -> io::Result<Self> {
        LazyLock::force(&INHERITED);
        #[cfg(target_os = "linux")]
        nix::sys::prctl::set_child_subreaper(true)?;
        // SAFETY: this installs no handler. Were SIGCHLD ignored, no child could be waited for.
        unsafe { signal(Signal::SIGCHLD, SigHandler::SigDfl) }?;
        // The system counts this limit in ticks, which on a busy machine can run well ahead.
        let backstop = libc::rlim_t::try_from(limits.cpu.duration().as_millis() / 500 + 2);
        let backstop = backstop.map_err(io::Error::other)?;
        // We stop a program that keeps forking at our next reading, and this bounds it until then.
        // The system counts all threads of the user, and does not hold root to this limit.
        #[cfg(target_os = "linux")]
        let max_threads = super::procfs::thread_count().map(|count| count + MAX_NEW_THREADS);
        let prepare = move || {
            lower_limit(Resource::RLIMIT_CPU, backstop)?;
            lower_limit(Resource::RLIMIT_CORE, 0)?;
            lower_limit(Resource::RLIMIT_FSIZE, MAX_FILE_SIZE)?;
            #[cfg(target_os = "linux")]
            if let Some(max_threads) = max_threads {
                lower_limit(Resource::RLIMIT_NPROC, max_threads)?;
            }
            // This cuts it off from our terminal. It fails only if `give_terminal` has done so.
            let _ = setsid();
            #[cfg(target_os = "linux")]
            nix::sys::prctl::set_pdeathsig(Signal::SIGKILL)?;
            Ok(())
        };
        // SAFETY: `prepare` makes only system calls, which are safe between fork and exec.
        let child = unsafe { command.pre_exec(prepare) }.spawn()?;
        Ok(Self {
            leader: Pid::from_raw(child.id().cast_signed()),
            exit: None,
            memory_limit: limits.memory.bytes(),
            cpu_limit: limits.cpu.duration(),
            reaped_cpu: Duration::ZERO,
            peak: Usage::default(),
            scanner: Scanner::default(),
            started: Instant::now(),
            interval: METERING,
            last_seen: HashMap::new(),
            runnable: Duration::ZERO,
            was_runnable: cfg!(target_os = "linux"),
        })
    }

    /// How the program itself ended, once it has.
    pub(crate) fn exit(&mut self) -> Option<Exit> {
        if self.exit.is_none() {
            self.exit = self.reap(self.leader, libc::WNOHANG);
        }
        self.exit
    }

    /// What the tree had used at the last reading. A new one is taken when it is due.
    pub(crate) fn usage(&mut self) -> Usage {
        let elapsed = self.started.elapsed();
        let period = elapsed.saturating_sub(self.peak.elapsed);
        if period < self.interval {
            return self.peak;
        }
        let family = self.scanner.descendants(&INHERITED);
        let cpu = family
            .iter()
            .map(|process| process.cpu + process.children_cpu);
        let mut memory: u64 = family.iter().map(|process| process.memory).sum();
        // That sum counts a shared page once for each process, so a high one is checked by the
        // slower, exact measure. Even that is too high if processes end while it is being taken,
        // so it has to pass the limit twice.
        for _ in 0..2 {
            if memory > self.memory_limit {
                memory = family.iter().map(Process::proportional_memory).sum();
            }
        }
        self.record(self.reaped_cpu + cpu.sum::<Duration>(), memory);
        // The sum above misses children that nobody waited for. The sum below misses those that
        // ended between two readings. The higher of the two counts.
        self.last_seen
            .extend(family.iter().map(|process| (process.id, process.cpu)));
        self.record(self.last_seen.values().sum(), memory);
        if family.iter().any(|process| process.ignores_children) {
            self.interval = CLOSE_METERING;
        }

        // If it was ready to run at either end of the period, we take it to have been so throughout.
        let is_runnable = family.iter().any(Process::is_runnable);
        if is_runnable || self.was_runnable {
            self.runnable += period;
        }
        self.was_runnable = is_runnable;
        self.peak.elapsed = elapsed;
        self.peak.processes = family.len();
        self.peak.queued = if family.is_empty() {
            // Without `/proc` we cannot tell work from sleep. So that a busy program is never taken
            // for an idle one, it counts as awake for as long as its limit would let it work.
            elapsed.min(self.cpu_limit)
        } else {
            self.runnable.saturating_sub(self.peak.cpu)
        };
        self.peak
    }

    /// Kills whatever still runs, and tells what the tree used in all.
    pub(crate) fn stop(mut self) -> Usage {
        // An empty group is an error here, and is the usual case.
        let _ = killpg(self.leader, Signal::SIGKILL);
        if self.exit.is_none() && kill(self.leader, Signal::SIGKILL).is_ok() {
            self.reap(self.leader, 0);
        }
        // The children of a killed process become ours, and the next pass can then wait for them.
        loop {
            let mut killed = Scanner::default().descendants(&INHERITED);
            killed.retain(|process| kill(process.id, Signal::SIGKILL).is_ok());
            let reaped = killed.iter().filter_map(|process| self.reap(process.id, 0));
            if reaped.count() == 0 {
                self.peak.elapsed = self.started.elapsed();
                return self.peak;
            }
        }
    }

    /// Waits for `child` and counts what it used. `None` if it still runs, or is not our child.
    fn reap(&mut self, child: Pid, options: c_int) -> Option<Exit> {
        /// The unit of `ru_maxrss`.
        const BYTES: u64 = if cfg!(target_os = "macos") { 1 } else { 1024 };
        let (status, usage) = wait_with_usage(child, options)?;
        for time in [usage.ru_utime, usage.ru_stime] {
            self.reaped_cpu += Duration::from_secs(time.tv_sec.try_into().unwrap_or(0))
                + Duration::from_micros(time.tv_usec.try_into().unwrap_or(0));
        }
        let memory = u64::try_from(usage.ru_maxrss).unwrap_or(0) * BYTES;
        self.record(self.reaped_cpu, memory);
        Some(
            if libc::WIFSIGNALED(status) && libc::WTERMSIG(status) == libc::SIGXFSZ {
                Exit::Flooded
            } else if libc::WIFSIGNALED(status) {
                Exit::Killed(
                    Signal::try_from(libc::WTERMSIG(status)).map_or("a signal", Signal::as_str),
                )
            } else {
                Exit::Returned(libc::WEXITSTATUS(status))
            },
        )
    }

    /// Keeps the higher of each reading and the earlier ones.
    fn record(&mut self, cpu: Duration, memory: u64) {
        self.peak.cpu = self.peak.cpu.max(cpu);
        self.peak.memory = self.peak.memory.max(memory);
    }
}

/// Lowers this process's limit on `resource` to `limit` for good, unless it is lower already.
fn lower_limit(resource: Resource, limit: libc::rlim_t) -> nix::Result<()> {
    let limit = limit.min(getrlimit(resource)?.0);
    setrlimit(resource, limit, limit)
}

/// Makes `command` start with a new terminal. Returns our side of the terminal, and the path of the
/// program's side if that can be found.
pub(super) fn give_terminal(command: &mut Command) -> io::Result<(File, Option<PathBuf>)> {
    // Room for a maze of 50x50 at six columns and three rows a cell, with a menu.
    let size = Winsize {
        ws_row: 170,
        ws_col: 320,
        ws_xpixel: 0,
        ws_ypixel: 0,
    };
    // `openpty` gives descriptors that every program would inherit. So we keep only clones of
    // them, which are closed when a program starts.
    let terminal = openpty(&size, None)?;
    let theirs = || terminal.slave.try_clone();
    command.stdin(theirs()?).stdout(theirs()?).stderr(theirs()?);
    command
        .env("TERM", "xterm-256color")
        .env_remove("COLUMNS")
        .env_remove("LINES");
    // SAFETY: this makes only system calls, which are safe between fork and exec.
    unsafe {
        command.pre_exec(|| {
            setsid()?;
            Errno::result(libc::ioctl(libc::STDIN_FILENO, libc::TIOCSCTTY as _, 0))?;
            Ok(())
        });
    }
    let ours = File::from(terminal.master.try_clone()?);
    Ok((ours, ttyname(&terminal.slave).ok()))
}

/// The command that runs `line` in the shell.
pub(crate) fn shell(line: &str) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", line]);
    command
}

/// Starts `command` out of reach of the terminal's signals. It is asked to end if we are killed.
pub(crate) fn start_worker(mut command: Command) -> io::Result<Child> {
    #[cfg(target_os = "linux")]
    // SAFETY: this makes only a system call, which is safe between fork and exec.
    unsafe {
        command.pre_exec(|| Ok(nix::sys::prctl::set_pdeathsig(Signal::SIGTERM)?));
    }
    command.process_group(0).spawn()
}

/// Asks `worker` to clean up and end.
pub(crate) fn ask_to_end(worker: &mut Child) {
    // This fails only for a process that is gone already.
    let _ = kill(Pid::from_raw(worker.id().cast_signed()), Signal::SIGTERM);
}

/// The status of a `child` that has ended, and what it and its waited-for children used.
///
/// `nix` has no `wait4`, and `getrusage` cannot tell one child's peak memory from another's.
fn wait_with_usage(child: Pid, options: c_int) -> Option<(c_int, libc::rusage)> {
    let (mut status, mut usage) = (0, MaybeUninit::<libc::rusage>::zeroed());
    loop {
        // SAFETY: both pointers are valid for the call.
        match unsafe { libc::wait4(child.as_raw(), &raw mut status, options, usage.as_mut_ptr()) } {
            -1 if Errno::last() == Errno::EINTR => {}
            ..=0 => return None,
            // SAFETY: it holds only integers, which the call has filled in.
            _ => return Some((status, unsafe { usage.assume_init() })),
        }
    }
}
