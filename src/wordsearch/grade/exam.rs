//! Gives a solver every case, and names the likely mistake behind each wrong output.

use std::cmp::Ordering::{self, Greater, Less};
use std::time::Duration;

use super::cases::{Case, DIRECTIONS};
use super::diagnosis::{Symptom, WrongRun, diagnose, printed};
use super::finding::Mistake;
use super::input::Input;
use super::portuguese::TITLES;
use crate::card::{Card, Failure, MAX_MISTAKES_SHOWN, Patience, Phrase, find_missing};
use crate::limits::{Limits, Run};
use crate::random::Seed;

/// The time for shrinking the first case, which is ample for a quick program. Later ones get less.
const SHRINKING_TIME: Duration = Duration::from_secs(2);

/// The card of the program `name` on `cases`. `run` gives it one input.
pub(crate) fn grade<E>(
    name: &str,
    seed: &Seed,
    cases: &[Case],
    limits: Limits,
    mut run: impl FnMut(&str) -> Result<Run, E>,
) -> Result<Card, E> {
    let (mut card, mut patience) = (Card::new(name, seed, TITLES), Patience::default());
    card.depends_on_seed = cases.iter().any(|case| case.puzzle.is_some());

    // A wrong count is explained by all the cases together, so they are all run first.
    let (mut were_run, mut wrong_runs) = (Vec::new(), Vec::new());
    for case in cases {
        let is_allowed = patience.allows(case.label.part, limits);
        let ran = is_allowed.then(|| run(&case.input)).transpose()?;
        let ran = ran.inspect(|ran| patience.count(ran, limits));
        let wrong = ran
            .filter(|ran| !case.accepts(ran))
            .and_then(|ran| diagnose(&case.expected, &ran));
        let messages = wrong
            .as_ref()
            .map(|it| String::from_utf8_lossy(&it.run.stderr));
        if let Some(missing) = messages.and_then(|messages| find_missing(&messages)) {
            return Ok(card.without_marks(missing));
        }
        were_run.push(is_allowed);
        wrong_runs.push(wrong);
    }
    let [too_few, too_many] = [Less, Greater].map(|sign| miscount(sign, cases, &wrong_runs));

    let mut shown = Vec::new();
    for ((case, wrong), was_run) in cases.iter().zip(wrong_runs).zip(were_run) {
        let (mut input, mut expected) = (case.input.clone(), case.expected.clone());
        let mut failure = (!was_run).then(Failure::not_run);
        if let Some(mut wrong) = wrong {
            if let Some(puzzle) = &case.puzzle
                && !shown.contains(&wrong.symptom)
                && shown.len() < MAX_MISTAKES_SHOWN
            {
                shown.push(wrong.symptom.clone());
                let time = SHRINKING_TIME / u32::try_from(shown.len()).unwrap_or(1);
                let small = shrink(puzzle.clone(), &mut wrong, time, &mut run)?;
                (input, expected) = (small.to_string(), small.answer());
            }
            let mistake = match wrong.symptom {
                Symptom::Count(Less) => too_few.clone().into(),
                Symptom::Count(_) => too_many.clone().into(),
                Symptom::Of(mistake) => mistake,
            };
            let failure = failure.insert(Failure::new(wrong.fault, mistake));
            failure.exhibits = vec![
                (Phrase::Input, input.clone()),
                (Phrase::Expected, expected.clone()),
                (Phrase::Printed, printed(&wrong.run)),
            ];
            failure.run = Some(wrong.run);
        }
        if let Some(failure) = &mut failure {
            failure.files = vec![("in", input.into()), ("expected", expected.into())];
        }
        card.add(case.label.clone(), failure);
    }
    Ok(card)
}

/// The smallest part of `input` that is found in `time` and has the same symptom as `wrong`, which
/// is replaced by the run on that part.
fn shrink<E>(
    input: Input,
    wrong: &mut WrongRun,
    mut time: Duration,
    run: &mut impl FnMut(&str) -> Result<Run, E>,
) -> Result<Input, E> {
    input.shrink(|smaller| {
        if time.is_zero() || wrong.run.exit.is_forced() {
            return Ok(false);
        }
        let again = run(&smaller.to_string())?;
        time = time.saturating_sub(again.usage.cpu + again.usage.asleep());
        let alike = diagnose(&smaller.answer(), &again).filter(|it| it.symptom == wrong.symptom);
        Ok(alike.map(|alike| *wrong = alike).is_some())
    })
}

/// The likely mistake behind the counts that are too low, or too high, as `sign` says.
///
/// The cases go from the simplest to the hardest, so the first that is miscounted names it.
fn miscount(sign: Ordering, cases: &[Case], wrong_runs: &[Option<WrongRun>]) -> Mistake {
    let is_alike = |wrong: &WrongRun| wrong.symptom == Symptom::Count(sign);
    let failed = cases
        .iter()
        .zip(wrong_runs)
        .filter(|(_, wrong)| wrong.iter().any(is_alike));
    let failed: Vec<&Case> = failed.map(|(case, _)| case).collect();
    let directions = failed.iter().filter(|case| case.label.topic == DIRECTIONS);
    let directions: Vec<String> = directions.map(|case| case.label.name.clone()).collect();
    let trap = failed.first().and_then(|case| case.trap.clone());
    match (sign, directions.len(), trap) {
        (Less, 1..8, _) => Mistake::MissesDirections(directions),
        (Greater, 1..8, _) => Mistake::RepeatsDirections(directions),
        (_, _, Some((trap_sign, mistake))) if trap_sign == sign => mistake,
        (Less, ..) => Mistake::CountsTooFew,
        _ => Mistake::CountsTooMany,
    }
}
