//! Runs a maze program on one case.
//!
//! Real programs open a menu and never end. So each runs on a terminal of ours, and is stopped once
//! its file is whole.

use std::thread;
use std::time::Duration;

use anyhow::Result;

use super::stray::{MAX_FILE_LEN, Snapshot};
use super::typist::Typist;
use crate::cli::process::Workspace;
use crate::limits::{Exit, Limits, Usage};
use crate::maze::check::check_file;
use crate::maze::grade::{self, Attempt, Case, Pace};

/// A program that has been idle and silent for so long has finished what it was doing.
const PAUSE: Duration = Duration::from_millis(120);
/// The unit of the longer waits.
const SECOND: Duration = Duration::from_secs(1);

/// The copy of a program's folder in which it attempts the cases.
pub(super) struct Bench<'a> {
    workspace: &'a Workspace,
    keys: &'a str,
    limits: Limits,
    /// Whether we have once waited in vain for it to finish a half-written or misplaced file. Then
    /// it does not merely pause while it writes, and later cases need not wait so long.
    has_waited_in_vain: bool,
}

impl<'a> Bench<'a> {
    /// A bench for the program in `workspace`, for which `keys` are typed.
    pub(super) const fn new(workspace: &'a Workspace, keys: &'a str, limits: Limits) -> Self {
        Self {
            workspace,
            keys,
            limits,
            has_waited_in_vain: false,
        }
    }

    /// Runs the program on `case`.
    pub(super) fn attempt(&mut self, case: &Case) -> Result<Attempt> {
        let workspace = self.workspace;
        self.prepare(case)?;
        let before = Snapshot::of(workspace);
        let stray = || before.stray_maze(workspace, case.output);
        let written = || {
            let old = case.old_output.as_deref().map(str::as_bytes);
            (workspace.read(case.output, MAX_FILE_LEN)).filter(|file| Some(&file[..]) != old)
        };
        let mut command = workspace.command();
        command.args(case.argument);
        let (mut typist, silence) = (Typist::new(self.keys), self.limits.wall.tenth());
        let (mut file, mut is_whole, mut is_right, mut shown) = (None, false, false, 0);
        // What the program had used when its file last changed, when it last printed, and when
        // anything last happened.
        let [mut last_write, mut last_print, mut last_event] = [Usage::default(); 3];
        let mut was_printing = false;

        let run = workspace.run_on_terminal(command, self.limits, |usage, printed, keyboard| {
            let now = written();
            if now.as_ref().map_or(0, Vec::len) as u64 > MAX_FILE_LEN {
                return Some(Exit::Flooded);
            } else if now != file {
                is_whole = now.as_deref().is_some_and(grade::is_whole);
                is_right = is_whole && check_file(now.clone()?, &case.criteria).valid;
                (file, last_write, last_event) = (now, usage, usage);
            }
            if printed != shown {
                (shown, last_print, last_event) = (printed, usage, usage);
            }
            let since = |then: Usage| usage.unqueued().saturating_sub(then.unqueued());
            was_printing = shown > 0 && since(last_print) < (2 * SECOND).min(usage.unqueued() / 2);
            let quiet = usage.asleep().saturating_sub(last_event.asleep());
            if is_whole {
                let (max_quiet, max_time) = time_after_file(case.pace, is_right);
                (quiet > max_quiet || since(last_write) > max_time).then_some(Exit::Done)
            } else if typist.types(keyboard, usage, quiet) {
                last_event = usage;
                None
            } else if self.has_waited_in_vain
                && quiet > 2 * PAUSE
                && (file.is_some() || stray().is_some())
            {
                Some(Exit::Done)
            } else {
                (quiet > silence.duration()).then_some(Exit::Idle(silence))
            }
        })?;

        let file = written().filter(|_| run.exit != Exit::Flooded);
        if !file.as_deref().is_some_and(grade::is_whole) {
            workspace.check_room()?;
        }
        let stray = if file.is_none() { stray() } else { None };
        self.has_waited_in_vain |=
            matches!(run.exit, Exit::Idle(_)) && (file.is_some() || stray.is_some());
        Ok(Attempt {
            run,
            file,
            stray,
            was_printing,
        })
    }

    /// Puts the files of `case` in place of those of the last case, and waits until it may start.
    fn prepare(&self, case: &Case) -> Result<()> {
        self.workspace.remove("config.txt")?;
        self.workspace.remove(case.output)?;
        self.workspace.write(case.config_name, &case.config)?;
        if let Some(old) = &case.old_output {
            self.workspace.write(case.output, old)?;
        }
        if case.pace == Pace::Delayed {
            thread::sleep(SECOND);
        }
        Ok(())
    }
}

/// How long a program may be idle once its file is whole, and how long it may go on at all.
fn time_after_file(pace: Pace, is_right: bool) -> (Duration, Duration) {
    match pace {
        Pace::Lingering => (SECOND / 2, 3 * SECOND),
        // A program whose menu is animated is never idle, and uses all of this in every case.
        _ if is_right => (Duration::ZERO, SECOND / 4),
        // A program that writes its file as it goes may still mend a wrong maze.
        _ => (PAUSE, SECOND),
    }
}
