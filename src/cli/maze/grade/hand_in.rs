//! Looks at a student's repository, and runs flake8 and mypy on a copy of it.

use std::path::Path;

use anyhow::Result;

use crate::card::HandIn;
use crate::cli::grade::read_text;
use crate::cli::process::{CannotStart, Program, Sandbox, Workspace, files};
use crate::limits::Limits;
use crate::maze::grade::{self, LINTERS};

/// The seconds that one linter gets. mypy takes about five for a project of this size.
const LINTING_TIME: f64 = 20.0;

/// What the repository of `program` lacks.
pub(super) fn check(program: &Program, sandbox: &Sandbox) -> Result<HandIn> {
    let folder = program.folder();
    let names = names_in(folder);
    let makefile = ["GNUmakefile", "makefile", "Makefile"]
        .iter()
        .find_map(|name| read_text(folder, name));
    let mut hand_in = grade::hand_in(&names, makefile.as_deref());
    if !names
        .iter()
        .any(|name| Path::new(name).extension().is_some_and(|it| it == "py"))
    {
        return Ok(hand_in);
    }

    // A linter's settings can make it run the student's code, so it is confined like the program.
    let workspace = Workspace::new(program, sandbox)?;
    let time = LINTING_TIME.try_into().ok();
    for (linter, arguments) in LINTERS {
        let mut command = workspace.command_for(linter);
        command.args(arguments);
        let run = match workspace.run(command, "", Limits::new(time, time, None, false)) {
            Err(why) if why.is::<CannotStart>() => None,
            run => Some(run?),
        };
        grade::record_lint(&mut hand_in, linter, run.as_ref());
    }
    Ok(hand_in)
}

/// The names of what `folder` holds.
fn names_in(folder: &Path) -> Vec<String> {
    let paths = files::entries(folder);
    let names = paths.iter().filter_map(|path| path.file_name());
    names
        .map(|name| name.to_string_lossy().into_owned())
        .collect()
}
