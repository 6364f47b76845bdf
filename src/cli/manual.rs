//! Shell completions and manual pages, made from the argument definitions.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{Args, CommandFactory};
use clap_complete::Shell;

use super::{Arguments, output, replace};

/// Print the completion script for a shell
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  source <(tool completions bash)")]
pub(super) struct CompletionArguments {
    /// The shell to complete in
    shell: Shell,
}

/// Write a manual page for every command
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  tool manual ~/.local/share/man/man1 && man tool-maze")]
pub(super) struct ManualArguments {
    /// Where the pages go; it is created if it is missing
    folder: PathBuf,
}

/// Runs `tool completions`.
pub(super) fn print_completions(arguments: &CompletionArguments) -> Result<ExitCode> {
    // The generator panics when a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(
        arguments.shell,
        &mut Arguments::command(),
        "tool",
        &mut script,
    );
    output::print_plain(|out| out.write_all(&script))?;
    Ok(ExitCode::SUCCESS)
}

/// Runs `tool manual`.
pub(super) fn write_pages(arguments: &ManualArguments) -> Result<ExitCode> {
    let folder = &arguments.folder;
    fs::create_dir_all(folder)
        .with_context(|| format!("cannot create the folder {}", folder.display()))?;
    let mut command = Arguments::command().disable_help_subcommand(true);
    command.build();
    write_page_tree(&command, folder)?;
    Ok(ExitCode::SUCCESS)
}

/// Writes the pages of `command` and of every command under it.
fn write_page_tree(command: &clap::Command, folder: &Path) -> Result<()> {
    let page = clap_mangen::Man::new(command.clone());
    replace::write(&folder.join(page.get_filename()), |mut out| {
        page.render(&mut out)
    })?;
    command
        .get_subcommands()
        .filter(|inner| !inner.is_hide_set())
        .try_for_each(|inner| write_page_tree(inner, folder))
}
