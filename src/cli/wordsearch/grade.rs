//! `tool wordsearch grade`: a report card for a student's solver.

use std::process::ExitCode;

use anyhow::Result;
use clap::Args;

use crate::cli::grade::{CARD_COLUMNS, Course, GradeFlags, Graded, Kind, Submission};
use crate::limits::Limits;
use crate::wordsearch::grade;

/// Give a solver of the lab a report card, with the likely slip behind each failure
///
/// The program gets each case on standard input, and its output must be exact. On Linux it is
/// confined to a copy of its folder.
#[derive(Debug, Args)]
// Ten times what a plain search in Python takes on the large grid.
#[command(mut_arg("cpu", |cpu| cpu.default_value("4")), after_help = "\
Examples:
  tool wordsearch grade 'python3 lab09.py'
  tool wordsearch grade 'python3 lab09.py' --class submissions.zip --csv > marks.csv")]
pub(super) struct Arguments {
    /// The command that starts the program
    program: String,
    #[command(flatten)]
    flags: GradeFlags,
}

/// What the `rerun.sh` of a failure does.
const RERUN: &str = r#"run < "$here/in" > "$here/again"
cat "$here/again"
echo '--- what was expected (<), and what was printed (>) ---'
diff "$here/expected" "$here/again" && echo 'They are the same.'"#;

/// Runs `tool wordsearch grade`.
pub(super) fn run(Arguments { program, flags }: &Arguments) -> Result<ExitCode> {
    let course = Course {
        flags,
        kind: Kind::WordSearch,
        command_line: program,
        columns: CARD_COLUMNS,
        grade: &|submission| card(submission, flags.limits.limits(false)?),
    };
    course.run()
}

/// Grades one program.
fn card(submission: &Submission<'_>, limits: Limits) -> Result<Graded> {
    let Submission {
        name,
        seed,
        workspace,
        ..
    } = submission;
    let bar = submission.bar(grade::cases(seed).len());
    let card = grade::grade(name, seed, limits, |input| {
        let mut run = workspace.run(workspace.command(), input, limits)?;
        if cfg!(windows) {
            // There a program that prints a newline sends CR LF.
            run.stdout.retain(|&byte| byte != b'\r');
        }
        bar.inc(1);
        anyhow::Ok(run)
    })?;
    submission.keep(card, |_| RERUN.into())
}
