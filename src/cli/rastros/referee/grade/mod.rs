//! `tool rastros grade`: a report card for a bot, or for the command interpreter.

mod bot;
mod interpreter;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Args;

use crate::card::HandIn;
use crate::cli::grade::{CARD_COLUMNS, Course, GradeFlags, Kind, read_text};
use crate::cli::process::{Program, files};
use crate::cli::rastros::flags::SizeFlag;
use crate::rastros::grade::{self, bot::ReportCard};

/// Give a bot, or the game's command interpreter, a report card
///
/// A bot answers positions that test the file format, then won positions in which most moves lose,
/// and then plays each built-in level. That takes two to four minutes if it uses a second for each
/// move. An interpreter gets commands on standard input, and is judged by the files that gr writes.
/// On Linux the program is confined to a copy of its folder.
#[derive(Debug, Args)]
// An interpreter's jog may think for a second or two, as a bot does.
#[command(mut_arg("cpu", |cpu| cpu.default_value_if("interpreter", "true", "3")), after_help = "\
Examples:
  tool rastros grade --interpreter ./jogo
  tool rastros grade ./bot
  tool rastros grade 'python3 bot.py' --seed 7 --cpu 2
  tool rastros grade ./bot --class submissions.zip --build make --csv > marks.csv")]
pub(crate) struct Arguments {
    /// The command that starts the program; for a bot, the files IN and OUT are appended
    program: String,
    /// Grade the command interpreter (moves, gr, ler, movs, jog, pos, Q), with --cpu 3 by default
    #[arg(long, conflicts_with = "size")]
    interpreter: bool,
    #[command(flatten)]
    size: SizeFlag,
    /// Accept only files in the exact format
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    flags: GradeFlags,
}

/// Runs `tool rastros grade`.
pub(crate) fn run(arguments: &Arguments) -> Result<ExitCode> {
    let limits = arguments.flags.limits.limits(arguments.strict)?;
    let bot_course = Course {
        flags: &arguments.flags,
        kind: Kind::Bot,
        command_line: &arguments.program,
        columns: &ReportCard::COLUMNS,
        hand_in: Some(|program, _| Ok(hand_in(program))),
        grade: &|submission| bot::card(submission, arguments.size.board(), limits),
    };
    if !arguments.interpreter {
        return bot_course.run();
    }
    let course = Course {
        kind: Kind::Interpreter,
        columns: CARD_COLUMNS,
        grade: &|submission| interpreter::card(submission, limits),
        ..bot_course
    };
    course.run()
}

/// What the submission of `program` lacks.
fn hand_in(program: &Program) -> HandIn {
    // The statement wants grupo.txt in the project, and does not say where.
    let mut folders = vec![program.folder().to_owned()];
    folders.extend(
        files::entries(program.folder())
            .into_iter()
            .filter(|it| files::is_real_folder(it)),
    );
    // A student may name a program in a build folder from the top of the project.
    folders.extend((!program.is_submission).then(|| PathBuf::from(".")));
    let members = folders
        .iter()
        .find_map(|folder| read_text(folder, "grupo.txt"));
    grade::hand_in(members.as_deref(), program.archive.as_deref())
}
