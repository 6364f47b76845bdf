//! `tool maze grade`: a report card for a student's generator.

mod bench;
mod hand_in;
mod stray;
mod typist;

use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::Args;

use crate::cli::grade::{CARD_COLUMNS, Course, GradeFlags, Graded, Kind, Submission, read_text};
use crate::cli::process;
use crate::maze::grade::{self, Case, ExtraKeys, Syllabus};
use bench::Bench;

/// Give a maze generator a report card, with the likely mistake behind each failure
///
/// The program gets good and bad configs. It runs on a terminal, in a copy of its folder, and is
/// stopped once its file is whole, or after a tenth of --wall in silence. On Linux it is confined
/// to that copy.
#[derive(Debug, Args)]
// Python may take seconds for 50x50, and an animation of it most of a minute on the clock.
#[command(mut_arg("cpu", |cpu| cpu.default_value("10")), after_help = r"Examples:
  tool maze grade 'python3 a_maze_ing.py'
  tool maze grade 'python3 a_maze_ing.py' --keys '1\n'
  tool maze grade 'python3 a_maze_ing.py' --class submissions.zip --csv > marks.csv")]
pub(super) struct Arguments {
    /// The command that starts the program; the config's path is appended
    program: String,
    /// Type this for a program that needs a key before it writes; \n is Enter, and \e is Escape
    #[arg(long, value_name = "TEXT", default_value = "", hide_default_value = true, value_parser = typist::parse_keys)]
    keys: String,
    /// Grade by the older edition of the subject, in which PERFECT=False only allows loops
    #[arg(long)]
    no_pac_man: bool,
    /// Fail a file whose last line has no newline
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    flags: GradeFlags,
}

/// Runs `tool maze grade`.
pub(super) fn run(arguments: &Arguments) -> Result<ExitCode> {
    ensure!(cfg!(unix), "{}", process::NO_TERMINAL);
    let course = Course {
        flags: &arguments.flags,
        kind: Kind::Maze,
        command_line: &arguments.program,
        columns: CARD_COLUMNS,
        hand_in: Some(hand_in::check),
        grade: &|submission| card(submission, arguments),
    };
    course.run()
}

/// Grades one program.
fn card(submission: &Submission<'_>, arguments: &Arguments) -> Result<Graded> {
    let limits = arguments.flags.limits.limits(arguments.strict)?;
    let own_config = read_text(submission.program.folder(), "config.txt");
    let syllabus = Syllabus {
        seed: submission.seed.clone(),
        extra_keys: ExtraKeys::of(&own_config.unwrap_or_default()),
        pac_man: !arguments.no_pac_man,
    };
    let cases = syllabus.cases();
    let bar = submission.bar(cases.len());
    let mut bench = Bench::new(submission.workspace, &arguments.keys, limits);
    let card = grade::grade(submission.name, &syllabus, limits, &mut |case| {
        bench.attempt(case).inspect(|_| bar.inc(1))
    })?;
    submission.keep(card, |index| rerun_steps(&cases[index]))
}

/// What the `rerun.sh` of `case` does.
fn rerun_steps(case: &Case) -> String {
    let Case {
        config_name,
        output,
        ..
    } = case;
    let old = case
        .old_output
        .as_ref()
        .map(|old| format!("printf '{}' > {output}\n", old.escape_default()));
    format!(
        r#"rm -f config.txt {config_name} {output}
cp "$here/config.txt" {config_name}
{}run {}
[ -f {output} ] && cp {output} "$here/again" && echo "Its maze is in $here/again.""#,
        old.unwrap_or_default(),
        case.argument.unwrap_or_default()
    )
}
