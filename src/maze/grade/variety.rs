//! The case that runs a program several times, to see whether its mazes are random.

use super::attempt::Attempt;
use super::cases::{Case, Pace};
use super::extra_keys::ExtraKeys;
use super::finding::{Fault, Mistake, Note};
use super::judge::Judge;
use crate::card::{Failure, Finding};

/// The failure of a program whose maze is the same under every seed and without one. How it treats
/// a seed is added to `notes`.
pub(super) fn failure<E>(
    keys: &ExtraKeys,
    run: &mut dyn FnMut(&Case) -> Result<Attempt, E>,
    notes: &mut Vec<Finding>,
) -> Result<Option<Failure>, E> {
    let one_seed = Case::usual_plus(&keys.forcing_seed(42));
    let seeded = [run(&one_seed)?, run(&one_seed)?];
    let other_seed = run(&Case::usual_plus(&keys.forcing_seed(7)))?;
    let no_seed = Case::usual_plus(keys.without_seed());
    let mut unseeded = vec![run(&no_seed)?, run(&no_seed)?];
    if !differ(&mazes(&unseeded)) {
        // The program may take its seed from the clock, or from a key without SEED in its name.
        let mut bare = Case::usual_plus("");
        bare.pace = Pace::Delayed;
        unseeded.push(run(&bare)?);
    }

    let (with_one_seed, without_seed) = (mazes(&seeded), mazes(&unseeded));
    let mut all = [&with_one_seed[..], &without_seed].concat();
    all.extend(other_seed.maze());
    if differ(&all) {
        let repeats = with_one_seed.len() == 2 && !differ(&with_one_seed);
        let note = if repeats {
            Note::SeedRepeats
        } else {
            Note::SeedDoesNotRepeat
        };
        notes.push(note.into());
        if without_seed.len() > 1 && !differ(&without_seed) {
            notes.push(Note::SameWithoutSeed.into());
        }
        return Ok(None);
    }

    // The card shows a run without a seed, unless the program insists on having one.
    let (case, attempt) = if without_seed.is_empty() {
        (&one_seed, &seeded[0])
    } else {
        (&no_seed, &unseeded[0])
    };
    let judge = Judge {
        case,
        attempt,
        screen: &attempt.screen(),
        usual_screen: None,
        strict: false,
    };
    Ok(match all.len() {
        0 => judge.failure(notes),
        runs => Some(judge.illustrate(Failure::new(Fault::SameMaze(runs), Mistake::NeverRandom))),
    })
}

/// The mazes that `attempts` made.
fn mazes(attempts: &[Attempt]) -> Vec<&[u8]> {
    attempts.iter().filter_map(Attempt::maze).collect()
}

/// Whether any two of `mazes` differ.
fn differ(mazes: &[&[u8]]) -> bool {
    mazes.iter().any(|maze| *maze != mazes[0])
}
