//! Writes a finished search down as a proof, in the format of `docs/rastros-proof.md`.
//!
//! The solver turns and reflects the board as it goes. The file names the cells of the real board.

use std::collections::HashMap;

use super::engine::Engine;
use super::geography::{Geography, Reduction};
use super::matching::Matching;
use super::node::{Node, Reduced};
use super::search::Solver;
use crate::bit_set::ones;
use crate::rastros::bitboard::{dilate, mirror};
use crate::rastros::{Board, Budget, Player, Position};

/// How the file begins: its kind, and the version of the format.
const HEADER: &[u8] = b"rastros proof\n\x01";
/// A pairing of fewer cells is written again, which is about as short as citing it.
const FEWEST_CITED_CELLS: u32 = 5;

impl Engine {
    /// A proof of who wins on `board`, or `None` if `budget` ends first.
    ///
    /// It reuses what the engine has searched, and searches again what the table has lost.
    pub(crate) fn proof(&mut self, board: Board, budget: &mut Budget<'_>) -> Option<Vec<u8>> {
        let start = Position::start(board);
        let mover_wins = self.winner(&start, budget)? == Player::One;
        let mut writer = ProofWriter {
            solver: &mut self.solver,
            budget,
            bytes: [HEADER, &[board.size()]].concat(),
            written: HashMap::new(),
        };
        writer.cells(board.start().bit(), Symmetry::NONE);
        writer.bytes.push(mover_wins.into());
        if let Ok(game) = Geography::of(&start) {
            // The search began with this one of the two mirror images.
            let symmetry = if game.mirrored() < game {
                Symmetry::MIRROR
            } else {
                Symmetry::NONE
            };
            writer.game(game.min(game.mirrored()), symmetry, mover_wins)?;
        }
        Some(writer.bytes)
    }
}

/// What takes the solver's view to the real board, as the file writes it.
#[derive(Clone, Copy)]
struct Symmetry(u8);

impl Symmetry {
    const NONE: Self = Self(0);
    const MIRROR: Self = Self(1);
    const TURN: Self = Self(2);

    /// This and `other` together. Each is its own inverse, and the order does not matter.
    fn and(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }

    /// The image of `set`.
    fn apply(self, set: u64) -> u64 {
        let set = if self.0 & Self::MIRROR.0 == 0 {
            set
        } else {
            mirror(set)
        };
        if self.0 & Self::TURN.0 == 0 {
            set
        } else {
            set.reverse_bits()
        }
    }
}

/// A proof being written. Its methods return `None` when the budget is spent.
struct ProofWriter<'a, 'b> {
    solver: &'a mut Solver,
    budget: &'a mut Budget<'b>,
    bytes: Vec<u8>,
    /// The finished nodes: how each lay on the board, and whether its mover wins.
    written: HashMap<Node, (Symmetry, bool)>,
}

impl ProofWriter<'_, '_> {
    /// Writes the reductions of `game`, and then the proof of what they leave.
    fn game(
        &mut self,
        mut game: Geography,
        mut symmetry: Symmetry,
        mut mover_wins: bool,
    ) -> Option<()> {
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
        let Geography { mine, theirs, .. } = *game;
        let within = |free: u64, open: u64, mine: u64, theirs: u64| Node {
            open: open & free & !theirs,
            free,
            mine: mine & free,
            theirs: theirs & free,
        };
        match reduction {
            Reduction::Pair(pair) => {
                self.bytes.push(b'I');
                self.cells(pair, symmetry);
            }
            Reduction::Region(region) => {
                self.bytes.push(b'R');
                self.set(region, symmetry);
                if !mover_wins && region & game.open() != 0 {
                    self.by_matching(within(region, game.open(), mine, theirs), symmetry, false);
                }
            }
            Reduction::Pocket { door, pocket } => {
                self.bytes.push(b'D');
                self.cells(door, symmetry);
                self.set(pocket, symmetry);
                for (mine, theirs) in [(theirs, mine), (mine, theirs)] {
                    let inside = within(pocket, dilate(door), mine, theirs);
                    let mover_wins = wins_by_matching(inside);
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
            self.winning_move(node)?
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

    /// A winning move of `node`: one whose proof is written already, or else the shortest to prove.
    fn winning_move(&mut self, node: Node) -> Option<u64> {
        let targets = || ones(node.open).map(|cell| 1 << cell);
        let after: Vec<Reduced> = node.moves().map(Reduced::from_geography).collect();
        let is_written = |reduced: &Reduced| match reduced {
            Reduced::Open { node, swapped } => self
                .written
                .get(node)
                .is_some_and(|(_, wins)| wins == swapped),
            Reduced::Decided(_) => false,
        };
        if let Some(index) = after.iter().position(is_written) {
            return targets().nth(index);
        }
        let rated = targets().zip(self.solver.choose(&after, self.budget));
        let wins = rated.filter(|(_, numbers)| numbers.mover_wins() == Some(true));
        let shortest = wins.min_by(|one, other| one.1.size().total_cmp(&other.1.size()));
        shortest.map(|(target, _)| target)
    }

    /// Writes the proof of a position that has no moves or at most one owner.
    fn by_matching(&mut self, node: Node, symmetry: Symmetry, mover_wins: bool) {
        if node.open == 0 {
            return self.bytes.extend(b"L\0");
        }
        let is_worth_citing = node.free.count_ones() >= FEWEST_CITED_CELLS;
        if is_worth_citing && self.cite(node, symmetry) {
            return;
        }
        if mover_wins {
            let moves = ones(node.open).map(|cell| (1 << cell, Node::of(&node.after(1 << cell))));
            let mut wins = moves.filter(|&(_, after)| !wins_by_matching(after));
            let (target, after) = wins.next().expect("a won position has a winning move");
            self.bytes.push(b'W');
            self.cells(target, symmetry);
            self.by_matching(after, symmetry.and(Symmetry::TURN), false);
        } else {
            let matching = Matching::new(node.free, node.mine | node.theirs);
            let (barrier, pairs) = matching.pairing_strategy(node.open);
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

/// Whether the mover wins a position that has at most one owner.
fn wins_by_matching(node: Node) -> bool {
    Matching::new(node.free, node.mine | node.theirs).wins(node.open, node.mine != 0)
}
