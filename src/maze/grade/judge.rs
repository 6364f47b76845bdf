//! Judges one attempt at one case.

use super::attempt::{Attempt, is_whole};
use super::cases::{Case, Demand, TOO_SMALL, USUAL};
use super::finding::{Fault, Mistake, Note};
use crate::card::{Failure, Finding, Phrase, Traceback, find_missing, last_lines};
use crate::limits::{Exit, Run};
use crate::maze::check::{Cause, Rule, Warning, check_file};
use crate::maze::marked::marked_svg;
use crate::text::excerpt;

/// How many of the last lines of a screen or a file are shown beside the config.
const LINES_SHOWN: usize = 9;

/// An attempt, with all that its verdict depends on.
pub(super) struct Judge<'a> {
    pub(super) case: &'a Case,
    pub(super) attempt: &'a Attempt,
    /// The text that the attempt showed.
    pub(super) screen: &'a str,
    /// What the program showed for the statement's example, if it passed that first case.
    pub(super) usual_screen: Option<&'a str>,
    /// Whether a file without its last newline fails.
    pub(super) strict: bool,
}

impl Judge<'_> {
    /// What is wrong with the attempt, if anything. What is only odd is added to `notes`.
    pub(super) fn failure(&self, notes: &mut Vec<Finding>) -> Option<Failure> {
        let Attempt {
            run, file, stray, ..
        } = self.attempt;
        let has_written = file.as_ref().is_some_and(|file| !file.is_empty()) || stray.is_some();
        // A program that has opened its file and is still running has not refused anything.
        let is_writing = file.is_some() && !matches!(run.exit, Exit::Returned(_));
        let mut failure = match (self.case.demand, file) {
            (Demand::Refusal, _) if has_written => {
                Failure::new(Fault::WroteMaze, Mistake::AcceptsBadConfig)
            }
            (Demand::Refusal, _) => self.bad_refusal()?,
            (Demand::Either, _) if !has_written && !is_writing => self.bad_refusal()?,
            (_, Some(file)) if is_whole(file) || self.crash().is_none() && !file.is_empty() => {
                self.bad_maze(file, notes)?
            }
            _ => self.no_maze(),
        };
        // A case with a trap differs from the first case in one thing, so that thing is to blame.
        if let Some(trap) = self.case.trap.clone()
            && self.usual_screen.is_some()
            && !matches!(run.exit, Exit::OutOfTime(_))
        {
            failure.mistake = Some(trap.into());
        }
        Some(self.illustrate(failure))
    }

    /// The failure of a run that wrote its whole maze, and then ended in a traceback. If this machine
    /// may be to blame for how it ended, that is added to `notes` instead.
    pub(super) fn crash_after_maze(&self, notes: &mut Vec<Finding>) -> Option<Failure> {
        let has_finished = self.attempt.maze().is_some_and(is_whole);
        let crash = self
            .crash()
            .filter(|_| has_finished && self.case.demand != Demand::Refusal)?;
        if let Some(missing) = find_missing(self.screen) {
            notes.push(Note::CannotShow(missing).into());
            return None;
        }
        if Traceback::last_in(self.screen).is_none() {
            // MLX can die of a signal when there is no display.
            notes.push(Note::StoppedAfterMaze(crash.fault).into());
            return None;
        }
        let mut failure = self.illustrate(Failure::new(crash.fault, Mistake::CrashesAfterMaze));
        failure.exhibits[1] = (Phrase::Screen, last_lines(self.screen, LINES_SHOWN));
        Some(failure)
    }

    /// The failure of the run itself, if it crashed or passed a limit.
    fn crash(&self) -> Option<Failure> {
        Failure::of_run(self.attempt.run.exit, self.screen)
    }

    /// Why a good config gave no maze.
    fn no_maze(&self) -> Failure {
        let Attempt {
            run,
            file,
            stray,
            was_printing,
        } = self.attempt;
        let mistake = if let Some(path) = stray.clone() {
            if path.ends_with(&format!("/{}", self.case.output)) {
                Mistake::WritesInOtherFolder(path)
            } else {
                Mistake::WritesOtherName(path)
            }
        } else if *was_printing
            && matches!(run.exit, Exit::Wall(_) | Exit::Cpu(_) | Exit::OutOfTime(_))
        {
            Mistake::Animates
        } else if let Some(crash) = self.crash() {
            return crash;
        } else if file.is_some() {
            Mistake::EmptyFile
        } else if self.case.label.topic == TOO_SMALL && self.usual_screen.is_some() {
            Mistake::RefusesSmall
        } else if matches!(run.exit, Exit::Idle(_)) {
            Mistake::WaitsForKey
        } else if let Some(last) = self.screen.lines().last() {
            Mistake::EndsWith(excerpt(last.trim()))
        } else {
            Mistake::EndsSilently
        };
        Failure::new(Fault::NoMaze(self.case.output, run.exit), mistake)
    }

    /// What is wrong with how it refused a bad config, if anything.
    fn bad_refusal(&self) -> Option<Failure> {
        let exit = self.attempt.run.exit;
        match (self.crash(), exit) {
            (Some(crash), Exit::Returned(_) | Exit::Idle(_)) => {
                Some(Failure::new(crash.fault, Mistake::UncaughtError))
            }
            (Some(crash), _) => Some(crash),
            (None, Exit::Returned(_)) if self.screen.is_empty() => {
                Some(Failure::new(Fault::SaidNothing(exit), Mistake::SilentError))
            }
            (None, Exit::Returned(_)) => None,
            (None, _) => Some(Failure::new(exit, Mistake::StaysAfterError)),
        }
    }

    /// The first rule that `file` breaks, if it breaks one.
    fn bad_maze(&self, file: &[u8], notes: &mut Vec<Finding>) -> Option<Failure> {
        let report = check_file(file.into(), &self.case.criteria);
        // The statement leaves the size of the 42 open, so only mazes as large as its example are sure
        // to have room. A program may also leave the 42 out when an end would lie on it.
        let (width, height) = (report.measures.width, report.measures.height);
        let needs_42 =
            width >= Some(USUAL.0) && height >= Some(USUAL.1) && self.case.demand != Demand::Either;
        let rules = report
            .rules
            .into_iter()
            .filter(|it| needs_42 || it.rule != Rule::Pattern);
        let mut broken = rules.filter_map(|it| Some((it.rule, it.faults.into_iter().next()?)));
        if let Some((rule, fault)) = broken.next() {
            let rule = if fault.cause == Cause::NoPath {
                Rule::Format
            } else {
                rule
            };
            return Some(match report.mistake {
                Some(hint) => Failure::new(fault, hint.mistake),
                None => Failure::new(fault, Mistake::Breaks(rule)),
            });
        }
        for warning in report.warnings {
            match warning {
                Warning::NoFinalNewline if self.strict => {
                    return Some(Failure::new(warning, Mistake::Breaks(Rule::Format)));
                }
                Warning::NoFinalNewline => notes.push(warning.into()),
                _ if needs_42 => notes.push(warning.into()),
                _ => {}
            }
        }
        // A warning about the 42 would have some word that the usual screen lacks.
        let mut words = self.screen.split(|it: char| !it.is_alphabetic());
        let says_nothing_new = |usual: &str| words.all(|word| usual.contains(word));
        if self.case.label.topic == TOO_SMALL && self.usual_screen.is_some_and(says_nothing_new) {
            notes.push(Note::NoWarning.into());
        }
        None
    }

    /// `failure` with what the card shows of the attempt, and with its evidence.
    pub(super) fn illustrate(&self, mut failure: Failure) -> Failure {
        let mut outcome = (Phrase::Screen, last_lines(self.screen, LINES_SHOWN));
        failure
            .files
            .push(("config.txt", self.case.config.clone().into()));
        if let Some(file) = &self.attempt.file {
            let caption = excerpt(&failure.fault.to_string());
            let picture = marked_svg(file.clone(), &self.case.criteria, &caption);
            failure
                .files
                .extend(picture.map(|svg| ("faults.svg", svg.into())));
            failure.files.push(("out", file.clone()));
            if !file.is_empty() {
                let text = String::from_utf8_lossy(file);
                outcome = (Phrase::EndOfFile, last_lines(&text, LINES_SHOWN));
            }
        }
        failure.exhibits = vec![(Phrase::Config, self.case.config.clone()), outcome];
        failure.run = Some(Run {
            stdout: self.screen.into(),
            ..self.attempt.run.clone()
        });
        failure
    }
}
