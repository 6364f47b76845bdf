//! `tool maze grade`: a report card for a student's generator.
//!
//! Real programs open a menu and never end. So each runs on a terminal of ours, in a copy of its
//! folder, and is stopped once its file is whole.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, SystemTime};

use anyhow::{Result, ensure};
use clap::Args;

use crate::cli::grade::{CARD_COLUMNS, Course, GradeFlags, Graded, Kind, Submission};
use crate::cli::input::KIB;
use crate::cli::process::{self, Workspace};
use crate::limits::{Exit, Limits, Usage};
use crate::maze::check::check_file;
use crate::maze::grade::{self, Attempt, Case};

/// Give a maze generator a report card, with the likely slip behind each failure
///
/// The program gets good and bad configs. It runs on a terminal, in a copy of its folder, and is
/// stopped once its file is whole, or after a tenth of --wall in silence. On Linux it is confined
/// to that copy.
#[derive(Debug, Args)]
// Python may take seconds for 50x50, and an animation of it most of a minute on the clock.
#[command(mut_arg("cpu", |cpu| cpu.default_value("10")), after_help = r"Examples:
  tool maze grade 'python3 a_maze_ing.py'
  tool maze grade 'python3 a_maze_ing.py' --keys '1\n'
  tool maze grade 'python3 a_maze_ing.py' --class submissions.zip --csv > marks.csv")]
pub(super) struct Arguments {
    /// The command that starts the program; the config's path is appended
    program: String,
    /// Type this for a program that needs a key before it writes; \n is Enter, and \e is Escape
    #[arg(long, value_name = "TEXT", default_value = "", hide_default_value = true, value_parser = keys)]
    keys: String,
    /// Fail a file whose last line has no newline
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    flags: GradeFlags,
}

/// What a keyboard sends for `text`.
fn keys(text: &str) -> Result<String, &'static str> {
    let codes = [
        ("\\n", "\r"),
        ("\\r", "\r"),
        ("\n", "\r"),
        ("\\t", "\t"),
        ("\\e", "\x1b"),
    ];
    let keys = codes
        .iter()
        .fold(text.to_owned(), |text, (name, key)| text.replace(name, key));
    // A terminal holds little that has not been read, and typing more would block us.
    (keys.len() <= 100)
        .then_some(keys)
        .ok_or("give at most 100 keys")
}

/// Runs `tool maze grade`.
pub(super) fn run(arguments: &Arguments) -> Result<ExitCode> {
    ensure!(cfg!(unix), "{}", process::NO_TERMINAL);
    let course = Course {
        flags: &arguments.flags,
        kind: Kind::Maze,
        command_line: &arguments.program,
        columns: CARD_COLUMNS,
        grade: &|submission| card(submission, arguments),
    };
    course.run()
}

/// Grades one program.
fn card(submission: &Submission<'_>, arguments: &Arguments) -> Result<Graded> {
    let mut bench = Bench {
        workspace: submission.workspace,
        keys: &arguments.keys,
        limits: arguments.flags.limits.limits(arguments.strict)?,
        has_waited_in_vain: false,
    };
    let cases = grade::cases(submission.seed);
    let bar = submission.bar(cases.len());
    let card = grade::grade(submission.name, submission.seed, bench.limits, |case| {
        bar.set_message(case.label.topic);
        bench.attempt(case).inspect(|_| bar.inc(1))
    })?;
    submission.keep(card, |place| rerun_steps(&cases[place]))
}

/// What the `rerun.sh` of `case` does.
fn rerun_steps(case: &Case) -> String {
    let Case {
        config_name,
        output,
        ..
    } = case;
    let old = case
        .old_output
        .as_ref()
        .map(|old| format!("printf '{}' > {output}\n", old.escape_default()));
    format!(
        r#"rm -f config.txt {config_name} {output}
cp "$here/config.txt" {config_name}
{}run {}
[ -f {output} ] && cp {output} "$here/again" && echo "Its maze is in $here/again.""#,
        old.unwrap_or_default(),
        case.argument.unwrap_or_default()
    )
}

/// The most that is read of a maze's file: ten times that of the largest case.
const MAX_FILE_LEN: u64 = 64 * KIB;
/// A program that has slept so long, and shown nothing, has done what it was doing.
const PAUSE: Duration = Duration::from_millis(120);
/// One that never rests, as when its menu is animated, is given this long instead.
const RESTLESS: Duration = Duration::from_secs(1);
/// How often the keys are typed. A program that sets up its terminal late throws earlier ones away.
const TYPINGS: usize = 3;

/// A copy of a program's folder, in which it attempts the cases.
struct Bench<'a> {
    workspace: &'a Workspace,
    keys: &'a str,
    limits: Limits,
    /// Whether it has once fallen silent for good over a half-written or misplaced file. Then it is
    /// not one that pauses while it writes, and the wait need not be made again.
    has_waited_in_vain: bool,
}

impl Bench<'_> {
    /// Runs the program on `case`.
    fn attempt(&mut self, case: &Case) -> Result<Attempt> {
        let workspace = self.workspace;
        for name in ["config.txt", case.output] {
            workspace.remove(name)?;
        }
        workspace.write(case.config_name, &case.config)?;
        if let Some(old) = &case.old_output {
            workspace.write(case.output, old)?;
        }
        let before = files_in(workspace.folder());
        let written = || {
            let old = case.old_output.as_deref().map(str::as_bytes);
            (workspace.read(case.output, MAX_FILE_LEN)).filter(|file| Some(&file[..]) != old)
        };
        let stray = || stray_maze(workspace, &before, case.output);
        let mut command = workspace.command();
        command.args(case.argument);
        let mut typist = Typist {
            keys: self.keys,
            typed: 0,
            last: Usage::default(),
        };
        let silence = self.limits.wall.tenth();
        let (mut file, mut is_whole, mut is_right, mut shown) = (None, false, false, 0);
        // The readings at which the file last changed, and at which anything did.
        let (mut file_changed, mut active) = (Usage::default(), Usage::default());
        let run = workspace.run_on_terminal(command, self.limits, |usage, printed, keyboard| {
            let now = written();
            if now.as_ref().map_or(0, Vec::len) as u64 > MAX_FILE_LEN {
                return Some(Exit::Flooded);
            } else if now != file {
                is_whole = now.as_deref().is_some_and(grade::is_whole);
                is_right = is_whole && check_file(now.clone()?, &case.criteria).valid;
                (file, file_changed, active) = (now, usage, usage);
            }
            if printed != shown {
                (shown, active) = (printed, usage);
            }
            let quiet = usage.asleep().saturating_sub(active.asleep());
            if is_whole {
                // A wrong maze may yet be mended, but nothing is to come after a right one.
                let pause = if is_right { Duration::ZERO } else { PAUSE };
                let is_restless = usage.elapsed > file_changed.elapsed + RESTLESS;
                (quiet > pause || is_restless).then_some(Exit::Done)
            } else if typist.types(keyboard, usage, quiet) {
                active = usage;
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
        let stray = stray().filter(|_| file.is_none());
        self.has_waited_in_vain |=
            matches!(run.exit, Exit::Idle(_)) && (file.is_some() || stray.is_some());
        Ok(Attempt { run, file, stray })
    }
}

/// The name of a maze in `workspace`, other than `output`, that has been written since `before`.
fn stray_maze(workspace: &Workspace, before: &Listing, output: &str) -> Option<String> {
    let is_maze = |file: Vec<u8>| {
        let mut first_line = file.iter().take_while(|byte| !byte.is_ascii_control());
        first_line.all(u8::is_ascii_hexdigit) && grade::is_whole(&file)
    };
    let now = files_in(workspace.folder());
    let mut written = now
        .difference(before)
        .map(|(path, _)| path)
        .filter(|it| !it.ends_with(output));
    let path = written.find(|path| workspace.read(path, MAX_FILE_LEN).is_some_and(is_maze))?;
    Some(path.file_name()?.to_string_lossy().into_owned())
}

/// Files, each with when it was last written.
type Listing = BTreeSet<(PathBuf, Option<SystemTime>)>;

/// The files in `folder`.
fn files_in(folder: &Path) -> Listing {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .map(|file| {
            (
                file.path(),
                file.metadata().and_then(|it| it.modified()).ok(),
            )
        })
        .collect()
}

/// Types `--keys` as a person would: one at a time, whenever the program seems to wait.
struct Typist<'a> {
    keys: &'a str,
    /// How many bytes have been typed, in all rounds.
    typed: usize,
    /// The reading at the last key.
    last: Usage,
}

impl Typist<'_> {
    /// Types the next key if it is due, after the program has been `quiet` for so long.
    fn types(&mut self, mut keyboard: &File, usage: Usage, quiet: Duration) -> bool {
        if self.typed >= TYPINGS * self.keys.len() {
            return false;
        }
        let place = self.typed % self.keys.len();
        let is_due = if self.typed > 0 && place == 0 {
            quiet > RESTLESS
        } else {
            quiet > PAUSE / 2 || usage.elapsed > self.last.elapsed + RESTLESS
        };
        if is_due {
            // An arrow is three characters, which must come together.
            let rest = &self.keys[place..];
            let is_arrow = rest.starts_with("\x1b[") || rest.starts_with("\x1bO");
            let key: String = rest.chars().take(if is_arrow { 3 } else { 1 }).collect();
            // This fails only when the program has gone.
            let _ = keyboard.write_all(key.as_bytes());
            (self.typed, self.last) = (self.typed + key.len(), usage);
        }
        is_due
    }
}
