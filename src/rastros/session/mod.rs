//! One sitting at a game, for any front end: an action goes in, and events come out.

mod event;

pub use event::{Event, Refusal, View};

use super::forced::ForcedWin;
use super::generate::{Problem, WinIn};
use super::report::{AnalysisReport, AnalyzedMove, verdict_on};
use super::save::play_list;
use super::{Budget, Cell, Engine, Game, Level, MoveError, Player, Position};
use crate::random::Seed;

/// What a player can ask of a session.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Move the piece to this cell, in place of any later moves.
    Play(Cell),
    /// Play these moves of both sides, as in `d4 e4 e3`: all of them, or none.
    PlayList(String),
    /// Play the move that this level chooses.
    PlayAs(Level),
    /// Let the computer move. It is due whenever [`Session::is_computers_turn`].
    Answer,
    /// Make the computer play at this level. If it has no side, it takes the one not to move.
    SetLevel(Level),
    /// Name the best move.
    Hint,
    /// Take back the last move; against the computer, the player's own last move.
    Undo,
    /// Show the position after this round, and keep the later moves.
    GoToRound(usize),
    /// Show the position after this many moves, or the last one, and keep the later moves.
    GoToMove(usize),
    /// Put this game in place of the present one.
    Open(Game),
    /// Start again on the same board.
    New,
    /// Say who wins, and with which moves.
    Analyze,
    /// Find the moves that gave away a win.
    Review,
    /// Set a problem on the same board. Moves are then judged as tries, and the computer defends.
    Puzzle(WinIn),
}

/// A game that one can play, study, and step back and forth in.
#[derive(Debug)]
pub struct Session {
    whole: Game,
    /// The beginning of `whole` that is on show.
    shown: Game,
    /// The side that the computer has taken, and how well it plays.
    computer: Option<(Player, Level)>,
    /// The problem that has been set, if the game on show is one.
    attempt: Option<Attempt>,
    problems_set: usize,
    seed: Seed,
    /// Kept for the whole sitting, so that each search builds on the earlier ones.
    engine: Engine,
}

impl Session {
    /// A sitting that starts at the end of `game`. `seed` fixes the problems and the weak levels.
    #[must_use]
    pub fn new(game: Game, computer: Option<(Player, Level)>, seed: Seed) -> Self {
        Self {
            whole: game.clone(),
            shown: game,
            computer,
            attempt: None,
            problems_set: 0,
            seed,
            engine: Engine::new(),
        }
    }

    /// A sitting in which `game` is a problem that is won in `win_in` moves, followed by the right
    /// moves that have been played in it so far. There is none if `game` is not that.
    #[must_use]
    pub fn resume_problem(game: &Game, win_in: WinIn, seed: Seed) -> Option<Self> {
        // Each right move shortens the win, so the problem is the last position with the full length.
        let (played, plies) = (game.moves().len(), win_in.plies());
        let earliest = played.saturating_sub(plies as usize + 1);
        let start = (earliest..=played).rev().find(|&length| {
            let position = game.up_to(length).position();
            ForcedWin::find(position, plies, &mut Budget::unlimited()).is_some_and(|win| {
                win.winner == position.mover() && win.own_moves() == win_in.moves()
            })
        })?;
        let mut session = Self::new(game.up_to(start), None, seed);
        session.attempt = Some(Attempt {
            attacker: session.shown.position().mover(),
            start,
            deadline: start + plies as usize + 1,
        });
        for &target in &game.moves()[start..] {
            session.play(target, &mut Budget::for_move()).ok()?;
        }
        (session.whole == *game).then_some(session)
    }

    /// The number of moves that lead up to the problem. It is 0 in a game.
    #[must_use]
    pub fn lead_up(&self) -> usize {
        self.attempt.map_or(0, |attempt| attempt.start)
    }

    /// The game up to the position on show.
    #[must_use]
    pub const fn shown(&self) -> &Game {
        &self.shown
    }

    /// The game with the moves after the position on show.
    #[must_use]
    pub const fn whole(&self) -> &Game {
        &self.whole
    }

    /// The position on show, for drawing.
    #[must_use]
    pub fn view(&self) -> View {
        let win = (self.attempt()).and_then(|attempt| attempt.win_from(self.shown.position()));
        View::new(&self.shown, &self.whole, win.map(ForcedWin::own_moves))
    }

    /// The level of the computer, if the position on show is its to play.
    #[must_use]
    pub fn computer_to_move(&self) -> Option<Level> {
        let ((side, level), position) = (self.opponent()?, self.shown.position());
        (side == position.mover() && position.outcome().is_none()).then_some(level)
    }

    /// Whether the computer is to move now. It waits while an earlier position is on show.
    #[must_use]
    pub fn is_computers_turn(&self) -> bool {
        self.computer_to_move().is_some() && self.shown == self.whole
    }

    /// Carries `action` out. Each search that it needs gets a new `budget()`.
    ///
    /// # Errors
    /// If the action makes no sense here. Nothing has changed then.
    pub fn act<'a>(
        &mut self,
        action: Action,
        mut budget: impl FnMut() -> Budget<'a>,
    ) -> Result<Vec<Event>, Refusal> {
        let position = self.shown.position();
        let event = match action {
            Action::Play(target) => return self.play(target, &mut budget()),
            Action::PlayList(_) if self.attempt().is_some() => return Err(Refusal::OneTryAtATime),
            Action::PlayList(list) => {
                let played = play_list(self.shown.clone(), &list);
                self.start(played.map_err(|cause| Refusal::BadList { cause })?)
            }
            Action::SetLevel(level) => {
                let player = (self.computer).map_or(position.mover().opponent(), |(side, _)| side);
                self.computer = Some((player, level));
                Event::Computer {
                    player,
                    level: level.number(),
                }
            }
            Action::PlayAs(level) => return self.play_as(level, &mut budget()),
            Action::Answer => {
                let level = self.computer_to_move().ok_or(Refusal::NotComputersTurn)?;
                return self.play_as(level, &mut budget());
            }
            Action::Hint => Event::Hint(
                self.best(&mut budget())
                    .ok_or_else(|| game_over(&position))?,
            ),
            Action::Undo => self.undo()?,
            Action::GoToRound(asked) => match self.whole.rounds() {
                last if asked > last => return Err(Refusal::NoSuchRound { asked, last }),
                _ => self.go_to(2 * asked),
            },
            Action::GoToMove(length) => self.go_to(length),
            Action::Open(game) => self.start(game),
            Action::Puzzle(win_in) => return Ok(self.set_problem(win_in)),
            Action::New => self.start(Game::new(position.board())),
            Action::Analyze => Event::Analysis(AnalysisReport::of(
                position,
                &mut self.engine,
                &mut budget(),
            )),
            Action::Review => {
                // The player is not to blame for the moves that lead up to a problem.
                let lead_up = self.lead_up();
                Event::Review(self.engine.review_after(lead_up, &self.shown, budget))
            }
        };
        Ok(vec![event])
    }

    /// The attempt at a problem, unless a position from before the problem is on show.
    fn attempt(&self) -> Option<Attempt> {
        (self.attempt).filter(|attempt| attempt.start <= self.shown.moves().len())
    }

    /// The side that the computer plays now, and its level.
    fn opponent(&self) -> Option<(Player, Level)> {
        let defender = |attempt: Attempt| (attempt.attacker.opponent(), Level::FULL);
        self.attempt().map(defender).or(self.computer)
    }

    /// Sets the next problem. The first is the one that `generate` makes from the same seed.
    fn set_problem(&mut self, win_in: WinIn) -> Vec<Event> {
        let seed = match self.problems_set {
            0 => self.seed.clone(),
            count => format!("{}/{count}", self.seed).as_str().into(),
        };
        let problem = Problem::generate(self.shown.position().board(), win_in, &seed);
        let player = problem.mover();
        self.problems_set += 1;
        self.attempt = Some(Attempt::at(&problem));
        vec![self.open(problem.game), Event::Puzzle { player, win_in }]
    }

    /// Leaves the present game or problem for `game`.
    fn start(&mut self, game: Game) -> Event {
        self.attempt = None;
        self.open(game)
    }

    /// Shows the position after `length` moves.
    fn go_to(&mut self, length: usize) -> Event {
        self.shown = self.whole.up_to(length);
        Event::Shown(self.view())
    }

    /// Shows the end of `game`, and forgets the present one.
    fn open(&mut self, game: Game) -> Event {
        self.whole = game;
        self.go_to(usize::MAX)
    }

    /// Plays on from the position on show. In a problem, a wrong try is refuted and not played.
    fn play(&mut self, target: Cell, budget: &mut Budget<'_>) -> Result<Vec<Event>, Refusal> {
        let (mut game, before) = (self.shown.clone(), self.shown.position());
        game.play(target).map_err(|cause| refusal(cause, &before))?;
        let Some(attempt) = self.attempt() else {
            return Ok(vec![self.start(game)]);
        };
        Ok(match attempt.win_from(game.position()) {
            None => vec![self.refute(target, budget)],
            Some(win) if win.plies == 0 => vec![self.open(game), Event::Solved],
            Some(_) if before.mover() == attempt.attacker => {
                vec![self.open(game), Event::RightTry { target }]
            }
            Some(_) => vec![self.open(game)],
        })
    }

    /// Says what is wrong with the try at `target`.
    fn refute(&mut self, target: Cell, budget: &mut Budget<'_>) -> Event {
        let (position, engine) = (self.shown.position(), &mut self.engine);
        let verdict = verdict_on(&position, target, engine, budget);
        let reply = AnalyzedMove::best(position.after(target), engine, budget);
        Event::WrongTry {
            target,
            verdict,
            reply: reply.map(|reply| reply.target),
        }
    }

    /// Plays the move that `level` chooses, and names it.
    fn play_as(&mut self, level: Level, budget: &mut Budget<'_>) -> Result<Vec<Event>, Refusal> {
        let position = self.shown.position();
        let target = match level {
            Level::FULL => self.best(budget).map(|best| best.target),
            _ => level.choose(&self.shown, &self.seed, &mut self.engine, budget),
        };
        let (player, target) = (
            position.mover(),
            target.ok_or_else(|| game_over(&position))?,
        );
        Ok([
            vec![Event::Chose { player, target }],
            self.play(target, budget)?,
        ]
        .concat())
    }

    /// The best move in the position on show, unless the game is over.
    fn best(&mut self, budget: &mut Budget<'_>) -> Option<AnalyzedMove> {
        let position = self.shown.position();
        match self.attempt() {
            Some(attempt) => AnalyzedMove::next_in(attempt.win_from(position)?),
            None => AnalyzedMove::sure(&self.shown)
                .or_else(|| AnalyzedMove::best(position, &mut self.engine, budget)),
        }
    }

    /// Goes back to the last turn of a person, and forgets what came after it.
    fn undo(&mut self) -> Result<Event, Refusal> {
        let mut game = self.shown.clone();
        let start = self.attempt().map_or(0, |attempt| attempt.start);
        while game.moves().len() > start {
            game.undo();
            if self.opponent().map(|(side, _)| side) != Some(game.position().mover()) {
                self.attempt = self.attempt();
                return Ok(self.open(game));
            }
        }
        Err(Refusal::NothingToUndo)
    }
}

/// The refusal to choose a move in `position`, which has none.
fn game_over(position: &Position) -> Refusal {
    let outcome = position
        .outcome()
        .expect("only a finished game has no move");
    Refusal::GameOver {
        winner: outcome.winner,
    }
}

/// The refusal of a move that the rules forbid in `position`.
fn refusal(cause: MoveError, position: &Position) -> Refusal {
    let legal = position.legal_moves().collect();
    match cause {
        MoveError::GameOver(winner) => Refusal::GameOver { winner },
        _ => Refusal::Illegal { cause, legal },
    }
}

/// A problem that a player is trying: who has to win, and between which moves of the game.
#[derive(Clone, Copy, Debug)]
struct Attempt {
    attacker: Player,
    /// The length of the game when the problem was set.
    start: usize,
    /// The length of the game by which the player must have won. It allows for one more move, since
    /// the defender may be forced into the goal.
    deadline: usize,
}

impl Attempt {
    /// The attempt at `problem`.
    fn at(problem: &Problem) -> Self {
        let start = problem.game.moves().len();
        Self {
            attacker: problem.mover(),
            start,
            deadline: start + problem.line.len() + 1,
        }
    }

    /// The attacker's win from `position`, if it comes in time.
    fn win_from(self, position: Position) -> Option<ForcedWin> {
        let plies = u32::try_from(self.deadline.checked_sub(position.moves_played())?).ok()?;
        ForcedWin::find(position, plies, &mut Budget::unlimited())
            .filter(|win| win.winner == self.attacker)
    }
}
