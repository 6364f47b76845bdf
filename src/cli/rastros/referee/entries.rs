//! The bots of a tournament: found, built and checked before the first game.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::contestant::{Contestant, cannot_start};
use crate::cli::grade::{DEFAULT_BUILD_WALL, handed_in, is_archive};
use crate::cli::input::expand_home;
use crate::cli::output;
use crate::cli::process::copy::{Listing, TooLarge};
use crate::cli::process::{self, BuildFailed, CannotStart, Program, Sandbox, Workspace, files};
use crate::rastros::referee::tournament::{Entrant, Plan};
use crate::text::quote;

/// The checksums by which a later run tells whether a bot has changed.
pub(super) struct Fingerprint {
    /// The bot's name.
    pub(super) bot: String,
    /// That of the files which its command names.
    pub(super) files: u32,
    /// That of its whole folder, if nothing else is kept there.
    pub(super) folder: Option<u32>,
}

/// The bots of a tournament, in the order of its plan.
#[derive(Default)]
pub(super) struct Entries {
    pub(super) bots: Vec<Contestant>,
    pub(super) fingerprints: Vec<Fingerprint>,
    /// The copies in which bots were built. Each game starts from a copy of these.
    builds: Vec<Workspace>,
}

impl Entries {
    /// The bots of `plan`, to which those of `bots_in` are added. `games` is the tournament's folder.
    ///
    /// A listed bot that cannot be started is an error, which names all such bots at once. A bot of
    /// `bots_in` that cannot be started forfeits its games instead.
    pub(super) fn new(plan: &mut Plan, games: &Path, mut sandbox: Sandbox) -> Result<Self> {
        let mut submitted = Vec::new();
        if let Some(class) = plan.bots_in.as_deref().map(expand_home) {
            sandbox.check_for_class("bots_in")?;
            sandbox.keep_private(&class);
            submitted = bots_in(&class, games)?;
        }
        let dirs = plan
            .bots
            .iter()
            .filter_map(|bot| bot.dir.as_deref().map(expand_home));
        for path in dirs.chain(submitted.clone()).chain([games.to_owned()]) {
            sandbox.keep_private(&path);
        }

        let (mut entries, mut errors) = (Self::default(), Vec::new());
        for entrant in &plan.bots {
            let added = listed_program(entrant, plan)
                .and_then(|program| entries.add(&entrant.name, &program, plan, &sandbox));
            if let Err(error) = added {
                errors.push(format!("{}: {error:#}", cannot_start(&entrant.name)));
            }
        }
        if !errors.is_empty() {
            bail!(errors.join("\n"));
        }
        let mut entrants = Vec::new();
        for path in submitted {
            let (entrant, program) = submitted_program(&path, plan);
            entries.add(&entrant.name, &program, plan, &sandbox)?;
            entrants.push(entrant);
        }
        plan.enter(entrants)?;
        Ok(entries)
    }

    /// Builds and checks `program`, and enters it as `name`.
    fn add(&mut self, name: &str, program: &Program, plan: &Plan, sandbox: &Sandbox) -> Result<()> {
        let mut bot = Contestant {
            name: name.to_owned(),
            program: program.clone(),
            sandbox: sandbox.clone(),
            limits: plan.limits,
            obstacle: None,
        };
        let is_own_fault = |why: &anyhow::Error| {
            why.is::<CannotStart>() || why.is::<BuildFailed>() || why.is::<TooLarge>()
        };
        match self.build(program, sandbox) {
            Ok(built) => bot.program = built,
            Err(why) if program.is_submission && is_own_fault(&why) => {
                let why = why.to_string();
                let obstacle = why.lines().next().unwrap_or_default();
                output::warn(format_args!(
                    "{} cannot start, and forfeits: {obstacle}",
                    quote(name)
                ));
                bot.obstacle = Some(obstacle.to_owned());
            }
            Err(why) => return Err(why),
        }
        // The working folder gains tables and notes, which say nothing about a bot.
        let is_alone =
            !program.shares_folder && !files::resolve(".".as_ref()).starts_with(program.folder());
        let listing = is_alone.then(|| Listing::of_folder(program.folder(), &sandbox.private()));
        self.fingerprints.push(Fingerprint {
            bot: name.to_owned(),
            files: program.fingerprint(bot.obstacle.is_some().into()),
            folder: listing.and_then(|listing| listing.ok()?.checksum(|_| true)),
        });
        self.bots.push(bot);
        Ok(())
    }

    /// `program` as it is after its build. Fails unless it can then be started.
    fn build(&mut self, program: &Program, sandbox: &Sandbox) -> Result<Program> {
        let workspace = Workspace::new(program, sandbox)?;
        workspace.build(DEFAULT_BUILD_WALL.parse()?)?;
        workspace.check()?;
        if program.build.is_none() {
            return Ok(program.clone());
        }
        let built = workspace.built_program();
        // Each game will copy it, so it must not have grown too large for that.
        Listing::of_folder(built.folder(), &[])?;
        self.builds.push(workspace);
        Ok(built)
    }
}

/// The program of a bot that the tournament's file lists.
fn listed_program(entrant: &Entrant, plan: &Plan) -> Result<Program> {
    let for_all = plan.build.as_deref().filter(|_| entrant.dir.is_some());
    let build = entrant
        .build
        .as_deref()
        .or(for_all)
        .filter(|it| !it.is_empty());
    let Some(dir) = &entrant.dir else {
        return Program::named(&entrant.command, build);
    };
    let mut program = Program::in_folder(&entrant.command, &expand_home(dir))?;
    program.build = build.map(str::to_owned);
    Ok(program)
}

/// The subfolders and the executable files of `class`. Other files that look like a submission get
/// a warning.
fn bots_in(class: &Path, games: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = handed_in(class, games, "bots_in")?;
    paths.retain(|path| {
        if path.is_dir() || process::is_executable(path) {
            return true;
        }
        let name = path.file_name().unwrap_or_default();
        let start = files::read_start(class, name.as_ref(), 3).unwrap_or_default();
        let shown = path.display();
        if is_archive(&name.to_string_lossy()) {
            output::warn(format_args!(
                "{shown} is an unopened archive; unpack it into a folder of its own"
            ));
        } else if start.starts_with(b"#!") || start == b"\x7fELF" {
            output::warn(format_args!(
                "{shown} is left out, since it is not executable; run chmod +x on it"
            ));
        }
        false
    });
    Ok(paths)
}

/// The bot that was handed in as the file or the folder `path`.
fn submitted_program(path: &Path, plan: &Plan) -> (Entrant, Program) {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let (mut program, command);
    if path.is_dir() {
        program = Program::of_file(path, format!("bot{EXE_SUFFIX}").as_ref());
        program.build.clone_from(&plan.build);
        command = format!("{name}/bot");
    } else {
        // The teacher may have linked it in from elsewhere.
        let file = files::resolve(path);
        let folder = file.parent().unwrap_or(&file);
        program = Program::of_file(folder, file.file_name().unwrap_or_default());
        program.shares_folder = true;
        command = name.to_string();
    }
    program.is_submission = true;
    let entrant = Entrant {
        name: name.into_owned(),
        command,
        dir: None,
        build: None,
    };
    (entrant, program)
}
