//! Builds the opening book with the solver, and proves a book's entries again.
//!
//! A build can stop at any point and go on later.

use std::collections::{BTreeMap, BTreeSet};

use super::analysis::mover_wins;
use super::book::{self, Book, BookEntry, key_of, position_of};
use super::choice::{quickest_win, safe_moves};
use super::engine::Engine;
use super::network::Network;
use super::node::Reduced;
use super::proof_numbers::log2;
use crate::random::{Random, Seed};
use crate::rastros::{Board, Budget, Position};

/// Even the smallest book has every position with at most this many moves.
const UNCAPPED_MOVES: u8 = 4;
/// Positions with at most this many moves go into the book first. They are few, and often hard.
const EARLY_MOVES: u8 = 6;
/// The hardest positions with at most this many moves are in the book.
const HARD_MOVES: usize = 9;
/// The most entries. They take 0.9 MB of the binary, and a third of that in the page.
const MAX_ENTRIES: usize = 182_000;
/// The most memory for the transposition table, which all proofs of a build share.
const SHARED_MEBIBYTES: usize = 2048;

/// A book being built.
pub(crate) struct BookBuilder {
    records: BTreeMap<u32, u8>,
    /// The keys of the positions that are yet to be proved, with the next one last.
    missing: Vec<u32>,
    engine: Engine,
}

impl BookBuilder {
    /// Plans a build that goes on from `book`, whose entries are not proved again. The build adds
    /// the positions of the first moves, and then later ones from the hardest down, at most
    /// `hardest` for each number of moves.
    pub(crate) fn resume(book: Book<'_>, hardest: usize) -> Self {
        let records: BTreeMap<_, _> = (0..book.len()).map(|index| book.record(index)).collect();
        let mut missing = wanted(hardest);
        missing.retain(|key| !records.contains_key(key));
        missing.truncate(MAX_ENTRIES.saturating_sub(records.len()));
        // Positions that start with the same steps share much of their proofs, so they are proved
        // together.
        missing.sort_by_key(|key| key << key.leading_zeros());
        Self {
            records,
            missing,
            engine: Engine::bookless(SHARED_MEBIBYTES),
        }
    }

    /// How many entries the book has, and how many it still lacks.
    pub(crate) fn progress(&self) -> (usize, usize) {
        (self.records.len(), self.missing.len())
    }

    /// Proves one more position, however long that takes, unless the book is complete.
    pub(crate) fn add(&mut self) -> Option<()> {
        let key = self.missing.pop()?;
        let position = position_of(key)?;
        let entry = prove(&mut self.engine, &position)?;
        self.records.insert(key, entry.to_byte(position.piece()));
        Some(())
    }

    /// The book so far, in its stored form.
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        book::to_bytes(&self.records)
    }
}

/// The entry for `position`, which is not finished.
fn prove(engine: &mut Engine, position: &Position) -> Option<BookEntry> {
    let budget = &mut Budget::unlimited();
    let mut rated = engine.rate_moves(position, budget);
    let is_won = mover_wins(&rated)?;
    let safe = safe_moves(position);
    rated.retain(|(target, _)| safe.contains(target));
    let winning_move = quickest_win(position, &rated, budget);
    rated.retain(|&(target, _)| !is_won || Some(target) == winning_move);
    #[expect(
        clippy::cast_possible_truncation,
        clippy::cast_sign_loss,
        reason = "from 0 to 127"
    )]
    let size_bits = log2(1.0 + rated.iter().map(|(_, numbers)| numbers.size()).sum::<f32>()) as u8;
    Some(BookEntry {
        winning_move,
        size_bits,
    })
}

/// The keys of the positions that a book should have, from the most needed.
fn wanted(hardest: usize) -> Vec<u32> {
    let (network, mut ranked) = (Network::built_in(), Vec::new());
    for (moves, keys) in (0_u8..).zip(keys_by_move(HARD_MOVES)) {
        // Both sizes count, since a search that sets out to prove the wrong winner pays for both.
        // Each further move makes a position rarer in play.
        let worth = |key| match position_of(key).as_ref().map(Reduced::of) {
            _ if moves <= EARLY_MOVES => f32::MAX,
            Some(Reduced::Open { node, .. }) => {
                let [_, win_bits, loss_bits, _] = network.estimates(&node);
                win_bits + loss_bits - f32::from(moves)
            }
            _ => f32::MIN,
        };
        let mut level: Vec<_> = keys.into_iter().map(|key| (worth(key), key)).collect();
        level.sort_by(|one, other| other.0.total_cmp(&one.0));
        if moves > UNCAPPED_MOVES {
            level.truncate(hardest);
        }
        ranked.extend(level);
    }
    ranked.sort_by(|one, other| other.0.total_cmp(&one.0));
    ranked.into_iter().map(|(_, key)| key).collect()
}

/// For each number of moves up to `last`, the keys of the unfinished positions.
fn keys_by_move(last: usize) -> Vec<BTreeSet<u32>> {
    let keys = |positions: Vec<Position>| {
        let unfinished = positions.iter().filter(|at| at.outcome().is_none());
        unfinished.filter_map(key_of).map(|(key, _)| key).collect()
    };
    let next = |level: &BTreeSet<u32>| {
        let positions = level.iter().filter_map(|&key| position_of(key));
        keys(
            positions
                .flat_map(|at| at.legal_moves().map(move |to| at.after(to)))
                .collect(),
        )
    };
    let mut levels = vec![keys(vec![Position::start(Board::STANDARD)])];
    for moves in 0..last {
        levels.push(next(&levels[moves]));
    }
    levels
}

/// Proves `sample` random entries again, calling `step` after each. Returns those that are wrong.
pub(crate) fn wrong_entries(
    book: Book<'_>,
    sample: usize,
    seed: &Seed,
    mut step: impl FnMut(),
) -> Vec<Position> {
    let mut indices: Vec<usize> = (0..book.len()).collect();
    Random::new(seed).shuffle(&mut indices);
    indices.truncate(sample);
    // Neighbours in the book's order share much of their proofs.
    indices.sort_unstable();
    let mut engine = Engine::bookless(SHARED_MEBIBYTES);
    let entries = indices.into_iter().filter_map(|index| book.entry(index));
    let wrong = entries.filter(|&(position, entry)| {
        let lost = entry.winning_move.map_or(position, |to| position.after(to));
        let winner = engine.winner(&lost, &mut Budget::unlimited());
        step();
        winner != Some(lost.mover().opponent())
    });
    wrong.map(|(position, _)| position).collect()
}

#[cfg(test)]
mod tests {
    use super::super::book::BookError;
    use super::*;

    const BOOK: Book<'static> = Book::BUILT_IN;

    /// Some entries whose proofs are small enough for a test.
    fn small_records() -> BTreeMap<u32, u8> {
        let records = (0..BOOK.len()).map(|index| BOOK.record(index));
        let small = records.filter(|&(_, byte)| (4..9).contains(&(byte / 9)));
        small.step_by(50).take(12).collect()
    }

    #[test]
    fn a_sample_of_the_book_is_proved_again_and_a_false_entry_is_found() {
        let wrong = |records: &BTreeMap<u32, u8>| {
            let bytes = book::to_bytes(records);
            wrong_entries(Book::from_bytes(&bytes).unwrap(), 12, &1.into(), || ())
        };
        let mut records = small_records();
        assert_eq!((records.len(), wrong(&records)), (12, vec![]));
        let (&key, byte) = records.iter_mut().find(|(_, byte)| **byte % 9 < 8).unwrap();
        *byte = 8;
        assert_eq!(wrong(&records), [position_of(key).unwrap()]);
    }

    #[test]
    fn a_build_proves_what_is_missing_and_damage_is_refused() {
        let records = small_records();
        let mut builder = BookBuilder {
            records: BTreeMap::new(),
            missing: records.keys().copied().collect(),
            engine: Engine::without_book(),
        };
        while builder.add().is_some() {}
        let bytes = builder.to_bytes();
        let book = Book::from_bytes(&bytes).unwrap();
        assert_eq!(builder.progress(), (book.len(), 0));
        for position in records.keys().filter_map(|&key| position_of(key)) {
            let is_won = |book: Book<'_>| book.get(&position).unwrap().winning_move.is_some();
            assert_eq!(is_won(book), is_won(BOOK));
        }
        assert!(BOOK.len() <= MAX_ENTRIES);
        for damaged in [&bytes[..33], b"some text, not a book"] {
            assert_eq!(Book::from_bytes(damaged).map(Book::len), Err(BookError(1)));
        }
    }

    #[test]
    fn the_first_moves_are_all_there_and_agree_with_each_other() {
        for position in keys_by_move(4)
            .into_iter()
            .flatten()
            .filter_map(position_of)
        {
            let is_lost = |after: &Position| match after.outcome() {
                Some(outcome) => outcome.winner != after.mover(),
                None => BOOK.get(after).unwrap().winning_move.is_none(),
            };
            let mut wins = position
                .legal_moves()
                .filter(|&to| is_lost(&position.after(to)));
            let agrees = match BOOK.get(&position).unwrap().winning_move {
                Some(target) => wins.any(|to| to == target),
                None => wins.next().is_none(),
            };
            assert!(agrees, "{position:?}");
        }
    }
}
