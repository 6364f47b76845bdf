//! Writes a finished search, or a strategy, down as a proof.
//!
//! `docs/rastros-proof.md` has the format. The solver turns and reflects the board as it goes, but
//! the file names the cells of the real board.

use std::collections::HashMap;

use super::engine::Engine;
use super::geography::{Geography, Reduction, Symmetry};
use super::node::{Node, Reduced};
use super::search::Solver;
use crate::bit_set::ones;
use crate::rastros::{Board, Budget, Player, Position};

/// How the file begins: its kind, and the version of the format.
const HEADER: &[u8] = b"rastros proof\n\x01";
/// A pairing of fewer cells is written out each time, since a reference to it would be no shorter.
const MIN_CITED_CELLS: u32 = 5;

impl Engine {
    /// A proof of who wins on `board`, or `None` if `budget` ends first.
    ///
    /// It reuses what the engine has searched, and searches again what the table has lost.
    pub(crate) fn proof(&mut self, board: Board, budget: &mut Budget<'_>) -> Option<Vec<u8>> {
        let winner = self.winner(&Position::start(board), budget)?;
        write(board, winner, &mut |node, written| {
            winning_move(&mut self.solver, node, written, budget)
        })
    }
}

/// The nodes whose proofs are in the file: how each lay on the board, and whether its mover wins.
type Written = HashMap<Node, (Symmetry, bool)>;
/// Names the winning move of a node.
type Chooser<'a> = &'a mut dyn FnMut(Node, &Written) -> Option<u64>;

/// The proof that `winner` wins on `board` by the moves of `choose`, unless that fails.
pub(super) fn write(board: Board, winner: Player, choose: Chooser<'_>) -> Option<Vec<u8>> {
    let mover_wins = winner == Player::One;
    let start = board.start().bit().trailing_zeros().to_le_bytes()[0];
    let mut writer = ProofWriter {
        choose,
        bytes: [HEADER, &[board.size(), start, mover_wins.into()]].concat(),
        written: HashMap::new(),
    };
    if let Ok((game, symmetry)) = Geography::of(&Position::start(board)).map(Geography::upright) {
        writer.game(game, symmetry, mover_wins)?;
    }
    Some(writer.bytes)
}

/// A winning move of `node`: one whose proof is `written` already, or else the shortest to prove.
pub(super) fn winning_move(
    solver: &mut Solver,
    node: Node,
    written: &Written,
    budget: &mut Budget<'_>,
) -> Option<u64> {
    let targets = || ones(node.open).map(|cell| 1 << cell);
    let after: Vec<Reduced> = node.moves().map(Reduced::from_geography).collect();
    let is_written = |reduced: &Reduced| match reduced {
        Reduced::Open { node, swapped } => {
            written.get(node).is_some_and(|(_, wins)| wins == swapped)
        }
        Reduced::Decided(_) => false,
    };
    if let Some(index) = after.iter().position(is_written) {
        return targets().nth(index);
    }
    let rated = targets().zip(solver.choose(&after, budget));
    let wins = rated.filter(|(_, numbers)| numbers.mover_wins() == Some(true));
    let shortest = wins.min_by(|one, other| one.1.size().total_cmp(&other.1.size()));
    shortest.map(|(target, _)| target)
}

/// A proof being written. Its methods return `None` when a move that should win is not found.
struct ProofWriter<'a> {
    choose: Chooser<'a>,
    bytes: Vec<u8>,
    written: Written,
}

impl ProofWriter<'_> {
    /// Writes the reductions of `game`, and then the proof of the `claim` about its mover.
    fn game(&mut self, mut game: Geography, mut symmetry: Symmetry, claim: bool) -> Option<()> {
        let mut mover_wins = claim;
        let reduced = Reduced::logged(&mut game, &mut |before, reduction| {
            self.reduction(before, reduction, symmetry, mover_wins);
            match reduction {
                Reduction::Forced(_) => {
                    (symmetry, mover_wins) = (symmetry.and(Symmetry::TURN), !mover_wins);
                }
                Reduction::Mirror => symmetry = symmetry.and(Symmetry::MIRROR),
                _ => {}
            }
        });
        match reduced {
            Reduced::Decided(wins) if wins != claim => return None,
            Reduced::Decided(_) => self.by_matching(Node::of(&game), symmetry, mover_wins),
            Reduced::Open { node, .. } if self.cite(node, symmetry) => {}
            Reduced::Open { node, .. } => self.by_moves(node, symmetry, mover_wins)?,
        }
        Some(())
    }

    /// Writes one reduction of `game`, with the proofs that it rests on.
    fn reduction(
        &mut self,
        game: &Geography,
        reduction: Reduction,
        symmetry: Symmetry,
        mover_wins: bool,
    ) {
        match reduction {
            Reduction::Pair(pair) => {
                self.bytes.push(b'I');
                self.cells(pair, symmetry);
            }
            Reduction::Region(region) => {
                self.bytes.push(b'R');
                self.set(region, symmetry);
                if !mover_wins && region & game.open() != 0 {
                    self.by_matching(Node::of(game).within(region), symmetry, false);
                }
            }
            Reduction::Pocket { door, pocket } => {
                self.bytes.push(b'D');
                self.cells(door, symmetry);
                self.set(pocket, symmetry);
                for inside in Node::of(game).pocket_games(door, pocket) {
                    let mover_wins = inside.wins_by_matching();
                    self.bytes.push(mover_wins.into());
                    self.by_matching(inside, symmetry, mover_wins);
                }
            }
            Reduction::Forced(target) => {
                self.bytes
                    .extend(if mover_wins { &b"W"[..] } else { b"L\x01" });
                self.cells(target, symmetry);
            }
            Reduction::Mirror => {}
        }
    }

    /// Writes one winning move of `node` or all its losing ones, each with its proof.
    fn by_moves(&mut self, node: Node, symmetry: Symmetry, mover_wins: bool) -> Option<()> {
        let targets = if mover_wins {
            (self.choose)(node, &self.written)?
        } else {
            node.open
        };
        if mover_wins {
            self.bytes.push(b'W');
        } else {
            self.bytes
                .extend([b'L', targets.count_ones().to_le_bytes()[0]]);
        }
        for target in ones(targets).map(|cell| 1 << cell) {
            self.cells(target, symmetry);
            self.game(
                node.after(target),
                symmetry.and(Symmetry::TURN),
                !mover_wins,
            )?;
        }
        self.written.insert(node, (symmetry, mover_wins));
        Some(())
    }

    /// Writes the proof of a position that has no moves or at most one owner.
    fn by_matching(&mut self, node: Node, symmetry: Symmetry, mover_wins: bool) {
        if node.open == 0 {
            return self.bytes.extend(b"L\0");
        }
        let is_worth_citing = node.free.count_ones() >= MIN_CITED_CELLS;
        if is_worth_citing && self.cite(node, symmetry) {
            return;
        }
        if mover_wins {
            let (target, after) = node
                .move_by_matching()
                .expect("a won position has such a move");
            self.bytes.push(b'W');
            self.cells(target, symmetry);
            self.by_matching(after, symmetry.and(Symmetry::TURN), false);
        } else {
            let (barrier, pairs) = node.pairing();
            self.bytes.push(b'P');
            self.set(barrier, symmetry);
            self.bytes.push(pairs.len().to_le_bytes()[0]);
            for pair in pairs {
                self.cells(pair, symmetry);
            }
        }
        if is_worth_citing {
            self.written.insert(node, (symmetry, mover_wins));
        }
    }

    /// Cites the earlier proof of `node`, and returns whether there is one.
    fn cite(&mut self, node: Node, symmetry: Symmetry) -> bool {
        let earlier = self.written.get(&node);
        earlier
            .inspect(|(earlier, _)| self.bytes.extend([b'E', symmetry.and(*earlier).0]))
            .is_some()
    }

    /// Writes each cell of `set` as a byte.
    fn cells(&mut self, set: u64, symmetry: Symmetry) {
        self.bytes
            .extend(ones(symmetry.apply(set)).map(|cell| cell.to_le_bytes()[0]));
    }

    /// Writes which rows of `set` have cells, and then those rows.
    fn set(&mut self, set: u64, symmetry: Symmetry) {
        let rows = symmetry.apply(set).to_le_bytes();
        self.bytes
            .push((0..8).map(|row| u8::from(rows[row] != 0) << row).sum());
        self.bytes.extend(rows.into_iter().filter(|&row| row != 0));
    }
}
