//! Makes problems: positions from legal games in which one move wins, in a given number of moves.
//!
//! Random games are played until one passes through such a position. Every test on the way is a
//! fact of the rules, so a seed's problem does not depend on how the solver or minimax search.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::forced::{ForcedWin, is_won};
use super::{Board, Budget, Cell, Ending, Engine, Game, Player, Position};
use crate::level::Level;
use crate::random::{Random, Seed};
use crate::series::Generate;
use crate::text::parsed_option;

/// The board's side at each level: the youngest get the fewest cells to look at.
const SIZES: [u8; 5] = [5, 6, 7, 7, 8];
/// After this many games without a tricky problem, a plain one will do.
const GAMES_FOR_A_TRICKY_ONE: u32 = 5000;

/// The length of a problem, in the winner's own moves: from 1 to 5.
///
/// ```
/// assert_eq!("2".parse().ok(), tool::rastros::WinIn::new(2));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct WinIn(u32);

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
    type Err = &'static str;

    fn from_str(moves: &str) -> Result<Self, Self::Err> {
        moves
            .parse()
            .ok()
            .and_then(Self::new)
            .ok_or("choose a number of moves from 1 to 5")
    }
}

/// What problems to make: the flags of `generate`, and the keys of a book's chapter.
///
/// ```
/// use tool::{Generate, Level, rastros};
///
/// let mut options = rastros::Options::default();
/// options.level = Some(Level::Two);
/// assert_eq!(options.generate(&7.into())?.win_in.moves(), 2);
/// # Ok::<(), rastros::ProblemError>(())
/// ```
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Options {
    /// Level N is a win in N. `easy`, `medium` and `hard` stand for 1, 3 and 5.
    #[serde(deserialize_with = "parsed_option")]
    pub level: Option<Level>,
    /// The length of problems that have no level.
    #[serde(deserialize_with = "parsed_option")]
    pub win_in: Option<WinIn>,
    /// The board, if it is not the level's or the standard one.
    #[serde(deserialize_with = "parsed_option")]
    pub size: Option<Board>,
}

/// The options give a problem's length twice.
///
/// ```
/// # use tool::{Generate, Level, rastros::{Options, WinIn}};
/// let mut options = Options::default();
/// (options.level, options.win_in) = (Some(Level::Two), WinIn::new(3));
/// assert!(options.generate(&7.into()).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename = "level-and-win-in")]
#[error("level N is a win in N, so give either level or win_in")]
#[non_exhaustive]
pub struct ProblemError {}

impl Generate for Options {
    type Puzzle = Problem;
    type Error = ProblemError;

    fn at_level(
        &self,
        level: Option<Level>,
    ) -> Result<impl Fn(&Seed) -> Result<Problem, ProblemError>, ProblemError> {
        let (level, board) = (level.or(self.level), self.size.unwrap_or(Board::STANDARD));
        if level.is_some() && self.win_in.is_some() {
            return Err(ProblemError {});
        }
        Ok(move |seed: &Seed| {
            Ok(match level {
                Some(level) => self.of_level(level, seed),
                None => Problem::generate(board, self.win_in.unwrap_or_default(), seed),
            })
        })
    }
}

impl Options {
    /// The problem of `level` that `seed` stands for.
    fn of_level(&self, level: Level, seed: &Seed) -> Problem {
        let number = level.number().unwrap_or(match level {
            Level::Easy => 1,
            Level::Medium => 3,
            _ => 5,
        });
        let board = (self.size).or(Board::of_size(SIZES[usize::from(number) - 1]).ok());
        let (board, mut random) = (board.unwrap_or(Board::STANDARD), Random::new(seed));
        // Left to chance, one ending crowds out the other.
        let ending = [Ending::Goal, Ending::Blocked][random.below(2)];
        let win_in = WinIn(number.into());
        Problem::find(board, win_in, Some(ending), &mut random)
    }
}

/// A game whose player to move wins in N moves and no faster. Every first move but one loses.
///
/// ```
/// # use tool::{Generate, rastros::Options};
/// let mut problem = Options::default().generate(&7.into()).unwrap();
/// let winner = problem.mover();
/// problem.line.iter().for_each(|&cell| problem.game.play(cell).unwrap());
/// assert_eq!(problem.game.position().outcome().unwrap().winner, winner);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// The moves that lead to it.
    pub game: Game,
    /// The N.
    pub win_in: WinIn,
    /// The answer: the fastest win against the longest defence.
    pub line: Vec<Cell>,
    /// For a problem of a level, the way in which that line has to end.
    pub(super) ending: Option<Ending>,
}

impl Problem {
    /// The problem without a level that `seed` stands for.
    pub(super) fn generate(board: Board, win_in: WinIn, seed: &Seed) -> Self {
        Self::find(board, win_in, None, &mut Random::new(seed))
    }

    /// The first problem that random games pass through. With an `ending`, it is one of a level.
    fn find(board: Board, win_in: WinIn, ending: Option<Ending>, random: &mut Random) -> Self {
        let mut engine = Engine::new();
        // Level 1 asks only to see the winning step.
        let may_be_plain = ending.is_some() && win_in.moves() == 1;
        // Emptier boards look bare, and take far longer to prove.
        let fewest_moves = usize::from(board.size()).pow(2) / 3;
        let mut games_played = 0;
        loop {
            let is_picky = !may_be_plain && games_played < GAMES_FOR_A_TRICKY_ONE;
            let mut game = Game::new(board);
            while play_on(&mut game, random) {
                let position = game.position();
                if game.moves().len() >= fewest_moves
                    && let Some(line) = only_fastest_win(position, win_in)
                    && (ending.is_none() || ending == ending_of(position, &line))
                    && (!is_picky || is_tricky(position, &line))
                    && other_moves_lose(position, line[0], &mut engine)
                {
                    return Self {
                        game,
                        win_in,
                        line,
                        ending,
                    };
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

/// The way in which `line` ends the game.
fn ending_of(position: Position, line: &[Cell]) -> Option<Ending> {
    let end = line.iter().fold(position, |at, &target| at.after(target));
    end.outcome().map(|outcome| outcome.ending)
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
