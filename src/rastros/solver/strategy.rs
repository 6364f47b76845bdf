//! The winner's strategy: its move at each node of a proof where it has a real choice.
//!
//! A node's moves are halved until one is left, and a `retrieval` table says which half stays. So
//! a choice takes about two bits. The table knows nothing of other nodes: the `follower` keeps a
//! game within the proof. After any change to the reductions, the table must be built anew.

#[cfg(any(test, feature = "maintainer"))]
use std::collections::HashMap;

#[cfg(any(test, feature = "maintainer"))]
use super::engine::Engine;
use super::node::{Node, Reduced};
#[cfg(feature = "cli")]
use super::proof;
use super::retrieval;
use super::transposition::mix;
use crate::bit_set::ones;
use crate::rastros::{Board, Player};
#[cfg(any(test, feature = "maintainer"))]
use crate::rastros::{Budget, Position};

/// The most memory for the search's table during a build. All of 8x8 fits, so little is searched
/// twice.
#[cfg(any(test, feature = "maintainer"))]
const BUILD_MEBIBYTES: usize = 512;

/// The built-in table. A constant would be copied into the binary for each place that uses it.
static STORED: [u8; include_bytes!("strategy.bin").len()] = *include_bytes!("strategy.bin");

/// How one player wins on one board.
#[derive(Clone, Copy)]
pub(crate) struct Strategy<'a> {
    pub(super) board: Board,
    pub(crate) winner: Player,
    /// The choices, which all boards share.
    pub(super) table: &'a [u8],
}

impl Strategy<'_> {
    /// The strategy inside the binary, if the piece starts on the usual cell of `board`.
    pub(crate) fn built_in(board: Board) -> Option<Self> {
        let winner = match board {
            Board::STANDARD => Player::Two,
            _ => Player::One,
        };
        (Board::of_size(board.size()) == Ok(board)).then_some(Self {
            board,
            winner,
            table: &STORED,
        })
    }

    /// Walks the strategy against every reply, and writes that down as a proof. It searches nothing.
    ///
    /// Returns `None` if the walk meets a lost position.
    #[cfg(feature = "cli")]
    pub(crate) fn proof(self) -> Option<Vec<u8>> {
        proof::write(self.board, self.winner, &mut |node, _| self.choice(node))
    }

    /// The move of `node`, which is a won node of the proof.
    pub(super) fn choice(self, node: Node) -> Option<u64> {
        narrow(node, |key, _| Some(retrieval::get(self.table, key)))
    }
}

/// Solves each of `boards`, and returns the table of all their winners' choices.
#[cfg(any(test, feature = "maintainer"))]
pub(crate) fn build(boards: &[Board], budget: &mut Budget<'_>) -> Option<Vec<u8>> {
    let (mut choices, mut entries) = (HashMap::new(), Vec::new());
    for &board in boards {
        let mut engine = Engine::bookless(BUILD_MEBIBYTES);
        let winner = engine.winner(&Position::start(board), budget)?;
        proof::write(board, winner, &mut |node, written| {
            narrow(node, |key, upper_half| {
                // A node that several boards share keeps its first choice.
                let search = || proof::winning_move(&mut engine.solver, node, written, budget);
                let target = (*choices.entry(node).or_insert_with(search))?;
                entries.push((key, upper_half.contains(&target)));
                Some(upper_half.contains(&target))
            })
        })?;
    }
    retrieval::build(&entries)
}

/// The move of `node` that the reductions show to win, if there is one. Otherwise, the moves that
/// they leave open are halved: `is_upper` gets a key and the upper half, and says whether it stays.
fn narrow(node: Node, mut is_upper: impl FnMut(u64, &[u64]) -> Option<bool>) -> Option<u64> {
    let mut open = Vec::with_capacity(8);
    for target in ones(node.open).map(|cell| 1 << cell) {
        match Reduced::from_geography(node.after(target)) {
            Reduced::Decided(false) => return Some(target),
            Reduced::Decided(true) => {}
            Reduced::Open { .. } => open.push(target),
        }
    }
    let sets = [node.open, node.free, node.mine, node.theirs];
    let (mut left, mut key) = (&open[..], sets.iter().fold(0, |key, set| mix(key ^ set)));
    while left.len() > 1 {
        let (lower, upper) = left.split_at(left.len() / 2);
        left = if is_upper(key, upper)? { upper } else { lower };
        key = mix(key ^ 1);
    }
    left.first().copied()
}
