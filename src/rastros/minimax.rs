//! Minimax with alpha-beta pruning, in its negamax form: the plain way to choose a move.
//!
//! Start at `Search::score`. Levels 2 to 4 are this search at a fixed depth, and the solver
//! turns to it where it has no proof.

use super::bitboard::dilate;
use super::budget::Budget;
use super::{Cell, Player, Position};

/// The score of a game won on the spot. Each move before the win costs a point.
const WIN: i32 = 1000;
/// Scores beyond this are forced wins, not estimates.
const FORCED: i32 = WIN - 100;
/// Minimax positions are cheap: this many cost about as much as one node of the solver.
const POSITIONS_PER_NODE: u32 = 32;

/// The moves that score best when looking `depth` moves ahead, the move itself included.
pub(crate) fn best_at_depth(position: &Position, depth: u32) -> Vec<Cell> {
    let moves: Vec<Cell> = position.legal_moves().collect();
    Search::new(&mut Budget::unlimited())
        .best_of(position, &moves, depth.max(1))
        .map_or(moves, |(best, _)| best)
}

/// Whether `player` can force a win within `plies` moves of both sides, if `budget` pays for it.
pub(super) fn wins_within(
    position: &Position,
    player: Player,
    plies: u32,
    budget: &mut Budget<'_>,
) -> Option<bool> {
    // This only needs a yes or a no, so the search uses a null window at the score where forced
    // wins begin.
    let (mut search, node) = (Search::new(budget), MinimaxNode::of(position));
    Some(if player == position.mover() {
        search.score(node, plies, 0, FORCED, FORCED + 1)? > FORCED
    } else {
        search.score(node, plies, 0, -FORCED - 1, -FORCED)? < -FORCED
    })
}

/// The moves that a player who sees `depth` moves ahead might make.
///
/// These are the forced wins if any are in sight, and else the moves that do not lose by force.
pub(super) fn plausible_moves(position: &Position, depth: u32) -> Vec<Cell> {
    let mut unlimited = Budget::unlimited();
    let mut search = Search::new(&mut unlimited);
    let node = MinimaxNode::of(position);
    let mut above = |floor: i32| -> Vec<Cell> {
        let is_above = |&target: &Cell| {
            let score = search.score(node.after(target), depth - 1, 1, -floor - 1, -floor);
            score.is_some_and(|score| -score > floor)
        };
        position.legal_moves().filter(is_above).collect()
    };
    let wins = above(FORCED);
    if wins.is_empty() {
        above(-FORCED)
    } else {
        wins
    }
}

/// Iterative deepening: the best of `moves` at the greatest depth that `budget` pays for.
pub(super) fn deepen(position: &Position, moves: &[Cell], budget: &mut Budget<'_>) -> Vec<Cell> {
    let mut search = Search::new(budget);
    let mut best = moves.to_vec();
    for depth in 1..=position.free().count_ones() {
        let Some((deeper, score)) = search.best_of(position, moves, depth) else {
            break;
        };
        best = deeper;
        if score.abs() > FORCED || moves.len() == 1 {
            break;
        }
    }
    best
}

/// A position as its mover sees it.
#[derive(Clone, Copy)]
struct MinimaxNode {
    free: u64,
    piece: Cell,
    my_goal: Cell,
    their_goal: Cell,
}

impl MinimaxNode {
    /// The node of `position`.
    fn of(position: &Position) -> Self {
        let [my_goal, their_goal] = [position.mover(), position.mover().opponent()]
            .map(|player| position.board().goal(player));
        Self {
            free: position.free(),
            piece: position.piece(),
            my_goal,
            their_goal,
        }
    }

    /// The opponent's node after a move to `target`.
    fn after(self, target: Cell) -> Self {
        Self {
            free: self.free & !target.bit(),
            piece: target,
            my_goal: self.their_goal,
            their_goal: self.my_goal,
        }
    }

    /// The heuristic evaluation: how much nearer the mover's goal is, by way of free cells.
    fn estimate(self) -> i32 {
        const OUT_OF_REACH: i32 = 16;
        let (mut reached, mut score) = (self.piece.bit(), 0);
        for steps in 0..OUT_OF_REACH {
            let lead = i32::from(reached & self.my_goal.bit() != 0)
                - i32::from(reached & self.their_goal.bit() != 0);
            let wider = reached | dilate(reached) & self.free;
            if wider == reached {
                return score + lead * (OUT_OF_REACH - steps);
            }
            (reached, score) = (wider, score + lead);
        }
        score
    }
}

/// One run of the search, and what it may still spend.
struct Search<'a, 'b> {
    budget: &'a mut Budget<'b>,
    visited: u32,
}

impl<'a, 'b> Search<'a, 'b> {
    /// A search that spends from `budget`.
    const fn new(budget: &'a mut Budget<'b>) -> Self {
        Self { budget, visited: 0 }
    }

    /// The best of `moves` with their score, or `None` if the budget ran out.
    fn best_of(
        &mut self,
        position: &Position,
        moves: &[Cell],
        depth: u32,
    ) -> Option<(Vec<Cell>, i32)> {
        let node = MinimaxNode::of(position);
        let (mut best, mut top) = (Vec::new(), -WIN);
        for &target in moves {
            // The window opens one point under the best score, so that ties are exact.
            let score = -self.score(node.after(target), depth - 1, 1, -WIN, 1 - top)?;
            if score > top {
                (best, top) = (Vec::new(), score);
            }
            if score == top {
                best.push(target);
            }
        }
        Some((best, top))
    }

    /// The mover's score, exact when it lies between `alpha` and `beta`.
    fn score(
        &mut self,
        node: MinimaxNode,
        depth: u32,
        ply: i32,
        mut alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        self.visited = self.visited.wrapping_add(1);
        if self.visited.is_multiple_of(POSITIONS_PER_NODE) && !self.budget.spend() {
            return None;
        }
        let moves = node.piece.neighbours() & node.free;
        if node.piece == node.my_goal {
            return Some(WIN - ply);
        } else if node.piece == node.their_goal || moves == 0 {
            return Some(ply - WIN);
        } else if depth == 0 {
            // If the window holds only forced scores, no estimate can change the result, so none is
            // computed.
            let matters = alpha < FORCED && beta > -FORCED;
            return Some(if matters { node.estimate() } else { 0 });
        }
        // Moves towards the mover's goal come first, since they cut the search most often.
        let (mut untried, lowest_first) = (moves, node.my_goal < node.their_goal);
        let mut best = -WIN;
        while let Some(target) = next_move(&mut untried, lowest_first) {
            best = best.max(-self.score(node.after(target), depth - 1, ply + 1, -beta, -alpha)?);
            alpha = alpha.max(best);
            if alpha >= beta {
                break;
            }
        }
        Some(best)
    }
}

/// Removes and returns the lowest or the highest cell of `moves`.
fn next_move(moves: &mut u64, lowest: bool) -> Option<Cell> {
    let candidates = if lowest {
        *moves
    } else {
        1 << moves.checked_ilog2()?
    };
    Cell::each(candidates)
        .next()
        .inspect(|cell| *moves ^= cell.bit())
}
