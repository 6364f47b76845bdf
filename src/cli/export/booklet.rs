//! The flags that the three `generate` commands share, and the printing and exporting they ask for.

use std::error::Error;
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::{Result, anyhow};
use clap::builder::{PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use clap::{Arg, Args};

use super::{Export, files, fonts};
use crate::cli::seed::SeedFlag;
use crate::cli::{output, progress};
use crate::level::Levels;
use crate::picture::Format;
use crate::print::{AnswerPages, Booklet, Language, Layout, Orientation, Paper, PerPage};
use crate::series::{Generate, Generated, MAX_PUZZLES, Seeded, SeriesError};
use crate::text::counted;

/// The heading of the flags that matter only with `--export`.
const PAGES: &str = "Pages";

/// What a `generate` command exports.
#[derive(Clone, Copy, Debug)]
enum Target {
    /// Pages, in this format.
    Pages(Format),
    /// Data for a game, with this extension.
    Data(&'static str),
}

/// The extension of each target. Only mazes have the last three.
const TARGETS: &[(&str, Target)] = &[
    ("pdf", Target::Pages(Format::Pdf)),
    ("svg", Target::Pages(Format::Svg)),
    ("png", Target::Pages(Format::Png)),
    ("json", Target::Data("json")),
    ("csv", Target::Data("csv")),
    ("tmj", Target::Data("tmj")),
];

/// Lets the `export` flag accept the extensions of data too, for a command that calls [`BookletFlags::run_with_data`].
pub(crate) fn with_data(export: Arg) -> Arg {
    let help = export
        .get_help()
        .map(ToString::to_string)
        .unwrap_or_default();
    let export = export.help(format!(
        "{help}; or one maze for a game, as .json, .csv or .tmj"
    ));
    export.value_parser(Export::parser(TARGETS))
}

/// The flags to flatten into a `generate` command's arguments.
#[derive(Debug, Args)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag of its own")]
pub(crate) struct BookletFlags {
    /// How many different puzzles to make, up to 1000
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=MAX_PUZZLES as u64))]
    count: usize,
    #[command(flatten)]
    seed: SeedFlag,
    /// Print the puzzles as JSON, with their seeds and answers
    #[arg(long)]
    json: bool,
    /// Write pages as .pdf, or pictures as .png or .svg, numbered if there are several
    #[arg(long, value_name = "FILE", value_parser = Export::parser(&TARGETS[..TARGETS.len() - 3]), help_heading = PAGES)]
    export: Option<Export<Target>>,
    /// The title on each page
    #[arg(long, value_name = "TEXT", help_heading = PAGES)]
    title: Option<String>,
    /// The line under the title, in place of the puzzle's own
    #[arg(long, value_name = "TEXT", help_heading = PAGES)]
    instruction: Option<String>,
    /// a4, a5, letter, or any size such as 6x9in or 148x210mm [default: a4]
    #[arg(long, value_name = "SIZE", help_heading = PAGES)]
    paper: Option<Paper>,
    /// Which way up the paper is [default: auto for a name such as a4, else as the size says]
    #[arg(long, value_name = "WHICH", value_parser = one_of::<Orientation>(["portrait", "landscape", "auto"]), ignore_case = true, help_heading = PAGES)]
    orientation: Option<Orientation>,
    /// The puzzles on each page [default: 1]
    #[arg(long, value_name = "N", value_parser = one_of::<PerPage>(["1", "2", "4", "6"]), help_heading = PAGES)]
    per_page: Option<PerPage>,
    /// Where the answers go [default: end; none for a PNG, several SVGs or --bare]
    #[arg(long, value_name = "WHERE", value_parser = one_of::<AnswerPages>(["end", "none", "only"]), ignore_case = true, help_heading = PAGES)]
    answers: Option<AnswerPages>,
    /// Give each puzzle a line for a name and a date
    #[arg(long, help_heading = PAGES)]
    name_line: bool,
    /// Leave out the seed over each puzzle
    #[arg(long, help_heading = PAGES)]
    no_seeds: bool,
    /// Use only black and grey
    #[arg(long, alias = "gray", help_heading = PAGES)]
    grey: bool,
    /// Use text of 16 points or more, and bold grids
    #[arg(long, help_heading = PAGES)]
    large_print: bool,
    /// Draw only the puzzle and its list, with no title, instruction, seed or page
    #[arg(long, help_heading = PAGES)]
    bare: bool,
    /// The language of the pages' own words [default: en]
    #[arg(long, value_name = "CODE", value_parser = one_of::<Language>(["en", "pt", "pt-PT", "es"]), ignore_case = true, help_heading = PAGES)]
    pub(crate) lang: Option<Language>,
    /// A .ttf, .otf or .ttc font to use before the built-in one and the system's
    #[arg(long, value_name = "FILE", help_heading = PAGES)]
    font: Option<PathBuf>,
}

/// Reads one of these `names`, which the help and the completions then offer.
pub(crate) fn one_of<T>(names: impl Into<PossibleValuesParser>) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err: Into<Box<dyn Error + Send + Sync>>> + Clone + Send + Sync + 'static,
{
    names.into().try_map(|name| name.parse())
}

impl BookletFlags {
    /// Whether the puzzles' ordinary files are all that is asked for.
    pub(crate) fn prints_only_files(&self) -> bool {
        self.export.is_none() && !self.json
    }

    /// Whether the export is data for a game.
    pub(crate) fn exports_data(&self) -> bool {
        matches!(
            self.export,
            Some(Export {
                format: Target::Data(_),
                ..
            })
        )
    }

    /// Refuses a series that is too large before it is made, if the puzzles' `size` is known.
    pub(crate) fn check_size(&self, size: Option<(usize, usize)>) -> Result<()> {
        let cells = size.map_or(0.0, |(width, height)| width as f64 * height as f64);
        Ok(crate::series::check_series::<String>(self.count, cells)?)
    }

    /// Like [`Self::run`], but an export of data is left to `write_data`, which is given the puzzle,
    /// the extension and the path.
    pub(crate) fn run_with_data<P: Generated>(
        &self,
        inputs: &[&Path],
        make: impl FnOnce() -> Result<Vec<Seeded<P>>>,
        write_data: impl FnOnce(&Seeded<P>, &str, &Path) -> Result<()>,
    ) -> Result<()> {
        let Some(
            export @ Export {
                format: Target::Data(extension),
                path,
            },
        ) = &self.export
        else {
            return self.run(inputs, None, make);
        };
        if self.count > 1 {
            return Err(output::wrong_arguments(format!(
                "a .{extension} file holds one maze; leave out --count, or print them all with --json"
            )));
        }
        export.check(inputs)?;
        self.warn_of_unheeded_flags();
        let puzzles = make()?;
        write_data(&puzzles[0], extension, path)?;
        self.print(&puzzles)
    }

    /// Calls `make` for the puzzles, and then exports and prints them.
    ///
    /// The export must not replace one of the `inputs`. `--title` overrides `title`.
    pub(crate) fn run<P: Generated>(
        &self,
        inputs: &[&Path],
        title: Option<String>,
        make: impl FnOnce() -> Result<Vec<Seeded<P>>>,
    ) -> Result<()> {
        let Some(Export {
            format: Target::Pages(format),
            path,
        }) = self.export.clone()
        else {
            self.warn_of_unheeded_flags();
            return self.print(&make()?);
        };
        let layout = self.layout(format, title)?;
        let export = &Export { path, format };
        let keep: Vec<_> = inputs.iter().copied().chain(self.font.as_deref()).collect();
        export.check(&keep)?;
        let fonts = fonts::load(self.font.as_deref())?;
        let puzzles = make()?;
        let booklet = Booklet::new(&puzzles, &layout, &fonts);
        booklet.check_print()?;
        let files = files::write(&booklet, export, &keep)?;
        let [first, last] = [0, files.len() - 1].map(|index| files[index].display());
        let (what, pages) = (
            counted(self.count, "puzzle"),
            counted(booklet.pages(), "page"),
        );
        if files.len() > 1 {
            output::note(format_args!(
                "{first} to {last}: {what} in {} files",
                files.len()
            ));
        } else if self.count > 1 && !self.json {
            output::note(format_args!("{first}: {what} on {pages}"));
        }
        if self.json || self.count == 1 {
            return self.print(&puzzles);
        }
        Ok(())
    }

    /// The layout that the flags ask for, in a file of this `format`. `--title` overrides `title`.
    fn layout(&self, format: Format, title: Option<String>) -> Result<Layout> {
        // Pictures are written one page to a file, and have answers only if those are asked for.
        let loose = format == Format::Png || format == Format::Svg && (self.count > 1 || self.bare);
        let has_answers = !self.bare && !loose;
        let layout = Layout {
            title: self.title.clone().or(title),
            instruction: self.instruction.clone(),
            paper: self.paper.unwrap_or_default(),
            orientation: self.orientation,
            per_page: self.per_page.unwrap_or_default(),
            answers: self.answers.unwrap_or(if has_answers {
                AnswerPages::End
            } else {
                AnswerPages::None
            }),
            name_line: self.name_line,
            lang: self.lang.unwrap_or_default(),
            no_seeds: self.no_seeds,
            grey: self.grey,
            large_print: self.large_print,
            bare: self.bare,
            loose,
        };
        for (flag, text) in [("title", &self.title), ("instruction", &self.instruction)] {
            let checked = text.as_deref().map_or(Ok(()), crate::print::check_length);
            checked.map_err(|error| output::wrong_arguments(format!("--{flag}: {error}")))?;
        }
        if self.bare && (self.title.is_some() || self.instruction.is_some() || self.name_line) {
            output::warn("--bare leaves out --title, --instruction and --name-line");
        }
        Ok(layout)
    }

    /// Makes the puzzles of `options` at these `levels`. `explain` words the generator's errors.
    pub(crate) fn series<G: Generate<Error: Display>>(
        &self,
        options: &G,
        levels: Option<Levels>,
        explain: impl FnOnce(G::Error) -> anyhow::Error,
    ) -> Result<Vec<Seeded<G::Puzzle>>> {
        let seed = self.seed.or_fresh();
        let bar = (self.count > 1)
            .then(|| progress::bar(self.count as u64).with_message("making puzzles"));
        let advance = |made| bar.iter().for_each(|bar| bar.set_position(made as u64));
        (options.series(&seed, self.count, levels, advance)).map_err(|error| match error {
            SeriesError::Puzzle { error } => explain(error),
            other => anyhow!("{other}"),
        })
    }

    /// Prints the puzzles' JSON, or their files with a blank line between them.
    fn print(&self, puzzles: &[Seeded<impl Generated>]) -> Result<()> {
        if self.json {
            return output::print_json(&crate::series::series_json(puzzles));
        }
        for (number, Seeded { seed, puzzle }) in (1..).zip(puzzles) {
            if number > 1 {
                output::print_plain(|out| writeln!(out))?;
            }
            if puzzles.len() > 1 {
                output::note(format_args!("puzzle {number}: seed {seed}"));
            }
            output::print_plain(|out| puzzle.write_file(out))?;
        }
        Ok(())
    }

    /// Warns of each flag that does nothing without `--export`. `--lang` is not among them, since it
    /// also chooses the words of a word search.
    fn warn_of_unheeded_flags(&self) {
        let flags = [
            ("title", self.title.is_some()),
            ("instruction", self.instruction.is_some()),
            ("orientation", self.orientation.is_some()),
            ("no-seeds", self.no_seeds),
            ("grey", self.grey),
            ("large-print", self.large_print),
            ("bare", self.bare),
            ("paper", self.paper.is_some()),
            ("per-page", self.per_page.is_some()),
            ("answers", self.answers.is_some()),
            ("name-line", self.name_line),
            ("font", self.font.is_some()),
        ];
        for (flag, _) in flags.into_iter().filter(|&(_, is_given)| is_given) {
            output::warn(format_args!("--{flag} shows only on the pages of --export"));
        }
    }
}

/// Writes all of `booklet` to the file of `export`.
pub(crate) fn write(booklet: &Booklet<'_>, export: &Export<Format>) -> Result<()> {
    files::write(booklet, export, &[]).map(drop)
}
