//! Makes problems: positions from legal games in which one move wins, in a given number of moves.
//!
//! Random games are played until one passes through such a position. Each test of a position is
//! a fact of the rules, so a seed's problem does not depend on how the solver or minimax search.

use std::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use super::forced::{ForcedWin, is_won};
use super::{Board, Budget, Cell, Ending, Engine, Game, Player, Position};
use crate::level::Level;
use crate::random::{Random, Seed};
use crate::series::Generate;
use crate::text::{parsed, parsed_option};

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
    /// Level N is a win in N; the default is 3. As text, `easy`, `medium` and `hard` stand for 1, 3 and 5.
    #[serde(deserialize_with = "read_level")]
    pub level: Option<Level>,
    /// The length of the problems, in place of a level. Their board is then the standard one.
    #[serde(deserialize_with = "parsed_option")]
    pub win_in: Option<WinIn>,
    /// The board, if it is not the level's or the standard one.
    #[serde(deserialize_with = "parsed_option")]
    pub size: Option<Board>,
}

/// The text of a level, with a name turned into the number that it has in Rastros. The other two
/// puzzles read the names as 2, 3 and 4.
#[must_use]
pub fn numbered_level(text: &str) -> &str {
    match text.trim().to_ascii_lowercase().as_str() {
        "easy" => "1",
        "medium" => "3",
        "hard" => "5",
        _ => text,
    }
}

/// Reads the key `level`.
fn read_level<'de, D: Deserializer<'de>>(source: D) -> Result<Option<Level>, D::Error> {
    let text: String = parsed(source)?;
    let level = numbered_level(&text).parse().map_err(Error::custom)?;
    Ok(Some(level))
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
        let (win_in, board) = match (level.or(self.level), self.win_in) {
            (Some(_), Some(_)) => return Err(ProblemError {}),
            (None, Some(win_in)) => (win_in, Board::STANDARD),
            (level, None) => {
                let level = level.unwrap_or_default();
                let board = Board::of_size(SIZES[level.index()]);
                (
                    WinIn(level.number().into()),
                    board.unwrap_or(Board::STANDARD),
                )
            }
        };
        let board = self.size.unwrap_or(board);
        Ok(move |seed: &Seed| Ok(Problem::generate(board, win_in, seed)))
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
    /// How that line ends the game.
    pub(super) ending: Ending,
}

impl Problem {
    /// The problem that `seed` stands for: the first one that its random games pass through.
    pub(super) fn generate(board: Board, win_in: WinIn, seed: &Seed) -> Self {
        let random = &mut Random::new(seed);
        // The ending is chosen first, because one of the two is far more common in random games.
        let ending = [Ending::Goal, Ending::Blocked][random.below(2)];
        let mut engine = Engine::new();
        // Level 1 asks only to see the winning step.
        let may_be_plain = win_in.moves() == 1;
        // Emptier boards look bare, and take far longer to prove.
        let min_moves = usize::from(board.size()).pow(2) / 3;
        let mut games_played = 0;
        loop {
            let is_picky = !may_be_plain && games_played < GAMES_FOR_A_TRICKY_ONE;
            let mut game = Game::new(board);
            while play_on(&mut game, random) {
                let position = game.position();
                if game.moves().len() >= min_moves
                    && let Some(line) = only_fastest_win(position, win_in)
                    && ending_of(position, &line) == Some(ending)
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

/// The winning line, if the mover has at least three moves, exactly one of them wins in `win_in`,
/// and none wins sooner.
fn only_fastest_win(position: Position, win_in: WinIn) -> Option<Vec<Cell>> {
    let (mover, plies) = (position.mover(), win_in.plies());
    let wins = |&target: &Cell| is_won(&position.after(target), mover, plies - 1);
    let is_only = position.legal_moves().count() >= 3
        && !is_won(&position, mover, plies - 1)
        && position.legal_moves().filter(wins).take(2).count() == 1;
    let win = is_only.then(|| ForcedWin::find(position, plies, &mut Budget::unlimited()));
    win.flatten().map(ForcedWin::line)
}

/// How `line` ends the game, if it does.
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
