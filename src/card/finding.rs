//! What the card of any course can say, as data with its English wording.

use super::language::Finding;
use crate::limits::Exit;
use crate::text::quote;

/// What was wrong with a run.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error("not run, since earlier cases ran out of time")]
    NotRun,
    #[error("a traceback: {error} ({place})")]
    Traceback { error: String, place: String },
    /// Each line comes with its newline, and is empty if the text had ended.
    #[error("line {line} is {}, and should be {}", shown(.found), shown(.expected))]
    WrongLine {
        line: usize,
        found: String,
        expected: String,
    },
}

/// A line of a [`Fault::WrongLine`].
fn shown(line: &str) -> String {
    match line {
        "" => "the end of the output".into(),
        _ => quote(line),
    }
}

/// The likely mistake behind a run that crashed or was stopped. As in every course, the wording is
/// the mistake, a semicolon, and what to do about it.
#[derive(Debug, thiserror::Error)]
pub(super) enum Mistake {
    #[error("it runs too long; look for a loop that never ends, or raise --cpu")]
    RunsTooLong,
    #[error("it does not end in time; look for an endless wait, or raise --wall")]
    Hangs,
    #[error("it takes too much memory; look for a list that grows for ever")]
    TakesTooMuchMemory,
    #[error("it floods its output; look for a loop that writes for ever")]
    Floods,
    #[error("it keeps starting processes; look for a fork in a loop")]
    Forks,
    #[error(
        "it sleeps, animates or loops for too long in all; remove its delays, or raise --card-wall"
    )]
    WastesTime,
    #[error("it crashes; run it in a debugger to see where")]
    Crashes,
    #[error("it crashes with IndexError; check that a cell is inside the grid before you read it")]
    IndexError,
    #[error("it crashes with EOFError; read no more lines than the input has")]
    EofError,
    #[error(
        "it crashes with RecursionError; use a loop with a stack of your own instead of recursion"
    )]
    RecursionError,
    #[error("it crashes with {0}; start at the line that the traceback names")]
    OtherError(String),
}

/// What a program needs, and the machine that grades it does not have.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Missing {
    #[error("the Python module {0} is missing; install it, and grade again")]
    Module(String),
    #[error("the library {0} is missing; install it, and grade again")]
    Library(String),
    #[error("a display is missing; choose the terminal in its config.txt, or mark it by hand")]
    Display,
    /// It holds the error that the older Python gave.
    #[error("a newer Python version is missing ({0}); install one, and grade again")]
    NewerPython(String),
    #[error("it pauses or animates, so it needs more time; grade again with --card-wall 600")]
    Time,
}

/// The words of a card that stand around the findings.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Phrase {
    #[error("Report card for {program} (seed {seed})")]
    Heading { program: String, seed: String },
    #[error("{0} of {1}")]
    Share(usize, usize),
    #[error("WRONG")]
    Wrong,
    #[error("not run")]
    NotRun,
    #[error("Passed {0} of {1} cases.")]
    Passed(usize, usize),
    #[error("Note: {0}.")]
    Note(Finding),
    #[error("Likely mistake")]
    LikelyMistake,
    #[error("This case is in {0}:")]
    Evidence(String),
    #[error("Next")]
    Next,
    #[error("To see it happen again, run")]
    Rerun,
    #[error("nothing was wrong here.")]
    NothingWrong,
    #[error("Another --seed gives other cases.")]
    OtherSeed,
    #[error("There is no mark, since this machine lacks something that the program needs.")]
    NeedsSetup,
    #[error("Hand-in: is all there that the statement asks for? This does not change the mark.")]
    HandIn,
    #[error("Nothing is missing.")]
    NothingMissing,
    #[error("Missing: {0}")]
    Missing(Finding),
    #[error("Not checked: {0}")]
    NotChecked(Finding),
    #[error("Input")]
    Input,
    #[error("Expected")]
    Expected,
    #[error("Printed")]
    Printed,
    #[error("Written")]
    Written,
    #[error("Config")]
    Config,
    #[error("The screen said")]
    Screen,
    #[error("The end of its file")]
    EndOfFile,
}

impl Mistake {
    /// The mistake behind a run that ended by `exit`, if that alone shows one.
    pub(super) const fn of_exit(exit: Exit) -> Option<Self> {
        Some(match exit {
            Exit::Cpu(_) => Self::RunsTooLong,
            Exit::Wall(_) => Self::Hangs,
            Exit::Memory(_) => Self::TakesTooMuchMemory,
            Exit::Flooded => Self::Floods,
            Exit::Forked => Self::Forks,
            Exit::OutOfTime(_) => Self::WastesTime,
            Exit::Killed(_) => Self::Crashes,
            Exit::Returned(_) | Exit::Idle(_) | Exit::Done => return None,
        })
    }

    /// The mistake behind a Python exception of this `kind`.
    pub(super) fn of_exception(kind: &str) -> Self {
        match kind {
            "IndexError" => Self::IndexError,
            "EOFError" => Self::EofError,
            "RecursionError" => Self::RecursionError,
            _ => Self::OtherError(kind.to_owned()),
        }
    }
}
