//! What the card of a bot can say, as data with its English wording.

use super::questions::Topic;
use crate::card::Finding;
use crate::limits::Seconds;
use crate::rastros::game::joined;
use crate::rastros::referee::{Advice, Reason};
use crate::rastros::{Cell, Player};
use crate::text::{counted, quote};

/// A line of the card, or a piece of one.
#[derive(Debug, thiserror::Error)]
pub(super) enum Phrase {
    #[error("{}", title(*.0))]
    Title(Topic),

    #[error("Format: is each answer a legal move, in a file that is exact to the byte?")]
    Format,
    #[error("line {number:<2} is    {}", shown(.line))]
    LineIs { number: usize, line: String },
    #[error("and should be {}", shown(.0))]
    ShouldBe(String),
    #[error("so {0}")]
    So(Advice),
    #[error("the same fault, on line {0}")]
    SameFault(usize),
    #[error("In all, {inexact} of {} were inexact", counted(*.answers, "answer"))]
    Inexact { inexact: usize, answers: usize },
    #[error("the first on {0}")]
    FirstInexact(Finding),

    #[error("Strength: in a won position where most moves lose, does it find one that wins?")]
    Strength,
    #[error("In all")]
    InAll,
    #[error("random moves would find {0:.0}")]
    ByChance(f64),

    #[error("Games: against each built-in level, from a random opening played from both sides")]
    Games,
    #[error("Level {0}, {habit}", habit = HABITS[usize::from(*.0) - 1])]
    Level(u8),
    #[error("won {0} of {1}")]
    Won(usize, usize),
    #[error("games {}", joined(.0, " and "))]
    GameNumbers(Vec<usize>),
    #[error("{0} forfeited")]
    Forfeited(usize),
    #[error("CPU: {mean:.3} s a move on average, and {max:.3} s at most; the limit is {limit}.")]
    Cpu { mean: f64, max: f64, limit: Seconds },

    #[error("Forfeits: each of these loses a game on the spot")]
    Forfeits,
    #[error("{reason}, {}; the first in {save}", counted(*.times, "time"))]
    ForfeitsBy {
        reason: Reason,
        times: usize,
        save: String,
    },
    #[error("{0}: {1}")]
    Forfeit(Reason, Finding),
    #[error("in round {0}, {1}")]
    InRound(usize, Finding),
    #[error("Blunders: each save holds the position just before the move")]
    Blunders,
    #[error("in round {round}, {player} played {}, but {} wins", joined(.played, ""), joined(.winning, " or "))]
    Blunder {
        round: usize,
        player: Player,
        played: Option<Cell>,
        winning: Vec<Cell>,
    },
    #[error("and {0} more, each with its winning moves in the .json file beside it")]
    MoreBlunders(usize),

    #[error("an inexact file, {0}")]
    AnInexactFile(Finding),
    #[error("it gives away won positions")]
    GivesAwayWins,
    #[error("stop the forfeits. To see the first one happen again, run")]
    StopForfeits,
    #[error("fix the format. Under strict rules, one inexact file loses the game.")]
    FixFormat,
    #[error("look further ahead. To see how the first position above is won, run")]
    LookFurther,
}

/// How each of the five levels plays.
const HABITS: [&str; 5] = [
    "moves at random",
    "looks 1 move ahead",
    "looks 4 moves ahead",
    "looks 10 moves ahead",
    "the full engine",
];

/// A line of a save, which is empty if the file has ended.
fn shown(line: &str) -> String {
    match line {
        "" => "the end of the file".into(),
        _ => quote(line),
    }
}

/// What the card calls `topic`.
const fn title(topic: Topic) -> &'static str {
    match topic {
        Topic::RowsAlone => "A first file with the rows alone",
        Topic::FirstMoves => "First moves",
        Topic::Goal => "Last moves, into a goal",
        Topic::Block => "Last moves, that block",
        Topic::LateRounds => "Rounds past 09",
        Topic::Early => "Early in the game",
        Topic::Middle => "In the middle",
        Topic::Late => "Late in the game",
    }
}
