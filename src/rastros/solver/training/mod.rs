//! Trains the network on the solver's own proofs, and tunes the constants that go with it.
//!
//! Each round solves random openings with the network of the round before, and fits the network to
//! what was proved. The same seed and budget give the same bytes on every machine.

mod examples;
mod fit;
mod tune;

use self::fit::Trainee;
use super::network::Network;
use crate::random::{Random, Seed};
use crate::rastros::Budget;

/// One round of finding examples and fitting.
struct Round {
    /// Its part of the budget, in hundredths. What the rounds leave goes to tuning.
    percent: u64,
    /// How often each example is drawn, on average.
    passes: usize,
    /// The size of the first steps.
    learning_rate: f32,
}

/// The rounds from nothing. The early ones are short, since a poor guide makes examples dear.
const FROM_SCRATCH: [Round; 4] = [
    Round {
        percent: 2,
        passes: 4,
        learning_rate: 0.01,
    },
    Round {
        percent: 7,
        passes: 3,
        learning_rate: 0.01,
    },
    Round {
        percent: 22,
        passes: 3,
        learning_rate: 0.008,
    },
    Round {
        percent: 52,
        passes: 6,
        learning_rate: 0.005,
    },
];
/// The one round that goes on from the built-in network.
const FURTHER: [Round; 1] = [Round {
    percent: 83,
    passes: 4,
    learning_rate: 0.001,
}];

/// Trains a network within `budget`, from random weights or else from the built-in ones.
///
/// Returns it as it is stored.
pub(crate) fn train(from_scratch: bool, seed: &Seed, budget: &mut Budget<'_>) -> Vec<u8> {
    let random = &mut Random::new(seed);
    let (mut network, mut trainee, rounds) = if from_scratch {
        (Network::FORMULA, Trainee::random(random), &FROM_SCRATCH[..])
    } else {
        let network = Network::built_in();
        let trainee = Trainee::from_network(&network);
        (network, trainee, &FURTHER[..])
    };
    let (hundredth, mut earlier) = (budget.left() / 100, Vec::new());
    for round in rounds {
        let found = budget.portion(round.percent * hundredth, |budget| {
            examples::collect(&network, random, budget)
        });
        // Examples serve two rounds. Older ones have the larger proofs of a poorer guide.
        let mut examples = std::mem::replace(&mut earlier, found);
        examples.extend(&earlier);
        random.shuffle(&mut examples);
        trainee.fit(&examples, round.passes, round.learning_rate, random);
        network = Network::from_stored(trainee.to_bytes(&network.scaling).into());
    }
    tune::tune(&mut network, random, budget);
    trainee.to_bytes(&network.scaling)
}
