//! The report card of a program that is given cases, each of which it passes or fails.
//!
//! The word search and the maze each bring their cases and name their slips. The fields are those
//! of the JSON.

use std::fmt::{self, Formatter};
use std::time::Duration;

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::limits::{Exit, Limits, Run};
use crate::random::Seed;
use crate::text::{escape, excerpt, shell_quote};

/// How many slips are shown with an example. More would bury the first.
pub(crate) const SLIPS_SHOWN: usize = 3;

/// How a program fared.
#[derive(Default, Serialize)]
pub(crate) struct Card {
    program: String,
    seed: String,
    pub(crate) passed: usize,
    pub(crate) failed: usize,
    pub(crate) cases: Vec<Mark>,
    /// What is worth knowing, but fails nobody.
    pub(crate) notes: Vec<String>,
    /// The slip of the first failure.
    pub(crate) fix_first: Option<String>,
}

/// What a case is about.
#[derive(Clone, Serialize)]
pub(crate) struct Label {
    /// The heading that it stands under.
    #[serde(skip)]
    pub(crate) part: &'static str,
    /// Its row on the card.
    pub(crate) topic: &'static str,
    /// What tells it from the others of its row.
    pub(crate) name: String,
}

/// How one case went.
#[derive(Serialize)]
pub(crate) struct Mark {
    #[serde(flatten)]
    label: Label,
    passed: bool,
    #[serde(flatten)]
    pub(crate) failure: Option<Failure>,
}

/// All that is known of a case that failed.
#[derive(Default, Serialize)]
pub(crate) struct Failure {
    /// What was wrong.
    pub(crate) fault: String,
    /// The likely mistake, and after a semicolon what to do. Nothing, if the case was not run.
    pub(crate) slip: Option<String>,
    /// The folder that holds `files`, once they are stored.
    pub(crate) evidence: String,
    /// Texts to show side by side, each under its title.
    #[serde(skip)]
    pub(crate) exhibits: Vec<(&'static str, String)>,
    #[serde(skip)]
    pub(crate) files: Vec<(&'static str, Vec<u8>)>,
    #[serde(skip)]
    pub(crate) run: Option<Run>,
}

impl Failure {
    /// `fault`, which `slip` is likely to be behind.
    pub(crate) fn new(fault: impl Into<String>, slip: impl Into<String>) -> Self {
        Self {
            fault: fault.into(),
            slip: Some(slip.into()),
            ..Self::default()
        }
    }

    /// That of a case for which there was no [`Patience`] left.
    pub(crate) fn not_run() -> Self {
        Self {
            fault: "not run, since earlier cases ran out of time".into(),
            ..Self::default()
        }
    }

    /// That of a run which passed a limit, or crashed with `messages` as its last words.
    pub(crate) fn of_run(exit: Exit, messages: &str) -> Option<Self> {
        let stopped = match exit {
            Exit::Cpu(_) => "it runs too long; look for a loop that never ends, or raise --cpu",
            Exit::Wall(_) => "it does not end in time; look for an endless wait, or raise --wall",
            Exit::Memory(_) => "it takes too much memory; look for a list that grows for ever",
            Exit::Flooded => "it floods its output; look for a loop that writes for ever",
            Exit::Forked => "it keeps starting processes; look for a fork in a loop",
            Exit::OutOfTime(_) => {
                "it sleeps, animates or loops for too long in all; remove its delays, or raise --card-wall"
            }
            Exit::Killed(_) => "it crashes; run it in a debugger to see where",
            Exit::Returned(_) | Exit::Idle(_) | Exit::Done => return Self::of_traceback(messages),
        };
        Some(Self::new(exit.to_string(), stopped))
    }

    /// That of the last Python traceback in `messages`, if there is one.
    fn of_traceback(messages: &str) -> Option<Self> {
        // A syntax error has the frame, but not the heading.
        let (before, frame) = messages.rsplit_once("  File \"")?;
        let (place, rest) = frame.split_once('\n')?;
        let error = rest.lines().find(|line| !line.starts_with(' '))?;
        let kind = error.split(':').next()?;
        if !before.contains("Traceback (most recent call last)") && !kind.ends_with("Error") {
            return None;
        }
        let advice = match kind {
            "IndexError" => "check that a cell is inside the grid before you read it",
            "EOFError" => "read no more lines than the input has",
            "RecursionError" => "use a loop with a stack of your own instead of recursion",
            _ => "start at the line that the traceback names",
        };
        let place = place.rsplit(['/', '\\']).next()?.replace('"', "");
        let fault = format!("a traceback: {} ({})", excerpt(error), excerpt(&place));
        let slip = format!("it crashes with {}; {advice}", excerpt(kind));
        Some(Self::new(fault, slip))
    }
}

/// Bounds the time that a program which loops or hangs can cost.
#[derive(Default)]
pub(crate) struct Patience {
    /// The part of the card in hand.
    part: &'static str,
    /// The time of its runs that had to be stopped.
    lost: Duration,
    /// Whether any run has ended in time, so that another part is worth trying.
    has_hope: bool,
}

impl Patience {
    /// Whether to run one more case of `part`. Two runs that use all their CPU are enough to tell.
    pub(crate) fn allows(&mut self, part: &'static str, limits: Limits) -> bool {
        if self.part != part && self.has_hope {
            self.lost = Duration::ZERO;
        }
        self.part = part;
        self.lost < 2 * limits.cpu.duration()
    }

    /// Takes `run` into account.
    pub(crate) fn count(&mut self, run: &Run, limits: Limits) {
        if run.exit.is_forced() {
            // A flood is stopped at once, but a few are enough too.
            self.lost += run.usage.elapsed.max(limits.cpu.duration() / 2);
        } else {
            self.has_hope = true;
        }
    }
}

impl Card {
    /// A card without marks.
    pub(crate) fn new(program: &str, seed: &Seed) -> Self {
        Self {
            program: program.to_owned(),
            seed: seed.to_string(),
            ..Self::default()
        }
    }

    /// Adds the mark of the case `label`.
    pub(crate) fn mark(&mut self, label: Label, failure: Option<Failure>) {
        let passed = failure.is_none();
        self.passed += usize::from(passed);
        self.failed += usize::from(!passed);
        if self.fix_first.is_none() {
            self.fix_first = failure.as_ref().and_then(|failure| failure.slip.clone());
        }
        self.cases.push(Mark {
            label,
            passed,
            failure,
        });
    }

    /// The first failure of each slip.
    fn slips(&self) -> Vec<&Failure> {
        let mut firsts: Vec<&Failure> = Vec::new();
        for failure in self.cases.iter().filter_map(|mark| mark.failure.as_ref()) {
            if failure.slip.is_some() && firsts.iter().all(|first| first.slip != failure.slip) {
                firsts.push(failure);
            }
        }
        firsts
    }

    /// Writes a row for each topic, with its first fault.
    fn write_rows(&self, out: &mut Formatter<'_>) -> fmt::Result {
        for part in self.cases.chunk_by(|a, b| a.label.part == b.label.part) {
            writeln!(out, "\n{}", part[0].label.part)?;
            for row in part.chunk_by(|a, b| a.label.topic == b.label.topic) {
                let passed = row.iter().filter(|mark| mark.passed).count();
                write!(
                    out,
                    "  {:<34}{passed} of {}  ",
                    row[0].label.topic,
                    row.len()
                )?;
                let mut failures = (row.iter())
                    .filter_map(|mark| Some((&mark.label.name, mark.failure.as_ref()?)));
                match failures.next() {
                    None => writeln!(out, "ok"),
                    Some((_, Failure { slip: None, .. })) => writeln!(out, "not run"),
                    Some((name, it)) => writeln!(out, "WRONG\n      {name}: {}", escape(&it.fault)),
                }?;
            }
        }
        Ok(())
    }
}

impl fmt::Display for Card {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        writeln!(out, "{}", heading(&self.program, &self.seed))?;
        self.write_rows(out)?;
        writeln!(
            out,
            "\nPassed {} of {} cases.",
            self.passed,
            self.cases.len()
        )?;
        for note in &self.notes {
            writeln!(out, "Note: {}.", escape(note))?;
        }
        let (slips, two_lines) = (self.slips(), |slip| escape(slip).replacen("; ", ";\n  ", 1));
        for (place, failure) in slips.iter().take(SLIPS_SHOWN).enumerate() {
            let slip = failure.slip.as_deref().unwrap_or_default();
            // The advice for the first comes last of all.
            let parts = slip.split_once("; ").filter(|_| place == 0);
            let slip = two_lines(parts.map_or(slip, |(mistake, _)| mistake));
            writeln!(
                out,
                "\nLikely slip: {slip}.\n  This case is in {}:",
                escape(&failure.evidence)
            )?;
            write_side_by_side(out, &failure.exhibits)?;
        }
        let (Some(first), Some(slip)) = (slips.first(), &self.fix_first) else {
            return writeln!(
                out,
                "\nNext: nothing was wrong here. Another --seed gives other cases."
            );
        };
        let script = shell_word(&format!("{}/rerun.sh", first.evidence));
        let slip = two_lines(slip);
        writeln!(
            out,
            "\nNext: {slip}.\nTo see it happen again, run\n  sh {script}"
        )
    }
}

/// Writes the start of each text as a column under its title.
fn write_side_by_side(out: &mut Formatter<'_>, exhibits: &[(&str, String)]) -> fmt::Result {
    /// Enough for a config or a shrunk case. The folder has the rest.
    const LINES: usize = 12;
    /// The room that the columns share.
    const WIDTH: usize = 100;
    let mut rows = vec![String::new(); LINES + 1];
    for (place, (title, text)) in exhibits.iter().enumerate() {
        let start = rows.iter().map(|row| row.width()).max().unwrap_or(0) + 4;
        let room = WIDTH.saturating_sub(start) / (exhibits.len() - place);
        let lines = [*title].into_iter().chain(text.split_terminator('\n'));
        for (row, line) in rows.iter_mut().zip(lines) {
            // A space at the end of a line could not be seen.
            let bare = line.trim_end_matches(' ');
            let line = format!("{}{}", escape(bare), "·".repeat(line.len() - bare.len()));
            *row += &" ".repeat(start - row.width());
            row.extend(line.chars().take(room));
        }
    }
    rows.retain(|row| !row.is_empty());
    rows.iter()
        .try_for_each(|row| writeln!(out, "{}", row.trim_end()))
}

/// The first line of every card.
pub(crate) fn heading(program: &str, seed: &str) -> String {
    format!(
        "Report card for {} (seed {})",
        escape(program),
        escape(seed)
    )
}

/// `path` as one word of a command.
pub(crate) fn shell_word(path: &str) -> String {
    let is_plain = |mark: char| mark.is_alphanumeric() || "/._-".contains(mark);
    if path.chars().all(is_plain) {
        path.to_owned()
    } else {
        shell_quote(&escape(path))
    }
}
