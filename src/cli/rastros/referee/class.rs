//! The bots of a tournament: those that its file lists, and those handed in to a folder.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::contestant::Contestant;
use crate::cli::input::expand_home;
use crate::cli::{output, platform};
use crate::rastros::referee::tournament::{Entrant, Plan};
use crate::text::quote;

/// The bots of `plan`, to which those of `bots_in` are added. `games` is the tournament's folder.
///
/// The error lists every listed bot that cannot be started, to be fixed in one go.
pub(super) fn contestants(plan: &mut Plan, games: &Path) -> Result<Vec<Contestant>> {
    let (mut bots, mut problems) = (Vec::new(), Vec::new());
    for entrant in &plan.bots {
        match Contestant::new(&entrant.name, &entrant.command, plan.limits) {
            Ok(bot) => bots.push(bot),
            Err(problem) => problems.push(format!("{problem:#}")),
        }
    }
    if !problems.is_empty() {
        bail!(problems.join("\n"));
    }
    let Some(class) = plan.bots_in.as_deref().map(expand_home) else {
        return Ok(bots);
    };
    let mut entrants = Vec::new();
    for path in submissions(&class, games)? {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let (bot, command) = if path.is_dir() {
            let program = path.join("bot");
            (
                Contestant::submission(&name, &program, Some(&path), plan.limits)?,
                format!("{name}/bot"),
            )
        } else {
            (
                Contestant::submission(&name, &path, None, plan.limits)?,
                name.to_string(),
            )
        };
        if let Some(obstacle) = &bot.obstacle {
            output::warn(format_args!(
                "{} cannot start, and forfeits: {obstacle}",
                quote(&name)
            ));
        }
        entrants.push(Entrant {
            name: name.into_owned(),
            command,
        });
        bots.push(bot);
    }
    plan.enter(entrants)?;
    Ok(bots)
}

/// The subfolders and the executable files of `class`, by name, but for hidden ones and `games`.
fn submissions(class: &Path, games: &Path) -> Result<Vec<PathBuf>> {
    let context = || format!("cannot read the folder {} of bots_in", class.display());
    let mut paths = Vec::new();
    for entry in fs::read_dir(class).with_context(context)? {
        let entry = entry.with_context(context)?;
        let (name, path) = (entry.file_name(), entry.path());
        // Unpacking an archive from a Mac leaves this folder.
        let is_hidden = name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX";
        if is_hidden || platform::is_same_file(&path, games) {
            continue;
        }
        if path.is_dir() || platform::is_executable(&path) {
            paths.push(path);
        } else if looks_like_a_program(&path) {
            output::warn(format_args!(
                "{} is left out, since it is not executable; run chmod +x on it",
                path.display()
            ));
        }
    }
    paths.sort();
    Ok(paths)
}

/// Whether the file at `path` starts as a script or a Linux program does.
fn looks_like_a_program(path: &Path) -> bool {
    let mut head = [0; 4];
    path.is_file()
        && fs::File::open(path)
            .and_then(|mut file| std::io::Read::read_exact(&mut file, &mut head))
            .is_ok()
        && (head.starts_with(b"#!") || &head == b"\x7fELF")
}
