//! `tool completions`: scripts for the shells, made from the argument definitions.
//!
//! clap's scripts offer either subcommands or files, but `tool maze` takes both. So zsh gets a
//! script of our own, and bash an addition.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::{Arg, Args, Command, ValueHint};
use clap_complete::Shell;

use super::output;
use crate::text::shell_quote;

/// Print the completion script for a shell
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  source <(tool completions bash)")]
pub(super) struct Arguments {
    /// The shell to complete in
    shell: Shell,
}

/// Prints the script that completes `tool`, the whole tree of commands.
pub(super) fn run(arguments: &Arguments, mut tool: Command) -> Result<ExitCode> {
    tool.build();
    // clap's generator panics when a write fails, so it writes to memory.
    let mut script = Vec::new();
    if arguments.shell == Shell::Zsh {
        write_zsh(&tool, &mut script)?;
    } else {
        clap_complete::generate(arguments.shell, &mut tool, "tool", &mut script);
    }
    if arguments.shell == Shell::Bash {
        add_files_to_bash(&tool, &mut script)?;
    }
    output::print_plain(|out| out.write_all(&script))?;
    Ok(ExitCode::SUCCESS)
}

/// Wraps clap's function, so that files are offered in place of flags until a `-` is typed.
fn add_files_to_bash(tool: &Command, out: &mut impl Write) -> io::Result<()> {
    let takes_no_file = Vec::from_iter(flags_with_values(tool)).join("|");
    writeln!(
        out,
        r#"
_tool_with_files() {{
    _tool "$@"
    [[ $COMP_CWORD -gt 1 && $2 != -* && " ${{COMP_WORDS[*]}} " != *" help "* ]] || return 0
    case $3 in {takes_no_file}) return 0 ;; esac
    local word offered=("${{COMPREPLY[@]}}")
    COMPREPLY=()
    for word in "${{offered[@]}}"; do [[ $word == -* ]] || COMPREPLY+=("$word"); done
    [[ $3 != completions ]] || return 0
    while IFS= read -r word; do COMPREPLY+=("$word"); done < <(compgen -f -- "$2")
    compopt -o filenames 2>/dev/null
}}
complete -F _tool_with_files -o bashdefault -o default tool"#
    )
}

/// The flags that take a value, in `command` and under it.
fn flags_with_values(command: &Command) -> BTreeSet<String> {
    let own = command.get_opts().filter_map(Arg::get_long);
    own.map(|long| format!("--{long}"))
        .chain(command.get_subcommands().flat_map(flags_with_values))
        .collect()
}

/// Writes a script that works both sourced and as a file in zsh's `fpath`.
fn write_zsh(tool: &Command, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "#compdef tool")?;
    write_zsh_functions(tool, "_tool", out)?;
    writeln!(
        out,
        "\nif [[ $funcstack[1] == _tool ]]; then _tool \"$@\"; else compdef _tool tool; fi"
    )
}

/// Writes the `function` that completes `command`, and one for each command under it.
fn write_zsh_functions(command: &Command, function: &str, out: &mut impl Write) -> io::Result<()> {
    let inner = || command.get_subcommands().filter(|each| !each.is_hide_set());
    writeln!(out, "\n{function}() {{\n  local missed=1")?;
    if command.has_subcommands() {
        let described = inner().map(|inner| {
            let about = inner.get_about().unwrap_or_default();
            shell_quote(&format!("{}:{about}", inner.get_name()))
        });
        let commands = described.collect::<Vec<_>>().join(" ");
        writeln!(
            out,
            r"  local inner={function}_$words[2]
  if (( CURRENT > 2 && $+functions[$inner] )); then
    shift words; (( CURRENT-- )); $inner; return
  fi
  local -a subcommands=({commands})
  (( CURRENT == 2 )) && _describe command subcommands && missed=0"
        )?;
    }
    write!(out, "  _arguments -S")?;
    for argument in command.get_arguments().filter(|each| !each.is_hide_set()) {
        write!(out, " \\\n    {}", shell_quote(&zsh_spec(argument)))?;
    }
    writeln!(out, " && missed=0\n  return missed\n}}")?;
    inner().try_for_each(|inner| {
        write_zsh_functions(inner, &format!("{function}_{}", inner.get_name()), out)
    })
}

/// What zsh's `_arguments` must know of `argument`.
fn zsh_spec(argument: &Arg) -> String {
    let choices = argument.get_possible_values();
    let choices = choices
        .iter()
        .map(clap::builder::PossibleValue::get_name)
        .collect::<Vec<_>>()
        .join(" ");
    let name = argument.get_value_names().and_then(<[_]>::first);
    let name = name.map_or("VALUE", |name| name.as_str());
    let is_file = argument.get_value_hint() != ValueHint::Unknown || name.contains("FILE");
    let value = match (choices.as_str(), is_file || argument.is_positional()) {
        ("", true) => format!(":{name}:_files"),
        ("", false) => format!(":{name}:_default"),
        (choices, _) if is_file => format!(":{name}:{{compadd {choices}; _files}}"),
        (choices, _) => format!(":{name}:({choices})"),
    };
    let repeats = matches!(argument.get_action(), clap::ArgAction::Append);
    let repeats = if repeats { "*" } else { "" };
    let Some(long) = argument.get_long() else {
        return format!("{repeats}{value}");
    };
    let help = argument.get_help().unwrap_or_default().to_string();
    let help = help.replace('\\', r"\\").replace(']', r"\]");
    if argument.get_action().takes_values() {
        format!("{repeats}--{long}=[{help}]{value}")
    } else {
        format!("--{long}[{help}]")
    }
}
