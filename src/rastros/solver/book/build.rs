//! Builds the opening book with the solver. A build can stop at any point and go on later.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow::{self, Continue};

use super::{Book, BookEntry, BookKey, BookRecord, MOST_BYTES, entry_of, key_of, record_of};
use crate::rastros::Budget;
use crate::rastros::budget::NODES_PER_MOVE;
use crate::rastros::solver::analysis::mover_wins;
use crate::rastros::solver::choice::{quickest_win, safe_moves};
use crate::rastros::solver::engine::Engine;
use crate::rastros::solver::network::Network;
use crate::rastros::solver::node::Reduced;
use crate::rastros::solver::proof_numbers::log2;
use crate::rastros::{Board, Player, Position};

/// A winning line ends where an empty table proves the win within this many nodes.
pub(super) const LINE_END_NODES: u64 = NODES_PER_MOVE / 4;
/// Every position with at most this many moves is in the book.
pub(super) const COMPLETE_MOVES: usize = 4;
/// Positions with at most this many moves are few, and so often hard that they all rank first.
const EARLY_MOVES: usize = 6;
/// The hardest positions with at most this many moves are in the book.
const HARD_MOVES: usize = 9;
/// The bound of the table that all proofs of a build share.
pub(super) const SHARED_MEBIBYTES: usize = 2048;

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
pub(super) fn prove_from_nothing(position: &Position) -> Option<BookEntry> {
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
pub(super) fn continuations(position: &Position) -> impl Iterator<Item = Position> {
    position
        .legal_moves()
        .map(|target| position.after(target))
        .filter(|after| after.outcome().is_none())
}

/// For each number of moves up to `last`, the unfinished positions, without mirror images.
pub(super) fn positions_by_move(last: usize) -> Vec<Vec<Position>> {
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

#[cfg(test)]
mod tests {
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
}
