//! The positions and the games that a bot is given for a seed.
//!
//! Each position comes from a random game, and is used only once it has been solved completely. So
//! the positions do not depend on how the solver searches, nor on what its opening book holds.

use std::iter;

use serde::Serialize;

use crate::random::Seed;
use crate::rastros::grade::walker::Walker;
use crate::rastros::referee::{Fixture, Schedule, Series};
use crate::rastros::save::Diagram;
use crate::rastros::{Board, Budget, Cell, Ending, Engine, Game, Level, Outcome, Player, Position};

/// What a position tests.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Topic {
    /// The start, as a file with the rows and nothing else.
    RowsAlone,
    FirstMoves,
    /// The only move is into a goal.
    Goal,
    /// Every move leaves the opponent without one.
    Block,
    /// The round's number has no leading zero.
    LateRounds,
    /// The stages at which a win is to be kept.
    Early,
    Middle,
    Late,
}

/// The topics that test the format, each with its number of positions.
pub(super) const FORMAT: [(Topic, usize); 5] = [
    (Topic::RowsAlone, 1),
    (Topic::FirstMoves, 3),
    (Topic::Goal, 4),
    (Topic::Block, 2),
    (Topic::LateRounds, 4),
];
/// The topics that test strength, each with its number of positions.
pub(super) const STAGES: [(Topic, usize); 3] =
    [(Topic::Early, 18), (Topic::Middle, 18), (Topic::Late, 18)];
/// The number of positions in both lists.
pub(crate) const QUESTIONS: usize = 14 + 54;

/// One opening, played from both sides. With more, a bot that uses its whole second for each move
/// would take over four minutes.
const GAMES_PER_LEVEL: usize = 2;
/// The games against all the levels.
pub(crate) const GAMES: usize = 5 * GAMES_PER_LEVEL;
/// The random moves before a game.
const OPENING_PLIES: usize = 4;

/// A position in which the bot is to move.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Question {
    pub(crate) topic: Topic,
    pub(crate) game: Game,
    /// Every move that keeps the win. Empty where only the format is tested.
    pub(crate) winning: Vec<Cell>,
}

impl Question {
    /// The file that the bot is given.
    pub(crate) fn file(&self) -> String {
        match self.topic {
            Topic::RowsAlone => Diagram(self.game.position()).to_string(),
            _ => self.game.to_string(),
        }
    }
}

/// The positions of `seed`, those of the format first. Each is solved only when it is asked for.
pub(crate) fn questions(
    board: Board,
    seed: &Seed,
    mut engine: Engine,
) -> impl Iterator<Item = Question> {
    let (mut walker, mut used) = (Walker::new(board, seed), Vec::new());
    let topics = FORMAT.into_iter().chain(STAGES);
    let slots = topics.flat_map(|(topic, count)| iter::repeat(topic).zip(0..count));
    slots.map(move |(topic, index)| {
        let (game, winning) = match topic {
            Topic::RowsAlone | Topic::FirstMoves => (walker.of_length(index), Vec::new()),
            Topic::Goal => (walker.before_the_end(Ending::Goal, index), Vec::new()),
            Topic::Block => (walker.before_the_end(Ending::Blocked, index), Vec::new()),
            Topic::LateRounds => (walker.of_length(18 + index), Vec::new()),
            Topic::Early | Topic::Middle | Topic::Late => {
                walker.narrow_win(topic, index, &mut used, &mut engine)
            }
        };
        Question {
            topic,
            game,
            winning,
        }
    })
}

/// The games against each level. The bot is bot 0, and the level is bot 1.
pub(crate) fn games(board: Board, seed: &Seed) -> Vec<(Level, Fixture)> {
    let series = Series::new(board, GAMES_PER_LEVEL, OPENING_PLIES).expect("this fits every board");
    let mut schedule = Schedule::new(series, &format!("{seed}/games").as_str().into());
    let levels = (1..).map_while(Level::new);
    levels
        .flat_map(|level| iter::repeat(level).zip(schedule.meet([0, 1], GAMES_PER_LEVEL)))
        .collect()
}

impl Walker {
    /// A game in which every move ends it by `ending`. As `index` goes from 0 to 3, each player
    /// moves and wins, and then each moves and loses.
    fn before_the_end(&mut self, ending: Ending, index: usize) -> Game {
        let mover = [Player::One, Player::Two][index % 2];
        let winner = if index < 2 { mover } else { mover.opponent() };
        loop {
            let game = self.walk(usize::MAX);
            let position = game.position();
            let ends_so =
                |target| position.after(target).outcome() == Some(Outcome { winner, ending });
            if position.mover() == mover && position.legal_moves().all(ends_so) {
                return game;
            }
        }
    }

    /// A position of `stage` that is won although most moves lose, and the moves that win. It is
    /// not among those `used`, and is added to them.
    fn narrow_win(
        &mut self,
        stage: Topic,
        index: usize,
        used: &mut Vec<Position>,
        engine: &mut Engine,
    ) -> (Game, Vec<Cell>) {
        // A stage spans as many moves as the board has rows. The first moves of a game are left
        // out, because solving those positions would take seconds each.
        let span = usize::from(self.board.size());
        let first = match stage {
            Topic::Early => span,
            Topic::Middle => 2 * span,
            _ => 3 * span,
        } - (8 - span);
        loop {
            // The mover alternates with `index`. Each try draws its own length, since one length
            // may have no such position left.
            let plies = first + self.random.below(span);
            if plies % 2 != index % 2 {
                continue;
            }
            let game = self.of_length(plies);
            let position = game.position();
            if !used.contains(&position)
                && let Some(winning) = few_winning_moves(&position, engine)
            {
                used.push(position);
                return (game, winning);
            }
        }
    }
}

/// The moves that win, provided that there are some, that they are fewer than half of all moves, and
/// that none of them ends the game at once.
fn few_winning_moves(position: &Position, engine: &mut Engine) -> Option<Vec<Cell>> {
    let (player, moves) = (position.mover(), position.legal_moves());
    let max_winning = moves.clone().count().saturating_sub(1) / 2;
    let wins_at_once = |target| {
        position
            .after(target)
            .outcome()
            .is_some_and(|end| end.winner == player)
    };
    let mut is_won =
        |position: &Position| engine.winner(position, &mut Budget::unlimited()) == Some(player);
    if max_winning == 0 || moves.clone().any(wins_at_once) || !is_won(position) {
        return None;
    }
    let winning = moves.filter(|&target| is_won(&position.after(target)));
    let winning: Vec<Cell> = winning.take(max_winning + 1).collect();
    (winning.len() <= max_winning).then_some(winning)
}
