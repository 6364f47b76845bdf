//! `tool wordsearch grade`: a report card for a student's solver.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Args;

use super::course_tests;
use crate::cli::grade::{CARD_COLUMNS, Course, GradeFlags, Graded, Kind, Submission};
use crate::limits::Limits;
use crate::wordsearch::grade::{self, Case};

/// Give a solver of the lab a report card, with the likely mistake behind each failure
///
/// The program gets each case on standard input, and its output must be exact. On Linux it is
/// confined to a copy of its folder.
#[derive(Debug, Args)]
// The CPU limit is ten times what a plain search in Python takes on the large grid.
#[command(mut_arg("cpu", |cpu| cpu.default_value("4")), after_help = "\
Examples:
  tool wordsearch grade 'python3 lab09.py'
  tool wordsearch grade 'python3 lab09.py' --tests aux09
  tool wordsearch grade 'python3 lab09.py' --class submissions.zip --csv > marks.csv")]
pub(super) struct Arguments {
    /// The command that starts the program
    program: String,
    /// Run the course's own tests in place of ours: each NAME.in in this folder, with its NAME.res
    #[arg(long, value_name = "FOLDER")]
    tests: Option<PathBuf>,
    #[command(flatten)]
    flags: GradeFlags,
}

/// What the `rerun.sh` of a failure does.
const RERUN: &str = r#"run < "$here/in" | tr -d '\r' > "$here/again"
cat "$here/again"
echo '--- what was expected (<), and what was printed (>) ---'
diff "$here/expected" "$here/again" && echo 'They are the same.'"#;

/// Runs `tool wordsearch grade`.
pub(super) fn run(arguments: &Arguments) -> Result<ExitCode> {
    let limits = arguments.flags.limits.limits(false)?;
    let tests = arguments
        .tests
        .as_deref()
        .map(course_tests::read)
        .transpose()?;
    let course = Course {
        flags: &arguments.flags,
        kind: Kind::WordSearch,
        command_line: &arguments.program,
        columns: CARD_COLUMNS,
        hand_in: None,
        grade: &|submission| match &tests {
            Some(tests) => card(submission, tests, limits),
            None => card(submission, &grade::cases(submission.seed), limits),
        },
    };
    course.run()
}

/// Grades one program on `cases`.
fn card(submission: &Submission<'_>, cases: &[Case], limits: Limits) -> Result<Graded> {
    let (workspace, bar) = (submission.workspace, submission.bar(cases.len()));
    let card = grade::grade(submission.name, submission.seed, cases, limits, |input| {
        workspace
            .run(workspace.command(), input, limits)
            .inspect(|_| bar.inc(1))
    })?;
    submission.keep(card, |_| RERUN.into())
}
