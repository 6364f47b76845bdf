//! Gives a generator every case. Some verdicts depend on what it did with the earlier ones.

use std::ops::ControlFlow::{self, Break, Continue};

use super::attempt::Attempt;
use super::cases::{Case, Demand, Syllabus};
use super::finding::{Fault, Mistake, Note};
use super::judge::Judge;
use super::portuguese::TITLES;
use super::variety;
use crate::card::{Card, Failure, Finding, Missing, Patience, find_missing};
use crate::limits::{Exit, Limits};

/// The card of the program `name`. `run` has it attempt one case.
pub(crate) fn grade<E>(
    name: &str,
    syllabus: &Syllabus,
    limits: Limits,
    run: &mut dyn FnMut(&Case) -> Result<Attempt, E>,
) -> Result<Card, E> {
    let mut card = Card::new(name, &syllabus.seed, TITLES);
    let mut exam = Exam {
        syllabus,
        limits,
        run,
        patience: Patience::default(),
        is_first: true,
        usual_screen: None,
        has_made_maze: false,
        has_hung: false,
        needs_time: false,
        swaps: None,
        late_crash: None,
        notes: Vec::new(),
    };
    for case in syllabus.cases() {
        let mut failure = match exam.take(&case)? {
            _ if exam.needs_time => return Ok(card.without_marks(Missing::Time)),
            Continue(failure) => failure,
            Break(missing) => return Ok(card.without_marks(missing)),
        };
        if let Some(skipped) = failure.as_mut().filter(|it| it.files.is_empty()) {
            skipped.files.push(("config.txt", case.config.into()));
        }
        card.add(case.label, failure);
    }
    exam.notes.into_iter().for_each(|note| card.note(note));
    Ok(card)
}

/// A program that is being graded, and what is known of it so far.
#[expect(clippy::struct_excessive_bools, reason = "they are independent facts")]
struct Exam<'a, E> {
    syllabus: &'a Syllabus,
    limits: Limits,
    run: &'a mut dyn FnMut(&Case) -> Result<Attempt, E>,
    patience: Patience,
    /// Whether the next case is the first, which is the statement's example.
    is_first: bool,
    /// What it showed for that case, if it passed.
    usual_screen: Option<String>,
    /// Whether any good config has given a maze, even a wrong one.
    has_made_maze: bool,
    /// Whether a run has had to be stopped.
    has_hung: bool,
    /// Whether the card ran out of time although every run had ended by itself.
    needs_time: bool,
    /// Whether it swaps x and y, once that has been tried.
    swaps: Option<bool>,
    /// The first traceback that came after a maze.
    late_crash: Option<Failure>,
    notes: Vec<Finding>,
}

impl<E> Exam<'_, E> {
    /// The failure of `case`, if there is one, or else what this machine lacks to go on.
    fn take(&mut self, case: &Case) -> Result<ControlFlow<Missing, Option<Failure>>, E> {
        if !self.patience.allows(case.label.part, self.limits) {
            return Ok(Continue(Some(Failure::not_run())));
        }
        // A program that refuses everything would otherwise pass all the bad configs.
        if case.demand != Demand::Maze && !self.has_made_maze {
            self.notes.push(Note::NothingMade.into());
            return Ok(Continue(Some(Failure::skipped(Fault::NothingMade.into()))));
        }
        if case.demand == Demand::Variety {
            let (keys, mut notes) = (&self.syllabus.extra_keys, Vec::new());
            let failure = variety::failure(keys, &mut |case| self.attempt(case), &mut notes)?;
            self.notes.append(&mut notes);
            return Ok(Continue(failure));
        }

        let attempt = self.attempt(case)?;
        let screen = attempt.screen();
        let has_maze = attempt.maze().is_some() || attempt.stray.is_some();
        // A message that also came with a good maze is only a warning, and is not the cause here.
        if case.demand == Demand::Maze
            && !has_maze
            && let Some(missing) = find_missing(&screen)
            && self
                .usual_screen
                .as_deref()
                .and_then(find_missing)
                .is_none()
        {
            return Ok(Break(missing));
        }
        let judge = Judge {
            case,
            attempt: &attempt,
            screen: &screen,
            usual_screen: self.usual_screen.as_deref(),
            strict: self.limits.strict,
        };
        let mut failure = judge.failure(&mut self.notes);
        let late_crash = judge.crash_after_maze(&mut self.notes);
        self.late_crash = self.late_crash.take().or(late_crash);
        if case.demand == Demand::CleanRun && has_maze {
            // Its maze is judged in other cases. Whether a quick case sees a traceback depends on
            // timing, so all the tracebacks together cost this one case.
            failure = self.late_crash.take();
        }
        let has_refused = !has_maze && matches!(attempt.run.exit, Exit::Returned(_));
        if let Some(failure) = &mut failure
            && has_refused
            && matches!(case.demand, Demand::Maze | Demand::CleanRun)
            && self.swaps_ends_of(case)?
        {
            failure.mistake = Some(Mistake::SwapsXAndY.into());
        }
        self.has_made_maze |= has_maze;
        if std::mem::take(&mut self.is_first) && failure.is_none() {
            self.usual_screen = Some(screen);
        }
        Ok(Continue(failure))
    }

    /// Runs the program on `case`.
    fn attempt(&mut self, case: &Case) -> Result<Attempt, E> {
        let attempt = (self.run)(case)?;
        let run = &attempt.run;
        self.patience.count(run, self.limits);
        // A right program may animate each maze for a few seconds. When those add up to the card's
        // limit, failing the cases that remain would give it a wrong mark, so it gets none.
        if let Exit::OutOfTime(limit) = run.exit {
            let is_short = run.usage.unqueued() < limit.duration() / 2;
            self.needs_time |= is_short && self.has_made_maze && !self.has_hung;
        }
        self.has_hung |= run.exit.is_forced();
        Ok(attempt)
    }

    /// Whether the program refused the good config of `case` because it swaps x and y.
    fn swaps_ends_of(&mut self, case: &Case) -> Result<bool, E> {
        let Some(swapped) = case.swapped().filter(|_| self.usual_screen.is_none()) else {
            return Ok(false);
        };
        if self.swaps.is_none() {
            self.swaps = Some(self.attempt(&swapped)?.maze().is_some());
        }
        Ok(self.swaps == Some(true))
    }
}
