//! Plays a real game by the strategy, whose positions are the reduced ones of the proof.
//!
//! The proof goes on without the cells that a reduction deletes, but the opponent may still step
//! on them. The lemma that deleted them says how to answer, so each reduction leaves its answers
//! behind as `Detour`s. The oldest detour that has the opponent's cell answers. A cell that is in
//! none is a move of the proof's own position. `docs/rastros-proof.md` has the argument.

use super::geography::{Geography, Reduction, Symmetry};
use super::node::{Node, Reduced};
use super::strategy::Strategy;
use crate::rastros::{Cell, Game, Player, Position};

/// The strategy's move in `game`, if it has made all of the mover's earlier moves.
pub(crate) fn next_move(game: &Game) -> Option<Cell> {
    let strategy = Strategy::built_in(game.position().board())?;
    let (mut follower, mut due) = Follower::new(strategy)?;
    for &target in game.moves() {
        due = match due {
            None => Some(follower.answer(target)?),
            Some(own) if own == target => None,
            Some(_) => return None,
        };
    }
    due.filter(|&target| game.position().play(target).is_ok())
}

/// A move by which the loser can leave the proof's position, with the winner's answer. Its cells
/// are those of the real board.
#[derive(Clone, Copy)]
pub(super) enum Detour {
    /// A step on either of two cells is answered with the other.
    Pair(u64),
    /// After a step on this door, the winner enters the pocket behind it, and wins the game there.
    Door(u64, Placed),
}

/// A position of the proof, and how it lies on the real board.
type Placed = (Node, Symmetry);

/// The winner's side of one game, between its moves.
#[derive(Clone)]
pub(super) struct Follower<'a> {
    pub(super) strategy: Strategy<'a>,
    /// From the oldest.
    detours: Vec<Detour>,
    /// The proof's position in which the loser is to move. It has no moves once the winner plays by
    /// pairs alone.
    place: Placed,
}

impl<'a> Follower<'a> {
    /// The start of a game, with the first move if that is the winner's.
    pub(super) fn new(strategy: Strategy<'a>) -> Option<(Self, Option<Cell>)> {
        let (game, symmetry) = Geography::of(&Position::start(strategy.board))
            .ok()?
            .upright();
        let goal = strategy.board.goal(strategy.winner);
        // Lemma 1: a step next to the winner's goal is answered by entering it.
        let beside_goal = Cell::each(goal.neighbours());
        let mut follower = Self {
            strategy,
            detours: (beside_goal.map(|cell| Detour::Pair(cell.bit() | goal.bit()))).collect(),
            place: (Node::default(), symmetry),
        };
        let place = follower.reduce(game, symmetry, strategy.winner == Player::One);
        let first = match strategy.winner {
            Player::One => Some(follower.play(place)?),
            Player::Two => {
                follower.wait(place);
                None
            }
        };
        Some((follower, first))
    }

    /// The answer to the loser's step on `target`. There is none only if the strategy is wrong.
    pub(super) fn answer(&mut self, target: Cell) -> Option<Cell> {
        match self.detour(target) {
            Some((_, Detour::Pair(pair))) => Cell::each(pair ^ target.bit()).next(),
            Some((age, Detour::Door(_, inside))) => {
                // Play never leaves a pocket, so the later detours no longer apply.
                self.detours.truncate(age);
                self.play(inside)
            }
            None => {
                let (node, symmetry) = self.place;
                let target =
                    Some(symmetry.apply(target.bit())).filter(|&to| to & node.open != 0)?;
                let place = self.reduce(node.after(target), symmetry.and(Symmetry::TURN), true);
                self.play(place)
            }
        }
    }

    /// The oldest detour that a step on `target` takes, with its index.
    pub(super) fn detour(&self, target: Cell) -> Option<(usize, Detour)> {
        let mut detours = self.detours.iter().copied().enumerate();
        detours.find(|(_, Detour::Pair(cells) | Detour::Door(cells, _))| cells & target.bit() != 0)
    }

    /// Makes the winner's move in a position that is won.
    fn play(&mut self, (node, symmetry): Placed) -> Option<Cell> {
        let turned = symmetry.and(Symmetry::TURN);
        let (target, place) = if node.has_two_owners() {
            let target = self.strategy.choice(node)?;
            (target, self.reduce(node.after(target), turned, false))
        } else {
            let (target, after) = node.move_by_matching()?;
            (target, (after, turned))
        };
        self.wait(place);
        Cell::each(symmetry.apply(target)).next()
    }

    /// Waits for the loser's move in a position that is lost.
    fn wait(&mut self, place: Placed) {
        self.place = place;
        if !place.0.has_two_owners() {
            self.pair_up(place);
            self.place.0.open = 0;
        }
    }

    /// Lemma 6: in a lost position where at most one player has private cells, the winner only
    /// needs to answer in pairs. This stores those pairs.
    fn pair_up(&mut self, (node, symmetry): Placed) {
        if node.open != 0 {
            let pairs = node.pairing().1.into_iter();
            (self.detours).extend(pairs.map(|pair| Detour::Pair(symmetry.apply(pair))));
        }
    }

    /// Reduces `game` as the proof does, and keeps the detours. It stops before a forced move,
    /// which has yet to be made on the real board.
    fn reduce(&mut self, mut game: Geography, mut symmetry: Symmetry, is_won: bool) -> Placed {
        let mut forced = None;
        let reduced = Reduced::logged(&mut game, &mut |before, reduction| match reduction {
            _ if forced.is_some() => {}
            Reduction::Forced(_) => forced = Some(Node::of(before)),
            Reduction::Mirror => symmetry = symmetry.and(Symmetry::MIRROR),
            // Lemma 5.
            Reduction::Pair(pair) => self.detours.push(Detour::Pair(symmetry.apply(pair))),
            // Lemma 3: only the mover can enter a region, and the winner does not.
            Reduction::Region(_) if is_won => {}
            Reduction::Region(region) => self.pair_up((Node::of(before).within(region), symmetry)),
            // Lemma 4: the loser steps on the door, or goes in after the winner has.
            Reduction::Pocket { door, pocket } => {
                let games = Node::of(before).pocket_games(door, pocket);
                let [winners, losers] = [is_won, !is_won].map(|side| games[usize::from(side)]);
                if winners.wins_by_matching() {
                    (self.detours).push(Detour::Door(symmetry.apply(door), (winners, symmetry)));
                }
                if !losers.wins_by_matching() {
                    self.pair_up((losers, symmetry));
                }
            }
        });
        let left = match reduced {
            Reduced::Open { node, .. } => node,
            Reduced::Decided(_) => Node::of(&game),
        };
        (forced.unwrap_or(left), symmetry)
    }
}
