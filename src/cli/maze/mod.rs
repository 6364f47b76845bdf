//! `tool maze`: make, check and show mazes.

mod check;
mod export;
mod generate;
mod grade;
mod lines;
mod load;
mod paint;
mod progress;
mod screen;
mod viewer;

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use clap::{Args, Subcommand};

use super::seed::{self, SeedFlag};
use super::{output, platform, replace};
use crate::cli::input::Reader;
use crate::maze::Algorithm;
use crate::maze::generate::ground::{self, Ground};
use crate::maze::read::config::Config;
use crate::maze::read::repair::repair;
use crate::maze::session::{Action, Session};
use export::ExportFlags;
use viewer::Viewer;

/// Make a maze from a config, write it and show it; print mazes; or check or show any maze file
#[derive(Debug, Args)]
#[command(
    args_conflicts_with_subcommands = true,
    subcommand_negates_reqs = true,
    arg_required_else_help = true,
    disable_help_subcommand = true,
    after_help = EXAMPLES
)]
pub(super) struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// KEY=value lines, or a .toml file with the same keys
    #[arg(required = true)]
    config: Option<PathBuf>,
    #[command(flatten)]
    seed: SeedFlag,
    /// How the corridors are carved; overrides the config
    #[arg(long, value_name = "NAME", value_parser = super::choices::algorithms())]
    algorithm: Option<Algorithm>,
    /// Make a board with short corridors and no choke point, as ARCADE=True does
    #[arg(long)]
    arcade: bool,
    /// Write the file and end; show only warnings, and the seed if it is fresh
    #[arg(long)]
    quiet: bool,
    #[command(flatten)]
    export: ExportFlags,
    #[command(flatten)]
    reader: Reader,
}

/// The end of the help.
const EXAMPLES: &str = "\
A config (SEED, ALGORITHM and ARCADE are optional):
  WIDTH=20
  HEIGHT=15
  ENTRY=0,0
  EXIT=19,14
  OUTPUT_FILE=maze.txt
  PERFECT=False

Examples:
  tool maze config.txt
  tool maze config.txt --seed 42 --quiet
  tool maze config.txt --export maze.pdf --solution";

/// What else can be done with mazes.
#[derive(Debug, Subcommand)]
enum Command {
    Generate(generate::Arguments),
    Check(check::Arguments),
    Grade(grade::Arguments),
    Show(ShowArguments),
}

/// Show any maze file, solving it if it has no path
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  tool maze show maze.txt
  tool maze show maze.txt --export maze.png --solution")]
struct ShowArguments {
    /// A maze in the hex format, as JSON or as a grid of 0 and 1; it is never changed
    file: PathBuf,
    #[command(flatten)]
    export: ExportFlags,
    #[command(flatten)]
    reader: Reader,
}

/// Runs `tool maze`.
pub(super) fn run(mut arguments: Arguments) -> Result<ExitCode> {
    match arguments.command.take() {
        Some(Command::Generate(arguments)) => generate::run(&arguments),
        Some(Command::Check(arguments)) => check::run(&arguments),
        Some(Command::Grade(arguments)) => grade::run(&arguments),
        Some(Command::Show(arguments)) => show(&arguments),
        None => make(&arguments),
    }
}

/// Runs `tool maze CONFIG`.
fn make(arguments: &Arguments) -> Result<ExitCode> {
    let path = arguments.config.as_deref().context("name a config")?;
    let Config {
        mut generator,
        output_file,
    } = load::config(arguments.reader, path, arguments.algorithm)?;
    check_output_file(&output_file, path)?;
    let exports = arguments
        .export
        .check(generator.size, &[path, &output_file])?;

    if arguments.arcade && generator.perfect {
        let name = path.display();
        bail!(
            "{name}: PERFECT is True, and --arcade needs loops; set PERFECT=False, or drop the flag"
        );
    }
    generator.arcade |= arguments.arcade;
    generator.seed = arguments.seed.given().or(generator.seed);
    if generator.seed.is_none() && arguments.quiet {
        generator.seed = Some(seed::announce_fresh());
    }
    let warning = (generator.ground == Ground::TooSmall).then(|| {
        let (width, height) = ground::MIN_WITH_PATTERN;
        format!("the 42 is left out: it needs a maze of at least {width}x{height}")
    });
    let fixed_seed = generator.seed.as_ref().and_then(load::fixed_seed_note);
    warning.iter().chain(&fixed_seed).for_each(output::warn);

    let viewer = Viewer::generate(generator, Some(output_file))?;
    if !exports && !arguments.quiet {
        return view(viewer, arguments.reader, warning.or(fixed_seed));
    }
    arguments.export.write(&viewer)?;
    if !arguments.quiet {
        output::note(viewer.summary());
    }
    Ok(ExitCode::SUCCESS)
}

/// Refuses an `OUTPUT_FILE` that cannot be written, or that is the config itself.
fn check_output_file(output_file: &Path, config: &Path) -> Result<()> {
    let name = config.display();
    if config.is_file() && platform::is_same_file(output_file, config) {
        bail!("{name}: OUTPUT_FILE is this config itself; name another file, such as maze.txt");
    }
    replace::check_destination(output_file).with_context(|| format!("{name}: OUTPUT_FILE"))
}

/// Runs `tool maze show`.
fn show(arguments: &ShowArguments) -> Result<ExitCode> {
    let name = arguments.file.display().to_string();
    let file = load::any_maze(arguments.reader, &arguments.file)?;
    let exports = arguments.export.check(file.size(), &[&arguments.file])?;
    let spinner = progress::spinner(file.size(), "reading");
    let (plan, repairs) = repair(file).context(name.clone())?;
    drop(spinner);
    for repair in &repairs {
        output::warn(format_args!("{name}: {repair}"));
    }
    let viewer = Viewer::new(Session::of_file(plan), Some(name));
    if exports {
        return arguments.export.write(&viewer).map(|()| ExitCode::SUCCESS);
    }
    let warning = repairs.first().map(ToString::to_string);
    view(viewer, arguments.reader, warning)
}

/// Shows the maze with its menu. The full screen hides earlier output, so it repeats `warning`.
fn view(mut viewer: Viewer, reader: Reader, warning: Option<String>) -> Result<ExitCode> {
    viewer.session.act(Action::TogglePath)?;
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    if io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb {
        screen::run(viewer, warning)
    } else {
        lines::run(viewer, reader).map(|()| ExitCode::SUCCESS)
    }
}
