//! `tool maze generate`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow};

use super::export::write_data;
use crate::cli::export::booklet::{self, BookletFlags, one_of};
use crate::cli::input::{self, Kind, MIB, Reader};
use crate::cli::shape::{self, ShapeFlag, parse_size};
use crate::cli::{choices, output};
use crate::level::Levels;
use crate::maze::Algorithm;
use crate::maze::generate::ends::End;
use crate::maze::generate::options::{MAX_SIDE, Options};
use crate::maze::generate::puzzle_error::PuzzleError;
use crate::maze::icons::{Icons, IconsError};
use crate::maze::tiling::Tiling;
use crate::picture::Length;

/// What each level is like.
const LEVELS: [&str; 5] = [
    "6x6, for a five-year-old: heading for the exit works",
    "10x10, for about seven: a wrong turning or two",
    "16x16, for about ten",
    "24x24, for a teenager",
    "36x36, for an adult: the likeliest turnings are long dead ends",
];

/// Make mazes to print, on five grids, in any shape and without a config or a 42
///
/// Without --export, a square maze is printed in the hex format.
#[derive(Debug, clap::Args)]
#[command(
    mut_arg("export", booklet::with_data),
    after_help = "\
Examples:
  tool maze generate --level 1 --icons auto --count 10 --export stories.pdf
  tool maze generate --level 3 --shape heart --grid hex --export heart.pdf
  tool maze generate --level 1-5 --grid round --count 30 --per-page 2 --export class.pdf
  tool maze generate --level 2 --reveal rocket --export hidden.pdf
  tool maze generate --arcade --size 28x31 --export board.tmj"
)]
pub(super) struct Arguments {
    /// From 1 to 5, or a range such as 1-5 that rises through the puzzles; easy, medium and hard are 2, 3 and 4 [default: 3]
    #[arg(long, value_parser = choices::levels(LEVELS))]
    level: Option<Levels>,
    /// The shape of the cells, or weave for corridors that cross; all but square need --export or --json
    #[arg(long, default_value = "square", ignore_case = true, value_parser = one_of::<Tiling>(Tiling::NAMES))]
    grid: Tiling,
    /// Columns and rows, such as 15x20, or one number for a square or for the rings of a round maze [default: the level's]
    #[arg(long, value_name = "WxH", value_parser = parse_size::<MAX_SIDE>)]
    size: Option<(usize, usize)>,
    #[command(flatten)]
    shape: ShapeFlag,
    /// Hide a picture, which shows when the path is coloured in; it takes whatever --shape takes
    #[arg(long, value_name = "SHAPE")]
    reveal: Option<PathBuf>,
    /// Where the path starts: centre, top, left, bottom-right and so on, or a cell as x,y [default: far from the exit]
    #[arg(long, value_name = "PLACE")]
    entry: Option<End>,
    /// Where it ends, likewise [default: far from the entry; in a round maze, the centre]
    #[arg(long, value_name = "PLACE")]
    exit: Option<End>,
    /// Draw two drawings or PNG files at the ends in place of arrows, such as cat,fish (see `tool drawings`); auto chooses a pair with a story
    #[arg(long, value_name = "A,B")]
    icons: Option<String>,
    /// How thick the walls are drawn, such as 0.8mm or 2pt (thinner if that would close the passages) [default: an eighth of a cell]
    #[arg(long, value_name = "WIDTH")]
    wall: Option<Length>,
    /// How the corridors are carved [default: the level's own]
    #[arg(long, value_name = "NAME", value_parser = choices::algorithms())]
    algorithm: Option<Algorithm>,
    /// Make a board with loops, short corridors and no choke point, in place of a perfect maze
    #[arg(long, conflicts_with = "level")]
    arcade: bool,
    #[command(flatten)]
    booklet: BookletFlags,
    #[command(flatten)]
    reader: Reader,
}

/// Runs `tool maze generate`.
pub(super) fn run(arguments: &Arguments) -> Result<ExitCode> {
    let Arguments { grid, booklet, .. } = arguments;
    if *grid != Tiling::Square && (booklet.prints_only_files() || booklet.exports_data()) {
        return Err(output::wrong_arguments(format!(
            "a maze of --grid {grid} has no hex file or tiles; draw it with --export maze.pdf, or print it with --json"
        )));
    }
    let reveal = arguments.reveal.as_deref();
    let load_reveal = |value| shape::load("--reveal", value, arguments.reader);
    let options = Options {
        size: arguments.size,
        grid: *grid,
        shape: arguments.shape.load(arguments.reader)?,
        reveal: reveal.map(load_reveal).transpose()?,
        algorithm: arguments.algorithm,
        arcade: arguments.arcade,
        entry: arguments.entry,
        exit: arguments.exit,
        icons: arguments.icons.as_deref().map(load_icons).transpose()?,
        wall: arguments.wall,
        ..Options::default()
    };
    booklet.check_size(arguments.size)?;
    if booklet.prints_only_files() && (arguments.icons.is_some() || arguments.wall.is_some()) {
        output::warn("--icons and --wall show only in the pictures of --export");
    }
    let icon_files = arguments.icons.iter().flat_map(|text| Icons::files(text));
    let icon_files: Vec<_> = icon_files.map(input::expand_home).collect();
    let inputs = [
        arguments.shape.path(),
        reveal.filter(|value| shape::is_file(value)),
    ];
    let inputs = inputs.into_iter().flatten();
    let inputs: Vec<_> = inputs
        .chain(icon_files.iter().map(PathBuf::as_path))
        .collect();
    booklet.run_with_data(
        &inputs,
        || booklet.series(&options, arguments.level, explain),
        |made, extension, path| {
            let maze = made.puzzle.maze().context("only a square maze has tiles")?;
            write_data(&maze.plan, Some(&made.seed), extension, path)
        },
    )?;
    Ok(ExitCode::SUCCESS)
}

/// The icons that the `text` of `--icons` names.
fn load_icons(text: &str) -> Result<Icons> {
    const ICON: Kind = Kind {
        name: "an icon",
        limit: 32 * MIB,
    };
    let mut read = |name: &str| {
        input::read_bytes(&input::expand_home(name), ICON).map_err(|error| format!("{error:#}"))
    };
    Icons::load(text, &mut read).map_err(|error| match error {
        IconsError::BadIconFile { .. } => anyhow!("--icons: {error}"),
        _ => output::wrong_arguments(format!("--icons: {error}")),
    })
}

/// Tells flags that are wrong together, whatever the shape, from a maze that cannot be made.
fn explain(error: PuzzleError) -> anyhow::Error {
    use PuzzleError::{ArcadeWith, BadRings, RevealWith, RoundCell, RoundShape};
    match error {
        ArcadeWith { .. } | BadRings { .. } | RevealWith { .. } | RoundCell { .. } | RoundShape => {
            output::wrong_arguments(error.to_string())
        }
        _ => error.into(),
    }
}
