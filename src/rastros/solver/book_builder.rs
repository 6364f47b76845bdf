//! Builds the opening book with the solver, and proves a book's entries again.
//!
//! A build can stop at any point and go on later.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow::{self, Continue};

use super::analysis::mover_wins;
use super::book::{
    Book, BookEntry, BookKey, BookRecord, MOST_BYTES, entry_of, key_of, position_of, record_of,
};
use super::choice::{quickest_win, safe_moves};
use super::engine::Engine;
use super::network::Network;
use super::node::Reduced;
use super::proof_numbers::log2;
use crate::random::{Random, Seed};
use crate::rastros::budget::NODES_PER_MOVE;
use crate::rastros::{Board, Budget, Player, Position};

/// A winning line ends where an empty table proves the win within this many nodes.
const LINE_END_NODES: u64 = NODES_PER_MOVE / 4;
/// Every position with at most this many moves is in the book.
const COMPLETE_MOVES: usize = 4;
/// Positions with at most this many moves are few, and so often hard that they all rank first.
const EARLY_MOVES: usize = 6;
/// The hardest positions with at most this many moves are in the book.
const HARD_MOVES: usize = 9;
/// The bound of the table that all proofs of a build share.
const SHARED_MEBIBYTES: usize = 2048;

/// How far a build has come.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BuildProgress {
    /// What is being proved.
    pub(crate) stage: &'static str,
    /// The steps of this stage that are done.
    pub(crate) done: usize,
    /// The steps of this stage that are known so far.
    pub(crate) total: usize,
}

/// A book being built.
pub(crate) struct BookBuilder {
    records: BTreeMap<BookKey, BookRecord>,
    engine: Engine,
}

/// Hears of each step, may save the book so far, and may stop the build.
pub(crate) type Listener<'a, E> = &'a mut dyn FnMut(&BookBuilder, BuildProgress) -> ControlFlow<E>;

impl BookBuilder {
    /// Goes on from `book`, whose entries are not proved again.
    pub(crate) fn resume(book: Book<'_>) -> Self {
        let records = book
            .0
            .iter()
            .map(|record| (std::array::from_fn(|at| record[at]), *record));
        Self {
            records: records.collect(),
            engine: Engine::bookless(SHARED_MEBIBYTES),
        }
    }

    /// The book so far, in its stored form.
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        self.records.values().flatten().copied().collect()
    }

    /// Adds the winning lines, the first moves, then later positions from the hardest down, until
    /// the book is full. It takes at most `hardest` for each number of moves.
    pub(crate) fn build<E>(&mut self, hardest: usize, listener: Listener<'_, E>) -> ControlFlow<E> {
        self.add_lines(Position::start(Board::STANDARD), listener)?;
        let levels = positions_by_move(HARD_MOVES);
        let early: Vec<Position> = levels[..=COMPLETE_MOVES]
            .iter()
            .rev()
            .flatten()
            .copied()
            .collect();
        self.add_all("every position of the first four moves", &early, listener)?;
        let mut hard = hardest_first(&levels[COMPLETE_MOVES + 1..].concat());
        let mut seen = [0; HARD_MOVES + 1];
        hard.retain(|position| {
            seen[position.moves_played()] += 1;
            seen[position.moves_played()] <= hardest
        });
        hard.sort_by_key(|position| position.moves_played() > EARLY_MOVES);
        hard.truncate(MOST_BYTES / size_of::<BookRecord>());
        self.add_all("the hardest positions of moves 5 to 9", &hard, listener)
    }

    /// Adds player 2's answer to every move from `start`, and so on until each win is easy.
    fn add_lines<E>(&mut self, start: Position, listener: Listener<'_, E>) -> ControlFlow<E> {
        debug_assert_eq!(start.mover(), Player::One);
        let mut waiting: Vec<Position> = continuations(&start).collect();
        let mut seen = BTreeSet::new();
        while let Some(position) = waiting.pop() {
            if !seen.insert(key_of(&position).0) {
                continue;
            }
            let entry = self
                .get(&position)
                .unwrap_or_else(|| self.add_line_entry(&position));
            if let Some(answer) = entry.winning_move.filter(|_| !entry.ends_line) {
                waiting.extend(continuations(&position.after(answer)));
            }
            let (done, total) = (seen.len(), seen.len() + waiting.len());
            listener(
                self,
                BuildProgress {
                    stage: "player 2's winning lines",
                    done,
                    total,
                },
            )?;
        }
        Continue(())
    }

    /// Adds a position of a winning line, noting whether the line can end there.
    fn add_line_entry(&mut self, position: &Position) -> BookEntry {
        let entry = match prove_from_nothing(position) {
            Some(entry) => BookEntry {
                ends_line: true,
                ..entry
            },
            None => self.prove(position),
        };
        self.insert(position, entry);
        entry
    }

    /// Adds each of `positions` that is missing, while there is room.
    fn add_all<E>(
        &mut self,
        stage: &'static str,
        positions: &[Position],
        listener: Listener<'_, E>,
    ) -> ControlFlow<E> {
        for (index, position) in positions.iter().enumerate() {
            let has_room = (self.records.len() + 1) * size_of::<BookRecord>() <= MOST_BYTES;
            if has_room && self.get(position).is_none() {
                let entry = self.prove(position);
                self.insert(position, entry);
            }
            listener(
                self,
                BuildProgress {
                    stage,
                    done: index + 1,
                    total: positions.len(),
                },
            )?;
        }
        Continue(())
    }

    /// Solves `position`, however long that takes.
    fn prove(&mut self, position: &Position) -> BookEntry {
        entry_for(&mut self.engine, position, &mut Budget::unlimited())
            .expect("an unlimited search ends with a proof")
    }

    /// The entry for `position`, if it has one yet.
    fn get(&self, position: &Position) -> Option<BookEntry> {
        let (key, is_mirrored) = key_of(position);
        self.records
            .get(&key)
            .map(|record| entry_of(record, is_mirrored))
    }

    /// Stores `entry` for `position`.
    fn insert(&mut self, position: &Position, entry: BookEntry) {
        self.records
            .insert(key_of(position).0, record_of(position, entry));
    }
}

/// The entry for `position`, if a new engine proves it within [`LINE_END_NODES`].
fn prove_from_nothing(position: &Position) -> Option<BookEntry> {
    entry_for(
        &mut Engine::without_book(),
        position,
        &mut Budget::nodes(LINE_END_NODES),
    )
}

/// The entry for `position`, which is not finished, if `engine` proves it within `budget`.
fn entry_for(
    engine: &mut Engine,
    position: &Position,
    budget: &mut Budget<'_>,
) -> Option<BookEntry> {
    let mut rated = engine.rate_moves(position, budget);
    let is_won = mover_wins(&rated)?;
    let safe = safe_moves(position);
    rated.retain(|(target, _)| safe.contains(target));
    let winning_move = quickest_win(position, &rated, budget);
    let proof = rated
        .iter()
        .filter(|&&(target, _)| !is_won || Some(target) == winning_move);
    #[expect(
        clippy::cast_possible_truncation,
        clippy::cast_sign_loss,
        reason = "from 0 to 127"
    )]
    let size_bits = log2(1.0 + proof.map(|(_, numbers)| numbers.size()).sum::<f32>()) as u8;
    Some(BookEntry {
        winning_move,
        size_bits,
        ends_line: false,
    })
}

/// The unfinished positions one move on from `position`.
fn continuations(position: &Position) -> impl Iterator<Item = Position> {
    position
        .legal_moves()
        .map(|target| position.after(target))
        .filter(|after| after.outcome().is_none())
}

/// For each number of moves up to `last`, the unfinished positions, without mirror images.
fn positions_by_move(last: usize) -> Vec<Vec<Position>> {
    let mut levels = vec![vec![Position::start(Board::STANDARD)]];
    for moves in 0..last {
        let mut seen = BTreeSet::new();
        let next = levels[moves].iter().flat_map(continuations);
        levels.push(
            next.filter(|position| seen.insert(key_of(position).0))
                .collect(),
        );
    }
    levels
}

/// `positions` by the work that the network expects their proofs to take, most first.
///
/// Both sizes count, since a search that sets out to prove the wrong winner pays for both. Proof
/// numbers would not do: they are tuned to order moves, and say little of the work.
fn hardest_first(positions: &[Position]) -> Vec<Position> {
    let network = Network::built_in();
    let worth = |position: &Position| {
        let Reduced::Open { node, .. } = Reduced::of(position) else {
            return f32::MIN;
        };
        let [_, win_bits, loss_bits] = network.estimates(&node);
        // Each further move makes a position rarer in play.
        let moves = u8::try_from(position.moves_played()).unwrap_or(u8::MAX);
        win_bits + loss_bits - f32::from(moves)
    };
    let mut ranked: Vec<(f32, Position)> = positions
        .iter()
        .map(|position| (worth(position), *position))
        .collect();
    ranked.sort_by(|one, other| other.0.total_cmp(&one.0));
    ranked.into_iter().map(|(_, position)| position).collect()
}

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
    use super::super::book::{BookError, LOST};
    use super::*;

    #[test]
    fn a_stopped_build_resumes_to_the_same_book() {
        let played = "d4 c3 b2 c1 d2 e3 f4 g4 h3 g2 f2 e2"
            .split(' ')
            .map(|cell| cell.parse().unwrap());
        let start = played.fold(Position::start(Board::STANDARD), |position, to| {
            position.play(to).unwrap()
        });
        let build = |bytes: &[u8], most_steps: usize| {
            let mut builder = BookBuilder::resume(Book::from_bytes(bytes).unwrap());
            let _ = builder.add_lines(start, &mut |_, progress| {
                if progress.done < most_steps {
                    Continue(())
                } else {
                    ControlFlow::Break(())
                }
            });
            builder.to_bytes()
        };
        let (half, whole) = (build(&[], 2), build(&[], usize::MAX));
        assert!(!half.is_empty() && half.len() < whole.len());
        assert_eq!(build(&half, usize::MAX), whole);
    }

    const BOOK: Book<'static> = Book::BUILT_IN;

    /// The entries whose proofs are small enough for a test.
    fn small_entries() -> Vec<BookRecord> {
        BOOK.0
            .iter()
            .copied()
            .filter(|record| (4..9).contains(&entry_of(record, false).size_bits))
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
