//! Finds our descendants in Linux's `/proc`. On other systems it finds none.

use std::collections::HashSet;
use std::fs;
use std::path::Path;
use std::time::Duration;

use nix::libc::SIGCHLD;
use nix::unistd::{Pid, SysconfVar, sysconf};

/// A process at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Process {
    pub(super) id: Pid,
    parent: Pid,
    /// When it started, in clock ticks since boot.
    start_time: u64,
    /// Whether its first thread is running or ready to run.
    is_ready: bool,
    threads: u64,
    /// Whether it ignores `SIGCHLD`.
    pub(super) ignores_children: bool,
    /// Its own CPU time.
    pub(super) cpu: Duration,
    /// The CPU time of the children that it has waited for.
    pub(super) children_cpu: Duration,
    /// Resident bytes.
    pub(super) memory: u64,
}

impl Process {
    /// Whether any of its threads is running or ready to run.
    pub(super) fn is_runnable(&self) -> bool {
        let any_thread_is_ready = || {
            let threads = fs::read_dir(format!("/proc/{}/task", self.id));
            let mut threads = threads.into_iter().flatten().flatten();
            threads.any(|thread| read(self.id, &thread.path()).is_some_and(|it| it.is_ready))
        };
        self.is_ready || self.threads > 1 && any_thread_is_ready()
    }

    /// Its resident bytes now, with each shared page divided among its users (the PSS). This is
    /// slow, since the system walks all its pages.
    pub(super) fn proportional_memory(&self) -> u64 {
        let folder = Path::new("/proc").join(self.id.to_string());
        let totals = fs::read_to_string(folder.join("smaps_rollup")).unwrap_or_default();
        let amount = totals.lines().find_map(|line| line.strip_prefix("Pss:"));
        let kibibytes = amount.and_then(|it| it.trim_end_matches("kB").trim().parse::<u64>().ok());
        let resident = || read(self.id, &folder).map_or(0, |process| process.memory);
        kibibytes.map_or_else(resident, |kibibytes| kibibytes * 1024)
    }
}

/// Finds the same program's processes, its family, in `/proc` at each reading.
#[derive(Default)]
pub(super) struct Scanner {
    /// Processes that are older than the family, and so need not be read again.
    older: HashSet<Pid>,
}

impl Scanner {
    /// Our children, except those `spared`, and all their descendants. Parents come first.
    pub(super) fn descendants(&mut self, spared: &[Pid]) -> Vec<Process> {
        // The usual case after a move, and far cheaper to learn than by reading every process.
        #[cfg(target_os = "linux")]
        if !has_children() {
            return Vec::new();
        }
        let others = self.all_but_older();
        let children_of = |parent| others.iter().filter(move |child| child.parent == parent);
        let mut family: Vec<Process> = children_of(Pid::this())
            .filter(|child| !spared.contains(&child.id))
            .copied()
            .collect();
        let mut next = 0;
        while let Some(parent) = family.get(next) {
            family.extend(children_of(parent.id).filter(|child| child.id != Pid::this()));
            next += 1;
        }
        let first_start_time = family
            .iter()
            .map(|process| process.start_time)
            .min()
            .unwrap_or(0);
        let older = others
            .iter()
            .filter(|process| process.start_time < first_start_time);
        self.older.extend(older.map(|process| process.id));
        #[cfg(target_os = "linux")]
        for process in &mut family {
            process.cpu = exact_cpu(process.id).unwrap_or(process.cpu);
        }
        family
    }

    /// Every process that we may look at, except those known to be older than the family.
    fn all_but_older(&mut self) -> Vec<Process> {
        let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
        let (mut older, mut others) = (HashSet::new(), Vec::new());
        for entry in entries {
            let id = entry
                .file_name()
                .to_str()
                .and_then(|name| name.parse().ok());
            match id.map(Pid::from_raw) {
                Some(id) if self.older.contains(&id) => _ = older.insert(id),
                Some(id) => others.extend(read(id, &entry.path())),
                None => {}
            }
        }
        // Processes that have ended are forgotten, since one of the family may get their id.
        self.older = older;
        others
    }
}

/// How many threads the whole system has.
#[cfg(target_os = "linux")]
pub(super) fn thread_count() -> Option<nix::libc::rlim_t> {
    // The file reads like `0.20 0.18 0.12 1/80 11206`, with the count after the slash.
    let load = fs::read_to_string("/proc/loadavg").ok()?;
    load.split_once('/')?.1.split(' ').next()?.parse().ok()
}

/// The CPU time of the process `id` itself. `/proc` gives it only in whole clock ticks.
#[cfg(target_os = "linux")]
fn exact_cpu(id: Pid) -> Option<Duration> {
    let clock = nix::time::ClockId::pid_cpu_clock_id(id).ok()?;
    clock.now().ok().map(Duration::from)
}

/// Whether this process has any child, running or ended.
#[cfg(target_os = "linux")]
fn has_children() -> bool {
    use nix::sys::wait::{Id, WaitPidFlag, waitid};
    let only_look = WaitPidFlag::WEXITED | WaitPidFlag::WNOHANG | WaitPidFlag::WNOWAIT;
    waitid(Id::All, only_look) != Err(nix::errno::Errno::ECHILD)
}

/// The process or thread whose folder in `/proc` is `folder`.
fn read(id: Pid, folder: &Path) -> Option<Process> {
    let setting = |name| sysconf(name).ok()?.and_then(|value| value.try_into().ok());
    let ticks_a_second = setting(SysconfVar::CLK_TCK).unwrap_or(100);
    let page_size = setting(SysconfVar::PAGE_SIZE).unwrap_or(4096);
    let stat = fs::read(folder.join("stat")).ok()?;
    parse(
        id,
        &String::from_utf8_lossy(&stat),
        ticks_a_second,
        page_size,
    )
}

/// Reads the line that `proc_pid_stat(5)` describes.
fn parse(id: Pid, stat: &str, ticks_a_second: u32, page_size: u32) -> Option<Process> {
    // Field 2 is the program's name in brackets, and may hold spaces and brackets of its own.
    let from_third: Vec<&str> = stat.rsplit_once(')')?.1.split_whitespace().collect();
    let field = |number: usize| from_third.get(number - 3)?.parse::<u64>().ok();
    // User time, and system time in the next field.
    let time =
        |user| Duration::from_secs(field(user)? + field(user + 1)?).checked_div(ticks_a_second);
    Some(Process {
        id,
        parent: Pid::from_raw(field(4)?.try_into().ok()?),
        start_time: field(22)?,
        is_ready: from_third[0] == "R",
        threads: field(20)?,
        ignores_children: field(33)? & 1 << (SIGCHLD - 1) != 0,
        cpu: time(14)?,
        children_cpu: time(16)?,
        memory: field(24)? * u64::from(page_size),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_with_brackets_does_not_shift_the_fields() {
        let stat = "9 (my (best) 1 bot) S 7 9 9 0 -1 4194304 90 0 0 0 10 20 30 40 20 0 1 0 55 \
                    8192 3 0 0 0 0 0 0 0 0 65536 0";
        let expected = Process {
            id: Pid::from_raw(9),
            parent: Pid::from_raw(7),
            start_time: 55,
            is_ready: false,
            threads: 1,
            ignores_children: SIGCHLD == 17,
            cpu: Duration::from_millis(300),
            children_cpu: Duration::from_millis(700),
            memory: 3 * 4096,
        };
        assert_eq!(parse(expected.id, stat, 100, 4096), Some(expected));
    }
}
