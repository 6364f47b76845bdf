//! A report card for a student's maze generator. Nothing here runs a program.

mod cases;

use std::collections::BTreeSet;

use super::check::{self, Cause, Criteria, Rule, Warning};
use super::marked::marked_svg;
use crate::card::{Card, Failure, Patience};
use crate::limits::{Exit, Limits, Run};
use crate::random::Seed;
use crate::text::{excerpt, quote};
pub(crate) use cases::{Case, cases};
use cases::{Demand, TOO_SMALL, USUAL};

/// What a program did with a case.
pub(crate) struct Attempt {
    /// Its standard output is all that the terminal was sent.
    pub(crate) run: Run,
    /// What it wrote where the maze was due.
    pub(crate) file: Option<Vec<u8>>,
    /// The name of another file that it wrote a maze to.
    pub(crate) stray: Option<String>,
}

/// Whether a program is likely to have finished writing `file`, rightly or not.
pub(crate) fn is_whole(file: &[u8]) -> bool {
    let text = String::from_utf8_lossy(file).replace('\r', "");
    let after_grid = text.split_once("\n\n").map_or("", |(_, rest)| rest);
    match after_grid.split_whitespace().count() {
        0..3 => false,
        _ if after_grid.matches('\n').count() >= 3 => true,
        // The last newline may be missing for good, or the path may still be growing.
        _ => check::check_file(file.into(), &Criteria::SCHOOL)
            .broken()
            .all(|it| it.rule != Rule::Path),
    }
}

/// The card of the program `name`, which `attempt` gives a case to.
pub(crate) fn grade<E>(
    name: &str,
    seed: &Seed,
    limits: Limits,
    mut attempt: impl FnMut(&Case) -> Result<Attempt, E>,
) -> Result<Card, E> {
    let (mut card, mut patience) = (Card::new(name, seed), Patience::default());
    let (mut notes, mut first) = (BTreeSet::new(), None);
    for case in cases(seed) {
        let mut failure = Some(Failure::not_run());
        if patience.allows(case.label.part, limits) {
            let attempt = attempt(&case)?;
            patience.count(&attempt.run, limits);
            let screen = screen_text(&attempt.run.stdout);
            let mut marker = Marker {
                case: &case,
                attempt: &attempt,
                screen: &screen,
                first: first.as_ref(),
                strict: limits.strict,
                notes: &mut notes,
            };
            failure = marker.judge().map(|failure| marker.illustrate(failure));
            let maze = attempt.file.filter(|_| failure.is_none());
            first.get_or_insert(First { screen, maze });
        }
        if let Some(failure) = &mut failure {
            failure.files.push(("config.txt", case.config.into()));
        }
        card.mark(case.label, failure);
    }
    if let Some(maze) = first.and_then(|first| first.maze) {
        let seeded = Case::usual("", |case| case.config += "SEED=42\n");
        let (one, other) = (attempt(&seeded)?.file, attempt(&seeded)?.file);
        card.notes.push(if attempt(&Case::usual("", |_| {}))?.file == Some(maze) {
            "two runs without a seed gave the same maze; the statement asks for a new one each time"
        } else if one.is_some() && one == other {
            "SEED=42 gave the same maze twice, as it should"
        } else {
            "SEED=42 did not give the same maze twice; that is fine if your key has another name"
        }.into());
    }
    card.notes.extend(notes);
    Ok(card)
}

/// What came of the first case, the statement's own example.
struct First {
    screen: String,
    /// Its maze, if that was right.
    maze: Option<Vec<u8>>,
}

/// One attempt, being marked.
struct Marker<'a> {
    case: &'a Case,
    attempt: &'a Attempt,
    /// The text that it showed.
    screen: &'a str,
    first: Option<&'a First>,
    strict: bool,
    notes: &'a mut BTreeSet<String>,
}

impl Marker<'_> {
    /// What is wrong with it, if anything.
    fn judge(&mut self) -> Option<Failure> {
        let Attempt { run, file, stray } = self.attempt;
        let trouble = Failure::of_run(run.exit, self.screen);
        let has_maze = file.as_deref().is_some_and(is_whole);
        let has_written = file.as_ref().is_some_and(|file| !file.is_empty()) || stray.is_some();
        // One that says the same to the statement's example has refused nothing.
        let is_news = (self.first).is_none_or(|it| it.maze.is_some() || it.screen != self.screen);
        let is_waiting = file.is_some() && !matches!(run.exit, Exit::Returned(_));
        let mut failure = match (self.case.demand, file) {
            (Demand::Refusal, _) if has_written || is_news => {
                return self.judge_refusal(trouble, has_written);
            }
            (Demand::Either, _) if !has_written && !is_waiting && is_news => {
                return self.judge_refusal(trouble, false);
            }
            (_, Some(file)) if has_maze || trouble.is_none() && !file.is_empty() => {
                // A window that cannot open here is no fault of the program.
                let note =
                    |it: Failure| format!("after it wrote a maze, it ended with {}", it.fault);
                self.notes.extend(trouble.map(note));
                self.judge_maze(file)?
            }
            _ => trouble.unwrap_or_else(|| self.no_maze()),
        };
        // A case with a trap differs from the first in one thing, so that is to blame.
        if let Some(trap) = self.case.trap.filter(|_| self.has_passed_first()) {
            failure.slip = Some(trap.into());
        }
        Some(failure)
    }

    /// Whether the program made the first maze rightly.
    fn has_passed_first(&self) -> bool {
        self.first.is_some_and(|first| first.maze.is_some())
    }

    /// Why no maze came.
    fn no_maze(&self) -> Failure {
        let (exit, name) = (self.attempt.run.exit, self.case.output);
        let slip = if let Some(stray) = &self.attempt.stray {
            &format!(
                "it ignores OUTPUT_FILE, and writes {}; use the name in the config",
                quote(stray)
            )
        } else if self.attempt.file.is_some() {
            "its file stays empty; close it before the menu opens, as \"with open\" does"
        } else if self.case.label.topic == TOO_SMALL && self.has_passed_first() {
            "it refuses a maze that is too small for the 42; warn, and make it without"
        } else if matches!(exit, Exit::Idle(_)) {
            "it waits before it writes its file; if it needs a key, give that with --keys"
        } else if let Some(last) = self.screen.lines().last().map(str::trim).map(excerpt) {
            &format!("it ends with \"{last}\"; write a maze for every good config")
        } else {
            "it ends without a word or a file; write the maze to OUTPUT_FILE"
        };
        Failure::new(format!("wrote no maze to {name}, and {exit}"), slip)
    }

    /// What is wrong with how it met a bad config, given any `trouble` of its run.
    fn judge_refusal(&self, trouble: Option<Failure>, has_written: bool) -> Option<Failure> {
        let exit = self.attempt.run.exit;
        let (fault, slip) = match (trouble, exit) {
            _ if has_written => (
                "wrote a maze".into(),
                "it accepts a bad config; check for this error first, and end with a message",
            ),
            (Some(trouble), Exit::Returned(_) | Exit::Idle(_)) => (
                trouble.fault,
                "an error ends in a traceback; catch it, and print only a line that says what is wrong",
            ),
            (Some(trouble), _) => return Some(trouble),
            (None, Exit::Returned(_)) if self.screen.is_empty() => (
                format!("{exit}, and said nothing"),
                "an error gets no message; say what is wrong with the config",
            ),
            (None, Exit::Returned(_)) => return None,
            (None, _) => (
                exit.to_string(),
                "it does not end after an error; print the message, and exit",
            ),
        };
        Some(Failure::new(fault, slip))
    }

    /// The first rule that `file` breaks.
    fn judge_maze(&mut self, file: &[u8]) -> Option<Failure> {
        let report = check::check_file(file.into(), &self.case.criteria);
        // A program may leave the 42 out when an end of the maze would lie on it.
        let is_excused = |rule| rule == Rule::Pattern && self.case.demand == Demand::Either;
        if let Some(broken) = report.broken().find(|broken| !is_excused(broken.rule)) {
            let slip = report.mistake.map(|hint| hint.mistake.to_string());
            let lacks_path = broken.faults[0].cause == Cause::NoPath;
            let rule = if lacks_path {
                Rule::Format
            } else {
                broken.rule
            };
            let slip = slip.unwrap_or_else(|| advice(rule).into());
            return Some(Failure::new(broken.faults[0].to_string(), slip));
        }
        let (width, height) = (report.measures.width, report.measures.height);
        let has_room = width >= Some(USUAL.0) && height >= Some(USUAL.1);
        for warning in &report.warnings {
            let fail = |rule| Some(Failure::new(warning.to_string(), advice(rule)));
            match warning {
                Warning::NoFinalNewline if self.strict => return fail(Rule::Format),
                Warning::NoFinalNewline => {}
                _ if !has_room || self.case.demand == Demand::Either => continue,
                _ => {}
            }
            self.notes.insert(warning.to_string());
        }
        let mut words = self.screen.split(|mark: char| !mark.is_alphabetic());
        if self.case.label.topic == TOO_SMALL
            && self
                .first
                .is_some_and(|first| words.all(|word| first.screen.contains(word)))
        {
            self.notes
                .insert("no warning was seen when the 42 did not fit".into());
        }
        None
    }

    /// `failure` with what there is to show and to keep.
    fn illustrate(&self, mut failure: Failure) -> Failure {
        let end = |text: &str| {
            // As many as the config beside them has, and a few more.
            let lines: Vec<&str> = text.lines().collect();
            lines[lines.len().saturating_sub(9)..].join("\n")
        };
        let mut second = ("The screen said", end(self.screen));
        if let Some(file) = &self.attempt.file {
            let picture = marked_svg(file.clone(), &self.case.criteria, &excerpt(&failure.fault));
            failure
                .files
                .extend(picture.map(|svg| ("faults.svg", svg.into())));
            failure.files.push(("out", file.clone()));
            if !file.is_empty() {
                second = ("The end of its file", end(&String::from_utf8_lossy(file)));
            }
        }
        failure.exhibits = vec![("Config", self.case.config.clone()), second];
        failure.run = Some(Run {
            stdout: self.screen.into(),
            ..self.attempt.run.clone()
        });
        failure
    }
}

/// The usual slip behind breaking `rule`.
const fn advice(rule: Rule) -> &'static str {
    match rule {
        Rule::Format => {
            "the file's format is wrong; write a hex digit for each cell, a blank line, the entry, the exit and the path, each with its newline, and close the file"
        }
        Rule::Border => "the border is open; the entry and the exit are cells inside it, not holes",
        Rule::WallAgreement => "a wall is opened on one side only; open it in both cells",
        Rule::Connection => {
            "some cells are cut off; close the 42 before you carve, and leave room all round it"
        }
        Rule::OpenBlocks => "a 3x3 block is open; test for that before you remove a wall",
        Rule::EntryAndExit => {
            "an end is not an open cell of the grid; refuse an end on the 42, or move the 42"
        }
        Rule::Path => {
            "the path is not the shortest way from entry to exit; find it by breadth-first search, once every wall is final"
        }
        Rule::CornersAndCentre => {
            "a corner or the centre is closed; put the gap between the 4 and the 2 on the centre"
        }
        Rule::Loops => {
            "the loops are wrong; a perfect maze has none, and a Pac-Man board at least two"
        }
        Rule::DeadEnds => {
            "it has loops and dead ends; with PERFECT=False open a wall of each dead end, and with True open none"
        }
        Rule::Config => {
            "the maze is not the one asked for; follow WIDTH, HEIGHT, ENTRY, EXIT and PERFECT, and mind that bool(\"False\") is true"
        }
        Rule::Pattern => "the 42 is missing; draw it with cells that have all four walls",
    }
}

/// The lines with words in them among what a terminal was `sent`, without its escape codes.
fn screen_text(sent: &[u8]) -> String {
    let sent = String::from_utf8_lossy(sent);
    let mut pieces = sent.split('\x1b');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let end = match piece.strip_prefix('[') {
            Some(code) => code
                .find(|mark| ('@'..='~').contains(&mark))
                .map(|end| end + 1),
            None if piece.starts_with(']') => piece.find('\x07'),
            None => piece.find(|mark| ('0'..='~').contains(&mark)),
        };
        let Some(end) = end else { continue };
        // Moves of the cursor part what a full-screen program shows.
        match piece.as_bytes()[end] {
            b'H' | b'f' | b'd' | b'A' | b'B' | b'E' | b'J' if piece.starts_with('[') => {
                text += "\n";
            }
            b'C' | b'G' => text += " ",
            _ => {}
        }
        // This code turns letters into the lines of a box.
        if !piece.starts_with("(0") {
            text += &piece[end + 1..];
        }
    }
    let mut lines: Vec<&str> = text.split(['\r', '\n']).map(str::trim_end).collect();
    // Single letters mark the ends in a drawing.
    lines.retain(|line| {
        line.split(|mark: char| !mark.is_alphanumeric())
            .any(|word| word.len() > 1)
    });
    lines.dedup();
    lines.iter().flat_map(|line| [line, "\n"]).collect()
}

#[cfg(test)]
mod tests;
