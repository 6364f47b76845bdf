//! `tool manual`: a manual page for each command, made from the argument definitions.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{Args, Command};
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use super::replace;

/// The date in each page's footer: that of this version.
const DATE: &str = "2026-12-31";

/// Write a manual page for every command
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  tool manual ~/.local/share/man/man1 && man tool-maze")]
pub(super) struct Arguments {
    /// Where the pages go; it is created if it is missing
    folder: PathBuf,
}

/// Writes the pages of `tool`, the whole tree of commands.
pub(super) fn run(arguments: &Arguments, tool: Command) -> Result<ExitCode> {
    let folder = &arguments.folder;
    fs::create_dir_all(folder)
        .with_context(|| format!("cannot create the folder {}", folder.display()))?;
    let mut tool = tool.disable_help_subcommand(true);
    tool.build();
    write_page_tree(&tool, folder)?;
    Ok(ExitCode::SUCCESS)
}

/// Writes the pages of `command` and of every command under it.
fn write_page_tree(command: &Command, folder: &Path) -> Result<()> {
    let name = command.get_display_name().unwrap_or(command.get_name());
    replace::write(&folder.join(format!("{name}.1")), |out| {
        write_page(command, name, out)
    })?;
    command
        .get_subcommands()
        .try_for_each(|inner| write_page_tree(inner, folder))
}

/// Writes the page called `name`.
fn write_page(command: &Command, name: &str, out: &mut dyn Write) -> io::Result<()> {
    let mut page = Vec::new();
    Man::new(command.clone().after_help(None))
        .title(name.to_uppercase())
        .date(DATE)
        .source(concat!("tool ", env!("CARGO_PKG_VERSION")))
        .render(&mut page)?;
    write_tidied(&String::from_utf8_lossy(&page), out)?;

    // clap_mangen would run the examples together into one paragraph.
    let examples = command.get_after_help().unwrap_or_default().to_string();
    let mut section = Roff::new();
    section.control("SH", ["EXAMPLES"]).control("nf", []);
    for line in examples.lines().filter(|line| !line.starts_with("Example")) {
        section.text([roman(line)]);
    }
    out.write_all(section.control("fi", []).to_roff().as_bytes())
}

/// Writes `clap_mangen`'s `page` as `mandoc -T lint` wants it: in short lines, with no trailing
/// space and no break that does nothing.
fn write_tidied(page: &str, out: &mut dyn Write) -> io::Result<()> {
    const WIDTH: usize = 78;
    let lines: Vec<_> = page.lines().map(str::trim_end).collect();
    for (index, mut line) in lines.iter().copied().enumerate() {
        let before = index.checked_sub(1).map(|before| lines[before]);
        let beside = [before, lines.get(index + 1).copied()];
        if line == ".br" && beside.contains(&Some("")) {
            continue;
        }
        // A request, and the heading of a list's item, must each stay on one line.
        let may_break = !line.starts_with('.') && before != Some(".TP");
        let mut guard = "";
        while may_break && line.len() > WIDTH {
            let mut spaces = line.match_indices(' ').map(|(at, _)| at);
            let fitting = spaces.clone().rfind(|&at| at <= WIDTH);
            let Some(space) = fitting.or_else(|| spaces.next()) else {
                break;
            };
            writeln!(out, "{guard}{}", line[..space].trim_end())?;
            line = line[space..].trim_start();
            guard = if line.starts_with('.') { r"\&" } else { "" };
        }
        writeln!(out, "{guard}{line}")?;
    }
    Ok(())
}
