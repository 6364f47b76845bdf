//! A report card for a student's solver of the lab. Nothing here runs a program.

mod cases;
mod input;

use std::cmp::Ordering::{self, Equal, Greater, Less};
use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use crate::card::{Card, Failure, Patience, SLIPS_SHOWN};
use crate::limits::{Exit, Limits, Run};
use crate::random::Seed;
use crate::text::{excerpt, quote};
pub(crate) use cases::cases;
use cases::{Case, DIRECTIONS};
use input::Input;

/// The time for shrinking the first case, which is ample for a quick program. Later ones get less.
const SHRINKING: Duration = Duration::from_secs(2);

/// The kind of a wrong output.
#[derive(Clone, PartialEq, Eq)]
enum Symptom {
    /// A count is too low, or too high. Many slips look like this.
    Count(Ordering),
    /// Anything else, which names its own slip.
    Slip(String),
}

/// A run that gave a wrong output.
struct Miss {
    symptom: Symptom,
    fault: String,
    run: Run,
}

/// The card of the program `name`, which `run` gives an input to.
pub(crate) fn grade<E>(
    name: &str,
    seed: &Seed,
    limits: Limits,
    mut run: impl FnMut(&str) -> Result<Run, E>,
) -> Result<Card, E> {
    let (cases, mut patience) = (cases(seed), Patience::default());
    let (mut were_run, mut misses) = (Vec::new(), Vec::new());
    for Case { label, input, .. } in &cases {
        let is_due = patience.allows(label.part, limits);
        let ran = is_due.then(|| run(&input.to_string())).transpose()?;
        let ran = ran.inspect(|ran| patience.count(ran, limits));
        were_run.push(is_due);
        misses.push(ran.and_then(|ran| diagnose(input, &ran)));
    }
    let [too_few, too_many] = [Less, Greater].map(|way| miscount(way, &cases, &misses));

    let (mut card, mut shown) = (Card::new(name, seed), Vec::new());
    for ((case, miss), was_run) in cases.into_iter().zip(misses).zip(were_run) {
        let (mut input, mut failure) = (case.input, (!was_run).then(Failure::not_run));
        if let Some(mut miss) = miss {
            if !shown.contains(&miss.symptom) && shown.len() < SLIPS_SHOWN {
                shown.push(miss.symptom.clone());
                let time = SHRINKING / u32::try_from(shown.len()).unwrap_or(1);
                input = shrink(input, &mut miss, time, &mut run)?;
            }
            let slip = match &miss.symptom {
                Symptom::Count(Less) => &too_few,
                Symptom::Count(_) => &too_many,
                Symptom::Slip(slip) => slip,
            };
            let failure = failure.insert(Failure::new(miss.fault, slip));
            let printed = String::from_utf8_lossy(&miss.run.stdout).into_owned();
            failure.exhibits = vec![("Input", input.to_string()), ("Expected", input.answer())];
            failure.exhibits.push(("Printed", printed));
            failure.run = Some(miss.run);
        }
        if let Some(Failure { files, .. }) = &mut failure {
            files.push(("in", input.to_string().into()));
            files.push(("expected", input.answer().into()));
        }
        card.mark(case.label, failure);
    }
    Ok(card)
}

/// The smallest part of `input` with the symptom of `miss` that is found in `time`. Its own miss
/// takes the place of that one.
fn shrink<E>(
    input: Input,
    miss: &mut Miss,
    mut time: Duration,
    run: &mut impl FnMut(&str) -> Result<Run, E>,
) -> Result<Input, E> {
    input.shrink(|smaller| {
        if time.is_zero() || miss.run.exit.is_forced() {
            return Ok(false);
        }
        let again = run(&smaller.to_string())?;
        time = time.saturating_sub(again.usage.cpu + again.usage.asleep());
        let alike = diagnose(smaller, &again).filter(|it| it.symptom == miss.symptom);
        Ok(alike.map(|alike| *miss = alike).is_some())
    })
}

/// The slip behind counts that are wrong in this `way`: that of the first case with one.
fn miscount(way: Ordering, cases: &[Case], misses: &[Option<Miss>]) -> String {
    let is_alike = |miss: &Miss| miss.symptom == Symptom::Count(way);
    let failed = cases
        .iter()
        .zip(misses)
        .filter(|(_, miss)| miss.iter().any(is_alike));
    let failed: Vec<&Case> = failed.map(|(case, _)| case).collect();
    let directions = failed.iter().filter(|case| case.label.topic == DIRECTIONS);
    let directions: Vec<&str> = directions.map(|case| &*case.label.name).collect();
    let trap = failed.first().and_then(|case| case.trap);
    match (way, directions.len(), trap) {
        (Less, 1..8, _) => format!(
            "it misses words that run {}; check your list of the eight steps",
            directions.join(", ")
        ),
        (Greater, 1..8, _) => format!(
            "it counts too often words that run {}; try each of the eight steps once",
            directions.join(", ")
        ),
        (_, _, Some((trap, slip))) if trap == way => slip.into(),
        (Less, ..) => "it misses occurrences; follow your search by hand on the small case".into(),
        _ => {
            "it counts too many; start each word at 0, and add 1 for each cell and direction".into()
        }
    }
}

/// What is wrong with `run`, unless it gave the right output for `input`.
fn diagnose(input: &Input, run: &Run) -> Option<Miss> {
    let miss = |symptom, fault| Miss {
        symptom,
        fault,
        run: run.clone(),
    };
    let (expected, printed) = (input.answer(), String::from_utf8_lossy(&run.stdout));
    if printed == expected && matches!(run.exit, Exit::Returned(_)) {
        return None;
    }
    let messages = String::from_utf8_lossy(&run.stderr);
    if let Some(Failure { fault, slip, .. }) = Failure::of_run(run.exit, &messages) {
        return Some(miss(Symptom::Slip(slip?), fault));
    }
    if printed.is_empty() {
        let slip = match messages.trim().lines().last().map(excerpt) {
            Some(message) => format!("it says only \"{message}\"; check the command"),
            None => "it prints nothing; read standard input, and print the answer".into(),
        };
        let fault = format!("printed nothing, and {}", run.exit);
        return Some(miss(Symptom::Slip(slip), fault));
    }
    let symptom = symptom(&expected, &printed);
    // A wrong count says more than the wrong row that comes with it.
    let skipped = if matches!(symptom, Symptom::Count(_)) {
        input.rows.len()
    } else {
        0
    };
    let lines = |text| str::split_inclusive(text, '\n').map(Some).chain([None]);
    let pairs = (1..).zip(lines(&printed).zip(lines(&expected)));
    let differences: Vec<_> = pairs.filter(|(_, (found, due))| found != due).collect();
    let later = differences.iter().find(|(line, _)| *line > skipped);
    let (line, (found, due)) = later.or(differences.first())?;
    let [found, due] = [found, due].map(|line| line.map_or("the end of the output".into(), quote));
    let fault = format!("line {line} is {found}, and should be {due}");
    Some(miss(symptom, fault))
}

/// In what way `printed` is not the `expected` output.
fn symptom(expected: &str, printed: &str) -> Symptom {
    let [due, found] = [expected, printed].map(|text| {
        let pairs = text.lines().filter_map(|line| line.split_once(':'));
        let counts =
            pairs.filter_map(|(word, count)| Some((word.trim(), count.trim().parse().ok()?)));
        counts.collect::<Vec<(&str, usize)>>()
    });
    let [due_counts, found_counts] = [&due, &found].map(|it| BTreeMap::from_iter(it.clone()));
    let [due_words, found_words] =
        [&due_counts, &found_counts].map(|it| it.keys().collect::<BTreeSet<_>>());
    let way = (found_counts.values().zip(due_counts.values()))
        .map(|(found, due)| found.cmp(due))
        .fold(Equal, Ordering::then);
    let [bare_expected, bare] = [expected, printed].map(|it| it.replace(char::is_whitespace, ""));
    let slip = if bare == bare_expected {
        "only the spacing is wrong; put one space between cells and after the colon, none at the \
         end of a line, a newline after every line, and no blank line"
    } else if found.len() > found_words.len() {
        "a word is printed more than once; print each word once, however often it is listed"
    } else if bare.contains(&bare_expected) {
        "it prints more than the answer; remove prompts, such as the text in input(), and debugging"
    } else if found.is_empty() && due.iter().any(|(_, count)| *count > 0) {
        "the counts are missing or in another form; after the grid, print lines such as \"python: 8\""
    } else if found_words.is_subset(&due_words) && found_words != due_words {
        "a word is left out; read as many as the input says, and print those with a count of 0 too"
    } else if found_words != due_words {
        "the words are not those of the input; print each as it was read, without its newline"
    } else if way != Equal {
        return Symptom::Count(way);
    } else if found != due {
        "the words are out of order; print them in alphabetical order"
    } else {
        "the counts are right, but the grid is not; show every letter of every occurrence, and a \
         dot in each other cell"
    };
    Symptom::Slip(slip.into())
}

#[cfg(test)]
mod tests;
