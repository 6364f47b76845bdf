//! Runs a program in its own process group, meters it with its descendants, and ends them all.
//!
//! On Linux we adopt orphans, so a descendant stays in sight even if it leaves the group. Only
//! one tree may exist at a time: every child that this process gains is taken to belong to it.

use std::collections::HashMap;
use std::fs::File;
use std::io;
use std::mem::MaybeUninit;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use nix::errno::Errno;
use nix::libc::{self, c_int};
use nix::pty::{Winsize, openpty};
use nix::sys::resource::{Resource, setrlimit};
use nix::sys::signal::{SigHandler, Signal, kill, killpg, signal};
use nix::unistd::{Pid, setpgid, setsid};

use super::procfs::{Process, Scanner};
use crate::limits::{Exit, Limits, Usage};

/// The processes that we had before the first tree, as a shell's `> >(tee log)` gives us.
static INHERITED: LazyLock<Vec<Pid>> = LazyLock::new(|| {
    let processes = Scanner::default().descendants(&[]);
    processes.iter().map(|process| process.id).collect()
});

/// How often to add up what a tree has used.
const METERING: Duration = Duration::from_millis(20);
/// The same, once its processes may vanish without a trace.
const CLOSE_METERING: Duration = Duration::from_millis(1);

/// A running program and everything that it has started.
pub(crate) struct ProcessTree {
    leader: Pid,
    exit: Option<Exit>,
    /// The bytes above which a reading of memory is worth confirming.
    memory_limit: u64,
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
        let confine = move || {
            // This fails only where a lower limit is in force already.
            let _ = setrlimit(Resource::RLIMIT_CPU, backstop, backstop);
            setrlimit(Resource::RLIMIT_CORE, 0, 0)?;
            // This fails only for one that has a terminal, and so leads a group already.
            let _ = setpgid(Pid::from_raw(0), Pid::from_raw(0));
            #[cfg(target_os = "linux")]
            nix::sys::prctl::set_pdeathsig(Signal::SIGKILL)?;
            Ok(())
        };
        // SAFETY: `confine` makes only system calls, which are safe between fork and exec.
        let child = unsafe { command.pre_exec(confine) }.spawn()?;
        Ok(Self {
            leader: Pid::from_raw(child.id().cast_signed()),
            exit: None,
            memory_limit: limits.memory.bytes(),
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
        // That counts pages which a fork shares once for each process. So does the exact sum, in
        // part, when some of them end while it is taken; so it must be too high twice.
        for _ in 0..2 {
            if memory > self.memory_limit {
                memory = family.iter().map(Process::proportional_memory).sum();
            }
        }
        self.record(self.reaped_cpu + cpu.sum::<Duration>(), memory);
        // That sum misses forgotten children, and this one those too brief to be seen.
        self.last_seen
            .extend(family.iter().map(|process| (process.id, process.cpu)));
        self.record(self.last_seen.values().sum(), memory);
        if family.iter().any(|process| process.ignores_children) {
            self.interval = CLOSE_METERING;
        }

        // A period that was runnable at only one of its ends gets the benefit of the doubt.
        let is_runnable = family.iter().any(Process::is_runnable);
        if is_runnable || self.was_runnable {
            self.runnable += period;
        }
        self.was_runnable = is_runnable;
        self.peak.elapsed = elapsed;
        self.peak.queued = self.runnable.saturating_sub(self.peak.cpu);
        self.peak
    }

    /// Kills whatever still runs, and tells what the tree used in all.
    pub(crate) fn stop(mut self) -> Usage {
        // An empty group is an error here, and is the usual case.
        let _ = killpg(self.leader, Signal::SIGKILL);
        if self.exit.is_none() && kill(self.leader, Signal::SIGKILL).is_ok() {
            self.reap(self.leader, 0);
        }
        // Each pass turns the children of the killed into ours, for the next one to wait for.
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
        Some(if libc::WIFSIGNALED(status) {
            Exit::Killed(
                Signal::try_from(libc::WTERMSIG(status)).map_or("a signal", Signal::as_str),
            )
        } else {
            Exit::Returned(libc::WEXITSTATUS(status))
        })
    }

    /// Keeps the higher of each reading and the earlier ones.
    fn record(&mut self, cpu: Duration, memory: u64) {
        self.peak.cpu = self.peak.cpu.max(cpu);
        self.peak.memory = self.peak.memory.max(memory);
    }
}

/// Has `command` start in a session with a new terminal. Returns our side of that.
pub(super) fn give_terminal(command: &mut Command) -> io::Result<File> {
    // Room for a maze of 50x50 at six columns and three rows a cell, with a menu.
    let size = Winsize {
        ws_row: 170,
        ws_col: 320,
        ws_xpixel: 0,
        ws_ypixel: 0,
    };
    // Only copies are kept, since those close when a program starts.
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
    terminal.master.try_clone().map(File::from)
}

/// The command that has the shell run `line`.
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
