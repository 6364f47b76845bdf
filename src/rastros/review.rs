//! Finds the moves of a game that gave away a proved win.

use super::{Budget, Cell, Engine, Game, Position};

/// What a move did to its player's chances. Only proofs count.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Judgement {
    /// The player wins with best play, before it and after it.
    KeptWin,
    /// The player could have won by any of these moves, and now cannot.
    GaveAwayWin(Vec<Cell>),
    /// No move would have won.
    AlreadyLost,
    /// The budget did not settle it.
    Unproved,
}

/// The judgement on each move of `game`. Every search gets a new `budget()`.
pub(crate) fn review<'a>(
    game: &Game,
    engine: &mut Engine,
    mut budget: impl FnMut() -> Budget<'a>,
) -> Vec<Judgement> {
    let mut winner_after = engine.winner(&game.position(), &mut budget());
    let mut judgements = Vec::new();
    // Late positions are the easy ones, and their proofs in the table shorten the earlier ones.
    for length in (0..game.moves().len()).rev() {
        let position = game.up_to(length).position();
        let mover = Some(position.mover());
        let winner_before = if winner_after == mover {
            mover
        } else {
            engine.winner(&position, &mut budget())
        };
        judgements.push(match (winner_before, winner_after) {
            _ if winner_after == mover => Judgement::KeptWin,
            (Some(_), _) if winner_before != mover => Judgement::AlreadyLost,
            (Some(_), Some(_)) => mistake(&position, engine, &mut budget()),
            _ => Judgement::Unproved,
        });
        winner_after = winner_before;
    }
    judgements.reverse();
    judgements
}

/// The judgement on a losing move from the won `position`. It stands only with a better move to show.
fn mistake(position: &Position, engine: &mut Engine, budget: &mut Budget<'_>) -> Judgement {
    let better = engine.winning_moves(position, budget);
    if better.is_empty() {
        Judgement::Unproved
    } else {
        Judgement::GaveAwayWin(better)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rastros::samples::{any_game_of_size, game, seeded};

    /// The winning moves, by a search of the literal rules.
    fn literal_wins(position: Position) -> impl Iterator<Item = Cell> {
        position.legal_moves().filter(move |&target| {
            let next = position.after(target);
            match next.outcome() {
                Some(outcome) => outcome.winner == position.mover(),
                None => literal_wins(next).next().is_none(),
            }
        })
    }

    #[test]
    fn what_the_budget_cannot_prove_is_not_guessed() {
        let judgements = review(&game("f5 f4 e4"), &mut Engine::without_book(), || {
            Budget::nodes(1)
        });
        assert_eq!(judgements, vec![Judgement::Unproved; 3]);
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 24, ..seeded() })]

        #[test]
        fn judgements_agree_with_the_literal_rules(game in any_game_of_size(5)) {
            let judgements = review(&game, &mut Engine::new(), Budget::unlimited);
            prop_assert_eq!(judgements.len(), game.moves().len());
            for (length, judgement) in judgements.into_iter().enumerate().skip(2) {
                let wins: Vec<Cell> = literal_wins(game.up_to(length).position()).collect();
                let expected = match wins[..] {
                    [] => Judgement::AlreadyLost,
                    _ if wins.contains(&game.moves()[length]) => Judgement::KeptWin,
                    _ => Judgement::GaveAwayWin(wins),
                };
                prop_assert_eq!(judgement, expected);
            }
        }
    }
}
