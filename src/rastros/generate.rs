//! Makes problems: positions from legal games in which one move wins, in a given number of moves.
//!
//! Random games are played until one passes through such a position. Every test on the way is a
//! fact of the rules, so a seed's problem does not depend on how the solver or minimax search.

use std::str::FromStr;

use serde::Serialize;

use super::forced::{ForcedWin, is_won};
use super::{Board, Budget, Cell, Engine, Game, Player, Position};
use crate::random::{Random, Seed};

/// After this many games without a tricky problem, a plain one will do.
const GAMES_FOR_A_TRICKY_ONE: u32 = 5000;

/// The length of a problem, in the winner's own moves: from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct WinIn(u32);

/// The text is not the length of a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("choose a number of moves from 1 to 5")]
pub struct WinInError;

impl WinIn {
    /// The length of `moves`, if problems can have it.
    #[must_use]
    pub fn new(moves: u32) -> Option<Self> {
        (1..=5).contains(&moves).then_some(Self(moves))
    }

    /// The winner's own moves.
    #[must_use]
    pub const fn moves(self) -> u32 {
        self.0
    }

    /// The moves of both players, up to the winner's last.
    pub(super) const fn plies(self) -> u32 {
        2 * self.0 - 1
    }
}

impl Default for WinIn {
    fn default() -> Self {
        Self(3)
    }
}

impl FromStr for WinIn {
    type Err = WinInError;

    fn from_str(moves: &str) -> Result<Self, WinInError> {
        moves.parse().ok().and_then(Self::new).ok_or(WinInError)
    }
}

/// A game whose player to move wins in N moves and no faster. Every first move but one loses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// The moves that lead to it.
    pub game: Game,
    /// The N.
    pub win_in: WinIn,
    /// The answer: the fastest win against the longest defence.
    pub line: Vec<Cell>,
}

impl Problem {
    /// The problem that `seed` stands for.
    #[must_use]
    pub fn generate(board: Board, win_in: WinIn, seed: &Seed) -> Self {
        let (mut random, mut engine) = (Random::new(seed), Engine::new());
        // Emptier boards look bare, and take far longer to prove.
        let fewest_moves = usize::from(board.size()).pow(2) / 3;
        let mut games_played = 0;
        loop {
            let is_picky = games_played < GAMES_FOR_A_TRICKY_ONE;
            let mut game = Game::new(board);
            while play_on(&mut game, &mut random) {
                let position = game.position();
                if game.moves().len() >= fewest_moves
                    && let Some(line) = only_fastest_win(position, win_in)
                    && (!is_picky || is_tricky(position, &line))
                    && other_moves_lose(position, line[0], &mut engine)
                {
                    return Self { game, win_in, line };
                }
            }
            games_played += 1;
        }
    }

    /// The player who is to move and win.
    #[must_use]
    pub const fn mover(&self) -> Player {
        self.game.position().mover()
    }
}

/// Adds a random move that does not end `game`, unless there is none.
pub(super) fn play_on(game: &mut Game, random: &mut Random) -> bool {
    let position = game.position();
    let goes_on = |&target: &Cell| position.after(target).outcome().is_none();
    let moves: Vec<Cell> = position.legal_moves().filter(goes_on).collect();
    (random.choose(&moves)).is_some_and(|&target| game.play(target).is_ok())
}

/// The winning line, if of three moves or more just one wins in `win_in`, and none sooner.
fn only_fastest_win(position: Position, win_in: WinIn) -> Option<Vec<Cell>> {
    let (mover, plies) = (position.mover(), win_in.plies());
    let wins = |&target: &Cell| is_won(&position.after(target), mover, plies - 1);
    let is_only = position.legal_moves().count() >= 3
        && !is_won(&position, mover, plies - 1)
        && position.legal_moves().filter(wins).take(2).count() == 1;
    let win = is_only.then(|| ForcedWin::find(position, plies, &mut Budget::unlimited()));
    win.flatten().map(ForcedWin::line)
}

/// Whether the answer `line` takes thought: the obvious step towards the goal fails, a wrong move
/// looks playable, and the defence is not all forced.
fn is_tricky(position: Position, line: &[Cell]) -> bool {
    let mover = position.mover();
    let goal = position.board().goal(mover);
    let gaps = |cell: Cell| {
        [
            cell.column().abs_diff(goal.column()),
            cell.row().abs_diff(goal.row()),
        ]
    };
    let is_obvious_by = |distance: fn([u8; 2]) -> u8| {
        let answer = distance(gaps(line[0]));
        (position.legal_moves()).all(|target| distance(gaps(target)) >= answer)
    };
    let looks_playable =
        |target| target != line[0] && !is_won(&position.after(target), mover.opponent(), 1);
    let mut defences_with_a_choice = 0;
    line.iter().fold(position, |at, &target| {
        defences_with_a_choice += usize::from(at.mover() != mover && at.legal_moves().count() > 1);
        at.after(target)
    });
    !is_obvious_by(|[across, up]| across.max(up))
        && !is_obvious_by(|[across, up]| across + up)
        && position.legal_moves().any(looks_playable)
        && 2 * defences_with_a_choice >= line.len() / 2
}

/// Whether every move but `answer` loses against best play, however long that takes.
fn other_moves_lose(position: Position, answer: Cell, engine: &mut Engine) -> bool {
    let mut others = position.legal_moves().filter(|&target| target != answer);
    others.all(|target| {
        let winner = engine.winner(&position.after(target), &mut Budget::unlimited());
        winner == Some(position.mover().opponent())
    })
}
