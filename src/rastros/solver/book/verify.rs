//! Proves a book's entries again, without the book.

use super::build::{SHARED_MEBIBYTES, prove_from_nothing};
use super::{Book, BookRecord, entry_of, position_of};
use crate::random::{Random, Seed};
use crate::rastros::Budget;
use crate::rastros::Position;
use crate::rastros::solver::engine::Engine;

/// Proves `sample` random entries again, calling `step` after each. Returns those that are wrong.
pub(crate) fn wrong_entries(
    book: Book<'_>,
    sample: usize,
    seed: &Seed,
    mut step: impl FnMut(),
) -> Vec<Position> {
    let mut records = book.0.to_vec();
    Random::new(seed).shuffle(&mut records);
    records.truncate(sample);
    // Neighbours in the book's order share much of their proofs.
    records.sort_unstable();
    let mut engine = Engine::bookless(SHARED_MEBIBYTES);
    let wrong = records.iter().filter(|record| {
        let holds = holds(record, &mut engine);
        step();
        !holds
    });
    wrong.map(position_of).collect()
}

/// Whether all that `record` claims is true.
fn holds(record: &BookRecord, engine: &mut Engine) -> bool {
    let (position, entry) = (position_of(record), entry_of(record, false));
    if entry.ends_line && prove_from_nothing(&position).is_none() {
        return false;
    }
    let lost = entry
        .winning_move
        .map_or(position, |target| position.after(target));
    engine.winner(&lost, &mut Budget::unlimited()) == Some(lost.mover().opponent())
}

#[cfg(test)]
mod tests {
    use super::super::build::{COMPLETE_MOVES, continuations, positions_by_move};
    use super::super::{BookError, LOST, MOST_BYTES};
    use super::*;
    use crate::rastros::Board;

    const BOOK: Book<'static> = Book::BUILT_IN;

    /// The entries whose proofs are small enough for a test.
    fn small_entries() -> Vec<BookRecord> {
        BOOK.0
            .iter()
            .copied()
            .filter(|record| (8..17).contains(&entry_of(record, false).size_bits))
            .collect()
    }

    #[test]
    fn a_sample_of_the_book_is_proved_again() {
        let mut proved = 0;
        assert_eq!(
            wrong_entries(Book(&small_entries()), 16, &1.into(), || proved += 1),
            []
        );
        assert_eq!(proved, 16);
    }

    #[test]
    fn a_false_entry_is_found() {
        let mut record = small_entries()
            .into_iter()
            .find(|record| record[9] != LOST)
            .unwrap();
        record[9] = LOST;
        assert_eq!(
            wrong_entries(Book(&[record]), 1, &1.into(), || ()),
            [position_of(&record)]
        );
    }

    #[test]
    fn the_book_is_well_formed_and_damage_is_refused() {
        let bytes = BOOK.0.as_flattened();
        assert!(bytes.len() <= MOST_BYTES);
        assert_eq!(Book::from_bytes(bytes).map(Book::len), Ok(BOOK.len()));
        assert_eq!(
            Book::from_bytes(&bytes[..30]).map(Book::len),
            Err(BookError(3))
        );
        assert_eq!(
            Book::from_bytes(b"some text, not a book.").map(Book::len),
            Err(BookError(1))
        );
    }

    #[test]
    fn the_first_moves_are_all_there_and_agree_with_each_other() {
        for position in positions_by_move(COMPLETE_MOVES).concat() {
            let entry = BOOK.get(&position).unwrap();
            if position.moves_played() < COMPLETE_MOVES {
                let is_lost = |after: &Position| match after.outcome() {
                    Some(outcome) => outcome.winner != after.mover(),
                    None => BOOK.get(after).unwrap().winning_move.is_none(),
                };
                let wins: Vec<_> = position
                    .legal_moves()
                    .filter(|&to| is_lost(&position.after(to)))
                    .collect();
                assert!(
                    entry
                        .winning_move
                        .map_or(wins.is_empty(), |to| wins.contains(&to)),
                    "{position:?}"
                );
            }
        }
    }

    #[test]
    fn player_two_has_an_answer_to_everything_until_the_win_is_easy() {
        let mut waiting: Vec<_> = continuations(&Position::start(Board::STANDARD)).collect();
        while let Some(position) = waiting.pop() {
            let entry = BOOK.get(&position).unwrap();
            let after = position.play(entry.winning_move.unwrap()).unwrap();
            if !entry.ends_line {
                waiting.extend(continuations(&after));
            }
        }
    }
}
