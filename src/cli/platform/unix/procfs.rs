//! Finds our descendants in Linux's `/proc`. On other systems it finds none.

use std::fs;
use std::time::Duration;

use nix::unistd::{Pid, SysconfVar, sysconf};

/// A process at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Process {
    pub(super) id: Pid,
    pub(super) parent: Pid,
    /// Its own CPU time, and that of the children that it has waited for.
    pub(super) cpu: Duration,
    /// Resident bytes.
    pub(super) memory: u64,
}

/// Our children but those `spared`, and all that descend from them. Parents come first.
pub(super) fn descendants(spared: &[Pid]) -> Vec<Process> {
    // The usual case after a move, and far cheaper to learn than by reading every process.
    if !has_children() {
        return Vec::new();
    }
    let everyone = everyone();
    let children_of = |parent| everyone.iter().filter(move |child| child.parent == parent);
    let mut family: Vec<Process> = children_of(Pid::this())
        .filter(|child| !spared.contains(&child.id))
        .copied()
        .collect();
    let mut next = 0;
    while let Some(parent) = family.get(next) {
        family.extend(children_of(parent.id).filter(|child| child.id != Pid::this()));
        next += 1;
    }
    family
}

/// Whether this process has any child, running or ended.
#[cfg(target_os = "linux")]
fn has_children() -> bool {
    use nix::sys::wait::{Id, WaitPidFlag, waitid};
    let only_look = WaitPidFlag::WEXITED | WaitPidFlag::WNOHANG | WaitPidFlag::WNOWAIT;
    waitid(Id::All, only_look) != Err(nix::errno::Errno::ECHILD)
}

/// No, as far as we can see without Linux's `/proc`.
#[cfg(not(target_os = "linux"))]
const fn has_children() -> bool {
    false
}

/// Every process that we may look at.
fn everyone() -> Vec<Process> {
    let setting = |name| sysconf(name).ok()?.and_then(|value| value.try_into().ok());
    let ticks_a_second = setting(SysconfVar::CLK_TCK).unwrap_or(100);
    let page_size = setting(SysconfVar::PAGE_SIZE).unwrap_or(4096);
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    entries
        .filter_map(|entry| {
            let id = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?);
            let stat = fs::read(entry.path().join("stat")).ok()?;
            parse(
                id,
                &String::from_utf8_lossy(&stat),
                ticks_a_second,
                page_size,
            )
        })
        .collect()
}

/// Reads the line that `proc_pid_stat(5)` describes.
fn parse(id: Pid, stat: &str, ticks_a_second: u32, page_size: u32) -> Option<Process> {
    // Field 2 is the program's name in brackets, and may hold spaces and brackets of its own.
    let from_third: Vec<&str> = stat.rsplit_once(')')?.1.split_whitespace().collect();
    let field = |number: usize| from_third.get(number - 3)?.parse::<u64>().ok();
    let ticks: u64 = (14..=17).map(field).sum::<Option<u64>>()?;
    Some(Process {
        id,
        parent: Pid::from_raw(field(4)?.try_into().ok()?),
        cpu: Duration::from_secs(ticks).checked_div(ticks_a_second)?,
        memory: field(24)? * u64::from(page_size),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_with_brackets_does_not_shift_the_fields() {
        let stat =
            "9 (my (best) 1 bot) S 7 9 9 0 -1 4194304 90 0 0 0 10 20 30 40 20 0 1 0 55 8192 3 0";
        let expected = Process {
            id: Pid::from_raw(9),
            parent: Pid::from_raw(7),
            cpu: Duration::from_secs(1),
            memory: 3 * 4096,
        };
        assert_eq!(parse(expected.id, stat, 100, 4096), Some(expected));
    }
}
