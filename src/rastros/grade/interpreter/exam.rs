//! Gives an interpreter every case, and names the likely mistake behind each failure.

use super::case::{Case, Demand, GIVEN};
use super::finding::{Mistake, NoFinalNewline};
use super::judge::{Attempt, Flaw};
use super::portuguese::TITLES;
use crate::card::{
    Card, Failure, Finding, MAX_EXHIBIT_LINES, Patience, Phrase, Traceback, find_missing,
    last_lines,
};
use crate::limits::{Exit, Limits};
use crate::random::Seed;
use crate::rastros::Ending;

/// The card of the program `name` on `cases`. `run` has it attempt one.
pub(crate) fn grade<E>(
    name: &str,
    seed: &Seed,
    cases: &[Case],
    limits: Limits,
    mut run: impl FnMut(&Case) -> Result<Attempt, E>,
) -> Result<Card, E> {
    let (mut card, mut patience) = (Card::new(name, seed, TITLES), Patience::default());
    let mut habits = Habits::default();
    for case in cases {
        let mut failure = Some(Failure::not_run());
        if patience.allows(case.label.part, limits) {
            let attempt = run(case)?;
            let flaw = attempt
                .check(&case.demand, limits.strict)
                .err()
                .map(|flaw| *flaw);
            let messages = String::from_utf8_lossy(&attempt.run.stderr);
            if let Some(missing) = flaw.as_ref().and_then(|_| find_missing(&messages)) {
                return Ok(card.without_marks(missing));
            }
            failure = habits.failure(case, &attempt, flaw, card.cases.is_empty());
            if failure.is_some() || !attempt.run.exit.is_forced() {
                patience.count(&attempt.run, limits);
            }
            if failure.is_none()
                && attempt.saves[0]
                    .as_ref()
                    .is_some_and(|it| !it.ends_with(b"\n"))
                && !limits.strict
            {
                card.note(NoFinalNewline.into());
            }
        }
        if let Some(failure) = &mut failure {
            failure.files.push(("in", case.commands.clone().into()));
            failure
                .files
                .extend(case.given.clone().map(|given| (GIVEN, given.into())));
        }
        card.add(case.label.clone(), failure);
    }
    Ok(card)
}

/// What earlier cases have shown of a program, so that one mistake is not taken for many.
#[derive(Default)]
struct Habits {
    /// Why it failed the first case, which only plays two rounds and saves them.
    basic_mistake: Option<Finding>,
    /// Whether it did the work of that case, and then crashed or flooded instead of leaving.
    leaves_badly: bool,
    /// Whether it waits for more input once a goal is reached, as if asking for another game.
    asks_after_game: bool,
}

impl Habits {
    /// The failure of an `attempt` at `case`, given the `flaw` in what it saved or showed.
    fn failure(
        &mut self,
        case: &Case,
        attempt: &Attempt,
        flaw: Option<Flaw>,
        is_first: bool,
    ) -> Option<Failure> {
        let messages = String::from_utf8_lossy(&attempt.run.stderr);
        let crash = Failure::of_run(attempt.run.exit, &messages);
        if is_first {
            let is_slow = attempt.run.exit.is_forced() && attempt.run.exit != Exit::Flooded;
            self.leaves_badly = flaw.is_none() && crash.is_some() && !is_slow;
        }
        let crash =
            crash.filter(|_| flaw.is_some() || !self.excuses_crash(case, attempt, &messages));

        let suggested = flaw.as_ref().and_then(|flaw| flaw.mistake.clone());
        let mistake = match (suggested, &crash) {
            (Some(inexact @ Mistake::Inexact(_)), _) => inexact.into(),
            (_, Some(crash)) if matches!(attempt.run.exit, Exit::OutOfTime(_)) => {
                crash.mistake.clone()?
            }
            (None, Some(_)) if is_first => Mistake::IgnoresQ.into(),
            (_, Some(crash)) if is_first => crash.mistake.clone()?,
            (Some(suggested), None) if is_first => suggested.into(),
            // Any other case differs from the first in one thing, so that thing is to blame.
            _ => self
                .basic_mistake
                .clone()
                .unwrap_or_else(|| case.trap.clone().into()),
        };
        let fault = crash
            .map(|crash| crash.fault)
            .or(flaw.as_ref().map(|flaw| flaw.fault.clone()))?;
        if is_first {
            self.basic_mistake = Some(mistake.clone());
        }
        Some(illustrate(
            Failure::new(fault, mistake),
            case,
            attempt,
            flaw,
        ))
    }

    /// Whether a run that did all the work of `case` passes, although it crashed or was stopped.
    fn excuses_crash(&mut self, case: &Case, attempt: &Attempt, messages: &str) -> bool {
        let is_waiting = attempt.run.exit.is_forced()
            || Traceback::last_in(messages).is_some_and(|it| it.kind() == "EOFError");
        match &case.demand {
            Demand::Quits(_) => false,
            // The case of `Q` is the one that counts this.
            _ if self.leaves_badly => true,
            Demand::Ends(game) if is_waiting => {
                // After a block, `jog` may search for ever for a move. After a goal nothing can.
                let is_goal = game
                    .position()
                    .outcome()
                    .is_some_and(|it| it.ending == Ending::Goal);
                self.asks_after_game |= is_goal;
                self.asks_after_game
            }
            _ => false,
        }
    }
}

/// `failure` with what the card shows of the attempt, and with its evidence.
fn illustrate(mut failure: Failure, case: &Case, attempt: &Attempt, flaw: Option<Flaw>) -> Failure {
    let mut commands = case.commands.clone();
    if commands.lines().count() > MAX_EXHIBIT_LINES {
        commands = format!("...\n{}", last_lines(&commands, MAX_EXHIBIT_LINES - 1));
    }
    failure.exhibits.push((Phrase::Input, commands));
    let (expected, found) = flaw.map_or_else(
        || (String::new(), attempt.end_of_screen()),
        |it| (it.expected, it.found),
    );
    if !expected.is_empty() {
        failure.files.push(("expected", expected.clone().into()));
        failure.exhibits.push((Phrase::Expected, expected));
    }
    if let (Phrase::Written, save) = &found {
        failure.files.push(("out", save.clone().into()));
    }
    failure
        .exhibits
        .extend(Some(found).filter(|(_, text)| !text.is_empty()));
    failure.run = Some(attempt.run.clone());
    failure
}
