//! A private copy of a program's folder, in which the program is built and run, confined.
//!
//! ```text
//! tool-Ab12Cd/
//!   work/       the copy, which is the program's working folder
//!   tmp/        its HOME and TMPDIR
//! ```

use std::cell::OnceCell;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result};

use super::budget::Budget;
use super::build::BuildFailed;
use super::copy::{self, Listing};
use super::executable::check_program;
use super::files::{self, NoRoom, TemporaryFolder};
use super::grant::Grant;
use super::landlock::Rules;
use super::note::Note;
use super::obstacle::{CannotStart, Obstacle};
use super::printed::{Anonymizer, refusal_in};
use super::program::{Program, is_path, is_shared};
use super::rerun::Rerun;
use super::running::{Running, Watch};
use super::sandbox::{Environment, Sandbox};
use super::tree;
use crate::cli::input::MIB;
use crate::cli::platform::own_binary;
use crate::limits::{Exit, Limits, Run, Seconds, Usage};
use crate::text::quote;

/// The most that a program may print, where its output is its answer.
const MAX_PRINTED: u64 = MIB;

/// A program, ready to be run. Dropping this removes all that the program wrote.
pub(crate) struct Workspace {
    program: Program,
    root: TemporaryFolder,
    /// The copy.
    work: PathBuf,
    /// The program's temporary folder.
    temporary: PathBuf,
    /// What was copied.
    listing: Listing,
    /// Whether the folder was too large to copy, so that `work` holds only links to it.
    is_read_in_place: bool,
    /// `None` if the program is not confined.
    rules: Option<Rules>,
    environment: Environment,
    anonymizer: Anonymizer,
    budget: Budget,
    /// The first message which suggested that the confinement stopped the program.
    refusal: OnceCell<String>,
}

impl Workspace {
    /// Copies the folder of `program`, which is to run in `sandbox`. A submission that is too large
    /// gives the error [`copy::TooLarge`].
    pub(crate) fn new(program: &Program, sandbox: &Sandbox) -> Result<Self> {
        let root = TemporaryFolder::new()?;
        let [work, temporary] = ["work", "tmp"].map(|name| root.path().join(name));
        for folder in [&work, &temporary] {
            fs::create_dir(folder).context(NoRoom)?;
        }
        let (folder, private) = (program.folder(), sandbox.private());
        let listing = if program.shares_folder {
            Listing::of_files(folder, &program.files().collect::<Vec<_>>())
        } else {
            Listing::of_folder(folder, &private)
        };
        let is_read_in_place = listing.is_err() && !program.is_submission && !program.shares_folder;
        let listing = if is_read_in_place {
            Listing::of_links(folder, &private)
        } else {
            listing?
        };
        listing.copy_to(&work)?;
        if let Some((handed_in, wanted)) = &program.alias {
            files::remove(&work.join(wanted));
            copy::copy_file(&work, handed_in.as_ref(), &work.join(wanted)).context(NoRoom)?;
        }
        Ok(Self {
            rules: sandbox.rules(program, [&work, &temporary], &listing.linked)?,
            environment: sandbox.environment(program, &temporary),
            anonymizer: Anonymizer::new(&[&work, root.path(), folder]),
            budget: Budget::new(root.path(), listing.size),
            program: program.clone(),
            root,
            work,
            temporary,
            listing,
            is_read_in_place,
            refusal: OnceCell::new(),
        })
    }

    /// Limits the time that all runs together may waste, as [`Usage::wasted`] counts it.
    pub(crate) const fn limit_waste(&mut self, max_wasted: Seconds) {
        self.budget.max_wasted = Some(max_wasted);
    }

    /// Runs the program's build, if it has one, for at most `wall`. The error may be [`BuildFailed`].
    pub(crate) fn build(&self, wall: Seconds) -> Result<()> {
        let Some(line) = &self.program.build else {
            return Ok(());
        };
        let mut command = tree::shell(line);
        self.prepare(&mut command);
        // A compiler may use every core and much memory, so only the clock is tight.
        let (cpu, memory) = (3600.0.try_into().ok(), 8192.try_into().ok());
        let run = self.run(command, "", Limits::new(cpu, Some(wall), memory, false))?;
        if run.exit == Exit::Returned(0) {
            return Ok(());
        }
        self.check_room()?;
        Err(BuildFailed::of(run).into())
    }

    /// The program as it is now, with the results of its build. It lasts as long as this does.
    pub(crate) fn built_program(&self) -> Program {
        self.program.built_in(&self.work, self.landmark())
    }

    /// Fails, saying what to change, unless the program can be started. Nothing is run.
    pub(crate) fn check(&self) -> Result<(), CannotStart> {
        let (first, file) = (&self.program.words[0], self.executable());
        let blame = |name: &Path, obstacle| {
            let name_in_folder = name.strip_prefix(".").unwrap_or(name);
            let is_lost = self
                .listing
                .lost_links
                .iter()
                .any(|it| it == name_in_folder);
            CannotStart {
                file: Some(name.display().to_string()),
                obstacle: if is_lost { Obstacle::Link } else { obstacle },
            }
        };
        // A build may have made it a link to a file of the marker's, which we must not quote.
        let leads_out = file.starts_with(&self.work)
            && self.program.build.is_some()
            && !files::resolve(&file).starts_with(&self.work);
        if !self.program.is_ourselves() && !leads_out {
            check_program(&file).map_err(|obstacle| blame(first.as_ref(), obstacle))?;
        }
        match self.program.script() {
            Some(script) if !self.folder_to_run_in().join(script).exists() => {
                Err(blame(script.as_ref(), Obstacle::NoScript))
            }
            _ => Ok(()),
        }
    }

    /// Lets the program's own file be executed. Downloads and archives often lose that permission.
    pub(crate) fn make_executable(&self) {
        if let Ok(file) = self.open(&self.executable()) {
            // If this fails, `check` says that the file is not executable.
            let _ = files::set_mode(&file, true);
        }
    }

    /// The file that the program's command starts, or the name to look up on the `PATH`.
    fn executable(&self) -> PathBuf {
        let first = &self.program.words[0];
        if self.program.is_ourselves() {
            own_binary().unwrap_or_else(|_| first.into())
        } else if is_path(first) {
            // Systems differ on which folder a relative path starts from.
            self.folder_to_run_in().join(first).components().collect()
        } else {
            first.into()
        }
    }

    /// Whether the program was handed in to a class.
    pub(crate) const fn is_submission(&self) -> bool {
        self.program.is_submission
    }

    /// The copy, in which the program runs.
    pub(crate) fn folder(&self) -> &Path {
        &self.work
    }

    /// The program's home folder, which is its temporary folder too.
    pub(crate) fn home(&self) -> &Path {
        &self.temporary
    }

    /// The program's working folder. That is the copy, unless the original is read in place on
    /// Windows, where we cannot make links to it.
    fn folder_to_run_in(&self) -> &Path {
        if cfg!(windows) && self.is_read_in_place {
            self.program.folder()
        } else {
            &self.work
        }
    }

    /// The program's command, to which arguments and variables may be added.
    pub(crate) fn command(&self) -> Command {
        let mut command = self.command_for(self.executable());
        command.args(&self.program.words[1..]);
        command
    }

    /// The command that starts some other program, `name`, in the copy.
    pub(crate) fn command_for(&self, name: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(name);
        self.prepare(&mut command);
        command
    }

    /// Gives `command` its working folder and its variables.
    fn prepare(&self, command: &mut Command) {
        command.current_dir(self.folder_to_run_in());
        self.environment.apply(command);
    }

    /// Runs `command` with `input` on its standard input. It is stopped if it prints far too much.
    pub(crate) fn run(&self, command: Command, input: &str, limits: Limits) -> Result<Run> {
        let path = self.temporary.join("input");
        self.write(&path, input)?;
        let input = File::open(path).context(NoRoom)?;
        let start = |command| Running::start(command, input.into(), limits);
        self.supervise(command, start, &mut |_, printed| {
            (printed > MAX_PRINTED).then_some(Exit::Flooded)
        })
    }

    /// Runs `command` with no input. It may print any amount, since its answer is a file.
    pub(crate) fn run_without_input(&self, command: Command, limits: Limits) -> Result<Run> {
        let start = |command| Running::start(command, Stdio::null(), limits);
        self.supervise(command, start, &mut |_, _| None)
    }

    /// Runs `command` on a terminal of its own, until it ends or `watch` gives a reason to stop it.
    /// `watch` gets each new reading, how many bytes have been shown, and the keyboard.
    pub(crate) fn run_on_terminal(
        &self,
        mut command: Command,
        limits: Limits,
        mut watch: impl FnMut(Usage, u64, &File) -> Option<Exit>,
    ) -> Result<Run> {
        let terminal = tree::give_terminal(&mut command);
        let (keyboard, device) = terminal.context("cannot open a terminal")?;
        if let Some((rules, device)) = self.rules.as_ref().zip(device) {
            rules.allow(&device, Grant::Device)?;
        }
        let start = |command| Running::on_terminal(command, &keyboard, limits);
        self.supervise(command, start, &mut |usage, shown| {
            watch(usage, shown, &keyboard)
        })
    }

    /// Confines `command`, starts it by calling `start`, and waits for its end. Besides the limits of one
    /// run, this enforces those on all runs together.
    fn supervise(
        &self,
        mut command: Command,
        start: impl FnOnce(Command) -> Result<Running>,
        watch: &mut Watch<'_>,
    ) -> Result<Run> {
        if let Some(exit) = self.budget.passed_limit(Usage::default()) {
            return Ok(Run::never_started(exit));
        }
        if let Some(rules) = &self.rules {
            rules.impose_on(&mut command)?;
        }
        // An earlier run may have taken away the permission to enter the copy.
        self.make_folder(&self.work)?;
        // The last reading is fairer than the final figures, which include our own delay.
        let mut reading = Usage::default();
        let mut run = start(command)?.wait(&mut |usage, printed| {
            reading = usage;
            watch(usage, printed).or_else(|| self.budget.passed_limit(usage))
        })?;
        self.budget.count(run.exit, reading);
        run.stdout = self.anonymizer.bytes(run.stdout);
        run.stderr = self.anonymizer.bytes(run.stderr);
        if let Some(refusal) = self.refusal_in(&run) {
            self.refusal.get_or_init(|| refusal);
        }
        Ok(run)
    }

    /// Fails if the temporary disk is full, so that the program is not to blame for a missing or
    /// broken answer. A program that filled the disk itself is not excused.
    pub(crate) fn check_room(&self) -> Result<()> {
        match files::check_room() {
            Err(_) if self.budget.has_added(files::MIN_ROOM as u64) => Ok(()),
            result => result,
        }
    }

    /// A fresh folder inside the program's temporary folder.
    pub(crate) fn fresh_folder(&self) -> Result<TemporaryFolder> {
        self.make_folder(&self.temporary)?;
        TemporaryFolder::inside(&self.temporary)
    }

    /// Writes a file, in place of whatever is at `path`. Here and below, a relative path starts in
    /// the copy.
    pub(crate) fn write(&self, path: impl AsRef<Path>, content: &str) -> Result<()> {
        let path = self.work.join(path);
        self.remove(&path)?;
        let written = File::create_new(path).and_then(|mut it| it.write_all(content.as_bytes()));
        written.context(NoRoom)
    }

    /// Removes whatever is at `path`, and makes sure that its parent is a real folder.
    pub(crate) fn remove(&self, path: impl AsRef<Path>) -> Result<()> {
        let path = self.work.join(path);
        self.make_folder(path.parent().unwrap_or(&self.work))?;
        files::remove(&path);
        Ok(())
    }

    /// The start of the ordinary file at `path`. It has one byte more than `limit` if the file is
    /// longer than that.
    pub(crate) fn read(&self, path: impl AsRef<Path>, limit: u64) -> Option<Vec<u8>> {
        let path = self.work.join(path);
        let name = path.strip_prefix(self.root.path()).ok()?;
        files::read_start(self.root.path(), name, limit)
    }

    /// Opens the ordinary file at the absolute `path`, if that is in the workspace.
    fn open(&self, path: &Path) -> Result<File> {
        Ok(files::open(
            self.root.path(),
            path.strip_prefix(self.root.path())?,
        )?)
    }

    /// Makes the absolute `path` a real folder, if it is in the workspace.
    fn make_folder(&self, path: &Path) -> Result<()> {
        let name = path.strip_prefix(self.root.path())?;
        files::make_folder(self.root.path(), name).context(NoRoom)
    }

    /// The message of `run` which suggests that the confinement stopped the program, if any does.
    pub(crate) fn refusal_in(&self, run: &Run) -> Option<String> {
        self.rules.as_ref().and_then(|_| refusal_in(run))
    }

    /// The text of a `rerun.sh` that ends with `steps`. Those start in a copy of the program's
    /// folder. In them, `$here` is the folder of evidence, and `run` starts the program with the
    /// `variables`.
    pub(crate) fn rerun_script(&self, variables: &[(&str, &str)], steps: &str) -> String {
        let is_copied = !self.is_read_in_place && !self.program.shares_folder;
        let rerun = Rerun::new(&self.program, self.landmark(), is_copied);
        self.anonymizer.text(&rerun.script(variables, steps))
    }

    /// A file that the program's author has too, by which `rerun.sh` can recognise their folder.
    fn landmark(&self) -> Option<&Path> {
        let program = &self.program;
        if let Some(name) = program
            .landmark
            .as_ref()
            .or(program.alias.as_ref().map(|it| &it.0))
        {
            return Some(name.as_ref());
        }
        // If there is a build, the files that the command names may be its results.
        let is_handed_in = |path: &&Path| {
            program.build.is_none() && path.is_relative() && program.folder().join(path).is_file()
        };
        let is_visible = |path: &&Path| !path.to_string_lossy().starts_with('.');
        (program.paths().filter(is_handed_in).last())
            .or_else(|| self.listing.files().find(is_visible))
            .or(self.is_read_in_place.then_some(Path::new(".")))
    }

    /// What the program's author should know about how it was run. Some of it matters only if the
    /// program `has_failed`.
    pub(crate) fn notes(&self, has_failed: bool) -> Vec<Note> {
        let lost_links = self.listing.lost_links.iter().take(1);
        let mut notes: Vec<Note> = lost_links
            .map(|it| Note::LeftOut(quote(&it.to_string_lossy())))
            .collect();
        if has_failed {
            let has_no_folder = is_shared(self.program.folder()) && !self.program.is_ourselves();
            let spent = self.budget.spent_time(Usage::default());
            notes.extend(spent.map(Note::OutOfTime));
            notes.extend(has_no_folder.then_some(Note::NoOwnFolder));
            notes.extend(self.is_read_in_place.then_some(Note::ReadInPlace));
            notes.extend(self.refusal.get().map(|line| Note::Confined(quote(line))));
        }
        notes
    }
}
